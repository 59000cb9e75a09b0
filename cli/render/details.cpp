#include "cli/render/details.hpp"

#include "base/encoding.hpp"
#include "cli/render/fix_command.hpp"
#include "cli/render/shell.hpp"

namespace tensordoctor {
namespace {

void add_evidence(const Finding& finding, const Report& report, bool full, std::vector<Detail>& details) {
  constexpr std::size_t most_brief = 4;
  const std::string prefix = report.snapshot.value(fact::python_prefix);
  Strings lines;
  for (const auto& evidence : finding.evidence) {
    // A path inside the environment tells a reader little; a line number or another folder tells a lot.
    const bool is_obvious =
        evidence.origin.empty() || (!prefix.empty() && evidence.origin.source.starts_with(prefix));
    if (full || !is_obvious) {
      add_once(lines, evidence.with_origin());
    } else if (!contains(finding.title, evidence.text)) {
      add_once(lines, evidence.text);
    }
  }
  if (!full && lines.size() > most_brief) lines.resize(most_brief);
  if (!full && !lines.empty()) lines = {join(lines, "; ")};
  for (const auto& line : lines) details.push_back({&line == lines.data() ? "Found" : "", line});
}

// In brief, only the steps at which it enters and leaves a package.
void add_chain(const Finding& finding, const Report& report, bool full, std::vector<Detail>& details) {
  const auto& chain = finding.chain;
  const char* label = "Raised through";
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const bool is_inside = i > 0 && i + 1 < chain.size() && chain[i - 1].package == chain[i].package &&
                           chain[i + 1].package == chain[i].package;
    if (is_inside && !full) continue;
    Origin place = chain[i].origin;
    for (const auto& folder : full ? Strings{} : report.snapshot.fact(fact::python_path).values) {
      if (std::string_view path = chain[i].origin.source;
          consume(path, folder + "/") && path.size() < place.source.size())
        place.source = path;
    }
    details.push_back({std::exchange(label, ""),
                       place.text() + (chain[i].within.empty() ? "" : ", in " + chain[i].within),
                       Detail::Kind::quotation});
  }
}

void add_places(const Finding& finding, bool full, std::vector<Detail>& details) {
  constexpr std::size_t most_brief = 5;
  const char* label = "Also at";
  std::size_t shown = 0;
  for (const auto& [origin, within, error, is_reached] : finding.places) {
    if (std::ranges::any_of(finding.chain,
                            [&place = origin](const ImportStep& step) { return step.origin == place; }) &&
        error == finding.symptom)
      continue;
    if (!full && shown++ == most_brief) return details.push_back({"", "and more, which --verbose lists"});
    details.push_back({std::exchange(label, ""),
                       origin.text() + (within.empty() ? "" : ", in " + within) +
                           (error == finding.symptom ? "" : ": " + error),
                       Detail::Kind::quotation});
  }
}

void add_fix(const Fix& fix, const Report& report, const char* label, std::vector<Detail>& details) {
  std::vector<Detail> parts;
  if (auto command = fix_command(fix, report); !command.empty())
    parts.push_back({"", command, Detail::Kind::command});
  if (auto advice = fix_advice(fix, report); !advice.empty()) {
    parts.insert(fix.advice_comes_first ? parts.begin() : parts.end(), {"", advice});
  }
  if (!parts.empty()) parts.front().label = label;
  details.insert(details.end(), parts.begin(), parts.end());
}

Detail quotation(const char* label, const std::string& line, const Origin& origin) {
  constexpr std::size_t longest = 200;
  return {label,
          line.substr(0, character_start(line, longest)) + (line.size() > longest ? "..." : "") + " (" +
              origin.text() + ")",
          Detail::Kind::quotation};
}

Report for_python(Report report, const std::string& python) {
  Strings options = report.fix_options.value_or(Strings{});
  const auto separator = std::ranges::find(options, "--");
  if (const auto named = std::find(options.begin(), separator, "--python"); named != separator)
    options.erase(named, named + 2);
  options.insert(options.begin(), {"--python", python});
  report.fix_options = std::move(options);
  return report;
}

// `fix`, if it could see a finding and has a package to move for it.
std::string next_command(const Report& report) {
  const auto& findings = report.verdict.findings;
  const Strings options = report.fix_options.value_or(Strings{});
  if (const std::string python = report.snapshot.value(fact::python_log_executable);
      report.fix_options && !python.empty() && !is_masked(python) && std::ranges::none_of(options, is_masked))
    return fix_invocation(for_python(report, python));
  // Releases from one time may cure these, with no rule.
  const auto is_between_packages = [&](const Finding& finding) {
    return (finding.from_traceback || finding.from_source) &&
           std::ranges::count_if(finding.subjects, [&](const std::string& name) {
             return report.snapshot.package(name) != nullptr;
           }) > (has(options, "--") ? 0 : 1);
  };
  const auto is_curable = [&](const Finding& finding) {
    const bool needs_log =
        finding.chain.empty() && (finding.from_traceback || finding.status == Status::likely ||
                                  report.catalogue.rule(finding.rule)->needs_log);
    return finding.severity != Severity::note &&
           (!needs_log || has(options, "--log") || has(options, "--deep") || has(options, "--")) &&
           // A failed install is cured by running it again, which `fix` cannot do.
           (is_between_packages(finding) ||
            std::any_of(finding.fixes.begin(), finding.fixes.end(), [](const Fix& fix) {
              return !fix.packages().empty() && fix.installer.empty() && fix.build.empty();
            }));
  };
  if (!report.fix_options || report.snapshot.fact(fact::python_uv_cache).is_known() ||
      std::any_of(options.begin(), std::find(options.begin(), options.end(), "--"), is_masked) ||
      std::none_of(findings.begin(), findings.end(), is_curable))
    return "tensordoctor explain " + findings.front().rule;
  return fix_invocation(report);
}

}  // namespace

