#include "cli/configuration.hpp"

#include "base/calendar.hpp"
#include "base/encoding.hpp"
#include "base/json.hpp"
#include "cli/output.hpp"
#include "cli/user_files.hpp"
#include "facts/pep/requirement.hpp"
#include "pipeline/input_file.hpp"
#include "pipeline/load_catalogue.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

// The nearest one, up to the repository's root. A pyproject.toml that never names us is not even parsed.
std::string find_project_config() {
  const auto host = real_host();
  for (const auto& folder : folders_upward(host->working_folder())) {
    if (std::string own = join_path(folder, "tensordoctor.toml"); host->exists(own)) return own;
    std::string shared = join_path(folder, "pyproject.toml");
    if (contains(host->read_text(shared).value_or(""), "tool.tensordoctor")) return shared;
    if (host->exists(join_path(folder, ".git"))) break;
  }
  return "";
}

Ignore parse_ignore(const Node& node, const std::string& path) {
  node.allow_keys({"rule", "package", "reason", "expires"});
  Ignore ignore{node.at("rule").text(),
                normalize_name(node.text_at("package")),
                node.at("reason").text(),
                node.text_at("expires"),
                {path, static_cast<std::size_t>(node.at("rule").position.line)}};
  if (!ignore.expires.empty() && !is_date(ignore.expires))
    node.at("expires").reject("write the date as YYYY-MM-DD");
  return ignore;
}

// TOML reads an unquoted `driver.version` as a table in a table.
void add_assumptions(const Node& table, const std::string& prefix, Strings& assumptions) {
  for (const auto& entry : table.entries()) {
    if (entry.kind == Node::Kind::map) {
      add_assumptions(entry, prefix + entry.key + ".", assumptions);
      continue;
    }
    // The other facts of Python say which program `fix` starts, and where it installs.
    const std::string name(trim(cut(prefix + entry.key, "=").first));
    if (name.starts_with("python.") &&
        !has(Views{fact::python_version, fact::python_implementation, fact::python_abi, fact::python_arch},
             name))
      entry.reject("a project's files cannot assume " + name, "--assume can.");
    Strings values;
    for (const Node* value : entry.one_or_more()) {
      if (value->scalar.empty()) value->reject("put this value in quotes");
      values.push_back(value->scalar);
    }
    assumptions.push_back(prefix + entry.key + "=" + join(values, ","));
  }
}

void read_project_config(const Node& table, const std::string& path, Options& options) {
  check_config_version(table);
  table.allow_keys({"version", "fail-on", "rules", "baseline", "assume", "severity", "ignore"});
  const auto remark = [&](const std::string& text) {
    options.policy.remarks.push_back(short_path(path) + " " + text + ".");
  };
  if (const Node* threshold = table.find("fail-on")) {
    (void)threshold->choice({"error", "warning", "note", "never"});
    if (options.fail_on.empty()) {
      options.fail_on = threshold->scalar;
      remark("sets fail-on to " + options.fail_on);
    }
  }
  if (const Node* folders = table.find("rules")) {
    const auto host = real_host();
    for (const Node* folder : folders->one_or_more()) {
      const std::string whole = path_beside(path, folder->text());
      const auto is_same = [&](const std::string& named) {
        return absolute_path(host->working_folder(), named) == whole;
      };
      if (std::any_of(options.rule_folders.begin(), options.rule_folders.end(), is_same)) continue;
      add_once(options.project_rule_folders, short_path(whole));
      remark("adds the rules in " + folder->text());
    }
  }
  if (table.find("baseline") != nullptr && options.baseline.empty()) {
    options.baseline = path_beside(path, table.text_at("baseline"));
    remark("sets the baseline to " + table.text_at("baseline"));
  }
  if (const Node* facts = table.find("assume")) {
    Strings assumptions;
    add_assumptions(*facts, "", assumptions);
    options.assumptions.insert(options.assumptions.begin(), assumptions.begin(), assumptions.end());
    if (!assumptions.empty()) remark("assumes " + join_in_prose(assumptions));
  }
  if (const Node* severities = table.find("severity")) {
    for (const auto& entry : severities->entries()) {
      options.policy.severities[entry.key] =
          static_cast<Severity>(entry.choice({"note", "warning", "error"}));
      remark("sets the severity of " + entry.key + " to " + entry.scalar);
    }
  }
  if (table["ignore"].kind == Node::Kind::map || !table["ignore"].scalar.empty())
    table.at("ignore").reject("'ignore' must be a list of tables",
                              "Start each with two brackets: [[ignore]].");
  for (const auto& item : table.items_at("ignore"))
    options.policy.ignores.push_back(parse_ignore(item, short_path(path)));
}

