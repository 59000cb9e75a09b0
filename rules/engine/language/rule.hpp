#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/eventual.hpp"
#include "base/text.hpp"
#include "facts/pep/range.hpp"
#include "facts/snapshot.hpp"
#include "facts/table.hpp"

namespace tensordoctor {

// The version of the format of rule and table files.
constexpr std::uint64_t rule_format = 3;

constexpr std::size_t most_subjects = 4;

enum class Severity { note, warning, error };
enum class Status { quiet, undecided, likely, predicted, confirmed };

constexpr auto names_of(Severity /*severity*/) { return std::array{"note", "warning", "error"}; }
constexpr auto names_of(Status /*status*/) {
  return std::array{"quiet", "undecided", "likely", "predicted", "confirmed"};
}

// What judging and planning need to know of a check's findings.
enum class Trait {
  requirements,   // its first subject needs its second, by their metadata
  names_a_range,  // and its first fix has the range that would do
  wrong_files,   // an import gets other files than the package's own, so it explains any name that is missing
  second_copy,   // what would go away with the other copy in use is its doing
  stale_record,  // that copy is only metadata, which `fix` can remove
  harmless_alone,       // it is shown only for a major package, or with a consequence
  outranks_rules,       // it knows the cure better than a rule about the same fault
  needs_other_release,  // the installed release may not be on offer for this Python
  comes_first,          // it puts the other findings in doubt
};
constexpr auto names_of(Trait /*trait*/) {
  return std::array{"requirements",   "names-a-range",  "wrong-files",         "second-copy", "stale-record",
                    "harmless-alone", "outranks-rules", "needs-other-release", "comes-first"};
}

struct Lookup {
  Eventual<Table> table;
  std::string key;
};

struct Condition {
  enum class Kind { present, absent, range, is, has, lacks, contains, all, any, none };

  Kind kind = Kind::all;
  std::string text;  // as written
  std::string subject;
  std::string operand;
  std::vector<Condition> terms;
  bool operator==(const Condition&) const = default;
};

struct Signature {
  std::string pattern;
  bool is_regex = false;
  std::string clues;  // of a regex
};

struct Install {
  std::string package;
  std::string specifier;
  bool is_companion = false;  // it is not at fault, and moves only to go with the others

  // Without extras.
  [[nodiscard]] std::string name() const { return std::string(cut(package, "[").first); }
  [[nodiscard]] Range range() const { return Range::parse(specifier).value_or(Range::everything()); }
  bool operator==(const Install&) const = default;
};

// One way out. Never shell text: renderers write the command.
struct Fix {
  std::vector<Install> install;
  Strings remove;
  Strings unset;
  std::string advice;
  bool reinstall = false;           // the installer believes that it is already there
  bool advice_comes_first = false;  // it is a step for a person, before the command
  Condition when;                   // where it applies; with no terms, everywhere
  std::string build;                // a package whose right build for the machine is to be installed
  std::string index_url;            // that has that build, if the default index does not

  // Only the cure of a failed install has these.
  std::string installer;            // pip or uv, where the log shows which one the user ran
  std::vector<Install> build_with;  // installed first, since the build imports them
  bool without_isolation = false;   // the build must see the environment's packages
  bool wheels_only = false;

  // Those that it removes or installs, without extras.
  [[nodiscard]] Strings packages() const;
  bool operator==(const Fix&) const = default;
};

struct Example {
  Status expect = Status::quiet;
  Snapshot given;
  std::string log;
  int line = 0;
};

struct Rule {
  std::string id;
  std::string file;
  std::string title;
  std::string summary;  // for when the title's placeholders cannot be filled
  std::string symptom;
  std::string why;
  std::string withdrawn;
  Severity severity = Severity::note;
  bool needs_log = false;
  bool log_suffices = false;  // a signature confirms it whatever `when` says
  bool harmless = false;      // log noise
  bool is_check = false;      // decided in C++; `builtin` in its file
  bool reproduced = false;
  std::vector<Lookup> lookups;  // the first decides; the others only supply columns
  Condition when;
  Strings subjects;
  std::vector<Signature> signatures;
  std::vector<Fix> fixes;
  Strings refs;
  // Only a check has these three.
  std::vector<Trait> traits;
  Strings overrules;  // rules whose predictions go if the check finds all well
  ByName<std::string> wording;
  std::vector<Example> examples;

  // What it is about, when nothing is known of an environment.
  [[nodiscard]] std::string general_title() const;
};

}  // namespace tensordoctor
