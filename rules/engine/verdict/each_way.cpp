#include "rules/engine/verdict/each_way.hpp"

#include <map>

namespace tensordoctor {
namespace {

// Versions differ from way to way, and with them titles. So a fault is known by its rule, the two parties to
// it, and which of the findings about those it is.
using FaultKey = std::tuple<std::string, Strings, std::size_t>;

struct MergedFinding {
  Finding finding;
  std::set<Way> ways;
};

// Python 3.9 comes before 3.10.
Strings names_in_order(const std::set<Way>& ways) {
  std::multimap<std::size_t, std::string> by_length;
  for (const Way& way : ways) {
    const auto python = std::ranges::find(way, Choice::Kind::python, &Choice::kind);
    by_length.emplace(python == way.end() ? 0 : python->name.size(), way_name(way));
  }
  Strings names;
  for (auto& [length, name] : by_length) names.push_back(std::move(name));
  return names;
}

class FindingMerger {
 public:
  void add(const Variant& variant, const std::vector<Finding>& findings) {
    const bool is_elsewhere = variant.is_for_another_platform();
    std::map<std::pair<std::string, Strings>, std::size_t> seen;
    for (Finding finding : findings) {
      if (is_elsewhere && finding.severity == Severity::note) continue;
      if (is_elsewhere) finding.severity = Severity::note;
      Strings parties = finding.subjects;
      parties.resize(2);
      const FaultKey key{finding.rule, parties, seen[{finding.rule, parties}]++};
      const auto [place, is_new] = places_.try_emplace(key, merged_.size());
      if (is_new) merged_.emplace_back();
      MergedFinding& kept = merged_[place->second];
      if (is_new || finding.severity > kept.finding.severity) {
        kept = {std::move(finding), {}};
      } else if (finding.severity == kept.finding.severity) {
        add_evidence(finding, kept.finding);
      } else {
        continue;
      }
      kept.ways.insert(variant.ways.begin(), variant.ways.end());
    }
  }

  std::vector<Finding> take(const std::set<Way>& all) {
    std::vector<Finding> findings;
    for (auto& [finding, ways] : merged_) {
      finding.holds_for = describe_ways(ways, all);
      finding.ways = names_in_order(ways);
      findings.push_back(std::move(finding));
    }
    std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) {
      return std::tuple(!finding.harmless, finding.severity != Severity::note,
                        finding.status == Status::confirmed, finding.status == Status::likely,
                        finding.severity);
    });
    return findings;
  }

 private:
  static void add_evidence(const Finding& from, Finding& to) {
    for (const auto& evidence : from.evidence) {
      if (std::ranges::find(to.evidence, evidence.text, &Evidence::text) == to.evidence.end())
        to.evidence.push_back(evidence);
    }
  }

  std::vector<MergedFinding> merged_;
  std::map<FaultKey, std::size_t> places_;
};

}  // namespace

Verdict merge_verdicts(const std::vector<Variant>& variants, const std::vector<Verdict>& verdicts) {
  Verdict merged{.failures = verdicts.front().failures};
  FindingMerger findings;
  std::set<Way> all;
  std::set<std::string> mentioned;
  std::set<std::tuple<std::string, std::string, std::string>> traced;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    all.insert(variants[i].ways.begin(), variants[i].ways.end());
    findings.add(variants[i], verdicts[i].findings);
    for (const auto& problem : verdicts[i].problems) add_once(merged.problems, problem);
    for (const auto& entry : verdicts[i].trace) {
      if (traced.emplace(entry.rule, entry.subject, entry.cause).second) merged.trace.push_back(entry);
    }
  }
  merged.findings = findings.take(all);
  for (const auto& finding : merged.findings) mentioned.insert(finding.rule);
  for (std::size_t i = 0; i < variants.size(); ++i) {
    if (variants[i].is_for_another_platform()) continue;
    for (const auto& open : verdicts[i].undecided) {
      if (mentioned.insert(open.rule).second) merged.undecided.push_back(open);
    }
  }
  merged.ways = names_in_order(all);
  return merged;
}

}  // namespace tensordoctor
