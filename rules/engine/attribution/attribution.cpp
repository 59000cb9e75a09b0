#include "rules/engine/attribution/attribution.hpp"

#include <fmt/core.h>

#include "rules/engine/attribution/blame.hpp"
#include "rules/engine/attribution/upgrade_direction.hpp"
#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_attributed = 3;

// A log bears out what the binaries foretold.
void confirm_expected_errors(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                             const Environment& environment) {
  Strings involved;
  for (const auto& failure : failures) {
    for (const auto& frame : failure.frames) {
      if (frame.place == Frame::Place::package)
        add_once(involved, distribution_of_module(environment, frame.module));
    }
  }
  for (auto& finding : findings) {
    // Two packages can fail in the same words, and the traceback says which one did.
    if (!involved.empty() && !finding.expected_error.empty() && !has(involved, finding.subjects.front()))
      continue;
    for (const auto& failure : failures) {
      if (finding.expected_error.empty() || finding.severity == Severity::note ||
          !contains(failure.line, finding.expected_error))
        continue;
      finding.status = Status::confirmed;
      if (!finding.logged) finding.logged = {failure.line, failure.origin};
      finding.logged->all_origins.push_back(failure.origin);
    }
  }
}

class Attributor {
 public:
  Attributor(const Environment& environment, std::vector<Finding>& findings)
      : environment_(environment), finder_(environment), findings_(findings) {}

  void explain(const std::vector<Failure>& failures) {
    relate_to_failures(findings_, failures, finder_, environment_);
    confirm_expected_errors(findings_, failures, environment_);
    std::vector<std::pair<const Failure*, Lack>> lacks;
    const Failure* unexplained = nullptr;
    for (const auto& failure : failures) {
      if (is_explained(failure)) continue;
      if (const auto lack = finder_.find(failure)) {
        lacks.emplace_back(&failure, *lack);
      } else if (!failure.is_doubtful && (unexplained == nullptr || !failure.frames.empty())) {
        unexplained = &failure;
      }
    }
    // A title often quotes the error without its traceback.
    std::stable_partition(lacks.begin(), lacks.end(), [](const auto& entry) {
      return !entry.first->frames.empty() && !entry.first->is_doubtful;
    });
    Strings told;
    for (const auto& [failure, lack] : lacks) {
      if (has(told, lack.provider) || told.size() == most_attributed) continue;
      told.push_back(lack.provider);
      if (!confirm_predicted(*failure, lack)) add(finding_for(lack), *failure);
    }
    const auto claims_log = [](const Finding& finding) { return finding.logged && !finding.harmless; };
    if (unexplained != nullptr && std::none_of(findings_.begin(), findings_.end(), claims_log))
      describe(*unexplained);
  }

 private:
  [[nodiscard]] bool is_explained(const Failure& failure) const {
    return std::any_of(findings_.begin(), findings_.end(), [&](const Finding& finding) {
      return finding.logged && has(finding.logged->all_origins, failure.origin);
    });
  }

  bool confirm_predicted(const Failure& failure, const Lack& lack) {
    for (auto& finding : findings_) {
      const bool is_about_copy =
          has(Views{"local-file-shadows-package", "wrong-wheel-tag", "rival-distributions", "missing-files"},
              finding.rule);
      if (finding.logged && failure.frames.empty() && has(finding.subjects, lack.provider)) return true;
      if (finding.status == Status::likely || finding.harmless || !has(finding.subjects, lack.provider) ||
          !(has(finding.subjects, lack.asker) || is_about_copy || lack.kind == Lack::Kind::package) ||
          (lack.asker == lack.provider && !is_about_copy))
        continue;
      if (finding.logged) return true;
      if (finding.severity != Severity::error && !environment_.catalogue().rule(finding.rule)->is_check)
        continue;
      finding.status = Status::confirmed;
      finding.severity = Severity::error;
      finding.logged = {failure.line, failure.origin};
      return true;
    }
    return false;
  }

