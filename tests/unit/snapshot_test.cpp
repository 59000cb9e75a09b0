#include "base/encoding.hpp"
#include "facts/schema.hpp"
#include "facts/snapshot_json.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("a snapshot of schema 1 opens whole") {
  const Json stored = parse_json(test_data("formats/snapshot-1.json")).value();
  const Snapshot snapshot = snapshot_from_json(stored).value();
  CHECK(snapshot.value("python.version") == "3.10.12");
  CHECK(snapshot.fact("os.wsl").is_absent());
  CHECK(snapshot.fact("driver.cuda").reason == "the NVIDIA driver did not answer in 5 s");
  CHECK(snapshot.fact("gpu.name").values == Strings{"NVIDIA H200", ""});
  CHECK(snapshot.packages.at("torch").requirements == Strings{"sympy>=1.13"});
  CHECK(snapshot.hidden_packages.at(0).label() == "torch 2.3.0");

  // Later releases may add keys, but must write back every one that was stored.
  const Json written = snapshot_to_json(snapshot).flatten();
  const Json expected = stored.flatten();
  for (const auto& entry : expected.items()) {
    CAPTURE(entry.key());
    CHECK(written.value(entry.key(), Json("lost")) == entry.value());
  }
  CHECK(snapshot_from_json(snapshot_to_json(snapshot)).value() == snapshot);
}

TEST_CASE("a newer or malformed snapshot is refused with the cause") {
  CHECK(snapshot_from_json({{"schema", 2}}).error() == "it has schema 2, which needs a newer tensordoctor");
  CHECK_FALSE(snapshot_from_json({{"schema", 1}, {"packages", 3}}));
  CHECK(parse_json(std::string(100000, '[')).error() == "nested more than 64 levels deep");
}

TEST_CASE("docs/facts.md lists every fact and variable") {
  const std::string page = test_data("../../docs/facts.md");
  for (const auto& fact : machine_facts) {
    CAPTURE(fact.name);
    CHECK(contains(page, "`" + std::string(fact.name) + "` | "));
  }
  for (const auto& fact : package_facts) CHECK(contains(page, "`PACKAGE." + std::string(fact.name) + "`"));
  for (const auto& row : shipped_catalogue().table("variables").rows)
    CHECK(contains(page, "`" + row.at("key") + "`"));
}

TEST_CASE("saved text is decoded by its byte order mark") {
  using namespace std::string_literals;
  CHECK(decode_text("\xFF\xFEx\0\xE9\0"s).value() == "xé");
  CHECK(decode_text("\xFE\xFF\0x\0\xE9"s).value() == "xé");
  CHECK(decode_text("a\rb").value() == "a\nb");
  CHECK(decode_text("\xEF\xBB\xBFx").value() == "x");
  CHECK(decode_text("caf\xE9 x").value() == "caf\xEF\xBF\xBD x");
}

TEST_CASE("printable text holds nothing that a terminal or a CI log acts on") {
  CHECK(printable("a\x1b[31mb\x1b]0;title\ac\n::error::d\r") == "abc ::error::d ");
}

}  // namespace tensordoctor
