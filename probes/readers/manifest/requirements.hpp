#pragma once

#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/vocabulary.hpp"

namespace tensordoctor {

bool is_requirements_file(const Log& file, const Vocabulary& vocabulary);
ManifestLines requirements_in(const Log& file);

// The requirement in a statement such as "torch==1.13.1 -f URL".
std::string_view before_options(std::string_view statement);

// The file that -r or -c names.
std::optional<ManifestLine::File> file_included_by(std::string_view statement);

// None for a comment or an option. A line that is not understood is skipped, with this kind of problem.
ManifestLines dependencies_on_line(std::string_view line, const Origin& origin,
                                   Problem::Kind if_not_understood = Problem::Kind::unread);

// A local project if its URL is a folder's, and otherwise a distribution.
ManifestLine dependency_on(const Requirement& requirement, const Origin& origin);

}  // namespace tensordoctor
