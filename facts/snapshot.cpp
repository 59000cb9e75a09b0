#include "facts/snapshot.hpp"

#include <iterator>
#include <stdexcept>

#include "facts/fields.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"

namespace tensordoctor {
namespace {

template <typename T>
void merge_member(std::vector<T>& ours, std::vector<T>& theirs) {
  ours.insert(ours.end(), std::make_move_iterator(theirs.begin()), std::make_move_iterator(theirs.end()));
}

template <typename T>
void merge_member(ByName<T>& ours, ByName<T>& theirs) {
  ours.merge(theirs);
}

void merge_member(ByName<Fact>& ours, ByName<Fact>& theirs) {
  for (auto& [name, fact] : theirs) {
    if (Fact& own = ours[name]; own.state == Fact::State::unknown) own = std::move(fact);
  }
}

void merge_member(std::set<std::string, std::less<>>& ours, std::set<std::string, std::less<>>& theirs) {
  ours.merge(theirs);
}

void merge_member(bool& ours, bool theirs) { ours = ours || theirs; }

void merge_member(Basis& /*ours*/, Basis /*theirs*/) {}

void add_python_markers(const Snapshot& snapshot, MarkerEnvironment& environment) {
  const std::string implementation = snapshot.value(fact::python_implementation);
  if (!implementation.empty()) environment["implementation_name"] = implementation;
  if (implementation == "cpython") environment["platform_python_implementation"] = "CPython";
  if (implementation == "pypy") environment["platform_python_implementation"] = "PyPy";

  const auto version = Version::parse(snapshot.value(fact::python_version));
  if (!version || version->release.size() < 2) return;
  environment["python_version"] = version->prefix(2).text();
  if (version->release.size() < 3) return;
  environment["python_full_version"] = version->text();
  if (implementation == "cpython") environment["implementation_version"] = version->text();
}

}  // namespace

Fact Fact::of(std::string_view value, const Origin& origin) {
  return {.state = State::known, .values = {std::string(value)}, .origin = origin};
}

Fact Fact::list(Strings values, const Origin& origin) {
  return {.state = State::known, .values = std::move(values), .is_list = true, .origin = origin};
}

Fact Fact::absent(const Origin& origin) { return {.state = State::absent, .origin = origin}; }

Fact Fact::unknown(std::string_view reason) { return {.reason = std::string(reason)}; }

std::optional<Range> Package::versions() const {
  if (!range.empty()) return Range::parse(range);
  if (version.empty()) return Range::everything();
  const auto parsed = Version::parse(version);
  return parsed ? std::optional(Range::exactly(*parsed)) : std::nullopt;
}

bool Package::needs(std::string_view dependency) const {
  return std::any_of(requirements.begin(), requirements.end(), [&](std::string_view text) {
    if (std::string_view rest = text; normalize_name(consume_while(rest, is_name_character)) != dependency)
      return false;
    const auto requirement = Requirement::parse(text);
    return requirement && requirement->applies({}) != Truth::no;
  });
}

bool Package::is_compiled_wheel() const {
  return std::any_of(wheel_tags.begin(), wheel_tags.end(),
                     [](const std::string& tag) { return !tag.ends_with("-any"); });
}

std::string Package::label() const {
  return std::string(trim(name + " " + (version.empty() ? range : version)));
}

const Fact& Snapshot::fact(FactName name) const {
  static const Fact never_set;
  const auto found = facts.find(name);
  return found == facts.end() ? never_set : found->second;
}

const Package* Snapshot::package(std::string_view name) const {
  const auto found = packages.find(name);
  return found == packages.end() ? nullptr : &found->second;
}

void Snapshot::set(FactName name, Fact fact) {
  if (find_fact_definition(name) == nullptr) throw std::logic_error("no fact is named " + std::string(name));
  facts.insert_or_assign(std::string(name), std::move(fact));
}

void Snapshot::set(FactName name, std::string_view value, const Origin& origin) {
  set(name, Fact::of(value, origin));
}

void Snapshot::set_or_absent(FactName name, std::string_view value, const Origin& origin) {
  set(name, value.empty() ? Fact::absent(origin) : Fact::of(value, origin));
}

void Snapshot::add_problem(Problem::Kind kind, std::string text) {
  if (Problem problem{kind, std::move(text)}; !has(problems, problem)) problems.push_back(std::move(problem));
}

Strings Snapshot::problems_of(Problem::Kind kind) const {
  Strings texts;
  for (const auto& problem : problems) {
    if (problem.kind == kind) texts.push_back(problem.text);
  }
  return texts;
}

void Snapshot::absorb(Snapshot other) {
  each_field_pair(*this, other, [](auto& ours, auto& theirs) { merge_member(ours, theirs); });
}

MarkerEnvironment marker_environment(const Snapshot& snapshot) {
  MarkerEnvironment environment;
  std::string machine = snapshot.value(fact::python_arch);
  if (machine.empty()) machine = snapshot.value(fact::os_arch);
  const std::string family = snapshot.value(fact::os_family);
  if (family == "linux") {
    const bool python2 = snapshot.value(fact::python_version).starts_with("2.");
    environment = {
        {"os_name", "posix"}, {"sys_platform", python2 ? "linux2" : "linux"}, {"platform_system", "Linux"}};
  } else if (family == "macos") {
    environment = {{"os_name", "posix"}, {"sys_platform", "darwin"}, {"platform_system", "Darwin"}};
    if (machine == "aarch64") machine = "arm64";
  } else if (family == "windows") {
    environment = {{"os_name", "nt"}, {"sys_platform", "win32"}, {"platform_system", "Windows"}};
    if (machine == "x86_64") machine = "AMD64";
    if (machine == "aarch64") machine = "ARM64";
  }
  if (!family.empty() && !machine.empty()) environment["platform_machine"] = machine;
  if (snapshot.fact(fact::os_kernel).is_known())
    environment["platform_release"] = snapshot.value(fact::os_kernel);
  add_python_markers(snapshot, environment);
  return environment;
}

std::string normalize_architecture(std::string_view name) {
  std::string lowered = lower(name);
  if (lowered == "amd64" || lowered == "x64" || lowered == "x86-64") return "x86_64";
  if (lowered == "arm64") return "aarch64";
  if (lowered == "i386" || lowered == "i586" || lowered == "x86") return "i686";
  if (lowered == "powerpc64le") return "ppc64le";
  return lowered;
}

}  // namespace tensordoctor
