#pragma once

#include <string>

#include "base/result.hpp"
#include "cli/render/report.hpp"

namespace tensordoctor {

// A row of the table issue-forms.
Result<const Table::Row*> find_issue_form(const Catalogue& catalogue, const std::string& project);

// The report, laid out under the fields of a project's issue template.
std::string render_issue_form(const Report& report, const Table::Row& form);

// The link to a new issue, in a comment so that it does not show if it is pasted.
std::string render_issue_link(const Report& report, const Table::Row& form);

}  // namespace tensordoctor
