#pragma once

#include "base/text.hpp"

namespace tensordoctor::python {

// A write to an attribute of something other than `self`.
struct Patch {
  std::string_view owner;  // the last part of its dotted name
  std::string_view name;   // empty if it is computed
};

// By the text alone: `owner.name = ...` and `setattr(owner, ...)`.
std::vector<Patch> find_patches(std::string_view text);

}  // namespace tensordoctor::python
