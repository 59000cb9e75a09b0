// Predicts, from their source, whether the installed packages and the user's own code can be imported.

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/imports/failure_records.hpp"
#include "probes/imports/files/notebook.hpp"
#include "probes/imports/limits.hpp"
#include "probes/imports/project.hpp"
#include "probes/probes.hpp"

namespace tensordoctor::python {
namespace {

using Clock = std::chrono::steady_clock;
using Reach = ImportFailure::Reach;

class ImportProbe {
 public:
  ImportProbe(const Host& host, const ProbeOptions& options, const Snapshot& known, Snapshot& found)
      : host_(host),
        options_(options),
        known_(known),
        found_(found),
        working_folder_(host.working_folder()),
        interpreter_(host, known, *options.tables, [this] { return beat(); }),
        distributions_(host, known, *options.tables, interpreter_) {}

  void run() {
    for (const auto& name : host_.names_in(working_folder_)) {
      // `python -c` and a notebook find these.
      if (name.ends_with(".py") || host_.exists(join_path(working_folder_, name + "/__init__.py")))
        interpreter_.allow_module(std::string(cut(name, ".").first));
    }
    if (!options_.code_paths.empty()) read_project();
    import_packages();
    look_behind_failures();
  }

 private:
  bool beat() {
    constexpr std::chrono::seconds pause{2};
    const auto now = Clock::now();
    if (now - last_report_ >= pause && !task_.empty()) {
      options_.report_progress("Reading source: " + task_);
      last_report_ = now;
    }
    return now - start_ < options_.source_deadline;
  }

  [[nodiscard]] std::string limit_reached() const {
    if (Clock::now() - start_ < options_.source_deadline) return "the limit of memory was reached";
    return fmt::format("{:g} s had passed; --timeout allows it longer",
                       std::chrono::duration<double>(options_.source_deadline).count());
  }

  void add(ImportFailure failure) {
    if (failure.is_in_own_code() && failure.chain.empty()) return;
    for (auto& earlier : found_.import_failures) {
      const bool is_same = earlier.package == failure.package && earlier.error == failure.error &&
                           earlier.chain.back() == failure.chain.back() &&
                           (!failure.is_in_own_code() || earlier.chain.front() == failure.chain.front());
      if (!is_same) continue;
      if (failure.reach < earlier.reach || (earlier.is_side_module && !failure.is_side_module))
        earlier = failure;
      return;
    }
    found_.import_failures.push_back(std::move(failure));
  }

  void note_unread(const OwnFile& file, const std::string& reason) {
    found_.add_problem(file.is_named ? Problem::Kind::failure : Problem::Kind::limit,
                       shown_path(file.path, working_folder_) + ", since " + reason);
  }

  void read_own_file(const OwnFile& file) {
    auto text = host_.read_text(file.path);
    if (!text) return note_unread(file, "it cannot be read: " + text.error());
    Notebook notebook{.code = normalize_source(std::move(*text))};
    // It may write a module before it imports it.
    static const Pattern module_file(R"((\w+)\.py\b)", ".py");
    for (const Views& found : module_file.match_all(notebook.code))
      interpreter_.allow_module(std::string(found[1]));
    if (lower(file.path).ends_with(".ipynb")) {
      auto read = read_notebook(notebook.code);
      if (!read) return note_unread(file, read.error());
      notebook = std::move(*read);
    }
    if (notebook.code.size() > largest_source)
      return note_unread(file, fmt::format("it has more than {} MiB of code", largest_source >> 20U));
    const auto code = std::make_shared<const std::string>(std::move(notebook.code));
    const ParsedSource source{code, parse_module(*code)};
    if (!source.tree) {
      const auto line = 1 + std::ranges::count(std::string_view(*code).substr(0, source.tree.error()), '\n');
      return note_unread(file, fmt::format("line {} is not Python 3 as we know it", line));
    }
    if (notebook.unread_cells > 0)
      note_unread(file,
                  "in " + counted(notebook.unread_cells, "cell") + " the code is not Python 3 as we know it");
    // What a notebook installs for itself may cure anything.
    interpreter_.run_own_file(file.path, source, std::move(notebook.lines), file.folders, file.package,
                              file.is_entry && !notebook.installs_packages);
  }

