#include "rules/engine/history/package_history.hpp"

#include <fmt/core.h>

#include <functional>

#include "base/zstd.hpp"

namespace tensordoctor {
namespace {

constexpr std::uint64_t history_format = 1;
constexpr std::size_t largest_part = std::size_t{64} << 20;

// Where `part` starts, each time that it occurs.
std::vector<std::size_t> places_of(std::string_view text, const std::string& part) {
  const std::boyer_moore_horspool_searcher searcher(part.begin(), part.end());
  std::vector<std::size_t> places;
  for (const auto* at = text.begin(); (at = std::search(at, text.end(), searcher)) != text.end(); ++at)
    places.push_back(static_cast<std::size_t>(at - text.begin()));
  return places;
}

std::string_view line_from(std::string_view text, std::size_t place) {
  return cut(text.substr(place), "\n").first;
}

// The fields after the first, of each line that starts with `kind`. Those that a line lacks are empty.
template <std::size_t count>
std::vector<std::array<std::string_view, count>> head_lines(std::string_view head, std::string_view kind) {
  std::vector<std::array<std::string_view, count>> lines;
  for (const std::size_t place : places_of(head, fmt::format("\n{}\t", kind))) {
    std::string_view rest = line_from(head, place + kind.size() + 2);
    for (auto& field : lines.emplace_back()) std::tie(field, rest) = cut(rest, "\t");
  }
  return lines;
}

Views head_words(std::string_view head, std::string_view kind) {
  Views words;
  for (const auto& [word] : head_lines<1>(head, kind)) words.push_back(word);
  return words;
}

Turns turns_in(std::string_view line) {
  Turns turns;
  for (std::string_view rest = line.substr(line.rfind('\t') + 1); !rest.empty(); rest = cut(rest, ",").second)
    turns.places.push_back(parse_number(cut(rest, ",").first).value_or(0));
  return turns;
}

NameEntry entry_in(std::string_view module, std::string_view line) {
  const auto [name, rest] = cut(line, "\t");
  return {module, name, cut(rest, "\t").first, turns_in(line)};
}

std::vector<Release> releases_in(std::string_view head) {
  std::vector<Release> releases;
  for (const auto& [number, day, pythons, flags] : head_lines<4>(head, "release")) {
    releases.push_back({Version::parse(number).value_or(Version{.release = {Number()}}), day, pythons,
                        contains(flags, "r"), contains(flags, "y")});
  }
  return releases;
}

std::vector<Clash> clashes_in(std::string_view head, std::string_view package) {
  using Kind = ImportFailure::Kind;
  std::vector<Clash> found;
  for (const auto& [root, asking, provider, module, name, how, lacking, stand_ins] :
       head_lines<8>(head, "clash")) {
    if (provider != package) continue;
    Kind kind = how == "name" ? Kind::name : Kind::attribute;
    if (name.empty()) kind = Kind::module;
    found.push_back({root, provider, module, name, kind, how == "annotation",
                     Range::parse(asking).value_or(Range()), Range::parse(lacking).value_or(Range()),
                     stand_ins.empty() ? Views{} : split(stand_ins, ',')});
  }
  return found;
}

}  // namespace

bool Turns::hold_at(std::size_t release) const {
  return std::ranges::count_if(places, [&](std::size_t place) { return place <= release; }) % 2 == 1;
}

PackageHistory::PackageHistory(std::string_view packed, std::shared_ptr<const void> owner)
    : packed_(packed),
      owner_(std::move(owner)),
      head_(on_first_use(
          [rest = packed]() mutable { return take_zstd_frame(rest, largest_part).value_or(""); })),
      body_(on_first_use([rest = packed]() mutable {
        return take_zstd_frame(rest, largest_part) ? take_zstd_frame(rest, largest_part).value_or("") : "";
      })),
      releases_(on_first_use([head = head_] { return releases_in(head.get()); })),
      imports_(on_first_use([head = head_] { return imports_in(head.get()); })) {}

Result<bool> PackageHistory::check(std::string_view packed) {
  const auto head = take_zstd_frame(packed, largest_part);
  if (!head) return failure(head.error());
  const Views formats = head_words(*head, "history");
  const auto format = formats.empty() ? std::nullopt : parse_number(formats.front());
  if (format > history_format) return false;
  if (!format || head_words(*head, "release").empty()) return failure("it lists no releases");
  return take_zstd_frame(packed, largest_part).map([](const std::string& /*body*/) { return true; });
}

Views PackageHistory::import_names() const { return head_words(head_.get(), "module"); }
bool PackageHistory::is_split() const { return !head_words(head_.get(), "split").empty(); }
Views PackageHistory::successors() const { return head_words(head_.get(), "successor"); }

PackageHistory::Imports PackageHistory::imports_in(std::string_view head) {
  Imports imports;
  for (const auto& [root, versions, provider, module] : head_lines<4>(head, "imports"))
    imports.dependencies.emplace_back(Range::parse(versions).value_or(Range()),
                                      Dependency{root, provider, module});
  Views providers;
  for (const auto& [root, asking, provider] : head_lines<3>(head, "clash")) add_once(providers, provider);
  for (const auto provider : providers)
    imports.clashes.emplace_back(provider, on_first_use([=] { return clashes_in(head, provider); }));
  return imports;
}

std::vector<Dependency> PackageHistory::dependencies(const Range& own_versions) const {
  std::vector<Dependency> found;
  for (const auto& [versions, dependency] : imports_.get().dependencies) {
    if (own_versions.within(versions) == Truth::yes) found.push_back(dependency);
  }
  return found;
}

Views PackageHistory::clashing_packages() const {
  Views packages;
  for (const auto& [provider, clashes] : imports_.get().clashes) packages.push_back(provider);
  return packages;
}

const std::vector<Clash>& PackageHistory::clashes_with(std::string_view package) const {
  static const std::vector<Clash> none;
  for (const auto& [provider, clashes] : imports_.get().clashes) {
    if (provider == package) return clashes.get();
  }
  return none;
}

bool PackageHistory::has_changed(std::string_view word) const {
  const std::string_view words = cut(cut(head_.get(), "\nchanged").second, "\n").first;
  return !places_of(words, fmt::format("\t{}\t", word)).empty();
}

// Only a module's heading has an "@", so looking for that is quick.
std::vector<NameEntry> PackageHistory::entries_in(std::string_view module) const {
  const std::string_view body = body_.get();
  const auto place = body.find(fmt::format("@{}\n", module));
  if (place == std::string_view::npos) return {};
  const auto [name, lines] = cut(cut(body.substr(place + 1), "@").first, "\n");
  std::vector<NameEntry> entries;
  for (const auto line : split_lines(lines)) entries.push_back(entry_in(name, line));
  return entries;
}

std::vector<NameEntry> PackageHistory::entries_named(std::string_view name) const {
  const std::string_view body = body_.get();
  std::vector<NameEntry> entries;
  for (const std::size_t place : places_of(body, fmt::format("\n{}\t", name))) {
    if (const auto heading = body.rfind("\n@", place); heading != std::string_view::npos)
      entries.push_back(entry_in(line_from(body, heading + 2), line_from(body, place + 1)));
  }
  return entries;
}

Views PackageHistory::modules_under(std::string_view parent) const {
  const std::string start = fmt::format("@{}.", parent);
  const std::string_view body = body_.get();
  Views modules;
  for (auto place = body.find(start); place != std::string_view::npos; place = body.find(start, place + 1)) {
    const std::string_view module = line_from(body, place + 1);
    if (module.rfind('.') == parent.size()) modules.push_back(module);
  }
  return modules;
}

std::vector<Turns> PackageHistory::needs_of(std::string_view path) const {
  const std::string_view needs = cut(body_.get(), "@").first;
  std::vector<Turns> found;
  for (const std::size_t place : places_of(needs, fmt::format("\t{}\t", path)))
    found.push_back(turns_in(line_from(needs, place)));
  return found;
}

}  // namespace tensordoctor
