#pragma once

#include "rules/engine/attribution/what_is_missing.hpp"

// The findings for predicted import failures that no rule explains.
namespace tensordoctor {

Lack lack_of(const Environment& environment, const ImportFailure& failure);

// `lack` is that of the first of `failures`, which have one cure.
Finding import_finding(const Environment& environment, const LackFinder& finder, const Lack& lack,
                       const std::vector<const ImportFailure*>& failures);

// A rule's advice may speak of whoever asked without knowing who. This names the package, or leaves that part
// out if it is the user's own code.
void name_asker_in_fixes(const Environment& environment, const Lack& lack, Finding& finding);

// A prediction that a real import did not bear out, as a note.
Finding disproved_finding(const Environment& environment, Finding finding);

}  // namespace tensordoctor