  void read_project() {
    Strings paths;
    for (const auto& path : options_.code_paths) paths.push_back(absolute_path(working_folder_, path));
    found_.code_paths = options_.code_paths;
    const Project project = find_project(host_, paths, options_.table("source-words"));
    if (project.is_too_large)
      return found_.add_problem(
          Problem::Kind::unread,
          fmt::format("the project has more than {} Python files; name a part of it", most_project_files));
    if (project.files.empty())
      return found_.add_problem(Problem::Kind::unread, "there is no Python file or notebook in " +
                                                           join_in_prose(options_.code_paths));
    for (const auto& folder : project.unreadable_folders)
      found_.add_problem(Problem::Kind::failure,
                         shown_path(folder, working_folder_) + ", since it cannot be listed");
    for (const auto& name : project.names) interpreter_.allow_module(name);
    std::size_t done = 0;
    for (; done < project.files.size() && !interpreter_.has_stopped(); ++done) {
      const OwnFile& file = project.files[done];
      task_ = fmt::format("the project ({} of {})", done + 1, counted(project.files.size(), "file"));
      if (file.is_entry || !interpreter_.has_imported(file.path)) read_own_file(file);
    }
    if (interpreter_.has_stopped())
      found_.add_problem(Problem::Kind::unread,
                         fmt::format("{} of the project were not read, since {}",
                                     counted(project.files.size() - done + 1, "file"), limit_reached()));
    record_own_failures(project);
  }

  void record_own_failures(const Project& project) {
    for (const auto& [raised, reach] : interpreter_.own_failures()) {
      // Another file of the project patches it in, and may be the one that imports this.
      const Miss* miss = raised->miss;
      if (project.files.size() > 1 && miss != nullptr && miss->kind != ImportFailure::Kind::keyword &&
          miss->provider != nullptr &&
          miss->provider->names.find(interpreter_.heap().intern(miss->name)) != nullptr)
        continue;
      ImportFailure failure = describe_failure(*raised, interpreter_, distributions_, working_folder_);
      failure.reach = reach;
      if (const Module* first = first_imported_module(*raised); first != nullptr && reach == Reach::certain)
        failed_.push_back({{"", first->name}, raised, failure});
      add(std::move(failure));
    }
    for (Module* module : interpreter_.modules()) {
      if (module->state == Module::State::fresh ||
          (module->parent != nullptr && !module->parent->location.file.empty()))
        continue;
      if (std::string name = distributions_.owner_of(*module); known_.packages.contains(name))
        found_.reached_packages.insert(std::move(name));
    }
  }

  void import_packages() {
    std::vector<Root> roots = distributions_.roots();
    for (const auto& module : options_.more_imports) {
      const auto top = std::ranges::find_if(
          roots, [&](const Root& root) { return module.starts_with(root.module + "."); });
      if (top != roots.end() && std::ranges::all_of(split(module, '.'), is_identifier))
        roots.push_back({top->package, module, top->is_side});
    }
    Strings names;
    for (const auto& root : roots) names.push_back(root.module);
    interpreter_.expect_imports(names);
    Strings left;
    for (std::size_t i = 0; i < roots.size(); ++i) {
      const Root& root = roots[i];
      task_ = fmt::format("{} ({} of {})", root.module, i + 1, roots.size());
      const Raised* raised = interpreter_.has_stopped() ? nullptr : interpreter_.try_import(root.module);
      if (interpreter_.has_stopped()) add_once(left, root.package);
      if (raised == nullptr) continue;
      ImportFailure failure = describe(root, *raised);
      // A log's module need not be in this release.
      if (failure.chain.empty()) continue;
      failed_.push_back({root, raised, std::move(failure)});
      add(failed_.back().failure);
    }
    if (left.empty()) return;
    constexpr std::size_t most_named = 8;
    const std::size_t count = left.size();
    if (count > most_named) left.resize(most_named);
    if (count > most_named) left.push_back(fmt::format("{} more", count - most_named));
    found_.add_problem(Problem::Kind::failure,
                       fmt::format("the source of {}, since {}", join_in_prose(left), limit_reached()));
  }