  [[nodiscard]] Finding finding_for(const Lack& lack) const {
    if (lack.kind == Lack::Kind::package)
      return lack.provider == "python" ? missing_standard_module(lack) : missing_package(lack);
    if (lack.kind == Lack::Kind::symbol || lack.kind == Lack::Kind::library)
      return binary_lack_finding(environment_, lack);
    if (lack.asked_by_own_code) {
      Finding finding =
          begin_lack_finding(environment_, "error-in-own-code", lack,
                             fmt::format("Code outside any installed package asks for {}, which {} lacks",
                                         lack.what, label_of(environment_, lack.provider)));
      finding.fixes = {{.advice = "Check the spelling, or install the release of " + lack.provider +
                                  " that the code was written for."}};
      return finding;
    }
    if (lack.asker == lack.provider) {
      Finding finding = begin_lack_finding(
          environment_, "package-at-odds-with-itself", lack,
          fmt::format("{} misses {}, a part of itself", label_of(environment_, lack.asker), lack.what));
      finding.fixes = {reinstall_fix(environment_, lack.asker)};
      return finding;
    }
    if (lack.asker.empty()) {
      Finding finding = begin_lack_finding(environment_, "package-lacks-name", lack,
                                           fmt::format("Something asks for {}, which {} lacks", lack.what,
                                                       label_of(environment_, lack.provider)));
      finding.severity = Severity::warning;
      finding.fixes = {{.advice = "The whole traceback shows who asks. Use releases of that and of " +
                                  lack.provider + " from the same time."}};
      return finding;
    }
    return between_packages("package-lacks-name", lack);
  }

  [[nodiscard]] Finding between_packages(std::string_view id, const Lack& lack) const {
    Direction direction = find_direction(environment_, lack.asker, lack.provider);
    if (lack.provider == "python")
      direction.fixes = {
          {.advice = "Upgrade " + lack.asker + ", or use a Python that this release of it supports."}};
    const char* verb = direction.provider == Direction::Provider::newer ? "no longer has" : "lacks";
    if (direction.provider == Direction::Provider::older) verb = "does not have yet";
    Finding finding =
        begin_lack_finding(environment_, id, lack,
                           fmt::format("{} needs {}, which {} {}", label_of(environment_, lack.asker),
                                       lack.what, label_of(environment_, lack.provider), verb));
    if (!direction.reason.empty()) finding.evidence.push_back({direction.reason, ""});
    finding.fixes = direction.fixes;
    return finding;
  }

  // No index has these, and a package of the same name is somebody else's.
  [[nodiscard]] Finding missing_standard_module(const Lack& lack) const {
    const Table::Row* row = standard_module(environment_.catalogue(), lack.module);
    const auto added = Version::parse(cell(row, "added"));
    const auto removed = Version::parse(cell(row, "removed"));
    const auto python = Version::parse(environment_.snapshot().value(fact::python_version));
    std::string reason = "this Python lacks";
    Strings advice{"It is a part of Python for other systems, or was left out of this build of Python."};
    if (removed && (!python || python->base() >= removed)) {
      reason = "was removed in Python " + removed->text();
      advice = {lack.asker.empty() ? "Port the code that imports it." : "Upgrade " + lack.asker + ".",
                "Use a Python older than " + removed->text() + "."};
    } else if (added && (!python || python->base() < added)) {
      reason = "is new in Python " + added->text();
      advice = {"Use Python " + added->text() + " or newer."};
      if (!lack.asker.empty()) advice.push_back("Install an older release of " + lack.asker + ".");
    }
    Finding finding = begin_lack_finding(
        environment_, "package-lacks-name", lack,
        fmt::format("{} needs {}, which {}",
                    lack.asker.empty() ? "The program" : label_of(environment_, lack.asker), lack.what,
                    reason));
    finding.why = "The standard library differs between versions and builds of Python.";
    for (auto& text : advice) finding.fixes.push_back({.advice = std::move(text)});
    return finding;
  }

