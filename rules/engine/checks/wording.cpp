#include "rules/engine/checks/wording.hpp"

#include <stdexcept>

#include "rules/engine/language/placeholders.hpp"

namespace tensordoctor {

std::string Wording::operator()(const Phrase& phrase) const {
  const Rule* check = catalogue_.rule(phrase.check.name);
  const auto text =
      check == nullptr ? std::nullopt
                       : fill_placeholders(
                             check->wording.at(std::string(phrase.key)), [&](const Placeholder& placeholder) {
                               const auto value = values_.find(placeholder.name);
                               return value == values_.end() ? std::nullopt : std::optional(value->second);
                             });
  if (!text)
    throw std::logic_error("cannot fill in " + std::string(phrase.key) + " of " +
                           std::string(phrase.check.name));
  return *text;
}

Fix Wording::after_step(const Phrase& phrase, Fix fix) const {
  fix.advice = (*this)(phrase);
  fix.advice_comes_first = true;
  return fix;
}

}  // namespace tensordoctor
