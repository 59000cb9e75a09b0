#pragma once

#include <vector>

#include "base/result.hpp"
#include "facts/logs/log.hpp"
#include "facts/snapshot.hpp"
#include "probes/readers/project/project.hpp"
#include "probes/readers/vocabulary.hpp"

namespace tensordoctor {

// Project files and saved snapshots are parsed whole, so they have a lower limit than logs.
constexpr std::size_t largest_document = std::size_t{32} << 20;

// Whether a text starts as a lock file, a project file, a requirements file or a snapshot does.
bool opens_document(std::string_view start);

struct Reading {
  Snapshot snapshot;
  std::vector<Variant> variants;  // if there are several; the snapshot is then their overview
  std::vector<Log> logs;
  std::vector<Log> without_facts;  // inputs that are no use unless they show an error
};

// The files that were chosen in a project's folder.
struct ProjectFolder {
  std::vector<std::vector<Log>> ways;  // each is installed together, and judged apart from the others
  Strings parts;                       // the files that those include
  std::vector<Problem> problems;       // about those that were left out
};

// What there is on disk besides the inputs.
struct Surroundings {
  OpenIncluded open;
  ListFolders list;
  std::vector<ProjectFolder> folders;
  bool is_inside_dockerfile = false;  // then no input is read as one, since it could install from itself
};

// Recognises each input by its content, and merges all into one environment. Touches no machine.
Result<Reading> read_inputs(std::vector<Log> inputs, const Vocabulary& vocabulary, const Target& target,
                            const Surroundings& surroundings);

}  // namespace tensordoctor
