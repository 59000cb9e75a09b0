// The index has nothing that meets a requirement, or nothing for this Python.

#include "rules/engine/inference/releases.hpp"
#include "rules/engine/installs/install_judge.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

// The releases on offer that are next to a range.
struct Neighbours {
  std::string older;
  std::string same;  // it differs only in a label such as +cu121
  std::string newer;
};

Neighbours neighbours_of(const std::string& range, const Strings& offered) {
  const auto wanted = Range::parse(range);
  std::vector<Version> versions;
  for (const auto& text : offered) {
    if (const auto version = Version::parse(text); version && !version->is_prerelease())
      versions.push_back(*version);
  }
  std::sort(versions.begin(), versions.end());
  Neighbours found;
  for (const auto& version : wanted ? versions : std::vector<Version>{}) {
    const Range release = Range::exactly(version);
    if (release.precedes(*wanted)) found.older = version.text();
    if (release.within(*wanted) == Truth::yes) found.same = version.text();
    if (wanted->precedes(release) && found.newer.empty()) found.newer = version.text();
  }
  return found;
}

// A dependency's range is its asker's choice, so only the user's own can be changed.
void offer_neighbours(const InstallJudge& judge, const Neighbours& near, std::vector<Fix>& fixes) {
  Wording say = judge.wording();
  if (!judge.need().asker.empty()) return fixes.push_back(say.advice(checks::no_such_release::other_asker));
  for (const auto& version : {near.same, near.newer, near.older}) {
    if (version.empty()) continue;
    say.set("version", version);
    fixes.push_back(judge.for_installer(say.after_step(
        checks::no_such_release::change_pin, {.install = {{judge.need().package, "==" + version}}})));
  }
}

// People ask for what they import.
std::optional<Diagnosis> diagnose_name(const InstallJudge& judge) {
  namespace words = checks::no_such_release;
  const Catalogue& catalogue = judge.environment().catalogue();
  const std::string module = replace_all(judge.need().package, "-", "_");
  Wording say = judge.wording();
  for (const auto& row : catalogue.table("import-names").rows) {
    const std::string package(cell(&row, "package"));
    if (lower(cell(&row, "key")) != module || package == judge.need().package) continue;
    say.set("package", package);
    Finding finding = judge.begin(words::id, say(words::import_name_title), {package});
    finding.fixes = {
        judge.for_installer(say.after_step(words::use_package_name, {.install = {{package, ""}}}))};
    return Diagnosis{finding};
  }
  const Table::Row* standard = standard_module(catalogue, module);
  if (standard == nullptr || !cell(standard, "removed").empty() || !cell(standard, "added").empty())
    return std::nullopt;
  Finding finding = judge.begin(words::id, say(words::standard_title), {"python"});
  finding.fixes = {say.advice(words::leave_out)};
  return Diagnosis{finding};
}

Diagnosis diagnose_stated_reason(const InstallJudge& judge, const NotOffered& missing) {
  namespace words = checks::no_such_release;
  const Wording say = judge.wording();
  if (missing.reason == NotOffered::Reason::unreachable) {
    Finding finding = judge.begin(checks::index_unreachable::id, say(checks::index_unreachable::title));
    finding.fixes = {say.advice(checks::index_unreachable::check_connection)};
    return {finding};
  }
  if (missing.reason == NotOffered::Reason::invalid_metadata) {
    Finding finding = judge.begin(words::id, say(words::metadata_title), {"pip"});
    finding.fixes = {{.install = {{"pip", "<24.1"}}, .advice = say(words::then_repeat), .installer = "pip"},
                     say.advice(judge.need().asker.empty() ? words::loosen : words::other_asker)};
    return {finding};
  }
  if (missing.reason == NotOffered::Reason::needs_agree) {
    Finding finding = judge.begin(words::id, say(words::agreed_title), {"python", "os"});
    finding.fixes = {say.advice(words::check_python), say.advice(words::whole_list)};
    return {finding, false};
  }
  const bool is_yanked = missing.reason == NotOffered::Reason::yanked;
  Finding finding = judge.begin(words::id, say(is_yanked ? words::yanked_title : words::first_index_title));
  if (!is_yanked) finding.fixes = {say.advice(words::index_strategy)};
  offer_neighbours(judge, neighbours_of(judge.need().range, missing.versions.value_or(Strings{})),
                   finding.fixes);
  if (finding.fixes.empty()) finding.fixes = {say.advice(words::loosen)};
  return {finding};
}

