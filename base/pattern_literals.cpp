#include "base/pattern_literals.hpp"

#include <cctype>

#include "base/text.hpp"

namespace tensordoctor {
namespace {

// Reads the expression from left to right. Each step takes the earliest place in the text at which a part
// can start, and gives the earliest at which it can end.
class LiteralWalk {
 public:
  LiteralWalk(std::string_view expression, std::string_view text) : rest_(expression), text_(lower(text)) {}

  bool may_match() { return alternatives(0) != nowhere || is_lost_; }

 private:
  static constexpr std::size_t nowhere = std::string_view::npos;

  enum class Times { once, once_or_more, perhaps_never };

  std::size_t alternatives(std::size_t from) {
    std::size_t end = sequence(from);
    while (consume(rest_, "|")) end = std::min(end, sequence(from));
    return end;
  }

  std::size_t sequence(std::size_t at) {
    std::string run;
    const auto end_run = [&] {
      if (run.empty()) return;
      at = text_.find(run, at);
      if (at != nowhere) at += run.size();
      run.clear();
    };
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      if (consume(rest_, "(")) {
        end_run();
        at = group(at);
        continue;
      }
      const char literal = take_atom();
      const Times times = take_repeat();
      if (literal != 0 && times != Times::perhaps_never && at != nowhere)
        run += static_cast<char>(std::tolower(literal));
      if (literal == 0 || times != Times::once) end_run();
    }
    end_run();
    return at;
  }

  std::size_t group(std::size_t from) {
    if (rest_.starts_with('?') && take(rest_.find_first_of(":>)") + 1).ends_with(')')) {
      // A repeat after flags applies to what came before them.
      is_lost_ = take_repeat() != Times::once || is_lost_;
      return from;
    }
    const std::size_t end = alternatives(from);
    take(1);
    return take_repeat() == Times::perhaps_never ? from : end;
  }

  // The ASCII character that it stands for, or else 0.
  char take_atom() {
    const char first = take(1).front();
    if (first == '\\') return take_escape();
    if (first == '[') skip_class();
    const bool is_special = first == '[' || first == '.' || first == '^' || first == '$' || first == '{';
    return is_special || static_cast<unsigned char>(first) > 127 ? '\0' : first;
  }

  char take_escape() {
    if (rest_.empty()) return 0;
    const char name = take(1).front();
    if (name == 'x' && !rest_.starts_with('{')) {
      take(2);
    } else if (is_digit(name) || name == 'x' || name == 'p' || name == 'P' || name == 'Q') {
      is_lost_ = true;
    }
    return std::ispunct(static_cast<unsigned char>(name)) != 0 ? name : '\0';
  }

  void skip_class() {
    consume(rest_, "^");
    consume(rest_, "]");
    while (!rest_.empty() && !consume(rest_, "]")) {
      is_lost_ = is_lost_ || rest_.starts_with("[:");
      take(rest_.front() == '\\' ? 2 : 1);
    }
  }

  Times take_repeat() {
    std::size_t size = 0;
    while (size < rest_.size() && is_repeat(rest_[size])) {
      size = rest_[size] == '{' ? rest_.find_first_not_of("0123456789,}", size + 1) : size + 1;
    }
    const std::string_view repeat = take(size);
    if (repeat.empty()) return Times::once;
    return repeat == "+" || repeat == "+?" ? Times::once_or_more : Times::perhaps_never;
  }

  static bool is_repeat(char c) { return c == '*' || c == '+' || c == '?' || c == '{'; }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
  std::string text_;
  bool is_lost_ = false;  // it met syntax that it does not follow
};

}  // namespace

bool holds_literals_of(std::string_view expression, std::string_view text) {
  return LiteralWalk(expression, text).may_match();
}

}  // namespace tensordoctor
