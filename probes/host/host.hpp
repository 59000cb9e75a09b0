#pragma once

#include "probes/host/file_system.hpp"
#include "probes/host/process_runner.hpp"
#include "probes/host/system_identity.hpp"

namespace tensordoctor {

// The machine, as probes see it. A function that needs only one of its parts takes that part.
class Host : public FileSystem, public ProcessRunner, public SystemIdentity {
 public:
  // The first folder on PATH with a program of any of these names, as the shell would find it.
  [[nodiscard]] std::optional<std::string> find_program(const Strings& names) const {
    return find_program(names, path_list("PATH"));
  }
  [[nodiscard]] std::optional<std::string> find_program(const Strings& names, const Strings& folders) const;
};

}  // namespace tensordoctor
