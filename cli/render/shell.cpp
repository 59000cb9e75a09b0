#include "cli/render/shell.hpp"

#include "base/encoding.hpp"

namespace tensordoctor {
namespace {

bool is_windows(const Report& report) { return report.snapshot.value(fact::os_family) == "windows"; }

std::string quoted_for_windows(const std::string& word) {
  // PowerShell takes typographic quotes for plain ones.
  const bool is_ascii = std::all_of(word.begin(), word.end(), [](char c) { return (c & 0x80) == 0; });
  // cmd.exe knows only double quotes. In them PowerShell still expands $ and `, and cmd.exe %.
  if (is_ascii && word.find_first_of("\"$`%") == std::string::npos) return "\"" + word + "\"";
  std::string doubled = word;
  for (const std::string quote : {"'", "‘", "’", "‚", "‛"})
    doubled = replace_all(doubled, quote, std::string(quote).append(quote));
  return "'" + doubled + "'";
}

// PowerShell leaves a tilde in a program's arguments as it is.
std::string under_windows_home(std::string_view path) {
  std::string escaped = printable(path);
  for (const std::string special : {"`", "$", "\"", "“", "”", "„"})
    escaped = replace_all(escaped, special, std::string("`").append(special));
  return "\"$HOME/" + escaped + "\"";
}

// fish reads a backslash inside single quotes, and csh an exclamation mark, so those go outside them.
std::string quoted_for_unix(const std::string& word, const std::string& shell) {
  std::string quoted = "'";
  for (const char c : word) {
    const bool goes_outside = c == '\'' || c == '\\' || (c == '!' && shell.ends_with("csh"));
    quoted += goes_outside ? std::string{'\'', '\\', c, '\''} : std::string{c};
  }
  return quoted + "'";
}

}  // namespace

bool is_masked(const std::string& word) {
  return contains(word, "<dir-") || contains(word, "<user>") || contains(word, "<host>") ||
         contains(word, "<redacted>");
}

std::string shell_word(std::string_view text, const Report& report) {
  // Redaction leaves these two for the shell to fill in again.
  if (consume(text, "~/"))
    return is_windows(report) ? under_windows_home(text) : "~/" + shell_word(text, report);
  if (const auto [before, rest] = cut(text, "$USER"); before != text && !is_windows(report))
    return (before.empty() ? "" : shell_word(before, report)) + "\"$USER\"" +
           (rest.empty() ? "" : shell_word(rest, report));
  std::string word = printable(text);
  const auto is_plain = [](char c) {
    return is_name_character(c) || c == '/' || c == '=' || c == '+' || c == ':';
  };
  if (!word.empty() && !word.starts_with('=') && std::all_of(word.begin(), word.end(), is_plain)) return word;
  return is_windows(report) ? quoted_for_windows(word) : quoted_for_unix(word, report.shell);
}

std::string shell_words(const Strings& words, const Report& report) {
  Strings quoted;
  for (const auto& word : words) quoted.push_back(shell_word(word, report));
  // PowerShell takes a quoted first word for text, unless it is told to call it.
  if (is_windows(report) && !quoted.empty() && quoted.front().find_first_of("\"'") == 0)
    quoted.front().insert(0, "& ");
  return join(quoted, " ");
}

std::string shell_unset(const std::string& variable, const Report& report) {
  if (is_windows(report)) return "Remove-Item Env:" + variable;
  if (report.shell == "fish") return "set -e " + variable;
  return (report.shell.ends_with("csh") ? "unsetenv " : "unset ") + variable;
}

std::string shell_sequence(const Strings& commands, const Report& report) {
  return join(commands, is_windows(report) ? "; " : " && ");
}

}  // namespace tensordoctor
