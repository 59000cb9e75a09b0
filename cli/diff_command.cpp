#include <mutex>

#include "cli/commands.hpp"
#include "cli/redaction.hpp"
#include "cli/render/comparison.hpp"
#include "facts/snapshot_json.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/remote.hpp"
#include "probes/side_by_side.hpp"

namespace tensordoctor {
namespace {

// Beyond so many different machines, only their facts and versions are compared, which bounds time and
// memory.
constexpr std::size_t most_judged = 50;

// Inputs that compare alike. Only the first is kept.
struct Kind {
  std::vector<std::size_t> members;
  Observation observed;
  std::optional<Verdict> verdict;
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
  auto observed = observe(options, catalogue);
  if (observed && !observed->obstacle.empty()) return failure(input + ": " + observed->obstacle);
  return observed;
}

class Sorter {
 public:
  Sorter(Options options, const Catalogue& catalogue)
      : inputs_(std::move(options.compared)), options_(std::move(options)), catalogue_(catalogue) {}

  Result<std::vector<Kind>> sort() {
    for_each_side_by_side(inputs_.size(), 1, [this](std::size_t i) { add(i); });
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
  // Among many snapshots, the records of each package's files and needs are most of the text, and are read
  // later for the few that are judged.
  [[nodiscard]] Result<Observation> read(const std::string& input) const {
    const std::string text = inputs_.size() > most_judged ? real_host()->text_of(input) : "";
    auto outline = text.starts_with("{\n  \"schema\"") ? snapshot_outline(text) : failure("");
    if (!outline) return observe_input(input, options_, catalogue_);
    return Observation{.snapshot = std::move(*outline), .is_outline = true};
  }

  void add(std::size_t i) {
    auto observed = read(inputs_[i]);
    // One machine's home is not a difference from another's.
    if (Verdict none;
        observed && observed->snapshot.basis.empty() && !observed->is_outline && !options_.no_redact)
      redact(*observed, none, catalogue_);
    const std::string fingerprint =
        observed ? fingerprint_of(Environment(observed->snapshot, catalogue_)) : "";
    const std::lock_guard lock(mutex_);
    if (!observed) {
      faults_[i] = observed.error();
      return;
    }
    Kind& kind = kinds_[fingerprint];
    if (kind.members.empty()) kind.observed = std::move(*observed);
    kind.members.push_back(i);
  }

  Strings inputs_;
  Options options_;
  const Catalogue& catalogue_;
  std::mutex mutex_;
  ByName<Kind> kinds_;
  std::map<std::size_t, std::string> faults_;
};

Result<void> judge_kind(Kind& kind, const Options& options, const Catalogue& catalogue) {
  if (kind.observed.is_outline) {
    auto whole = observe_input(options.compared[kind.members.front()], options, catalogue);
    if (!whole) return failure(whole.error());
    kind.observed = std::move(*whole);
  }
  kind.verdict = judge(kind.observed.snapshot, catalogue, kind.observed.logs);
  if (!options.no_redact) redact(kind.observed, *kind.verdict, catalogue);
  return {};
}

}  // namespace

Result<ExitCode> run_diff(const Options& options, const Catalogue& catalogue) {
  auto kinds = Sorter(options, catalogue).sort();
  if (!kinds) return failure(kinds.error());
  for (std::size_t i = 0; i < kinds->size() && i < most_judged; ++i) {
    if (const auto judged = judge_kind((*kinds)[i], options, catalogue); !judged)
      return failure(judged.error());
  }
  const Kind& usual = kinds->front();
  const Environment first(usual.observed.snapshot, catalogue);
  std::vector<Group> groups(1);
  for (const auto& kind : *kinds) {
    const Verdict none;
    Group group{.comparison =
                    compare(first, kind.verdict ? usual.verdict.value_or(none) : none,
                            Environment(kind.observed.snapshot, catalogue), kind.verdict.value_or(none))};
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
      options.format == "json" ? render_groups_json(groups) : render_groups_text(groups, style),
      groups.size() == 1 ? exit_clear : exit_findings);
}

}  // namespace tensordoctor
