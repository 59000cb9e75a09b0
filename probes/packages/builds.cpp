#include "facts/pep/requirement.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

struct Build {
  std::string kind;
  std::string cuda;
  std::string cudnn;
  std::string rocm;
  std::string origin;
};

// `cuda = '12.1'` or `cuda: Optional[str] = None`.
std::string assigned_text(std::string_view source, std::string_view variable) {
  for (const auto line : split_lines(source)) {
    const auto [target, value] = cut(line, "=");
    if (trim_end(cut(target, ":").first) == variable && trim(value) != "None")
      return std::string(trim(value, " \"'"));
  }
  return "";
}

// `('cuda_version', '12.3')` in a list of pairs, or `'cuda_version': '12.3'` in a dict.
std::string entry_text(std::string_view source, const std::string& key) {
  auto rest = cut(source, "'" + key + "'").second;
  consume_while(rest, [](char c) { return c == ',' || c == ':' || c == ' ' || c == '\''; });
  return std::string(consume_while(rest, is_name_character));
}

// The lower bound, or the pin, that a package declares for a wheel whose name starts with `prefix`.
std::string declared_version(const Package& package, std::string_view prefix) {
  for (const auto& text : package.requirements) {
    const auto requirement = text.starts_with(prefix) ? Requirement::parse(text) : std::nullopt;
    if (!requirement || requirement->name.ends_with("frontend")) continue;
    for (const auto& clause : requirement->specifier.clauses) {
      if (clause.op == Operator::equal || clause.op == Operator::at_least) return clause.version.text();
    }
  }
  return "";
}

// Windows builds of TensorFlow write a DLL's suffix, such as "64_112", which is no version.
std::string if_version(const std::string& text) { return Version::parse(text) ? text : ""; }

Build torch_build(const FileSystem& file_system, const Package& package) {
  Build build{.origin = package.location + "/torch/version.py"};
  const std::string source = file_system.text_of(build.origin);
  if (assigned_text(source, "__version__").empty()) return build;
  build.cuda = assigned_text(source, "cuda");
  build.rocm = cut(assigned_text(source, "hip"), "-").first;
  build.cudnn = declared_version(package, "nvidia-cudnn");
  build.kind = assigned_text(source, "xpu").empty() ? "cpu" : "xpu";
  if (!build.cuda.empty()) build.kind = "cuda";
  if (!build.rocm.empty()) build.kind = "rocm";
  return build;
}

Build tensorflow_build(const FileSystem& file_system, const Package& package) {
  Build build{.origin = package.location + "/tensorflow/python/platform/build_info.py"};
  const std::string source = file_system.text_of(build.origin);
  const auto value = [&](const std::string& key) {
    const std::string entry = entry_text(source, key);
    return entry.empty() ? assigned_text(source, key) : entry;
  };
  if (value("is_cuda_build") == "False") build.kind = "cpu";
  if (value("is_rocm_build") == "True") build.kind = "rocm";
  if (value("is_cuda_build") != "True") return build;
  build.kind = "cuda";
  build.cuda = if_version(value("cuda_version"));
  build.cudnn = if_version(value("cudnn_version"));
  // Recent releases leave the versions out. Their and-cuda extra still gives the major ones.
  if (build.cuda.empty()) build.cuda = cut(declared_version(package, "nvidia-cuda-runtime"), ".").first;
  if (build.cudnn.empty()) build.cudnn = cut(declared_version(package, "nvidia-cudnn"), ".").first;
  return build;
}

// JAX gets its accelerator from a plugin, or in older releases from a jaxlib such as 0.4.20+cuda12.cudnn89.
Build jax_build(const Snapshot& snapshot, const Package& jaxlib) {
  if (const Package* metal = snapshot.package("jax-metal")) return {.kind = "metal", .origin = metal->origin};
  for (const auto& [name, package] : snapshot.packages) {
    if (!name.ends_with("-plugin")) continue;
    std::string_view rest = name;
    if (consume(rest, "jax-rocm")) return {.kind = "rocm", .origin = package.origin};
    if (consume(rest, "jax-cuda")) {
      return {.kind = "cuda",
              .cuda = std::string(consume_while(rest, is_digit)),
              .cudnn = std::string(cut(declared_version(package, "nvidia-cudnn"), ".").first),
              .origin = package.origin};
    }
  }
  auto local = cut(jaxlib.version, "+").second;
  if (consume(local, "cuda")) {
    return {.kind = "cuda",
            .cuda = std::string(consume_while(local, is_digit).substr(0, 2)),
            .origin = jaxlib.origin};
  }
  // conda's jaxlib says what it is only in the build string.
  const auto record = snapshot.conda_packages.find("jaxlib");
  if (record != snapshot.conda_packages.end() && jaxlib.installer == "conda") {
    std::string_view build = record->second.build;
    if (consume(build, "cuda"))
      return {.kind = "cuda", .cuda = std::string(build.substr(0, 2)), .origin = record->second.origin};
  }
  return {.kind = contains(local, "rocm") ? "rocm" : "cpu", .origin = jaxlib.origin};
}

void record_build(const std::string& package, const Build& build, Snapshot& snapshot) {
  const Fact unknown = Fact::unknown(build.origin + " does not say");
  const auto detail = [&](const std::string& value, std::string_view kind) {
    if (!build.kind.empty() && build.kind != kind) return Fact::absent(build.origin);
    return value.empty() ? unknown : Fact::of(value, build.origin);
  };
  snapshot.set(package + ".build", build.kind.empty() ? unknown : Fact::of(build.kind, build.origin));
  snapshot.set(package + ".cuda", detail(build.cuda, "cuda"));
  snapshot.set(package + ".cudnn", detail(build.cudnn, "cuda"));
  snapshot.set(package + ".rocm", detail(build.rocm, "rocm"));
}

// A wheel from the default index has the plain version in its metadata, and "+cu121" only in its code.
void record_local_version(const FileSystem& file_system, const Package& package, Snapshot& snapshot) {
  const std::string path = package.location + "/" + package.name + "/version.py";
  const std::string version = assigned_text(file_system.text_of(path), "__version__");
  if (contains(version, "+")) snapshot.set(package.name + ".local", cut(version, "+").second, path);
}

}  // namespace

void probe_builds(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  for (const auto& [name, package] : snapshot.packages) {
    if (name == "torch") record_build(name, torch_build(host, package), snapshot);
    if (name == "torch" || name == "torchvision" || name == "torchaudio")
      record_local_version(host, package, snapshot);
    if (has(package.modules, "tensorflow") || name == "tensorflow") {
      const Package* metal = snapshot.package("tensorflow-metal");
      record_build(name,
                   metal == nullptr ? tensorflow_build(host, package)
                                    : Build{.kind = "metal", .origin = metal->origin},
                   snapshot);
    }
    if (name == "jaxlib") {
      for (const char* member : {"jax", "jaxlib"})
        record_build(member, jax_build(snapshot, package), snapshot);
    }
  }
}

}  // namespace tensordoctor
