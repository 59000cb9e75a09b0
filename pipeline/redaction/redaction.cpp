// Walks the model. Each record is unpacked whole, so a new member does not compile until it is redacted here
// or declared safe.

#include "pipeline/redaction/redaction.hpp"

#include "facts/fields.hpp"

namespace tensordoctor {
namespace {

// Marks the members that hold no text from outside: enums, flags, and the words of our own rules.
void declare_safe(const auto&... /*members*/) {}

template <typename T>
void redact_value(T& value, Content content, const Redactor& redactor) {
  if constexpr (std::same_as<T, std::string>) {
    if (content == Content::name && value.find_first_of("/\\@:") == std::string::npos) return;
    value = redactor.clean(value, content == Content::logged ? TextKind::message : TextKind::observed);
  } else if constexpr (std::same_as<T, Origin>) {
    redact_value(value.source, content, redactor);
  } else if constexpr (Record<T>) {
    each_field(value, [&](const Field& field, auto& member) {
      if (*field.key != '\0') redact_value(member, field.content, redactor);
    });
  } else if constexpr (requires { typename T::mapped_type; }) {
    for (auto& entry : value) redact_value(entry.second, content, redactor);
  } else if constexpr (requires { typename T::key_type; }) {
    for (std::string item : std::exchange(value, {})) {
      redact_value(item, content, redactor);
      value.insert(std::move(item));
    }
  } else if constexpr (requires { value.begin(); }) {
    for (auto& item : value) redact_value(item, content, redactor);
  } else {
    static_assert(std::is_enum_v<T> || std::is_arithmetic_v<T>);
  }
}

void redact_observed(const Redactor& redactor, auto&... values) {
  (redact_value(values, Content::observed, redactor), ...);
}

// The owner must be able to act on a finding.
void spare_paths_in(const std::vector<Finding>& findings, PathMasker& paths) {
  for (const auto& finding : findings) {
    paths.spare_folders_in(finding.title);
    for (const auto& evidence : finding.evidence) paths.spare_folders_in(evidence.text);
    for (const auto& evidence : finding.evidence) paths.spare_folders_in(evidence.origin.source);
    for (const auto& fix : finding.fixes) paths.spare_folders_in(fix.advice);
    spare_paths_in(finding.consequences, paths);
  }
}

void redact_failure(Failure& failure, const Redactor& redactor) {
  auto& [type, line, origin, frames, is_doubtful] = failure;
  declare_safe(type, is_doubtful);
  line = redactor.clean(line, TextKind::message);
  redact_observed(redactor, origin);
  for (auto& [place, module, function, source, path, line_number] : frames) {
    declare_safe(place, module, function, line_number);
    source = redactor.clean(source, TextKind::code);
    path = redactor.clean(path, TextKind::logged_path);
  }
}

void redact_verdict(Verdict& verdict, const Redactor& redactor) {
  auto& [findings, undecided, failures, ignored, ignores, problems, configuration, conclusion, trace, ways] =
      verdict;
  for (auto& [rule, subject, cause, reason] : trace) {
    declare_safe(rule, cause, reason);
    redact_value(subject, Content::name, redactor);
  }
  for (auto* list : {&findings, &ignored}) {
    for (auto& finding : *list) redact(finding, redactor);
  }
  for (auto& [rule, reason, severity, grounds] : undecided) {
    declare_safe(rule, severity, grounds);
    redact_observed(redactor, reason);
  }
  // Only the one that the conclusion quotes is ever shown.
  failures.clear();
  for (auto& [rule, package, reason, expires, origin, state] : ignores) {
    declare_safe(rule, package, expires, state);
    redact_observed(redactor, reason, origin);
  }
  redact_observed(redactor, problems, configuration, ways);
  auto& [outcome, unexplained, question] = conclusion;
  declare_safe(outcome, question);
  if (unexplained) redact_failure(*unexplained, redactor);
}

}  // namespace

Redactor redactor_for(const Observation& observation, const Verdict& verdict, const Catalogue& catalogue,
                      Audience audience) {
  Redactor redactor(observation.identity, catalogue, observation.snapshot, audience);
  for (const auto& folder : observation.own_folders) redactor.paths().spare_tree(folder);
  spare_paths_in(verdict.findings, redactor.paths());
  for (const auto& log : observation.logs) redactor.learn(log.text);
  for (const auto& [name, fact] : observation.snapshot.facts) {
    if (name.starts_with("env.") || name.starts_with("ext.") || name == fact::python_prefix)
      redactor.learn(fact.text());
  }
  return redactor;
}

void redact(Snapshot& snapshot, const Redactor& redactor) {
  // A probe, or a user's row in the table variables, may bring in a secret such as ext.api_key.
  for (auto& [name, fact] : snapshot.facts) {
    if ((name.starts_with("ext.") || name.starts_with("env.")) && redactor.is_credential_name(name))
      std::fill(fact.values.begin(), fact.values.end(), masked);
  }
  redact_observed(redactor, snapshot);
}

void redact(Finding& finding, const Redactor& redactor) {
  auto& [rule, severity, status, harmless, in_baseline, ignored_because, from_traceback, from_source, support,
         expected_error, title, subjects, named_subjects, evidence, logged, symptom, chain, places, why,
         fixes, refs, consequences, traits, ways, holds_for] = finding;
  declare_safe(rule, severity, status, harmless, in_baseline, from_traceback, from_source, support, refs,
               traits);
  redact_observed(redactor, ignored_because, expected_error, title, ways, holds_for);
  redact_value(subjects, Content::name, redactor);
  redact_value(named_subjects, Content::name, redactor);
  for (auto& [text, origin, fact_name] : evidence) {
    declare_safe(fact_name);
    redact_observed(redactor, text, origin);
  }
  if (logged) {
    auto& [line, origin, package, all_origins] = *logged;
    line = redactor.clean(line, TextKind::message);
    redact_observed(redactor, origin, package, all_origins);
  }
  symptom = redactor.clean(symptom, chain.empty() ? TextKind::rule_prose : TextKind::observed);
  redact_observed(redactor, chain);
  for (auto& [origin, within, error, is_reached] : places) {
    declare_safe(within, is_reached);
    redact_observed(redactor, origin, error);
  }
  why = redactor.clean(why, TextKind::rule_prose);
  for (auto& [install, remove, unset, advice, reinstall, advice_comes_first, when, build, index_url,
              installer, build_with, without_isolation, wheels_only] : fixes) {
    declare_safe(install, remove, unset, reinstall, advice_comes_first, when, build, index_url, installer,
                 build_with, without_isolation, wheels_only);
    advice = redactor.clean(advice, TextKind::rule_prose);
  }
  for (auto& consequence : consequences) redact(consequence, redactor);
}

void redact(Observation& observation, Verdict& verdict, const Catalogue& catalogue, Audience audience) {
  const Redactor redactor = redactor_for(observation, verdict, catalogue, audience);
  auto& [snapshot, variants, logs, excerpt, shell, fix_options, included_files, own_folders, identity] =
      observation;
  declare_safe(shell);
  included_files = own_folders = {};
  identity = {};
  redact(snapshot, redactor);
  variants.clear();
  // Only the excerpt is ever shown.
  logs.clear();
  for (auto& [text, is_code] : excerpt)
    text = redactor.clean(text, is_code ? TextKind::code : TextKind::message);
  if (fix_options) {
    // A secret may be known only by the word before it.
    if (contains(redactor.clean(join(*fix_options, " ")), "<redacted>"))
      fix_options->emplace_back("<redacted>");
    redact_observed(redactor, *fix_options);
  }
  redact_verdict(verdict, redactor);
}

}  // namespace tensordoctor
