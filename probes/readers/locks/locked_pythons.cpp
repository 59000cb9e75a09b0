#include "probes/readers/locks/locked_pythons.hpp"

#include <fmt/core.h>

namespace tensordoctor {
namespace {

std::optional<std::string> newest_patch(const std::string& series, const Range& allowed) {
  constexpr int last_patch = 50;
  const auto is_allowed = [&](const std::string& text, auto range_of) {
    return range_of(Version::parse(text).value_or(Version{})).within(allowed) != Truth::no;
  };
  for (int patch = is_allowed(series, Range::series) ? last_patch : -1; patch >= 0; --patch) {
    if (const std::string text = fmt::format("{}.{}", series, patch); is_allowed(text, Range::exactly))
      return text;
  }
  return std::nullopt;
}

std::vector<LockedPython> pythons_of(const Lock& lock) {
  constexpr std::size_t first_minor = 6;
  constexpr std::size_t last_minor = 20;
  const Range allowed = Range::parse(lock.requires_python).value_or(Range::everything());
  const std::size_t newest_named = lock.markers.newest_python();
  std::vector<LockedPython> pythons;
  bool is_last = false;
  for (std::size_t minor = first_minor; minor <= last_minor; ++minor) {
    const std::string series = fmt::format("3.{}", minor);
    const auto version = newest_patch(series, allowed);
    if (!version) continue;
    if (is_last) {
      pythons.back().label += "+";
      break;
    }
    pythons.push_back({series, *version});
    const Range own = Range::series(Version::parse(series).value_or(Version{}));
    is_last = minor >= newest_named && std::ranges::none_of(lock.entries, [&](const Lock::Entry& entry) {
                return entry.pythons && own.precedes(*entry.pythons);
              });
  }
  if (pythons.empty()) pythons.push_back({"2.7", "2.7.18"});
  return pythons;
}

LockedPython given_python(const Lock& lock, const Project& project) {
  const std::string& python = project.target().python;
  const Range allowed = Range::parse(lock.requires_python).value_or(Range::everything());
  if (Range::series(Version::parse(python).value_or(Version{})).within(allowed) == Truth::no)
    project.claims().rest().add_problem(Problem::Kind::failure,
                                        fmt::format("Python {}, since {} is for {}", python,
                                                    project.file().display_name(), lock.requires_python));
  if (split(python, '.').size() > 2) return {python, python};
  return {python, newest_patch(python, allowed).value_or(python + ".0")};
}

}  // namespace

std::vector<LockedPython> pythons_to_judge(const Lock& lock, const Project& project) {
  return project.target().python.empty() ? pythons_of(lock) : std::vector{given_python(lock, project)};
}

}  // namespace tensordoctor
