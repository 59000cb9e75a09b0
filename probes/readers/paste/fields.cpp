#include "probes/readers/paste/fields.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t longest_field = 4000;

std::string without_markup(std::string_view text) {
  static const Pattern tag(R"(</?(?:b|i|p|br|li|code|strong|summary|details) ?/?>|<!--.*?-->)", "<");
  std::string plain(text);
  for (const Views& found : tag.match_all(text)) plain = replace_all(plain, found[0], "");
  for (const char* mark : {"**", "`"}) plain = replace_all(plain, mark, "");
  return replace_all(replace_all(replace_all(plain, "\\_", "_"), "：", ":"), "\xC2\xA0", " ");
}

// Hints in parentheses belong to the label, and may hold colons of their own.
std::pair<std::string_view, std::string_view> split_field(std::string_view text) {
  static const Pattern field(
      R"(^\(?['"]([^'"]+)['"] ?[,:] ?['"]?(.*?)['"]?\)?,?$)"
      R"(|^\|([^|]*)\|([^|]*))"
      R"(|^((?:\((?:[^()]|\([^()]*\))*\)|[^(])*?)(?: *: *|\t+|  +| - | = | \| | is |=)(.*))");
  const Views found = field.match(text);
  for (std::size_t i = 1; i + 1 < found.size(); i += 2) {
    if (!found[i].empty()) return {trim(found[i]), trim(found[i + 1], " \t:")};
  }
  return {text, {}};
}

// Consumes a word, a sign between names, a hint in parentheses, or else one character. Returns only the first
// two. By hand, since every line of a log is tried as a label.
std::string_view consume_label_word(std::string_view& text) {
  if (is_letter(text.front()) || text.front() == '_') return consume_while(text, is_name_character);
  constexpr int deepest = 2;
  std::size_t length = 1;
  int depth = text.front() == '(' ? 1 : 0;
  for (std::size_t i = 1; depth > 0 && depth <= deepest && i < text.size(); ++i) {
    if (text[i] == '(') ++depth;
    if (text[i] == ')' && --depth == 0) length = i + 1;
  }
  const auto taken = text.substr(0, length);
  text.remove_prefix(length);
  return contains("/,&", taken) ? taken : "";
}

// "### 🤗 Diffusers version (GPU?)" gives "diffusers version".
std::string label_words(std::string_view text) {
  Strings words;
  while (!text.empty()) {
    const std::string next = lower(trim(replace_all(consume_label_word(text), ".__", " "), "._-"));
    const bool is_filler =
        words.empty() && has(Views{"your", "my", "the", "current", "installed", "using"}, next);
    if (!next.empty() && !is_filler) words.push_back(next);
  }
  return join(words, " ");
}

// TensorFlow's template asks for the commit and then the version. A commit on a tag is that version.
std::string_view without_commit(std::string_view value) {
  static const Pattern commit(R"(v?(\d[\w.-]*?)-(\d+)-g[0-9a-f]{6,}['", ]*)", "-g");
  const Views found = commit.match(value);
  if (found.empty()) return value;
  return after(value, found[0]).empty() && found[2] == "0" ? found[1] : after(value, found[0]);
}

}  // namespace

FieldReader::Label FieldReader::parse_label(std::string_view text, std::string_view value) const {
  static const Pattern versioned(
      R"(^(?:(.*?) (?:versions?|ver)(?: (?:and|used|installed|info|information|number|you|of|details)\b.*)?|version of (.*))$)",
      "ver");
  const Vocabulary& vocabulary = claims_.vocabulary();
  std::string words = label_words(text);
  Label label;
  if (const Views found = versioned.match(words); !found.empty()) {
    label.says_version = true;
    words = std::string(found[1]).append(found[2]);
  }
  if (const auto kind = vocabulary.field_kinds.find(words); kind != vocabulary.field_kinds.end()) {
    label.kind = kind->second;
    return label;
  }
  // In "I run jax 0.4, numpy==2.0", what stands before the sign is a sentence.
  static const Pattern sentence(R"(^[^(]*[ =]\d+\.\d[^(]*(?:,| and ))", ".");
  if (sentence.found_in(text)) return label;
  std::string parts = replace_all(words, " and ", ",");
  std::replace_if(
      parts.begin(), parts.end(), [](char c) { return c == '/' || c == '&'; }, ',');
  for (const auto part : split(parts, ',')) {
    const std::string name = vocabulary.package_named(trim(part));
    if (!name.empty()) label.packages.push_back(name);
  }
  // A name that we do not know is a package's if it stands among packages.
  const bool is_plausible = (in_dump_ || label.says_version) && is_package_name(words) &&
                            contains(value, ".") && Version::parse(value) &&
                            text.find_first_of("(/") == std::string_view::npos;
  if (label.packages.empty() && is_plausible) label.packages.push_back(words);
  return label;
}

