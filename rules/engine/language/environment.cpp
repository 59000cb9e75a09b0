#include "rules/engine/language/environment.hpp"

#include "facts/schema.hpp"

namespace tensordoctor {
namespace {

std::string nightly_date(const Version& version) {
  constexpr std::size_t date_length = 8;
  const std::string number = version.dev ? version.dev->text() : "";
  return number.size() >= date_length && number.starts_with("20") ? number.substr(0, date_length) : "";
}

// A project's own releases carry no label, or one that names the accelerator.
std::string channel_of(const Version& version) {
  if (!nightly_date(version).empty() || version.local == "nightly") return "nightly";
  const auto label = cut(version.local, ".").first;
  const bool is_variant = label.empty() || label.starts_with("cu") || label == "cpu" || label == "xpu" ||
                          (label.starts_with("rocm") && !contains(version.local, "git"));
  return is_variant && !version.dev ? "release" : "custom";
}

Fact fact_from_version(const Package& package, std::string_view member) {
  if (member == fact::channel.member && (package.installer == "conda" || package.installer == "system")) {
    return Fact::of(package.installer, package.origin);
  }
  const auto version = Version::parse(package.version);
  // "torch 2.4" or a requirement's range names releases.
  if (!package.range.empty() && (!version || version->is_plain_release()) && member != fact::local.member) {
    return member == fact::channel.member ? Fact::of("release", package.origin)
                                          : Fact::absent(package.origin);
  }
  if (!version || !package.range.empty())
    return Fact::unknown("the exact version of " + package.name + " is not known");
  if (member == fact::channel.member) return Fact::of(channel_of(*version), package.origin);
  const std::string value =
      member == fact::local.member ? std::string(cut(package.version, "+").second) : nightly_date(*version);
  return value.empty() ? Fact::absent(package.origin) : Fact::of(value, package.origin);
}

// With a forward-compatibility package, libcuda runs a newer CUDA than the driver's number says.
Fact newest_cuda(const Snapshot& snapshot, const Table& floors) {
  const Fact& driver = snapshot.fact(fact::driver_version);
  const Fact& library = snapshot.fact(fact::driver_cuda);
  const auto number = Version::parse(driver.text());
  if (!number) return driver.is_absent() || !library.is_known() ? driver : library;
  std::string by_number = "8";
  for (const auto& row : floors.rows) {
    if (number >= Version::parse(cell(&row, "driver")) &&
        Version::parse(cell(&row, "cuda")) > Version::parse(by_number))
      by_number = cell(&row, "cuda");
  }
  return Version::parse(library.text()) >= Version::parse(by_number) ? library
                                                                     : Fact::of(by_number, driver.origin);
}

}  // namespace

Environment::Environment(const Snapshot& snapshot, const Catalogue& catalogue)
    : snapshot_(snapshot), catalogue_(catalogue) {
  for (const auto& row : catalogue.table("providers").rows) {
    const std::string name(cell(&row, "key"));
    for (const auto provider : cell_items(&row, "providers")) {
      provided_names_.emplace(provider, name);
      if (const Package* installed = snapshot.package(provider)) providers_.emplace(name, installed);
    }
  }
}

const Package* Environment::package(std::string_view name) const {
  if (const Package* own = snapshot_.package(name)) return own;
  const auto provider = providers_.find(name);
  return provider == providers_.end() ? nullptr : provider->second;
}

Truth Environment::has_package(std::string_view name) const {
  if (package(name) != nullptr) return Truth::yes;
  return snapshot_.packages_complete || snapshot_.absent_packages.contains(name) ? Truth::no : Truth::unknown;
}

std::string Environment::distribution(std::string_view name) const {
  const Package* installed = package(name);
  return installed == nullptr ? std::string(name) : installed->name;
}

std::string Environment::provided_name(std::string_view distribution) const {
  const auto found = provided_names_.find(distribution);
  return found == provided_names_.end() ? std::string(distribution) : found->second;
}

Fact Environment::fact(FactName name) const {
  if (is_package_fact(name)) return package_fact(name);
  if (name == fact::driver_newest_cuda && !snapshot_.facts.contains(name))
    return newest_cuda(snapshot_, catalogue_.table("cuda-driver-floor"));
  if (!name.starts_with("conda.") || snapshot_.facts.contains(name)) return snapshot_.fact(name);
  const auto record = snapshot_.conda_packages.find(cut(name, ".").second);
  if (record != snapshot_.conda_packages.end())
    return Fact::of(record->second.version, record->second.origin);
  return snapshot_.conda_complete ? Fact::absent("conda's records") : Fact{};
}

Fact Environment::package_fact(std::string_view name) const {
  const auto [owner, member] = cut(name, ".");
  if (has_package(owner) == Truth::no) return Fact::absent("the package list");
  const Package* installed = package(owner);
  for (const auto& key : {distribution(owner).append(".").append(member), std::string(name)}) {
    if (snapshot_.facts.contains(key)) return snapshot_.fact(key);
  }
  if (installed == nullptr) return {};
  if (member == fact::distribution.member) return Fact::of(installed->name, installed->origin);
  if (member == fact::installer.member && !installed->installer.empty())
    return Fact::of(installed->installer, installed->origin);
  if (member == fact::channel.member || member == fact::local.member || member == fact::date.member)
    return fact_from_version(*installed, member);
  return {};
}

}  // namespace tensordoctor
