// Reads why a resolver found no set of releases.

#include "facts/installs/conflicts.hpp"
#include "facts/pep/range.hpp"

namespace tensordoctor {
namespace {

Strings items_of(std::string_view list) {
  Strings items;
  for (const auto item : split(list, ',')) {
    if (!trim(item).empty() && trim(item) != "none") items.emplace_back(trim(item));
  }
  return items;
}

bool are_python_tags(std::string_view tags) { return tags.starts_with("cp") || tags.starts_with("pp"); }

Need need_of(const InstallerMessage& message) {
  return {message.package, message.range, message.asker, message.asker_range};
}

// The messages of one run of a resolver.
class Resolution {
 public:
  Resolution(const Log& log, InstallerMessages messages, InstallerMessages earlier)
      : log_(log), messages_(messages), earlier_(earlier) {}

  [[nodiscard]] std::optional<FailedInstall> failure() const {
    if (auto failure = wrong_wheel_file()) return failure;
    if (first(Kind::unsolvable) == nullptr && first(Kind::incompatible) == nullptr &&
        first(Kind::gave_up) == nullptr && first(Kind::not_offered) == nullptr &&
        first(Kind::no_wheel) == nullptr)
      return std::nullopt;
    // A resolver that tried many releases has a reason for each. One that holds for all of them comes first.
    const auto conflict = find_conflict(messages_);
    if (conflict && conflict->holds_for_all_releases && conflict->need->asker.empty())
      return conflict_failure(*conflict);
    if (auto failure = no_wheel()) return failure;
    if (auto failure = other_python()) return failure;
    if (conflict) return conflict_failure(*conflict);
    if (auto failure = not_offered()) return failure;
    return incompatible();
  }

 private:
  using Kind = InstallerMessage::Kind;

  [[nodiscard]] const InstallerMessage* first(Kind kind, std::string_view package = "") const {
    return first_of(messages_, kind, package);
  }
  [[nodiscard]] std::string value_of(Kind kind) const {
    return first(kind) == nullptr ? "" : first(kind)->value;
  }

  [[nodiscard]] FailedInstall begin(const InstallerMessage& main) const {
    FailedInstall failure{.is_in_project = first(Kind::in_project) != nullptr,
                          .need = need_of(main),
                          .line = main.quote,
                          .origin = log_.origin(main.line)};
    for (const auto& message : messages_) {
      if (message.kind < Kind::unsolvable || message.kind > Kind::wheel_tags) continue;
      if (failure.installer == InstallerKind::unknown) failure.installer = message.installer;
      for (std::size_t line = message.line; line <= message.last_line; ++line)
        failure.origins.push_back(log_.origin(line));
    }
    return failure;
  }

  // Adds who asked for the package, where another sentence says so.
  [[nodiscard]] FailedInstall begin_with_asker(const InstallerMessage& main) const {
    FailedInstall failure = begin(main);
    if (const auto* stated = main.package.empty() ? nullptr : first(Kind::needs, main.package)) {
      if (main.range.empty()) failure.need.range = stated->range;
      if (main.asker.empty())
        std::tie(failure.need.asker, failure.need.asker_range) = std::tie(stated->asker, stated->asker_range);
    }
    return failure;
  }

  [[nodiscard]] FailedInstall conflict_failure(const FoundConflict& conflict) const {
    FailedInstall failure = begin(*conflict.other);
    failure.need = need_of(*conflict.need);
    // uv words a constraint as a second need of the same release.
    const bool is_constraint = conflict.need->asker == conflict.other->asker && !failure.need.asker.empty();
    failure.cause =
        ConflictingNeeds{need_of(is_constraint ? *conflict.need : *conflict.other), conflict.more_askers};
    if (is_constraint) failure.need = {conflict.other->package, conflict.other->range};
    return failure;
  }

