#include "rules/engine/verdict/other_frameworks.hpp"

namespace tensordoctor {
namespace {

bool has_word_starting(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const auto before = text.substr(0, at);
    if (before.empty() || !is_letter(before.back()) || before.ends_with("py") || before.ends_with("lib"))
      return true;
  }
  return false;
}

Strings frameworks_named_in(std::string_view text, const Table& frameworks) {
  const std::string lowered = lower(text);
  Strings names;
  for (const auto& row : frameworks.rows) {
    if (std::ranges::any_of(cell_items(&row, "words"),
                            [&](std::string_view word) { return has_word_starting(lowered, word); }))
      names.emplace_back(cell(&row, "key"));
  }
  return names;
}

// The matched line, and the modules and source lines of the tracebacks that end in such a line.
std::string own_words_of(const LogMatch& match, const std::vector<Failure>& failures) {
  std::string text = match.line;
  for (const auto& failure : failures) {
    if (!has(match.all_origins, failure.origin)) continue;
    for (const auto& frame : failure.frames)
      text.append(" ").append(frame.module).append(" ").append(frame.source);
  }
  return text;
}

}  // namespace

void drop_other_frameworks(const Environment& environment, const std::vector<Log>& logs,
                           const std::vector<Failure>& failures, std::vector<Finding>& findings) {
  const Table& frameworks = environment.catalogue().table("frameworks");
  std::optional<Strings> in_logs;
  const auto named_in_logs = [&] {
    if (in_logs) return *in_logs;
    in_logs.emplace();
    for (const auto& log : logs) {
      for (const auto& name : frameworks_named_in(log.text, frameworks)) add_once(*in_logs, name);
    }
    return *in_logs;
  };
  const auto claims_anothers_line = [&](const Finding& finding) {
    if (!finding.logged || finding.severity == Severity::note) return false;
    Strings own;
    for (const auto& subject : finding.subjects) {
      const std::string name = environment.provided_name(subject);
      if (frameworks.row(name) != nullptr) own.push_back(name);
    }
    if (own.empty()) return false;
    Strings speakers = frameworks_named_in(own_words_of(*finding.logged, failures), frameworks);
    if (speakers.empty()) speakers = named_in_logs();
    return !speakers.empty() && std::ranges::find_first_of(speakers, own) == speakers.end();
  };
  Strings dropped;
  for (auto& finding : findings) {
    if (!claims_anothers_line(finding)) continue;
    if (finding.status == Status::likely || environment.catalogue().rule(finding.rule)->needs_log)
      dropped.push_back(finding.rule);
    finding.status = Status::predicted;
    finding.logged.reset();
  }
  std::erase_if(findings, [&](const Finding& finding) { return has(dropped, finding.rule); });
}

}  // namespace tensordoctor
