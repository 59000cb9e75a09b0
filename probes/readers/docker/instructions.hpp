#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "probes/readers/docker/shell_words.hpp"

namespace tensordoctor::docker {

struct Instruction {
  std::string keyword;  // in lower case
  std::size_t line = 0;
  Strings flags;          // "--from=builder"
  std::string arguments;  // after the flags, with a line_joint for every line break since `line`
  std::string heredocs;   // the lines below it, up to the end of its last heredoc

  // The value of each flag of this name, not yet expanded.
  [[nodiscard]] Views flag(std::string_view name) const;
  // The arguments, if they are written as a JSON list.
  [[nodiscard]] std::optional<Strings> exec_form() const;
  // The arguments and heredocs, for shell_tokens.
  [[nodiscard]] std::string script() const { return arguments + "\n" + heredocs; }
};

// Whether nothing but comments and ARG comes before a FROM with an image.
bool opens_dockerfile(std::string_view text);

// Throws SourceError at a line that is no instruction.
std::vector<Instruction> parse_instructions(std::string_view text);

}  // namespace tensordoctor::docker
