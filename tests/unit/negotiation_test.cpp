#include "rules/engine/cure/negotiation.hpp"

#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("a resolver that runs out of time is not asked looser questions, nor many more") {
  Snapshot snapshot;
  for (const char* name : {"numpy", "torch"}) snapshot.packages[name] = {.name = name, .version = "2.0"};
  const Environment environment(snapshot, shipped_catalogue());
  Refusal answer{.reason = "no"};
  int asked = 0;
  Negotiation negotiation(environment, false, {}, [&](const Request&) -> Proposal {
    ++asked;
    return tl::unexpected(answer);
  });
  const auto dry_runs_for = [&](const std::string& name) {
    asked = 0;
    CHECK_FALSE(negotiation.propose({.constraints = {{name, ">=1", "rule"}}}).has_value());
    return asked;
  };
  CHECK(dry_runs_for("first") == 5);
  answer.ran_out_of_time = true;
  CHECK(dry_runs_for("second") == 1);
  CHECK(dry_runs_for("third") == 1);
  CHECK(dry_runs_for("fourth") == 0);
}

}  // namespace tensordoctor
