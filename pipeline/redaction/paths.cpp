#include <fmt/core.h>

#include "pipeline/redaction/masks.hpp"

namespace tensordoctor {
namespace {

bool is_separator(char c) { return c == '/' || c == '\\'; }

bool is_path_character(char c) {
  return !is_space(c) && std::string_view("\"'`:,;()[]{}|=?*").find(c) == std::string_view::npos;
}

Views components_of(std::string_view path) {
  Views components;
  while (!path.empty()) {
    consume_while(path, is_separator);
    if (!path.empty()) components.push_back(consume_while(path, [](char c) { return !is_separator(c); }));
  }
  return components;
}

// Such as lib64, cuda-12.1, x86_64-linux-gnu or 3.11.7.
bool is_made_of_public_words(std::string_view name, const PlainWords& words) {
  for (const auto word : words_in(name)) {
    std::string_view rest = word;
    const auto letters = consume_while(rest, is_letter);
    const bool is_numbered = consume_while(rest, is_digit).size() <= 3 && rest.size() <= 1;
    if (is_numbered && (letters.size() < 2 || words.is_public(letters))) continue;
    if (!is_letter(word.front()) || !words.is_public(word)) return false;
  }
  return std::all_of(name.begin(), name.end(),
                     [](char c) { return is_name_character(c) || c == ' ' || c == '+' || c == '@'; });
}

// The list of all known packages is asked last, since it is made on first use.
bool is_plain_folder(std::string_view name, const PlainWords& words) {
  return name.size() < 2 || contains(name, "<dir-") || name.starts_with('<') || name == "$USER" ||
         words.is_ordinary(name) || is_made_of_public_words(name, words) || words.is_package(name);
}

bool holds_people(std::string_view name, const PlainWords& words) {
  return words.is_in(WordList::people_folder, trim(name, "0123456789"));
}

// What lies under these is Python's own, or a package's.
bool starts_python_tree(std::string_view parent, std::string_view name) {
  return name == "site-packages" || name == "dist-packages" || name == "conda-meta" || name == "Lib" ||
         (parent.starts_with("lib") && (name.starts_with("python") || name.starts_with("pypy")));
}

// Where the folder's name goes on after a space, as in C:/Users/John Roe/x.
std::size_t length_with_spaces(std::string_view text, std::size_t length, const PlainWords& words) {
  static const Pattern more_of_folder(
      R"(^(?: [^\s/\\"':,;=~.<][^\s/\\"':,;=]*){1,3}[/\\][^\s"'`:,;()\[\]{}|=?*]*)");
  static const Pattern surname(R"(^(?: [A-Z\x80-\xFF][\w\x80-\xFF.'-]*){1,2})");
  while (text.substr(length).starts_with(' ')) {
    const Views components = components_of(text.substr(0, length));
    if (components.empty() || words.is_file_name(components.back()) || is_separator(text[length - 1])) break;
    const bool is_person = components.size() > 1 && holds_people(components[components.size() - 2], words);
    if (!is_person && is_plain_folder(components.back(), words)) break;
    Views found = more_of_folder.match(text.substr(length));
    if (found.empty() && is_person && !components.back().starts_with('<')) {
      found = surname.match(text.substr(length));
      return length + (found.empty() ? 0 : found[0].size());
    }
    if (found.empty()) break;
    length += found[0].size();
  }
  return length;
}

// A relative one is told from "and/or" or a model's id by its start or its file. A library's own source
// stays.
bool is_path(std::string_view word, const PlainWords& words) {
  if (std::none_of(word.begin(), word.end(), is_separator)) return false;
  if (is_separator(word.front()) || word.starts_with('~') || word.starts_with('.')) return true;
  const Views components = components_of(word);
  const auto ending = word.substr(word.rfind('.') + 1);
  if (words.is_package(components.front()) && has(Views{"py", "pyx", "cc", "cpp", "cu", "h"}, ending))
    return false;
  return words.is_file_name(components.back()) || holds_people(components.front(), words);
}

// What of a path's component could be private. Empty for a file's ordinary name.
std::string_view private_part(std::string_view name, bool is_last, std::string_view parent,
                              const PlainWords& words) {
  constexpr double most_bits = 30;
  const bool is_file = is_last && (words.is_file_name(name) || parent == "bin");
  if (is_file && (words.randomness(name) <= most_bits || contains(name, ".so"))) return {};
  // As in nccl-03v824, a library's own prefix says whose file it is.
  const auto prefix = name.substr(0, name.find_first_of("-_"));
  const bool keeps_prefix = prefix.size() + 1 < name.size() && words.is_in(WordList::folder, prefix);
  return keeps_prefix ? name.substr(prefix.size() + 1) : name;
}

}  // namespace

