#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/enum_names.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// The keys of the table loader-messages.
enum class LoadCause { symbol, library, architecture, dll_link, dll_start, dll_other };
constexpr auto names_of(LoadCause /*cause*/) {
  return std::array{"symbol", "library", "architecture", "dll-link", "dll-start", "dll-other"};
}

enum class LoaderSystem { elf, macos, windows };
constexpr auto names_of(LoaderSystem /*system*/) { return std::array{"linux", "macos", "windows"}; }

// A loader's words for why a binary did not load. They show its system, whichever one we run on.
struct LoaderMessage {
  LoadCause cause = LoadCause::symbol;
  LoaderSystem system = LoaderSystem::elf;
  std::string name;         // of the symbol, library or module; empty if it does not say
  Strings binaries;         // that failed to load, the innermost first
  std::string expected_in;  // the library that should have had the symbol
};

std::optional<LoaderMessage> read_loader_message(std::string_view line, const Catalogue& catalogue);

// Only an update of the system changes these libraries.
constexpr bool is_part_of_macos(std::string_view path) {
  return path.starts_with("/System/") || path.starts_with("/usr/lib/");
}

}  // namespace tensordoctor
