#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tensordoctor {

// Our text is UTF-8, which on Windows std::filesystem::path has to be told.
inline std::filesystem::path as_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace tensordoctor
