#pragma once

#include <chrono>
#include <set>

#include "facts/snapshot.hpp"
#include "facts/table.hpp"
#include "probes/host/host.hpp"
#include "probes/imports/evaluator/activation.hpp"
#include "probes/imports/evaluator/operators.hpp"
#include "probes/imports/evaluator/outside_needs.hpp"
#include "probes/imports/files/exported_names.hpp"
#include "probes/imports/files/read_ahead.hpp"

namespace tensordoctor::python {

// An abstract interpreter of Python, as docs/imports.md describes. One of these stands for many processes,
// which share the modules that have run. An exception in the code is `pending_`, not a C++ exception, since
// thousands are raised and handled.
class Interpreter {
 public:
  struct OwnFailure {
    const Raised* raised;
    ImportFailure::Reach reach;
  };
  // Called now and then. It returns false when time is up.
  using Heartbeat = std::function<bool()>;

  // With `outside`, one distribution is evaluated by itself, and what it needs of others is recorded there.
  Interpreter(const Host& host, const Snapshot& snapshot, const Tables& tables, Heartbeat heartbeat,
              OutsideNeeds* outside = nullptr);

  // In processes.cpp.

  // What a new process raises at `import NAME`, if that is certain. Null otherwise.
  const Raised* try_import(std::string_view name);
  // Runs a file of the user's as __main__, then the functions that it did not call.
  void run_own_file(const std::string& path, const ParsedSource& source, std::vector<CellLine> cell_lines,
                    const Strings& folders, const std::string& package, bool is_entry);
  // From now on what failed like this is unknown, so that an import shows what lies behind it.
  void forgive(const Raised& raised);
  void expect_imports(const Strings& modules) { read_ahead_.expect(modules); }
  // A top-level name that the user's own folders may supply.
  void allow_module(std::string name) { own_names_.insert(std::move(name)); }
  [[nodiscard]] const std::vector<OwnFailure>& own_failures() const { return own_failures_; }
  [[nodiscard]] const std::vector<Module*>& modules() const { return modules_; }
  [[nodiscard]] bool has_stopped() const { return has_stopped_; }
  [[nodiscard]] bool has_imported(const std::string& own_file) const {
    return imported_own_files_.contains(own_file);
  }
  Location locate(std::string_view top_level_name);

