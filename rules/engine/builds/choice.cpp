#include "rules/engine/builds/choice.hpp"

#include <fmt/core.h>

namespace tensordoctor {
namespace {

using Builds = std::vector<Build>;

Builds those_of(Builds builds, const auto& test) {
  std::erase_if(builds, [&](const Build& build) { return !test(build); });
  return builds;
}

Builds narrowed(Builds builds, const Range& releases) {
  for (auto& build : builds) build.releases = build.releases.intersection(releases);
  return those_of(std::move(builds), [](const Build& build) { return !build.releases.empty(); });
}

Range releases_of(const Builds& builds) {
  Range all;
  for (const auto& build : builds) all = all.united(build.releases);
  return all;
}

std::string label_in(const Specifier& specifier) {
  for (const auto& clause : specifier.clauses) {
    if (clause.op == Operator::equal && !clause.version.local.empty()) return clause.version.local;
  }
  return "";
}

class BuildChooser {
 public:
  BuildChooser(const BuildFamily& family, const Requirement& requirement, TargetMachine machine,
               const Catalogue& catalogue)
      : family_(family),
        requirement_(requirement),
        machine_(std::move(machine)),
        catalogue_(catalogue),
        label_(label_in(requirement.specifier)),
        allowed_(Range::of(requirement.specifier)),
        asked_(with_extras(requirement.name, requirement.extras) + requirement.specifier.text()) {}

  BuildChoice choose() {
    const Builds named = those_of(family_.builds, [&](const Build& build) { return is_named(build); });
    if (allowed_.precedes(family_.covered) || (is_specific() && narrowed(named, allowed_).empty()))
      return unknown_build();
    // The user may be installing for another machine, as when building an image.
    if (is_specific() && named.front().accelerator != machine_.accelerator) {
      machine_.accelerator = named.front().accelerator;
      machine_.gpus.clear();
    }
    const Builds here = those_of(named, [&](const Build& build) { return machine_.is_system_of(build); });
    const Builds native =
        those_of(here, [&](const Build& build) { return build.accelerator == machine_.accelerator; });
    BuildChoice choice = among(native);
    // Whoever has an NVIDIA GPU means to use it. Another may be only the one that drives the screen.
    const bool insists = machine_.accelerator == Accelerator::cuda && !native.empty();
    if (!choice.builds.empty() || insists || machine_.accelerator == Accelerator::cpu) return choice;
    machine_.gpus.clear();
    BuildChoice plain =
        among(those_of(here, [](const Build& build) { return build.accelerator == Accelerator::cpu; }));
    plain.remarks = {choice.refusal + " It will run on the CPU."};
    return plain.builds.empty() ? choice : plain;
  }

 private:
  [[nodiscard]] bool is_specific() const {
    return !label_.empty() || !requirement_.extras.empty() || requirement_.name != family_.package;
  }

  [[nodiscard]] bool is_named(const Build& build) const {
    return (label_.empty() || build.label == label_) &&
           (requirement_.name == family_.package || requirement_.name == build.distribution) &&
           std::ranges::all_of(requirement_.extras,
                               [&](const auto& extra) { return has(build.extras, extra); });
  }

  [[nodiscard]] BuildChoice unknown_build() const {
    return {.builds = {{.label = label_, .distribution = requirement_.name, .is_known = false}}};
  }

  // The releases that have no wheel for this version of Python or glibc.
  [[nodiscard]] Range lacking(Column part, const std::optional<Version>& version) const {
    Range releases;
    for (const auto& row : catalogue_.table("wheel-needs").rows) {
      if (cell(&row, "key") != family_.package || cell(&row, part).empty() || !version) continue;
      if (Range::exactly(*version).within(Range::parse(cell(&row, part)).value_or(Range())) == Truth::no)
        releases = releases.united(Range::parse(cell(&row, "releases")).value_or(Range()));
    }
    return releases;
  }

  [[nodiscard]] Builds installable(const Builds& builds) const {
    return narrowed(those_of(builds, [&](const Build& build) { return machine_.has_driver_for(build); }),
                    lacking("python", machine_.python).united(lacking("glibc", machine_.glibc)).complement());
  }

  static Builds running_on(const std::vector<TargetGpu>& gpus, const Builds& builds) {
    return those_of(builds, [&](const Build& build) {
      return std::ranges::all_of(gpus, [&](const TargetGpu& gpu) { return gpu.runs(build); });
    });
  }

