#pragma once

#include <functional>

#include "cli/commands/fix/apply.hpp"

namespace tensordoctor {

// A plan, in each form that it may be shown in.
struct ShownCure {
  std::function<std::string(const TextStyle&)> text;
  std::function<Json()> document;  // applying may change what it says
  bool has_steps = false;
  std::string hint;            // at how to apply it
  ExitCode code = exit_clear;  // if it is not applied
};

// Shows the plan, and with --apply carries it out and shows what came of it.
Result<ExitCode> present_cure(const ShownCure& shown, const Options& options,
                              const std::function<Result<Applied>()>& apply);

}  // namespace tensordoctor