const std::string& PathMasker::tag_for(std::string_view folder) {
  const auto [entry, is_new] = tags_.try_emplace(std::string(folder));
  if (!is_new) return entry->second;
  // Eight bits of a hash: the same in most reports, and too few to confirm a guess of the name.
  unsigned tag = 0;
  for (const char c : folder) tag = (tag * 31 + static_cast<unsigned char>(c)) % 251;
  while (!taken_.insert(entry->second = fmt::format("<dir-{:02x}>", tag)).second) ++tag;
  return entry->second;
}

void PathMasker::spare_tree(const std::string& folder) {
  if (!components_of(folder).empty()) add_once(spared_trees_, folder + "/");
  spare_folders_in(folder);
}

void PathMasker::spare_folders_in(std::string_view text) {
  if (std::none_of(text.begin(), text.end(), is_separator)) return;
  for (auto name : components_of(text)) {
    spared_names_.emplace(name);
    spared_names_.emplace(trim(consume_while(name, is_path_character), "."));
  }
}

bool PathMasker::is_foreign(std::string_view path) const {
  // On Windows, the drive's letter was left behind.
  const auto holds_it = [&](std::string_view tree) {
    return path.starts_with(tree.substr(tree.find(':') == 1 ? 2 : 0));
  };
  return is_separator(path.front()) && std::none_of(spared_trees_.begin(), spared_trees_.end(), holds_it);
}

void PathMasker::mask_path(std::string_view path, const PlainWords& words, Folders folders,
                           Splicer& splicer) {
  const Views components = components_of(path);
  const auto is_own = [&](std::string_view name) { return name == own_user_ || name == "$USER"; };
  const bool is_ours = path.starts_with('~') || std::any_of(components.begin(), components.end(), is_own);
  const bool is_network_path = path.size() > 2 && is_separator(path[0]) && is_separator(path[1]) &&
                               !is_plain_folder(components.front(), words);
  if (folders == Folders::foreign && (is_ours || !is_foreign(path))) folders = Folders::personal;
  const auto is_hidden = [&](std::string_view name) {
    return folders == Folders::all || (folders == Folders::foreign && !spared_names_.contains(name));
  };
  std::string_view parent;
  for (const auto& name : components) {
    if (starts_python_tree(parent, name)) return;
    const bool is_person = holds_people(parent, words) && !is_ours && !words.is_in(WordList::folder, name);
    const bool is_last = &name == &components.back();
    if (is_network_path && parent.empty()) {
      splicer.replace(name, "<host>");
    } else if (is_person && !name.starts_with('<') && !(is_last && words.is_file_name(name))) {
      splicer.replace(name,
                      lower(parent).starts_with("home") || parent == "Users" ? "<user>" : tag_for(name));
    } else if (is_hidden(name) && !is_own(name)) {
      if (const auto part = private_part(name, is_last, parent, words);
          !part.empty() && !is_plain_folder(name, words))
        splicer.replace(part, tag_for(name));
    }
    if (is_person || is_network_path) folders = Folders::all;
    parent = name;
  }
}

std::string PathMasker::mask(std::string_view text, const PlainWords& words, Folders folders) {
  if (std::none_of(text.begin(), text.end(), is_separator)) return std::string(text);
  Splicer splicer(text);
  for (std::string_view rest = text; !rest.empty();) {
    consume_while(rest, [](char c) { return !is_path_character(c); });
    const std::string_view start = rest;
    std::string_view path = consume_while(rest, is_path_character);
    const auto before = text.substr(0, offset_in(text, path));
    // Compilers take -I/usr/include, and an object may print as <module from /x.py>.
    if (path.starts_with('-') && path.size() > 2 && is_separator(path[2])) path.remove_prefix(2);
    if (before.ends_with(':') && path.starts_with("//") && last_word(before).size() > 1 &&
        !path.starts_with("///"))
      continue;
    const bool is_frame = before.ends_with("File \"");
    if (!is_frame && !is_path(path, words)) continue;
    const auto from_path = start.substr(offset_in(start, path));
    const bool is_quoted = before.ends_with('"') || before.ends_with('\'');
    const std::size_t quote = is_quoted ? from_path.find(before.back()) : std::string_view::npos;
    const bool fills_quotes = quote != std::string_view::npos && !contains(from_path.substr(0, quote), ":");
    path = from_path.substr(0, fills_quotes ? quote : length_with_spaces(from_path, path.size(), words));
    rest = after(start, path);
    while (path.ends_with('.') || (path.ends_with('>') && !contains(path, "<"))) path.remove_suffix(1);
    if (!components_of(path).empty()) mask_path(path, words, folders, splicer);
  }
  return splicer.finish();
}

}  // namespace tensordoctor
