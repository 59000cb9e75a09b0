#include "cli/render/manual.hpp"

#include <fmt/core.h>

namespace tensordoctor {
namespace {

using Commands = std::vector<CommandHelp>;

constexpr const char* list_rule_ids = "tensordoctor rules list | cut -d' ' -f1";

std::string roff(std::string_view text) { return replace_all(replace_all(text, "-", "\\-"), "'", "\\(aq"); }

std::string man_page(const Commands& commands) {
  std::string page = fmt::format(R"(.TH TENSORDOCTOR 1 "" "tensordoctor {}"
.nh
.ad l
.SH NAME
tensordoctor \- find what is wrong with a Python machine\-learning environment
.SH SYNOPSIS
.B tensordoctor
[\fICOMMAND\fR] [\fIOPTION\fR...]
.SH DESCRIPTION
{}
Without a command, it runs \fBcheck\fR.
.SH COMMANDS
)",
                                 TENSORDOCTOR_VERSION, roff(commands.front().help));
  for (const auto& command : commands) {
    if (!command.subcommands.empty()) continue;
    page += fmt::format(".SS \"{}\"\n{}.\n", roff(trim(command.path + command.operands)), roff(command.help));
    for (const auto& option : command.options) {
      const std::string value = option.choices.empty() ? option.value : join(option.choices, "|");
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(join(option.names, ", ")), roff(value),
                          roff(option.help));
    }
  }
  return page + R"(.SH EXIT STATUS
0 if nothing is at or above \fB\-\-fail\-on\fR, 1 for findings, and 2 if it could not check.
\fBrun\fR ends as its command did.
)";
}

// The part that bash and zsh share. From the array `typed` and the word `last`, it sets `offers`.
std::string offers_script(const Commands& commands) {
  Strings paths;
  std::string cases = fmt::format("    ' explain:explain') offers=$({}) ;;\n", list_rule_ids);
  for (const auto& command : commands) {
    if (!command.path.empty()) paths.push_back("'" + command.path + "'");
    Strings words = command.subcommands;
    for (const auto& option : command.options) {
      for (const auto& name : option.names) {
        words.push_back(name);
        if (!option.value.empty())
          cases +=
              fmt::format("    '{}:{}') offers='{}' ;;\n", command.path, name, join(option.choices, " "));
      }
    }
    cases += fmt::format("    '{}:'*) offers='{}' ;;\n", command.path, join(words, " "));
  }
  return fmt::format(R"(  local command='' offers='' word
  for word in "${{typed[@]}}"; do
    case "$command $word" in {}) command="$command $word" ;; esac
  done
  case "$command:$last" in
{}  esac
)",
                     join(paths, "|"), cases);
}

std::string bash_completion(const Commands& commands) {
  return R"sh(_tensordoctor() {
  local typed=("${COMP_WORDS[@]:0:COMP_CWORD}") last=${COMP_WORDS[COMP_CWORD-1]}
)sh" + offers_script(commands) +
         R"sh(  # shellcheck disable=SC2207 # no offer holds a space
  COMPREPLY=($(compgen -W "$offers" -- "${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _tensordoctor tensordoctor
)sh";
}

std::string zsh_completion(const Commands& commands) {
  return R"sh(#compdef tensordoctor
  local typed=("${(@)words[1,CURRENT-1]}") last=${words[CURRENT-1]}
)sh" + offers_script(commands) +
         "  compadd -- ${=offers} || _files\n";
}

std::string fish_completion(const Commands& commands) {
  Strings paths;
  std::string lines;
  for (const auto& command : commands) {
    paths.push_back("'" + command.path + "'");
    const std::string start =
        fmt::format("complete -c tensordoctor -n \"__tensordoctor_in '{}'\"", command.path);
    if (!command.subcommands.empty())
      lines += fmt::format("{} -f -a '{}'\n", start, join(command.subcommands, " "));
    if (command.path == " explain") lines += fmt::format("{} -f -a \"({})\"\n", start, list_rule_ids);
    for (const auto& option : command.options) {
      lines += start;
      for (const auto& name : option.names)
        lines += fmt::format(" -{} {}", name.size() == 2 ? 's' : 'l', trim(name, "-"));
      if (!option.value.empty())
        lines += option.choices.empty() ? " -r -F" : " -x -a '" + join(option.choices, " ") + "'";
      lines += " -d '" + replace_all(option.help, "'", "\\'") + "'\n";
    }
  }
  return fmt::format(R"(function __tensordoctor_in
    set -l path ''
    for word in (commandline -opc)
        contains -- "$path $word" {}; and set path "$path $word"
    end
    test "$path" = "$argv[1]"
end
{})",
                     join(paths, " "), lines);
}

}  // namespace

std::string render_manual(const std::string& kind, const Commands& commands) {
  if (kind == "bash") return bash_completion(commands);
  if (kind == "zsh") return zsh_completion(commands);
  return kind == "fish" ? fish_completion(commands) : man_page(commands);
}

}  // namespace tensordoctor
