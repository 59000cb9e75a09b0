#include "rules/engine/cure/fitted_fix.hpp"

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/demands.hpp"
#include "rules/engine/checks/wording.hpp"
#include "rules/engine/cure/typed_install.hpp"
#include "rules/engine/history/release_choice.hpp"
#include "rules/engine/language/installer_choice.hpp"

namespace tensordoctor {
namespace {

namespace fit_words = checks::unmet_requirement;

// The best first.
enum class Fit { fits, is_a_guess, moves_a_framework, brings_a_fault, is_not_on_offer };

bool is_plain_install(const Fix& fix) {
  return fix.build.empty() && !fix.install.empty() && !fix.reinstall && !fix.advice_comes_first &&
         fix.installer.empty() && std::ranges::all_of(fix.install, [](const Install& install) {
           return install.specifier.empty() || Range::parse(install.specifier).has_value();
         });
}

bool asks_about(const Condition& condition, const Strings& packages) {
  return has(packages, condition.subject) || std::ranges::any_of(condition.terms, [&](const Condition& term) {
           return asks_about(term, packages);
         });
}

Range versions_of(const Package* package) {
  return package == nullptr ? Range::everything() : package->versions().value_or(Range::everything());
}

// Installers take the newest release that they may.
bool would_be_refused(const Package& package, const Range& accepted) {
  const Range versions = versions_of(&package);
  const Range refused = versions.intersection(accepted.complement());
  return !refused.empty() && !refused.precedes(versions.intersection(accepted));
}

bool leaves_its_series(const Package* package, const Range& range) {
  const auto version = package == nullptr ? std::nullopt : Version::parse(package->version);
  return !version || Range::series(version->prefix(2)).within(range) == Truth::no;
}

// Neither that it exists nor that it helps is known.
bool hopes_for_a_later_release(const TypedInstall::Wish& wish) {
  return wish.typed && wish.releases.empty() && wish.typed->specifier.starts_with('>') &&
         !wish.typed->specifier.starts_with(">=");
}

// Mends one command, a fault at a time.
class FixFitter {
 public:
  FixFitter(const Environment& environment, const Finding& finding, const Fix& fix)
      : now_(environment), finding_(finding), fix_(fix), install_(environment, fix) {}

  // Takes in the first of these fixes that goes with the command. False if that changes nothing.
  bool adopt(std::vector<Fix> fixes) {
    std::erase_if(fixes, [&](const Fix& fix) {
      return !is_plain_install(fix) || !fix.remove.empty() ||
             !std::ranges::all_of(fix.install, [&](const Install& each) {
               return install_.can_hold(each.name(), each.range());
             });
    });
    // A bound is less than a companion, and any companion less than a framework.
    const auto least = std::ranges::min_element(fixes, {}, [&](const Fix& fix) {
      Strings others = fix.packages();
      std::erase_if(others, [&](const std::string& name) { return install_.wish(name) != nullptr; });
      return std::pair(
          std::ranges::any_of(others, [&](const auto& name) { return is_framework(now_, name); }),
          !others.empty());
    });
    bool has_changed = false;
    for (const auto& each : least == fixes.end() ? std::vector<Install>{} : least->install)
      has_changed = install_.hold(each.package, each.range()) || has_changed;
    return has_changed;
  }

  std::pair<Fit, Fix> fitted() {
    constexpr int most_rounds = 12;
    const Wording say(now_);
    for (const auto& wish : install_.wishes()) {
      if (wish.releases.rules_out(wish.range))
        return {Fit::is_not_on_offer, advised(fix_, say(fit_words::not_on_offer))};
    }
    for (int round = 0; round < most_rounds && fault_.empty(); ++round) {
      const Snapshot outcome = install_.outcome();
      const Environment then(outcome, now_.catalogue());
      if (!mend_requirements(then) && !mend_rules(then) && !mend_clashes(then)) break;
    }
    if (!fault_.empty())
      return {Fit::brings_a_fault,
              advised(fix_, Wording(now_, {{"fault", fault_}})(fit_words::brings_fault))};
    Fix fix = fix_;
    fix.install = install_.command();
    const auto is_framework_name = [&](const std::string& name) { return is_framework(now_, name); };
    const bool is_heavy = std::ranges::none_of(fix_.packages(), is_framework_name) &&
                          std::ranges::any_of(install_.wishes(), [&](const TypedInstall::Wish& wish) {
                            return is_framework_name(wish.name) &&
                                   (wish.typed || leaves_its_series(now_.package(wish.name), wish.range));
                          });
    if (is_heavy) return {Fit::moves_a_framework, fix};
    constexpr std::size_t most_taken_along = 2;
    return {
        taken_along_ > most_taken_along || std::ranges::any_of(install_.wishes(), hopes_for_a_later_release)
            ? Fit::is_a_guess
            : Fit::fits,
        fix};
  }

