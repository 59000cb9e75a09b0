#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace tensordoctor {

// These work on the text alone, as Python's os.path does: links are never resolved. On Windows too, our paths
// have forward slashes.
bool is_absolute_path(std::string_view path);
std::string join_path(std::string_view folder, std::string_view name);
std::string absolute_path(std::string_view base, std::string_view path);
std::string parent_path(std::string_view path);
std::string file_name(std::string_view path);

// Its file name, without ".exe".
std::string program_name(std::string_view path);

// The folder, its parent, and so on to the root.
Strings folders_upward(std::string folder);

// As opposed to a bare name, which is looked for on PATH.
inline bool names_a_folder(std::string_view path) {
  return path.find_first_of("/\\") != std::string_view::npos;
}

}  // namespace tensordoctor
