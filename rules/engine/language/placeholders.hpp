#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tensordoctor {

// {torch}, {driver.version} or {row.torch}; {torch:major} and {torch:minor} shorten a version.
struct Placeholder {
  std::string_view name;
  std::string_view form;
};

using PlaceholderValue = std::function<std::optional<std::string>(const Placeholder&)>;

// Nothing if any placeholder has no value. Braces around anything but a name are plain text.
std::optional<std::string> fill_placeholders(std::string_view text, const PlaceholderValue& value);

// "TensorFlow {tensorflow} fails" gives "TensorFlow fails".
std::string without_placeholders(std::string_view text);

}  // namespace tensordoctor
