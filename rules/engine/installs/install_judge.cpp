#include "rules/engine/installs/install_judge.hpp"

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {

std::string release_label(const std::string& package, const std::string& range) {
  const bool is_pin = range.starts_with("==") && Version::parse(range.substr(2));
  return is_pin ? package + " " + range.substr(2) : package + range;
}

InstallJudge::InstallJudge(const Environment& environment, const FailedInstall& failure)
    : environment_(environment),
      failure_(failure),
      origins_(failure.origins.begin(), failure.origins.end()) {}

Wording InstallJudge::wording() const {
  const Need& wanted = need();
  const std::string name =
      wanted.package.empty() ? Wording(environment_)(checks::build_failed::unnamed) : wanted.package;
  return Wording(environment_, {{"name", name},
                                {"release", release_label(name, wanted.range)},
                                {"requirement", name + wanted.range},
                                {"asker_name", wanted.asker},
                                {"asker", release_label(wanted.asker, wanted.asker_range)}});
}

Finding InstallJudge::begin(CheckId id, std::string title, const Strings& parts) const {
  Finding finding = begin_check(environment_, id);
  finding.status = Status::confirmed;
  // So a rule about another line comes first: people also paste the install that failed to cure their fault.
  finding.from_traceback = !finding.harmless;
  finding.title = std::move(title);
  finding.logged = {.line = failure_.line, .origin = failure_.origin, .all_origins = failure_.origins};
  if (!need().package.empty()) finding.add_subject(need().package);
  for (const auto& part : parts) finding.add_subject(part);
  if (!need().asker.empty()) {
    finding.add_subject(need().asker);
    finding.evidence.push_back({wording()(checks::no_such_release::asked_by)});
  }
  return finding;
}

Fix InstallJudge::for_installer(Fix fix) const {
  const InstallerKind installer = failure_.installer;
  if (installer == InstallerKind::poetry || installer == InstallerKind::conda ||
      (installer == InstallerKind::uv && failure_.is_in_project))
    return {.advice = fix.advice};
  fix.installer = name_of(installer);
  return fix;
}

bool InstallJudge::is_public(const std::string& package) const {
  return known_packages(environment_.catalogue()).contains(package);
}

bool InstallJudge::is_rule_about_it(const Finding& finding) const {
  return finding.logged && finding.severity != Severity::note &&
         !environment_.catalogue().rule(finding.rule)->is_check &&
         std::ranges::any_of(finding.logged->all_origins,
                             [&](const Origin& origin) { return origins_.contains(origin); });
}

}  // namespace tensordoctor
