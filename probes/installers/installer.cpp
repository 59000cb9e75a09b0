#include "probes/installers/installer.hpp"

#include "facts/json.hpp"
#include "facts/pattern.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

Step tool_at(const std::string& path) { return {{path}, {program_name(path)}}; }

std::optional<Installer> find_pip(const Snapshot& snapshot) {
  // "-m pip" would run a pip.py in the working folder.
  constexpr const char* run_pip =
      "import sys; sys.path[:] = [entry for entry in sys.path if entry]; import runpy; "
      "runpy.run_module('pip', run_name='__main__', alter_sys=True)";
  const Package* pip = snapshot.package("pip");
  // The first release with --dry-run and --report.
  if (pip == nullptr || Version::parse(pip->version) < Version::parse("22.2")) return std::nullopt;
  return Installer{"pip",
                   {{snapshot.value("python.executable"), "-c", run_pip},
                    {snapshot.value("python.command"), "-m", "pip"}}};
}

std::optional<Installer> find_uv(const Host& host, const Snapshot& snapshot) {
  const auto path = host.find_program({"uv"});
  if (!path) return std::nullopt;
  const bool is_venv = snapshot.value("python.environment") == "venv";
  return Installer{"uv",
                   tool_at(*path).with({"pip"}),
                   {"--python", snapshot.value(is_venv ? "python.prefix" : "python.executable")}};
}

std::optional<Installer> find_conda(const Host& host, const Snapshot& snapshot) {
  // Once a shell is set up for them, conda and mamba are functions, and these name the programs.
  for (const auto& path : {host.path_setting("MAMBA_EXE"), host.path_setting("CONDA_EXE"),
                           host.find_program({"mamba", "micromamba", "conda"}).value_or("")}) {
    if (host.is_program(path))
      return Installer{"conda", tool_at(path), {"--yes", "--prefix", snapshot.value("python.prefix")}};
  }
  return std::nullopt;
}

std::string pin_of(const Installer& installer, const Change& change) {
  if (installer.kind == "conda") return change.name + "=" + change.after + "=" + change.build;
  return change.name + (change.url.empty() ? "==" + change.after : " @ " + change.url);
}

}  // namespace

Step Step::with(const Strings& more) const {
  Step longer = *this;
  longer.words.insert(longer.words.end(), more.begin(), more.end());
  return longer;
}

Strings Step::arguments() const { return Step{.words = launcher}.with(words).words; }

Result<Installer> find_installer(const Host& host, const Snapshot& snapshot, const std::string& kind) {
  if (kind == "conda") {
    if (auto conda = find_conda(host, snapshot)) return *conda;
    return failure("none of conda, mamba and micromamba is on PATH");
  }
  const auto pip = find_pip(snapshot);
  const auto uv = find_uv(host, snapshot);
  if (uv && (kind == "uv" || !pip)) return *uv;
  if (pip) return *pip;
  return failure("a dry run needs uv on PATH, or pip 22.2 or later in the environment");
}

std::vector<Step> steps_for(const Installer& installer, const std::vector<Change>& changes) {
  Strings removed;
  Strings installed;
  Strings reinstalled;
  for (const auto& change : changes) {
    if (change.after.empty()) {
      removed.push_back(change.name);
    } else {
      (change.before == change.after ? reinstalled : installed).push_back(pin_of(installer, change));
    }
  }
  std::vector<Step> steps;
  const auto add = [&](const Strings& verb, const Strings& packages) {
    if (!packages.empty()) steps.push_back(installer.tool.with(verb).with(installer.target).with(packages));
  };
  if (installer.kind == "conda") {
    // If its cache was cleaned, micromamba 2.9 unlinks the package and then fails to link it again.
    add({"install", "--no-deps", "--force-reinstall", "--download-only"}, reinstalled);
    add({"remove", "--force"}, removed);
  }
  const Strings uninstall = installer.kind == "pip" ? Strings{"uninstall", "--yes"} : Strings{"uninstall"};
  if (installer.kind != "conda") add(uninstall, removed);
  // pip removes one record of a package at a time, and uv all of them.
  for (const auto& change : changes) {
    for (std::size_t i = 0; installer.kind == "pip" && i < change.stale_records; ++i)
      add(uninstall, {change.name});
  }
  add({"install", "--no-deps"}, installed);
  add({"install", "--no-deps", "--force-reinstall"}, reinstalled);
  return steps;
}

bool is_well_formed(const Change& change) {
  static const Pattern name(R"(^\w[\w.+-]*$)");
  static const Pattern version(R"(^[\w.+!*-]*$)");
  static const Pattern url(R"(^(?:[a-z+]+://\S+)?$)");
  return name.found_in(change.name) && version.found_in(change.after) && version.found_in(change.build) &&
         url.found_in(change.url);
}

std::optional<ManagedProject> find_project(const Host& host, const Snapshot& snapshot) {
  const std::string prefix = snapshot.value("python.prefix");
  // Poetry names an environment in its cache after the project, so only the working folder can be that.
  const bool in_poetry_cache =
      contains(prefix, "/pypoetry/virtualenvs/") && host.exists(host.working_folder() + "/poetry.lock");
  if (file_name(prefix) != ".venv" && !in_poetry_cache) return std::nullopt;
  const std::string folder = in_poetry_cache ? host.working_folder() : parent_path(prefix);
  for (const auto& [tool, option] : {std::pair{"uv", "--project"}, {"poetry", "--directory"}}) {
    const Strings files{folder + "/pyproject.toml", folder + "/" + tool + ".lock"};
    if (!host.exists(files[0]) || !host.exists(files[1])) continue;
    const Step add = tool_at(host.find_program({tool}).value_or(tool)).with({"add"});
    return ManagedProject{folder == host.working_folder() ? add : add.with({option, folder}), files};
  }
  return std::nullopt;
}

std::string direct_url_of(const Host& host, const Package& package) {
  const auto record = parse_json(host.text_of(package.origin + "/direct_url.json"));
  if (!record) return "";
  const std::string vcs = text_in(*record, "/vcs_info/vcs");
  const std::string folder = text_in(*record, "/subdirectory");
  const std::string url = text_in(*record, "/url");
  return (vcs.empty() ? url : vcs + "+" + url + "@" + text_in(*record, "/vcs_info/commit_id")) +
         (folder.empty() ? "" : "#subdirectory=" + folder);
}

}  // namespace tensordoctor
