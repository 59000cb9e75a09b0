#include "rules/engine/language/rule_examples.hpp"

#include <fmt/core.h>

#include <set>

#include "rules/engine/language/finding.hpp"
#include "rules/engine/language/logged_range.hpp"

namespace tensordoctor {
namespace {

Snapshot with_fix_applied(Snapshot snapshot, const Fix& fix) {
  const auto forget_version = [&](const std::string& name) {
    for (const PackageFact each : {fact::channel, fact::local, fact::date})
      snapshot.facts.erase(each.of(name));
  };
  for (const auto& name : fix.remove) {
    snapshot.packages.erase(name);
    snapshot.absent_packages.insert(name);
  }
  for (const auto& install : fix.install) {
    const std::string name(cut(install.package, "[").first);
    const Package* before = snapshot.package(name);
    snapshot.packages[name] = {
        .name = name, .range = install.specifier, .installer = before == nullptr ? "" : before->installer};
    forget_version(name);
  }
  for (const auto& name : fix.unset) snapshot.facts[fact::variable(name)] = Fact::absent("the fix");
  return snapshot;
}

void test_fixes(const Rule& rule, const Example& example, const Catalogue& catalogue,
                const std::string& label, Strings& faults) {
  const Environment environment(example.given, catalogue);
  const Evaluation before(rule, environment);
  for (std::size_t i = 0; i < rule.fixes.size(); ++i) {
    const auto filled = with_logged_range(rule.fixes[i], rule, example.log);
    if (before.also_holds(rule.fixes[i].when) == Truth::no || !filled) continue;
    const auto fix = resolve_fix(*filled, before, environment);
    if (!fix) {
      faults.push_back(fmt::format("fix {} has no valid version range in {}", i + 1, label));
    } else if (fix->advice.empty() && fix->build.empty() && *filled == rule.fixes[i]) {
      Snapshot fixed = with_fix_applied(example.given, *fix);
      for (const auto& name : rule.fixes[i].remove) fixed.absent_packages.insert(name);
      if (Evaluation(rule, Environment(fixed, catalogue)).holds() != Truth::no) {
        faults.push_back(fmt::format("fix {} does not clear {}", i + 1, label));
      }
    }
  }
}

void test_coverage(const Rule& rule, const std::set<const Signature*>& matched, Strings& faults) {
  const auto expects = [&](auto test) {
    return std::any_of(rule.examples.begin(), rule.examples.end(),
                       [&](const Example& example) { return test(example.expect); });
  };
  if (!expects([](Status status) { return status >= Status::likely; }))
    faults.emplace_back("no example makes it fire");
  if (!expects([](Status status) { return status == Status::quiet; }))
    faults.emplace_back("no example expects it to be quiet");
  for (const auto& fix : rule.fixes) {
    const auto fills_it = [&](const Example& example) {
      return with_logged_range(fix, rule, example.log).has_value();
    };
    if (!rule.examples.empty() && std::ranges::none_of(rule.examples, fills_it))
      faults.emplace_back("no example's log fills {log.wanted}");
  }
  for (const auto& signature : rule.signatures) {
    if (!matched.contains(&signature))
      faults.push_back("no example's log matches the signature: " + signature.pattern);
  }
}

}  // namespace

Strings test_rule(const Rule& rule, const Catalogue& catalogue) {
  Strings faults;
  if (rule.is_check || !rule.withdrawn.empty()) return faults;
  std::vector<const Signature*> signatures;
  signatures.reserve(rule.signatures.size());
  for (const auto& signature : rule.signatures) signatures.push_back(&signature);

  std::set<const Signature*> matched;
  int number = 0;
  for (const auto& example : rule.examples) {
    const std::string label = fmt::format("example {}{}", ++number,
                                          example.line == 0 ? "" : fmt::format(" (line {})", example.line));
    const auto matches = example.log.empty() ? std::map<const Signature*, LogMatch>{}
                                             : match_signatures(signatures, {{"", example.log}});
    for (const auto& match : matches) matched.insert(match.first);
    const Environment environment(example.given, catalogue);
    const Evaluation evaluation(rule, environment);
    const Status status = evaluation.status(!matches.empty());
    if (status != example.expect) {
      faults.push_back(fmt::format("{} expects {}, but the rule is {}{}", label, name_of(example.expect),
                                   name_of(status),
                                   evaluation.holds() == Truth::unknown ? ": " + evaluation.reason() : ""));
    } else if (status >= Status::predicted) {
      test_fixes(rule, example, catalogue, label, faults);
    }
  }
  test_coverage(rule, matched, faults);
  return faults;
}

}  // namespace tensordoctor
