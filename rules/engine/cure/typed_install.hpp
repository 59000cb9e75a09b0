#pragma once

#include "rules/engine/cure/known_releases.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// An install command, and what an installer would make of it, foreseen without an index.
class TypedInstall {
 public:
  struct Wish {
    std::string name;
    KnownReleases releases;
    std::optional<Install> typed;       // nothing for a dependency that the installer moves by itself
    Range range = Range::everything();  // that the installer will keep to
    bool is_left_to_installer = false;  // which release in the range will do depends on what we do not know
  };

  TypedInstall(const Environment& environment, const Fix& fix);

  [[nodiscard]] const std::vector<Wish>& wishes() const { return wishes_; }
  [[nodiscard]] const Wish* wish(std::string_view name) const;
  [[nodiscard]] std::vector<Install> command() const;

  // The environment afterwards. A release that cannot be foreseen has only a range.
  [[nodiscard]] Snapshot outcome() const;

  // Whether some release would be left.
  [[nodiscard]] bool can_hold(const std::string& name, const Range& range) const;
  // Writes the range into the command. False if that changes nothing.
  bool hold(const std::string& package, const Range& range);
  // Names a package, so that the installer looks there for a release that goes with the others.
  void free(const std::string& name, const Range& range);
  // The installer will see to this by itself. False if it was known.
  bool expect(const std::string& name, const Range& range);

 private:
  Wish& wish_for(const std::string& name);
  [[nodiscard]] std::optional<Version> pick(const Wish& wish) const;
  [[nodiscard]] bool accepts_the_others(Package release) const;

  const Environment* environment_;
  Strings removed_;
  std::vector<Wish> wishes_;
};

}  // namespace tensordoctor
