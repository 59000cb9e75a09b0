#include "base/toml.hpp"

#include "base/calendar.hpp"

#define TOML_ENABLE_FORMATTERS 0
// Some of its assertions fail on bad input that it goes on to refuse, and under NDEBUG they become
// assumptions.
#undef NDEBUG
#define TOML_ASSERT(expression) static_cast<void>(0)
#include <toml++/toml.h>

namespace tensordoctor {
namespace {

Position start_of(const toml::source_region& region) {
  return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

void build_from_toml(const toml::node& node, NodeBuilder& builder) {
  const Position position = start_of(node.source());
  if (const auto* table = node.as_table()) {
    builder.open(Node::Kind::map, position);
    for (const auto& [key, value] : *table) {
      builder.scalar(std::string(key.str()), start_of(key.source()));
      build_from_toml(value, builder);
    }
    builder.close();
  } else if (const auto* array = node.as_array()) {
    builder.open(Node::Kind::list, position);
    for (const auto& item : *array) build_from_toml(item, builder);
    builder.close();
  } else if (const auto* flag = node.as_boolean()) {
    builder.scalar(flag->get() ? "true" : "false", position);
  } else if (const auto* number = node.as_integer()) {
    builder.scalar(std::to_string(number->get()), position);
  } else if (const auto* date = node.as_date()) {
    builder.scalar(date_text(std::chrono::year(date->get().year) / date->get().month / date->get().day),
                   position);
  } else {
    builder.scalar(node.value_or(std::string()), position);
  }
}

}  // namespace

Node parse_toml(std::string_view text) {
  NodeBuilder builder;
  try {
    build_from_toml(toml::parse(text), builder);
  } catch (const toml::parse_error& error) {
    throw SourceError(start_of(error.source()), 1,
                      "this is not valid TOML: " + std::string(error.description()));
  }
  return builder.take();
}

}  // namespace tensordoctor
