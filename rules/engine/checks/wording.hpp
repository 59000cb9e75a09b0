#pragma once

#include "rules/check_ids.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// Fills in the checks' phrases.
class Wording {
 public:
  explicit Wording(const Environment& environment, ByName<std::string> values = {})
      : catalogue_(environment.catalogue()), values_(std::move(values)) {}

  void set(const std::string& name, std::string value) { values_[name] = std::move(value); }

  // Throws std::logic_error if a placeholder has no value.
  std::string operator()(const Phrase& phrase) const;
  [[nodiscard]] Fix advice(const Phrase& phrase) const { return {.advice = (*this)(phrase)}; }
  // Gives `fix` a step that a person must take before its command.
  [[nodiscard]] Fix after_step(const Phrase& phrase, Fix fix) const;

 private:
  const Catalogue& catalogue_;
  ByName<std::string> values_;
};

}  // namespace tensordoctor
