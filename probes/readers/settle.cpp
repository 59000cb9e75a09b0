// Decides between claims that contradict each other.

#include <map>

#include "facts/schema.hpp"
#include "probes/readers/claims.hpp"

namespace tensordoctor {
namespace {

using Rivals = std::vector<const Claim*>;

bool has_value(const Claim& claim) {
  return claim.absent || !claim.detail.version.empty() || !claim.detail.range.empty();
}

// Whether `fine` says all that `coarse` does: 3.10.12 refines 3.10, and 2.4.0+cu121 refines 2.4.0.
bool refines(const Claim& fine, const Claim& coarse) {
  if (fine.absent || coarse.absent) return fine.absent == coarse.absent;
  std::string_view rest = fine.detail.version;
  if (coarse.detail.version.empty() || !consume(rest, coarse.detail.version)) return !has_value(coarse);
  const bool is_series = !coarse.detail.range.empty() || contains(coarse.subject, ".");
  return rest.empty() || rest.starts_with('+') || rest == ".0" || (is_series && !is_digit(rest.front()));
}

bool agree(const Claim& a, const Claim& b) { return refines(a, b) || refines(b, a); }

// The opening post is what the report is about. Of equals the last wins, since people paste what they had and
// then what they have. Null where prose contradicts itself.
const Claim* choose(const Rivals& rivals) {
  const auto standing = [](const Claim* claim) {
    return std::tuple(has_value(*claim), claim->rank, claim->place.author == 0, !claim->place.is_reply);
  };
  const Claim* best = rivals.front();
  for (const Claim* claim : rivals) {
    // The first paths in a log are the program's own; later ones may be a tool's.
    const bool wins_tie = standing(claim) == standing(best) && claim->rank != Rank::path;
    if (standing(claim) > standing(best) || wins_tie) best = claim;
  }
  const auto contradicts = [&](const Claim* claim) {
    return claim->rank == best->rank && !agree(*claim, *best);
  };
  return best->rank == Rank::prose && std::any_of(rivals.begin(), rivals.end(), contradicts) ? nullptr : best;
}

Package merged_detail(const Claim& best, const Rivals& rivals) {
  Claim merged = best;
  for (const Claim* claim : rivals) {
    if (!agree(*claim, merged)) continue;
    if (claim->detail.version.size() > merged.detail.version.size() && has_value(merged)) {
      merged.detail.version = claim->detail.version;
      merged.detail.range = claim->detail.range;
      merged.detail.origin = claim->detail.origin;
    }
    if (merged.detail.installer.empty()) merged.detail.installer = claim->detail.installer;
    for (const auto& text : claim->detail.requirements) add_once(merged.detail.requirements, text);
  }
  merged.detail.unsure = merged.detail.unsure || best.rank <= Rank::path;
  return std::move(merged.detail);
}

// One value for each GPU of the best source. People name one GPU many times, and programs each once.
Fact per_gpu_fact(const Claim& best, const Rivals& rivals) {
  Strings values;
  for (const Claim* claim : rivals) {
    if (claim->rank != best.rank || claim->place.author != best.place.author) continue;
    if (best.rank == Rank::running || !has(values, claim->detail.version))
      values.push_back(claim->detail.version);
  }
  return Fact::list(values, best.detail.origin);
}

Fact fact_of(const Claim& best, const Rivals& rivals) {
  if (best.absent) return Fact::absent(best.detail.origin);
  const FactShape shape = find_fact_definition(best.subject)->shape;
  if (shape == FactShape::per_gpu) return per_gpu_fact(best, rivals);
  const Package detail = merged_detail(best, rivals);
  if (shape == FactShape::single) return Fact::of(detail.version, detail.origin);
  const Views words = split_words(detail.version);
  return Fact::list({words.begin(), words.end()}, detail.origin);
}

}  // namespace

std::set<std::size_t> Claims::dissenters() const {
  if (std::ranges::all_of(claims_, [](const Claim& claim) { return claim.place.author == 0; })) return {};
  std::map<std::size_t, Rivals> by_author;
  for (const auto& claim : claims_) by_author[claim.place.author].push_back(&claim);
  std::set<std::size_t> authors;
  ByName<const Claim*> accepted;
  for (const auto& [author, own] : by_author) {
    const auto contradicts = [&](const Claim* claim) {
      const auto earlier = accepted.find(claim->subject);
      return earlier != accepted.end() && !agree(*earlier->second, *claim);
    };
    if (std::any_of(own.begin(), own.end(), contradicts)) {
      authors.insert(author);
      continue;
    }
    for (const Claim* claim : own) {
      const Claim*& kept = accepted[claim->subject];
      if (kept == nullptr || (kept->place.author == author && kept->rank <= claim->rank)) kept = claim;
    }
  }
  return authors;
}

Snapshot Claims::settle() const {
  const auto elsewhere = dissenters();
  ByName<Rivals> by_subject;
  for (const auto& claim : claims_) {
    const bool is_chatter = claim.place.author != 0 && claim.rank == Rank::prose;
    if (!is_chatter && !elsewhere.contains(claim.place.author)) by_subject[claim.subject].push_back(&claim);
  }

  Snapshot snapshot = rest_;
  for (const auto& [subject, rivals] : by_subject) {
    const Claim* best = choose(rivals);
    if (subject.starts_with("conda.")) {
      const Package& record = best->detail;
      const auto build = conda_builds_.find(subject + "=" + record.version);
      snapshot.conda_packages[std::string(cut(subject, ".").second)] = {
          record.version, build == conda_builds_.end() ? "" : build->second, record.origin};
    } else if (contains(subject, ".")) {
      snapshot.set(subject,
                   best == nullptr ? Fact::unknown("the report names several") : fact_of(*best, rivals));
    } else if (best != nullptr && best->absent) {
      snapshot.absent_packages.insert(subject);
    } else if (best != nullptr) {
      snapshot.packages[subject] = merged_detail(*best, rivals);
    }
  }
  for (const auto& [author, is_conda] : complete_lists_) {
    if (elsewhere.contains(author)) continue;
    snapshot.packages_complete = true;
    snapshot.conda_complete = snapshot.conda_complete || is_conda;
  }
  return snapshot;
}

}  // namespace tensordoctor
