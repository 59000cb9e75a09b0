#include "probes/readers/locks/selection.hpp"

namespace tensordoctor {
namespace {

bool is_wheel_for(std::string_view wheel, const Target& target) {
  const auto tag = wheel.substr(wheel.rfind('-') + 1);
  if (tag == "any.whl") return true;
  if (!contains(tag, target.family == "windows" ? "win" : target.family)) return false;
  if (contains(tag, "universal2")) return true;
  return contains(tag, target.architecture) ||
         contains(tag, target.architecture == "x86_64" ? "amd64" : "arm64");
}

bool meets(const Lock::Entry& entry, const Lock::Demand& demand) {
  return entry.package.name == demand.name &&
         entry.package.versions().value_or(Range()).within(demand.versions) != Truth::no;
}

// Keeps those that pass, unless none does.
void prefer(std::vector<LockedSet::Item>& rivals, const auto& test) {
  if (std::ranges::any_of(rivals, test)) std::erase_if(rivals, std::not_fn(test));
}

}  // namespace

bool lacks_platform(const Lock::Entry& entry, const Target& target) {
  return !entry.only_wheels.empty() && std::ranges::none_of(entry.only_wheels, [&](const std::string& wheel) {
    return is_wheel_for(wheel, target);
  });
}

bool lacks_python(const Lock::Entry& entry, const Target& target) {
  const auto minor_in = [](std::string_view text, std::string_view before) {
    auto rest = cut(text, before).second;
    return parse_number(consume_while(rest, is_digit));
  };
  const auto wanted = minor_in(target.python, ".");
  bool has_another = false;
  for (const auto& wheel : entry.only_wheels) {
    if (!is_wheel_for(wheel, target)) continue;
    const auto minor = minor_in(wheel, "-cp3");
    if (!minor || minor == wanted || (minor < wanted && contains(wheel, "-abi3-"))) return false;
    has_another = true;
  }
  return has_another;
}

Selector::Selector(const Lock& lock) : lock_(lock), excluded_(lock.options.size()) {
  for (const auto& sides : lock.conflicts) {
    for (const std::size_t side : sides) excluded_[side].insert(sides.begin(), sides.end());
  }
  ByName<std::vector<std::size_t>> by_name;
  for (std::size_t i = 0; i < lock.entries.size(); ++i) by_name[lock.entries[i].package.name].push_back(i);
  for (auto& [name, entries] : by_name) {
    std::ranges::stable_sort(entries, std::greater(),
                             [&](std::size_t i) { return Version::parse(lock.entries[i].package.version); });
    packages_.push_back(std::move(entries));
  }
}

bool Selector::goes_with(std::size_t option, const OptionSet& others) const {
  return std::ranges::none_of(excluded_[option],
                              [&](std::size_t other) { return other != option && others.contains(other); });
}

Selector::Walk Selector::walk(const Target& target, const OptionSet& on) const {
  MarkerEnvironment environment = target.marker_variables();
  for (const char* variable : {"extra", "extras", "dependency_groups"}) environment[variable] = "";
  for (const std::size_t i : on) environment[lock_.options[i].variable] += lock_.options[i].value + " ";
  Walk walked{lock_.markers.evaluate(environment), std::vector(lock_.vertices.size(), Truth::no),
              std::vector(lock_.entries.size(), false)};
  std::vector<std::size_t> pending;
  const auto follow = [&](const std::vector<Lock::Edge>& edges, Truth so_far) {
    for (const auto& [vertex, marker, is_declared] : edges) {
      const Truth applies = both(so_far, walked.markers[marker]);
      if (is_declared && applies != Truth::no) walked.is_declared[lock_.vertices[vertex].entry] = true;
      if (applies <= walked.reached[vertex]) continue;
      walked.reached[vertex] = applies;
      pending.push_back(vertex);
    }
  };
  follow(lock_.roots, Truth::yes);
  for (const std::size_t i : on) follow(lock_.options[i].edges, Truth::yes);
  while (!pending.empty()) {
    const std::size_t vertex = pending.back();
    pending.pop_back();
    follow(lock_.vertices[vertex].edges, walked.reached[vertex]);
  }
  return walked;
}

// As Poetry does for a lock without markers: the newest that fits. If several do, that is only a guess.
LockedSet::Item Selector::choose(std::vector<LockedSet::Item> rivals, const Target& target,
                                 const Walk& walked) const {
  const auto entry_of = [&](const LockedSet::Item& item) -> const Lock::Entry& {
    return lock_.entries[item.entry];
  };
  const std::string name = entry_of(rivals.front()).package.name;
  const Range python = Range::exactly(Version::parse(target.python).value_or(Version{}));
  const auto keep_fitting = [&](std::vector<LockedSet::Item>& items) {
    prefer(items, [](const LockedSet::Item& item) { return item.applies == Truth::yes; });
    prefer(items, [&](const LockedSet::Item& item) {
      return python.within(entry_of(item).pythons.value_or(Range::everything())) != Truth::no;
    });
    prefer(items, [&](const LockedSet::Item& item) { return !lacks_platform(entry_of(item), target); });
    prefer(items, [&](const LockedSet::Item& item) {
      return std::ranges::all_of(entry_of(item).demands, [&](const Lock::Demand& demand) {
        return walked.markers[demand.marker] != Truth::yes ||
               std::ranges::any_of(lock_.entries,
                                   [&](const Lock::Entry& entry) { return meets(entry, demand); });
      });
    });
  };
  keep_fitting(rivals);
  for (const auto& entries : packages_) {
    // Of a package's releases, only the one that will be installed has a say.
    std::vector<LockedSet::Item> askers;
    for (const std::size_t i : entries) {
      if (rivals.size() > 1 && walked.reached[i] == Truth::yes) askers.push_back({i, Truth::yes});
    }
    if (askers.empty()) continue;
    if (askers.size() > 1) keep_fitting(askers);
    for (const auto& demand : entry_of(askers.front()).demands) {
      if (demand.name == name && walked.markers[demand.marker] == Truth::yes)
        prefer(rivals, [&](const LockedSet::Item& item) { return meets(entry_of(item), demand); });
    }
  }
  if (rivals.size() > 1) rivals.front().applies = Truth::unknown;
  return rivals.front();
}

LockedSet Selector::select(const Target& target, const OptionSet& chosen) const {
  OptionSet on = chosen;
  for (std::size_t i = 0; i < lock_.options.size(); ++i) {
    if (lock_.options[i].by_default == Lock::Option::Default::always && goes_with(i, chosen)) on.insert(i);
  }
  Walk walked;
  // A dependency on one side of a conflict turns it on, which changes what markers say.
  for (bool has_grown = true; has_grown;) {
    walked = walk(target, on);
    has_grown = false;
    for (std::size_t i = 0; i < lock_.vertices.size(); ++i) {
      const auto option = lock_.vertices[i].option;
      if (option && !excluded_[*option].empty() && walked.reached[i] == Truth::yes)
        has_grown = on.insert(*option).second || has_grown;
    }
  }
  LockedSet selection{
      .is_supported = walked.markers[lock_.supported] != Truth::no,
      .has_conflict = std::ranges::any_of(on, [&](std::size_t option) { return !goes_with(option, on); })};
  std::vector<LockedSet::Item> rivals;
  for (const auto& entries : packages_) {
    rivals.clear();
    for (const std::size_t i : entries) {
      if (walked.reached[i] != Truth::no) rivals.push_back({i, walked.reached[i], walked.is_declared[i]});
    }
    if (rivals.empty()) continue;
    selection.items.push_back(rivals.size() == 1 ? rivals.front() : choose(rivals, target, walked));
    const auto is_marked = [&](const LockedSet::Item& item) {
      return item.applies == Truth::yes && !lock_.entries[item.entry].pythons;
    };
    selection.has_rival_entries = selection.has_rival_entries || std::ranges::count_if(rivals, is_marked) > 1;
  }
  return selection;
}

}  // namespace tensordoctor
