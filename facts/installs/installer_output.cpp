#include "facts/installs/installer_output.hpp"

#include <set>

#include "base/pattern_set.hpp"
#include "facts/pep/range.hpp"
#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

// Only this much is read on each side of the last sign of trouble.
constexpr std::size_t reach_of_sign = std::size_t{1} << 20;
constexpr std::size_t most_matches_of_row = 2000;

std::optional<std::size_t> offset_of_last_sign(std::string_view text, const Table& patterns) {
  PatternSet signs;
  for (const auto& row : patterns.rows) {
    for (const auto sign : cell(&row, "key") == "sign" ? cell_items(&row, "value") : Views{})
      signs.add_literal(sign);
  }
  std::optional<std::size_t> offset;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [line, remainder] = cut(rest, "\n");
    if (!signs.found_in(line).empty()) offset = offset_in(text, line);
    rest = remainder;
  }
  return offset;
}

// A part of a log as one line, without prefixes, box drawing, backticks and Markdown's bold.
class JoinedLines {
 public:
  void add(std::string_view line, std::size_t number) {
    std::string plain(line);
    for (const char* mark : {"`", "**", "\xE2\x94\x82", "\xE2\x94\x9C\xE2\x94\x80\xE2\x96\xB6"})
      plain = replace_all(plain, mark, "");
    const std::string spaced = replace_all(plain, "\xC2\xA0", " ");
    // A line that was wrapped after a hyphen goes on in the same word.
    if (text_.size() > 2 && text_.ends_with("- ") && is_letter(text_[text_.size() - 3])) text_.pop_back();
    starts_.push_back({text_.size(), number});
    for (const auto word : split_words(spaced)) text_.append(word).push_back(' ');
  }

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t number_at(std::size_t offset) const { return (line_after(offset) - 1)->number; }

  // The line at this place, or of a long line the part from there on.
  [[nodiscard]] std::string_view quote_at(std::size_t offset) const {
    constexpr std::size_t longest = 200;
    const auto next = line_after(offset);
    const std::size_t end = next == starts_.end() ? text_.size() : next->offset;
    const std::size_t start = end - (next - 1)->offset <= longest ? (next - 1)->offset : offset;
    std::string_view quote = text().substr(start, end - start);
    // Cut between words, and so never inside a character.
    if (quote.size() <= longest) return trim(quote);
    quote = quote.substr(0, quote.rfind(' ', longest));
    // Nor inside quotation marks, since redaction knows a literal by both of them.
    for (const char mark : {'\'', '"'}) {
      if (std::ranges::count(quote, mark) % 2 == 1) quote = quote.substr(0, quote.rfind(mark));
    }
    return trim(quote);
  }

 private:
  struct Start {
    std::size_t offset;
    std::size_t number;
  };

  [[nodiscard]] std::vector<Start>::const_iterator line_after(std::size_t offset) const {
    return std::ranges::upper_bound(starts_, offset, {}, &Start::offset);
  }

  std::string text_ = " ";
  std::vector<Start> starts_{{0, 1}};
};

std::string expanded(std::string_view regex) {
  const std::string clause = R"((?:===?|[!~]=|[<>]=?) ?\d(?:[\w.+!*]*[\w*])?)";
  std::string text =
      replace_all(regex, "{ranges}", "{range}(?: {name}{extras}[<>=]=?{version}(?:,<=?{version})?)+");
  text = replace_all(text, "{name}", R"([A-Za-z_](?:[\w.-]*\w)?)");
  text = replace_all(text, "{version}", R"(\d(?:[\w.+!]*\w)?)");
  text = replace_all(text, "{extras}", R"((?:\[[^\]]*\]|:[\w-]+)?(?:\{[^}]*\})?)");
  return replace_all(text, "{range}", "(?:" + clause + "(?:(?:, ?| and )" + clause + ")*)?");
}

// Poetry's ^1.2 allows any 1.x from there, and ^0.2 any 0.2.x.
std::string caret_range(const Version& version) {
  std::size_t parts = 1;
  while (parts < version.release.size() && version.release[parts - 1] == Number()) ++parts;
  return ">=" + version.text() + ",<" + version.prefix(parts).next_series().text();
}

// From uv's ">=1,<2 kit>2,<3". Empty for any other form.
std::string united_ranges(std::string_view written) {
  static const Pattern next_name(R"( [A-Za-z][\w.-]*(?:\[[^\]]*\])?(?:\{[^}]*\})?([<>=]))", " ");
  std::string alternatives;
  for (const Views& found : next_name.match_all(written)) {
    alternatives.append(written.substr(0, offset_in(written, found[0]))).push_back('|');
    written.remove_prefix(offset_in(written, found[1]));
  }
  const auto range = alternatives.empty() ? std::nullopt : Range::parse(alternatives.append(written));
  return range ? range->specifier_text() : "";
}

