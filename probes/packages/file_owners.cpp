#include "probes/packages/file_owners.hpp"

#include <set>
#include <unordered_map>

#include "base/parallel_for.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

bool version_file_agrees(const FileSystem& file_system, const Package& package) {
  for (const auto& module : package.modules) {
    for (const char* name : {"version.py", "_version.py", "__init__.py"}) {
      const std::string text = file_system.text_of(join_path(join_path(package.location, module), name));
      for (const auto line : split_lines(text)) {
        const auto [variable, value] = cut(line, "=");
        if (!contains(variable, "version") || variable.starts_with(' ')) continue;
        const auto written = trim(value.substr(value.rfind('=') + 1), " \"'");
        if (cut(written, "+").first == cut(package.version, "+").first) return true;
      }
    }
  }
  return false;
}

// The share of the recorded code files that are on disk with their recorded size.
double share_of_record_on_disk(const FileSystem& file_system, const Package& package) {
  constexpr int enough = 500;
  const std::string record = file_system.text_of(package.origin.source + "/RECORD");
  int checked = 0;
  int matching = 0;
  for (std::string_view rest = record; const auto entry = consume_record_entry(rest);) {
    if (top_level_module(entry->path).empty() || entry->size.empty()) continue;
    const auto info = file_system.file_info(join_path(package.location, entry->path));
    matching += info && parse_number(entry->size) == info->size ? 1 : 0;
    if (++checked == enough) break;
  }
  return checked == 0 ? 0 : static_cast<double>(matching) / checked;
}

// Reads each RECORD of one shared import name once.
void find_overlaps_in(const FileSystem& file_system, const std::string& module,
                      const std::vector<const Package*>& owners, std::vector<Overlap>& overlaps) {
  struct Owner {
    std::string package;
    std::string hash;
  };
  std::unordered_map<std::string, Owner> files;
  for (const Package* package : owners) {
    const std::string record = file_system.text_of(package->origin.source + "/RECORD");
    std::set<std::string> rivals;
    for (std::string_view rest = record; const auto entry = consume_record_entry(rest);) {
      if (top_level_module(entry->path) != module) continue;
      const auto [known, is_new] = files.try_emplace(join_path(package->location, entry->path),
                                                     Owner{package->name, std::string(entry->hash)});
      const Owner& first = known->second;
      // Members of a namespace package each ship a small __init__.py of their own wording.
      constexpr std::uint64_t namespace_stub = 1024;
      const bool is_stub = entry->path.ends_with("__init__.py") && parse_number(entry->size) < namespace_stub;
      if (!is_new && !is_stub && first.hash != entry->hash && first.package != package->name &&
          rivals.insert(first.package).second) {
        overlaps.push_back({module, {first.package, package->name}, known->first});
      }
    }
  }
}

}  // namespace

void settle_duplicates(const FileSystem& file_system, std::vector<Package>& copies) {
  using Score = std::pair<bool, double>;
  std::vector<Score> scores;
  scores.reserve(copies.size());
  for (const auto& copy : copies)
    scores.emplace_back(version_file_agrees(file_system, copy), share_of_record_on_disk(file_system, copy));
  const auto best = std::max_element(scores.begin(), scores.end());

  Strings tied;
  for (std::size_t i = 0; i < copies.size(); ++i) {
    if (scores[i] == *best) add_once(tied, "==" + copies[i].version);
  }
  std::iter_swap(copies.begin(), copies.begin() + (best - scores.begin()));
  if (tied.size() > 1) copies.front().range = join(tied, "|");
}

std::vector<Overlap> find_overlaps(const FileSystem& file_system, const ByName<Package>& packages) {
  ByName<std::vector<const Package*>> owners;
  for (const auto& [name, package] : packages) {
    for (const auto& module : package.modules) owners[module].push_back(&package);
  }
  std::erase_if(owners, [](const auto& entry) { return entry.second.size() < 2; });
  const std::vector<decltype(owners)::value_type> shared(owners.begin(), owners.end());
  std::vector<std::vector<Overlap>> found(shared.size());
  parallel_for(shared.size(), 2, [&](std::size_t i) {
    find_overlaps_in(file_system, shared[i].first, shared[i].second, found[i]);
  });
  std::vector<Overlap> overlaps;
  for (const auto& some : found) overlaps.insert(overlaps.end(), some.begin(), some.end());
  return overlaps;
}

}  // namespace tensordoctor
