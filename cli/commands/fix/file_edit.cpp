#include "cli/commands/fix/file_edit.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/installers/managed_project.hpp"

namespace tensordoctor {
namespace {

// The whole lines from the first difference to the last, on each side.
std::pair<std::string_view, std::string_view> differing_lines(std::string_view first,
                                                              std::string_view second) {
  const auto common =
      std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first - first.begin();
  const std::size_t start = first.substr(0, static_cast<std::size_t>(common)).rfind('\n') + 1;
  first.remove_prefix(start);
  second.remove_prefix(start);
  const auto starts_line = [](std::string_view text, std::size_t tail) {
    return tail == text.size() || text[text.size() - tail - 1] == '\n';
  };
  auto tail = static_cast<std::size_t>(
      std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin());
  while (tail > 0 && !(starts_line(first, tail) && starts_line(second, tail))) --tail;
  return {first.substr(0, first.size() - tail), second.substr(0, second.size() - tail)};
}

bool is_undone(const std::vector<Change>& undone, std::string_view name) {
  return std::any_of(undone.begin(), undone.end(),
                     [&](const Change& change) { return change.name == normalize_name(name); });
}

// Without layout, and without the requirements of the packages that go back.
std::string without_requirements(std::string_view text, const std::vector<Change>& undone) {
  static const Pattern requirement(R"re((?m)^([\w.-]+) *=.*|"([\w.-]+)[^"\n]*"|'([\w.-]+)[^'\n]*')re");
  std::string rest;
  while (!text.empty()) {
    const Views found = requirement.match(text);
    if (found.empty()) break;
    const bool goes = is_undone(undone, std::string(found[1]).append(found[2]).append(found[3]));
    // A key that is no package, such as `dependencies`, may have requirements in its value.
    const auto taken = goes || found[1].empty() ? found[0] : found[1];
    rest.append(text.substr(0, offset_in(text, taken))).append(goes ? "" : taken);
    text = after(text, taken);
  }
  rest.append(text);
  std::erase_if(rest, [](char c) { return is_space(c) || c == ','; });
  return rest;
}

bool holds_only_our_edit(const FileEdit& edit, const std::string& present,
                         const std::vector<Change>& undone) {
  if (!edit.path.ends_with(".lock"))
    return without_requirements(edit.before, undone) == without_requirements(present, undone);
  auto then = locked_versions(edit.before);
  auto now = locked_versions(present);
  for (auto* versions : {&then, &now})
    std::erase_if(*versions, [&](const auto& entry) { return is_undone(undone, entry.first); });
  // A lock also gains packages for other platforms, which are not installed here.
  return std::includes(now.begin(), now.end(), then.begin(), then.end());
}

}  // namespace

Result<std::string> reverted_text(const FileEdit& edit, const std::string& present,
                                  const std::vector<Change>& undone) {
  if (edit.after == edit.before) return present;
  if (present == edit.before || present == edit.after) return edit.before;
  if (!edit.after) {
    if (present.empty() || holds_only_our_edit(edit, present, undone)) return edit.before;
  } else if (const auto [old_lines, our_lines] = differing_lines(edit.before, *edit.after);
             !our_lines.empty()) {
    const std::string ours = "\n" + std::string(our_lines);
    const std::string text = "\n" + present;
    if (const auto at = text.find(ours); at != std::string::npos && at == text.rfind(ours))
      return std::string(present).replace(at, our_lines.size(), old_lines);
  }
  return failure(edit.path + " has been edited since, and undoing would lose that. Take those edits out, " +
                 "and undo again");
}

}  // namespace tensordoctor
