#pragma once

#include <unordered_map>

#include "base/text.hpp"
#include "facts/pep/marker.hpp"

namespace tensordoctor {

// A lock's markers. They are long and much alike, and are evaluated for every way to install, so each
// different part of them is kept, and evaluated, once.
class MarkerTable {
 public:
  using Id = std::size_t;
  static constexpr Id always = 0;
  static constexpr Id undecided = 1;

  // An empty marker always holds, and one that cannot be parsed is undecided.
  Id add(const std::string& text);
  Id add_group(Marker::Kind kind, std::vector<Id> parts);

  // The value of each, by its Id.
  [[nodiscard]] std::vector<Truth> evaluate(const MarkerEnvironment& environment) const;

  // The highest 3.x that any of them names, or 0.
  [[nodiscard]] std::size_t newest_python() const;
  // Pairs of extras of which some marker asks for one without the other.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> exclusive_extras() const;

 private:
  struct Term {
    Marker marker;  // without its terms
    std::vector<Id> parts;
  };

  Id add(const Marker& marker);

  std::vector<Term> terms_{{{.kind = Marker::Kind::all}}, {}};  // each after its parts
  std::unordered_map<std::string, Id> by_text_;
  std::map<std::pair<Marker::Kind, std::vector<Id>>, Id> groups_;
};

}  // namespace tensordoctor
