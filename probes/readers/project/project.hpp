#pragma once

#include <functional>

#include "base/json.hpp"
#include "base/node.hpp"
#include "facts/logs/log.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/readers/claims.hpp"
#include "probes/readers/project/target.hpp"

namespace tensordoctor {

// Opens a file that another includes by this name.
using OpenIncluded = std::function<Result<Log>(const Log& includer, std::string_view name)>;
// The names of the folders in one that a file names.
using ListFolders = std::function<Strings(const Log& includer, std::string_view folder)>;

// What a project file asks for, gathered by package, since several lines may speak of one.
class Project {
 public:
  Project(const Log& file, const Target& target, Claims& claims, const OpenIncluded& open,
          ListFolders list = {})
      : file_(file), target_(target), claims_(claims), open_(open), list_(std::move(list)) {}

  [[nodiscard]] const Log& file() const { return file_; }
  [[nodiscard]] const Target& target() const { return target_; }
  [[nodiscard]] Claims& claims() const { return claims_; }
  [[nodiscard]] Result<Log> open(const Log& includer, std::string_view name) const {
    return open_(includer, name);
  }
  [[nodiscard]] Strings folders_in(const Log& includer, std::string_view folder) const {
    return list_ ? list_(includer, folder) : Strings{};
  }
  [[nodiscard]] Place place_of(const Node& node) const;

  // Has `read` read this file into an alternative for Claims::add_alternatives. It must call a finish
  // function.
  [[nodiscard]] Alternative alternative(std::vector<Way> ways, const Target& target,
                                        const std::function<void(Project&)>& read) const;

  // `range` is a Range's text, or empty for any version.
  void want(std::string_view name, const std::string& range, Truth applies, const Place& place);
  void want(const Requirement& requirement, const Place& place);
  void constrain(const Requirement& requirement);

  // Replaces all that the project and its dependencies ask of that package.
  void override_with(const Requirement& requirement, const Place& place);
  // One of the versions that a lock holds for a package.
  void lock(std::string_view name, const std::string& version, Truth applies, const Place& place);

  // Claims the version of Python, if the specifier leaves only one series.
  void want_python(std::string_view specifier, const Place& place);

  void finish_requirements();
  void finish_lock();

 private:
  struct Wanted {
    Strings certain;   // all hold
    Strings possible;  // one holds, if any does
    Place place;
  };

  void claim_platform();

  const Log& file_;
  const Target& target_;
  Claims& claims_;
  const OpenIncluded& open_;
  ListFolders list_;
  ByName<Wanted> overrides_;
  ByName<Wanted> wanted_;
  bool used_markers_ = false;
};

// Each returns false, having claimed nothing, if the text is not in its format. They throw SourceError.
bool read_requirements(Project& project);
bool read_pyproject(const Node& document, Project& project);
bool read_toml_lock(const Node& document, Project& project);
bool read_yaml_lock(const Node& document, Project& project);
bool read_conda_yaml(const Node& document, Project& project);
bool read_json_list(const Json& document, Project& project);

// Of Ranges' texts: "a|b" and "c" give "a,c|b,c".
std::string conjunction(const Strings& ranges);

// Throws SourceError for a name given to --extra. `noun` says what the known ones are. Without a `hint`, it
// suggests one of them.
[[noreturn]] void reject_unknown_extra(const std::string& name, std::string_view noun, const Strings& known,
                                       std::string hint = "");

// For another format that holds a line of a requirements file, such as "-r base.txt".
void read_requirement_line(std::string_view line, const Place& place, Project& project);

// Whether these first lines of a longer text are those of a requirements file.
bool opens_requirements(std::string_view start);

// A line of a requirements file that names a package: PEP 508, or a wheel's URL or path.
std::optional<Requirement> parse_requirement_line(std::string_view line);

}  // namespace tensordoctor
