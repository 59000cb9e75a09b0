#include "base/json.hpp"
#include "facts/pep/range.hpp"
#include "facts/pep/requirement.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

// A table's rows, then the disputed ones with packaging 26.3's answers, each as question, question, answer.
std::vector<Strings> vector_rows(const std::string& table) {
  std::vector<Strings> rows;
  const std::string text = test_data("vectors/" + table + ".tsv");
  for (const auto line : split_lines(cut(text, "\n").second)) {
    const Views cells = split(line, '\t');
    rows.emplace_back(cells.begin(), cells.end());
  }
  const std::string disputed = test_data("vectors/disagreements.tsv");
  for (const auto line : split_lines(disputed)) {
    const Views cells = split(line, '\t');
    if (cells[0] != table) continue;
    const auto [valid, normal] = cut(cells.back(), " ");
    const Views row =
        table == "versions" ? Views{cells[1], valid, normal} : Views{cells[1], cells[2], cells.back()};
    rows.emplace_back(row.begin(), row.end());
  }
  return rows;
}

Truth inside(const char* versions, const char* range) {
  return Range::parse(versions)->within(*Range::parse(range));
}

}  // namespace

TEST_CASE("versions parse and normalise as in packaging") {
  const auto rows = vector_rows("versions");
  CHECK(rows.size() == 732);
  for (const auto& row : rows) {
    CAPTURE(row[0]);
    const auto version = Version::parse(row[0]);
    CHECK((version ? "true " + version->text() : "false ") == row[1] + " " + row[2]);
  }
}

TEST_CASE("versions are ordered as in packaging") {
  const auto rows = vector_rows("order");
  CHECK(rows.size() == 1042);
  for (const auto& row : rows) {
    CAPTURE(row[0], row[1]);
    const auto order = Version::parse(row[0]).value() <=> Version::parse(row[1]).value();
    CHECK(static_cast<int>(std::is_gt(order)) - static_cast<int>(std::is_lt(order)) == std::stoi(row[2]));
  }
}

TEST_CASE("specifiers admit what packaging's do") {
  const auto rows = vector_rows("specifiers");
  CHECK(rows.size() == 2048);
  for (const auto& row : rows) {
    CAPTURE(row[0], row[1]);
    const auto specifier = Specifier::parse(row[0]);
    CHECK(specifier.has_value() == (row[2] != "invalid"));
    if (specifier) CHECK(specifier->admits(row[1]) == (row[2] == "true"));
  }
}

TEST_CASE("markers evaluate as in packaging") {
  const Json environments = parse_json(test_data("vectors/environments.json")).value();
  const auto rows = vector_rows("markers");
  CHECK(rows.size() == 893);
  for (const auto& row : rows) {
    CAPTURE(row[0], row[1]);
    MarkerEnvironment environment;
    for (const auto& entry : environments.at(row[1]).items()) environment[entry.key()] = entry.value();
    const auto marker = Marker::parse(row[0]);
    CHECK(marker.has_value() == (row[2] != "invalid"));
    if (marker) CHECK(marker->evaluate(environment) == truth(row[2] == "true"));
  }
}

TEST_CASE("a marker about something unknown is unknown, unless the rest decides it") {
  const MarkerEnvironment environment{{"sys_platform", "linux"}};
  CHECK(Marker::parse("python_version < '3.9'")->evaluate(environment) == Truth::unknown);
  CHECK(Marker::parse("python_version < '3.9' and sys_platform == 'win32'")->evaluate(environment) ==
        Truth::no);
  CHECK(Marker::parse("python_version < '3.9' or sys_platform == 'linux'")->evaluate(environment) ==
        Truth::yes);
  CHECK_FALSE(Marker::parse(std::string(5000, '(') + "os_name == 'nt'" + std::string(5000, ')')));
}

TEST_CASE("requirements from real metadata parse") {
  const std::string text = test_data("vectors/real_requirements.txt");
  for (const auto line : split_lines(text)) {
    CAPTURE(line);
    CHECK(Requirement::parse(line));
  }
  const auto requirement =
      Requirement::parse("Ruamel.YAML [Jinja2, a_b] (>=1, <2) ; os_name == 'nt'").value();
  CHECK(requirement.name == "ruamel-yaml");
  CHECK(requirement.extras == Strings{"jinja2", "a-b"});
  CHECK(requirement.specifier.text() == ">=1,<2");
  CHECK(Requirement::parse("a @ https://example.org/a.whl ; os_name == 'nt'")->url ==
        "https://example.org/a.whl");
  CHECK_FALSE(Requirement::parse("--index-url x"));
}

TEST_CASE("a rule's range keeps nightlies in their series and ignores local labels") {
  CHECK(inside("==2.17.0rc1", ">=2.17") == Truth::yes);
  CHECK(inside("==2.17.0rc1", "<2.17") == Truth::no);
  CHECK(inside("==4.9.4.dev202404060044", "==4.9.4.*") == Truth::yes);
  CHECK(inside("==2.1.0+cu121", "<=2.1.0") == Truth::yes);
  CHECK(inside("==1.14.0", "==1.13.*|==1.14.*") == Truth::yes);
  CHECK(inside("==2.3.*", "!=2.3.*") == Truth::no);
}

TEST_CASE("an interval that straddles a range is unknown") {
  CHECK(inside("==3.10.*", ">=3.10") == Truth::yes);
  CHECK(inside("==3.10.*", ">=3.10.4") == Truth::unknown);
  CHECK(inside(">=1.24", ">=2") == Truth::unknown);
  CHECK(inside(">=1.24", "<1.20") == Truth::no);
}

TEST_CASE("a range is written back as the shortest specifier") {
  const auto shortest = [](const char* text) { return Range::parse(text)->specifier_text(); };
  CHECK(shortest("<5,!=4.21.0,>=3.9,>=3.20.3,!=3.1") == ">=3.20.3,!=4.21.0,<5");
  CHECK(shortest("~=2.3.0") == "==2.3.*");
  CHECK(shortest("==2.4.0+cu121") == "==2.4.0");
  CHECK(shortest(">1,<=2,!=1.5.*") == ">1,!=1.5.*,<=2");
}

}  // namespace tensordoctor
