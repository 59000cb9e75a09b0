#include "rules/engine/verdict/report_words.hpp"

#include "base/pattern_set.hpp"

namespace tensordoctor {
namespace {

bool has_whole_word(std::string_view text, std::string_view word) {
  const auto is_edge = [&](std::size_t at) {
    return at >= text.size() || !(is_alphanumeric(text[at]) || text[at] == '-');
  };
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (is_edge(at - 1) && is_edge(at + word.size())) return true;
  }
  return false;
}

// In the form of a package's name, so that "Sentence_Transformers" is found too.
std::string words_of_pastes(const std::vector<Log>& logs) {
  std::string text;
  for (const auto& log : logs) {
    if (log.is_paste) text += lower(log.text);
  }
  std::ranges::replace(text, '_', '-');
  return text;
}

std::optional<LogMatch> first_complaint(const PatternSet& complaint, const std::vector<Log>& logs) {
  for (const auto& log : logs) {
    std::string_view rest = log.is_paste ? log.text : std::string_view();
    for (std::size_t number = 1; !rest.empty(); ++number) {
      const auto [line, remainder] = cut(rest, "\n");
      rest = remainder;
      if (!complaint.found_in(line).empty())
        return LogMatch{std::string(bare_line(line)), log.origin(number), "", {log.origin(number)}};
    }
  }
  return std::nullopt;
}

// Reports give these, and seldom the rest of a machine.
bool packages_and_system_fit(const Rule& rule, const Evaluation& evaluation) {
  return std::ranges::all_of(rule.when.terms, [&](const Condition& term) {
    const bool is_stated =
        term.terms.empty() && (!contains(term.subject, ".") || term.subject == fact::os_family ||
                               fact::build.matches(term.subject));
    return !is_stated || evaluation.also_holds({.terms = {term}}) == Truth::yes;
  });
}

}  // namespace

void note_named_subjects(const Environment& environment, const std::vector<Log>& logs,
                         std::vector<Finding>& findings) {
  std::optional<std::string> text;
  for (auto& finding : findings) {
    if (finding.status != Status::likely || finding.severity == Severity::note) continue;
    if (!text) text = words_of_pastes(logs);
    for (const auto& name : finding.subjects) {
      const auto names_its_class = [&](const Table::Row& row) {
        const auto key = cell(&row, "key");
        // One hump, as in Version, is also a word of English.
        const bool has_humps = key.size() > 1 && lower(key.substr(1)) != key.substr(1);
        return has_humps && cell(&row, "package") == name && has_whole_word(*text, lower(key));
      };
      if (has_whole_word(*text, name) ||
          std::ranges::any_of(environment.catalogue().table("api-owners").rows, names_its_class))
        finding.named_subjects.push_back(name);
    }
  }
}

void apply_complaints(const Environment& environment, const std::vector<Log>& logs, Verdict& verdict) {
  if (logs.empty() || !verdict.failures.empty() || verdict.reaches(Severity::warning)) return;
  const Catalogue& catalogue = environment.catalogue();
  for (const auto& row : catalogue.table("complaints").rows) {
    PatternSet complaint;
    complaint.add(std::string(cell(&row, "regex")), cell(&row, "clues"));
    const auto match = first_complaint(complaint, logs);
    if (!match) continue;
    for (const auto& open : verdict.undecided) {
      const Rule& rule = *catalogue.rule(open.rule);
      if (!has(cell_items(&row, "symptoms"), rule.symptom) ||
          std::ranges::find(verdict.findings, rule.id, &Finding::rule) != verdict.findings.end())
        continue;
      const Evaluation evaluation(rule, environment);
      if (packages_and_system_fit(rule, evaluation))
        verdict.findings.push_back(make_finding(rule, evaluation, environment, &*match));
    }
  }
}

}  // namespace tensordoctor
