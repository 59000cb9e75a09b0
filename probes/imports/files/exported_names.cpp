#include "probes/imports/files/exported_names.hpp"

#include "base/parallel_for.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor::python {
namespace {

// The words from the last __all__ on, and any definition that a decorator exports.
void add_exports(std::string_view text, Strings& names) {
  for (std::string_view rest =
           text.substr(std::min(text.rfind("\n__all__"), text.starts_with("__all__") ? 0 : text.size()));
       !rest.empty();) {
    consume_while(rest, [](char c) { return !is_identifier_character(c); });
    names.emplace_back(consume_while(rest, is_identifier_character));
  }
  if (!contains(text, "@requires") && !contains(text, "@export")) return;
  for (auto line : split_lines(text)) {
    if (consume(line, "class ") || consume(line, "def "))
      names.emplace_back(consume_while(line, is_identifier_character));
  }
}

void add_exports_under(const FileSystem& file_system, const std::string& path, int depth, Strings& names) {
  const std::string name = file_name(path);
  names.emplace_back(cut(name, ".").first);
  if (name.ends_with(".py")) return add_exports(file_system.text_of(path), names);
  if (contains(name, ".") || name == "__pycache__" || depth == 0) return;
  for (const auto& entry : file_system.names_in(path))
    add_exports_under(file_system, join_path(path, entry), depth - 1, names);
}

}  // namespace

bool ExportedNames::has(std::string_view folder, std::string_view name) {
  constexpr int deepest = 4;
  constexpr std::size_t entries_per_thread = 16;
  const auto [place, is_new] = names_.try_emplace(std::string(folder));
  if (is_new) {
    const Strings entries = file_system_.names_in(place->first);
    std::vector<Strings> found(entries.size());
    parallel_for(entries.size(), entries_per_thread, [&](std::size_t i) {
      add_exports_under(file_system_, join_path(folder, entries[i]), deepest, found[i]);
    });
    place->second.insert(file_name(folder));
    for (const auto& some : found) place->second.insert(some.begin(), some.end());
  }
  return place->second.empty() || place->second.contains(name.substr(name.rfind('.') + 1));
}

}  // namespace tensordoctor::python
