#include "rules/engine/attribution/what_is_missing.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/history/name_change.hpp"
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

const Pattern& keyword_error() {
  static const Pattern pattern(
      R"(TypeError: (?:(\w+)\.)?([\w.]+)\(\) got an unexpected keyword argument '(\w+)')",
      "unexpected keyword");
  return pattern;
}

const Pattern& member_error() {
  static const Pattern pattern(
      R"(AttributeError: (?:type object )?'(\w+)' (?:object )?has no attribute '(\w+)')",
      " has no attribute ");
  return pattern;
}

// Then it is no module of the user's own, unless its name is one that any project may use.
bool is_installed_elsewhere(const Environment& environment, const std::string& module) {
  return std::ranges::any_of(environment.snapshot().other_copies,
                             [&](const OtherCopy& copy) { return copy.module == module; }) &&
         !has(cell_items(environment.catalogue().table("module-names").row("common"), "names"),
              cut(module, ".").first);
}

}  // namespace

NameNeed need_in_call(std::string_view line, std::string_view source) {
  static const Pattern constructor(R"(\b([A-Z]\w*)\()", "(");
  if (const Views found = member_error().match(line); !found.empty())
    return {NameNeed::Kind::member, std::string(found[1]), std::string(found[2])};
  const Views found = keyword_error().match(line);
  if (found.empty()) return {};
  // Before Python 3.10, the message has a method's name without its class's.
  const Views called = found[1].empty() && found[2] == "__init__" ? constructor.match(source) : Views{};
  const std::string type(called.empty() ? found[1] : called[1]);
  return {NameNeed::Kind::keyword, (type.empty() ? "" : type + ".") + std::string(found[2]),
          std::string(found[3])};
}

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

bool LackFinder::is_known(std::string_view package) const {
  const Catalogue& catalogue = environment_.catalogue();
  return known_.contains(package) || catalogue.histories.contains(package) ||
         has(cell_items(catalogue.table("module-names").row("popular"), "names"), package);
}

std::optional<Lack> LackFinder::find(const Failure& failure) const {
  const auto [place, is_new] = found_.try_emplace(&failure);
  for (const auto finder :
       {&LackFinder::find_in_binary, &LackFinder::find_in_module, &LackFinder::find_module,
        &LackFinder::find_in_history, &LackFinder::find_in_callee, &LackFinder::find_in_words}) {
    if (is_new && !place->second) place->second = (this->*finder)(failure);
  }
  return place->second;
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
  // Nothing says that "agents" is openai-agents' module and not the user's.
  const std::string_view top = cut(module, ".").first;
  if (!has_path && name != top && environment_.package(name) == nullptr &&
      has(cell_items(environment_.catalogue().table("module-names").row("common"), "names"), top))
    return "";
  const bool is_package = has_path ? place.place == Frame::Place::package
                                   : is_known(name) || environment_.package(name) != nullptr;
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
  static const Pattern name(
      R"(cannot import name ['"]?(\w+)['"]? from ['"]([\w.]+)['"](?: \(((?:[^()]|\(\w*\))*))?)",
      "cannot import name ");
  static const Pattern attribute(R"(\bmodule ['"`]?([\w.]+)['"`]? has no attribute ['"`]?(\w+))",
                                 " has no attribute ");
  static const Pattern name_alone(R"(cannot import name '?(\w+)'?$)", "cannot import name ");
  static const Pattern statement(R"(^from (\w[\w.]*) import\b)", "import");
  // A circular import is the importer's doing, or a local file's.
  if (contains(failure.line, "partially initialized")) return std::nullopt;
  Lack lack;
  if (const Views found = name.match(failure.line); !found.empty()) {
    lack = {.what = quoted_name("the name", found[1]),
            .provider = owner_of_module(found[2], found[3]),
            .needs = {{NameNeed::Kind::name, std::string(found[2]), std::string(found[1])}}};
  } else if (const Views bare = name_alone.match(failure.line); !bare.empty() && !failure.frames.empty()) {
    // Python 3.6 leaves the module out of its message.
    if (const Views from = statement.match(failure.frames.back().source); !from.empty()) {
      lack = {.what = quoted_name("the name", bare[1]),
              .provider = owner_of_module(from[1], ""),
              .needs = {{NameNeed::Kind::name, std::string(from[1]), std::string(bare[1])}}};
    }
  } else if (const Views parts = attribute.match(failure.line); !parts.empty()) {
    lack = {.what = quoted_name("the name", std::string(parts[1]) + "." + std::string(parts[2])),
            .provider = owner_of_module(parts[1], ""),
            .needs = {{NameNeed::Kind::name, std::string(parts[1]), std::string(parts[2])}}};
  }
  if (lack.needs.empty()) return std::nullopt;
  lack = asked_at(failure, lack);
  const Frame* frame = asking_frame(failure);
  // What a package asks by name for as it is imported is another package, known to us or not.
  if (lack.provider.empty() && !lack.asker.empty() && frame->function == "<module>" &&
      failure.type == "AttributeError" && !lack.needs.front().owner.starts_with('_'))
    lack.provider = distribution_of_module(environment_, lack.needs.front().owner);
  if (lack.provider.empty()) return std::nullopt;
  // Past its import, a package that misses a name of its own has a bug, or was given a wrong name to look up.
  if (lack.asker == lack.provider && frame->function != "<module>") return std::nullopt;
  if (frame != nullptr && contains(frame->source, "getattr(")) return std::nullopt;
  return lack;
}

