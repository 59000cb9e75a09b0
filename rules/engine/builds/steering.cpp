// A resolver knows nothing of GPUs. So it is asked with a ceiling on each package that has builds, its answer
// is compared with the tables, and it is asked again with whatever makes that answer the right build.

#include "rules/engine/builds/steering.hpp"

#include <fmt/core.h>

#include <tuple>
#include <utility>

namespace tensordoctor {
namespace {

constexpr int most_steering_rounds = 16;

// "==2.5.1" would also admit an installed 2.5.1+cpu.
std::string pin_with_label(const Version& version, const std::string& label) {
  const std::string release = version.without_local().text();
  return label.empty() ? "===" + release : "==" + release + "+" + label;
}

}  // namespace

// What is known of one family while a request is steered.
struct Course {
  const BuildFamily* family = nullptr;
  Requirement requirement;
  bool is_named = false;  // by the request, and not only needed by another package
  bool is_held = false;   // it is not ours to choose
  bool has_ceiling = true;
  BuildChoice choice;
  std::optional<Build> build;  // that is asked for
  std::string refusal;         // of a release that the resolver proposed
  Strings companions;          // that must move to the build's label

  [[nodiscard]] const std::string& distribution() const {
    return build ? build->distribution : requirement.name;
  }
  [[nodiscard]] std::string label() const { return build ? build->label : ""; }
  [[nodiscard]] std::string index_url() const { return label().empty() ? "" : family->index + "/" + label(); }
  [[nodiscard]] std::string page_of(const std::string& name) const { return index_url() + "/" + name + "/"; }

  // Those that come from the project's own index.
  [[nodiscard]] Strings indexed_packages() const {
    if (!build || build->label.empty()) return {};
    Strings names = companions;
    if (!is_held) names.push_back(family->package);
    if (!is_held) names.insert(names.end(), build->brings.begin(), build->brings.end());
    return names;
  }
};

class BuildSteering::Attempt {
 public:
  Attempt(BuildSteering& steering, const Request& request) : steering_(steering), request_(request) {
    for (const auto& family : steering.families_) courses_.push_back(course_for(family));
    agree_on_cuda();
    if (steering.out_of_reach_) keep_to_default_index();
  }

  tl::expected<Answer, Refusal> run(const Resolver& resolver) {
    for (int round = 0; round < most_steering_rounds; ++round) {
      for (const auto& course : courses_) {
        if (course.is_named && course.choice.builds.empty()) return refused(course.choice.refusal);
      }
      const Request request = steered();
      const Proposal proposal = resolver(request);
      if (!proposal && !retreat(proposal.error(), request)) return explained(proposal.error());
      if (!proposal) continue;
      last_pinned_.reset();
      const auto needs_change = [&](Course& course) { return adjust(course, *proposal); };
      if (std::ranges::none_of(courses_, needs_change)) return answer_from(*proposal);
    }
    return refusal(fmt::format("No matching builds were found in {} dry runs.", most_steering_rounds));
  }

 private:
  [[nodiscard]] const Snapshot& snapshot() const { return steering_.environment_.snapshot(); }

  [[nodiscard]] BuildChoice choose(const BuildFamily& family, const Requirement& requirement) const {
    return choose_build(family, requirement, steering_.machine_, steering_.environment_.catalogue());
  }

  [[nodiscard]] Course course_for(const BuildFamily& family) const {
    Course course{.family = &family, .requirement = {.name = family.package}};
    for (const auto& [name, specifier] : request_.wanted) {
      const auto wanted = Requirement::parse(name + specifier);
      if (!wanted || !family.goes_by(wanted->name)) continue;
      course.is_named = true;
      if (wanted->name != family.package) course.requirement.name = wanted->name;
      for (const auto& extra : wanted->extras) add_once(course.requirement.extras, extra);
      for (const auto& clause : wanted->specifier.clauses)
        course.requirement.specifier.clauses.push_back(clause);
    }
    course.requirement.name = steering_.distribution_for(family, course.requirement.name);
    if (const auto held = request_.held.find(course.requirement.name); held != request_.held.end()) {
      // Only its label matters, for the companions.
      course.is_held = true;
      course.is_named = false;
      if (const std::string label(cut(held->second, "+").second);
          label.empty() || is_known_label(family, label))
        course.build = Build{.label = label, .distribution = course.requirement.name};
      return course;
    }
    // Whatever needs the package would get it anyway, beside a distribution that stands in for it.
    const auto stands_in = [&](const Build& build) { return build.distribution != family.package; };
    course.is_held = !course.is_named && std::ranges::any_of(family.builds, stands_in);
    course.choice = choose(family, course.requirement);
    // Two of JAX's plugins would clash. A label shows the installed build more surely, in `build_for`.
    std::stable_partition(course.choice.builds.begin(), course.choice.builds.end(), [&](const Build& build) {
      return family.index.empty() && is_installed_build(build, steering_.environment_, family.package);
    });
    if (course.is_named && course.choice.best() != nullptr) course.build = *course.choice.best();
    return course;
  }

