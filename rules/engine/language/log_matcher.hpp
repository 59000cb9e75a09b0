#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/pattern_set.hpp"
#include "facts/logs/log.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

struct LogMatch {
  std::string line;
  Origin origin;
  std::string package;              // what the signature's group of that name holds
  std::vector<Origin> all_origins;  // of the lines that matched, as far as they are kept
};

// What is wrong with a pattern, if anything.
std::optional<std::string> regex_fault(const std::string& pattern);

void add_signature(PatternSet& set, const Signature& signature);

// The first line that each of the signatures matches, found in one pass.
std::map<const Signature*, LogMatch> match_signatures(const std::vector<const Signature*>& signatures,
                                                      const std::vector<Log>& logs);

}  // namespace tensordoctor
