// The JSON of pip list, pip inspect, pip install --report and conda list, and Pipfile.lock.

#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

// The JSON library keeps no positions, so entries are looked for in the text, in their order.
class LineFinder {
 public:
  explicit LineFinder(const Log& file) : file_(file) {}

  Place next(const std::string& name) {
    const std::size_t at = searching_ ? file_.text.find('"' + name + '"', offset_) : std::string::npos;
    searching_ = at != std::string::npos;
    if (searching_) {
      const auto passed = std::string_view(file_.text).substr(offset_, at - offset_);
      line_ += static_cast<std::size_t>(std::count(passed.begin(), passed.end(), '\n'));
      offset_ = at;
    }
    return {file_.origin(line_)};
  }

 private:
  const Log& file_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  bool searching_ = true;
};

void read_pipfile_lock(const Json& document, Project& project) {
  Strings categories;
  for (const auto& entry : document.items()) categories.push_back(entry.key());
  std::erase(categories, "_meta");
  for (const auto& name : project.target().extras) {
    if (!has(categories, name)) reject_unknown_extra(name, "category", categories);
  }
  LineFinder lines(project.file());
  for (const auto& [section, entries] : document.items()) {
    const Strings& extras = project.target().extras;
    const bool is_named = section == "default" || has(extras, section);
    if (section == "_meta" || (!is_named && !extras.empty())) continue;
    for (const auto& [name, entry] : entries.items()) {
      project.lock(
          name, std::string(trim(entry.value("version", ""), "=")),
          both(is_named ? Truth::yes : Truth::unknown, project.target().admits(entry.value("markers", ""))),
          lines.next(name));
    }
  }
  const std::string python = document.value(Json::json_pointer("/_meta/requires/python_version"), "");
  project.claims().package("python", python, Rank::wanted, LineFinder(project.file()).next("python_version"));
  project.finish_lock();
}

void read_pip_report(const Json& document, const char* list, Project& project) {
  Claims& claims = project.claims();
  LineFinder lines(project.file());
  for (const auto& entry : document.at(list)) {
    const Json& metadata = entry.at("metadata");
    const Package package{.name = metadata.value("name", ""),
                          .version = metadata.value("version", ""),
                          .installer = entry.value("installer", ""),
                          .requirements = metadata.value("requires_dist", Strings{}),
                          .requires_python = metadata.value("requires_python", "")};
    claims.package(package, Rank::list, lines.next(package.name));
  }
  const Json environment = document.value("environment", Json::object());
  const Place place = lines.next("environment");
  claims.package("python", environment.value("python_full_version", ""), Rank::list, place);
  if (Target system; system.set_platform(environment.value("sys_platform", "")))
    claims.fact(fact::os_family, system.family, Rank::list, place);
  if (environment.contains("platform_machine"))
    claims.fact(fact::os_arch, environment.value("platform_machine", ""), Rank::list, place);
}

void read_name_list(const Json& entries, Project& project) {
  LineFinder lines(project.file());
  for (const auto& entry : entries) {
    const Package package{.name = std::string(trim(entry.value("name", ""))),
                          .version = std::string(trim(entry.value("version", "")))};
    if (package.name.empty() || !std::all_of(package.name.begin(), package.name.end(), is_name_character))
      throw SourceError({}, 0, "'" + package.name + "' is not a package's name");
    if (entry.contains("build_string")) {
      project.claims().conda_package(package, entry.value("build_string", ""), lines.next(package.name));
    } else {
      project.claims().package(package, Rank::list, lines.next(package.name));
    }
  }
  // pip list --outdated has the same form.
  if (!entries.front().contains("latest_version"))
    project.claims().complete_list(0, entries.front().contains("build_string"));
}

}  // namespace

bool read_json_list(const Json& document, Project& project) {
  try {
    if (document.contains("_meta")) {
      read_pipfile_lock(document, project);
    } else if (document.contains("installed")) {
      read_pip_report(document, "installed", project);
      project.claims().complete_list(0, false);
    } else if (document.contains("install") && document.contains("pip_version")) {
      // It leaves out what was installed already.
      read_pip_report(document, "install", project);
    } else if (document.is_array() && !document.empty() && document.front().contains("version")) {
      read_name_list(document, project);
    } else {
      return false;
    }
  } catch (const Json::exception& error) {
    throw SourceError({}, 0, std::string(cut(error.what(), "] ").second));
  }
  return true;
}

}  // namespace tensordoctor
