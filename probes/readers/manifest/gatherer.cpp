#include "probes/readers/manifest/gatherer.hpp"

#include "probes/host/path.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

const ManifestLines* list_named(const ByName<ManifestLines>& lists, std::string_view name) {
  const auto found = lists.find(name);
  return found == lists.end() ? nullptr : &found->second;
}

Package conda_package_of(const MatchSpec& spec) {
  return {.name = spec.name, .version = spec.version, .range = spec.range};
}

std::string range_text_of(const MatchSpec& spec) {
  return spec.range.empty() && !spec.version.empty() ? "==" + spec.version : spec.range;
}

// pip runs after conda, which gives it --upgrade. Only a pin of the same release surely leaves conda's copy.
bool pip_replaces(const Specifier& asked, const MatchSpec& spec) {
  const Range conda = conda_package_of(spec).versions().value_or(Range::everything());
  const bool is_pin = std::ranges::any_of(
      asked.clauses, [](const Clause& clause) { return clause.op == Operator::equal && !clause.wildcard; });
  return !is_pin || conda.within(Range::of(asked)) != Truth::yes;
}

}  // namespace

void Gatherer::add_install(const Manifest& manifest, const Way& way) {
  way_ = way;
  const UvWorkspace& workspace = neighbours_.workspace_of(manifest);
  for (const auto& fault : workspace.faults)
    project_.claims().rest().add_problem(Problem::Kind::unread, fault);
  add(workspace.root->uv.constraints, {.file = workspace.root->file, .role = Role::constraint});
  add(workspace.root->uv.overrides, {.file = workspace.root->file, .role = Role::override});

  const Scope scope{.file = manifest.file, .manifest = &manifest};
  bool installs_project = true;
  Requirement itself;
  for (const auto& [kind, name] : way) {
    if (kind == Choice::Kind::environment) add(manifest.environments.at(name), scope);
    if (kind == Choice::Kind::member) add_project(*workspace.members.at(name), {}, manifest.file, scope);
    if (kind == Choice::Kind::extra) itself.extras.push_back(name);
    installs_project = installs_project && kind != Choice::Kind::environment && kind != Choice::Kind::member;
  }
  if (installs_project) add_project(manifest, itself, manifest.file, scope);
  for (const auto& [kind, name] : way) {
    if (kind == Choice::Kind::group) add(ManifestLine::Group{name}, manifest.file, scope);
  }
  // A workspace whose root is no project installs all its members.
  if (!installs_project || !manifest.name.empty() || workspace.root != &manifest) return;
  for (const auto& [name, member] : workspace.members) add_project(*member, {}, manifest.file, scope);
}

void Gatherer::add_lines(const ManifestLines& dependencies) {
  add(dependencies, {.file = project_.file().name});
}

void Gatherer::finish() {
  Claims& claims = project_.claims();
  for (const auto& [name, entry] : from_conda_) {
    const MatchSpec& spec = entry.first;
    const auto renamed = claims.vocabulary().conda_names.find(name);
    const auto& asked = from_pip_[renamed == claims.vocabulary().conda_names.end() ? name : renamed->second];
    if (std::ranges::none_of(asked,
                             [&](const Specifier& specifier) { return pip_replaces(specifier, spec); }))
      claims.conda_package(conda_package_of(spec), spec.build, {entry.second});
  }
}

void Gatherer::add(const ManifestLines& dependencies, Scope scope) {
  constexpr int deepest = 128;
  if (++scope.depth > deepest)
    throw SourceError({}, 0,
                      "extras and groups include each other more than " + std::to_string(deepest) + " deep");
  for (const auto& dependency : dependencies)
    std::visit([&](const auto& what) { this->add(what, dependency.origin, scope); }, dependency.what);
}

void Gatherer::add(const ManifestLine::Distribution& distribution, const Origin& origin, const Scope& scope) {
  const Requirement& requirement = distribution.requirement;
  if (scope.manifest != nullptr && requirement.name == scope.manifest->name) {
    add_project(*scope.manifest, requirement, origin, scope);
  } else if (scope.manifest == nullptr || !add_from_source(requirement, origin, scope)) {
    ask(requirement, distribution.range, origin, scope);
  }
}

void Gatherer::add(const MatchSpec& spec, const Origin& origin, const Scope& /*scope*/) {
  const auto [entry, is_first] = from_conda_.try_emplace(normalize_name(spec.name), spec, origin);
  if (!is_first) {
    auto& [kept, kept_origin] = entry->second;
    const Range earlier = conda_package_of(kept).versions().value_or(Range::everything());
    const Range later = conda_package_of(spec).versions().value_or(Range::everything());
    if (earlier.within(later) != Truth::yes) {
      if (later.within(earlier) == Truth::yes) {
        kept = spec;
      } else {
        kept = {.name = spec.name, .range = conjunction({range_text_of(kept), range_text_of(spec)})};
      }
      kept_origin = origin;
    }
  }
  if (spec.name == "python") allow_pythons(range_text_of(spec), origin);
}

void Gatherer::add(const ManifestLine::LocalProject& local, const Origin& origin, const Scope& scope) {
  if (scope.role != Role::wanted || holds(local.requirement.marker) == Truth::no) return;
  auto found = neighbours_.project_in(scope.file, local.folder);
  // pip starts from the folder that it runs in, which is above a folder of requirements files.
  if (found == nullptr && file_name(parent_path(scope.file)).starts_with("requirements"))
    found = neighbours_.project_in(scope.file, join_path("..", local.folder));
  if (!found) return note(Problem::Kind::unread, origin, "leads to " + found.error());
  if (*found != nullptr) return add_project(**found, local.requirement, origin, scope);
  note(Problem::Kind::limit, origin, "names a folder whose project files are not here");
  if (!local.requirement.name.empty()) ask(local.requirement, "", origin, scope);
}

