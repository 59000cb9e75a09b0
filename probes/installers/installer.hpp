#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "facts/resolver_request.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// A command as an argument list. No shell ever sees it.
struct Step {
  Strings launcher;  // as we start the tool
  Strings typed;     // as a person would
  Strings words;

  [[nodiscard]] Step with(const Strings& more) const;
  [[nodiscard]] Strings arguments() const;
};

struct Installer {
  std::string kind;  // pip, uv or conda; the last may be mamba or micromamba
  Step tool;
  Strings target;            // the options that name the environment
  Strings index;             // and those that say where to look, where its own settings would not
  bool may_build = true;     // whether a dry run may build source packages, which runs their code
  bool knows_dates = false;  // whether it can resolve as of a day
};

Step tool_at(const std::string& path);

// pip and uv stand in for each other, but only if they can be made to ask the index that the user configured.
Result<Installer> find_installer(const Host& host, const Snapshot& snapshot, const std::string& kind);

// Asks the real resolver, which uses the user's own configuration. Changes nothing but its download cache.
Proposal dry_run(const Host& host, const Installer& installer, const Request& request,
                 std::chrono::milliseconds deadline);

// Whether the installer can get each version that the changes install.
Proposal check_on_offer(const Host& host, const Installer& installer, const std::vector<Change>& changes);

// The gist of an installer's complaint, on one line.
std::string gist_of(std::string_view text);

// As the installer takes it: "numpy==2.1.0".
std::string pin_of(const Installer& installer, const Change& change);

// Makes just these changes, without resolving again.
std::vector<Step> steps_for(const Installer& installer, const std::vector<Change>& changes);

// Whether each part can only be read as what it is, and never as an option or a file.
bool is_well_formed(const Change& change);

}  // namespace tensordoctor
