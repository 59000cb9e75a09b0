#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/log.hpp"
#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {
namespace {

// macOS's loader names the files on lines of their own.
bool continues_loader_message(std::string_view message, std::string_view line) {
  line = trim(line);
  return (line.starts_with("Referenced from: ") || line.starts_with("Expected in: ") ||
          line.starts_with("Reason: ")) &&
         message.size() < longest_read_line && holds_a_clue(message, "not found\nnot loaded");
}

// Before 3.7 Python did not say from where a name could not be imported, but the frame above does.
void add_imported_module(std::string& message, const LogLines& before) {
  constexpr std::size_t longest_listing = 8;
  static const Pattern bare(R"(ImportError: cannot import name ('?(\w+)'?)\s*$)", "cannot import name ");
  static const Pattern statement(R"(^from (\w[\w.]*) import (.*))", "from ");
  const Views found = bare.match(message);
  if (found.empty()) return;
  for (std::size_t i = before.size(); i-- > before.size() - std::min(before.size(), longest_listing);) {
    const auto line = bare_line(before[i].text);
    const Views parts = statement.match(marked_source_in(line).value_or(line));
    if (!parts.empty() && contains(parts[2], found[2])) {
      message = message.substr(0, offset_in(message, found[1])) + "'" + std::string(found[2]) + "' from '" +
                std::string(parts[1]) + "'";
      return;
    }
    if (frame_in(line)) return;
  }
}

// Streamlit's cloud hides the message, but the import that failed is the line above.
void restore_hidden_message(std::string& message, const LogLines& before) {
  static const Pattern statement(R"(^(?:from (\w[\w.]*) import |import (\w[\w.]*)(?: as \w+)?$))");
  if (before.empty() || !trim(message).starts_with("ModuleNotFoundError: This app has encountered an error"))
    return;
  const Views found = statement.match(trim(before.back().text));
  if (!found.empty())
    message = std::string("ModuleNotFoundError: No module named '").append(found[1]).append(found[2]) + "'";
}

}  // namespace

LogLines add_quoted_messages(LogLines lines) {
  static const Pattern quoting(
      R"re(^(.*?[a-z]): (?:\*\*|`|")([A-Z][^\s*`"]*(?: [^\s*`"]+){4,})(?:\*\*|`|")\.?\s*$)re");
  // An exception is found anywhere in a line, a warning is no failure, and a version needs the words before
  // it.
  static const Pattern needs_no_repeat(R"((?i)error:|exception|warn|\d\.\d)");
  LogLines all;
  all.reserve(lines.size());
  for (auto& line : lines) {
    const auto text = trim(line.text, " \t.");
    const bool ends_in_quote =
        text.ends_with("**") || text.ends_with('"') || (text.ends_with('`') && !text.ends_with("``"));
    const Views found = ends_in_quote ? quoting.match(line.text) : Views{};
    const bool is_repeated =
        !found.empty() && !needs_no_repeat.found_in(found[2]) && !contains(lower(found[1]), "warn");
    LogLine repeat = line.with(is_repeated ? found[2] : "");
    all.push_back(std::move(line));
    if (is_repeated) all.push_back(std::move(repeat));
  }
  return all;
}

LogLines complete_messages(LogLines lines) {
  LogLines complete;
  complete.reserve(lines.size());
  for (auto& line : lines) {
    if (!complete.empty() && continues_loader_message(complete.back().text, line.text)) {
      complete.back().text.append(" ").append(trim(line.text));
      continue;
    }
    add_imported_module(line.text, complete);
    restore_hidden_message(line.text, complete);
    complete.push_back(std::move(line));
  }
  return complete;
}

}  // namespace tensordoctor
