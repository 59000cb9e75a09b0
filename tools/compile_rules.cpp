// Build step: compile-rules OUTPUT FOLDER...
// It writes the image of the folders' rules and tables, or their examples if OUTPUT ends in .json. If it ends
// in .cpp, it writes the image of their histories as the function embedded_history.

#include <fmt/core.h>

#include <fstream>
#include <iostream>

#include "pipeline/rule_files.hpp"
#include "probes/host/real_host.hpp"
#include "rules/engine/loading/catalogue_image.hpp"
#include "rules/engine/loading/rule_loader.hpp"

namespace {

// The bytes are not text, so each is written as an escape.
std::string as_source(std::string_view bytes) {
  constexpr std::size_t line_length = 4000;
  std::string source =
      "#include <string_view>\nnamespace tensordoctor {\nstd::string_view embedded_history() {\nreturn {\"";
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    fmt::format_to(std::back_inserter(source), "\\{:o}", static_cast<unsigned char>(bytes[i]));
    if (i % line_length == 0) source += "\"\n\"";
  }
  return source + fmt::format("\", {}}};\n}}\n}}\n", bytes.size());
}

tensordoctor::Result<void> compile_rules(const tensordoctor::Strings& arguments) {
  using namespace tensordoctor;
  if (arguments.size() < 2) return failure("usage: compile-rules OUTPUT FOLDER...");
  auto files = read_rule_files(*real_host(), {arguments.begin() + 1, arguments.end()});
  if (!files) return failure(files.error());
  const std::string& path = arguments.front();
  const bool wants_history = path.ends_with(".cpp");
  std::erase_if(*files, [&](const SourceFile& file) { return file.is_history() != wants_history; });
  auto catalogue = add_rule_files({}, *files);
  if (!catalogue) return failure(catalogue.error());
  // A rule without a file is a built-in one.
  std::vector<Rule> rules = catalogue->rules.get();
  for (auto& rule : rules) rule.file.clear();
  catalogue->rules = ready_future(std::move(rules));
  const std::string bytes = path.ends_with(".json") ? examples_as_json(*files) : write_image(*catalogue);
  if (!(std::ofstream(path, std::ios::binary) << (wants_history ? as_source(bytes) : bytes) << std::flush))
    return failure("cannot write " + path);
  return {};
}

}  // namespace

int main(int count, char** arguments) {
  const auto result = compile_rules({arguments + 1, arguments + count});
  if (!result) std::cerr << result.error() << "\n";
  return result ? 0 : 1;
}
