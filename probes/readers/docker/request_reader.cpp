#include "probes/readers/docker/request_reader.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/readers.hpp"

namespace tensordoctor::docker {
namespace {

Target target_in(const Step& step, const PythonEnvironment& environment) {
  Target target = step.project.target();
  target.family = step.image.system.value(fact::os_family);
  target.architecture = step.image.system.value(fact::os_arch);
  target.platform_was_given = true;
  target.extras.clear();
  if (target.python.empty()) target.python = environment.contents.value(fact::python_version);
  return target;
}

std::string range_of(const Package& package) {
  return package.range.empty() && !package.version.empty() ? "==" + package.version : package.range;
}

// Of the ways to install a project, the one that the command means.
Snapshot selected_packages(Reading reading, const Selection& selection) {
  const auto is_meant = [&](const Way& way) {
    return std::ranges::none_of(way, [&](const Choice& choice) {
      if (choice.kind == Choice::Kind::environment)
        return selection.extras.empty() && choice.name != "default";
      const bool is_asked_for = has(selection.extras, choice.name) ||
                                (selection.has_all_extras && choice.kind == Choice::Kind::extra);
      return choice.is_optional() && !is_asked_for;
    });
  };
  std::erase_if(reading.variants, [&](const Variant& variant) {
    return variant.is_for_another_platform() || std::ranges::none_of(variant.ways, is_meant);
  });
  return reading.variants.empty() ? std::move(reading.snapshot) : overview_of(reading.variants);
}

}  // namespace

RequestReader::RequestReader(const Step& step, const PythonEnvironment& environment)
    : step_(step),
      target_(target_in(step, environment)),
      claims_(step.project.claims().vocabulary()),
      open_([this](const Log& includer, std::string_view name) { return open(includer, name); }),
      project_(step.script, target_, claims_, open_),
      request_{.origin = step.origin(), .runs = step.command.runs} {}

Result<Log> RequestReader::open(const Log& includer, std::string_view name) {
  const auto beside = paths_.find(includer.name);
  const std::string path =
      beside == paths_.end() ? step_.path(name) : absolute_path(parent_path(beside->second), name);
  auto found = step_.image.files.find(path, step_.context);
  if (!found.file) return failure("the Dockerfile copies no such file from its context");
  step_.context.spend(found.file->text.size() / 64);
  if (found.file->name != step_.script.name) paths_[found.file->name] = path;
  return std::move(*found.file);
}

// What the readers of project files have no use for, since they read one install and not several in a row.
void RequestReader::note_text(std::string_view text) {
  static const Pattern extras(R"((?m)^[\s"']*([A-Za-z][\w.-]*) *\[[\w, -]+\])", "[");
  static const Pattern url(
      R"((?m)^[\s"']*([A-Za-z][\w.-]*)(?:\[.*\])? *@ *\S|^[^#\n]*#egg=([\w.-]+)|^(?:-e +)?git\+\S*?/([\w.-]+?)(?:\.git)?/?(?:@[^#\s]*)?\s*$)");
  static const Pattern index(R"((?m)^\s*(?:(-i|--index-url)|--extra-index-url|-f|--find-links)[ =]+(\S+))",
                             "-");
  for (const Views& found : extras.match_all(text)) request_.with_extras.insert(normalize_name(found[1]));
  for (const Views& found : url.match_all(text))
    request_.from_source.insert(normalize_name(fmt::format("{}{}{}", found[1], found[2], found[3])));
  for (const Views& found : index.match_all(text)) note_index(found[2], !found[1].empty());
}

void RequestReader::note_index(std::string_view url, bool is_the_only_one) {
  static const Pattern build(R"((?:^|/whl/|/pytorch-wheels/)(cpu|xpu|cu\d{2,3}|rocm\d[\d.]*)(?:/|$))");
  const Views found = build.match(url);
  // A release that an index lacks would come from the other one. Only the CPU's has them all.
  if (!found.empty() && (is_the_only_one || found[1] == "cpu")) request_.build = found[1];
}

void RequestReader::report_unread(Problem::Kind kind, const std::string& text) {
  step_.report(kind, text);
  request_.has_unknown_needs = true;
}

void RequestReader::add_requirement(const Word& word, bool without_dependencies) {
  const std::string& text = word.text;
  const bool is_path =
      !contains(text, ":") && !contains(text, "@") && (text.starts_with('.') || contains(text, "/"));
  const auto requirement =
      text.starts_with('.') && !text.ends_with(".whl") ? std::nullopt : parse_requirement_line(text);
  note_text(text);
  if (requirement && is_known(text) && !(is_path && contains(text, "*"))) {
    has_requirements_ = true;
    project_.want(*requirement, {step_.script.origin(word.line)});
  } else if (is_path && is_known(text)) {
    if (!without_dependencies || contains(text, "*")) add_folder(text);
  } else {
    const std::string_view name = std::string_view(text).substr(0, text.find_first_of("=<>~![ "));
    if (is_package_name(name)) request_.from_source.insert(normalize_name(name));
    report_unread(contains(text, "://") ? Problem::Kind::limit : Problem::Kind::failure,
                  fmt::format("installs {}, which only the build can tell", text));
  }
}

void RequestReader::add_folder(std::string_view text) {
  const auto [folder, extras] = cut(text, "[");
  const auto wheels = step_.image.environments.find(environment_key(parent_path(step_.path(folder))));
  if (wheels != step_.image.environments.end() && wheels->second.is_wheel_folder)
    return add_listed(wheels->second.contents);
  if (contains(folder, "*") || folder.ends_with(".whl"))
    return report_unread(Problem::Kind::failure,
                         fmt::format("installs {}, which only the build can tell", text));
  Selection selection;
  for (const auto extra : split(trim(extras, "]"), ',')) {
    if (!trim(extra).empty()) selection.extras.emplace_back(trim(extra));
  }
  add_project_file(
      {join_path(folder, "pyproject.toml"), join_path(folder, "setup.cfg"), join_path(folder, "setup.py")},
      selection);
}

void RequestReader::add_requirements_file(std::string_view option, const Word& name) {
  if (option == "-r" && name.text.ends_with(".toml")) return add_project_file({name.text}, {});
  const auto found = step_.find(name.text);
  if (found.is_made_by_build ||
      (!found.file && (!is_known(step_.path(name.text)) || contains(name.text, "://")))) {
    return report_unread(Problem::Kind::failure,
                         fmt::format("installs from {}, which the build fetches, makes or edits", name.text));
  }
  has_requirements_ = true;
  const OpenIncluded open_plainly = std::exchange(open_, [&](const Log& includer, std::string_view included) {
    auto file = open(includer, included);
    if (file && option == "-r") note_text(file->text);
    return file;
  });
  read_requirement_line(fmt::format("{} {}", option, name.text), {step_.script.origin(name.line)}, project_);
  open_ = open_plainly;
}

void RequestReader::add_conda_specs(const std::vector<Word>& specs) {
  Node list{.kind = Node::Kind::list, .key = "dependencies"};
  for (const auto& [text, line] : specs) {
    const std::string spec = is_known(text) ? text : text.substr(0, text.find_first_of("=<>"));
    list.children.push_back({.scalar = spec, .position = {static_cast<int>(line)}});
  }
  Claims claims(claims_.vocabulary());
  Project project(step_.script, target_, claims, open_);
  read_conda_yaml({.kind = Node::Kind::map, .children = {list}}, project);
  project_file_ = claims.settle();
}

void RequestReader::add_project_file(const Strings& names, const Selection& selection) {
  Target target = target_;
  target.skips_default_groups = !selection.has_default_groups;
  std::string reason = "which the Dockerfile does not copy from its context";
  Problem::Kind kind = Problem::Kind::unread;
  for (const auto& name : names) {
    if (step_.find(name).is_made_by_build || !is_known(step_.path(name))) {
      kind = Problem::Kind::failure;
      reason = "which the build fetches, makes or edits";
      continue;
    }
    const auto file = open(step_.script, name);
    if (!file) continue;
    // Unless something is named, a lock is read in all its ways.
    const bool is_plain = selection.extras.empty() && !selection.has_all_extras && name.ends_with(".lock");
    target.extras = is_plain ? Strings{"default"} : selection.extras;
    auto reading = read_inputs({{file->name, file->text}}, claims_.vocabulary(), target,
                               {.open = open_, .is_inside_dockerfile = true});
    if (!reading || !reading->logs.empty() || reading->snapshot.packages.empty()) {
      kind = Problem::Kind::failure;
      reason = reading ? "whose dependencies only the build can tell" : "but " + reading.error();
      continue;
    }
    if (!reading->snapshot.packages_complete) note_text(file->text);
    if (project_file_) add_listed(*project_file_);
    project_file_ = selected_packages(std::move(*reading), selection);
    return;
  }
  report_unread(kind, fmt::format("installs from {}, {}", step_.path(names.front()), reason));
}

void RequestReader::add_listed(const Snapshot& listed) {
  has_requirements_ = true;
  for (const auto& [name, package] : listed.packages)
    project_.want(name, range_of(package), package.unsure ? Truth::unknown : Truth::yes, {package.origin});
  for (const auto& problem : listed.problems) add_once(claims_.rest().problems, problem);
}

InstallRequest RequestReader::finish() && {
  if (project_file_ && has_requirements_) add_listed(*project_file_);
  project_.finish_requirements();
  request_.listed = project_file_ && !has_requirements_ ? std::move(*project_file_) : claims_.settle();
  for (const auto& problem : request_.listed.problems) add_once(step_.image.system.problems, problem);
  request_.has_unknown_needs = request_.has_unknown_needs || !request_.listed.problems.empty();
  return std::move(request_);
}

}  // namespace tensordoctor::docker
