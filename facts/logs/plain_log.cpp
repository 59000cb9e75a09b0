#include "facts/logs/plain_log.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {
namespace {

// Forums curl quotation marks, and web pages escape them.
void restore_punctuation(std::string& line) {
  using Swap = std::pair<std::string_view, std::string_view>;
  if (contains(line, "\xE2\x80") && holds_a_clue(line, "File “\nError: ")) {
    for (const auto& [from, to] : {Swap{"“", "\""}, Swap{"”", "\""}, Swap{"‘", "'"}, Swap{"’", "'"}})
      line = replace_all(line, from, to);
  }
  if (contains(line, "&") && holds_a_clue(line, "File \nError: ")) {
    for (const auto& [from, to] : {Swap{"&quot;", "\""}, Swap{"&#39;", "'"}, Swap{"&#x27;", "'"},
                                   Swap{"&lt;", "<"}, Swap{"&gt;", ">"}})
      line = replace_all(line, from, to);
  }
  if (contains(line, "\xC2\xA0")) line = replace_all(line, "\xC2\xA0", " ");
}

// A logger that stamps each write, and not each line, leaves its stamps between the arguments of print().
void remove_inner_stamps(std::string& line) {
  static const Pattern stamp(R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6} - )");
  constexpr std::size_t length = 29;
  if (line.size() < 2 * length || line.compare(length - 3, 3, " - ") != 0 || line[10] != 'T') return;
  std::string kept = line.substr(0, length);
  std::string_view rest = std::string_view(line).substr(length);
  for (Views found; !(found = stamp.match(rest)).empty(); rest = after(rest, found[0]))
    kept += rest.substr(0, offset_in(rest, found[0]));
  line = kept.append(rest);
}

LogLines numbered_lines(std::string_view text) {
  LogLines lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const auto [line, rest] = cut(text, "\n");
    text = rest;
    append_lines(lines, line, number);
  }
  return lines;
}

}  // namespace

void append_lines(LogLines& lines, std::string_view text, std::size_t number) {
  do {
    auto [line, rest] = cut(text, "\n");
    text = rest;
    line = trim(line, "\r");
    do {
      const auto [piece, redrawn] = cut(line, "\r");
      line = redrawn;
      // Two empty lines say all that more would, and a file of nothing else would fill memory.
      const bool is_idle = piece.empty() && lines.size() > 1 && lines.back().text.empty() &&
                           lines[lines.size() - 2].text.empty();
      if (!is_idle) lines.push_back({std::string(piece), number});
    } while (!line.empty());
  } while (!text.empty());
}

std::string python_frame_text(std::string_view path, std::string_view line_number,
                              std::string_view function) {
  return fmt::format("  File \"{}\", line {}{}{}", path, line_number, function.empty() ? "" : ", in ",
                     function);
}

Log plain_log(Log log) {
  LogLines lines = is_notebook(log.text) ? notebook_lines(log.text) : numbered_lines(log.text);
  // Twice, for a program's JSON inside a container's.
  lines = unpack_records(unpack_records(std::move(lines)));
  for (auto& line : lines) {
    restore_punctuation(line.text);
    remove_inner_stamps(line.text);
  }
  // Prefixes twice too, for an exception group's margin inside a quotation.
  for (const auto pass : {restore_line_breaks, remove_prefixes, remove_prefixes, rewrite_rich, rewrite_pytest,
                          join_wrapped_lines, put_frames_first, complete_messages})
    lines = pass(std::move(lines));

  if (log.is_paste) lines = add_quoted_messages(std::move(lines));

  log.text.clear();
  std::vector<std::size_t> numbers;
  for (const auto& line : lines) {
    log.text.append(line.text).push_back('\n');
    numbers.push_back(log.origin(line.number).line);
  }
  log.numbers = std::move(numbers);
  return log;
}

}  // namespace tensordoctor
