#include "cli/commands/plan/install_search.hpp"

#include <fmt/core.h>

#include "cli/commands/fix/search.hpp"
#include "cli/commands/plan/other_platform.hpp"
#include "probes/host/real_host.hpp"
#include "probes/installers/managed_project.hpp"
#include "probes/installers/wheel_offer.hpp"
#include "rules/engine/language/installer_choice.hpp"

namespace tensordoctor {
namespace {

class InstallSearch {
 public:
  InstallSearch(const WishList& wishes, const Environment& environment, const Options& options,
                Installer installer)
      : wishes_(wishes),
        environment_(environment),
        options_(options),
        installer_(std::move(installer)),
        platform_(assumed_platform(environment.snapshot())),
        steering_(environment, options.torch_index) {
    for (const auto& requirement : wishes.wanted) add_once(wheels_only_, requirement.name);
  }

  // A missing wheel is a reason to give, and not to start a compiler. But pure Python is built gladly.
  Result<InstallPlan> find(const Verdict& verdict) {
    while (true) {
      DatedAnswers dated;
      auto cure =
          find_cure(environment_.snapshot(), verdict, goal(), options_, environment_.catalogue(), dated);
      if (!cure) return failure(cure.error());
      InstallPlan plan{
          .cure = std::move(*cure), .machine = steering_.machine(), .out_of_reach = steering_.out_of_reach()};
      plan.refusal = plan.cure.plan.wish_refusal;
      if (plan.refusal.empty()) plan.builds = steering_.builds_in(plan.cure.plan.changes);
      const std::size_t before = wheels_only_.size();
      if (!plan.refusal.empty() && !steering_.has_refused() && platform_.empty() && is_resolvers_refusal_)
        look_for_missing_wheels(plan);
      if (wheels_only_.size() == before) return plan;
    }
  }

 private:
  [[nodiscard]] Goal goal() {
    Goal goal{.is_for_this_machine = platform_.empty()};
    for (const auto& requirement : wishes_.wanted) {
      goal.wish.constraints.push_back({.package = with_extras(requirement.name, requirement.extras),
                                       .specifier = requirement.specifier.text(),
                                       .rule = "the request",
                                       .is_users_own = true});
      if (const std::string name = steering_.displaced_by(requirement); !name.empty())
        add_once(goal.wish.removed, name);
    }
    goal.is_aim = [this](const Finding& finding) {
      return std::ranges::any_of(wishes_.wanted, [&](const Requirement& requirement) {
        return has(finding.subjects, requirement.name);
      });
    };
    goal.steer = [this](const Request& request, const Resolver& resolver) {
      return resolve(request, resolver);
    };
    return goal;
  }

  Proposal resolve(Request request, const Resolver& resolver) {
    request.limits.insert(wishes_.limits.begin(), wishes_.limits.end());
    request.platform = platform_.triple;
    request.python_version = platform_.python_version;
    for (const auto& name : wheels_only_) add_once(request.compiled, name);
    for (const auto& row : environment_.catalogue().table("major-packages").rows)
      add_once(request.compiled, cell(&row, "key"));
    Proposal proposal = steering_.resolve(request, resolver);
    is_resolvers_refusal_ = !proposal && !proposal.error().is_final && !proposal.error().ran_out_of_time;
    return proposal;
  }

  // Among the packages that the resolver's complaint names.
  void look_for_missing_wheels(InstallPlan& plan) {
    const Snapshot& snapshot = environment_.snapshot();
    const std::string complaint = normalize_name(plan.refusal);
    for (const auto& requirement : wishes_.wanted) {
      if (!has(wheels_only_, requirement.name) || !contains(complaint, requirement.name)) continue;
      const WheelOffer offer = wheel_offer(*real_host(), installer_, requirement);
      if (offer.meets_requirement) continue;
      const std::string lack = fmt::format("{}{} has no wheel for Python {} on {}.", requirement.name,
                                           requirement.specifier.text(), snapshot.value(fact::python_version),
                                           plan.machine.system);
      const std::string nearest =
          offer.nearest.empty() ? "" : fmt::format(" The nearest release that has one is {}.", offer.nearest);
      if (offer.is_pure || offer.nearest.empty()) std::erase(wheels_only_, requirement.name);
      missing_wheels_[requirement.name] = lack + nearest;
    }
    for (const auto& [name, words] : missing_wheels_) {
      if (contains(complaint, name)) plan.missing_wheels.push_back(words);
    }
  }

  const WishList& wishes_;
  const Environment& environment_;
  const Options& options_;
  Installer installer_;
  OtherPlatform platform_;
  BuildSteering steering_;
  Strings wheels_only_;
  ByName<std::string> missing_wheels_;
  bool is_resolvers_refusal_ = false;  // the last answer was, and not that of a rule
};

}  // namespace

Result<InstallPlan> find_install_plan(const WishList& wishes, const Snapshot& observed,
                                      const Verdict& verdict, const Options& options,
                                      const Catalogue& catalogue) {
  Snapshot snapshot = observed;
  const bool is_elsewhere = !assumed_platform(snapshot).empty();
  if (is_elsewhere && options.apply)
    return failure("a plan for another system, glibc or Python cannot be applied here");
  if (is_elsewhere) snapshot.set(fact::python_installer, "uv", "the assumptions");
  const auto installer =
      find_installer(*real_host(), snapshot, installer_for({}, snapshot) == "uv" ? "uv" : "pip");
  if (!installer) return failure(installer.error());
  if (is_elsewhere && installer->kind != "uv")
    return failure("a plan for another system, glibc or Python needs uv on PATH");
  const Environment environment(snapshot, catalogue);
  // Which of a project's lists a new package belongs in is for its author to say.
  Options without_project = options;
  without_project.no_project = true;
  return InstallSearch(wishes, environment, without_project, *installer)
      .find(verdict)
      .map([&](InstallPlan plan) {
        plan.installer = *installer;
        plan.remarks = wishes.remarks;
        if (const auto project = find_project(*real_host(), snapshot); project && !plan.cure.steps.empty())
          plan.remarks.push_back(project->program() +
                                 " manages this environment, and its next sync may undo the plan. Add the "
                                 "packages to the project too.");
        return plan;
      });
}

}  // namespace tensordoctor
