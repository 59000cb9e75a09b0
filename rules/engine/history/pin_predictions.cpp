#include "rules/engine/history/pin_predictions.hpp"

#include <fmt/core.h>

#include "rules/engine/checks/reach.hpp"
#include "rules/engine/history/release_choice.hpp"

namespace tensordoctor {
namespace {

// A pre-release may have been made before or after any change in its series.
std::optional<Range> released_versions(const Environment& environment, std::string_view name) {
  const Package* package = environment.snapshot().package(name);
  if (package == nullptr) return name == "python" ? installed_versions(environment, name) : std::nullopt;
  const auto version = Version::parse(package->version);
  return version && version->is_prerelease() ? std::nullopt : installed_versions(environment, name);
}

std::string error_of(ImportFailure::Kind kind, std::string_view module, std::string_view name) {
  if (kind == ImportFailure::Kind::module)
    return fmt::format("ModuleNotFoundError: No module named '{}'", module);
  if (kind == ImportFailure::Kind::name)
    return fmt::format("ImportError: cannot import name '{}' from '{}'", name, module);
  return fmt::format("AttributeError: module '{}' has no attribute '{}'", module, name);
}

ImportFailure failure_of(const std::string& package, const Clash& clash) {
  return {.kind = clash.kind,
          .package = package,
          .statement = fmt::format("import {}", clash.root),
          .imported = std::string(clash.root),
          .error = error_of(clash.kind, clash.module, clash.name),
          .module = std::string(clash.module),
          .name = std::string(clash.name),
          .provider = std::string(clash.provider),
          .chain = {{.module = std::string(clash.root), .package = package}}};
}

class Predictor {
 public:
  explicit Predictor(const Environment& environment) : environment_(environment) {}

  std::vector<ImportFailure> predict() {
    for (const auto& [name, history] : environment_.catalogue().histories) {
      const auto versions = name == "python" ? std::nullopt : released_versions(environment_, name);
      if (!versions) continue;
      for (const auto provider : history.clashing_packages()) {
        const auto theirs = released_versions(environment_, provider);
        if (!theirs) continue;
        for (const auto& clash : history.clashes_with(provider)) {
          if (both(versions->within(clash.asking), theirs->within(clash.lacking)) == Truth::yes)
            add_clash(name, clash);
        }
      }
      for (const auto& dependency : history.dependencies(*versions))
        add_dependency(name, history, dependency);
    }
    for (std::size_t done = 0; done < failures_.size();) pass_on(ImportFailure(failures_[done++]));
    if (!failures_.empty()) mark_side_modules();
    return std::move(failures_);
  }

 private:
  void add_clash(const std::string& package, const Clash& clash) {
    Truth fails = Truth::yes;
    // Backports of Python's modules are common, and those of a package's are not.
    for (const auto stand_in : clash.stand_ins) {
      const Truth is_there = environment_.has_package(stand_in);
      if (is_there == Truth::yes || (is_there == Truth::unknown && clash.provider == "python")) return;
    }
    if (clash.is_in_annotation) {
      const auto python = installed_versions(environment_, "python");
      fails = python ? python->within(Range::parse("<3.14").value_or(Range())) : Truth::unknown;
    }
    if (fails == Truth::no) return;
    failures_.push_back(failure_of(package, clash));
    if (fails == Truth::unknown) failures_.back().reach = ImportFailure::Reach::possible;
  }

  // A list may leave out what comes from elsewhere, as `pip freeze` does setuptools, so absence is not
  // certain.
  void add_dependency(const std::string& package, const PackageHistory& history,
                      const Dependency& dependency) {
    importers_.emplace(dependency.module,
                       ImportStep{.module = std::string(dependency.root), .package = package});
    // conda's packagers choose dependencies themselves, and often name them otherwise.
    if (environment_.has_package(dependency.provider) != Truth::no ||
        environment_.snapshot().package(package)->installer == "conda" ||
        has(cell_items(environment_.catalogue().table("source-words").row("vendoring-packages"), "words"),
            package) ||
        !has(history.import_names(), dependency.root) ||
        environment_.snapshot().package(package)->needs(dependency.provider))
      return;
    failures_.push_back(failure_of(package, {.root = dependency.root,
                                             .provider = dependency.provider,
                                             .module = dependency.module,
                                             .kind = ImportFailure::Kind::module}));
    failures_.back().reach = ImportFailure::Reach::possible;
  }

  // A package's command matters only to one who asked for the package.
  void mark_side_modules() {
    const Wanted wanted(environment_);
    for (auto& failure : failures_) {
      const Views tops = history_of(environment_, failure.package)->import_names();
      failure.is_side_module =
          !has(tops, failure.chain.front().module) && !wanted.was_asked_for(failure.package);
    }
  }

  // Whatever imports a failing package fails with it.
  void pass_on(const ImportFailure& failure) {
    for (auto [each, end] = importers_.equal_range(failure.chain.front().module); each != end; ++each) {
      const ImportStep& importer = each->second;
      const auto is_same = [&](const ImportFailure& other) {
        return other.chain.front() == importer && other.chain.back() == failure.chain.back() &&
               other.error == failure.error;
      };
      if (std::ranges::any_of(failures_, is_same)) continue;
      ImportFailure& outer = failures_.emplace_back(failure);
      outer.package = importer.package;
      outer.set_failing_import(importer.module);
      outer.chain.insert(outer.chain.begin(), importer);
    }
  }

  const Environment& environment_;
  std::vector<ImportFailure> failures_;
  std::multimap<std::string_view, ImportStep> importers_;  // by the module that they import
};

}  // namespace

std::vector<ImportFailure> predict_from_pins(const Environment& environment) {
  return Predictor(environment).predict();
}

}  // namespace tensordoctor
