#include "probes/readers/vocabulary.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {

std::string Vocabulary::package_named(std::string_view word) const {
  std::string name = normalize_name(replace_all(word, " ", "-"));
  if (const auto alias = aliases.find(name); alias != aliases.end()) return alias->second;
  return packages.contains(name) ? name : "";
}

}  // namespace tensordoctor
