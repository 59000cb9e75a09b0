
#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// The lower bound, or the pin, that a package declares for a wheel whose name starts with `prefix`.
std::string declared_version(const Package& package, std::string_view prefix) {
  for (const auto& text : package.requirements) {
    const auto requirement = text.starts_with(prefix) ? Requirement::parse(text) : std::nullopt;
    if (!requirement || requirement->name.ends_with("frontend")) continue;
    for (const auto& clause : requirement->specifier.clauses) {
      if (clause.op == Operator::equal || clause.op == Operator::at_least) return clause.version.text();
    }
  }
  return "";
}

// Reads one package by its rows of the table build-files, which explains the columns.
class BuildReader {
 public:
  BuildReader(const FileSystem& file_system, const Snapshot& snapshot, const Package& package)
      : file_system_(file_system), snapshot_(snapshot), package_(package) {}

  // Unknown if the row gives no value.
  Fact read(const Table::Row& row) {
    const Fact text = text_for(row);
    if (!text.is_known() || cell(&row, "regex").empty()) return with_value(text, cell(&row, "value"));
    const Views found = shared_pattern(cell(&row, "regex")).match(text.values.front());
    if (found.empty()) return Fact::unknown(text.origin.text() + " does not say");
    return with_value(text, cell(&row, "value").empty() ? found.back() : cell(&row, "value"));
  }

 private:
  static Fact with_value(const Fact& text, std::string_view value) {
    return text.is_known() && !value.empty() ? Fact::of(value, text.origin) : text;
  }

  [[nodiscard]] const Package* plugin_for(const Table::Row& row) const {
    const Pattern pattern = shared_pattern(cell(&row, "plugin"));
    for (const auto& [name, package] : snapshot_.packages) {
      if (pattern.found_in(name)) return &package;
    }
    return nullptr;
  }

  Fact text_for(const Table::Row& row) {
    if (const auto file = cell(&row, "file"); !file.empty()) {
      const std::string path = package_.location + "/" + std::string(file);
      if (!files_.contains(path)) files_[path] = file_system_.text_of(path);
      return Fact::of(files_[path], path);
    }
    if (cell(&row, "label") == "local") return Fact::of(cut(package_.version, "+").second, package_.origin);
    if (cell(&row, "label") == "conda") {
      const auto record = snapshot_.conda_packages.find(package_.name);
      if (record == snapshot_.conda_packages.end() || package_.installer != "conda") return {};
      return Fact::of(record->second.build, record->second.origin);
    }
    const Package* owner = cell(&row, "plugin").empty() ? &package_ : plugin_for(row);
    if (owner == nullptr) return {};
    const auto wheel = cell(&row, "requirement");
    const std::string text = wheel.empty() ? owner->name : declared_version(*owner, wheel);
    return text.empty() ? Fact{} : Fact::of(text, owner->origin);
  }

  const FileSystem& file_system_;
  const Snapshot& snapshot_;
  const Package& package_;
  ByName<std::string> files_;
};

// A build for one accelerator has no version of another.
void record_build(const std::string& package, ByName<Fact> found, Snapshot& snapshot) {
  const Fact& local = found[std::string(fact::local.member)];
  if (local.is_known()) snapshot.set(fact::local.of(package), local);
  const auto build = found.find(fact::build.member);
  if (build == found.end()) return;
  const Fact& kind = build->second;
  snapshot.set(fact::build.of(package), kind);
  for (const auto& [detail, its_kind] :
       {std::pair{fact::cuda, "cuda"}, {fact::cudnn, "cuda"}, {fact::rocm, "rocm"}}) {
    const Fact& value = found[std::string(detail.member)];
    Fact result = value.is_known() ? Fact::of(value.text(), kind.origin)
                                   : Fact::unknown(kind.origin.text() + " does not say");
    if (kind.text() != its_kind) result = kind.is_known() ? Fact::absent(kind.origin) : kind;
    snapshot.set(detail.of(package), result);
  }
}

}  // namespace

void probe_builds(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  for (const auto& [name, package] : snapshot.packages) {
    BuildReader reader(host, snapshot, package);
    ByName<Fact> found;
    Strings owners{name};
    for (const auto& row : options.table("build-files").rows) {
      const auto key = cell(&row, "key");
      // tf-nightly and tensorflow-cpu are the same files under other names.
      if (key != name && (snapshot.packages.contains(key) || !has(package.modules, key))) continue;
      if (!cell(&row, "also").empty()) add_once(owners, cell(&row, "also"));
      Fact& value = found[std::string(cell(&row, "fact"))];
      if (!value.is_known()) value = reader.read(row);
    }
    for (const auto& owner : found.empty() ? Strings{} : owners) record_build(owner, found, snapshot);
  }
}

}  // namespace tensordoctor
