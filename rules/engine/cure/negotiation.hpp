#pragma once

#include <functional>
#include <vector>

#include "rules/engine/cure/moves.hpp"

namespace tensordoctor {

using Resolver = std::function<Proposal(const Request&)>;

constexpr std::size_t most_dry_runs = 80;
constexpr std::size_t most_look_ups = 120;
constexpr std::ptrdiff_t most_overdue_dry_runs = 2;

// Puts moves to one resolver, and holds its answers to what must not change.
class Negotiation {
 public:
  // `kept` are the packages that must not move, each with the reason.
  Negotiation(const Environment& environment, bool by_conda, ByName<std::string> kept, Resolver resolver)
      : environment_(environment),
        by_conda_(by_conda),
        kept_(std::move(kept)),
        resolver_(std::move(resolver)) {}

  Proposal propose(const Move& move);

  // A question about the index, whose answer is no plan.
  Proposal look_up(Request request);

  // Empty if the package may move.
  [[nodiscard]] std::string why_fixed(const std::string& name) const;

  [[nodiscard]] bool by_conda() const { return by_conda_; }

 private:
  enum class Hold { major_packages, frameworks, least };

  [[nodiscard]] std::string collision_in(const Move& move) const;
  [[nodiscard]] std::string own_name(const std::string& distribution) const;
  [[nodiscard]] std::string installed_version(const std::string& own_name) const;
  [[nodiscard]] Request wishes_of(const Move& move, bool nearby) const;
  [[nodiscard]] Request request_for(const Move& move, Hold hold, bool nearby) const;
  [[nodiscard]] Proposal completed(std::vector<Change> changes, const Move& move) const;
  Proposal ask(const Request& request);

  const Environment& environment_;
  bool by_conda_;
  ByName<std::string> kept_;
  Resolver resolver_;
  std::vector<std::pair<Request, Proposal>> answers_;
  std::vector<std::pair<Request, Proposal>> looked_up_;
};

}  // namespace tensordoctor