 private:
  static Fix advised(Fix fix, const std::string& sentence) {
    fix.advice += (fix.advice.empty() ? "" : " ") + sentence;
    return fix;
  }

  [[nodiscard]] bool moves(const Environment& then, const std::string& name) const {
    const Package* before = now_.snapshot().package(name);
    const Package* after = then.snapshot().package(name);
    return install_.wish(name) != nullptr && after != nullptr &&
           (before == nullptr || before->version != after->version || before->range != after->range);
  }

  // An installer heeds the requirements of what it is asked for, and of nothing else that is installed.
  bool mend_requirements(const Environment& then) {
    bool has_changed = false;
    for (const auto& [name, demands] : collect_demands(then)) {
      const Package* needed = then.snapshot().package(name);
      for (const auto& demand : needed == nullptr ? std::vector<Demand>{} : demands) {
        const Range accepted = Range::of(demand.requirement.specifier);
        const bool is_heeded = install_.wish(demand.origin->name) != nullptr;
        if (moves(then, name) ? !would_be_refused(*needed, accepted)
                              : !is_heeded || versions_of(needed).within(accepted) != Truth::no)
          continue;
        if (is_heeded) {
          has_changed = (install_.can_hold(name, accepted) && install_.expect(name, accepted)) || has_changed;
        } else if (install_.can_hold(name, accepted)) {
          has_changed = install_.hold(name, accepted) || has_changed;
        } else {
          has_changed = take_along(*demand.origin, *needed, accepted) || has_changed;
        }
      }
    }
    return has_changed;
  }

  bool take_along(const Package& requirer, const Package& needed, const Range& accepted) {
    const auto version = Version::parse(requirer.version);
    const bool was_content = versions_of(now_.snapshot().package(needed.name)).within(accepted) != Truth::no;
    if (!version || !was_content || requirer.editable || requirer.installer == "system") return false;
    const bool goes_back = versions_of(&needed).precedes(accepted);
    const Range elsewhere =
        Install{.specifier = (goes_back ? "<" : ">") + version->without_local().text()}.range();
    if (install_.can_hold(requirer.name, elsewhere)) {
      install_.free(requirer.name, elsewhere);
      ++taken_along_;
    } else {
      fault_ =
          Wording(now_, {{"requirer", requirer.label()}, {"package", needed.label()}})(fit_words::refuses);
    }
    return true;
  }

  bool mend_rules(const Environment& then) {
    Strings moved;
    for (const auto& wish : install_.wishes()) {
      if (moves(then, wish.name)) moved.insert(moved.end(), {wish.name, then.provided_name(wish.name)});
    }
    for (const auto& rule : then.catalogue().rules.get()) {
      if (rule.is_check || rule.needs_log || rule.severity != Severity::error || !rule.withdrawn.empty() ||
          (!asks_about(rule.when, moved) && (rule.lookups.empty() || !has(moved, rule.lookups.front().key))))
        continue;
      const Evaluation evaluation(rule, then);
      if (evaluation.holds() != Truth::yes ||
          (rule.id != finding_.rule && Evaluation(rule, now_).holds() == Truth::yes))
        continue;
      const Finding brought = make_finding(rule, evaluation, then, nullptr);
      if (adopt(brought.fixes)) return true;
      // A rule's own cure may lie beyond what its conditions see.
      if (rule.id == finding_.rule) continue;
      fault_ = brought.title;
      return true;
    }
    return false;
  }

