#include "facts/pep/version.hpp"

#include <initializer_list>
#include <tuple>

#include "base/text.hpp"

namespace tensordoctor {
namespace {

void skip_separator(std::string_view& text) {
  if (!text.empty() && contains("-_.", text.substr(0, 1))) text.remove_prefix(1);
}

bool follows_with_digit(std::string_view text, char separator) {
  return text.size() > 1 && text[0] == separator && is_digit(text[1]);
}

// A label such as "-rc.1": the separators and the number are optional.
std::optional<Number> consume_label(std::string_view& text,
                                    std::initializer_list<std::string_view> spellings) {
  auto rest = text;
  skip_separator(rest);
  for (const auto spelling : spellings) {
    if (!consume(rest, spelling)) continue;
    skip_separator(rest);
    const Number number(consume_while(rest, is_digit));
    text = rest;
    return number;
  }
  return std::nullopt;
}

std::optional<Version::PreRelease> consume_prerelease(std::string_view& text) {
  if (auto number = consume_label(text, {"alpha", "a"})) return Version::PreRelease{'a', *number};
  if (auto number = consume_label(text, {"beta", "b"})) return Version::PreRelease{'b', *number};
  if (auto number = consume_label(text, {"preview", "pre", "rc", "c"}))
    return Version::PreRelease{'r', *number};
  return std::nullopt;
}

bool is_numeric(std::string_view text) { return std::all_of(text.begin(), text.end(), is_digit); }

std::optional<std::string> parse_local(std::string_view text) {
  Strings segments;
  while (true) {
    const auto segment = consume_while(text, is_alphanumeric);
    if (segment.empty()) return std::nullopt;
    segments.emplace_back(is_numeric(segment) ? Number(segment).text() : std::string(segment));
    if (text.empty()) return join(segments, ".");
    skip_separator(text);
  }
}

std::weak_ordering compare_locals(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return a.size() <=> b.size();
  const auto left = split(a, '.');
  const auto right = split(b, '.');
  for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
    const bool numeric = is_numeric(left[i]);
    if (numeric != is_numeric(right[i])) return numeric <=> !numeric;
    const auto order = numeric ? Number(left[i]) <=> Number(right[i]) : left[i] <=> right[i];
    if (std::is_neq(order)) return order;
  }
  return left.size() <=> right.size();
}

// Within one release: 1.0.dev1, then 1.0a1, then 1.0 and its post-releases.
int stage_of(const Version& version) {
  if (version.pre) return 1;
  return version.dev && !version.post ? 0 : 2;
}

}  // namespace

Number::Number(std::string_view digits) {
  const auto first = digits.find_first_not_of('0');
  if (first != std::string_view::npos) digits_ = digits.substr(first);
}

Number Number::next() const {
  std::string digits = "0" + digits_;
  auto digit = digits.rbegin();
  for (; *digit == '9'; ++digit) *digit = '0';
  ++*digit;
  return Number(digits);
}

std::strong_ordering Number::operator<=>(const Number& other) const {
  if (digits_.size() != other.digits_.size()) return digits_.size() <=> other.digits_.size();
  return digits_ <=> other.digits_;
}

std::optional<Version> Version::parse(std::string_view text) {
  const std::string lowered = lower(trim(text));
  std::string_view rest = lowered;
  Version version;
  consume(rest, "v");
  auto digits = consume_while(rest, is_digit);
  if (!digits.empty() && consume(rest, "!")) {
    version.epoch = Number(digits);
    digits = consume_while(rest, is_digit);
  }
  if (digits.empty()) return std::nullopt;
  version.release.emplace_back(digits);
  while (follows_with_digit(rest, '.') && consume(rest, ".")) {
    version.release.emplace_back(consume_while(rest, is_digit));
  }
  version.pre = consume_prerelease(rest);
  if (follows_with_digit(rest, '-') && consume(rest, "-")) {
    version.post = Number(consume_while(rest, is_digit));
  } else {
    version.post = consume_label(rest, {"post", "rev", "r"});
  }
  version.dev = consume_label(rest, {"dev"});
  if (rest.empty()) return version;
  auto local = consume(rest, "+") ? parse_local(rest) : std::nullopt;
  if (!local) return std::nullopt;
  version.local = std::move(*local);
  return version;
}

std::string Version::text() const {
  std::string result = epoch == Number() ? "" : epoch.text() + "!";
  for (const auto& number : release)
    result.append(&number == release.data() ? "" : ".").append(number.text());
  if (pre) result.append(1, pre->stage).append(pre->stage == 'r' ? "c" : "").append(pre->number.text());
  if (post) result.append(".post").append(post->text());
  if (dev) result.append(".dev").append(dev->text());
  if (!local.empty()) result.append("+").append(local);
  return result;
}

Version Version::without_local() const {
  Version result = *this;
  result.local.clear();
  return result;
}

Version Version::prefix(std::size_t parts) const {
  Version result;
  result.epoch = epoch;
  result.release = release;
  result.release.resize(parts);
  return result;
}

Version Version::first_prerelease() const {
  Version result = without_local();
  if (!is_prerelease()) result.dev = Number();
  return result;
}

Version Version::next_series() const {
  Version result = base();
  result.release.back() = result.release.back().next();
  return result;
}

bool Version::operator==(const Version& other) const { return std::is_eq(*this <=> other); }

std::weak_ordering Version::operator<=>(const Version& other) const {
  static const Number zero;
  if (epoch != other.epoch) return epoch <=> other.epoch;
  for (std::size_t i = 0; i < std::max(release.size(), other.release.size()); ++i) {
    const Number& left = i < release.size() ? release[i] : zero;
    const Number& right = i < other.release.size() ? other.release[i] : zero;
    if (left != right) return left <=> right;
  }
  if (stage_of(*this) != stage_of(other)) return stage_of(*this) <=> stage_of(other);
  if (pre != other.pre) return pre <=> other.pre;
  if (post != other.post) return post <=> other.post;
  if (dev.has_value() != other.dev.has_value()) return other.dev.has_value() <=> dev.has_value();
  if (dev != other.dev) return dev <=> other.dev;
  return compare_locals(local, other.local);
}

}  // namespace tensordoctor
