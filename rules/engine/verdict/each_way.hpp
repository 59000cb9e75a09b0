#pragma once

#include "facts/way.hpp"
#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// One verdict from those on each variant, in the same order. A finding is said once, with the ways for which
// it holds. What holds only on another platform is a note.
Verdict merge_verdicts(const std::vector<Variant>& variants, const std::vector<Verdict>& verdicts);

}  // namespace tensordoctor
