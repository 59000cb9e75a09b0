#include "probes/binaries/library_search.hpp"

#include <cstring>

#include "facts/pep/version.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {

LibrarySearch::LibrarySearch(const Host& host, const std::string& executable, std::uint64_t cpu_level)
    : host_(host), cache_(host.text_of("/etc/ld.so.cache")) {
  if (const LibraryFile* file = file_at(executable)) {
    platform_ = file->platform;
    const std::string loader_folder =
        parent_path(host.resolved(std::string(file->elf ? file->elf->interpreter : "")));
    std::string_view folder = loader_folder;
    if (!consume(folder, "/usr/")) consume(folder, "/");
    lib_token_ = folder;
  }
  if (Version::parse(host.system().glibc) < Version::parse("2.33")) return;
  for (; cpu_level > 1; --cpu_level)
    hardware_folders_.push_back("/glibc-hwcaps/x86-64-v" + std::to_string(cpu_level));
}

const LibraryFile* LibrarySearch::file_at(const std::string& path) {
  const auto [entry, is_new] = files_.try_emplace(path);
  if (!is_new) return entry->second.get();
  auto mapping = host_.map_file(path);
  if (!mapping) return nullptr;
  const std::string real_path = resolved(path);
  std::shared_ptr<LibraryFile>& file = files_[real_path];
  if (!file) {
    file = std::make_shared<LibraryFile>(LibraryFile{std::move(*mapping), real_path});
    try {
      file->platform = Elf::platform_of(file->mapping.bytes);
      file->elf.emplace(file->mapping.bytes);
    } catch (const ElfError& error) {
      file->fault = error.what();
    }
  }
  return (entry->second = file).get();
}

// Most libraries share a few folders, whose links are followed once.
std::string LibrarySearch::resolved(const std::string& path) {
  if (host_.read_link(path) || !contains(path, "/")) return host_.resolved(path);
  const std::size_t name_start = path.rfind('/') + 1;
  const auto [folder, is_new] = real_folders_.try_emplace(path.substr(0, name_start));
  if (is_new) folder->second = host_.resolved(folder->first);
  return join_path(folder->second, path.substr(name_start));
}

// Bazel leaves dozens of folders in a RUNPATH that exist only where it built.
const Strings& LibrarySearch::existing_folders(std::string_view list, std::string_view origin) {
  const auto [entry, is_new] = folder_lists_.try_emplace({std::string(origin), std::string(list)});
  for (const auto item : is_new ? split(list, ':') : Views{}) {
    // ".." is left alone, since it may cross a link.
    std::string folder = replace_all(replace_all(item, "${ORIGIN}", origin), "$ORIGIN", origin);
    folder = replace_all(replace_all(folder, "${LIB}", lib_token_), "$LIB", lib_token_);
    if (contains(folder, "$PLATFORM") || contains(folder, "${PLATFORM}")) skipped_a_folder_ = true;
    if (!folder.starts_with('/')) folder = join_path(host_.working_folder(), folder);
    if (!is_folder(folder)) continue;
    for (const auto& inner : is_folder(folder + "/glibc-hwcaps") ? hardware_folders_ : Strings{})
      entry->second.push_back(folder + inner);
    entry->second.push_back(std::move(folder));
  }
  return entry->second;
}

bool LibrarySearch::is_folder(const std::string& path) {
  const auto [entry, is_new] = is_folder_.try_emplace(path);
  if (is_new) entry->second = host_.is_folder(path);
  return entry->second;
}

void LibrarySearch::add_folders(Places& places, std::string_view name, std::string_view list,
                                const Loaded& owner, const char* how) {
  if (list.empty()) return;
  for (const auto& folder :
       existing_folders(list, std::string_view(owner.path).substr(0, owner.path.rfind('/'))))
    places.emplace_back(join_path(folder, name), how);
}

// The cache is in this machine's byte order, and may follow one in an older format.
Strings cached_libraries(const std::string& cache, std::string_view name) {
  struct Entry {
    std::uint32_t flags, name, path, unused;
    std::uint64_t hardware;
  };
  constexpr std::size_t count_offset = 20;
  constexpr std::size_t header_size = 48;
  const auto table =
      std::string_view(cache).substr(std::min(cache.find("glibc-ld.so.cache1.1"), cache.size()));
  const auto text_at = [&](std::size_t offset) {
    return offset < table.size() ? std::string_view(&table[offset]) : "";
  };
  std::uint32_t count = 0;
  if (table.size() >= header_size) std::memcpy(&count, &table[count_offset], sizeof count);
  Strings paths;
  for (std::size_t at = header_size; count > 0 && at + sizeof(Entry) <= table.size();
       --count, at += sizeof(Entry)) {
    Entry entry{};
    std::memcpy(&entry, &table[at], sizeof entry);
    if (entry.hardware == 0 && entry.name < table.size() && table.substr(entry.name).starts_with(name) &&
        text_at(entry.name) == name)
      paths.emplace_back(text_at(entry.path));
  }
  return paths;
}

std::vector<Loaded> LibrarySearch::find(std::string_view name, const Loaded& requester, std::size_t most) {
  std::vector<Loaded> found;
  Places places;
  const auto try_places = [&] {
    for (const auto& [path, how] : std::exchange(places, {})) {
      const LibraryFile* file = found.size() < most ? file_at(path) : nullptr;
      const bool is_new =
          std::none_of(found.begin(), found.end(), [&](const Loaded& other) { return other.file == file; });
      if (file != nullptr && is_new && (file->platform == 0 || file->platform == platform_))
        found.push_back({path, how, file, &requester, {std::string(name)}});
    }
    return found.size() == most;
  };
  if (contains(name, "/")) {
    add_folders(places, file_name(name), name.substr(0, name.rfind('/')), requester, "its path");
    try_places();
    return found;
  }

  const auto runpath = requester.file->elf->runpath;
  const Loaded* executable = &requester;
  for (const Loaded* owner = &requester; owner != nullptr; owner = owner->loader) {
    if (!runpath && !owner->file->elf->runpath)
      add_folders(places, name, owner->file->elf->rpath.value_or(""), *owner, "RPATH");
    executable = owner;
  }
  add_folders(places, name, replace_all(host_.setting("LD_LIBRARY_PATH"), ";", ":"), *executable,
              "LD_LIBRARY_PATH");
  add_folders(places, name, runpath.value_or(""), requester, "RUNPATH");
  if (try_places()) return found;
  for (const auto& path : cached_libraries(cache_, name)) places.emplace_back(path, "ld.so.cache");
  if (try_places()) return found;
  const std::string multiarch = host_.system().architecture + "-linux-gnu";
  add_folders(places, name,
              "/lib/" + multiarch + ":/usr/lib/" + multiarch + ":/lib64:/usr/lib64:/lib:/usr/lib", requester,
              "the system's folders");
  try_places();
  return found;
}

}  // namespace tensordoctor
