// What the site folders' .pth files and sitecustomize do to importing, before any program runs.

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/files/hidden_writes.hpp"

namespace tensordoctor::python {
namespace {

bool may_change_importing(std::string_view text) {
  return may_extend(text, "meta_path") || may_extend(text, "path_hooks") || may_extend(text, "sys.path") ||
         may_extend(text, "sys.modules") || contains(text, "addsitedir") || contains(text, "entry_points(") ||
         may_extend(text, "builtins.__import__");
}

}  // namespace

// setuptools writes one of these for an editable install that a plain folder on the path cannot express.
void Interpreter::read_editable_finder(const std::string& folder, std::string_view name) {
  Module& finder = add_module(nullptr, name, finder_.find({folder}, name), false);
  const ParsedSource source = read_and_parse(host_, finder.location.file);
  Activation frame{.module = &finder, .host = &finder};
  const Scoped current(frame_, &frame);
  bool has_mapping = false;
  for (const Node& statement : source.tree ? Node::Run{source.tree->root->first} : Node::Run{nullptr}) {
    const bool is_annotated = statement.is(Syntax::annotated);
    if ((!is_annotated && !statement.is(Syntax::assign)) || statement[is_annotated ? 0 : 1].text != "MAPPING")
      continue;
    const Container* mapping =
        heap_.contents(quietly([&] { return evaluate(statement[is_annotated ? 2 : 0]); }));
    has_mapping = mapping != nullptr;
    for (const auto& [module, path] : has_mapping ? mapping->items() : std::vector<Item>{}) {
      if (module.is(Kind::text) && path.is(Kind::text))
        editable_paths_.emplace(module.view(), replace_all(path.view(), "\\", "/"));
    }
  }
  has_startup_hook_ = has_startup_hook_ || !has_mapping;
}

// A hook may serve any module that it names, and any top-level module that is not on the path.
void Interpreter::run_startup_file(const std::string& path) {
  std::string code = normalize_source(host_.text_of(path));
  if (path.ends_with(".pth")) {
    std::string lines;
    for (const auto line : split_lines(code)) {
      if (line.starts_with("import ") || line.starts_with("import\t")) lines.append(line).append("\n");
    }
    code = lines;
  }
  const std::size_t first = modules_.size();
  const auto text = std::make_shared<const std::string>(code);
  const ParsedSource source{text, parse_module(*text)};
  Module& module =
      add_module(nullptr, "sitecustomize", {Location::Kind::source, path, "", {}, parent_path(path)}, false);
  module.file = &files_.add(path, source, {CellLine{}});
  run_source(module, source);
  std::string loaded;
  for (std::size_t i = first; i < modules_.size(); ++i) {
    if (modules_[i]->file != nullptr && modules_[i]->place != Module::Place::standard_library)
      loaded += *files_.text_of(*modules_[i]->file);
  }
  if (!may_change_importing(loaded)) return;
  has_startup_hook_ = true;
  startup_hooks_ += loaded;
  // It may put a folder that it names ahead of the standard library.
  for (const auto& name : host_.names_in(parent_path(path))) {
    for (const auto& inner :
         holds_quoted(code, name) ? host_.names_in(join_path(parent_path(path), name)) : Strings{})
      hooked_names_.emplace(cut(inner, ".").first);
  }
}

void Interpreter::start_up() {
  // Python has imported these before any code of a package runs.
  for (const char* name : {"sys", "os"}) try_import(name);
  for (const auto& folder : snapshot_.fact(fact::python_site_folders).values) {
    for (const auto& name : host_.names_in(folder)) {
      if (name.starts_with("__editable__") && name.ends_with("_finder.py"))
        read_editable_finder(folder, name.substr(0, name.size() - 3));
      // It makes the namespace package itself, whose __init__.py then never runs.
      static const Pattern made(R"re(modules\.setdefault\('([\w.]+)')re");
      const std::string text = name.ends_with("-nspkg.pth") ? host_.text_of(join_path(folder, name)) : "";
      for (const Views& found : text.empty() ? std::vector<Views>{} : made.match_all(text))
        made_namespaces_.emplace(found[1]);
      if (!name.ends_with(".pth") || !word_lists_.contains(name)) continue;
      for (const auto module : word_lists_[name]) hooked_names_.emplace(module);
    }
  }
  for (const auto& path : snapshot_.fact(fact::python_path_caveats).values) run_startup_file(path);
  for (Module* module : modules_) add_once(startup_packages_, &module->top());
}

}  // namespace tensordoctor::python
