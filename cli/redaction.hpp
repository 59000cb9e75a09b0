#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/observe.hpp"
#include "facts/pattern_set.hpp"
#include "rules/judge.hpp"

namespace tensordoctor {

// Whose machine we are on. A paste's own names are learnt from its text.
struct Identity {
  std::string home;
  Strings users;
  std::string host;
};

Identity own_identity();

// Takes out what the table `redactions` describes. Doing it twice changes nothing more.
class Redactor {
 public:
  Redactor(const Identity& identity, const Catalogue& catalogue, const Snapshot& snapshot);

  // Remembers the user and host names in this text, so that they are hidden wherever else they stand.
  void learn(std::string_view text);

  enum class Words { observed, of_rules };
  [[nodiscard]] std::string clean(std::string text, Words words = Words::observed) const;

 private:
  struct Redaction {
    const Table::Row* row;
    std::optional<Pattern> unless;
  };

  [[nodiscard]] Views secrets_in(std::string_view text, std::size_t index) const;
  void add_name(const std::string& name, const std::string& replacement);

  std::string home_;
  std::vector<Redaction> redactions_;
  PatternSet any_;
  std::set<std::string> ordinary_;
  ByName<std::string> names_;
};

// The text report shows no package's record, and those are most of a snapshot.
enum class RedactionScope { all, text_report };

// The one place where reports are redacted: after judging, which needs the real paths, and before rendering.
void redact(Observation& observation, Verdict& verdict, const Catalogue& catalogue,
            RedactionScope scope = RedactionScope::all);

}  // namespace tensordoctor
