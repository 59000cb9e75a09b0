#include "rules/engine/cure/dated_moves.hpp"

#include "base/calendar.hpp"
#include "rules/engine/checks/reach.hpp"
#include "rules/engine/history/release_choice.hpp"

namespace tensordoctor {
namespace {

using Day = std::chrono::sys_days;

// Wheels for this Python may have come only later, so a day that we chose ourselves moves on until it has an
// answer.
Proposal on_or_soon_after(const std::string& day, const auto& ask) {
  constexpr std::chrono::days step{183};
  constexpr int most_steps = 6;
  Proposal first = ask(day);
  for (int i = 1; !first && !first.error().is_final && i <= most_steps; ++i) {
    if (Proposal later = ask(date_text(Day(day_from(day)) + i * step))) return later;
  }
  return first;
}

}  // namespace

Strings DatedMoves::parties_of(const Finding& finding) const {
  Strings parties;
  for (const auto& subject : finding.subjects) {
    const Package* package = environment_.package(subject);
    if (package != nullptr && Version::parse(package->version) && parties.size() < 2)
      add_once(parties, package->name);
  }
  return parties;
}

Proposal DatedMoves::release_on(const std::string& day, const std::string& name,
                                const std::string& specifier) {
  return negotiation_.look_up({.wanted = {{name, specifier}}, .without_dependencies = true, .as_of = day});
}

// uv may print the day. pip says only whether a release was out by one.
std::string DatedMoves::release_day(const std::string& name) {
  const Package& package = *environment_.snapshot().package(name);
  if (package.editable) return project_day_;
  const Version version = Version::parse(package.version).value_or(Version{}).without_local();
  if (const PackageHistory* history = history_of(environment_, name)) {
    for (const auto& release : history->releases()) {
      if (release.version == version && is_date(release.day)) return std::string(release.day);
    }
  }
  const auto ask = [&](Day day) { return release_on(date_text(day), name, "==" + version.text()); };
  Day before = day_from("2010-01-01");
  Day after = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  // A folder of wheels has no dates, and so has always had it.
  const Proposal earliest = ask(before);
  if (earliest) return "";
  if (is_date(earliest.error().published_on)) return earliest.error().published_on;
  if (!ask(after)) return "";
  while (after - before > std::chrono::days(1)) {
    const Day middle = before + (after - before) / 2;
    (ask(middle) ? after : before) = middle;
  }
  return date_text(after);
}

// Nothing if it is there already. Without a floor, a resolver would slide to a release so old that it needs
// nothing.
std::optional<Constraint> DatedMoves::toward(const Change& release, const std::string& day) const {
  const Package* installed = find_dependency(environment_, release.name);
  const auto wanted = Version::parse(release.after);
  const auto present = installed == nullptr ? std::nullopt : Version::parse(installed->version);
  if (!wanted || (installed != nullptr && installed->name != release.name) ||
      (present && present->without_local() == wanted->without_local()))
    return std::nullopt;
  return Constraint{release.name, ">=" + wanted->prefix(2).text() + ",<=" + wanted->without_local().text(),
                    "as of " + day};
}

Move DatedMoves::contemporary(const std::string& provider, const std::string& day, const std::string& asker) {
  auto demands = collect_demands(environment_);
  const auto demand_of_asker = [&](const std::string& name) -> std::optional<std::string> {
    for (const auto& demand : demands[name]) {
      if (demand.requirer->name == asker) return demand.requirement.specifier.text();
    }
    return std::nullopt;
  };
  Strings queue{provider};
  // It may have been split off since from the package that the asker knows.
  if (!demand_of_asker(provider) && !release_on(day, provider, "")) {
    for (const auto& demand : demands[provider]) {
      if (demand_of_asker(demand.requirer->name)) queue = {demand.requirer->name};
    }
  }
  Move move{.day = day};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::string name = queue[next];
    const auto ask = [&](const std::string& when) {
      return release_on(when, name, demand_of_asker(name).value_or(""));
    };
    const Proposal answer = next == 0 ? on_or_soon_after(day, ask) : ask(day);
    auto constraint = answer && answer->size() == 1 ? toward(answer->front(), day) : std::nullopt;
    if (!constraint) continue;
    constraint->only_follows = next > 0;
    move.constraints.push_back(*constraint);
    for (const auto& demand : demands[name]) {
      const std::string& requirer = demand.requirer->name;
      if (!demand.requirement.specifier.admits(answer->front().after) &&
          negotiation_.why_fixed(requirer).empty())
        add_once(queue, requirer);
    }
  }
  return move;
}

