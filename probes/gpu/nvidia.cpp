#include <fmt/core.h>

#include "probes/gpu/gpus.hpp"
#include "probes/host/driver_child.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

constexpr const char* module_file = "/proc/driver/nvidia/version";
constexpr const char* gpu_folder = "/proc/driver/nvidia/gpus";
constexpr const char* pci_folder = "/sys/bus/pci/devices";

// What the child that loads the vendor's libraries said, which may stop short.
struct DriverAnswers {
  std::string text;
  std::string failure;
  bool timed_out = false;

  [[nodiscard]] std::string get(const std::string& key) const {
    return std::string(find_field(text, key, "=").value_or(""));
  }
};

DriverAnswers ask_driver(const Host& host, std::chrono::milliseconds deadline) {
  const Command command{.arguments = {host.own_executable(), std::string(driver_child_argument)},
                        .deadline = deadline,
                        .private_pipe = true};
  const auto outcome = host.run(command);
  DriverAnswers answers{.text = outcome ? outcome->output : ""};
  if (answers.get("done").empty()) {
    answers.failure = "the NVIDIA driver " + describe_failure(command, outcome);
    answers.timed_out = outcome && outcome->end == CommandOutcome::End::timed_out;
  }
  return answers;
}

// The first line has two layouts; in both, the version is the first word that is one.
Fact module_version(const Host& host) {
  const auto text = host.read_file(module_file);
  for (const auto word : text ? split_words(cut(*text, "\n").first) : Views{}) {
    if (contains(word, ".") && Version::parse(word)) return Fact::of(word, module_file);
  }
  constexpr const char* sysfs = "/sys/module/nvidia/version";
  if (const auto version = host.read_file(sysfs)) return Fact::of(trim(*version), sysfs);
  if (!text && text.error().not_found) return Fact::absent(module_file);
  return Fact::unknown(fmt::format("{}: {}", module_file, text ? "no version in it" : text.error().reason));
}

// On a Jetson the module bears the number of the L4T release, such as 35.3.1. Drivers have three digits.
bool is_tegra_module(const Fact& module) { return module.is_known() && module.text().find('.') == 2; }

// Class 0x03 is a display controller; a card's audio function has the same vendor.
std::vector<Gpu> gpus_on_pci_bus(const Host& host) {
  std::vector<Gpu> gpus = displays_made_by(host, "10DE", "nvidia");
  for (const auto& name : host.names_in(pci_folder)) {
    const std::string device = join_path(pci_folder, name);
    if (trim(host.text_of(device + "/vendor")) == "0x10de" &&
        host.text_of(device + "/class").starts_with("0x03")) {
      gpus.push_back({.vendor = "nvidia"});
    }
  }
  return gpus;
}

std::vector<Gpu> gpus_of_module(const Host& host) {
  std::vector<Gpu> gpus;
  for (const auto& name : host.names_in(gpu_folder)) {
    const std::string text = host.text_of(join_path(gpu_folder, name) + "/information");
    gpus.push_back({.vendor = "nvidia", .name = std::string(find_field(text, "Model", ":").value_or(""))});
  }
  return gpus;
}

std::vector<Gpu> gpus_of_nvml(const DriverAnswers& answers) {
  constexpr std::uint64_t most_gpus = 256;
  std::vector<Gpu> gpus(std::min(parse_number(answers.get("nvml.count")).value_or(0), most_gpus));
  for (std::size_t i = 0; i < gpus.size(); ++i) {
    const auto field = [&](const char* name) { return answers.get(fmt::format("gpu.{}.{}", i, name)); };
    gpus[i] = {"nvidia", field("name"), field("capability"), field("memory")};
  }
  return gpus;
}

// The codes are nvmlReturn_t's.
std::string driver_status(const DriverAnswers& answers, bool module_loaded, bool has_hardware) {
  if (!answers.failure.empty()) return answers.timed_out ? "timeout" : "failed";
  const std::string code = answers.get("nvml.code");
  if (code == "0") return "ok";
  if (code == "18") return "mismatch";
  if (code == "4" || code == "17") return "blocked";
  if (code == "15") return "gpu-lost";
  if (!code.empty() && code != "9") return "failed";
  if (module_loaded) return code.empty() ? "no-library" : "blocked";
  // Older Windows drivers keep NVML outside the system's folder.
  if (code.empty() && answers.get("cuda.path").ends_with(".dll") && has_hardware) return "failed";
  return has_hardware ? "no-driver" : "no-hardware";
}

