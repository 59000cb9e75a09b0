#include "probes/installers/installer.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/installers/index_settings.hpp"
#include "probes/installers/managed_project.hpp"

namespace tensordoctor {
namespace {

// "-m pip" would run a pip.py in the working folder. And even under --only-binary, pip builds what a package
// requires by its URL, for which it starts another Python.
constexpr const char* run_pip = R"(import sys
sys.path[:] = [entry for entry in sys.path if entry]
import runpy, subprocess
class WithoutBuilds(subprocess.Popen):
    def __init__(self, args, *more, **options):
        if args[0] == sys.executable:
            raise OSError('a source package would have to be built, which runs its code')
        super().__init__(args, *more, **options)
if '--only-binary=:all:' in sys.argv:
    subprocess.Popen = WithoutBuilds
runpy.run_module('pip', run_name='__main__', alter_sys=True))";

std::optional<Installer> find_pip(const Snapshot& snapshot) {
  const Package* pip = snapshot.package("pip");
  // The first release with --dry-run and --report.
  if (pip == nullptr || Version::parse(pip->version) < Version::parse("22.2")) return std::nullopt;
  Strings launcher{snapshot.value(fact::python_executable), "-c", run_pip};
  // From 3.13, -c itself imports from the working folder.
  if (Version::parse(snapshot.value(fact::python_version)) >= Version::parse("3.11"))
    launcher.insert(launcher.begin() + 1, "-P");
  return Installer{.kind = "pip",
                   .tool = {launcher, {snapshot.value(fact::python_command), "-m", "pip"}},
                   .knows_dates = Version::parse(pip->version) >= Version::parse("26.0")};
}

std::optional<Installer> find_uv(const Host& host, const Snapshot& snapshot) {
  const auto path = host.find_program({"uv"});
  if (!path) return std::nullopt;
  const bool is_venv = snapshot.value(fact::python_environment) == "venv";
  return Installer{
      .kind = "uv",
      .tool = tool_at(*path).with({"pip"}),
      .target = {"--python", snapshot.value(is_venv ? fact::python_prefix : fact::python_executable)},
      .knows_dates = true};
}

std::optional<Installer> find_conda(const Host& host, const Snapshot& snapshot) {
  // Once a shell is set up for them, conda and mamba are functions, and these name the programs.
  for (const auto& path : {host.path_setting("MAMBA_EXE"), host.path_setting("CONDA_EXE"),
                           host.find_program({"mamba", "micromamba", "conda"}).value_or("")}) {
    if (host.is_program(path))
      return Installer{"conda",
                       tool_at(path),
                       {"--yes", "--prefix", snapshot.value(fact::python_prefix)},
                       conda_channel_options(host, snapshot)};
  }
  return std::nullopt;
}

// uv takes settings from the project that it runs in. Those of a project that does not own the environment
// could have it build and install that project's code.
Result<void> choose_uv_settings(const Host& host, const std::string& prefix, Installer& uv) {
  const std::string here = uv_project_settings(host, host.working_folder());
  const std::string own = uv_project_settings(host, prefix);
  if (here == own || (own.empty() && belongs_to(host, prefix, parent_path(here)))) return {};
  uv.target.insert(uv.target.end(), {"--directory", prefix});
  if (!names_uv_index(host, here) || names_uv_index(host, own) || user_names_uv_index(host) ||
      !uv.index.empty())
    return {};
  return failure(
      fmt::format("{} names an index, but this environment is not that project's. To trust it all the same, "
                  "set UV_DEFAULT_INDEX or UV_CONFIG_FILE",
                  here));
}

Result<Installer> find_wheel_installer(const Host& host, const Snapshot& snapshot, const std::string& kind) {
  const std::string prefix = snapshot.value(fact::python_prefix);
  const auto project = find_project(host, snapshot);
  const bool is_uv_project = project && project->tool == ManagedProject::Tool::uv;
  const auto project_index = project ? project->index_options() : Strings{};
  if (!project_index) return failure(project_index.error());
  // Neither tool may ask the default index if the user has given only the other one an index.
  const Strings pip_index = pip_index_options(host, prefix);
  const bool uv_has_index =
      user_names_uv_index(host) || names_uv_index(host, uv_project_settings(host, prefix));
  const bool only_uv_has_index = uv_has_index && project_index->empty() &&
                                 std::none_of(pip_index.begin(), pip_index.end(), [](const auto& word) {
                                   return word == "--no-index" || word.starts_with("--index-url");
                                 });
  auto installer = find_uv(host, snapshot);
  const bool prefers_uv = kind == "uv" || is_uv_project || only_uv_has_index;
  if (auto pip = find_pip(snapshot); pip && (!prefers_uv || !installer)) installer = pip;
  if (!installer) return failure("a dry run needs uv on PATH, or pip 22.2 or later in the environment");
  if (installer->kind == "pip" && only_uv_has_index)
    return failure("uv is not on PATH, and pip would not ask the index that uv's settings name");
  installer->index = *project_index;
  if (installer->kind == "uv" && installer->index.empty() && !is_uv_project && (!prefers_uv || !uv_has_index))
    installer->index = pip_index;
  // Other users can read a command's arguments.
  if (std::any_of(installer->index.begin(), installer->index.end(),
                  [](const auto& word) { return contains(cut(cut(word, "://").second, "/").first, "@"); }))
    return failure(
        "the index's URL holds a password, so it cannot be handed on. Install pip 22.2 or later in the "
        "environment");
  if (installer->kind != "uv") return *installer;
  return choose_uv_settings(host, prefix, *installer).map([&] { return *installer; });
}

}  // namespace

Step tool_at(const std::string& path) { return {{path}, {program_name(path)}}; }

std::string pin_of(const Installer& installer, const Change& change) {
  if (installer.kind == "conda") return change.name + "=" + change.after + "=" + change.build;
  return change.name + (change.url.empty() ? "==" + change.after : " @ " + change.url);
}

Step Step::with(const Strings& more) const {
  Step longer = *this;
  longer.words.insert(longer.words.end(), more.begin(), more.end());
  return longer;
}

Strings Step::arguments() const { return Step{.words = launcher}.with(words).words; }

Result<Installer> find_installer(const Host& host, const Snapshot& snapshot, const std::string& kind) {
  if (const std::string venv = snapshot.value(fact::python_unstarted); !venv.empty())
    return failure("an installer would start the project's own Python. If you trust it, add --python " +
                   venv);
  if (kind == "conda") {
    if (auto conda = find_conda(host, snapshot)) return *conda;
    return failure("none of conda, mamba and micromamba is on PATH");
  }
  return find_wheel_installer(host, snapshot, kind);
}

std::vector<Step> steps_for(const Installer& installer, const std::vector<Change>& changes) {
  Strings removed;
  Strings installed;
  Strings reinstalled;
  for (const auto& change : changes) {
    if (change.after.empty()) {
      removed.push_back(change.name);
    } else {
      Strings& words = change.before == change.after ? reinstalled : installed;
      if (!change.wheel_page.empty()) words.insert(words.begin(), "--find-links=" + change.wheel_page);
      words.push_back(pin_of(installer, change));
    }
  }
  std::vector<Step> steps;
  const auto add = [&](const Strings& verb, const Strings& packages) {
    const Step start = installer.tool.with(verb).with(installer.target);
    if (!packages.empty())
      steps.push_back(start.with(verb.front() == "install" ? installer.index : Strings{}).with(packages));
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

}  // namespace tensordoctor
