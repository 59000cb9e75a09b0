#pragma once

#include <string>
#include <string_view>

#include "facts/snapshot.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// A Snapshot as rules see it: a package's name also stands for whatever provides it.
class Environment {
 public:
  Environment(const Snapshot& snapshot, const Catalogue& catalogue);

  [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }

  // The distribution of that name, or else one that provides it.
  [[nodiscard]] const Package* package(std::string_view name) const;
  [[nodiscard]] Truth has_package(std::string_view name) const;

  // The installed distribution's name, or else the name itself.
  [[nodiscard]] std::string distribution(std::string_view name) const;

  // "tensorflow" for "tf-nightly"; any other name is its own.
  [[nodiscard]] std::string provided_name(std::string_view distribution) const;

  // The facts of packages included.
  [[nodiscard]] Fact fact(FactName name) const;

 private:
  [[nodiscard]] Fact package_fact(std::string_view name) const;

  const Snapshot& snapshot_;
  const Catalogue& catalogue_;
  ByName<std::string> provided_names_;
  ByName<const Package*> providers_;
};

}  // namespace tensordoctor