void Gatherer::add(const ManifestLine::File& file, const Origin& origin, const Scope& scope) {
  const auto& opened = neighbours_.requirements(scope.file, file.path);
  if (!opened) return note(Problem::Kind::unread, origin, "includes " + file.path + ": " + opened.error());
  Scope inner = scope;
  inner.file = opened->file;
  // To pip, -r means requirements even in a file of constraints.
  inner.role = file.holds_constraints ? Role::constraint : Role::wanted;
  if (is_new("", inner)) add(opened->dependencies, inner);
}

void Gatherer::add(const ManifestLine::Group& group, const Origin& origin, const Scope& scope) {
  const ManifestLines* list =
      scope.manifest == nullptr ? nullptr : list_named(scope.manifest->groups, group.name);
  if (list == nullptr)
    return note(Problem::Kind::unread, origin, "includes the group " + group.name + ", which is not there");
  Scope inner = scope;
  inner.list = group.name;
  if (is_new("group " + group.name, inner)) add(*list, inner);
}

void Gatherer::add(const ManifestLine::Skipped& skipped, const Origin& origin, const Scope& /*scope*/) {
  note(skipped.kind, origin, skipped.reason);
}

void Gatherer::add_project(const Manifest& manifest, const Requirement& requirement, const Origin& origin,
                           Scope scope) {
  scope = {.file = manifest.file,
           .manifest = &manifest,
           .condition = both_markers(scope.condition, requirement.marker),
           .depth = scope.depth};
  if (holds(scope.condition) == Truth::no) return;
  if (is_new("required", scope)) {
    allow_pythons(manifest.python, manifest.python_origin);
    if (manifest.required) {
      add(*manifest.required, scope);
    } else if (manifest.dynamic) {
      note(Problem::Kind::unread, *manifest.dynamic,
           "leaves the dependencies to the build; pass their file to --from");
    }
  }
  for (const auto& extra : requirement.extras) {
    scope.list = extra;
    const ManifestLines* list = manifest.extras ? list_named(*manifest.extras, extra) : nullptr;
    if (list == nullptr)
      note(Problem::Kind::limit, origin,
           "asks for the extra " + extra + ", which " + manifest.file + " does not list");
    if (list != nullptr && is_new("extra " + extra, scope)) add(*list, scope);
  }
}

bool Gatherer::add_from_source(const Requirement& requirement, const Origin& origin, const Scope& scope) {
  const UvWorkspace& workspace = neighbours_.workspace_of(*scope.manifest);
  const Manifest& owner =
      scope.manifest->uv.sources.contains(requirement.name) ? *scope.manifest : *workspace.root;
  const auto sources = owner.uv.sources.find(requirement.name);
  if (sources == owner.uv.sources.end()) return false;
  const auto is_chosen = [&](const PackageSource& source) {
    return holds(source.marker) == Truth::yes &&
           (source.only_for.empty() || source.only_for == scope.list ||
            std::ranges::count(way_, source.only_for, &Choice::name) > 0);
  };
  const auto source = std::ranges::find_if(sources->second, is_chosen);
  if (source == sources->second.end() || (source->location.empty() && !source->is_member)) return false;
  if (const auto member = workspace.members.find(requirement.name);
      source->is_member && member != workspace.members.end()) {
    add_project(*member->second, requirement, origin, scope);
  } else if (source->is_member) {
    note(Problem::Kind::unread, origin,
         "needs " + requirement.name + " from its workspace, which is not here");
  } else {
    Requirement located = requirement;
    located.url = source->location;
    located.specifier = {};
    add({dependency_on(located, origin)},
        {.file = owner.file, .condition = scope.condition, .depth = scope.depth});
  }
  return true;
}

void Gatherer::ask(Requirement requirement, const std::string& range, const Origin& origin,
                   const Scope& scope) {
  requirement.marker = both_markers(scope.condition, requirement.marker);
  const Truth applies = holds(requirement.marker);
  if (scope.role == Role::constraint) return project_.constrain(requirement);
  if (scope.role == Role::override) return project_.override_with(requirement, {origin});
  if (applies == Truth::yes) from_pip_[requirement.name].push_back(requirement.specifier);
  if (range.empty()) return project_.want(requirement, {origin});
  project_.want(requirement.name, range, applies, {origin});
}

void Gatherer::allow_pythons(const std::string& range, const Origin& origin) {
  if (range.empty()) return;
  project_.want_python(range, {origin});
  pythons_ = pythons_.intersection(Range::parse(range).value_or(Range::everything()));
}

Truth Gatherer::holds(const std::optional<Marker>& marker) {
  const Truth result = marker ? project_.target().admits(*marker) : Truth::yes;
  depends_on_python_ = depends_on_python_ || result == Truth::unknown;
  return result;
}

bool Gatherer::is_new(const std::string& list, const Scope& scope) {
  return seen_.emplace(scope.file, list, scope.role, holds(scope.condition)).second;
}

void Gatherer::note(Problem::Kind kind, const Origin& origin, const std::string& text) {
  project_.claims().rest().add_problem(kind, origin.text() + " " + text);
}

}  // namespace tensordoctor
