#include "probes/imports/survey/signatures.hpp"

namespace tensordoctor::python {
namespace {

bool is_public_name(std::string_view name) {
  return !name.starts_with('_') || name == "__init__" || name == "__call__";
}

std::string keywords_of(const Node& function) {
  Strings names;
  for (const Node& parameter : function[2]) {
    if (parameter.has(Flag::variadic) && parameter.has(Flag::keyword_only)) names.emplace_back("**");
    if (parameter.has(Flag::variadic) || parameter.has(Flag::positional_only)) continue;
    if (parameter.text != "self" && parameter.text != "cls") names.emplace_back(parameter.text);
  }
  return join(names, ",");
}

std::string members_of(const Node& definition) {
  Strings names;
  for (const Node& base : definition[2]) {
    const Node& plain = base.is(Syntax::subscript) ? base[0] : base;
    if (plain.is(Syntax::name) || plain.is(Syntax::attribute)) names.push_back("^" + std::string(plain.text));
  }
  for (const Node& statement : definition[3]) {
    if (!statement.is(Syntax::annotated) && !statement.is(Syntax::assign)) continue;
    const Node& target = statement[statement.is(Syntax::assign) ? 1 : 0];
    if (target.is(Syntax::name) && is_public_name(target.text)) names.emplace_back(target.text);
  }
  return join(names, ",");
}

// A later definition replaces an earlier one, as the real function does its overloads.
void add_signatures(const Node& statements, const std::string& owner, ByName<std::string>& found) {
  for (const Node& statement : statements) {
    if (statement.is(Syntax::if_) || statement.is(Syntax::try_) || statement.is(Syntax::group))
      add_signatures(statement, owner, found);
    if ((!statement.is(Syntax::function) && !statement.is(Syntax::class_)) ||
        !is_public_name(statement[0].text))
      continue;
    const std::string name = owner + std::string(statement[0].text);
    if (statement.is(Syntax::function)) {
      found[name + "()"] = keywords_of(statement);
    } else if (owner.empty()) {
      found[name + "{}"] = members_of(statement);
      add_signatures(statement[3], name + ".", found);
    }
  }
}

}  // namespace

std::vector<Signature> signatures_in(const Node& statements) {
  ByName<std::string> found;
  add_signatures(statements, "", found);
  std::vector<Signature> signatures;
  for (const auto& [name, detail] : found) signatures.push_back({name, detail});
  return signatures;
}

}  // namespace tensordoctor::python
