// Goes through the ways to install a lock, and claims each different set of packages once.

#include <fmt/core.h>

#include "probes/readers/locks/locked_pythons.hpp"
#include "probes/readers/locks/option_sets.hpp"

namespace tensordoctor {
namespace {

class WayReader {
 public:
  WayReader(const Lock& lock, Project& project) : lock_(lock), project_(project), selector_(lock) {
    const Vocabulary& vocabulary = project.claims().vocabulary();
    for (const auto& entry : lock.entries) {
      const std::string& name = entry.package.name;
      matters_.push_back(vocabulary.packages.contains(name) || vocabulary.aliases.contains(name) ||
                         lock.overridden.contains(name));
    }
  }

  void read() {
    const Target& target = project_.target();
    pythons_ = pythons_to_judge(lock_, project_);
    const OptionSets sets = target.extras.empty()
                                ? option_sets_of(lock_, selector_, with_python(target, pythons_.front()))
                                : OptionSets{.covering = {named_options(lock_, selector_, target)}};
    const bool is_covered = add_sets(sets.covering, false) && sets.cover_all;
    if (groups_.empty()) reject_target();
    // At the limit, it is better to have judged each option with one Python than a few with all.
    bool is_whole = add_sets(sets.smaller, true);
    if (!target.platform_was_given) add_other_platforms(sets.covering);
    is_whole = add_sets(sets.smaller, false) && is_whole;
    if (!sets.are_all) add_sets(telling_pairs(), false);
    note_gaps(is_covered, is_whole && sets.are_all);

    std::vector<Alternative> alternatives;
    for (const auto& group : groups_) {
      alternatives.push_back(
          project_.alternative(group.ways, group.target, [&](Project& own) { claim(group, own); }));
    }
    project_.claims().add_alternatives(std::move(alternatives));
  }

 private:
  // The items of a selection that matter.
  using Key = std::vector<std::tuple<std::size_t, Truth, bool>>;

  struct Install {
    const LockedPython* python;
    LockedSet selection;
  };

  struct Presence {
    std::size_t certain_in = 0;  // of the group's ways
    bool is_declared = false;
  };

  // Ways that differ only in packages of which no rule or table knows, and so are judged once.
  struct Group {
    Target target;
    std::vector<Way> ways;
    std::map<std::size_t, Presence> entries;
  };

  static Target with_python(Target target, const LockedPython& python) {
    target.python = python.version;
    return target;
  }

  [[noreturn]] void reject_target() const {
    const Target& target = project_.target();
    throw SourceError(
        {}, 0,
        met_conflict_
            ? "these extras and groups bring in others that exclude each other"
            : fmt::format(
                  "nothing is locked for {}-{}{}; --platform and --python-version name another target",
                  target.family, target.architecture,
                  target.python.empty() ? "" : " with Python " + target.python));
  }

  // False if a limit left some out.
  bool add_sets(const std::vector<OptionSet>& sets, bool first_python_only) {
    bool is_whole = true;
    for (const auto& set : sets) {
      for (const auto& [python, selection] : installs_of(set, first_python_only)) {
        is_whole =
            add_way(way_for(*python, set), with_python(project_.target(), *python), selection) && is_whole;
        if (first_python_only && set.size() == 1 && keys_alone_.insert(key_of(selection)).second)
          telling_.push_back(*set.begin());
        if (set.empty()) keys_alone_.insert(key_of(selection));
      }
    }
    return is_whole;
  }

  // If few options change anything that matters, their pairs tell which two a fault of a large set is
  // between.
  [[nodiscard]] std::vector<OptionSet> telling_pairs() const {
    constexpr std::size_t most_telling = 5;
    std::vector<OptionSet> pairs;
    if (telling_.size() > most_telling) return pairs;
    for (const std::size_t first : telling_) {
      for (const std::size_t second : telling_) {
        if (first < second && selector_.goes_with(first, {second})) pairs.push_back({first, second});
      }
    }
    return pairs;
  }

  // Only where they get another version of something, since most differ only in what they leave out.
  void add_other_platforms(const std::vector<OptionSet>& sets) {
    std::set<std::size_t> entries_here;
    std::set<std::string_view> names_here;
    for (const auto& group : groups_) {
      for (const auto& [entry, presence] : group.entries) {
        if (entries_here.insert(entry).second) names_here.insert(lock_.entries[entry].package.name);
      }
    }
    const auto is_fork = [&](std::size_t entry) {
      return matters_[entry] && !entries_here.contains(entry) &&
             names_here.contains(lock_.entries[entry].package.name);
    };
    bool has_fork = false;
    for (std::size_t entry = 0; entry < lock_.entries.size(); ++entry) has_fork = has_fork || is_fork(entry);
    if (!has_fork) return;
    for (const std::string name :
         {"linux-x86_64", "macos-aarch64", "windows-x86_64", "linux-aarch64", "macos-x86_64"}) {
      Target target{std::string(cut(name, "-").first), std::string(cut(name, "-").second)};
      if (target.conda_platform() != project_.target().conda_platform())
        add_platform(name, target, sets, is_fork);
    }
  }

  void add_platform(const std::string& name, const Target& platform, const std::vector<OptionSet>& sets,
                    const std::function<bool(std::size_t)>& is_fork) {
    for (const auto& set : sets) {
      for (const auto& python : pythons_) {
        const Target target = with_python(platform, python);
        const auto selection = select(target, set);
        const auto cannot_install = [&](std::size_t entry) {
          return lacks_platform(lock_.entries[entry], target) || lacks_python(lock_.entries[entry], target);
        };
        if (!selection || std::ranges::none_of(selection->items, is_fork, &LockedSet::Item::entry) ||
            std::ranges::any_of(selection->items, cannot_install, &LockedSet::Item::entry))
          continue;
        Way way = way_for(python, set);
        way.insert({Choice::Kind::platform, name});
        add_way(way, target, *selection);
      }
    }
  }

