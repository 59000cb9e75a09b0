// An installer had to build a package from source, and that failed.

#include "facts/pep/requirement.hpp"
#include "rules/engine/installs/install_judge.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

class BuildJudge {
 public:
  BuildJudge(const InstallJudge& judge, const FailedBuild& build)
      : judge_(judge), build_(build), name_(judge.need().package), say_(judge.wording()) {
    if (!build.version.empty()) say_.set("release", name_ + " " + build.version);
    is_on_index_ = build.source == FailedBuild::Source::index ||
                   (build.source == FailedBuild::Source::unknown && !name_.empty() && judge.is_public(name_));
  }

  void explain(std::vector<Finding>& findings) {
    std::vector<Finding*> rules;
    for (auto& finding : findings) {
      if (judge_.is_rule_about_it(finding)) rules.push_back(&finding);
    }
    // A build may go on without a module, and fail later for another reason.
    const auto comes_later = [&](const Finding* rule) {
      return rule->logged->origin > build_.module_origin && !has(rule->subjects, name_);
    };
    if (lacks_package() && std::ranges::none_of(rules, comes_later)) {
      std::erase_if(findings, [&](const Finding& finding) { return judge_.is_rule_about_it(finding); });
      return findings.push_back(module_finding());
    }
    // People quote the last line of a build in one place, and its cause in another.
    for (auto& finding : findings) {
      if (rules.empty() && build_.error.empty() && finding.logged && finding.severity == Severity::error &&
          !environment().catalogue().rule(finding.rule)->is_check && has(finding.subjects, "compiler"))
        rules.push_back(&finding);
    }
    for (Finding* rule : rules) complete(*rule);
    if (!rules.empty()) return;
    if (!build_.file.empty()) return findings.push_back(file_finding());
    // A project's own build may fail for any reason, and one without a name tells nothing.
    if (!name_.empty() && build_.source != FailedBuild::Source::local) findings.push_back(general_finding());
  }

 private:
  [[nodiscard]] const Environment& environment() const { return judge_.environment(); }
  [[nodiscard]] const Table::Row* known_need(std::string_view key) const {
    return environment().catalogue().table("build-needs").row(key);
  }

  // Extensions of torch are built on every machine, whatever its Python.
  [[nodiscard]] bool could_have_wheel() const { return is_on_index_ && !build_.is_torch_extension; }

  // A missing part of Python or of a package is a matter of versions, which rules know.
  [[nodiscard]] bool lacks_package() const {
    return !build_.module.empty() && !contains(build_.module, ".") && !build_.module.starts_with('_') &&
           normalize_name(build_.module) != name_ &&
           standard_module(environment().catalogue(), build_.module) == nullptr;
  }

  // Installs these, and then builds the package where it can see them.
  [[nodiscard]] Fix build_with(std::vector<Install> needs) const {
    Wording say = say_;
    for (const char* tool : {"setuptools", "wheel"}) {
      if (environment().package(tool) == nullptr &&
          std::ranges::find(needs, tool, &Install::package) == needs.end())
        needs.push_back({tool, ""});
    }
    const InstallerKind installer = judge_.failure().installer;
    if (installer == InstallerKind::poetry) return say.advice(checks::build_lacks_module::in_poetry);
    if (installer == InstallerKind::uv && judge_.failure().is_in_project)
      return say.advice(checks::build_lacks_module::in_uv_project);
    if (!is_on_index_)
      return judge_.for_installer({.install = needs, .advice = say(checks::build_lacks_module::then_repeat)});
    return judge_.for_installer(
        {.install = {{name_, build_.version.empty() ? judge_.need().range : "==" + build_.version}},
         .advice = say(checks::build_lacks_module::then_the_rest),
         .build_with = needs,
         .without_isolation = true});
  }

  [[nodiscard]] Finding module_finding() {
    namespace words = checks::build_lacks_module;
    const auto listed = Requirement::parse(cell(known_need(build_.module), "package"));
    const Install needed = listed ? Install{listed->name, listed->specifier.text()}
                                  : Install{distribution_of_module(environment(), build_.module), ""};
    const Package* installed = environment().package(needed.package);
    const bool is_hidden = installed != nullptr && !installed->unsure && needed.specifier.empty();
    say_.set("module", build_.module);
    say_.set("needed", is_hidden ? installed->label() : needed.package + needed.specifier);
    Finding finding =
        judge_.begin(words::id, say_(is_hidden ? words::hidden_title : words::title), {needed.package});
    if (is_hidden) {
      finding.fixes = {build_with({})};
    } else if (listed || judge_.is_public(needed.package)) {
      finding.fixes = {build_with({needed})};
    } else {
      finding.fixes = {say_.advice(words::install_unknown)};
    }
    if (is_on_index_) finding.fixes.push_back(say_.advice(words::prebuilt));
    return finding;
  }

