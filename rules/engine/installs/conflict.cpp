// Two requirements that exclude each other.

#include "facts/pep/requirement.hpp"
#include "rules/engine/inference/releases.hpp"
#include "rules/engine/installs/install_judge.hpp"

namespace tensordoctor {
namespace {

// The newest release of the asker whose metadata we have, and which takes the package in this range.
std::string newest_that_takes(const Catalogue& catalogue, const std::string& asker, const Need& kept) {
  const Range wanted = Range::parse(kept.range).value_or(Range());
  std::string newest;
  for (const auto& release : declared_releases(catalogue, asker)) {
    for (const auto& text : release.requirements) {
      // Parsing every line of every release would take most of a run.
      if (!text.starts_with(kept.package)) continue;
      const auto requirement = Requirement::parse(text);
      if (requirement && requirement->name == kept.package && !requirement->marker &&
          wanted.within(Range::of(requirement->specifier)) != Truth::no)
        newest = release.version;
    }
  }
  return newest;
}

Fix change_asker(const InstallJudge& judge, Wording say, const Need& moved, const Need& kept) {
  namespace words = checks::install_conflict;
  const std::string version = newest_that_takes(judge.environment().catalogue(), moved.asker, kept);
  say.set("moved", moved.asker);
  say.set("version", version);
  say.set("kept", kept.package + kept.range);
  if (version.empty()) return say.advice(words::unpin_asker);
  return judge.for_installer(say.after_step(
      words::pin_asker, {.install = {{moved.asker, "==" + version}, {kept.package, kept.range}}}));
}

}  // namespace

Diagnosis diagnose(const InstallJudge& judge, const ConflictingNeeds& conflict) {
  namespace words = checks::install_conflict;
  const Need& need = judge.need();
  const Need& other = conflict.other;
  Wording say = judge.wording();
  say.set("other_asker", release_label(other.asker, other.asker_range));
  say.set("other_requirement", other.package + other.range);

  if (other.package != need.package) {
    Finding finding = judge.begin(words::id, say(words::together_title), {other.package});
    finding.fixes = {say.advice(words::unpin_either), say.advice(words::separate)};
    return {finding};
  }
  const Phrase title = other.asker.empty() ? words::both_requested_title : words::requested_title;
  Finding finding = judge.begin(words::id, say(need.asker.empty() ? title : words::title));
  finding.evidence.clear();
  if (other.asker.empty()) {
    finding.fixes = {say.advice(words::keep_one)};
    return {finding};
  }
  finding.subjects.insert(finding.subjects.begin(), other.asker);
  for (const auto& asker : conflict.more_askers) finding.add_subject(asker);
  if (need.asker.empty()) {
    finding.fixes = {
        judge.for_installer(say.after_step(words::change_pin, {.install = {{other.package, other.range}}})),
        change_asker(judge, say, other, need)};
    return {finding};
  }
  finding.fixes = {change_asker(judge, say, need, other), change_asker(judge, say, other, need)};
  std::stable_partition(finding.fixes.begin(), finding.fixes.end(),
                        [](const Fix& fix) { return !fix.install.empty(); });
  finding.fixes.push_back(say.advice(words::separate));
  return {finding};
}

}  // namespace tensordoctor
