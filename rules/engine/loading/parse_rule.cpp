#include "rules/engine/loading/parse_rule.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "rules/engine/language/log_matcher.hpp"
#include "rules/engine/language/logged_range.hpp"
#include "rules/engine/language/placeholders.hpp"
#include "rules/engine/loading/checked_names.hpp"
#include "rules/engine/loading/parse_condition.hpp"

namespace tensordoctor {
namespace {

bool flag_at(const Node& document, std::string_view key) {
  const Node* node = document.find(key);
  if (node == nullptr) return false;
  // YAML also spells these True and TRUE.
  Node lowered = *node;
  lowered.scalar = lower(node->scalar);
  return lowered.choice({"false", "true"}) == 1;
}

std::string template_at(const Node& document, std::string_view key, const RuleScope& scope) {
  const Node* node = document.find(key);
  return node == nullptr ? "" : checked_template(*node, scope);
}

std::vector<const Node*> nodes_at(const Node& document, std::string_view key) {
  const Node* node = document.find(key);
  return node == nullptr ? std::vector<const Node*>{} : node->one_or_more();
}

Lookup parse_lookup(const Node& lookup, const RuleScope& scope) {
  const Tables& tables = scope.tables;
  lookup.allow_keys({"table", "key"});
  const Node& name = lookup.at("table");
  const auto table = tables.find(name.text());
  if (table == tables.end()) {
    Strings known;
    for (const auto& entry : tables) known.push_back(entry.first);
    name.reject("no table is named '" + name.text() + "'", suggestion(name.text(), known));
  }
  const std::string key = checked_subject(lookup.at("key"), lookup.at("key").text(), scope);
  const FactDefinition* fact = find_fact_definition(key);
  if (scope.is_checked_already || (fact != nullptr && (fact->parts == 0 || key.starts_with("ext."))))
    return {table->second, key};
  for (const auto& row : table->second.get().rows) {
    if (!Range::parse(cell(&row, "key"))) {
      name.reject("the key '" + std::string(cell(&row, "key")) + "' in this table is not a range",
                  "Write one such as \"==0.18.*\".");
    }
  }
  return {table->second, key};
}

Signature parse_signature(const Node& node, const RuleScope& scope) {
  if (node.kind != Node::Kind::map) return {std::string(trim(node.text())), false};
  if (node.find("regex") == nullptr)
    node.reject("a signature is text or 'regex:'", "Put it in quotes if it holds a colon and a space.");
  node.allow_keys({"regex"});
  const Node& pattern = node.at("regex");
  if (!scope.is_checked_already) {
    if (const auto fault = regex_fault(pattern.text()))
      pattern.reject("this is not a valid RE2 pattern: " + *fault);
  }
  return {pattern.text(), true, clues_of(pattern.text())};
}

Install parse_install(const Node& node, const RuleScope& scope) {
  const std::string text = checked_template(node, scope);
  std::string_view rest = text;
  std::string package(
      consume_while(rest, [](char c) { return is_name_character(c) || c == '[' || c == ']'; }));
  const std::string specifier = replace_all(rest, " ", "");
  const std::string sample =
      fill_placeholders(specifier, [](const Placeholder&) { return "1.0"; }).value_or("");
  if (!Requirement::parse(package) ||
      !(specifier.starts_with("{row.") || specifier.starts_with("{log.") || Specifier::parse(sample))) {
    node.reject("'install' takes a package and a version range, such as 'numpy >=1.26,<2'",
                "To install several, make it a list.");
  }
  return {package, specifier};
}

Fix parse_fix(const Node& node, const RuleScope& scope) {
  node.allow_keys({"install", "remove", "unset", "advice", "reinstall", "when", "build"});
  Fix fix{.advice = template_at(node, "advice", scope), .reinstall = flag_at(node, "reinstall")};
  for (const Node* item : nodes_at(node, "install")) fix.install.push_back(parse_install(*item, scope));
  for (const Node* item : nodes_at(node, "remove")) {
    if (!is_package_name(item->text())) item->reject("'remove' takes a package's name");
    fix.remove.push_back(normalize_name(item->text()));
  }
  for (const Node* item : nodes_at(node, "unset")) {
    const auto is_plain = is_identifier_character;
    if (!std::all_of(item->text().begin(), item->text().end(), is_plain))
      item->reject("'unset' takes a variable's name");
    fix.unset.push_back(item->text());
  }
  if (const Node* build = node.find("build")) {
    if (fix.advice.empty()) build->reject("'build' needs 'advice', for where no build can be chosen");
    fix.build = normalize_name(build->text());
  }
  fix.advice_comes_first = fix.advice.starts_with("First");
  if (fix == Fix{}) node.reject("this fix is empty");
  if (const Node* when = node.find("when")) fix.when = parse_conditions(*when, scope);
  return fix;
}

void add_given_package(const Node& entry, const std::string& name, Snapshot& given) {
  const std::string& text = entry.text();
  if (text == "absent") {
    given.absent_packages.insert(name);
    return;
  }
  Package package{.name = name, .origin = "example"};
  if (Version::parse(text)) {
    package.version = text;
  } else if (Range::parse(text)) {
    package.range = text;
  } else if (text != "present") {
    entry.reject("'" + text + "' is not a version, a range, 'present' or 'absent'");
  }
  given.packages[name] = package;
}

Fact given_fact(const Node& entry, const std::string& name) {
  if (entry.kind == Node::Kind::scalar && entry.scalar == "absent") return Fact::absent("example");
  if (entry.kind == Node::Kind::scalar && find_fact_definition(name)->shape == FactShape::single) {
    return Fact::of(entry.scalar, "example");
  }
  Strings values;
  for (const Node* item : entry.one_or_more()) values.push_back(item->text());
  return Fact::list(values, "example");
}

Strings parse_subjects(const Node& list) {
  if (list.items().empty() || list.items().size() > most_subjects)
    list.reject("a rule has one to four subjects");
  Strings subjects;
  for (const auto& item : list.items()) {
    const std::string& name = item.text();
    const bool is_special = name.starts_with("env:") || name == "libstdc++";
    if (!is_special && !is_package_name(name))
      item.reject("'" + name + "' is not a package or a part of the machine");
    subjects.push_back(is_special ? name : normalize_name(name));
  }
  return subjects;
}

std::string parse_id(const Node& node) {
  const std::string& id = node.text();
  if (!is_package_name(id) || normalize_name(id) != id)
    node.reject("an id is lower-case words joined by dashes");
  return id;
}

void parse_check(const Node& document, Rule& rule) {
  for (const char* key : {"traits", "overrules", "wording"}) {
    if (document.find(key) != nullptr && !rule.is_check)
      document.at(key).reject("only a built-in check has '" + std::string(key) + "'");
  }
  for (const auto& item : document.items_at("traits")) {
    const auto trait = parse_enum<Trait>(item.text());
    if (!trait) item.reject("no trait is named '" + item.text() + "'");
    rule.traits.push_back(*trait);
  }
  for (const auto& item : document.items_at("overrules")) rule.overrules.push_back(item.text());
  for (const auto& entry : document["wording"].children) rule.wording[entry.key] = trim(entry.text());
}

void parse_logic(const Node& document, RuleScope& scope, Rule& rule) {
  for (const Node* lookup : nodes_at(document, "lookup"))
    rule.lookups.push_back(parse_lookup(*lookup, scope));
  scope.lookups = rule.lookups;
  for (const auto& item : document.items_at("log")) rule.signatures.push_back(parse_signature(item, scope));
  if (rule.needs_log && rule.signatures.empty())
    document.at("needs_log").reject("'needs_log' needs a 'log' signature");
  if (rule.log_suffices && (rule.needs_log || rule.signatures.empty()))
    document.at("log_suffices").reject("'log_suffices' needs a 'log' signature, and no 'needs_log'");
  if (document.find("when") != nullptr || (!rule.is_check && !rule.needs_log)) {
    rule.when = parse_conditions(document.at("when"), scope);
  }
  if (const Node* subjects = document.find("subjects")) rule.subjects = parse_subjects(*subjects);
  if (rule.when.terms.empty() && rule.subjects.empty() && !rule.is_check)
    document.reject("a rule without 'when' needs 'subjects'");
}

void require_format(const Node& document, std::uint64_t format, const Node& place, const std::string& what) {
  if (parse_number(document.text_at("format")) < format)
    place.reject(what + " needs 'format: " + std::to_string(format) + "'",
                 "Older releases then skip this file.");
}

}  // namespace

Example parse_example(const Node& node, const RuleScope& scope) {
  node.allow_keys({"expect", "given", "log"});
  Example example{.expect = static_cast<Status>(
                      node.at("expect").choice({"quiet", "undecided", "likely", "predicted", "confirmed"})),
                  .log = node.text_at("log"),
                  .line = node.position.line};
  for (const auto& entry : node.at("given").entries()) {
    const std::string name = checked_subject(entry, entry.key, scope);
    if (contains(name, ".")) {
      example.given.set(name, given_fact(entry, name));
    } else {
      add_given_package(entry, name, example.given);
    }
  }
  for (auto& [name, package] : example.given.packages)
    package.installer = example.given.value(fact::installer.of(name));
  return example;
}

bool needs_newer_engine(const Node& document) {
  const Node* format = document.find("format");
  if (format == nullptr) return false;
  const auto number = parse_number(format->text());
  if (!number) format->reject("'format' is a whole number");
  return *number > rule_format;
}

Rule parse_rule(const Node& document, RuleScope scope) {
  document.allow_keys({"format",  "id",     "title",     "summary",    "severity",    "subjects",
                       "lookup",  "when",   "log",       "needs_log",  "harmless",    "symptom",
                       "why",     "fix",    "refs",      "reproduced", "examples",    "withdrawn",
                       "builtin", "traits", "overrules", "wording",    "log_suffices"});
  Rule rule{.id = parse_id(document.at("id")), .withdrawn = document.text_at("withdrawn")};
  if (!rule.withdrawn.empty()) {
    rule.title = document.text_at("title");
    if (const Node* severity = document.find("severity"))
      rule.severity = static_cast<Severity>(severity->choice({"note", "warning", "error"}));
    return rule;
  }
  rule.severity = static_cast<Severity>(document.at("severity").choice({"note", "warning", "error"}));
  rule.needs_log = flag_at(document, "needs_log");
  rule.log_suffices = flag_at(document, "log_suffices");
  if (rule.log_suffices) require_format(document, 3, document.at("log_suffices"), "'log_suffices'");
  rule.harmless = flag_at(document, "harmless");
  rule.is_check = flag_at(document, "builtin");
  rule.reproduced = flag_at(document, "reproduced");
  if (rule.harmless && rule.severity != Severity::note)
    document.at("harmless").reject("only a note can be harmless");
  parse_check(document, rule);
  parse_logic(document, scope, rule);

  rule.title = checked_template(document.at("title"), scope);
  rule.summary = document.text_at("summary");
  rule.symptom = document.text_at("symptom");
  rule.why = document.text_at("why");
  for (const auto& item : document.items_at("fix")) {
    rule.fixes.push_back(parse_fix(item, scope));
    if (const Node* when = item.find("when")) require_format(document, 2, *when, "a fix's 'when'");
    if (needs_logged_range(rule.fixes.back())) require_format(document, 2, item, "{log.wanted}");
    if (const Node* build = item.find("build")) require_format(document, 3, *build, "a fix's 'build'");
  }
  for (const auto& item : document.items_at("refs")) rule.refs.push_back(item.text());
  for (const auto& item : document.items_at("examples")) rule.examples.push_back(parse_example(item, scope));
  return rule;
}

}  // namespace tensordoctor
