// A release has wheels, and none for this Python, C library or platform.

#include "base/pattern.hpp"
#include "rules/engine/installs/install_judge.hpp"

namespace tensordoctor {
namespace {

struct WheelPlatform {
  std::string system;              // as people say it
  std::optional<Version> version;  // of glibc, musl or macOS
  std::string architecture;

  [[nodiscard]] std::string label() const { return system + " " + architecture; }
  [[nodiscard]] bool is_same_kind(const WheelPlatform& other) const {
    return system == other.system && (architecture == other.architecture || architecture == "universal2");
  }
};

std::optional<WheelPlatform> parse_platform_tag(std::string_view tag) {
  static const Pattern parts(
      R"(^(manylinux|musllinux|linux|macosx|win)(?:_(\d+)_(\d+)|(1|2010|2014))?_?(\w+)$)");
  const Views found = parts.match(tag);
  if (found.empty()) return std::nullopt;
  const ByName<std::string> systems{{"manylinux", "Linux"},
                                    {"linux", "Linux"},
                                    {"musllinux", "musl Linux"},
                                    {"macosx", "macOS"},
                                    {"win", "Windows"}};
  // PEP 600 gives the glibc of the older names.
  const ByName<std::string> glibc{{"1", "2.5"}, {"2010", "2.12"}, {"2014", "2.17"}};
  const std::string version =
      found[4].empty() ? std::string(found[2]).append(".").append(found[3]) : glibc.find(found[4])->second;
  return WheelPlatform{systems.find(found[1])->second, Version::parse(version),
                       found[5] == "32" ? "32-bit" : normalize_architecture(found[5])};
}

// "3.12" for cp312, and "3.13t" for cp313t. Empty for any other tag.
std::string python_of_tag(std::string_view tag) {
  static const Pattern parts(R"(^cp([23])(\d+t?))");
  const Views found = parts.match(tag);
  return found.empty() ? "" : std::string(found[1]).append(".").append(found[2]);
}

Fix release_with_wheel(const InstallJudge& judge) {
  const Wording say = judge.wording();
  if (!judge.need().asker.empty()) return say.advice(checks::no_such_release::other_asker);
  if (judge.failure().is_in_project) return say.advice(checks::no_wheel_fits::lock_other_release);
  return judge.for_installer(say.after_step(checks::no_wheel_fits::unpin,
                                            {.install = {{judge.need().package, ""}}, .wheels_only = true}));
}

Diagnosis diagnose_python(const InstallJudge& judge, const NoWheel& wheels) {
  namespace words = checks::no_wheel_fits;
  Strings pythons;
  for (const auto& tag : wheels.tags) {
    if (!python_of_tag(tag).empty()) add_once(pythons, python_of_tag(tag));
  }
  std::string running = python_of_tag(wheels.own_tag);
  if (running.empty()) running = judge.environment().snapshot().value(fact::python_version);
  Wording say = judge.wording();
  say.set("python", running.empty() ? "this Python" : "Python " + running);
  say.set("pythons", join_in_prose(pythons));
  Finding finding =
      judge.begin(words::id, say(pythons.empty() ? words::python_title : words::pythons_title), {"python"});
  finding.fixes = {say.advice(pythons.empty() ? checks::no_such_release::check_python : words::use_python),
                   release_with_wheel(judge)};
  return {finding, !pythons.empty()};
}

Diagnosis diagnose_platform(const InstallJudge& judge, const NoWheel& wheels) {
  namespace words = checks::no_wheel_fits;
  const auto here = parse_platform_tag(wheels.own_tag);
  Strings platforms;
  std::optional<Version> oldest;  // of the systems like this one that have a wheel
  for (const auto& tag : wheels.tags) {
    const auto platform = parse_platform_tag(tag);
    if (!platform) continue;
    add_once(platforms, platform->label());
    if (here && platform->is_same_kind(*here) && platform->version && (!oldest || platform->version < oldest))
      oldest = platform->version;
  }
  Wording say = judge.wording();
  say.set("system", here ? here->label() : "this system");
  say.set("systems", join_in_prose(platforms));
  if (oldest && here->version && here->version < oldest) {
    const bool is_glibc = here->system == "Linux";
    say.set("part", is_glibc ? "glibc" : here->system);
    say.set("wanted", oldest->text());
    say.set("running", here->version->text());
    Finding finding =
        judge.begin(words::id, say(words::too_old_title), is_glibc ? Strings{"glibc", "os"} : Strings{"os"});
    finding.fixes = {say.advice(is_glibc ? words::newer_linux : words::newer_system),
                     release_with_wheel(judge)};
    return {finding};
  }
  const bool is_stated = !platforms.empty() || here;
  Finding finding = judge.begin(words::id, say(is_stated ? words::system_title : words::title),
                                is_stated ? Strings{"os"} : Strings{"os", "python"});
  if (!platforms.empty()) finding.evidence.push_back({say(words::systems)});
  finding.fixes = {release_with_wheel(judge), say.advice(words::other_system)};
  return {finding, is_stated};
}

}  // namespace

Diagnosis diagnose(const InstallJudge& judge, const NoWheel& wheels) {
  return wheels.is_about_python ? diagnose_python(judge, wheels) : diagnose_platform(judge, wheels);
}

Diagnosis diagnose(const InstallJudge& judge, const WrongWheelFile& file) {
  namespace words = checks::no_wheel_fits;
  const Snapshot& snapshot = judge.environment().snapshot();
  const bool is_stable_abi = file.abi_tag == "abi3";
  const std::string python = python_of_tag(is_stable_abi ? file.python_tag : file.abi_tag);
  const auto platform = parse_platform_tag(file.platform_tag);
  Wording say = judge.wording();
  say.set("python", python);
  say.set("system", platform ? platform->label() : file.platform_tag);
  const Phrase title = is_stable_abi ? words::stable_file_title : words::file_title;
  Finding finding =
      judge.begin(words::id, say(python.empty() ? words::system_file_title : title), {"python", "os"});
  for (const auto name : {fact::python_version, fact::os_family, fact::os_arch}) {
    if (const Fact& here = snapshot.fact(name); here.is_known())
      finding.evidence.push_back({std::string(name) + " is " + here.text(), here.origin, std::string(name)});
  }
  finding.fixes = {say.advice(words::other_file)};
  return {finding, false};
}

}  // namespace tensordoctor
