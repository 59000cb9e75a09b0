// Combines the ways to install that the inputs offer.

#include <fmt/core.h>

#include "probes/readers/claims.hpp"

namespace tensordoctor {
namespace {

// Two files of one project each offer Pythons and extras, and a way takes the same from both.
bool ways_agree(const Way& a, const Way& b) {
  const auto options_of = [](Way way) {
    std::erase_if(way, std::not_fn(&Choice::is_optional));
    return way;
  };
  for (const Choice& ours : a) {
    for (const Choice& theirs : b) {
      if (!ours.is_optional() && ours.kind == theirs.kind && ours.kind >= Choice::Kind::platform &&
          ours.name != theirs.name)
        return false;
    }
  }
  const Way ours = options_of(a);
  const Way theirs = options_of(b);
  return ours.empty() || theirs.empty() || ours == theirs;
}

std::vector<Way> joint_ways(const std::vector<Way>& first, const std::vector<Way>& second) {
  std::vector<Way> joint;
  for (const Way& a : first) {
    for (const Way& b : second) {
      if (ways_agree(a, b)) joint.emplace_back(a).insert(b.begin(), b.end());
    }
  }
  return joint;
}

bool installs_the_same(const Snapshot& a, const Snapshot& b) {
  const auto is_same_package = [](const auto& x, const auto& y) {
    const auto key = [](const Package& package) {
      return std::tie(package.name, package.version, package.range, package.installer, package.unsure,
                      package.requested);
    };
    return key(x.second) == key(y.second);
  };
  const auto is_same_fact = [](const auto& x, const auto& y) {
    return x.first == y.first && x.second.state == y.second.state && x.second.values == y.second.values;
  };
  const auto is_same_record = [](const auto& x, const auto& y) {
    return x.first == y.first && x.second.version == y.second.version && x.second.build == y.second.build;
  };
  const auto rest = [](const Snapshot& snapshot) {
    return std::tie(snapshot.basis, snapshot.packages_complete, snapshot.constraints, snapshot.overridden,
                    snapshot.problems);
  };
  return std::ranges::equal(a.packages, b.packages, is_same_package) &&
         std::ranges::equal(a.facts, b.facts, is_same_fact) &&
         std::ranges::equal(a.conda_packages, b.conda_packages, is_same_record) && rest(a) == rest(b);
}

}  // namespace

void Claims::add_alternatives(std::vector<Alternative> alternatives) {
  if (alternatives.size() == 1 && alternatives.front().claims.forks_.empty()) {
    absorb(std::move(alternatives.front().claims), claims_.size());
  } else if (!alternatives.empty()) {
    forks_.push_back({claims_.size(), std::move(alternatives)});
  }
}

void Claims::absorb(Claims other, std::size_t position) {
  for (auto& fork : other.forks_) forks_.push_back({position + fork.position, std::move(fork.alternatives)});
  claims_.insert(claims_.begin() + static_cast<std::ptrdiff_t>(position),
                 std::make_move_iterator(other.claims_.begin()),
                 std::make_move_iterator(other.claims_.end()));
  conda_builds_.merge(other.conda_builds_);
  complete_lists_.insert(complete_lists_.end(), other.complete_lists_.begin(), other.complete_lists_.end());
  rest_.basis = std::max(rest_.basis, other.rest_.basis);
  rest_.absorb(std::move(other.rest_));
}

bool Claims::settle_into(std::vector<Variant>& variants, const std::vector<Way>& ways,
                         std::size_t& budget) && {
  if (forks_.empty()) {
    if (budget == 0) return false;
    --budget;
    Snapshot snapshot = settle();
    const auto same = std::ranges::find_if(
        variants, [&](const Variant& variant) { return installs_the_same(variant.snapshot, snapshot); });
    if (same != variants.end()) {
      same->ways.insert(same->ways.end(), ways.begin(), ways.end());
    } else if (variants.size() < most_variants) {
      variants.push_back({ways, std::move(snapshot)});
    } else {
      return false;
    }
    return true;
  }
  // The last first, so that the positions of the others stay right.
  Fork fork = std::move(forks_.back());
  forks_.pop_back();
  bool any_agrees = false;
  for (auto& alternative : fork.alternatives) {
    const std::vector<Way> joint = joint_ways(ways, alternative.ways);
    if (joint.empty()) continue;
    any_agrees = true;
    Claims chosen = *this;
    chosen.absorb(std::move(alternative.claims), fork.position);
    if (!std::move(chosen).settle_into(variants, joint, budget)) return false;
  }
  return any_agrees || std::move(*this).settle_into(variants, ways, budget);
}

std::vector<Variant> Claims::settle_each_way() && {
  std::vector<Variant> variants;
  // Combinations that repeat a set of packages take time too.
  std::size_t budget = 4 * most_variants;
  if (!std::move(*this).settle_into(variants, {Way{}}, budget)) {
    variants.front().snapshot.add_problem(
        Problem::Kind::failure,
        fmt::format("some ways to install, past the limit of {} different sets of packages; --extra and "
                    "--python-version choose among them",
                    most_variants));
  }
  return variants;
}

}  // namespace tensordoctor
