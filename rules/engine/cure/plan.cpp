#include "rules/engine/cure/plan.hpp"

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/cure/orphans.hpp"
#include "rules/engine/cure/projection.hpp"

namespace tensordoctor {
namespace {

// What each change costs. The cheapest plan wins.
constexpr std::size_t small_cost = 2;
constexpr std::size_t major_cost = 3;
constexpr std::size_t framework_cost = 200;
constexpr std::size_t new_warning_cost = 100;

constexpr int deepest_chain = 6;

struct State {
  Move move;
  std::vector<Change> changes;
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Finding> open;
  std::size_t cost = 0;
  Strings tolerated;
};

using Attempt = tl::expected<State, Strings>;

class Planner {
 public:
  Planner(const Environment& environment, const Verdict& verdict, const Policy& policy, const Goal& goal,
          Negotiation& negotiation)
      : environment_(environment),
        policy_(policy),
        goal_(goal),
        negotiation_(negotiation),
        dated_(environment, negotiation, goal.project_day) {
    start_ = judged({});
    for (const auto& finding : verdict.findings) {
      if (finding.severity == Severity::note) continue;
      if (goal.is_aim(finding)) {
        original_.push_back(finding);
      } else {
        passed_over_.push_back(key_of(finding));
      }
      if (severity_in(start_.open, key_of(finding)) == Severity::note) logged_only_.push_back(finding);
    }
    start_ = judged({});
    // A log may have folded these into the findings that it confirms.
    for (const auto& finding : start_.open) {
      if (!goal.is_aim(finding) && !has_finding(original_, key_of(finding)))
        passed_over_.push_back(key_of(finding));
    }
    std::erase_if(passed_over_, [&](const std::string& key) { return has_finding(original_, key); });
  }

  Plan best_plan() {
    if (goal_.wish != Move{}) return plan_for_wish();
    if (!goal_.as_of.empty()) {
      const Result<Plan> dated = plan_as_of({goal_.as_of, ""});
      if (dated) return *dated;
      ByName<Strings> none;
      Plan plan = described(start_, none);
      plan.date_refusal = dated.error();
      return plan;
    }
    Plan plan = plan_from(start_);
    return plan.changes.empty() ? with_last_resort(std::move(plan)) : plan;
  }

 private:
  // An early choice may stand in a later finding's way, so those left over get a second try at going first.
  Plan plan_from(const State& state) {
    Plan first = plan_with(state, {});
    Strings blocked;
    for (const auto& [finding, reasons] : first.remaining) {
      if (!reasons.empty()) blocked.push_back(key_of(finding));
    }
    if (blocked.empty() || first.changes == state.changes) return first;
    Plan second = plan_with(state, blocked);
    return harm_left(second) < harm_left(first) ? second : first;
  }

  Plan plan_for_wish() {
    const Attempt attempt = proposed(start_, goal_.wish).and_then([&](const State& state) {
      return settled(state, start_, Severity::error, 0);
    });
    return attempt ? plan_from(*attempt) : Plan{.wish_refusal = attempt.error().front()};
  }

  Result<Plan> plan_as_of(const Dating& dating) {
    const auto move = dated_.everything_as_of(dating);
    if (!move) return failure(move.error());
    const Attempt attempt = proposed(start_, *move).and_then([&](const State& state) {
      return settled(state, start_, Severity::error, 0);
    });
    if (!attempt) return failure(attempt.error().front());
    Plan plan = plan_from(*attempt);
    if (has(goal_.tried, plan.changes)) return failure("that has been tried");
    plan.as_of = dating;
    return plan;
  }

  Plan with_last_resort(Plan plan) {
    for (auto& [finding, reasons] : plan.remaining) {
      for (const auto& dating :
           is_open_to_dating(finding) ? dated_.days_for(finding) : std::vector<Dating>{}) {
        if (!goal_.may_choose_a_day) {
          plan.suggested = dating;
          return plan;
        }
        const Result<Plan> dated = plan_as_of(dating);
        if (dated && !dated->cleared.empty()) return *dated;
        add_once(reasons, "everything as of " + dating.day + ": " +
                              (dated ? "that does not clear it" : dated.error()));
      }
    }
    return plan;
  }

  static bool has_no_rule(const Finding& finding) { return finding.from_traceback || finding.from_source; }

  // A rule's own cure comes first, unless a run has shown that there is none to be had.
  [[nodiscard]] bool is_open_to_dating(const Finding& finding) const {
    return has_no_rule(finding) ||
           (goal_.may_choose_a_day && finding.logged &&
            std::ranges::any_of(finding.fixes, [](const Fix& fix) { return !fix.install.empty(); }));
  }

