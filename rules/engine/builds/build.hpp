#pragma once

#include <vector>

#include "rules/engine/language/catalogue.hpp"

// The tables `builds` and `build-families`, typed. Their files explain the columns.

namespace tensordoctor {

enum class Accelerator { cpu, cuda, rocm, xpu, metal };
constexpr auto names_of(Accelerator /*accelerator*/) {
  return std::array{"cpu", "cuda", "rocm", "xpu", "metal"};
}

// One way in which some releases of a package were built.
struct Build {
  Range releases = Range::everything();
  Accelerator accelerator = Accelerator::cpu;
  std::string toolkit;
  std::string label;
  Strings systems;
  Range capabilities = Range::everything();
  Strings gfx;
  std::string distribution;
  Strings extras;
  Strings also;
  Strings brings;
  bool from_source = false;
  std::string note;
  bool is_known = true;  // false for one that the user asks for and no table has

  // "jax[cuda12]".
  [[nodiscard]] std::string requirement() const;
  // "CUDA 12.6", "Metal" or "the CPU".
  [[nodiscard]] std::string target() const;
  [[nodiscard]] bool has_release(const Version& version) const;
};

// A package that has several builds.
struct BuildFamily {
  std::string package;
  Range covered;
  std::string index;
  Strings companions;
  Range elsewhere_for;
  std::string elsewhere;
  std::vector<Build> builds;

  // Whether this is the package, or a distribution that one of its builds has in its place.
  [[nodiscard]] bool goes_by(std::string_view name) const;
};

std::vector<BuildFamily> build_families(const Catalogue& catalogue);

// "torch[a,b]" for "torch" and those extras.
std::string with_extras(const std::string& name, const Strings& extras);

}  // namespace tensordoctor
