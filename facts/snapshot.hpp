#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "facts/fact_names.hpp"
#include "facts/import_failure.hpp"
#include "facts/origin.hpp"
#include "facts/pep/marker.hpp"
#include "facts/pep/range.hpp"

namespace tensordoctor {

struct Fact {
  enum class State { unknown, absent, known };

  State state = State::unknown;
  Strings values;  // in a per-GPU fact, an empty value is unknown
  bool is_list = false;
  Origin origin;
  std::string reason;  // why it is unknown

  static Fact of(std::string_view value, const Origin& origin);
  static Fact list(Strings values, const Origin& origin);
  static Fact absent(const Origin& origin);
  static Fact unknown(std::string_view reason);

  [[nodiscard]] bool is_known() const { return state == State::known; }
  [[nodiscard]] bool is_absent() const { return state == State::absent; }
  [[nodiscard]] std::string text() const { return join(values, ", "); }
  bool operator==(const Fact&) const = default;
};

// One installed copy of a Python distribution.
struct Package {
  std::string name;     // normalised
  std::string version;  // as written; empty if not known
  std::string range;    // set when the version is only known to lie in this Range
  Origin origin;
  std::string location;  // the import path entry that holds it
  std::string installer;
  bool editable = false;
  bool requested = false;  // pip or conda recorded that it was asked for by name
  bool unsure = false;     // only prose says so, or a marker that could not be decided
  Strings requirements;    // PEP 508 texts
  std::string requires_python;
  Strings wheel_tags;
  Strings extension_suffixes;  // of its extension modules, where they name an interpreter
  Strings modules;             // top-level import names

  Strings binaries;      // its shared objects, under `location`; only for probes, and not saved
  Strings dependencies;  // the packages that a lock says it needs; not saved

  // The versions that it may be; nothing if its version is not PEP 440.
  [[nodiscard]] std::optional<Range> versions() const;

  // "numpy 2.1.0", "numpy >=1.24" or "numpy".
  [[nodiscard]] std::string label() const;

  // Whether it needs that package on some platform, without any extra being asked for.
  [[nodiscard]] bool needs(std::string_view dependency) const;
  // Whether it came as a wheel for one platform.
  [[nodiscard]] bool is_compiled_wheel() const;
  bool operator==(const Package&) const = default;
};

struct CondaRecord {
  std::string version;
  std::string build;
  Origin origin;
  bool operator==(const CondaRecord&) const = default;
};

// A file or folder that is imported in place of an installed or standard module.
struct Shadow {
  std::string module;
  std::string path;
  std::string package;       // empty for the standard library
  bool in_checkout = false;  // it is the source tree of a project
  bool operator==(const Shadow&) const = default;
};

// A module that is missing here, in another environment on this machine.
struct OtherCopy {
  std::string module;
  std::string version;  // empty if no metadata of that name gives it
  std::string python;   // the interpreter that finds it
  Strings kernels;      // the Jupyter kernels that start that interpreter
  bool operator==(const OtherCopy&) const = default;
};

// A package whose files were replaced after the program that called us had imported it.
struct StaleImport {
  std::string package;
  std::string module;
  std::string version;  // in memory; empty if it does not say
  bool operator==(const StaleImport&) const = default;
};

// Two distributions that each installed their own version of one file.
struct Overlap {
  std::string module;
  Strings packages;
  std::string file;
  bool operator==(const Overlap&) const = default;
};

// Installation records that cannot be used.
struct Damage {
  // `missing` is for a key file, and `hidden` for a .pth file. `unknown` is a later release's kind, which is
  // passed over.
  enum class Kind { unknown, metadata, leftover, pth, missing, changed, hidden };

  Kind kind = Kind::unknown;
  std::string path;
  std::string package;
  std::string reason;
  bool is_denied = false;  // a stored snapshot says so only in `reason`
  bool operator==(const Damage&) const = default;
};

constexpr auto names_of(Damage::Kind /*kind*/) {
  return std::array{"unknown", "metadata", "leftover", "pth", "missing", "changed", "hidden"};
}

// Where the dynamic loader would stop while a package is imported.
struct LoadFailure {
  // A missing library, version or symbol; a bad file; an executable stack; or a later release's kind.
  enum class Kind { unknown, library, version, symbol, file, stack };

