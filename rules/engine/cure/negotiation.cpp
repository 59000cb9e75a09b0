#include "rules/engine/cure/negotiation.hpp"

#include <fmt/core.h>

#include "facts/schema.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/demands.hpp"
#include "rules/engine/cure/projection.hpp"
#include "rules/engine/language/conda_names.hpp"

namespace tensordoctor {
namespace {

// Resolvers take the newest release, but ">=2.2.2" is no reason to move a user's code to 3.0.
std::string ceiling_for(const std::string& specifier, bool is_framework) {
  const Specifier parsed = Specifier::parse(specifier).value_or(Specifier{});
  std::optional<Version> floor;
  for (const auto& clause : parsed.clauses) {
    if (clause.op == Operator::below || clause.op == Operator::equal) return "";
    if (clause.op == Operator::at_least || clause.op == Operator::above)
      floor = std::max(floor, std::optional(clause.version));
  }
  if (!floor) return "";
  const bool breaks_by_minor = is_framework || floor->release.front() == Number();
  return ",<" + floor->prefix(breaks_by_minor ? 2 : 1).next_series().text();
}

std::optional<std::string> version_pinned_by(const Move& move, const std::string& name) {
  for (const Constraint& constraint : move.constraints) {
    const std::string& specifier = constraint.specifier;
    if (constraint.package == name && specifier.starts_with("==") && Version::parse(specifier.substr(2)))
      return specifier.substr(2);
  }
  return std::nullopt;
}

}  // namespace

std::string Negotiation::why_fixed(const std::string& name) const {
  const Package* package = environment_.snapshot().package(name);
  for (const auto& key : {name, environment_.provided_name(name)}) {
    if (const auto reason = kept_.find(key); reason != kept_.end()) return reason->second;
  }
  if (package == nullptr) return "";
  if (package->editable) return "it is an editable install";
  if (const Fact& sites = environment_.snapshot().fact(fact::python_site_folders);
      sites.is_known() && !has(sites.values, package->location))
    return "it lies outside the environment's site folders";
  if (package->installer == "system") return "the system manages it";
  if ((package->installer == "conda") != by_conda_)
    return by_conda_ ? "conda did not install it" : "conda manages it";
  if (!contains(name, ".") && is_package_fact(fact::channel.of(name)) &&
      environment_.fact(fact::channel.of(name)).text() == "custom")
    return "it is a vendor's build, or one from source";
  return "";
}

std::string Negotiation::collision_in(const Move& move) const {
  const auto range_of = [](const Constraint& constraint) {
    return Range::parse(constraint.specifier).value_or(Range::everything());
  };
  for (const auto& constraint : move.constraints) {
    const Package* installed = environment_.snapshot().package(constraint.name());
    const std::string need = constraint.rule + " needs " + constraint.name() + constraint.specifier;
    if (const std::string why = why_fixed(constraint.name());
        installed != nullptr && !why.empty() &&
        installed->versions().value_or(Range()).within(range_of(constraint)) != Truth::yes)
      return fmt::format("{}, but {} cannot move: {}", need, installed->label(), why);
    if (installed == nullptr && kept_.contains(constraint.name()))
      return need + ", but " + why_fixed(constraint.name());
    for (const auto& other : move.constraints) {
      if (other.name() == constraint.name() && range_of(other).intersection(range_of(constraint)).empty())
        return fmt::format("{}, but {} needs {}{}", need, other.rule, other.name(), other.specifier);
    }
  }
  return "";
}

std::string Negotiation::own_name(const std::string& distribution) const {
  return by_conda_ ? conda_name(environment_.catalogue(), distribution) : distribution;
}

std::string Negotiation::installed_version(const std::string& own_name) const {
  if (by_conda_) return environment_.fact(fact::conda_package(own_name)).text();
  const Package* package = environment_.snapshot().package(own_name);
  return package == nullptr ? "" : package->version;
}

Request Negotiation::wishes_of(const Move& move, bool nearby) const {
  Request request;
  for (const auto& name : move.steady) request.wanted[own_name(name)];
  for (const auto& constraint : move.constraints) {
    std::string& specifier = request.wanted[by_conda_ ? own_name(constraint.name()) : constraint.package];
    add_clause(specifier, constraint.specifier);
  }
  for (auto& [name, specifier] : request.wanted) {
    const auto is_users_own = [&package = name](const Constraint& constraint) {
      return constraint.is_users_own && constraint.package == package;
    };
    if (nearby && std::ranges::none_of(move.constraints, is_users_own))
      specifier += ceiling_for(specifier, is_framework(environment_, cut(name, "[").first));
  }
  return request;
}

Request Negotiation::request_for(const Move& move, Hold hold, bool nearby) const {
  Request request = wishes_of(move, nearby);
  for (const auto& [name, package] : environment_.snapshot().packages) {
    const bool is_major = is_major_package(environment_, name);
    const bool is_weighty = hold == Hold::major_packages
                                ? is_major
                                : hold == Hold::frameworks && is_framework(environment_, name);
    const bool is_held =
        !why_fixed(name).empty() || ((is_weighty || has(move.steady, name)) && !move.constrains(name));
    const std::string version = installed_version(own_name(name));
    if (!is_package_name(name) || !Version::parse(version)) continue;
    if (is_held && !has(move.removed, name)) request.held[own_name(name)] = version;
    if (has(move.reinstalled, name) && !move.constrains(name))
      request.reinstalled.push_back(std::string(name).append("==" + version));
    if (is_major || package.is_compiled_wheel()) request.compiled.push_back(name);
  }
  if (by_conda_ && !installed_version("python").empty()) request.held["python"] = installed_version("python");
  return request;
}

Proposal Negotiation::ask(const Request& request) {
  for (const auto& [asked, answer] : answers_) {
    if (asked == request || (!answer && answer.error().is_final)) return answer;
  }
  if (answers_.size() == most_dry_runs)
    return refusal(fmt::format("the search stopped after {} dry runs", most_dry_runs), true);
  const auto is_overdue = [](const auto& entry) {
    return !entry.second && entry.second.error().ran_out_of_time;
  };
  if (std::count_if(answers_.begin(), answers_.end(), is_overdue) == most_overdue_dry_runs)
    return refusal(fmt::format("the search stopped after {} dry runs ran out of time", most_overdue_dry_runs),
                   true);
  return answers_.emplace_back(request, resolver_(request)).second;
}

Proposal Negotiation::look_up(Request request) {
  if (by_conda_) return refusal("conda's packages cannot be resolved as of a date", true);
  request.from_scratch = true;
  request.compiled = request_for({}, Hold::least, false).compiled;
  for (const auto& [asked, answer] : looked_up_) {
    const bool is_hopeless = !answer && (answer.error().is_final || answer.error().ran_out_of_time);
    if (asked == request || (is_hopeless && asked.as_of.empty() == request.as_of.empty())) return answer;
  }
  if (looked_up_.size() == most_look_ups)
    return refusal(fmt::format("the search stopped after {} questions to the index", most_look_ups), true);
  return looked_up_.emplace_back(request, resolver_(request)).second;
}

Proposal Negotiation::completed(std::vector<Change> changes, const Move& move) const {
  const Catalogue& catalogue = environment_.catalogue();
  // tensorflow would overwrite the tensorflow-cpu that stands in for it.
  std::erase_if(changes, [&](const Change& change) {
    const Package* present = find_dependency(environment_, change.name);
    return !by_conda_ && present != nullptr && present->name != change.name &&
           !has(move.removed, present->name) && !move.constrains(change.name);
  });
  const auto add = [&](const std::string& distribution, bool stays) {
    const std::string name = own_name(distribution);
    const auto record = environment_.snapshot().conda_packages.find(name);
    if (std::any_of(changes.begin(), changes.end(), [&](const Change& c) { return c.name == name; })) return;
    changes.push_back({.name = name, .after = stays ? installed_version(name) : ""});
    // The resolver proposes nothing if a stale record already has the version that is wanted.
    if (stays) changes.back().after = version_pinned_by(move, name).value_or(changes.back().after);
    if (by_conda_ && record != environment_.snapshot().conda_packages.end())
      changes.back().build = record->second.build;
  };
  for (const auto& name : move.removed) add(name, false);
  for (const auto& name : move.reinstalled) add(name, true);
  for (auto& change : changes) {
    change.before = installed_version(change.name);
    const std::string name = distribution_in(change, catalogue, by_conda_);
    const Package* installed = environment_.snapshot().package(name);
    for (const auto& copy : environment_.snapshot().hidden_packages)
      change.stale_records +=
          installed != nullptr && copy.name == name && copy.location == installed->location ? 1 : 0;
    const bool is_mere_repair = change.before == change.after && kept_.contains(name);
    if (const std::string why = why_fixed(name); !why.empty() && !is_mere_repair)
      return refusal(fmt::format("{} would have to change, but {}", name, why));
    // `plan` chooses the build itself.
    if (std::ranges::any_of(move.constraints, &Constraint::is_users_own)) continue;
    if (std::string fault = variant_fault(change, environment_, by_conda_); !fault.empty())
      return refusal(std::move(fault));
  }
  return changes;
}

// Major packages, and then frameworks, may move only if the resolver finds no answer with them held.
Proposal Negotiation::propose(const Move& move) {
  if (std::string collision = collision_in(move); !collision.empty()) return refusal(std::move(collision));
  Proposal proposal;
  for (const auto& [hold, nearby] : {std::pair{Hold::major_packages, true},
                                     {Hold::frameworks, true},
                                     {Hold::major_packages, false},
                                     {Hold::frameworks, false},
                                     {Hold::least, false}}) {
    if (move.reaches_far && hold == Hold::major_packages) continue;
    proposal = ask(request_for(move, hold, nearby));
    if (proposal) return completed(std::move(*proposal), move);
    // A looser request is a larger search.
    if (proposal.error().ran_out_of_time) break;
  }
  return proposal;
}

}  // namespace tensordoctor