  Attempt proposed(const State& from, const Move& move) {
    State next{.move = from.move.then(move), .tolerated = from.tolerated};
    const Proposal proposal = negotiation_.propose(next.move);
    if (!proposal) return tl::unexpected(Strings{proposal.error().reason});
    next.changes = *proposal;
    next = judged(std::move(next));
    // An orphan that goes may leave another without what it needs.
    for (Orphans orphans(environment_, next.changes, negotiation_);;) {
      Strings at_fault;
      for (const auto& finding : next.open) {
        if (!has_finding(start_.open, key_of(finding)) && !finding.subjects.empty())
          at_fault.push_back(finding.subjects.front());
      }
      const std::vector<Change> removals = orphans.take_removals(at_fault);
      if (removals.empty()) return next;
      next.changes.insert(next.changes.end(), removals.begin(), removals.end());
      next = judged(std::move(next));
    }
  }

  static std::pair<std::size_t, std::size_t> harm_left(const Plan& plan) {
    const auto errors =
        std::count_if(plan.remaining.begin(), plan.remaining.end(),
                      [](const Remaining& left) { return left.finding.severity == Severity::error; });
    return {errors, plan.remaining.size() + plan.brought.size()};
  }

  [[nodiscard]] std::string key_of(const Finding& finding) const {
    if (finding.is(Trait::requirements)) return finding.subjects[0] + " needs " + finding.subjects[1];
    // One package may lack names of several others.
    if (has_no_rule(finding)) return finding.rule + " " + join(finding.subjects, " ");
    const bool is_check = environment_.catalogue().rule(finding.rule)->is_check;
    return is_check && !finding.subjects.empty() ? finding.rule + " " + finding.subjects[0] : finding.rule;
  }

  // A note if it is not among them.
  [[nodiscard]] Severity severity_in(const std::vector<Finding>& findings, const std::string& key) const {
    Severity worst = Severity::note;
    for (const auto& finding : findings) {
      worst =
          std::max(worst, key_of(finding) == key ? finding.severity : severity_in(finding.consequences, key));
    }
    return worst;
  }

