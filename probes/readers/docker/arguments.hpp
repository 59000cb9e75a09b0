#pragma once

#include <limits>

#include "probes/readers/docker/shell_script.hpp"

namespace tensordoctor::docker {

// A program's arguments, in the usual style: "-Ur FILE", "--index-url=URL".
class Arguments {
 public:
  // `valued` are the options that take a value. After `most_operands`, the next operand starts `rest`.
  Arguments(Words words, const Views& valued,
            std::size_t most_operands = std::numeric_limits<std::size_t>::max());

  // Each takes the spellings of one option, with spaces between them.
  [[nodiscard]] bool has_option(std::string_view names) const { return !values(names).empty(); }
  [[nodiscard]] std::vector<Word> values(std::string_view names) const;
  // The last, or else `otherwise`.
  [[nodiscard]] std::string value(std::string_view names, std::string_view otherwise = "") const;

  // Empty past the end.
  [[nodiscard]] std::string_view operand(std::size_t index) const;
  [[nodiscard]] Words operands_from(std::size_t index) const;
  [[nodiscard]] Words rest() const { return rest_; }

 private:
  void read_option(const Word& word, const Views& valued);

  std::vector<std::pair<std::string, Word>> options_;
  std::vector<Word> operands_;
  Words rest_;
};

}  // namespace tensordoctor::docker
