#pragma once

#include <string>
#include <string_view>

#include "base/pattern.hpp"
#include "pipeline/redaction/plain_words.hpp"

// Each of these masks one kind of structure in a line. They leave each other's <placeholders> alone.

namespace tensordoctor {

constexpr const char* masked = "<redacted>";

// Rewrites parts of a text, from left to right.
class Splicer {
 public:
  explicit Splicer(std::string_view text) : rest_(text) {}

  // `part` is a view into the text, after all that was replaced so far.
  void replace(std::string_view part, std::string_view by) {
    result_.append(rest_.substr(0, offset_in(rest_, part))).append(by);
    rest_ = after(rest_, part);
  }

  std::string finish() { return std::move(result_.append(rest_)); }

 private:
  std::string_view rest_;
  std::string result_;
};

// The last run of letters, digits and underscores, in lower case, if only punctuation or spaces follow it.
inline std::string last_word(std::string_view text) {
  const auto is_inside = [](char c) { return is_alphanumeric(c) || c == '_'; };
  while (!text.empty() && !is_inside(text.back())) text.remove_suffix(1);
  std::size_t start = text.size();
  while (start > 0 && is_inside(text[start - 1])) --start;
  return lower(text.substr(start));
}

// What a name such as DB_PASSWORD or apiKey says of its value.
enum class Credential { none, identity, token, password };
Credential credential_kind(std::string_view name, const PlainWords& words);

// Such as input_ids, torch.float32 or LlamaConfig: words joined as programmers join them.
bool is_api_name(std::string_view text);

// The value of anything named like a credential, in any syntax. In code, only literals are values.
std::string mask_named_values(std::string_view text, const PlainWords& words, bool is_code);

// Quoted strings, unless they are plainly names, numbers, paths or public words. In code, also comments.
std::string mask_literals(std::string_view text, const PlainWords& words, bool is_code);

// Addresses and host names. Four numbers are more often a version than an address, other than in a message.
std::string mask_hosts(std::string_view text, const PlainWords& words, bool is_message, bool is_code);

std::string mask_random_words(std::string_view text, const PlainWords& words);

enum class Folders {
  personal,  // those of other people, as under /home or /scratch
  foreign,   // also those outside the places that the owner named or must act on
  all,       // all but Python's own trees, and names that every machine has
};

// Gives each folder a short tag, so that two paths still differ, and one still lies under another.
class PathMasker {
 public:
  explicit PathMasker(std::string own_user) : own_user_(std::move(own_user)) {}

  std::string mask(std::string_view text, const PlainWords& words, Folders folders);
  // Neither this folder's path nor what lies under it is foreign.
  void spare_tree(const std::string& folder);
  // Nor is any folder that this text names.
  void spare_folders_in(std::string_view text);

 private:
  void mask_path(std::string_view path, const PlainWords& words, Folders folders, Splicer& splicer);
  [[nodiscard]] bool is_foreign(std::string_view path) const;
  const std::string& tag_for(std::string_view folder);

  std::string own_user_;
  ByName<std::string> tags_;
  std::set<std::string> taken_;
  Strings spared_trees_;
  std::set<std::string, std::less<>> spared_names_;
};

}  // namespace tensordoctor
