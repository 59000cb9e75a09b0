// What must hold of every input, tried on seeded random ones.

#include <random>

#include "facts/logs/log_condenser.hpp"
#include "facts/snapshot_json.hpp"
#include "rules/engine/language/evaluation.hpp"
#include "tests/unit/dice.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("the order of versions is total") {
  Dice dice;
  std::vector<Version> versions;
  while (versions.size() < 300) versions.push_back(Version::parse(dice.version()).value());
  std::sort(versions.begin(), versions.end());
  // Every pair agreeing with one sorted order is transitivity, and antisymmetry, at once.
  std::vector<std::size_t> rank{0};
  for (std::size_t i = 1; i < versions.size(); ++i)
    rank.push_back(rank.back() + (versions[i] == versions[i - 1] ? 0 : 1));
  for (std::size_t i = 0; i < versions.size(); ++i) {
    for (std::size_t j = 0; j < versions.size(); ++j) {
      if ((versions[i] <=> versions[j]) != (rank[i] <=> rank[j]))
        FAIL(versions[i].text() << " and " << versions[j].text());
    }
  }
  CHECK(rank.back() > 100);
}

TEST_CASE("any snapshot survives the round trip") {
  Dice dice;
  const auto words = [&] {
    return dice.text({"a", "é", "\"", "\\", "\n", "##[", " ", "/", "3.10", "null"}, 4);
  };
  for (int round = 0; round < 200; ++round) {
    Snapshot snapshot{.basis = static_cast<Basis>(dice.below(4)), .packages_complete = dice.below(2) == 0};
    for (const std::string_view name : {"os.name", "gpu.name", "ext.a", "torch.cuda"}) {
      const std::array facts{Fact::of(words(), words()), Fact::list({words(), "", words()}, words()),
                             Fact::list({}, words()), Fact::absent(words()), Fact::unknown(words())};
      snapshot.set(name, facts.at(dice.below(facts.size())));
    }
    const std::string name = dice.one_of({"torch", "a-b"});
    snapshot.packages[name] = {.name = name,
                               .version = dice.version(),
                               .origin = words(),
                               .editable = dice.below(2) == 0,
                               .requirements = {words()}};
    snapshot.hidden_packages = {snapshot.packages[name]};
    snapshot.conda_packages[words()] = {dice.version(), words(), words()};
    snapshot.damage = {{Damage::Kind::pth, words(), name, words()}};
    snapshot.load_failures = {
        {.kind = LoadFailure::Kind::symbol, .name = words(), .is_optional = dice.below(2) == 0}};
    snapshot.problems = {{Problem::Kind::failure, words()}};
    REQUIRE(parse_json(json_text(snapshot_to_json(snapshot))).and_then(snapshot_from_json).value() ==
            snapshot);
  }
}

TEST_CASE("learning a fact never flips a decided rule") {
  Dice dice;
  const Catalogue catalogue = builtin_catalogue(Examples::with);
  std::size_t decided = 0;
  for (const auto& rule : catalogue.rules.get()) {
    for (const auto& example : rule.examples) {
      Snapshot less = example.given;
      std::erase_if(less.facts, [&](const auto&) { return dice.below(3) == 0; });
      std::erase_if(less.packages, [&](const auto&) { return dice.below(3) == 0; });
      std::erase_if(less.absent_packages, [&](const auto&) { return dice.below(3) == 0; });
      // The one presumption: a driver runs no newer CUDA than its number says, until its library shows one.
      if (less.facts.contains(fact::driver_version) && example.given.facts.contains(fact::driver_cuda))
        less.facts[std::string(fact::driver_cuda)] = example.given.fact(fact::driver_cuda);
      const Truth before = Evaluation(rule, Environment(less, catalogue)).holds();
      if (before == Truth::unknown || less == example.given) continue;
      ++decided;
      if (Evaluation(rule, Environment(example.given, catalogue)).holds() != before) FAIL_CHECK(rule.id);
    }
  }
  CHECK(decided > 100);
}

TEST_CASE("clues hide no match") {
  Dice dice;
  const Views parts{"ab", "c",      "ABC", "[ab]", ".",         "(ab|cd)", "(?:c|)", "x?",
                    "b+", "(?i)dA", "\\d", "|",    "abcdabcdx", "\\b",     "\xC9"};
  std::size_t matches = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string expression = dice.text(parts, 4);
    const std::string clues = clues_of(expression);
    PatternSet set;
    set.add(expression, clues);
    for (int i = 0; i < 20; ++i) {
      const std::string text =
          dice.text({"a", "b", "c", "ab", "ABC", "Da", "x", "1", " ", "abcdabcdx", "\xC9", "\xE9"}, 6);
      const bool is_match = set.pattern(0).found_in(text);
      matches += is_match && !clues.empty() ? 1 : 0;
      if (set.found_in(text).empty() == is_match) FAIL(expression << " in " << text);
    }
  }
  CHECK(matches > 100);
}

TEST_CASE("a condensed log keeps each new error, with its traceback and line numbers, however it arrives") {
  std::string text;
  for (int step = 1; step <= 5000; ++step) {
    text += "Traceback (most recent call last):\nRuntimeError: CUDA error " +
            std::to_string(step == 3000 ? 803 : 35) + "\r\n";
  }
  PatternSet signatures;
  signatures.add_literal("error 803");
  Dice dice;
  LogCondenser condenser(signatures);
  for (std::string_view rest = text; !rest.empty();) {
    const auto piece = rest.substr(0, 1 + dice.below(100));
    condenser.add(piece);
    rest.remove_prefix(piece.size());
  }
  const Log log = condenser.finish();
  const Views lines = split_lines(log.text);
  const auto found = std::find(lines.begin(), lines.end(), "RuntimeError: CUDA error 803");
  REQUIRE(found != lines.end());
  CHECK(found[-1].starts_with("Traceback"));
  CHECK(log.origin(static_cast<std::size_t>(found - lines.begin()) + 1).text() == "line 6000");
  CHECK(lines.size() < 1000);
}

}  // namespace tensordoctor
