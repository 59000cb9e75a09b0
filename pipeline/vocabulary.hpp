#pragma once

#include "probes/readers/vocabulary.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// Hands the catalogue's knowledge to the readers, which know nothing of rules.
Vocabulary vocabulary_of(const Catalogue& catalogue);

}  // namespace tensordoctor
