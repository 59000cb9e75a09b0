// In its long style pytest prints a listing with ">" at the line that ran, then the exception after "E", and
// only then the file. Its short style is read as it is.

#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {
namespace {

// One frame's lines, which are the last ones read.
struct PytestEntry {
  std::size_t first = 0;
  std::size_t marked = 0;
};

std::optional<PytestEntry> entry_ending(const LogLines& lines) {
  constexpr std::size_t longest_listing = 1000;
  std::optional<PytestEntry> entry;
  for (std::size_t i = lines.size(); i-- > lines.size() - std::min(lines.size(), longest_listing);) {
    const auto text = trim(lines[i].text);
    const bool is_rule = text.starts_with("_ _ _") || (text.starts_with("_") && text.ends_with("__"));
    if (is_rule || is_between_exceptions(text)) {
      if (entry) entry->first = i + 1;
      break;
    }
    if (text.starts_with("File \"") || contains(text, ".py:")) {
      if (entry || !text.starts_with("E ")) break;
    }
    if (!entry && text.starts_with("> ")) entry = {i, i};
  }
  return entry;
}

// A function's listing starts at its "def", and a module's at its first line.
std::string_view function_in_listing(const LogLines& lines, PytestEntry entry) {
  constexpr std::size_t listing_margin = 4;
  const std::string_view marked = lines[entry.marked].text;
  const std::size_t margin = indentation_of(marked) + listing_margin;
  if (indentation_of(trim(marked).substr(1)) + 1 == listing_margin) return "<module>";
  for (std::size_t i = entry.marked; i-- > entry.first;) {
    std::string_view code = trim(lines[i].text);
    if (code.empty() || indentation_of(lines[i].text) != margin || code.starts_with(')')) continue;
    consume(code, "async ");
    return consume(code, "def ") ? cut(code, "(").first : "<module>";
  }
  return "";
}

// Listings and variables are dropped: they may quote errors that never happened.
void rewrite_entry(LogLines& lines, PytestEntry entry, const LogLine& end, const Views& place) {
  const LogLine& marked = lines[entry.marked];
  LogLines plain{marked.with(python_frame_text(place[1], place[2], function_in_listing(lines, entry))),
                 marked.with("    " + std::string(trim(trim(marked.text).substr(1))))};
  plain.front().number = end.number;
  for (std::size_t i = entry.marked + 1; i < lines.size(); ++i) {
    const auto text = trim(lines[i].text);
    if (text.starts_with("E ")) plain.push_back(lines[i].with("E   " + std::string(trim(text.substr(1)))));
  }
  lines.resize(entry.first);
  std::move(plain.begin(), plain.end(), std::back_inserter(lines));
}

}  // namespace

LogLines rewrite_pytest(LogLines lines) {
  // With --tb=line the exception follows the file, as a warning's text does.
  static const Pattern place(R"(^((?:\w:)?[^:"]+\.py):(\d+):(?: ?\w*| ([\w.]*(?:Error|Exception): .*))$)",
                             ".py:");
  LogLines plain;
  plain.reserve(lines.size());
  for (auto& line : lines) {
    const auto text = trim(line.text);
    const Views found = contains(text, "Warning: ") ? Views{} : place.match(text);
    if (!found.empty() && !found[3].empty()) {
      if (!plain.empty() && trim(plain.back().text).starts_with("E ") &&
          plain.back().text.ends_with(found[3]))
        plain.pop_back();
      plain.push_back(line.with(python_frame_text(found[1], found[2], "")));
      plain.push_back(line.with(found[3]));
    } else if (const auto entry = found.empty() ? std::nullopt : entry_ending(plain)) {
      rewrite_entry(plain, *entry, line, found);
    } else {
      plain.push_back(std::move(line));
    }
  }
  return plain;
}

}  // namespace tensordoctor