std::vector<Move> DatedMoves::contemporaries_for(const Finding& finding) {
  const Strings parties = parties_of(finding);
  std::vector<Move> moves;
  const auto add = [&](const std::string& provider, const std::string& day, const std::string& asker) {
    Move move = day.empty() ? Move{} : contemporary(provider, day, asker);
    if (!move.constraints.empty()) moves.push_back(std::move(move));
  };
  if (parties.size() == 1) add(parties.front(), project_day_, "");
  if (parties.size() == 2) add(parties.back(), release_day(parties.front()), parties.front());
  // A rule does not say which of its subjects asks.
  if (parties.size() == 2 && !finding.from_traceback && !finding.from_source)
    add(parties.front(), release_day(parties.back()), parties.back());
  return moves;
}

std::vector<Move> DatedMoves::follower(const std::string& name, const std::string& day) {
  const Proposal answer = release_on(day, name, "");
  auto constraint = answer && answer->size() == 1 ? toward(answer->front(), day) : std::nullopt;
  if (!constraint) return {};
  constraint->only_follows = true;
  return {{.constraints = {*constraint}}};
}

std::vector<Dating> DatedMoves::days_for(const Finding& finding) {
  std::vector<Dating> days;
  const Strings parties = parties_of(finding);
  if (parties.empty()) return days;
  if (!project_day_.empty()) days.push_back({project_day_, "the project's last commit"});
  Strings askers{parties.front()};
  // Of a rule's subjects, the older one was not written for the other.
  if (!finding.from_traceback && !finding.from_source &&
      release_day(parties.back()) < release_day(parties.front()))
    askers = {parties.back()};
  // The asker may have come with an older package, which is the one that the user chose.
  for (const auto& step : finding.chain) {
    if (environment_.snapshot().package(step.package) == nullptr) continue;
    add_once(askers, step.package);
    break;
  }
  for (const auto& asker : askers) {
    if (std::string day = release_day(asker); !day.empty() && day != project_day_)
      days.push_back({std::move(day), "the release of " + environment_.snapshot().package(asker)->label()});
  }
  return days;
}

Request DatedMoves::roots() const {
  const Wanted wanted(environment_);
  Request request;
  for (const auto& [name, package] : environment_.snapshot().packages) {
    const auto version = Version::parse(package.version);
    if (version && is_package_name(name) && wanted.was_asked_for(name) &&
        negotiation_.why_fixed(name).empty() && name != "pip" && name != "uv")
      request.wanted[name] = "<=" + version->without_local().text();
  }
  // What stays as it is, such as the project itself, still has its needs.
  for (const auto& [name, demands] : collect_demands(environment_)) {
    for (const auto& [requirer, requirement, origin] : demands) {
      if (negotiation_.why_fixed(requirer->name).empty() || !negotiation_.why_fixed(name).empty()) continue;
      std::string& specifier =
          request
              .wanted[name + (requirement.extras.empty() ? "" : "[" + join(requirement.extras, ",") + "]")];
      add_clause(specifier, requirement.specifier.text());
    }
  }
  return request;
}

Result<Move> DatedMoves::everything_as_of(const Dating& dating) {
  Request request = roots();
  const auto ask = [&](const std::string& day) {
    request.as_of = day;
    return negotiation_.look_up(request);
  };
  const Proposal answer = dating.ground.empty() ? ask(dating.day) : on_or_soon_after(dating.day, ask);
  if (!answer) return failure(answer.error().reason);
  Move move{.day = request.as_of, .moves_everything = true};
  for (const auto& release : *answer) {
    auto constraint =
        negotiation_.why_fixed(release.name).empty() ? toward(release, request.as_of) : std::nullopt;
    if (!constraint) continue;
    constraint->only_follows = !request.wanted.contains(release.name);
    move.constraints.push_back(*constraint);
  }
  if (move.constraints.empty()) return failure("that would change nothing");
  return move;
}

}  // namespace tensordoctor
