#include "rules/engine/history/new_home.hpp"

namespace tensordoctor {
namespace {

bool is_private(std::string_view module) { return module.starts_with('_') || contains(module, "._"); }

bool is_under(std::string_view module, std::string_view top) {
  return consume(module, top) && (module.empty() || module.starts_with('.'));
}

std::string_view defining_module(const NameEntry& entry) {
  return entry.detail == "." ? entry.module : entry.detail;
}

// The shortest public path to the name that `origin` has. Only the packages above it count, since other
// modules merely use it.
std::string public_path(const std::vector<NameEntry>& namesakes, std::string_view origin,
                        std::size_t release) {
  std::string_view best;
  for (const auto& entry : namesakes) {
    const bool is_above = is_under(origin, entry.module) || (is_private(origin) && !entry.detail.empty());
    const bool is_same = entry.module == origin || defining_module(entry) == origin;
    if (entry.turns.hold_at(release) && is_above && is_same && !is_private(entry.module) &&
        (best.empty() || entry.module.size() < best.size()))
      best = entry.module;
  }
  return std::string(best);
}

class HomeFinder {
 public:
  HomeFinder(const Histories& histories, const PackageHistory& history, std::size_t last, std::size_t now)
      : histories_(histories), history_(history), last_(last), now_(now) {}

  [[nodiscard]] std::optional<NewHome> of_name(const NameEntry& old) const {
    const std::string_view origin = old.detail.empty() ? old.module : defining_module(old);
    if (origin.starts_with('=')) return std::nullopt;
    if (auto home = in_successor(origin, old.name)) return home;
    if (cut(origin, ".").first != cut(old.module, ".").first)
      return is_private(origin) ? std::nullopt : std::optional(NewHome{std::string(origin)});
    const auto namesakes = history_.entries_named(old.name);
    std::string path = public_path(namesakes, origin, now_);
    for (const auto& entry : namesakes) {
      if (path.empty() && entry.detail == "." && takes_over(entry, origin, namesakes))
        path = public_path(namesakes, entry.module, now_);
    }
    if (!path.empty()) return NewHome{path};
    return at_same_path({NameNeed::Kind::name, std::string(old.module), std::string(old.name)});
  }

  // Where most of its own names went.
  [[nodiscard]] std::optional<NewHome> of_module(const NameNeed& need) const {
    constexpr std::size_t most_asked = 5;
    std::vector<std::optional<NewHome>> homes;
    for (const auto& entry : history_.entries_in(need.owner)) {
      const bool is_own = entry.detail == "." || successor_with(entry.detail) != nullptr ||
                          is_under(entry.detail, cut(need.owner, ".").first);
      if (homes.size() < most_asked && is_own && entry.turns.hold_at(last_) && is_identifier(entry.name) &&
          !is_private(entry.name))
        homes.push_back(of_name(entry));
    }
    for (const auto& home : homes) {
      if (home && 2 * std::ranges::count(homes, home) > std::ssize(homes)) return home;
    }
    return at_same_path(need);
  }

 private:
  // A definition that starts in the release in which the old one ends is the same one, moved.
  static bool takes_over(const NameEntry& entry, std::string_view origin,
                         const std::vector<NameEntry>& namesakes) {
    return !entry.turns.places.empty() && std::ranges::any_of(namesakes, [&](const NameEntry& old) {
      return old.module == origin && old.detail == "." && old.turns.places.size() % 2 == 0 &&
             !old.turns.places.empty() && old.turns.places.back() == entry.turns.places.front();
    });
  }

  [[nodiscard]] const Histories::value_type* successor_with(std::string_view module) const {
    for (const auto name : history_.successors()) {
      const auto successor = histories_.find(name);
      for (const auto top : successor == histories_.end() ? Views{} : successor->second.import_names()) {
        if (is_under(module, top)) return &*successor;
      }
    }
    return nullptr;
  }

  [[nodiscard]] std::optional<NewHome> in_successor(std::string_view origin, std::string_view name) const {
    const auto* successor = successor_with(origin);
    if (successor == nullptr) return std::nullopt;
    const auto& [package, history] = *successor;
    const std::string path = public_path(history.entries_named(name), origin, history.releases().size() - 1);
    return path.empty() ? std::nullopt : std::optional(NewHome{path, package});
  }

  [[nodiscard]] std::optional<NewHome> at_same_path(NameNeed need) const {
    const std::string inner = need.owner.substr(cut(need.owner, ".").first.size());
    for (const auto name : history_.successors()) {
      const auto successor = histories_.find(name);
      for (const auto top : successor == histories_.end() ? Views{} : successor->second.import_names()) {
        need.owner = std::string(top) + inner;
        if (presence_of(successor->second, need).back() == Presence::yes)
          return NewHome{need.owner, successor->first};
      }
    }
    return std::nullopt;
  }

  const Histories& histories_;
  const PackageHistory& history_;
  std::size_t last_;
  std::size_t now_;
};

}  // namespace

std::optional<NewHome> find_new_home(const Histories& histories, const PackageHistory& history,
                                     const NameNeed& need, std::size_t last, std::size_t now) {
  const HomeFinder finder(histories, history, last, now);
  if (need.kind == NameNeed::Kind::module) return finder.of_module(need);
  if (need.kind != NameNeed::Kind::name) return std::nullopt;
  for (const auto& entry : history.entries_in(need.owner)) {
    if (entry.name == need.name && entry.turns.hold_at(last)) return finder.of_name(entry);
  }
  return std::nullopt;
}

}  // namespace tensordoctor
