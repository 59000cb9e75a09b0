#include "rules/engine/verdict/open_question.hpp"

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

// How many rules wait for each unknown package or fact. A rule that waits for several is shared among them,
// and one about a package that nothing brings in does not count.
struct Tally {
  ByName<double> packages;
  ByName<double> facts;
};

bool is_unknown(const Environment& environment, const std::string& name) {
  if (contains(name, ".")) return environment.fact(name).state == Fact::State::unknown;
  const Package* package = environment.package(name);
  if (package == nullptr) return environment.has_package(name) == Truth::unknown;
  return package->version.empty() || !package->range.empty();
}

Tally tally_unknowns(const Environment& environment, const std::vector<Undecided>& undecided) {
  ByName<bool> is_needed;
  const auto will_be_installed = [&](std::string_view name) {
    const auto& packages = environment.snapshot().packages;
    const auto [entry, is_new] = is_needed.try_emplace(std::string(name));
    if (is_new && !environment.snapshot().packages_complete)
      entry->second = std::any_of(packages.begin(), packages.end(),
                                  [&](const auto& other) { return other.second.needs(name); });
    return entry->second;
  };
  Tally tally;
  for (const auto& open : undecided) {
    if (open.severity == Severity::note) continue;
    Strings unknown;
    bool has_listed_package = false;
    bool has_absent_package = false;
    for (const auto& name : open.grounds) {
      if (is_unknown(environment, name)) unknown.push_back(name);
      if (contains(name, ".") && !is_package_fact(name)) continue;
      const auto package = cut(name, ".").first;
      const bool is_listed = environment.package(package) != nullptr;
      has_listed_package = has_listed_package || is_listed;
      has_absent_package = has_absent_package || (!is_listed && !will_be_installed(package));
    }
    for (const auto& name : has_listed_package && !has_absent_package ? unknown : Strings{}) {
      const double share = 1.0 / static_cast<double>(unknown.size());
      (contains(name, ".") ? tally.facts : tally.packages)[name] +=
          is_major_package(environment, name) ? 2 * share : share;
    }
  }
  return tally;
}

bool is_pinned_by_another(const Snapshot& snapshot, const std::string& name) {
  for (const auto& [other, package] : snapshot.packages) {
    for (const auto& text : package.requirements) {
      const auto requirement = Requirement::parse(text);
      if (requirement && requirement->name == name && requirement->specifier.clauses.size() == 1 &&
          requirement->specifier.clauses.front().op == Operator::equal)
        return true;
    }
  }
  return false;
}

std::string most_wanted(const ByName<double>& tally) {
  const auto most = std::max_element(tally.begin(), tally.end(),
                                     [](const auto& a, const auto& b) { return a.second < b.second; });
  return most == tally.end() ? "" : most->first;
}

std::string question_about_fact(const Environment& environment, const std::string& name) {
  const Table& questions = environment.catalogue().table("questions");
  const bool is_report = environment.snapshot().basis == Basis::report;
  if (!is_report && name == fact::python_version)
    return question_text(environment.catalogue(), "target-python");
  const std::string group = std::string(cut(name, ".").first) + ".*";
  if (is_report && questions.row(group) != nullptr)
    return question_text(environment.catalogue(), group, name);
  if (!is_report && is_package_fact(name))
    return question_text(environment.catalogue(), "target-build", name);
  return question_text(environment.catalogue(), is_report ? "report-fact" : "target-fact", name);
}

}  // namespace

std::string question_text(const Catalogue& catalogue, std::string_view key, const std::string& name) {
  return replace_all(cell(catalogue.table("questions").row(key), "ask"), "{name}", name);
}

OpenQuestion find_open_question(const Environment& environment, const std::vector<Undecided>& undecided) {
  const Snapshot& snapshot = environment.snapshot();
  const Catalogue& catalogue = environment.catalogue();
  if (snapshot.basis == Basis::installation) {
    if (snapshot.packages_complete) return {};
    return {question_text(catalogue, "no-list"), true};
  }
  Tally tally = tally_unknowns(environment, undecided);
  // A project need not pin each small dependency of its dependencies.
  std::erase_if(tally.packages, [&](const auto& entry) {
    return snapshot.basis == Basis::requirements && environment.package(entry.first) == nullptr &&
           (!is_major_package(environment, entry.first) || is_pinned_by_another(snapshot, entry.first));
  });
  // One pin is as likely a line of a report as a project's whole list.
  const bool is_partial =
      !snapshot.packages_complete && (snapshot.basis == Basis::report || snapshot.packages.size() < 2);
  if (is_partial) {
    const std::string name = most_wanted(tally.packages);
    return {question_text(catalogue, name.empty() ? "no-list" : "report-package", name), true};
  }
  if (const std::string name = most_wanted(tally.packages); !name.empty()) {
    const char* key = snapshot.basis == Basis::lock ? "lock-package" : "requirements-package";
    return {question_text(catalogue, snapshot.basis == Basis::report ? "report-package" : key, name), true};
  }
  // No rule may know these names, but they can bring in any package at any version.
  if (snapshot.basis == Basis::requirements && !snapshot.packages.empty() &&
      std::ranges::all_of(snapshot.packages, [&](const auto& entry) {
        return is_unknown(environment, entry.first) && !is_major_package(environment, entry.first);
      }))
    return {question_text(catalogue, "requirements-open"), true};
  const std::string name = most_wanted(tally.facts);
  return {name.empty() ? "" : question_about_fact(environment, name)};
}

}  // namespace tensordoctor
