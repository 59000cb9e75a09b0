// Predicts whether importing each major package gets past the dynamic loader.

#include "base/pattern.hpp"
#include "probes/binaries/gpu_libraries.hpp"
#include "probes/binaries/load_routes.hpp"
#include "probes/binaries/loader.hpp"
#include "probes/binaries/package_files.hpp"
#include "probes/host/path.hpp"
#include "probes/host/services.hpp"
#include "probes/packages/conda.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// Some packages preload a library by a path of their own, which no route says.
bool exists_under(const Host& host, const std::string& folder, const std::string& name, int depth) {
  for (const auto& entry : host.names_in(folder)) {
    if (entry == name && host.exists(join_path(folder, entry))) return true;
    const bool may_hold_libraries = !contains(entry, ".") || entry.ends_with(".libs");
    if (depth > 0 && may_hold_libraries && entry != "__pycache__" && entry != "include" &&
        exists_under(host, join_path(folder, entry), name, depth - 1))
      return true;
  }
  return false;
}

class ImportSimulator {
 public:
  ImportSimulator(const Host& host, const ProbeOptions& options, const Snapshot& known, Snapshot& found,
                  SimulatedProcess python)
      : host_(host), options_(options), known_(known), found_(found), python_(std::move(python)) {}

  void simulate_all() {
    for (const auto& route : load_routes(*options_.tables)) {
      const Package* package = owner_of(route);
      const auto earlier = imported_.find(route.after);
      if (package == nullptr || (!route.after.empty() && earlier == imported_.end())) continue;
      SimulatedProcess process = route.after.empty() ? python_ : earlier->second;
      const std::size_t before = process.loaded().size();
      if (auto failure = import(route, *package, process)) {
        record(std::move(*failure), *package);
      } else if (process.loaded().size() > before) {
        record_loaded(package->name, process, before);
        if (options_.deep) check_order(route, *package, process);
        imported_.emplace(route.names.front(), std::move(process));
      }
    }
  }

 private:
  [[nodiscard]] const Package* owner_of(const LoadRoute& route) const {
    for (const auto& name : route.names) {
      if (const Package* package = known_.package(name)) return package;
    }
    return nullptr;
  }

  // Extensions for another Python are never opened.
  Strings entry_files(const Package& package, const std::string& pattern) {
    const auto is_foreign = [&](const std::string& path) {
      const Strings& own = known_.fact(fact::python_extension_suffixes).values;
      const std::string name = file_name(path);
      return contains(name, ".cpython-") && !has(own, name.substr(name.find('.')));
    };
    Strings paths = files_matching(host_, package.location, pattern);
    for (const auto& path : paths.empty() ? package.binaries : Strings{}) {
      const Damage lost{Damage::Kind::missing, join_path(package.location, path), package.name,
                        "it is in the package's RECORD"};
      if (matches_pattern(path, pattern) && !has(found_.damage, lost)) found_.damage.push_back(lost);
    }
    std::erase_if(paths, is_foreign);
    return paths;
  }

  std::optional<LoadFailure> open_entries(const LoadRoute& route, const Package& package,
                                          SimulatedProcess& process) {
    for (const auto* patterns : {&route.global, &route.entries, &route.optional}) {
      for (const auto& pattern : *patterns) {
        for (const auto& path : entry_files(package, pattern)) {
          auto failure = process.open(path, patterns == &route.global);
          if (failure) failure->is_optional = patterns == &route.optional;
          if (failure) return failure;
        }
      }
    }
    return std::nullopt;
  }

