// setuptools' setup.cfg.

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

struct ConfigOption {
  std::string section;
  std::string key;
  std::vector<std::pair<std::string_view, Origin>> lines;  // of its value; the first follows the key
};

// As configparser reads them: a line that is indented further than a key goes on with its value.
std::vector<ConfigOption> config_options(const Log& file) {
  static const Pattern assignment(R"(^([^=:]+?)\s*[=:]\s*(.*))");
  std::vector<ConfigOption> options;
  std::string section;
  std::size_t key_indent = std::string_view::npos;
  std::size_t number = 0;
  for (const auto line : split_lines(file.text)) {
    const Origin origin = file.origin(++number);
    const auto text = trim(line);
    const std::size_t indent = offset_in(line, trim(line));
    if (text.empty() || text.starts_with('#') || text.starts_with(';')) continue;
    if (indent > key_indent) {
      options.back().lines.emplace_back(text, origin);
    } else if (text.starts_with('[')) {
      section = cut(text.substr(1), "]").first;
      key_indent = std::string_view::npos;
    } else if (const Views found = assignment.match(text); !found.empty()) {
      options.push_back({section, normalize_name(found[1]), {{found[2], origin}}});
      key_indent = indent;
    } else {
      throw SourceError({static_cast<int>(number), 1}, 1, "this is neither an option nor indented under one");
    }
  }
  return options;
}

// A line such as "%(test)s" stands for the value of that key in the same section.
ConfigOption interpolated(ConfigOption option, const std::vector<ConfigOption>& all) {
  Strings seen{option.key};
  for (std::size_t i = 0; i < option.lines.size(); ++i) {
    const std::string_view text = option.lines[i].first;
    if (!text.starts_with("%(") || !text.ends_with(")s")) continue;
    const std::string key = normalize_name(cut(text.substr(2), ")").first);
    const auto named = std::ranges::find_if(
        all, [&](const ConfigOption& other) { return other.section == option.section && other.key == key; });
    if (named == all.end()) continue;
    option.lines[i].first = "";
    if (!has(seen, key)) option.lines.insert(option.lines.end(), named->lines.begin(), named->lines.end());
    add_once(seen, key);
  }
  return option;
}

ManifestLines config_dependencies(const ConfigOption& option) {
  ManifestLines dependencies;
  bool names_files = false;
  for (auto [text, origin] : option.lines) {
    names_files = consume(text, "file:") || names_files;
    // On a single line, setuptools splits at ";" even before a marker.
    const char separator = names_files ? ',' : option.lines.size() == 1 ? ';' : '\n';
    for (const auto item : split(text, separator)) {
      if (trim(item).empty()) continue;
      if (names_files) {
        dependencies.push_back({ManifestLine::File{std::string(trim(item))}, origin});
      } else {
        append(dependencies, dependencies_on_line(item, origin));
      }
    }
  }
  return dependencies;
}

}  // namespace

std::optional<Manifest> setup_cfg_manifest(const Log& file) {
  static const Pattern telling(
      R"(^(?:\s|[#;][^\n]*\n)*\[(?s:.*)(?:\ninstall[_-]requires *[=:]|\n\[options\.extras_require\]))",
      "install_requires\ninstall-requires\nextras_require");
  if (file_name(file.name) != "setup.cfg" && !telling.found_in(file.text)) return std::nullopt;
  Manifest manifest{.file = file.name};
  ByName<ManifestLines> extras;
  const std::vector<ConfigOption> options = config_options(file);
  for (const auto& option : options) {
    const auto& [value, origin] = option.lines.back();
    if (option.section == "metadata" && option.key == "name") manifest.name = normalize_name(value);
    if (option.section == "options.extras_require")
      extras[option.key] = config_dependencies(interpolated(option, options));
    if (option.section != "options") continue;
    if (option.key == "install-requires")
      manifest.required = config_dependencies(interpolated(option, options));
    if (option.key == "python-requires") {
      manifest.python = value;
      manifest.python_origin = origin;
    }
  }
  if (!extras.empty()) manifest.extras = std::move(extras);
  return manifest;
}

}  // namespace tensordoctor