  [[nodiscard]] Finding missing_package(const Lack& lack) const {
    const std::string who = lack.asker.empty() ? "The program" : label_of(environment_, lack.asker);
    if (environment_.package(lack.provider) == nullptr) {
      Finding finding =
          begin_lack_finding(environment_, "module-not-installed", lack,
                             fmt::format("{} needs {}, which is not installed", who, lack.what));
      // An import name is not always a distribution's, and anyone can register one that is free.
      Fix& fix = finding.fixes.emplace_back();
      if (finder_.is_known(lack.provider)) {
        fix.install.push_back({lack.provider, ""});
      } else {
        fix.advice =
            "Install the package that provides it; the documentation of " + lack.asker + " names it.";
      }
      return finding;
    }
    Finding finding = begin_lack_finding(environment_, "module-not-installed", lack,
                                         fmt::format("{} did not find {}, although {} is installed", who,
                                                     lack.what, label_of(environment_, lack.provider)));
    finding.severity = Severity::warning;
    finding.add_subject("python");
    finding.fixes = {{.advice = "Another Python may have run it: compare sys.executable there with the one "
                                "that you installed into."}};
    return finding;
  }

  // No cause is known, but where it happened is.
  void describe(const Failure& failure) {
    const std::string package = finder_.package_behind(failure, {});
    if (failure.type == "signal") {
      const bool is_illegal = contains(lower(failure.line), "illegal") || contains(failure.line, "SIGILL");
      Finding finding = begin_check(environment_, is_illegal ? "illegal-instruction" : "process-crashed");
      finding.title = environment_.catalogue().rule(finding.rule)->title +
                      (package.empty() ? "" : ", in " + label_of(environment_, package));
      if (!package.empty()) finding.add_subject(package);
      finding.add_subject(is_illegal ? "cpu" : "python");
      if (is_illegal)
        finding.fixes = {
            {.advice =
                 "Install a build for this processor, such as conda-forge's, or compile the package here."}};
      if (package.empty())
        finding.fixes.push_back(
            {.advice = "Run it again with PYTHONFAULTHANDLER=1, which shows the package that crashes."});
      add(finding, failure);
    } else if (const Strings involved = finder_.packages_being_imported(failure); !involved.empty()) {
      const Lack lack{.asker = involved.front(), .provider = involved.size() > 1 ? involved.back() : ""};
      Finding finding = begin_lack_finding(
          environment_, "import-fails", lack,
          "Importing " + label_of(environment_, lack.asker) + " fails" +
              (lack.provider.empty() ? "" : " inside " + label_of(environment_, lack.provider)));
      if (!lack.provider.empty())
        finding.fixes = find_direction(environment_, lack.asker, lack.provider).fixes;
      if (lack.provider.empty())
        finding.fixes = {
            {.advice = "Upgrade " + lack.asker +
                       ", or install it in a new environment, with the dependencies that it chooses."}};
      add(finding, failure);
    } else if (!failure.frames.empty() && failure.frames.back().place == Frame::Place::own_code &&
               !speaks_of_environment(failure, environment_.catalogue())) {
      add(begin_lack_finding(environment_, "error-in-own-code", {.provider = "python"},
                             "The error is raised by code outside any installed package"),
          failure);
    }
  }

  void add(Finding finding, const Failure& failure) {
    // Without its traceback, or if it was caught, an error may not be the one that matters.
    const bool is_firm = failure.type == "signal" || (!failure.frames.empty() && !failure.is_doubtful);
    finding.from_traceback = true;
    finding.status = is_firm ? Status::confirmed : Status::likely;
    finding.logged = {failure.line, failure.origin};
    findings_.push_back(std::move(finding));
  }

  const Environment& environment_;
  LackFinder finder_;
  std::vector<Finding>& findings_;
};

}  // namespace

bool speaks_of_environment(const Failure& failure, const Catalogue& catalogue) {
  const Views words = cell_items(catalogue.table("exception-types").row("environment-words"), "words");
  // In other lines, x.cuda() says nothing of what went wrong.
  const std::string source = failure.frames.empty() ? "" : failure.frames.back().source;
  const std::string text = lower(failure.line + " " + (source.starts_with("assert ") ? source : ""));
  for (std::string_view rest = text; !rest.empty();) {
    consume_while(rest, [](char c) { return !is_letter(c); });
    if (has(words, consume_while(rest, is_letter))) return true;
  }
  return false;
}

void attribute_failures(const Environment& environment, const std::vector<Failure>& failures,
                        std::vector<Finding>& findings) {
  const auto is_logged = [](const Finding& finding) { return finding.logged.has_value(); };
  if (!failures.empty() || std::any_of(findings.begin(), findings.end(), is_logged))
    Attributor(environment, findings).explain(failures);
}

}  // namespace tensordoctor
