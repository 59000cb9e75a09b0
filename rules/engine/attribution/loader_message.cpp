#include "rules/engine/attribution/loader_message.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {

std::optional<LoaderMessage> read_loader_message(std::string_view line, const Catalogue& catalogue) {
  const std::string lowered = lower(line);
  const auto group_of = [&](const Table::Row& row) -> std::optional<std::string> {
    if (!holds_a_clue(lowered, cell(&row, "clues"))) return std::nullopt;
    const Views found = shared_pattern(cell(&row, "regex")).match(line);
    return found.empty() ? std::nullopt : std::optional(std::string(found.back()));
  };
  const auto& rows = catalogue.table("loader-messages").rows;
  std::optional<LoaderMessage> message;
  for (auto row = rows.begin(); row != rows.end() && !message; ++row) {
    const auto cause = parse_enum<LoadCause>(cell(&*row, "key"));
    if (const auto name = cause ? group_of(*row) : std::nullopt)
      message = {*cause, parse_enum<LoaderSystem>(cell(&*row, "system")).value_or(LoaderSystem::elf), *name};
  }
  if (!message) return std::nullopt;
  for (const auto& row : rows) {
    if (cell(&row, "key") == "expected-in")
      message->expected_in = group_of(row).value_or(message->expected_in);
    if (const auto path = cell(&row, "key") == "binary" ? group_of(row) : std::nullopt)
      message->binaries.push_back(replace_all(replace_all(*path, "\\\\", "/"), "\\", "/"));
  }
  return message;
}

}  // namespace tensordoctor
