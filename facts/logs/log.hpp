#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "facts/origin.hpp"

namespace tensordoctor {

// Text in which a program's errors may appear.
struct Log {
  std::string name;  // empty for standard input
  std::string text;
  bool is_paste = false;  // and so mostly not a program's output

  std::vector<std::size_t> numbers;  // of its lines in the file, where `text` is not just that file

  Strings limits;  // what was left out of `text`, to be said in the report

  [[nodiscard]] std::string display_name() const { return name.empty() ? "standard input" : name; }

  [[nodiscard]] Origin origin(std::size_t line_number) const {
    if (line_number - 1 < numbers.size()) line_number = numbers[line_number - 1];
    return {name, line_number};
  }
};

// Of the output of a real import.
inline std::string import_log_name(const std::string& package) { return "import " + package; }

// Readers see this much of a line. Signatures see all of it.
constexpr std::size_t longest_read_line = 16384;

// The line without indentation or quoting. It also drops the commonest prefixes of launchers, for text that
// has no traceback from which plain_log could learn them.
std::string_view bare_line(std::string_view line);

}  // namespace tensordoctor
