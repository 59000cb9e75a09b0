#include "probes/readers/docker/shell_script.hpp"

#include "base/node.hpp"
#include "base/wildcards.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor::docker {
namespace {

constexpr std::size_t deepest_nesting = 32;

bool is_assignment(std::string_view word) {
  return contains(word, "=") && is_identifier(cut(word, "=").first);
}

// The arguments of "test", "[" or "[[".
Truth single_test(Words words, bool takes_wildcards) {
  bool is_negated = false;
  for (; words.size() > 1 && words[0].text == "!"; words = words.subspan(1)) is_negated = !is_negated;
  if (!std::ranges::all_of(words, is_known, &Word::text)) return Truth::unknown;
  if (words.size() == 1 || (words.size() == 2 && (words[0].text == "-n" || words[0].text == "-z")))
    return truth((words.back().text.empty() == (words[0].text == "-z")) != is_negated);
  if (words.size() != 3 || !has(Views{"=", "==", "-eq", "!=", "-ne"}, words[1].text)) return Truth::unknown;
  const bool is_equal =
      takes_wildcards ? matches_wildcards(words[2].text, words[0].text) : words[0].text == words[2].text;
  return truth((is_equal != (words[1].text == "!=" || words[1].text == "-ne")) != is_negated);
}

Truth test_result(Words words) {
  const bool takes_wildcards = words[0].text == "[[";
  const std::size_t brackets = words[0].text == "test" || words.size() == 1 ? 1 : 2;
  words = words.subspan(1, words.size() - brackets);
  Truth any = Truth::no;
  Truth all = Truth::yes;
  std::size_t start = 0;
  for (std::size_t end = 0; end <= words.size(); ++end) {
    const bool is_or = end == words.size() || words[end].text == "-o" || words[end].text == "||";
    if (!is_or && words[end].text != "-a" && words[end].text != "&&") continue;
    all = both(all, single_test(words.subspan(start, end - start), takes_wildcards));
    if (is_or) any = either(any, std::exchange(all, Truth::yes));
    start = end + 1;
  }
  return any;
}

// Each function takes whether its part of the script runs, and returns whether that succeeds.
class ScriptWalker {
 public:
  ScriptWalker(std::vector<Token> tokens, Variables& variables,
               const std::function<void(const Command&)>& run)
      : tokens_(std::move(tokens)), variables_(variables), run_(run) {}

  void walk(Truth runs) {
    for (; next_ < tokens_.size(); ++next_) list(runs);
  }

 private:
  [[nodiscard]] bool at(std::string_view text) const {
    return next_ < tokens_.size() && tokens_[next_].text == text;
  }
  [[nodiscard]] bool at(Token::Kind kind) const {
    return next_ < tokens_.size() && tokens_[next_].kind == kind;
  }
  bool accept(std::string_view text) {
    if (!at(text)) return false;
    ++next_;
    return true;
  }
  void skip_line_breaks() {
    while (accept("\n")) {
    }
  }

  Truth list(Truth runs) {
    static const Views closers{"then", "elif", "else", "fi", "do", "done", "esac", "}", ")", ";;"};
    if (++depth_ > deepest_nesting) throw SourceError({}, 0, "a script is nested more than 32 levels deep");
    Truth status = Truth::yes;
    while (next_ < tokens_.size() && !has(closers, tokens_[next_].text)) {
      if (!accept(";") && !accept("\n") && !accept("&")) status = and_or(runs);
    }
    --depth_;
    return status;
  }

  Truth and_or(Truth runs) {
    Truth status = pipeline(runs);
    while (at("&&") || at("||")) {
      const bool is_and = tokens_[next_++].text == "&&";
      skip_line_breaks();
      status = is_and ? both(status, pipeline(both(runs, status)))
                      : either(status, pipeline(both(runs, negate(status))));
    }
    return status;
  }

  Truth pipeline(Truth runs) {
    const bool is_negated = accept("!");
    Truth status = command(runs, false);
    while (accept("|")) {
      skip_line_breaks();
      status = command(runs, true);
    }
    return is_negated ? negate(status) : status;
  }

