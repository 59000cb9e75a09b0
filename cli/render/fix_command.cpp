#include "cli/render/fix_command.hpp"

#include "cli/render/shell.hpp"
#include "facts/pep/requirement.hpp"
#include "rules/engine/language/conda_names.hpp"
#include "rules/engine/language/installer_choice.hpp"

namespace tensordoctor {
namespace {

bool is_active(const Snapshot& snapshot, bool is_conda) {
  const std::string prefix = snapshot.value(fact::python_prefix);
  return prefix.empty() || prefix == replace_all(snapshot.value(is_conda ? fact::variable("CONDA_PREFIX")
                                                                         : fact::variable("VIRTUAL_ENV")),
                                                 "\\", "/");
}

std::string installer_command(const std::string& installer, const std::string& verb, const Strings& words,
                              const Report& report) {
  const Snapshot& snapshot = report.snapshot;
  const std::string rest = " " + join(words, " ");
  if (installer == "pip") {
    const std::string python = snapshot.value(fact::python_command);
    return (python.empty() || is_masked(python) ? "python" : shell_words({python}, report)) + " -m pip " +
           verb + rest;
  }
  const bool is_conda = installer == "conda";
  const std::string tool = snapshot.value(fact::python_conda_tool);
  const std::string conda_verb = replace_all(verb, "uninstall", "remove");
  if (is_conda && tool == "pixi") return "pixi " + replace_all(conda_verb, "install", "add") + rest;
  std::string command =
      (is_conda ? (has(Views{"mamba", "micromamba"}, tool) ? tool : "conda") + " " + conda_verb
                : "uv pip " + verb) +
      rest;
  const std::string prefix = snapshot.value(fact::python_prefix);
  if (!is_active(snapshot, is_conda) && !is_masked(prefix))
    command += (is_conda ? " -p " : " --python ") + shell_word(prefix, report);
  return command;
}

std::string requirement_word(const Install& install, const std::string& installer, const Report& report) {
  if (installer != "conda") return shell_word(install.package + install.specifier, report);
  const bool is_series = install.specifier.starts_with("==") && install.specifier.ends_with(".*");
  return shell_word(conda_name(report.catalogue, cut(install.package, "[").first) +
                        install.specifier.substr(is_series ? 1 : 0),
                    report);
}

// An installer would change the cache itself, and with it other commands' environments.
std::string advice_for_uv_cache(const Fix& fix, const Report& report) {
  Strings options;
  for (const auto& install : fix.install)
    options.push_back("--with " + requirement_word(install, "uv", report));
  if (options.empty() || fix.reinstall)
    return "uv made this environment in its cache. Change what the command or the script asks for.";
  return "Give uv " + join(options, " ") + ", or add that to the script's dependencies.";
}

// Such as one in a folder of PYTHONPATH.
const Package* package_out_of_reach(const Fix& fix, const Snapshot& snapshot) {
  const Fact& sites = snapshot.fact(fact::python_site_folders);
  for (const auto& name : fix.packages()) {
    const Package* package = snapshot.package(name);
    if (package != nullptr && sites.is_known() && !package->editable && !package->location.empty() &&
        !has(sites.values, package->location))
      return package;
  }
  return nullptr;
}

}  // namespace

std::string fix_command(const Fix& fix, const Report& report) {
  // A name that starts with a dash would be an option, and only a damaged input has one.
  const Strings names = fix.packages();
  if (!std::all_of(names.begin(), names.end(), is_package_name)) return "";

  if (!names.empty() && report.snapshot.fact(fact::python_uv_cache).is_known()) return "";

  const std::string installer = installer_for(fix, report.snapshot);
  if (fix.reinstall && installer == "conda" && report.snapshot.value(fact::python_conda_tool) == "pixi")
    return "pixi reinstall";
  Strings commands;
  for (const auto& name : fix.unset) commands.push_back(shell_unset(name, report));
  Strings words;
  for (const auto& name : fix.remove) words.push_back(requirement_word({name, ""}, installer, report));
  if (!words.empty()) commands.push_back(installer_command(installer, "uninstall", words, report));
  words.clear();
  for (const auto& install : fix.build_with) words.push_back(requirement_word(install, installer, report));
  if (!words.empty()) commands.push_back(installer_command(installer, "install", words, report));
  words.clear();
  if (fix.without_isolation) words.emplace_back("--no-build-isolation");
  if (fix.wheels_only) words.push_back("--only-binary " + shell_word(join(fix.packages(), ","), report));
  if (fix.reinstall)
    words.emplace_back(installer == "conda" ? "--force-reinstall" : "--force-reinstall --no-deps");
  for (const auto& install : fix.install) words.push_back(requirement_word(install, installer, report));
  if (!fix.index_url.empty()) words.push_back("--index-url " + shell_word(fix.index_url, report));
  if (!fix.install.empty()) commands.push_back(installer_command(installer, "install", words, report));
  return shell_sequence(commands, report);
}

std::string fix_advice(const Fix& fix, const Report& report) {
  Strings sentences;
  if (!fix.advice.empty()) sentences.push_back(fix.advice);
  if (!fix.packages().empty() && report.snapshot.fact(fact::python_uv_cache).is_known()) {
    sentences.push_back(advice_for_uv_cache(fix, report));
  } else if (const Package* package = package_out_of_reach(fix, report.snapshot)) {
    sentences.push_back(package->name + " is imported from " + package->location +
                        ", which this command does not change: remove that copy too.");
  }
  if (!fix.packages().empty() && report.snapshot.fact(fact::python_externally_managed).is_known()) {
    sentences.emplace_back(
        "pip will not change this Python, which the system manages: do this in a virtual environment.");
  }
  if (!fix.packages().empty() && is_masked(report.snapshot.value(fact::python_prefix)) &&
      !is_active(report.snapshot, true) && !is_active(report.snapshot, false))
    sentences.emplace_back("Type it with that environment active.");
  for (const auto& install : fix.install) {
    const Package* package = report.snapshot.package(install.package);
    const auto variant = package == nullptr ? std::string_view() : cut(package->version, "+").second;
    if (variant.starts_with("cu") || variant.starts_with("rocm") || variant == "cpu" || variant == "xpu") {
      if (fix.advice.empty() && fix.build.empty())
        sentences.push_back("To stay on the +" + std::string(variant) +
                            " build, add the index that it came from.");
      break;
    }
  }
  return join(sentences, " ");
}

}  // namespace tensordoctor