  // The libraries that the package's own source says it looks for in NVIDIA's wheels. The list changes by
  // release. It does so if a global library fails, and in some releases anyway.
  [[nodiscard]] Strings rescue_files(const LoadRoute& route, const Package& package,
                                     bool global_failed) const {
    static const Pattern quoted(R"(['"](lib\w+\.so[^'"/ ]*)['"])");
    const std::string source =
        route.rescues_in.empty() ? "" : host_.text_of(join_path(package.location, route.rescues_in));
    Strings paths;
    if (!global_failed && !contains(source, route.rescues_anyway_if)) return paths;
    for (const Views& found : quoted.match_all(source)) {
      for (const auto& path : wheel_libraries(std::string(cut(found[1], ".so").first) + ".so*"))
        add_once(paths, path);
    }
    return paths;
  }

  [[nodiscard]] Strings wheel_libraries(const std::string& pattern) const {
    Strings paths;
    for (const auto& folder : known_.fact(fact::python_path).values) {
      for (const char* layout : {"nvidia/*/lib/", "cusparselt/lib/"}) {
        for (auto& path : files_matching(host_, folder, layout + pattern)) paths.push_back(std::move(path));
      }
    }
    return paths;
  }

  std::optional<LoadFailure> import(const LoadRoute& route, const Package& package,
                                    SimulatedProcess& process) {
    const SimulatedProcess before = process;
    if (!open_entries(route, package, process)) return std::nullopt;
    // That failed. Try again with the libraries that the package preloads, and note any other copy that would
    // work.
    process = before;
    Strings spare = wheel_libraries("*.so*");
    for (auto& path : files_matching(host_, known_.value(fact::python_prefix), "lib/libstdc++.so.6"))
      spare.push_back(path);
    process.set_spare_copies(spare);
    // We do not know the order, so the best is assumed: those that need no other wheel's library go first.
    SimulatedProcess trial = process;
    const Strings rescues =
        rescue_files(route, package, open_entries({.global = route.global}, package, trial).has_value());
    for (int pass = 0; pass < 3; ++pass) {
      for (auto path = rescues.rbegin(); path != rescues.rend(); ++path) process.open(*path, false);
    }
    return open_entries(route, package, process);
  }

  void record(LoadFailure failure, const Package& package) {
    constexpr int search_depth = 4;
    // The driver's probe reports on these, and a machine without a GPU rightly lacks them.
    if (failure.kind == LoadFailure::Kind::library &&
        (failure.name == "libcuda.so.1" || failure.name.starts_with("libnvidia-")))
      return;
    for (const auto& folder : known_.fact(fact::python_site_folders).values) {
      if (failure.kind == LoadFailure::Kind::library &&
          exists_under(host_, folder, failure.name, search_depth))
        failure.is_unsure = true;
    }
    if (failure.kind == LoadFailure::Kind::library)
      failure.conda_owner = conda_owner_of_lost(host_, known_, "lib/" + failure.name);
    failure.package = package.name;
    found_.load_failures.push_back(std::move(failure));
  }

  void record_loaded(const std::string& package, const SimulatedProcess& process, std::size_t first) {
    Strings paths;
    for (std::size_t i = first; i < process.loaded().size(); ++i)
      paths.push_back(process.loaded()[i]->file->real_path);
    record_loaded_libraries(known_, found_, package, paths, "the simulated loader");
  }

  // A package whose extension finds an older libstdc++ than this one does breaks it by being imported first.
  void check_order(const LoadRoute& route, const Package& package, const SimulatedProcess& alone) {
    const auto own = std::find_if(alone.loaded().begin(), alone.loaded().end(), [](const auto& object) {
      return object->file->elf->soname == "libstdc++.so.6";
    });
    if (own == alone.loaded().end() || (*own)->found_by == "ld.so.cache" || !route.after.empty()) return;
    for (const auto& [name, other] : known_.packages) {
      SimulatedProcess process = python_;
      for (const auto& path : name == package.name ? Strings{} : other.binaries) {
        if (contains(path, ".cpython-") || contains(path, ".abi3."))
          process.open(join_path(other.location, path), false);
      }
      auto failure =
          process.loaded().size() > python_.loaded().size() ? import(route, package, process) : std::nullopt;
      if (!failure || failure->kind != LoadFailure::Kind::version) continue;
      failure->after = name;
      failure->hidden = (*own)->file->real_path;
      return record(std::move(*failure), package);
    }
  }

  const Host& host_;
  const ProbeOptions& options_;
  const Snapshot& known_;
  Snapshot& found_;
  SimulatedProcess python_;
  ByName<SimulatedProcess> imported_;
};

}  // namespace

