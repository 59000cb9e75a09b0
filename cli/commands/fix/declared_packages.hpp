#pragma once

#include "cli/commands/fix/rewriter.hpp"
#include "cli/options.hpp"
#include "rules/engine/cure/negotiation.hpp"

namespace tensordoctor {

// Which of a project's ranges a search must respect.
enum class PinsHeld { all, all_but_the_faulty };

// What the user's project declares, as it bears on one environment.
class DeclaredPackages {
 public:
  // Fails if --project names nothing that declares packages.
  static Result<DeclaredPackages> find(const Environment& environment, const Options& options);

  [[nodiscard]] const Environment& environment() const { return *environment_; }
  [[nodiscard]] const ProjectFiles& project() const { return project_; }

  // The entries for a distribution, under pip's name or conda's, but for those whose marker rules them out.
  [[nodiscard]] std::vector<DeclaredAt> entries_for(const std::string& distribution) const;

  // The entry beside which a package that is not declared belongs: that of the nearest one that needs it.
  [[nodiscard]] std::optional<DeclaredAt> neighbour_for(const std::string& distribution, bool is_conda) const;

  [[nodiscard]] bool has_pins() const;

  // Asks the resolver, within the project's ranges.
  [[nodiscard]] Proposal ask_within(PinsHeld held, Request request, bool by_conda,
                                    const Resolver& resolver) const;

 private:
  DeclaredPackages(const Environment& environment, ProjectFiles project)
      : environment_(&environment), project_(std::move(project)) {}

  [[nodiscard]] std::vector<DeclaredAt> applicable_entries() const;

  const Environment* environment_;
  ProjectFiles project_;
};

}  // namespace tensordoctor
