#include "rules/engine/attribution/predicted_imports.hpp"

#include <fmt/core.h>

#include "rules/engine/attribution/blame.hpp"
#include "rules/engine/attribution/import_findings.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/reach.hpp"
#include "rules/engine/history/pin_predictions.hpp"

namespace tensordoctor {
namespace {

using Reach = ImportFailure::Reach;

// The failures that one cure would end, the gravest first.
struct Fault {
  std::vector<const ImportFailure*> failures;
  Lack lack;
  Severity severity = Severity::note;
  std::vector<const Rule*> rules;  // that know one of its lines

  [[nodiscard]] const ImportFailure& first() const { return *failures.front(); }
};

Severity severity_of(const ImportFailure& failure, const Lack& lack, const Wanted& wanted) {
  if (failure.trial == ImportFailure::Trial::disproved) return Severity::note;
  if (failure.is_in_own_code()) {
    // Code imports an optional dependency where it needs it.
    if (failure.reach == Reach::possible && lack.kind == Lack::Kind::package) return Severity::note;
    return failure.reach == Reach::certain ? Severity::error : Severity::warning;
  }
  if (failure.is_side_module || !wanted.is_important(failure.package)) return Severity::note;
  return failure.reach == Reach::certain && !wanted.is_spared(failure.package) ? Severity::error
                                                                               : Severity::warning;
}

void match_rules(const Catalogue& catalogue, std::vector<Fault>& faults) {
  ByName<std::vector<const Rule*>> by_text;
  const auto text_of = [](const Fault& fault) { return fault.first().error + "\n" + fault.first().cause; };
  for (const auto& fault : faults) by_text[text_of(fault)];
  PatternSet signatures;
  std::vector<const Rule*> owners;
  for (const auto& rule : catalogue.rules.get()) {
    if (rule.harmless || !rule.withdrawn.empty()) continue;
    for (const auto& signature : rule.signatures) {
      add_signature(signatures, signature);
      owners.push_back(&rule);
    }
  }
  for (auto& [text, rules] : by_text) {
    for (const auto line : split_lines(text)) {
      for (const std::size_t hit : signatures.found_in(line)) add_once(rules, owners[hit]);
    }
  }
  for (auto& fault : faults) fault.rules = by_text[text_of(fault)];
}

bool have_one_cure(const Fault& a, const Fault& b) {
  const auto is_disproved = [](const Fault& fault) {
    return fault.first().trial == ImportFailure::Trial::disproved;
  };
  if (a.lack.provider != b.lack.provider || is_disproved(a) != is_disproved(b)) return false;
  if (a.lack.kind == Lack::Kind::package || b.lack.kind == Lack::Kind::package)
    return a.lack.kind == b.lack.kind && (a.lack.provider != "python" || a.lack.module == b.lack.module);
  // The user's code is ported name by name, and a rule knows only some.
  return a.lack.asker == b.lack.asker && (!a.lack.asked_by_own_code || a.rules == b.rules);
}

std::vector<Fault> group_failures(const Environment& environment,
                                  const std::vector<ImportFailure>& failures) {
  const Wanted wanted(environment);
  std::vector<Fault> singles;
  for (const auto& failure : failures) {
    if (failure.kind == ImportFailure::Kind::unknown || failure.chain.empty()) continue;
    const Lack lack = lack_of(environment, failure);
    singles.push_back({{&failure}, lack, severity_of(failure, lack, wanted)});
  }
  match_rules(environment.catalogue(), singles);
  std::ranges::stable_sort(singles, std::greater(), [](const Fault& fault) {
    return std::pair(fault.severity, fault.first().is_in_own_code());
  });
  std::vector<Fault> faults;
  for (auto& single : singles) {
    const auto same =
        std::ranges::find_if(faults, [&](const Fault& fault) { return have_one_cure(fault, single); });
    if (same == faults.end())
      faults.push_back(std::move(single));
    else
      same->failures.push_back(single.failures.front());
  }
  return faults;
}

// A rule about another pair of packages may share the signature.
bool fits(const Finding& finding, const Fault& fault, const Environment& environment) {
  const auto is_involved = [&](const std::string& subject) {
    return subject == fault.lack.provider || environment.snapshot().package(subject) == nullptr ||
           std::ranges::any_of(fault.failures, [&](const ImportFailure* failure) {
             return std::ranges::any_of(failure->chain,
                                        [&](const ImportStep& step) { return step.package == subject; });
           });
  };
  return std::ranges::all_of(finding.subjects, is_involved);
}

Finding* find_by_signature(const Fault& fault, const Environment& environment,
                           std::vector<Finding>& findings) {
  Finding* best = nullptr;
  for (auto& finding : findings) {
    const bool knows_it = has(fault.rules, environment.catalogue().rule(finding.rule)) &&
                          finding.status != Status::likely && fits(finding, fault, environment);
    if (knows_it && (best == nullptr || finding.subjects.size() > best->subjects.size())) best = &finding;
  }
  return best;
}

// Of the rules that wait for a log, the one that says the most.
std::optional<Finding> awaken_rule(const Fault& fault, const Environment& environment) {
  std::optional<Finding> best;
  for (const Rule* rule : fault.rules) {
    const Evaluation evaluation(*rule, environment);
    if (!rule->needs_log || evaluation.holds() != Truth::yes) continue;
    Finding finding = make_finding(*rule, evaluation, environment, nullptr);
    if (fits(finding, fault, environment) && (!best || finding.evidence.size() > best->evidence.size()))
      best = std::move(finding);
  }
  if (best) std::tie(best->status, best->severity) = std::tuple(Status::predicted, fault.severity);
  return best;
}

// An error of the same two packages with another symptom, such as a binary that stops the import before our
// line.
Finding* find_other_clash(const Lack& lack, std::vector<Finding>& findings) {
  const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
    return finding.severity == Severity::error && finding.status != Status::likely && finding.chain.empty() &&
           !finding.is(Trait::requirements) && lack.asker != lack.provider &&
           has(finding.subjects, lack.asker) && has(finding.subjects, lack.provider);
  });
  return found == findings.end() ? nullptr : &*found;
}

