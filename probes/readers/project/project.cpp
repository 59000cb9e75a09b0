#include "probes/readers/project/project.hpp"

#include <fmt/core.h>

namespace tensordoctor {
namespace {

Package package_in_range(const std::string& name, const std::string& range) {
  Package package{.name = name, .range = range};
  const auto specifier = Specifier::parse(range);
  if (!specifier) return package;
  for (const auto& clause : specifier->clauses) {
    if (clause.op != Operator::equal || Range::of(*specifier).empty()) continue;
    if (!clause.wildcard) return {.name = name, .version = clause.version.text()};
    package.version = clause.version.text();
  }
  return package;
}

// A Range cannot tell +cpu from +cu118.
Strings pinned_builds(const Strings& ranges) {
  Strings builds;
  for (const auto& range : ranges) {
    if (range.starts_with("==") && contains(range, "+") && range.find_first_of(",|") == std::string::npos)
      add_once(builds, range.substr(range.find('+')));
  }
  return builds;
}

}  // namespace

std::string conjunction(const Strings& ranges) {
  constexpr std::size_t most_alternatives = 64;
  Strings alternatives{""};
  for (const auto& range : ranges) {
    if (range.empty() || alternatives.size() > most_alternatives) continue;
    Strings next;
    for (const auto& so_far : alternatives) {
      for (const auto choice : split(range, '|'))
        next.push_back((so_far.empty() ? "" : so_far + ",").append(choice));
    }
    alternatives = std::move(next);
  }
  return join(alternatives, "|");
}

Place Project::place_of(const Node& node) const {
  return {file_.origin(static_cast<std::size_t>(node.position.line))};
}

Alternative Project::alternative(std::vector<Way> ways, const Target& target,
                                 const std::function<void(Project&)>& read) const {
  Alternative result{std::move(ways), Claims(claims_.vocabulary())};
  Project own(file_, target, result.claims, open_, list_);
  read(own);
  return result;
}

void Project::want(std::string_view name, const std::string& range, Truth applies, const Place& place) {
  if (applies == Truth::no) return;
  Wanted& wanted = wanted_[normalize_name(name)];
  if (wanted.place.origin.empty() || range.starts_with("==")) wanted.place = place;
  add_once(applies == Truth::yes ? wanted.certain : wanted.possible, range);
}

void Project::want(const Requirement& requirement, const Place& place) {
  used_markers_ = used_markers_ || requirement.marker.has_value();
  const auto file = package_in_file_name(requirement.url);
  want(requirement.name,
       file && Version::parse(file->version) ? "==" + file->version : requirement.specifier.text(),
       requirement.marker ? target_.admits(*requirement.marker) : Truth::yes, place);
}

void Project::constrain(const Requirement& requirement) {
  if (requirement.marker && target_.admits(*requirement.marker) != Truth::yes) return;
  std::string& range = claims_.rest().constraints[requirement.name];
  range = conjunction({range, requirement.specifier.text()});
}

void Project::override_with(const Requirement& requirement, const Place& place) {
  const Truth applies = requirement.marker ? target_.admits(*requirement.marker) : Truth::yes;
  // An override whose marker never holds is how uv is told to leave a package out.
  Wanted& wanted = overrides_[requirement.name];
  wanted.place = place;
  if (applies != Truth::no)
    add_once(applies == Truth::yes ? wanted.certain : wanted.possible, requirement.specifier.text());
}

void Project::lock(std::string_view name, const std::string& version, Truth applies, const Place& place) {
  want(name, Version::parse(version) ? "==" + version : "", applies, place);
}

void Project::want_python(std::string_view specifier, const Place& place) {
  constexpr int last_minor = 40;
  const auto range = Range::parse(specifier);
  Strings series;
  for (int minor = 0; range && minor < last_minor; ++minor) {
    const std::string text = "3." + std::to_string(minor);
    if (Range::series(Version::parse(text).value_or(Version{})).within(*range) != Truth::no)
      series.push_back(text);
  }
  if (series.size() == 1) claims_.fact(fact::python_version, series.front(), Rank::wanted, place);
}

void Project::claim_platform() {
  const Place place{"this machine; --platform names another"};
  claims_.fact(fact::os_family, target_.family, Rank::wanted, place);
  claims_.fact(fact::os_arch, target_.architecture, Rank::wanted, place);
}

void Project::finish_requirements() {
  // Bare pins may as well be a stranger's pip freeze.
  if (used_markers_) claim_platform();
  Snapshot& rest = claims_.rest();
  rest.basis = Basis::requirements;
  for (const auto& [name, chosen] : overrides_) {
    rest.overridden.insert(name);
    if (chosen.certain.empty() && chosen.possible.empty()) {
      wanted_.erase(name);
    } else if (wanted_.contains(name)) {
      wanted_[name] = chosen;
    } else if (!chosen.certain.empty()) {
      rest.constraints[name] = conjunction(chosen.certain);
    }
  }
  for (auto [name, wanted] : wanted_) {
    const bool is_unsure = wanted.certain.empty();
    if (!wanted.possible.empty() && is_unsure && !has(wanted.possible, ""))
      wanted.certain.push_back(join(wanted.possible, "|"));
    if (auto constraint = rest.constraints.extract(name)) wanted.certain.push_back(constraint.mapped());
    Package package = package_in_range(name, conjunction(wanted.certain));
    if (const Strings builds = pinned_builds(wanted.certain); builds.size() > 1)
      rest.add_problem(Problem::Kind::failure,
                       fmt::format("no build of {} is {} at once ({})", name, join_in_prose(builds),
                                   wanted.place.origin.text()));
    package.unsure = is_unsure;
    if (is_unsure && package.versions().value_or(Range::everything()).empty())
      rest.add_problem(Problem::Kind::failure, "no version of " + name + " meets " + package.range + " (" +
                                                   wanted.place.origin.text() + ")");
    claims_.package(package, Rank::wanted, wanted.place);
  }
}

void Project::finish_lock() {
  claim_platform();
  if (claims_.rest().basis == Basis::installation) claims_.rest().basis = Basis::lock;
  claims_.complete_list(0, false);
  for (const auto& [name, wanted] : wanted_) {
    const Strings& pins = wanted.certain.empty() ? wanted.possible : wanted.certain;
    // Builds of one release, such as +cpu and +cu128, leave the release known.
    Strings releases;
    for (const auto& pin : pins) add_once(releases, cut(pin, "+").first);
    const std::string range = has(pins, "") ? "" : join(pins.size() == 1 ? pins : releases, "|");
    Package package = package_in_range(name, range);
    package.unsure = wanted.certain.empty();
    claims_.package(package, Rank::conda_list, wanted.place);
  }
}

void reject_unknown_extra(const std::string& name, std::string_view noun, const Strings& known,
                          std::string hint) {
  constexpr std::size_t most_listed = 12;
  if (hint.empty()) hint = suggestion(normalize_name(name), known);
  if (hint.empty() && known.size() <= most_listed)
    hint = "It has " + (known.empty() ? "none" : join_in_prose(known)) + ".";
  throw SourceError({}, 0, std::string(trim(fmt::format("there is no {} named '{}'. {}", noun, name, hint))));
}

}  // namespace tensordoctor
