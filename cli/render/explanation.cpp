#include "cli/render/explanation.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/render/wrap.hpp"

namespace tensordoctor {
namespace {

void list_conditions(const Condition& group, const std::string& indent, Strings& lines) {
  for (const auto& term : group.terms) {
    lines.push_back(indent + term.text + (term.terms.empty() ? "" : " of:"));
    if (term.kind == Condition::Kind::none)
      lines.back() = indent + (term.terms.size() == 1 ? "not:" : "not all of:");
    list_conditions(term, indent + "  ", lines);
  }
}

std::string describe_fix(const Fix& fix) {
  Strings steps;
  if (!fix.unset.empty()) steps.push_back("unset " + join_in_prose(fix.unset));
  if (!fix.remove.empty()) steps.push_back("remove " + join_in_prose(fix.remove));
  for (const auto& install : fix.install)
    steps.emplace_back(trim("install " + install.package + " " + install.specifier));
  if (!fix.advice.empty()) steps.push_back(fix.advice);
  return join(steps, "; ");
}

Strings list_rows(const Table& table) {
  Strings lines;
  for (const auto& row : table.rows) {
    lines.emplace_back(cell(&row, "key"));
    for (const auto& [column, value] : row) {
      if (column != "key") lines.back().append("  ").append(column).append(": ").append(value);
    }
  }
  return lines;
}

}  // namespace

std::string render_explanation(const Rule& rule) {
  std::string text =
      printable(fmt::format("{}  {}  [{}]", name_of(rule.severity), rule.general_title(), rule.id)) + "\n";
  if (!rule.withdrawn.empty()) return text + "\nWithdrawn: " + printable(rule.withdrawn) + "\n";
  if (!rule.why.empty()) text += "\n" + wrap(printable(rule.why), 0) + "\n";
  const auto section = [&](const std::string& heading, const Strings& lines) {
    if (!lines.empty()) text += "\n" + heading + "\n";
    for (const auto& line : lines) text += "  " + printable(line) + "\n";
  };

  Strings conditions;
  list_conditions(rule.when, "", conditions);
  section("Applies when", conditions);
  Strings sources = rule.refs;
  for (const auto& [table, key] : rule.lookups) {
    section(fmt::format("With the row for {} from the table {}", key, table.get().name),
            list_rows(table.get()));
    for (const auto& source : table.get().sources) add_once(sources, source);
  }
  Strings signatures;
  for (const auto& signature : rule.signatures)
    signatures.push_back((signature.is_regex ? "regex: " : "") + signature.pattern);
  section(rule.needs_log ? "Only if the log shows" : "Confirmed if the log shows", signatures);
  Strings fixes;
  for (const auto& fix : rule.fixes) {
    fixes.push_back((fixes.empty() ? "" : "or ") + describe_fix(fix));
    if (!fix.when.terms.empty()) fixes.emplace_back("  only when");
    list_conditions(fix.when, "    ", fixes);
  }
  section("Fix", fixes);
  section("Sources", sources);
  if (rule.is_check) return text + "\nThis is a built-in check, which reads the environment's own files.\n";
  return text + (rule.reproduced ? "\nReproduced on a real install.\n"
                                 : "\nDocumented by its sources; not reproduced on a real install.\n");
}

}  // namespace tensordoctor
