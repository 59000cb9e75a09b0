#pragma once

#include <string>

#include "cli/render/report.hpp"

namespace tensordoctor {

// These write for the user's shell: sh and its kin, fish, csh, or PowerShell on Windows.

// Whether redaction took out a part that the shell cannot put back.
bool is_masked(const std::string& word);

// One word, whatever is in it.
std::string shell_word(std::string_view text, const Report& report);
std::string shell_words(const Strings& words, const Report& report);

std::string shell_unset(const std::string& variable, const Report& report);

// Each command runs if the one before it succeeded.
std::string shell_sequence(const Strings& commands, const Report& report);

}  // namespace tensordoctor
