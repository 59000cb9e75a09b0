#include "pipeline/plan_preview.hpp"

#include "facts/schema.hpp"
#include "probes/host/overlay_host.hpp"
#include "probes/host/path.hpp"
#include "probes/installers/installed_files.hpp"

namespace tensordoctor {
namespace {

// Empty if the environment has none of its own.
std::string site_folder_for(const Snapshot& snapshot, const std::string& name) {
  if (const Package* package = snapshot.package(name)) return package->location;
  for (const auto& folder : snapshot.fact(fact::python_site_folders).values) {
    if (folder.starts_with(snapshot.value(fact::python_prefix) + "/")) return folder;
  }
  return "";
}

void fetch_wheels(const PlanPreviewer& previewer, std::vector<Change> changes) {
  std::erase_if(changes, [&](const Change& change) {
    return !is_worth_reading(change) || previewer.shelf.knows(change);
  });
  if (!previewer.may_fetch_large) {
    if (changes.size() > many_wheels) return;
    changes = previewer.shelf.with_download_sizes(*previewer.host, previewer.installer, std::move(changes));
    std::erase_if(changes,
                  [](const Change& change) { return change.download_size > large_download_mb * 1'000'000; });
  }
  if (changes.empty()) return;
  const Change& first = changes.front();
  previewer.options.report_progress(
      "Reading " + first.name + " " + first.after +
      (changes.size() == 1 ? "" : " and " + counted(changes.size() - 1, "other wheel")));
  previewer.shelf.fetch(*previewer.host, previewer.installer, changes);
}

// A log may have named them.
Strings failing_submodules(const Snapshot& snapshot) {
  Strings modules;
  for (const auto& failure : snapshot.import_failures) {
    if (!failure.is_in_own_code() && contains(failure.imported, ".")) add_once(modules, failure.imported);
  }
  return modules;
}

// What only the first look was told or shown, such as the facts of outside probes, still holds.
void carry_over(const Snapshot& before, Snapshot& after) {
  for (const auto& [name, value] : before.facts) {
    if (!is_package_fact(name) && !fact::import_test.matches(name)) after.facts.emplace(name, value);
  }
  for (auto& [name, package] : after.packages) {
    const Package* earlier = before.package(name);
    package.requested = earlier != nullptr && earlier->requested;
  }
}

}  // namespace

std::shared_ptr<const Preview> PlanPreviewer::operator()(const std::vector<Change>& changes) const {
  fetch_wheels(*this, changes);
  Preview preview;
  Strings removed;
  ByName<std::string> added;
  for (const auto& change : changes) {
    const auto& files = shelf.files_of(change);
    const std::string site = site_folder_for(before, change.name);
    if (change.after == change.before || site.empty() || (!change.after.empty() && files.empty())) continue;
    preview.changes.push_back(change);
    for (const auto& copy : installed_copies(*host, before, change.name, false))
      removed.insert(removed.end(), copy.files.begin(), copy.files.end());
    for (const auto& [path, holder] : files) added[join_path(site, path)] = holder;
  }
  if (preview.changes.empty()) return nullptr;

  const ObserveOptions looking{.python = before.value(fact::python_executable),
                               .code_paths = before.code_paths,
                               .more_imports = failing_submodules(before),
                               .assumptions = options.assumptions,
                               .timeout_seconds = options.timeout_seconds};
  auto observed = observe(std::make_shared<OverlayHost>(host, removed, std::move(added)), looking, catalogue);
  if (!observed || !obstacle_in(observed->snapshot).empty()) return nullptr;
  preview.snapshot = std::move(observed->snapshot);
  carry_over(before, preview.snapshot);
  // A new package that was not read may have any module.
  if (std::ranges::any_of(changes, [&](const Change& change) {
        return change.before.empty() && is_worth_reading(change) && !has(preview.changes, change);
      }))
    std::erase_if(preview.snapshot.import_failures, [&](const ImportFailure& failure) {
      return failure.provider.empty() && !has(before.import_failures, failure);
    });
  return std::make_shared<Preview>(std::move(preview));
}

}  // namespace tensordoctor
