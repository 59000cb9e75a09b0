#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tensordoctor {

// How conda asks for a package: "conda-forge::numpy=1.26=py311*", "numpy[version='>=2']", or a file's URL.
struct MatchSpec {
  std::string name;
  std::string version;  // if it asks for one release or one series
  std::string range;    // a Range's text, unless it asks for one release or for any
  std::string build;

  static std::optional<MatchSpec> parse(std::string_view text);
};

}  // namespace tensordoctor
