#pragma once

#include "rules/engine/cure/negotiation.hpp"
#include "rules/engine/cure/preview.hpp"

namespace tensordoctor {

// Bisects a package's releases for the nearest with which a predicted import failure is gone. It is for
// packages that have no history of names.
class ReleaseSearch {
 public:
  // `changes` are those of the plan so far, and `environment` is as they would leave it.
  ReleaseSearch(const Environment& environment, std::vector<Change> changes, Negotiation& negotiation,
                Previewer preview, const Finding& finding);

  // To a release that has what is missing.
  std::vector<Move> move_provider();
  // To a later release that does without it.
  std::vector<Move> move_asker();

 private:
  [[nodiscard]] std::optional<Version> searchable(const std::string& name) const;
  std::optional<Version> newest(const std::string& name, const std::string& specifier);
  bool works(const std::string& name, const Version& release);
  std::optional<Move> upwards(const std::string& name, const Version& installed);
  std::optional<Move> downwards(const std::string& name, const Version& installed);
  std::pair<Version, Version> bisect(const std::string& name, Version low, Version high, bool low_works);

  const Environment& environment_;
  std::vector<Change> changes_;
  Negotiation& negotiation_;
  Previewer preview_;
  std::string rule_;
  const ImportFailure* failure_ = nullptr;
};

}  // namespace tensordoctor