void add_to_baseline(const Json& findings, std::vector<Finding>& baseline) {
  for (const auto& finding : findings) {
    // A likely finding failed nothing then, so it excuses nothing now.
    if (text_in(finding, "/status") != "likely") {
      baseline.push_back(
          {.rule = text_in(finding, "/rule"),
           .severity = parse_enum<Severity>(text_in(finding, "/severity")).value_or(Severity::note)});
      for (const auto& subject : list_in(finding, "/subjects"))
        baseline.back().subjects.push_back(text_in(subject, ""));
    }
    add_to_baseline(list_in(finding, "/consequences"), baseline);
  }
}

Result<void> read_baseline(const std::string& path, std::vector<Finding>& baseline) {
  const std::string hint = ". 'tensordoctor --format json --output FILE' writes a baseline.";
  const auto file = read_whole(*real_host(), path);
  if (!file) return failure("tensordoctor: error: " + printable(file.error()) + hint);
  const auto document = parse_json(file->text);
  if (!document || !document->contains("findings"))
    return failure(printable(path + ": error: " + (document ? "it has no findings key" : document.error())) +
                   hint);
  add_to_baseline(list_in(*document, "/findings"), baseline);
  return {};
}

Result<void> apply_configuration(Options& options) {
  using enum Options::Command;
  // Each call of the server reads the configuration for itself.
  if (options.no_config || options.command == mcp) return {};
  const auto user = read_user_config();
  if (!user) return failure(user.error());
  options.user_config = user->path;
  options.probes.insert(options.probes.begin(), user->probes.begin(), user->probes.end());
  if (options.pack_source.empty()) options.pack_source = user->rules_url;
  if (options.pack_key.empty()) options.pack_key = user->rules_key;

  if (options.config.empty()) options.config = find_project_config();
  if (options.config.empty() || has(std::array{build_pack, update_pack, undo}, options.command)) return {};
  const std::string path = absolute_path(real_host()->working_folder(), options.config);
  return read_toml_file(short_path(path), [&](const Node& document) {
    const Node* tools = document.find("tool");
    const Node* table = tools == nullptr ? &document : tools->find("tensordoctor");
    for (const char* key : {"fail-on", "rules", "baseline", "assume", "severity", "ignore"}) {
      if (const Node* stray = tools == nullptr ? nullptr : document.find(key)) {
        throw SourceError(stray->key_position, stray->key.size(),
                          "'" + stray->key + "' would not be read, since this file has a [tool] table",
                          "Put all the settings under [tool.tensordoctor], or all at the top.");
      }
    }
    if (table != nullptr) read_project_config(*table, path, options);
  });
}

RuleSources rule_sources_for(const Options& options) {
  using enum Options::Command;
  // A pack must stand on the built-in rules alone, and a damaged one must not stop its own update.
  const bool takes_packs = !has(std::array{test_rules, build_pack, update_pack}, options.command);
  return {options.command == test_rules ? Examples::with : Examples::without,
          takes_packs ? data_folder("packs") : "", options.project_rule_folders, options.rule_folders,
          // Without the cache, runs are only slower.
          [](const std::string& path, const std::string& bytes) { (void)write_output(path, bytes); }};
}

// Checks the rule ids that the configuration names, and reads the baseline.
Result<void> complete_policy(Options& options, const Catalogue& catalogue) {
  using enum Options::Command;
  if (!has(std::array{check, report, run, fix}, options.command)) return {};
  Policy& policy = options.policy;
  policy.today = date_of(std::chrono::system_clock::now());
  ByName<std::string> named;
  for (const auto& entry : policy.severities) named[entry.first] = short_path(options.config);
  for (const auto& ignore : policy.ignores) named[ignore.rule] = ignore.origin.text();
  for (const auto& [id, origin] : named) {
    if (catalogue.rule(id) == nullptr)
      return failure(printable(origin + ": error: " + describe_unknown_rule(catalogue, id)));
  }
  // The run that writes the baseline must not need it.
  const auto host = real_host();
  const bool writes_it = absolute_path(host->working_folder(), options.baseline) ==
                         absolute_path(host->working_folder(), options.output);
  if (options.baseline.empty() || writes_it || options.command != check) return {};
  return read_baseline(options.baseline, policy.baseline);
}

}  // namespace

Result<void> spare_inputs(const Options& options) {
  Strings inputs{options.config, options.user_config, options.undo_file};
  for (const Strings* paths :
       {&options.sources, &options.logs, &options.compared, &options.probes, &options.rule_folders})
    inputs.insert(inputs.end(), paths->begin(), paths->end());
  for (const auto& input : inputs) {
    if (auto spared = spare_input(input, options.output); !spared) return spared;
  }
  return {};
}

Result<Catalogue> configure(Options& options) {
  auto catalogue = apply_configuration(options).and_then(
      [&] { return load_catalogue(*real_host(), rule_sources_for(options)); });
  if (!catalogue) return catalogue;
  if (const auto completed = complete_policy(options, *catalogue); !completed)
    return failure(completed.error());
  return catalogue;
}

}  // namespace tensordoctor
