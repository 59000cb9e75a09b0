// Installs in order. An installer keeps a package that fits, and replaces one that a new package rules out.

#include "probes/readers/docker/python_environment.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor::docker {
namespace {

bool is_exact(const Package& package) { return !package.version.empty() && package.range.empty(); }

const std::vector<Table::Row>& release_rows(const std::string& name, const Tables& tables) {
  static const Table none;
  const auto found = tables.find(name);
  const bool is_package = found != tables.end() && find_table(tables, "release-dates").row(name) != nullptr;
  return is_package ? found->second.get().rows : none.rows;
}

// The row of the release that an installer would take. Null if the tables do not know it.
const Table::Row* newest_release(const Package& package, std::string_view python, const Tables& tables) {
  const Range wanted = package.versions().value_or(Range());
  const auto series = Version::parse(python);
  const auto& rows = release_rows(package.name, tables);
  const auto found = std::find_if(rows.rbegin(), rows.rend(), [&](const Table::Row& row) {
    const auto pythons = Range::parse(cell(&row, "python"));
    return !Range::parse(cell(&row, "key")).value_or(Range()).intersection(wanted).empty() &&
           (!series || !pythons || Range::series(*series).within(*pythons) != Truth::no);
  });
  return found == rows.rend() ? nullptr : &*found;
}

// To an installer a vendor's 2.6.0a0 is older than 2.6.0, which to a Range it is not.
Truth meets(const Package& installed, const std::string& range) {
  if (range.empty()) return Truth::yes;
  if (const auto specifier = Specifier::parse(range); specifier && is_exact(installed))
    return truth(specifier->admits(installed.version));
  const auto versions = installed.versions();
  return versions ? versions->within(Range::parse(range).value_or(Range::everything())) : Truth::unknown;
}

class Installation {
 public:
  Installation(PythonEnvironment& environment, const InstallRequest& request, const Tables& tables)
      : environment_(environment),
        packages_(environment.contents.packages),
        request_(request),
        tables_(tables) {}

  void run() {
    for (const auto& [name, wanted] : request_.listed.packages) take(wanted);
    for (const auto& name : request_.from_source) take({.name = name, .origin = request_.origin});
    if (request_.without_dependencies) return;
    if (request_.has_unknown_needs) doubt_earlier({});
    for (const auto& [name, range] : request_.listed.constraints)
      replace_unless_it_meets(name, range, nullptr);
    std::set<std::string> followed;
    while (!pending_.empty()) {
      const std::string name = std::move(pending_.back());
      pending_.pop_back();
      if (followed.insert(name).second) follow_needs_of(name);
    }
  }

 private:
  void take(Package wanted) {
    const std::string name = wanted.name;
    const bool is_from_source = request_.from_source.contains(name) && !is_exact(wanted);
    const bool is_renewed = request_.upgrades || is_from_source;
    wanted.unsure = wanted.unsure || request_.runs != Truth::yes;
    pending_.push_back(name);
    const Package* installed = environment_.contents.package(name);
    const Truth fits = installed == nullptr
                           ? Truth::no
                           : meets(*installed, is_exact(wanted) ? "==" + wanted.version : wanted.range);
    const bool is_kept = fits == Truth::yes && !is_renewed;
    if (is_kept && (!is_exact(wanted) || wanted.unsure)) return;

    const bool may_be_kept = installed == nullptr ? environment_.may_hold_anything
                                                  : fits != Truth::no && !installed->location.empty();
    if (is_from_source || (may_be_kept && !is_renewed && !is_exact(wanted))) wanted.location = "the image";
    if (installed != nullptr && wanted.unsure)
      wanted = {.name = name, .origin = wanted.origin, .unsure = true};
    if (is_kept) wanted.version = installed->version;
    if (!is_kept) choose_build(name, installed == nullptr || fits == Truth::no || is_renewed, wanted);
    remove_other_providers(name);
    chosen_.insert(name);
    packages_[name] = std::move(wanted);
  }

  void choose_build(const std::string& name, bool is_new, const Package& wanted) {
    environment_.builds.erase(name);
    if (is_new && wanted.location.empty() && !request_.build.empty() &&
        has(dockerfile_words(tables_, "built-for-each-index"), name))
      environment_.builds[name] = request_.build;
  }

  // They install the same files, and the last one wins.
  void remove_other_providers(const std::string& name) {
    for (const auto& row : find_table(tables_, "providers").rows) {
      Views family = cell_items(&row, "providers");
      family.push_back(cell(&row, "key"));
      for (const auto other : has(family, name) ? family : Views()) {
        if (other != name && request_.listed.package(other) == nullptr) packages_.erase(std::string(other));
      }
    }
  }

  void follow_needs_of(const std::string& name) {
    const Package* installed = environment_.contents.package(name);
    const bool has_extras = request_.with_extras.contains(name);
    // The needs of what was there before were met then.
    if (installed != nullptr && !chosen_.contains(name) && !has_extras && !is_exact(*installed)) return;
    const Package package = installed == nullptr ? Package{.name = name} : *installed;
    const Table::Row* release =
        newest_release(package, environment_.contents.value(fact::python_version), tables_);
    const bool is_new_and_listed = chosen_.contains(name) && request_.listed.package(name) != nullptr;
    if (has_extras || (is_new_and_listed && release == nullptr)) doubt_what_it_may_need(name);
    const MarkerEnvironment markers = marker_environment(environment_.contents);
    for (const auto text : cell_items(release, "requires")) {
      const auto need = Requirement::parse(text);
      if (!need || need->applies(markers) == Truth::no) continue;
      const bool is_sure = is_exact(package) && !package.unsure && need->applies(markers) == Truth::yes;
      replace_unless_it_meets(need->name, need->specifier.text(), is_sure ? &package : nullptr);
      pending_.push_back(need->name);
    }
  }

