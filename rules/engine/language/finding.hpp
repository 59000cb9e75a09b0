#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/engine/language/evaluation.hpp"
#include "rules/engine/language/log_matcher.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

struct Evidence {
  std::string text;
  Origin origin;
  std::string fact_name;  // of the fact that it states, or the package that it misses

  [[nodiscard]] std::string with_origin() const {
    return origin.empty() ? text : text + " (" + origin.text() + ")";
  }
};

// A line of the user's own code that meets a fault.
struct CodePlace {
  Origin origin;
  std::string within;  // a function, or a notebook's cell
  std::string error;
  bool is_reached = false;  // for certain
};

struct Finding {
  std::string rule;
  Severity severity = Severity::note;
  Status status = Status::predicted;
  bool harmless = false;
  bool in_baseline = false;
  std::string ignored_because;
  bool from_traceback = false;  // and from no rule
  bool from_source = false;     // a simulated import failed, and no rule knew why
  int support = 0;              // how much of what it names is in the log and the package list
  std::string expected_error;   // in a finding from the binaries: what a log of the failure would hold
  std::string title;
  Strings subjects;
  Strings named_subjects;  // those of which a report's own words speak
  std::vector<Evidence> evidence;
  std::optional<LogMatch> logged;
  std::string symptom;
  std::vector<ImportStep> chain;  // that leads to the symptom
  std::vector<CodePlace> places;
  std::string why;
  std::vector<Fix> fixes;  // alternatives, best first
  Strings refs;
  std::vector<Finding> consequences;
  std::vector<Trait> traits;
  Strings ways;           // of those in the Verdict, the ones for which it holds
  std::string holds_for;  // the same in brief; empty if it holds for all

  // "Likely" findings never fail a check, nor do those in its baseline.
  [[nodiscard]] bool reaches(Severity threshold) const {
    return severity >= threshold && status != Status::likely && !in_baseline;
  }

  [[nodiscard]] bool is(Trait trait) const { return has(traits, trait); }
  // Keeps to the limit of four.
  void add_subject(std::string_view subject);
  void add_evidence(const Package& package) { evidence.push_back({package.label(), package.origin}); }
};

// What the rule's file says whatever the environment; checks fill in the rest.
Finding begin_finding(const Rule& rule);

Finding make_finding(const Rule& rule, const Evaluation& evaluation, const Environment& environment,
                     const LogMatch* match);

// The fix with its placeholders filled and its packages named as they are installed.
std::optional<Fix> resolve_fix(const Fix& fix, const Evaluation& evaluation, const Environment& environment);

}  // namespace tensordoctor