  // NVIDIA's wheels for two major versions overwrite each other, so all follow the oldest if they can.
  void agree_on_cuda() {
    const auto major_of = [](const Build& build) {
      const auto toolkit = Version::parse(build.toolkit);
      const bool counts = toolkit && build.accelerator == Accelerator::cuda && !build.from_source;
      return counts ? std::optional(toolkit->prefix(1)) : std::nullopt;
    };
    std::optional<Version> oldest;
    for (const auto& course : courses_) {
      const auto major = course.build ? major_of(*course.build) : std::nullopt;
      if (major && (!oldest || major < oldest)) oldest = major;
    }
    const auto is_newer = [&](const Build& build) { return oldest && major_of(build) > oldest; };
    for (auto& course : courses_) {
      if (std::ranges::all_of(course.choice.builds, is_newer)) continue;
      std::erase_if(course.choice.builds, is_newer);
      if (course.is_named) course.build = *course.choice.best();
    }
  }

  static bool is_known_label(const BuildFamily& family, const std::string& label) {
    return std::ranges::find(family.builds, label, &Build::label) != family.builds.end();
  }

  [[nodiscard]] Request steered() const {
    Request request = request_;
    for (const auto& course : courses_) {
      if (!course.is_held) ask_for_build(course, request);
      for (const auto& name : course.companions) {
        request.held.erase(name);
        request.wanted[name];
      }
      for (const auto& name : course.indexed_packages()) request.wheel_pages.push_back(course.page_of(name));
    }
    for (const auto* limits : {&pins_, &exclusions_}) {
      for (const auto& [name, specifier] : *limits) add_clause(request.limits[name], specifier);
    }
    return request;
  }

  static void ask_for_build(const Course& course, Request& request) {
    const Range fitting = course.choice.releases();
    // A package may need a release from before the tables.
    const Range limit = course.is_named || !course.refusal.empty() ? fitting : fitting.and_older();
    if (course.has_ceiling && !fitting.empty() && !limit.specifier_text().empty())
      add_clause(request.limits[course.distribution()], limit.specifier_text());
    if (!course.build) return;
    const Build& build = *course.build;
    std::erase_if(request.wanted, [&](const auto& entry) {
      return build.is_known && course.family->goes_by(cut(entry.first, "[").first);
    });
    if (build.is_known && !build.from_source)
      request.wanted[build.requirement()] = course.requirement.specifier.text();
    for (const auto& text : build.also) {
      if (const auto more = Requirement::parse(text))
        add_clause(request.wanted[more->name], more->specifier.text());
    }
    request.compiled.push_back(build.distribution);
  }

  // Nothing if the answer neither installs it nor leaves it installed.
  [[nodiscard]] std::optional<Version> version_after(const std::vector<Change>& changes,
                                                     const std::string& name) const {
    if (const auto change = std::ranges::find(changes, name, &Change::name); change != changes.end())
      return Version::parse(change->after);
    const Package* installed = snapshot().package(name);
    return installed == nullptr ? std::nullopt : Version::parse(installed->version);
  }

  static bool is_in(const std::vector<Change>& changes, const std::string& name) {
    return std::ranges::find(changes, name, &Change::name) != changes.end();
  }

  // Whether the resolver must be asked again.
  bool adjust(Course& course, const std::vector<Change>& changes) {
    const auto version = version_after(changes, course.distribution());
    if (!version) return false;
    const bool is_chosen = !course.is_held && (course.is_named || is_in(changes, course.distribution()));
    return (is_chosen && adjust_build(course, *version, changes)) || adjust_companions(course, changes);
  }

  bool adjust_build(Course& course, const Version& version, const std::vector<Change>& changes) {
    const Build* right = build_for(course, version, !is_in(changes, course.distribution()));
    if (right == nullptr) return rule_out(course, version);
    const auto asks_for = [](const Build& build) { return std::tuple(build.requirement(), build.also); };
    const bool is_other =
        asks_for(course.build.value_or(Build{.distribution = right->distribution})) != asks_for(*right);
    course.build = *right;
    if (course.family->index.empty() || version.local == right->label) return is_other;
    return pin(course.distribution(), version, right->label);
  }