std::string fix_invocation(const Report& report, const Strings& first) {
  Strings options = report.fix_options.value_or(Strings{});
  options.insert(options.begin(), first.begin(), first.end());
  // The user has the command at hand, if it cannot be printed as it is.
  const auto separator = std::find(options.begin(), options.end(), "--");
  const auto is_unprintable = [](const std::string& word) {
    // Redaction puts a tilde for the home folder, which a shell takes back only at the start of a word.
    return is_masked(word) || printable(word) != word || word.find('~', 1) != std::string::npos;
  };
  if (std::any_of(separator, options.end(), is_unprintable)) {
    options.erase(separator + 1, options.end());
    options.emplace_back("COMMAND");
  }
  return std::string(trim("tensordoctor fix " + (options.empty() ? "" : shell_words(options, report))));
}

std::string describe_place(const Failure& failure) {
  if (failure.frames.empty()) return "";
  const Frame& frame = failure.frames.back();
  return (frame.path.empty() ? frame.module : frame.path) +
         (frame.line_number.empty() ? "" : ":" + frame.line_number) +
         (frame.function.empty() ? "" : ", in " + frame.function);
}

std::vector<Detail> conclusion_details(const Report& report) {
  const auto& [outcome, unexplained, question] = report.verdict.conclusion;
  std::vector<Detail> details;
  if (unexplained) {
    details.push_back(quotation("Not explained", unexplained->line, unexplained->origin));
    if (const std::string place = describe_place(*unexplained); !place.empty())
      details.push_back({"Raised at", place, Detail::Kind::quotation});
  }
  if (!question.empty() && (unexplained || (outcome == Outcome::inconclusive && report.obstacle.empty())))
    details.push_back({"To decide", question});
  if (outcome == Outcome::problems) details.push_back({"Next", next_command(report), Detail::Kind::command});
  return details;
}

std::vector<Detail> fix_details(const Finding& finding, const Report& report, bool full) {
  constexpr std::size_t most_brief = 2;
  std::vector<Detail> details;
  for (std::size_t i = 0; i < finding.fixes.size() && (full || i < most_brief); ++i)
    add_fix(finding.fixes[i], report, i == 0 ? "Fix" : "Or", details);
  return details;
}

std::vector<Detail> finding_details(const Finding& finding, const Report& report, bool full) {
  std::vector<Detail> details;
  if (!finding.holds_for.empty()) details.push_back({"Holds for", finding.holds_for});
  if (finding.logged) {
    details.push_back(quotation("The log shows", finding.logged->line, finding.logged->origin));
    details.back().is_in_log = true;
  } else if (!finding.symptom.empty()) {
    details.push_back({"You would see", finding.symptom, Detail::Kind::quotation});
  }
  add_chain(finding, report, full, details);
  add_places(finding, full, details);
  add_evidence(finding, report, full, details);
  for (const auto& consequence : finding.consequences) {
    if (consequence.title == finding.title) continue;
    if (full || !consequence.is(Trait::names_a_range) || report.catalogue.rule(finding.rule)->is_check)
      details.push_back({consequence.expected_error.empty() || report.catalogue.rule(finding.rule)->is_check
                             ? "As a result"
                             : "On disk",
                         consequence.title});
  }
  if (!finding.why.empty()) details.push_back({"Why", finding.why});
  for (auto& detail : fix_details(finding, report, full)) details.push_back(std::move(detail));
  for (std::size_t i = 0; i < finding.refs.size() && (full || i == 0); ++i) {
    details.push_back({i == 0 ? "See" : "", finding.refs[i], Detail::Kind::link});
  }
  return details;
}

std::string severity_label(const Finding& finding) {
  const bool hedged = finding.status == Status::likely && finding.severity != Severity::note;
  return std::string(finding.in_baseline ? "known " : "") + (hedged ? "likely " : "") +
         std::string(name_of(finding.severity));
}

std::string describe_harmless(const Verdict& verdict) {
  Strings titles;
  for (const auto& finding : verdict.findings) {
    if (finding.harmless) titles.push_back(finding.title);
  }
  return titles.empty() ? "" : "Harmless in the log: " + join(titles, "; ") + ".";
}

}  // namespace tensordoctor
