#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

bool is_path_like(const Value& value) { return value.is(Kind::text) || value.is(Kind::path); }

Value about_system(Interpreter& interpreter, std::string_view marker) {
  const MarkerEnvironment markers = marker_environment(interpreter.snapshot());
  const auto found = markers.find(std::string(marker));
  if (found == markers.end()) return {};
  const bool is_python = contains(marker, "python");
  return interpreter.heap()
      .text(found->second)
      .derived_from(
          interpreter.heap().about({is_python ? Subject::Kind::python : Subject::Kind::system, ""}));
}

Value version_info(Interpreter& interpreter) {
  Heap& heap = interpreter.heap();
  const auto known = Version::parse(interpreter.snapshot().value(fact::python_version));
  if (!known) return {};
  const Version& version = *known;
  const Value result = heap.container(Shape::tuple);
  for (const Number& part : version.prefix(3).release)
    heap.put(result.as<Container>(),
             Value::integer(static_cast<std::int64_t>(parse_number(part.text()).value_or(0))));
  heap.put(result.as<Container>(), version.pre ? Value{} : heap.text("final"));
  heap.put(result.as<Container>(), version.pre ? Value{} : Value::integer(0));
  return result.derived_from(heap.about({Subject::Kind::python, ""}));
}

Value builtin_module_names(Interpreter& interpreter) {
  const Value result = interpreter.heap().container(Shape::tuple);
  for (const auto& name : interpreter.snapshot().fact(fact::python_builtin_modules).values)
    interpreter.heap().put(result.as<Container>(), interpreter.heap().text(name));
  return result;
}

// platform.system() and its like.
Value compute_platform(Interpreter& interpreter, const Model& model, const Arguments& /*arguments*/) {
  if (*model.name == "python_version") return about_system(interpreter, "python_full_version");
  return about_system(interpreter, "platform_" + std::string(*model.name));
}

Value compute_import_module(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Value name = arguments.get(0, "name", {});
  const Value package = arguments.get(1, "package", Value::none());
  if (!name.is(Kind::text)) return {.kind = Kind::some_module};
  std::string_view rest = name.view();
  const std::size_t dots = consume_while(rest, [](char c) { return c == '.'; }).size();
  if (dots == 0) return interpreter.import_by_name(rest);
  if (!package.is(Kind::text)) return {.kind = Kind::some_module};
  std::string_view base = package.view();
  for (std::size_t i = 1; i < dots; ++i) base = base.substr(0, base.rfind('.'));
  return interpreter.import_by_name(std::string(base) + (rest.empty() ? "" : ".") + std::string(rest));
}

Value compute_find_spec(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Value name = arguments.get(0, "name", {});
  return name.is(Kind::text) && !name.view().starts_with('.') ? interpreter.find_spec(name.view()) : Value{};
}

// importlib.metadata.version.
Value compute_installed_version(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  if (!arguments[0].is(Kind::text)) return {};
  Heap& heap = interpreter.heap();
  const Snapshot& snapshot = interpreter.snapshot();
  const std::string name = normalize_name(arguments[0].view());
  const About about = heap.about({Subject::Kind::distribution, name});
  const Package* package = snapshot.package(name);
  // Of two records, which is read depends on the order of the folder.
  const auto is_copy = [&](const Package& copy) {
    return copy.name == name && copy.location == package->location;
  };
  if (package != nullptr)
    return (std::ranges::any_of(snapshot.hidden_packages, is_copy) || package->version.empty()
                ? Value{}
                : heap.text(package->version))
        .derived_from(about);
  const Item* type = model.module->names.find(heap.intern("PackageNotFoundError"));
  if (type != nullptr && snapshot.packages_complete && !interpreter.may_import_anything() && !name.empty())
    interpreter.raise(type->value,
                      heap.text("No package metadata was found for " + std::string(arguments[0].view())),
                      about);
  return Value{.about = about};
}

Value compute_parse_version(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const auto version =
      arguments.are(1) && arguments[0].is(Kind::text) ? Version::parse(arguments[0].view()) : std::nullopt;
  return version ? interpreter.heap().text(version->text(), Kind::version) : Value{};
}

