// What the simulated loader and the real imports found.

#include <fmt/core.h>

#include "facts/logs/traceback.hpp"
#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

std::string base_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string owner_of_version(const Environment& environment, const LoadFailure& failure) {
  return failure.name.starts_with("GLIBC_") ? "glibc"
                                            : owner_of_symbol(environment, base_name(failure.provider));
}

Finding shadowed_finding(const Environment& environment, const LoadFailure& failure, const std::string& who) {
  const std::string library = base_name(failure.provider);
  const std::string need = failure.kind == LoadFailure::Kind::symbol ? demangled(failure.name) : failure.name;
  const bool is_by_variable = failure.found_by.starts_with("LD_");
  Finding finding = begin_check(environment, "library-shadowed");
  finding.title =
      fmt::format("{} gets a {} that lacks {}, and that hides one which has it", who, library, need);
  finding.evidence = {{fmt::format("{} wins, through {}", failure.provider, failure.found_by), ""},
                      {"it hides " + failure.hidden, ""}};
  finding.subjects = {failure.package};
  if (is_by_variable) finding.add_subject("env:" + failure.found_by);
  if (const std::string owner = owner_of_version(environment, failure); !owner.empty())
    finding.add_subject(owner);
  if (is_by_variable)
    finding.fixes.push_back(
        {.advice = fmt::format("Take {} out of {}.",
                               failure.found_by == "LD_PRELOAD"
                                   ? failure.provider
                                   : failure.provider.substr(0, failure.provider.rfind('/')),
                               failure.found_by)});
  if (!failure.after.empty()) {
    finding.severity = Severity::warning;
    finding.title = fmt::format("{} fails if {} is imported first, which loads a {} without {}", who,
                                failure.after, library, need);
    finding.add_subject(failure.after);
    finding.fixes.push_back({.advice = fmt::format("Import {} before {}.", failure.package, failure.after)});
  }
  finding.fixes.push_back({.advice = "Put " + failure.hidden.substr(0, failure.hidden.rfind('/')) +
                                     " first on LD_LIBRARY_PATH."});
  return finding;
}

Finding version_finding_for(const Environment& environment, const LoadFailure& failure,
                            const std::string& who) {
  const std::string owner = owner_of_version(environment, failure);
  Finding finding = begin_check(environment, "symbol-version-missing");
  finding.title = fmt::format("{} needs {}, which {} lacks", who, failure.name, failure.provider);
  finding.subjects = {failure.package};
  finding.add_subject(owner.empty() ? "os" : owner);
  finding.evidence = {{"it was found through " + failure.found_by, ""}};
  const std::string older = "Install an older release of " + failure.package + ", or compile it here.";
  finding.fixes = {
      {.advice = owner == "glibc" ? older : "Install a newer " + base_name(failure.provider) + "."},
      {.advice = owner == "glibc" ? "Use a newer system or container." : older}};
  return finding;
}

Finding file_finding(const Environment& environment, const LoadFailure& failure, const std::string& who) {
  Finding finding =
      begin_check(environment, failure.kind == LoadFailure::Kind::stack ? "library-needs-executable-stack"
                                                                        : "damaged-binary");
  finding.subjects = {failure.package};
  if (failure.kind == LoadFailure::Kind::stack) {
    finding.title = fmt::format("{} asks for an executable stack, which this glibc refuses", who);
    finding.add_subject("glibc");
    finding.fixes = {
        {.advice = "Upgrade " + failure.package + ", or run patchelf --clear-execstack on the file."}};
    return finding;
  }
  finding.title = fmt::format("{} cannot load {}: {}", who, base_name(failure.file), failure.name);
  const Frame place = frame_at(failure.file);
  const Package* owner = environment.package(distribution_of_module(environment, place.module));
  if (owner != nullptr) finding.fixes = {reinstall_fix(*owner)};
  if (owner == nullptr) finding.fixes = {{.advice = "Reinstall whatever put that file there, or delete it."}};
  return finding;
}

Finding lost_library_finding(const Environment& environment, const LoadFailure& failure,
                             const std::string& who) {
  const Package owner{.name = failure.conda_owner,
                      .version = environment.fact(fact::conda_package(failure.conda_owner)).text()};
  Finding finding = begin_check(environment, "missing-files");
  finding.title =
      fmt::format("{} needs {}, which the conda package {} has lost", who, failure.name, owner.label());
  finding.subjects = {failure.package};
  finding.fixes = {reinstall_fix(owner)};
  return finding;
}

Finding finding_for_failure(const Environment& environment, const LoadFailure& failure,
                            const std::string& who) {
  if (!failure.conda_owner.empty()) return lost_library_finding(environment, failure, who);
  if (!failure.hidden.empty()) return shadowed_finding(environment, failure, who);
  if (failure.kind == LoadFailure::Kind::version) return version_finding_for(environment, failure, who);
  if (failure.kind != LoadFailure::Kind::symbol && failure.kind != LoadFailure::Kind::library)
    return file_finding(environment, failure, who);
  return binary_lack_finding(
      environment,
      lack_in_binary(environment, failure.kind == LoadFailure::Kind::symbol, failure.name, failure.package));
}

}  // namespace

void check_loading(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& failure : environment.snapshot().load_failures) {
    const Package* package = environment.snapshot().package(failure.package);
    if (package == nullptr || failure.is_unsure || failure.kind == LoadFailure::Kind::unknown) continue;
    Finding finding = finding_for_failure(environment, failure, package->label());
    finding.evidence.push_back({"the file that fails is " + failure.file, ""});
    finding.expected_error =
        failure.kind == LoadFailure::Kind::version ? base_name(failure.provider) + ": version" : failure.name;
    if (failure.kind == LoadFailure::Kind::file || failure.kind == LoadFailure::Kind::stack)
      finding.expected_error = base_name(failure.file);
    if (failure.is_optional) finding.severity = Severity::warning;
    if (environment.fact(fact::import_test.of(failure.package)).text() == "ok" && failure.after.empty() &&
        !failure.is_optional) {
      finding.severity = Severity::note;
      finding.title = "A real import works, against our prediction that " + finding.title;
      finding.fixes.clear();
    }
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
    Finding finding = begin_check(environment, "import-test-fails");
    finding.status = Status::confirmed;
    finding.from_traceback = true;
    finding.title = fmt::format("A real test of {} {}", package.label(), outcome.origin.text());
    finding.subjects = {name};
    finding.fixes = {reinstall_fix(package)};
    if (outcome.text() == "timeout") {
      finding.severity = Severity::warning;
      finding.fixes = {
          {.advice = "A first import from a slow disk can take minutes; --timeout allows it longer."}};
    }
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
