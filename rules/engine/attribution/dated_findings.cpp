#include "rules/engine/attribution/dated_findings.hpp"

#include "rules/engine/attribution/upgrade_direction.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/history/name_change.hpp"
#include "rules/engine/history/new_home.hpp"

namespace tensordoctor {
namespace {

namespace words = checks::package_lacks_name;

std::string path_of(const NameNeed& need) {
  return need.name.empty() ? need.owner : need.owner + "." + need.name;
}

class Dater {
 public:
  Dater(const Environment& environment, const Lack& lack, const PackageHistory& history)
      : environment_(environment),
        lack_(lack),
        releases_(environment, lack.provider, history),
        say_(wording_for(environment, lack)),
        change_(find_change(releases_, lack.needs.front())) {
    if (lack.provider == "python") say_.set("provider_name", "Python");
    if (lack.asker.empty() && lack.own_file.empty()) say_.set("asker", say_(words::unknown_asker));
  }

  void date(Finding& finding) {
    // No edit of the code changes what a saved file asks for.
    if (lack_.is_unpickling) {
      const auto fixes = change_.is_dated() ? provider_fixes(change_.having) : std::vector<Fix>{};
      finding.fixes.insert(finding.fixes.begin(), fixes.begin(), fixes.end());
      return;
    }
    if (change_.is_dated()) tell_change(finding);
    if (lack_.needs.size() > 1 || lack_.kind == Lack::Kind::package) return;
    if (change_.kind == NameChange::Kind::never) tell_never(finding);
    if (change_.kind == NameChange::Kind::present) tell_present(finding);
  }

 private:
  [[nodiscard]] bool is_added() const { return change_.kind == NameChange::Kind::added; }

  // Sets {version}.
  Phrase choose(const NameChange& change, const Phrase& removed, const Phrase& added, const Phrase& inexact) {
    const bool is_new = change.kind == NameChange::Kind::added;
    const std::size_t place = is_new ? change.nearest.first : change.nearest.last + (change.is_exact ? 1 : 0);
    say_.set("version", short_version(releases_.version(place)));
    if (!change.is_exact) return inexact;
    return is_new ? added : removed;
  }

  // Sets {home}.
  std::optional<Phrase> tell_home(const NameNeed& need, const NameChange& change) {
    const auto home = change.kind != NameChange::Kind::removed
                          ? std::nullopt
                          : find_new_home(environment_.catalogue().histories, releases_.history(), need,
                                          change.nearest.last, change.place);
    if (!home) {
      const bool is_split_off = change.kind == NameChange::Kind::removed &&
                                need.kind == NameNeed::Kind::module && releases_.history().is_split();
      return is_split_off ? std::optional(words::split_off) : std::nullopt;
    }
    say_.set("home", home->module);
    say_.set("package", home->package);
    return home->package.empty() || environment_.package(home->package) != nullptr ? words::moved
                                                                                   : words::moved_out;
  }

  void tell_change(Finding& finding) {
    constexpr std::size_t most_told = 5;
    if (finding.rule == checks::error_in_own_code::id.name)
      finding = begin_lack_finding(environment_, checks::code_needs_missing_name::id, lack_, "");
    if (finding.rule == checks::module_not_installed::id.name)
      finding = begin_lack_finding(environment_, words::id, lack_, "");
    std::vector<Fix> edits;
    std::vector<bool> works = change_.having;
    for (std::size_t i = 0; i < std::min(lack_.needs.size(), most_told); ++i) {
      const NameNeed& need = lack_.needs[i];
      const NameChange change = i == 0 ? change_ : find_change(releases_, need);
      if (!change.is_dated()) continue;
      for (std::size_t at = 0; at < works.size(); ++at) works[at] = works[at] && change.having[at];
      say_.set("name", need.kind == NameNeed::Kind::name ? need.name : path_of(need));
      if (const auto moved = tell_home(need, change)) edits.push_back(say_.advice(*moved));
      say_.set("name", path_of(need));
      if (lack_.needs.size() > 1)
        finding.evidence.push_back({say_(choose(change, words::removed, words::added, words::had)), ""});
    }
    if (lack_.needs.size() == 1 || !lack_.asked_by_own_code)
      finding.title = say_(choose(change_, words::removed_in_title, words::new_in_title, words::had_title));
    finding.fixes = lack_.asker.empty() ? own_fixes(edits, works) : package_fixes(works, finding);
  }

  std::vector<Fix> provider_fixes(std::vector<bool> works) {
    if (!lack_.asker.empty()) releases_.rule_out_clashes(lack_.asker, works);
    const auto span = ReleaseChoice::nearest(works, change_.place, is_added());
    if (!span) return {};
    if (lack_.provider == "python") {
      say_.set(
          "python",
          releases_.version(is_added() ? span->first : std::min(span->last + 1, works.size() - 1)).text());
      return {say_.advice(is_added() ? words::newer_python : words::older_python)};
    }
    say_.set("specifier", releases_.specifier(*span));
    return {releases_.install(*span).value_or(say_.advice(words::other_python))};
  }

