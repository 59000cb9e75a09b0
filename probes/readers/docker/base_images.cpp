#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/readers/docker/image.hpp"

namespace tensordoctor::docker {
namespace {

// Without its digest, and without the parts that only say it is from Docker Hub.
std::string_view short_reference(std::string_view reference) {
  static const Pattern hub(R"(^(?:[^/]*docker\.io/(?:library/)?|(?:.*/)?library/))");
  if (const Views found = hub.match(reference); !found.empty()) reference.remove_prefix(found[0].size());
  return cut(reference, "@").first;
}

// The cells of every row that matches, with \1 and the like filled in.
Table::Row description_of(std::string_view reference, const Tables& tables) {
  Table::Row description;
  for (const auto& row : find_table(tables, "base-images").rows) {
    const Views groups = shared_pattern(cell(&row, "regex")).match(reference);
    if (groups.empty()) continue;
    for (auto [column, text] : row) {
      for (std::size_t group = 1; group < groups.size(); ++group)
        text = replace_all(text, "\\" + std::to_string(group), groups[group]);
      description.emplace(column, text);
    }
  }
  return description;
}

void add_packages(const Table::Row& description, const Origin& origin, const Tables& tables,
                  PythonEnvironment& environment) {
  const auto [name, version] = cut(cell(&description, "package"), " ");
  const Package framework{.name = std::string(name), .version = std::string(version), .origin = origin};
  const auto add = [&](Package package) {
    if (package.version.empty()) package.location = "the image";
    if (has(dockerfile_words(tables, "built-for-each-index"), package.name) && !package.version.empty())
      environment.builds[package.name] = cell(&description, "build");
    environment.contents.packages[package.name] = package;
  };
  if (!name.empty()) add(framework);
  for (const auto held : cell_items(&description, "holds")) {
    environment.may_hold_anything = environment.may_hold_anything || held == "anything";
    if (held == "anything" || held == "nothing") continue;
    const std::string other(held);
    add({.name = other, .version = release_that_pins(other, framework, tables), .origin = origin});
  }
}

}  // namespace

Image base_image(std::string_view reference, const Origin& origin, const Tables& tables) {
  const Table::Row description = description_of(short_reference(reference), tables);
  Image image{.distribution_python = std::string(cell(&description, "apt_python"))};
  PythonEnvironment& environment = image.environments[""];
  environment.set_python(cell(&description, "python"), origin);
  add_packages(description, origin, tables, environment);
  const auto set = [&](FactName name, Column column) {
    if (const auto value = cell(&description, column); !value.empty()) image.system.set(name, value, origin);
  };
  image.system.set(fact::os_family, "linux", origin);
  set(fact::os_family, "system");
  set(fact::cuda_version, "cuda");
  set(fact::cudnn_version, "cudnn");

  const bool is_unknown = cell(&description, "holds").empty();
  if (is_unknown || environment.may_hold_anything) {
    image.system.add_problem(is_unknown ? Problem::Kind::failure : Problem::Kind::limit,
                             fmt::format("what {}the base image {} holds ({})", is_unknown ? "" : "else ",
                                         reference.empty() ? "from --build-arg" : reference, origin.text()));
    environment.may_hold_anything = true;
  }
  if (is_unknown || !environment.contents.facts.empty()) image.distribution_python.clear();
  return image;
}

}  // namespace tensordoctor::docker
