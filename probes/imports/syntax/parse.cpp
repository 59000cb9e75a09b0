#include "probes/imports/syntax/parse.hpp"

#include "probes/imports/syntax/parser.hpp"

namespace tensordoctor::python {
namespace {

Parsed parse_with(std::string_view text, const auto& read) {
  Tree tree;
  try {
    Parser parser(text, tree);
    tree.root = read(parser);
  } catch (const BadSyntax& error) {
    return tl::unexpected(static_cast<std::size_t>(error.place - text.data()));
  }
  return tree;
}

}  // namespace

Node* Parser::make(Syntax kind, std::string_view text, std::initializer_list<Node*> children) {
  auto& blocks = tree_.blocks;
  if (blocks.empty() || blocks.back().size() == nodes_per_block) {
    if (blocks.size() * nodes_per_block > most_nodes) fail();
    blocks.emplace_back().reserve(nodes_per_block);
  }
  Builder builder{&blocks.back().emplace_back(Node{.kind = kind, .text = text})};
  for (Node* child : children) builder.add(child);
  return builder.node;
}

std::string normalize_source(std::string bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (bytes.find('\r') == std::string::npos) return bytes;
  return replace_all(replace_all(bytes, "\r\n", "\n"), "\r", "\n");
}

Parsed parse_module(std::string_view text) {
  return parse_with(text, [](Parser& parser) { return parser.module(); });
}

Parsed parse_function(std::string_view text) {
  return parse_with(text, [](Parser& parser) { return parser.function(nullptr, Flag::none, true); });
}

}  // namespace tensordoctor::python
