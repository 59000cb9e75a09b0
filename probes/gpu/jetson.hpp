#pragma once

#include <optional>

#include "facts/table.hpp"
#include "probes/gpu/gpus.hpp"

namespace tensordoctor {

struct Jetson {
  Fact release;  // of Jetson Linux (L4T)
  Gpu gpu;
};

// Nothing on any other machine. `module` is the version of NVIDIA's kernel module.
std::optional<Jetson> find_jetson(const Host& host, const Fact& module, const Table& chips);

// Under JetPack 5 the module bears the number of the L4T release, such as 35.3.1. Drivers have three digits.
bool is_l4t_number(const Fact& module);

}  // namespace tensordoctor
