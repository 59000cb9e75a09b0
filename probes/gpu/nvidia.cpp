#include <fmt/core.h>

#include "probes/gpu/gpus.hpp"
#include "probes/gpu/jetson.hpp"
#include "probes/gpu/nvidia_driver.hpp"
#include "probes/host/driver_child.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

constexpr const char* module_file = "/proc/driver/nvidia/version";
constexpr const char* gpu_folder = "/proc/driver/nvidia/gpus";
constexpr const char* control_device = "/dev/nvidiactl";
constexpr const char* wsl_libcuda = "/usr/lib/wsl/lib/libcuda.so.1";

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

std::vector<Gpu> gpus_of_module(const Host& host) {
  std::vector<Gpu> gpus;
  for (const auto& name : host.names_in(gpu_folder)) {
    const std::string text = host.text_of(join_path(gpu_folder, name) + "/information");
    gpus.push_back({.vendor = "nvidia", .name = std::string(find_field(text, "Model", ":").value_or(""))});
  }
  return gpus;
}

// 580 for 580.178.04.
std::optional<std::uint64_t> branch_of(const Fact& driver) {
  return parse_number(cut(driver.text(), ".").first);
}

// The first fault in starting NVML, or in opening the GPUs if one is lost or none opens.
NvmlCode first_fault(const DriverAnswers& answers) {
  for (const NvmlCode code : answers.gpu_codes) {
    if (code == NvmlCode::gpu_is_lost || code == NvmlCode::unknown) return NvmlCode::gpu_is_lost;
  }
  const bool none_opens = !answers.gpu_codes.empty() && !has(answers.gpu_codes, NvmlCode::success);
  return none_opens ? answers.gpu_codes.front() : answers.nvml.value_or(NvmlCode::success);
}

class NvidiaProbe {
 public:
  NvidiaProbe(const Host& host, const ProbeOptions& options, Snapshot& snapshot)
      : host_(host),
        snapshot_(snapshot),
        module_(module_version(host)),
        jetson_(find_jetson(host, module_, options.table("gpu-chips"))),
        answers_(ask_nvidia_driver(host, options.tool_deadline)),
        cards_(answers_.gpus ? 0 : display_controllers(host, "10de").size()) {}

  void record() {
    if (!answers_.failure.empty()) snapshot_.add_problem(Problem::Kind::failure, answers_.failure);
    snapshot_.set(fact::driver_module, module_);
    snapshot_.set(fact::driver_l4t, jetson_ ? jetson_->release : Fact::absent("no sign of a Jetson"));
    record_status();
    record_library();
    record_gpus();
    record_visible_gpus();
    snapshot_.set(fact::driver_library_fit, library_fit());
    snapshot_.set(fact::driver_version, effective_version());
  }

 private:
  // A container's /proc and /sys show the host's driver and cards, even when none was passed in.
  [[nodiscard]] bool is_shut_out() const {
    return snapshot_.value(fact::driver_status) == "no-library" && !host_.exists(control_device);
  }

  // CUDA does not need NVML. JetPack 5 has none, a container may be given libcuda alone, and WSL's and
  // JetPack 6's are partial.
  [[nodiscard]] bool nvml_says_nothing_of_cuda() const {
    if (answers_.has_real_libcuda() && (jetson_ || has_wsl_gpu_device(host_)))
      return answers_.nvml != NvmlCode::blocked_by_system;
    return !answers_.nvml && !answers_.cuda_path.value_or("").empty() && module_.is_known() &&
           host_.exists(control_device);
  }

  [[nodiscard]] const char* status_without_driver() const {
    if (module_.is_known() || jetson_) return answers_.nvml ? "blocked" : "no-library";
    if (cards_ == 0) return "no-hardware";
    // Older Windows drivers keep NVML outside the system's folder.
    return host_.is_windows() && !answers_.nvml && answers_.has_real_libcuda() ? "failed" : "no-driver";
  }

