#include "probes/readers/paste/lines.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

bool announces_advice(std::string_view text, const Vocabulary& vocabulary) {
  return text.ends_with(':') && vocabulary.says(Hedge::advice, text) &&
         !vocabulary.says(Hedge::denial, text) && !vocabulary.says(Hedge::trouble, text);
}

}  // namespace

bool LineScanner::next(Line& line) {
  constexpr std::size_t longest_marker = 120;
  if (rest_.empty()) return false;
  const auto [whole, remainder] = cut(rest_, "\n");
  rest_ = remainder;
  line = {.whole = whole, .text = bare_line(whole), .number = ++number_};
  if (!line.text.empty() && line.text.size() < longest_marker && !in_fence_) follow_author(line.text);
  if (!line.text.empty()) ++filled_lines_;
  line.author = author_;
  line.is_reply = in_reply_;
  follow_blocks(line);
  for (const char* bullet : {"- ", "* ", "• ", "◦ ", "+ "})
    line.is_bullet = consume(line.text, bullet) || line.is_bullet;
  line.text = trim(line.text);
  return true;
}

// "[name]", as we write a thread that we fetched, or as GitHub's page and its command line do.
void LineScanner::follow_author(std::string_view text) {
  constexpr std::size_t longest_title = 3;
  static const Pattern marker(
      R"(^(?:\[([\w-]+)\]$|@?([\w-]+) (?:commented|opened this issue|opened on)(?:$| on | \xC2\xB7| .* ago| [A-Z]\w\w \d)|author:\t([\w-]+)$))",
      "]\n commented\n opened \nauthor:");
  const Views found = marker.match(text);
  if (found.empty()) return;
  // Further down, a word in brackets is more often "[snip]".
  if (!found[1].empty() && filled_lines_ <= longest_title) has_bracketed_authors_ = true;
  if (!found[1].empty() && !has_bracketed_authors_) return;
  // Text before the first comment is the report.
  if (authors_.empty() && filled_lines_ > 2 * longest_title) authors_.emplace_back();
  const std::string name = std::string(found[1]).append(found[2]).append(found[3]);
  // The page names the reporter twice at its top.
  in_reply_ =
      in_reply_ || (!authors_.empty() && (authors_.front() != name || filled_lines_ > 2 * longest_title));
  add_once(authors_, name);
  author_ = static_cast<std::size_t>(std::find(authors_.begin(), authors_.end(), name) - authors_.begin());
  advice_ = Advice::none;
}

void LineScanner::follow_blocks(Line& line) {
  static const Pattern error(R"(\w(?:Error|Warning|Exception): )", ": ");
  const auto text = line.text;
  const bool opens = text.starts_with("```") || text.starts_with("~~~");
  // People also put a fence on the same line as the code.
  const bool closes = text.size() > 6 && text.ends_with("```");
  if (opens != closes) in_fence_ = !in_fence_;
  line.is_fence = opens && !closes && text.find_first_of(" (=:") == std::string_view::npos;

  line.is_message = in_message_ && !text.empty() && in_fence_;
  in_message_ = in_fence_ && !opens && (line.is_message || error.found_in(text));

  if (text.starts_with("### tensordoctor:")) in_own_findings_ = true;
  if (text.starts_with("| Environment |")) in_own_findings_ = false;
  const bool is_own_finding = (in_own_findings_ && !text.starts_with("- The log shows")) ||
                              text.starts_with("You would see ") || text.starts_with(own_snapshot_start);
  in_comment_ = in_comment_ || text.starts_with("<!--");

  if (advice_ == Advice::running && !in_fence_ && (text.empty() || opens)) advice_ = Advice::none;
  if (advice_ == Advice::announced && !text.empty()) advice_ = Advice::running;
  // A resolver's explanation is of releases that it only considered.
  static const Pattern resolver(
      R"(conflict is caused by|The user requested |Cannot install .* because|No solution found when|we can conclude)"
      R"(|^(?:So, b|And b|B)ecause \S+.* (?:depends on|requires) \S+ \(|^\S+ \d\S* depends on |while solving|Could not solve for)",
      "ecause\ncaused by\nrequested\nsolution\nconclude\ndepends on\n solv");
  in_resolver_ = !text.empty() && !opens && (in_resolver_ || resolver.found_in(text));
  line.is_aside = in_resolver_ || advice_ == Advice::running || in_comment_ || is_own_finding;
  if (is_own_finding) line.whole = line.whole.substr(0, 0);
  if (!in_fence_ && announces_advice(text, vocabulary_)) advice_ = Advice::announced;
  if (contains(text, "-->")) in_comment_ = false;
}

std::string_view prose_before_message(std::string_view text) {
  static const Pattern message(
      R"(\w+(?:Error|Warning|Exception)[:(]|\b(?:ERROR|WARNING|[Ee]rror:|[Ww]arning:|Collecting |Requirement already |Using cached |Downloading |hint: |File ")|^[IWEF] ?\S*\d* .*\.(?:cc|py):\d|^(?:-+>)? *\d+  )");
  const Views found = message.match(text);
  return found.empty() ? text : text.substr(0, offset_in(text, found[0]));
}

Doubt doubt_about(std::string_view line, std::string_view mention, const Vocabulary& vocabulary) {
  constexpr std::size_t reach = 70;
  const std::size_t at = offset_in(line, mention);
  auto before = trim_end(line.substr(at - std::min(at, reach), std::min(at, reach)));
  const std::string dotless = replace_all(before, "e.g. ", "e.g ");
  before = dotless;
  if (const Views earlier = vocabulary.find(Hedge::clause_start, before); !earlier.empty())
    before = after(before, earlier[0]);
  // "Going up to" is no range.
  if (const Views change = vocabulary.find(Hedge::change, before); !change.empty())
    before = trim_end(before.substr(0, offset_in(before, change[0])));
  if (vocabulary.says(Hedge::before, before) || vocabulary.says(Hedge::after, after(line, mention)))
    return Doubt::other;
  const bool worked = vocabulary.says(Hedge::success, before) && !vocabulary.says(Hedge::denial, before);
  return worked ? Doubt::worked : Doubt::none;
}

}  // namespace tensordoctor