void record_library(const Host& host, const DriverAnswers& answers, Snapshot& snapshot) {
  const std::string origin = fmt::format("loading {}", cuda_library);
  const bool asked = find_field(answers.text, "cuda.path", "=").has_value();
  const std::string path = answers.get("cuda.path").empty() ? "" : host.resolved(answers.get("cuda.path"));
  const bool is_stub = answers.get("cuda.code") == "34";
  const auto record = [&](FactName name, const std::string& value, bool can_exist) {
    if (!value.empty()) {
      snapshot.set(name, value, path);
    } else if (asked && !can_exist) {
      snapshot.set(name, Fact::absent(origin));
    } else {
      snapshot.set(name, Fact::unknown(answers.failure.empty() ? fmt::format("{} does not say", cuda_library)
                                                               : answers.failure));
    }
  };
  const bool is_real = !path.empty() && !is_stub;
  const std::string version(cut(path, "libcuda.so.").second);
  const auto cuda = parse_number(answers.get("cuda.version")).value_or(0);
  record(fact::driver_library_path, path, false);
  record(fact::driver_stub, is_stub ? answers.get("cuda.path") : "", false);
  // WSL's file is libcuda.so.1.1, which is no driver version.
  record(fact::driver_library, version.find('.') == 3 && Version::parse(version) ? version : "", is_real);
  record(fact::driver_cuda, cuda == 0 ? "" : fmt::format("{}.{}", cuda / 1000, cuda % 1000 / 10), is_real);
}

// With the forward-compatibility package, a libcuda newer than the kernel module is the driver that counts.
Fact effective_version(const Snapshot& snapshot, const DriverAnswers& answers) {
  if (answers.get("nvml.driver").empty()) {
    const Fact& module = snapshot.fact(fact::driver_module);
    if (is_tegra_module(module)) return Fact::unknown("a Jetson's driver has no version of the usual kind");
    if (module.is_absent() && snapshot.value(fact::driver_status) == "failed" && answers.failure.empty())
      return Fact::unknown("NVML did not say");
    return module.is_absent() && !answers.failure.empty() ? Fact::unknown(answers.failure) : module;
  }
  const Fact& library = snapshot.fact(fact::driver_library);
  return Version::parse(library.text()) > Version::parse(answers.get("nvml.driver"))
             ? library
             : Fact::of(answers.get("nvml.driver"), "NVML");
}

void record_gpus(const Host& host, const DriverAnswers& answers, const std::string& status,
                 const std::vector<Gpu>& cards, Snapshot& snapshot) {
  const std::string reason =
      answers.failure.empty() ? "NVML did not say (driver status: " + status + ")" : answers.failure;
  const auto from_module = gpus_of_module(host);
  // A container's /sys shows the host's cards, even when none was passed in.
  const bool passed_in = status != "no-library" || host.exists("/dev/nvidiactl");
  if (status == "ok") {
    add_gpus(gpus_of_nvml(answers), "NVML", reason, snapshot);
  } else if (!passed_in) {
    add_gpus({}, "/dev/nvidiactl", reason, snapshot);
    snapshot.set(fact::driver_version, Fact::absent("/dev/nvidiactl"));
  } else if (!from_module.empty()) {
    add_gpus(from_module, gpu_folder, reason, snapshot);
  } else if (!cards.empty() || status == "no-hardware") {
    add_gpus(cards, host.is_windows() ? "the display adapters" : pci_folder, reason, snapshot);
  } else {
    for (const FactName name : {fact::gpu_count, fact::gpu_vendor, fact::gpu_name, fact::gpu_memory,
                                fact::gpu_compute_capability}) {
      snapshot.set(name, Fact::unknown(reason));
    }
  }
}

void record_visible_gpus(const Host& host, Snapshot& snapshot) {
  const auto count = parse_number(snapshot.value(fact::gpu_count));
  if (!count) return;
  const auto setting = host.variable("CUDA_VISIBLE_DEVICES");
  const auto visible = setting ? count_visible_gpus(*setting, *count) : std::optional<std::size_t>(*count);
  snapshot.set(fact::gpu_visible, visible ? Fact::of(std::to_string(*visible), "CUDA_VISIBLE_DEVICES")
                                          : Fact::unknown("CUDA_VISIBLE_DEVICES names devices by UUID"));
}

}  // namespace

void probe_nvidia(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  snapshot.set(fact::driver_module, module_version(host));
  // macOS has no NVIDIA driver, and would look for its libraries in the working folder.
  const DriverAnswers answers = host.system().family == "macos" ? DriverAnswers{"cuda.path=\n"}
                                                                : ask_driver(host, options.tool_deadline);
  if (!answers.failure.empty()) snapshot.add_problem(Problem::Kind::failure, answers.failure);
  const std::vector<Gpu> cards = answers.get("nvml.code") == "0" ? std::vector<Gpu>{} : gpus_on_pci_bus(host);
  std::string status = driver_status(answers, snapshot.fact(fact::driver_module).is_known(), !cards.empty());
  const std::string code = answers.get("nvml.code");
  snapshot.set(fact::driver_status, status,
               code.empty() ? fmt::format("loading {}", nvml_library) : "NVML code " + code);
  record_library(host, answers, snapshot);
  // Before JetPack 6 there is no NVML, and libcuda works without it.
  const bool works_without_nvml =
      status == "no-library" && answers.get("cuda.code") == "0" &&
      (host.exists("/dev/nvidiactl") || is_tegra_module(snapshot.fact(fact::driver_module)));
  if (works_without_nvml) {
    snapshot.set(fact::driver_status, Fact::unknown(fmt::format("{} is not installed", nvml_library)));
    status = "not known";
  }
  snapshot.set(fact::driver_version, effective_version(snapshot, answers));
  record_gpus(host, answers, status, cards, snapshot);
  record_visible_gpus(host, snapshot);
}

}  // namespace tensordoctor
