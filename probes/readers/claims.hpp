#pragma once

#include <set>
#include <string>
#include <vector>

#include "facts/way.hpp"
#include "probes/readers/vocabulary.hpp"

namespace tensordoctor {

// Where a claim was read.
struct Place {
  Origin origin;
  std::size_t author = 0;  // in a thread; the reporter is 0
  bool is_reply = false;
};

// One statement about a package or a fact, which others may contradict.
struct Claim {
  std::string subject;  // a dotted name is a fact
  Package detail;       // for a fact, the version is its value
  Rank rank = Rank::prose;
  Place place;
  bool absent = false;
};

struct Alternative;

// Gathers what the inputs say, and settles it into one environment for each way to install them.
class Claims {
 public:
  explicit Claims(const Vocabulary& vocabulary);

  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

  void fact(FactName name, std::string_view value, Rank rank, const Place& place);
  void absent(std::string_view subject, Rank rank, const Place& place);
  void package(Package package, Rank rank, const Place& place);
  void package(std::string_view name, std::string_view version, Rank rank, const Place& place);

  // As people write versions: "2.4" is any 2.4.x.
  void typed_package(std::string_view name, std::string_view version, Rank rank, const Place& place);

  // A row of one of conda's lists, which also show what pip installed.
  void conda_package(Package package, std::string_view build, const Place& place);
  void conda_url(std::string_view url, const Place& place, Strings dependencies = {});

  // Says that what this author's list leaves out is not installed.
  void complete_list(std::size_t author, bool is_conda);

  // Says that the input is installed as one of these, the usual one first. Each is judged on its own,
  // together with all that is claimed here. They may have alternatives of their own.
  void add_alternatives(std::vector<Alternative> alternatives);

  // What needs no settling: the basis, constraints and problems.
  Snapshot& rest() { return rest_; }

  // Counts the claims that are enough to judge by: the kind of system alone is not.
  [[nodiscard]] std::size_t substantial_count() const;

  [[nodiscard]] std::size_t package_count() const;
  [[nodiscard]] bool speaks_of(std::string_view subject) const;
  // Those in a thread who contradict the reporter, and so speak of another machine.
  [[nodiscard]] std::set<std::size_t> dissenters() const;

  // Leaves out the alternatives.
  [[nodiscard]] Snapshot settle() const;
  // At least one, and no two with the same packages.
  [[nodiscard]] std::vector<Variant> settle_each_way() &&;

 private:
  struct Fork {
    std::size_t position;  // among the claims, since of equals the last wins
    std::vector<Alternative> alternatives;
  };

  void absorb(Claims other, std::size_t position);
  // False once a limit is reached.
  bool settle_into(std::vector<Variant>& variants, const std::vector<Way>& ways, std::size_t& budget) &&;
  [[nodiscard]] std::size_t count_where(const std::function<bool(const Claim&)>& test) const;
  [[nodiscard]] bool is_fact(std::string_view name) const;

  const Vocabulary& vocabulary_;
  std::vector<Claim> claims_;
  ByName<std::string> conda_builds_;
  std::vector<std::pair<std::size_t, bool>> complete_lists_;
  Snapshot rest_;
  std::vector<Fork> forks_;
};

// What only some ways to install claim.
struct Alternative {
  std::vector<Way> ways;
  Claims claims;
};

// The name and version in a wheel's or source archive's name, which may end a URL.
std::optional<Package> package_in_file_name(std::string_view url);

}  // namespace tensordoctor