// os.path's join, dirname, abspath and normpath, and pathlib.Path.
Value compute_path(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  if (!std::ranges::all_of(arguments.positional, is_path_like) ||
      !arguments.are(arguments.positional.size()) || arguments.are(0))
    return {};
  std::string path;
  for (const Value& part : arguments.positional) path = join_path(path, part.view());
  if (!is_absolute_path(path)) return {};
  if (*model.name == "dirname") path = parent_path(path);
  if (*model.name == "abspath" || *model.name == "normpath") path = absolute_path("", path);
  if (*model.name == "realpath") path = interpreter.host().resolved(path);
  return interpreter.heap().text(path, *model.name == "Path" ? Kind::path : Kind::text);
}

Value compute_base_name(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  return arguments[0].is(Kind::text) && !contains(arguments[0].view(), "\\")
             ? interpreter.heap().text(file_name(arguments[0].view()))
             : Value{};
}

// Only inside the package that asks, which is how some list their own modules.
Value compute_list_folder(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Strings& own = interpreter.frame().module->top().location.folders;
  if (!is_path_like(arguments[0]) || own.empty() ||
      !absolute_path("", arguments[0].view()).starts_with(own.front()) ||
      interpreter.frame().module->is_own())
    return {};
  const auto names = interpreter.host().list_folder(std::string(arguments[0].view()));
  if (!names) return {};
  const Value list = interpreter.heap().container(Shape::list);
  for (const auto& name : *names) interpreter.heap().put(list.as<Container>(), interpreter.heap().text(name));
  list.as<Container>().is_unordered = true;
  return list;
}

Value compute_getenv(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  return interpreter.read_variable(arguments[0], arguments.get(1, "default", Value::none()));
}

Value compute_set_variables(Interpreter& interpreter, const Model& /*model*/,
                            const Arguments& /*arguments*/) {
  interpreter.set_item({.kind = Kind::environ_}, {}, {});
  return {};
}

Value compute_add_folder(Interpreter& interpreter, const Model& /*model*/, const Arguments& /*arguments*/) {
  interpreter.extend_import_path({});
  return {};
}

Value compute_regex(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  if (*model.name == "escape")
    return arguments[0].is(Kind::text)
               ? interpreter.heap().text(literal_pattern(std::string(arguments[0].view())))
               : Value{};
  if (*model.name != "compile")
    return arguments.are(2) ? match_regex(interpreter.heap(), *model.name, arguments[0], arguments[1])
                            : Value{};
  return arguments.are(1) && arguments[0].is(Kind::text) ? Value::of(Kind::regex, arguments[0].symbol())
                                                         : Value{};
}

// operator.lt and its like.
Value compute_comparison(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  const ByName<std::string_view> signs{{"lt", "<"},  {"le", "<="}, {"eq", "=="},
                                       {"ne", "!="}, {"ge", ">="}, {"gt", ">"}};
  const auto sign = signs.find(*model.name);
  return sign == signs.end()
             ? Value{}
             : value_of(compare(interpreter.heap(), sign->second, arguments[0], arguments[1]));
}

Value compute_chain(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Value lists = interpreter.heap().container(Shape::list);
  for (const Value& part : arguments.positional) interpreter.heap().put(lists.as<Container>(), part);
  lists.as<Container>().is_open = arguments.has_more_positional;
  return flatten(interpreter.heap(), lists);
}

Value compute_first(Interpreter& /*interpreter*/, const Model& /*model*/, const Arguments& arguments) {
  return arguments[0];
}

Value compute_second(Interpreter& /*interpreter*/, const Model& /*model*/, const Arguments& arguments) {
  return arguments[1];
}

Value as_decorator(Interpreter& interpreter, const Model& model, Model::Compute* compute) {
  return Value::of(Kind::model, &interpreter.heap().make(Model{compute, model.name}));
}

// A decorator that changes nothing that we look at, with or without options.
Value compute_transparent(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  const Value& first = arguments[0];
  if (first.is(Kind::function) || first.is(Kind::class_) || first.is(Kind::decorated)) return first;
  return first.is(Kind::unknown) && !arguments.positional.empty()
             ? Value{}
             : as_decorator(interpreter, model, compute_first);
}

Value compute_wraps(Interpreter& interpreter, const Model& model, const Arguments& /*arguments*/) {
  return as_decorator(interpreter, model, compute_first);
}

Value compute_dataclass(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  if (arguments.positional.empty()) {
    const bool has_initializer = arguments.get(1, "init", Value::boolean(true)).is_same(Value::boolean(true));
    return has_initializer ? as_decorator(interpreter, model, compute_dataclass) : Value{};
  }
  if (!arguments[0].is(Kind::class_) || !arguments.are(1)) return {};
  arguments[0].as<Class>().is_dataclass = true;
  return arguments[0];
}

