#include "facts/origin.hpp"

#include "base/text.hpp"

namespace tensordoctor {

Origin Origin::parse(std::string_view text) {
  const std::size_t digits = text.find_last_not_of("0123456789") + 1;
  const auto number = text.substr(digits).starts_with('0') ? std::nullopt : parse_number(text.substr(digits));
  const auto start = text.substr(0, digits);
  if (number && start == "line ") return {"", *number};
  if (number && start.size() > 1 && start.ends_with(':'))
    return {std::string(start.substr(0, digits - 1)), *number};
  return text;
}

std::string Origin::text() const {
  if (line == 0) return source;
  return (source.empty() ? "line " : source + ":") + std::to_string(line);
}

}  // namespace tensordoctor
