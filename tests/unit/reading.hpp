#pragma once

#include "probes/readers/readers.hpp"
#include "rules/engine/inference/inference.hpp"
#include "rules/engine/language/package_names.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

inline const Target& linux_target() {
  static const Target target{"linux", "x86_64"};
  return target;
}

inline Result<Reading> try_reading(const std::string& text, const Target& target = linux_target()) {
  static const Vocabulary vocabulary =
      vocabulary_of(shipped_catalogue().tables, known_packages(shipped_catalogue()));
  return read_inputs({{"", text}}, vocabulary, target,
                     {[](const Log&, std::string_view) { return failure("no file"); }});
}

inline Reading reading_of(const std::string& text, const Target& target = linux_target()) {
  auto reading = try_reading(text, target);
  if (!reading) FAIL(reading.error());
  infer_facts(reading->snapshot, shipped_catalogue());
  return *reading;
}

// "numpy 1.26.4, torch >=2, no jax".
inline std::string packages_in(const std::string& text, const Target& target = linux_target()) {
  const Snapshot snapshot = reading_of(text, target).snapshot;
  Strings labels;
  for (const auto& [name, package] : snapshot.packages) labels.push_back(package.label());
  for (const auto& name : snapshot.absent_packages) labels.push_back("no " + name);
  return join(labels, ", ");
}

struct Reads {
  std::string text;
  std::string expected;
};

inline void check_packages(const std::vector<Reads>& cases) {
  for (const auto& [text, expected] : cases) {
    INFO(text);
    CHECK(packages_in(text) == expected);
  }
}

}  // namespace tensordoctor