  [[nodiscard]] State judged(State state) const {
    const Catalogue& catalogue = environment_.catalogue();
    state.snapshot =
        std::make_shared<Snapshot>(project_changes(environment_, state.changes, negotiation_.by_conda()));
    Strings changed;
    state.cost = state.tolerated.size() * new_warning_cost;
    for (const auto& change : state.changes) {
      const auto& name = changed.emplace_back(distribution_in(change, catalogue, negotiation_.by_conda()));
      const bool moves = !change.before.empty() && change.before != change.after;
      const std::size_t weight = is_major_package(environment_, name) ? major_cost : small_cost;
      state.cost += moves && is_framework(environment_, name) ? framework_cost : weight;
    }
    // A log is of the environment as it was. What only it shows stands until one of the parties changes.
    state.open = logged_only_;
    std::erase_if(state.open, [&](const Finding& finding) {
      // Without a rule, any package may be a party.
      if (state.move.moves_everything && has_no_rule(finding)) return true;
      Strings parties = finding.subjects;
      for (const auto& fix : finding.fixes) {
        for (const auto& name : fix.packages()) parties.push_back(name);
      }
      return std::find_first_of(parties.begin(), parties.end(), changed.begin(), changed.end()) !=
             parties.end();
    });
    Verdict verdict = judge(*state.snapshot, catalogue);
    apply_policy(policy_, catalogue, verdict);
    for (auto& finding : verdict.findings) {
      if (finding.severity != Severity::note) state.open.push_back(std::move(finding));
    }
    std::stable_sort(state.open.begin(), state.open.end(),
                     [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
    return state;
  }

  // Cures what the changes so far would bring.
  Attempt settled(State state, const State& base, Severity cured_severity, int depth) {
    for (int round = 0;; ++round) {
      const auto brought = std::find_if(state.open.begin(), state.open.end(), [&](const Finding& finding) {
        return finding.severity > severity_in(base.open, key_of(finding)) &&
               (finding.severity == Severity::error || !has(state.tolerated, key_of(finding)));
      });
      if (brought == state.open.end()) return state;
      Attempt next = depth + round / 2 < deepest_chain
                         ? cured(state, *brought, base, cured_severity, depth + 1)
                         : tl::unexpected(Strings{});
      if (next) {
        state = std::move(*next);
      } else if (brought->severity < cured_severity && !goal_.may_bring_warnings) {
        return tl::unexpected(
            Strings{"the change that would clear it brings a warning, which --allow-warnings accepts: " +
                    brought->title});
      } else if (brought->severity < cured_severity) {
        state.tolerated.push_back(key_of(*brought));
        state.cost += new_warning_cost;
      } else {
        return tl::unexpected(
            Strings{"the change that would clear it brings another fault: " + brought->title});
      }
    }
  }

  // The search for the cheapest way to clear one finding. Nothing may get worse than in `base`.
  struct Search {
    const State& from;
    const Finding& finding;
    const State& base;
    Severity cured_severity;
    int depth;
    std::optional<State> best;
    Strings reasons;
  };

  void consider(const std::vector<Move>& moves, Search& search) {
    auto& [from, finding, base, cured_severity, depth, best, reasons] = search;
    const auto persists = [&](const State& state) { return has_finding(state.open, key_of(search.finding)); };
    for (const auto& move : moves) {
      if (best && best->cost <= from.cost + major_cost) break;
      if (from.move.then(move) == from.move) continue;
      Attempt attempt = proposed(from, move);
      if (attempt && best && attempt->cost >= best->cost) continue;
      if (attempt && !persists(*attempt)) attempt = settled(*attempt, base, cured_severity, depth);
      if (!attempt || persists(*attempt)) {
        add_once(reasons, attempt ? "what the index offers does not clear it" : attempt.error().front());
      } else if (depth == 0 && has(goal_.tried, attempt->changes)) {
        add_once(reasons, "what the index offers has been tried");
      } else if (!best || attempt->cost < best->cost) {
        best = *attempt;
      }
    }
  }

  Attempt cured(const State& from, const Finding& finding, const State& base, Severity cured_severity,
                int depth) {
    std::vector<Move> moves = moves_for(finding, Environment(*from.snapshot, environment_.catalogue()));
    for (auto& move : retreats_from(finding, depth == 0 ? std::vector<Change>{} : from.changes))
      moves.push_back(std::move(move));
    // The same files again would change nothing.
    std::erase_if(moves, [&](const Move& move) {
      return has_no_rule(finding) && move.constraints.empty() && move.removed.empty() &&
             !move.reinstalled.empty() && std::ranges::all_of(move.reinstalled, goal_.is_intact);
    });
    // Without a rule, that a newer release would help is only a guess.
    const auto guesses = std::stable_partition(moves.begin(), moves.end(), [&](const Move& move) {
      return !move.reaches_far || !has_no_rule(finding);
    });
    Search search{from, finding, base, cured_severity, depth};
    if (depth > 0 && !from.move.day.empty() && finding.is(Trait::requirements))
      consider(dated_.follower(finding.subjects.front(), from.move.day), search);
    if (!search.best) consider({moves.begin(), guesses}, search);
    if (!search.best && depth == 0 && is_open_to_dating(finding))
      consider(dated_.contemporaries_for(finding), search);
    if (!search.best || search.best->cost >= from.cost + framework_cost)
      consider({guesses, moves.end()}, search);
    return search.best ? Attempt(*search.best) : tl::unexpected(search.reasons);
  }

  [[nodiscard]] bool has_finding(const std::vector<Finding>& findings, const std::string& key) const {
    return severity_in(findings, key) != Severity::note;
  }

  Plan plan_with(State state, const Strings& first) {
    ByName<Strings> tried;
    while (true) {
      const Finding* next = nullptr;
      for (const auto& finding : state.open) {
        const std::string key = key_of(finding);
        if (tried.contains(key) || has(passed_over_, key) || has(state.tolerated, key)) continue;
        if (next == nullptr || (has(first, key) && !has(first, key_of(*next)))) next = &finding;
      }
      if (next == nullptr) return described(state, tried);
      Attempt attempt = cured(state, *next, state, next->severity, 0);
      tried[key_of(*next)] = attempt ? Strings{} : attempt.error();
      if (attempt) state = std::move(*attempt);
    }
  }

  [[nodiscard]] Plan described(const State& state, ByName<Strings>& reasons) const {
    Plan plan{.changes = state.changes, .constraints = state.move.constraints};
    for (const auto& finding : original_) {
      const std::string key = key_of(finding);
      if (has_finding(state.open, key)) {
        plan.remaining.push_back({finding, reasons[key]});
      } else {
        plan.cleared.push_back(finding);
      }
    }
    for (const auto& finding : state.open) {
      const std::string key = key_of(finding);
      const auto is_listed = [&](const Remaining& left) { return has_finding({left.finding}, key); };
      if (has(state.tolerated, key)) {
        plan.brought.push_back(finding);
      } else if (!has(passed_over_, key) &&
                 std::none_of(plan.remaining.begin(), plan.remaining.end(), is_listed)) {
        plan.remaining.push_back({finding, reasons[key]});
      }
    }
    return plan;
  }

  const Environment& environment_;
  const Policy& policy_;
  const Goal& goal_;
  Negotiation& negotiation_;
  DatedMoves dated_;
  Strings passed_over_;
  std::vector<Finding> original_;
  std::vector<Finding> logged_only_;
  State start_;
};

}  // namespace

Plan make_plan(const Environment& environment, const Verdict& verdict, const Policy& policy, const Goal& goal,
               Negotiation& negotiation) {
  return Planner(environment, verdict, policy, goal, negotiation).best_plan();
}

}  // namespace tensordoctor
