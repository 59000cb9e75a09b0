#include "rules/engine/attribution/what_is_missing.hpp"

#include "base/pattern.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

bool is_import_statement(const Frame& frame) {
  return frame.source.starts_with("import ") || frame.source.starts_with("from ");
}

// A module's __getattr__ and the import machinery only pass a request on.
const Frame* asking_frame(const Failure& failure) {
  for (auto frame = failure.frames.end(); frame != failure.frames.begin();) {
    --frame;
    const bool passes_on = frame->function == "__getattr__" || frame->function == "_get_module" ||
                           frame->function == "__getattribute__" || frame->function == "getattr";
    if (frame->place != Frame::Place::standard_library && !passes_on) return &*frame;
  }
  return nullptr;
}

}  // namespace

std::string quoted_name(std::string_view noun, std::string_view name) {
  constexpr std::size_t longest = 80;
  return std::string(noun) + " '" + std::string(name.substr(0, longest)) + "'";
}

std::string label_of(const Environment& environment, const std::string& name) {
  const Package* package = environment.package(name);
  if (name == "python")
    return std::string(trim("Python " + environment.snapshot().value(fact::python_version)));
  return package == nullptr ? name : package->label();
}

Wording wording_for(const Environment& environment, const Lack& lack) {
  Wording say(environment, {{"provider", label_of(environment, lack.provider)},
                            {"provider_name", lack.provider},
                            {"asker_name", lack.asker},
                            {"what", lack.what}});
  const bool is_compiled = lack.kind == Lack::Kind::symbol || lack.kind == Lack::Kind::library;
  const Phrase unknown_asker =
      is_compiled ? checks::undefined_symbol::unknown_asker : checks::module_not_installed::unknown_asker;
  say.set("asker", lack.asker.empty() ? say(unknown_asker) : label_of(environment, lack.asker));
  if (!lack.own_file.empty()) say.set("asker", lack.own_file);
  return say;
}

Finding begin_lack_finding(const Environment& environment, CheckId id, const Lack& lack, std::string title) {
  Finding finding = begin_check(environment, id);
  finding.title = std::move(title);
  for (const auto& name : {lack.asker, lack.provider}) {
    if (name.empty()) continue;
    finding.add_subject(name);
    if (const Package* package = environment.package(name)) finding.add_evidence(*package);
  }
  return finding;
}

LackFinder::LackFinder(const Environment& environment)
    : environment_(environment), known_(known_packages(environment.catalogue())) {}

std::optional<Lack> LackFinder::find(const Failure& failure) const {
  for (const auto finder : {&LackFinder::find_in_binary, &LackFinder::find_in_module,
                            &LackFinder::find_module, &LackFinder::find_in_callee}) {
    if (auto lack = (this->*finder)(failure)) return lack;
  }
  return std::nullopt;
}

std::string LackFinder::package_behind(const Failure& failure, const Strings& others) const {
  static const Pattern binary(R"(\S*-packages/\S+\.so)", ".so");
  std::vector<Frame> frames = failure.frames;
  if (const Views found = binary.match(failure.line); !found.empty()) frames.push_back(frame_at(found[0]));
  for (; !frames.empty() && frames.back().place != Frame::Place::own_code; frames.pop_back()) {
    if (frames.back().place != Frame::Place::package) continue;
    std::string name = distribution_of_module(environment_, frames.back().module);
    if (!has(others, name)) return name;
  }
  return "";
}

Strings LackFinder::packages_being_imported(const Failure& failure) const {
  Strings packages;
  bool is_import = false;
  bool after_statement = false;
  for (const auto& frame : failure.frames) {
    if (frame.place == Frame::Place::standard_library) continue;
    is_import = frame.place == Frame::Place::package &&
                (is_import || (after_statement && frame.function == "<module>"));
    after_statement = is_import_statement(frame);
    if (!is_import) packages.clear();
    const std::string name = is_import ? distribution_of_module(environment_, frame.module) : "";
    if (is_import && (packages.empty() || packages.back() != name)) packages.push_back(name);
  }
  if (packages.size() > 2) packages.erase(packages.begin(), packages.end() - 2);
  return packages;
}

// Empty if the module may be the user's own.
std::string LackFinder::owner_of_module(std::string_view module, std::string_view path) const {
  const Frame place = frame_at(path);
  const bool has_path = contains(path, "/") || contains(path, "\\");
  if (has_path ? place.place == Frame::Place::standard_library
               : standard_module(environment_.catalogue(), module) != nullptr)
    return "python";
  const std::string name = distribution_of_module(environment_, module);
  const bool is_package = has_path ? place.place == Frame::Place::package
                                   : known_.contains(name) || environment_.package(name) != nullptr;
  return is_package ? name : "";
}

Lack LackFinder::asked_at(const Failure& failure, Lack lack) const {
  const Frame* frame = asking_frame(failure);
  lack.asked_by_own_code = frame != nullptr && frame->place == Frame::Place::own_code;
  if (frame != nullptr && !lack.asked_by_own_code)
    lack.asker = distribution_of_module(environment_, frame->module);
  return lack;
}

