#include "probes/packages/conda.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {

// Only the file names are read: the records themselves run to megabytes.
void probe_conda(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  if (!snapshot.fact(fact::python_prefix).is_known()) return;
  const std::string folder = snapshot.value(fact::python_prefix) + "/conda-meta";
  const auto names = host.list_folder(folder);
  snapshot.conda_complete = names || names.error().not_found;
  for (const auto& file : names.value_or(Strings{})) {
    if (!file.ends_with(".json")) continue;
    // NAME-VERSION-BUILD, where only the name may hold dashes.
    const std::string stem = file.substr(0, file.rfind('.'));
    const auto pieces = split(stem, '-');
    if (pieces.size() < 3) continue;
    snapshot.conda_packages[join(Strings(pieces.begin(), pieces.end() - 2), "-")] = {
        .version = std::string(pieces[pieces.size() - 2]),
        .build = std::string(pieces.back()),
        .origin = folder};
  }
}

// Each command adds a line such as "# update specs: ['numpy>=2', 'scipy']" to the history.
void probe_conda_requests(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  static const Pattern request(R"(^# \w+ specs: )", " specs: ");
  static const Pattern spec(R"re(['"](?:[^'":]*::)?([\w.-]+))re");
  if (snapshot.conda_packages.empty()) return;
  const std::string history = host.text_of(snapshot.value(fact::python_prefix) + "/conda-meta/history");
  for (const auto line : split_lines(history)) {
    for (const Views& found : request.found_in(line) ? spec.match_all(line) : std::vector<Views>{}) {
      const auto package = snapshot.packages.find(normalize_name(found[1]));
      if (package != snapshot.packages.end()) package->second.requested = !line.starts_with("# remove");
    }
  }
}

std::string conda_owner_of_lost(const FileSystem& file_system, const Snapshot& snapshot,
                                const std::string& file) {
  if (file_system.exists(snapshot.value(fact::python_prefix) + "/" + file)) return "";
  for (const auto& [name, record] : snapshot.conda_packages) {
    const std::string text = file_system.text_of(
        fmt::format("{}/{}-{}-{}.json", record.origin.source, name, record.version, record.build));
    if (contains(text, '"' + file + '"')) return name;
  }
  return "";
}

}  // namespace tensordoctor
