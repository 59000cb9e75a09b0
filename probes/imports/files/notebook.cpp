#include "probes/imports/files/notebook.hpp"

#include "base/json.hpp"
#include "base/pattern.hpp"

namespace tensordoctor::python {
namespace {

// Whatever we leave out may have bound any name, which is what this line tells the evaluator.
constexpr std::string_view anything = "exec(_)";

std::string source_of(const Json& cell) {
  std::string source = text_in(cell, "/source");
  for (const Json& line : list_in(cell, "/source")) source += line.is_string() ? line.get<std::string>() : "";
  return normalize_source(source);
}

std::string_view stand_in_for(std::string_view magic) {
  static const Pattern brings_files(R"(^\s*%?cd |^\s*!.*\b(?:git|wget|curl|unzip|tar|cp|mv|ln|gdown)\b)");
  if (contains(magic, "%run") || contains(magic, "%store")) return anything;
  return brings_files.found_in(magic) ? "chdir(_)" : "_";
}

// Replaces magics, shell commands and requests for help, and keeps the number of lines.
std::string without_magics(std::string_view source) {
  static const Pattern magic(
      R"(^(\s*)(?:([\w, ]+=)\s*)?(?:[%!]|\?|[\w.]+\?+\s*$|(?:pip|conda|cd|ls) [\w./-]))");
  std::string code;
  bool is_continued = false;
  for (const auto line : split_lines(source)) {
    const Views found = magic.match(line);
    if (!is_continued && found.empty()) code += line;
    if (!is_continued && !found.empty()) code.append(found[1]).append(found[2]).append(stand_in_for(line));
    is_continued = (is_continued || !found.empty()) && line.ends_with('\\');
    code += "\n";
  }
  return code;
}

// Nothing if it is not Python that we can read.
std::optional<std::string> code_of_cell(const std::string& source) {
  static const Pattern other_language(R"(^\s*%%(\w+))");
  const Views found = other_language.match(source);
  if (!found.empty() && found[1] != "time" && found[1] != "capture") return "";
  if (parse_module(source)) return source + "\n";
  const std::string code = without_magics(source);
  return parse_module(code) ? std::optional(code) : std::nullopt;
}

// Finds each line of source in the file's own text, where Jupyter writes it on a line of its own.
class LineFinder {
 public:
  explicit LineFinder(std::string_view json) : rest_(json) {}

  void next_cell() { advance("\"source\""); }
  std::size_t line_of(std::string_view code) {
    const std::string_view plain =
        consume_while(code, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
    if (!plain.empty()) advance("\"" + std::string(plain), 4096);
    return line_;
  }

 private:
  void advance(const std::string& text, std::size_t reach = std::string_view::npos) {
    const auto at = rest_.substr(0, reach).find(text);
    if (at == std::string_view::npos) return;
    line_ += static_cast<std::size_t>(std::ranges::count(rest_.substr(0, at), '\n'));
    rest_.remove_prefix(at + text.size());
  }

  std::string_view rest_;
  std::size_t line_ = 1;
};

}  // namespace

Result<Notebook> read_notebook(std::string_view json) {
  const auto document = parse_json(json);
  if (!document) return failure("it is not JSON: " + document.error());
  if (!document->is_object() || !document->contains("cells"))
    return failure("it has no cells, as a notebook of format 4 has");
  if (const auto language = lower(text_in(*document, "/metadata/kernelspec/language"));
      !language.empty() && !language.starts_with("python"))
    return failure("its language is not Python");
  static const Pattern install(R"(\b(?:pip3?|conda|mamba|uv) (?:\S+ )*?(?:install|add)\b)");
  Notebook notebook;
  LineFinder finder(json);
  std::size_t number = 0;
  for (const Json& cell : list_in(*document, "/cells")) {
    finder.next_cell();
    if (text_in(cell, "/cell_type") != "code") continue;
    ++number;
    const std::string source = source_of(cell);
    const auto code = code_of_cell(source);
    notebook.installs_packages = notebook.installs_packages || install.found_in(source);
    notebook.unread_cells += code ? 0U : 1U;
    const Views written = split_lines(source);
    const std::string text = code.value_or(std::string(anything));
    std::size_t line = 0;
    for (const auto own : split_lines(text)) {
      notebook.code.append(own).append("\n");
      notebook.lines.push_back(
          {finder.line_of(line < written.size() ? written[line] : ""), number, line + 1});
      ++line;
    }
  }
  notebook.lines.emplace_back();
  return notebook;
}

}  // namespace tensordoctor::python
