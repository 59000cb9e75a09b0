#pragma once

#include <string>
#include <vector>

#include "cli/render/report.hpp"

namespace tensordoctor {

// One labelled line under a finding's title.
struct Detail {
  enum class Kind { prose, quotation, command, link };

  std::string label;  // empty when it continues the one before
  std::string text;
  Kind kind = Kind::prose;
  bool is_in_log = false;
};

// Brief details give the gist of how we know; full ones give every origin, fix and source.
std::vector<Detail> finding_details(const Finding& finding, const Report& report, bool full);

// Those among them that say what to do.
std::vector<Detail> fix_details(const Finding& finding, const Report& report, bool full);

// What stands under the verdict: a failure that nothing explains, what would decide it, or what to type next.
std::vector<Detail> conclusion_details(const Report& report);

// "/srv/app/train.py:12, in main". Empty if the log does not say.
std::string describe_place(const Failure& failure);

// "error", or "likely error".
std::string severity_label(const Finding& finding);

// One sentence for all the log lines that mean nothing; empty if there are none.
std::string describe_harmless(const Verdict& verdict);

// The `tensordoctor fix` that sees what the report does, with these options first.
std::string fix_invocation(const Report& report, const Strings& first = {});

}  // namespace tensordoctor
