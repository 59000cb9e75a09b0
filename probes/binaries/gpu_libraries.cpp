#include "probes/binaries/gpu_libraries.hpp"

#include "probes/binaries/package_files.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

// Packages preload NVIDIA's and AMD's wheels in many ways, so a library in any package counts as found.
bool is_in_a_package(const Snapshot& known, std::string_view library) {
  const std::string ending = "/" + std::string(library);
  return std::ranges::any_of(known.packages, [&](const auto& entry) {
    return std::ranges::any_of(entry.second.binaries,
                               [&](const std::string& path) { return path.ends_with(ending); });
  });
}

}  // namespace

Fact missing_gpu_libraries(const FileSystem& file_system, const Snapshot& known, const GpuRoute& route,
                           LibrarySearch& search, const SimulatedProcess& python) {
  const Loaded& executable = *python.loaded().front();
  const auto driver = cell(route.row, "driver");
  if (!driver.empty() && search.find(driver, executable, 1).empty()) return {};
  const Strings paths = files_matching(file_system, route.package->location, cell(route.row, "opener"));
  const LibraryFile* file = paths.empty() ? nullptr : search.file_at(paths.front());
  if (file == nullptr || !file->elf) return {};
  const auto sign = cell(route.row, "opener_holds");
  if (!sign.empty() && !contains(file->elf->section(".rodata"), sign)) return {};

  const Loaded opener{.path = paths.front(), .file = file, .loader = &executable};
  Views names = cell_items(route.row, "opens");
  names.insert(names.end(), file->elf->needed.begin(), file->elf->needed.end());
  Strings missing;
  for (const auto name : names) {
    const auto is_it = [&](const auto& object) { return object->file->elf->soname == name; };
    if (std::ranges::none_of(python.loaded(), is_it) && search.find(name, opener, 1).empty() &&
        !is_in_a_package(known, name))
      add_once(missing, name);
  }
  return missing.empty() ? Fact::absent(opener.path) : Fact::list(missing, opener.path);
}

}  // namespace tensordoctor
