#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tensordoctor {

// A whole number of any size: nightly builds use timestamps that overflow 64 bits.
class Number {
 public:
  Number() = default;
  explicit Number(std::string_view digits);

  [[nodiscard]] const std::string& text() const { return digits_; }
  [[nodiscard]] Number next() const;

  bool operator==(const Number&) const = default;
  std::strong_ordering operator<=>(const Number& other) const;

 private:
  std::string digits_ = "0";
};

// A PEP 440 version.
struct Version {
  struct PreRelease {
    char stage = 'a';  // a, b or r(c), which is also their order
    Number number;
    auto operator<=>(const PreRelease&) const = default;
  };

  Number epoch;
  std::vector<Number> release;
  std::optional<PreRelease> pre;
  std::optional<Number> post;
  std::optional<Number> dev;
  std::string local;

  static std::optional<Version> parse(std::string_view text);

  // The normal form.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool is_prerelease() const { return pre || dev; }
  [[nodiscard]] bool is_plain_release() const { return !pre && !post && !dev && local.empty(); }
  [[nodiscard]] Version without_local() const;

  // The first `parts` numbers of the release, padded with zeros, and nothing after them.
  [[nodiscard]] Version prefix(std::size_t parts) const;
  [[nodiscard]] Version base() const { return prefix(release.size()); }

  // The earliest version that leads up to this one: 2.16 gives 2.16.dev0. A pre-release is its own.
  [[nodiscard]] Version first_prerelease() const;

  // The release after this series: 2.16 gives 2.17.
  [[nodiscard]] Version next_series() const;

  bool operator==(const Version& other) const;
  std::weak_ordering operator<=>(const Version& other) const;
};

}  // namespace tensordoctor
