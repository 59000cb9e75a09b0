#include "probes/imports/survey/release_survey.hpp"

#include <fmt/core.h>

#include "probes/host/path.hpp"
#include "probes/imports/survey/patches.hpp"
#include "probes/imports/survey/signatures.hpp"

namespace tensordoctor::python {
namespace {

constexpr std::string_view unheard_of = "no_such_name_anywhere";

// It has no version and no system, so that both sides of any test of those count.
Snapshot any_python(const std::string& site, const std::string& helpers,
                    const std::string& standard_library) {
  Snapshot snapshot;
  snapshot.set(fact::python_stdlib, Fact::list({standard_library}, ""));
  snapshot.set(fact::python_path, Fact::list({standard_library, site, helpers}, ""));
  snapshot.set(fact::python_builtin_modules, Fact::list({"sys", "posix", "itertools", "builtins"}, ""));
  snapshot.set(fact::python_extension_suffixes, Fact::list({".so"}, ""));
  return snapshot;
}

Strings modules_in(const FileSystem& file_system, const std::string& folder) {
  Strings names;
  for (const auto& entry : file_system.names_in(folder)) {
    const std::string_view stem = cut(entry, ".").first;
    const bool is_module = contains(entry, ".") || file_system.is_folder(join_path(folder, entry));
    if (is_module && is_identifier(stem) && !stem.starts_with("__")) add_once(names, stem);
  }
  return names;
}

bool is_public_path(std::string_view module) {
  constexpr int most_dots = 2;
  return std::ranges::count(module, '.') <= most_dots && !module.starts_with('_') && !contains(module, "._");
}

bool is_inside_itself(const Module& module) {
  for (const Module* outer = module.parent; outer != nullptr; outer = outer->parent) {
    if (outer->location.folders == module.location.folders) return true;
  }
  return false;
}

Module& visible_module(Module& module) {
  return module.visible().is(Kind::module) ? module.visible().as<Module>() : module;
}

void add_words(std::string_view text, Strings& words) {
  while (!text.empty()) {
    consume_while(text, [](char c) { return !is_identifier_character(c); });
    words.emplace_back(consume_while(text, is_identifier_character));
  }
}

}  // namespace

ReleaseSurvey::ReleaseSurvey(const Host& host, const Tables& tables, std::string site,
                             const std::string& helpers, const std::string& standard_library)
    : host_(host),
      site_(std::move(site)),
      snapshot_(any_python(site_, helpers, standard_library)),
      interpreter_(
          host, snapshot_, tables, [] { return true; }, &outside_) {}

// The release's own modules that are sure to run with this one.
std::vector<const Module*> ReleaseSurvey::reached_from(std::string_view root) {
  std::vector<const Module*> reached;
  std::set<const Module*> seen;
  const auto reach = [&](const Module* module) {
    if (module->location.file.starts_with(site_ + "/") && seen.insert(module).second)
      reached.push_back(module);
  };
  for (const Module* module : interpreter_.modules()) {
    if (module->name == root) reach(module);
  }
  for (std::size_t done = 0; done < reached.size();)
    std::ranges::for_each(outside_.imports[reached[done++]], reach);
  return reached;
}

Strings ReleaseSurvey::needs(const Views& roots) {
  for (const auto& root : roots) interpreter_.import_by_name(root);
  std::set<std::string, std::less<>> supplied;
  for (Module* module : interpreter_.modules()) {
    if (module->file == nullptr || module->place != Module::Place::package) continue;
    const auto text = interpreter_.files().text_of(*module->file);
    for (const Patch& patch : find_patches(*text)) supplied.emplace(patch.name);
  }
  std::set<std::string> lines;
  for (const auto& root : roots) {
    for (const Module* module : reached_from(root)) {
      for (const auto& [kind, path, is_in_annotation] : outside_.needs[module]) {
        if (kind == ImportFailure::Kind::module || !supplied.contains(path.substr(path.rfind('.') + 1)))
          lines.insert(
              fmt::format("{}\t{}\t{}", root, is_in_annotation ? "annotation" : name_of(kind), path));
      }
    }
  }
  return {lines.begin(), lines.end()};
}

void ReleaseSurvey::import_all(Module& module) {
  if (!imported_.insert(&module).second) return;
  interpreter_.load_module(module);
  modules_.push_back(&module);
  for (const auto& folder : interpreter_.search_path(module).first) {
    for (const auto& name : folder.starts_with(site_ + "/") ? modules_in(host_, folder) : Strings{}) {
      bool may_exist = false;
      Module* child = interpreter_.find_child(&module, name, may_exist);
      // A path that leads back to its own package would never end.
      if (child != nullptr && !is_inside_itself(*child)) import_all(*child);
      if (child == nullptr) lines_.push_back(dotted_name(&module, name) + "\t\t");
    }
  }
}

void ReleaseSurvey::add(const Module& module, std::string_view name, std::string_view detail) {
  lines_.push_back(fmt::format("{}\t{}\t{}", module.name, name, detail));
}

// The module that defines it, "." for this one, or "=" and the module that it is. Empty if not known.
std::string ReleaseSurvey::origin_of(const Module& module, std::string_view name, const Value& value) {
  if (value.is(Kind::module)) return value.as<Module>().name.empty() ? "" : "=" + value.as<Module>().name;
  if (const std::string_view path = Interpreter::outside_path(value); !path.empty())
    return path.ends_with("." + std::string(name)) ? std::string(path.substr(0, path.rfind('.'))) : "";
  const Module* home = value.is(Kind::decorated) ? value.as<Decorated>().module : nullptr;
  if (value.is(Kind::function) && *value.as<Function>().name == name) home = value.as<Function>().module;
  if (value.is(Kind::class_) && *value.as<Class>().name == name) home = value.as<Class>().module;
  if (home == nullptr || home->place == Module::Place::standard_library) return "";
  return home->name == module.name ? "." : home->name;
}

// A star import may seem to bring a name that the module's hook calls removed.
bool ReleaseSurvey::is_said_to_be_gone(Module& module, std::string_view name) {
  const auto hook = module.type == nullptr ? interpreter_.attribute_hook(module) : std::nullopt;
  if (!hook) return false;
  interpreter_.call(*hook, {.positional = {interpreter_.heap().text(name)}});
  const bool is_absent = interpreter_.is_pending("AttributeError");
  const Raised* raised = std::exchange(interpreter_.pending_, nullptr);
  const bool is_gone = is_absent && interpreter_.names_as_gone(*hook, *raised);
  interpreter_.pending_ = nullptr;
  return is_gone;
}

void ReleaseSurvey::describe_name(const Module& module, Module& holder, const Item& item, bool is_own) {
  const std::string_view name = item.key.view();
  const bool is_doubtful = !is_own || !item.key.is_sure;
  if (is_doubtful && is_said_to_be_gone(holder, name)) return add(module, "!" + std::string(name));
  // A module that imports a builtin for its own use hardly passes it on.
  if (is_doubtful && holder.names.is_open && builtin_aliases_.contains(name)) return;
  const std::string origin = is_own ? origin_of(module, name, item.value) : "";
  // A submodule has its own line.
  if (origin != "=" + dotted_name(&module, name)) add(module, name, origin);
  if (is_public_path(module.name))
    exported_.insert(fmt::format("{}.{}", origin == "." ? module.name : origin, name));
}

void ReleaseSurvey::describe_bound(const Module& module, Module& holder) {
  std::vector<Module*> sources{&holder};
  std::set<std::string_view> seen;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    interpreter_.settle(*sources[i]);
    for (Module* source : sources[i]->star_sources) add_once(sources, source);
    // Asking a hook may give the module more.
    for (const Item& item : std::vector(sources[i]->names.items())) {
      const std::string_view name = item.key.is(Kind::text) ? item.key.view() : "";
      if (is_identifier(name) && !name.starts_with("__") && seen.insert(name).second)
        describe_name(module, holder, item, i == 0);
    }
    for (const Symbol name : sources[i]->declared_names) {
      if (is_identifier(*name) && !name->starts_with("__") && seen.insert(*name).second) add(module, *name);
    }
  }
}

