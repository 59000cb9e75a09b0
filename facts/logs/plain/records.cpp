// Output that a logger wrapped in JSON or another quoted string. Which field holds it is learnt from the
// text.

#include <set>

#include "base/json.hpp"
#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/plain/passes.hpp"
#include "facts/logs/plain/quoted_strings.hpp"

namespace tensordoctor {
namespace {

using FieldNames = std::set<std::string, std::less<>>;

bool quotes_traceback(std::string_view body) {
  return contains(body, traceback_heading) || contains(body, "= FAILURES =") ||
         (contains(body, "File ") && contains(body, "\", line "));
}

// Where the first escaped line feed is. In "C:\\new" there is none.
std::size_t first_line_feed(std::string_view body) {
  for (std::size_t at = body.find('\\'); at != std::string_view::npos; at = body.find('\\', at + 2)) {
    if (body.substr(at + 1).starts_with('n')) return at;
  }
  return std::string_view::npos;
}

// Our own report has a snapshot on one line, which another reader takes.
bool is_record(std::string_view line) {
  return (contains(line, "\":") || contains(line, "=\"")) && !contains(line, R"({"tensordoctor":)");
}

// The fields in which a record holds one line of a program's output, as Docker's "log" does.
FieldNames output_fields(const LogLines& lines) {
  constexpr std::size_t most = 8;
  FieldNames fields;
  for (const auto& line : lines) {
    const bool is_object = trim_end(line.text).ends_with('}');
    if (!is_record(line.text) ||
        !(quotes_traceback(line.text) || (is_object && contains(line.text, "\\n\""))))
      continue;
    QuotedStrings strings(line.text);
    while (const auto found = strings.next()) {
      const std::size_t feed = first_line_feed(found->body);
      const bool is_one_line =
          feed == std::string_view::npos ? quotes_traceback(found->body) : feed + 2 == found->body.size();
      if (is_one_line && !found->key.empty() && fields.size() < most) fields.emplace(found->key);
    }
  }
  return fields;
}

// structlog can give frames as objects, with the exception that ended the program first.
bool append_structured_traceback(LogLines& lines, const LogLine& line) {
  if (!contains(line.text, "\"exc_type\"") || !contains(line.text, "{")) return false;
  const auto record = parse_json(std::string_view(line.text).substr(line.text.find('{')));
  const Json chain = record ? list_in(*record, "/exception") : Json::array();
  for (auto raised = chain.rbegin(); raised != chain.rend(); ++raised) {
    append_lines(lines, std::string(traceback_heading) + ":", line.number);
    for (const Json& frame : list_in(*raised, "/frames")) {
      const std::string number = frame.contains("lineno") ? json_line(frame["lineno"]) : "0";
      append_lines(lines, python_frame_text(text_in(frame, "/filename"), number, text_in(frame, "/name")),
                   line.number);
    }
    append_lines(lines, text_in(*raised, "/exc_type") + ": " + text_in(*raised, "/exc_value"), line.number);
  }
  return !chain.empty();
}

bool append_output_field(LogLines& lines, const LogLine& line, const FieldNames& fields) {
  if (fields.empty() || !is_record(line.text)) return false;
  QuotedStrings strings(line.text);
  while (const auto found = strings.next()) {
    if (!fields.contains(found->key)) continue;
    append_lines(lines, unescaped(found->body), line.number);
    return true;
  }
  return false;
}

bool ends_with_line(std::string_view body, std::string_view end) {
  return body.substr(0, body.size() - (body.ends_with("\\n") ? 2 : 0)).ends_with(end);
}

// A whole traceback in one string. The rest of the record comes first, as a logger's message does.
bool append_quoted_traceback(LogLines& lines, const LogLine& line) {
  static const Pattern escaped_frame(R"((?:\\n[ |>]*|^  |"  )File \\*["/~].*\\n|call last\):?\\[rn])", "\\n");
  // A plain frame may hold "\n" too, in a path on Windows.
  if (!escaped_frame.found_in(line.text) || trim(line.text).starts_with("File \"") ||
      contains(line.text, R"({"tensordoctor":)"))
    return false;
  std::string_view rest = line.text;
  std::string others;
  Views bodies;
  QuotedStrings strings(line.text);
  while (const auto found = strings.next()) {
    const bool is_traceback = escaped_frame.found_in(found->body);
    // A field that repeats the exception's message would be read as another exception.
    const bool is_repeat =
        !bodies.empty() && contains(found->body, " ") && ends_with_line(bodies.back(), found->body);
    if (!is_traceback && !is_repeat) continue;
    others += rest.substr(0, offset_in(rest, found->body));
    rest = after(rest, found->body);
    if (is_traceback) bodies.push_back(found->body);
  }
  // Someone copied it without its quotes, or they were not escaped inside it.
  const bool is_unquoted = bodies.empty() || contains(others, traceback_heading) ||
                           std::any_of(bodies.begin(), bodies.end(),
                                       [](std::string_view body) { return body.ends_with("File "); });
  if (!is_unquoted) append_lines(lines, others.append(rest), line.number);
  for (const auto body : is_unquoted ? Views{line.text} : bodies)
    append_lines(lines, unescaped(body), line.number);
  return true;
}

}  // namespace

LogLines unpack_records(LogLines lines) {
  const FieldNames fields = output_fields(lines);
  LogLines unpacked;
  for (auto& line : lines) {
    if (!append_structured_traceback(unpacked, line) && !append_output_field(unpacked, line, fields) &&
        !append_quoted_traceback(unpacked, line))
      unpacked.push_back(std::move(line));
  }
  return unpacked;
}

}  // namespace tensordoctor
