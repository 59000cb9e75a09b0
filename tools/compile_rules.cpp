// Build step: compile-rules OUTPUT FOLDER...
// It writes the image of the folders' rules and tables, or their examples if OUTPUT ends in .json.

#include <fstream>
#include <iostream>

#include "pipeline/rule_files.hpp"
#include "probes/host/real_host.hpp"
#include "rules/engine/loading/catalogue_image.hpp"
#include "rules/engine/loading/rule_loader.hpp"

namespace {

tensordoctor::Result<void> compile_rules(const tensordoctor::Strings& arguments) {
  using namespace tensordoctor;
  if (arguments.size() < 2) return failure("usage: compile-rules OUTPUT FOLDER...");
  const auto files = read_rule_files(*real_host(), {arguments.begin() + 1, arguments.end()});
  if (!files) return failure(files.error());
  auto catalogue = add_rule_files({}, *files);
  if (!catalogue) return failure(catalogue.error());
  // A rule without a file is a built-in one.
  std::vector<Rule> rules = catalogue->rules.get();
  for (auto& rule : rules) rule.file.clear();
  catalogue->rules = ready_future(std::move(rules));
  const std::string& path = arguments.front();
  if (!(std::ofstream(path, std::ios::binary)
        << (path.ends_with(".json") ? examples_as_json(*files) : write_image(*catalogue)) << std::flush))
    return failure("cannot write " + path);
  return {};
}

}  // namespace

int main(int count, char** arguments) {
  const auto result = compile_rules({arguments + 1, arguments + count});
  if (!result) std::cerr << result.error() << "\n";
  return result ? 0 : 1;
}
