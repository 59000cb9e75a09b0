#pragma once

#include "cli/commands/commands.hpp"
#include "cli/commands/plan/wish_list.hpp"
#include "cli/render/install_plan.hpp"

namespace tensordoctor {

// Has `fix`'s planner install the wishes, with the builds that suit the machine.
Result<InstallPlan> find_install_plan(const WishList& wishes, const Snapshot& observed,
                                      const Verdict& verdict, const Options& options,
                                      const Catalogue& catalogue);

}  // namespace tensordoctor
