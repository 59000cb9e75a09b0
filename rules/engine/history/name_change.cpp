#include "rules/engine/history/name_change.hpp"

namespace tensordoctor {
namespace {

// Qwen4Model is no slip for Qwen3Model, nor is a short word for another.
bool is_likely_slip(std::string typed, std::string meant) {
  constexpr std::size_t shortest = 5;
  if (lower(typed) == lower(meant)) return typed != meant;
  std::erase_if(typed, is_digit);
  std::erase_if(meant, is_digit);
  return typed.size() >= shortest && typed != meant && edit_distance(typed, meant) <= 2;
}

NameChange never_seen(const ReleaseChoice& releases, const NameNeed& need, NameChange change,
                      Presence newest) {
  if (releases.is_newer_than_history() || need.kind == NameNeed::Kind::member) return change;
  const bool is_module = need.kind == NameNeed::Kind::module;
  const std::string meant = nearest_name(releases.history(), need, change.place);
  if (is_likely_slip(is_module ? need.owner.substr(need.owner.rfind('.') + 1) : need.name, meant))
    change.meant = meant;
  // Another distribution may add a module, and another system a name to Python's.
  const bool is_closed =
      need.kind == NameNeed::Kind::name && newest == Presence::no && releases.package() != "python" &&
      presence_of(releases.history(), {NameNeed::Kind::module, need.owner}).back() == Presence::yes;
  if (is_closed || !change.meant.empty()) change.kind = NameChange::Kind::never;
  return change;
}

// The packages that have a class or function of one name.
struct Namesakes {
  std::size_t count = 0;
  // Those in which it gained or lost what is needed, by whether the input shows the package.
  std::vector<std::pair<std::string, NameNeed>> seen;
  std::vector<std::pair<std::string, NameNeed>> unseen;
  Strings bases;
};

void add_namesakes(const Environment& environment, const NameNeed& need, const Strings& involved,
                   Namesakes& found) {
  constexpr std::size_t shortest_distinctive = 8;
  const auto [type, method] = cut(need.owner, ".");
  for (const auto& [name, history] : environment.catalogue().histories) {
    if (environment.has_package(name) == Truth::no || !history.has_changed(type)) continue;
    ++found.count;
    const std::string package = environment.distribution(name);
    const bool is_seen = environment.package(name) != nullptr || has(involved, package);
    if (history.has_changed("." + need.name) &&
        find_change(ReleaseChoice(environment, package, history), need).is_dated())
      (is_seen ? found.seen : found.unseen).emplace_back(package, need);
    if (method != "__init__" || (!is_seen && type.size() < shortest_distinctive)) continue;
    for (const auto& base : bases_of(history, type)) add_once(found.bases, base);
  }
}

}  // namespace

NameChange find_change(const ReleaseChoice& releases, const NameNeed& need) {
  const auto presences = presence_of(releases.history(), need);
  std::vector<std::size_t> lacking = releases.candidates();
  NameChange change{.place = lacking.back()};
  for (const Presence presence : presences) change.having.push_back(presence == Presence::yes);
  if (!has(change.having, true)) return never_seen(releases, need, change, presences.back());
  const bool is_newer = releases.is_newer_than_history();
  std::erase_if(lacking, [&](std::size_t place) {
    const bool may_be_there = presences[place] == Presence::unknown && change.having.back();
    return !is_newer && (change.having[place] || (may_be_there && !releases.is_installed_known()));
  });
  // An error about a name shows that its module is there, if only from another distribution.
  if (need.kind == NameNeed::Kind::name && !releases.is_installed_known() && !releases.history().is_split()) {
    const auto modules = presence_of(releases.history(), {NameNeed::Kind::module, need.owner});
    std::erase_if(lacking, [&](std::size_t place) { return modules[place] == Presence::no; });
  }
  if (lacking.empty()) {
    if (releases.is_installed_known()) change.kind = NameChange::Kind::present;
    return change;
  }
  change.place = lacking.back();
  const auto later = is_newer ? std::nullopt : ReleaseChoice::nearest(change.having, change.place, true);
  change.kind = later ? NameChange::Kind::added : NameChange::Kind::removed;
  change.nearest =
      later ? *later : ReleaseChoice::nearest(change.having, change.place, false).value_or(Span{});
  const std::size_t next = later ? change.nearest.first - 1 : change.nearest.last + 1;
  change.is_exact = next < presences.size() && presences[next] != Presence::unknown;
  return change;
}

std::optional<std::pair<std::string, NameNeed>> find_changed_owner(const Environment& environment,
                                                                   const NameNeed& need,
                                                                   const Strings& involved) {
  Namesakes found;
  add_namesakes(environment, need, involved, found);
  // A data class also takes the fields of its bases in other packages.
  for (const auto& base : Strings(found.bases)) {
    if (found.seen.empty() && found.unseen.empty())
      add_namesakes(environment, {need.kind, base + ".__init__", need.name}, involved, found);
  }
  if (found.seen.size() == 1) return found.seen.front();
  // Many classes are called Trainer or Model, the user's own among them.
  const bool is_distinctive = need.kind == NameNeed::Kind::keyword || found.count == 1;
  if (!found.seen.empty() || found.unseen.size() != 1 || !is_distinctive) return std::nullopt;
  return found.unseen.front();
}

}  // namespace tensordoctor
