#include "rules/engine/cure/moves.hpp"
#include "rules/engine/language/rule_examples.hpp"
#include "rules/engine/loading/rule_loader.hpp"
#include "rules/engine/verdict/judge.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

constexpr const char* rule_head = "id: a\ntitle: A\nseverity: error\n";

Result<Catalogue> pack_with(const std::string& rule) {
  return add_rule_files(
      {.tables = {*shipped_catalogue().tables.find("variables")}},
      {{"team/a.yaml", rule},
       {"team/providers.yaml", "source: x\nrows: [{key: tensorflow, providers: [tf-nightly]}]"},
       {"team/floor.yaml",
        "source: x\nrows: [{key: '==8.*', cuda: '11.0'}, {key: '==12.*', cuda: '12.8'}]"}});
}

// The status of a rule with this one condition.
std::string_view status_of(const std::string& when, const std::string& given, const std::string& more = "") {
  const auto catalogue = pack_with(rule_head + more + "when:\n  - " + when +
                                   "\nexamples: [{expect: quiet, given: {" + given + "}}]");
  INFO((catalogue ? "" : catalogue.error()));
  REQUIRE(catalogue);
  const Rule& rule = catalogue->rules.get().front();
  return name_of(Evaluation(rule, Environment(rule.examples.front().given, *catalogue)).status(false));
}

std::string error_of(const std::string& rule) {
  const auto catalogue = pack_with(rule);
  return catalogue ? "no error" : catalogue.error();
}

std::string first_line_of_error(const std::string& rest) {
  return std::string(cut(error_of(rule_head + rest), "\n").first);
}

}  // namespace

TEST_CASE("each form of condition is true, false or unknown") {
  CHECK(status_of("jaxlib", "jaxlib: present") == "predicted");
  CHECK(status_of("no jaxlib", "jaxlib: absent") == "predicted");
  CHECK(status_of("no jaxlib", "") == "undecided");
  CHECK(status_of("numpy >=2", "numpy: absent") == "quiet");
  CHECK(status_of("numpy >=2", "numpy: '>=1.24'") == "undecided");
  CHECK(status_of("python.version >=3.10", "python.version: 3.10") == "predicted");
  CHECK(status_of("python.version >=3.10.4", "python.version: 3.10") == "undecided");
  CHECK(status_of("python.version ==3.1.*", "python.version: 3.10") == "quiet");
  CHECK(status_of("os.family is linux|macos", "os.family: macos") == "predicted");
  CHECK(status_of("cpu.features lacks avx", "cpu.features: [avx2]") == "predicted");
  CHECK(status_of("cpu.features lacks avx", "") == "undecided");
  CHECK(status_of("env.LD_LIBRARY_PATH contains /stubs", "env.LD_LIBRARY_PATH: /a/stubs:/b") == "predicted");
  CHECK(status_of("jaxlib >{jax}", "jaxlib: 0.4.31, jax: 0.4.30+x") == "predicted");
  CHECK(status_of("jaxlib >{jax}", "jax: absent") == "quiet");
  CHECK(status_of("jaxlib >{jax}", "jaxlib: 0.4.31, jax: '==0.4.*'") == "undecided");
  CHECK(status_of("cuda.version !={torch.cuda:major}.*", "cuda.version: 12.1, torch.cuda: 12.4") == "quiet");
  CHECK(status_of("tensorflow >=2.17", "tf-nightly: 2.17.0.dev20240101") == "predicted");
  CHECK(status_of("tensorflow.distribution is tensorflow", "tf-nightly: 2.17.0") == "quiet");
  CHECK(status_of("torch.channel is release", "torch: 2.3.0a0+40ec155e58.nv24.3") == "quiet");
}

TEST_CASE("groups follow Kleene logic") {
  CHECK(status_of("any: [a, b]", "b: 1") == "predicted");
  CHECK(status_of("any: [a, b]", "b: absent") == "undecided");
  CHECK(status_of("all: [a, b]", "b: absent") == "quiet");
  CHECK(status_of("not: [a, b]", "b: absent") == "predicted");
  CHECK(status_of("not: [a]", "") == "undecided");
}

TEST_CASE("a lookup is quiet without its key, unknown past its table, and holds for any GPU") {
  const std::string lookup = "lookup: {table: floor, key: gpu.compute_capability}\n";
  const std::string when = "cuda.version <{row.cuda}";
  CHECK(status_of(when, "gpu.compute_capability: absent", lookup) == "quiet");
  CHECK(status_of(when, "gpu.compute_capability: 15.0, cuda.version: 12.1", lookup) == "undecided");
  CHECK(status_of(when, "gpu.compute_capability: 8.9, cuda.version: 12.1", lookup) == "quiet");
  CHECK(status_of(when, "gpu.compute_capability: [8.9, 12.0], cuda.version: 12.1", lookup) == "predicted");
}

