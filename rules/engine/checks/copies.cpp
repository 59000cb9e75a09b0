
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/conda_names.hpp"

namespace tensordoctor {
namespace {

Finding duplicate_finding(const Environment& environment, const Package& used, const Package& stale) {
  Finding finding = begin_check(environment, checks::duplicate_metadata::id);
  if (used.installer == "system") finding.severity = Severity::note;
  const bool settled = used.range.empty();
  const Wording say(environment, {{"package", used.name},
                                  {"used", used.version},
                                  {"stale", stale.version},
                                  {"used_record", used.origin.text()},
                                  {"stale_record", stale.origin.text()}});
  finding.title =
      say(settled ? checks::duplicate_metadata::settled_title : checks::duplicate_metadata::title);
  finding.fixes = {say.after_step(
      settled ? checks::duplicate_metadata::delete_record : checks::duplicate_metadata::delete_both,
      reinstall_fix(used))};
  return finding;
}

Finding hidden_finding(const Environment& environment, const Package& used, const Package& hidden) {
  Finding finding = begin_check(environment, checks::hidden_copy::id);
  const Snapshot& snapshot = environment.snapshot();
  const bool in_user_site = used.location == snapshot.value(fact::python_user_site);
  const bool on_pythonpath = !has(snapshot.fact(fact::python_site_folders).values, used.location);
  const Wording say(environment,
                    {{"used", used.label()}, {"folder", used.location}, {"hidden", hidden.label()}});
  finding.title = say(in_user_site ? checks::hidden_copy::user_site_title : checks::hidden_copy::title);
  finding.fixes = {{.remove = {used.name}, .advice = say(checks::hidden_copy::uncover)}};
  if (in_user_site) {
    finding.fixes.insert(finding.fixes.begin(), say.advice(checks::hidden_copy::ignore_user_site));
  } else if (on_pythonpath && snapshot.fact(fact::variable("PYTHONPATH")).is_known()) {
    finding.fixes = {{.unset = {"PYTHONPATH"}}};
  }
  return finding;
}

// conda's record of another release of a package that pip or uv installed in the environment.
const CondaRecord* overwritten_record(const Environment& environment, const Package& package) {
  const Snapshot& snapshot = environment.snapshot();
  if (snapshot.conda_packages.empty() || (package.installer != "pip" && package.installer != "uv") ||
      !package.location.starts_with(snapshot.value(fact::python_prefix) + "/"))
    return nullptr;
  const auto found = snapshot.conda_packages.find(conda_name(environment.catalogue(), package.name));
  // A C library may share the name. The build of a Python package is named as in "py311h64a7726_0" or
  // "pyhd8ed1ab_0".
  if (found == snapshot.conda_packages.end() || !contains(found->second.build, "py")) return nullptr;
  // Some of conda's builds say that pip installed them, and some of those have lost their version.
  const auto own = Version::parse(package.version);
  const auto condas = Version::parse(found->second.version);
  return own && condas && own->base() != condas->base() && own != Version::parse("0") ? &found->second
                                                                                      : nullptr;
}

void check_overwritten(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& [name, package] : environment.snapshot().packages) {
    const CondaRecord* record = overwritten_record(environment, package);
    if (record == nullptr) continue;
    const Wording say(environment, {{"installer", package.installer},
                                    {"package", package.label()},
                                    {"name", name},
                                    {"version", record->version}});
    Finding& finding = findings.emplace_back(begin_check(environment, checks::conda_package_overwritten::id));
    finding.title = say(checks::conda_package_overwritten::title);
    finding.subjects = {name};
    finding.add_evidence(package);
    finding.fixes = {say.advice(checks::conda_package_overwritten::choose_one)};
  }
}

}  // namespace

// Every hidden copy is reported here. Ranking drops those that turn out to do no harm and are not major.
void check_copies(const Environment& environment, std::vector<Finding>& findings) {
  check_overwritten(environment, findings);
  Strings reported;
  for (const auto& other : environment.snapshot().hidden_packages) {
    const Package* used = environment.snapshot().package(other.name);
    if (used == nullptr ||
        Version::parse(used->version).value_or(Version{}) == Version::parse(other.version) ||
        used->version == other.version)
      continue;
    const bool is_duplicate = used->location == other.location;
    if (!is_duplicate && has(reported, other.name)) continue;
    reported.push_back(other.name);
    Finding finding = is_duplicate ? duplicate_finding(environment, *used, other)
                                   : hidden_finding(environment, *used, other);
    finding.subjects = {other.name};
    finding.add_evidence(*used);
    finding.add_evidence(other);
    findings.push_back(std::move(finding));
  }
}

void check_rivals(const Environment& environment, std::vector<Finding>& findings) {
  for (const auto& overlap : environment.snapshot().overlaps) {
    const auto is_named_after = [&](const std::string& name) {
      return contains(replace_all(name, "-", "_"), lower(overlap.module));
    };
    // Many wheels ship a stray "tests" or "examples" folder that nobody imports.
    const bool is_imported = std::any_of(overlap.packages.begin(), overlap.packages.end(), is_named_after) ||
                             environment.catalogue().table("import-names").row(overlap.module) != nullptr;
    if (!is_imported) continue;
    Finding finding = begin_check(environment, checks::rival_distributions::id);
    Strings labels;
    for (const auto& name : overlap.packages) {
      const Package* package = environment.snapshot().package(name);
      if (package == nullptr) continue;
      labels.push_back(package->label());
      finding.add_subject(name);
      Fix keep = reinstall_fix(*package);
      keep.remove = overlap.packages;
      keep.reinstall = false;
      finding.fixes.push_back(keep);
    }
    if (labels.size() < 2) continue;
    const Wording say(environment, {{"packages", join_in_prose(labels)}, {"module", overlap.module}});
    finding.title = say(checks::rival_distributions::title);
    finding.evidence = {{"each recorded its own contents for one file", overlap.file}};
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
