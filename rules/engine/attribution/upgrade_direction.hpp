#pragma once

#include <string>
#include <vector>

#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// Which way to move two packages whose releases do not belong together, judged by their dates.
struct Direction {
  enum class Provider { unknown, newer, older } provider = Provider::unknown;
  std::string reason;
  std::vector<Fix> fixes;
};

// Nothing if its newest series is installed.
std::optional<Fix> upgrade_of(const Environment& environment, const std::string& package);

Direction find_direction(const Environment& environment, const std::string& asker,
                         const std::string& provider);

}  // namespace tensordoctor
