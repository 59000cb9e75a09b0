#include "probes/imports/failure_records.hpp"

#include <fmt/core.h>

#include "facts/pep/requirement.hpp"

namespace tensordoctor::python {
namespace {

std::string on_one_line(std::string_view text, bool is_whole) {
  constexpr std::size_t longest = 200;
  std::string line;
  for (const auto word : split_words(text)) line.append(line.empty() ? "" : " ").append(word);
  return is_whole && line.size() <= longest ? line : line.substr(0, longest) + "...";
}

std::string error_line(const Raised& raised) {
  const bool is_whole = raised.message.is(Kind::text);
  const std::string_view message = is_whole || raised.message.is(Kind::prefix) ? raised.message.view() : "";
  const std::string_view type = raised.type == nullptr ? "Exception" : *raised.type->name;
  return is_whole && message.empty() ? std::string(type)
                                     : on_one_line(fmt::format("{}: {}", type, message), is_whole);
}

ImportStep describe_step(const Step& step, Interpreter& interpreter, Distributions& distributions,
                         const std::string& working_folder) {
  const bool is_own = step.module->is_own();
  ImportStep result{.origin = {is_own ? shown_path(step.file->path, working_folder) : step.file->path,
                               interpreter.files().line_at(*step.file, step.offset)},
                    .module = is_own ? "" : step.module->name,
                    .package = distributions.owner_of(*step.module),
                    .within = std::string(step.function == nullptr ? "" : *step.function)};
  if (const auto& lines = step.file->cell_lines; is_own && result.origin.line <= lines.size()) {
    const CellLine& line = lines[result.origin.line - 1];
    result.origin.line = line.line_in_file;
    result.within = fmt::format("code cell {}, line {}", line.cell, line.line_in_cell);
  }
  return result;
}

std::string statement_for(const Miss& miss) {
  using Kind = ImportFailure::Kind;
  if (miss.kind == Kind::module) return "import " + miss.module;
  if (miss.provider->stands_for == nullptr && miss.provider->location.kind == Location::Kind::missing)
    return "";
  if (miss.kind == Kind::name) return fmt::format("from {} import {}", miss.module, miss.name);
  return miss.kind == Kind::attribute ? fmt::format("import {} as module; module.{}", miss.module, miss.name)
                                      : "";
}

// --deep runs it, and a name may come from any text in the code, as with getattr.
bool is_safe_statement(const std::string& statement, const std::string& name) {
  return std::ranges::all_of(name, is_identifier_character) && !contains(statement, "-") &&
         parse_module(statement);
}

void describe_refusal(const Raised& raised, Interpreter& interpreter, Distributions& distributions,
                      ImportFailure& failure) {
  failure.kind = ImportFailure::Kind::refusal;
  if (raised.about == 0) {
    failure.provider = failure.asker();
    return;
  }
  const Subject& subject = interpreter.heap().subject(raised.about);
  if (subject.kind == Subject::Kind::python) failure.provider = "python";
  if (subject.kind == Subject::Kind::system) failure.provider = "os";
  if (subject.kind == Subject::Kind::distribution) failure.provider = subject.name;
  if (subject.kind != Subject::Kind::module) return;
  failure.module = subject.name;
  for (Module* module : interpreter.modules()) {
    if (module->name == subject.name) failure.provider = distributions.owner_of(*module);
  }
  // It asked whether a module is there, and it is not.
  if (subject.miss == nullptr) return;
  failure.kind = subject.miss->kind;
  failure.name = subject.miss->name;
  if (subject.miss->provider != nullptr) failure.provider = distributions.owner_of(*subject.miss->provider);
}

}  // namespace

std::string shown_path(std::string_view path, const std::string& working_folder) {
  consume(path, working_folder + "/");
  return std::string(path);
}

const Module* first_imported_module(const Raised& raised) {
  const Step* step = raised.steps;
  while (step != nullptr && (step->module->is_own() || step->function != nullptr)) step = step->inner;
  return step == nullptr ? nullptr : step->module;
}

ImportFailure describe_failure(const Raised& raised, Interpreter& interpreter, Distributions& distributions,
                               const std::string& working_folder) {
  ImportFailure failure{.error = error_line(raised)};
  for (const Step* step = raised.steps; step != nullptr; step = step->inner)
    failure.chain.push_back(describe_step(*step, interpreter, distributions, working_folder));
  if (const Miss* miss = raised.miss) {
    std::tie(failure.kind, failure.module, failure.name) = std::tie(miss->kind, miss->module, miss->name);
    if (miss->provider != nullptr) failure.provider = distributions.owner_of(*miss->provider);
    const std::string cause = on_one_line(miss->error, true);
    if (cut(cause, ":").first != cut(failure.error, ":").first ||
        !cause.starts_with(failure.error.substr(0, 60)))
      failure.cause = cause;
    failure.statement = statement_for(*miss);
    failure.imported = miss->module;
  } else {
    describe_refusal(raised, interpreter, distributions, failure);
  }
  if (const Module* first = first_imported_module(raised)) failure.set_failing_import(first->name);
  if (!is_safe_statement(failure.statement, failure.name)) failure.statement.clear();
  if (failure.statement.empty()) failure.imported.clear();
  return failure;
}

}  // namespace tensordoctor::python
