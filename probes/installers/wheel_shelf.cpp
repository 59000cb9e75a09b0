#include "probes/installers/wheel_shelf.hpp"

#include "base/toml.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/interruption.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

constexpr std::chrono::minutes fetch_deadline{10};

Strings pins_to_fetch(const Installer& installer, std::span<const Change> changes) {
  Strings pins;
  for (const auto& change : changes) {
    if (!change.after.empty()) pins.push_back(pin_of(installer, change));
  }
  return pins;
}

Strings wheel_page_options(std::span<const Change> changes) {
  Strings options;
  for (const auto& change : changes) {
    if (!change.wheel_page.empty()) add_once(options, "--find-links=" + change.wheel_page);
  }
  return options;
}

ByName<std::string> unpacked_files(const FileSystem& file_system, const std::string& folder,
                                   const std::string& package) {
  ByName<std::string> files;
  for (const auto& name : file_system.names_in(folder)) {
    if (!name.ends_with(".dist-info") || normalize_name(cut(name, "-").first) != package) continue;
    const std::string record = file_system.text_of(join_path(folder, name + "/RECORD"));
    for (std::string_view rest = record; const auto entry = consume_record_entry(rest);) {
      const std::string path = absolute_path(folder, entry->path);
      if (path.starts_with(folder + "/")) files[path.substr(folder.size() + 1)] = path;
    }
  }
  return files;
}

ByName<std::uint64_t> ask_uv_for_sizes(const Host& host, const Installer& installer,
                                       std::span<const Change> changes) {
  const ScratchFolder scratch;
  const Step step =
      installer.tool
          .with({"compile", "-", "--no-deps", "--format=pylock.toml", "--color=never"})
          // Or uv's settings could name a file of the user's.
          .with({"--output-file", absolute_path(host.working_folder(), scratch.path_of("pylock.toml"))})
          .with(installer.may_build ? Strings{} : Strings{"--only-binary=:all:"})
          .with(installer.target)
          .with(installer.index)
          .with(wheel_page_options(changes));
  const auto outcome =
      host.run({.arguments = step.arguments(),
                .deadline = fetch_deadline,
                .input_file = scratch.write("pins.txt", join(pins_to_fetch(installer, changes), "\n")),
                .largest_output = largest_file});
  // An old uv does not know this format.
  if (!outcome || !outcome->succeeded()) return {};
  ByName<std::uint64_t> sizes;
  try {
    const Node lock = parse_toml(outcome->output);
    for (const Node& package : lock["packages"].children) {
      const auto& wheels = package["wheels"].children;
      sizes[package["name"].scalar] =
          parse_number((wheels.empty() ? package["sdist"] : wheels.back())["size"].scalar).value_or(0);
    }
  } catch (const SourceError&) {
    return {};
  }
  return sizes;
}

}  // namespace

void WheelShelf::fetch(const Host& host, const Installer& installer, const std::vector<Change>& changes) {
  std::vector<Change> wanted = changes;
  std::erase_if(wanted, [&](const Change& change) { return change.after.empty() || knows(change); });
  if (!wanted.empty()) unpack(host, installer, wanted);
}

bool WheelShelf::knows(const Change& change) const { return files_.contains({change.name, change.after}); }

const ByName<std::string>& WheelShelf::files_of(const Change& change) const {
  static const ByName<std::string> none;
  return knows(change) ? files_.at({change.name, change.after}) : none;
}

// An installer takes all or nothing, so a batch that it refuses is halved.
void WheelShelf::unpack(const Host& host, const Installer& installer, std::span<const Change> changes) {
  const std::string folder =
      absolute_path(host.working_folder(), scratch_.path_of(std::to_string(batches_++)));
  const Step step = installer.tool.with({"install", "--no-deps", "--only-binary=:all:", "--no-compile"})
                        .with({"--target", folder})
                        .with(installer.target)
                        .with(installer.index)
                        .with(wheel_page_options(changes))
                        .with(pins_to_fetch(installer, changes));
  // pip refuses --target beside a configured --user.
  const auto outcome = host.run({.arguments = step.arguments(),
                                 .variables = {{"PIP_NO_INPUT", "1"}, {"PIP_USER", "0"}},
                                 .deadline = fetch_deadline,
                                 .largest_output = largest_file});
  const bool was_refused = outcome && outcome->end == CommandOutcome::End::exited && outcome->code != 0;
  if (was_refused && changes.size() > 1 && !was_interrupted()) {
    unpack(host, installer, changes.first(changes.size() / 2));
    return unpack(host, installer, changes.subspan(changes.size() / 2));
  }
  for (const auto& change : changes) {
    files_[{change.name, change.after}] =
        outcome && outcome->succeeded() ? unpacked_files(host, folder, change.name) : ByName<std::string>{};
  }
}

std::vector<Change> WheelShelf::with_download_sizes(const Host& host, const Installer& installer,
                                                    std::vector<Change> changes) {
  if (installer.kind != "uv") return changes;
  std::vector<Change> unasked = changes;
  std::erase_if(unasked, [&](const Change& change) {
    return change.after.empty() || sizes_.contains({change.name, change.after});
  });
  ByName<std::uint64_t> sizes =
      unasked.empty() ? ByName<std::uint64_t>{} : ask_uv_for_sizes(host, installer, unasked);
  for (auto& change : changes)
    change.download_size = sizes_.try_emplace({change.name, change.after}, sizes[change.name]).first->second;
  return changes;
}

}  // namespace tensordoctor
