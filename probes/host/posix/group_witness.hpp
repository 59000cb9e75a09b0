#pragma once

#include <sys/types.h>

#include "probes/host/posix/descriptor.hpp"

namespace tensordoctor {

// An idle process in our process group. A signal that it also got was sent to the whole job, and so has
// reached the command without our help.
class GroupWitness {
 public:
  GroupWitness();
  GroupWitness(const GroupWitness&) = delete;
  GroupWitness& operator=(const GroupWitness&) = delete;
  ~GroupWitness();

  // Safe in a signal handler. False if the witness could not be started, or does not answer.
  [[nodiscard]] bool also_got(int signal_number) const;

 private:
  Descriptor socket_;
  pid_t process_ = -1;
};

}  // namespace tensordoctor
