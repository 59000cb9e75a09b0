#include "probes/readers/locks/option_sets.hpp"

#include <fmt/core.h>

namespace tensordoctor {
namespace {

constexpr std::size_t most_combined_options = 4;
constexpr std::size_t most_covering_sets = 24;

class PairCover {
 public:
  PairCover(const Selector& selector, const Target& sample, const std::vector<std::size_t>& options)
      : selector_(selector), sample_(sample), options_(options) {}

  // False if it stopped at the limit.
  bool add_to(std::vector<OptionSet>& sets) {
    // First each option by itself, so that at the limit only pairs are left out.
    for (const std::size_t option : options_) {
      if (!cover(option, option, sets)) return false;
    }
    for (const std::size_t first : options_) {
      for (const std::size_t second : options_) {
        if (first < second && !cover(first, second, sets)) return false;
      }
    }
    return true;
  }

 private:
  bool cover(std::size_t first, std::size_t second, std::vector<OptionSet>& sets) const {
    const auto holds_both = [&](const OptionSet& set) { return set.contains(first) && set.contains(second); };
    if (std::ranges::any_of(sets, holds_both) || !selector_.goes_with(first, {second})) return true;
    const OptionSet seed{first, second};
    if (first != second && !can_be_installed(seed)) return true;
    if (sets.size() > most_covering_sets) return false;
    // Trying each addition is slow, and only needed where the lock does not state a conflict.
    const OptionSet quick = grown(seed, false);
    sets.push_back(can_be_installed(quick) ? quick : grown(seed, true));
    return true;
  }

  [[nodiscard]] OptionSet grown(OptionSet set, bool tries_each) const {
    for (const std::size_t option : options_) {
      if (!selector_.goes_with(option, set) || !set.insert(option).second) continue;
      if (tries_each && !can_be_installed(set)) set.erase(option);
    }
    return set;
  }

  [[nodiscard]] bool can_be_installed(const OptionSet& set) const {
    const LockedSet selection = selector_.select(sample_, set);
    return !selection.has_conflict && !selection.has_rival_entries;
  }

  const Selector& selector_;
  const Target& sample_;
  const std::vector<std::size_t>& options_;
};

// A plain name also finds the extras and groups of a workspace's members, if its root has none of that name.
std::vector<std::size_t> options_named(const Lock& lock, const std::string& name) {
  std::vector<std::size_t> own;
  std::vector<std::size_t> of_members;
  for (std::size_t i = 0; i < lock.options.size(); ++i) {
    const std::string& label = lock.options[i].choice.name;
    if (label == name) own.push_back(i);
    if (label.ends_with("[" + name + "]")) of_members.push_back(i);
  }
  return own.empty() ? of_members : own;
}

}  // namespace

OptionSets option_sets_of(const Lock& lock, const Selector& selector, const Target& sample) {
  std::vector<std::size_t> options;
  for (std::size_t i = 0; i < lock.options.size(); ++i) {
    if (lock.options[i].by_default != Lock::Option::Default::always) options.push_back(i);
  }
  OptionSets sets{.covering = {{}}, .are_all = options.size() <= most_combined_options};
  sets.cover_all = PairCover(selector, sample, options).add_to(sets.covering);
  std::vector<OptionSet> subsets{{}};
  for (const std::size_t option : options) {
    for (std::size_t i = 0, end = sets.are_all ? subsets.size() : 1; i < end; ++i) {
      if (!selector.goes_with(option, subsets[i])) continue;
      OptionSet larger = subsets[i];
      larger.insert(option);
      subsets.push_back(std::move(larger));
    }
  }
  std::erase_if(subsets, [&](const OptionSet& set) { return has(sets.covering, set); });
  std::ranges::stable_sort(subsets, {}, &OptionSet::size);
  sets.smaller = std::move(subsets);
  return sets;
}

OptionSet named_options(const Lock& lock, const Selector& selector, const Target& target) {
  const Strings& names = target.extras;
  OptionSet set;
  for (const auto& name : names) {
    const auto found = options_named(lock, normalize_name(name));
    // What Poetry and PDM call the dependencies that are always installed.
    if (found.empty() && name != "main" && name != "default") {
      Strings known;
      for (const auto& option : lock.options) {
        if (option.by_default != Lock::Option::Default::always) add_once(known, option.choice.name);
      }
      reject_unknown_extra(name, "extra or group", known);
    }
    for (const std::size_t option : found) {
      const auto rival =
          std::ranges::find_if(set, [&](std::size_t other) { return !selector.goes_with(option, {other}); });
      if (rival != set.end())
        throw SourceError(
            {}, 0,
            fmt::format("{} and {} exclude each other; name one of them",
                        way_name({lock.options[*rival].choice}), way_name({lock.options[option].choice})));
      set.insert(option);
    }
  }
  for (std::size_t i = 0; i < lock.options.size() && !target.skips_default_groups; ++i) {
    if (lock.options[i].by_default == Lock::Option::Default::with_named && selector.goes_with(i, set))
      set.insert(i);
  }
  return set;
}

}  // namespace tensordoctor
