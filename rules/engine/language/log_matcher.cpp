#include "rules/engine/language/log_matcher.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

std::string package_in(const Signature& signature, std::string_view line) {
  if (!signature.is_regex || !contains(signature.pattern, "(?P<package>")) return "";
  return normalize_name(Pattern(signature.pattern).named_group(trim_end(line), "package"));
}

}  // namespace

std::optional<std::string> regex_fault(const std::string& pattern) {
  if (auto fault = syntax_fault(pattern)) return fault;
  if (Pattern(pattern).found_in("")) return "it matches an empty line";
  return std::nullopt;
}

void add_signature(PatternSet& set, const Signature& signature) {
  if (signature.is_regex) return set.add(signature.pattern, signature.clues);
  set.add_literal(signature.pattern);
}

std::map<const Signature*, LogMatch> match_signatures(const std::vector<const Signature*>& signatures,
                                                      const std::vector<Log>& logs) {
  constexpr std::size_t most_origins = 64;
  std::map<const Signature*, LogMatch> matches;
  if (logs.empty()) return matches;
  PatternSet set;
  for (const Signature* signature : signatures) add_signature(set, *signature);

  for (const auto& log : logs) {
    std::string_view rest = log.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
      const auto [line, remainder] = cut(rest, "\n");
      rest = remainder;
      for (const std::size_t hit : set.found_in(trim_end(line))) {
        LogMatch& match = matches[signatures[hit]];
        if (match.origin.empty())
          match = {std::string(bare_line(line)), log.origin(number), package_in(*signatures[hit], line)};
        if (match.all_origins.size() < most_origins) match.all_origins.push_back(log.origin(number));
      }
    }
  }
  return matches;
}

}  // namespace tensordoctor