  Truth command(Truth runs, bool reads_pipe) {
    if (accept("if")) return if_clause(runs);
    if (accept("case")) return case_clause(runs);
    if (at("for") || at("while") || at("until")) return loop(runs);
    // A function's body is taken to run perhaps, where it is defined.
    if (accept("function") && at(Token::Kind::word)) ++next_;
    const bool is_function = accept_function_head();
    if (at("{") || at("(")) return group(is_function ? both(runs, Truth::unknown) : runs);
    return simple_command(runs, reads_pipe);
  }

  bool accept_function_head() {
    const bool was_named = next_ > 1 && tokens_[next_ - 2].text == "function";
    const std::size_t open = was_named ? next_ : next_ + 1;
    const bool has_parentheses =
        open + 1 < tokens_.size() && tokens_[open].text == "(" && tokens_[open + 1].text == ")";
    if (has_parentheses) next_ = open + 2;
    if (has_parentheses || was_named) skip_line_breaks();
    return has_parentheses || was_named;
  }

  Truth group(Truth runs) {
    const bool is_subshell = tokens_[next_++].text == "(";
    const Variables outer = is_subshell ? variables_ : Variables();
    const Truth went_on = goes_on_;
    const Truth status = list(runs);
    accept(is_subshell ? ")" : "}");
    if (is_subshell) std::tie(variables_, goes_on_) = std::tie(outer, went_on);
    return at("||") ? Truth::unknown : status;
  }

  Truth condition(Truth runs) {
    const bool outer = std::exchange(is_in_condition_, true);
    const Truth holds = list(runs);
    is_in_condition_ = outer;
    return holds;
  }

  Truth if_clause(Truth runs) {
    do {
      const Truth holds = condition(runs);
      accept("then");
      list(both(runs, holds));
      runs = both(runs, negate(holds));
    } while (accept("elif"));
    if (accept("else")) list(runs);
    accept("fi");
    return Truth::yes;
  }

  Truth case_clause(Truth runs) {
    const std::string subject = at(Token::Kind::word) ? expand_word(tokens_[next_++].text, variables_) : "";
    accept("in");
    for (skip_line_breaks(); next_ < tokens_.size() && !accept("esac"); skip_line_breaks()) {
      Truth matches = Truth::no;
      for (; next_ < tokens_.size() && !accept(")"); ++next_) {
        if (!at(Token::Kind::word)) continue;
        const std::string pattern = expand_word(tokens_[next_].text, variables_);
        const bool is_decided = pattern == "*" || (is_known(subject + pattern) && !contains(pattern, "["));
        matches = either(matches, is_decided ? truth(matches_wildcards(pattern, subject)) : Truth::unknown);
      }
      list(both(runs, matches));
      accept(";;");
      runs = both(runs, negate(matches));
    }
    return Truth::yes;
  }

  Truth loop(Truth runs) {
    if (accept("for")) {
      if (at(Token::Kind::word)) variables_.erase(tokens_[next_].text);
      while (next_ < tokens_.size() && !at("do")) ++next_;
    } else {
      ++next_;
      condition(runs);
    }
    accept("do");
    list(both(runs, Truth::unknown));
    accept("done");
    return Truth::yes;
  }

  Truth simple_command(Truth runs, bool reads_pipe) {
    Command command{.runs = both(runs, goes_on_), .reads_pipe = reads_pipe};
    if (next_ < tokens_.size()) command.line = tokens_[next_].line;
    Variables assigned;
    read_command(command, assigned);
    if (command.runs == Truth::no) return Truth::yes;
    if (command.words.empty() && !command.heredoc) {
      for (const auto& [name, value] : assigned) assign(name, value, command.runs);
      return Truth::yes;
    }
    if (const auto status = builtin(command)) return *status;

    static const Views questions{"command", "which", "type", "grep", "hash"};
    const bool may_fail =
        is_in_condition_ || at("||") || (!command.words.empty() && has(questions, command.words[0].text));
    if (may_fail) command.runs = Truth::unknown;
    run_with(command, assigned);
    return may_fail ? Truth::unknown : Truth::yes;
  }

