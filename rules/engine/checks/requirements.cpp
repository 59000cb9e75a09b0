#include <fmt/core.h>

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/demands.hpp"
#include "rules/engine/language/conda_names.hpp"

namespace tensordoctor {
namespace {

using Demands = std::vector<Demand>;

std::string range_text(const Demand& demand) {
  return Range::of(demand.requirement.specifier).specifier_text();
}

std::string describe(const Demand& demand) {
  return std::string(trim(
      fmt::format("{} needs {} {}", demand.origin->label(), demand.requirement.name, range_text(demand))));
}

Range allowed_by(const Demands& demands) {
  Range range = Range::everything();
  for (const auto& demand : demands) range = range.intersection(Range::of(demand.requirement.specifier));
  return range;
}

// A vendor's 2.3.0a0+nv or a nightly stands in for the release that it leads to. The "+cu121" in a pin
// is not in the metadata of wheels from the default index, so it cannot be held against them.
bool is_unmet(const Demand& demand, const Package& installed) {
  if (installed.range.empty() && demand.requirement.specifier.admits(installed.version)) return false;
  const auto versions = installed.versions();
  if (!versions || versions->within(Range::of(demand.requirement.specifier)) != Truth::no) return false;
  const auto version = Version::parse(installed.version);
  return !version || !installed.range.empty() ||
         !(version->is_prerelease() && demand.requirement.specifier.admits(version->base().text()));
}

// The system's and conda's packagers choose dependencies themselves, often against the metadata.
Severity severity_of(const Environment& environment, const Demand& demand, const Package* installed) {
  if (environment.snapshot().overridden.contains(demand.requirement.name)) return Severity::note;
  const std::string& installer = demand.origin->installer;
  const bool packaged_together = (installer == "system" || installer == "conda") &&
                                 (installed == nullptr || installed->installer == installer);
  const bool is_vital = is_vital_dependency(environment, demand.origin->name, demand.requirement.name);
  const bool too_old = installed != nullptr && installed->versions().value_or(Range()).precedes(
                                                   Range::of(demand.requirement.specifier));
  // An editable install keeps the version it had when it was installed.
  if (is_vital && too_old && !installed->editable && installer != "system") return Severity::error;
  if (packaged_together && !(is_vital && installer == "conda")) return Severity::note;
  // Only on a real installation is a missing package surely missing.
  const bool is_missing = installed == nullptr && environment.snapshot().basis == Basis::installation;
  return is_vital && is_missing && !packaged_together ? Severity::error : Severity::warning;
}

bool is_there_without_metadata(const Environment& environment, const std::string& name) {
  const Snapshot& snapshot = environment.snapshot();
  const Strings& unlisted = snapshot.fact(fact::python_unlisted_modules).values;
  const auto is_it = [&](const std::string& module) {
    const Table::Row* row = environment.catalogue().table("import-names").row(module);
    return normalize_name(module) == name || cell(row, "package") == name;
  };
  return std::any_of(unlisted.begin(), unlisted.end(), is_it) ||
         snapshot.conda_packages.contains(
             conda_name(environment.catalogue(), environment.provided_name(name)));
}

// A pasted list that looks whole may still lack its last rows.
bool may_be_cut_off(const Snapshot& snapshot, const std::string& name) {
  return snapshot.basis == Basis::report && !snapshot.absent_packages.contains(name) &&
         name > snapshot.packages.rbegin()->first;
}

Finding version_finding(const Environment& environment, const Package& installed, const Demands& all,
                        Demands unmet) {
  const auto severity = [&](const Demand& demand) { return severity_of(environment, demand, &installed); };
  std::stable_sort(unmet.begin(), unmet.end(),
                   [&](const Demand& a, const Demand& b) { return severity(a) > severity(b); });
  const Demand& worst = unmet.front();
  const Range wanted = Range::of(worst.requirement.specifier);
  const auto rival = std::find_if(all.begin(), all.end(), [&](const Demand& other) {
    return other.origin != worst.origin &&
           wanted.intersection(Range::of(other.requirement.specifier)).empty();
  });

  Finding finding = begin_check(
      environment, rival == all.end() ? checks::unmet_requirement::id : checks::conflicting_requirements::id);
  finding.severity = severity(worst);
  finding.subjects = {worst.origin->name, installed.name};
  finding.add_evidence(installed);
  for (const auto& demand : unmet) finding.evidence.push_back({describe(demand), demand.requirer->origin});
  const std::string found = installed.version.empty() ? installed.range : installed.version;
  Wording say(environment, {{"need", describe(worst)}, {"package", installed.name}, {"installed", found}});
  if (rival == all.end()) {
    finding.title = say(checks::unmet_requirement::title);
    const Range allowed = allowed_by(all);
    finding.fixes.push_back(
        {.install = {{installed.name, (allowed.empty() ? wanted : allowed).specifier_text()}}});
  } else {
    say.set("other_need", describe(*rival));
    finding.title = say(checks::conflicting_requirements::title);
    finding.add_subject(rival->origin->name);
    finding.evidence.push_back({describe(*rival), rival->requirer->origin});
    // Naming both lets the installer search for releases of them that agree.
    finding.fixes.push_back({.install = {{worst.origin->name, ""}, {rival->origin->name, ""}},
                             .advice = say(checks::conflicting_requirements::let_installer_choose)});
  }
  for (const auto& demand : unmet) finding.add_subject(demand.origin->name);
  return finding;
}

Finding missing_finding(const Environment& environment, const Demands& missing, const ByName<Demands>& all) {
  constexpr std::size_t most_named = 3;
  const Package& requirer = *missing.front().origin;
  Finding finding = begin_check(environment, checks::unmet_requirement::id);
  finding.severity = Severity::note;
  finding.subjects = {requirer.name};
  finding.add_evidence(requirer);
  Strings names;
  Fix fix;
  for (const auto& demand : missing) {
    const std::string& name = demand.requirement.name;
    if (has(names, name)) continue;
    names.push_back(name);
    finding.severity = std::max(finding.severity, severity_of(environment, demand, nullptr));
    finding.add_subject(name);
    const Range allowed = allowed_by(all.at(name));
    fix.install.push_back({name, allowed.empty() ? range_text(demand) : allowed.specifier_text()});
  }
  const Phrase title = names.size() == 1 ? checks::unmet_requirement::missing_title
                                         : checks::unmet_requirement::several_missing_title;
  if (names.size() > most_named + 1) {
    names[most_named] = std::to_string(names.size() - most_named) + " more";
    names.resize(most_named + 1);
  }
  const Wording say(environment, {{"requirer", requirer.label()}, {"packages", join_in_prose(names)}});
  finding.title = say(title);
  finding.fixes.push_back(fix);
  return finding;
}

}  // namespace

void check_requirements(const Environment& environment, std::vector<Finding>& findings) {
  const ByName<Demands> all = collect_demands(environment);
  ByName<Demands> missing_by_requirer;
  for (const auto& [name, demands] : all) {
    if (const Package* installed = environment.snapshot().package(name)) {
      Demands unmet;
      std::copy_if(demands.begin(), demands.end(), std::back_inserter(unmet),
                   [&](const Demand& demand) { return is_unmet(demand, *installed); });
      if (!unmet.empty()) findings.push_back(version_finding(environment, *installed, demands, unmet));
    } else if (environment.has_package(name) == Truth::no && !is_there_without_metadata(environment, name) &&
               !may_be_cut_off(environment.snapshot(), name)) {
      for (const auto& demand : demands) missing_by_requirer[demand.origin->name].push_back(demand);
    }
  }
  for (const auto& [requirer, missing] : missing_by_requirer)
    findings.push_back(missing_finding(environment, missing, all));
}

}  // namespace tensordoctor
