#include "probes/readers/paste/mentions.hpp"

#include "probes/readers/paste/statements.hpp"

namespace tensordoctor {
namespace {

struct Candidate {
  Mention mention;
  std::string_view whole;  // from the name to the version's end
  std::string_view word;
};

std::vector<Candidate> candidates_in(std::string_view text, const Vocabulary& vocabulary) {
  static const Pattern mention(
      R"((?i)(?:^|[^\w/\\.-])((?:tensorflow |scikit |hugging ?face )?[a-z][\w.-]*?)(?:\[[\w,-]+\])?)"
      R"(((?:[\s:=(`'"*-]|\xEF\xBC\x9A|\b(?:version|ver\b\.?|is|(?:went |updated |upgraded )?to)\b\.?)*)v?)" +
      std::string(version_expression) + R"((\.[x*])?)");
  if (std::ranges::none_of(text, is_digit)) return {};
  const bool is_command = contains(text, " install ") || contains(text, " add ");
  std::vector<Candidate> candidates;
  for (const Views& found : mention.match_all(text)) {
    const std::size_t start = offset_in(text, found[1]);
    const auto whole = text.substr(start, offset_in(text, found[0]) + found[0].size() - start);
    const auto rest = after(text, whole);
    if (rest.starts_with('/') || rest.starts_with('\\')) continue;
    const std::string word = lower(found[1]);
    Mention next{.name = word == "python" || word == "cpython" ? "python" : vocabulary.package_named(word),
                 .version = std::string(found[3]),
                 .is_pin = contains(found[2], "==") && found[4].empty()};
    if (next.name.empty() && next.is_pin && is_command) next.name = found[1];
    constexpr std::size_t reach = 40;
    const auto before = text.substr(start - std::min(start, reach), std::min(start, reach));
    const bool says_to = contains(found[2], "to");
    const bool tells_change = says_to && holds_a_clue(found[2], "went\ndated\ngraded");
    next.is_change = tells_change || (!next.name.empty() && vocabulary.says(Hedge::change, before));
    // "I upgraded torch to 2.4" says what is there, and "set torch to 2.4" does not.
    if (!says_to || next.is_change) candidates.push_back({next, whole, found[1]});
  }
  return candidates;
}

// "unsloth 2025.9.9, torch 2.8.0": a name that we do not know is a package's if it is listed with one that we
// do.
void name_listed_candidates(std::string_view text, std::vector<Candidate>& candidates,
                            const Vocabulary& vocabulary) {
  static const Pattern joint(R"(^[`*'")]*(?:[,;] *(?:and )?| and | \+ )[`*'"]*$)");
  const auto adopt = [&](std::size_t unknown, std::size_t known) {
    Candidate& candidate = candidates[unknown];
    if (!candidate.mention.name.empty() || candidates[known].mention.name.empty()) return;
    const auto rest = after(text, candidates[std::min(unknown, known)].whole);
    const auto later = candidates[std::max(unknown, known)].whole;
    const auto& version = candidate.mention.version;
    const bool is_exact = candidate.mention.is_pin || std::count(version.begin(), version.end(), '.') > 1;
    // Products and systems start with a capital, and short words are English.
    const bool is_plausible = candidate.word.size() > 3 && lower(candidate.word) == candidate.word &&
                              !has(Views{"version", "with", "from", "using", "release"}, candidate.word) &&
                              !vocabulary.field_kinds.contains(candidate.word);
    if (is_exact && is_plausible && joint.found_in(rest.substr(0, offset_in(rest, later))))
      candidate.mention.name = candidate.word;
  };
  for (std::size_t i = 1; i < candidates.size(); ++i) adopt(i, i - 1);
  for (std::size_t i = candidates.size(); i-- > 1;) adopt(i - 1, i);
}

std::vector<Mention> mentions_in(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Candidate> candidates = candidates_in(text, vocabulary);
  name_listed_candidates(text, candidates, vocabulary);
  std::vector<Mention> mentions;
  for (auto& candidate : candidates) {
    if (candidate.mention.name.empty()) continue;
    candidate.mention.doubt = doubt_about(text, candidate.whole, vocabulary);
    mentions.push_back(std::move(candidate.mention));
  }
  return mentions;
}

void claim_mention(const Mention& mention, Rank rank, const Place& place, Claims& claims) {
  if (mention.is_pin && mention.name != "python") {
    claims.package(mention.name, mention.version, rank, place);
  } else {
    claims.typed_package(mention.name, mention.version, rank, place);
  }
}

}  // namespace

bool read_mentions(std::string_view text, Rank rank, const Place& place, Claims& claims) {
  bool found_any = false;
  for (const auto& mention : mentions_in(text, claims.vocabulary())) {
    if (mention.doubt != Doubt::none) continue;
    claim_mention(mention, rank, place, claims);
    found_any = true;
  }
  return found_any;
}

void ProseReader::read(std::string_view text, const Place& place) {
  constexpr std::size_t most_kept = 100;
  for (const auto& mention : mentions_in(text, claims_.vocabulary())) {
    if (mention.doubt == Doubt::none) claim_mention(mention, Rank::prose, place, claims_);
    // Another Python means another environment, with other packages.
    if (place.is_reply || mention.name == "python") continue;
    if (mention.doubt == Doubt::worked && worked_.size() < most_kept) worked_.emplace_back(mention, place);
    if (mention.doubt == Doubt::none && mention.is_change) before_change_ = worked_.size();
  }
}

void ProseReader::finish() {
  worked_.resize(before_change_);
  std::erase_if(worked_, [&](const auto& entry) { return claims_.speaks_of(entry.first.name); });
  for (const auto& [mention, place] : worked_) claim_mention(mention, Rank::prose, place, claims_);
}

}  // namespace tensordoctor
