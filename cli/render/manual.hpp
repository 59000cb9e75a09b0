#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor {

struct OptionHelp {
  Strings names;      // with their dashes
  std::string value;  // such as FILE; empty for a flag
  Strings choices;
  std::string help;
};

struct CommandHelp {
  std::string path;  // " rules list", or empty for the program itself
  std::string help;
  std::string operands;
  std::vector<OptionHelp> options;
  Strings subcommands;
};

// `kind` is man, bash, zsh or fish. All are made from the parser's own options, so none can fall behind.
std::string render_manual(const std::string& kind, const std::vector<CommandHelp>& commands);

}  // namespace tensordoctor
