#include "probes/installers/last_commit.hpp"

#include "base/calendar.hpp"
#include "base/pattern.hpp"

namespace tensordoctor {

// Not `git log`, and no fetching: either may start programs that the repository's settings name.
std::string day_of_last_commit(const Host& host, const std::string& folder) {
  static const Pattern committer(R"((?m)^committer .* (\d{1,10}) [+-]\d{4}$)");
  const auto git = host.find_program({"git"});
  if (!git) return "";
  const auto outcome =
      host.run({.arguments = {*git, "-C", folder, "-c", "core.fsmonitor=", "cat-file", "commit", "HEAD"},
                .variables = {{"GIT_ALLOW_PROTOCOL", "none"}, {"GIT_NO_LAZY_FETCH", "1"}}});
  const Views found = outcome && outcome->succeeded() ? committer.match(outcome->output) : Views{};
  const auto seconds = found.empty() ? std::nullopt : parse_number(found[1]);
  return seconds ? date_of(std::chrono::system_clock::time_point(std::chrono::seconds(*seconds))) : "";
}

}  // namespace tensordoctor
