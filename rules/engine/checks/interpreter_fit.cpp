#include <fmt/core.h>

#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

bool fits_python(std::string_view python, std::string_view abi, const Version& version,
                 std::string_view own_abi) {
  if (!python.starts_with("cp") || own_abi.empty() || python.size() < 4) return true;
  const auto built_for = Version::parse(fmt::format("{}.{}", python[2], python.substr(3)));
  if (!built_for) return true;
  // A free-threaded Python has a stable ABI of its own.
  if (abi.starts_with("abi3") && own_abi.ends_with('t') && !contains(abi, "abi3t")) return false;
  if (abi.starts_with("abi3") || abi == "none") return *built_for <= version.prefix(2);
  return *built_for == version.prefix(2) && abi.ends_with('t') == own_abi.ends_with('t');
}

// Only what is plainly another machine's: real wheels carry invented tags such as manylinux2014_sbsa.
bool fits_platform(std::string_view platform, const std::string& family, const std::string& architecture) {
  if (family.empty()) return true;
  if (platform.starts_with("win") && family != "windows") return false;
  if (platform.starts_with("macosx") && family != "macos") return false;
  if (contains(platform, "linux") && family != "linux") return false;
  for (const char* name : {"x86_64", "amd64", "aarch64", "arm64", "i686", "ppc64le", "s390x"}) {
    if (platform.ends_with(name) && !architecture.empty())
      return normalize_architecture(name) == architecture;
  }
  return true;
}

bool tag_fits(std::string_view tag, const Snapshot& snapshot, const Version& version) {
  const Views parts = split(tag, '-');
  if (parts.size() != 3) return true;
  const auto any_part = [](std::string_view part, const auto& fits) {
    const Views choices = split(part, '.');
    return std::any_of(choices.begin(), choices.end(), fits);
  };
  return any_part(parts[0],
                  [&](std::string_view python) {
                    return fits_python(python, parts[1], version, snapshot.value(fact::python_abi));
                  }) &&
         any_part(parts[2], [&](std::string_view platform) {
           return fits_platform(platform, snapshot.value(fact::os_family), snapshot.value(fact::python_arch));
         });
}

}  // namespace

void check_requires_python(const Environment& environment, std::vector<Finding>& findings) {
  const Fact& python = environment.snapshot().fact(fact::python_version);
  const auto version = Version::parse(python.text());
  if (!version) return;
  const Range own = version->release.size() < 3 ? Range::series(*version) : Range::exactly(version->base());
  Views met;
  for (const auto& [name, package] : environment.snapshot().packages) {
    if (has(met, package.requires_python)) continue;
    const auto wanted = Specifier::parse(package.requires_python);
    if (!wanted || own.within(Range::of(*wanted)) != Truth::no) {
      met.push_back(package.requires_python);
      continue;
    }
    Finding finding = begin_check(environment, checks::requires_python::id);
    // uv ignores upper bounds on purpose, and packagers rebuild past them.
    if (!own.precedes(Range::of(*wanted)) && package.installer != "pip" && !package.installer.empty())
      finding.severity = Severity::note;
    const Wording say(
        environment,
        {{"package", package.label()}, {"wanted", package.requires_python}, {"python", python.text()}});
    finding.title = say(checks::requires_python::title);
    finding.subjects = {name, "python"};
    finding.evidence = {{"Requires-Python: " + package.requires_python, package.origin}};
    finding.fixes = {{.install = {{name, ""}}, .reinstall = true},
                     say.advice(checks::requires_python::use_python)};
    findings.push_back(std::move(finding));
  }
}

// A WHEEL file's tag can be wrong in a wheel that works, so only the extension modules' names prove a
// failure.
void check_wheel_tags(const Environment& environment, std::vector<Finding>& findings) {
  const Snapshot& snapshot = environment.snapshot();
  const auto version = Version::parse(snapshot.value(fact::python_version));
  const Strings& loadable = snapshot.fact(fact::python_extension_suffixes).values;
  if (!version || loadable.empty()) return;
  for (const auto& [name, package] : snapshot.packages) {
    const Strings& tags = package.wheel_tags;
    const Strings& suffixes = package.extension_suffixes;
    if (tags.empty() || std::any_of(tags.begin(), tags.end(), [&](const std::string& tag) {
          return tag_fits(tag, snapshot, *version);
        }))
      continue;
    const auto is_own = [&](const std::string& suffix) {
      return has(loadable, suffix) && !suffix.starts_with(".abi3");
    };
    if (std::any_of(suffixes.begin(), suffixes.end(), is_own)) continue;
    // A free-threaded Python opens an .abi3.so, and then fails in it.
    const bool is_free_threaded = snapshot.value(fact::python_abi).ends_with('t');
    const auto foreign = std::ranges::find_if(suffixes, [&](const std::string& suffix) {
      return !has(loadable, suffix) || (is_free_threaded && suffix == ".abi3.so");
    });

    Finding finding = begin_check(environment, checks::wrong_wheel_tag::id);
    const Wording say(environment, {{"package", package.label()},
                                    {"tag", tags.front()},
                                    {"python", version->prefix(2).text() + (is_free_threaded ? "t" : "")},
                                    {"architecture", snapshot.value(fact::python_arch)}});
    finding.title = say(checks::wrong_wheel_tag::title);
    finding.subjects = {name, "python"};
    finding.evidence = {{"Tag: " + tags.front(), package.origin}};
    if (foreign != suffixes.end()) {
      finding.evidence.push_back(
          {fmt::format("its extension modules end in {}, not {}", *foreign, loadable.front()),
           package.origin});
    } else {
      finding.severity = is_major_package(environment, name) && package.installer != "conda"
                             ? Severity::warning
                             : Severity::note;
    }
    finding.fixes = {reinstall_fix(package)};
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