// The words of its own file. For a class of lazy modules, also all that is defined under it.
Strings ReleaseSurvey::candidates(Module& module) {
  Strings words;
  if (module.file != nullptr) add_words(*interpreter_.files().text_of(*module.file), words);
  if (!module.location.outline.empty()) add_words(host_.text_of(module.location.outline), words);
  std::vector<Module*> below{&module};
  for (std::size_t i = 0; i < below.size() && visible_module(module).type != nullptr; ++i) {
    for (const auto& [name, child] : below[i]->children) below.push_back(child);
    for (const auto& [key, value] : below[i]->names.items()) {
      if (key.is(Kind::text) && origin_of(*below[i], key.view(), value) == ".")
        words.emplace_back(key.view());
    }
  }
  return words;
}

void ReleaseSurvey::ask_hook(Module& module, Module& visible, const Views& questions) {
  const Value whole = Value::of(Kind::module, &visible);
  const Value hook = interpreter_.attribute_hook(visible).value_or(Value{});
  const auto answer = [&](std::string_view name) -> std::optional<Value> {
    const Value value = interpreter_.call(hook, {.positional = {interpreter_.heap().text(name)}});
    return std::exchange(interpreter_.pending_, nullptr) == nullptr ? std::optional(value) : std::nullopt;
  };
  const auto lacks = [&](std::string_view name) {
    interpreter_.attribute(whole, interpreter_.heap().intern(name));
    const Raised* raised = std::exchange(interpreter_.pending_, nullptr);
    return raised != nullptr && raised->miss != nullptr && raised->miss->name == name;
  };
  const bool is_closed = lacks(unheard_of);
  if (answer(unheard_of)) return add(module, "*", "hook");
  if (!is_closed) add(module, "*");
  const Strings words = candidates(module);
  const std::set<std::string_view> asked(questions.begin(), questions.end());
  std::set<std::string_view> names = asked;
  names.insert(words.begin(), words.end());
  for (const std::string_view name : names) {
    if (!is_identifier(name) || name.starts_with("__") || module.children.contains(name) ||
        visible.names.find(interpreter_.heap().intern(name)) != nullptr)
      continue;
    if (const auto value = answer(name)) {
      const std::string origin = origin_of(module, name, *value);
      add(module, name, origin);
      if (is_public_path(module.name)) exported_.insert(fmt::format("{}.{}", origin, name));
    } else if ((!is_closed || asked.contains(name)) && is_closed != lacks(name)) {
      add(module, is_closed ? std::string(name) : "!" + std::string(name));
    }
  }
}

