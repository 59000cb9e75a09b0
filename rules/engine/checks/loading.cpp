// What the simulated loader and the real imports found.

#include <fmt/core.h>

#include "facts/logs/traceback.hpp"
#include "rules/engine/attribution/import_findings.hpp"
#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

std::string base_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

Wording wording_for(const Environment& environment, const LoadFailure& failure) {
  return Wording(
      environment,
      {{"package", label_of(environment, failure.package)},
       {"name", failure.package},
       {"need", failure.kind == LoadFailure::Kind::symbol ? demangled(failure.name) : failure.name},
       {"file", base_name(failure.file)},
       {"provider", failure.provider},
       {"library", base_name(failure.provider)},
       {"variable", failure.found_by},
       {"entry", failure.found_by == "LD_PRELOAD" ? failure.provider : folder_of(failure.provider)},
       {"hidden_folder", folder_of(failure.hidden)},
       {"first", failure.after},
       {"owner", Package{.name = failure.conda_owner,
                         .version = environment.fact(fact::conda_package(failure.conda_owner)).text()}
                     .label()}});
}

std::string owner_of_version(const Environment& environment, const LoadFailure& failure) {
  return failure.name.starts_with("GLIBC_") ? "glibc"
                                            : owner_of_symbol(environment, base_name(failure.provider));
}

Finding shadowed_finding(const Environment& environment, const LoadFailure& failure, const Wording& say) {
  const bool is_by_variable = failure.found_by.starts_with("LD_");
  Finding finding = begin_check(environment, checks::library_shadowed::id);
  finding.title = say(checks::library_shadowed::title);
  finding.evidence = {{fmt::format("{} wins, through {}", failure.provider, failure.found_by), ""},
                      {"it hides " + failure.hidden, ""}};
  finding.subjects = {failure.package};
  if (is_by_variable) finding.add_subject("env:" + failure.found_by);
  if (const std::string owner = owner_of_version(environment, failure); !owner.empty())
    finding.add_subject(owner);
  if (is_by_variable) finding.fixes.push_back(say.advice(checks::library_shadowed::take_out));
  if (!failure.after.empty()) {
    finding.severity = Severity::warning;
    finding.title = say(checks::library_shadowed::order_title);
    finding.add_subject(failure.after);
    finding.fixes.push_back(say.advice(checks::library_shadowed::import_earlier));
  }
  finding.fixes.push_back(say.advice(checks::library_shadowed::put_first));
  return finding;
}

Finding version_finding_for(const Environment& environment, const LoadFailure& failure, const Wording& say) {
  const std::string owner = owner_of_version(environment, failure);
  Finding finding = begin_check(environment, checks::symbol_version_missing::id);
  finding.title = say(checks::symbol_version_missing::title);
  finding.subjects = {failure.package};
  finding.add_subject(owner.empty() ? "os" : owner);
  finding.evidence = {{"it was found through " + failure.found_by, ""}};
  finding.fixes = {say.advice(owner == "glibc" ? checks::symbol_version_missing::older_release
                                               : checks::symbol_version_missing::newer_library),
                   say.advice(owner == "glibc" ? checks::symbol_version_missing::newer_system
                                               : checks::symbol_version_missing::older_release)};
  return finding;
}

Finding file_finding(const Environment& environment, const LoadFailure& failure, const Wording& say) {
  Finding finding = begin_check(environment, failure.kind == LoadFailure::Kind::stack
                                                 ? checks::library_needs_executable_stack::id
                                                 : checks::damaged_binary::id);
  finding.subjects = {failure.package};
  if (failure.kind == LoadFailure::Kind::stack) {
    finding.title = say(checks::library_needs_executable_stack::title);
    finding.add_subject("glibc");
    finding.fixes = {say.advice(checks::library_needs_executable_stack::upgrade)};
    return finding;
  }
  finding.title = say(checks::damaged_binary::title);
  const Frame place = frame_at(failure.file);
  const Package* owner = environment.package(distribution_of_module(environment, place.module));
  if (owner != nullptr) finding.fixes = {reinstall_fix(*owner)};
  if (owner == nullptr) finding.fixes = {say.advice(checks::damaged_binary::reinstall_owner)};
  return finding;
}

Finding lost_library_finding(const Environment& environment, const LoadFailure& failure, const Wording& say) {
  const Package owner{.name = failure.conda_owner,
                      .version = environment.fact(fact::conda_package(failure.conda_owner)).text()};
  Finding finding = begin_check(environment, checks::missing_files::id);
  finding.title = say(checks::missing_files::conda_title);
  finding.subjects = {failure.package};
  finding.fixes = {reinstall_fix(owner)};
  return finding;
}

Finding finding_for_failure(const Environment& environment, const LoadFailure& failure, const Wording& say) {
  if (!failure.conda_owner.empty()) return lost_library_finding(environment, failure, say);
  if (!failure.hidden.empty()) return shadowed_finding(environment, failure, say);
  if (failure.kind == LoadFailure::Kind::version) return version_finding_for(environment, failure, say);
  if (failure.kind != LoadFailure::Kind::symbol && failure.kind != LoadFailure::Kind::library)
    return file_finding(environment, failure, say);
  return binary_lack_finding(
      environment,
      lack_in_binary(environment, failure.kind == LoadFailure::Kind::symbol, failure.name, failure.package));
}

}  // namespace

void check_loading(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& failure : environment.snapshot().load_failures) {
    const Package* package = environment.snapshot().package(failure.package);
    if (package == nullptr || failure.is_unsure || failure.kind == LoadFailure::Kind::unknown) continue;
    Finding finding = finding_for_failure(environment, failure, wording_for(environment, failure));
    finding.evidence.push_back({"the file that fails is " + failure.file, ""});
    finding.expected_error =
        failure.kind == LoadFailure::Kind::version ? base_name(failure.provider) + ": version" : failure.name;
    if (failure.kind == LoadFailure::Kind::file || failure.kind == LoadFailure::Kind::stack)
      finding.expected_error = base_name(failure.file);
    if (failure.is_optional) finding.severity = Severity::warning;
    if (environment.fact(fact::import_test.of(failure.package)).text() == "ok" && failure.after.empty() &&
        !failure.is_optional)
      finding = disproved_finding(environment, std::move(finding));
    findings.push_back(std::move(finding));
  }
}

void check_import_tests(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& [name, package] : environment.snapshot().packages) {
    const Fact& outcome = environment.snapshot().fact(fact::import_test.of(name));
    if (!outcome.is_known() || outcome.text() == "ok") continue;
    const auto explains = [&, &tested = name](const Finding& finding) {
      const auto is_its_line = [&](const Origin& origin) { return origin.source == import_log_name(tested); };
      return finding.severity == Severity::error && finding.status == Status::confirmed && finding.logged &&
             (is_its_line(finding.logged->origin) || has(finding.subjects, tested) ||
              std::any_of(finding.logged->all_origins.begin(), finding.logged->all_origins.end(),
                          is_its_line));
    };
    if (std::any_of(findings.begin(), findings.end(), explains)) continue;
    Finding finding = begin_check(environment, checks::import_test_fails::id);
    finding.status = Status::confirmed;
    finding.from_traceback = true;
    const Wording say(environment, {{"package", package.label()}, {"outcome", outcome.origin.text()}});
    finding.title = say(checks::import_test_fails::title);
    finding.subjects = {name};
    finding.fixes = {reinstall_fix(package)};
    if (outcome.text() == "timeout") {
      finding.severity = Severity::warning;
      finding.fixes = {say.advice(checks::import_test_fails::wait_longer)};
    }
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
