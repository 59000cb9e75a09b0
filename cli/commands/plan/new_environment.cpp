#include "cli/commands/plan/new_environment.hpp"

#include "cli/commands/fix/undo.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

Step venv_maker(const Snapshot& base) {
  const std::string python = base.value(fact::python_executable);
  if (const auto uv = real_host()->find_program({"uv"}))
    return tool_at(*uv).with({"venv", "--no-project", "--python", python});
  // Without -I, a venv.py in the working folder would run.
  return {{python, "-I", "-m", "venv"}, {base.value(fact::python_command), "-m", "venv"}};
}

}  // namespace

NewEnvironment::NewEnvironment(const std::string& folder, const Snapshot& base)
    : folder_(absolute_path(real_host()->working_folder(), folder)),
      maker_(venv_maker(base)),
      stand_in_(scratch_.path_of("environment")) {}

Result<Observation> NewEnvironment::observe_stand_in(const Options& options,
                                                     const Catalogue& catalogue) const {
  if (real_host()->exists(folder_)) {
    return failure(short_path(folder_) + " exists. Plan for it with --python " + short_path(folder_) +
                   ", or name another folder with --new.");
  }
  const Command command{.arguments = maker_.with({stand_in_}).arguments(),
                        .deadline = std::chrono::minutes(2)};
  const auto outcome = real_host()->run(command);
  if (!outcome || !outcome->succeeded()) {
    return failure("cannot make a virtual environment: " + maker_.typed.back() + " " +
                   describe_failure(command, outcome) +
                   ". It needs uv on PATH, or Python's venv and ensurepip modules.");
  }
  return observe_again(options, catalogue, stand_in_);
}

Step NewEnvironment::redirected(Step step) const {
  for (Strings* words : {&step.launcher, &step.typed, &step.words}) {
    for (auto& word : *words) word = replace_all(word, stand_in_, folder_);
  }
  return step;
}

}  // namespace tensordoctor