Diagnosis diagnose_in_channels(const InstallJudge& judge, const NotOffered& missing) {
  namespace words = checks::no_such_release;
  Wording say = judge.wording();
  // conda writes a property of the machine as a package, such as __glibc.
  if (std::string_view part = judge.need().package; consume(part, "__")) {
    say.set("part", std::string(part) + judge.need().range);
    Finding finding = judge.begin(words::id, say(words::machine_title));
    finding.subjects.front() = part == "glibc" || part == "cuda" ? part : "os";
    finding.evidence.clear();
    finding.fixes = {say.advice(part == "cuda" ? words::override_cuda : words::other_asker_or_machine)};
    return {finding};
  }
  const bool is_export = missing.more_packages.size() > 2;
  say.set("count", std::to_string(missing.more_packages.size()));
  Finding finding =
      judge.begin(words::id, say(is_export ? words::export_title : words::channels_title), {"os"});
  finding.fixes = {say.advice(words::add_channel)};
  finding.fixes.insert(is_export ? finding.fixes.begin() : finding.fixes.end(),
                       say.advice(words::export_again));
  return {finding, false};
}

// The Pythons that a pinned release declares, if those are why it is not on offer.
std::string declared_pythons(const InstallJudge& judge) {
  const auto running = Version::parse(judge.environment().snapshot().value(fact::python_version));
  for (const auto& release : declared_releases(judge.environment().catalogue(), judge.need().package)) {
    const auto pythons = Range::parse(release.requires_python);
    if (running && pythons && judge.need().range == "==" + release.version &&
        Range::series(running->prefix(2)).within(*pythons) == Truth::no)
      return release.requires_python;
  }
  return "";
}

}  // namespace

Diagnosis diagnose(const InstallJudge& judge, const OtherPython& python) {
  namespace words = checks::release_needs_other_python;
  const std::string running =
      python.running.empty() ? judge.environment().snapshot().value(fact::python_version) : python.running;
  Wording say = judge.wording();
  if (judge.need().package.empty()) say.set("release", say(words::unnamed));
  say.set("wanted", python.wanted);
  say.set("running", running);
  if (!python.project_range.empty()) {
    const Range both = Range::parse(python.project_range)
                           .value_or(Range::everything())
                           .intersection(Range::parse(python.wanted).value_or(Range::everything()));
    say.set("project", python.project_range);
    say.set("both", both.empty() ? python.wanted : both.specifier_text());
    Finding finding = judge.begin(words::id, say(words::project_title), {"python"});
    finding.fixes = {say.advice(words::narrow_project)};
    return {finding};
  }
  Finding finding =
      judge.begin(words::id, say(running.empty() ? words::title : words::running_title), {"python"});
  finding.fixes = {say.advice(words::use_python)};
  offer_neighbours(judge, neighbours_of(judge.need().range, python.versions), finding.fixes);
  if (finding.fixes.size() == 1 && !judge.need().package.empty())
    finding.fixes.push_back(say.advice(words::other_release));
  return {finding};
}

Diagnosis diagnose(const InstallJudge& judge, const NotOffered& missing) {
  namespace words = checks::no_such_release;
  if (missing.reason != NotOffered::Reason::unknown) return diagnose_stated_reason(judge, missing);
  if (judge.failure().installer == InstallerKind::conda) return diagnose_in_channels(judge, missing);
  const Strings offered = missing.versions.value_or(Strings{});
  if (const std::string pythons = declared_pythons(judge); !pythons.empty())
    return diagnose(judge, OtherPython{.wanted = pythons, .versions = offered});
  if (auto diagnosis = offered.empty() ? diagnose_name(judge) : std::nullopt) return *diagnosis;

  const Neighbours near = neighbours_of(judge.need().range, offered);
  Wording say = judge.wording();
  say.set("older", near.older);
  say.set("newer", near.newer);
  // Installers list only what fits this Python and system. A gap inside that list is one in the index itself.
  const bool is_gap = !near.same.empty() || (!near.older.empty() && !near.newer.empty());
  Phrase title = missing.versions && offered.empty() ? words::none_title : words::title;
  if (!near.older.empty()) title = words::only_older_title;
  if (!near.newer.empty()) title = words::only_newer_title;
  if (is_gap) title = words::gap_title;
  if (!near.same.empty() && !contains(judge.need().range, "+")) {
    Finding finding = judge.begin(words::id, say(words::discarded_title));
    finding.fixes = {say.advice(words::read_warnings)};
    return {finding, false};
  }
  Finding finding = judge.begin(words::id, say(title), is_gap ? Strings{} : Strings{"python", "os"});
  offer_neighbours(judge, near, finding.fixes);
  if (is_gap) {
    if (contains(judge.need().range, "+"))
      finding.fixes.insert(finding.fixes.begin(), say.advice(words::own_index));
    return {finding, false};
  }
  Phrase python = near.older.empty() ? words::check_python : words::newer_python;
  if (!near.newer.empty()) python = words::older_python;
  finding.fixes.push_back(say.advice(python));
  if (offered.empty()) finding.fixes.push_back(say.advice(words::check_name));
  return {finding, false};
}

}  // namespace tensordoctor
