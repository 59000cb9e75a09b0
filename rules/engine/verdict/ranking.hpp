#pragma once

#include <functional>
#include <vector>

#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/finding.hpp"
#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

using Rejudge = std::function<std::vector<Finding>(const Snapshot&)>;

// Folds consequences into their causes and puts the likeliest root cause first.
// `rejudge` answers what would be found if the environment were different.
void rank_findings(Verdict& verdict, const Environment& environment, const Rejudge& rejudge);

}  // namespace tensordoctor
