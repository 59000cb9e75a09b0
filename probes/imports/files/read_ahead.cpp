#include "probes/imports/files/read_ahead.hpp"

namespace tensordoctor::python {
namespace {

constexpr std::size_t most_bytes_ahead = std::size_t{12} << 20;

// "a.b" gives "a" and "a.b".
void add_with_parents(const std::string& module, Strings& names) {
  for (auto dot = module.find('.'); dot != std::string::npos; dot = module.find('.', dot + 1))
    names.push_back(module.substr(0, dot));
  names.push_back(module);
}

void add_from_import(const Node& statement, std::string_view package, Strings& names) {
  std::string_view rest = statement.text;
  const std::size_t dots = consume_while(rest, [](char c) { return c == '.'; }).size();
  for (std::size_t i = 1; i < dots; ++i) package = package.substr(0, package.rfind('.'));
  const std::string module =
      dots == 0 ? std::string(rest) : std::string(package) + (rest.empty() ? "" : ".") + std::string(rest);
  add_with_parents(module, names);
  for (const Node& alias : statement) {
    // By convention a module's name is in lower case.
    if (alias.text.front() > 'Z') names.push_back(module + "." + std::string(alias.text));
  }
}

void add_imports(const Node& block, std::string_view package, int depth, Strings& names) {
  for (const Node& statement : block) {
    for (const Node& alias : Node::Run{statement.is(Syntax::import) ? statement.first : nullptr})
      add_with_parents(std::string(alias.text), names);
    if (statement.is(Syntax::import_from)) add_from_import(statement, package, names);
    if (statement.is(Syntax::try_) && depth > 0) add_imports(statement[0], package, depth - 1, names);
  }
}

Strings imports_of(const ParsedSource& source, const Location& location, const std::string& module) {
  Strings names;
  if (source.tree)
    add_imports(
        *source.tree->root,
        std::string_view(module).substr(0, location.folders.empty() ? module.rfind('.') : module.size()), 2,
        names);
  return names;
}

}  // namespace

ReadAhead::ReadAhead(const FileSystem& file_system, const Snapshot& snapshot)
    : file_system_(file_system),
      import_path_(snapshot.fact(fact::python_path).values),
      finder_(file_system, snapshot.fact(fact::python_extension_suffixes).values) {
  constexpr unsigned most_workers = 3;
  try {
    while (workers_.size() + 1 < std::min(std::thread::hardware_concurrency(), most_workers + 1))
      workers_.emplace_back([this] { work(); });
  } catch (const std::system_error&) {
    // Login nodes limit threads. The evaluator then parses each file itself.
  }
}

ReadAhead::~ReadAhead() {
  {
    const std::lock_guard lock(mutex_);
    is_over_ = true;
  }
  has_work_.notify_all();
  for (auto& worker : workers_) worker.join();
}

void ReadAhead::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    has_work_.wait(lock, [&] { return is_over_ || (!jobs_.empty() && held_bytes_ < most_bytes_ahead); });
    if (is_over_) return;
    do_one_job(lock);
  }
}

const Location& ReadAhead::resolve(const std::string& module) {
  if (const auto known = locations_.find(module); known != locations_.end()) return known->second;
  const auto dot = module.rfind('.');
  Location location =
      finder_.find(dot == std::string::npos ? import_path_ : resolve(module.substr(0, dot)).folders,
                   module.substr(dot + 1));
  return locations_[module] = std::move(location);
}

void ReadAhead::push(const Strings& modules) {
  constexpr std::size_t longest_name = 300;
  if (workers_.empty()) return;
  std::copy_if(modules.rbegin(), modules.rend(), std::back_inserter(jobs_), [&](const std::string& name) {
    return name.size() < longest_name && !started_.contains(name);
  });
  has_work_.notify_all();
}

void ReadAhead::do_one_job(std::unique_lock<std::mutex>& lock) {
  const std::string module = std::move(jobs_.back());
  jobs_.pop_back();
  if (started_.contains(module)) return;
  lock.unlock();
  std::unique_lock finding(finder_mutex_);
  const Location& location = resolve(module);
  finding.unlock();
  lock.lock();
  if (!started_.insert(module).second || location.kind != Location::Kind::source ||
      !entries_.try_emplace(location.file).second)
    return;
  lock.unlock();
  ParsedSource source;
  Strings imports;
  try {
    source = read_and_parse(file_system_, location.file);
    imports = imports_of(source, location, module);
  } catch (const std::bad_alloc&) {
    // The module is then unknown, as one that cannot be read is.
  }
  const std::size_t bytes =
      source.tree ? source.text->size() + source.tree->blocks.size() * nodes_per_block * sizeof(Node) : 0;
  lock.lock();
  entries_[location.file] = {std::move(source), ++count_, bytes};
  held_bytes_ += bytes;
  push(imports);
  has_result_.notify_one();
}

void ReadAhead::expect(const Strings& modules) {
  Strings names;
  for (const auto& module : modules) add_with_parents(module, names);
  const std::lock_guard lock(mutex_);
  push(names);
}

ParsedSource ReadAhead::take(const Location& location, const std::string& module) {
  constexpr std::size_t patience = 100;
  std::unique_lock lock(mutex_);
  started_.insert(module);
  // Rather than wait for a file that another thread has begun, parse the next.
  while (entries_.contains(location.file) && !entries_[location.file].source) {
    if (jobs_.empty() || held_bytes_ >= 2 * most_bytes_ahead) {
      has_result_.wait(lock);
    } else {
      do_one_job(lock);
    }
  }
  auto found = entries_.extract(location.file);
  if (!found) {
    lock.unlock();
    ParsedSource source = read_and_parse(file_system_, location.file);
    const Strings imports = imports_of(source, location, module);
    lock.lock();
    push(imports);
    return source;
  }
  held_bytes_ -= found.mapped().bytes;
  // What was passed over long ago was a wrong guess.
  if (held_bytes_ >= most_bytes_ahead / 2) {
    std::erase_if(entries_, [&](const auto& entry) {
      const bool is_stale = entry.second.source && entry.second.number + patience < found.mapped().number;
      if (is_stale) held_bytes_ -= entry.second.bytes;
      return is_stale;
    });
  }
  if (held_bytes_ < most_bytes_ahead * 3 / 4) has_work_.notify_all();
  return std::move(found.mapped().source).value_or(ParsedSource{});
}

}  // namespace tensordoctor::python
