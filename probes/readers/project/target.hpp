#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/text.hpp"
#include "facts/pep/marker.hpp"

namespace tensordoctor {

// The one environment for which a project's file is read.
struct Target {
  std::string family;
  std::string architecture;
  std::string python;  // empty for any
  Strings extras;
  bool platform_was_given = false;
  bool skips_default_groups = false;  // as with "uv sync --no-dev"

  // Takes "linux", "windows-x86_64", "osx-arm64" and the like.
  Result<void> set_platform(std::string_view name);
  [[nodiscard]] std::string conda_platform() const;

  [[nodiscard]] MarkerEnvironment marker_variables() const;
  [[nodiscard]] Truth admits(const Marker& marker) const;

  // A lock file's marker. An empty one holds, and one that holds on no platform is the locking tool's
  // mistake.
  [[nodiscard]] Truth admits(std::string_view marker) const;
};

bool holds_on_no_platform(std::string_view marker);

}  // namespace tensordoctor
