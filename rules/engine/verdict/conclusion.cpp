#include "rules/engine/verdict/conclusion.hpp"

#include <set>

#include "rules/engine/attribution/attribution.hpp"
#include "rules/engine/verdict/open_question.hpp"

namespace tensordoctor {
namespace {

// A failure, or a line that shows one.
struct Candidate {
  Failure failure;
  const Table::Row* sign = nullptr;
};

std::vector<Candidate> candidates_in(const std::vector<Log>& logs, const Verdict& verdict,
                                     const Catalogue& catalogue) {
  constexpr std::size_t most_signs = 1000;
  std::vector<Candidate> candidates;
  PatternSet signs;
  if (!logs.empty()) add_failure_signs(signs, catalogue);
  for (const auto& log : logs) {
    std::size_t number = 0;
    for (const auto line : split_lines(log.text)) {
      ++number;
      // A progress bar redraws itself after each carriage return.
      const auto last_drawn = trim_end(line).substr(trim_end(line).rfind('\r') + 1);
      const auto hits = signs.found_in(last_drawn);
      if (hits.empty()) continue;
      if (candidates.size() == most_signs) candidates.pop_back();
      candidates.push_back({{.line = std::string(bare_line(last_drawn)), .origin = log.origin(number)},
                            &catalogue.table("failure-signs").rows[hits.front()]});
    }
  }
  for (const auto& failure : verdict.failures) candidates.push_back({failure});
  return candidates;
}

// Compiled code has no frames, so its errors too seem to come from the user's own line.
bool is_own_mistake(const Failure& failure, const Catalogue& catalogue) {
  const std::string source = failure.frames.empty() ? "" : failure.frames.back().source;
  if (speaks_of_environment(failure, catalogue)) return false;
  if (source.starts_with("raise ") || source.starts_with("assert ")) return true;
  if (source.starts_with("import ") || source.starts_with("from ")) return false;
  const auto types = cell(catalogue.table("exception-types").row("own-mistakes"), "types");
  return failure.line.starts_with(failure.type) && has(split(types, '|'), failure.type);
}

class Explanations {
 public:
  Explanations(const Verdict& verdict, const Catalogue& catalogue) : catalogue_(catalogue) {
    add(verdict.findings);
    add(verdict.ignored);
  }

  // The strongest finding that accounts for it. Null if there is none.
  [[nodiscard]] const Finding* of(const Failure& failure) const {
    const Finding* best = nullptr;
    for (const Finding* finding : logged_) {
      const LogMatch& match = *finding->logged;
      if (match.origin != failure.origin && match.line != failure.line &&
          !has(match.all_origins, failure.origin))
        continue;
      // A note from the traceback alone says where it happened, and not why.
      const bool only_locates = finding->from_traceback && finding->severity == Severity::note &&
                                catalogue_.rule(finding->rule)->severity == Severity::note;
      if (only_locates && !is_own_mistake(failure, catalogue_)) continue;
      if (best == nullptr || best->harmless) best = finding;
    }
    return best;
  }

  [[nodiscard]] bool any_is_a_problem() const { return any_is_a_problem_; }

 private:
  void add(const std::vector<Finding>& findings) {
    for (const auto& finding : findings) {
      if (finding.logged) logged_.push_back(&finding);
      any_is_a_problem_ = any_is_a_problem_ ||
                          ((finding.logged || finding.from_traceback) && finding.severity != Severity::note);
      add(finding.consequences);
    }
  }