  // For all the GPUs if possible, or else for one.
  [[nodiscard]] BuildChoice among(const Builds& builds) const {
    const Builds offered = narrowed(installable(builds), allowed_);
    if (Builds fit = running_on(machine_.gpus, offered); !fit.empty()) return {.builds = std::move(fit)};
    for (const auto& gpu : machine_.gpus) {
      if (Builds fit = running_on({gpu}, offered); !fit.empty()) {
        return {.builds = std::move(fit),
                .remarks = {fmt::format("No build of {} runs on all the GPUs. This one is for {}.", asked_,
                                        gpu.label())}};
      }
    }
    return {.refusal = why_none(builds)};
  }

  [[nodiscard]] std::string why_none(const Builds& builds) const {
    const Builds with_kernels = machine_.gpus.empty() ? builds : running_on({machine_.gpus.front()}, builds);
    std::string reason = narrowed(builds, allowed_).empty()         ? no_such_build()
                         : narrowed(with_kernels, allowed_).empty() ? no_kernels(releases_of(with_kernels))
                                                                    : not_installable(with_kernels);
    if (const Range others = releases_of(installable(with_kernels)); !others.empty())
      return reason + " The releases that fit are " + requirement_.name + others.specifier_text() + ".";
    if (!family_.elsewhere.empty() && !machine_.gpus.empty() &&
        machine_.gpus.front().runs({.capabilities = family_.elsewhere_for}))
      reason += " " + family_.elsewhere;
    return reason;
  }

  [[nodiscard]] std::string no_such_build() const {
    return fmt::format("No build of {} for {} is known on {}.", asked_,
                       Build{.accelerator = machine_.accelerator}.target(), machine_.system);
  }

  [[nodiscard]] std::string no_kernels(const Range& with_kernels) const {
    const std::string start =
        fmt::format("No build of {} has kernels for {}", asked_, machine_.gpus.front().label());
    if (with_kernels.precedes(allowed_))
      return fmt::format("{}, which was dropped in {}.", start,
                         with_kernels.upper_bound().value_or(Version()).base().text());
    return start + (allowed_.precedes(with_kernels) ? ", which is newer than it." : ".");
  }

  [[nodiscard]] std::string not_installable(const Builds& with_kernels) const {
    const Builds wanted = narrowed(with_kernels, allowed_);
    const Builds for_python = narrowed(wanted, lacking("python", machine_.python).complement());
    if (for_python.empty() && machine_.python)
      return fmt::format("{} has no wheel for Python {}{}.", asked_, machine_.python->prefix(2).text(),
                         on_gpu());
    const Builds for_glibc = narrowed(for_python, lacking("glibc", machine_.glibc).complement());
    if (for_glibc.empty() && machine_.glibc)
      return fmt::format("{} has no wheel for glibc {}{}.", asked_, machine_.glibc->text(), on_gpu());
    const Build& oldest = *std::ranges::min_element(
        for_glibc, {}, [](const Build& build) { return Version::parse(build.toolkit); });
    return fmt::format("The NVIDIA {} is too old: {} needs {}{}, and so driver {} or newer.", machine_.driver,
                       asked_, oldest.target(), on_gpu(), driver_needed_by(oldest, catalogue_));
  }

  [[nodiscard]] std::string on_gpu() const {
    return machine_.gpus.empty() ? "" : " with " + machine_.gpus.front().label();
  }

  const BuildFamily& family_;
  const Requirement& requirement_;
  TargetMachine machine_;
  const Catalogue& catalogue_;
  std::string label_;
  Range allowed_;
  std::string asked_;
};

}  // namespace

Range BuildChoice::releases() const { return releases_of(builds); }

const Build* BuildChoice::best() const {
  const Build* newest = nullptr;
  for (const auto& build : builds) {
    if (newest == nullptr || build.releases.within(newest->releases.and_older()) != Truth::yes)
      newest = &build;
  }
  return newest;
}

const Build* BuildChoice::best_for(const Version& release) const {
  const auto found =
      std::ranges::find_if(builds, [&](const Build& build) { return build.has_release(release); });
  return found == builds.end() ? nullptr : &*found;
}

BuildChoice choose_build(const BuildFamily& family, const Requirement& requirement, TargetMachine machine,
                         const Catalogue& catalogue) {
  return BuildChooser(family, requirement, std::move(machine), catalogue).choose();
}

}  // namespace tensordoctor
