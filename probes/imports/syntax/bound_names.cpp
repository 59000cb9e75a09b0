#include "probes/imports/syntax/bound_names.hpp"

#include <array>

namespace tensordoctor::python {
namespace {

bool holds_statements(Syntax kind) {
  return has(std::array{Syntax::group, Syntax::if_, Syntax::while_, Syntax::for_, Syntax::try_,
                        Syntax::handler, Syntax::with, Syntax::match, Syntax::case_},
             kind);
}

void add_target_names(const Node& target, Views& names) {
  if (target.is(Syntax::name)) names.push_back(target.text);
  if (!target.is(Syntax::tuple) && !target.is(Syntax::list) && !target.is(Syntax::starred)) return;
  for (const Node& part : target) add_target_names(part, names);
}

void add_bound_names(const Node& node, Views& names) {
  switch (node.kind) {
    case Syntax::assign:
      for (const Node& target : node.after_first()) add_target_names(target, names);
      break;
    case Syntax::augmented:
    case Syntax::annotated:
    case Syntax::for_:
    case Syntax::function:
    case Syntax::class_:
    case Syntax::type_alias:
      add_target_names(node[0], names);
      break;
    case Syntax::with_item:
    case Syntax::handler:
      add_target_names(node[1], names);
      break;
    case Syntax::import:
    case Syntax::import_from:
      for (const Node& alias : node)
        names.push_back(alias[0].is(Syntax::name) ? alias[0].text : trim(cut(alias.text, ".").first));
      break;
    default:
      break;
  }
}

}  // namespace

Views names_bound_in(const Node& statements) {
  Views names;
  for (std::vector<const Node*> waiting{&statements}; !waiting.empty();) {
    const Node& node = *waiting.back();
    waiting.pop_back();
    add_bound_names(node, names);
    if (!holds_statements(node.kind)) continue;
    for (const Node& child : node) waiting.push_back(&child);
  }
  return names;
}

}  // namespace tensordoctor::python
