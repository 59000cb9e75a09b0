#pragma once

#include <vector>

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

struct ExcerptLine {
  std::string text;
  bool is_code = false;  // a line of source under a frame
};

// The lines of the logs that a maintainer needs, and no others: each different error once, with its frames,
// and the lines that rules matched.
std::vector<ExcerptLine> excerpt_of(const std::vector<Log>& logs, const Verdict& verdict);

}  // namespace tensordoctor
