#include "rules/builtin.hpp"

#include "rules/source/image.hpp"
#include "rules/source/pack.hpp"

namespace tensordoctor {

std::string_view embedded_rules();
std::string_view embedded_examples();

Catalogue builtin_catalogue(Examples examples) {
  Catalogue catalogue = read_image(embedded_rules());
  if (examples == Examples::with) add_examples(catalogue, embedded_examples());
  catalogue.editions = {{"built-in", RULES_SERIAL, RULES_DATE}};
  return catalogue;
}

}  // namespace tensordoctor
