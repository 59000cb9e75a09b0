// libFuzzer's entry. FUZZ_TARGET names the parser; each also asserts what must hold of its result.

#include <cstdlib>

#include "cli/render/explanation.hpp"
#include "cli/render/report.hpp"
#include "facts/logs/log_condenser.hpp"
#include "facts/logs/plain_log.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/snapshot_json.hpp"
#include "pipeline/redaction/redaction.hpp"
#include "pipeline/verdict.hpp"
#include "probes/binaries/library_search.hpp"
#include "probes/imports/files/notebook.hpp"
#include "probes/packages/distribution.hpp"
#include "probes/readers/readers.hpp"
#include "rules/engine/inference/inference.hpp"
#include "rules/engine/language/package_names.hpp"
#include "rules/engine/language/rule_examples.hpp"
#include "rules/engine/loading/builtin.hpp"
#include "rules/engine/loading/catalogue_image.hpp"
#include "rules/engine/loading/pack_file.hpp"
#include "rules/engine/loading/rule_loader.hpp"
#include "tests/unit/made_up_python.hpp"

namespace tensordoctor {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

const Catalogue& fuzzed_catalogue() {
  static const Catalogue catalogue = builtin_catalogue();
  return catalogue;
}

void fuzz_versions(const std::string& text) {
  if (const auto version = Version::parse(text)) require(Version::parse(version->text()) == version);
  if (const auto specifier = Specifier::parse(text)) (void)specifier->admits("2.1.0rc1+cu121");
  if (const auto range = Range::parse(text)) {
    require(range->intersection(range->complement()).empty());
    (void)range->specifier_text();
  }
}

void fuzz_markers(const std::string& text) {
  const MarkerEnvironment environment{{"python_version", "3.12"}, {"sys_platform", "linux"}, {"extra", "a"}};
  if (const auto marker = Marker::parse(text)) (void)marker->evaluate(environment);
  if (const auto requirement = Requirement::parse(text)) (void)requirement->applies(environment);
}

void fuzz_metadata(const std::string& text) {
  FakeHost host;
  for (const char* name : {"a-1.dist-info/METADATA", "a-1.dist-info/RECORD", "a-1.dist-info/WHEEL",
                           "b.egg-info/PKG-INFO", "b.egg-info/requires.txt", "b.egg-info/top_level.txt"})
    host.files[std::string("/site/") + name] = text;
  Snapshot snapshot;
  snapshot.set("python.version", "3.12.1", "");
  snapshot.set("python.extension_suffixes", Fact::list({".so"}, ""));
  snapshot.set("python.path", Fact::list({"/site"}, ""));
  (void)judge(host.observe({probe_packages}, snapshot), fuzzed_catalogue());
}

Result<Reading> read_as_input(const std::string& text) {
  static const Vocabulary vocabulary =
      vocabulary_of(fuzzed_catalogue().tables, known_packages(fuzzed_catalogue()));
  // Every included file is the file itself, which makes cycles.
  return read_inputs({{"input", text}}, vocabulary, {.family = "linux", .architecture = "x86_64"},
                     {[&](const Log&, std::string_view name) {
                       return Log{std::string(name), text};
                     }});
}

void fuzz_paste(const std::string& text) {
  const PatternSet none;
  LogCondenser condenser(none);
  condenser.add(text);
  const Log condensed = condenser.finish();
  require(condensed.numbers.size() == split_lines(condensed.text).size());

  const Log plain = plain_log(condensed);
  require(plain.numbers.size() == split_lines(plain.text).size());

  (void)read_as_input(text);
}

void judge_and_render(Observation observed, const Catalogue& catalogue) {
  infer_facts(observed.snapshot, catalogue);
  Verdict verdict = verdict_on(observed, catalogue, {});
  // A pass that throws is caught, and must not hide here.
  for (const auto& problem : verdict.problems) require(problem.kind != Problem::Kind::failure);
  observed.excerpt = excerpt_of(observed.logs, verdict);
  redact(observed, verdict, catalogue, Audience::public_issue);
  const Report report{observed.snapshot, catalogue, verdict, "", "", observed.excerpt};
  require(parse_json(render_json(report)) && parse_json(render_sarif(report)));
  for (const auto& text : {render_text(report, {.verbose = true}), render_markdown(report),
                           render_junit(report, Severity::error), render_annotations(report)})
    require(!contains(text, "\x1b"));
}

void fuzz_reports(const std::string& text) {
  if (auto reading = read_as_input(text))
    judge_and_render({std::move(reading->snapshot), std::move(reading->variants), std::move(reading->logs)},
                     fuzzed_catalogue());
}

void fuzz_packs(const std::string& text) {
  const auto catalogue = read_pack_file(text).and_then([](const PackFile& pack) {
    return add_pack_file({.tables = {*fuzzed_catalogue().tables.find("variables")}}, pack);
  });
  if (!catalogue) return;
  const std::string image = write_image(*catalogue);
  require(write_image(read_image(image)) == image);
  for (const auto& rule : catalogue->rules.get()) (void)render_explanation(rule);
}

void fuzz_requirements(const std::string& text) {
  if (const auto reading = read_as_input(text))
    require(
        parse_json(json_text(snapshot_to_json(reading->snapshot))).and_then(snapshot_from_json).has_value());
}

void fuzz_conditions(const std::string& text) {
  const auto catalogue = add_rule_files({.tables = fuzzed_catalogue().tables}, {{"rule.yaml", text}});
  for (const auto& rule : catalogue ? catalogue->rules.get() : std::vector<Rule>{})
    (void)test_rule(rule, *catalogue);
}

void fuzz_patterns(const std::string& text) {
  const auto [expression, subject] = cut(text, "\n");
  if (subject.empty() || syntax_fault(std::string(expression))) return;
  const std::string clues = clues_of(std::string(expression));
  PatternSet set;
  set.add(std::string(expression), clues);
  require(set.found_in(subject).empty() != set.pattern(0).found_in(subject));
}

void fuzz_elf(const std::string& bytes) {
  try {
    const Elf elf(bytes);
    for (const auto& symbol : elf.symbol_needs()) (void)(elf.defines(symbol) || elf.relocates(symbol));
    (void)elf.needs("puts");
    (void)elf.section(".rodata");
  } catch (const ElfError&) {
    return;
  }
}

// Every function that was passed over must be a part of the text.
void fuzz_python_syntax(const std::string& bytes) {
  const std::string text = python::normalize_source(bytes);
  const auto tree = python::parse_module(text);
  require(tree || tree.error() <= text.size());
  for (const auto& statement : tree ? python::Node::Run{tree->root->first} : python::Node::Run{nullptr}) {
    if (statement.is(python::Syntax::function)) (void)python::parse_function(statement.text);
    require(offset_in(text, statement.text) + statement.text.size() <= text.size());
  }
  (void)python::read_notebook(bytes);
}

void fuzz_python_imports(const std::string& text) {
  const auto [first, second] = cut(text, "#---");
  for (const auto& failure :
       simulate_kit({{"kit/__init__.py", std::string(first)}, {"kit/one.py", std::string(second)}}))
    require(!failure.chain.empty() && !failure.error.empty());
}

void fuzz_ld_cache(const std::string& bytes) { (void)cached_libraries(bytes, "libc.so.6"); }

}  // namespace
}  // namespace tensordoctor

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace tensordoctor;
  static const ByName<void (*)(const std::string&)> targets{{"versions", fuzz_versions},
                                                            {"markers", fuzz_markers},
                                                            {"metadata", fuzz_metadata},
                                                            {"paste", fuzz_paste},
                                                            {"requirements", fuzz_requirements},
                                                            {"dockerfiles", fuzz_requirements},
                                                            {"projects", fuzz_requirements},
                                                            {"conditions", fuzz_conditions},
                                                            {"elf", fuzz_elf},
                                                            {"ld-cache", fuzz_ld_cache},
                                                            {"patterns", fuzz_patterns},
                                                            {"python-syntax", fuzz_python_syntax},
                                                            {"python-imports", fuzz_python_imports},
                                                            {"reports", fuzz_reports},
                                                            {"packs", fuzz_packs}};
  static const char* name = std::getenv("FUZZ_TARGET");
  static const auto target = targets.at(name == nullptr ? "" : name);
  target({data, size});
  return 0;
}