  // For the models.
  Heap& heap() { return heap_; }
  SourceFiles& files() { return files_; }
  Activation& frame() { return *frame_; }
  [[nodiscard]] const Host& host() const { return host_; }
  [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
  [[nodiscard]] bool is_raising() const { return pending_ != nullptr; }
  [[nodiscard]] bool is_unsure() const { return frame_->inherits_doubt || is_unsure_here(); }
  [[nodiscard]] bool may_import_anything() const { return has_startup_hook_ || !added_folders_.empty(); }
  Value builtin(std::string_view name);
  Value call(const Value& callee, const Arguments& arguments);
  Value call_unknown(const Arguments& arguments);
  Value attribute(const Value& owner, Symbol name);
  // Nothing if it has no such attribute.
  std::optional<Value> optional_attribute(const Value& owner, Symbol name);
  void set_attribute(const Value& owner, const Value& name, const Value& value);
  void set_item(const Value& whole, const Value& key, const Value& value);
  Value item(const Value& whole, const Value& key);
  void open_module(Module& module);
  Value import_by_name(std::string_view name);
  Value find_spec(std::string_view name);
  // The value of a variable that is not set, and that no code has set. Any other is unknown.
  Value read_variable(const Value& name, const Value& otherwise);
  void extend_import_path(const Value& folder);
  void note_import_hook(const Value& hook = {});
  void raise(const Value& type, const Value& message, About about);
  Truth is_subclass(const Class* type, const Value& base);
  About about(const Module& module);
  // Evaluates for effects alone: whatever is raised is dropped.
  Value quietly(const std::function<Value()>& work);

 private:
  friend class ReleaseSurvey;

  enum class Flow { next, returned, broke, continued, raised };
  using Kinds = ImportFailure::Kind;

  // In interpreter.cpp.
  bool step();
  void give_up() { pending_ = &gave_up_; }
  [[nodiscard]] bool has_given_up() const { return pending_ == &gave_up_; }
  [[nodiscard]] bool is_unsure_here() const;
  [[nodiscard]] bool is_conditional() const;
  [[nodiscard]] bool is_listed(std::string_view list, std::string_view word) const;
  Symbol symbol_of(const Node& node) {
    if (node.symbol == nullptr) node.symbol = heap_.intern(node.text);
    return node.symbol;
  }
  void install_models(Module& module);

  // In names.cpp.
  Value load(Symbol name);
  void test_name(const Node& name);
  void store(Symbol name, Value value, bool is_sure = true);
  void assign(const Node& target, const Value& value);
  void unpack(const Node& target, const Value& value);
  void remove(const Node& target);
  void note_skipped_names(const Node& statements);
  void forget_bindings(const Node& statements, bool existing_only = false);
  void release(std::unique_ptr<Scope> scope);

  // In statements.cpp.
  Flow run_block(const Node& block);
  Flow run_statement(const Node& statement);
  void run_augmented(const Node& statement);
  void run_annotated(const Node& statement);
  void run_return(const Node& statement);
  Flow maybe(const std::function<Flow()>& work);
  Flow maybe_block(const Node& block);
  Flow run_if(const Node& statement);
  Flow run_decided(const Node& taken, const Node& skipped, About about);
  Flow run_loop(const Node& statement);
  void forget_loop_variables(const Node& target);
  Flow run_turns(const Node& body, const Node& target, const Value& source);
  Flow run_turn(const Node& body, const Node* target, const Value& item);
  Flow run_with(const Node& statement);
  void run_match(const Node& statement);

  // In exceptions.cpp.
  void run_raise(const Node& statement);
  void run_assert(const Node& statement);
  Flow run_try(const Node& statement);
  Flow run_guarded(const Node& statement);
  Flow run_handlers(const Node& handlers, bool had_doubt);
  Flow run_handler(const Node& handler, const Raised* caught);
  Value handler_type(const Node& handler);
  void raise_miss(Miss miss, std::string_view type, std::string_view message);
  void swallow();
  const Raised* with_step(const Raised* raised, const Activation& frame);
  static std::string forgiven_key(std::string_view module, std::string_view name, Module& asker);
  [[nodiscard]] bool is_forgiven(std::string_view module, std::string_view name) const;
  bool is_pending(std::string_view type) {
    return pending_ != nullptr && is_subclass(pending_->type, builtin(type)) == Truth::yes;
  }

  // In expressions.cpp.
  Value evaluate(const Node& expression);
  Value evaluate_node(const Node& expression);
  void touch(const Node& expression);
  void touch_annotation(const Node& annotation);
  Value evaluate_maybe(const Node& expression);
  Value evaluate_string(const Node& string);
  Value evaluate_display(const Node& display);
  Value evaluate_comprehension(const Node& comprehension);
  void run_clauses(const Node* clause, const Node& element, Container& result, bool is_sure);
  void add_element(const Node& element, Container& result, bool is_sure);
  Value evaluate_logic(const Node& terms);
  Value evaluate_conditional(const Node& conditional);
  Value evaluate_compared(const Node& comparator);
  Value evaluate_compare(const Node& chain);
  Value evaluate_unary(const Node& unary);
  Value evaluate_subscript(const Node& subscript);

  // In calls.cpp.
  Value evaluate_call(const Node& node, bool is_for_effect);
  Arguments evaluate_arguments(Node::Run nodes, bool skips_literals);
  void add_unpacked(Arguments& arguments, const Node& node);
  Value call_method(const Method& method, const Arguments& arguments);
  FunctionCode& code_of(Function& function);
  Value call_function(Function& function, const Arguments& arguments);
  bool is_worth_calling(const Function& function, const Arguments& arguments);
  bool accepts_keywords(Function& function, const Arguments& arguments);
  void refuse_keyword(Module& provider, const std::string& callee, Symbol keyword);
  void bind_parameters(const Function& function, const Node& parameters, const Arguments& arguments,
                       Container& names);
  Value run_function(Function& function, const Arguments& arguments);

  // In definitions.cpp.
  void run_function_definition(const Node& definition);
  void run_class_definition(const Node& definition);
  std::vector<Decorated::Decorator> evaluate_decorators(const Node& decorators);
  void bind_definition(Symbol name, const Value& value, std::vector<Decorated::Decorator> decorators);
  void add_bases(Class& type, const Node& arguments);
  Value undecorated(const Value& value);
  // Null stands for a base that is not known.
  std::vector<Class*> ancestors(Class& type, int depth = 0);
  std::optional<Value> find_member(Class& type, Symbol name, const Class* after = nullptr);
  Value instantiate(Class& type, const Arguments& arguments);
  void check_constructor(Class& type, const Arguments& arguments);

  // In attributes.cpp.
  Value module_attribute(Module& module, Symbol name);
  Value ask_attribute_hook(Module& module, const Value& hook, Symbol name);
  bool names_as_gone(const Value& hook, const Raised& raised);
  std::optional<Value> attribute_hook(Module& module);
  Value bound(const Value& self, const Value& member);
  Value definition_attribute(const Value& owner, Symbol name);
  bool may_have(Module& module, Symbol name);
  void settle(Module& module);
  bool binary_may_have(Module& module, std::string_view name);

  // In import_statements.cpp.
  void run_import(const Node& statement);
  void run_import_from(const Node& statement);
  Value import_source(std::string_view written);
  Value import_name(const Value& source, Symbol name);
  void import_star(const Value& source);
  void import_listed(Module& source, const Container& listed);
  [[nodiscard]] bool are_imports_lazy(const Node& statement);

  // In module_search.cpp.
  Module* find_child(Module* parent, std::string_view name, bool& may_exist);
  Module* find_top_level(std::string_view name, bool& may_exist);
  Module& add_module(Module* parent, std::string_view name, Location location, bool is_own);
  std::pair<Strings, bool> search_path(Module& package);
  // The top-level modules that this process may have run. Others were run by other processes.
  std::vector<Module*> packages_in_process();
  bool may_be_provided(std::string_view name);
  bool may_serve(const Value& hook, const std::string& dotted);
  bool may_have_child(Module& package, std::string_view name);

  // In modules.cpp.
  Value import_child(Module* parent, std::string_view name);
  Value load_module(Module& module);
  void run_module(Module& module);
  void run_source(Module& module, const ParsedSource& source);
  void outline_compiled(Module& module);

  // In import_state.cpp.
  void register_module(const Value& name, const Value& value);
  Value registered_module(const Value& name);

  // In startup.cpp.
  void start_up();
  void read_editable_finder(const std::string& folder, std::string_view name);
  void run_startup_file(const std::string& path);

  // In processes.cpp.
  bool recover(const Node& statement, bool& should_retry);

  // In own_guards.cpp.
  void exempt_callees(const Node& skipped);
  void note_early_exit(Flow flow);
  void note_own_call(std::string_view callee, const Arguments& arguments, Value& result);
  [[nodiscard]] bool is_skipped_test(const Node& definition) const;
  [[nodiscard]] bool may_be_in_own_folder(const Raised& raised) const;

  // In outside_needs.cpp.
  Value outside_value(std::string_view path);
  static std::string_view outside_path(const Value& value);
  [[nodiscard]] bool is_unguarded() const;
  // `result` is what asking `owner` for `name` gave. With no name, `owner` itself was imported.
  void note_need(Kinds kind, const Value& owner, std::string_view name, Value& result);

  // In certainty.cpp.
  bool is_borne_out(const Raised& raised, Module* asker = nullptr);
  bool is_borne_out(const Miss& miss, Module* asker);
  std::vector<Module*> modules_in_process();
  bool was_rightly_skipped(const Miss& miss);
  bool may_be_patched_in(const Miss& miss);
  bool may_supply(Module& module, const Miss& miss, const std::string& wanted, bool is_asker);
  bool text_may_supply(Module& module, const Miss& miss, const std::string& wanted, bool is_asker);
  bool may_be_hooked(const Miss& miss, Module* asker);

  const Host& host_;
  const Snapshot& snapshot_;
  const Tables& tables_;
  Heartbeat heartbeat_;
  OutsideNeeds* outside_;
  std::int64_t python_minor_;
  SourceFiles files_;
  ModuleFinder finder_;
  ReadAhead read_ahead_;
  ExportedNames exported_;
  Heap heap_;
  Container builtins_;
  ByName<std::vector<std::pair<std::string, std::string>>> modelled_;  // by module: a name, and its model
  ByName<Views> word_lists_;
  Views harmless_calls_;

  Module process_;  // stands for whatever imports the first module
  Activation root_{&process_, &process_};
  Activation* frame_ = &root_;
  const Raised* pending_ = nullptr;
  const Raised gave_up_;
  int depth_ = 0;
  std::size_t steps_ = 0;
  std::size_t last_step_ = SIZE_MAX;
  std::size_t doubts_ = 0;   // counts what was unknown, and so may have raised
  std::size_t changes_ = 0;  // counts what may have changed a module
  bool has_stopped_ = false;

  std::vector<Module*> modules_;
  ByName<Module*> top_level_;
  ByName<Value> registered_;  // written to sys.modules
  Strings registered_prefixes_;
  ByName<std::string> editable_paths_;
  Strings added_folders_;
  std::set<std::string, std::less<>> hooked_names_;
  std::set<std::string, std::less<>> made_namespaces_;
  std::string startup_hooks_;  // their source
  std::vector<Module*> startup_packages_;
  bool has_startup_hook_ = false;
  Container set_somewhere_{Shape::set};  // attributes given to a module that we could not name
  Container set_variables_{Shape::set};
  std::map<std::int64_t, Value> given_names_;  // by the address of a class or function whose __name__ was set
  std::map<Site, FunctionCode*> function_codes_;
  std::vector<std::unique_ptr<Scope>> captured_scopes_;
  std::set<std::string, std::less<>> forgiven_;
  std::set<Site> forgiven_raises_;
  std::map<std::string, bool> borne_out_;
  std::multimap<std::string, std::pair<Module*, const Raised*>> skipped_names_;  // and by whom, and why

  Strings own_folders_;
  ByName<Module*> own_top_level_;  // by path
  std::set<std::string, std::less<>> own_names_;
  std::set<std::string> imported_own_files_;
  bool own_code_extends_path_ = false;
  std::vector<Value> own_guards_;  // what the handlers around the user's code catch
  std::vector<Function*> own_functions_;
  std::vector<OwnFailure> own_failures_;
};

}  // namespace tensordoctor::python
