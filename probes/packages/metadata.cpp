#include "probes/packages/metadata.hpp"

namespace tensordoctor {

Headers::Headers(std::string_view text) {
  consume(text, "\xEF\xBB\xBF");
  while (!text.empty()) {
    const auto [line, rest] = cut(text, "\n");
    text = rest;
    if (line.empty() || line == "\r") break;
    const auto [name, value] = cut(line, ":");
    if (is_space(line.front())) {
      if (!fields_.empty()) {
        std::string_view& folded = fields_.back().second;
        folded = {folded.data(), line.data() + line.size()};
      }
    } else if (name.size() < line.size()) {
      fields_.emplace_back(name, value);
    }
  }
}

Strings Headers::all(std::string_view lower_case_name) const {
  Strings values;
  for (const auto& [name, value] : fields_) {
    if (name.size() != lower_case_name.size() || lower(name) != lower_case_name) continue;
    std::string& unfolded = values.emplace_back(trim(cut(value, "\n").first));
    for (auto rest = cut(value, "\n").second; !rest.empty(); rest = cut(rest, "\n").second)
      unfolded.append(unfolded.empty() ? "" : " ").append(trim(cut(rest, "\n").first));
  }
  return values;
}

std::string Headers::first(std::string_view lower_case_name) const {
  const Strings values = all(lower_case_name);
  return values.empty() ? "" : values.front();
}

Strings parse_egg_requirements(std::string_view text) {
  Strings requirements;
  std::string marker;
  for (const auto raw : split_lines(text)) {
    const auto line = trim(raw);
    if (line.empty() || line.starts_with('#')) continue;
    if (!line.starts_with('[')) {
      requirements.push_back(std::string(line).append(marker.empty() ? "" : " ; ").append(marker));
      continue;
    }
    const auto [extra, condition] = cut(trim(line, "[]"), ":");
    Strings terms;
    if (!condition.empty()) terms.push_back("(" + std::string(condition) + ")");
    if (!extra.empty()) terms.push_back("extra == '" + std::string(extra) + "'");
    marker = join(terms, " and ");
  }
  return requirements;
}

std::optional<RecordEntry> consume_record_entry(std::string_view& text) {
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    // Only the path can hold a comma, and is then in quotes.
    const auto second = line.rfind(',');
    const auto first = line.find(',', line.starts_with('"') ? line.rfind('"') : 0);
    if (first >= second) continue;
    auto path = line.substr(0, first);
    if (path.starts_with('"')) path = trim(path, "\"");
    return RecordEntry{path, line.substr(first + 1, second - first - 1), line.substr(second + 1)};
  }
  return std::nullopt;
}

std::string_view top_level_module(std::string_view path) {
  if (!path.ends_with(".py") && !path.ends_with(".so") && !path.ends_with(".pyd")) return {};
  auto rest = path;
  const auto name = consume_while(rest, [](char c) { return is_alphanumeric(c) || c == '_'; });
  const bool is_module_file = rest.starts_with('.') && !contains(rest, "/");
  return (rest.starts_with('/') || is_module_file) && !name.starts_with("__") ? name : std::string_view();
}

std::string_view tagged_extension_suffix(std::string_view path) {
  if (!path.ends_with(".so") && !path.ends_with(".pyd")) return {};
  const auto name = path.substr(path.rfind('/') + 1);
  const auto suffix = name.substr(name.find('.'));
  const bool tagged = suffix.starts_with(".cpython-") || suffix.starts_with(".pypy") ||
                      (suffix.starts_with(".cp") && suffix.ends_with(".pyd")) || suffix.starts_with(".abi3");
  return tagged ? suffix : std::string_view();
}

}  // namespace tensordoctor
