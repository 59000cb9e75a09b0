#pragma once

#include <string_view>
#include <vector>

#include "facts/logs/log.hpp"
#include "probes/readers/claims.hpp"

namespace tensordoctor {

// The snapshot in our own report is one line.
constexpr std::string_view own_snapshot_start = R"({"tensordoctor":)";

// A line of a paste, with what its surroundings say about it.
struct Line {
  std::string_view whole;
  std::string_view text;  // without quoting, log prefixes or a bullet
  std::size_t number = 0;
  std::size_t author = 0;
  bool is_reply = false;
  bool is_bullet = false;
  bool is_fence = false;
  bool is_message = false;  // part of an error's text, where versions are mostly the required ones
  bool is_aside = false;    // a suggestion, a comment or a prediction: not what is installed
};

// Gives the lines one at a time, since a log may have millions.
class LineScanner {
 public:
  LineScanner(std::string_view text, const Vocabulary& vocabulary) : vocabulary_(vocabulary), rest_(text) {}

  // False at the end.
  bool next(Line& line);

 private:
  void follow_author(std::string_view text);
  void follow_blocks(Line& line);

  const Vocabulary& vocabulary_;
  std::string_view rest_;
  std::size_t number_ = 0;
  std::size_t filled_lines_ = 0;
  Strings authors_;
  std::size_t author_ = 0;
  bool in_reply_ = false;
  bool has_bracketed_authors_ = false;
  bool in_fence_ = false;
  bool in_message_ = false;
  bool in_comment_ = false;
  bool in_resolver_ = false;
  bool in_own_findings_ = false;
  enum class Advice { none, announced, running } advice_ = Advice::none;
};

// The part of a line before any program's message.
std::string_view prose_before_message(std::string_view text);

// Whether the words around a version say that it is not the one installed.
enum class Doubt { none, worked, other };
Doubt doubt_about(std::string_view line, std::string_view mention, const Vocabulary& vocabulary);

inline bool is_hedged(std::string_view line, std::string_view mention, const Vocabulary& vocabulary) {
  return doubt_about(line, mention, vocabulary) != Doubt::none;
}

}  // namespace tensordoctor