  [[nodiscard]] std::optional<FailedInstall> incompatible() const {
    const InstallerMessage* main = first(Kind::incompatible);
    if (main == nullptr || main->asker == main->package) return std::nullopt;
    FailedInstall failure = begin(*main);
    failure.need = {main->package, main->range};
    failure.cause = ConflictingNeeds{{main->asker, main->asker_range}};
    return failure;
  }

  [[nodiscard]] std::optional<FailedInstall> no_wheel() const {
    const InstallerMessage* hint = first(Kind::wheel_tags);
    const InstallerMessage* main = first(Kind::no_wheel, hint == nullptr ? "" : hint->package);
    // Where old releases lack this Python and new ones this system, uv gives a reason and a hint for each.
    for (const auto& message : main == nullptr || hint == nullptr ? InstallerMessages{} : messages_) {
      if (message.kind == Kind::no_wheel && message.package == hint->package &&
          (message.value == "Python") == are_python_tags(hint->value))
        main = &message;
    }
    if (main == nullptr) main = hint;
    if (main == nullptr) return std::nullopt;
    FailedInstall failure = begin_with_asker(*main);
    NoWheel cause{.is_about_python = main->value == "Python", .own_tag = main->here};
    if (hint != nullptr) {
      cause.tags = items_of(hint->value);
      cause.is_about_python = are_python_tags(hint->value);
      if (!hint->here.empty()) cause.own_tag = hint->here;
      if (!hint->range.empty()) failure.need.range = hint->range;
    }
    failure.cause = cause;
    return failure;
  }

  [[nodiscard]] std::optional<FailedInstall> wrong_wheel_file() const {
    const InstallerMessage* main = first(Kind::wheel_file);
    const Views tags = main == nullptr ? Views{} : split(main->value, '-');
    if (tags.size() != 3) return std::nullopt;
    FailedInstall failure = begin(*main);
    // A wheel may have several platform tags, all for one system.
    failure.cause =
        WrongWheelFile{std::string(tags[0]), std::string(tags[1]), std::string(cut(tags[2], ".").first)};
    return failure;
  }

  [[nodiscard]] std::optional<FailedInstall> other_python() const {
    const InstallerMessage* main = first(Kind::needs_python);
    if (main == nullptr || !Range::parse(replace_all(main->value, " ", ""))) return std::nullopt;
    FailedInstall failure = begin_with_asker(*main);
    failure.cause = OtherPython{
        .wanted = replace_all(main->value, " ", ""),
        .running = main->here.empty() ? value_of(Kind::python_here) : main->here,
        .project_range = replace_all(replace_all(value_of(Kind::python_range), " ", ""), "'", "")};
    return failure;
  }

  // pip's list of skipped releases does not name their packages, and has those of all that it looked at. So
  // an entry counts only if it is the very pin, or lies just past what is on offer.
  [[nodiscard]] const InstallerMessage* skipped_release(const Need& need, const Strings& offered) const {
    const auto wanted = Range::parse(need.range);
    const auto newest = offered.empty() ? std::nullopt : Version::parse(offered.back());
    const bool is_pin = need.range.starts_with("==");
    for (const auto& message : messages_) {
      const auto release =
          message.kind == Kind::skipped_for_python ? Range::parse(message.range) : std::nullopt;
      if (!wanted || !release || release->within(*wanted) != Truth::yes) continue;
      if (is_pin || (newest && Range::exactly(*newest).precedes(*release) && !contains(message.value, "<3")))
        return &message;
    }
    return nullptr;
  }

  [[nodiscard]] const InstallerMessage* unmet_need() const {
    for (const auto& message : messages_) {
      if (message.kind == Kind::not_offered && !message.package.empty()) return &message;
    }
    if (const InstallerMessage* main = first(Kind::not_offered)) return main;
    if (const InstallerMessage* main = first(Kind::yanked); main != nullptr && !main->package.empty())
      return main;
    if (const InstallerMessage* only = first(Kind::only_offered)) return first(Kind::needs, only->package);
    return agreed_need();
  }

