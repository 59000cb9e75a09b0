#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text_parts.hpp"
#include "cli/render/wrap.hpp"

namespace tensordoctor {
namespace {

// What fits one screen.
constexpr std::size_t most_detailed = 3;
constexpr std::size_t most_listed = 10;
constexpr std::size_t most_packages = 6;

class TextWriter {
 public:
  TextWriter(const Report& report, const TextStyle& style) : report_(report), style_(style) {}

  std::string write() {
    header();
    std::size_t count = 0;
    bool shortened = false;
    for (const auto& finding : report_.verdict.findings) {
      if (finding.harmless) continue;
      // Notes are told in full only when there is nothing worse.
      const bool is_aside = finding.severity == Severity::note && count > 0;
      const bool detailed = style_.verbose || (count < most_detailed && !is_aside);
      if (style_.verbose || count < most_listed) add_finding(finding, detailed, detailed || !shortened);
      shortened = shortened || !detailed;
      ++count;
    }
    if (!style_.verbose && count > most_listed)
      text_ += fmt::format("... and {} more\n", count - most_listed);
    footer(shortened);
    return text_;
  }

 private:
  [[nodiscard]] std::string files_read() const {
    constexpr std::size_t most_files = 6;
    Strings files = report_.snapshot.project_files;
    if (!style_.verbose && files.size() > most_files + 1) {
      files[most_files] = counted(files.size() - most_files, "other file");
      files.resize(most_files + 1);
    }
    return files.empty() ? "" : "Read " + join_in_prose(files);
  }

  void header() {
    const Snapshot& snapshot = report_.snapshot;
    // For one on this machine, the first finding says so.
    if (snapshot.fact(fact::python_log_executable).is_absent()) {
      const std::string prefix = printable(snapshot.value(fact::python_log_prefix));
      text_ +=
          paint("1", "The log is from " + prefix + ", not from the environment that was checked.", style_) +
          "\n";
    }
    Strings parts{
        describe_system(snapshot),
        describe_python(snapshot),
        snapshot.packages.empty() && !snapshot.packages_complete
            ? ""
            : counted(snapshot.packages.size(), "package"),
        report_.verdict.ways.empty() ? "" : counted(report_.verdict.ways.size(), "way") + " to install",
        describe_gpus(snapshot),
        snapshot.code_paths.empty() ? "" : "with the code in " + join(snapshot.code_paths, ", ")};
    Strings packages = describe_major_packages(report_);
    if (!style_.verbose && packages.size() > most_packages) packages.resize(most_packages);
    std::erase(parts, "");
    for (const auto& line : {files_read(), join(parts, " · "), join(packages, " · ")}) {
      if (!line.empty()) text_ += printable(line) + "\n";
    }
  }

  void add_finding(const Finding& finding, bool detailed, bool spaced) {
    if (spaced && !text_.empty()) text_ += "\n";
    text_ += finding_text(
        finding, detailed ? finding_details(finding, report_, style_.verbose) : std::vector<Detail>{},
        style_);
  }

  void add_trace() {
    for (const auto& [rule, subject, cause, reason] : report_.verdict.trace) {
      text_ += printable(cause.empty()
                             ? fmt::format("Dropped {} ({}): {}.", rule, subject, reason)
                             : fmt::format("Folded {} ({}) into {}: {}.", rule, subject, cause, reason)) +
               "\n";
    }
  }

  void footer(bool shortened) {
    if (!text_.empty()) text_ += "\n";
    if (const std::string noise = describe_harmless(report_.verdict); !noise.empty())
      text_ += wrap(printable(noise), 0) + "\n";
    const std::string outcome = printable(describe_outcome(report_));
    text_ += paint(report_.verdict.conclusion.outcome == Outcome::clear ? "1;32" : "1", outcome, style_) +
             (shortened ? " --verbose shows every one in full.\n" : "\n");
    text_ += details_text(conclusion_details(report_), 2, style_);
    for (const auto& gap : describe_gaps(report_)) text_ += printable(gap) + "\n";
    if (style_.verbose) add_trace();
    text_ += paint("2", describe_editions(report_.catalogue), style_) + "\n";
    if (!style_.verbose) return;
    for (const auto& open : report_.verdict.undecided)
      text_ += fmt::format("  {}: {}\n", open.rule, printable(open.reason));
  }

  const Report& report_;
  const TextStyle& style_;
  std::string text_;
};

}  // namespace

std::string paint(std::string_view code, const std::string& text, const TextStyle& style) {
  return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
}

std::string details_text(const std::vector<Detail>& details, std::size_t indent, const TextStyle& style) {
  constexpr std::size_t label_width = 15;
  std::string text;
  for (const auto& detail : details) {
    std::string body =
        detail.kind == Detail::Kind::command ? paint("32", detail.text, style) : printable(detail.text);
    if (detail.kind == Detail::Kind::prose) body = wrap(body, indent + label_width);
    text += fmt::format("{:{}}{}{}\n", "", indent,
                        paint("2", fmt::format("{:{}}", detail.label, label_width), style), body);
  }
  return text;
}

std::string finding_text(const Finding& finding, const std::vector<Detail>& details, const TextStyle& style) {
  const std::string where = finding.places.empty() ? finding.holds_for : finding.places.front().origin.text();
  const std::string place = details.empty() && !where.empty() ? " (" + where + ")" : "";
  const char* colour = finding.severity == Severity::error ? "1;31" : "1;33";
  return fmt::format(
             "{}  {}  {}\n",
             paint(finding.severity == Severity::note ? "1;36" : colour, severity_label(finding), style),
             paint("1", printable(finding.title + place), style),
             paint("2", "[" + finding.rule + "]", style)) +
         details_text(details, name_of(finding.severity).size() + 2, style);
}

std::string render_text(const Report& report, const TextStyle& style) {
  return without_log_commands(TextWriter(report, style).write());
}

}  // namespace tensordoctor
