#include "probes/python/caller.hpp"

#include "base/json.hpp"
#include "facts/pep/version.hpp"

namespace tensordoctor {
namespace {

// A module's own version may be shorter than its distribution's: cv2 4.10.0 is opencv-python 4.10.0.84.
bool are_other_releases(std::string_view in_memory, std::string_view on_disk) {
  constexpr std::size_t parts = 3;
  const auto old = Version::parse(in_memory);
  const auto current = Version::parse(on_disk);
  return old && current && old->prefix(parts) != current->prefix(parts);
}

}  // namespace

Result<Caller> parse_caller(std::string_view text) {
  const auto document = parse_json(text);
  if (!document) return failure("the calling program's description is not JSON: " + document.error());
  Caller caller{.error = text_in(*document, "/error")};
  for (const auto& entry : list_in(*document, "/path")) add_once(caller.import_path, text_in(entry, ""));
  for (const auto& module : list_in(*document, "/modules")) {
    caller.modules.push_back({text_in(module, "/name"), text_in(module, "/version"),
                              module.contains("replaced") && module["replaced"] == true});
  }
  return caller;
}

std::vector<StaleImport> stale_imports_of(const Caller& caller, const Snapshot& snapshot) {
  std::vector<StaleImport> stale;
  for (const auto& module : caller.modules) {
    const auto is_provider = [&](const auto& entry) { return has(entry.second.modules, module.name); };
    const auto provider = std::ranges::find_if(snapshot.packages, is_provider);
    if (provider == snapshot.packages.end()) continue;
    const Package& package = provider->second;
    // An editable install is meant to change, and its metadata lags behind.
    if (package.editable) continue;
    const bool is_other_release = are_other_releases(module.version, package.version);
    if (is_other_release || module.is_replaced)
      stale.push_back({package.name, module.name, is_other_release ? module.version : ""});
  }
  return stale;
}

}  // namespace tensordoctor
