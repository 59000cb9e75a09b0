#include <array>

#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

void observe_distribution(const Host& host, Snapshot& snapshot) {
  const std::string path = host.exists("/etc/os-release") ? "/etc/os-release" : "/usr/lib/os-release";
  const auto text = host.read_file(path);
  if (!text) {
    snapshot.set(fact::os_distribution, Fact::unknown(path + ": " + text.error().reason));
    return;
  }
  const auto field = [&](const char* key) {
    return std::string(trim(find_field(*text, key, "=").value_or(""), "\"'"));
  };
  const std::string version = field("VERSION_ID");
  if (!field("ID").empty()) snapshot.set(fact::os_distribution, field("ID"), path);
  if (!version.empty()) snapshot.set(fact::os_version, version, path);
  const std::string name = replace_all(field("NAME"), " GNU/Linux", "");
  if (!name.empty()) snapshot.set(fact::os_name, trim(name + " " + version), path);
}

void observe_libc(const Host& host, const SystemInfo& system, Snapshot& snapshot) {
  if (!system.glibc.empty()) {
    snapshot.set(fact::os_libc, "glibc", "confstr");
    snapshot.set(fact::glibc_version, system.glibc, "confstr");
    return;
  }
  for (const auto& name : host.names_in("/lib")) {
    if (!name.starts_with("ld-musl-")) continue;
    snapshot.set(fact::os_libc, "musl", "/lib/" + name);
    snapshot.set(fact::glibc_version, Fact::absent("/lib/" + name));
  }
}

Fact container_runtime(const Host& host) {
  struct Sign {
    const char* place;
    const char* runtime;
  };
  for (const auto& [name, runtime] : std::to_array<Sign>({{"KUBERNETES_SERVICE_HOST", "kubernetes"},
                                                          {"APPTAINER_CONTAINER", "apptainer"},
                                                          {"SINGULARITY_CONTAINER", "apptainer"}})) {
    if (host.variable(name)) return Fact::of(runtime, name);
  }
  for (const auto& [path, runtime] :
       std::to_array<Sign>({{"/run/.containerenv", "podman"}, {"/.dockerenv", "docker"}})) {
    if (host.exists(path)) return Fact::of(runtime, path);
  }
  const std::string declared = host.text_of("/run/systemd/container");
  // systemd counts WSL as a container, which users do not.
  if (!trim(declared).empty() && trim(declared) != "wsl")
    return Fact::of(trim(declared), "/run/systemd/container");
  const std::string groups = host.text_of("/proc/1/cgroup");
  for (const auto& [word, runtime] :
       std::to_array<Sign>({{"kubepods", "kubernetes"}, {"/docker", "docker"}, {"/lxc", "lxc"}})) {
    if (contains(groups, word)) return Fact::of(runtime, "/proc/1/cgroup");
  }
  return Fact::absent("no sign of one");
}

// WSL 1 kernels end in "-Microsoft", and WSL 2 kernels hold "-microsoft-standard".
std::string_view wsl_generation(std::string_view kernel) {
  if (contains(kernel, "microsoft") || contains(kernel, "WSL2")) return "2";
  return contains(kernel, "Microsoft") ? "1" : "";
}

void observe_memory(const Host& host, Snapshot& snapshot) {
  const std::string meminfo = host.text_of("/proc/meminfo");
  if (const auto kib = parse_number(cut(find_field(meminfo, "MemTotal", ":").value_or(""), " ").first)) {
    snapshot.set(fact::os_memory, std::to_string(*kib >> 10), "/proc/meminfo");
  }
  const auto shared = host.filesystem_size("/dev/shm");
  if (shared) {
    snapshot.set(fact::os_shm, std::to_string(*shared >> 20), "/dev/shm");
  } else {
    snapshot.set(fact::os_shm,
                 shared.error().not_found ? Fact::absent("/dev/shm") : Fact::unknown(shared.error().reason));
  }
}

// Windows 11 still calls itself 10.0, from build 22000.
void observe_windows(const SystemInfo& system, Snapshot& snapshot) {
  constexpr const char* origin = "Windows";
  const bool is_11 = !system.is_server && Version::parse(system.kernel) >= Version::parse("10.0.22000");
  const std::string version(is_11 ? "11" : cut(system.kernel, ".").first);
  const std::string build = system.kernel.substr(system.kernel.rfind('.') + 1);
  snapshot.set(fact::os_version, version, origin);
  snapshot.set(fact::os_name, "Windows " + (system.is_server ? "Server" : version) + " build " + build,
               origin);
  snapshot.set(fact::os_memory, std::to_string(system.memory >> 20), origin);
}

void observe_macos(const Host& host, Snapshot& snapshot) {
  if (const std::string version = host.kernel_value("kern.osproductversion"); !version.empty()) {
    snapshot.set(fact::os_version, version, "sysctl");
    snapshot.set(fact::os_name, "macOS " + version, "sysctl");
  }
  if (const auto bytes = parse_number(host.kernel_value("hw.memsize")))
    snapshot.set(fact::os_memory, std::to_string(*bytes >> 20), "sysctl");
  if (host.is_apple_silicon()) snapshot.set(fact::os_arch, "aarch64", "sysctl");
}

}  // namespace

void probe_os(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  const SystemInfo system = host.system();
  const std::string origin = host.is_windows() ? "Windows" : "uname";
  snapshot.set(fact::os_family, system.family, origin);
  snapshot.set(fact::os_kernel, system.kernel, origin);
  snapshot.set(fact::os_arch, normalize_architecture(system.architecture), origin);
  snapshot.set_or_absent(fact::os_wsl, wsl_generation(system.kernel), origin);
  if (system.family == "windows") observe_windows(system, snapshot);
  if (system.family == "macos") observe_macos(host, snapshot);
  if (system.family == "windows" || system.family == "macos") {
    for (const FactName name :
         {fact::os_distribution, fact::os_container, fact::os_libc, fact::os_shm, fact::glibc_version})
      snapshot.set(name, Fact::absent(origin));
    return;
  }
  snapshot.set(fact::os_container, container_runtime(host));
  observe_distribution(host, snapshot);
  observe_libc(host, system, snapshot);
  observe_memory(host, snapshot);
}

}  // namespace tensordoctor
