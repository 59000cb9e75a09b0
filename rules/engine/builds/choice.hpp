#pragma once

#include "facts/pep/requirement.hpp"
#include "rules/engine/builds/machine.hpp"

namespace tensordoctor {

// The builds of one package that suit a machine and a requirement.
struct BuildChoice {
  std::vector<Build> builds;  // in order of preference, each with only the releases that would do
  std::string refusal;        // the constraint in the way, if there are none
  Strings remarks;

  [[nodiscard]] Range releases() const;
  // The one that has the newest release. Null if there are none.
  [[nodiscard]] const Build* best() const;
  [[nodiscard]] const Build* best_for(const Version& release) const;
};

// A requirement that names a label, extras or one build's own distribution gets that build or none.
BuildChoice choose_build(const BuildFamily& family, const Requirement& requirement, TargetMachine machine,
                         const Catalogue& catalogue);

}  // namespace tensordoctor
