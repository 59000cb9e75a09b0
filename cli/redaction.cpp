#include "cli/redaction.hpp"

#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

// Replaces `name` wherever the test passes, given the text before and after it.
template <typename Test>
void replace_where(std::string& text, const std::string& name, const std::string& by, const Test& passes) {
  for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    const std::string_view whole = text;
    if (!passes(whole.substr(0, at), whole.substr(at + name.size()))) continue;
    text.replace(at, name.size(), by);
    at += by.size() - 1;
  }
}

// A short name such as "max" is also a word, so it counts only in the user's own part of a path, or before
// "@".
bool is_use_of_name(std::string_view name, std::string_view before, std::string_view after) {
  constexpr std::size_t shortest_distinct = 6;
  constexpr std::size_t longest_path = 512;
  if ((!before.empty() && (is_alphanumeric(before.back()) || before.back() == '$' || before.back() == '<')) ||
      (!after.empty() && is_alphanumeric(after.front())))
    return false;
  if (name.size() >= shortest_distinct || std::any_of(name.begin(), name.end(), is_digit)) return true;
  before = before.substr(before.size() - std::min(before.size(), longest_path));
  const auto path = before.substr(before.find_last_of(" \t\n") + 1);
  return after.starts_with('@') || before.ends_with('@') ||
         (path.find_first_of("/\\") != std::string_view::npos && !contains(path, "-packages") &&
          !contains(path, "://"));
}

void each_text(Package& package, auto&& visit) {
  visit(package.origin);
  visit(package.location);
  for (auto& requirement : package.requirements) {
    if (contains(requirement, "/")) visit(requirement);
  }
}

void each_text(Snapshot& snapshot, auto&& visit, RedactionScope scope) {
  for (auto& [name, fact] : snapshot.facts) {
    for (auto& value : fact.values) visit(value);
    visit(fact.origin);
    visit(fact.reason);
  }
  for (auto& [name, package] : snapshot.packages) {
    if (scope == RedactionScope::all) each_text(package, visit);
  }
  for (auto& package : snapshot.hidden_packages) each_text(package, visit);
  for (auto& [name, record] : snapshot.conda_packages) visit(record.origin);
  for (auto& shadow : snapshot.shadows) visit(shadow.path);
  for (auto& overlap : snapshot.overlaps) visit(overlap.file);
  for (auto& damage : snapshot.damage) {
    visit(damage.path);
    visit(damage.reason);
  }
  for (auto& failure : snapshot.load_failures) {
    for (auto* text : {&failure.file, &failure.name, &failure.provider, &failure.hidden}) visit(*text);
  }
  for (auto& problem : snapshot.problems) visit(problem);
}

void redact_findings(std::vector<Finding>& findings, const Redactor& redactor) {
  for (auto& finding : findings) {
    std::vector<std::string*> observed{&finding.title};
    for (auto& [text, origin] : finding.evidence) observed.insert(observed.end(), {&text, &origin});
    if (finding.logged) observed.insert(observed.end(), {&finding.logged->line, &finding.logged->origin});
    for (auto* text : observed) *text = redactor.clean(std::move(*text));
    finding.why = redactor.clean(finding.why, Redactor::Words::of_rules);
    for (auto& fix : finding.fixes) fix.advice = redactor.clean(fix.advice, Redactor::Words::of_rules);
    redact_findings(finding.consequences, redactor);
  }
}

}  // namespace

Identity own_identity() {
  const auto host = real_host();
  Identity identity{host->home(), {}, host->system().name};
  if (identity.home.ends_with('/')) identity.home.pop_back();
  identity.users = {host->setting("USER"), host->setting("LOGNAME"), host->setting("SUDO_USER"),
                    host->setting("USERNAME")};
  return identity;
}

