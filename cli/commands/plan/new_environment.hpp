#pragma once

#include "cli/commands/commands.hpp"
#include "probes/host/scratch.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

// A virtual environment that does not exist yet. An empty one in a scratch folder stands in for it.
class NewEnvironment {
 public:
  // `base` is of the Python that it is made from. uv makes it if it is on PATH.
  NewEnvironment(const std::string& folder, const Snapshot& base);

  // Fails if the folder is in use.
  [[nodiscard]] Result<Observation> observe_stand_in(const Options& options,
                                                     const Catalogue& catalogue) const;

  [[nodiscard]] const std::string& folder() const { return folder_; }
  [[nodiscard]] Step creation() const { return maker_.with({folder_}); }
  // A step that was planned for the stand-in, as it is for the real one.
  [[nodiscard]] Step redirected(Step step) const;

 private:
  std::string folder_;
  Step maker_;
  ScratchFolder scratch_;
  std::string stand_in_;
};

}  // namespace tensordoctor
