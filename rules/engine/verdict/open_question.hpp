#pragma once

#include <string>
#include <vector>

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// The one unknown thing that would decide the most rules about the packages in sight.
struct OpenQuestion {
  std::string text;          // empty if nothing that matters is unknown
  bool is_decisive = false;  // without the answer, too little was read to call the environment clear
};

OpenQuestion find_open_question(const Environment& environment, const std::vector<Undecided>& undecided);

// From the table questions, with `name` in place of {name}.
std::string question_text(const Catalogue& catalogue, std::string_view key, const std::string& name = "");

}  // namespace tensordoctor
