#include "pipeline/redaction/redactor.hpp"

namespace tensordoctor {
namespace {

// The parts of `text` that a row of the table redactions describes.
Views secrets_in(std::string_view text, std::string_view lowered, const Table::Row& row) {
  if (!holds_a_clue(lowered, cell(&row, "clues"))) return {};
  Views secrets;
  for (const Views& found : shared_pattern(cell(&row, "regex")).match_all(text)) {
    if (row.contains(Column("unless")) && shared_pattern(cell(&row, "unless")).found_in(found[0])) continue;
    const auto group = std::find_if(found.begin() + 1, found.end(), [](auto part) { return !part.empty(); });
    if (const auto secret = trim(group == found.end() ? found[0] : *group, "\\"); !secret.empty())
      secrets.push_back(secret);
  }
  return secrets;
}

// Replaces `name` wherever the test passes, given the text before and after it.
template <typename Test>
void replace_where(std::string& text, const std::string& name, const std::string& by, const Test& passes) {
  for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    const std::string_view whole = text;
    if (!passes(whole.substr(0, at), whole.substr(at + name.size()))) continue;
    text.replace(at, name.size(), by);
    at += by.size() - 1;
  }
}

// A short name such as "max" is also a word, so it counts only beside "@", or in the user's own part of a
// path.
bool is_use_of_name(std::string_view name, std::string_view before, std::string_view after) {
  constexpr std::size_t shortest_distinct = 6;
  constexpr std::size_t longest_path = 512;
  if ((!before.empty() && (is_alphanumeric(before.back()) || before.back() == '$' || before.back() == '<')) ||
      (!after.empty() && is_alphanumeric(after.front())))
    return false;
  if (name.size() >= shortest_distinct || std::any_of(name.begin(), name.end(), is_digit)) return true;
  before = before.substr(before.size() - std::min(before.size(), longest_path));
  const auto path = before.substr(before.find_last_of(" \t\n'\":=") + 1);
  return after.starts_with('@') || before.ends_with('@') ||
         (path.find_first_of("/\\", 1) != std::string_view::npos && !contains(path, "-packages") &&
          !path.starts_with("//"));
}

}  // namespace

Redactor::Redactor(const Identity& identity, const Catalogue& catalogue, const Snapshot& snapshot,
                   Audience audience)
    : home_(identity.home),
      audience_(audience),
      rows_(catalogue.table("redactions")),
      words_(catalogue, snapshot),
      paths_(identity.users.empty() ? "" : identity.users.front()) {
  // A shell puts the name back, so a printed command still works.
  for (const auto& user : identity.users) add_name(user, user == identity.users.front() ? "$USER" : "<user>");
  add_name(identity.host, "<host>");
  add_name(std::string(cut(identity.host, ".").first), "<host>");
}

void Redactor::add_name(const std::string& name, const std::string& replacement) {
  constexpr std::size_t most_names = 256;
  if (name.size() > 2 && !words_.is_ordinary(name) && !Version::parse(name) && names_.size() < most_names)
    names_.emplace(name, replacement);
}

void Redactor::learn(std::string_view text) {
  if (text.empty()) return;
  cleaned_.clear();
  const std::string lowered = lower(text);
  for (const auto& row : rows_.rows) {
    if (cell(&row, "learns") != "true") continue;
    for (const auto secret : secrets_in(text, lowered, row))
      add_name(std::string(secret), std::string(cell(&row, "by")));
  }
}

bool Redactor::is_credential_name(std::string_view name) const {
  return credential_kind(name, words_) != Credential::none;
}

std::string Redactor::with_rows_applied(std::string text, bool is_rule_prose, bool comes_first) const {
  std::string lowered = lower(text);
  for (const auto& row : rows_.rows) {
    if ((cell(&row, "after_paths") != "true") != comes_first) continue;
    if (is_rule_prose && cell(&row, "observed") == "true") continue;
    const Views secrets = secrets_in(text, lowered, row);
    if (secrets.empty()) continue;
    Splicer splicer(text);
    for (const auto secret : secrets) splicer.replace(secret, cell(&row, "by"));
    text = splicer.finish();
    lowered = lower(text);
  }
  return text;
}

std::string Redactor::without_names(std::string text) const {
  // The longer of two names that start alike sorts later, and must go first.
  for (auto entry = names_.rbegin(); entry != names_.rend(); ++entry) {
    replace_where(text, entry->first, entry->second, [&](std::string_view before, std::string_view after) {
      return is_use_of_name(entry->first, before, after);
    });
  }
  return text;
}

std::string Redactor::with_structure_masked(std::string text, TextKind kind) const {
  const bool is_code = kind == TextKind::code;
  const bool is_logged = is_code || kind == TextKind::message;
  text = with_rows_applied(std::move(text), kind == TextKind::rule_prose, true);
  if (kind != TextKind::rule_prose) text = mask_named_values(text, words_, is_code);
  if (is_logged) text = mask_literals(text, words_, is_code);
  const Folders for_owner = kind == TextKind::rule_prose ? Folders::personal : Folders::foreign;
  text =
      paths_.mask(text, words_, is_logged || audience_ == Audience::public_issue ? Folders::all : for_owner);
  text = with_rows_applied(std::move(text), kind == TextKind::rule_prose, false);
  if (kind == TextKind::rule_prose) return text;
  return mask_random_words(mask_hosts(text, words_, kind == TextKind::message, is_code), words_);
}

// Most texts of a snapshot are files in one site folder, where only the folder's own path can be private.
std::string Redactor::clean(const std::string& text, TextKind kind) const {
  if (kind != TextKind::observed) return clean_anew(text, kind);
  const auto inside = cut(text, "/site-packages/").second;
  const bool is_plain = text.find_first_of(" ?=:@") == std::string::npos &&
                        std::all_of(inside.begin(), inside.end(),
                                    [](char c) { return is_name_character(c) || c == '/' || c == '+'; });
  const std::size_t length = text.size() - (is_plain && text.starts_with('/') ? inside.size() : 0);
  const auto [entry, is_new] = cleaned_.try_emplace(text.substr(0, length));
  if (is_new) entry->second = clean_anew(entry->first, kind);
  return length == text.size() ? entry->second : without_names(entry->second + std::string(inside));
}

std::string Redactor::clean_anew(const std::string& text, TextKind kind) const {
  static const Pattern quoted_output(R"(\w(?:Error|Exception): |exited with status \d+: | says: )", ": ");
  if (text.empty()) return text;
  if (kind == TextKind::logged_path) {
    const std::string frame = clean("File \"" + text + "\"", TextKind::message);
    return std::string(trim(cut(frame, " ").second, "\""));
  }
  // What we observed may end by quoting a program.
  if (const Views found = kind == TextKind::observed ? quoted_output.match(text) : Views{}; !found.empty()) {
    const std::size_t start = offset_in(text, found[0]) + found[0].size();
    return clean(text.substr(0, start - 1), kind) + " " + clean(text.substr(start), TextKind::message);
  }
  std::string result = text;
  if (home_.size() > 1) {
    // "/root" is also the tail of "/mnt/root", and the head of "/rooted".
    replace_where(result, home_, "~", [](std::string_view before, std::string_view after) {
      return (before.empty() || !(is_name_character(before.back()) || before.back() == '~')) &&
             (after.empty() || !is_name_character(after.front()));
    });
  }
  return without_names(with_structure_masked(std::move(result), kind));
}

}  // namespace tensordoctor