// From pip's "<2 and >=1", a bare version, or Poetry's and conda's forms. Empty if it is none of those.
std::string as_specifier(std::string_view written) {
  if (std::string united = united_ranges(written); !united.empty()) return united;
  std::string text = replace_all(replace_all(written, " and ", ","), " ", "");
  if (text.empty()) return text;
  if (const auto version = Version::parse(text.substr(1))) {
    if (text.front() == '^') return caret_range(*version);
    if (text.front() == '~') return ">=" + version->text() + ",<" + version->prefix(2).next_series().text();
    if (text.front() == '=') return "==" + version->text() + ".*";
  }
  if (is_digit(text.front())) text.insert(0, "==");
  return Specifier::parse(text) ? text : "";
}

void set_field(InstallerMessage& message, std::string_view field, std::string_view text) {
  if (text.empty()) return;
  if (field == "package") message.package = text.starts_with("__") ? std::string(text) : normalize_name(text);
  if (field == "asker") message.asker = normalize_name(text);
  if (field == "range") message.range = as_specifier(text);
  if (field == "asker-range") message.asker_range = as_specifier(text);
  if (field == "value") message.value = text;
  if (field == "here") message.here = text;
}

std::vector<InstallerMessage> match_rows(const JoinedLines& lines, const Table& patterns) {
  const std::string_view text = lines.text();
  const std::string lowered = lower(text);
  std::vector<InstallerMessage> messages;
  // Of the rows of one kind, the first has a package's name at one place.
  std::set<std::pair<InstallerMessage::Kind, const char*>> taken;
  for (const auto& row : patterns.rows) {
    const auto kind = parse_enum<InstallerMessage::Kind>(cell(&row, "key"));
    if (!kind || !holds_a_clue(lowered, cell(&row, "clues"))) continue;
    const Views fields = cell_items(&row, "holds");
    const std::vector<Views> matches = shared_pattern(expanded(cell(&row, "regex"))).match_all(text);
    for (const Views& groups : std::span(matches).last(std::min(matches.size(), most_matches_of_row))) {
      const std::string_view whole = trim(groups[0]);
      if (whole.empty()) continue;
      const std::size_t offset = offset_in(text, whole);
      InstallerMessage message{
          .kind = *kind,
          .installer = parse_enum<InstallerKind>(cell(&row, "installer")).value_or(InstallerKind::unknown),
          .value = std::string(cell(&row, "value")),
          .quote = std::string(lines.quote_at(offset)),
          .offset = offset,
          .line = lines.number_at(offset),
          .last_line = lines.number_at(offset + whole.size() - 1)};
      bool is_new = true;
      for (std::size_t i = 0; i < fields.size() && i + 1 < groups.size(); ++i) {
        set_field(message, fields[i], groups[i + 1]);
        if (fields[i] == "package" && !groups[i + 1].empty())
          is_new = taken.emplace(*kind, groups[i + 1].data()).second;
      }
      // uv's "one of:" is no package, and has rows of its own.
      if (message.package == "one" && after(text, whole).starts_with(" of:")) continue;
      if (is_new) messages.push_back(std::move(message));
    }
  }
  std::ranges::stable_sort(messages, {}, &InstallerMessage::offset);
  return messages;
}

bool is_about(const InstallerMessage& message, InstallerMessage::Kind kind, std::string_view package) {
  return message.kind == kind && (package.empty() || message.package == package);
}

}  // namespace

const InstallerMessage* first_of(InstallerMessages messages, InstallerMessage::Kind kind,
                                 std::string_view package) {
  for (const auto& message : messages) {
    if (is_about(message, kind, package)) return &message;
  }
  return nullptr;
}

const InstallerMessage* last_of(InstallerMessages messages, InstallerMessage::Kind kind,
                                std::string_view package) {
  for (std::size_t i = messages.size(); i-- > 0;) {
    if (is_about(messages[i], kind, package)) return &messages[i];
  }
  return nullptr;
}

InstallerOutput read_installer_output(const Log& log, const Table& patterns) {
  const auto sign = offset_of_last_sign(log.text, patterns);
  if (!sign) return {};
  InstallerOutput output;
  JoinedLines lines;
  for (std::string_view rest = log.text; !rest.empty();) {
    const auto [line, remainder] = cut(rest, "\n");
    rest = remainder;
    const std::size_t offset = offset_in(log.text, line);
    if (offset > *sign + reach_of_sign) break;
    ++output.last_line;
    if (offset + reach_of_sign < *sign) continue;
    const std::string_view bare = bare_line(line);
    if (bare.starts_with("```")) output.fences.push_back(output.last_line);
    lines.add(bare, output.last_line);
  }
  output.messages = match_rows(lines, patterns);
  return output;
}

}  // namespace tensordoctor