  // Only with `requirer` is it known what takes its place.
  void replace_unless_it_meets(const std::string& name, const std::string& range, const Package* requirer) {
    const auto found = packages_.find(name);
    if (found == packages_.end() || chosen_.contains(name) || request_.listed.overridden.contains(name))
      return;
    Package& package = found->second;
    const Truth fits = meets(package, range);
    if (fits == Truth::yes) return;
    const std::string location = fits == Truth::unknown ? package.location : "";
    const bool is_pin = range.starts_with("==") && range.find_first_of(",*") == std::string::npos;
    if (fits == Truth::unknown && !is_pin && package.version.empty()) return;
    package = {.name = name, .origin = requirer == nullptr ? request_.origin : requirer->origin};
    if (requirer != nullptr) (is_pin ? package.version : package.range) = is_pin ? range.substr(2) : range;
    if (!is_exact(package)) package.location = location;
    choose_build(name, requirer != nullptr && fits == Truth::no, package);
    chosen_.insert(name);
  }

  void doubt_what_it_may_need(const std::string& name) {
    if (has(dockerfile_words(tables_, "needs-nothing"), name)) return;
    const Views numeric = dockerfile_words(tables_, "needs-numpy");
    const bool is_plain = has(dockerfile_words(tables_, "needs-no-numpy"), name);
    if (request_.with_extras.contains(name) || !(is_plain || has(numeric, name))) return doubt_earlier({});
    Views spared = dockerfile_words(tables_, "frameworks");
    if (is_plain) spared.insert(spared.end(), numeric.begin(), numeric.end());
    doubt_earlier(spared);
  }

  void doubt_earlier(const Views& spared) {
    for (auto& [name, package] : packages_)
      package.unsure = package.unsure || (!chosen_.contains(name) && !has(spared, name));
  }

  PythonEnvironment& environment_;
  ByName<Package>& packages_;
  const InstallRequest& request_;
  const Tables& tables_;
  std::set<std::string> chosen_;  // whose versions this command settles
  Strings pending_;               // whose needs are still to be followed
};

}  // namespace

void PythonEnvironment::install(const InstallRequest& request, const Tables& tables) {
  const Snapshot& listed = request.listed;
  const bool was_whole = contents.packages_complete || (contents.packages.empty() && !may_hold_anything);
  const bool adds_only_listed =
      listed.packages_complete || (request.without_dependencies && contents.packages_complete);
  contents.packages_complete =
      was_whole && adds_only_listed && !request.has_unknown_needs && request.runs == Truth::yes;
  Installation(*this, request, tables).run();
  for (const auto& [name, record] : listed.conda_packages) contents.conda_packages[name] = record;
  contents.constraints.insert(listed.constraints.begin(), listed.constraints.end());
  contents.overridden.insert(listed.overridden.begin(), listed.overridden.end());
}

void PythonEnvironment::keep_only(const InstallRequest& request) {
  if (request.runs != Truth::yes) return doubt_packages();
  const auto is_unlisted = [&](const auto& entry) { return request.listed.package(entry.first) == nullptr; };
  std::erase_if(contents.packages, is_unlisted);
  std::erase_if(builds, is_unlisted);
}

void PythonEnvironment::uninstall(const std::string& name, Truth runs) {
  if (runs == Truth::yes) {
    contents.packages.erase(name);
    builds.erase(name);
  } else if (const auto found = contents.packages.find(name); found != contents.packages.end()) {
    found->second.unsure = true;
  }
}

void PythonEnvironment::set_python(std::string_view version, const Origin& origin) {
  const auto before = Version::parse(contents.value(fact::python_version));
  const auto now = Version::parse(version);
  if (!now || now->release.size() < 2) {
    contents.facts.erase(std::string(fact::python_version));
    return;
  }
  const bool is_same_series = before && before->prefix(2) == now->prefix(2);
  if (before && !is_same_series) doubt_packages();
  if (!is_same_series) contents.set(fact::python_version, version, origin);
}

void PythonEnvironment::doubt_packages() {
  contents.packages_complete = false;
  for (auto& [name, package] : contents.packages) package.unsure = true;
}

void PythonEnvironment::overlay(const PythonEnvironment& other) {
  PythonEnvironment merged = other;
  merged.contents.packages_complete = other.contents.packages_complete && contents.packages.empty();
  merged.may_hold_anything = may_hold_anything || other.may_hold_anything;
  for (auto [name, package] : contents.packages) {
    // The other may hold it too, as a dependency.
    package.unsure = package.unsure || !other.contents.packages_complete;
    if (merged.contents.packages.emplace(name, package).second && builds.contains(name))
      merged.builds[name] = builds.at(name);
  }
  merged.contents.facts.insert(contents.facts.begin(), contents.facts.end());
  *this = std::move(merged);
}

Views dockerfile_words(const Tables& tables, std::string_view key) {
  return cell_items(find_table(tables, "dockerfile-words").row(key), "words");
}

std::string release_that_pins(const std::string& name, const Package& pinned, const Tables& tables) {
  Views releases;
  for (const auto& row : release_rows(name, tables)) {
    if (!has(cell_items(&row, "requires"), pinned.name + "==" + pinned.version)) continue;
    for (const auto pin : cell_items(&row, "key")) releases.push_back(trim(pin, "="));
  }
  return releases.size() == 1 ? std::string(releases.front()) : "";
}

}  // namespace tensordoctor::docker
