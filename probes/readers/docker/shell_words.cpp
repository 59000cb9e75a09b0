#include "probes/readers/docker/shell_words.hpp"

#include <array>

#include "base/node.hpp"
#include "base/pattern.hpp"
#include "base/wildcards.hpp"

namespace tensordoctor::docker {
namespace {

constexpr std::size_t longest_expansion = std::size_t{1} << 20;
constexpr std::size_t deepest_expansion = 16;

// The length of the quotation, substitution, escape or plain character that `text` starts with.
std::size_t piece_length(std::string_view text) {
  std::string closers;
  std::size_t at = 0;
  do {
    const char c = text[at++];
    const char closer = closers.empty() ? '\0' : closers.back();
    const char next = at < text.size() ? text[at] : '\0';
    if (!closers.empty() && c == closer) {
      closers.pop_back();
    } else if (closer == '\'') {
      continue;
    } else if (c == '\\') {
      ++at;
    } else if (c == '$' && (next == '(' || next == '{')) {
      closers += next == '(' ? ')' : '}';
      ++at;
    } else if (c == '"' || c == '`' || (c == '\'' && closer != '"')) {
      closers += c;
    } else if (c == '(' && closer == ')') {
      closers += ')';
    }
  } while (!closers.empty() && at < text.size());
  return std::min(at, text.size());
}

std::string_view consume_word(std::string_view& text, std::string_view ends) {
  std::size_t length = 0;
  while (length < text.size() && ends.find(text[length]) == std::string_view::npos)
    length += piece_length(text.substr(length));
  const auto word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

std::string without_joints(std::string_view word) {
  std::string joined = replace_all(word, "\\\n", "");
  std::erase(joined, line_joint);
  return joined;
}

class ShellTokenizer {
 public:
  ShellTokenizer(std::string_view script, std::size_t first_line) : rest_(script), line_(first_line) {}

  std::vector<Token> read() && {
    while (!rest_.empty()) {
      const std::string_view before = rest_;
      read_token();
      line_ += static_cast<std::size_t>(
          std::ranges::count_if(before.substr(0, before.size() - rest_.size()),
                                [](char c) { return c == '\n' || c == line_joint; }));
      if (before.front() == '\n') read_heredocs();
    }
    return std::move(tokens_);
  }

 private:
  void read_token() {
    static constexpr std::array redirections{"<<<", "<<-", "<<", ">>", "&>", ">&", "<&", ">", "<"};
    static constexpr std::array controls{"&&", "||", ";;", ";", "|", "&", "(", ")", "\n"};
    const auto is_blank = [](char c) { return c == line_joint || (is_space(c) && c != '\n'); };
    if (consume(rest_, "\\\n") || !consume_while(rest_, is_blank).empty()) return;
    if (rest_.front() == '#') {
      consume_while(rest_, [](char c) { return c != '\n'; });
      return;
    }
    // Errors are of no interest, so "2>" stays apart from ">".
    if (consume(rest_, "2>&") || consume(rest_, "2>>") || consume(rest_, "2>"))
      return add(Token::Kind::redirection, "2>");
    for (const char* text : redirections) {
      if (consume(rest_, text)) return add(Token::Kind::redirection, text);
    }
    for (const char* text : controls) {
      if (consume(rest_, text)) return add(Token::Kind::control, text);
    }
    add(Token::Kind::word, without_joints(consume_word(rest_, " \t\r\n;&|()<>")));
  }

  void add(Token::Kind kind, std::string text) { tokens_.push_back({kind, std::move(text), line_, {}}); }

  // Their texts follow the line that names them.
  void read_heredocs() {
    for (; next_unread_ + 1 < tokens_.size(); ++next_unread_) {
      Token& token = tokens_[next_unread_];
      if (token.kind != Token::Kind::redirection || (token.text != "<<" && token.text != "<<-")) continue;
      const std::string& quoted = tokens_[next_unread_ + 1].text;
      const std::string_view name = trim(quoted, "'\"\\");
      token.heredoc = {"", line_, name == quoted};
      while (!rest_.empty()) {
        const auto [line, others] = cut(rest_, "\n");
        rest_.remove_prefix(rest_.size() - others.size());
        ++line_;
        if (trim(line) == name) break;
        token.heredoc.text.append(line).append("\n");
      }
    }
  }

  std::string_view rest_;
  std::size_t line_;
  std::vector<Token> tokens_;
  std::size_t next_unread_ = 0;
};

// ${NAME#pattern} and its kin.
std::string without_affix(std::string_view value, std::string_view operation, std::string_view pattern) {
  const bool is_longest = operation.size() == 2;
  for (std::size_t step = 0; step <= value.size(); ++step) {
    const std::size_t length = is_longest ? value.size() - step : step;
    const std::size_t kept = value.size() - length;
    if (operation.front() == '#' && matches_wildcards(pattern, value.substr(0, length)))
      return std::string(value.substr(length));
    if (operation.front() == '%' && matches_wildcards(pattern, value.substr(kept)))
      return std::string(value.substr(0, kept));
  }
  return std::string(value);
}

class Expander {
 public:
  enum class Mode { fields, word, heredoc };

  Expander(const Variables& variables, Mode mode, std::size_t depth = 0)
      : variables_(variables), mode_(mode), depth_(depth), is_quoted_(mode == Mode::heredoc) {}

  Strings expand(std::string_view text) && {
    while (!text.empty()) expand_piece(text);
    end_field();
    return std::move(fields_);
  }

 private:
  void expand_piece(std::string_view& text) {
    const char c = text.front();
    const bool is_escape =
        c == '\\' && text.size() > 1 && (!is_quoted_ || contains("$`\"\\", text.substr(1, 1)));
    const bool is_long = c == '$' || c == '`' || is_escape || (c == '\'' && !is_quoted_);
    const std::string_view piece = text.substr(0, is_long ? piece_length(text) : 1);
    text.remove_prefix(piece.size());
    if (c == '"' && mode_ != Mode::heredoc) {
      is_quoted_ = !is_quoted_;
      append("");
    } else if (!is_long) {
      append(piece);
    } else if (is_escape) {
      append(piece.substr(1));
    } else if (c == '\'') {
      append(trim(piece, "'"));
    } else if (piece == "$") {
      append_value(parameter(consume_while(text, is_identifier_character)));
    } else if (piece.starts_with("${") && piece.ends_with('}')) {
      append_value(parameter(piece.substr(2, piece.size() - 3)));
    } else {
      append("$(...)");
    }
  }

  // What stands between "${" and "}".
  [[nodiscard]] std::string parameter(std::string_view text) const {
    static const Pattern form(R"((?s)^(\w+)(:?[-=+?]|##?|%%?|//?|$)(.*))");
    constexpr std::size_t longest_edited = 256;
    const Views parts = form.match(text);
    if (parts.empty() || depth_ == deepest_expansion) return "${...}";
    const std::string_view operation = parts[2];
    const auto found = variables_.find(parts[1]);
    std::string unknown = "$" + std::string(parts[1]);
    std::string value = found == variables_.end() ? unknown : found->second;
    if (operation.empty() || operation.ends_with('?')) return value;

    std::string operand = join(Expander(variables_, Mode::word, depth_ + 1).expand(parts[3]), "");
    const bool is_set = found != variables_.end() && !value.empty();
    if (operation.ends_with('-') || operation.ends_with('=')) return is_set ? value : operand;
    if (operation.ends_with('+')) return is_set ? operand : "";
    if (!is_known(value) || !is_known(operand) || value.size() + operand.size() > longest_edited)
      return unknown;
    if (!operation.starts_with('/')) return without_affix(value, operation, operand);
    const auto [from, to] = cut(operand, "/");
    if (from.empty() || from.find_first_of("*?[") != std::string_view::npos) return unknown;
    if (operation == "//") return replace_all(value, from, to);
    return contains(value, from) ? value.replace(value.find(from), from.size(), to) : value;
  }

  void append_value(std::string_view value) {
    if (is_quoted_ || mode_ != Mode::fields) return append(value);
    while (!value.empty()) {
      if (!consume_while(value, is_space).empty()) end_field();
      if (!value.empty()) append(consume_while(value, [](char c) { return !is_space(c); }));
    }
  }

  void append(std::string_view text) {
    length_ += text.size();
    if (length_ > longest_expansion) throw SourceError({}, 0, "a variable expands to more than 1 MiB");
    field_.append(text);
    has_field_ = true;
  }

  void end_field() {
    if (std::exchange(has_field_, false)) fields_.push_back(std::exchange(field_, ""));
  }

  const Variables& variables_;
  Mode mode_;
  std::size_t depth_;
  bool is_quoted_;
  Strings fields_;
  std::string field_;
  bool has_field_ = false;  // "" is a field, and an empty variable is none
  std::size_t length_ = 0;
};

}  // namespace

std::string_view value_of(const Variables& variables, std::string_view name) {
  const auto found = variables.find(name);
  return found == variables.end() ? std::string_view() : found->second;
}

std::vector<Token> shell_tokens(std::string_view script, std::size_t first_line) {
  return ShellTokenizer(script, first_line).read();
}

Strings instruction_words(std::string_view text) {
  const std::string joined = without_joints(text);
  Strings words;
  for (std::string_view rest = trim(joined); !rest.empty(); rest = trim(rest))
    words.emplace_back(consume_word(rest, " \t"));
  return words;
}

Strings expand_to_fields(std::string_view word, const Variables& variables) {
  return Expander(variables, Expander::Mode::fields).expand(word);
}

std::string expand_word(std::string_view word, const Variables& variables) {
  return join(Expander(variables, Expander::Mode::word).expand(word), "");
}

std::string expand_heredoc(const Heredoc& heredoc, const Variables& variables) {
  if (!heredoc.expands) return heredoc.text;
  return join(Expander(variables, Expander::Mode::heredoc).expand(heredoc.text), "");
}

}  // namespace tensordoctor::docker
