#include "pipeline/sources.hpp"

#include "base/file_path.hpp"
#include "pipeline/input_file.hpp"
#include "pipeline/project_folder.hpp"
#include "pipeline/remote.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/readers.hpp"
#include "rules/engine/language/package_names.hpp"
#include "rules/engine/verdict/conclusion.hpp"
#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t largest_download = std::size_t{128} << 20;

Result<Log> open_source(const Host& host, const std::string& source, const Catalogue& catalogue) {
  if (!is_url(source)) return read_input(host, source, catalogue);
  const std::string name = url_for_messages(source);
  auto text = fetch_text(host, source, largest_download);
  if (!text) return failure("cannot read " + name + ": " + text.error());
  return Log{name, std::move(*text)};
}

// Nothing for a paste, whose "-r" names a file on somebody else's machine.
std::optional<std::string> path_from(const Log& includer, std::string_view name) {
  if (includer.name.empty() || is_url(includer.name) || is_url(name)) return std::nullopt;
  return (as_path(includer.name).parent_path() / as_path(name)).lexically_normal().generic_string();
}

Surroundings surroundings_on(const Host& host, Strings& opened) {
  const auto open = [&](const Log& includer, std::string_view name) -> Result<Log> {
    const auto path = path_from(includer, name);
    if (!path) return failure("pass it with another --from");
    auto text = host.read_text(*path);
    if (!text) return failure(text.error());
    add_once(opened, *path);
    return Log{*path, std::move(*text)};
  };
  const auto list = [&](const Log& includer, std::string_view folder) {
    const auto path = path_from(includer, join_path(folder, "."));
    Strings names = path ? host.names_in(*path) : Strings{};
    std::erase_if(names, [&](const std::string& name) { return !host.is_folder(join_path(*path, name)); });
    return names;
  };
  return {open, list};
}

FileSurvey survey_file(const Host& host, const Log& file, const Vocabulary& vocabulary, Target target) {
  FileSurvey survey;
  target.extras.clear();
  const auto reading = read_inputs({file}, vocabulary, target, surroundings_on(host, survey.opened));
  survey.is_whole = reading && reading->snapshot.problems_of(Problem::Kind::unread).empty();
  if (!reading || !reading->logs.empty()) return survey;
  survey.has_several_ways = !reading->variants.empty();
  for (const auto& [name, package] : reading->snapshot.packages) survey.packages.insert(name);
  return survey;
}

Result<Target> target_of(const ObserveOptions& options, const Host& host) {
  Target target{.family = host.system().family,
                .architecture = normalize_architecture(host.system().architecture),
                .python = options.python_version,
                .extras = options.extras};
  const auto python = Version::parse(target.python);
  if (!target.python.empty() && (!python || python->release.size() < 2))
    return failure("--python-version takes a version such as 3.12");
  if (options.platform.empty()) return target;
  return target.set_platform(options.platform).map([&] { return target; });
}

bool shows_anything(const Log& log, const Catalogue& catalogue) {
  const Verdict verdict = judge({}, catalogue, {log});
  const Snapshot nothing;
  return !verdict.findings.empty() || !verdict.failures.empty() ||
         conclude(Environment(nothing, catalogue), {log}, verdict).unexplained;
}

}  // namespace

Result<void> observe_sources(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                             Observation& observation) {
  const auto target = target_of(options, host);
  if (!target) return failure(target.error());
  // The rules are unpacked while the inputs are read, or on first use if no thread can be had.
  const auto unpacking = std::async([rules = catalogue.rules] { rules.wait(); });
  std::vector<Log> inputs;
  Strings folders;
  for (const auto& source : options.sources) {
    if (source != "-" && host.is_folder(source)) {
      folders.push_back(source);
      continue;
    }
    auto input = open_source(host, source, catalogue);
    if (!input) return failure(input.error());
    inputs.push_back(std::move(*input));
  }
  const Vocabulary vocabulary = vocabulary_of(catalogue.tables, known_packages(catalogue));
  Surroundings surroundings = surroundings_on(host, observation.included_files);
  const FolderOptions finding{
      .names_extras = !options.extras.empty(),
      .open =
          [&](const std::string& path) {
            observation.included_files.push_back(path);
            return read_whole(host, path);
          },
      .survey = [&](const Log& file) { return survey_file(host, file, vocabulary, *target); }};
  for (const auto& folder : folders) {
    auto found = find_project_files(host, folder, finding);
    if (!found) return failure(found.error());
    surroundings.folders.push_back(std::move(*found));
  }
  auto reading = read_inputs(std::move(inputs), vocabulary, *target, surroundings);
  if (!reading) return failure(reading.error());
  for (const auto& input : reading->without_facts) {
    if (!reading->snapshot.problems_of(Problem::Kind::unread).empty() || shows_anything(input, catalogue))
      continue;
    return failure(
        "found no versions and no error in " + input.display_name() +
        ". --from understands bug reports, logs, package lists (pip, uv, conda), environment dumps "
        "(collect_env, nvidia-smi), requirements, pyproject.toml, lock files and 'tensordoctor facts'.");
  }
  observation.snapshot = std::move(reading->snapshot);
  observation.variants = std::move(reading->variants);
  for (auto& log : reading->logs) observation.logs.push_back(std::move(log));
  return {};
}

}  // namespace tensordoctor
