// The simulated processes: one for each import that is tried, and one for each file of the user's.

#include <fmt/core.h>

#include "probes/host/path.hpp"
#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {
namespace {

constexpr int most_attempts = 50;

const Step* innermost_step(const Raised& raised) {
  const Step* step = raised.steps;
  while (step != nullptr && step->inner != nullptr) step = step->inner;
  return step;
}

// As opposed to a mistake within the user's code, or its own `raise`.
bool concerns_environment(const Raised& raised) {
  if (raised.miss != nullptr) return raised.miss->provider == nullptr || !raised.miss->provider->is_own();
  const Step* step = innermost_step(raised);
  return step != nullptr && !step->module->is_own();
}

}  // namespace

void Interpreter::forgive(const Raised& raised) {
  const Step* last = innermost_step(raised);
  if (raised.miss != nullptr)
    forgiven_.insert(forgiven_key(raised.miss->module, raised.miss->name,
                                  last == nullptr ? *frame_->module : *last->module));
  forgiven_raises_.insert(raised.site);
  for (Module* module : modules_) {
    if (module->state != Module::State::failed) continue;
    module->state = Module::State::fresh;
    module->failure = nullptr;
    module->names = Container();
    module->names.module = module;
    for (const auto& [name, child] : module->children) {
      if (child->state == Module::State::done)
        heap_.put(module->names, heap_.text(name).with_certainty(false), child->visible());
    }
    module->replacement.reset();
    module->decorated.clear();
  }
}

std::vector<Module*> Interpreter::packages_in_process() {
  std::vector<Module*> packages = startup_packages_;
  for (const Activation* frame = frame_; frame != nullptr; frame = frame->caller)
    packages.push_back(&frame->host->top());
  std::set<Module*> seen(packages.begin(), packages.end());
  for (std::size_t i = 0; i < packages.size(); ++i) {
    for (Module* other : packages[i]->imported) {
      if (seen.insert(other).second) packages.push_back(other);
    }
  }
  return packages;
}

const Raised* Interpreter::try_import(std::string_view name) {
  process_.imported.clear();
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    import_by_name(name);
    const Raised* raised = std::exchange(pending_, nullptr);
    // With no frame it is the module itself that is missing.
    if (raised == nullptr || raised == &gave_up_ || raised->steps == nullptr) break;
    if (is_borne_out(*raised)) return raised;
    forgive(*raised);
  }
  return nullptr;
}

// Says whether to go on after the statement that raised. The user's code does, so that every fault in it is
// seen.
bool Interpreter::recover(const Node& statement, bool& should_retry) {
  if (has_given_up()) return false;
  if (!frame_->swallows) {
    const auto may_catch = [&](const Value& guard) {
      const Raised* raised = std::exchange(pending_, nullptr);
      const bool catches = is_subclass(raised->type, guard) != Truth::no;
      pending_ = raised;
      return catches;
    };
    if (!frame_->module->is_own() || std::ranges::any_of(std::vector(own_guards_), may_catch)) return false;
    const Raised* raised = pending_;
    if (!concerns_environment(*raised) && raised->miss == nullptr) return false;
    pending_ = nullptr;
    if (!is_borne_out(*raised)) {
      const std::size_t before = forgiven_.size() + forgiven_raises_.size();
      forgive(*raised);
      should_retry = forgiven_.size() + forgiven_raises_.size() > before;
    } else if (concerns_environment(*raised) && frame_->all_guards() == 0) {
      const auto reach = is_conditional() || may_be_in_own_folder(*raised) ? ImportFailure::Reach::possible
                                                                           : ImportFailure::Reach::certain;
      own_failures_.push_back({with_step(raised, *frame_), reach});
    }
  }
  pending_ = nullptr;
  if (frame_->swallows) ++doubts_;
  if (!should_retry) forget_bindings(statement);
  return true;
}

void Interpreter::run_own_file(const std::string& path, const ParsedSource& source,
                               std::vector<CellLine> cell_lines, const Strings& folders,
                               const std::string& package, bool is_entry) {
  own_folders_ = folders;
  own_code_extends_path_ = false;
  Module& main =
      add_module(nullptr, "__main__", {Location::Kind::source, path, "", {}, parent_path(path)}, true);
  main.state = Module::State::running;
  main.postpones_annotations = python_minor_ >= 14;
  main.file = &files_.add(path, source, std::move(cell_lines));
  heap_.put(main.names, heap_.text("__name__"), heap_.text("__main__"));
  heap_.put(main.names, heap_.text("__file__"), heap_.text(path));
  Activation frame{.module = &main, .host = &main, .inherits_condition = !is_entry};
  const Scoped current(frame_, &frame);
  const Value parent = package.empty() ? Value{} : import_by_name(package);
  pending_ = nullptr;
  if (parent.is(Kind::module)) main.parent = &parent.as<Module>();
  if (!path.ends_with("/__init__.py") || main.parent == nullptr) run_source(main, source);
  frame.inherits_doubt = frame.inherits_condition = true;
  // The list grows as inner functions are defined.
  for (std::size_t i = 0; i < own_functions_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    Function& function = *own_functions_[i];
    if (!code_of(function).was_called)
      call_function(function, {.has_more_positional = true, .has_more_keywords = true});
    pending_ = nullptr;
  }
  for (Function* function : std::exchange(own_functions_, {})) {
    function->code->tree = tl::unexpected(std::size_t{0});
    function->code->text = std::string();
  }
  own_folders_.clear();
}

}  // namespace tensordoctor::python
