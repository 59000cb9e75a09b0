#include "cli/render/markdown.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/pattern.hpp"
#include "cli/render/details.hpp"
#include "cli/render/summary.hpp"
#include "facts/schema.hpp"
#include "facts/snapshot_json.hpp"
#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_shown = 3;
constexpr std::size_t most_folded = 30;
constexpr std::size_t longest_line = 600;

std::string clipped(std::string_view text) {
  return printable(text.substr(0, character_start(text, longest_line))) +
         (text.size() > longest_line ? "..." : "");
}

std::string fence_for(std::string_view text, std::string fence) {
  while (contains(text, fence)) fence += '`';
  return fence;
}

std::string code_span(const std::string& text) {
  const std::string fence = fence_for(text, "`");
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", text);
}

std::string code_block(const char* language, const std::string& lines) {
  return fmt::format("{0}{1}\n{2}{0}\n", fence_for(lines, "```"), language, lines);
}

std::string folded(const std::string& summary, const std::string& body) {
  return body.empty() ? ""
                      : fmt::format("\n<details><summary>{}</summary>\n\n{}\n</details>\n", summary, body);
}

std::string markdown_detail(const Detail& detail) {
  if (detail.kind == Detail::Kind::command) return code_span(detail.text);
  const std::string text = clipped(detail.text);
  if (detail.kind == Detail::Kind::quotation) return code_span(text);
  const bool is_url = detail.kind == Detail::Kind::link && text.starts_with("https://") &&
                      text.find_first_of(" <>") == std::string::npos;
  return is_url ? "<" + text + ">" : markdown_prose(text);
}

std::string markdown_title(const Finding& finding) {
  return fmt::format("**{}: {}** ({})", severity_label(finding), markdown_prose(finding.title),
                     code_span(finding.rule));
}

std::string markdown_finding(const Finding& finding, const Report& report) {
  std::string text = "\n" + markdown_title(finding) + "\n";
  for (const auto& detail : finding_details(finding, report, false)) {
    // The excerpt has that line.
    if (detail.is_in_log && !report.excerpt.empty()) continue;
    text += (detail.label.empty() ? "  \n  " : "\n- " + detail.label + ": ") + markdown_detail(detail);
  }
  return text + "\n";
}

// Links to an existing issue, so that the user does not file a duplicate.
std::string known_upstream(const Report& report) {
  static const Pattern issue(R"(^https://github\.com/[\w.-]+/[\w.-]+/issues/\d+$)");
  for (const auto& finding : report.verdict.findings) {
    // The report is then about another failure than a predicted one.
    const bool is_aside = finding.severity == Severity::note || report.verdict.conclusion.unexplained;
    if (finding.harmless || (is_aside && !finding.logged)) continue;
    for (const auto& ref : finding.refs) {
      if (issue.found_in(ref))
        return fmt::format("\n> **Already reported upstream:** <{}> ({}). Read it before you file.\n", ref,
                           code_span(finding.rule));
    }
  }
  return "";
}

std::string markdown_findings(const Report& report, Omit omit) {
  std::string shown;
  std::string others;
  std::size_t count = 0;
  for (const auto& finding : report.verdict.findings) {
    if (finding.harmless) continue;
    if (++count <= most_shown) {
      shown +=
          omit == Omit::findings ? "\n" + markdown_title(finding) + "\n" : markdown_finding(finding, report);
    } else if (count <= most_folded) {
      others += "- " + markdown_title(finding) +
                (finding.holds_for.empty() ? "" : ", for " + markdown_prose(finding.holds_for)) + "\n";
    }
  }
  Strings remarks = describe_gaps(report);
  remarks.insert(remarks.begin(), describe_harmless(report.verdict));
  std::erase(remarks, "");
  if (remarks.size() > most_folded) remarks.resize(most_folded);
  std::string asides;
  for (const auto& remark : remarks) asides += "- " + markdown_prose(remark) + "\n";
  if (omit >= Omit::details) return shown;
  return shown + folded(counted(count - std::min(count, most_shown), "more finding"), others) +
         (remarks.size() <= most_shown ? (asides.empty() ? "" : "\n" + asides) : folded("Remarks", asides));
}

std::string markdown_conclusion(const Report& report) {
  std::string text;
  for (const auto& detail : conclusion_details(report))
    text += "\n- " + detail.label + ": " + markdown_detail(detail);
  return text.empty() ? "" : text + "\n";
}

std::string markdown_facts(const Report& report) {
  constexpr std::size_t most_rows = 22;
  std::string rows;
  auto facts = describe_facts(report);
  if (facts.size() > most_rows) facts.resize(most_rows);
  for (const auto& [name, value] : facts) rows += fmt::format("| {} | {} |\n", name, markdown_prose(value));
  return "\n| Environment | |\n|---|---|\n" + rows;
}

