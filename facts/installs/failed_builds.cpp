// Reads which packages an installer failed to build, and which lines are each build's output.

#include "facts/installs/failed_install.hpp"

namespace tensordoctor {
namespace {

struct BuildLines {
  std::size_t first = 0;
  std::size_t last = 0;
  const InstallerMessage* failure = nullptr;    // the first message that says so
  const InstallerMessage* name = nullptr;       // the first that names the package
  const InstallerMessage* candidate = nullptr;  // what the installer had last turned to
  bool has_output = false;
  bool is_in_output = false;  // and nothing has ended that yet
  bool only_its_needs_failed = false;

  [[nodiscard]] std::string package() const {
    if (name != nullptr) return name->package;
    return candidate == nullptr ? "" : candidate->package;
  }
};

class BuildSplitter {
 public:
  explicit BuildSplitter(const InstallerOutput& output) : output_(output) {}

  std::vector<BuildLines> split() {
    for (const auto& message : output_.messages) {
      if (message.kind == Kind::considers || message.kind == Kind::installed) {
        close(message.line);
        boundary_ = message.line;
        candidate_ = message.kind == Kind::considers ? &message : nullptr;
        folder_ = nullptr;
      } else if (message.kind == Kind::build_failed) {
        add_failure(message);
      } else {
        add_detail(message);
      }
    }
    close(output_.last_line + 1);
    return std::move(builds_);
  }

 private:
  using Kind = InstallerMessage::Kind;

  void add_failure(const InstallerMessage& message) {
    const bool is_named = !message.package.empty();
    if (open_ && is_named && open_->name != nullptr && open_->name->package != message.package) {
      close(message.line);
      boundary_ = std::min(builds_.back().last + 1, message.line);
    }
    // Output may come before the first word of its failure, as with pip's --verbose.
    if (!open_)
      open_ = {.first = boundary_,
               .failure = &message,
               .name = std::exchange(folder_, nullptr),
               .candidate = candidate_,
               .is_in_output = true};
    if (is_named && (open_->name == nullptr || open_->name->kind == Kind::build_folder))
      open_->name = &message;
    open_->last = message.last_line;
    if (message.value == "last") open_->is_in_output = false;
  }

  void add_detail(const InstallerMessage& message) {
    if (message.kind == Kind::build_folder && !open_) folder_ = &message;
    if (!open_) return;
    if (message.kind == Kind::build_folder && open_->name == nullptr) open_->name = &message;
    if (message.kind == Kind::build_needs_failed) open_->only_its_needs_failed = true;
    if (message.kind == Kind::build_output) {
      if (!open_->has_output) open_->first = open_->failure->line;
      open_->has_output = open_->is_in_output = true;
    }
    if (message.kind == Kind::build_ended) {
      open_->last = message.last_line;
      open_->is_in_output = false;
    }
  }

  // Output that nothing ended goes on to the end of its block of Markdown, or else up to this line.
  void close(std::size_t next_line) {
    if (!open_) return;
    if (open_->is_in_output) {
      const auto fence = std::ranges::upper_bound(output_.fences, open_->last);
      const std::size_t end = fence == output_.fences.end() ? next_line : std::min(*fence, next_line);
      open_->last = std::max(open_->last, end - 1);
    }
    builds_.push_back(*open_);
    open_.reset();
  }

