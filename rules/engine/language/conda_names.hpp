#pragma once

#include <string>
#include <string_view>

#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// "pytorch" for "torch". A name that the table does not list is the same in both.
inline std::string conda_name(const Catalogue& catalogue, std::string_view distribution) {
  const auto names = cell(catalogue.table("conda-names").row(distribution), "conda");
  return std::string(names.empty() ? distribution : cut(names, "|").first);
}

}  // namespace tensordoctor
