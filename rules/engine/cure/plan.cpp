#include "rules/engine/cure/plan.hpp"

#include "rules/engine/cure/orphans.hpp"
#include "rules/engine/cure/plan_state.hpp"
#include "rules/engine/cure/release_search.hpp"

namespace tensordoctor {
namespace {

constexpr int deepest_chain = 6;
// Each look at a plan's wheels may cost a download.
constexpr int most_looks_at_one_plan = 8;
constexpr int most_plans_looked_at = 4;

using Attempt = tl::expected<PlanState, Strings>;

class Planner {
 public:
  Planner(const Environment& environment, const Verdict& verdict, const Policy& policy, const Goal& goal,
          Negotiation& negotiation)
      : environment_(environment),
        judge_(environment, policy, negotiation.by_conda()),
        goal_(goal),
        negotiation_(negotiation),
        dated_(environment, negotiation, goal.project_day) {
    start_ = judge_.judged({});
    for (const auto& finding : verdict.findings) {
      if (finding.severity == Severity::note) continue;
      if (goal.is_aim(finding)) {
        original_.push_back(finding);
      } else {
        passed_over_.push_back(judge_.key_of(finding));
      }
      if (judge_.severity_in(start_.open, judge_.key_of(finding)) == Severity::note)
        judge_.add_logged(finding);
    }
    start_ = judge_.judged({});
    // A log may have folded these into the findings that it confirms.
    for (const auto& finding : start_.open) {
      if (!goal.is_aim(finding) && !judge_.has_finding(original_, judge_.key_of(finding)))
        passed_over_.push_back(judge_.key_of(finding));
    }
    std::erase_if(passed_over_, [&](const std::string& key) { return judge_.has_finding(original_, key); });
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
  Plan plan_from(const PlanState& state) {
    Plan first = plan_with(state, {});
    Strings blocked;
    for (const auto& [finding, reasons] : first.remaining) {
      if (!reasons.empty()) blocked.push_back(judge_.key_of(finding));
    }
    if (blocked.empty() || first.changes == state.changes) return first;
    Plan second = plan_with(state, blocked);
    return harm_left(second) < harm_left(first) ? second : first;
  }

  Attempt started_with(const Move& move) {
    return proposed(start_, move)
        .and_then([&](const PlanState& state) { return settled(state, start_, Severity::error, 0); })
        .and_then([&](const PlanState& state) { return borne_out(state, start_, Severity::error, ""); });
  }

  Plan plan_for_wish() {
    const Attempt attempt = started_with(goal_.wish);
    return attempt ? plan_from(*attempt) : Plan{.wish_refusal = attempt.error().front()};
  }

  Result<Plan> plan_as_of(const Dating& dating) {
    const auto move = dated_.everything_as_of(dating);
    if (!move) return failure(move.error());
    const Attempt attempt = started_with(*move);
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

  // A rule's own cure comes first, unless a run has shown that there is none to be had.
  [[nodiscard]] bool is_open_to_dating(const Finding& finding) const {
    return has_no_rule(finding) ||
           (goal_.may_choose_a_day && finding.logged &&
            std::ranges::any_of(finding.fixes, [](const Fix& fix) { return !fix.install.empty(); }));
  }

  Attempt proposed(const PlanState& from, const Move& move) {
    PlanState next{.move = from.move.then(move),
                   .seen = from.seen,
                   .tolerated = from.tolerated,
                   .uncovered = from.uncovered};
    const Proposal proposal = negotiation_.propose(next.move);
    if (!proposal) return tl::unexpected(Strings{proposal.error().reason});
    next.changes = *proposal;
    next = judge_.judged(std::move(next));
    // An orphan that goes may leave another without what it needs.
    for (Orphans orphans(environment_, next.changes, negotiation_);;) {
      Strings at_fault;
      for (const auto& finding : next.open) {
        if (!judge_.has_finding(start_.open, judge_.key_of(finding)) && !finding.subjects.empty())
          at_fault.push_back(finding.subjects.front());
      }
      const std::vector<Change> removals = orphans.take_removals(at_fault);
      if (removals.empty()) return next;
      next.changes.insert(next.changes.end(), removals.begin(), removals.end());
      next = judge_.judged(std::move(next));
    }
  }

  static std::pair<std::size_t, std::size_t> harm_left(const Plan& plan) {
    const auto errors =
        std::count_if(plan.remaining.begin(), plan.remaining.end(),
                      [](const Remaining& left) { return left.finding.severity == Severity::error; });
    return {errors, plan.remaining.size() + plan.brought.size()};
  }

  // Cures what the changes so far would bring.
  Attempt settled(PlanState state, const PlanState& base, Severity cured_severity, int depth) {
    for (int round = 0;; ++round) {
      const auto brought = std::find_if(state.open.begin(), state.open.end(), [&](const Finding& finding) {
        const std::string key = judge_.key_of(finding);
        return finding.severity > judge_.severity_in(base.open, key) && !has(state.uncovered, key) &&
               (finding.severity == Severity::error || !has(state.tolerated, key));
      });
      if (brought == state.open.end()) return state;
      Attempt next = depth + round / 2 < deepest_chain
                         ? cured(state, *brought, base, cured_severity, depth + 1)
                         : tl::unexpected(Strings{});
      if (next) {
        state = std::move(*next);
      } else if (lies_behind(*brought, original_) || lies_behind(*brought, start_.open)) {
        state.uncovered.push_back(judge_.key_of(*brought));
        state.cost += cost::new_warning;
      } else if (brought->severity < cured_severity && !goal_.may_bring_warnings) {
        return tl::unexpected(
            Strings{"the change that would clear it brings a warning, which --allow-warnings accepts: " +
                    brought->title});
      } else if (brought->severity < cured_severity) {
        state.tolerated.push_back(judge_.key_of(*brought));
        state.cost += cost::new_warning;
      } else {
        return tl::unexpected(
            Strings{"the change that would clear it brings another fault: " + brought->title});
      }
    }
  }

  // The search for the cheapest way to clear one finding. Nothing may get worse than in `base`.
  struct Search {
    const PlanState& from;
    const Finding& finding;
    const PlanState& base;
    Severity cured_severity;
    int depth;
    std::optional<PlanState> best;
    Strings reasons;
  };

  void consider(const std::vector<Move>& moves, Search& search) {
    auto& [from, finding, base, cured_severity, depth, best, reasons] = search;
    const auto persists = [&](const PlanState& state) {
      return judge_.has_finding(state.open, judge_.key_of(search.finding));
    };
    for (const auto& move : moves) {
      if (best && best->cost <= from.cost + cost::major) break;
      if (from.move.then(move) == from.move) continue;
      Attempt attempt = proposed(from, move);
      if (attempt && best && attempt->cost >= best->cost) continue;
      if (attempt && !persists(*attempt)) attempt = settled(*attempt, base, cured_severity, depth);
      if (!attempt || persists(*attempt)) {
        add_once(reasons, attempt ? "what the index offers does not clear it" : attempt.error().front());
      } else if (depth == 0 && has(refuted_, attempt->changes)) {
        continue;
      } else if (depth == 0 && has(goal_.tried, attempt->changes)) {
        add_once(reasons, "what the index offers has been tried");
      } else if (!best || attempt->cost < best->cost) {
        best = *attempt;
      }
    }
  }

  Attempt cured(const PlanState& from, const Finding& finding, const PlanState& base, Severity cured_severity,
                int depth) {
    const Environment then(*from.snapshot, environment_.catalogue());
    ReleaseSearch releases(then, from.changes, negotiation_, goal_.preview, finding);
    std::vector<Move> moves = moves_for(finding, then);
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
    if (!search.best && has_no_rule(finding)) consider(releases.move_provider(), search);
    if (!search.best) consider({moves.begin(), guesses}, search);
    if (!search.best && !has_no_rule(finding)) consider(releases.move_provider(), search);
    const auto costs = [&](std::size_t price) {
      return !search.best || search.best->cost >= from.cost + price;
    };
    if (costs(cost::new_warning) && (depth == 0 || !finding.chain.empty()) && is_open_to_dating(finding))
      consider(dated_.contemporaries_for(finding), search);
    if (!search.best && has_no_rule(finding)) consider(releases.move_asker(), search);
    if (costs(cost::framework)) consider({guesses, moves.end()}, search);
    return search.best ? Attempt(*search.best) : tl::unexpected(search.reasons);
  }

  // Reads the plan's wheels, and cures what only they show. The fault with this key must be gone.
  Attempt borne_out(PlanState state, const PlanState& base, Severity cured_severity, const std::string& key) {
    for (int look = 0; goal_.preview && look < most_looks_at_one_plan; ++look) {
      const std::vector<Change> looked_at = state.changes;
      if (auto seen = goal_.preview(looked_at)) state.seen = std::move(seen);
      state = judge_.judged(std::move(state));
      const auto left =
          std::ranges::find(state.open, key, [&](const Finding& each) { return judge_.key_of(each); });
      Attempt next = left == state.open.end() ? settled(state, base, cured_severity, 0)
                                              : cured(state, *left, base, cured_severity, 1);
      if (!next && left != state.open.end())
        return tl::unexpected(Strings{"the release that would clear it has the same fault: " + left->title});
      if (!next || next->changes == looked_at) return next;
      state = std::move(*next);
    }
    return state;
  }

  // The cheapest cure that a look at its wheels bears out. One that only uncovers another fault is a last
  // resort.
  Attempt surely_cured(const PlanState& from, const Finding& finding) {
    std::optional<PlanState> partial;
    Strings reasons;
    for (int tries = 0; tries < most_plans_looked_at; ++tries) {
      const Attempt guess = cured(from, finding, from, finding.severity, 0);
      Attempt seen = guess.and_then([&](const PlanState& state) {
        return borne_out(state, from, finding.severity, judge_.key_of(finding));
      });
      if (seen && has(goal_.tried, seen->changes))
        seen = tl::unexpected(Strings{"what the index offers has been tried"});
      if (seen && !might_do_better(*seen, from)) return seen;
      if (seen && (!partial || seen->cost < partial->cost)) partial = *seen;
      for (const auto& reason : seen ? Strings{} : seen.error()) add_once(reasons, reason);
      if (!guess) break;
      refuted_.push_back(guess->changes);
    }
    return partial ? Attempt(*partial) : tl::unexpected(reasons);
  }

  // Whether a fault that it uncovers is of a package that it chose.
  [[nodiscard]] bool might_do_better(const PlanState& state, const PlanState& from) const {
    return std::ranges::any_of(state.open, [&](const Finding& finding) {
      const std::string key = judge_.key_of(finding);
      return has(state.uncovered, key) && !has(from.uncovered, key) &&
             std::ranges::any_of(state.changes,
                                 [&](const Change& change) { return has(finding.subjects, change.name); });
    });
  }

  Plan plan_with(PlanState state, const Strings& first) {
    ByName<Strings> tried;
    while (true) {
      const Finding* next = nullptr;
      for (const auto& finding : state.open) {
        const std::string key = judge_.key_of(finding);
        if (tried.contains(key) || has(passed_over_, key) || has(state.tolerated, key) ||
            has(state.uncovered, key))
          continue;
        if (next == nullptr || (has(first, key) && !has(first, judge_.key_of(*next)))) next = &finding;
      }
      if (next == nullptr) return described(state, tried);
      Attempt attempt = surely_cured(state, *next);
      tried[judge_.key_of(*next)] = attempt ? Strings{} : attempt.error();
      if (attempt) state = std::move(*attempt);
    }
  }

  [[nodiscard]] Plan described(const PlanState& state, ByName<Strings>& reasons) const {
    Plan plan{.changes = state.changes, .constraints = state.move.constraints};
    for (const auto& finding : original_) {
      const std::string key = judge_.key_of(finding);
      if (judge_.has_finding(state.open, key)) {
        plan.remaining.push_back({finding, reasons[key]});
      } else {
        plan.cleared.push_back(finding);
      }
    }
    for (const auto& finding : state.open) {
      const std::string key = judge_.key_of(finding);
      const auto is_listed = [&](const Remaining& left) { return judge_.has_finding({left.finding}, key); };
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
  PlanJudge judge_;
  const Goal& goal_;
  Negotiation& negotiation_;
  DatedMoves dated_;
  Strings passed_over_;
  std::vector<Finding> original_;
  std::vector<std::vector<Change>> refuted_;  // by a look at their wheels
  PlanState start_;
};

}  // namespace

Plan make_plan(const Environment& environment, const Verdict& verdict, const Policy& policy, const Goal& goal,
               Negotiation& negotiation) {
  return Planner(environment, verdict, policy, goal, negotiation).best_plan();
}

}  // namespace tensordoctor
