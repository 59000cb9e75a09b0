#include "rules/engine/attribution/attribution.hpp"

#include "rules/engine/attribution/blame.hpp"
#include "rules/engine/attribution/dated_findings.hpp"
#include "rules/engine/attribution/lack_findings.hpp"
#include "rules/engine/attribution/loader_failures.hpp"
#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_attributed = 3;

// Confirms a prediction from the binaries if the log has the error that it expects.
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
    name_packages_in_loader_rules(findings_, failures, finder_);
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
      if (confirm_predicted(*failure, lack)) continue;
      Finding finding = finding_for_lack(environment_, finder_, lack);
      add_history(environment_, lack, finding);
      add(std::move(finding), *failure);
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
      const bool is_about_copy = finding.is(Trait::wrong_files);
      // A known fault of an installed package does not explain why Python did not find that package.
      const bool explains_absence =
          lack.kind == Lack::Kind::package &&
          (environment_.package(lack.provider) == nullptr ||
           (finding.chain.empty() && environment_.catalogue().rule(finding.rule)->is_check));
      if (finding.logged && failure.frames.empty() && has(finding.subjects, lack.provider)) return true;
      if (finding.status == Status::likely || finding.harmless || !has(finding.subjects, lack.provider) ||
          !(has(finding.subjects, lack.asker) || is_about_copy || explains_absence) ||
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

  // No cause is known, but where it happened is.
  void describe(const Failure& failure) {
    if (failure.type == "signal") {
      add(crash_finding(environment_, failure, finder_.package_behind(failure, {})), failure);
    } else if (const Strings involved = finder_.packages_being_imported(failure); !involved.empty()) {
      add(import_failure_finding(environment_, {.asker = involved.front(),
                                                .provider = involved.size() > 1 ? involved.back() : ""}),
          failure);
    } else if (!failure.frames.empty() && failure.frames.back().place == Frame::Place::own_code &&
               !speaks_of_environment(failure, environment_.catalogue())) {
      add(begin_lack_finding(environment_, checks::error_in_own_code::id, {.provider = "python"},
                             Wording(environment_)(checks::error_in_own_code::title)),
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
