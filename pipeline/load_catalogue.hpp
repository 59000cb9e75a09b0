#pragma once

#include <functional>

#include "probes/host/file_system.hpp"
#include "rules/engine/loading/builtin.hpp"

namespace tensordoctor {

// Where rules come from. Each is added to the built-in ones, in this order.
struct RuleSources {
  Examples examples = Examples::without;
  std::string pack_folder;  // empty for none
  Strings project_folders;
  Strings command_line_folders;
  // Is given a file that would spare later runs the parsing of the packs.
  std::function<void(const std::string& path, const std::string& bytes)> save_cache = [](const auto&,
                                                                                         const auto&) {};
};

// The error is a whole message, with its file and line.
Result<Catalogue> load_catalogue(const FileSystem& file_system, const RuleSources& sources);

Result<std::string> read_pack_bytes(const FileSystem& file_system, const std::string& path);

}  // namespace tensordoctor
