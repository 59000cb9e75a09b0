#include "rules/engine/attribution/import_findings.hpp"

#include "rules/engine/attribution/dated_findings.hpp"
#include "rules/engine/attribution/lack_findings.hpp"
#include "rules/engine/attribution/upgrade_direction.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

Finding refusal_finding(const Environment& environment, const Lack& lack) {
  namespace words = checks::import_refused;
  const Wording say = wording_for(environment, lack);
  const bool is_package = lack.provider != "python" && lack.provider != "os" && lack.provider != lack.asker;
  const bool is_missing = is_package && environment.package(lack.provider) == nullptr;
  Phrase title = is_missing ? words::missing_title : words::title;
  if (lack.provider == "os") title = words::system_title;
  if (lack.provider == lack.asker) title = words::own_title;
  Finding finding = begin_lack_finding(environment, words::id, lack, say(title));
  // A module's name may not be a distribution's, and anyone can register one that is free.
  if (is_missing && lack.module.empty()) finding.fixes = {{.install = {{lack.provider, ""}}}};
  if (is_package && !is_missing) finding.fixes = find_direction(environment, lack.asker, lack.provider).fixes;
  finding.fixes.push_back(say.advice(words::follow_message));
  return finding;
}

Finding own_code_finding(const Environment& environment, const Lack& lack,
                         const std::vector<const ImportFailure*>& failures) {
  namespace words = checks::code_needs_missing_name;
  Strings names;
  for (const ImportFailure* failure : failures) add_once(names, failure->module + " " + failure->name);
  Wording say = wording_for(environment, lack);
  const auto is_elsewhere = [&](const ImportFailure* failure) {
    return failure->chain.back().origin.source != lack.own_file;
  };
  if (std::ranges::any_of(failures, is_elsewhere)) say.set("asker", say(words::several_files));
  say.set("more", std::to_string(names.size() - 1));
  Finding finding = begin_lack_finding(environment, words::id, lack,
                                       say(names.size() == 1 ? words::title : words::several_title));
  finding.fixes = {say.advice(lack.provider == "python" ? words::port_or_other_python : words::port_or_pin)};
  return finding;
}

NameNeed need_of(const ImportFailure& failure) {
  using Kind = ImportFailure::Kind;
  if (failure.kind == Kind::keyword)
    return need_in_call(failure.cause.empty() ? failure.error : failure.cause, "");
  if (failure.kind == Kind::refusal) return {};
  return {failure.kind == Kind::module ? NameNeed::Kind::module : NameNeed::Kind::name, failure.module,
          failure.name};
}

}  // namespace

Lack lack_of(const Environment& environment, const ImportFailure& failure) {
  using Kind = ImportFailure::Kind;
  Lack lack{.asker = failure.asker(), .provider = failure.provider, .module = failure.module};
  lack.needs = {need_of(failure)};
  lack.asked_by_own_code = lack.asker.empty();
  if (lack.asked_by_own_code) lack.own_file = failure.chain.back().origin.source;
  const bool is_standard =
      failure.kind == Kind::module && standard_module(environment.catalogue(), failure.module) != nullptr;
  if (lack.provider.empty()) {
    const std::string wanted = failure.name.empty() ? failure.module : failure.module + "." + failure.name;
    lack.provider = is_standard ? "python" : distribution_of_module(environment, wanted);
    const bool is_installed = environment.package(lack.provider) != nullptr;
    if (failure.kind != Kind::refusal && !is_installed) lack.kind = Lack::Kind::package;
    lack.what = quoted_name("the module", wanted);
  } else if (failure.kind == Kind::module) {
    const bool is_from_pins = environment.snapshot().basis != Basis::installation;
    if (is_from_pins && lack.provider != "python" && environment.package(lack.provider) == nullptr)
      lack.kind = Lack::Kind::package;
    lack.what = quoted_name("the module", failure.module);
  } else if (failure.kind == Kind::keyword) {
    lack.kind = Lack::Kind::argument;
    lack.what = quoted_name("the argument", failure.name);
  } else {
    lack.what = quoted_name("the name",
                            failure.kind == Kind::name ? failure.name : failure.module + "." + failure.name);
  }
  return lack;
}

Finding import_finding(const Environment& environment, const LackFinder& finder, const Lack& lack,
                       const std::vector<const ImportFailure*>& failures) {
  Finding finding;
  if (failures.front()->kind == ImportFailure::Kind::refusal) {
    finding = refusal_finding(environment, lack);
  } else if (lack.asked_by_own_code && lack.kind != Lack::Kind::package) {
    finding = own_code_finding(environment, lack, failures);
  } else {
    finding = finding_for_lack(environment, finder, lack);
    if (lack.asked_by_own_code && lack.provider != "python") finding.why.clear();
  }
  Lack whole = lack;
  for (const ImportFailure* failure : failures) add_once(whole.needs, need_of(*failure));
  add_history(environment, whole, finding);
  finding.from_source = true;
  return finding;
}

void name_asker_in_fixes(const Environment& environment, const Lack& lack, Finding& finding) {
  namespace words = checks::code_needs_missing_name;
  const Wording say = wording_for(environment, lack);
  const std::string unnamed = say(words::asker_in_rules);
  const Package* asker = environment.package(lack.asker);
  const auto version = asker == nullptr ? std::nullopt : Version::parse(asker->version);
  for (auto& fix : finding.fixes) {
    const auto at = fix.advice.find(unnamed);
    if (at == std::string::npos) continue;
    const std::string_view before = std::string_view(fix.advice).substr(0, at);
    const std::string rest(trim(cut(std::string_view(fix.advice).substr(at), ". ").second));
    const bool is_upgrade = before == "Upgrade " && fix.packages().empty();
    if (const auto move = is_upgrade ? move_asker(environment, lack, true) : std::nullopt) {
      fix = move->fix.value_or(say.advice(checks::package_lacks_name::await_release));
    } else if (version && is_upgrade) {
      fix = {.install = {{asker->name, ">" + version->without_local().text()}}};
    } else if (!lack.asked_by_own_code) {
      fix.advice = replace_all(fix.advice, unnamed, lack.asker);
    } else if (const auto clause = before.rfind(", or "); clause != std::string_view::npos) {
      fix.advice = std::string(trim(std::string(before.substr(0, clause)) + ". " + rest));
    } else if (fix.packages().empty()) {
      fix.advice = rest.empty() ? say(words::port) : rest;
    }
  }
  const auto names_asker = [&](const Fix& fix) { return has(fix.packages(), lack.asker); };
  if (const auto move = std::ranges::none_of(finding.fixes, names_asker) ? move_asker(environment, lack, true)
                                                                         : std::nullopt;
      move && move->fix) {
    const auto words_only =
        std::ranges::find_if(finding.fixes, [](const Fix& fix) { return fix.packages().empty(); });
    finding.fixes.insert(words_only, *move->fix);
  }
  // An edit of one's own line is a smaller cure than an older release.
  if (lack.asked_by_own_code && lack.kind != Lack::Kind::package)
    std::stable_partition(finding.fixes.begin(), finding.fixes.end(),
                          [](const Fix& fix) { return fix.packages().empty(); });
}

Finding disproved_finding(const Environment& environment, Finding finding) {
  finding.severity = Severity::note;
  finding.title =
      Wording(environment, {{"prediction", finding.title}})(checks::import_test_fails::disproved_title);
  finding.fixes.clear();
  return finding;
}

}  // namespace tensordoctor
