// A symbol or library that is missing, whether a log or the simulated loader says so.

#include <cxxabi.h>

#include <cstdlib>
#include <memory>

#include "base/pattern.hpp"
#include "rules/engine/attribution/upgrade_direction.hpp"
#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

std::vector<Fix> ways_to_get_library(const Lack& lack, Wording say) {
  namespace words = checks::missing_library;
  static const Pattern formula(R"(^/(?:opt/homebrew|usr/local)/(?:opt|Cellar)/(\w[\w@.+-]*)/)");
  if (lack.loader.system == LoaderSystem::elf) return {say.advice(words::install_library)};
  if (lack.loader.system == LoaderSystem::windows) {
    const bool was_found = lack.loader.cause == LoadCause::dll_start;
    return {say.advice(words::install_runtime),
            say.advice(was_found ? words::import_first : words::add_dll_folder)};
  }
  const Views found = formula.match(lack.loader.name);
  if (found.empty()) return {say.advice(words::install_on_macos)};
  say.set("formula", std::string(found[1]));
  return {say.advice(words::install_formula)};
}

void describe_other_build(const Environment& environment, const Lack& lack, Wording say, Finding& finding) {
  namespace words = checks::undefined_symbol;
  const Package* provider = environment.package(lack.provider);
  say.set("built", lack.asker.empty() ? "it" : lack.asker);
  say.set("target", provider == nullptr ? "your " + lack.provider : provider->label());
  const bool is_named = lack.loader.cause == LoadCause::symbol || lack.loader.cause == LoadCause::library;
  finding.title = say(is_named ? words::other_build_title : words::other_build_dll_title);
  if (!is_named) finding.why = environment.catalogue().rule(words::id.name)->why;
  finding.fixes = {say.advice(words::matching_build)};
  const bool is_windows = lack.loader.system == LoaderSystem::windows;
  if (lack.loader.cause == LoadCause::library && has(Views{"cuda", "cudnn"}, lack.provider)) {
    say.set("variable", is_windows ? "PATH" : "LD_LIBRARY_PATH");
    finding.fixes.insert(finding.fixes.begin(), say.advice(checks::missing_library::install_provider));
  } else if (has(Views{"python", "cuda", "cudnn", "driver", "libstdc++"}, lack.provider)) {
    finding.fixes.push_back(say.advice(is_windows ? words::put_first_on_windows : words::put_first));
  } else if (!lack.asker.empty()) {
    for (auto& fix : find_direction(environment, lack.asker, lack.provider).fixes)
      finding.fixes.push_back(fix);
  }
}

}  // namespace

std::string demangled(std::string_view symbol) {
  // The demangler recurses, and a name can expand enormously.
  constexpr std::size_t longest = 1000;
  // Mach-O adds an underscore.
  if (symbol.starts_with("__Z")) symbol.remove_prefix(1);
  std::string text(symbol.substr(0, longest));
  const std::unique_ptr<char, void (*)(void*)> name(
      text.starts_with("_Z") ? abi::__cxa_demangle(text.c_str(), nullptr, nullptr, nullptr) : nullptr,
      std::free);
  return name ? std::string(cut(name.get(), "(").first) : text;
}

std::string owner_of_symbol(const Environment& environment, const std::string& name) {
  for (const auto& row : environment.catalogue().table("symbol-owners").rows) {
    if (shared_pattern(cell(&row, "key")).found_in(name))
      return environment.distribution(cell(&row, "owner"));
  }
  return "";
}

Lack lack_in_binary(const Environment& environment, bool is_symbol, std::string_view name,
                    const std::string& asker) {
  const std::string readable = is_symbol ? demangled(name) : std::string(name);
  return {is_symbol ? Lack::Kind::symbol : Lack::Kind::library,
          quoted_name(is_symbol ? "the symbol" : "the library", readable), asker,
          owner_of_symbol(environment, readable)};
}

Finding binary_lack_finding(const Environment& environment, const Lack& lack) {
  Wording say = wording_for(environment, lack);
  Finding finding = begin_lack_finding(
      environment,
      lack.kind == Lack::Kind::symbol ? checks::undefined_symbol::id : checks::missing_library::id, lack,
      say(checks::undefined_symbol::title));
  const LoaderMessage& loader = lack.loader;
  if (loader.cause == LoadCause::architecture) {
    finding.title = say(checks::missing_library::architecture_title);
    finding.why = say(checks::missing_library::architecture_why);
    finding.add_subject("python");
    finding.fixes = {say.advice(checks::missing_library::fresh_environment)};
  } else if (loader.cause == LoadCause::symbol && is_part_of_macos(loader.expected_in)) {
    finding.title = say(checks::undefined_symbol::newer_macos_title);
    finding.add_subject("os");
    finding.fixes = {say.advice(checks::undefined_symbol::update_macos)};
  } else if (lack.provider.empty() && lack.kind == Lack::Kind::library) {
    if (loader.system == LoaderSystem::windows) finding.title = say(checks::missing_library::windows_title);
    finding.add_subject("os");
    finding.fixes = ways_to_get_library(lack, say);
  } else if (lack.provider.empty() || lack.provider == lack.asker) {
    if (!lack.asker.empty()) finding.fixes = {reinstall_fix(environment, lack.asker)};
    if (lack.asker.empty()) finding.add_subject("os");
    finding.fixes.push_back(say.advice(loader.system == LoaderSystem::macos
                                           ? checks::undefined_symbol::find_other_copy_on_macos
                                           : checks::undefined_symbol::find_other_copy));
  } else {
    describe_other_build(environment, lack, say, finding);
  }
  return finding;
}

}  // namespace tensordoctor
