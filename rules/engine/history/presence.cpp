#include "rules/engine/history/presence.hpp"

#include <fmt/core.h>

namespace tensordoctor {
namespace {

using Presences = std::vector<Presence>;

// Raises each release in which the entry holds to at least this.
void raise_to(Presences& presences, const NameEntry& entry, Presence least) {
  for (std::size_t i = 0; i < presences.size(); ++i) {
    if (entry.turns.hold_at(i)) presences[i] = std::max(presences[i], least);
  }
}

std::pair<std::string_view, std::string_view> parent_and_last(std::string_view module) {
  const auto dot = module.rfind('.');
  if (dot == std::string_view::npos) return {"", module};
  return {module.substr(0, dot), module.substr(dot + 1)};
}

// Where a module is missing, its nearest parent that is there decides whether that is certain.
Presences module_presence(const PackageHistory& history, std::string_view module) {
  Presences presences(history.releases().size(), Presence::no);
  std::vector<bool> is_decided(presences.size());
  for (std::string_view path = module; !path.empty(); path = parent_and_last(path).first) {
    Presences own(presences.size(), Presence::no);
    Presences children = own;
    for (const auto& entry : history.entries_in(path)) {
      if (entry.name.empty()) raise_to(own, entry, Presence::yes);
      if (entry.name == ".*") raise_to(children, entry, Presence::unlisted);
    }
    for (std::size_t i = 0; i < presences.size(); ++i) {
      if (own[i] != Presence::yes || is_decided[i]) continue;
      is_decided[i] = true;
      presences[i] = path == module ? Presence::yes : children[i];
    }
  }
  return presences;
}

Presences name_presence(const PackageHistory& history, const NameNeed& need) {
  Presences presences = module_presence(history, need.owner);
  std::ranges::replace(presences, Presence::yes, Presence::no);
  const auto entries = history.entries_in(need.owner);
  for (const auto& entry : entries) {
    if (entry.name == "*")
      raise_to(presences, entry, entry.detail == "hook" ? Presence::unknown : Presence::unlisted);
  }
  for (const auto& entry : entries) {
    for (std::size_t i = 0; entry.name == "!" + need.name && i < presences.size(); ++i) {
      if (entry.turns.hold_at(i)) presences[i] = Presence::no;
    }
  }
  for (const auto& entry : entries) {
    if (entry.name == need.name) raise_to(presences, entry, Presence::yes);
  }
  for (const auto& entry : history.entries_in(need.owner + "." + need.name)) {
    if (entry.name.empty()) raise_to(presences, entry, Presence::yes);
  }
  return presences;
}

// A class and its bases in this package, the nearest first.
Strings lineage(const PackageHistory& history, std::string_view type) {
  constexpr std::size_t most_classes = 12;
  Strings classes{std::string(type)};
  for (std::size_t i = 0; i < classes.size() && i < most_classes; ++i) {
    for (const auto& base : bases_of(history, classes[i])) add_once(classes, base);
  }
  classes.resize(std::min(classes.size(), most_classes));
  return classes;
}

// The signatures that may take a keyword. A data class takes its fields.
std::vector<NameEntry> signatures_for(const PackageHistory& history, const NameNeed& need) {
  const auto [type, method] = cut(need.owner, ".");
  if (method.empty()) return history.entries_named(need.owner + "()");
  std::vector<NameEntry> entries;
  for (const auto& each : lineage(history, type)) {
    const auto own = history.entries_named(fmt::format("{}.{}()", each, method));
    entries.insert(entries.end(), own.begin(), own.end());
    const auto fields =
        method == "__init__" && own.empty() ? history.entries_named(each + "{}") : std::vector<NameEntry>{};
    entries.insert(entries.end(), fields.begin(), fields.end());
    if (!own.empty()) break;
  }
  return entries;
}

Presences keyword_presence(const PackageHistory& history, const NameNeed& need) {
  Presences presences(history.releases().size(), Presence::no);
  for (const auto& entry : signatures_for(history, need)) {
    const Views keywords = split(entry.detail, ',');
    if (has(keywords, "**")) raise_to(presences, entry, Presence::unknown);
    if (has(keywords, need.name)) raise_to(presences, entry, Presence::yes);
  }
  return presences;
}

Presences member_presence(const PackageHistory& history, const NameNeed& need) {
  Presences presences(history.releases().size(), Presence::unlisted);
  for (const auto& type : lineage(history, need.owner)) {
    for (const auto& entry : history.entries_named(fmt::format("{}.{}()", type, need.name)))
      raise_to(presences, entry, Presence::yes);
    for (const auto& entry : history.entries_named(type + "{}")) {
      if (has(split(entry.detail, ','), need.name)) raise_to(presences, entry, Presence::yes);
    }
  }
  return presences;
}

void doubt_unread(const std::vector<Release>& releases, Presences& presences) {
  std::optional<Presence> next_read;
  for (std::size_t i = releases.size(); i-- > 0;) {
    if (releases[i].was_read) next_read = presences[i];
    if (presences[i] != next_read) presences[i] = Presence::unknown;
  }
}

}  // namespace

std::vector<Presence> presence_of(const PackageHistory& history, const NameNeed& need) {
  Presences presences(history.releases().size(), Presence::unknown);
  if (need.kind == NameNeed::Kind::module) presences = module_presence(history, need.owner);
  if (need.kind == NameNeed::Kind::name) presences = name_presence(history, need);
  if (need.kind == NameNeed::Kind::keyword) presences = keyword_presence(history, need);
  if (need.kind == NameNeed::Kind::member) presences = member_presence(history, need);
  doubt_unread(history.releases(), presences);
  return presences;
}

std::string nearest_name(const PackageHistory& history, const NameNeed& need, std::size_t release) {
  Strings names;
  if (need.kind == NameNeed::Kind::keyword) {
    for (const auto& entry : signatures_for(history, need)) {
      for (const auto keyword : entry.turns.hold_at(release) ? split(entry.detail, ',') : Views{})
        names.emplace_back(keyword);
    }
  }
  const auto [parent, last] = parent_and_last(need.owner);
  const bool is_module = need.kind == NameNeed::Kind::module;
  if (is_module || need.kind == NameNeed::Kind::name) {
    for (const auto module : history.modules_under(is_module ? parent : need.owner))
      names.emplace_back(parent_and_last(module).second);
    for (const auto& entry : is_module ? std::vector<NameEntry>{} : history.entries_in(need.owner)) {
      if (entry.turns.hold_at(release)) names.emplace_back(entry.name);
    }
  }
  std::erase_if(names, [](const std::string& name) { return !is_identifier(name); });
  return nearest_word(is_module ? last : need.name, names).value_or("");
}

Strings bases_of(const PackageHistory& history, std::string_view type) {
  Strings bases;
  for (const auto& entry : history.entries_named(fmt::format("{}{{}}", type))) {
    for (auto word : split(entry.detail, ',')) {
      if (consume(word, "^")) add_once(bases, word);
    }
  }
  return bases;
}

}  // namespace tensordoctor
