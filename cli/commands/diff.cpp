#include <mutex>

#include "base/parallel_for.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/comparison.hpp"
#include "pipeline/redaction/redaction.hpp"
#include "pipeline/remote.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

// Inputs that compare alike and have the same findings. Only the first is kept.
struct Kind {
  std::vector<std::size_t> members;
  Snapshot snapshot;
  Verdict verdict;
};

Result<Observation> observe_input(const std::string& input, Options options, const Catalogue& catalogue) {
  const auto host = real_host();
  const std::string name = file_name(input);
  const bool is_interpreter =
      (name.starts_with("python") || name.starts_with("pypy")) &&
      (host->is_program(input) || (!host->exists(input) && host->find_program({input})));
  if (host->is_folder(input) || is_interpreter) {
    options.python = input;
  } else {
    options.sources = {input};
  }
  auto observed = observe_here(options, catalogue);
  const std::string obstacle = observed ? obstacle_in(observed->snapshot) : "";
  if (!obstacle.empty()) return failure(input + ": " + obstacle);
  return observed;
}

class Sorter {
 public:
  Sorter(Options options, const Catalogue& catalogue)
      : inputs_(std::move(options.compared)), options_(std::move(options)), catalogue_(catalogue) {}

  Result<std::vector<Kind>> sort() {
    parallel_for(inputs_.size(), 1, [this](std::size_t i) { add(i); });
    if (!faults_.empty()) return failure(faults_.begin()->second);
    std::vector<Kind> kinds;
    for (auto& [fingerprint, kind] : kinds_) {
      std::sort(kind.members.begin(), kind.members.end());
      kinds.push_back(std::move(kind));
    }
    std::sort(kinds.begin(), kinds.end(), [](const Kind& a, const Kind& b) {
      return std::pair(b.members.size(), a.members.front()) < std::pair(a.members.size(), b.members.front());
    });
    return kinds;
  }

 private:
  void add(std::size_t i) {
    auto observed = observe_input(inputs_[i], options_, catalogue_);
    if (!observed) {
      const std::lock_guard lock(mutex_);
      faults_[i] = observed.error();
      return;
    }
    Verdict verdict = findings_in(*observed, catalogue_);
    // Before the fingerprint, so that one machine's home is no difference from another's.
    if (!options_.no_redact) redact(*observed, verdict, catalogue_, Audience::owner);
    const std::string fingerprint = fingerprint_of(Environment(observed->snapshot, catalogue_), verdict);
    // The comparison needs only each package's version, and the rest is most of the memory.
    for (auto& [name, package] : observed->snapshot.packages) {
      package = {.name = name, .version = package.version, .range = package.range, .unsure = package.unsure};
    }
    const std::lock_guard lock(mutex_);
    Kind& kind = kinds_[fingerprint];
    if (kind.members.empty()) kind = {{}, std::move(observed->snapshot), std::move(verdict)};
    kind.members.push_back(i);
  }

  Strings inputs_;
  Options options_;
  const Catalogue& catalogue_;
  std::mutex mutex_;
  ByName<Kind> kinds_;
  std::map<std::size_t, std::string> faults_;
};

}  // namespace

Result<ExitCode> run_diff(const Options& options, const Catalogue& catalogue) {
  auto kinds = Sorter(options, catalogue).sort();
  if (!kinds) return failure(kinds.error());
  const Kind& usual = kinds->front();
  const Environment first(usual.snapshot, catalogue);
  std::vector<Group> groups(1);
  for (const auto& kind : *kinds) {
    Group group{.comparison =
                    compare(first, usual.verdict, Environment(kind.snapshot, catalogue), kind.verdict)};
    const auto& [differences, only_in_first, only_in_second] = group.comparison;
    Group& home = differences.empty() && only_in_first.empty() && only_in_second.empty()
                      ? groups.front()
                      : groups.emplace_back(std::move(group));
    for (const std::size_t i : kind.members) {
      const std::string& input = options.compared[i];
      // A file's name is how the user tells the machines apart, so only a URL's secrets go.
      home.inputs.push_back(is_url(input) ? url_for_messages(input) : short_path(input));
    }
  }
  const TextStyle style{.colour = options.output.empty() && takes_colour(stdout), .verbose = options.verbose};
  return print_and_exit(
      options.output,
      options.format == Format::json ? render_groups_json(groups) : render_groups_text(groups, style),
      groups.size() == 1 ? exit_clear : exit_findings);
}

}  // namespace tensordoctor
