// Build step: compile-rules OUTPUT FOLDER...
// It writes the image of the folders' rules and tables, or their examples if OUTPUT ends in .json.

#include <fstream>
#include <iostream>

#include "rules/source/image.hpp"
#include "rules/source/pack.hpp"

namespace {

tensordoctor::Result<void> compile_rules(const tensordoctor::Strings& arguments) {
  using namespace tensordoctor;
  if (arguments.size() < 2) return failure("usage: compile-rules OUTPUT FOLDER...");
  const auto files = read_rule_files({arguments.begin() + 1, arguments.end()});
  if (!files) return failure(files.error());
  const auto catalogue = add_pack({}, *files);
  if (!catalogue) return failure(catalogue.error());
  const std::string& path = arguments.front();
  if (!(std::ofstream(path, std::ios::binary)
        << (path.ends_with(".json") ? bundle_examples(*files) : write_image(*catalogue)) << std::flush))
    return failure("cannot write " + path);
  return {};
}

}  // namespace

int main(int count, char** arguments) {
  const auto result = compile_rules({arguments + 1, arguments + count});
  if (!result) std::cerr << result.error() << "\n";
  return result ? 0 : 1;
}