  ImportFailure describe(const Root& root, const Raised& raised) {
    ImportFailure failure = describe_failure(raised, interpreter_, distributions_, working_folder_);
    std::tie(failure.package, failure.is_side_module) = std::tie(root.package, root.is_side);
    failure.set_failing_import(root.module);
    return failure;
  }

  // An import stops at its first fault. Others lie behind it, and curing the first would only show the next.
  void look_behind_failures() {
    constexpr int most_rounds = 8;
    for (int round = 0; round < most_rounds && !failed_.empty(); ++round) {
      for (const auto& each : failed_) interpreter_.forgive(*each.raised);
      for (const auto& [root, earlier, first] : std::exchange(failed_, {})) {
        const Raised* raised = interpreter_.has_stopped() ? nullptr : interpreter_.try_import(root.module);
        if (raised == nullptr) continue;
        ImportFailure failure = describe(root, *raised);
        failure.reach = Reach::later;
        if (root.package.empty()) failure.chain.insert(failure.chain.begin(), first.chain.front());
        failed_.push_back({root, raised, first});
        const auto party = [](const ImportFailure& each) {
          return each.provider.empty() ? cut(each.module, ".").first : std::string_view(each.provider);
        };
        const bool is_new = std::ranges::none_of(found_.import_failures, [&](const ImportFailure& other) {
          return other.package == failure.package && party(other) == party(failure);
        });
        if (is_new) add(std::move(failure));
      }
    }
  }

  struct Failed {
    Root root;
    const Raised* raised;
    ImportFailure failure;
  };

  const Host& host_;
  const ProbeOptions& options_;
  const Snapshot& known_;
  Snapshot& found_;
  std::string working_folder_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;
  std::string task_;
  Interpreter interpreter_;
  Distributions distributions_;
  std::vector<Failed> failed_;
};

// Why the simulation cannot be trusted here. Empty if it can.
std::string obstacle_to_simulation(const Host& host, const ProbeOptions& options, const Snapshot& known) {
  if (options.quick) return "--quick was given";
  if (known.value(fact::python_status) != "ok") return "Python does not start";
  const auto version = Version::parse(known.value(fact::python_version));
  if (!version || version < Version::parse("3.6a0") || version >= Version::parse("4a0"))
    return "only that of Python 3.6 and later can be read";
  const auto has_source = [&](const std::string& folder) { return host.exists(folder + "/os.py"); };
  return std::ranges::any_of(known.fact(fact::python_stdlib).values, has_source)
             ? ""
             : "this Python's standard library is not there as source";
}

}  // namespace
}  // namespace tensordoctor::python

namespace tensordoctor {

void probe_imports(const Host& host, const ProbeOptions& options, const Snapshot& known, Snapshot& found) {
  const std::string obstacle = python::obstacle_to_simulation(host, options, known);
  if (obstacle.empty()) return python::ImportProbe(host, options, known, found).run();
  if (!options.code_paths.empty()) {
    found.add_problem(Problem::Kind::unread,
                      join_in_prose(options.code_paths) + " was not read, since " + obstacle);
  } else if (known.value(fact::python_status) == "ok" && !known.packages.empty()) {
    found.add_problem(Problem::Kind::limit, "the packages' source, since " + obstacle);
  }
}

}  // namespace tensordoctor
