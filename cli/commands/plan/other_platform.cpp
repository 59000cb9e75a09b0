#include "cli/commands/plan/other_platform.hpp"

#include "rules/engine/inference/assumptions.hpp"

namespace tensordoctor {
namespace {

// uv knows 2.17, 2.28, and each from 2.31 to 2.40.
std::string manylinux_for(const std::string& glibc) {
  constexpr std::uint64_t oldest = 17;
  constexpr std::uint64_t usual = 28;
  constexpr std::uint64_t first_of_each = 31;
  constexpr std::uint64_t newest = 40;
  const std::uint64_t minor = parse_number(cut(cut(glibc, ".").second, ".").first).value_or(usual);
  const std::uint64_t known = minor >= first_of_each ? std::min(minor, newest)
                              : minor >= usual       ? usual
                                                     : oldest;
  return "manylinux_2_" + std::to_string(known);
}

}  // namespace

OtherPlatform assumed_platform(const Snapshot& snapshot) {
  const auto is_assumed = [&](FactName name) { return snapshot.fact(name).origin.source == assumed_origin; };
  OtherPlatform platform;
  if (is_assumed(fact::python_version)) platform.python_version = snapshot.value(fact::python_version);
  if (!is_assumed(fact::os_family) && !is_assumed(fact::os_arch) && !is_assumed(fact::glibc_version))
    return platform;
  const std::string family = snapshot.value(fact::os_family);
  platform.triple = normalize_architecture(snapshot.value(fact::os_arch)) + "-" +
                    (family == "macos"     ? "apple-darwin"
                     : family == "windows" ? "pc-windows-msvc"
                                           : manylinux_for(snapshot.value(fact::glibc_version)));
  return platform;
}

}  // namespace tensordoctor
