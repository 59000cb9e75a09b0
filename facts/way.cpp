#include "facts/way.hpp"

#include <iterator>
#include <map>

namespace tensordoctor {
namespace {

Way choices_where(const Way& way, const auto& test) {
  Way kept;
  std::ranges::copy_if(way, std::inserter(kept, kept.end()), test);
  return kept;
}

// "extras a and b", "Python 3.9 and 3.10".
Strings phrases_for(const Way& choices) {
  constexpr std::array nouns{"", "environment", "", "Python", "member", "extra", "group"};
  std::map<Choice::Kind, Strings> names;
  for (const auto& [kind, name] : choices) names[kind].push_back(name);
  Strings phrases;
  for (auto& [kind, own] : names) {
    const std::string noun = nouns.at(static_cast<std::size_t>(kind));
    if (kind == Choice::Kind::python) std::ranges::stable_sort(own, {}, &std::string::size);
    const bool is_plural = own.size() > 1 && kind != Choice::Kind::python;
    phrases.push_back((noun.empty() ? "" : noun + (is_plural ? "s " : " ")) + join_in_prose(own));
  }
  return phrases;
}

bool is_choice_of_platform(const Choice& choice) { return choice.kind == Choice::Kind::platform; }

// Finds for each way the fewest of its choices that are enough to be among `some`.
class WayCover {
 public:
  WayCover(const std::set<Way>& some, const std::set<Way>& all) {
    std::ranges::set_difference(all, some, std::back_inserter(others_));
    for (const Way& way : some) option_sets_.insert(choices_where(way, std::mem_fn(&Choice::is_optional)));
  }

  // Nothing unless every way that adds to this one is among them too.
  [[nodiscard]] std::optional<Way> widen(const Way& way) const {
    if (!is_enough(way)) return std::nullopt;
    const Way setting = choices_where(way, std::not_fn(&Choice::is_optional));
    Way term = way;
    // Only to a set of extras that was judged, since not all are.
    for (const Way& options : option_sets_) {
      if (setting.size() + options.size() >= term.size() || !std::ranges::includes(way, options)) continue;
      Way fewer = setting;
      fewer.insert(options.begin(), options.end());
      if (is_enough(fewer)) term = std::move(fewer);
    }
    for (const Choice& choice : setting) {
      if (is_choice_of_platform(choice)) continue;
      term.erase(choice);
      if (!is_enough(term)) term.insert(choice);
    }
    return term;
  }

 private:
  [[nodiscard]] bool is_enough(const Way& term) const {
    const bool is_elsewhere = std::ranges::any_of(term, is_choice_of_platform);
    return std::ranges::none_of(others_, [&](const Way& way) {
      return std::ranges::includes(way, term) &&
             (is_elsewhere || std::ranges::none_of(way, is_choice_of_platform));
    });
  }