  bool mend_clashes(const Environment& then) {
    for (const auto& [asker, package] : then.snapshot().packages) {
      const PackageHistory* history = history_of(then, asker);
      for (const auto provider : history == nullptr ? Views{} : history->clashing_packages()) {
        const std::string other = then.distribution(provider);
        if (!moves(then, asker) && !moves(then, other)) continue;
        for (const auto& clash : history->clashes_with(provider)) {
          if (holds(clash, then, asker) && !holds(clash, now_, asker) &&
              has(history->import_names(), clash.root) && steer_round(clash, then, asker, other))
            return true;
        }
      }
    }
    return false;
  }

  static bool holds(const Clash& clash, const Environment& environment, const std::string& asker) {
    const auto asking = installed_versions(environment, asker);
    const auto lacking = installed_versions(environment, clash.provider);
    return asking && lacking && clash.stand_ins.empty() && !clash.is_in_annotation &&
           both(asking->within(clash.asking), lacking->within(clash.lacking)) == Truth::yes;
  }

  // The provider stops short of the releases that lack the name, or else the asker of those that need it. A
  // provider that is too old is left alone if the asker moves, since packages do declare their floors.
  bool steer_round(const Clash& clash, const Environment& then, const std::string& asker,
                   const std::string& provider) {
    const auto stop_short = [&](const std::string& name, const Range& failing) {
      const KnownReleases releases(now_, name);
      for (const auto& version : releases.within(failing.complement())) {
        if (Range::exactly(version).precedes(versions_of(then.package(name))) &&
            install_.can_hold(name, Range::exactly(version)))
          return install_.hold(name, releases.up_to(version));
      }
      return false;
    };
    if (provider != "python" && stop_short(provider, clash.lacking)) return true;
    if (moves(then, asker)) return provider == "python" && stop_short(asker, clash.asking);
    const Package& staying = *then.snapshot().package(asker);
    return take_along(staying, *then.package(provider), versions_of(now_.package(provider)));
  }

  const Environment& now_;
  const Finding& finding_;
  const Fix& fix_;
  TypedInstall install_;
  std::size_t taken_along_ = 0;
  std::string fault_;  // that no bound or companion keeps away
};

// The others that stop the same import, which would still fail once the first is cured.
std::vector<const Finding*> findings_behind(const std::vector<Finding>& findings) {
  const auto import_stopped_by = [&](const Finding& finding) {
    const auto step =
        std::ranges::find_if(finding.chain, [](const ImportStep& each) { return !each.package.empty(); });
    return step == finding.chain.end() ? "" : step->package;
  };
  const Finding& first = findings.front();
  const std::string package = first.chain.empty() ? first.subjects.front() : import_stopped_by(first);
  std::vector<const Finding*> behind;
  for (std::size_t i = 1; i < findings.size() && !package.empty(); ++i) {
    if (findings[i].severity != Severity::note && import_stopped_by(findings[i]) == package)
      behind.push_back(&findings[i]);
  }
  return behind;
}

}  // namespace

void fit_first_fix(const Environment& environment, std::vector<Finding>& findings) {
  if (findings.empty() || findings.front().severity == Severity::note) return;
  Finding& finding = findings.front();
  std::vector<std::pair<Fit, Fix>> ways;
  bool is_settled = false;
  for (const auto& fix : finding.fixes) {
    // conda's solver heeds all that is installed.
    const bool is_foreseen = is_plain_install(fix) && installer_for(fix, environment.snapshot()) != "conda";
    if (is_settled || !is_foreseen) {
      ways.emplace_back(ways.empty() ? Fit::fits : Fit::moves_a_framework, fix);
    } else {
      FixFitter fitter(environment, finding, fix);
      for (const Finding* next : findings_behind(findings)) fitter.adopt(next->fixes);
      ways.push_back(fitter.fitted());
    }
    is_settled = is_settled || ways.back().first == Fit::fits;
  }
  std::ranges::stable_sort(ways, {}, &std::pair<Fit, Fix>::first);
  for (std::size_t i = 0; i < ways.size(); ++i) finding.fixes[i] = std::move(ways[i].second);
}

}  // namespace tensordoctor
