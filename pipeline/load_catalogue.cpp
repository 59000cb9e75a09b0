#include "pipeline/load_catalogue.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "pipeline/rule_files.hpp"
#include "probes/host/path.hpp"
#include "rules/engine/loading/catalogue_image.hpp"
#include "rules/engine/loading/pack_file.hpp"

namespace tensordoctor {
namespace {

tl::unexpected<std::string> bad_pack(const std::string& path, const std::string& reason) {
  return failure(printable(path + ": error: " + reason) +
                 "\nRun 'tensordoctor rules update' again, or delete that file.");
}

// An image is read without checks, so a cache holds only for this build and these packs, and only if it is
// whole.
std::string cache_heading(const ByName<std::string>& packs, std::string_view image) {
  const std::hash<std::string_view> hash;
  std::string heading = fmt::format("{} {:x} {:x}", TENSORDOCTOR_VERSION, hash(builtin_image()), hash(image));
  for (const auto& [path, bytes] : packs) heading += fmt::format(" {:x}", hash(bytes));
  return heading;
}

Result<Catalogue> with_installed_packs(const FileSystem& file_system, const RuleSources& sources) {
  ByName<std::string> packs;
  for (const auto& name : file_system.names_in(sources.pack_folder)) {
    if (!name.ends_with(".json")) continue;
    const std::string path = join_path(sources.pack_folder, name);
    auto bytes = read_pack_bytes(file_system, path);
    if (!bytes) return bad_pack(path, bytes.error());
    packs[path] = std::move(*bytes);
  }
  if (packs.empty()) return builtin_catalogue(sources.examples);

  const std::string cache_path = join_path(sources.pack_folder, "compiled.cache");
  const MappedFile cache = file_system.map_file(cache_path).value_or(MappedFile{});
  if (const auto [heading, image] = cut(cache.bytes, "\n"); heading == cache_heading(packs, image))
    return with_builtin_history(read_image(image, cache.owner));

  Result<Catalogue> catalogue = builtin_catalogue();
  for (const auto& [path, bytes] : packs) {
    catalogue = read_pack_file(bytes).and_then(
        [&](const PackFile& pack) { return add_pack_file(std::move(*catalogue), pack); });
    if (!catalogue) return bad_pack(path, catalogue.error());
  }
  const std::string image = write_image(*catalogue);
  sources.save_cache(cache_path, cache_heading(packs, image) + "\n" + image);
  return catalogue;
}

}  // namespace

Result<std::string> read_pack_bytes(const FileSystem& file_system, const std::string& path) {
  if (file_system.file_info(path).value_or(FileInfo{}).size > largest_pack)
    return failure(fmt::format("it is larger than {} MiB", largest_pack >> 20));
  return file_system.read_file(path).map_error([](const HostError& error) { return error.reason; });
}

Result<Catalogue> load_catalogue(const FileSystem& file_system, const RuleSources& sources) {
  auto catalogue = with_installed_packs(file_system, sources);
  if (!catalogue) return catalogue;
  std::vector<SourceFile> files;
  for (const auto& [folders, origin] : {std::pair{&sources.project_folders, RuleOrigin::project},
                                        {&sources.command_line_folders, RuleOrigin::command_line}}) {
    auto read = read_rule_files(file_system, *folders);
    if (!read) return failure(read.error());
    for (auto& file : *read) files.emplace_back(std::move(file)).origin = origin;
  }
  return add_rule_files(std::move(*catalogue), files);
}

}  // namespace tensordoctor
