#include "rules/engine/verdict/ranking.hpp"

#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

constexpr const char* a_rule = "pandas-built-for-numpy-1";
constexpr const char* another_rule = "h5py-built-for-numpy-1";

Finding finding_of(const char* id, Strings subjects, Severity severity = Severity::error,
                   Status status = Status::predicted) {
  Finding finding = begin_finding(*shipped_catalogue().rule(id));
  finding.title = join(subjects, " ");
  finding.subjects = std::move(subjects);
  finding.severity = severity;
  finding.status = status;
  if (status != Status::predicted) finding.logged = {"Error", {"log", 1}};
  return finding;
}

Verdict ranked(std::vector<Finding> findings) {
  const Snapshot snapshot;
  Verdict verdict{.findings = std::move(findings)};
  rank_findings(verdict, Environment(snapshot, shipped_catalogue()),
                [](const Snapshot&) { return std::vector<Finding>{}; });
  return verdict;
}

void check_comes_first(const Finding& first, const Finding& second) {
  for (const auto& verdict : {ranked({first, second}), ranked({second, first})}) {
    REQUIRE(verdict.findings.size() == 2);
    CHECK(verdict.findings.front().title == first.title);
  }
}

}  // namespace

TEST_CASE("findings are ordered by the log, then by severity, then by how much they say") {
  const Finding predicted = finding_of(a_rule, {"a", "b"});
  check_comes_first(finding_of(another_rule, {"c"}, Severity::warning, Status::confirmed), predicted);
  check_comes_first(finding_of(another_rule, {"c"}, Severity::warning, Status::likely), predicted);
  check_comes_first(predicted, finding_of(another_rule, {"c"}, Severity::note, Status::confirmed));
  check_comes_first(predicted, finding_of(another_rule, {"c"}, Severity::warning));
  check_comes_first(finding_of("local-file-shadows-package", {"c"}), predicted);
  check_comes_first(predicted, finding_of("unmet-requirement", {"c", "d"}));
}

TEST_CASE("a requirement is folded into a rule about the same packages, and the trace says so") {
  const Verdict verdict = ranked(
      {finding_of("unmet-requirement", {"a", "b"}), finding_of(a_rule, {"a", "b"}, Severity::warning)});
  REQUIRE(verdict.findings.size() == 1);
  CHECK(verdict.findings[0].severity == Severity::error);
  CHECK(verdict.findings[0].consequences.at(0).rule == "unmet-requirement");
  REQUIRE(verdict.trace.size() == 1);
  CHECK(verdict.trace[0].rule == "unmet-requirement");
  CHECK(verdict.trace[0].cause == a_rule);
}

TEST_CASE("of two rules that explain one line, a guess is dropped") {
  const Verdict verdict = ranked({finding_of(another_rule, {"c"}, Severity::error, Status::likely),
                                  finding_of(a_rule, {"a"}, Severity::error, Status::confirmed)});
  REQUIRE(verdict.findings.size() == 1);
  CHECK(verdict.findings[0].rule == a_rule);
  REQUIRE(verdict.trace.size() == 1);
  CHECK(verdict.trace[0].rule == another_rule);
  CHECK(verdict.trace[0].cause.empty());
}

TEST_CASE("a hidden copy that harms nothing is shown only for a major package") {
  CHECK(ranked({finding_of("hidden-copy", {"six"}, Severity::note)}).findings.empty());
  CHECK(ranked({finding_of("hidden-copy", {"numpy"}, Severity::note)}).findings.size() == 1);
}

TEST_CASE("what the binaries show goes under a rule that knows the cure, unless a library is hidden") {
  for (const auto& [check, top] :
       {std::pair{"undefined-symbol", a_rule}, {"library-shadowed", "library-shadowed"}}) {
    Finding seen = finding_of(check, {"a", "b"});
    seen.expected_error = "symbol";
    const Verdict verdict = ranked({seen, finding_of(a_rule, {"a", "b"})});
    REQUIRE(verdict.findings.size() == 1);
    CHECK(verdict.findings[0].rule == top);
  }
}

}  // namespace tensordoctor