std::string markdown_packages(const Snapshot& snapshot) {
  std::string lines;
  for (const auto& [name, package] : snapshot.packages) lines += clipped(package.label()) + "\n";
  return lines.empty() ? "" : folded(counted(snapshot.packages.size(), "package"), code_block("text", lines));
}

void add_subjects(const std::vector<Finding>& findings, Strings& names) {
  for (const auto& finding : findings) {
    for (const auto& subject : finding.subjects) add_once(names, subject);
    add_subjects(finding.consequences, names);
  }
}

// Enough of the snapshot to give the same findings: whole records only of the packages that they name.
std::string markdown_snapshot(const Report& report, Omit omit) {
  Snapshot brief = report.snapshot;
  Strings named;
  add_subjects(report.verdict.findings, named);
  const Environment environment(report.snapshot, report.catalogue);
  std::erase_if(brief.facts, [](const auto& entry) {
    return fact::loads.matches(entry.first) || entry.second.state == Fact::State::unknown;
  });
  for (auto& [name, fact] : brief.facts) fact.origin = is_package_fact(name) ? fact.origin : Origin();
  for (auto& [name, record] : brief.conda_packages) record.origin = {};
  for (const auto& [name, package] : report.snapshot.packages) {
    const auto asks_for_extras = [](const std::string& text) { return contains(cut(text, ";").first, "["); };
    Package& kept = brief.packages[name];
    if (has(named, name)) continue;
    kept = {.name = name,
            .version = package.version,
            .range = package.range,
            .editable = package.editable,
            .unsure = package.unsure};
    if (package.installer == "conda" || package.installer == "system") kept.installer = package.installer;
    for (const auto& text : package.requirements) {
      if (is_framework(environment, name) || (asks_for_extras(text) && !contains(text, "extra ==")))
        kept.requirements.push_back(text);
    }
    if (omit < Omit::minor_packages || is_major_package(environment, name)) continue;
    brief.packages.erase(name);
    brief.packages_complete = false;
  }
  brief.problems.insert(brief.problems.end(), report.verdict.problems.begin(), report.verdict.problems.end());
  Json document{{"tensordoctor", TENSORDOCTOR_VERSION}};
  document.update(snapshot_to_json(brief));
  for (auto& fact : document["facts"]) {
    if (fact.value("origin", "").empty()) fact.erase("origin");
  }
  return folded("For <code>tensordoctor --from</code>", code_block("json", json_line(document)));
}

}  // namespace

// GitHub finds mentions and issue numbers after it has undone backslashes, so those go in code spans.
std::string markdown_prose(std::string_view text) {
  const std::string line = clipped(text);
  Strings words;
  for (const auto word : split_words(line)) {
    words.emplace_back();
    if (word.size() > 1 && word.find_first_of("@#") != std::string_view::npos) {
      words.back() = code_span(replace_all(word, "|", "¦"));
      continue;
    }
    for (const char& c : word) {
      // An underscore inside a word means nothing.
      const bool is_inner = c == '_' && &c != &word.front() && &c != &word.back() &&
                            is_alphanumeric(*(&c - 1)) && is_alphanumeric(*(&c + 1));
      if (!is_inner && contains("\\`*_[]<>|~&$#", std::string_view(&c, 1))) words.back() += '\\';
      words.back() += c;
    }
  }
  return join(words, " ");
}

std::string markdown_log(const Report& report) {
  constexpr std::size_t longest_log = 20'000;
  // The error itself comes last.
  std::string lines;
  for (auto line = report.excerpt.rbegin(); line != report.excerpt.rend() && lines.size() < longest_log;
       ++line)
    lines.insert(0, clipped(line->text) + "\n");
  return lines.empty() ? "" : code_block("text", lines);
}

std::string markdown_report(const Report& report, Omit omit, bool with_log) {
  std::string text = "### tensordoctor: " + markdown_prose(describe_outcome(report)) + "\n" +
                     known_upstream(report) + markdown_conclusion(report) + markdown_findings(report, omit) +
                     markdown_facts(report);
  if (with_log && !report.excerpt.empty()) text += "\n" + markdown_log(report);
  if (omit < Omit::package_list) text += markdown_packages(report.snapshot);
  if (omit < Omit::details) text += markdown_snapshot(report, omit);
  return without_log_commands(text + "\n<sub>" + describe_editions(report.catalogue) + "</sub>\n");
}

std::string fitted_to_issue(const std::function<std::string(Omit)>& render) {
  // GitHub takes 65,536 characters in an issue. This leaves the reporter room for their own words.
  constexpr std::size_t longest_report = 60'000;
  std::string text;
  for (const Omit omit :
       {Omit::nothing, Omit::package_list, Omit::minor_packages, Omit::details, Omit::findings}) {
    text = render(omit);
    if (text.size() <= longest_report) break;
  }
  return text;
}

std::string render_markdown(const Report& report) {
  return fitted_to_issue([&](Omit omit) { return markdown_report(report, omit, true); });
}

}  // namespace tensordoctor