  // An edit of one's own line is a smaller cure than an older release.
  std::vector<Fix> own_fixes(const std::vector<Fix>& edits, const std::vector<bool>& works) {
    Strings sentences;
    for (const auto& edit : edits) add_once(sentences, edit.advice);
    std::vector<Fix> fixes = provider_fixes(works);
    const Fix port =
        say_.advice(lack_.asked_by_own_code ? checks::code_needs_missing_name::port : words::upgrade_asker);
    if (!sentences.empty()) {
      fixes.insert(fixes.begin(), {.advice = join(sentences, " ")});
    } else if (!is_added() || fixes.empty()) {
      fixes.push_back(port);
    }
    return fixes;
  }

  // A release of the asker that is known to work comes before holding the provider back; a guess comes after.
  std::vector<Fix> package_fixes(const std::vector<bool>& provider_works, Finding& finding) {
    std::vector<Fix> fixes = provider_fixes(provider_works);
    const bool is_command = !fixes.empty() && !fixes.front().install.empty();
    if (const auto move = move_asker(environment_, lack_, !is_added())) {
      if (move->fix) fixes.insert(is_added() && is_command ? fixes.end() : fixes.begin(), *move->fix);
      if (!move->exists && !is_added()) finding.evidence.push_back({say_(words::no_later_release), ""});
    } else if (const auto upgrade = is_added() ? std::nullopt : upgrade_of(environment_, lack_.asker)) {
      fixes.insert(is_command ? fixes.end() : fixes.begin(), *upgrade);
    }
    if (fixes.empty()) fixes.push_back(say_.advice(words::same_time));
    return fixes;
  }

  void tell_never(Finding& finding) {
    const auto& releases = releases_.history().releases();
    say_.set("oldest", releases.front().version.text());
    say_.set("newest", releases.back().version.text());
    say_.set("meant", change_.meant);
    finding.evidence.push_back({say_(words::never), ""});
    if (!lack_.asker.empty()) {
      finding.title = say_(words::title);
      return;
    }
    if (change_.meant.empty()) {
      if (lack_.asked_by_own_code) finding.fixes = {say_.advice(words::typo_or_other)};
      return;
    }
    if (lack_.own_file.empty())
      finding = begin_lack_finding(environment_, checks::error_in_own_code::id, lack_, "");
    finding.title = say_(words::typo_title);
    finding.fixes = {say_.advice(words::meant)};
  }

  // A submodule is an attribute only once it is imported.
  void tell_present(Finding& finding) {
    const NameNeed& need = lack_.needs.front();
    const bool is_submodule =
        need.kind == NameNeed::Kind::name && !releases_.history().entries_in(path_of(need)).empty();
    if (is_submodule || lack_.provider == "python" || !lack_.own_file.empty() ||
        need.kind > NameNeed::Kind::name)
      return;
    finding.title = say_(words::published_title);
    finding.fixes = {say_.advice(words::other_copy), reinstall_fix(environment_, lack_.provider)};
  }

  const Environment& environment_;
  const Lack& lack_;
  ReleaseChoice releases_;
  Wording say_;
  NameChange change_;
};

}  // namespace

std::optional<AskerMove> move_asker(const Environment& environment, const Lack& lack, bool is_upwards) {
  const PackageHistory* history = history_of(environment, lack.asker);
  if (history == nullptr || lack.needs.empty()) return std::nullopt;
  std::vector<bool> works(history->releases().size(), true);
  for (const Turns& turns : history->needs_of(path_of(lack.needs.front()))) {
    for (std::size_t i = 0; i < works.size(); ++i) works[i] = works[i] && !turns.hold_at(i);
  }
  const ReleaseChoice releases(environment, lack.asker, *history);
  std::vector<std::size_t> asking = releases.candidates();
  std::erase_if(asking, [&](std::size_t place) { return works[place]; });
  if (asking.empty()) return std::nullopt;
  releases.rule_out_clashes(lack.provider, works);
  const auto span = ReleaseChoice::nearest(works, is_upwards ? asking.back() : asking.front(), is_upwards);
  return AskerMove{span.has_value(), span ? releases.install(*span) : std::nullopt};
}

void add_history(const Environment& environment, const Lack& lack, Finding& finding) {
  const PackageHistory* history = history_of(environment, lack.provider);
  const bool is_absent = lack.kind == Lack::Kind::package && environment.package(lack.provider) == nullptr;
  if (history != nullptr && !lack.needs.empty() && lack.asker != lack.provider && !is_absent)
    Dater(environment, lack, *history).date(finding);
}

}  // namespace tensordoctor
