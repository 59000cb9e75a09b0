#include "probes/readers/paste/lists.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t shortest_bare_list = 3;

bool is_conda_build(std::string_view word) {
  static const Pattern build(
      R"(^(?:[\w.]*_[\w.]+|\d{1,4}|(?:py|h[0-9a-f]{7})[\w.]*|mkl|main|cuda|cpu|openblas|<pip>)$)");
  return build.found_in(word);
}

// People cut lists short and pick rows out of them. A whole one is sorted, runs to the end of the alphabet,
// and has pip or is long. Where in doubt, what it lacks stays unknown.
bool looks_whole(const Strings& names) {
  constexpr std::size_t long_list = 15;
  const auto by_initial = [](const std::string& a, const std::string& b) { return a.front() < b.front(); };
  const auto starts_early = [&] { return names.front() < "g" || has(names, "pip"); };
  return !names.empty() && (has(names, "pip") || names.size() >= long_list) && starts_early() &&
         std::is_sorted(names.begin(), names.end(), by_initial) && names.back() >= "typing";
}

}  // namespace

bool ListReader::read(const Line& line, const Place& place) {
  auto text = line.text;
  // Some ways of saving a file double its line ends.
  if (text.empty()) return false;
  if (read_header(text, place)) return true;
  const bool is_excerpt = consume(text, "[pip3]") || consume(text, "[pip]") || consume(text, "[conda]");
  text = trim(text);
  if (text.starts_with("#  ") || (text == "#" && header_ == Header::conda)) return true;
  if (!line.is_aside && read_pin(line, text, place)) return true;
  const std::size_t held = held_.size();
  if (!line.is_aside && read_columns(text, place)) return held_.size() <= held;
  // An ellipsis, or anything else that interrupts, says that rows were left out.
  if (text.starts_with("..") || text.starts_with("…") || text.starts_with("[...")) names_.clear();
  finish();
  return !line.is_aside && (read_installer_output(text, place) || read_show(text, place) || is_excerpt);
}

void ListReader::finish() {
  if (looks_whole(names_)) claims_.complete_list(author_, header_ == Header::conda);
  names_.clear();
  held_.clear();
  run_ = 0;
  header_ = Header::none;
}

bool ListReader::read_header(std::string_view text, const Place& place) {
  static const Pattern header(R"(^(?:(Package\s+Version\b)|(#? ?Name\s+Version\s+Build\b)|-{3,}[- ]*$))");
  const Views found = contains(text, "Version") || text.starts_with("---") ? header.match(text) : Views{};
  if (found.empty()) return false;
  if (found[1].empty() && found[2].empty()) return header_ != Header::none && names_.empty();
  finish();
  header_ = found[1].empty() ? Header::conda : Header::pip;
  author_ = place.author;
  return true;
}

bool ListReader::read_pin(const Line& line, std::string_view text, const Place& place) {
  static const Pattern pin(
      R"(^[+`]?([A-Za-z_][\w.-]*)(?:\[[\w,-]+\])?(?: ?===? ?(\d[\w.+!]*)|=(\d[\w.+]*)=([\w.]+)| @ (\S+)| \((\d+\.[\w.+]*)(?:, [^)]*)?\)))"
      R"(`?(?: \(from \S+\)| *\\|\s+#.*|,)?$)");
  static const Pattern editable(R"(^(?:-e \S+#egg=([\w.-]+)|# Editable .*\(([\w.-]+)==([^)]+)\)))", "#");
  if (text.starts_with("http") && (contains(text, ".conda") || contains(text, ".tar.bz2"))) {
    claims_.conda_url(text, place);
    return true;
  }
  const bool may_be_editable = text.starts_with("-e ") || text.starts_with("# Editable");
  if (const Views found = may_be_editable ? editable.match(text) : Views{}; !found.empty()) {
    claims_.package(
        {.name = std::string(found[1]).append(found[2]), .version = std::string(found[3]), .editable = true},
        Rank::list, place);
    return true;
  }
  // The old side of a diff, and what uv removed.
  if (text.starts_with('<') || text.starts_with('-')) return pin.found_in(trim(text.substr(1)));
  const Views found = pin.match(text);
  if (found.empty() ||
      claims_.vocabulary().field_kinds.contains(lower(found[1]) == "python" ? "" : lower(found[1])))
    return false;
  if (uv_removes_ && bare_line(line.whole).starts_with("- ")) return true;

  Package package{.name = std::string(found[1]),
                  .version = std::string(found[2]).append(found[3]).append(found[6])};
  if (!found[4].empty()) {
    claims_.conda_package(package, found[4], place);
    return true;
  }
  if (const auto file = package_in_file_name(found[5])) package.version = file->version;
  if (const std::string known = claims_.vocabulary().package_named(package.name); known == "torch")
    package.name = known;
  claims_.package(package, Rank::list, place);
  return true;
}

