#include "probes/readers/claims.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"

namespace tensordoctor {

Claims::Claims(const Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

bool Claims::is_fact(std::string_view name) const {
  if (consume(name, "env.")) return has(vocabulary_.variables, name);
  return find_fact_definition(name) != nullptr;
}

void Claims::fact(FactName name, std::string_view value, Rank rank, const Place& place) {
  if (!is_fact(name)) return;
  std::string text(trim(value));
  if (name.ends_with(".arch")) text = normalize_architecture(text);
  claims_.push_back({std::string(name), {.version = text, .origin = place.origin}, rank, place});
}

void Claims::absent(std::string_view subject, Rank rank, const Place& place) {
  if (contains(subject, ".") && !is_fact(subject)) return;
  claims_.push_back({std::string(subject), {.origin = place.origin}, rank, place, true});
}

void Claims::package(Package package, Rank rank, const Place& place) {
  if (!is_package_name(package.name)) return;
  package.name = normalize_name(package.name);
  package.origin = place.origin;
  if (package.name != "python") {
    std::string subject = package.name;
    claims_.push_back({std::move(subject), std::move(package), rank, place});
  } else if (const auto version = Version::parse(package.version); version && version->release.size() > 1) {
    fact(fact::python_version, package.version, rank, place);
  }
}

void Claims::package(std::string_view name, std::string_view version, Rank rank, const Place& place) {
  package({.name = std::string(name), .version = std::string(version)}, rank, place);
}

void Claims::typed_package(std::string_view name, std::string_view version, Rank rank, const Place& place) {
  const auto parsed = Version::parse(version);
  if (!parsed) return;
  const bool is_series = parsed->release.size() < 3 && parsed->is_plain_release();
  package({.name = std::string(name),
           .version = parsed->text(),
           .range = is_series ? "==" + parsed->text() + ".*" : ""},
          rank, place);
}

void Claims::conda_package(Package package, std::string_view build, const Place& place) {
  if (build != "pypi_0" && build != "<pip>" && build != "dev_0") {
    const std::string name = fact::conda_package(lower(package.name));
    if (!package.version.empty()) fact(name, package.version, Rank::conda_list, place);
    conda_builds_[name + "=" + package.version] = build;
    const auto renamed = vocabulary_.conda_names.find(normalize_name(package.name));
    if (renamed != vocabulary_.conda_names.end()) package.name = renamed->second;
    package.installer = "conda";
  }
  this->package(std::move(package), Rank::conda_list, place);
}

void Claims::conda_url(std::string_view url, const Place& place, Strings dependencies) {
  static const Pattern file(R"(/([\w.+-]+)-([^-/]+)-([^-/]+)\.(?:conda|tar\.bz2)(?:#|$))");
  const Views parts = file.match(url);
  if (!parts.empty())
    conda_package({.name = std::string(parts[1]),
                   .version = std::string(parts[2]),
                   .dependencies = std::move(dependencies)},
                  parts[3], place);
}

void Claims::complete_list(std::size_t author, bool is_conda) {
  complete_lists_.emplace_back(author, is_conda);
}

std::size_t Claims::count_where(const std::function<bool(const Claim&)>& test) const {
  auto count = static_cast<std::size_t>(std::ranges::count_if(claims_, test));
  for (const auto& fork : forks_) {
    for (const auto& alternative : fork.alternatives) count += alternative.claims.count_where(test);
  }
  return count;
}

std::size_t Claims::substantial_count() const {
  return count_where([](const Claim& claim) {
    return !claim.subject.starts_with("os.") && !claim.subject.starts_with("cpu.");
  });
}

std::size_t Claims::package_count() const {
  return count_where([](const Claim& claim) { return !contains(claim.subject, "."); });
}

bool Claims::speaks_of(std::string_view subject) const {
  return count_where([&](const Claim& claim) { return claim.subject == subject; }) > 0;
}

std::optional<Package> package_in_file_name(std::string_view url) {
  static const Pattern file(
      R"((?:^|[/\\])(?:([A-Za-z][\w.]*)-(\d[^-/]*)-[^/]+\.whl|([A-Za-z][\w.-]*?)-(\d+\.[^-/]*)\.(?:tar\.gz|zip))(?:[#?]|$))");
  const std::string plain = replace_all(replace_all(url, "%2B", "+"), "%2b", "+");
  const Views parts = file.match(plain);
  if (parts.empty()) return std::nullopt;
  const std::size_t first = parts[1].empty() ? 3 : 1;
  return Package{.name = std::string(parts[first]), .version = std::string(parts[first + 1])};
}

}  // namespace tensordoctor