  Kind kind = Kind::unknown;
  std::string package;
  std::string file;          // that fails to load
  std::string name;          // of what is missing, or what is wrong with the file
  std::string provider;      // the library that lacks it
  std::string found_by;      // why that copy wins
  std::string hidden;        // a copy that has it
  std::string after;         // it fails only if this package is imported first
  std::string conda_owner;   // the conda package that installed the missing library
  bool is_optional = false;  // the import goes on without the file
  bool is_unsure = false;    // the library is in a site folder, and something may preload it
  bool operator==(const LoadFailure&) const = default;
};

constexpr auto names_of(LoadFailure::Kind /*kind*/) {
  return std::array{"unknown", "library", "version", "symbol", "file", "stack"};
}

// Something that was not observed, and why.
struct Problem {
  enum class Kind {
    limit,    // we never look there, or stopped at a stated limit
    failure,  // we looked and could not tell, so the verdict cannot be clear
    unread,   // it is what we were pointed at, so the exit status is 2
  };

  Kind kind = Kind::limit;
  std::string text;

  bool operator==(const Problem&) const = default;
};

constexpr auto names_of(Problem::Kind /*kind*/) { return std::array{"limit", "failure", "unread"}; }

// What a Snapshot was made from.
enum class Basis { installation, report, lock, requirements };

constexpr auto names_of(Basis /*basis*/) { return std::array{"", "report", "lock", "requirements"}; }

// All that is known of one environment.
struct Snapshot {
  Basis basis = Basis::installation;
  ByName<Fact> facts;
  ByName<Package> packages;              // the copies that an import finds
  std::vector<Package> hidden_packages;  // the copies that those hide
  std::set<std::string, std::less<>> absent_packages;
  bool packages_complete = false;   // whether every unlisted package is absent
  ByName<std::string> constraints;  // ranges for packages that only a dependency would bring in
  std::set<std::string, std::less<>>
      overridden;  // packages whose version the project chooses, whatever others ask
  ByName<CondaRecord> conda_packages;
  bool conda_complete = false;
  std::vector<Shadow> shadows;
  std::vector<OtherCopy> other_copies;
  std::vector<StaleImport> stale_imports;
  std::vector<Overlap> overlaps;
  std::vector<Damage> damage;
  std::vector<LoadFailure> load_failures;
  std::vector<ImportFailure> import_failures;
  Strings project_files;  // that were chosen in a folder
  Strings code_paths;     // the user's scripts, notebooks and folders that were read
  std::set<std::string, std::less<>> reached_packages;  // that they import, directly or not
  std::vector<Problem> problems;

  // An unknown fact if it was never set.
  [[nodiscard]] const Fact& fact(FactName name) const;

  // Empty unless the fact is known.
  [[nodiscard]] std::string value(FactName name) const { return fact(name).text(); }
  [[nodiscard]] const Package* package(std::string_view name) const;

  // Throws std::logic_error for a name that is not in the schema.
  void set(FactName name, Fact fact);
  void set(FactName name, std::string_view value, const Origin& origin);

  // An empty value is recorded as absent.
  void set_or_absent(FactName name, std::string_view value, const Origin& origin);

  void add_problem(Problem::Kind kind, std::string text);
  // The texts of the problems of this kind.
  [[nodiscard]] Strings problems_of(Problem::Kind kind) const;
  // Adds what `other` knows and this does not.
  void absorb(Snapshot other);

  bool operator==(const Snapshot&) const = default;
};

MarkerEnvironment marker_environment(const Snapshot& snapshot);

// One spelling for each architecture: "AMD64" is x86_64, and "arm64" is aarch64.
std::string normalize_architecture(std::string_view name);

}  // namespace tensordoctor
