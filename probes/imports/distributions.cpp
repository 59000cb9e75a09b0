#include "probes/imports/distributions.hpp"

#include "base/json.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor::python {

Distributions::Distributions(const FileSystem& file_system, const Snapshot& snapshot, const Tables& tables,
                             Interpreter& interpreter)
    : file_system_(file_system), snapshot_(snapshot), tables_(tables), interpreter_(interpreter) {
  for (const auto& [name, package] : snapshot.packages) {
    for (const auto& module : top_level_names(package)) owners_[module].push_back(&package);
  }
}

// An editable install lists only its hook, so its own name is tried.
Strings Distributions::top_level_names(const Package& package) const {
  Strings names = package.modules;
  const std::string own = replace_all(package.name, "-", "_");
  if (package.editable || names.empty()) add_once(names, own);
  // A hook that we cannot read may serve it.
  if (package.editable) interpreter_.allow_module(own);
  for (const auto& name : package.editable ? names : Strings{}) interpreter_.allow_module(name);
  std::erase_if(names, [](const std::string& name) { return !is_identifier(name); });
  return names;
}

const std::string& Distributions::record_of(const Package& package) {
  const auto [place, is_new] = records_.try_emplace(package.name);
  if (is_new) place->second = "\n" + file_system_.text_of(package.origin.source + "/RECORD");
  return place->second;
}

bool Distributions::is_main_module(const Package& package, const std::string& module,
                                   std::size_t count) const {
  const auto plain = [](const std::string& name) { return replace_all(normalize_name(name), "-", ""); };
  const bool has_own_name = std::ranges::any_of(
      package.modules, [&](const std::string& name) { return plain(name) == plain(package.name); });
  if (has_own_name) return plain(module) == plain(package.name);
  const auto is_named = [&](const std::string& name) { return contains(plain(package.name), plain(name)); };
  return count == 1 || is_named(module) || (count == 2 && std::ranges::none_of(package.modules, is_named)) ||
         cell(find_table(tables_, "import-names").row(module), "package") == package.name;
}

// Such as google.cloud.storage: the shallowest regular packages that it installs there.
Strings Distributions::packages_in_namespace(const Package& package, const std::string& top) {
  constexpr std::size_t most = 4;
  Strings names;
  std::ptrdiff_t least_depth = PTRDIFF_MAX;
  for (std::string_view rest = std::string_view(record_of(package)).substr(1);
       const auto entry = consume_record_entry(rest);) {
    if (!entry->path.starts_with(top + "/") || !entry->path.ends_with("/__init__.py") ||
        contains(parent_path(entry->path), "/_"))
      continue;
    const auto depth = std::ranges::count(entry->path, '/');
    if (depth < least_depth) names.clear();
    least_depth = std::min(least_depth, depth);
    if (depth == least_depth && names.size() < most)
      names.push_back(replace_all(parent_path(entry->path), "/", "."));
  }
  return names;
}

std::vector<Root> Distributions::roots() {
  const Views side_names = cell_items(find_table(tables_, "source-words").row("side-folders"), "words");
  std::vector<Root> roots;
  for (const auto& [name, package] : snapshot_.packages) {
    Strings modules = top_level_names(package);
    std::erase_if(modules, [&](const std::string& module) {
      return module.starts_with('_') || has(side_names, module) || has(side_names, module + ".py") ||
             interpreter_.locate(module).kind == Location::Kind::missing;
    });
    for (const auto& module : modules) {
      const Location::Kind kind = interpreter_.locate(module).kind;
      const bool is_side = !is_main_module(package, module, modules.size());
      const bool is_shared = kind == Location::Kind::namespace_package;
      if (kind == Location::Kind::source || kind == Location::Kind::compiled)
        roots.push_back({name, module, is_side});
      const Strings inner = is_shared && !is_side ? packages_in_namespace(package, module) : Strings{};
      for (const auto& each : inner)
        roots.push_back({name, each, inner.size() > 1 && !name.starts_with(normalize_name(each))});
    }
  }
  return roots;
}

std::string Distributions::owner_of(Module& module) {
  if (module.place != Module::Place::package) return module.is_own() ? "" : "python";
  const std::string_view top = cut(module.name, ".").first;
  const auto found = owners_.find(top);
  if (module.location.kind == Location::Kind::namespace_package &&
      (found == owners_.end() || found->second.size() > 1 ||
       !contains(normalize_name(module.name), found->second.front()->name)))
    return "";
  if (found == owners_.end()) return normalize_name(top);
  for (const Package* package : found->second.size() == 1 ? std::vector<const Package*>{} : found->second) {
    std::string_view path = module.location.file;
    if (consume(path, package->location + "/") &&
        contains(record_of(*package), "\n" + std::string(path) + ","))
      return package->name;
    const auto url = package->editable
                         ? parse_json(file_system_.text_of(package->origin.source + "/direct_url.json"))
                         : Json();
    if (url && package->editable &&
        ("file://" + percent_encoded(module.location.file, "/")).starts_with(text_in(*url, "/url") + "/"))
      return package->name;
  }
  return found->second.front()->name;
}

}  // namespace tensordoctor::python
