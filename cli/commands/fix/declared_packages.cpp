#include "cli/commands/fix/declared_packages.hpp"

#include <fmt/core.h>

#include "cli/commands/fix/bounds.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "rules/engine/cure/projection.hpp"
#include "rules/engine/language/conda_names.hpp"

namespace tensordoctor {
namespace {

// What the request asks of that package, whatever its extras. Nothing if it does not name it.
std::optional<std::string> specifier_wanted(const Request& request, const std::string& name) {
  for (const auto& [package, specifier] : request.wanted) {
    if (cut(package, "[").first == name) return specifier;
  }
  return std::nullopt;
}

// A compiled file's pins are a tool's choice, and not the project's.
bool is_pin(const DeclaredAt& declared) {
  return declared.entry->range && !declared.entry->range->complement().empty() &&
         declared.file->obstacle != DeclaringFile::Obstacle::compiled;
}

// `sources` says, by package, where its pin stands.
Refusal naming_pins(Refusal refused, const ByName<std::string>& sources) {
  const std::string complaint = lower(refused.reason);
  for (const auto& [name, source] : sources) {
    if (contains(complaint, name)) refused.reason += " (" + source + "; --no-project ignores that)";
  }
  return refused;
}

}  // namespace

Result<DeclaredPackages> DeclaredPackages::find(const Environment& environment, const Options& options) {
  if (options.no_project) return DeclaredPackages(environment, {});
  const auto host = real_host();
  const auto absolute = [&](const std::string& path) { return absolute_path(host->working_folder(), path); };
  if (!options.project.empty()) {
    auto named = read_project_files(*host, absolute(options.project));
    if (!named) return failure("--project names " + options.project + ": " + named.error());
    return DeclaredPackages(environment, std::move(*named));
  }
  Strings folders;
  for (const auto& path : options.code_paths)
    folders.push_back(host->is_folder(path) ? absolute(path) : parent_path(absolute(path)));
  if (options.save) folders.push_back(host->working_folder());
  ProjectFiles project = find_project_files(*host, environment.snapshot(), folders);
  if (options.save && project.files.empty() && !project.manager)
    return failure(
        "--save found no file that declares this environment's packages. Name one with --project.");
  return DeclaredPackages(environment, std::move(project));
}

std::vector<DeclaredAt> DeclaredPackages::applicable_entries() const {
  const MarkerEnvironment machine = marker_environment(environment_->snapshot());
  std::vector<DeclaredAt> entries;
  for (const auto& file : project_.files) {
    for (const auto& entry : file.entries) {
      if (!entry.marker || entry.marker->evaluate(machine) != Truth::no) entries.push_back({&file, &entry});
    }
  }
  return entries;
}

std::vector<DeclaredAt> DeclaredPackages::entries_for(const std::string& distribution) const {
  const std::string for_conda = conda_name(environment_->catalogue(), distribution);
  std::vector<DeclaredAt> entries = applicable_entries();
  std::erase_if(entries, [&](const DeclaredAt& declared) {
    return normalize_name(declared.entry->name) !=
           normalize_name(declared.entry->is_conda ? for_conda : distribution);
  });
  return entries;
}

std::optional<DeclaredAt> DeclaredPackages::neighbour_for(const std::string& distribution,
                                                          bool is_conda) const {
  const auto first_fit = [&](const std::vector<DeclaredAt>& entries) -> std::optional<DeclaredAt> {
    const auto fit = std::ranges::find_if(entries, [&](const DeclaredAt& declared) {
      return declared.entry->is_conda == is_conda && declared.entry->can_precede &&
             !declared.entry->only_constrains && declared.file->obstacle == DeclaringFile::Obstacle::none;
    });
    return fit == entries.end() ? std::nullopt : std::optional(*fit);
  };
  const Snapshot& snapshot = environment_->snapshot();
  Strings needers{distribution};
  for (std::size_t i = 0; i < needers.size(); ++i) {
    for (const auto& [name, package] : snapshot.packages) {
      if (package.needs(needers[i])) add_once(needers, name);
    }
  }
  // In the files' order, so that the main list wins over a group that needs it too.
  std::vector<DeclaredAt> entries = applicable_entries();
  const bool is_new = snapshot.package(distribution) == nullptr;
  // What conda's packages need of each other is not in Python's metadata.
  if (!is_new && !is_conda)
    std::erase_if(entries, [&](const DeclaredAt& declared) { return !has(needers, declared.entry->name); });
  return first_fit(entries);
}

bool DeclaredPackages::has_pins() const { return std::ranges::any_of(applicable_entries(), is_pin); }

Proposal DeclaredPackages::ask_within(PinsHeld held, Request request, bool by_conda,
                                      const Resolver& resolver) const {
  if (request.without_dependencies) return resolver(request);
  ByName<Range> ranges;
  ByName<std::string> sources;
  for (const auto& declared : applicable_entries()) {
    const Declaration& entry = *declared.entry;
    if (!is_pin(declared) || entry.is_conda != by_conda) continue;
    const auto wanted = specifier_wanted(request, entry.name);
    if (held == PinsHeld::all_but_the_faulty && !wanted.value_or("").empty()) continue;
    const Package* package = environment_->snapshot().package(entry.name);
    const auto installed =
        Version::parse(by_conda ? environment_->fact(fact::conda_package(entry.name)).text()
                                : (package == nullptr ? "" : package->version));
    // A range that the environment has left may be of another set-up, or wait for an earlier cure to be
    // saved.
    if (installed ? !admits(*entry.range, *installed) : !wanted) continue;
    // To conda, 2023c is not 2023rc0.
    if (by_conda && installed && !installed->is_plain_release()) continue;
    Range& range = ranges.try_emplace(entry.name, Range::everything()).first->second;
    range = range.intersection(*entry.range);
    sources[entry.name] = fmt::format("{} holds {}", declared.place(), declared.text());
    if (Range::parse(wanted.value_or("")).value_or(Range::everything()).intersection(range).empty())
      return refusal(sources[entry.name]);
  }
  for (const auto& [name, range] : ranges) {
    if (request.held.contains(name)) continue;
    // conda has no constraints, but these are installed already.
    std::string& specifier = (by_conda ? request.wanted : request.limits)[name];
    add_clause(specifier, range.specifier_text());
  }
  return resolver(request).map_error(
      [&](Refusal refused) { return naming_pins(std::move(refused), sources); });
}

}  // namespace tensordoctor
