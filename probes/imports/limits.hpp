#pragma once

#include <cstddef>

// docs/imports.md states these. Past any of them, what was left is unknown.
namespace tensordoctor::python {

constexpr std::size_t largest_source = std::size_t{16} << 20;
constexpr std::size_t most_nodes = 1'000'000;  // in a file, outside its function bodies
constexpr int deepest_syntax = 200;
constexpr int deepest_evaluation = 400;  // imports, calls, blocks and expressions together
constexpr int deepest_calls = 12;
constexpr std::size_t most_call_steps = 20'000;
constexpr std::size_t most_constructor_steps = 500'000;  // a lazy module's, which indexes all its names
constexpr std::size_t most_module_steps = 5'000'000;
constexpr std::size_t most_items = 65'536;
constexpr std::size_t longest_text = 2'000;
constexpr std::size_t most_evaluator_bytes = std::size_t{1} << 30;
constexpr std::size_t most_project_files = 20'000;

}  // namespace tensordoctor::python
