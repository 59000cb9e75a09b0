#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/redaction/masks.hpp"

namespace tensordoctor {

// Whose machine we are on. A paste's own names are learnt from its text.
struct Identity {
  std::string home;
  Strings users;
  std::string host;
};

enum class Audience {
  owner,         // needs the environment's own paths, to act on them
  public_issue,  // does not
};

enum class TextKind {
  rule_prose,   // a rule's words, with facts filled in
  observed,     // read from a machine or a file
  message,      // a line that a program printed
  code,         // a line of source in a traceback
  logged_path,  // a frame's file
};

// Masks what could be a secret or name a person or a machine. Doing it twice changes nothing more. One thread
// may use it at a time.
class Redactor {
 public:
  Redactor(const Identity& identity, const Catalogue& catalogue, const Snapshot& snapshot, Audience audience);

  // Remembers the user and host names in this text, so that they are hidden wherever else they stand.
  void learn(std::string_view text);

  // For the places that the owner needs to see.
  PathMasker& paths() { return paths_; }
  [[nodiscard]] std::string clean(const std::string& text, TextKind kind = TextKind::observed) const;

  [[nodiscard]] bool is_credential_name(std::string_view name) const;

 private:
  [[nodiscard]] std::string clean_anew(const std::string& text, TextKind kind) const;
  [[nodiscard]] std::string with_rows_applied(std::string text, bool is_rule_prose, bool comes_first) const;
  [[nodiscard]] std::string with_structure_masked(std::string text, TextKind kind) const;
  [[nodiscard]] std::string without_names(std::string text) const;
  void add_name(const std::string& name, const std::string& replacement);

  std::string home_;
  Audience audience_;
  const Table& rows_;
  PlainWords words_;
  mutable PathMasker paths_;
  ByName<std::string> names_;
  mutable ByName<std::string> cleaned_;
};

}  // namespace tensordoctor
