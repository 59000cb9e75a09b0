#pragma once

#include <string_view>
#include <vector>

#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Algorithms that the rule language cannot express. Each id has a file in catalogue/checks/.
using Check = void(const Environment&, std::vector<Finding>&);

Check check_requirements, check_requires_python, check_wheel_tags, check_copies, check_rivals, check_shadows,
    check_damage, check_loading, check_numpy_abi, check_gpu_architectures;

// Runs last, since it speaks only of failures that nothing else explains.
Check check_import_tests;

Finding begin_check(const Environment& environment, std::string_view id);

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
