#include "facts/installs/failed_install.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

using MessageKind = InstallerMessage::Kind;

// How much it says. A title that quotes the last line says least, and old pips report a failed build as a
// missing release too.
int detail_of(const FailedInstall& failure) {
  if (const auto* build = std::get_if<FailedBuild>(&failure.cause))
    return 4 + (build->error.empty() ? 0 : 1) + (build->module.empty() && build->file.empty() ? 0 : 1);
  if (const auto* missing = std::get_if<NotOffered>(&failure.cause))
    return missing->versions || missing->reason != NotOffered::Reason::unknown ? 1 : 0;
  const auto* wheels = std::get_if<NoWheel>(&failure.cause);
  return wheels != nullptr && wheels->tags.empty() ? 2 : 3;
}

// Of equals the first stays: the later ones are mostly attempts to get around it.
void merge_into(std::vector<FailedInstall>& failures, FailedInstall failure) {
  const auto same = std::ranges::find(failures, failure.need.package,
                                      [](const FailedInstall& other) { return other.need.package; });
  if (same == failures.end()) return failures.push_back(std::move(failure));
  if (detail_of(failure) > detail_of(*same)) std::swap(*same, failure);
  same->origins.insert(same->origins.end(), failure.origins.begin(), failure.origins.end());
}

bool lists_package(const InstallerMessage& installed, const std::string& package) {
  return installed.package == package || std::ranges::any_of(split_words(installed.value), [&](auto release) {
           return normalize_name(release.substr(0, release.rfind('-'))) == package;
         });
}

bool is_installed_after(const FailedInstall& failure, const Log& log, InstallerMessages messages) {
  const std::size_t last = std::ranges::max(failure.origins).line;
  return !failure.need.package.empty() && std::ranges::any_of(messages, [&](const InstallerMessage& message) {
    return message.kind == MessageKind::installed && log.origin(message.line).line > last &&
           lists_package(message, failure.need.package);
  });
}

}  // namespace

std::vector<FailedInstall> read_failed_installs(const Log& log, const Table& patterns) {
  const InstallerOutput output = read_installer_output(log, patterns);
  std::vector<FailedInstall> failures;
  for (auto& failure : read_failed_resolutions(log, output)) merge_into(failures, std::move(failure));
  for (auto& failure : read_failed_builds(log, output)) merge_into(failures, std::move(failure));
  for (auto& failure : failures)
    failure.was_installed_later = is_installed_after(failure, log, output.messages);
  std::ranges::stable_sort(failures, {}, &FailedInstall::origin);
  return failures;
}

}  // namespace tensordoctor