  // An installed build that fits stays, though another might be better.
  [[nodiscard]] static const Build* build_for(const Course& course, const Version& version,
                                              bool is_installed) {
    for (const auto& build : course.choice.builds) {
      const bool is_it = build.label == version.local && (is_installed || !version.local.empty());
      if (is_it && !course.family->index.empty() && build.has_release(version)) return &build;
    }
    return course.choice.best_for(version);
  }

  // For a release that no build fits.
  bool rule_out(Course& course, const Version& version) {
    const Requirement exact{
        .name = course.requirement.name,
        .specifier = Specifier::parse("==" + version.without_local().text()).value_or(Specifier{})};
    BuildChoice alone = choose(*course.family, exact);
    const bool was_told = !course.refusal.empty();
    course.refusal = alone.builds.empty() ? alone.refusal : course.choice.refusal;
    if (!course.is_named && !alone.builds.empty() && !is_default_index_only_) {
      // It is older than the tables, or runs only on the CPU here.
      course.choice = std::move(alone);
      return true;
    }
    // A package that is only pulled in may never be used. Without an NVIDIA GPU there is no other to offer.
    if (course.choice.builds.empty() && steering_.machine_.accelerator != Accelerator::cuda &&
        course.family->index.empty())
      return false;
    course.is_named = course.is_named || course.choice.builds.empty();
    if (was_told) add_clause(exclusions_[course.distribution()], "!=" + version.without_local().text());
    return true;
  }

  bool adjust_companions(Course& course, const std::vector<Change>& changes) {
    if (!course.build) return false;
    for (const auto& name : course.family->companions) {
      const auto version = version_after(changes, name);
      const bool is_concerned = is_in(changes, name) || is_in(changes, course.family->package);
      if (!version || !is_concerned || version->local == course.label()) continue;
      if (has(course.companions, name)) return pin(name, *version, course.label());
      course.companions.push_back(name);
      return true;
    }
    return false;
  }

  bool pin(const std::string& name, const Version& version, const std::string& label) {
    pins_[name] = pin_with_label(version, label);
    last_pinned_ = Change{.name = name, .after = version.without_local().text()};
    return true;
  }

  // After a refusal. False if there is nothing else to ask.
  bool retreat(const Refusal& error, const Request& request) {
    if (error.ran_out_of_time) return false;
    const auto labelled =
        std::ranges::find_if(courses_, [](const Course& course) { return !course.label().empty(); });
    const bool is_chosen = labelled != courses_.end() && !labelled->is_held;
    const bool is_its_pin = is_chosen && last_pinned_ && last_pinned_->name == labelled->distribution();
    if (is_chosen && !passed_over_ && (error.is_final || is_its_pin))
      passed_over_ = {
          .package = labelled->distribution(), .build = *labelled->build, .index_url = labelled->index_url()};
    // An index may lack one release. If it lacks two of the package itself, it has none.
    if (last_pinned_ && !error.is_final && !(is_its_pin && exclusions_.contains(last_pinned_->name))) {
      pins_.erase(last_pinned_->name);
      add_clause(exclusions_[last_pinned_->name], "!=" + last_pinned_->after);
      last_pinned_.reset();
      return true;
    }
    if (!is_chosen || request.wheel_pages.empty() || is_default_index_only_) return lift_ceiling(error);
    // A plain conflict says more than that the default index has no such build.
    if (!passed_over_) first_conflict_ = error;
    steering_.out_of_reach_ = passed_over_;
    keep_to_default_index();
    return true;
  }

  // Another package may need a release that has no build for this GPU. But for NVIDIA's, the CPU will do
  // then.
  bool lift_ceiling(const Refusal& error) {
    if (steering_.machine_.accelerator == Accelerator::cuda || error.is_final) return false;
    return std::ranges::any_of(courses_, [&](Course& course) {
      return !course.is_named && course.choice.releases().upper_bound() &&
             contains(error.reason, course.distribution()) && std::exchange(course.has_ceiling, false);
    });
  }

  void keep_to_default_index() {
    is_default_index_only_ = true;
    pins_.clear();
    exclusions_.clear();
    last_pinned_.reset();
    for (auto& course : courses_) {
      if (course.is_held ||
          std::erase_if(course.choice.builds, [](const Build& build) { return !build.label.empty(); }) == 0)
        continue;
      course.choice.refusal =
          fmt::format("Only {} has a build of {} for this machine, and the installer could not get it there.",
                      course.family->index, course.family->package);
      course.companions.clear();
      course.build.reset();
      if (course.is_named && course.choice.best() != nullptr) course.build = *course.choice.best();
    }
  }

  tl::unexpected<Refusal> refused(const std::string& reason) {
    if (first_conflict_) return tl::unexpected(*first_conflict_);
    steering_.has_refused_ = true;
    return refusal(reason);
  }

