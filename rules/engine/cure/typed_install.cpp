#include "rules/engine/cure/typed_install.hpp"

#include "facts/pep/requirement.hpp"
#include "rules/engine/cure/projection.hpp"
#include "rules/engine/inference/releases.hpp"

namespace tensordoctor {

TypedInstall::TypedInstall(const Environment& environment, const Fix& fix)
    : environment_(&environment), removed_(fix.remove) {
  for (const auto& install : fix.install) {
    Wish& wish = wish_for(install.name());
    wish.typed = install;
    wish.range = install.range();
  }
}

const TypedInstall::Wish* TypedInstall::wish(std::string_view name) const {
  const auto found = std::ranges::find(wishes_, name, &Wish::name);
  return found == wishes_.end() ? nullptr : &*found;
}

TypedInstall::Wish& TypedInstall::wish_for(const std::string& name) {
  const auto found = std::ranges::find(wishes_, name, &Wish::name);
  return found != wishes_.end() ? *found : wishes_.emplace_back(Wish{name, {*environment_, name}});
}

std::vector<Install> TypedInstall::command() const {
  std::vector<Install> installs;
  for (const auto& wish : wishes_) {
    if (wish.typed) installs.push_back(*wish.typed);
  }
  return installs;
}

bool TypedInstall::accepts_the_others(Package release) const {
  add_declared_requirements(environment_->catalogue(), release);
  const MarkerEnvironment markers = marker_environment(environment_->snapshot());
  return std::ranges::none_of(release.requirements, [&](const std::string& text) {
    const auto need = Requirement::parse(text);
    const Wish* other = need ? wish(need->name) : nullptr;
    return other != nullptr && other->typed && need->applies(markers) == Truth::yes &&
           other->releases.rules_out(other->typed->range().intersection(Range::of(need->specifier)));
  });
}

std::optional<Version> TypedInstall::pick(const Wish& wish) const {
  if (wish.is_left_to_installer) return std::nullopt;
  for (const auto& version : wish.releases.within(wish.range)) {
    if (wishes_.size() == 1 || accepts_the_others({.name = wish.name, .version = version.text()}))
      return version;
  }
  return std::nullopt;
}

Snapshot TypedInstall::outcome() const {
  std::vector<Change> changes;
  changes.reserve(removed_.size() + wishes_.size());
  for (const auto& name : removed_) changes.push_back({.name = name});
  ByName<std::string> ranges;
  for (const auto& wish : wishes_) {
    const Package* installed =
        has(removed_, wish.name) ? nullptr : environment_->snapshot().package(wish.name);
    const bool has_version = installed != nullptr && !installed->version.empty();
    if (has_version && installed->versions().value_or(Range()).within(wish.range) == Truth::yes) continue;
    const auto version = pick(wish);
    if (!version) ranges[wish.name] = wish.range.specifier_text();
    changes.push_back({.name = wish.name,
                       .before = has_version ? installed->version : "",
                       .after = version ? version->text() : "unknown"});
  }
  Snapshot snapshot = project_changes(*environment_, changes, false);
  for (const auto& change : changes) {
    if (change.after.empty()) continue;
    Package& package = snapshot.packages.at(normalize_name(change.name));
    if (const auto range = ranges.find(change.name); range != ranges.end())
      std::tie(package.version, package.range) = std::tuple("", range->second);
    add_declared_requirements(environment_->catalogue(), package);
  }
  return snapshot;
}

bool TypedInstall::can_hold(const std::string& name, const Range& range) const {
  const Wish* known = wish(name);
  if (known == nullptr) return !KnownReleases(*environment_, name).rules_out(range);
  const Range both = known->range.intersection(range);
  const bool loses_all =
      known->releases.within(both).empty() && !known->releases.within(known->range).empty();
  return !both.empty() && !loses_all;
}

bool TypedInstall::hold(const std::string& package, const Range& range) {
  Wish& wish = wish_for(std::string(cut(package, "[").first));
  if (wish.typed && wish.typed->range().within(range) == Truth::yes) return false;
  if (!wish.typed) wish.typed = {.package = package, .is_companion = true};
  wish.range = wish.range.intersection(range);
  wish.typed->specifier = wish.typed->range().intersection(range).specifier_text();
  return true;
}

void TypedInstall::free(const std::string& name, const Range& range) {
  hold(name, range);
  wish_for(name).is_left_to_installer = declared_releases(environment_->catalogue(), name).empty();
}

bool TypedInstall::expect(const std::string& name, const Range& range) {
  const bool is_new = wish(name) == nullptr;
  Wish& wish = wish_for(name);
  if (!is_new && wish.range.within(range) == Truth::yes) return false;
  wish.range = wish.range.intersection(range);
  return true;
}

}  // namespace tensordoctor