bool FieldReader::read_value(const Label& label, std::string_view value, const Place& place) {
  static const Pattern leading(R"(^[=~\s'"(\[]*[vV]?)" + std::string(version_expression) + R"((?:\.[x*])?)");
  static const Pattern loose(R"(^[A-Za-z :(',]{0,30}?)" + std::string(version_expression));
  static const Pattern missing(R"((?i)^(?:not installed|none|not found)\b)");
  if (!label.kind.empty()) {
    statements_.read_field(label.kind, value, place);
    // "Environment: Ubuntu, Python 3.10, torch 2.1".
    sentences_.read(prose_before_message(value), place);
    return true;
  }
  const std::string& name = label.packages.front();
  value = without_commit(value);
  if (missing.found_in(value)) {
    if (label.packages.size() == 1) claims_.absent(name, Rank::field, place);
    return true;
  }
  Views found = leading.match(value);
  const bool named_any =
      read_mentions(value, found.empty() && label.says_version ? Rank::field : Rank::prose, place, claims_);
  if (found.empty() && !named_any && label.says_version) found = loose.match(value);
  if (found.empty() || is_hedged(value, found[1], claims_.vocabulary())) return label.says_version;
  // "tensorflow/tf-nightly" names one thing twice, but "jax, jaxlib" names two.
  const auto is_same = [&](const std::string& other) { return other == name || other.ends_with("-nightly"); };
  if (std::all_of(label.packages.begin(), label.packages.end(), is_same))
    claims_.typed_package(name, found[1], Rank::field, place);
  return true;
}

bool FieldReader::read_printed(std::string_view text, const Place& place) {
  static const Pattern question(R"(\b(\w+)\.(?:__version__|version\.VERSION))", "__version__\nVERSION");
  static const Pattern answer(R"(^(?:Out ?\[\d+\]:|#|\.\.\.)? *['"]?)" + std::string(version_expression) +
                              R"(['"]?(?: |$))");
  bool answered = false;
  if (contains(text, "__version__") || contains(text, ".VERSION")) {
    for (const Views& found : question.match_all(text)) {
      asked_.push_back(claims_.vocabulary().package_named(found[1]));
      if (contains(text, "#")) text = text.substr(text.find('#'));
    }
  }
  for (Views found; !asked_.empty() && !(found = answer.match(text)).empty(); asked_.pop_front()) {
    if (!asked_.front().empty()) claims_.typed_package(asked_.front(), found[1], Rank::field, place);
    text = after(text, found[0]);
    answered = true;
  }
  return answered;
}

void FieldReader::hold_unknown_row(std::string_view name, std::string_view value, const Label& label,
                                   const Place& place) {
  constexpr std::size_t most_held = 100;
  const bool has_version = contains(value, ".") && Version::parse(value);
  if (!label.packages.empty() && has_version) {
    for (const auto& row : held_) claims_.typed_package(row.name, row.version, Rank::field, row.place);
  }
  if (!label.is_known() && has_version && is_package_name(name) && held_.size() < most_held) {
    held_.push_back({std::string(name), std::string(value), place});
  } else if (label.kind.empty() || value.empty()) {
    held_.clear();
  }
}

bool FieldReader::read(const Line& line, const Place& place) {
  constexpr std::size_t most_asked = 8;
  if (line.text.empty() || line.is_fence || line.is_aside || line.text.size() > longest_field) return false;
  const Label heading = std::exchange(heading_, {});
  const std::string text = without_markup(line.text);
  const auto [name, value] = split_field(text);
  const Label label = parse_label(name, value);
  const bool is_python = label.kind == "python" && !value.empty();
  in_dump_ = in_dump_ && (value == "None" || is_python || !label.packages.empty());
  hold_unknown_row(name, value, label, place);

  if (label.is_known() && !value.empty() && read_value(label, value, place)) {
    // A program that prints a label with the version has answered its own question.
    if (!label.packages.empty() && !contains(text, "print")) asked_.clear();
    in_dump_ = in_dump_ || !label.packages.empty();
    return true;
  }
  if (heading.is_known() && !text.starts_with('#') && !line.is_bullet &&
      !(label.is_known() && value.empty()) && read_value(heading, text, place))
    return true;
  if (asked_.size() > most_asked || text.starts_with("Traceback")) asked_.clear();
  if (read_printed(text, place)) return true;
  if (value.empty() && !contains(text, "print") &&
      std::none_of(name.begin(), name.end(), [&](char c) { return is_digit(c) && !label.says_version; }))
    heading_ = label;
  return false;
}

}  // namespace tensordoctor