TEST_CASE("a faulty rule file is reported with its place, cause and cure") {
  CHECK(error_of(std::string(rule_head) + "when:\n  - driver.verison <525\n") ==
        "team/a.yaml:5:5: error: no fact is named 'driver.verison'\n"
        "    - driver.verison <525\n"
        "      ^~~~~~~~~~~~~~\n"
        "  Did you mean 'driver.version'? 'tensordoctor facts' lists them all.");
  CHECK(error_of(std::string(rule_head) + "wen: [a]\n") ==
        "team/a.yaml:4:1: error: unknown key 'wen'\n  wen: [a]\n  ^~~\n  Did you mean 'when'?");
  CHECK(first_line_of_error("title: B\n") == "team/a.yaml:4:1: error: 'title' is given twice");
  CHECK(first_line_of_error("") == "team/a.yaml:1:1: error: 'when' is missing");
  CHECK(first_line_of_error("when: [numpy 2]") == "team/a.yaml:4:14: error: '2' is not a condition");
  CHECK(first_line_of_error("when: [os.family is osx]") ==
        "team/a.yaml:4:21: error: 'os.family' is never 'osx'");
  CHECK(first_line_of_error("when:\n- a >=3,<2") == "team/a.yaml:5:5: error: no version is >=3,<2");
  CHECK(first_line_of_error("when:\n- a <{row.b}") == "team/a.yaml:5:7: error: 'row.b' needs a 'lookup'");
  CHECK(first_line_of_error("when: [env.HF_TOKEN]") ==
        "team/a.yaml:4:8: error: no fact is named 'env.HF_TOKEN'");
  CHECK(first_line_of_error("lookup: {table: flor, key: a}") ==
        "team/a.yaml:4:17: error: no table is named 'flor'");
  CHECK(first_line_of_error("when: &x [a]\nlog: *x") ==
        "team/a.yaml:5:6: error: aliases are not part of the rule language");
  CHECK(first_line_of_error("log: [{regex: (a}]") ==
        "team/a.yaml:4:15: error: this is not a valid RE2 pattern: missing ): (a");
  CHECK(contains(first_line_of_error("when: [a]\nfix: [{install: --index-url evil}]"),
                 "'install' takes a package"));
  CHECK(contains(first_line_of_error("when: [a\n"), "this is not valid YAML"));
  CHECK(contains(first_line_of_error("when: " + std::string(100, '[') + std::string(100, ']')),
                 "nested more than 32"));
  CHECK(contains(error_of(""), "this file holds no rule or table"));
}

TEST_CASE("a rule for a newer engine is skipped and counted") {
  const Catalogue catalogue = pack_with("format: 4\nid: a\nsomething_new: 1").value();
  CHECK(catalogue.rules.get().empty());
  CHECK(catalogue.skipped_files == Strings{"team/a.yaml"});
}

TEST_CASE("rules test finds wrong examples, missing ones and fixes that do not fix") {
  const Catalogue catalogue =
      pack_with(
          std::string(rule_head) +
          "when: [numpy >=2]\nlog: [boom]\nfix: [{install: numpy <2.1}, {install: numpy <2}]\n"
          "examples:\n- {expect: predicted, given: {numpy: 2.1}}\n- {expect: predicted, given: {numpy: 1}}")
          .value();
  CHECK(test_rule(catalogue.rules.get().front(), catalogue) ==
        Strings{"fix 1 does not clear example 1 (line 8)",
                "example 2 (line 9) expects predicted, but the rule is quiet",
                "no example expects it to be quiet", "no example's log matches the signature: boom"});
}

TEST_CASE("a likely finding never fails the gate") {
  const Catalogue catalogue =
      add_rule_files(shipped_catalogue(),
                     {{"a.yaml", std::string(rule_head) + "when: [gadget]\nlog: [b.om]"}})
          .value();
  const Verdict verdict = judge({}, catalogue, {{"run.log", "boom\r\nit went b.om\r\n"}});
  REQUIRE(verdict.findings.size() == 1);
  CHECK(verdict.findings[0].status == Status::likely);
  CHECK(verdict.findings[0].logged->origin.text() == "run.log:2");
  CHECK_FALSE(verdict.reaches(Severity::note));
}

TEST_CASE("a plan does not take a hedged removal in place of a cure") {
  Snapshot snapshot;
  snapshot.packages["a"] = {.name = "a", .version = "1"};
  const Environment environment(snapshot, shipped_catalogue());
  const Fix removal{.remove = {"a"}, .advice = "Only if nothing needs it."};
  CHECK(moves_for({.fixes = {{.install = {{"b", "<2"}}}, removal}}, environment).size() == 1);
  CHECK(moves_for({.fixes = {removal}}, environment).at(0).removed == Strings{"a"});
}

}  // namespace tensordoctor
