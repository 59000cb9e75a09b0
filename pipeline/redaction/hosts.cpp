#include "pipeline/redaction/masks.hpp"

namespace tensordoctor {
namespace {

constexpr const char* masked_host = "<host>";

bool is_ipv4(std::string_view word) {
  const Views numbers = split(word, '.');
  return numbers.size() == 4 && std::all_of(numbers.begin(), numbers.end(), [](std::string_view number) {
           return number.size() <= 3 && parse_number(number).value_or(256) < 256;
         });
}

// As in host:29500, [host]:29500, ('host', 29500) and NCCL's host<29500>.
bool has_port(std::string_view following) {
  static const Pattern port(R"(^(?:\]?:|['"], |<| port )(?:\d{4,5}|22|80|443)\b)");
  return following.size() > 2 && port.found_in(following);
}

bool is_address(std::string_view word, std::string_view before, std::string_view following,
                const PlainWords& words, bool is_message) {
  if (word.starts_with("127.") || word == "0.0.0.0") return false;
  const auto previous = trim(trim_end(before).substr(trim_end(before).find_last_of(" \t(") + 1), ":=,'\"");
  if (has_port(following) || words.is_in(WordList::before_address, last_word(before))) return true;
  if (words.is_package(previous) || previous.starts_with("nvidia") || contains(lower(before), "version") ||
      Version::parse(previous) || before.ends_with("=="))
    return false;
  // NVIDIA's libraries and OpenCV have versions of four numbers, the first of them small.
  const auto first = parse_number(cut(word, ".").first).value_or(0);
  constexpr std::uint64_t highest_major = 13;
  constexpr std::uint64_t private_network = 10;
  return first > highest_major || (first == private_network && (is_message || before.ends_with('=')));
}

bool is_host_name(std::string_view word, std::string_view following, const PlainWords& words) {
  if (!is_letter(word.front()) || contains(word, "_") || words.is_file_name(word) ||
      following.starts_with('('))
    return false;
  if (!contains(word, ".")) return has_port(following) && !words.is_public(word);
  const auto top = cut(word, ".").first;
  if (has_port(following)) return true;
  if (top == "self" || (top.size() < 3 && split(word, '.').size() == 2) || words.is_package(top))
    return false;
  const bool has_numbered_label = contains(top, "-") && is_digit(top.back()) && is_letter(word.back());
  return words.is_in(WordList::domain, word.substr(word.rfind('.') + 1)) ||
         (has_numbered_label && std::count(word.begin(), word.end(), '.') > 1 &&
          is_letter(word[top.size() + 1]));
}

std::string mask_ipv6(std::string_view text) {
  // Also a network card's address. C++ has names such as c10::cuda, which are not hexadecimal throughout.
  static const Pattern address(
      R"((?i)(?:^|[^\w:.])((?:[0-9a-f]{1,4}:){5,7}[0-9a-f]{1,4}|(?:[0-9a-f]{1,4}:){1,6}(?::[0-9a-f]{1,4}){1,6})(?:%\w+)?)");
  Splicer splicer(text);
  const bool may_hold_one = contains(text, "::") || std::count(text.begin(), text.end(), ':') >= 5;
  for (const Views& found : may_hold_one ? address.match_all(text) : std::vector<Views>{}) {
    const auto following = after(text, found[1]);
    const bool goes_on =
        !following.empty() && (is_alphanumeric(following.front()) || following.front() == '_');
    if (!goes_on && std::any_of(found[1].begin(), found[1].end(), is_digit))
      splicer.replace(found[1], masked_host);
  }
  return splicer.finish();
}

}  // namespace

std::string mask_hosts(std::string_view text, const PlainWords& words, bool is_message, bool is_code) {
  const std::string masked_so_far = mask_ipv6(text);
  text = masked_so_far;
  Splicer splicer(text);
  for (std::string_view rest = text; !rest.empty();) {
    consume_while(rest, [](char c) { return !is_alphanumeric(c) && c != '_'; });
    const auto word = trim(consume_while(rest, is_name_character), ".-");
    if (word.empty()) continue;
    const auto before = text.substr(0, offset_in(text, word));
    const auto following = after(text, word);
    // The URLs that are left are public, and paths have been seen to.
    if (before.ends_with('/') || before.ends_with('\\') || before.ends_with('<')) continue;
    const bool is_module =
        before.ends_with("from '") || before.ends_with("named '") || before.ends_with("module '");
    if (is_module && !is_ipv4(word) && (contains(before, "import") || !before.ends_with("from '"))) continue;
    const bool is_attribute = is_code && !before.ends_with('\'') && !before.ends_with('"');
    if (is_ipv4(word)
            ? is_address(word, before, following, words, is_message)
            : !is_attribute && is_host_name(word, following, words) && !words.is_in(WordList::literal, word))
      splicer.replace(word, masked_host);
  }
  return splicer.finish();
}

}  // namespace tensordoctor
