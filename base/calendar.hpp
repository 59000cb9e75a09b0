#pragma once

#include <fmt/core.h>

#include <chrono>
#include <string>

#include "base/text.hpp"

namespace tensordoctor {

// Dates are YYYY-MM-DD, so that text order is time order.

inline std::string date_text(const std::chrono::year_month_day& day) {
  return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

inline std::string date_of(std::chrono::system_clock::time_point time) {
  return date_text(std::chrono::floor<std::chrono::days>(time));
}

// Not ok() unless it has three numbers.
inline std::chrono::year_month_day day_from(std::string_view text) {
  const Views parts = split(text, '-');
  const auto number = [&](std::size_t i) {
    return static_cast<int>(parts.size() == 3 ? parse_number(parts[i]).value_or(0) : 0);
  };
  return std::chrono::year(number(0)) / number(1) / number(2);
}

inline bool is_date(std::string_view text) {
  return day_from(text).ok() && date_text(day_from(text)) == text;
}

}  // namespace tensordoctor
