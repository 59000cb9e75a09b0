#include "cli/render/comparison.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "cli/render/text_parts.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_differences = 25;
constexpr std::size_t most_groups = 10;

std::string group_name(const Group& group, bool in_full) {
  constexpr std::size_t most_named = 3;
  Strings names = group.inputs;
  if (!in_full && names.size() > most_named + 1) {
    names[most_named] = std::to_string(names.size() - most_named) + " more";
    names.resize(most_named + 1);
  }
  return printable(join_in_prose(names));
}

std::string comparison_text(const Comparison& comparison, const std::string& first, const std::string& second,
                            const TextStyle& style) {
  constexpr std::size_t widest = 40;
  std::vector<Difference> rows = comparison.differences;
  if (!style.verbose && rows.size() > most_differences) rows.resize(most_differences);
  const std::size_t left_out = comparison.differences.size() - rows.size();
  if (!rows.empty()) rows.insert(rows.begin(), {"", first, second});
  std::array<std::size_t, 3> widths{};
  for (const auto& row : rows) {
    const std::array sizes{row.name.size(), row.first.size(), row.second.size()};
    for (std::size_t i = 0; i < sizes.size(); ++i)
      widths.at(i) = std::max(widths.at(i), std::min(sizes.at(i), widest));
  }
  std::string text;
  for (const auto& row : rows) {
    const std::string line =
        printable(fmt::format("  {:{}}  {:{}}  {:{}}  {}", row.name, widths[0], row.first, widths[1],
                              row.second, widths[2], row.rules.empty() ? "" : "<- " + join(row.rules, ", ")));
    text += paint(row.rules.empty() ? "0" : "1", std::string(trim_end(line)), style) + "\n";
  }
  if (left_out > 0) text += fmt::format("  ... and {} more; --verbose shows all\n", left_out);
  for (const auto& [name, findings] :
       {std::pair{first, &comparison.only_in_first}, {second, &comparison.only_in_second}}) {
    if (!findings->empty()) text += "\nOnly in " + name + ":\n";
    for (const auto& finding : *findings) text += finding_text(finding, {}, style);
  }
  return text;
}

Json findings_in_brief(const std::vector<Finding>& findings) {
  Json list = Json::array();
  for (const auto& finding : findings) {
    list.push_back({{"rule", finding.rule},
                    {"severity", name_of(finding.severity)},
                    {"title", finding.title},
                    {"subjects", finding.subjects}});
  }
  return list;
}

}  // namespace

std::string render_groups_text(const std::vector<Group>& groups, const TextStyle& style) {
  const Group& usual = groups.front();
  if (groups.size() == 1)
    return without_log_commands("No known difference between " + group_name(usual, style.verbose) + ".\n");
  if (groups.size() == 2 && usual.inputs.size() == 1)
    return without_log_commands(
        comparison_text(groups[1].comparison, group_name(usual, false), group_name(groups[1], false), style));
  std::string text = fmt::format("{}. The largest has {}: {}.\n", counted(groups.size(), "group"),
                                 counted(usual.inputs.size(), "input"), group_name(usual, style.verbose));
  for (std::size_t i = 1; i < groups.size() && (style.verbose || i <= most_groups); ++i) {
    text += "\n" + paint("1", "Odd out: " + group_name(groups[i], style.verbose), style) + "\n" +
            comparison_text(groups[i].comparison, "the largest group",
                            groups[i].inputs.size() == 1 ? "this one" : "these", style);
  }
  if (!style.verbose && groups.size() > most_groups + 1)
    text += fmt::format("\n... and {}; --verbose shows all\n",
                        counted(groups.size() - most_groups - 1, "more group"));
  return without_log_commands(text);
}

std::string render_groups_json(const std::vector<Group>& groups) {
  Json document{{"schema", 1}, {"groups", Json::array()}};
  for (const auto& [inputs, comparison] : groups) {
    Json differences = Json::array();
    for (const auto& [name, first, second, rules] : comparison.differences)
      differences.push_back({{"name", name}, {"first", first}, {"this", second}, {"rules", rules}});
    document["groups"].push_back({{"inputs", inputs},
                                  {"differences", differences},
                                  {"only_in_first", findings_in_brief(comparison.only_in_first)},
                                  {"only_in_this", findings_in_brief(comparison.only_in_second)}});
  }
  return json_text(document);
}

}  // namespace tensordoctor
