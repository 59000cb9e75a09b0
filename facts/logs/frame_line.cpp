#include "facts/logs/frame_line.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

constexpr std::string_view top_level = "<module>";

constexpr bool is_in_dotted_name(char c) { return is_alphanumeric(c) || c == '_' || c == '.'; }

// Consumes what follows a frame's "in".
std::string_view consume_function(std::string_view& rest) {
  std::string_view next = rest;
  consume_while(next, is_space);
  consume(next, "\\");  // escaped for Markdown
  const std::size_t close = next.starts_with('<') ? next.substr(0, 40).find('>') : std::string_view::npos;
  const bool is_bracketed = close != std::string_view::npos;
  const auto name = is_bracketed ? next.substr(0, close + 1) : consume_while(next, is_in_dotted_name);
  // Markdown takes "<module>" for a tag, and hides it.
  if (name.empty() || name == "import" || name == "from") return top_level;
  rest = after(rest, name);
  if (name == "init" && consume(rest, " ")) consume_while(rest, is_in_dotted_name);  // Cython's module
  return name.starts_with("<cell line") ? top_level : name;
}

std::optional<FrameLine> cell_frame_in(std::string_view line) {
  static const Pattern cell(
      R"(^(?:(?:Cell|Input) In ?\[[\d ]*\](?:, line (\d+))?|\[?<(?:ipython-input|command)-[^>]*>(?:\]\(\S+\))?)(?:,? in ([\w.]+))?)",
      " In\n<ipython-input\n<command-");
  const Views found = cell.match(line);
  if (found.empty()) return std::nullopt;
  return FrameLine{found[0], "", found[1], found[2].empty() ? top_level : found[2], true};
}

// A notebook turns the path into a link, which a paste keeps as Markdown.
std::optional<FrameLine> unquoted_frame_in(std::string_view line) {
  static const Pattern frame(
      R"(^(File:? )?\[?((?:[~/.\\]|\w:)[^"\[\]=]*?\.py[xc]?|[^\s"\[\]=(]+\.py[xc]?|<[\w. ]+>)(?::(\d+))?(?:\]\(\S+\))?)"
      R"((?:([:,]?) in(?: (<cell line[^>]*>|[\w<>.]*)(\(?)|$)|$))",
      ".py\n>:");
  const Views found = frame.match(line);
  if (found.empty()) return std::nullopt;
  const bool is_labelled = !found[1].empty() && !found[3].empty();
  const bool says_in = contains(after(found[0], found[2]), " in");
  const std::string_view name = found[5];
  // Prose also says "train.py in my folder".
  const bool is_call = name.empty() || name.starts_with('<') || !found[6].empty();
  if (!is_labelled && !(says_in && (is_call || !found[3].empty()))) return std::nullopt;
  // IPython writes nothing for a module's top level, and puts the class before a method.
  const bool is_top = name.empty() || name.starts_with("<cell line");
  const auto function = found[2].ends_with(".pyx") ? name : name.substr(name.rfind('.') + 1);
  return FrameLine{found[0], found[2], found[3], is_top ? top_level : function, found[4] != ":"};
}

}  // namespace

// By hand, since a long log has many frames, and each is looked at several times.
std::optional<FrameLine> python_frame_in(std::string_view text) {
  constexpr std::string_view opening = "File \"";
  const std::size_t start = text.find(opening);
  if (start == std::string_view::npos) return std::nullopt;
  std::string_view rest = text.substr(start + opening.size());
  FrameLine frame{.path = consume_while(rest, [](char c) { return c != '"'; })};
  if (!consume(rest, "\"")) return std::nullopt;
  if (consume(rest, ", line ")) frame.line_number = consume_while(rest, is_digit);
  if (frame.line_number.empty() && !frame.path.ends_with(".py")) return std::nullopt;
  if (consume(rest, ", in") || consume(rest, " in")) frame.function = consume_function(rest);
  frame.whole = text.substr(start, text.size() - rest.size() - start);
  return frame;
}

std::optional<FrameLine> frame_in(std::string_view line) {
  if (const auto frame = python_frame_in(line)) return frame;
  if (const auto frame = cell_frame_in(line)) return frame;
  return contains(line, " in") || line.starts_with("File") ? unquoted_frame_in(line) : std::nullopt;
}

std::optional<std::string_view> marked_source_in(std::string_view line) {
  static const Pattern marked(
      R"(^(?:-+>|\xE2\x9D\xB1) *(?:\d+|\[\d+\]\(\S+\)|<a href[^>]*>\d+</a>)(?:\s(.*)|$))",
      "->\n\xE2\x9D\xB1");
  const Views found = marked.match(line);
  return found.empty() ? std::nullopt : std::optional(trim(found[1]));
}

bool starts_with_exception(std::string_view line) {
  const auto dotted = consume_while(line, is_in_dotted_name);
  const auto name = dotted.substr(dotted.rfind('.') + 1);
  if (name.empty() || !(line.empty() || line == ":" || line.starts_with(": "))) return false;
  return name.ends_with("Error") || name.ends_with("Exception") ||
         (name.size() < dotted.size() && name.front() >= 'A' && name.front() <= 'Z');
}

bool is_between_exceptions(std::string_view line) {
  return contains(line, "During handling of the above exception") ||
         contains(line, "The above exception was the direct cause");
}

std::size_t indentation_of(std::string_view line) { return consume_while(line, is_space).size(); }

}  // namespace tensordoctor
