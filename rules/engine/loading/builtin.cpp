#include "rules/engine/loading/builtin.hpp"

#include "rules/engine/loading/catalogue_image.hpp"
#include "rules/engine/loading/rule_loader.hpp"

namespace tensordoctor {

std::string_view embedded_rules();
std::string_view embedded_examples();
std::string_view embedded_history();

std::string_view builtin_image() { return embedded_rules(); }

Catalogue with_builtin_history(Catalogue catalogue) {
  catalogue.histories.merge(read_image(embedded_history()).histories);
  return catalogue;
}

Catalogue builtin_catalogue(Examples examples) {
  Catalogue catalogue = with_builtin_history(read_image(embedded_rules()));
  if (examples == Examples::with) add_examples(catalogue, embedded_examples());
  catalogue.editions = {{"built-in", RULES_SERIAL, RULES_DATE}};
  return catalogue;
}

}  // namespace tensordoctor