  // The resolver takes our limits for the user's.
  [[nodiscard]] tl::unexpected<Refusal> explained(Refusal error) const {
    if (first_conflict_) error = *first_conflict_;
    for (const auto& course : courses_) {
      const std::string fitting = course.choice.releases().specifier_text();
      if (!course.refusal.empty()) {
        error.reason = course.refusal + " Without that release, " + error.reason;
      } else if (!course.choice.builds.empty() && course.choice.releases().upper_bound() &&
                 course.requirement.specifier.clauses.empty() &&
                 contains(error.reason, course.distribution())) {
        error.reason +=
            fmt::format(" (Only {}{} has builds for this machine.)", course.distribution(), fitting);
      }
    }
    return tl::unexpected(std::move(error));
  }

  [[nodiscard]] Answer answer_from(std::vector<Change> changes) {
    const auto is_labelled = [](const Course& course) { return !course.label().empty(); };
    if (passed_over_ && std::ranges::none_of(courses_, is_labelled)) steering_.out_of_reach_ = passed_over_;
    std::vector<ChosenBuild> builds;
    for (const auto& course : courses_) {
      for (auto& change : changes) {
        if (has(course.indexed_packages(), change.name)) change.wheel_page = course.page_of(change.name);
      }
      if (course.is_held || !course.build) continue;
      if (course.distribution() != course.family->package)
        std::erase_if(changes, [&](const Change& change) { return change.name == course.family->package; });
      const auto version = version_after(changes, course.distribution());
      builds.push_back({course.distribution(), version ? version->text() : "", *course.build,
                        course.index_url(), course.choice.remarks});
      if (version && course.family->covered.precedes(Range::exactly(version->without_local()))) {
        builds.back().remarks.push_back(
            fmt::format("{} {} is newer than the tables, and is taken to be built as the release before it.",
                        course.distribution(), version->without_local().text()));
      }
    }
    return {std::move(changes), std::move(builds)};
  }

  BuildSteering& steering_;
  const Request& request_;
  std::vector<Course> courses_;
  ByName<std::string> pins_;
  ByName<std::string> exclusions_;
  std::optional<Change> last_pinned_;
  bool is_default_index_only_ = false;
  std::optional<ChosenBuild> passed_over_;  // for the default index
  std::optional<Refusal> first_conflict_;
};

std::string ChosenBuild::requirement() const { return build.requirement() + build.releases.specifier_text(); }

BuildSteering::BuildSteering(const Environment& environment, const std::string& mirror)
    : environment_(environment),
      machine_(target_machine(environment)),
      families_(build_families(environment.catalogue())) {
  for (auto& family : families_) {
    if (!family.index.empty() && !mirror.empty())
      family.index = mirror.ends_with('/') ? mirror.substr(0, mirror.size() - 1) : mirror;
  }
}

// A GPU distribution that is installed stays, unless another is named.
std::string BuildSteering::distribution_for(const BuildFamily& family, const std::string& name) const {
  const std::string installed = environment_.distribution(family.package);
  return name == family.package && family.goes_by(installed) ? installed : name;
}

std::string BuildSteering::displaced_by(Requirement requirement) const {
  for (const auto& family : families_) {
    const Package* installed = environment_.package(family.package);
    if (installed == nullptr || !family.goes_by(requirement.name) || !family.goes_by(installed->name))
      continue;
    requirement.name = distribution_for(family, requirement.name);
    const BuildChoice choice = choose_build(family, requirement, machine_, environment_.catalogue());
    if (choice.best() != nullptr && choice.best()->distribution != installed->name) return installed->name;
  }
  return "";
}

Proposal BuildSteering::resolve(const Request& request, const Resolver& resolver) {
  // A question about the index is no plan.
  if (request.from_scratch || request.without_dependencies) {
    Request question = request;
    for (const auto& change : answers_.empty() ? std::vector<Change>{} : answers_.back().changes) {
      if (!change.wheel_page.empty()) question.wheel_pages.push_back(change.wheel_page);
    }
    return resolver(question);
  }
  return Attempt(*this, request).run(resolver).map([&](Answer answer) {
    return answers_.emplace_back(std::move(answer)).changes;
  });
}

std::vector<ChosenBuild> BuildSteering::builds_in(const std::vector<Change>& changes) const {
  const auto is_made = [&](const Change& proposed) {
    return std::ranges::any_of(changes, [&](const Change& change) {
      return change.name == proposed.name && change.after == proposed.after;
    });
  };
  const auto found = std::find_if(answers_.rbegin(), answers_.rend(), [&](const Answer& answer) {
    return std::ranges::all_of(answer.changes, is_made);
  });
  return found == answers_.rend() ? std::vector<ChosenBuild>{} : found->builds;
}

}  // namespace tensordoctor
