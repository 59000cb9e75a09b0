#include "cli/render/summary.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "rules/engine/inference/assumptions.hpp"

namespace tensordoctor {
namespace {

std::string join_known(Strings parts, std::string_view separator) {
  std::erase(parts, "");
  return join(parts, separator);
}

std::string describe_build(const Environment& environment, const std::string& name) {
  const std::string kind = environment.fact(fact::build.of(name)).text();
  if (kind == "cuda") return join_known({"CUDA", environment.fact(fact::cuda.of(name)).text()}, " ");
  if (kind == "rocm") return join_known({"ROCm", environment.fact(fact::rocm.of(name)).text()}, " ");
  if (kind == "xpu") return "XPU";
  if (kind == "metal") return "Metal";
  return kind == "cpu" ? "CPU" : "";
}

std::string describe_undecided(const std::vector<Undecided>& undecided) {
  ByName<std::size_t> counts;
  for (const auto& rule : undecided) ++counts[rule.reason];
  const auto commonest = std::max_element(counts.begin(), counts.end(),
                                          [](const auto& a, const auto& b) { return a.second < b.second; });
  return fmt::format("{} could not be decided{} {}.", counted(undecided.size(), "rule"),
                     counts.size() == 1 ? ":" : ", most often because", commonest->first);
}

}  // namespace

std::string describe_system(const Snapshot& snapshot) {
  std::string name = snapshot.value(fact::os_name);
  if (name.empty()) {
    const ByName<std::string> families{{"linux", "Linux"}, {"windows", "Windows"}, {"macos", "macOS"}};
    const auto family = families.find(snapshot.value(fact::os_family));
    name = family == families.end() ? "" : family->second;
  }
  const std::string inside = snapshot.fact(fact::os_wsl).is_known() ? "WSL " + snapshot.value(fact::os_wsl)
                                                                    : snapshot.value(fact::os_container);
  return join_known({name, snapshot.value(fact::os_arch), inside.empty() ? "" : "(" + inside + ")"}, " ");
}

std::string describe_python(const Snapshot& snapshot) {
  const std::string place =
      join_known({snapshot.value(fact::python_environment), snapshot.value(fact::python_prefix)}, " ");
  const std::string version = snapshot.value(fact::python_version);
  if (version.empty() && place.empty()) return "";
  return join_known({"Python", version, place.empty() ? "" : "(" + place + ")"}, " ");
}

std::string describe_gpus(const Snapshot& snapshot) {
  const Strings& names = snapshot.fact(fact::gpu_name).values;
  Strings parts;
  for (const auto& name : names) {
    const auto count = std::count(names.begin(), names.end(), name);
    add_once(parts, (count > 1 ? std::to_string(count) + " × " : "") + (name.empty() ? "unnamed GPU" : name));
  }
  const auto count = parse_number(snapshot.value(fact::gpu_count));
  if (parts.empty() && count) parts.push_back(*count == 0 ? "no GPU" : counted(*count, "GPU"));
  if (snapshot.fact(fact::driver_version).is_known())
    parts.push_back("driver " + snapshot.value(fact::driver_version));
  if (snapshot.fact(fact::rocm_version).is_known())
    parts.push_back("ROCm " + snapshot.value(fact::rocm_version));
  return join(parts, ", ");
}

Strings describe_major_packages(const Report& report) {
  const Environment environment(report.snapshot, report.catalogue);
  Strings lines;
  for (const auto& row : report.catalogue.table("major-packages").rows) {
    const std::string name(cell(&row, "key"));
    const Package* package = environment.package(name);
    if (package == nullptr) continue;
    const std::string build = describe_build(environment, name);
    add_once(lines, package->label() + (build.empty() ? "" : " (" + build + ")"));
  }
  return lines;
}

std::vector<std::pair<std::string, std::string>> describe_facts(const Report& report) {
  const Snapshot& snapshot = report.snapshot;
  std::vector<std::pair<std::string, std::string>> rows{
      {"System", describe_system(snapshot)}, {"Files", join(snapshot.project_files, ", ")},
      {"Python", describe_python(snapshot)}, {"CPU", snapshot.value(fact::cpu_model)},
      {"GPU", describe_gpus(snapshot)},      {"Packages", join(describe_major_packages(report), ", ")}};
  const Environment environment(snapshot, report.catalogue);
  for (const auto& row : report.catalogue.table("shown-facts").rows) {
    const Views packages = cell_items(&row, "for");
    const auto is_installed = [&](std::string_view name) { return environment.package(name) != nullptr; };
    if (row.contains(Column("label")) &&
        (!row.contains(Column("for")) || std::any_of(packages.begin(), packages.end(), is_installed)))
      rows.emplace_back(cell(&row, "label"), environment.fact(cell(&row, "key")).text());
  }
  std::erase_if(rows, [](const auto& row) { return row.second.empty(); });
  return rows;
}

std::string describe_stale(const Ignore& ignore) {
  if (ignore.state == Ignore::State::used) return "";
  return fmt::format(
      "The ignore of {} at {} {}.", ignore.rule, ignore.origin.text(),
      ignore.state == Ignore::State::expired ? "expired on " + ignore.expires : "matches nothing");
}

std::string describe_outcome(const Report& report) {
  Strings counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    for (const bool likely : {false, true}) {
      const auto count = std::count_if(
          report.verdict.findings.begin(), report.verdict.findings.end(), [&](const Finding& finding) {
            return finding.severity == severity && !finding.harmless &&
                   (finding.status == Status::likely && severity != Severity::note) == likely;
          });
      if (count == 0) continue;
      counts.push_back(counted(static_cast<std::size_t>(count),
                               (likely ? "likely " : "") + std::string(name_of(severity))));
    }
  }
  std::string tally = counts.empty() ? "" : join(counts, ", ") + ".";
  if (!report.obstacle.empty()) return join_known({"Could not check: " + report.obstacle + ".", tally}, " ");
  const Conclusion& conclusion = report.verdict.conclusion;
  if (conclusion.outcome == Outcome::problems) return tally;
  if (conclusion.outcome == Outcome::clear) return join_known({"No known environment problem.", tally}, " ");
  return join_known({conclusion.unexplained ? "Inconclusive: the input shows a failure that nothing explains."
                                            : "Inconclusive: too little was read to say.",
                     tally},
                    " ");
}

