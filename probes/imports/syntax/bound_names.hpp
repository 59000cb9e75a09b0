#pragma once

#include "probes/imports/syntax/tree.hpp"

namespace tensordoctor::python {

// The names that these statements bind in their own scope. A star import gives "*".
Views names_bound_in(const Node& statements);

}  // namespace tensordoctor::python
