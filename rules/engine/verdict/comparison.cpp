#include "rules/engine/verdict/comparison.hpp"

#include <set>

#include "facts/schema.hpp"
#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

bool values_differ(const Fact& a, const Fact& b, const FactDefinition& definition) {
  if (a.state == Fact::State::unknown || b.state == Fact::State::unknown) return false;
  if (a.state != b.state) return true;
  const auto agree = [&](const std::string& x, const std::string& y) {
    const auto first = definition.parts == 0 ? std::nullopt : Version::parse(x);
    const auto second = Version::parse(y);
    if (first && second) {
      const std::size_t parts = std::min(first->release.size(), second->release.size());
      return first->prefix(parts) == second->prefix(parts);
    }
    // People leave out "NVIDIA GeForce", but a variable's value is exact.
    const bool may_be_short = definition.name.ends_with("name") || definition.name.ends_with("model");
    return x == y || x.empty() || y.empty() || (may_be_short && (contains(x, y) || contains(y, x)));
  };
  const auto covers = [&](const Strings& these, const Strings& those) {
    return std::all_of(these.begin(), these.end(), [&](const std::string& x) {
      return std::any_of(those.begin(), those.end(), [&](const std::string& y) { return agree(x, y); });
    });
  };
  return !covers(a.values, b.values) || !covers(b.values, a.values);
}

bool packages_differ(const Environment& first, const Environment& second, const std::string& name) {
  const Package* a = first.snapshot().package(name);
  const Package* b = second.snapshot().package(name);
  if (a == nullptr || b == nullptr) {
    const Snapshot& lacking = (a == nullptr ? first : second).snapshot();
    return !(a == nullptr ? b : a)->unsure &&
           (lacking.packages_complete || lacking.absent_packages.contains(name));
  }
  if (a->version == b->version && a->range == b->range) return false;
  const auto these = a->versions();
  const auto those = b->versions();
  const bool both_labelled = contains(a->version, "+") && contains(b->version, "+");
  return !these || !those || both_labelled || these->intersection(*those).empty();
}

std::string shown(const Fact& fact) {
  Strings values;
  for (const auto& value : fact.values) add_once(values, value);
  return fact.is_absent() ? "none" : join(values, ", ");
}

std::string shown(const Package* package) {
  if (package == nullptr) return "not installed";
  const std::string version = package->version.empty() ? package->range : package->version;
  return version.empty() ? "installed" : version;
}

// Leaves out a finding whose rule is undecided on the other side, since it may hold there too.
std::vector<Finding> only_in(const Verdict& verdict, const Verdict& other, const Catalogue& catalogue) {
  std::vector<Finding> findings = verdict.findings;
  std::erase_if(findings, [&](const Finding& finding) {
    const auto is_same = [&](const Finding& twin) {
      return twin.rule == finding.rule &&
             (!catalogue.rule(twin.rule)->is_check || twin.subjects == finding.subjects);
    };
    return finding.harmless || std::any_of(other.findings.begin(), other.findings.end(), is_same) ||
           std::any_of(other.undecided.begin(), other.undecided.end(),
                       [&](const Undecided& open) { return open.rule == finding.rule; });
  });
  return findings;
}

bool rests_on(const Finding& finding, const std::string& name) {
  const auto cites = [&](const Evidence& evidence) { return evidence.fact_name == name; };
  return has(finding.subjects, replace_all(name, "env.", "env:")) ||
         std::any_of(finding.evidence.begin(), finding.evidence.end(), cites);
}

}  // namespace

std::vector<Difference> differences_between(const Environment& first, const Environment& second) {
  std::vector<Difference> major;
  std::vector<Difference> minor;
  std::set<std::string_view> names;
  for (const auto* side : {&first, &second}) {
    for (const auto& entry : side->snapshot().packages) names.insert(entry.first);
  }
  for (const auto view : names) {
    const std::string name(view);
    if (!packages_differ(first, second, name)) continue;
    (is_major_package(first, name) ? major : minor)
        .push_back({name, shown(first.snapshot().package(name)), shown(second.snapshot().package(name))});
  }
  for (const auto& row : first.catalogue().table("shown-facts").rows) {
    const auto name = cell(&row, "key");
    const Fact a = first.fact(name);
    const Fact b = second.fact(name);
    const FactDefinition* definition = find_fact_definition(name);
    // That a missing package has no build is no second difference.
    if (definition != nullptr && values_differ(a, b, *definition) &&
        (!is_package_fact(name) || a.state == b.state))
      major.push_back({std::string(name), shown(a), shown(b)});
  }
  // A changed version is likelier to matter than a package that only one side has.
  std::stable_partition(minor.begin(), minor.end(), [&](const Difference& difference) {
    return first.snapshot().packages.contains(difference.name) &&
           second.snapshot().packages.contains(difference.name);
  });
  major.insert(major.end(), minor.begin(), minor.end());
  return major;
}

std::string fingerprint_of(const Environment& environment, const Verdict& verdict) {
  std::string text = environment.snapshot().packages_complete ? "complete\n" : "";
  for (const auto& [name, package] : environment.snapshot().packages)
    text += package.label() + package.range + "\n";
  for (const auto& name : environment.snapshot().absent_packages) text += "no " + name + "\n";
  for (const auto& row : environment.catalogue().table("shown-facts").rows)
    text += shown(environment.fact(cell(&row, "key"))) + "\n";
  for (const auto& finding : verdict.findings)
    text += finding.rule + " " + join(finding.subjects, " ") + "\n";
  for (const auto& open : verdict.undecided) text += open.rule + "?\n";
  return text;
}

Comparison compare(const Environment& first, const Verdict& first_verdict, const Environment& second,
                   const Verdict& second_verdict) {
  Comparison comparison{differences_between(first, second),
                        only_in(first_verdict, second_verdict, first.catalogue()),
                        only_in(second_verdict, first_verdict, first.catalogue())};
  for (auto& difference : comparison.differences) {
    for (const auto* findings : {&comparison.only_in_first, &comparison.only_in_second}) {
      for (const auto& finding : *findings) {
        if (rests_on(finding, difference.name)) add_once(difference.rules, finding.rule);
      }
    }
  }
  std::stable_partition(comparison.differences.begin(), comparison.differences.end(),
                        [](const Difference& difference) { return !difference.rules.empty(); });
  return comparison;
}

}  // namespace tensordoctor
