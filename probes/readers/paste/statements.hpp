#pragma once

#include <map>

#include "base/pattern_set.hpp"
#include "probes/readers/claims.hpp"
#include "probes/readers/paste/lines.hpp"

namespace tensordoctor {

// A version as people and programs write it, in one group.
constexpr std::string_view version_expression =
    R"((\d+(?:\.\d+)+(?:[-._]?(?:a|b|rc|alpha|beta|dev|post)[-.]?\d*)*(?:\+[0-9A-Za-z](?:[\w.]*\w)?)?)\b)";

// Applies the vocabulary's patterns, in which {version} stands for the expression above.
class StatementReader {
 public:
  explicit StatementReader(Claims& claims);

  // `prose` is the part of the line that a person wrote.
  void read_line(std::string_view text, std::string_view prose, const Place& place);
  void read_field(std::string_view kind, std::string_view value, const Place& place);

 private:
  // Returns whether anything was claimed.
  bool apply(std::size_t index, std::string_view text, const Place& place);

  Claims& claims_;
  std::vector<std::size_t> line_patterns_;
  PatternSet line_set_;
  std::map<std::size_t, Pattern> compiled_;                          // only those that were needed
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> uses_;  // by pattern and author
};

}  // namespace tensordoctor
