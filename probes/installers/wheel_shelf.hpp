#pragma once

#include <span>

#include "probes/host/scratch.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

// Releases whose wheels are unpacked in a scratch folder, to be read and never run. Each is fetched once.
class WheelShelf {
 public:
  // Fetches those that are not here yet. One that has no wheel, or that cannot be had, is left out.
  void fetch(const Host& host, const Installer& installer, const std::vector<Change>& changes);

  // Whether there has been a try at fetching it.
  [[nodiscard]] bool knows(const Change& change) const;
  // By its path under a site folder, each file of the release. Empty if it is not here.
  [[nodiscard]] const ByName<std::string>& files_of(const Change& change) const;

  // The changes, with the size of each wheel that the index states. pip and conda say it in their dry runs.
  std::vector<Change> with_download_sizes(const Host& host, const Installer& installer,
                                          std::vector<Change> changes);

 private:
  using Release = std::pair<std::string, std::string>;  // name and version

  void unpack(const Host& host, const Installer& installer, std::span<const Change> changes);

  ScratchFolder scratch_;
  std::size_t batches_ = 0;
  std::map<Release, ByName<std::string>> files_;
  std::map<Release, std::uint64_t> sizes_;  // 0 if uv did not say
};

}  // namespace tensordoctor
