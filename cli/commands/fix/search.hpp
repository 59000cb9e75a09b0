#pragma once

#include "cli/commands/commands.hpp"
#include "cli/render/plan.hpp"
#include "pipeline/redaction/redaction.hpp"

namespace tensordoctor {

// The past stays as it is from round to round.
using DatedAnswers = std::vector<std::pair<Request, Proposal>>;

// Joins the planner to the environment's own installer. Fails if `fix` cannot work on this environment.
Result<Cure> find_cure(const Snapshot& snapshot, const Verdict& verdict, Goal goal, const Options& options,
                       const Catalogue& catalogue, DatedAnswers& dated_answers);

// The commands stay as they are, since they are what will run.
void redact_plan(Cure& cure, const Redactor& redactor);

}  // namespace tensordoctor
