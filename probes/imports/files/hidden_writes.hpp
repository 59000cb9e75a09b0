#pragma once

#include "probes/imports/files/source_files.hpp"

// What a file's functions might do if something that we did not evaluate calls them. These read the text
// alone, and err towards "yes".
namespace tensordoctor::python {

// The bodies of its functions, other than __getattr__.
Views function_bodies(const SourceFile& file, std::string_view text);

// Where `word` stands as a whole word.
Views occurrences(std::string_view text, std::string_view word);

// Whether a container of this name is changed in place.
bool may_change_container(const Views& bodies, std::string_view name);

// Whether the file's own module is given names that cannot be told.
bool may_add_globals(const Views& bodies);

// Whether something called one of `aliases` is given the attribute `name`, or one whose name is computed.
bool may_set_attribute(const Views& bodies, const Strings& aliases, std::string_view name);

// The same for an object that we cannot name, such as a plugin that was imported by a computed name.
bool may_set_attribute_of_anything(const Views& bodies, std::string_view name);

// Whether it appends to, inserts into or replaces a list such as sys.meta_path.
bool may_extend(std::string_view text, std::string_view list);

bool may_extend(const Views& bodies, std::string_view list);

bool holds_quoted(std::string_view text, std::string_view word);

}  // namespace tensordoctor::python
