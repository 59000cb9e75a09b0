#include "rules/builtin.hpp"

#include "rules/source/image.hpp"
#include "rules/source/pack.hpp"

namespace tensordoctor {

std::string_view embedded_rules();
std::string_view embedded_examples();
std::string_view embedded_text_tables();

Catalogue builtin_catalogue(CatalogueParts parts) {
  Catalogue catalogue = read_image(embedded_rules());
  if (parts.examples) add_examples(catalogue, embedded_examples());
  if (parts.text_tables) catalogue.tables.merge(read_image(embedded_text_tables()).tables);
  catalogue.editions = {{"built-in", RULES_SERIAL, RULES_DATE}};
  return catalogue;
}

}  // namespace tensordoctor
