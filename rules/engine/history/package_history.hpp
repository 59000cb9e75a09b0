#pragma once

#include <memory>

#include "base/eventual.hpp"
#include "base/result.hpp"
#include "base/text.hpp"
#include "facts/import_failure.hpp"
#include "facts/pep/range.hpp"

namespace tensordoctor {

struct Release {
  Version version;
  std::string_view day;
  std::string_view pythons;  // a specifier; empty if any will do
  bool was_read = false;
  bool is_yanked = false;
};

// The places in the list of releases at which something comes, goes, comes again and so on.
struct Turns {
  std::vector<std::size_t> places;

  [[nodiscard]] bool hold_at(std::size_t release) const;
};

// One line of a module: a name, a mark such as "*", or a signature.
struct NameEntry {
  std::string_view module;
  std::string_view name;
  std::string_view detail;
  Turns turns;
};

// Importing `root` imports `module` of another package.
struct Dependency {
  std::string_view root;
  std::string_view provider;
  std::string_view module;
};

// Importing `root` fails with these releases of the provider, which lack the module or its name.
struct Clash {
  std::string_view root;
  std::string_view provider;
  std::string_view module;
  std::string_view name;
  ImportFailure::Kind kind = ImportFailure::Kind::unknown;
  bool is_in_annotation = false;
  Range asking;
  Range lacking;
  Views stand_ins;  // distributions that supply the module
};

// The releases of one package, and the names that each has and needs. docs/history.md describes the file.
// Its small head and its large body are each unpacked at first use.
class PackageHistory {
 public:
  PackageHistory() = default;
  // It keeps `owner` alive. Without one, the bytes must outlive it.
  explicit PackageHistory(std::string_view packed, std::shared_ptr<const void> owner = {});

  // False if it was written for a newer program.
  static Result<bool> check(std::string_view packed);

  [[nodiscard]] std::string_view packed() const { return packed_; }
  [[nodiscard]] bool is_built_in() const { return owner_ == nullptr; }

  [[nodiscard]] const std::vector<Release>& releases() const { return releases_.get(); }  // oldest first
  [[nodiscard]] Views import_names() const;
  [[nodiscard]] Views successors() const;
  [[nodiscard]] std::vector<Dependency> dependencies(const Range& own_versions) const;
  [[nodiscard]] const std::vector<Clash>& clashes_with(std::string_view package) const;
  [[nodiscard]] Views clashing_packages() const;
  // Whether other distributions add modules to its namespace.
  [[nodiscard]] bool is_split() const;
  // Whether a function or class of this name, or with a dot before it a parameter or member, differs between
  // releases.
  [[nodiscard]] bool has_changed(std::string_view word) const;

  // These read the body.
  [[nodiscard]] std::vector<NameEntry> entries_in(std::string_view module) const;
  [[nodiscard]] std::vector<NameEntry> entries_named(std::string_view name) const;
  [[nodiscard]] Views modules_under(std::string_view parent) const;  // directly, in any release
  // When importing the package needs this dotted path of another.
  [[nodiscard]] std::vector<Turns> needs_of(std::string_view path) const;

 private:
  // Kept once parsed, since they are asked for with each way to install a project.
  struct Imports {
    std::vector<std::pair<Range, Dependency>> dependencies;  // each with the versions that have it
    std::vector<std::pair<std::string_view, Eventual<std::vector<Clash>>>> clashes;  // by provider
  };

  static Imports imports_in(std::string_view head);

  std::string_view packed_;
  std::shared_ptr<const void> owner_;
  Eventual<std::string> head_;
  Eventual<std::string> body_;
  Eventual<std::vector<Release>> releases_;
  Eventual<Imports> imports_;
};

using Histories = ByName<PackageHistory>;

}  // namespace tensordoctor
