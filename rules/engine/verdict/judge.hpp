#pragma once

#include <vector>

#include "facts/logs/log.hpp"
#include "facts/logs/traceback.hpp"
#include "facts/snapshot.hpp"
#include "rules/engine/language/catalogue.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

struct Undecided {
  std::string rule;
  std::string reason;
  Severity severity = Severity::note;
  Strings grounds;  // the packages and facts that it asks about
};

// A project's decision to live with a rule's findings.
struct Ignore {
  enum class State { unused, used, expired };

  std::string rule;
  std::string package;  // empty for any
  std::string reason;
  std::string expires;  // the last day on which it holds; empty for never
  Origin origin;
  State state = State::unused;
};

enum class Outcome { problems, clear, inconclusive };

constexpr auto names_of(Outcome /*outcome*/) { return std::array{"problems", "clear", "inconclusive"}; }

struct Conclusion {
  Outcome outcome = Outcome::inconclusive;
  std::optional<Failure> unexplained;  // a failure in the logs that no finding accounts for
  std::string question;                // the one thing that would decide the most
};

// Why a finding was dropped, or folded into another.
struct TraceEntry {
  std::string rule;
  std::string subject;
  std::string cause;  // the rule that it was folded into; empty if it was dropped
  std::string_view reason;
};

struct Verdict {
  std::vector<Finding> findings;  // the likeliest root cause first
  std::vector<Undecided> undecided;
  std::vector<Failure> failures;  // that the logs show, explained or not
  std::vector<Finding> ignored;
  std::vector<Ignore> ignores;
  std::vector<Problem> problems;  // met while judging
  Strings configuration;          // what the project's files and --rules changed, a sentence each
  Conclusion conclusion;
  std::vector<TraceEntry> trace;
  Strings ways;  // to install the project, if there are several

  [[nodiscard]] bool reaches(Severity threshold) const;
};

Verdict judge(const Snapshot& snapshot, const Catalogue& catalogue, const std::vector<Log>& logs = {});

}  // namespace tensordoctor
