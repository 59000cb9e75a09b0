#pragma once

#include <vector>

#include "rules/engine/cure/dated_moves.hpp"
#include "rules/engine/cure/preview.hpp"
#include "rules/engine/verdict/policy.hpp"

namespace tensordoctor {

struct Remaining {
  Finding finding;
  Strings reasons;  // why no change of packages clears it; empty if its rule offers none
};

struct Plan {
  std::vector<Change> changes;
  std::vector<Constraint> constraints;
  std::vector<Finding> cleared;
  std::vector<Finding> brought;  // warnings that are the price of curing an error
  std::vector<Remaining> remaining;
  std::optional<Dating> as_of;      // that everything goes back to
  std::optional<Dating> suggested;  // for --as-of, where a fault is left that it might cure
  std::string date_refusal;         // why the day that the user named gave no plan
  std::string wish_refusal;         // why the goal's `wish` gave none
};

// What a plan is for.
struct Goal {
  std::function<bool(const Finding&)> is_aim = [](const Finding&) { return true; };
  std::vector<std::vector<Change>> tried;  // in vain
  std::string as_of;                       // take everything back to this day first
  std::string project_day;                 // of its last commit
  bool may_choose_a_day = false;           // as a last resort, since a run will show whether it helps
  bool may_bring_warnings = true;
  // Whether a package's files are as they were installed.
  std::function<bool(const std::string&)> is_intact = [](const std::string&) { return false; };
  bool is_for_this_machine = true;  // so that its wheels can be read
  Previewer preview;                // may be empty
  Move wish;                        // install this first, and cure what it brings
  // Stands between the planner and the resolver, as to choose builds.
  std::function<Proposal(const Request&, const Resolver&)> steer =
      [](const Request& request, const Resolver& resolver) { return resolver(request); };
};

// The smallest changes found that clear the errors and warnings, judged by all the rules again.
Plan make_plan(const Environment& environment, const Verdict& verdict, const Policy& policy, const Goal& goal,
               Negotiation& negotiation);

}  // namespace tensordoctor
