#include "probes/gpu/nvidia_driver.hpp"

#include <fmt/core.h>

#include "probes/host/driver_child.hpp"

namespace tensordoctor {
namespace {

DriverAnswers parse_driver_answers(const Host& host, std::string_view text) {
  constexpr std::uint64_t stub_library = 34;  // CUDA_ERROR_STUB_LIBRARY
  constexpr std::uint64_t most_gpus = 256;
  const auto field = [&](const std::string& key) {
    return std::string(find_field(text, key, "=").value_or(""));
  };
  const auto number = [&](const std::string& key) { return parse_number(field(key)); };

  DriverAnswers answers{.cuda_is_stub = number("cuda.code") == stub_library, .version = field("nvml.driver")};
  if (const auto path = find_field(text, "cuda.path", "=")) answers.cuda_path = *path;
  if (const auto cuda = number("cuda.version").value_or(0); cuda > 0)
    answers.cuda_version = fmt::format("{}.{}", cuda / 1000, cuda % 1000 / 10);
  if (const auto code = number("nvml.code")) answers.nvml = NvmlCode{*code};
  // NVML's stub has no code of its own: it says that no driver is loaded.
  if (answers.nvml == NvmlCode::driver_not_loaded &&
      (answers.cuda_is_stub || contains(host.resolved(field("nvml.path")), "/stubs/")))
    answers.nvml.reset();

  const auto count = number("nvml.count");
  if (!count) return answers;
  answers.gpus.emplace();
  for (std::size_t i = 0; i < std::min(*count, most_gpus); ++i) {
    const auto of_gpu = [&](const char* name) { return field(fmt::format("gpu.{}.{}", i, name)); };
    answers.gpus->push_back(
        {"nvidia", of_gpu("name"), of_gpu("capability"), of_gpu("memory"), of_gpu("mig")});
    answers.gpu_codes.push_back(NvmlCode{parse_number(of_gpu("code")).value_or(0)});
  }
  // A container or a job is often barred from some, which are then none of its own.
  for (std::size_t i = answers.gpu_codes.size(); has(answers.gpu_codes, NvmlCode::success) && i-- > 0;) {
    if (answers.gpu_codes[i] != NvmlCode::no_permission) continue;
    ++answers.barred_gpus;
    answers.gpus->erase(answers.gpus->begin() + static_cast<std::ptrdiff_t>(i));
    answers.gpu_codes.erase(answers.gpu_codes.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return answers;
}

}  // namespace

DriverAnswers ask_nvidia_driver(const Host& host, std::chrono::milliseconds deadline) {
  // macOS has no NVIDIA driver, and would look for its libraries in the working folder.
  if (host.system().family == "macos") return {.cuda_path = ""};
  const Command command{.arguments = {host.own_executable(), std::string(driver_child_argument)},
                        .deadline = deadline,
                        .private_pipe = true};
  const auto outcome = host.run(command);
  const std::string text = outcome ? outcome->output : "";
  DriverAnswers answers = parse_driver_answers(host, text);
  if (!find_field(text, "done", "=")) {
    answers.failure = "the NVIDIA driver " + describe_failure(command, outcome);
    answers.timed_out = outcome && outcome->end == CommandOutcome::End::timed_out;
  }
  return answers;
}

}  // namespace tensordoctor
