#include "base/pattern.hpp"
#include "facts/logs/plain/passes.hpp"
#include "facts/logs/plain/quoted_strings.hpp"

namespace tensordoctor {
namespace {

// Other code stays out, since it may quote errors that never happened.
bool asks_about_environment(std::string_view source) {
  return source.starts_with('!') || source.starts_with('%') || contains(source, "__version__");
}

}  // namespace

bool is_notebook(std::string_view text) {
  static const Pattern opening(R"re(^\s*\{\s*"(?:cells|metadata|nbformat|nbformat_minor)"\s*:)re", "\"");
  return contains(text, "\"cell_type\"") && opening.found_in(text);
}

LogLines notebook_lines(std::string_view text) {
  LogLines lines;
  std::size_t number = 1;
  std::string_view uncounted = text;
  bool is_python = false;
  QuotedStrings strings(text);
  while (const auto found = strings.next()) {
    const auto passed = uncounted.substr(0, offset_in(uncounted, found->body));
    number += static_cast<std::size_t>(std::count(passed.begin(), passed.end(), '\n'));
    uncounted.remove_prefix(passed.size());
    const auto key = found->key;
    if (key == "text" || key == "text/plain" || key == "traceback") {
      append_lines(lines, unescaped(found->body), number);
    } else if (key == "source") {
      const std::string source = unescaped(found->body);
      for (const auto line : split_lines(source)) {
        if (asks_about_environment(line)) append_lines(lines, line, number);
      }
    } else if (key == "name") {
      is_python = found->body == "python";  // in language_info
    } else if (key == "version" && std::exchange(is_python, false)) {
      append_lines(lines, "Python version: " + std::string(found->body), number);
    }
  }
  return lines;
}

}  // namespace tensordoctor
