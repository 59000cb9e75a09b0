#include "probes/imports/survey/patches.hpp"

namespace tensordoctor::python {
namespace {

std::string_view take_last_word(std::string_view& text) {
  std::size_t start = text.size();
  while (start > 0 && is_identifier_character(text[start - 1])) --start;
  const std::string_view word = text.substr(start);
  text = text.substr(0, start);
  return word;
}

}  // namespace

std::vector<Patch> find_patches(std::string_view text) {
  std::vector<Patch> patches;
  for (auto at = text.find('='); at != std::string_view::npos; at = text.find('=', at + 1)) {
    std::string_view before = trim_end(text.substr(0, at));
    const std::string_view name = take_last_word(before);
    if (name.empty() || !before.ends_with('.') || text.substr(at).starts_with("==")) continue;
    before.remove_suffix(1);
    patches.push_back({take_last_word(before), name});
  }
  for (auto rest = cut(text, "setattr(").second; !rest.empty(); rest = cut(rest, "setattr(").second) {
    consume_while(rest, is_space);
    std::string_view owner = consume_while(rest, is_name_character);
    if (!consume(rest, ",")) continue;
    consume_while(rest, is_space);
    const bool is_literal = consume(rest, "\"") || consume(rest, "'");
    const std::string_view name = consume_while(rest, is_identifier_character);
    const bool is_whole = is_literal && rest.substr(0, 2).ends_with(',');
    patches.push_back({take_last_word(owner), is_whole ? name : ""});
  }
  std::erase_if(patches, [](const Patch& patch) { return patch.owner.empty() || patch.owner == "self"; });
  return patches;
}

}  // namespace tensordoctor::python