void ReleaseSurvey::describe(Module& module, const Views& questions) {
  Module& visible = visible_module(module);
  add(module, "");
  describe_bound(module, visible);
  if (!module.top().import_hooks.empty() || interpreter_.may_have_child(module, unheard_of))
    add(module, ".*");
  if (interpreter_.attribute_hook(visible)) return ask_hook(module, visible, questions);
  if (visible.type != nullptr || visible.names.has_loose_keys() ||
      interpreter_.may_have(visible, interpreter_.heap().intern(unheard_of)))
    return add(module, "*");
  for (const std::string_view name : questions) {
    if (interpreter_.set_somewhere_.find(interpreter_.heap().intern(name)) != nullptr) add(module, name);
  }
}

void ReleaseSurvey::note_builtin_aliases() {
  for (const auto& [module, needs] : outside_.needs) {
    for (const OutsideNeed& need : needs) {
      if (std::string_view name = need.path;
          need.kind == ImportFailure::Kind::name && consume(name, "builtins."))
        builtin_aliases_.emplace(name);
    }
  }
}

// A function that we did not evaluate may give names to a module that it can name.
void ReleaseSurvey::note_patches() {
  std::multimap<std::string_view, Module*> by_last_part;
  for (Module* module : modules_)
    by_last_part.emplace(std::string_view(module->name).substr(module->name.rfind('.') + 1), module);
  for (Module* holder : modules_) {
    if (holder->file == nullptr) continue;
    const auto text = interpreter_.files().text_of(*holder->file);
    for (const auto& [owner, name] : find_patches(*text)) {
      const Item* global = holder->names.find(interpreter_.heap().intern(owner));
      std::vector<Module*> targets;
      if (global != nullptr && global->value.is(Kind::module)) {
        targets.push_back(&global->value.as<Module>());
      } else if (global == nullptr && contains(*text, "import " + std::string(owner))) {
        for (auto [each, end] = by_last_part.equal_range(owner); each != end; ++each)
          targets.push_back(each->second);
      }
      for (Module* target : targets) {
        if (name.empty()) target->names.is_open = true;
        const Value key = interpreter_.heap().text(name).with_certainty(false);
        if (!name.empty() && target->names.find(key) == nullptr) interpreter_.heap().put(target->names, key);
      }
    }
  }
}

Strings ReleaseSurvey::names(const ByName<Views>& questions) {
  const Strings tops = modules_in(host_, site_);
  for (const auto& name : tops) {
    bool may_exist = false;
    Module* top = interpreter_.find_child(nullptr, name, may_exist);
    if (top != nullptr && top->place == Module::Place::package) import_all(*top);
  }
  for (Module* module : modules_) interpreter_.settle(*module);
  note_patches();
  note_builtin_aliases();
  for (Module* module : modules_) {
    const auto asked = questions.find(module->name);
    describe(*module, asked == questions.end() ? Views{} : asked->second);
  }
  for (const auto& [name, value] : interpreter_.registered_) {
    if (!has(tops, cut(name, ".").first)) continue;
    for (const char* mark : {"", "*", ".*"}) lines_.push_back(fmt::format("{}\t{}\t", name, mark));
  }
  for (const Module* module : modules_) {
    const auto first = exported_.lower_bound(module->name + ".");
    if (module->file == nullptr || first == exported_.end() || !first->starts_with(module->name + "."))
      continue;
    const auto text = interpreter_.files().text_of(*module->file);
    const Parsed tree = parse_module(*text);
    for (const auto& [name, detail] : tree ? signatures_in(*tree->root) : std::vector<Signature>{}) {
      if (exported_.contains(dotted_name(module, name.substr(0, name.find_first_of(".({")))))
        add(*module, name, detail);
    }
  }
  if (interpreter_.has_stopped_) throw std::runtime_error(site_ + " takes too much memory to evaluate");
  return std::move(lines_);
}

}  // namespace tensordoctor::python
