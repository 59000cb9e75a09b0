#include "rules/engine/builds/build.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

Strings strings_in(const Table::Row& row, Column column) {
  const Views items = cell_items(&row, column);
  return {items.begin(), items.end()};
}

// An empty cell is no limit, and one that cannot be read admits nothing.
Range range_in(const Table::Row& row, Column column) {
  const auto text = cell(&row, column);
  return text.empty() ? Range::everything() : Range::parse(text).value_or(Range());
}

Build build_in(const Table::Row& row) {
  const Requirement install =
      Requirement::parse(cell(&row, "install")).value_or(Requirement{.name = std::string(cell(&row, "key"))});
  return {.releases = range_in(row, "releases"),
          .accelerator = parse_enum<Accelerator>(cell(&row, "for")).value_or(Accelerator::cpu),
          .toolkit = std::string(cell(&row, "toolkit")),
          .label = std::string(cell(&row, "label")),
          .systems = strings_in(row, "systems"),
          .capabilities = range_in(row, "capabilities"),
          .gfx = strings_in(row, "gfx"),
          .distribution = install.name,
          .extras = install.extras,
          .also = strings_in(row, "also"),
          .brings = strings_in(row, "brings"),
          .from_source = cell(&row, "from_source") == "true",
          .note = std::string(cell(&row, "note"))};
}

}  // namespace

std::string with_extras(const std::string& name, const Strings& extras) {
  return extras.empty() ? name : name + "[" + join(extras, ",") + "]";
}

std::string Build::requirement() const { return with_extras(distribution, extras); }

std::string Build::target() const {
  constexpr std::array words{"the CPU", "CUDA", "ROCm", "XPU", "Metal"};
  return words.at(static_cast<std::size_t>(accelerator)) + (toolkit.empty() ? "" : " " + toolkit);
}

bool Build::has_release(const Version& version) const {
  return Range::exactly(version.without_local()).within(releases) == Truth::yes;
}

bool BuildFamily::goes_by(std::string_view name) const {
  return name == package || std::ranges::find(builds, name, &Build::distribution) != builds.end();
}

std::vector<BuildFamily> build_families(const Catalogue& catalogue) {
  std::vector<BuildFamily> families;
  for (const auto& row : catalogue.table("build-families").rows) {
    BuildFamily family{.package = std::string(cell(&row, "key")),
                       .covered = range_in(row, "covered"),
                       .index = std::string(cell(&row, "index")),
                       .companions = strings_in(row, "companions"),
                       .elsewhere_for = range_in(row, "elsewhere_for"),
                       .elsewhere = std::string(cell(&row, "elsewhere"))};
    for (const auto& build : catalogue.table("builds").rows) {
      if (cell(&build, "key") == family.package) family.builds.push_back(build_in(build));
    }
    families.push_back(std::move(family));
  }
  return families;
}

}  // namespace tensordoctor
