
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
  Finding finding = begin_check(environment, is_key ? checks::missing_files::id : checks::changed_files::id);
  if (is_key && !is_major_package(environment, package->name) &&
      !is_vital_package(environment, package->name))
    finding.severity = Severity::warning;
  const Wording say(environment, {{"package", package->label()}, {"file", path}, {"count", damage.reason}});
  finding.title = say(is_key ? checks::missing_files::title : checks::changed_files::title);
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
    Finding finding = begin_check(environment, checks::local_file_shadows_package::id);
    finding.severity = *severity;
    const Wording say(environment, {{"path", shadow.path},
                                    {"module", shadow.module},
                                    {"package", package == nullptr ? "" : package->label()}});
    finding.title = say(package == nullptr ? checks::local_file_shadows_package::standard_title
                                           : checks::local_file_shadows_package::title);
    finding.subjects = {package == nullptr ? "python" : package->name};
    finding.symptom = say(checks::local_file_shadows_package::symptom);
    if (package != nullptr) finding.add_evidence(*package);
    finding.fixes = {say.advice(shadow.in_checkout ? checks::local_file_shadows_package::leave_checkout
                                                   : checks::local_file_shadows_package::rename)};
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
    const Package* package = environment.snapshot().package(damage.package);
    const Wording say(environment, {{"path", damage.path},
                                    {"reason", damage.reason},
                                    {"record", package == nullptr ? "" : package->origin.text()}});
    Phrase title = checks::unreadable_metadata::title;
    if (damage.kind == Damage::Kind::leftover) title = checks::interrupted_install::title;
    if (damage.kind == Damage::Kind::pth) title = checks::unreadable_pth_file::title;
    if (damage.kind == Damage::Kind::hidden) title = checks::hidden_pth_file::title;
    Finding finding = begin_check(environment, title.check);
    finding.title = say(title);
    finding.subjects = {damage.package.empty() ? "python" : damage.package};
    if (damage.kind == Damage::Kind::pth) {
      finding.fixes = {say.advice(checks::unreadable_pth_file::save_again)};
    } else if (damage.kind == Damage::Kind::hidden) {
      finding.fixes = {say.advice(checks::hidden_pth_file::clear_flag)};
    } else if (damage.is_denied) {
      finding.fixes = {say.advice(checks::unreadable_metadata::ask_owner)};
    } else if (package != nullptr && damage.path.starts_with(package->origin.source)) {
      finding.fixes = {say.after_step(checks::unreadable_metadata::delete_record, reinstall_fix(*package))};
    } else {
      finding.fixes = {say.advice(checks::unreadable_metadata::delete_folders)};
    }
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
