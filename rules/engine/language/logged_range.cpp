#include "rules/engine/language/logged_range.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

std::string logged_range_placeholder() { return "{" + std::string(logged_range_name) + "}"; }

}  // namespace

bool needs_logged_range(const Fix& fix) {
  return std::ranges::any_of(fix.install, [](const auto& install) {
    return contains(install.specifier, logged_range_placeholder());
  });
}

std::optional<Fix> with_logged_range(Fix fix, const Rule& rule, std::string_view line) {
  const std::string placeholder = logged_range_placeholder();
  for (auto& install : fix.install) {
    if (!contains(install.specifier, placeholder)) continue;
    std::string_view wanted;
    for (const auto& signature : rule.signatures) {
      if (signature.is_regex && wanted.empty())
        wanted = shared_pattern(signature.pattern).named_group(line, "wanted");
    }
    install.specifier = replace_all(install.specifier, placeholder, wanted);
    // A log may be a stranger's, and "===" takes any text.
    if (wanted.empty() || contains(install.specifier, "===") || !Specifier::parse(install.specifier))
      return std::nullopt;
  }
  return fix;
}

}  // namespace tensordoctor