Redactor::Redactor(const Identity& identity, const Catalogue& catalogue, const Snapshot& snapshot)
    : home_(identity.home) {
  for (const auto& row : catalogue.table("redactions").rows) {
    any_.add(std::string(cell(&row, "regex")), cell(&row, "clues"));
    redactions_.push_back(
        {&row, row.contains("unless") ? std::optional(Pattern(row.at("unless"))) : std::nullopt});
  }
  for (const auto& row : catalogue.table("ordinary-names").rows) {
    for (const auto name : split(cell(&row, "names"), '|')) ordinary_.emplace(name);
  }
  for (const auto& [name, package] : snapshot.packages) {
    ordinary_.insert(name);
    for (const auto& module : package.modules) ordinary_.insert(lower(module));
  }
  // A shell puts the name back, so a printed command still works.
  for (const auto& user : identity.users) add_name(user, user == identity.users.front() ? "$USER" : "<user>");
  add_name(identity.host, "<host>");
  add_name(std::string(cut(identity.host, ".").first), "<host>");
}

void Redactor::add_name(const std::string& name, const std::string& replacement) {
  constexpr std::size_t most_names = 256;
  if (name.size() > 2 && !ordinary_.contains(lower(name)) && !Version::parse(name) &&
      names_.size() < most_names)
    names_.emplace(name, replacement);
}

Views Redactor::secrets_in(std::string_view text, std::size_t index) const {
  const auto& unless = redactions_[index].unless;
  Views secrets;
  for (const Views& found : any_.pattern(index).match_all(text)) {
    if (!unless || !unless->found_in(found[0]))
      secrets.push_back(trim(found[found.size() > 1 ? 1 : 0], "\\"));
  }
  return secrets;
}

void Redactor::learn(std::string_view text) {
  for (const std::size_t index : any_.found_in(text)) {
    const Table::Row* row = redactions_[index].row;
    if (cell(row, "learns") != "true") continue;
    for (const auto secret : secrets_in(text, index))
      add_name(std::string(secret), std::string(cell(row, "by")));
  }
}

std::string Redactor::clean(std::string text, Words words) const {
  if (text.empty()) return text;
  if (home_.size() > 1) {
    // "/root" is also the tail of "/mnt/root", and the head of "/rooted".
    replace_where(text, home_, "~", [](std::string_view before, std::string_view after) {
      return (before.empty() || !(is_name_character(before.back()) || before.back() == '~')) &&
             (after.empty() || !is_name_character(after.front()));
    });
  }
  for (const std::size_t index : any_.found_in(text)) {
    const Table::Row* row = redactions_[index].row;
    if (words == Words::of_rules && cell(row, "observed") == "true") continue;
    std::string cleaned;
    std::string_view rest = text;
    for (const auto secret : secrets_in(text, index)) {
      cleaned.append(rest.substr(0, offset_in(rest, secret))).append(cell(row, "by"));
      rest = after(text, secret);
    }
    text = cleaned.append(rest);
  }
  // The longer of two names that start alike sorts later, and must go first.
  for (auto entry = names_.rbegin(); entry != names_.rend(); ++entry) {
    replace_where(text, entry->first, entry->second, [&](std::string_view before, std::string_view after) {
      return is_use_of_name(entry->first, before, after);
    });
  }
  return text;
}

void redact(Observation& observation, Verdict& verdict, const Catalogue& catalogue, RedactionScope scope) {
  Redactor redactor(own_identity(), catalogue, observation.snapshot);
  for (const auto& log : observation.logs) redactor.learn(log.text);
  for (const auto& [name, fact] : observation.snapshot.facts) {
    if (name.starts_with("env.") || name.starts_with("ext.") || name == "python.prefix")
      redactor.learn(fact.text());
  }
  const auto clean = [&](std::string& text) { text = redactor.clean(std::move(text)); };
  each_text(observation.snapshot, clean, scope);
  clean(observation.obstacle);
  for (auto& line : observation.excerpt) clean(line);
  for (auto& open : verdict.undecided) clean(open.reason);
  for (auto& remark : verdict.ignores) clean(remark.origin);
  redact_findings(verdict.findings, redactor);
  redact_findings(verdict.ignored, redactor);
}

}  // namespace tensordoctor
