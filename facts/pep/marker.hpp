#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/truth.hpp"

namespace tensordoctor {

// PEP 508 variables by name. One that is missing is unknown, except "extra", which is then empty.
using MarkerEnvironment = std::map<std::string, std::string, std::less<>>;

// A PEP 508 environment marker.
struct Marker {
  enum class Kind { comparison, all, any };

  Kind kind = Kind::comparison;
  std::vector<Marker> terms;
  std::string variable;
  std::string op;
  std::string literal;
  bool variable_first = true;

  static std::optional<Marker> parse(std::string_view text);
  [[nodiscard]] Truth evaluate(const MarkerEnvironment& environment) const;
};

// Nothing stands for a marker that always holds.
std::optional<Marker> both_markers(const std::optional<Marker>& a, const std::optional<Marker>& b);

}  // namespace tensordoctor