bool declares_other_release(const Environment& environment, const Lack& lack) {
  const Package* asker = environment.package(lack.asker);
  const Package* provider = environment.package(lack.provider);
  return asker != nullptr && provider != nullptr &&
         std::ranges::any_of(asker->requirements, [&](const std::string& text) {
           const auto requirement = Requirement::parse(text);
           return requirement && requirement->name == provider->name &&
                  !requirement->specifier.admits(provider->version);
         });
}

Finding* find_by_parties(const Fault& fault, const Environment& environment, std::vector<Finding>& findings) {
  const Lack& lack = fault.lack;
  const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
    if (finding.status == Status::likely || finding.harmless || !has(finding.subjects, lack.provider) ||
        finding.from_source)
      return false;
    if (finding.is(Trait::wrong_files) || finding.is(Trait::needs_other_release))
      return finding.severity != Severity::note;
    return finding.is(Trait::requirements) && finding.subjects[1] == lack.provider &&
           (finding.subjects[0] == lack.asker || lack.kind == Lack::Kind::package ||
            declares_other_release(environment, lack));
  });
  return found == findings.end() ? nullptr : &*found;
}

const ImportStep& own_step_of(const ImportFailure& failure) {
  return *std::prev(std::find_if(failure.chain.begin() + 1, failure.chain.end(),
                                 [](const ImportStep& step) { return !step.package.empty(); }));
}

void add_trace(const Fault& fault, const Environment& environment, Finding& finding) {
  namespace words = checks::code_needs_missing_name;
  const ImportFailure& first = fault.first();
  if (finding.chain.empty() || fault.severity > finding.severity)
    std::tie(finding.chain, finding.symptom) = std::tie(first.chain, first.error);
  finding.severity = std::max(finding.severity, fault.severity);
  if (first.trial == ImportFailure::Trial::confirmed) finding.status = Status::confirmed;
  if (!first.cause.empty()) finding.evidence.push_back({"its cause is " + first.cause, ""});
  Strings packages;
  for (const ImportFailure* failure : fault.failures) {
    if (failure->is_in_own_code())
      finding.places.push_back({own_step_of(*failure).origin, own_step_of(*failure).within, failure->error,
                                failure->reach == Reach::certain});
    if (!failure->is_in_own_code()) add_once(packages, failure->package);
    if (const std::string asker = failure->asker(); !asker.empty() && !finding.is(Trait::requirements))
      finding.add_subject(asker);
  }
  if (packages.size() > 1)
    finding.evidence.push_back({"it stops the import of " + join_in_prose(packages), ""});
  const Wording say(environment);
  if (first.reach == Reach::later) finding.evidence.push_back({say(words::later), ""});
  if (first.reach == Reach::possible) finding.evidence.push_back({say(words::possible), ""});
  if (first.reach == Reach::certain && finding.severity == fault.severity &&
      fault.severity != Severity::error)
    finding.evidence.push_back(
        {say(finding.severity == Severity::note ? words::side : words::unreached), ""});
}

