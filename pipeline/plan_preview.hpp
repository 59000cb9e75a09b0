#pragma once

#include "pipeline/observe.hpp"
#include "probes/installers/wheel_shelf.hpp"
#include "rules/engine/cure/preview.hpp"

namespace tensordoctor {

// Only --apply fetches a larger wheel, or more of them.
constexpr std::uint64_t large_download_mb = 100;
constexpr std::size_t many_wheels = 60;

// CUDA's wheels are most of a download, and have no code to import.
inline bool is_worth_reading(const Change& change) {
  return !change.after.empty() && change.after != change.before && !change.name.starts_with("nvidia-");
}

// Observes the environment as changes would leave it, by laying their unpacked wheels over it.
struct PlanPreviewer {
  std::shared_ptr<const Host> host;
  const ObserveOptions& options;
  const Catalogue& catalogue;
  const Snapshot& before;
  const Installer& installer;
  WheelShelf& shelf;
  bool may_fetch_large = false;

  std::shared_ptr<const Preview> operator()(const std::vector<Change>& changes) const;
};

}  // namespace tensordoctor
