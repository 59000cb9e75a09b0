#include <fmt/core.h>

#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// The value of "#define NAME 123", without a pass over every line of a large header.
std::optional<std::uint64_t> defined_number(std::string_view header, std::string_view name) {
  auto rest = cut(header, fmt::format("#define {} ", name)).second;
  consume_while(rest, is_space);
  return parse_number(consume_while(rest, is_digit));
}

// Read from files, since nvcc takes a while to start and runtime-only installs have none.
std::optional<Fact> toolkit_version(const Host& host, const std::string& home) {
  // {"cuda": {"name": "CUDA SDK", "version": "12.4.1"}, ...} from 11.1, "CUDA Version 10.2.89" before.
  for (const auto& [file, lead] :
       {std::pair{"/version.json", "\"version\""}, std::pair{"/version.txt", "CUDA Version"}}) {
    const std::string text = host.text_of(home + file);
    auto rest = cut(text, lead).second;
    consume_while(rest, [](char c) { return !is_digit(c); });
    if (const auto version = Version::parse(consume_while(rest, is_name_character))) {
      return Fact::of(version->prefix(2).text(), home + file);
    }
  }
  for (const char* file :
       {"/include/cuda_runtime_api.h", "/targets/x86_64-linux/include/cuda_runtime_api.h"}) {
    if (const auto number = defined_number(host.text_of(home + file), "CUDART_VERSION")) {
      return Fact::of(fmt::format("{}.{}", *number / 1000, *number % 1000 / 10), home + file);
    }
  }
  return std::nullopt;
}

// In the order that torch's and most other builds search them.
Strings toolkit_candidates(const Host& host) {
  Strings homes;
  for (const char* name : {"CUDA_HOME", "CUDA_PATH"}) {
    if (!host.setting(name).empty()) homes.push_back(host.path_setting(name));
  }
  if (const auto nvcc = host.find_program({"nvcc"}))
    homes.push_back(parent_path(parent_path(host.resolved(*nvcc))));
  if (host.is_windows()) {
    const std::string parent = host.path_setting("ProgramFiles") + "/NVIDIA GPU Computing Toolkit/CUDA";
    for (const auto& name : host.names_in(parent)) homes.push_back(join_path(parent, name));
    return homes;
  }
  for (const char* parent : {"/usr/local", "/opt"}) {
    for (const auto& name : host.names_in(parent)) {
      if (name == "cuda" || name.starts_with("cuda-")) homes.push_back(join_path(parent, name));
    }
  }
  return homes;
}

// A header gives the version exactly; a runtime-only install has it in the library's file name.
Fact library_version(const Host& host, const Strings& roots, const Table::Row* library) {
  const std::string multiarch = host.system().architecture + "-linux-gnu";
  Views macros = cell_items(library, "macros");
  macros.resize(3);
  const std::string file = fmt::format("lib{}.so.", cell(library, "key"));
  for (const auto& root : roots) {
    for (const auto& folder : {std::string("include"), "include/" + multiarch}) {
      const std::string path = fmt::format("{}/{}/{}", root, folder, cell(library, "header"));
      const std::string header = host.text_of(path);
      if (const auto major = defined_number(header, macros[0])) {
        return Fact::of(fmt::format("{}.{}.{}", *major, defined_number(header, macros[1]).value_or(0),
                                    defined_number(header, macros[2]).value_or(0)),
                        path);
      }
    }
    for (const auto& folder : {std::string("lib64"), std::string("lib"), "lib/" + multiarch}) {
      for (const auto major : cell_items(library, "majors")) {
        const auto path = host.real_path(fmt::format("{}/{}/{}{}", root, folder, file, major));
        if (path && contains(*path, file)) return Fact::of(cut(*path, file).second, *path);
      }
    }
  }
  return Fact::absent(join_in_prose(roots));
}

// The DLL's name gives the major version alone.
Fact version_on_search_path(const Host& host, const Table::Row* library) {
  if (cell(library, "dll").empty()) return Fact::absent("Windows");
  for (const auto& folder : host.path_list("PATH")) {
    for (const auto major : cell_items(library, "majors")) {
      if (const std::string path = join_path(folder, replace_all(cell(library, "dll"), "{major}", major));
          host.exists(path))
        return Fact::of(major, path);
    }
  }
  return Fact::absent("PATH");
}

}  // namespace

void probe_toolkits(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  for (const FactName name : {fact::cuda_version, fact::cuda_home, fact::cuda_toolkits}) {
    snapshot.set(name, Fact::absent("CUDA_HOME, PATH and the usual folders"));
  }
  Strings seen;
  Strings toolkits;
  Strings roots;
  for (const auto& home : toolkit_candidates(host)) {
    if (has(seen, host.resolved(home))) continue;
    seen.push_back(host.resolved(home));
    const auto version = toolkit_version(host, home);
    if (!version) continue;
    if (toolkits.empty()) {
      snapshot.set(fact::cuda_version, *version);
      snapshot.set(fact::cuda_home, home, version->origin);
      roots.push_back(home);
    }
    toolkits.push_back(version->text() + " " + home);
  }
  if (!toolkits.empty()) snapshot.set(fact::cuda_toolkits, Fact::list(toolkits, "their version files"));

  for (const char* root : {"/usr/local", "/usr"}) add_once(roots, root);
  const Table& libraries = options.table("system-libraries");
  for (const auto& [name, key] : {std::pair{fact::cudnn_version, "cudnn"}, {fact::nccl_version, "nccl"}}) {
    const Table::Row* library = libraries.row(key);
    snapshot.set(name, host.is_windows() ? version_on_search_path(host, library)
                                         : library_version(host, roots, library));
  }
}

}  // namespace tensordoctor
