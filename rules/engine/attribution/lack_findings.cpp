#include "rules/engine/attribution/lack_findings.hpp"

#include "facts/pep/requirement.hpp"
#include "rules/engine/attribution/upgrade_direction.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

Finding titled(const Environment& environment, const Lack& lack, const Phrase& title, const Wording& say) {
  return begin_lack_finding(environment, title.check, lack, say(title));
}

Finding between_packages(const Environment& environment, const Lack& lack, const Wording& say) {
  namespace words = checks::package_lacks_name;
  const Direction direction = find_direction(environment, lack.asker, lack.provider);
  Phrase title = direction.provider == Direction::Provider::newer ? words::removed_title : words::title;
  if (direction.provider == Direction::Provider::older) title = words::too_new_title;
  Finding finding = titled(environment, lack, title, say);
  if (!direction.reason.empty()) finding.evidence.push_back({direction.reason, ""});
  finding.fixes = direction.fixes;
  if (lack.provider == "python") finding.fixes = {say.advice(words::upgrade_or_other_python)};
  return finding;
}

// No index has these, and a package of the same name is somebody else's.
Finding missing_standard_module(const Environment& environment, const Lack& lack, Wording say) {
  namespace words = checks::package_lacks_name;
  const Table::Row* row = standard_module(environment.catalogue(), lack.module);
  const auto added = Version::parse(cell(row, "added"));
  const auto removed = Version::parse(cell(row, "removed"));
  const auto python = Version::parse(environment.snapshot().value(fact::python_version));
  Phrase title = words::standard_title;
  std::vector<Phrase> advice{words::other_systems};
  if (removed && (!python || python->base() >= removed)) {
    say.set("python", removed->text());
    title = words::standard_removed_title;
    advice = {lack.asker.empty() ? words::port_code : words::upgrade, words::older_python};
  } else if (added && (!python || python->base() < added)) {
    say.set("python", added->text());
    title = words::standard_new_title;
    advice = {words::newer_python};
    if (!lack.asker.empty()) advice.push_back(words::older_release);
  }
  Finding finding = titled(environment, lack, title, say);
  finding.why = say(words::standard_why);
  for (const auto& phrase : advice) finding.fixes.push_back(say.advice(phrase));
  return finding;
}

// Whether an installed package names it as a dependency, if only for an extra.
bool is_declared(const Environment& environment, const std::string& name) {
  return std::ranges::any_of(environment.snapshot().packages, [&](const auto& entry) {
    return std::ranges::any_of(entry.second.requirements, [&](std::string_view text) {
      return normalize_name(consume_while(text, is_name_character)) == name;
    });
  });
}

Finding missing_package(const Environment& environment, const LackFinder& finder, const Lack& lack,
                        const Wording& say) {
  namespace words = checks::module_not_installed;
  if (environment.package(lack.provider) == nullptr) {
    Finding finding = titled(environment, lack, words::title, say);
    // An import name is not always a distribution's, and anyone can register one that is free.
    finding.fixes = {finder.is_known(lack.provider) || is_declared(environment, lack.provider)
                         ? Fix{.install = {{lack.provider, ""}}}
                         : say.advice(lack.own_file.empty() && !lack.asker.empty() ? words::ask_documentation
                                                                                   : words::ask_project)};
    return finding;
  }
  Finding finding = titled(environment, lack, words::installed_title, say);
  finding.severity = Severity::warning;
  finding.why = say(words::installed_why);
  finding.add_subject("python");
  const bool is_callers = environment.snapshot().value(fact::python_ran) == "caller";
  finding.fixes = {say.advice(is_callers ? words::try_again : words::compare_pythons)};
  return finding;
}

}  // namespace

Finding finding_for_lack(const Environment& environment, const LackFinder& finder, const Lack& lack) {
  const Wording say = wording_for(environment, lack);
  if (lack.kind == Lack::Kind::package)
    return lack.provider == "python" ? missing_standard_module(environment, lack, say)
                                     : missing_package(environment, finder, lack, say);
  if (lack.kind == Lack::Kind::symbol || lack.kind == Lack::Kind::library)
    return binary_lack_finding(environment, lack);
  if (lack.is_unpickling) {
    Finding finding = titled(environment, lack, checks::package_lacks_name::pickle_title, say);
    finding.fixes = {say.advice(checks::package_lacks_name::load_with_writer)};
    return finding;
  }
  if (lack.asked_by_own_code) {
    Finding finding = titled(environment, lack, checks::error_in_own_code::lack_title, say);
    finding.fixes = {say.advice(checks::error_in_own_code::check_spelling)};
    return finding;
  }
  if (lack.asker == lack.provider) {
    Finding finding = titled(environment, lack, checks::package_at_odds_with_itself::title, say);
    finding.fixes = {reinstall_fix(environment, lack.asker)};
    return finding;
  }
  if (!lack.asker.empty()) return between_packages(environment, lack, say);
  Finding finding = titled(environment, lack, checks::package_lacks_name::unknown_asker_title, say);
  finding.severity = Severity::warning;
  finding.fixes = {say.advice(checks::package_lacks_name::find_asker)};
  return finding;
}

Finding crash_finding(const Environment& environment, const Failure& failure, const std::string& package) {
  const bool is_illegal = contains(lower(failure.line), "illegal") || contains(failure.line, "SIGILL");
  Finding finding =
      begin_check(environment, is_illegal ? checks::illegal_instruction::id : checks::process_crashed::id);
  finding.title = environment.catalogue().rule(finding.rule)->title;
  const Wording say(environment, {{"title", finding.title}, {"package", label_of(environment, package)}});
  if (!package.empty()) {
    finding.title = say(checks::process_crashed::package_title);
    finding.add_subject(package);
  }
  finding.add_subject(is_illegal ? "cpu" : "python");
  if (is_illegal) finding.fixes = {say.advice(checks::illegal_instruction::other_build)};
  if (package.empty()) finding.fixes.push_back(say.advice(checks::process_crashed::show_frames));
  return finding;
}

Finding import_failure_finding(const Environment& environment, const Lack& parties) {
  namespace words = checks::import_fails;
  const Wording say = wording_for(environment, parties);
  Finding finding =
      titled(environment, parties, parties.provider.empty() ? words::title : words::inner_title, say);
  finding.fixes = parties.provider.empty()
                      ? std::vector{say.advice(words::upgrade)}
                      : find_direction(environment, parties.asker, parties.provider).fixes;
  return finding;
}

}  // namespace tensordoctor
