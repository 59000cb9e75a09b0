#include "base/encoding.hpp"

#include <utf8.h>

#include <iterator>

#include "base/text.hpp"

namespace tensordoctor {
namespace {

std::string repaired(std::string text) {
  return utf8::is_valid(text.begin(), text.end()) ? std::move(text) : utf8::replace_invalid(text);
}

Result<std::string> decode_utf16(const std::u16string& units) {
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    return failure("it is not valid UTF-16; save it as UTF-8");
  }
}

}  // namespace

Result<std::string> TextDecoder::decode(std::string bytes) {
  if (std::exchange(is_at_start_, false)) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
      low_byte_ = bytes[0] == '\xFF' ? 0 : 1;
    if (low_byte_) bytes.erase(0, 2);
    if (!low_byte_ && bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  }
  if (!low_byte_) return bytes;
  std::u16string units = std::exchange(half_pair_, u"");
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto low = static_cast<unsigned char>(bytes[i + *low_byte_]);
    const auto high = static_cast<unsigned char>(bytes[i + 1 - *low_byte_]);
    units.push_back(static_cast<char16_t>(high << 8 | low));
  }
  if (!units.empty() && units.back() >> 10 == 0xD800 >> 10) {
    half_pair_ = units.back();
    units.pop_back();
  }
  return decode_utf16(units);
}

Result<void> check_is_text(std::string_view start) {
  using namespace std::string_view_literals;
  constexpr std::size_t sample_size = 8192;
  if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv))
    return failure("it is UTF-32; save it as UTF-8");
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return {};
  const auto sample = start.substr(0, sample_size);
  std::size_t gaps = 0;  // A run of zeros counts once: a log that was rotated may have a hole.
  std::size_t controls = 0;
  char previous = ' ';
  for (const char c : sample) {
    if (c == '\0' && previous != '\0') ++gaps;
    if ((c > '\0' && c < '\a') || (c > '\x0F' && c < ' ' && c != '\x1B')) ++controls;
    previous = c;
  }
  if (gaps > 2 && gaps > sample.size() / 5 && controls < gaps / 8)
    return failure("it has the zero bytes of UTF-16 or UTF-32, but no byte order mark; save it as UTF-8");
  if (gaps + controls > 4 + sample.size() / 25) return failure("it is not text");
  return {};
}

Result<std::string> decode_text(std::string bytes) {
  return TextDecoder().decode(std::move(bytes)).map([](std::string text) {
    // Amid line feeds, a lone carriage return is a progress bar's, and editors do not count it as a line.
    if (!contains(text, "\n")) std::replace(text.begin(), text.end(), '\r', '\n');
    return repaired(std::move(text));
  });
}

std::string strip_escapes(std::string text) {
  if (!contains(text, "\x1b")) return text;
  std::string result;
  std::string_view rest = text;
  while (!rest.empty()) {
    result += consume_while(rest, [](char c) { return c != '\x1b'; });
    consume(rest, "\x1b");
    if (consume(rest, "[")) {
      consume_while(rest, [](char c) { return c >= ' ' && c < '@'; });
      if (!rest.empty() && rest.front() != '\n') rest.remove_prefix(1);
    } else if (consume(rest, "]")) {
      consume_while(rest, [](char c) { return c != '\a' && c != '\x1b' && c != '\n'; });
      if (!consume(rest, "\a")) consume(rest, "\x1b\\");
    }
  }
  return result;
}

std::string without_log_commands(std::string_view text) {
  Strings lines;
  for (const auto line : split(text, '\n')) {
    std::string& safe =
        lines.emplace_back(replace_all(replace_all(line, "##[", "## ["), "##vso[", "## vso["));
    const auto start = safe.find("::");
    // The runner trims any white space, Unicode's too.
    if (start != std::string::npos &&
        std::all_of(safe.begin(), safe.begin() + static_cast<std::ptrdiff_t>(start),
                    [](char c) { return c <= ' ' || c > '~'; }))
      safe.insert(start + 1, " ");
  }
  return join(lines, "\n");
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  while (offset > 0 && offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U)
    --offset;
  return offset;
}

std::string printable(std::string_view text) {
  const std::string valid = repaired(strip_escapes(std::string(text)));
  std::string result;
  for (auto next = valid.begin(); next != valid.end();) {
    const auto code = utf8::unchecked::next(next);
    const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
    const bool reorders_text = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    utf8::unchecked::append(is_control || reorders_text ? ' ' : code, std::back_inserter(result));
  }
  return result;
}

}  // namespace tensordoctor
