#pragma once

#include <deque>

#include "probes/readers/paste/mentions.hpp"
#include "probes/readers/paste/statements.hpp"

namespace tensordoctor {

// The one reader of labelled values: issue templates, collect_env and every other "name: version" dump.
class FieldReader {
 public:
  FieldReader(Claims& claims, StatementReader& statements, ProseReader& sentences)
      : claims_(claims), statements_(statements), sentences_(sentences) {}

  // Whether the line was a field, or a value that an earlier line asked for.
  bool read(const Line& line, const Place& place);
  void forget_heading() {
    heading_ = {};
    held_.clear();
  }

 private:
  struct Label {
    Strings packages;  // several in "jax, jaxlib versions"
    std::string kind;  // of a field about the machine
    bool says_version = false;
    [[nodiscard]] bool is_known() const { return !packages.empty() || !kind.empty(); }
  };

  [[nodiscard]] Label parse_label(std::string_view text, std::string_view value) const;
  bool read_value(const Label& label, std::string_view value, const Place& place);
  void hold_unknown_row(std::string_view name, std::string_view value, const Label& label,
                        const Place& place);
  bool read_printed(std::string_view text, const Place& place);

  Claims& claims_;
  StatementReader& statements_;
  ProseReader& sentences_;
  // Rows of unknown names, which are packages if a known one follows.
  struct HeldRow {
    std::string name;
    std::string version;
    Place place;
  };
  std::vector<HeldRow> held_;
  Label heading_;                  // whose value is on a later line
  std::deque<std::string> asked_;  // by print(x.__version__)
  bool in_dump_ = false;           // the last line gave a package's version
};

}  // namespace tensordoctor
