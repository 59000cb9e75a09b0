#include "rules/engine/language/finding.hpp"

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "rules/engine/builds/build_fix.hpp"
#include "rules/engine/language/logged_range.hpp"

namespace tensordoctor {
namespace {

std::string subject_for(const Environment& environment, std::string_view name) {
  const auto [group, member] = cut(name, ".");
  if (group == "env") return "env:" + std::string(member);
  if (group == "ext") return std::string(name);
  if (group == "conda") return std::string(member);
  if (name == fact::driver_cuda || group == "nccl" || group == "rocm")
    return group == "nccl" ? "cuda" : "driver";
  return environment.distribution(group);
}

// CUDA numbers GPUs by their speed, so which of unlike ones a variable leaves is not known.
bool may_be_about_a_hidden_gpu(const Evaluation& evaluation, const Snapshot& snapshot) {
  if (!has(evaluation.grounds(), std::string_view(fact::gpu_compute_capability)) ||
      !snapshot.facts.contains(fact::gpu_visible))
    return false;
  Strings kinds = snapshot.fact(fact::gpu_compute_capability).values;
  std::erase(kinds, "");
  const auto visible = parse_number(snapshot.value(fact::gpu_visible));
  return visible.value_or(0) < kinds.size() &&
         std::ranges::adjacent_find(kinds, std::not_equal_to()) != kinds.end();
}

void add_grounds(const Evaluation& evaluation, const Environment& environment, Finding& finding) {
  for (const auto& name : evaluation.grounds()) {
    if (contains(name, ".")) {
      Fact fact = environment.fact(name);
      constexpr std::size_t longest_list = 6;
      if (fact::channel.matches(name) && fact.text() == "release") continue;
      if (fact.is_absent()) finding.evidence.push_back({"no " + name, fact.origin, name});
      if (fact.values.size() > 1) std::erase(fact.values, "");
      if (fact.is_known() && fact.values.size() <= longest_list)
        finding.evidence.push_back({name + " is " + fact.text(), fact.origin, name});
    } else if (const Package* package = environment.package(name)) {
      finding.add_evidence(*package);
    } else if (environment.has_package(name) == Truth::no) {
      finding.evidence.push_back({name + " is not installed", "", name});
    }
  }
}

void add_subjects(const Rule& rule, const Evaluation& evaluation, const Environment& environment,
                  Finding& finding) {
  for (const auto& name : rule.subjects) finding.add_subject(environment.distribution(name));
  if (!rule.subjects.empty()) return;
  // The system usually only narrows a rule down, so it gets a place last.
  for (const bool system : {false, true}) {
    for (const auto& name : evaluation.grounds()) {
      if (name.starts_with("os.") == system) finding.add_subject(subject_for(environment, name));
    }
  }
  if (finding.subjects.empty()) finding.add_subject("python");
}

// Whether the environment surely is as this fix would leave it.
bool is_met(const Fix& fix, const Environment& environment) {
  const auto is_installed = [&](const Install& install) {
    const Package* package = environment.snapshot().package(install.package);
    const auto versions = package == nullptr || package->unsure ? std::nullopt : package->versions();
    const auto wanted = Range::parse(install.specifier);
    return versions && wanted && versions->within(*wanted) == Truth::yes;
  };
  const auto is_gone = [&](const std::string& name) { return environment.has_package(name) == Truth::no; };
  const auto is_unset = [&](const std::string& name) {
    return environment.fact(fact::variable(name)).is_absent();
  };
  const bool has_command = !fix.packages().empty() || !fix.unset.empty();
  return has_command && !fix.reinstall && !fix.advice_comes_first && fix.build.empty() &&
         std::ranges::all_of(fix.install, is_installed) && std::ranges::all_of(fix.remove, is_gone) &&
         std::ranges::all_of(fix.unset, is_unset);
}

// The rule's fixes that can help here. One whose conditions hold goes before one whose conditions are
// unknown.
void add_fixes(const Rule& rule, const Evaluation& evaluation, const Environment& environment,
               Finding& finding) {
  std::optional<std::ptrdiff_t> first_doubtful;
  bool lacks_versions = false;
  for (const auto& fix : rule.fixes) {
    const Truth applies = evaluation.also_holds(fix.when);
    const auto filled =
        with_logged_range(fix, rule, finding.logged ? std::string_view(finding.logged->line) : "");
    if (applies == Truth::no || !filled) continue;
    auto resolved = resolve_fix(*filled, evaluation, environment);
    lacks_versions = lacks_versions || !resolved;
    if (!resolved || is_met(*resolved, environment)) continue;
    if (applies == Truth::unknown && !first_doubtful) first_doubtful = std::ssize(finding.fixes);
    const bool moves_up = applies == Truth::yes && !fix.when.terms.empty() && first_doubtful;
    finding.fixes.insert(moves_up ? finding.fixes.begin() + (*first_doubtful)++ : finding.fixes.end(),
                         std::move(*resolved));
  }
  if (!finding.fixes.empty() || rule.fixes.empty()) return;
  const std::string subjects = join_in_prose(finding.subjects);
  finding.fixes.push_back(
      {.advice =
           lacks_versions
               ? "Install versions of " + subjects +
                     " that belong together. Run tensordoctor in the environment itself to get the command."
               : "The known cures are in place already, or are for other systems. Check that the "
                 "failing program runs in this environment."});
}

}  // namespace

void Finding::add_subject(std::string_view subject) {
  if (subjects.size() < most_subjects) add_once(subjects, subject);
}

Finding begin_finding(const Rule& rule) {
  Finding finding{.rule = rule.id,
                  .severity = rule.severity,
                  .harmless = rule.harmless,
                  .symptom = rule.symptom,
                  .why = rule.why,
                  .refs = rule.refs,
                  .traits = rule.traits};
  for (const auto& signature : rule.signatures) {
    if (finding.symptom.empty() && !signature.is_regex) finding.symptom = signature.pattern;
  }
  return finding;
}

std::optional<Fix> resolve_fix(const Fix& fix, const Evaluation& evaluation, const Environment& environment) {
  Fix resolved = fix;
  resolved.when = {};
  for (auto& name : resolved.remove) name = environment.distribution(name);
  for (auto& install : resolved.install) {
    const auto specifier = evaluation.fill_range(install.specifier);
    if (!specifier || !Specifier::parse(*specifier)) return std::nullopt;
    const auto bracket = std::min(install.package.find('['), install.package.size());
    const std::string name = normalize_name(install.package.substr(0, bracket));
    // Removing tensorflow-macos to install tensorflow must not put the first one back.
    const std::string installed = environment.distribution(name);
    install = {(has(resolved.remove, installed) ? name : installed) + install.package.substr(bracket),
               *specifier};
  }
  resolved.advice = evaluation.fill_prose(fix.advice).value_or(without_placeholders(fix.advice));
  return fix.build.empty() ? resolved : with_build_chosen(resolved, environment);
}

Finding make_finding(const Rule& rule, const Evaluation& evaluation, const Environment& environment,
                     const LogMatch* match) {
  Finding finding = begin_finding(rule);
  finding.status = evaluation.status(match != nullptr);
  finding.title = evaluation.fill_prose(rule.title).value_or(rule.general_title());
  if (match != nullptr) finding.logged = *match;
  add_subjects(rule, evaluation, environment, finding);
  if (match != nullptr && !match->package.empty()) finding.add_subject(match->package);
  if (!rule.log_suffices || evaluation.holds() == Truth::yes) add_grounds(evaluation, environment, finding);
  if (finding.status == Status::predicted && may_be_about_a_hidden_gpu(evaluation, environment.snapshot()))
    finding.severity = std::min(finding.severity, Severity::warning);
  add_fixes(rule, evaluation, environment, finding);
  return finding;
}

}  // namespace tensordoctor
