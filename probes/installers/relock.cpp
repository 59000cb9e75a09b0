#include "probes/installers/relock.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/host/scratch.hpp"

namespace tensordoctor {
namespace {

Step relock_step(const Host& host, const ManagedProject& project, const Relock& relock) {
  const Step tool = tool_at(host.find_program({project.program()}).value_or(project.program()));
  const auto place = [&](const char* option) {
    return project.folder == host.working_folder() ? Strings{} : Strings{option, project.folder};
  };
  switch (project.tool) {
    case ManagedProject::Tool::uv:
      break;
    case ManagedProject::Tool::poetry:
      // Before 2.0, `poetry lock` takes the newest of everything.
      return tool.with({"update", "--lock"}).with(place("--directory")).with(relock.edited);
    case ManagedProject::Tool::pdm:
      return tool.with({"lock", "--update-reuse", "--skip=:all"}).with(place("--project"));
    case ManagedProject::Tool::pixi:
      return tool.with({"lock", "--no-install"}).with(place("--manifest-path"));
  }
  Step step = tool.with({"lock"}).with(place("--directory"));
  for (const auto& change : relock.changes) {
    const std::string pin = change.name + "==" + change.after;
    step = step.with({"--upgrade-package", relock.marker.empty() ? pin : pin + "; " + relock.marker});
  }
  return step;
}

// The files in `texts` are written, and all that lies beside them is linked. Throws std::system_error.
void lay_out_copy(const Host& host, const std::string& folder, const ByName<std::string>& texts,
                  const ScratchFolder& scratch, const std::string& copy) {
  std::filesystem::create_directory(as_path(scratch.path_of(copy)));
  for (const auto& name : host.names_in(folder)) {
    const std::string path = join_path(folder, name);
    const std::string place = join_path(copy, name);
    const auto holds_it = [&](const auto& text) { return text.first.starts_with(path + "/"); };
    if (texts.contains(path)) {
      (void)scratch.write(place, texts.at(path));
    } else if (std::ranges::any_of(texts, holds_it)) {
      lay_out_copy(host, path, texts, scratch, place);
    } else if (!has(Views{".venv", ".pixi", ".pdm-python"}, name)) {  // the tools write to these
      std::filesystem::create_symlink(as_path(path), as_path(scratch.path_of(place)));
    }
  }
}

}  // namespace

std::vector<Step> steps_to_relock(const Host& host, const ManagedProject& project, const Relock& relock) {
  // Only uv can be told of a version that the manifest does not call for.
  if (relock.edited.empty() && (project.tool != ManagedProject::Tool::uv || relock.changes.empty()))
    return {};
  return {relock_step(host, project, relock)};
}

Result<std::string> relock_a_copy(const Host& host, const Snapshot& snapshot, const ManagedProject& project,
                                  const ByName<std::string>& texts, const Relock& relock) {
  constexpr std::chrono::minutes deadline{10};
  const ScratchFolder scratch;
  ManagedProject copy = project;
  copy.folder = scratch.path_of(file_name(project.folder));
  ByName<std::string> written = texts;
  for (const auto& path : {project.manifest(), project.lock()}) written.try_emplace(path, host.text_of(path));
  try {
    lay_out_copy(host, project.folder, written, scratch, file_name(project.folder));
  } catch (const std::system_error& error) {
    return failure(error.what());
  }
  // The copy has no environment, and the tools must neither make one nor fetch a Python.
  const std::string python = snapshot.value(fact::python_executable);
  const Command command{.arguments = relock_step(host, copy, relock).arguments(),
                        .variables = {{"NO_COLOR", "1"},
                                      {"UV_NO_WRAP", "1"},
                                      {"VIRTUAL_ENV", snapshot.value(fact::python_prefix)},
                                      {"UV_PYTHON", python},
                                      {"PDM_PYTHON", python}},
                        .deadline = deadline};
  const auto outcome = host.run(command);
  if (!outcome || outcome->end != CommandOutcome::End::exited)
    return failure(project.program() + " " + describe_failure(command, outcome));
  if (outcome->succeeded()) return host.text_of(copy.lock());
  return failure(
      project.program() + " says: " +
      gist_of(replace_all(strip_escapes(outcome->errors + outcome->output), copy.folder, project.folder)));
}

Result<void> check_lock_follows(const std::string& before, const std::string& after,
                                const std::vector<Change>& changes, const Snapshot& snapshot) {
  auto now = locked_versions(after);
  for (const auto& change : changes) now.erase(normalize_name(change.name));
  for (const auto& [name, versions] : locked_versions(before)) {
    const Package* package = snapshot.package(name);
    if (package != nullptr && !package->editable && versions.contains(package->version) &&
        !now[name].empty() && !now[name].contains(package->version))
      return failure(fmt::format("the lock would also move {} to {}, which the plan does not show",
                                 package->label(), *now[name].rbegin()));
  }
  return {};
}

}  // namespace tensordoctor
