#pragma once

#include <variant>

#include "facts/installs/installer_output.hpp"

namespace tensordoctor {

// A requirement that an installer had to meet.
struct Need {
  std::string package;      // empty if the log does not say which
  std::string range;        // a specifier; empty for any version
  std::string asker;        // empty for the user or their project
  std::string asker_range;  // the asker's releases that have this need
};

// The install's need and this other one cannot both be met. Mostly they are for one package.
struct ConflictingNeeds {
  Need other;
  Strings more_askers;  // whose needs exclude the first too
};

// The index has no release that meets the need, at least for this Python and system.
struct NotOffered {
  enum class Reason { unknown, yanked, first_index_only, unreachable, invalid_metadata, needs_agree };

  Reason reason = Reason::unknown;
  std::optional<Strings> versions;  // that it does offer, if the installer listed them
  Strings more_packages;            // conda lists all that it lacks at once
};

// The release has wheels, and none for this Python or this system.
struct NoWheel {
  bool is_about_python = false;
  std::string own_tag;  // such as cp312 or manylinux_2_17_x86_64
  Strings tags;         // of the wheels that exist
};

// A wheel that was named by its file is for another Python or system.
struct WrongWheelFile {
  std::string python_tag;
  std::string abi_tag;
  std::string platform_tag;
};

// The release's metadata asks for another Python.
struct OtherPython {
  std::string wanted;
  std::string running;
  std::string project_range;  // where the installer solves for every Python that a project allows
  Strings versions;           // that this Python can have
};

struct FailedBuild {
  enum class Source { unknown, index, local };

  Source source = Source::unknown;
  std::string version;
  std::string module;  // that the build could not import
  Origin module_origin;
  std::string file;   // a header, library or program that it could not find
  std::string error;  // its first compiler error, or else its last exception
  Origin error_origin;
  bool is_compile_error = false;
  bool is_torch_extension = false;
};

struct FailedInstall {
  InstallerKind installer = InstallerKind::unknown;
  bool is_in_project = false;  // the requirements are a project's, so no command changes them
  Need need;
  std::variant<NotOffered, NoWheel, WrongWheelFile, OtherPython, ConflictingNeeds, FailedBuild> cause;
  std::string line;  // that says it best
  Origin origin;
  std::vector<Origin> origins;  // of all its lines, a build's output included
  bool was_installed_later = false;
};

// One for each package, in the log's order.
std::vector<FailedInstall> read_failed_installs(const Log& log, const Table& patterns);

// Its parts. Each leaves `was_installed_later` to the caller.
std::vector<FailedInstall> read_failed_resolutions(const Log& log, const InstallerOutput& output);
std::vector<FailedInstall> read_failed_builds(const Log& log, const InstallerOutput& output);

}  // namespace tensordoctor
