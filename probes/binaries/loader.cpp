#include "probes/binaries/loader.hpp"

#include "probes/host/path.hpp"

namespace tensordoctor {

const Loaded* SimulatedProcess::named(std::string_view name) const {
  for (const auto& object : loaded_) {
    if (has(object->names, name) || object->file->elf->soname == name) return object.get();
  }
  return nullptr;
}

// The first file found wins, whatever is wrong with it.
const Loaded* SimulatedProcess::resolve(std::string_view name, const Loaded& requester,
                                        std::optional<LoadFailure>& failure) {
  if (const Loaded* already = named(name)) return already;
  auto found = search_->find(name, requester, 1);
  if (found.empty()) {
    const LibraryFile* foreign = contains(name, "/") ? search_->file_at(std::string(name)) : nullptr;
    failure = foreign == nullptr ? LoadFailure{.kind = LoadFailure::Kind::library,
                                               .file = requester.path,
                                               .name = std::string(name)}
                                 : LoadFailure{.kind = LoadFailure::Kind::file,
                                               .file = std::string(name),
                                               .name = "it is for another machine"};
    return nullptr;
  }
  Loaded& object = found.front();
  for (const auto& other : loaded_) {
    if (other->file == object.file) return other.get();
  }
  if (!object.file->elf) {
    failure = {.kind = LoadFailure::Kind::file,
               .file = object.path,
               .name = object.file->fault,
               .found_by = object.found_by};
  } else if (object.file->elf->needs_executable_stack && refuses_executable_stack_ &&
             !global_scope_.empty()) {
    failure = {.kind = LoadFailure::Kind::stack, .file = object.path};
  } else {
    return loaded_.emplace_back(std::make_shared<Loaded>(std::move(object))).get();
  }
  return nullptr;
}

// Breadth first, so a sibling that was loaded earlier can satisfy a child that could not find it.
std::optional<LoadFailure> SimulatedProcess::load_dependencies(Scope& scope, std::size_t first_new) {
  std::optional<LoadFailure> failure;
  for (std::size_t i = first_new; i < loaded_.size(); ++i) {
    Loaded& object = *loaded_[i];
    for (const auto name : object.file->elf->needed) {
      object.dependencies.push_back(resolve(name, object, failure));
      if (failure) return failure;
    }
  }
  for (std::size_t i = 0; i < scope.size(); ++i) {
    for (const Loaded* dependency : scope[i]->dependencies) {
      if (!has(scope, dependency)) scope.push_back(dependency);
    }
  }
  for (std::size_t i = first_new; i < loaded_.size() && !failure; ++i) failure = check_versions(*loaded_[i]);
  return failure;
}

template <typename Test>
std::string SimulatedProcess::hidden_copy(const Loaded& winner, const Test& would_do) const {
  constexpr std::size_t most = 8;
  if (winner.loader == nullptr) return "";
  const std::string name = file_name(winner.path);
  Strings paths;
  for (const auto& other : search_->find(name, *winner.loader, most)) paths.push_back(other.path);
  for (const auto& path : spare_copies_) {
    if (file_name(path) == name) paths.push_back(path);
  }
  for (const auto& path : paths) {
    const LibraryFile* file = search_->file_at(path);
    if (file != nullptr && file != winner.file && file->elf && would_do(*file->elf)) return file->real_path;
  }
  return "";
}

std::optional<LoadFailure> SimulatedProcess::check_versions(const Loaded& object) const {
  const Elf& elf = *object.file->elf;
  for (const auto& need : elf.version_needs) {
    const auto index = static_cast<std::size_t>(
        std::find(elf.needed.begin(), elf.needed.end(), need.library) - elf.needed.begin());
    const Loaded* provider = index < elf.needed.size() ? object.dependencies[index] : named(need.library);
    const auto has_version = [&](const Elf& library) { return has(library.versions, need.version); };
    if (need.is_weak || provider == nullptr || provider->file->elf->versions.empty() ||
        has_version(*provider->file->elf))
      continue;
    return LoadFailure{.kind = LoadFailure::Kind::version,
                       .file = object.path,
                       .name = std::string(need.version),
                       .provider = provider->path,
                       .found_by = provider->found_by,
                       .hidden = hidden_copy(*provider, has_version)};
  }
  return std::nullopt;
}

std::optional<LoadFailure> SimulatedProcess::check_symbols(const Loaded& object, const Scope& scope) const {
  constexpr std::size_t large_file = std::size_t{32} << 20;
  const std::vector<SymbolNeed> needs = object.file->elf->symbol_needs();
  // Drop the pages that held the names: symbols are matched by hash from here on.
  const MappedFile& mapping = object.file->mapping;
  if (mapping.bytes.size() > large_file) mapping.drop_pages(mapping.bytes);
  // Whether a symbol exists does not depend on the order, and most come from where recent ones did.
  std::vector<const Elf*> recent_first;
  for (const Loaded* other : scope) recent_first.push_back(&*other->file->elf);
  for (const auto& symbol : needs) {
    const auto has_symbol = [&](const Elf& library) { return library.defines(symbol); };
    const auto found = std::find_if(recent_first.begin(), recent_first.end(),
                                    [&](const Elf* library) { return has_symbol(*library); });
    if (found != recent_first.end()) std::rotate(recent_first.begin(), found, found + 1);
    if (found != recent_first.end() || !object.file->elf->relocates(symbol)) continue;

    LoadFailure failure{
        .kind = LoadFailure::Kind::symbol, .file = object.path, .name = std::string(symbol.name)};
    for (const Loaded* other : scope) {
      failure.hidden = hidden_copy(*other, has_symbol);
      if (failure.hidden.empty()) continue;
      failure.provider = other->path;
      failure.found_by = other->found_by;
      break;
    }
    return failure;
  }
  return std::nullopt;
}

std::optional<LoadFailure> SimulatedProcess::start(const std::string& executable, const Strings& preloads) {
  const LibraryFile* file = search_->file_at(executable);
  if (file == nullptr || !file->elf) return LoadFailure{.kind = LoadFailure::Kind::file, .file = executable};
  loaded_ = {std::make_shared<Loaded>(Loaded{.path = file->real_path, .file = file})};
  Scope scope{loaded_.front().get()};
  for (const auto& name : preloads) {
    // The loader only warns of a preload that it cannot find.
    std::optional<LoadFailure> ignored;
    if (const Loaded* object = resolve(name, *loaded_.front(), ignored)) {
      loaded_.back()->found_by = "LD_PRELOAD";
      scope.push_back(object);
    }
  }
  auto failure = load_dependencies(scope, 0);
  global_scope_ = scope;
  for (const Loaded* object : scope)
    refuses_executable_stack_ = refuses_executable_stack_ && !object->file->elf->needs_executable_stack;
  return failure;
}

std::optional<LoadFailure> SimulatedProcess::open(const std::string& path, bool global) {
  const std::size_t first_new = loaded_.size();
  std::optional<LoadFailure> failure;
  Scope scope{resolve(path, *loaded_.front(), failure)};
  if (!failure) failure = load_dependencies(scope, first_new);
  Scope visible = global_scope_;
  for (const Loaded* object : scope) {
    if (!has(visible, object)) visible.push_back(object);
  }
  // Dependencies are relocated first.
  for (std::size_t i = loaded_.size(); i > first_new && !failure; --i) {
    try {
      failure = check_symbols(*loaded_[i - 1], visible);
    } catch (const ElfError& error) {
      failure = {.kind = LoadFailure::Kind::file, .file = loaded_[i - 1]->path, .name = error.what()};
    }
  }
  if (failure) loaded_.resize(first_new);
  if (!failure && global) global_scope_ = visible;
  return failure;
}

}  // namespace tensordoctor
