#pragma once

#include <concepts>

#include "facts/snapshot.hpp"

// The one list of each record's fields, from which JSON, merging and redaction follow. Each list starts by
// unpacking its record, so a member that is added and not listed here stops the build.

namespace tensordoctor {

// What a field's text may hold, and so how it is redacted.
enum class Content {
  observed,  // anything that was read from a machine or a file
  logged,    // what a program printed
  name,      // a name, a version or a requirement: safe, unless it holds a path or a URL
};

struct Field {
  const char* key;  // in JSON; empty for a field that is not saved
  Content content = Content::observed;
  bool is_saved_when_empty = false;
};

template <typename Record, typename Plain>
concept RecordOf = std::same_as<std::remove_const_t<Record>, Plain>;

void each_field(RecordOf<Package> auto& package, auto&& visit) {
  auto& [name, version, range, origin, location, installer, editable, requested, unsure, requirements,
         requires_python, wheel_tags, extension_suffixes, modules, binaries, dependencies] = package;
  visit(Field{"version", Content::name}, version);
  visit(Field{"range", Content::name}, range);
  visit(Field{"origin"}, origin);
  visit(Field{"location"}, location);
  visit(Field{"installer", Content::name}, installer);
  visit(Field{"editable"}, editable);
  visit(Field{"requested"}, requested);
  visit(Field{"unsure"}, unsure);
  visit(Field{"requires", Content::name}, requirements);
  visit(Field{"requires_python", Content::name}, requires_python);
  visit(Field{"wheel_tags", Content::name}, wheel_tags);
  visit(Field{"extension_suffixes", Content::name}, extension_suffixes);
  visit(Field{"modules", Content::name}, modules);
  visit(Field{"name", Content::name}, name);
  visit(Field{""}, binaries);
  visit(Field{""}, dependencies);
}

void each_field(RecordOf<CondaRecord> auto& record, auto&& visit) {
  auto& [version, build, origin] = record;
  visit(Field{"version", Content::name}, version);
  visit(Field{"build", Content::name}, build);
  visit(Field{"origin"}, origin);
}

void each_field(RecordOf<Shadow> auto& shadow, auto&& visit) {
  auto& [module, path, package, in_checkout] = shadow;
  visit(Field{"module", Content::name}, module);
  visit(Field{"path"}, path);
  visit(Field{"package", Content::name}, package);
  visit(Field{"in_checkout"}, in_checkout);
}

void each_field(RecordOf<OtherCopy> auto& copy, auto&& visit) {
  auto& [module, version, python, kernels] = copy;
  visit(Field{"module", Content::name}, module);
  visit(Field{"version", Content::name}, version);
  visit(Field{"python"}, python);
  visit(Field{"kernels"}, kernels);
}

void each_field(RecordOf<StaleImport> auto& stale, auto&& visit) {
  auto& [package, module, version] = stale;
  visit(Field{"package", Content::name}, package);
  visit(Field{"module", Content::name}, module);
  visit(Field{"version", Content::name}, version);
}

void each_field(RecordOf<Overlap> auto& overlap, auto&& visit) {
  auto& [module, packages, file] = overlap;
  visit(Field{"module", Content::name}, module);
  visit(Field{"packages", Content::name}, packages);
  visit(Field{"file"}, file);
}

void each_field(RecordOf<Damage> auto& damage, auto&& visit) {
  auto& [kind, path, package, reason, is_denied] = damage;
  visit(Field{"kind"}, kind);
  visit(Field{"path"}, path);
  visit(Field{"package", Content::name}, package);
  visit(Field{"reason"}, reason);
  visit(Field{""}, is_denied);
}

void each_field(RecordOf<LoadFailure> auto& failure, auto&& visit) {
  auto& [kind, package, file, name, provider, found_by, hidden, after, conda_owner, is_optional, is_unsure] =
      failure;
  visit(Field{"kind"}, kind);
  visit(Field{"package", Content::name}, package);
  visit(Field{"file"}, file);
  visit(Field{"name", Content::name}, name);
  visit(Field{"provider"}, provider);
  visit(Field{"found_by"}, found_by);
  visit(Field{"hidden"}, hidden);
  visit(Field{"after", Content::name}, after);
  visit(Field{"conda_owner", Content::name}, conda_owner);
  visit(Field{"optional"}, is_optional);
  visit(Field{"unsure"}, is_unsure);
}

void each_field(RecordOf<ImportStep> auto& step, auto&& visit) {
  auto& [origin, module, package, within] = step;
  visit(Field{"origin"}, origin);
  visit(Field{"module", Content::name}, module);
  visit(Field{"package", Content::name}, package);
  visit(Field{"within", Content::name}, within);
}

void each_field(RecordOf<ImportFailure> auto& failure, auto&& visit) {
  auto& [kind, reach, trial, package, statement, imported, error, cause, module, name, provider,
         is_side_module, chain] = failure;
  visit(Field{"kind"}, kind);
  visit(Field{"reach"}, reach);
  visit(Field{"trial"}, trial);
  visit(Field{"package", Content::name}, package);
  visit(Field{"statement", Content::name}, statement);
  visit(Field{"imported", Content::name}, imported);
  visit(Field{"error"}, error);
  visit(Field{"cause"}, cause);
  visit(Field{"module", Content::name}, module);
  visit(Field{"name", Content::name}, name);
  visit(Field{"provider", Content::name}, provider);
  visit(Field{"side_module"}, is_side_module);
  visit(Field{"chain"}, chain);
}

void each_field(RecordOf<Problem> auto& problem, auto&& visit) {
  auto& [kind, text] = problem;
  visit(Field{"kind"}, kind);
  visit(Field{"text"}, text);
}

void each_field(RecordOf<Fact> auto& fact, auto&& visit) {
  auto& [state, values, is_list, origin, reason] = fact;
  visit(Field{""}, state);
  visit(Field{"value"}, values);
  visit(Field{""}, is_list);
  visit(Field{"origin"}, origin);
  visit(Field{"unknown"}, reason);
}

void each_field(RecordOf<Snapshot> auto& snapshot, auto&& visit) {
  auto& [basis, facts, packages, hidden_packages, absent_packages, packages_complete, constraints, overridden,
         conda_packages, conda_complete, shadows, other_copies, stale_imports, overlaps, damage,
         load_failures, import_failures, project_files, code_paths, reached_packages, problems] = snapshot;
  visit(Field{.key = "facts", .is_saved_when_empty = true}, facts);
  visit(Field{.key = "packages", .is_saved_when_empty = true}, packages);
  visit(Field{.key = "packages_complete", .is_saved_when_empty = true}, packages_complete);
  visit(Field{"absent_packages", Content::name}, absent_packages);
  visit(Field{"hidden_packages"}, hidden_packages);
  visit(Field{"conda_packages"}, conda_packages);
  visit(Field{.key = "conda_complete", .is_saved_when_empty = true}, conda_complete);
  visit(Field{"shadows"}, shadows);
  visit(Field{"other_copies"}, other_copies);
  visit(Field{"stale_imports"}, stale_imports);
  visit(Field{"overlaps"}, overlaps);
  visit(Field{"damage"}, damage);
  visit(Field{"load_failures"}, load_failures);
  visit(Field{"import_failures"}, import_failures);
  visit(Field{"project_files"}, project_files);
  visit(Field{"code_paths"}, code_paths);
  visit(Field{"reached_packages", Content::name}, reached_packages);
  visit(Field{"basis"}, basis);
  visit(Field{"constraints", Content::name}, constraints);
  visit(Field{"overridden", Content::name}, overridden);
  visit(Field{.key = "problems", .is_saved_when_empty = true}, problems);
}

struct AnyFieldVisitor {
  void operator()(const Field& /*field*/, const auto& /*value*/) const {}
};

template <typename T>
concept Record = requires(T& record) {
  each_field(record, AnyFieldVisitor{});
};

// Visits each field of `first` together with the same field of `second`.
template <typename T>
void each_field_pair(T& first, T& second, auto&& visit) {
  each_field(first, [&]<typename Ours>(const Field& field, Ours& ours) {
    each_field(second, [&]<typename Theirs>(const Field& other, Theirs& theirs) {
      if constexpr (std::same_as<Ours, Theirs>) {
        if (std::string_view(field.key) == other.key) visit(ours, theirs);
      }
    });
  });
}

}  // namespace tensordoctor
