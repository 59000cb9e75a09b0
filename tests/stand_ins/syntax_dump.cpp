// Prints our tree of each Python file that standard input names, for comparison with Python's own `ast`.

#include <fmt/core.h>

#include <iostream>

#include "probes/host/real_host.hpp"
#include "probes/imports/syntax/parse.hpp"

namespace tensordoctor::python {
namespace {

// In the order of Syntax.
constexpr std::string_view labels =
    "empty group Expr Assign AugAssign AnnAssign Import ImportFrom alias If While For Try ExceptHandler With "
    "withitem FunctionDef arg ClassDef Return Raise Delete Global Nonlocal Assert Pass Break Continue Match "
    "match_case TypeAlias Name number Constant string piece field Attribute Subscript Slice Call keyword "
    "Starred "
    "double_starred Tuple List Set Dict pair comprehension for if Lambda IfExp And Or UnaryOp BinOp "
    "comparator "
    "Compare NamedExpr Await Yield";

bool shows_text(Syntax kind) {
  return has(std::array{Syntax::augmented, Syntax::import_from, Syntax::alias, Syntax::parameter,
                        Syntax::name, Syntax::constant, Syntax::attribute, Syntax::keyword,
                        Syntax::comprehension, Syntax::unary, Syntax::binary, Syntax::comparator},
             kind);
}

// "?" stands for a value that the evaluator would call unknown.
std::string literal_of(const Node& string) {
  std::string digits = "x";
  for (const Node& part : string) {
    if (part.is(Syntax::field) && !part.has(Flag::formatted)) continue;
    const auto text = part.is(Syntax::piece) && !part.has(Flag::bytes) ? decode_piece(part) : std::nullopt;
    if (!text) return "?";
    for (const char byte : *text) {
      const auto code = static_cast<unsigned char>(byte);
      digits += {"0123456789abcdef"[code / 16], "0123456789abcdef"[code % 16]};
    }
  }
  return digits;
}

void dump(const Node& node, std::string& out) {
  static const Views names = split_words(labels);
  if (node.is(Syntax::piece)) return;
  out.append(" (").append(names.at(static_cast<std::size_t>(node.kind)));
  if (shows_text(node.kind)) {
    std::string text(node.text);
    std::erase_if(text, [](char c) { return is_space(c) || c == '\\'; });
    out += " " + text;
  }
  if (node.is(Syntax::string)) out += " " + literal_of(node);
  if (node.is(Syntax::parameter) || node.is(Syntax::comparator))
    out += fmt::format(" {}", static_cast<unsigned>(node.flags));
  for (const Node& child : node) {
    if (node.is(Syntax::case_) && &child == node.first) continue;
    if (!node.is(Syntax::function) || child.next != nullptr) {
      dump(child, out);
    } else if (const Parsed whole = parse_function(node.text)) {
      dump((*whole->root)[4], out);
    }
  }
  out += " )";
}

}  // namespace
}  // namespace tensordoctor::python

int main() try {
  using namespace tensordoctor;
  for (std::string path; std::getline(std::cin, path);) {
    const std::string text = python::normalize_source(real_host()->text_of(path));
    std::string out;
    if (const auto tree = python::parse_module(text)) python::dump(*tree->root, out);
    std::cout << out << std::endl;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
