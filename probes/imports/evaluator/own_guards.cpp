// The ways in which the user's code keeps a line from running where it would fail.

#include "facts/pep/requirement.hpp"
#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {

// A function that is named only where the code cannot go is guarded by that test.
void Interpreter::exempt_callees(const Node& skipped) {
  for (std::vector<const Node*> waiting{&skipped}; !waiting.empty();) {
    const Node& node = *waiting.back();
    waiting.pop_back();
    for (const Node& child : node) waiting.push_back(&child);
    const Item* item = node.is(Syntax::name) ? frame_->module->names.find(symbol_of(node)) : nullptr;
    if (item != nullptr && item->value.is(Kind::function) && frame_->module->name == "__main__")
      code_of(item->value.as<Function>()).was_called = true;
  }
}

// For a branch that may not run. After a test that ends the program with an error, the rest is still its
// purpose.
void Interpreter::note_early_exit(Flow flow) {
  const bool is_guard = frame_->version_guards > 0;
  if (flow == Flow::returned && is_guard) frame_->may_have_been_turned_away = true;
  if (pending_ == nullptr || has_given_up() || pending_->miss != nullptr) return;
  const bool is_success = is_pending("SystemExit") && pending_->message.is(Kind::text) &&
                          has(std::array{"", "0", "None"}, pending_->message.view());
  for (Activation* frame = frame_; frame != nullptr && (is_success || is_guard); frame = frame->caller) {
    if (!frame->module->is_own()) break;
    (is_guard ? frame->may_have_been_turned_away : frame->inherits_condition) = true;
  }
}

void Interpreter::note_own_call(std::string_view callee, const Arguments& arguments, Value& result) {
  if (is_listed("inspecting-calls", callee))
    result = result.derived_from(heap_.about({Subject::Kind::python, ""}));
  // It may patch anything.
  if (is_listed("executing-calls", callee)) frame_->inherits_condition = true;
  if (is_listed("folder-changing-calls", callee)) own_code_extends_path_ = true;
  if (!is_listed("skipping-calls", callee)) return;
  if (callee == "importorskip") {
    const bool is_there = arguments.are(1) && arguments[0].is(Kind::text) &&
                          quietly([&] { return find_spec(arguments[0].view()); }).is(Kind::spec);
    frame_->may_have_been_turned_away = frame_->may_have_been_turned_away || !is_there;
  } else if (arguments.is_for_effect || frame_->scope == nullptr) {
    frame_->may_have_been_turned_away = true;
  }
}

bool Interpreter::is_skipped_test(const Node& definition) const {
  for (const Node& decorator : Node::Run{frame_->module->is_own() ? definition[1].first : nullptr}) {
    if (is_listed("skipping-calls", decorator.is(Syntax::call) ? decorator[0].text : decorator.text))
      return true;
  }
  return false;
}

// After the code has put a folder that we cannot name on the path. It is unlikely to hold a well-known
// package.
bool Interpreter::may_be_in_own_folder(const Raised& raised) const {
  if (!own_code_extends_path_ || raised.miss == nullptr || raised.miss->provider != nullptr) return false;
  const std::string& name = raised.miss->module;
  if (has(cell_items(find_table(tables_, "module-names").row("common"), "names"), name)) return true;
  return find_table(tables_, "import-names").row(name) == nullptr &&
         find_table(tables_, "major-packages").row(normalize_name(name)) == nullptr;
}

}  // namespace tensordoctor::python