  void read_command(Command& command, Variables& assigned) {
    static const Views declarations{"export", "local", "declare", "readonly"};
    // Between double brackets, "&&" and "||" belong to the test.
    for (bool is_in_brackets = at("[["); next_ < tokens_.size(); ++next_) {
      const Token& token = tokens_[next_];
      if (token.text == "]]") is_in_brackets = false;
      if (token.kind == Token::Kind::control && !is_in_brackets) return;
      if (token.kind == Token::Kind::redirection && !is_in_brackets) {
        read_redirection(command);
      } else if (command.words.empty() && is_assignment(token.text)) {
        const auto [name, value] = cut(token.text, "=");
        assigned[std::string(name)] = expand_word(value, variables_);
      } else if (is_in_brackets) {
        command.words.push_back({expand_word(token.text, variables_), token.line});
      } else if (!command.words.empty() || !has(declarations, token.text)) {
        for (auto& field : expand_to_fields(token.text, variables_))
          command.words.push_back({std::move(field), token.line});
      }
    }
  }

  void read_redirection(Command& command) {
    const Token& token = tokens_[next_];
    if (next_ + 1 == tokens_.size() || tokens_[next_ + 1].kind != Token::Kind::word) return;
    const std::string& operand = tokens_[++next_].text;
    if (token.heredoc.first_line != 0) command.heredoc = token.heredoc;
    if (token.text != ">" && token.text != ">>") return;
    command.output = expand_word(operand, variables_);
    command.appends = token.text == ">>";
  }

  std::optional<Truth> builtin(const Command& command) {
    const Words words = command.words;
    const std::string name = words.empty() ? "" : words[0].text;
    if (name == "[" || name == "[[" || name == "test") return test_result(words);
    if (name == "true" || name == ":" || name == "false") return truth(name != "false");
    if (name == "cd" || name == "pushd") {
      if (name == "pushd") folders_.emplace_back(value_of(variables_, "PWD"));
      const std::string_view folder = words.size() > 1 ? std::string_view(words.back().text) : "~";
      std::string path = path_in_image(folder == "-" ? value_of(variables_, "OLDPWD") : folder, variables_);
      variables_["OLDPWD"] = std::exchange(variables_["PWD"], std::move(path));
    } else if (name == "popd" && !folders_.empty()) {
      variables_["PWD"] = folders_.back();
      folders_.pop_back();
    } else if (name == "unset") {
      assign(words.back().text, "", command.runs);
    } else if (name == "exit" || name == "return") {
      // With another status the build fails, and there is no image to judge.
      if (words.size() == 1 || words[1].text == "0") goes_on_ = both(goes_on_, negate(command.runs));
    } else {
      return std::nullopt;
    }
    return Truth::yes;
  }

  void assign(const std::string& name, const std::string& value, Truth runs) {
    variables_[name] = runs == Truth::yes || name == "PATH" ? value : "$" + name;
  }

  // Assignments before a command hold only for it.
  void run_with(const Command& command, const Variables& assigned) {
    if (assigned.empty()) return run_(command);
    Variables outer = variables_;
    for (const auto& [name, value] : assigned) variables_[name] = value;
    run_(command);
    variables_ = std::move(outer);
  }

  std::vector<Token> tokens_;
  Variables& variables_;
  const std::function<void(const Command&)>& run_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  bool is_in_condition_ = false;
  Truth goes_on_ = Truth::yes;  // no "exit" has ended it
  Strings folders_;             // of pushd
};

}  // namespace

void walk_script(std::string_view script, std::size_t first_line, Truth runs, Variables& variables,
                 const std::function<void(const Command&)>& run) {
  ScriptWalker(shell_tokens(script, first_line), variables, run).walk(runs);
}

std::string path_in_image(std::string_view path, const Variables& variables) {
  // A folder that is not known, such as $HOME, is still the same folder each time.
  if (path.starts_with('$')) return absolute_path("/", path);
  if (consume(path, "~")) return absolute_path("/", expand_word("$HOME", variables).append(path));
  return absolute_path(join_path("/", value_of(variables, "PWD")), path);
}

}  // namespace tensordoctor::docker
