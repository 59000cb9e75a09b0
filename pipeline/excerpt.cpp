#include "pipeline/excerpt.hpp"

#include <set>

#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_tracebacks = 4;
constexpr std::size_t longest_traceback = 60;
constexpr std::size_t farthest_heading = 5000;
constexpr std::size_t context = 12;

using Numbers = std::set<std::size_t>;

bool is_frame_line(std::string_view line) {
  static const Pattern thread(R"(^(?:Current t|T)hread 0x)", "hread 0x");
  return frame_in(bare_line(line)) || thread.found_in(bare_line(line));
}

bool is_heading(std::string_view line) { return contains(line, "Traceback (most recent call"); }

// Indented under a frame, or marked as IPython marks the line that ran. What a program printed in
// among the frames is neither.
bool is_source_line(std::string_view line, bool follows_frame) {
  const auto bare = bare_line(line);
  return marked_source_in(bare) ||
         (follows_frame && !bare.empty() && line.substr(0, offset_in(line, bare)).ends_with("  "));
}

void add_traceback(const Views& lines, std::size_t last, Numbers& chosen) {
  chosen.insert(last);
  // faulthandler prints its frames after the error.
  if (holds_a_clue(lines[last], "Fatal Python error\nWindows fatal exception")) {
    for (std::size_t i = last + 1; i < std::min(lines.size(), last + 2 * context); ++i) {
      if (!is_frame_line(lines[i]) && !bare_line(lines[i]).empty()) break;
      chosen.insert(i);
    }
    return;
  }
  std::vector<std::size_t> own;
  bool has_heading = false;
  for (std::size_t i = last; !has_heading && i-- > last - std::min(last, farthest_heading);) {
    has_heading = is_heading(lines[i]);
    if (!has_heading && chosen.contains(i)) break;
    own.push_back(i);
  }
  if (!has_heading && own.size() > context) own.resize(context);
  std::vector<std::size_t> kept;
  bool follows_frame = false;
  for (auto i = own.rbegin(); i != own.rend(); ++i) {
    const bool is_frame = is_frame_line(lines[*i]);
    if (is_frame || is_heading(lines[*i]) || is_source_line(lines[*i], follows_frame)) kept.push_back(*i);
    follows_frame = is_frame;
  }
  // The outermost frames say who began it, and the innermost who failed.
  if (kept.size() > longest_traceback)
    kept.erase(kept.begin() + context, kept.end() - longest_traceback + context);
  chosen.insert(kept.begin(), kept.end());
}

// The text of each, by its origin.
using QuotedLines = std::map<Origin, std::string_view>;

void add_logged_lines(const std::vector<Finding>& findings, QuotedLines& quoted) {
  for (const auto& finding : findings) {
    if (finding.logged) quoted.emplace(finding.logged->origin, finding.logged->line);
    add_logged_lines(finding.consequences, quoted);
  }
}

Numbers choose_lines(const Log& log, const Views& lines, const Verdict& verdict) {
  // Several lines may have come from one line of the file, and then the text tells them apart.
  const auto index_of = [&](const Origin& origin, std::string_view text) -> std::optional<std::size_t> {
    std::optional<std::size_t> index;
    for (std::size_t i = 0; i < lines.size() && origin.source == log.name; ++i) {
      if ((i < log.numbers.size() ? log.numbers[i] : i + 1) != origin.line) continue;
      index = i;
      if (!text.empty() && contains(lines[i], text)) break;
    }
    return index;
  };
  QuotedLines quoted;
  add_logged_lines(verdict.findings, quoted);
  if (const auto& failure = verdict.conclusion.unexplained) quoted.emplace(failure->origin, failure->line);
  Numbers chosen;
  std::set<std::string_view> told;
  for (const auto& failure : verdict.failures) {
    const auto index = index_of(failure.origin, failure.line);
    const bool matters = quoted.contains(failure.origin) || &failure == &verdict.failures.back();
    if (index && told.insert(failure.line).second && (told.size() < most_tracebacks || matters))
      add_traceback(lines, *index, chosen);
  }
  for (const auto& [origin, text] : quoted) {
    if (const auto index = index_of(origin, text)) chosen.insert(*index);
  }
  return chosen;
}

}  // namespace

std::vector<ExcerptLine> excerpt_of(const std::vector<Log>& logs, const Verdict& verdict) {
  std::vector<ExcerptLine> excerpt;
  for (const auto& log : logs) {
    const Views lines = split(trim_end(log.text), '\n');
    std::set<std::string_view> messages;
    bool follows_frame = false;
    for (const std::size_t i : choose_lines(log, lines, verdict)) {
      const std::string_view line = trim_end(lines[i]);
      const bool is_frame = is_frame_line(line);
      const bool is_code = !is_frame && is_source_line(line, follows_frame);
      follows_frame = is_frame;
      if (!line.empty() &&
          (is_frame || is_code || is_heading(line) || messages.insert(bare_line(line)).second))
        excerpt.push_back({std::string(line.substr(0, longest_read_line)), is_code});
    }
  }
  return excerpt;
}

}  // namespace tensordoctor
