#include "cli/excerpt.hpp"

#include <set>

#include "facts/pattern.hpp"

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

void add_traceback(const Views& lines, std::size_t last, Numbers& chosen) {
  static const Pattern crash_frame(R"(^(?:$|File "|(?:Current t|T)hread 0x))");
  std::vector<std::size_t> own;
  bool has_heading = contains(lines[last], "Fatal Python error");
  for (std::size_t i = last + 1; has_heading && i < lines.size() && i < last + 2 * context; ++i) {
    if (!crash_frame.found_in(bare_line(lines[i]))) break;
    chosen.insert(i);
  }
  for (std::size_t i = last; !has_heading && i-- > last - std::min(last, farthest_heading);) {
    if (writer_of(lines[i]) != writer_of(lines[last])) continue;
    has_heading = contains(lines[i], "Traceback (most recent call");
    own.push_back(i);
    if (!has_heading && chosen.contains(i)) break;
  }
  if (!has_heading && own.size() > context) own.resize(context);
  // The outermost frames say who began it, and the innermost who failed.
  if (own.size() > longest_traceback)
    own.erase(own.begin() + longest_traceback - context, own.end() - context);
  chosen.insert(own.begin(), own.end());
  chosen.insert(last);
}

void add_logged_origins(const std::vector<Finding>& findings, Strings& origins) {
  for (const auto& finding : findings) {
    if (finding.logged) add_once(origins, finding.logged->origin);
    add_logged_origins(finding.consequences, origins);
  }
}

Numbers choose_lines(const Log& log, const Views& lines, const Verdict& verdict) {
  const std::string first = log.origin(0);
  const auto index_of = [&](std::string_view origin) -> std::optional<std::size_t> {
    auto number = consume(origin, first.substr(0, first.size() - 1)) ? parse_number(origin) : std::nullopt;
    if (number && !log.numbers.empty())
      number = std::lower_bound(log.numbers.begin(), log.numbers.end(), *number) - log.numbers.begin() + 1;
    return number && *number - 1 < lines.size() ? std::optional(*number - 1) : std::nullopt;
  };
  Strings quoted;
  add_logged_origins(verdict.findings, quoted);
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

Strings excerpt_of(const std::vector<Log>& logs, const Verdict& verdict) {
  Strings excerpt;
  for (const auto& log : logs) {
    const Views lines = split(trim_end(log.text), '\n');
    Numbers chosen = choose_lines(log, lines, verdict);
    for (std::size_t i = lines.size() - std::min(lines.size(), context);
         chosen.size() < context && i < lines.size(); ++i) {
      // Without an error that we recognise, the end is the best guess.
      if (!log.is_paste && verdict.failures.empty()) chosen.insert(i);
    }
    std::set<std::string_view> messages;
    for (const std::size_t i : chosen) {
      std::string_view line = trim_end(lines[i]);
      line = line.substr(line.rfind('\r') + 1);
      if (consume(line, writer_of(line))) consume(line, writer_of(lines[i]).empty() ? "" : " ");
      const bool is_frame = line.starts_with(' ') || contains(line, "Traceback (most");
      if (!line.empty() && (is_frame || messages.insert(bare_line(line)).second))
        excerpt.emplace_back(line.substr(0, longest_read_line));
    }
  }
  return excerpt;
}

}  // namespace tensordoctor
