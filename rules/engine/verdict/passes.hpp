#pragma once

#include <functional>

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// One step of judging.
struct Pass {
  std::string_view name;
  std::string_view reason;  // why a finding goes in this pass; empty if it only adds or changes findings
  std::function<void()> run;
};

// Runs them in turn, and adds to the verdict's trace each finding that one of them takes away. A pass that
// throws costs its own findings, and not the report.
void run_passes(const std::vector<Pass>& passes, Verdict& verdict);

}  // namespace tensordoctor
