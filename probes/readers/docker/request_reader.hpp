#pragma once

#include "probes/readers/docker/step.hpp"

namespace tensordoctor::docker {

// Which parts of a project are installed, besides its plain dependencies.
struct Selection {
  Strings extras;  // and groups
  bool has_all_extras = false;
  bool has_default_groups = false;
};

// Gathers what one install command asks for, with the readers of project files. What it cannot read, it
// reports.
class RequestReader {
 public:
  RequestReader(const Step& step, const PythonEnvironment& environment);

  // An operand of pip: a requirement, a URL or a folder.
  void add_requirement(const Word& word, bool without_dependencies);
  // `option` is "-r" or "-c".
  void add_requirements_file(std::string_view option, const Word& name);
  void add_conda_specs(const std::vector<Word>& specs);
  // A lock, a pyproject.toml or an environment.yml: the first of these that is there.
  void add_project_file(const Strings& names, const Selection& selection);
  void note_index(std::string_view url, bool is_the_only_one);

  InstallRequest finish() &&;

 private:
  Result<Log> open(const Log& includer, std::string_view name);
  void note_text(std::string_view text);
  void add_folder(std::string_view text);
  void add_listed(const Snapshot& listed);
  void report_unread(Problem::Kind kind, const std::string& text);

  const Step& step_;
  Target target_;
  Claims claims_;
  OpenIncluded open_;
  Project project_;
  InstallRequest request_;
  ByName<std::string> paths_;             // in the image, of the files that were opened
  std::optional<Snapshot> project_file_;  // kept whole, unless there are other requirements to join it with
  bool has_requirements_ = false;
};

}  // namespace tensordoctor::docker