void add_prediction(const Fault& fault, const Environment& environment, Finding& finding) {
  namespace words = checks::package_lacks_name;
  const ImportFailure& first = fault.first();
  finding.severity = std::max(finding.severity, fault.severity);
  if (finding.symptom.empty()) finding.symptom = first.error;
  Strings statements;
  for (const ImportFailure* failure : fault.failures) {
    add_once(statements, "'" + failure->statement + "'");
    const Package* asker = environment.package(failure->asker());
    if (finding.is(Trait::requirements) || has(finding.subjects, asker->name)) continue;
    finding.add_subject(asker->name);
    finding.add_evidence(*asker);
  }
  const Wording say(environment, {{"statements", join_in_prose(statements)}});
  finding.evidence.push_back({say(first.reach == Reach::certain ? words::stops : words::may_stop), ""});
}

// The start of the line, since Python adds paths and suggestions.
bool has_its_error(const Failure& failure, const Fault& fault) {
  constexpr std::size_t enough = 80;
  const auto shows = [&](const std::string& error) {
    const std::string_view start = trim(cut(error, " (").first.substr(0, enough), ". ");
    return contains(start, " ") && contains(failure.line, start);
  };
  return std::ranges::any_of(
      fault.failures, [&](const ImportFailure* own) { return shows(own->error) || shows(own->cause); });
}

void confirm_by_log(const Fault& fault, const std::vector<Failure>& logged, const LackFinder& finder,
                    const Environment& environment, Finding& finding) {
  Strings askers;
  for (const ImportFailure* own : fault.failures) add_once(askers, own->asker());
  const auto is_of_another = [&](const Failure& failure) {
    return has_its_error(failure, fault) && asked_by_another(failure, askers, logged, finder, environment);
  };
  if (std::ranges::any_of(logged, is_of_another)) return;
  for (const auto& failure : logged) {
    if (!has_its_error(failure, fault)) continue;
    if (!finding.logged) finding.logged = {failure.line, failure.origin};
    finding.logged->all_origins.push_back(failure.origin);
    finding.status = Status::confirmed;
    if (!failure.is_doubtful && !failure.frames.empty()) finding.severity = Severity::error;
  }
}

}  // namespace

void report_import_failures(const Environment& environment, const std::vector<Failure>& logged,
                            std::vector<Finding>& findings) {
  const bool is_from_pins = environment.snapshot().basis != Basis::installation;
  auto predicted = is_from_pins ? predict_from_pins(environment) : std::vector<ImportFailure>{};
  // The log already shows how these two fail together.
  std::erase_if(predicted, [&](const ImportFailure& failure) {
    const Finding* clash =
        find_other_clash({.asker = failure.asker(), .provider = failure.provider}, findings);
    return clash != nullptr && clash->logged;
  });
  const auto& failures = is_from_pins ? predicted : environment.snapshot().import_failures;
  if (failures.empty()) return;
  const LackFinder finder(environment);
  for (auto& fault : group_failures(environment, failures)) {
    // A program that failed in another way did not import it, or the list is not that program's.
    if (is_from_pins && !logged.empty()) fault.severity = std::min(fault.severity, Severity::warning);
    if (fault.first().trial == ImportFailure::Trial::disproved) {
      findings.push_back(
          disproved_finding(environment, import_finding(environment, finder, fault.lack, fault.failures)));
      continue;
    }
    Finding* finding = find_by_signature(fault, environment, findings);
    if (Finding* clash = finding == nullptr ? find_other_clash(fault.lack, findings) : nullptr) {
      for (const ImportFailure* failure : fault.failures) {
        if (failure->is_in_own_code())
          clash->places.push_back({own_step_of(*failure).origin, own_step_of(*failure).within, clash->symptom,
                                   failure->reach == Reach::certain});
      }
      confirm_by_log(fault, logged, finder, environment, *clash);
      continue;
    }
    if (auto awakened = finding == nullptr ? awaken_rule(fault, environment) : std::nullopt)
      finding = &findings.emplace_back(std::move(*awakened));
    if (finding == nullptr) finding = find_by_parties(fault, environment, findings);
    if (finding == nullptr) {
      finding = &findings.emplace_back(import_finding(environment, finder, fault.lack, fault.failures));
      finding->severity = fault.severity;
    }
    if (finding->chain.empty() && !environment.catalogue().rule(finding->rule)->is_check)
      name_asker_in_fixes(environment, fault.lack, *finding);
    confirm_by_log(fault, logged, finder, environment, *finding);
    (is_from_pins ? add_prediction : add_trace)(fault, environment, *finding);
  }
}

}  // namespace tensordoctor
