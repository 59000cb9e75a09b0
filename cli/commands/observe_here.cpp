
#include "cli/commands/commands.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {

Strings fix_options_for(const Options& options) {
  Strings words = options.code_paths;
  const auto add = [&](const char* option, const Strings& values) {
    for (const auto& value : values) {
      if (!value.empty() && value != "-") words.insert(words.end(), {option, value});
    }
  };
  add("--python", {options.python});
  add("--log", options.logs);
  add("--rules", options.rule_folders);
  add("--assume", options.assumptions);
  add("--probe", options.probes);
  add("--as-of", {options.as_of});
  add("--keep", options.kept);
  add("--project", {options.project});
  if (options.no_project) words.emplace_back("--no-project");
  if (options.save) words.emplace_back("--save");
  if (options.no_config) words.emplace_back("--no-config");
  if (options.deep) words.emplace_back("--deep");
  if (options.command_line.empty()) return words;
  words.insert(words.end(), {"--apply", "--"});
  words.insert(words.end(), options.command_line.begin(), options.command_line.end());
  return words;
}

Result<Observation> observe_here(const Options& options, const Catalogue& catalogue) {
  return observe_here(real_host(), options, catalogue);
}

Result<Observation> observe_here(const std::shared_ptr<const Host>& host, const Options& options,
                                 const Catalogue& catalogue) {
  auto observed = observe(host, options, catalogue);
  if (!observed) return observed;
  for (const auto& path : observed->included_files) {
    if (const auto spared = spare_input(path, options.output); !spared) return failure(spared.error());
  }
  Options for_fix = options;
  if (const std::string venv = observed->snapshot.value(fact::python_unstarted);
      !venv.empty() && options.sources.empty()) {
    if (options.command == Options::Command::fix || options.command == Options::Command::series)
      return failure("fix would start the project's own Python. If you trust it, add --python " + venv);
    for_fix.python = venv;
  }
  if (options.sources.empty()) observed->fix_options = fix_options_for(for_fix);
  observed->own_folders.insert(observed->own_folders.end(), options.rule_folders.begin(),
                               options.rule_folders.end());
  return observed;
}

}  // namespace tensordoctor
