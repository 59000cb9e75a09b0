#include "rules/engine/loading/rule_loader.hpp"

#include <fmt/core.h>

#include <set>

#include "base/file_path.hpp"
#include "base/yaml.hpp"
#include "rules/engine/language/placeholders.hpp"
#include "rules/engine/loading/node_json.hpp"
#include "rules/engine/loading/parse_rule.hpp"
#include "rules/engine/loading/parse_table.hpp"

namespace tensordoctor {
namespace {

bool is_table(const Node& document) {
  return document.find("rows") != nullptr && document.find("id") == nullptr;
}

std::string table_name(const SourceFile& file) { return as_path(file.path).stem().string(); }

void add_packages_in(const Condition& condition, std::set<std::string>& names) {
  if (!condition.subject.empty() && !contains(condition.subject, ".")) names.insert(condition.subject);
  for (const auto& term : condition.terms) add_packages_in(term, names);
}

// A check's code stays as it is, so a file that replaces the check keeps its traits and the phrases that it
// leaves out.
void inherit_check(const Rule& earlier, const Node& document, Rule& rule) {
  rule.traits = earlier.traits;
  if (rule.overrules.empty()) rule.overrules = earlier.overrules;
  for (const auto& [key, text] : earlier.wording) {
    const auto [own, is_inherited] = rule.wording.emplace(key, text);
    const auto is_known = [&known = text](const Placeholder& placeholder) {
      return contains(known, "{" + std::string(placeholder.name) + "}") ? std::optional<std::string>("")
                                                                        : std::nullopt;
    };
    if (!fill_placeholders(own->second, is_known))
      document.at("wording").at(key).reject("this has a placeholder that the built-in wording lacks",
                                            "That is: " + text);
  }
}

class RuleLoader {
 public:
  explicit RuleLoader(Catalogue base) : catalogue_(std::move(base)), visible_tables_(catalogue_.tables) {}

  Result<Catalogue> load(const std::vector<SourceFile>& files) {
    std::vector<std::pair<const SourceFile*, Node>> rules;
    for (const auto& file : files) {
      if (file.is_history()) {
        add_history(file);
        continue;
      }
      attempt(file, [&] {
        Node document = file.document ? *file.document : parse_yaml(file.text);
        if (document.kind != Node::Kind::map)
          document.reject("this file holds no rule or table",
                          "A rule starts with 'id:', and a table has 'rows:'.");
        if (needs_newer_engine(document)) {
          catalogue_.skipped_files.push_back(file.path);
        } else if (is_table(document)) {
          add_table(parse_table(document, table_name(file), file.document.has_value()), file);
        } else {
          rules.emplace_back(&file, std::move(document));
        }
      });
    }
    for (const auto& entry : rules) attempt(*entry.first, [&] { add_rule(entry.second, *entry.first); });
    if (errors_.empty()) check_table_names(files);
    if (!errors_.empty()) return failure(join(errors_, "\n"));
    if (!added_.empty()) join_rules();
    return std::move(catalogue_);
  }

 private:
  void attempt(const SourceFile& file, const std::function<void()>& step) {
    try {
      step();
    } catch (const SourceError& error) {
      errors_.push_back(file.document ? file.path + ": error: " + error.what()
                                      : format_source_error(error, file.path, file.text));
    }
  }

  // A table that nothing reads, and whose name is nearly a declared one's, would do nothing in silence.
  void check_table_names(const std::vector<SourceFile>& files) {
    std::set<std::string> looked_up;
    for (const auto& rule : added_) {
      for (const auto& lookup : rule.lookups) looked_up.insert(lookup.table.get().name);
    }
    for (const auto& file : files) {
      const std::string name = table_name(file);
      if (file.origin == RuleOrigin::pack || !visible_tables_.contains(name) || looked_up.contains(name))
        continue;
      if (const std::string meant = misspelt_table(name); !meant.empty())
        errors_.push_back(fmt::format("{}: error: nothing reads a table named '{}'. Did you mean '{}'?",
                                      file.path, name, meant));
    }
  }