  std::vector<Way> others_;
  std::set<Way> option_sets_;
};

struct Summary {
  std::string text;
  bool are_all_open = true;  // each of its terms also holds with more extras
};

std::string term_name(Way choices, bool is_open) {
  constexpr std::ptrdiff_t most_options = 5;
  const auto options = std::ranges::count_if(choices, &Choice::is_optional);
  if (options <= most_options)
    return way_name(choices) + (!is_open && options == 0 && !choices.empty() ? " by default" : "");
  std::erase_if(choices, std::mem_fn(&Choice::is_optional));
  return (choices.empty() ? "" : way_name(choices) + " with ") + std::to_string(options) +
         " extras and groups together";
}

Summary summarize(const std::set<Way>& some, const std::set<Way>& all) {
  constexpr std::size_t most_named = 4;
  const WayCover cover(some, all);
  Summary summary;
  // Terms that differ in one choice are said together. The key has the number of the others, those, and
  // whether the term is open.
  std::map<std::tuple<std::size_t, Way, bool>, Way> terms;
  for (const Way& way : some) {
    const auto wider = cover.widen(way);
    const Way& term = wider ? *wider : way;
    if (wider && term.empty()) return {};
    summary.are_all_open = summary.are_all_open && wider;
    const Way setting = choices_where(term, std::not_fn(&Choice::is_optional));
    const auto is_listed = [&](const Choice& choice) {
      return !setting.empty() && choice == *setting.rbegin();
    };
    const Way rest = choices_where(term, std::not_fn(is_listed));
    terms[{rest.size(), rest, wider.has_value()}].merge(choices_where(term, is_listed));
  }
  Strings names;
  for (auto& [key, choices] : terms) {
    choices.insert(std::get<Way>(key).begin(), std::get<Way>(key).end());
    add_once(names, term_name(choices, std::get<bool>(key)));
  }
  if (names.size() > most_named + 1) {
    names[most_named] = "and " + std::to_string(names.size() - most_named) + " more";
    names.resize(most_named + 1);
  }
  summary.text = join(names, "; ");
  return summary;
}

void add_to_overview(const Snapshot& other, Snapshot& shown) {
  for (auto& [name, package] : shown.packages)
    package.unsure = package.unsure || !other.packages.contains(name);
  for (const auto& [name, package] : other.packages) {
    const auto [entry, is_new] = shown.packages.try_emplace(name, package);
    entry->second.unsure = entry->second.unsure || is_new;
    add_version_of(package, entry->second);
  }
  std::erase_if(shown.facts, [&](const auto& entry) {
    const Fact& theirs = other.fact(entry.first);
    return theirs.state != entry.second.state || theirs.values != entry.second.values;
  });
  std::erase_if(shown.conda_packages, [&](const auto& entry) {
    const auto theirs = other.conda_packages.find(entry.first);
    return theirs == other.conda_packages.end() || theirs->second.version != entry.second.version ||
           theirs->second.build != entry.second.build;
  });
  shown.packages_complete = shown.packages_complete && other.packages_complete;
  shown.conda_complete = false;
  for (const auto& [kind, text] : other.problems) shown.add_problem(kind, text);
}

}  // namespace

bool Variant::is_for_another_platform() const {
  return std::ranges::all_of(ways,
                             [](const Way& way) { return std::ranges::any_of(way, is_choice_of_platform); });
}

std::string way_name(const Way& way) {
  const std::string setting = join(phrases_for(choices_where(way, std::not_fn(&Choice::is_optional))), ", ");
  const std::string options = join(phrases_for(choices_where(way, std::mem_fn(&Choice::is_optional))), ", ");
  if (setting.empty()) return options.empty() ? "the default install" : options;
  return options.empty() ? setting : setting + " with " + options;
}

std::string describe_ways(const std::set<Way>& some, const std::set<Way>& all) {
  const Summary own = summarize(some, all);
  if (own.are_all_open) return own.text;
  // Such as a package that is missing until an extra brings it.
  std::set<Way> others;
  for (const Way& way : all) {
    if (!some.contains(way) && std::ranges::none_of(way, is_choice_of_platform)) others.insert(way);
  }
  const Summary rest = summarize(others, all);
  return rest.are_all_open && !rest.text.empty() ? "all but " + rest.text : own.text;
}

void add_version_of(const Package& other, Package& shown) {
  const auto text = [](const Package& package) {
    return package.range.empty() && !package.version.empty() ? "==" + package.version : package.range;
  };
  shown.unsure = shown.unsure || other.unsure;
  shown.requested = shown.requested || other.requested;
  if (other.version == shown.version && other.range == shown.range) return;
  // Builds of one release, such as +cpu and +cu128, leave the release known.
  Strings choices;
  for (const std::string& range : {text(shown), text(other)}) {
    for (const auto choice : split(range, '|')) add_once(choices, cut(choice, "+").first);
  }
  const bool is_one_release = choices.size() == 1 && shown.range.empty() && other.range.empty();
  shown.version = is_one_release ? std::string(cut(shown.version, "+").first) : "";
  shown.range = is_one_release || has(choices, "") ? "" : join(choices, "|");
  shown.requirements.clear();
}

Snapshot overview_of(const std::vector<Variant>& variants) {
  Snapshot shown = variants.front().snapshot;
  for (std::size_t i = 1; i < variants.size(); ++i) {
    if (!variants[i].is_for_another_platform()) add_to_overview(variants[i].snapshot, shown);
  }
  return shown;
}

}  // namespace tensordoctor