void record_loaded_libraries(const Snapshot& known, Snapshot& found, const std::string& package,
                             const Strings& paths, const std::string& origin) {
  static const Pattern library(R"(/lib(?:(cudart)|cudnn)(?:-\w+)?\.so\.([\d.]+)$)", "/libcud");
  found.set(fact::loads.of(package), Fact::list(paths, origin));
  for (const auto& path : paths) {
    const Views parts = library.match(path);
    if (parts.empty()) continue;
    const std::string group = parts[1].empty() ? "cudnn" : "cuda";
    // In a wheel the file's name gives only the major version.
    const std::string wheel = contains(path, "/nvidia/") ? known.value(group + ".wheel") : "";
    found.set(group + ".loaded", wheel.empty() ? parts[2] : wheel, path);
  }
}

void probe_library_loading(const Host& host, const ProbeOptions& options, const Snapshot& known,
                           Snapshot& found) {
  const std::vector<LoadRoute> routes = load_routes(*options.tables);
  static const Pattern usual_loader(R"(^(?:/usr)?/lib(?:64)?/(?:ld-linux|ld64\.so))");
  const auto give_up = [&](const std::string& reason) {
    found.set(fact::loader_status, Fact::unknown("not analysed: " + reason));
    found.add_problem(Problem::Kind::limit, "compiled libraries were not analysed, since " + reason);
  };
  const auto is_installed = [&](const LoadRoute& route) {
    return std::any_of(route.names.begin(), route.names.end(),
                       [&](const std::string& name) { return known.packages.contains(name); });
  };
  const std::vector<GpuRoute> later_routes = gpu_routes(known, options.table("gpu-routes"));
  if (known.value(fact::python_status) != "ok" ||
      (std::ranges::none_of(routes, is_installed) && later_routes.empty()))
    return;

  if (host.system().family != "linux") return give_up("only those of Linux can be read");

  Snapshot processor;
  probe_cpu(host, options, processor);
  const std::string executable = known.value(fact::python_executable);
  LibrarySearch search(host, executable, parse_number(processor.value(fact::cpu_level)).value_or(0));
  const LibraryFile* file = search.file_at(executable);
  if (file == nullptr || !file->elf || !usual_loader.found_in(file->elf->interpreter))
    return give_up("this Python does not use the system's glibc loader");

  const std::string preloads =
      replace_all(host.setting("LD_PRELOAD"), ":", " ") + " " + host.text_of("/etc/ld.so.preload");
  const Views names = split_words(preloads);
  SimulatedProcess python(search, Version::parse(host.system().glibc) >= Version::parse("2.41") &&
                                      !contains(host.setting("GLIBC_TUNABLES"), "execstack=2"));
  // It did start, so the fault is in our model of this machine.
  if (python.start(executable, {names.begin(), names.end()}))
    return give_up("Python's own libraries could not be traced");
  found.set(fact::loader_status, "analysed", std::string(file->elf->interpreter));
  for (const auto& route : later_routes) {
    const Fact missing = missing_gpu_libraries(host, known, route, search, python);
    if (missing.state != Fact::State::unknown && !search.skipped_a_folder())
      found.set(fact::missing_gpu_libraries.of(route.package->name), missing);
  }
  ImportSimulator(host, options, known, found, std::move(python)).simulate_all();
  if (search.skipped_a_folder() && !found.load_failures.empty()) {
    found.load_failures.clear();
    give_up("a library path holds $PLATFORM");
  }
}

}  // namespace tensordoctor