  [[nodiscard]] Finding file_finding() {
    namespace words = checks::build_lacks_file;
    const Table::Row* row = known_need(build_.file);
    if (row == nullptr) row = known_need(std::string(cut(build_.file, "/").first) + "/");
    const std::string library(cell(row, "library"));
    std::string_view linked = build_.file;
    say_.set("file", consume(linked, "-l") ? "lib" + std::string(linked) : build_.file);
    say_.set("library", library.empty() ? say_(words::unknown_library) : library);
    say_.set("debian", std::string(cell(row, "debian")));
    Finding finding = judge_.begin(words::id, say_(words::title), {"os", "compiler"});
    quote_error(finding);
    const Snapshot& snapshot = environment().snapshot();
    const std::string family = snapshot.value(fact::os_family);
    const bool may_be_debian = (family.empty() || family == "linux") &&
                               has(Views{"", "debian", "ubuntu"}, snapshot.value(fact::os_distribution));
    finding.fixes = {say_.advice(may_be_debian && !cell(row, "debian").empty() ? words::install_on_debian
                                                                               : words::install)};
    offer_wheel(finding, family == "windows");
    return finding;
  }

  [[nodiscard]] Finding general_finding() {
    namespace words = checks::build_failed;
    Strings parts = build_.is_torch_extension ? Strings{"torch", "cuda"} : Strings{"python"};
    if (build_.is_compile_error) parts.emplace_back("compiler");
    Finding finding =
        judge_.begin(words::id, say_(could_have_wheel() ? words::no_wheel_title : words::title), parts);
    quote_error(finding);
    finding.fixes = {say_.advice(could_have_wheel() ? words::older_python : words::read_first_error)};
    if (build_.is_torch_extension)
      finding.fixes.insert(finding.fixes.begin(), say_.advice(words::match_torch));
    offer_wheel(finding, true);
    return finding;
  }

  void quote_error(Finding& finding) const {
    if (!build_.error.empty())
      std::tie(finding.logged->line, finding.logged->origin) = std::tie(build_.error, build_.error_origin);
  }

  void offer_wheel(Finding& finding, bool comes_first) const {
    if (!could_have_wheel()) return;
    const bool is_held = !judge_.need().asker.empty() && !judge_.need().range.empty();
    const Fix fix = is_held ? say_.advice(checks::build_failed::upgrade_asker)
                            : judge_.for_installer({.install = {{name_, ""}},
                                                    .advice = say_(checks::build_failed::take_wheel),
                                                    .wheels_only = true});
    finding.fixes.insert(comes_first ? finding.fixes.begin() : finding.fixes.end(), fix);
  }

  // The rule knows the cause, and not which package met it.
  void complete(Finding& rule) {
    auto& origins = rule.logged->all_origins;
    origins.insert(origins.end(), judge_.failure().origins.begin(), judge_.failure().origins.end());
    if (name_.empty() || has(rule.subjects, name_)) {
      if (!judge_.need().asker.empty()) rule.add_subject(judge_.need().asker);
      return;
    }
    say_.set("cause", rule.title);
    rule.title = say_(checks::build_failed::with_cause);
    // An isolated build does not see what a rule's fix installs.
    for (auto& fix : rule.fixes) {
      if (fix.install.empty() || !fix.remove.empty() || has(fix.packages(), name_)) continue;
      Strings names;
      for (const auto& install : fix.install) names.push_back(install.package + install.specifier);
      say_.set("needed", join_in_prose(names));
      fix = build_with(fix.install);
    }
    const bool lacks_wheel =
        could_have_wheel() && !has(rule.subjects, "cuda") && !has(rule.subjects, "torch");
    if (lacks_wheel) offer_wheel(rule, !judge_.need().range.empty() || !has(rule.subjects, "compiler"));
    const Strings causes = std::exchange(rule.subjects, {name_});
    for (const auto& subject : causes) rule.add_subject(subject);
    if (lacks_wheel) rule.add_subject("python");
    if (!judge_.need().asker.empty()) rule.add_subject(judge_.need().asker);
  }

  const InstallJudge& judge_;
  const FailedBuild& build_;
  std::string name_;
  Wording say_;
  bool is_on_index_ = false;  // so that a command may name it
};

}  // namespace

void explain_build(const InstallJudge& judge, const FailedBuild& build, std::vector<Finding>& findings) {
  BuildJudge(judge, build).explain(findings);
}

}  // namespace tensordoctor