  [[nodiscard]] const char* status_for(NvmlCode code) const {
    switch (code) {
      case NvmlCode::success:
        return "ok";
      case NvmlCode::version_mismatch:
        return "mismatch";
      case NvmlCode::no_permission:
      case NvmlCode::blocked_by_system:
        return "blocked";
      case NvmlCode::gpu_is_lost:
        return "gpu-lost";
      case NvmlCode::driver_not_loaded:
        return status_without_driver();
      default:
        return "failed";
    }
  }

  void record_status() {
    const NvmlCode fault = first_fault(answers_);
    const std::string code = std::to_string(static_cast<std::uint64_t>(fault));
    const std::string origin = answers_.nvml ? "NVML code " + code : fmt::format("loading {}", nvml_library);
    Fact status = Fact::of(answers_.nvml ? status_for(fault) : status_without_driver(), origin);
    if (!answers_.failure.empty()) {
      status = Fact::of(answers_.timed_out ? "timeout" : "failed", origin);
    } else if (status.text() == "ok" && !answers_.gpus) {
      status = Fact::unknown("NVML could not count the GPUs");
      snapshot_.add_problem(Problem::Kind::failure, status.reason);
    } else if (status.text() != "ok" && nvml_says_nothing_of_cuda()) {
      status = Fact::unknown(answers_.nvml ? origin + " says nothing of CUDA here"
                                           : fmt::format("{} is not installed", nvml_library));
    }
    for (const NvmlCode own : status.text() == "ok" ? answers_.gpu_codes : std::vector<NvmlCode>{}) {
      if (own != NvmlCode::success)
        snapshot_.add_problem(Problem::Kind::failure, fmt::format("a GPU that NVML could not open (code {})",
                                                                  static_cast<std::uint64_t>(own)));
    }
    snapshot_.set(fact::driver_status, status);
    snapshot_.set_or_absent(fact::driver_code,
                            status.text() == "failed" && fault != NvmlCode::success ? code : "", "NVML");
  }

  void record_library() {
    const std::string named = answers_.cuda_path.value_or("");
    const std::string path = named.empty() ? "" : host_.resolved(named);
    const auto record = [&](FactName name, const std::string& value, bool can_exist) {
      if (!value.empty()) {
        snapshot_.set(name, value, path);
      } else if (answers_.cuda_path && !can_exist) {
        snapshot_.set(name, Fact::absent(fmt::format("loading {}", cuda_library)));
      } else {
        snapshot_.set(name,
                      Fact::unknown(answers_.failure.empty() ? fmt::format("{} does not say", cuda_library)
                                                             : answers_.failure));
      }
    };
    const std::string version(cut(path, "libcuda.so.").second);
    record(fact::driver_library_path, path, false);
    record(fact::driver_stub, answers_.cuda_is_stub ? named : "", false);
    // On WSL and Jetson the file is libcuda.so.1.1, which is no driver version.
    record(fact::driver_library, version.find('.') == 3 && Version::parse(version) ? version : "",
           answers_.has_real_libcuda());
    record(fact::driver_cuda, answers_.cuda_version, answers_.has_real_libcuda());
  }

  void record_gpus() {
    const Fact& status = snapshot_.fact(fact::driver_status);
    std::string reason = answers_.failure;
    if (reason.empty())
      reason = status.is_known() ? "NVML did not say (driver status: " + status.text() + ")" : status.reason;
    if (answers_.gpus && (!jetson_ || has(answers_.gpu_codes, NvmlCode::success))) {
      add_gpus(*answers_.gpus, "NVML", reason, snapshot_);
    } else if (is_shut_out()) {
      add_gpus({}, control_device, reason, snapshot_);
    } else if (jetson_) {
      add_gpus({jetson_->gpu}, "the device tree", reason, snapshot_);
    } else if (const auto from_module = gpus_of_module(host_); !from_module.empty()) {
      add_gpus(from_module, gpu_folder, reason, snapshot_);
    } else if (cards_ > 0 || status.text() == "no-hardware") {
      add_gpus(std::vector<Gpu>(cards_, {.vendor = "nvidia"}), origin_of_display_controllers(host_), reason,
               snapshot_);
    } else {
      for (const FactName name : {fact::gpu_count, fact::gpu_vendor, fact::gpu_name, fact::gpu_memory,
                                  fact::gpu_compute_capability}) {
        snapshot_.set(name, Fact::unknown(reason));
      }
    }
  }

