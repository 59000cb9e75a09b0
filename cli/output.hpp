#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tensordoctor {

// Relative if it lies under the working folder, which is how CI systems name files.
std::string short_path(const std::string& path);

// To standard output if `path` is empty. A regular file is replaced whole or not at all.
Result<void> write_output(const std::string& path, std::string_view text);

// Fails if writing `output` would replace the file that `input` names, by whatever path or link.
Result<void> spare_input(const std::string& input, const std::string& output);

// "tensordoctor: error: MESSAGE" on standard error.
void print_error(std::string_view message);

// To standard error, as it is.
void print_to_stderr(std::string_view text);

// Asks on standard error. Only an answer that starts with y is a yes.
bool confirm(std::string_view question);

bool takes_colour(std::FILE* stream);

}  // namespace tensordoctor
