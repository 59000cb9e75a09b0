#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/placeholders.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// One rule's conditions, judged against one environment.
class Evaluation {
 public:
  Evaluation(const Rule& rule, const Environment& environment);

  [[nodiscard]] Truth holds() const { return holds_; }
  [[nodiscard]] Status status(bool signature_matched) const;

  // Why the result is unknown.
  [[nodiscard]] const std::string& reason() const { return reason_; }

  // The packages and facts that the result rests on, in the rule's order.
  [[nodiscard]] const Strings& grounds() const { return grounds_; }

  // Judges a fix's conditions, with the table's row that the rule chose.
  [[nodiscard]] Truth also_holds(const Condition& condition) const;

  // For titles and advice: "3.10" will do for a version that is only known to be 3.10.x.
  [[nodiscard]] std::optional<std::string> fill_prose(std::string_view text) const;

  // For ranges, which need exact values.
  [[nodiscard]] std::optional<std::string> fill_range(std::string_view text) const;

 private:
  Truth judge_with_table();
  Truth judge(const Condition& condition, bool negated);
  Truth judge_group(const Condition& group, bool negated);
  Truth judge_leaf(const Condition& condition, bool negated);
  Truth undecided(std::string_view subject);
  [[nodiscard]] std::string fact_text(std::string_view name) const;
  [[nodiscard]] std::string_view column(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> value_of(const Placeholder& placeholder, bool exact) const;

  const Rule& rule_;
  const Environment& environment_;
  const Table::Row* row_ = nullptr;
  std::string reason_;
  Strings grounds_;
  std::vector<std::size_t> gpus_;  // those that met the first condition on GPUs to hold
  Truth holds_ = Truth::unknown;
};

}  // namespace tensordoctor
