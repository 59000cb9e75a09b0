// The last look before an accusation. Code that we did not evaluate may supply what seems to be missing, so
// the text of every file that was loaded is searched for a sign of that.

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/files/hidden_writes.hpp"

namespace tensordoctor::python {
namespace {

std::string_view last_part(std::string_view dotted) { return dotted.substr(dotted.rfind('.') + 1); }

// What a file may call the module: its own name, a global that holds it, or the word after "import NAME as".
Strings aliases_of(const Module& provider, const Module& holder, std::string_view text) {
  Strings aliases{std::string(last_part(provider.name))};
  for (const auto& [name, value] : holder.names.items()) {
    if (name.is(Kind::text) && value.is_same(Value::of(Kind::module, &provider)))
      add_once(aliases, name.view());
  }
  for (const auto found : occurrences(text, fmt::format("import {} as", provider.name))) {
    std::string_view rest = trim(after(text, found).substr(0, 100));
    add_once(aliases, consume_while(rest, is_identifier_character));
  }
  return aliases;
}

}  // namespace

// Without the standard library's. Any file of the user's may be the one that is run.
std::vector<Module*> Interpreter::modules_in_process() {
  const std::vector<Module*> packages = packages_in_process();
  const std::set<Module*> tops(packages.begin(), packages.end());
  std::vector<Module*> modules = modules_;
  std::erase_if(modules, [&](Module* module) {
    return module->place == Module::Place::standard_library || module->state == Module::State::fresh ||
           (!module->is_own() && !tops.contains(&module->top()));
  });
  return modules;
}

bool Interpreter::may_be_patched_in(const Miss& miss) {
  const std::string_view top = cut(miss.module, ".").first;
  return std::ranges::any_of(modules_in_process(), [&](Module* module) {
    if (module->file == nullptr) return false;
    const auto text = files_.text_of(*module->file);
    const bool is_own = &module->top() == &miss.provider->top();
    // Another package would have to spell the name, to know that it is wanted.
    if (!is_own && (!contains(*text, miss.name) || !contains(*text, top))) return false;
    const Views bodies = function_bodies(*module->file, *text);
    return may_set_attribute(bodies, aliases_of(*miss.provider, *module, *text), miss.name) ||
           (is_own && may_set_attribute_of_anything(bodies, miss.name));
  });
}

// For a module that seems to be missing, whose dotted name is `wanted`.
bool Interpreter::may_supply(Module& module, const Miss& miss, const std::string& wanted, bool is_asker) {
  const bool is_home = miss.provider != nullptr && &module.top() == &miss.provider->top();
  if (module.file == nullptr) {
    // An extension can make submodules of its package.
    const bool is_beside =
        is_home && module.location.kind == Location::Kind::compiled && module.parent == miss.provider;
    return is_beside && !miss.is_stated &&
           !occurrences(host_.map_file(module.location.file).value_or(MappedFile{}).bytes, last_part(wanted))
                .empty();
  }
  const auto text = files_.text_of(*module.file);
  const auto has_stem = [&](const std::string& folder) {
    return finder_.is_under(folder, last_part(wanted), 0);
  };
  const bool has_other_file =
      miss.provider != nullptr && std::ranges::any_of(miss.provider->location.folders, has_stem);
  if (has_other_file && (may_extend(*text, "SOURCE_SUFFIXES") || may_extend(*text, "path_hooks") ||
                         may_extend(*text, "meta_path")))
    return true;
  // PyQt5's sip also registers itself under its short name.
  if (miss.provider == nullptr && module.parent == nullptr &&
      finder_.find(module.location.folders, wanted).kind == Location::Kind::compiled)
    return true;
  return (is_home || is_asker || contains(*text, wanted)) && text_may_supply(module, miss, wanted, is_asker);
}

bool Interpreter::text_may_supply(Module& module, const Miss& miss, const std::string& wanted,
                                  bool is_asker) {
  constexpr int search_depth = 3;
  const bool is_home = miss.provider != nullptr && &module.top() == &miss.provider->top();
  const auto text = files_.text_of(*module.file);
  const Views bodies = function_bodies(*module.file, *text);
  if (is_home && may_extend(bodies, "meta_path")) return true;
  if (&module == miss.provider && module.location.folders.empty() && may_extend(bodies, "modules"))
    return true;
  if (holds_quoted(*text, wanted) && (may_extend(*text, "meta_path") || may_extend(*text, "modules")))
    return true;
  if (miss.provider != nullptr || !is_asker) return false;
  if (may_extend(*text, "meta_path") && !occurrences(*text, wanted).empty()) return true;
  const auto holds_it = [&](const std::string& folder) {
    return finder_.is_under(folder, wanted, search_depth);
  };
  return may_extend(*text, "sys.path") && std::ranges::any_of(module.top().location.folders, holds_it);
}

bool Interpreter::may_be_hooked(const Miss& miss, Module* asker) {
  const std::string wanted = miss.kind == Kinds::module ? miss.module : miss.module + "." + miss.name;
  return std::ranges::any_of(modules_in_process(), [&](Module* module) {
    return may_supply(*module, miss, wanted, asker != nullptr && &module->top() == &asker->top());
  });
}

bool Interpreter::was_rightly_skipped(const Miss& miss) {
  for (const std::string& key : {miss.name, miss.provider->top().name + ".*"}) {
    const auto [first, last] = skipped_names_.equal_range(key);
    for (auto each = first; each != last; ++each) {
      const auto [module, raised] = each->second;
      const bool matters =
          key == miss.name ? &module->top() == &miss.provider->top() : module == miss.provider;
      if (matters && !is_borne_out(*raised, module)) return false;
    }
  }
  return true;
}

bool Interpreter::is_borne_out(const Miss& miss, Module* asker) {
  if (holds_quoted(startup_hooks_, cut(miss.module, ".").first)) return false;
  if (miss.kind == Kinds::keyword) return true;
  // A package that misses a name of its own has more likely stopped earlier, at a test that we could not
  // decide.
  if (miss.kind != Kinds::module && asker != nullptr && asker->may_fail &&
      &asker->top() == &miss.provider->top())
    return false;
  const auto [place, is_new] = borne_out_.try_emplace(
      fmt::format("{} {} {}", miss.module, miss.name, asker == nullptr ? "" : asker->top().name), true);
  if (!is_new) return place->second;
  const bool may_be_module =
      miss.kind == Kinds::module || (miss.kind == Kinds::name && !miss.provider->location.folders.empty());
  place->second = (miss.kind == Kinds::module || (was_rightly_skipped(miss) && !may_be_patched_in(miss))) &&
                  (!may_be_module || !may_be_hooked(miss, asker));
  return place->second;
}

// A package's own `raise` counts only if the environment decided it.
bool Interpreter::is_borne_out(const Raised& raised, Module* asker) {
  if (raised.miss == nullptr && raised.about == 0 && !raised.is_unconditional) return false;
  if (asker == nullptr) asker = frame_->module;
  for (const Step* step = raised.steps; step != nullptr; step = step->inner) asker = step->module;
  for (const Raised* each = &raised; each != nullptr; each = each->earlier) {
    const Miss* ground = each->about == 0 ? nullptr : heap_.subject(each->about).miss;
    if (each->type == nullptr && each != &raised) return false;
    if (each->miss != nullptr && !is_borne_out(*each->miss, asker)) return false;
    if (ground != nullptr && !is_borne_out(*ground, asker)) return false;
  }
  return true;
}

}  // namespace tensordoctor::python
