#include "cli/render/issue_form.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/render/markdown.hpp"
#include "cli/render/summary.hpp"

namespace tensordoctor {
namespace {

// GitHub refuses a URL of much more.
constexpr std::size_t longest_link = 8000;

struct Filling {
  const Report& report;
  Omit omit = Omit::nothing;
  bool with_log = true;

  [[nodiscard]] std::string value_of(std::string_view name) const {
    if (name == "report") return markdown_report(report, omit, false);
    if (name == "log") return with_log ? markdown_log(report) : "";
    const Environment environment(report.snapshot, report.catalogue);
    std::string value = environment.fact(name).text();
    if (name == "system") value = describe_system(report.snapshot);
    if (name == "gpus") value = describe_gpus(report.snapshot);
    if (const Package* package = environment.package(name)) value = package->version;
    return markdown_prose(value);
  }

  [[nodiscard]] std::string field(const Table::Row& row) const {
    for (const auto text : cell_items(&row, "value")) {
      const auto filled = fill_placeholders(text, [&](const Placeholder& placeholder) {
        const std::string value = value_of(placeholder.name);
        return value.empty() ? std::nullopt : std::optional(value);
      });
      if (filled) return std::string(trim(*filled));
    }
    return "";
  }
};

bool is_markdown(const Table::Row& form) { return cell(&form, "file").ends_with(".md"); }

std::vector<Table::Row> fields_of(const Report& report, const Table::Row& form) {
  std::vector<Table::Row> fields = report.catalogue.table("issue-fields").rows;
  std::erase_if(fields, [&](const Table::Row& row) { return cell(&row, "key") != cell(&form, "key"); });
  return fields;
}

std::string body_of(const Filling& filling, const Table::Row& form) {
  std::string text;
  for (const auto& row : fields_of(filling.report, form)) {
    const std::string value = filling.field(row);
    if (row.contains(Column("bullet"))) {
      const auto bullet = cell(&row, "bullet");
      text += fmt::format("* {}{} {}\n", bullet, bullet.ends_with('?') ? "" : ":", value);
      continue;
    }
    text += is_markdown(form) ? fmt::format("\n**{}**\n", cell(&row, "label"))
                              : fmt::format("\n### {}\n", cell(&row, "label"));
    if (!value.empty()) text += "\n" + value + "\n";
  }
  return without_log_commands(text.substr(text.empty() ? 0 : 1));
}

std::string query_of(const Filling& filling, const Table::Row& form) {
  if (is_markdown(form)) return "&body=" + percent_encoded(body_of(filling, form));
  std::string query;
  for (const auto& row : fields_of(filling.report, form)) {
    std::string value = filling.field(row);
    if (row.contains(Column("fenced_by_form")) && !value.empty())
      value = cut(value.substr(0, value.rfind('\n')), "\n").second;
    if (row.contains(Column("id")) && !value.empty())
      query += fmt::format("&{}={}", percent_encoded(row.at("id")), percent_encoded(value));
  }
  return query;
}

}  // namespace

Result<const Table::Row*> find_issue_form(const Catalogue& catalogue, const std::string& project) {
  const Table& forms = catalogue.table("issue-forms");
  if (const Table::Row* form = forms.row(lower(project))) return form;
  Strings names;
  for (const auto& row : forms.rows) names.emplace_back(cell(&row, "key"));
  return failure("there is no template for '" + project + "'. It is one of: " + join(names, ", "));
}

std::string render_issue_form(const Report& report, const Table::Row& form) {
  return fitted_to_issue([&](Omit omit) { return body_of({report, omit}, form); });
}

std::string render_issue_link(const Report& report, const Table::Row& form) {
  const std::string start =
      fmt::format("https://github.com/{}/issues/new?template={}",
                  percent_encoded(cell(&form, "repository"), "/"), percent_encoded(cell(&form, "file")));
  for (const auto& [omit, with_log] : {std::pair{Omit::details, true},
                                       {Omit::findings, true},
                                       {Omit::details, false},
                                       {Omit::findings, false}}) {
    const std::string query = query_of({report, omit, with_log}, form);
    if (!query.empty() && start.size() + query.size() <= longest_link)
      return fmt::format("\n<!-- A new issue, with a short form of this filled in:\n{}{}\n-->\n", start,
                         query);
  }
  return fmt::format("\n<!-- A new issue, to paste this into:\n{}\n-->\n", start);
}

}  // namespace tensordoctor
