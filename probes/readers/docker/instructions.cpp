// A Dockerfile's lines, as BuildKit's parser joins them.

#include "probes/readers/docker/instructions.hpp"

#include <functional>

#include "base/json.hpp"
#include "base/node.hpp"
#include "base/pattern.hpp"

namespace tensordoctor::docker {
namespace {

bool is_blank_or_comment(std::string_view line) { return trim(line).empty() || trim(line).starts_with('#'); }

class InstructionParser {
 public:
  explicit InstructionParser(std::string_view text) : lines_(split_lines(text)) {
    static const Pattern backtick(
        R"((?i)^(?:[ \t]*#[ \t]*\w+[ \t]*=.*\n)*[ \t]*#[ \t]*escape[ \t]*=[ \t]*`)");
    if (backtick.found_in(text)) escape_ = '`';
  }

  std::vector<Instruction> parse() && {
    std::vector<Instruction> instructions;
    while (next_ < lines_.size()) {
      if (is_blank_or_comment(lines_[next_])) {
        ++next_;
      } else {
        instructions.push_back(parse_one());
      }
    }
    return instructions;
  }

 private:
  Instruction parse_one() {
    static const Strings keywords{"add",    "arg",   "cmd",         "copy",  "entrypoint", "env",
                                  "expose", "from",  "healthcheck", "label", "maintainer", "onbuild",
                                  "run",    "shell", "stopsignal",  "user",  "volume",     "workdir"};
    const auto is_gap = [](char c) { return is_space(c) || c == line_joint; };
    Instruction instruction{.line = next_ + 1};
    const std::string text = joined_lines();
    std::string_view rest = trim(text);
    const auto consume_word = [&] {
      std::string word(consume_while(rest, std::not_fn(is_gap)));
      const auto joints = std::ranges::count(consume_while(rest, is_gap), line_joint);
      instruction.arguments.append(static_cast<std::size_t>(joints), line_joint);
      return word;
    };
    instruction.keyword = lower(consume_word());
    if (!has(keywords, instruction.keyword))
      throw SourceError({static_cast<int>(instruction.line)}, 0, "this is no instruction of a Dockerfile");
    while (rest.starts_with("--")) instruction.flags.push_back(consume_word());
    instruction.arguments += rest;
    // That escape is for Windows, whose backslashes part folders.
    if (escape_ == '`') std::ranges::replace(instruction.arguments, '\\', '/');
    if (has(Views{"run", "copy", "add", "onbuild"}, instruction.keyword)) read_heredocs(instruction);
    return instruction;
  }

  std::string joined_lines() {
    std::string text;
    while (next_ < lines_.size()) {
      const std::string_view line = trim_end(lines_[next_++]);
      if (!is_blank_or_comment(line)) {
        text += line;
        if (!line.ends_with(escape_)) break;
        text.pop_back();
      }
      text += line_joint;
    }
    return text;
  }

  void read_heredocs(Instruction& instruction) {
    static const Pattern opening(R"re(^\d*<<-?['"]?([^<'"]+)['"]?$)re", "<<");
    const std::string arguments = replace_all(instruction.arguments, "<< ", "<<");
    for (const auto& word : instruction_words(arguments)) {
      const Views found = opening.match(word);
      for (bool has_ended = found.empty(); !has_ended; ++next_) {
        if (next_ == lines_.size())
          throw SourceError({static_cast<int>(instruction.line)}, 0, "this heredoc has no end");
        instruction.heredocs.append(trim_end(lines_[next_])).append("\n");
        has_ended = trim(lines_[next_]) == found[1];
      }
    }
  }

  Views lines_;
  std::size_t next_ = 0;
  char escape_ = '\\';
};

}  // namespace

Views Instruction::flag(std::string_view name) const {
  Views values;
  for (const auto& text : flags) {
    if (const auto [key, value] = cut(text, "="); key == name) values.push_back(value);
  }
  return values;
}

std::optional<Strings> Instruction::exec_form() const {
  std::string text = arguments;
  std::erase(text, line_joint);
  const auto list = text.starts_with('[') ? parse_json(text).value_or(Json()) : Json();
  if (!list.is_array() || !std::all_of(list.begin(), list.end(), std::mem_fn(&Json::is_string)))
    return std::nullopt;
  return list.get<Strings>();
}

bool opens_dockerfile(std::string_view text) {
  static const Pattern opening(
      R"((?i)^(?:\s|#.*\n|ARG\s(?:.*[\\`][ \t\r]*\n)*.*\n)*FROM(?:[ \t]|[\\`]\s*\n)+(?:--\S+[\s\\`]+)?\S+(?:[\s\\`]+AS[\s\\`]+\S+)?[ \t\r]*(?:\n|$))");
  return opening.found_in(text);
}

std::vector<Instruction> parse_instructions(std::string_view text) { return InstructionParser(text).parse(); }

}  // namespace tensordoctor::docker
