// survey-release needs|names SITE HELPERS STANDARD_LIBRARY
// Prints what the release unpacked in SITE needs of others, or has. Standard input holds the modules to
// import, or lines of "module<tab>name", which lazy modules are asked for.

#include <iostream>
#include <sstream>

#include "probes/host/real_host.hpp"
#include "probes/imports/survey/release_survey.hpp"
#include "rules/engine/loading/builtin.hpp"

namespace {

tensordoctor::Strings survey(const tensordoctor::Strings& arguments) {
  using namespace tensordoctor;
  const auto host = real_host();
  const Catalogue catalogue = builtin_catalogue();
  python::ReleaseSurvey release(*host, catalogue.tables, arguments[1], arguments[2], arguments[3]);
  const std::string input = (std::ostringstream() << std::cin.rdbuf()).str();
  if (arguments[0] == "needs") return release.needs(split_lines(input));
  ByName<Views> questions;
  for (const auto line : split_lines(input)) {
    const auto [module, name] = cut(line, "\t");
    questions[std::string(module)].push_back(name);
  }
  return release.names(questions);
}

}  // namespace

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape)
  constexpr int usual_count = 5;
  std::ios::sync_with_stdio(false);
  if (count != usual_count) {
    std::cerr << "usage: survey-release needs|names SITE HELPERS STANDARD_LIBRARY\n";
    return 2;
  }
  for (const auto& line : survey({arguments + 1, arguments + count})) std::cout << line << '\n';
  return std::cout.flush() ? 0 : 1;
}
