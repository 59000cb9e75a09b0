#include "probes/installers/project_files.hpp"

#include "base/encoding.hpp"
#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/installers/installed_files.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_declaring_files = 100;

// The comments with which a file begins.
std::string_view heading_of(std::string_view text) {
  static const Pattern comments(R"(^(?:\s*#.*\n)*)");
  return comments.match(text)[0];
}

class ProjectFileReader {
 public:
  ProjectFileReader(const Host& host, std::string folder) : host_(host), folder_(std::move(folder)) {}

  ProjectFiles take() { return std::move(project_); }

  void read(const std::string& path, bool only_constrains = false) {
    const auto bytes = host_.read_file(path);
    const auto text = decode_text(bytes.value_or(""));
    if (!bytes || !text || opened_.size() == most_declaring_files ||
        !opened_.insert(host_.resolved(path)).second)
      return;
    FileDeclarations found = find_declarations(path, *text);
    for (auto& entry : found.entries) entry.only_constrains = entry.only_constrains || only_constrains;
    DeclaringFile file{.path = path, .text = *text, .entries = std::move(found.entries)};
    if (bytes->starts_with("\xEF\xBB\xBF")) file.byte_order_mark = bytes->substr(0, 3);
    find_obstacle(file, *bytes, found.has_hashes);
    project_.has_dynamic_fields = project_.has_dynamic_fields || found.has_dynamic_fields;
    if (!file.entries.empty()) project_.files.push_back(std::move(file));
    for (const auto& included : found.includes)
      read(absolute_path(parent_path(path), included.name), only_constrains || included.only_constrains);
  }

  void read_managed(const ManagedProject& manager) {
    project_.manager = manager;
    read(manager.manifest());
    for (const auto& member : manager.member_folders(host_)) read(member + "/pyproject.toml");
  }

  void read_usual_files() {
    static const Pattern usual(
        R"(^(?:[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in)|environment[\w.-]*\.ya?ml)$)");
    for (const char* name : {"requirements.in", "requirements.txt", "environment.yml", "pyproject.toml"})
      read(join_path(folder_, name));
    for (const auto& name : host_.names_in(folder_)) {
      if (usual.found_in(name)) read(join_path(folder_, name), name.starts_with("constraints"));
    }
    for (const auto& name : host_.names_in(folder_ + "/requirements")) {
      if (name.ends_with(".txt") || name.ends_with(".in")) read(folder_ + "/requirements/" + name);
    }
  }

 private:
  void find_obstacle(DeclaringFile& file, const std::string& bytes, bool has_hashes) const {
    static const Pattern generated(R"((?i)this file (?:is|was) (?:auto|@)generated)");
    static const Pattern command(R"((?m)^#\s+((?:pip-compile|uv (?:pip compile|export))\b[^\r\n]*))");
    const std::string_view heading = heading_of(file.text);
    if (generated.found_in(heading) && !file.path.ends_with(".toml")) {
      file.obstacle = DeclaringFile::Obstacle::compiled;
      // A URL in it may hold a password.
      if (const Views found = command.match(heading); !found.empty() && !contains(found[1], "://"))
        file.compiled_by = found[1];
    } else if (has_hashes) {
      file.obstacle = DeclaringFile::Obstacle::hashes;
    } else if (!has(folders_upward(host_.resolved(file.path)), host_.resolved(folder_))) {
      file.obstacle = DeclaringFile::Obstacle::outside;
    } else if (file.byte_order_mark + file.text != bytes) {
      file.obstacle = DeclaringFile::Obstacle::encoding;
    }
  }

  const Host& host_;
  std::string folder_;
  std::set<std::string> opened_;
  ProjectFiles project_;
};

ProjectFiles files_in_folder(const Host& host, const std::string& folder) {
  ProjectFileReader reader(host, folder);
  reader.read_usual_files();
  return reader.take();
}

ProjectFiles files_managed_by(const Host& host, const ManagedProject& manager) {
  ProjectFileReader reader(host, manager.folder);
  reader.read_managed(manager);
  return reader.take();
}

// As `conda env create` would name it.
bool is_conda_environment_of(const Host& host, const Snapshot& snapshot, const std::string& folder) {
  const std::string text =
      host.read_text(folder + "/environment.yml").value_or(host.text_of(folder + "/environment.yaml"));
  static const Pattern name(R"((?m)^name: *['"]?([\w.-]+))");
  const Views found = name.match(text);
  return !found.empty() && snapshot.value(fact::python_prefix).ends_with("/envs/" + std::string(found[1]));
}

bool is_installed_from(const Host& host, const Snapshot& snapshot, const std::string& folder) {
  return std::ranges::any_of(snapshot.packages, [&](const auto& entry) {
    return entry.second.editable &&
           direct_url_of(host, entry.second)
               .ends_with((folder.starts_with('/') ? "://" : ":///") + percent_encoded(folder, "/:"));
  });
}

}  // namespace

ProjectFiles find_project_files(const Host& host, const Snapshot& snapshot, const Strings& folders) {
  if (const auto manager = find_project(host, snapshot)) return files_managed_by(host, *manager);
  const std::string prefix = snapshot.value(fact::python_prefix);
  Strings candidates;
  for (const auto& folder : folders_upward(host.working_folder())) {
    // The home folder holds environments of all kinds of projects.
    const bool holds_it = belongs_to(host, prefix, folder) && !has(folders_upward(host.home()), folder);
    if (holds_it || is_conda_environment_of(host, snapshot, folder) ||
        is_installed_from(host, snapshot, folder))
      candidates.push_back(folder);
  }
  if (parent_path(prefix) != host.home()) candidates.push_back(parent_path(prefix));
  candidates.insert(candidates.end(), folders.begin(), folders.end());
  for (const auto& folder : candidates) {
    // Its lock is of another environment, and would go stale.
    if (managed_project_in(host, folder)) continue;
    if (ProjectFiles project = files_in_folder(host, folder); !project.files.empty()) return project;
  }
  return {};
}

Result<ProjectFiles> read_project_files(const Host& host, const std::string& path) {
  const auto info = host.file_info(path);
  if (!info) return failure(info.error().reason);
  const std::string folder = info->is_folder ? path : parent_path(path);
  ProjectFiles project;
  if (const auto manager = managed_project_in(host, folder);
      manager && (info->is_folder || path == manager->manifest())) {
    project = files_managed_by(host, *manager);
  } else if (info->is_folder) {
    project = files_in_folder(host, folder);
  } else {
    ProjectFileReader reader(host, folder);
    reader.read(path);
    project = reader.take();
  }
  if (project.files.empty()) return failure("no declared packages were found there");
  return project;
}

}  // namespace tensordoctor