  void record_visible_gpus() {
    const auto count = parse_number(snapshot_.value(fact::gpu_count));
    if (!count) return;
    const auto setting = host_.variable("CUDA_VISIBLE_DEVICES");
    // The variable may number the barred ones too.
    const auto visible = setting ? count_visible_gpus(*setting, *count + answers_.barred_gpus)
                                 : std::optional<std::size_t>(*count);
    Fact fact =
        visible ? Fact::of(std::to_string(std::min<std::size_t>(*visible, *count)), "CUDA_VISIBLE_DEVICES")
                : Fact::unknown("CUDA_VISIBLE_DEVICES names devices by UUID");
    if (visible == 0U && has(snapshot_.fact(fact::gpu_mig).values, "on") && is_digit(setting.value_or("")[0]))
      fact = Fact::unknown("CUDA_VISIBLE_DEVICES may number MIG instances");
    snapshot_.set(fact::gpu_visible, fact);
  }

  // The driver in the kernel, whichever libcuda loads.
  [[nodiscard]] Fact loaded_driver() const {
    if (!answers_.version.empty()) return Fact::of(answers_.version, "NVML");
    if (is_shut_out()) return Fact::absent(control_device);
    if (is_l4t_number(module_)) return Fact::unknown("a Jetson's driver has no version of the usual kind");
    const std::string status = snapshot_.value(fact::driver_status);
    if (!module_.is_absent() || status == "no-hardware" || status == "no-driver") return module_;
    return Fact::unknown(answers_.failure.empty() ? "NVML did not say" : answers_.failure);
  }

  // NVIDIA's forward-compatibility package is a libcuda of a later branch, and GeForce cards refuse it.
  [[nodiscard]] Fact library_fit() const {
    const Fact& library = snapshot_.fact(fact::driver_library);
    Fact driver = loaded_driver();
    if (library.is_known() && host_.exists(wsl_libcuda)) return Fact::of("foreign", library.origin);
    // Their libcuda bears no driver's number.
    if (!library.is_known() && (host_.is_windows() || has_wsl_gpu_device(host_) || jetson_))
      return Fact::absent(snapshot_.fact(fact::driver_library_path).origin);
    if (!library.is_known()) return library;
    if (!driver.is_known()) return driver;
    if (branch_of(library) == branch_of(driver)) return Fact::of("same", library.origin);
    if (branch_of(library) < branch_of(driver)) return Fact::of("older", library.origin);
    const Strings& names = snapshot_.fact(fact::gpu_name).values;
    const auto is_geforce = [](const std::string& name) { return contains(name, "GeForce"); };
    return Fact::of(!names.empty() && std::ranges::all_of(names, is_geforce) ? "refused" : "newer",
                    library.origin);
  }

  // Where forward compatibility works, its libcuda is the driver that counts. After an upgrade with no reboot
  // the library is newer too, but then NVML fails.
  [[nodiscard]] Fact effective_version() const {
    const bool is_forward = snapshot_.value(fact::driver_library_fit) == "newer" && !answers_.version.empty();
    return is_forward ? snapshot_.fact(fact::driver_library) : loaded_driver();
  }

  const Host& host_;
  Snapshot& snapshot_;
  Fact module_;
  std::optional<Jetson> jetson_;
  DriverAnswers answers_;
  std::size_t cards_;  // on the PCI bus; counted only where NVML does not count them
};

}  // namespace

void probe_nvidia(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  NvidiaProbe(host, options, snapshot).record();
}

}  // namespace tensordoctor
