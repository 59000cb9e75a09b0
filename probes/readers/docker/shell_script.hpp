#pragma once

#include <functional>
#include <optional>
#include <span>

#include "base/truth.hpp"
#include "probes/readers/docker/shell_words.hpp"

namespace tensordoctor::docker {

struct Word {
  std::string text;
  std::size_t line = 0;
};
using Words = std::span<const Word>;

// One program with its arguments, expanded.
struct Command {
  std::vector<Word> words;
  std::size_t line = 0;
  Truth runs = Truth::yes;  // unknown under a condition that only the build can decide, or if it may fail
  std::optional<Heredoc> heredoc;
  bool reads_pipe = false;
  std::string output;  // the file after ">" or ">>"
  bool appends = false;
};

// Follows a script's conditions as far as its variables decide them, and gives `run` each command that may
// run. Runs nothing. The working folder is the variable PWD. Throws SourceError if it is nested too deeply.
void walk_script(std::string_view script, std::size_t first_line, Truth runs, Variables& variables,
                 const std::function<void(const Command&)>& run);

// From the working folder, with "~" for the home folder.
std::string path_in_image(std::string_view path, const Variables& variables);

}  // namespace tensordoctor::docker
