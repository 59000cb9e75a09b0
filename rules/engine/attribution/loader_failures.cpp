// Whose binary a loader's message is about, and who should have had what it needs.

#include "rules/engine/attribution/loader_failures.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

bool loads_by_path(const Frame& frame) {
  return contains(frame.path, "ctypes") || frame.function == "load_library" ||
         contains(frame.source, "_dlopen(") || contains(frame.source, "LoadLibrary");
}

class BinaryOwners {
 public:
  BinaryOwners(const Environment& environment, const LackFinder& finder)
      : environment_(environment), finder_(finder) {}

  // Empty if the path does not say.
  [[nodiscard]] std::string of_file(const std::string& path) const {
    const Frame file = frame_at(path);
    if (file.place == Frame::Place::package) {
      if (file.module.starts_with("nvidia."))
        return nvidia_wheel(cut(cut(file.module, ".").second, ".").first);
      // A module that lies alone in site-packages is seldom named like its distribution.
      const bool is_alone = !contains(file.module, ".") && !contains(path, ".libs/");
      return is_alone ? if_known(file.module) : distribution_of_module(environment_, file.module);
    }
    // An editable install lies anywhere, so only its own folders can tell. These are the innermost.
    constexpr std::size_t most_tried = 3;
    const Views parts = split(path, '/');
    for (std::size_t i = parts.size(); i-- > parts.size() - std::min(parts.size(), most_tried);) {
      if (std::string name = if_known(cut(parts[i], ".").first); !name.empty()) return name;
    }
    return "";
  }

  // Code that catches a loader's error often says what it was importing.
  [[nodiscard]] std::string named_in(std::string_view line) const {
    static const Pattern import(
        R"((?i)(?:n't|not|failed to|unable to|error) (?:import|load)(?:ing)? ['"`]?([\w-]+))");
    const Views found = import.match(line);
    return found.empty() ? "" : if_known(found[1]);
  }

  [[nodiscard]] std::string compiled_against(const std::string& package) const {
    const Table::Row* torch = environment_.catalogue().table("compiled-against").row("torch");
    return has(cell_items(torch, "packages"), environment_.provided_name(package)) ? "torch" : "";
  }

  // The one package here that is compiled against this library. Else empty.
  [[nodiscard]] std::string sole_user_of(const std::string& provider) const {
    Strings users;
    const Table::Row* row = environment_.catalogue().table("compiled-against").row(provider);
    for (const auto name : cell_items(row, "packages")) {
      if (environment_.package(name) != nullptr) users.push_back(environment_.distribution(name));
    }
    return users.size() == 1 ? users.front() : "";
  }

 private:
  [[nodiscard]] std::string if_known(std::string_view module) const {
    const std::string name = distribution_of_module(environment_, module);
    const bool is_known =
        finder_.is_known(name) || environment_.package(name) != nullptr || !compiled_against(name).empty();
    return is_known ? name : "";
  }

  // NVIDIA's wheels share one folder, and their names end in the CUDA that they are for.
  [[nodiscard]] std::string nvidia_wheel(std::string_view folder) const {
    const std::string start = "nvidia-" + normalize_name(folder) + "-cu";
    const auto& packages = environment_.snapshot().packages;
    const auto found = packages.lower_bound(start);
    return found != packages.end() && found->first.starts_with(start) ? found->first : "";
  }

  const Environment& environment_;
  const LackFinder& finder_;
};

Lack lack_of(const Environment& environment, const LoaderMessage& message) {
  const auto file_name = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
  if (message.cause == LoadCause::library)
    return lack_in_binary(environment, false, file_name(message.name), "");
  if (message.cause == LoadCause::symbol) {
    // Mach-O puts an underscore before every name.
    const bool is_marked = message.system == LoaderSystem::macos && message.name.starts_with('_');
    return lack_in_binary(environment, true, message.name.substr(is_marked ? 1 : 0), "");
  }
  Lack lack{Lack::Kind::library, "a library"};
  if (!message.name.empty()) lack.what = quoted_name("the module", message.name);
  if (!message.binaries.empty()) lack.what = quoted_name("the library", file_name(message.binaries.front()));
  return lack;
}

}  // namespace

std::optional<Lack> LackFinder::find_in_binary(const Failure& failure) const {
  const auto message = read_loader_message(failure.line, environment_.catalogue());
  if (!message) return std::nullopt;
  // torch.ops.load_library loads other packages' extensions.
  Failure call = failure;
  bool is_for_torch = false;
  for (; !call.frames.empty() && loads_by_path(call.frames.back()); call.frames.pop_back()) {
    if (call.frames.back().place == Frame::Place::standard_library) continue;
    if (call.frames.back().module != "torch._ops") break;
    is_for_torch = true;
  }
  // Windows also gives error 193 for a program that cannot be started.
  if (message->cause == LoadCause::architecture && contains(failure.line, "WinError") &&
      message->binaries.empty() && (failure.frames.empty() || !loads_by_path(failure.frames.back())))
    return std::nullopt;

  const BinaryOwners owners(environment_, *this);
  Lack lack = lack_of(environment_, *message);
  lack.loader = *message;
  for (const auto& path : message->binaries) {
    if (lack.asker.empty()) lack.asker = owners.of_file(path);
  }
  if (lack.asker.empty()) lack.asker = asked_at(call, {}).asker;
  if (lack.asker.empty()) lack.asker = owners.named_in(failure.line);
  if (lack.asker.empty() && failure.frames.empty() && message->cause == LoadCause::library)
    lack.asker = owners.sole_user_of(lack.provider);

  if (frame_at(message->expected_in).place == Frame::Place::package)
    lack.provider = owners.of_file(message->expected_in);
  if (is_part_of_macos(message->expected_in)) lack.provider.clear();
  if (message->cause == LoadCause::dll_link || message->cause == LoadCause::dll_start)
    lack.provider = is_for_torch && lack.asker != "torch" ? "torch" : owners.compiled_against(lack.asker);
  return lack;
}

void name_packages_in_loader_rules(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                                   const LackFinder& finder) {
  const auto is_system = [](const std::string& name) { return has(Views{"os", "cpu", "python"}, name); };
  Strings too_general;
  for (auto& finding : findings) {
    if (!finding.logged || finding.severity == Severity::note ||
        !std::all_of(finding.subjects.begin(), finding.subjects.end(), is_system))
      continue;
    for (const auto& failure : failures) {
      const auto lack =
          has(finding.logged->all_origins, failure.origin) ? finder.find(failure) : std::nullopt;
      if (!lack || lack->loader.system == LoaderSystem::elf || lack->asker.empty()) continue;
      if (lack->loader.system == LoaderSystem::windows && !lack->provider.empty())
        too_general.push_back(finding.rule);
      finding.add_subject(lack->asker);
      finding.evidence.push_back({"the binary is one that " + lack->asker + " loads", failure.origin});
      break;
    }
  }
  std::erase_if(findings, [&](const Finding& finding) { return has(too_general, finding.rule); });
}

}  // namespace tensordoctor
