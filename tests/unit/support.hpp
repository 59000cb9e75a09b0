#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <fstream>
#include <sstream>
#include <string>

#include "rules/engine/loading/builtin.hpp"

namespace tensordoctor {

inline std::string test_data(const std::string& name) {
  const std::ifstream file(TEST_DATA "/" + name, std::ios::binary);
  REQUIRE(file.good());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline const Catalogue& shipped_catalogue() {
  static const Catalogue catalogue = builtin_catalogue();
  return catalogue;
}

inline Catalogue builtin_checks_alone() {
  Catalogue catalogue = shipped_catalogue();
  std::vector<Rule> rules = catalogue.rules.get();
  std::erase_if(rules, [](const Rule& rule) { return !rule.is_check; });
  catalogue.rules = ready_future(std::move(rules));
  return catalogue;
}

}  // namespace tensordoctor
