#include "pipeline/excerpt.hpp"

#include <set>

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_tracebacks = 4;
constexpr std::size_t longest_traceback = 60;
constexpr std::size_t farthest_heading = 5000;
constexpr std::size_t context = 12;

using Numbers = std::set<std::size_t>;

// The ranks of one job write their lines in among each other's.
std::string_view writer_of(std::string_view line) {
  static const Pattern rank(R"(^[\s>]*(?:\[(?:rank|default)\d+\]:|\([^()]{0,60}pid=\d+[^()]{0,40}\)))");
  const Views found = rank.match(line);
  return found.empty() ? std::string_view() : found[0];
}

bool is_frame_line(std::string_view line) {
  static const Pattern frame(
      R"(File "|^(?:File )?\S*\.pyx?(?::\d+)?[:,]? in |^Cell In|ipython-input|^(?:Current t|T)hread 0x)");
  return frame.found_in(bare_line(line));
}

bool is_heading(std::string_view line) { return contains(line, "Traceback (most recent call"); }

// Indented under a frame, or marked as IPython and rich mark the line that ran. What a program printed in
// among the frames is neither.
bool is_source_line(std::string_view line, bool follows_frame) {
  static const Pattern marked(R"(^[\s\xE2\x94\x82]*(?:-+>|\xE2\x9D\xB1) *\d+ )");
  const auto bare = bare_line(line);
  return marked.found_in(line) ||
         (follows_frame && !bare.empty() && line.substr(0, offset_in(line, bare)).ends_with("  "));
}

void add_traceback(const Views& lines, std::size_t last, Numbers& chosen) {
  chosen.insert(last);
  // faulthandler prints its frames after the error.
  if (contains(lines[last], "Fatal Python error")) {
    for (std::size_t i = last + 1; i < std::min(lines.size(), last + 2 * context); ++i) {
      if (!is_frame_line(lines[i]) && !bare_line(lines[i]).empty()) break;
      chosen.insert(i);
    }
    return;
  }
  std::vector<std::size_t> own;
  bool has_heading = false;
  for (std::size_t i = last; !has_heading && i-- > last - std::min(last, farthest_heading);) {
    if (writer_of(lines[i]) != writer_of(lines[last])) continue;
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

void add_logged_origins(const std::vector<Finding>& findings, std::vector<Origin>& origins) {
  for (const auto& finding : findings) {
    if (finding.logged) add_once(origins, finding.logged->origin);
    add_logged_origins(finding.consequences, origins);
  }
}

Numbers choose_lines(const Log& log, const Views& lines, const Verdict& verdict) {
  const auto index_of = [&](const Origin& origin) -> std::optional<std::size_t> {
    const auto kept =
        std::lower_bound(log.numbers.begin(), log.numbers.end(), origin.line) - log.numbers.begin();
    const std::size_t index = log.numbers.empty() ? origin.line - 1 : static_cast<std::size_t>(kept);
    return origin.source == log.name && index < lines.size() ? std::optional(index) : std::nullopt;
  };
  std::vector<Origin> quoted;
  add_logged_origins(verdict.findings, quoted);
  if (verdict.conclusion.unexplained) add_once(quoted, verdict.conclusion.unexplained->origin);
  Numbers chosen;
  std::set<std::string_view> told;
  for (const auto& failure : verdict.failures) {
    const auto index = index_of(failure.origin);
    const bool matters = has(quoted, failure.origin) || &failure == &verdict.failures.back();
    if (index && told.insert(failure.line).second && (told.size() < most_tracebacks || matters))
      add_traceback(lines, *index, chosen);
  }
  for (const auto& origin : quoted) {
    if (const auto index = index_of(origin)) chosen.insert(*index);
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
      std::string_view line = trim_end(lines[i]);
      line = line.substr(line.rfind('\r') + 1);
      if (consume(line, writer_of(line))) consume(line, writer_of(lines[i]).empty() ? "" : " ");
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