std::optional<Lack> LackFinder::find_in_module(const Failure& failure) const {
  static const Pattern name(R"(cannot import name ['"]?(\w+)['"]? from ['"]([\w.]+)['"](?: \((.*)\))?)",
                            "cannot import name ");
  static const Pattern attribute(R"(\bmodule ['"`]?([\w.]+)['"`]? has no attribute ['"`]?(\w+))",
                                 " has no attribute ");
  // A circular import is the importer's doing, or a local file's.
  if (contains(failure.line, "partially initialized")) return std::nullopt;
  Lack lack;
  if (const Views found = name.match(failure.line); !found.empty()) {
    lack = {.what = quoted_name("the name", found[1]), .provider = owner_of_module(found[2], found[3])};
  } else if (const Views parts = attribute.match(failure.line); !parts.empty()) {
    lack = {.what = quoted_name("the name", std::string(parts[1]) + "." + std::string(parts[2])),
            .provider = owner_of_module(parts[1], "")};
  }
  if (lack.provider.empty()) return std::nullopt;
  lack = asked_at(failure, lack);
  // Past its import, a package that misses a name of its own has a bug, or was given a wrong name to look up.
  const Frame* frame = asking_frame(failure);
  if (lack.asker == lack.provider && frame->function != "<module>") return std::nullopt;
  if (frame != nullptr && contains(frame->source, "getattr(")) return std::nullopt;
  return lack;
}

std::optional<Lack> LackFinder::find_module(const Failure& failure) const {
  static const Pattern module(R"(No module named ['"`]?(\w[\w.]*\w))", "No module named ");
  const Views found = module.match(failure.line);
  if (found.empty()) return std::nullopt;
  const std::string owner = owner_of_module(found[1], "");
  const std::string name = distribution_of_module(environment_, found[1]);
  const bool is_top =
      !contains(found[1], ".") || environment_.catalogue().table("import-names").row(found[1]) != nullptr;
  const Lack lack =
      asked_at(failure, {is_top ? Lack::Kind::package : Lack::Kind::name, quoted_name("the module", found[1]),
                         "", owner.empty() ? name : owner, false, std::string(found[1])});
  // Test runners, unpicklers and plugin loaders import the user's own modules by name.
  const Frame* frame = asking_frame(failure);
  const bool is_statement =
      frame != nullptr &&
      (is_import_statement(*frame) || (frame->function == "<module>" && frame == &failure.frames.back()));
  if (owner.empty() && (lack.asker.empty() || !is_statement)) return std::nullopt;
  if (lack.asker == lack.provider && !is_statement) return std::nullopt;
  return lack;
}

std::optional<Lack> LackFinder::find_in_callee(const Failure& failure) const {
  static const Pattern argument(
      R"(TypeError: (?:(\w+)\.)?([\w.]+)\(\) got an unexpected keyword argument '(\w+)')",
      "unexpected keyword");
  static const Pattern member(
      R"(AttributeError: (?:type object )?'(\w+)' (?:object )?has no attribute '(\w+)')",
      " has no attribute ");
  const auto owner_of = [&](std::string_view name) {
    return std::string(cell(environment_.catalogue().table("api-owners").row(name), "package"));
  };
  const Frame* frame = asking_frame(failure);
  if (frame == nullptr) return std::nullopt;
  if (const Views found = member.match(failure.line); !found.empty()) {
    const Lack lack = asked_at(
        failure, {.what = quoted_name("the attribute", std::string(found[1]) + "." + std::string(found[2])),
                  .provider = owner_of(found[1])});
    return lack.provider.empty() || lack.asker == lack.provider ? std::nullopt : std::optional(lack);
  }
  const Views found = argument.match(failure.line);
  if (found.empty()) return std::nullopt;

  // A decorator passes on what it was given, and mostly lives beside what it wraps.
  Failure call = failure;
  std::string provider = owner_of(found[1].empty() ? found[2] : found[1]);
  const std::string keyword = std::string(found[3]) + "=";
  while (!call.frames.empty() && contains(call.frames.back().source, "**") &&
         !contains(call.frames.back().source, keyword)) {
    if (provider.empty() && contains(call.frames.back().source, "*args") &&
        call.frames.back().place == Frame::Place::package)
      provider = distribution_of_module(environment_, call.frames.back().module);
    call.frames.pop_back();
  }
  if (call.frames.empty()) return std::nullopt;
  const std::string& source = call.frames.back().source;
  const Pattern qualified(R"(\b(\w+)(?:\.\w+)*\.)" +
                          literal_pattern(std::string(found[2] == "__init__" ? found[1] : found[2])) +
                          R"(\()");
  if (const Views callee = qualified.match(source); provider.empty() && !callee.empty())
    provider = owner_of_module(callee[1], "");
  // Where the call's first line is all there is, the keyword is further down.
  if (!contains(source, keyword) && (source.ends_with(')') || call.frames.size() < failure.frames.size()) &&
      !source.ends_with('('))
    return std::nullopt;
  const Lack lack = asked_at(call, {Lack::Kind::argument, quoted_name("the argument", found[3]), "",
                                    environment_.distribution(provider)});
  return lack.provider.empty() || lack.asker == lack.provider ? std::nullopt : std::optional(lack);
}

}  // namespace tensordoctor