  // An installed pack grows old, and must not hide what a newer program knows.
  void add_history(const SourceFile& file) {
    const auto is_readable = PackageHistory::check(file.text);
    if (!is_readable)
      return errors_.push_back(file.path + ": error: this is no history of names: " + is_readable.error());
    if (!*is_readable) return catalogue_.skipped_files.push_back(file.path);
    const auto bytes = std::make_shared<const std::string>(file.text);
    const PackageHistory history(*bytes, bytes);
    const std::string package = table_name(file);
    const auto [earlier, is_new] = catalogue_.histories.try_emplace(package, history);
    if (history.releases().back().version < earlier->second.releases().back().version) return;
    earlier->second = history;
    if (file.origin != RuleOrigin::pack && !is_new)
      catalogue_.amendments.push_back(fmt::format("{} replaces the history of {}.", file.path, package));
  }

  // The pack's rules see its table alone; the engine sees its rows before the earlier ones.
  void add_table(const Table& table, const SourceFile& file) {
    visible_tables_[table.name] = ready_future(table);
    const auto& earlier = catalogue_.table(table.name).rows;
    const TableDeclaration* declared = find_declaration(table.name);
    const bool is_projects = file.origin == RuleOrigin::project;
    if (is_projects && declared != nullptr && declared->extended_by == ExtendedBy::user) {
      return catalogue_.amendments.push_back(
          fmt::format("{} is not used: a project's files cannot extend the table {}. --rules can.", file.path,
                      table.name));
    }
    if (file.origin != RuleOrigin::pack && !earlier.empty())
      catalogue_.amendments.push_back(fmt::format("{} adds rows to the table {}.", file.path, table.name));
    Table merged = table;
    // A project's redactions come last, so that they can only hide more.
    merged.rows.insert(is_projects && table.name == "redactions" ? merged.rows.begin() : merged.rows.end(),
                       earlier.begin(), earlier.end());
    catalogue_.tables[table.name] = ready_future(std::move(merged));
  }

  void add_rule(const Node& document, const SourceFile& file) {
    const std::string& path = file.path;
    Rule rule =
        parse_rule(document, {visible_tables_, catalogue_.table("variables"), file.document.has_value()});
    const Rule* earlier = catalogue_.rule(rule.id);
    if (earlier != nullptr) inherit_check(*earlier, document, rule);
    if (file.origin != RuleOrigin::pack && earlier != nullptr) {
      catalogue_.amendments.push_back(fmt::format(
          "{} {} the rule {}.", path, rule.withdrawn.empty() ? "replaces" : "withdraws", rule.id));
    }
    rule.file = path;
    const auto [owner, is_new] = owners_.try_emplace(rule.id, path);
    if (!is_new) document.at("id").reject("the id '" + rule.id + "' is also used by " + owner->second);
    added_.push_back(std::move(rule));
  }

  void join_rules() {
    std::vector<Rule> rules = catalogue_.rules.get();
    std::erase_if(rules, [&](const Rule& earlier) { return owners_.contains(earlier.id); });
    std::move(added_.begin(), added_.end(), std::back_inserter(rules));
    std::set<std::string> packages;
    for (const auto& rule : rules) add_packages_in(rule.when, packages);
    catalogue_.packages_in_rules.assign(packages.begin(), packages.end());
    catalogue_.rules = ready_future(std::move(rules));
  }

  Catalogue catalogue_;
  Tables visible_tables_;
  std::vector<Rule> added_;
  ByName<std::string> owners_;
  Strings errors_;
};

}  // namespace

Result<Catalogue> add_rule_files(Catalogue catalogue, const std::vector<SourceFile>& files) {
  return RuleLoader(std::move(catalogue)).load(files);
}

std::string examples_as_json(const std::vector<SourceFile>& files) {
  Node by_rule{.kind = Node::Kind::map};
  for (const auto& file : files) {
    const Node document = parse_yaml(file.text);
    if (const Node* examples = document.find("examples"))
      by_rule.children.emplace_back(*examples).key = document.text_at("id");
  }
  return node_to_json_text(by_rule);
}

void add_examples(Catalogue& catalogue, std::string_view bundle) {
  const Node by_rule = node_from_json_text(bundle);
  std::vector<Rule> rules = catalogue.rules.get();
  for (auto& rule : rules) {
    for (const auto& item : by_rule.items_at(rule.id))
      rule.examples.push_back(parse_example(item, {catalogue.tables, catalogue.table("variables")}));
  }
  catalogue.rules = ready_future(std::move(rules));
}

}  // namespace tensordoctor
