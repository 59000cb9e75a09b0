#pragma once

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// Frameworks share libraries, and so their errors. A rule about one loses a line that another printed: it is
// dropped, or is only a prediction if the facts alone bear it out.
void drop_other_frameworks(const Environment& environment, const std::vector<Log>& logs,
                           const std::vector<Failure>& failures, std::vector<Finding>& findings);

}  // namespace tensordoctor
