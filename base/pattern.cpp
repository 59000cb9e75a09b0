#include "base/pattern.hpp"

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include <mutex>
#include <numeric>
#include <stdexcept>

namespace tensordoctor {
namespace {

// Bytes, not characters: logs hold bad UTF-8, and the automaton is smaller.
RE2::Options pattern_options() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  options.set_max_mem(std::int64_t{64} << 20);
  return options;
}

}  // namespace

struct Pattern::Compiled {
  std::string expression;
  std::once_flag once;
  std::unique_ptr<RE2> program;

  const RE2& regex() {
    std::call_once(once, [this] { program = std::make_unique<RE2>(expression, pattern_options()); });
    if (!program->ok()) throw std::invalid_argument("not a valid pattern: " + expression);
    return *program;
  }
};

Pattern::Pattern(std::string expression, std::string_view clues)
    : compiled_(std::make_shared<Compiled>()), clues_(clues) {
  compiled_->expression = std::move(expression);
}

bool Pattern::found_in(std::string_view text) const {
  return holds_a_clue(text, clues_) && RE2::PartialMatch({text.data(), text.size()}, compiled_->regex());
}

Views Pattern::match(std::string_view text, std::size_t from) const {
  if (!holds_a_clue(text.substr(from), clues_)) return {};
  const RE2& regex = compiled_->regex();
  const int count = regex.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(count));
  Views views;
  if (!regex.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, groups.data(), count))
    return views;
  views.reserve(groups.size());
  for (const auto& group : groups) views.emplace_back(group.data(), group.size());
  return views;
}

std::vector<Views> Pattern::match_all(std::string_view text) const {
  std::vector<Views> matches;
  for (std::size_t from = 0; from < text.size();) {
    Views found = match(text, from);
    if (found.empty()) break;
    from = offset_in(text, found[0]) + std::max<std::size_t>(found[0].size(), 1);
    matches.push_back(std::move(found));
  }
  return matches;
}

std::string_view Pattern::named_group(std::string_view text, const std::string& name) const {
  const auto& groups = compiled_->regex().NamedCapturingGroups();
  const Views found = match(text);
  return found.empty() || !groups.contains(name) ? "" : found[static_cast<std::size_t>(groups.at(name))];
}

Pattern shared_pattern(std::string_view expression) {
  constexpr std::size_t most_kept = 4096;
  static std::mutex mutex;
  static ByName<Pattern> patterns;
  const std::lock_guard lock(mutex);
  if (const auto found = patterns.find(expression); found != patterns.end()) return found->second;
  if (patterns.size() == most_kept) patterns.clear();
  return patterns.emplace(expression, Pattern(std::string(expression))).first->second;
}

std::optional<std::string> syntax_fault(const std::string& expression) {
  const RE2 regex(expression, pattern_options());
  return regex.ok() ? std::nullopt : std::optional(regex.error());
}

std::string clues_of(const std::string& expression) {
  re2::FilteredRE2 filter(1);
  int id = 0;
  if (filter.Add(expression, pattern_options(), &id) != RE2::NoError) return "";
  Strings atoms;
  filter.Compile(&atoms);
  std::vector<int> order(atoms.size());
  std::iota(order.begin(), order.end(), 0);
  const auto atom = [&](int index) { return atoms[static_cast<std::size_t>(index)]; };
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return atom(a).size() < atom(b).size(); });

  // Short atoms turn up in most lines. Leave out the shortest ones, as long as those alone cannot give a
  // match.
  std::vector<int> left_out;
  const auto could_match = [&] {
    std::vector<int> passing;
    filter.AllPotentials(left_out, &passing);
    return !passing.empty();
  };
  Strings clues;
  for (const int index : could_match() ? std::vector<int>{} : order) {
    left_out.push_back(index);
    if (!could_match()) continue;
    left_out.pop_back();
    if (contains(atom(index), "\n")) return "";
    clues.push_back(lower(atom(index)));
  }
  return join(clues, "\n");
}

bool holds_a_clue(std::string_view text, std::string_view clues) {
  for (std::string_view rest = clues; !rest.empty();) {
    const auto [clue, others] = cut(rest, "\n");
    if (contains(text, clue)) return true;
    rest = others;
  }
  return clues.empty();
}

std::string literal_pattern(const std::string& text) { return RE2::QuoteMeta(text); }

}  // namespace tensordoctor