  const InstallerOutput& output_;
  std::vector<BuildLines> builds_;
  std::optional<BuildLines> open_;
  const InstallerMessage* candidate_ = nullptr;
  const InstallerMessage* folder_ = nullptr;
  std::size_t boundary_ = 1;
};

InstallerMessages messages_in(InstallerMessages messages, std::size_t first_line, std::size_t last_line) {
  return {std::ranges::lower_bound(messages, first_line, {}, &InstallerMessage::line),
          std::ranges::upper_bound(messages, last_line, {}, &InstallerMessage::line)};
}

// What the installer said of the package, before its build or after: its version, source and asker.
void describe_package(InstallerMessages messages, FailedInstall& failure, FailedBuild& build) {
  using Kind = InstallerMessage::Kind;
  for (const auto& message : messages) {
    if (message.package.empty() || message.package != failure.need.package) continue;
    if (failure.need.asker.empty() && (message.kind == Kind::considers || message.kind == Kind::needs))
      failure.need.asker = message.asker;
    if ((message.kind != Kind::considers && message.kind != Kind::build_failed) ||
        message.value == "collected")
      continue;
    if (message.kind == Kind::considers && message.value == "requirement") {
      failure.need.range = message.range;
    } else if (build.version.empty() && message.range.starts_with("==")) {
      build.version = message.range.substr(2);
    }
    if (message.value == "local") {
      build.source = FailedBuild::Source::local;
    } else if (build.source == FailedBuild::Source::unknown &&
               (message.kind == Kind::considers || !message.range.empty())) {
      build.source = FailedBuild::Source::index;
    }
  }
}

void describe_output(const Log& log, InstallerMessages messages, FailedBuild& build) {
  using Kind = InstallerMessage::Kind;
  if (const auto* module = last_of(messages, Kind::lacks_module))
    std::tie(build.module, build.module_origin) = std::pair(module->value, log.origin(module->line));
  if (const auto* file = first_of(messages, Kind::lacks_file)) build.file = file->value;
  const InstallerMessage* error = first_of(messages, Kind::compile_error);
  build.is_torch_extension = first_of(messages, Kind::builds_on_torch) != nullptr;
  build.is_compile_error = error != nullptr;
  const InstallerMessage* program = last_of(messages, Kind::lacks_program);
  if (program != nullptr && error == nullptr && build.file.empty()) build.file = program->value;
  if (error == nullptr) error = last_of(messages, Kind::build_error);
  if (error != nullptr)
    std::tie(build.error, build.error_origin) = std::pair(error->quote, log.origin(error->line));
}

FailedInstall build_failure(const Log& log, InstallerMessages all, const BuildLines& lines) {
  using Kind = InstallerMessage::Kind;
  const InstallerMessages own = messages_in(all, lines.first, lines.last);
  const InstallerMessage& main =
      lines.name != nullptr && lines.name->kind == Kind::build_failed ? *lines.name : *lines.failure;
  FailedInstall failure{.is_in_project = first_of(all, Kind::in_project) != nullptr,
                        .need = {.package = lines.package()},
                        .line = main.quote,
                        .origin = log.origin(main.line)};
  for (const auto& message : own) {
    if (failure.installer == InstallerKind::unknown && message.kind >= Kind::build_failed)
      failure.installer = message.installer;
  }
  for (std::size_t line = lines.first; line <= lines.last; ++line)
    failure.origins.push_back(log.origin(line));
  FailedBuild build;
  describe_package(all, failure, build);
  describe_output(log, own, build);
  // What the user asked for may be the package, or only what brought it in.
  if (const auto* command = last_of(messages_in(all, 1, lines.failure->line), Kind::command);
      command != nullptr && failure.need.package.empty())
    failure.need.asker = command->package;
  failure.cause = build;
  return failure;
}

}  // namespace

std::vector<FailedInstall> read_failed_builds(const Log& log, const InstallerOutput& output) {
  using Kind = InstallerMessage::Kind;
  constexpr std::size_t most_builds = 100;
  const InstallerMessages all = output.messages;
  std::vector<FailedInstall> failures;
  std::string outer;  // the package whose build requirements were being installed
  for (const BuildLines& lines : BuildSplitter(output).split()) {
    const InstallerMessages later = messages_in(all, lines.failure->line, output.last_line);
    // The cause is then that inner install's, if the log shows it.
    if (lines.only_its_needs_failed &&
        (first_of(later, Kind::not_offered) != nullptr || first_of(later, Kind::considers) != nullptr)) {
      outer = lines.package();
      continue;
    }
    FailedInstall& failure = failures.emplace_back(build_failure(log, all, lines));
    if (failure.need.asker.empty() && failure.need.package != outer) failure.need.asker = outer;
    if (failures.size() == most_builds) break;
  }
  return failures;
}

}  // namespace tensordoctor
