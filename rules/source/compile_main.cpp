// Build step: compile-rules BUNDLE FOLDER...
// Examples are kept if the bundle's name says "with_examples".

#include <fstream>
#include <iostream>

#include "rules/source/pack.hpp"

namespace {

tensordoctor::Result<void> compile_rules(const tensordoctor::Strings& arguments) {
  using namespace tensordoctor;
  if (arguments.size() < 2) return failure("usage: compile-rules BUNDLE FOLDER...");
  const auto files = read_rule_files({arguments.begin() + 1, arguments.end()});
  if (!files) return failure(files.error());
  if (const auto catalogue = add_pack({}, *files); !catalogue) return failure(catalogue.error());
  const std::string& path = arguments.front();
  if (!(std::ofstream(path, std::ios::binary)
        << compile_bundle(*files, contains(path, "with_examples")) << std::flush))
    return failure("cannot write " + path);
  return {};
}

}  // namespace

int main(int count, char** arguments) {
  const auto result = compile_rules({arguments + 1, arguments + count});
  if (!result) std::cerr << result.error() << "\n";
  return result ? 0 : 1;
}
