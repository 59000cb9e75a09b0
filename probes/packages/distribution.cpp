#include "probes/packages/distribution.hpp"

#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

// "numpy-2.1.0.dist-info" or "six-1.16.0-py3.9.egg-info".
Package package_from_folder_name(const std::string& name) {
  const auto [project, rest] = cut(std::string_view(name).substr(0, name.rfind('.')), "-");
  return {.name = normalize_name(project), .version = std::string(cut(rest, "-").first)};
}

// An empty one only marks a folder, which is a package without it too.
bool is_lost_top_file(const FileSystem& file_system, const Package& package, const RecordEntry& entry) {
  if (!entry.path.ends_with("/__init__.py") || cut(entry.path, "/").second != "__init__.py" ||
      parse_number(entry.size).value_or(0) == 0)
    return false;
  const std::string path = join_path(package.location, entry.path);
  const auto info = file_system.file_info(path);
  return !info && info.error().not_found && !file_system.exists(path + "c");
}

bool has_version_after_so(std::string_view path) {
  return !path.empty() && is_digit(path.back()) && contains(path, ".so.");
}

void read_entries(const FileSystem& file_system, std::string_view lines, Package& package,
                  std::vector<Damage>& damage) {
  while (const auto entry = consume_record_entry(lines)) {
    if (is_lost_top_file(file_system, package, *entry))
      damage.push_back({Damage::Kind::missing, join_path(package.location, entry->path), package.name,
                        "it is in the package's RECORD"});
    if (entry->path.ends_with(".so") || has_version_after_so(entry->path))
      package.binaries.emplace_back(entry->path);
    if (const auto module = top_level_module(entry->path); !module.empty()) add_once(package.modules, module);
    if (const auto suffix = tagged_extension_suffix(entry->path); !suffix.empty()) {
      add_once(package.extension_suffixes, suffix);
    }
  }
}

void read_file_list(const FileSystem& file_system, const std::string& path, Package& package,
                    std::vector<Damage>& damage) {
  file_system.read_lines(path + "/RECORD",
                         [&](std::string_view lines) { read_entries(file_system, lines, package, damage); });
  if (!package.modules.empty()) return;
  // Editable installs and egg-info do not list their code.
  const std::string names = file_system.text_of(path + "/top_level.txt");
  for (const auto name : split_words(names)) add_once(package.modules, cut(name, "/").first);
}

void read_installation(const FileSystem& file_system, const std::string& path, Package& package) {
  package.wheel_tags = Headers(file_system.text_of(path + "/WHEEL")).all("tag");
  const std::string installer = lower(file_system.text_of(path + "/INSTALLER"));
  if (const auto words = split_words(installer); !words.empty()) package.installer = words.front();
  if (package.installer == "uv-pixi") package.installer = "uv";
  // By the FHS, what lies under /usr/lib belongs to the distribution's package manager.
  if (package.installer == "debian" || package.installer == "rpm" || package.installer == "brew" ||
      (package.installer.empty() && package.location.starts_with("/usr/lib"))) {
    package.installer = "system";
  }
  // uv writes this file for every package.
  package.requested = package.installer == "pip" && file_system.exists(path + "/REQUESTED");
  package.editable =
      contains(replace_all(file_system.text_of(path + "/direct_url.json"), " ", ""), R"("editable":true)");
}

}  // namespace

bool is_metadata_name(std::string_view name) {
  return name.ends_with(".dist-info") || name.ends_with(".egg-info");
}

std::optional<Package> read_distribution(const FileSystem& file_system, const std::string& location,
                                         const std::string& path, std::vector<Damage>& damage) {
  const bool is_wheel = path.ends_with(".dist-info");
  const bool is_folder = is_wheel || file_system.is_folder(path);
  const std::string file = is_folder ? path + (is_wheel ? "/METADATA" : "/PKG-INFO") : path;
  const auto text = file_system.read_file(file);
  const Headers headers(text ? std::string_view(*text) : "");

  Package package = package_from_folder_name(file_name(path.ends_with("/EGG-INFO") ? location : path));
  const std::string name = headers.first("name");
  const std::string version = headers.first("version");
  if (is_package_name(name)) package.name = normalize_name(name);
  if (!version.empty()) package.version = version;
  if (!is_package_name(name) || version.empty()) {
    const std::string reason =
        text ? std::string("it has no valid ") + (version.empty() ? "Version" : "Name") + " field"
             : text.error().reason;
    damage.push_back({.kind = Damage::Kind::metadata,
                      .path = file,
                      .package = package.name,
                      .reason = reason,
                      .is_denied = !text && text.error().is_denied});
    // An emptied folder is what an uninstall leaves behind, and proves no package.
    const bool emptied = !text && text.error().not_found && !file_system.exists(path + "/RECORD");
    if (emptied || !is_package_name(package.name)) return std::nullopt;
  }

  package.origin = path;
  package.location = location;
  package.requires_python = headers.first("requires-python");
  package.requirements = headers.all("requires-dist");
  if (!is_wheel && package.requirements.empty()) {
    package.requirements = parse_egg_requirements(file_system.text_of(path + "/requires.txt"));
  }
  read_installation(file_system, path, package);
  read_file_list(file_system, path, package, damage);
  return package;
}

}  // namespace tensordoctor
