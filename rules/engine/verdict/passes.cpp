#include "rules/engine/verdict/passes.hpp"

#include <fmt/core.h>

#include <map>

namespace tensordoctor {
namespace {

// A rule and a title.
using FindingKey = std::pair<std::string, std::string>;

void note_places(const std::vector<Finding>& findings, const std::string& cause,
                 std::map<FindingKey, std::string>& causes) {
  for (const auto& finding : findings) {
    causes.emplace(FindingKey{finding.rule, finding.title}, cause);
    note_places(finding.consequences, finding.rule, causes);
  }
}

void run_traced(const Pass& pass, Verdict& verdict) {
  std::vector<std::pair<FindingKey, std::string>> before;
  for (const auto& finding : verdict.findings)
    before.emplace_back(FindingKey{finding.rule, finding.title},
                        finding.subjects.empty() ? "" : finding.subjects.front());
  pass.run();
  std::map<FindingKey, std::string> causes;
  note_places(verdict.findings, "", causes);
  for (const auto& [key, subject] : before) {
    // A pass may put words before a title.
    auto place = causes.find(key);
    if (place == causes.end()) {
      place = std::ranges::find_if(causes, [&earlier = key](const auto& entry) {
        return entry.first.first == earlier.first && entry.first.second.ends_with(earlier.second);
      });
    }
    if (place == causes.end() || !place->second.empty())
      verdict.trace.push_back({key.first, subject, place == causes.end() ? "" : place->second, pass.reason});
  }
}

}  // namespace

void run_passes(const std::vector<Pass>& passes, Verdict& verdict) {
  for (const auto& pass : passes) {
    try {
      if (pass.reason.empty()) {
        pass.run();
      } else {
        run_traced(pass, verdict);
      }
    } catch (const std::exception& error) {
      verdict.problems.push_back(
          {Problem::Kind::failure, fmt::format("the {} check failed: {}", pass.name, error.what())});
    }
  }
}

}  // namespace tensordoctor
