#pragma once

#include <string_view>
#include <vector>

#include "rules/engine/checks/wording.hpp"
#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Algorithms that the rule language cannot express. Each id has a file in catalogue/checks/.
using Check = void(const Environment&, std::vector<Finding>&);

// The checks, in the order in which they run, each with its name in a report.
#define TENSORDOCTOR_CHECKS(EACH)                   \
  EACH(check_shadows, "local files")                \
  EACH(check_wheel_tags, "wheel tags")              \
  EACH(check_copies, "copies")                      \
  EACH(check_damage, "damage")                      \
  EACH(check_rivals, "rivals")                      \
  EACH(check_requires_python, "Requires-Python")    \
  EACH(check_loading, "loader")                     \
  EACH(check_numpy_abi, "NumPy ABI")                \
  EACH(check_gpu_architectures, "GPU architecture") \
  EACH(check_amd_gpus, "AMD GPUs")                  \
  EACH(check_gpu_libraries, "GPU libraries")        \
  EACH(check_contradictions, "contradictions")      \
  EACH(check_requirements, "requirements")

#define TENSORDOCTOR_DECLARE_CHECK(function, name) Check function;
TENSORDOCTOR_CHECKS(TENSORDOCTOR_DECLARE_CHECK)

// Drops the predictions that torch's own list of architectures disproves.
Check drop_overruled_gpu_rules;

// Runs last, since it speaks only of failures that nothing else explains.
Check check_import_tests;

Finding begin_check(const Environment& environment, CheckId id);

// Whether the table of major packages lists it.
bool is_major_package(const Environment& environment, std::string_view distribution);

bool is_framework(const Environment& environment, std::string_view distribution);

// Whether it is a framework, or a package that an installed framework cannot do without.
bool is_vital_package(const Environment& environment, std::string_view distribution);

// Whether `requirer` is a framework that cannot do without `dependency`.
bool is_vital_dependency(const Environment& environment, std::string_view requirer,
                         std::string_view dependency);

// Puts the same version back, where that is known.
Fix reinstall_fix(const Package& package);
Fix reinstall_fix(const Environment& environment, const std::string& name);

}  // namespace tensordoctor
