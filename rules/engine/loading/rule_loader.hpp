#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/node.hpp"
#include "base/result.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// Who vouches for a rule file.
enum class RuleOrigin {
  pack,          // built in, or signed and installed by the user
  command_line,  // --rules
  project,       // named by a project's configuration, and so perhaps a stranger's
};

struct SourceFile {
  std::string path;
  std::string text;
  std::optional<Node> document;  // in place of the text, for a file from a built pack
  RuleOrigin origin = RuleOrigin::pack;

  // Then `text` holds its packed bytes.
  [[nodiscard]] bool is_history() const { return path.ends_with(".zst"); }
};

// Adds rules and tables. A rule replaces an earlier one of the same id. A table's rows come before those
// of an earlier table of the same name. A package's history replaces one that ends earlier. The error lists
// every faulty file.
Result<Catalogue> add_rule_files(Catalogue catalogue, const std::vector<SourceFile>& files);

// The examples of files that have passed add_rule_files, kept apart since only `rules test` needs them.
std::string examples_as_json(const std::vector<SourceFile>& files);
void add_examples(Catalogue& catalogue, std::string_view bundle);

}  // namespace tensordoctor