std::optional<Lack> LackFinder::find_module(const Failure& failure) const {
  static const Pattern module(R"(No module named ['"`]?(\w[\w.]*\w))", "No module named ");
  static const Pattern unpickling(
      R"(\b(?:pickle|pkl|dill|joblib|torch|[Uu]npickler)\.loads?\(|read_pickle\(|super\(\)\.find_class\()");
  const Views found = module.match(failure.line);
  if (found.empty()) return std::nullopt;
  const std::string owner = owner_of_module(found[1], "");
  const std::string name = distribution_of_module(environment_, found[1]);
  const bool is_top =
      !contains(found[1], ".") || environment_.catalogue().table("import-names").row(found[1]) != nullptr;
  Lack lack =
      asked_at(failure, {is_top ? Lack::Kind::package : Lack::Kind::name, quoted_name("the module", found[1]),
                         "", owner.empty() ? name : owner, false, std::string(found[1])});
  if (!contains(failure.line, " is not a package")) lack.needs = {{NameNeed::Kind::module, lack.module}};
  lack.is_unpickling =
      !is_top && !failure.frames.empty() && unpickling.found_in(failure.frames.back().source);
  // Test runners, unpicklers and plugin loaders import the user's own modules by name.
  const Frame* frame = asking_frame(failure);
  const bool is_statement =
      frame != nullptr &&
      (is_import_statement(*frame) || (frame->function == "<module>" && frame == &failure.frames.back()));
  if (owner.empty() && !is_installed_elsewhere(environment_, lack.module) &&
      (lack.asker.empty() || !is_statement))
    return std::nullopt;
  if (lack.asker == lack.provider && !is_statement) return std::nullopt;
  return lack;
}

std::optional<Lack> LackFinder::find_in_words(const Failure& failure) const {
  if (!failure.type.ends_with("ImportError") && !failure.type.ends_with("NotFoundError") &&
      !contains(failure.line, "DistributionNotFound"))
    return std::nullopt;
  for (const auto& row : environment_.catalogue().table("absence-messages").rows) {
    const Views found = shared_pattern(cell(&row, "regex")).match(failure.line);
    if (found.size() < 2) continue;
    const bool is_stated = cell(&row, "key") == "stated";
    const std::string name =
        is_stated ? normalize_name(found[1]) : distribution_of_module(environment_, found[1]);
    // If it is installed, the message is about its version or hides another error.
    if ((!is_stated && !is_known(name)) || environment_.package(name) != nullptr) continue;
    const Lack lack = asked_at(failure, {Lack::Kind::package, quoted_name("the package", name), "", name});
    if (lack.asker != lack.provider) return lack;
  }
  return std::nullopt;
}

std::optional<Lack> LackFinder::find_in_history(const Failure& failure) const {
  // A decorator passes on what it was given.
  Failure call = failure;
  const bool is_keyword = !keyword_error().match(failure.line).empty();
  while (is_keyword && call.frames.size() > 1 && contains(call.frames.back().source, "*args"))
    call.frames.pop_back();
  const NameNeed need = need_in_call(failure.line, call.frames.empty() ? "" : call.frames.back().source);
  if (need.kind == NameNeed::Kind::unknown) return std::nullopt;
  // The object's own hook shows whose it is: Spark has a DataFrame too.
  if (const Frame* last = failure.frames.empty() ? nullptr : &failure.frames.back();
      last != nullptr && last->function == "__getattr__" &&
      history_of(environment_, distribution_of_module(environment_, last->module)) == nullptr)
    return std::nullopt;
  Strings involved{std::string(
      cell(environment_.catalogue().table("api-owners").row(cut(need.owner, ".").first), "package"))};
  for (const auto& frame : failure.frames) {
    if (frame.place == Frame::Place::package)
      add_once(involved, distribution_of_module(environment_, frame.module));
  }
  const auto owner = find_changed_owner(environment_, need, involved);
  if (!owner) return std::nullopt;
  Lack lack{.kind = is_keyword ? Lack::Kind::argument : Lack::Kind::name,
            .what = is_keyword ? quoted_name("the argument", need.name)
                               : quoted_name("the attribute", need.owner + "." + need.name),
            .provider = owner->first,
            .needs = {owner->second}};
  lack = asked_at(call, lack);
  // The provider hands on the keywords that it was given.
  while (is_keyword && lack.asker == lack.provider && contains(call.frames.back().source, "**") &&
         call.frames.size() > 1) {
    call.frames.pop_back();
    lack.asker.clear();
    lack = asked_at(call, lack);
  }
  return lack.asker == lack.provider ? std::nullopt : std::optional(lack);
}

std::optional<Lack> LackFinder::find_in_callee(const Failure& failure) const {
  const auto owner_of = [&](std::string_view name) {
    return std::string(cell(environment_.catalogue().table("api-owners").row(name), "package"));
  };
  const Frame* frame = asking_frame(failure);
  if (frame == nullptr) return std::nullopt;
  if (const Views found = member_error().match(failure.line); !found.empty()) {
    const Lack lack = asked_at(
        failure, {.what = quoted_name("the attribute", std::string(found[1]) + "." + std::string(found[2])),
                  .provider = owner_of(found[1])});
    return lack.provider.empty() || lack.asker == lack.provider ? std::nullopt : std::optional(lack);
  }
  const Views found = keyword_error().match(failure.line);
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
  Lack lack = asked_at(call, {Lack::Kind::argument, quoted_name("the argument", found[3]), "",
                              environment_.distribution(provider)});
  lack.needs = {need_in_call(failure.line, source)};
  return lack.provider.empty() || lack.asker == lack.provider ? std::nullopt : std::optional(lack);
}

}  // namespace tensordoctor
