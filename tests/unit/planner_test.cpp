#include <fmt/core.h>

#include "rules/engine/cure/plan.hpp"
#include "rules/engine/loading/rule_loader.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

struct Fault {
  const char* when;
  const char* fixes;
  const char* severity = "error";
};

// The resolver gives the newest release on offer that fits.
Plan plan_for(const ByName<std::string>& installed, const std::vector<Fault>& faults,
              const ByName<Strings>& offered, const ByName<std::string>& kept = {}) {
  std::vector<SourceFile> files;
  files.reserve(faults.size());
  for (const auto& [when, fixes, severity] : faults) {
    files.push_back(
        {"rule.yaml", fmt::format("id: fault-{0}\ntitle: Fault {0}\nseverity: {1}\nwhen: [{2}]\nfix: [{3}]",
                                  files.size(), severity, when, fixes)});
  }
  const Catalogue catalogue = add_rule_files(builtin_checks_alone(), files).value();
  Snapshot snapshot{.packages_complete = true};
  for (const auto& [name, version] : installed) snapshot.packages[name] = {.name = name, .version = version};
  const Environment environment(snapshot, catalogue);
  Negotiation negotiation(environment, false, kept, [&](const Request& request) -> Proposal {
    std::vector<Change> changes;
    for (const auto& [name, range] : request.wanted) {
      Strings fitting = offered.contains(name) ? offered.at(name) : Strings{};
      const Specifier specifier = Specifier::parse(range).value();
      std::erase_if(fitting, [&](const std::string& version) { return !specifier.admits(version); });
      if (fitting.empty()) return refusal("nothing fits " + name);
      changes.push_back({.name = name, .after = fitting.back()});
    }
    return changes;
  });
  return make_plan(environment, judge(snapshot, catalogue), {}, {}, negotiation);
}

std::string changes_in(const Plan& plan) {
  Strings pins;
  for (const auto& change : plan.changes) pins.push_back(change.name + " " + change.after);
  return join(pins, ", ");
}

const Fault clash{"a ==1.0, b >=2", "install: a >=2, install: b <2"};

}  // namespace

TEST_CASE("the planner takes the first cure that is on offer, at the nearest release") {
  const ByName<std::string> installed{{"a", "1.0"}, {"b", "2.0"}};
  CHECK(changes_in(plan_for(installed, {clash}, {{"a", {"2.1", "3.0"}}, {"b", {"1.0"}}})) == "a 2.1");
  CHECK(changes_in(plan_for(installed, {clash}, {{"b", {"1.0"}}})) == "b 1.0");
  CHECK(changes_in(plan_for(installed, {clash}, {{"a", {"2.1"}}, {"b", {"1.0"}}}, {{"a", "it is kept"}})) ==
        "b 1.0");
  const Plan none = plan_for(installed, {clash}, {});
  CHECK(none.changes.empty());
  CHECK(none.remaining.at(0).reasons == Strings{"nothing fits a", "nothing fits b"});
}

TEST_CASE("the planner moves a small package before a framework") {
  CHECK(changes_in(plan_for({{"torch", "1.0"}, {"b", "2.0"}},
                            {{"torch ==1.0, b >=2", "install: torch >=2, install: b <2"}},
                            {{"torch", {"2.0"}}, {"b", {"1.0"}}})) == "b 1.0");
}

TEST_CASE("the planner cures what its own change would bring, or gives that change up") {
  const ByName<std::string> installed{{"a", "1.0"}, {"b", "2.0"}, {"c", "1.0"}};
  const std::vector<Fault> faults{clash, {"a >=2, c <2", "install: c >=2"}};
  CHECK(changes_in(plan_for(installed, faults, {{"a", {"2.0"}}, {"c", {"2.0"}}})) == "a 2.0, c 2.0");
  CHECK(plan_for(installed, faults, {{"a", {"2.0"}}}).changes.empty());
}

TEST_CASE("a new warning is a price for curing an error, and is named") {
  const Plan plan =
      plan_for({{"a", "1.0"}, {"b", "2.0"}}, {clash, {"a >=2", "", "warning"}}, {{"a", {"2.0"}}});
  CHECK(changes_in(plan) == "a 2.0");
  CHECK(plan.brought.at(0).rule == "fault-1");
}

}  // namespace tensordoctor
