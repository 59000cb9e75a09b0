#pragma once

#include <array>
#include <string_view>

namespace tensordoctor {

// Who may add rows. `user` is for a table that chooses code to run, files or variables to read, words to
// leave unredacted, or where a report is sent.
enum class ExtendedBy { anyone, user };

struct TableDeclaration {
  std::string_view name;
  std::string_view columns;  // besides `key`, with spaces between them
  ExtendedBy extended_by = ExtendedBy::anyone;
};

// The tables that the program itself reads. Any other is a rule's lookup, or a package's releases.
inline constexpr auto declared_tables = std::to_array<TableDeclaration>({
    {"absence-messages", "regex"},
    {"api-owners", "package"},
    {"base-images", "regex system python apt_python cuda cudnn package build holds"},
    {"build-files", "fact also file plugin label requirement regex value", ExtendedBy::user},
    {"build-families", "covered index companions elsewhere elsewhere_for", ExtendedBy::user},
    {"builds", "releases for toolkit label systems capabilities gfx install also brings from_source note",
     ExtendedBy::user},
    {"compiled-against", "packages"},
    {"build-needs", "package debian library"},
    {"complaints", "regex symptoms"},
    {"conda-names", "conda"},
    {"cuda-driver-floor", "cuda driver"},
    {"dockerfile-words", "words"},
    {"environment-places", "places", ExtendedBy::user},
    {"exception-types", "types words"},
    {"failure-signs", "regex weight ask"},
    {"frameworks", "works_without cuda_libraries words"},
    {"gpu-chips", "name capability"},
    {"gpu-compute-capability", "capability"},
    {"gpu-routes", "releases cuda driver opener opener_holds opens extra advice", ExtendedBy::user},
    {"gpu-tests", "code", ExtendedBy::user},
    {"jetson-code", "runs cuda also_runs"},
    {"hedges", "regex"},
    {"import-names", "package"},
    {"import-tests", "code", ExtendedBy::user},
    {"installer-messages", "regex holds installer value"},
    {"issue-fields", "id label value fenced_by_form bullet", ExtendedBy::user},
    {"issue-forms", "repository file", ExtendedBy::user},
    {"launchers", "regex places", ExtendedBy::user},
    {"letter-pairs", "costs", ExtendedBy::user},
    {"load-routes", "entries global optional after rescues_in rescues_anyway_if", ExtendedBy::user},
    {"loader-messages", "system regex"},
    {"major-packages", ""},
    {"module-names", "names"},
    {"ordinary-names", "names", ExtendedBy::user},
    {"package-aliases", "aliases"},
    {"providers", "providers"},
    {"python-models", "names"},
    {"questions", "ask"},
    {"redaction-words", "words", ExtendedBy::user},
    {"redactions", "regex by unless observed learns after_paths"},
    {"release-dates", "series", ExtendedBy::user},
    {"report-labels", "labels"},
    {"report-patterns", "field regex value rank only"},
    {"shown-facts", "label for"},
    {"source-words", "words"},
    {"standard-modules", "names added removed"},
    {"symbol-owners", "owner"},
    {"system-libraries", "header macros majors dll", ExtendedBy::user},
    {"variables", "", ExtendedBy::user},
    {"wheel-needs", "releases python glibc"},
});

// Of a package's own table in rules/generated.
inline constexpr std::string_view release_columns = "python requires";

// Every row has a key, and `clues` is worked out for one that has a regex.
inline constexpr std::string_view common_columns = "key clues";

}  // namespace tensordoctor
