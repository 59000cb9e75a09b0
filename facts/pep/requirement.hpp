#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "facts/pep/marker.hpp"
#include "facts/pep/specifier.hpp"

namespace tensordoctor {

// The PEP 503 form: "Typing_Extensions" gives "typing-extensions".
std::string normalize_name(std::string_view name);
bool is_package_name(std::string_view name);

// A PEP 508 dependency.
struct Requirement {
  std::string name;  // normalised
  Strings extras;
  Specifier specifier;
  std::string url;
  std::optional<Marker> marker;

  static std::optional<Requirement> parse(std::string_view text);

  [[nodiscard]] Truth applies(const MarkerEnvironment& environment) const {
    return marker ? marker->evaluate(environment) : Truth::yes;
  }
};

}  // namespace tensordoctor
