#pragma once

#include "rules/engine/cure/negotiation.hpp"

// Cures that need no rule: packages that were current together tend to work together.

namespace tensordoctor {

// A day to go back to, and where it comes from.
struct Dating {
  std::string day;
  std::string ground;  // "the project's last commit"; empty if the user named it
};

class DatedMoves {
 public:
  // `project_day` is that of the project's last commit, if known.
  DatedMoves(const Environment& environment, Negotiation& negotiation, std::string project_day)
      : environment_(environment), negotiation_(negotiation), project_day_(std::move(project_day)) {}

  // The provider, and what must move with it, as they stood when the asker was released.
  std::vector<Move> contemporaries_for(const Finding& finding);

  // A package that a dated move leaves behind, as it stood on that day.
  std::vector<Move> follower(const std::string& name, const std::string& day);

  // The days on which this fault may not have existed, the likeliest first.
  std::vector<Dating> days_for(const Finding& finding);

  // All that may move. Nothing that the user asked for gets newer.
  Result<Move> everything_as_of(const Dating& dating);

 private:
  [[nodiscard]] Strings parties_of(const Finding& finding) const;
  [[nodiscard]] Request roots() const;
  [[nodiscard]] std::optional<Constraint> toward(const Change& release, const std::string& day) const;
  std::string release_day(const std::string& name);
  Proposal release_on(const std::string& day, const std::string& name, const std::string& specifier);
  Move contemporary(const std::string& provider, const std::string& day, const std::string& asker);

  const Environment& environment_;
  Negotiation& negotiation_;
  std::string project_day_;
};

}  // namespace tensordoctor
