#include "cli/render/install_plan.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/render/json.hpp"
#include "cli/render/shell.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text_parts.hpp"
#include "cli/render/wrap.hpp"

namespace tensordoctor {
namespace {

// Something to know, and perhaps to type.
struct PlanRemark {
  std::string text;
  std::string command;
};

std::string install_command(const InstallPlan& plan, const Strings& words, const Report& report) {
  const Step step = plan.installer.tool.with({"install"}).with(plan.installer.target).with(words);
  return shell_words(step.typed, report) + " " + shell_words(step.words, report);
}

std::string describe_build(const ChosenBuild& chosen, const InstallPlan& plan, const Report& report) {
  const std::string name(trim(chosen.build.requirement() + " " + chosen.version));
  if (!chosen.build.is_known)
    return name + ": the tables do not know this build, so only the rules have judged it";
  std::string text = name + " for " + chosen.build.target();
  if (!chosen.index_url.empty()) text += ", from " + chosen.index_url;
  const std::string driver = driver_needed_by(chosen.build, report.catalogue);
  if (!driver.empty() && !plan.machine.newest_cuda)
    text += "; it needs NVIDIA's driver " + driver + " or newer";
  if (chosen.build.accelerator == Accelerator::cuda && plan.machine.gpus.empty())
    text += "; the GPU is not known, and must have compute capability " +
            chosen.build.capabilities.specifier_text();
  return text;
}

std::vector<PlanRemark> remarks_on(const InstallPlan& plan, const Report& report) {
  std::vector<PlanRemark> remarks;
  for (const auto& text : plan.remarks) remarks.push_back({text});
  for (const auto& chosen : plan.builds) {
    for (const auto& text : chosen.remarks) remarks.push_back({text});
    if (!chosen.build.note.empty()) remarks.push_back({chosen.build.note});
    if (chosen.build.from_source) {
      remarks.push_back({chosen.package +
                             " has no wheels on the index. It is built against the installed torch, with the "
                             "CUDA toolkit's compiler, so --apply leaves this last step to you:",
                         install_command(plan, {"--no-build-isolation", chosen.requirement()}, report)});
    }
  }
  if (const auto& better = plan.out_of_reach) {
    remarks.push_back(
        {fmt::format(
             "The best build of {} here is the one for {}, but the installer could not get it from {}. "
             "Where that index can be reached, plan again, or try this, which no resolver has checked:",
             better->package, better->build.target(), better->index_url),
         install_command(plan, {better->requirement(), "--index-url", better->index_url}, report)});
  }
  return remarks;
}

Strings reasons_against(const InstallPlan& plan) {
  Strings reasons = plan.missing_wheels;
  reasons.push_back(plan.refusal);
  return reasons;
}

Cure with_creation(const InstallPlan& plan) {
  Cure cure = plan.cure;
  if (plan.creation && !cure.steps.empty()) cure.steps.insert(cure.steps.begin(), *plan.creation);
  return cure;
}

}  // namespace

bool InstallPlan::works() const {
  return refusal.empty() && std::ranges::none_of(cure.plan.remaining, [](const Remaining& left) {
           return left.finding.reaches(Severity::error);
         });
}

std::string render_install_plan(const InstallPlan& plan, const Report& report, const TextStyle& style) {
  const std::string gpus =
      plan.machine.accelerator == Accelerator::metal ? "" : describe_gpus(report.snapshot);
  const std::string machine = printable(plan.machine.system + (gpus.empty() ? "" : ", " + gpus));
  const auto item = [](const std::string& text) { return "  " + wrap(printable(text), 2) + "\n"; };
  std::string text;
  if (!plan.refusal.empty()) {
    text = paint("1", "No plan for " + machine + ":", style) + "\n";
    for (const auto& reason : reasons_against(plan)) text += item(reason);
  } else if (!plan.builds.empty()) {
    text = paint("1", "Builds for " + machine + ":", style) + "\n";
    for (const auto& chosen : plan.builds) text += item(describe_build(chosen, plan, report));
  }
  if (!text.empty()) text += "\n";
  for (const auto& [words, command] : remarks_on(plan, report))
    text += wrap(printable(words), 0) + "\n" +
            (command.empty() ? "" : "  " + paint("32", command, style) + "\n") + "\n";
  if (!plan.cure.plan.changes.empty() || !plan.cure.plan.remaining.empty())
    return text + render_cure_text(with_creation(plan), report, style);
  if (plan.refusal.empty())
    text += "Nothing to install: " + printable(describe_python(report.snapshot)) + " has it all.\n";
  return text + paint("2", describe_editions(report.catalogue), style) + "\n";
}

Json install_plan_to_json(const InstallPlan& plan, const Report& report) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Cure cure = with_creation(plan);
  if (!plan.refusal.empty()) {
    const Finding none{
        .rule = "no-plan", .severity = Severity::error, .title = reasons_against(plan).front()};
    cure.plan.remaining.push_back({none, reasons_against(plan)});
  }
  Json document = cure_to_json(cure, report);
  if (!plan.works()) document["verdict"] = "problems";
  document["builds"] = Json::array();
  for (const auto& chosen : plan.builds) {
    document["builds"].push_back(
        {{"package", chosen.package},
         {"version", or_null(chosen.version)},
         {"extras", chosen.build.extras},
         {"build", chosen.build.is_known ? Json(name_of(chosen.build.accelerator)) : Json()},
         {"toolkit", or_null(chosen.build.toolkit)},
         {"index_url", or_null(chosen.index_url)}});
  }
  document["advice"] = Json::array();
  for (const auto& [text, command] : remarks_on(plan, report))
    document["advice"].push_back({{"text", text}, {"command", or_null(command)}});
  return document;
}

}  // namespace tensordoctor
