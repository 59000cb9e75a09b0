#pragma once

#include "rules/engine/builds/choice.hpp"
#include "rules/engine/cure/negotiation.hpp"

namespace tensordoctor {

// The build that one package of an answer is.
struct ChosenBuild {
  std::string package;  // as the installer knows it
  std::string version;  // empty for one that is compiled afterwards, or that no resolver has checked
  Build build;
  std::string index_url;  // empty for the default index
  Strings remarks;

  // "torch>=2.6,<2.15".
  [[nodiscard]] std::string requirement() const;
};

// Stands between the planner and a resolver, so that each answer has the builds that suit the machine.
class BuildSteering {
 public:
  struct Answer {
    std::vector<Change> changes;
    std::vector<ChosenBuild> builds;
  };

  // A `mirror` replaces the projects' own indexes.
  BuildSteering(const Environment& environment, const std::string& mirror);

  Proposal resolve(const Request& request, const Resolver& resolver);

  // An installed distribution whose files the requirement's build would overwrite. Empty if there is none.
  [[nodiscard]] std::string displaced_by(Requirement requirement) const;

  // Of the latest answer that these changes hold.
  [[nodiscard]] std::vector<ChosenBuild> builds_in(const std::vector<Change>& changes) const;

  // The best build, where its index could not be asked.
  [[nodiscard]] const std::optional<ChosenBuild>& out_of_reach() const { return out_of_reach_; }

  // Whether the tables have refused a request, so that the reason is known.
  [[nodiscard]] bool has_refused() const { return has_refused_; }

  [[nodiscard]] const TargetMachine& machine() const { return machine_; }

 private:
  class Attempt;

  [[nodiscard]] std::string distribution_for(const BuildFamily& family, const std::string& name) const;

  const Environment& environment_;
  TargetMachine machine_;
  std::vector<BuildFamily> families_;
  std::vector<Answer> answers_;
  std::optional<ChosenBuild> out_of_reach_;
  bool has_refused_ = false;
};

}  // namespace tensordoctor