  const Catalogue& catalogue_;
  std::vector<const Finding*> logged_;
  bool any_is_a_problem_ = false;
};

struct LogAccount {
  std::optional<Candidate> unexplained;
  bool has_explained_failure = false;
  bool rule_explains_it = false;  // and not just the place where it was raised
};

// One fault prints many lines: a title that quotes it, a launcher's summary, the abort that follows. So once
// a failure is explained, only a traceback of its own or a sign such as "Killed" counts as another.
LogAccount account_for_logs(const std::vector<Log>& logs, const Verdict& verdict,
                            const Catalogue& catalogue) {
  const Explanations explanations(verdict, catalogue);
  if (explanations.any_is_a_problem()) return {.has_explained_failure = true, .rule_explains_it = true};
  LogAccount account;
  std::vector<Candidate> open;
  std::set<Origin> explained_origins;
  for (auto& candidate : candidates_in(logs, verdict, catalogue)) {
    if (const Finding* finding = explanations.of(candidate.failure)) {
      account.has_explained_failure = account.has_explained_failure || !finding->harmless;
      account.rule_explains_it = account.rule_explains_it || (!finding->harmless && !finding->from_traceback);
      explained_origins.insert(candidate.failure.origin);
    } else {
      open.push_back(std::move(candidate));
    }
  }
  const auto weight = [&](const Candidate& candidate) {
    const Failure& failure = candidate.failure;
    if (explained_origins.contains(failure.origin)) return 0;
    if (!failure.frames.empty() && !failure.is_doubtful && failure.type != "signal") return 5;
    if (cell(candidate.sign, "weight") == "fatal") return 4;
    // A heading whose traceback was read says nothing more.
    const bool is_echo = cell(candidate.sign, "weight") == "heading" && !verdict.failures.empty();
    if (account.has_explained_failure || is_echo) return 0;
    if (candidate.sign == nullptr) return 3;
    return cell(candidate.sign, "weight").empty() ? 2 : 1;
  };
  // Of equals the last is the one that ended the program.
  for (const auto& candidate : open) {
    if (weight(candidate) >= (account.unexplained ? weight(*account.unexplained) : 1))
      account.unexplained = candidate;
  }
  return account;
}

std::string question_about(const Candidate& candidate, const Environment& environment) {
  const Snapshot& snapshot = environment.snapshot();
  const Catalogue& catalogue = environment.catalogue();
  if (const auto own = cell(candidate.sign, "ask"); !own.empty()) return std::string(own);
  if (!snapshot.packages_complete) return question_text(catalogue, "failure-without-list");
  if (!candidate.failure.frames.empty()) return question_text(catalogue, "failure");
  if (candidate.failure.type == "signal") return question_text(catalogue, "crash");
  return question_text(catalogue,
                       snapshot.basis == Basis::installation ? "failure-here" : "failure-without-frames");
}

}  // namespace

void add_failure_signs(PatternSet& set, const Catalogue& catalogue) {
  for (const auto& row : catalogue.table("failure-signs").rows)
    set.add(std::string(cell(&row, "regex")), cell(&row, "clues"));
}

Conclusion conclude(const Environment& environment, const std::vector<Log>& logs, const Verdict& verdict) {
  const Snapshot& snapshot = environment.snapshot();
  const LogAccount account = account_for_logs(logs, verdict, environment.catalogue());
  const OpenQuestion open = find_open_question(environment, verdict.undecided);
  Conclusion conclusion{.question = open.text};
  if (account.unexplained) {
    conclusion.unexplained = account.unexplained->failure;
    conclusion.question = question_about(*account.unexplained, environment);
  } else if (account.rule_explains_it) {
    conclusion.question.clear();
  }

  const auto is_gap = [](const Problem& problem) { return problem.kind != Problem::Kind::limit; };
  const bool has_gap = std::any_of(snapshot.problems.begin(), snapshot.problems.end(), is_gap) ||
                       std::any_of(verdict.problems.begin(), verdict.problems.end(), is_gap);
  if (std::any_of(verdict.findings.begin(), verdict.findings.end(),
                  [](const Finding& finding) { return finding.severity != Severity::note; })) {
    conclusion.outcome = Outcome::problems;
  } else if (!account.unexplained && !has_gap && (account.rule_explains_it || !open.is_decisive)) {
    conclusion.outcome = Outcome::clear;
  }
  return conclusion;
}

}  // namespace tensordoctor
