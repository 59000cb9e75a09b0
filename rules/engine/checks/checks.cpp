#include "rules/engine/checks/checks.hpp"

#include <stdexcept>

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

const Table::Row* framework_row(const Environment& environment, std::string_view distribution) {
  return environment.catalogue().table("frameworks").row(environment.provided_name(distribution));
}

}  // namespace

Finding begin_check(const Environment& environment, CheckId id) {
  const Rule* rule = environment.catalogue().rule(id.name);
  if (rule == nullptr) throw std::logic_error("the catalogue lacks the check " + std::string(id.name));
  return begin_finding(*rule);
}

bool is_major_package(const Environment& environment, std::string_view distribution) {
  return environment.catalogue().table("major-packages").row(environment.provided_name(distribution)) !=
         nullptr;
}

bool is_framework(const Environment& environment, std::string_view distribution) {
  return framework_row(environment, distribution) != nullptr;
}

bool is_vital_dependency(const Environment& environment, std::string_view requirer,
                         std::string_view dependency) {
  const Table::Row* framework = framework_row(environment, requirer);
  if (framework == nullptr) return false;
  const std::string name = environment.provided_name(dependency);
  const auto is_listed = [&](Column column) {
    const Views patterns = cell_items(framework, column);
    return std::any_of(patterns.begin(), patterns.end(), [&](std::string_view pattern) {
      return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                    : name == pattern;
    });
  };
  const bool is_replaceable =
      environment.package(dependency) != nullptr || !environment.fact(fact::cuda_version).is_absent();
  return !is_listed("works_without") && !(is_replaceable && is_listed("cuda_libraries"));
}

bool is_vital_package(const Environment& environment, std::string_view distribution) {
  if (is_framework(environment, distribution)) return true;
  const MarkerEnvironment markers = marker_environment(environment.snapshot());
  for (const auto& row : environment.catalogue().table("frameworks").rows) {
    const Package* framework = environment.package(cell(&row, "key"));
    if (framework == nullptr || !is_vital_dependency(environment, framework->name, distribution)) continue;
    for (const auto& text : framework->requirements) {
      const auto requirement = Requirement::parse(text);
      if (requirement && requirement->name == distribution && requirement->applies(markers) == Truth::yes)
        return true;
    }
  }
  return false;
}

Fix reinstall_fix(const Package& package) {
  const bool is_exact = package.range.empty() && Version::parse(package.version);
  return {.install = {{package.name, is_exact ? "==" + package.version : ""}}, .reinstall = true};
}

Fix reinstall_fix(const Environment& environment, const std::string& name) {
  const Package* package = environment.package(name);
  return reinstall_fix(package == nullptr ? Package{.name = name} : *package);
}

}  // namespace tensordoctor
