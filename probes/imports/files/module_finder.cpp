#include "probes/imports/files/module_finder.hpp"

#include "probes/host/path.hpp"

namespace tensordoctor::python {

const ModuleFinder::Listing& ModuleFinder::list(const std::string& folder) {
  const auto [place, is_new] = listings_.try_emplace(folder);
  if (!is_new) return place->second;
  if (auto names = file_system_.list_folder(folder)) {
    place->second = {State::folder, std::move(*names)};
  } else if (!names.error().not_found || file_system_.exists(folder) || contains(folder, ".zip/") ||
             contains(folder, ".egg/")) {
    place->second.state = State::opaque;
  }
  return place->second;
}

Location ModuleFinder::find_file(const std::string& folder, const std::string& name) {
  const Listing& listing = list(folder);
  const auto next = std::lower_bound(listing.names.begin(), listing.names.end(), name + ".");
  if (next == listing.names.end() || !next->starts_with(name + ".")) return {};
  const auto path_with = [&](const std::string& suffix) {
    return listing.has(name + suffix) ? join_path(folder, name + suffix) : std::string();
  };
  const std::string source = path_with(".py");
  for (const auto& suffix : extension_suffixes_) {
    if (std::string file = path_with(suffix); !file.empty())
      return {Location::Kind::compiled, std::move(file), source.empty() ? path_with(".pyi") : source};
  }
  if (!source.empty()) return {Location::Kind::source, source, path_with(".pyi")};
  for (const char* suffix : {".pyw", ".pyc"}) {
    if (std::string file = path_with(suffix); !file.empty())
      return {Location::Kind::compiled, std::move(file)};
  }
  return {};
}

Location ModuleFinder::find(const Strings& folders, std::string_view name) {
  const std::string own(name);
  Location portions;
  bool is_unsure = false;
  bool has_stub = false;
  for (const auto& folder : folders) {
    const Listing& listing = list(folder);
    is_unsure = is_unsure || listing.state == State::opaque;
    const std::string inner = listing.has(own) ? join_path(folder, own) : "";
    Location found = inner.empty() ? Location{} : find_file(inner, "__init__");
    if (found.kind != Location::Kind::missing) found.folders = {inner};
    if (found.kind == Location::Kind::missing) found = find_file(folder, own);
    if (found.kind != Location::Kind::missing) {
      found.entry = folder;
      return is_unsure ? Location{Location::Kind::unknown} : found;
    }
    // A stub with no module tells of one that an extension makes, and __init__.hy of one that a hook loads.
    if (listing.has(own + ".pyi") || (!inner.empty() && is_under(inner, "__init__", 0))) has_stub = true;
    if (inner.empty() || !file_system_.is_folder(inner)) continue;
    is_unsure = is_unsure || list(inner).state == State::opaque;
    if (portions.folders.empty()) portions = {.kind = Location::Kind::namespace_package, .entry = folder};
    portions.folders.push_back(inner);
  }
  return is_unsure || has_stub ? Location{Location::Kind::unknown} : portions;
}

bool ModuleFinder::is_under(const std::string& folder, std::string_view name, int depth) {
  for (const auto& entry : list(folder).names) {
    const auto [stem, ending] = cut(entry, ".");
    if (stem == name) return true;
    if (depth > 0 && !contains(entry, ".") && entry != "__pycache__" &&
        is_under(join_path(folder, entry), name, depth - 1))
      return true;
  }
  return false;
}

}  // namespace tensordoctor::python