  std::optional<LockedSet> select(const Target& target, const OptionSet& set) {
    LockedSet selection = selector_.select(target, set);
    met_conflict_ = met_conflict_ || selection.has_conflict;
    const bool is_our_combination = set.size() > 1 && project_.target().extras.empty();
    if (!selection.is_supported || selection.has_conflict ||
        (selection.has_rival_entries && is_our_combination))
      return std::nullopt;
    return selection;
  }

  // A lock allows Pythons for which a package has no wheel. The installer refuses those, so their faults are
  // nobody's. If it would refuse all, the first is judged all the same.
  std::vector<Install> installs_of(const OptionSet& set, bool first_only) {
    std::vector<Install> installs;
    std::vector<std::pair<Install, std::size_t>> refused;  // with the entry that has no wheel
    for (const auto& python : pythons_) {
      if (first_only && !installs.empty()) break;
      const Target target = with_python(project_.target(), python);
      auto selection = select(target, set);
      if (!selection) continue;
      const auto item = std::ranges::find_if(selection->items, [&](const LockedSet::Item& each) {
        return each.applies == Truth::yes && lacks_python(lock_.entries[each.entry], target);
      });
      if (item == selection->items.end()) {
        installs.push_back({&python, std::move(*selection)});
      } else {
        const std::size_t entry = item->entry;
        refused.push_back({{&python, std::move(*selection)}, entry});
      }
    }
    for (auto& [install, entry] : refused) {
      if (installs.empty()) {
        installs.push_back(std::move(install));
      } else {
        add_once(without_wheels_[entry], install.python->label);
      }
    }
    return installs;
  }

  [[nodiscard]] Way way_for(const LockedPython& python, const OptionSet& set) const {
    Way way;
    if (pythons_.size() > 1) way.insert({Choice::Kind::python, python.label});
    if (!project_.target().extras.empty()) return way;
    for (const std::size_t option : set) way.insert(lock_.options[option].choice);
    return way;
  }

  [[nodiscard]] Key key_of(const LockedSet& selection) const {
    Key key;
    for (const auto& [entry, applies, is_declared] : selection.items) {
      if (matters_[entry]) key.emplace_back(entry, applies, is_declared);
    }
    return key;
  }

  bool add_way(const Way& way, const Target& target, const LockedSet& selection) {
    if (added_.contains(way)) return true;
    Key key = key_of(selection);
    auto place = places_.find({target.conda_platform(), key});
    if (place == places_.end()) {
      if (groups_.size() == most_variants) return false;
      place = places_.emplace(std::pair(target.conda_platform(), std::move(key)), groups_.size()).first;
      groups_.push_back({target});
    }
    added_.insert(way);
    Group& group = groups_[place->second];
    group.ways.push_back(way);
    for (const auto& [entry, applies, is_declared] : selection.items) {
      Presence& presence = group.entries[entry];
      presence.certain_in += applies == Truth::yes ? 1 : 0;
      presence.is_declared = presence.is_declared || is_declared;
    }
    return true;
  }

  void note_gaps(bool is_covered, bool is_whole) const {
    Snapshot& rest = project_.claims().rest();
    const std::string file = project_.file().display_name();
    if (!is_covered) {
      rest.add_problem(Problem::Kind::failure,
                       fmt::format("some ways to install {}, which has more than the limit; --extra and "
                                   "--python-version choose among them",
                                   file));
    } else if (!is_whole) {
      rest.add_problem(
          Problem::Kind::limit,
          fmt::format("some combinations of the extras and groups of {}, past the limit; every two that go "
                      "together were judged together",
                      file));
    }
    for (const auto& [entry, labels] : without_wheels_) {
      rest.add_problem(Problem::Kind::limit,
                       fmt::format("{} with Python {}, for which it has no wheel",
                                   lock_.entries[entry].package.label(), join_in_prose(labels)));
    }
  }

  void claim(const Group& group, Project& own) const {
    ByName<Package> packages;
    for (const auto& [entry, presence] : group.entries) {
      Package package = lock_.entries[entry].package;
      package.origin = lock_.entries[entry].place.origin;
      package.requested = presence.is_declared || package.editable;
      package.unsure = presence.certain_in < group.ways.size();
      const auto place = packages.lower_bound(package.name);
      if (place != packages.end() && place->first == package.name) {
        add_version_of(package, place->second);
      } else {
        packages.emplace_hint(place, lock_.entries[entry].package.name, std::move(package));
      }
    }
    for (auto& [name, package] : packages) {
      const Place place{package.origin};
      own.claims().package(std::move(package), Rank::conda_list, place);
    }
    own.claims().rest().overridden = lock_.overridden;
    own.want_python(lock_.requires_python, lock_.python_place);
    own.finish_lock();
  }

  const Lock& lock_;
  Project& project_;
  Selector selector_;
  std::vector<bool> matters_;  // by entry
  std::vector<LockedPython> pythons_;
  std::vector<Group> groups_;
  std::map<std::pair<std::string, Key>, std::size_t> places_;
  std::set<Way> added_;
  std::set<Key> keys_alone_;                       // with no option, or one
  std::vector<std::size_t> telling_;               // the first option to give each of those
  std::map<std::size_t, Strings> without_wheels_;  // the Pythons that an entry rules out
  bool met_conflict_ = false;
};

}  // namespace

void claim_each_way(const Lock& lock, Project& project) { WayReader(lock, project).read(); }

}  // namespace tensordoctor
