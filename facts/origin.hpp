#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace tensordoctor {

// Where something was read: a file or a line of one, or words such as "the package list".
struct Origin {
  std::string source;    // empty for standard input
  std::size_t line = 0;  // from 1; 0 if it is no single line

  Origin() = default;
  Origin(std::string name, std::size_t number = 0) : source(std::move(name)), line(number) {}
  Origin(std::string_view name) : source(name) {}
  Origin(const char* name) : source(name) {}

  // Undoes `text`, for a stored snapshot.
  static Origin parse(std::string_view text);

  // "train.log:14", "line 14" or "nvidia-smi".
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool empty() const { return source.empty() && line == 0; }

  auto operator<=>(const Origin&) const = default;
};

}  // namespace tensordoctor
