#include "facts/installs/conflicts.hpp"

#include <map>

#include "facts/pep/range.hpp"

namespace tensordoctor {
namespace {

// Pairs are compared, and a resolver that backtracks may list thousands.
constexpr std::size_t most_needs_compared = 200;

struct StatedNeed {
  const InstallerMessage* message;
  Range range;
  Range over_all_releases;  // what any of its asker's releases would take
};

std::vector<StatedNeed> needs_in(InstallerMessages messages) {
  std::vector<StatedNeed> needs;
  for (const auto& message : messages) {
    if (message.kind != InstallerMessage::Kind::needs || message.package == "python") continue;
    const Range range = Range::parse(message.range).value_or(Range::everything());
    if (needs.size() < most_needs_compared) needs.push_back({&message, range, range});
  }
  // What every release of an asker refuses, by asker and package.
  std::map<std::pair<std::string, std::string>, Range> refused;
  for (const auto& need : needs) {
    Range& range =
        refused.try_emplace({need.message->asker, need.message->package}, Range::everything()).first->second;
    range = range.intersection(need.range.complement());
  }
  for (auto& need : needs) {
    if (!need.message->asker.empty())
      need.over_all_releases = refused.at({need.message->asker, need.message->package}).complement();
  }
  return needs;
}

bool exclude_each_other(const StatedNeed& one, const StatedNeed& other) {
  const InstallerMessage& a = *one.message;
  const InstallerMessage& b = *other.message;
  // Only one release of an asker is installed.
  if (a.package != b.package || (!a.asker.empty() && a.asker == b.asker && a.asker_range != b.asker_range))
    return false;
  // A Range does not tell 2.4.0+cpu from 2.4.0+cu121.
  const bool are_other_builds = contains(a.range, "+") && contains(b.range, "+") && a.range != b.range;
  return are_other_builds || one.range.intersection(other.range).empty();
}

}  // namespace

std::optional<FoundConflict> find_conflict(InstallerMessages messages) {
  const std::vector<StatedNeed> needs = needs_in(messages);
  const StatedNeed* best = nullptr;
  FoundConflict conflict;
  constexpr int firmness = 4;
  int best_score = -1;
  for (const auto& one : needs) {
    for (const auto& other : needs) {
      if (&one == &other || !exclude_each_other(one, other)) continue;
      // The user's own pin is the easiest to change, and two pins of theirs may be the resolver's inference.
      const int ease = (other.message->asker.empty() ? 0 : 2) + (one.message->asker.empty() ? 1 : 0);
      if (firmness + ease <= best_score) continue;
      const bool is_firm = one.over_all_releases.intersection(other.over_all_releases).empty();
      const int score = (is_firm ? firmness : 0) + ease;
      if (score <= best_score) continue;
      best_score = score;
      best = &one;
      conflict = {one.message, other.message, is_firm};
    }
  }
  if (best == nullptr) return std::nullopt;
  for (const auto& need : needs) {
    const std::string& asker = need.message->asker;
    if (!asker.empty() && asker != conflict.other->asker && exclude_each_other(*best, need))
      add_once(conflict.more_askers, asker);
  }
  return conflict;
}

}  // namespace tensordoctor