bool ListReader::read_columns(std::string_view text, const Place& place) {
  const Views words = split_words(text);
  if (words.size() < 2 || !is_digit(words[1].front()) ||
      !std::all_of(words[0].begin(), words[0].end(), is_name_character))
    return false;
  Package package{.name = std::string(words[0]), .version = std::string(words[1])};
  const bool is_conda_row =
      words.size() > 2 && words.size() <= 4 && header_ != Header::pip &&
      (header_ == Header::conda || (is_conda_build(words[2]) && contains(words[1], ".")));
  const bool has_location = words.size() > 2 && words[2].find_first_of("/\\") != std::string_view::npos;
  if (is_conda_row) {
    claims_.conda_package(package, words[2], place);
  } else if (header_ != Header::none && (words.size() <= 3 || has_location || is_conda_build(words[2]))) {
    claims_.package(package, Rank::list, place);
  } else {
    // Without a header, "Ubuntu 22.04" and "Epoch 3" look like rows too.
    const Vocabulary& vocabulary = claims_.vocabulary();
    const std::string known = vocabulary.package_named(package.name);
    if ((words.size() > 2 && !has_location) || !contains(words[1], ".") || !Version::parse(words[1]) ||
        vocabulary.field_kinds.contains(lower(package.name)))
      return false;
    if (!known.empty()) claims_.typed_package(known, words[1], Rank::field, place);
    if (known.empty()) held_.emplace_back(package, place);
    // One known name shows that the row beside it is a package, if that is spelt like one.
    const bool is_beside_known =
        ++run_ > held_.size() && !held_.empty() && lower(held_[0].first.name) == held_[0].first.name;
    if (run_ < shortest_bare_list && !is_beside_known) return true;
    for (const auto& [row, where] : std::exchange(held_, {})) claims_.package(row, Rank::field, where);
    return true;
  }
  if (header_ != Header::none && is_letter(package.name.front()))
    names_.push_back(normalize_name(package.name));
  return true;
}

bool ListReader::read_installer_output(std::string_view text, const Place& place) {
  static const Pattern resolver_warning(
      R"(^(?:ERROR: )?([\w.-]+) (\d\S*) (?:requires|has requirement) (.+), (?:but you(?:'ll)? have ([\w.-]+) (\d\S*?)\.?(?: which|$)|which is not installed))",
      ", ");
  static const Pattern uv_count(R"(^(?:Uninstalled|Installed) \d+ packages? in )", "nstalled ");
  uv_removes_ = uv_count.found_in(text);
  if (const auto installed = cut(text, "Successfully installed ").second; !installed.empty()) {
    for (const auto word : split_words(trim(installed, "` "))) {
      const auto dash = word.rfind('-');
      if (dash != std::string_view::npos && Version::parse(word.substr(dash + 1)))
        claims_.package(word.substr(0, dash), word.substr(dash + 1), Rank::list, place);
    }
    return true;
  }
  const Views found = resolver_warning.match(text);
  const auto requirement = found.empty() ? std::nullopt : Requirement::parse(found[3]);
  if (!requirement) return uv_removes_;
  // pip has already found that the marker holds.
  claims_.package({.name = std::string(found[1]),
                   .version = std::string(found[2]),
                   .requirements = {requirement->name + requirement->specifier.text()}},
                  Rank::list, place);
  if (found[4].empty()) claims_.absent(requirement->name, Rank::conda_list, place);
  if (!found[4].empty()) claims_.package(found[4], found[5], Rank::list, place);
  return true;
}

bool ListReader::read_show(std::string_view text, const Place& place) {
  const std::string name = std::exchange(shown_name_, "");
  if (consume(text, "Name: ") && is_package_name(text)) shown_name_ = text;
  if (name.empty() || !consume(text, "Version: ")) return !shown_name_.empty();
  claims_.package(name, text, Rank::list, place);
  return true;
}

}  // namespace tensordoctor
