#include "probes/installers/wheel_offer.hpp"

#include "base/pattern.hpp"
#include "probes/host/scratch.hpp"

namespace tensordoctor {
namespace {

class WheelQuestions {
 public:
  WheelQuestions(const Host& host, const Installer& installer, const std::string& name)
      : host_(host), installer_(installer), name_(name) {}

  // The oldest first. pip lists them all when none fits; uv gives only the one at each side of the range.
  [[nodiscard]] std::vector<Version> releases_around(const Range& wanted) const {
    static const Pattern pips_list(R"(\(from versions: ([^)]*)\))");
    std::vector<Version> releases;
    const auto add = [&](std::string_view text) {
      if (const auto version = Version::parse(trim(text))) releases.push_back(*version);
    };
    if (installer_.kind == "uv") {
      add(chosen_by_uv(wanted.and_older(), "highest"));
      add(chosen_by_uv(wanted.and_older().complement(), "lowest-direct"));
      return releases;
    }
    const std::string complaint = ask({name_ + "<0"}).errors;
    const Views found = pips_list.match(complaint);
    for (const auto text : found.empty() ? Views{} : split(found[1], ',')) add(text);
    return releases;
  }

  // Such a wheel is all that fits a platform for which nothing is compiled.
  [[nodiscard]] bool has_pure_wheel() const {
    const ScratchFolder scratch;
    const CommandOutcome outcome =
        installer_.kind == "uv" ? ask({"--python-platform=wasm32-pyodide2024", name_})
                                : ask({"--platform=any", "--target", scratch.path_of("unused"), name_});
    return outcome.succeeded();
  }

 private:
  [[nodiscard]] std::string chosen_by_uv(const Range& range, const std::string& resolution) const {
    static const Pattern addition(R"((?m)^ \+ [\w.-]+==(\S+))");
    if (range.empty()) return "";
    const std::string said =
        ask({"--upgrade", "--resolution=" + resolution, name_ + range.specifier_text()}).errors;
    const Views found = addition.match(said);
    return found.empty() ? "" : std::string(found[1]);
  }

  [[nodiscard]] CommandOutcome ask(const Strings& words) const {
    const Step step =
        installer_.tool
            .with({"install", "--dry-run", "--no-deps", "--only-binary=:all:", "--force-reinstall"})
            .with(installer_.target)
            .with(installer_.index)
            .with(words);
    const Command command{.arguments = step.arguments(),
                          .variables = {{"NO_COLOR", "1"}, {"FORCE_COLOR", std::nullopt}},
                          .deadline = std::chrono::minutes(2)};
    return host_.run(command).value_or(CommandOutcome{.code = 1});
  }

  const Host& host_;
  const Installer& installer_;
  const std::string& name_;
};

}  // namespace

WheelOffer wheel_offer(const Host& host, const Installer& installer, const Requirement& requirement) {
  const WheelQuestions questions(host, installer, requirement.name);
  const Range wanted = Range::of(requirement.specifier);
  WheelOffer offer;
  bool is_past = false;
  for (const auto& release : questions.releases_around(wanted)) {
    if (requirement.specifier.admits(release.text())) return {.meets_requirement = true};
    if (is_past || release.is_prerelease()) continue;
    offer.nearest = release.text();
    is_past = wanted.precedes(Range::exactly(release));
  }
  offer.is_pure = !offer.nearest.empty() && questions.has_pure_wheel();
  return offer;
}

}  // namespace tensordoctor