  // pip reports a conflict too when all the needs agree, and nothing on offer meets them.
  [[nodiscard]] const InstallerMessage* agreed_need() const {
    const InstallerMessage* start = first(Kind::unsolvable);
    if (start == nullptr || start->installer != InstallerKind::pip) return nullptr;
    for (const auto& message : messages_) {
      if (message.kind == Kind::needs && !message.range.empty()) return &message;
    }
    return first(Kind::needs);
  }

  [[nodiscard]] NotOffered::Reason reason_for(const Need& need, bool has_offers) const {
    using Reason = NotOffered::Reason;
    if (first_of(earlier_, Kind::unreachable) != nullptr && !has_offers) return Reason::unreachable;
    if (first_of(earlier_, Kind::invalid_metadata, need.package) != nullptr) return Reason::invalid_metadata;
    if (first(Kind::first_index_only, need.package) != nullptr) return Reason::first_index_only;
    const bool is_yanked =
        first(Kind::yanked, need.package) != nullptr ||
        (need.range.starts_with("==") && has(items_of(value_of(Kind::yanked)), need.range.substr(2)));
    return is_yanked ? Reason::yanked : Reason::unknown;
  }

  [[nodiscard]] std::optional<FailedInstall> not_offered() const {
    const InstallerMessage* main = unmet_need();
    if (main == nullptr) return std::nullopt;
    FailedInstall failure = begin_with_asker(*main);
    if (main->package.empty()) {
      const InstallerMessage* command = last_of(earlier_, Kind::command);
      if (command == nullptr) return std::nullopt;
      failure.need = {command->package, command->range};
    }
    NotOffered cause;
    if (main->kind == Kind::not_offered && !main->value.empty()) cause.versions = items_of(main->value);
    if (const auto* only = first(Kind::only_offered, main->package);
        only != nullptr && only->range.starts_with("<="))
      cause.versions = Strings{only->range.substr(2)};
    const Strings offered = cause.versions.value_or(Strings{});
    if (const InstallerMessage* skipped = skipped_release(failure.need, offered)) {
      failure.cause = OtherPython{.wanted = replace_all(skipped->value, " ", ""), .versions = offered};
      return failure;
    }
    cause.reason = reason_for(failure.need, !offered.empty());
    if (cause.reason == NotOffered::Reason::unknown && main == agreed_need())
      cause.reason = NotOffered::Reason::needs_agree;
    for (const auto& message : messages_) {
      if (message.kind == Kind::not_offered && message.package != main->package)
        add_once(cause.more_packages, message.package);
    }
    failure.cause = cause;
    return failure;
  }

  const Log& log_;
  InstallerMessages messages_;
  InstallerMessages earlier_;  // since the last run that failed, where pip warns before it explains
};

}  // namespace

std::vector<FailedInstall> read_failed_resolutions(const Log& log, const InstallerOutput& output) {
  using Kind = InstallerMessage::Kind;
  constexpr std::size_t most_runs = 100;
  const InstallerMessages messages = output.messages;
  std::vector<FailedInstall> failures;
  std::size_t start = 0;
  std::size_t last_failure = 0;
  const auto end_run = [&](std::size_t end) {
    if (auto failure = Resolution(log, messages.subspan(start, end - start),
                                  messages.subspan(last_failure, end - last_failure))
                           .failure()) {
      failures.push_back(std::move(*failure));
      last_failure = end;
    }
    start = end;
  };
  for (std::size_t i = 0; i < messages.size() && failures.size() < most_runs; ++i) {
    // pip's summary is a part of the explanation that follows it.
    const bool follows_summary = i > 0 && messages[i - 1].kind == Kind::incompatible;
    if ((messages[i].kind == Kind::unsolvable && !follows_summary) || messages[i].kind == Kind::installed)
      end_run(i);
    if (messages[i].kind == Kind::gave_up) end_run(i + 1);
  }
  end_run(messages.size());
  return failures;
}

}  // namespace tensordoctor
