#include "pipeline/sources.hpp"

#include "base/file_path.hpp"
#include "pipeline/input_file.hpp"
#include "pipeline/remote.hpp"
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

Result<Log> open_included(const Host& host, const Log& includer, std::string_view name, Strings& opened) {
  // A paste's "-r" names a file on somebody else's machine.
  if (includer.name.empty() || is_url(includer.name) || is_url(name))
    return failure("pass it with another --from");
  const std::string path =
      (as_path(includer.name).parent_path() / as_path(name)).lexically_normal().generic_string();
  opened.push_back(path);
  return host.read_text(path).map([&](std::string text) { return Log{path, std::move(text)}; });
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
  for (const auto& source : options.sources) {
    auto input = open_source(host, source, catalogue);
    if (!input) return failure(input.error());
    inputs.push_back(std::move(*input));
  }
  auto reading = read_inputs(std::move(inputs), vocabulary_of(catalogue.tables, known_packages(catalogue)),
                             *target, [&](const Log& includer, std::string_view name) {
                               return open_included(host, includer, name, observation.included_files);
                             });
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
