#include "rules/engine/checks/which_python.hpp"

#include "base/pattern.hpp"
#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

void report_log_environment(const Environment& environment, std::vector<Finding>& findings) {
  namespace words = checks::log_from_other_environment;
  const Snapshot& snapshot = environment.snapshot();
  const Fact& other = snapshot.fact(fact::python_log_prefix);
  const std::string python = snapshot.value(fact::python_log_executable);
  // A log from a colleague or from CI is often given on purpose, so the report only says where it is from.
  if (python.empty()) return;
  const Wording say(
      environment,
      {{"other", other.text()}, {"python", python}, {"checked", snapshot.value(fact::python_prefix)}});
  Finding& finding = findings.emplace_back(begin_check(environment, words::id));
  finding.title = say(words::title);
  finding.evidence = {{say(words::frames), other.origin}, {say(words::checked)}};
  finding.fixes = {say.advice(words::name_it)};
  finding.status = Status::confirmed;
}

bool involves(const Failure& failure, const std::string& module) {
  return std::ranges::any_of(failure.frames,
                             [&](const Frame& frame) { return cut(frame.module, ".").first == module; }) ||
         Pattern("\\b" + literal_pattern(module) + "\\b").found_in(failure.line);
}

void report_stale_import(const Environment& environment, const StaleImport& stale,
                         const std::vector<Failure>& failures, std::vector<Finding>& findings) {
  namespace words = checks::changed_after_import;
  const Package* package = environment.snapshot().package(stale.package);
  if (package == nullptr) return;
  const Wording say(environment,
                    {{"name", package->name}, {"loaded", stale.version}, {"installed", package->version}});
  Finding finding = begin_check(environment, words::id);
  finding.title = say(stale.version.empty() ? words::title : words::versions_title);
  finding.subjects = {package->name};
  finding.add_evidence(*package);
  finding.fixes = {say.advice(words::restart)};
  for (const auto& failure : failures) {
    if (!involves(failure, stale.module)) continue;
    finding.severity = Severity::error;
    finding.status = Status::confirmed;
    finding.logged = {.line = failure.line, .origin = failure.origin};
    // These blame the release on disk for what the one in memory did.
    std::erase_if(findings, [&](const Finding& other) {
      return other.from_traceback && other.chain.empty() && other.logged &&
             other.logged->origin == failure.origin;
    });
  }
  findings.push_back(std::move(finding));
}

bool misses(const Finding& finding, const std::string& module) {
  const std::string error = "No module named '" + module + "'";
  return (finding.logged && contains(finding.logged->line, error)) ||
         (!finding.places.empty() && contains(finding.symptom, error));
}

void add_other_copies(const Environment& environment, Finding& finding) {
  namespace words = checks::module_not_installed;
  constexpr std::size_t most_listed = 6;
  const Snapshot& snapshot = environment.snapshot();
  Strings sentences;
  for (const auto& [module, version, python, kernels] : snapshot.other_copies) {
    if (!misses(finding, module)) continue;
    const Wording say(environment, {{"package", version.empty() ? module : join({module, version}, " ")},
                                    {"python", python},
                                    {"kernels", join(kernels, "\" or \"")}});
    sentences.push_back(say(kernels.empty() ? words::other_python : words::other_kernel));
  }
  if (sentences.empty()) return;
  const Wording say(environment, {{"python", snapshot.value(fact::python_executable)},
                                  {"others", counted(sentences.size(), "other environment")}});
  sentences.resize(std::min(sentences.size(), most_listed));
  sentences.insert(sentences.begin(), say(words::use_another));
  // The brief report shows two fixes.
  finding.fixes.insert(finding.fixes.begin() + (finding.fixes.empty() ? 0 : 1),
                       {.advice = join(sentences, " ")});
  const bool has_run = snapshot.fact(fact::python_ran).is_known();
  finding.evidence.insert(finding.evidence.begin(), {say(has_run ? words::ran_in : words::checked_in)});
}

}  // namespace

void check_which_python(const Environment& environment, const std::vector<Failure>& failures,
                        std::vector<Finding>& findings) {
  for (auto& finding : findings) add_other_copies(environment, finding);
  for (const auto& stale : environment.snapshot().stale_imports)
    report_stale_import(environment, stale, failures, findings);
  report_log_environment(environment, findings);
}

}  // namespace tensordoctor
