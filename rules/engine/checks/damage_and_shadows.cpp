#include <fmt/core.h>

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/demands.hpp"

namespace tensordoctor {
namespace {

// As opposed to a stray "tests" folder.
bool is_main_module(const Environment& environment, const std::string& package, std::string_view module) {
  return contains(replace_all(package, "-", "_"), lower(module)) ||
         environment.catalogue().table("import-names").row(module) != nullptr;
}

void check_lost_files(const Environment& environment, const Damage& damage, std::vector<Finding>& findings) {
  const Package* package = environment.snapshot().package(damage.package);
  const std::string folder = package == nullptr ? "" : package->location + "/";
  // A hidden copy's files are never opened.
  if (package == nullptr || !damage.path.starts_with(folder)) return;
  const std::string path = damage.path.substr(folder.size());
  const bool is_key = damage.kind == Damage::Kind::missing;
  if (is_key && path.ends_with(".py") && !is_main_module(environment, package->name, cut(path, "/").first))
    return;
  Finding finding = begin_check(environment, is_key ? "missing-files" : "changed-files");
  if (is_key && !is_major_package(environment, package->name) &&
      !is_vital_package(environment, package->name))
    finding.severity = Severity::warning;
  finding.title =
      is_key ? fmt::format("{} has lost {}", package->label(), path)
             : fmt::format("{} has {} missing or changed, such as {}", package->label(), damage.reason, path);
  finding.subjects = {package->name};
  finding.fixes = {reinstall_fix(*package)};
  findings.push_back(std::move(finding));
}

// A project's own datasets.py or utils/ is common, and harmless until something wants the installed one.
std::optional<Severity> shadow_severity(const Environment& environment, const Shadow& shadow) {
  const Catalogue& catalogue = environment.catalogue();
  if (shadow.package.empty()) {
    const bool is_needed =
        has(cell_items(catalogue.table("module-names").row("standard"), "names"), shadow.module);
    return is_needed ? std::optional(Severity::warning) : std::nullopt;
  }
  if (!is_main_module(environment, shadow.package, shadow.module)) return std::nullopt;
  if (is_vital_package(environment, shadow.package))
    return shadow.in_checkout ? Severity::warning : Severity::error;
  if (shadow.in_checkout) return Severity::note;
  const bool is_wanted =
      is_major_package(environment, shadow.package) || collect_demands(environment).contains(shadow.package);
  const bool is_common_name =
      has(cell_items(catalogue.table("module-names").row("common"), "names"), shadow.module);
  if (!is_wanted || is_common_name) return Severity::note;
  return is_major_package(environment, shadow.package) ? Severity::error : Severity::warning;
}

}  // namespace

void check_shadows(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& shadow : environment.snapshot().shadows) {
    const auto severity = shadow_severity(environment, shadow);
    if (!severity) continue;
    const Package* package = environment.snapshot().package(shadow.package);
    Finding finding = begin_check(environment, "local-file-shadows-package");
    finding.severity = *severity;
    finding.title =
        fmt::format("{} is imported in place of {}", shadow.path,
                    package == nullptr ? "Python's own " + shadow.module + " module" : package->label());
    finding.subjects = {package == nullptr ? "python" : package->name};
    finding.symptom = fmt::format("AttributeError: module '{}' has no attribute ...", shadow.module);
    if (package != nullptr) finding.add_evidence(*package);
    finding.fixes = {{.advice = shadow.in_checkout
                                    ? "To use the installed package, start Python from another folder."
                                    : "Rename " + shadow.path + ", and the imports that mean it."}};
    findings.push_back(std::move(finding));
  }
}

void check_damage(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& damage : environment.snapshot().damage) {
    if (damage.kind == Damage::Kind::unknown) continue;
    if (damage.kind == Damage::Kind::missing || damage.kind == Damage::Kind::changed) {
      check_lost_files(environment, damage, findings);
      continue;
    }
    const char* id = damage.kind == Damage::Kind::leftover ? "interrupted-install" : "unreadable-metadata";
    Finding finding = begin_check(environment, damage.kind == Damage::Kind::pth ? "unreadable-pth-file" : id);
    finding.title =
        fmt::format("{} {}: {}", damage.path,
                    damage.kind == Damage::Kind::leftover ? "is left over" : "cannot be used", damage.reason);
    finding.subjects = {damage.package.empty() ? "python" : damage.package};
    const Package* package = environment.snapshot().package(damage.package);
    if (damage.kind == Damage::Kind::pth) {
      finding.fixes = {{.advice = "Save it as UTF-8, or delete it."}};
    } else if (damage.is_denied) {
      finding.fixes = {{.advice = "Have its owner make it readable."}};
    } else if (package != nullptr && damage.path.starts_with(package->origin.source)) {
      finding.fixes = {reinstall_fix(*package)};
      finding.fixes.front().advice_comes_first = true;
      finding.fixes.front().advice = "First delete " + package->origin.source;
    } else {
      finding.fixes = {
          {.advice =
               "Delete the .dist-info or .egg-info folder, and any folder beside it that starts with ~."}};
    }
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
