#pragma once

#include "facts/snapshot.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// Fills in what follows from the facts and the catalogue's tables. It never changes a known fact.
void infer_facts(Snapshot& snapshot, const Catalogue& catalogue);

// Their number, makers and compute capabilities, from their names.
void infer_gpus(Snapshot& snapshot, const Catalogue& catalogue);

// From a label such as +cu121 or +rocm6.1, or a conda build such as py3.12_cuda12.1_cudnn8.9.2_0.
void infer_build(Snapshot& snapshot, const std::string& name, std::string_view label, const Origin& origin);

}  // namespace tensordoctor