// lazy_loader.attach_stub: the imports of the package's stub are what `attach` is given.
Value compute_attach_stub(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  Heap& heap = interpreter.heap();
  const Item* attach = model.module->names.find(heap.intern("attach"));
  if (attach == nullptr || !arguments[1].is(Kind::text)) return {};
  const std::string_view file = arguments[1].view();
  const ParsedSource stub =
      read_and_parse(interpreter.host(), std::string(file.substr(0, file.rfind('.'))) + ".pyi");
  if (!stub.tree) return {};
  const Value submodules = heap.container(Shape::list);
  const Value attributes = heap.container(Shape::dict);
  for (const Node& statement : *stub.tree->root) {
    if (statement.is(Syntax::if_) || statement.is(Syntax::try_)) return {};
    if (!statement.is(Syntax::import_from)) continue;
    const Value module = heap.text(statement.text.substr(1));
    if (statement.text != "." && attributes.as<Container>().find(module) == nullptr)
      heap.put(attributes.as<Container>(), module, heap.container(Shape::list));
    const Value names = statement.text == "." ? submodules : attributes.as<Container>().find(module)->value;
    for (const Node& alias : statement) heap.put(names.as<Container>(), heap.text(alias.text));
  }
  return interpreter.call(Value(attach->value), {.positional = {arguments[0], submodules, attributes}});
}

// transformers' define_import_structure gives {backends: {module: names}} by reading thousands of files. We
// give one entry that stands for them all, and read the files only if a name is looked up.
Value compute_import_structure(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  if (!is_path_like(arguments[0])) return {};
  Heap& heap = interpreter.heap();
  const std::string_view path = arguments[0].view();
  const Value any_name =
      heap.text(path.ends_with(".py") ? parent_path(path) : std::string(path), Kind::exported);
  const Value names = heap.container(Shape::set);
  heap.put(names.as<Container>(), any_name);
  const Value modules = heap.container(Shape::dict);
  heap.put(modules.as<Container>(), any_name, names);
  const Value backends = heap.container(Shape::set);
  const Value no_backends = heap.container(Shape::set);
  backends.as<Container>().is_open = backends.as<Container>().is_frozen =
      no_backends.as<Container>().is_frozen = true;
  const Value structure = heap.container(Shape::dict);
  heap.put(structure.as<Container>(), no_backends, heap.container(Shape::dict));
  heap.put(structure.as<Container>(), backends, modules);
  return structure;
}

std::optional<Value> modelled_constant(Interpreter& interpreter, std::string_view model) {
  if (model == "version-info") return version_info(interpreter);
  if (model == "builtin-module-names") return builtin_module_names(interpreter);
  if (model == "platform") return about_system(interpreter, "sys_platform");
  if (model == "os-name") return about_system(interpreter, "os_name");
  if (model == "false") return Value::boolean(false);
  if (model == "modules") return Value{.kind = Kind::sys_modules};
  if (model == "import-path") return Value{.kind = Kind::sys_path};
  if (model == "import-hooks") return Value{.kind = Kind::sys_meta_path};
  if (model == "variables") return Value{.kind = Kind::environ_};
  if (model == "object" || model == "ModuleType" || model == "exit") return interpreter.builtin(model);
  return std::nullopt;
}

}  // namespace

std::vector<NamedModel> library_models() {
  return {{"platform-function", compute_platform},
          {"import-module", compute_import_module},
          {"find-spec", compute_find_spec},
          {"installed-version", compute_installed_version},
          {"parse-version", compute_parse_version},
          {"path", compute_path},
          {"base-name", compute_base_name},
          {"list-folder", compute_list_folder},
          {"getenv", compute_getenv},
          {"set-variables", compute_set_variables},
          {"add-folder", compute_add_folder},
          {"regex", compute_regex},
          {"comparison", compute_comparison},
          {"chain", compute_chain},
          {"transparent-decorator", compute_transparent},
          {"cast", compute_second},
          {"wraps", compute_wraps},
          {"dataclass", compute_dataclass},
          {"attach-stub", compute_attach_stub},
          {"import-structure", compute_import_structure}};
}

std::optional<Value> make_model(Interpreter& interpreter, std::string_view model, Symbol name,
                                Module& module) {
  for (const auto& [own, compute] : library_models()) {
    if (own == model) return Value::of(Kind::model, &interpreter.heap().make(Model{compute, name, &module}));
  }
  return modelled_constant(interpreter, model);
}

}  // namespace tensordoctor::python
