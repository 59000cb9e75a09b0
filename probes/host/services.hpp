#pragma once

// The small things that each system does in its own way. posix/ and windows/ hold one set each.

#include <cstdio>
#include <initializer_list>
#include <string>

namespace tensordoctor {

// The first of these shared libraries that loads, or null. Windows looks only in its own folder, and macOS
// takes only whole paths.
void* open_library(std::initializer_list<const char*> names);
void* find_symbol(void* library, const char* name);
std::string library_holding(void* symbol);

// A new folder that only this user can enter. Throws std::system_error.
std::string make_private_folder(const std::string& path_start);

// Whether a path matches a pattern in which "*" does not cross a slash.
bool matches_pattern(const std::string& path, const std::string& pattern);

// For this process and the children that it starts from now on.
void set_variable(const std::string& name, const std::string& value);

// In the shell's words, such as "Segmentation fault", which rules know from pasted logs. Empty for a signal
// that is no crash or kill.
std::string describe_signal(int number);

// Whether a process that this signal ended was told to stop, and did not fail.
bool is_request_to_stop(int number);

// Once, at the start: the standard streams are to carry UTF-8 bytes as they are.
void prepare_process();

// Whether it is a terminal that acts on colour codes.
bool is_colour_terminal(std::FILE* stream);

// False on a system whose clipboard is reached through programs.
bool set_clipboard(const std::string& text);

}  // namespace tensordoctor