Strings describe_gaps(const Report& report) {
  const Conclusion& conclusion = report.verdict.conclusion;
  Strings gaps;
  if (report.snapshot.basis == Basis::installation && !report.verdict.undecided.empty() &&
      report.obstacle.empty())
    gaps.push_back(describe_undecided(report.verdict.undecided));
  if (conclusion.outcome != Outcome::inconclusive && !conclusion.unexplained && !conclusion.question.empty())
    gaps.push_back(conclusion.question);
  for (const auto* problems : {&report.snapshot.problems, &report.verdict.problems}) {
    for (const auto& [kind, text] : *problems) {
      if (kind != Problem::Kind::unread && (gaps.empty() || !contains(gaps.front(), text)))
        gaps.push_back("Not checked: " + text + ".");
    }
  }
  gaps.insert(gaps.end(), report.verdict.configuration.begin(), report.verdict.configuration.end());
  Strings assumed;
  for (const auto& [name, fact] : report.snapshot.facts) {
    if (fact.origin.source == assumed_origin)
      assumed.push_back(name + " is " + (fact.is_absent() ? "absent" : fact.text()));
  }
  if (!assumed.empty()) gaps.push_back("Assumed: " + join(assumed, "; ") + ".");
  const auto known = std::count_if(report.verdict.findings.begin(), report.verdict.findings.end(),
                                   [](const Finding& finding) { return finding.in_baseline; });
  if (known > 0)
    gaps.push_back(fmt::format("Of these, {} known from the baseline, and cannot fail the check.",
                               known == 1 ? "1 is" : std::to_string(known) + " are"));
  for (const auto& finding : report.verdict.ignored)
    gaps.push_back("Ignored " + finding.rule + ": " + finding.ignored_because);
  for (const auto& ignore : report.verdict.ignores) {
    if (ignore.state != Ignore::State::used) gaps.push_back(describe_stale(ignore));
  }
  if (!report.catalogue.skipped_files.empty()) {
    gaps.push_back(fmt::format("Skipped {} written for a newer tensordoctor: {}.",
                               counted(report.catalogue.skipped_files.size(), "rule file"),
                               join(report.catalogue.skipped_files, ", ")));
  }
  return gaps;
}

std::string describe_editions(const Catalogue& catalogue) {
  Strings labels;
  for (const auto& edition : catalogue.editions) labels.push_back(edition.label());
  return "tensordoctor " TENSORDOCTOR_VERSION ", rules: " + join(labels, ", ") + ".";
}

}  // namespace tensordoctor
