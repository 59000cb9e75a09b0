// conda-lock.yml and pixi.lock, which list each platform's packages outright.

#include "probes/readers/locks/lock.hpp"

namespace tensordoctor {
namespace {

[[noreturn]] void reject_platform(const Node& where, const Project& project, const Strings& platforms) {
  where.reject("nothing is locked for " + project.target().conda_platform() + "; --platform can name " +
               join_in_prose(platforms));
}

// From conda's specifications, PEP 508 requirements, or a map of names to ranges. Extras are left out.
Strings dependency_names(const Node& dependencies, const Vocabulary& vocabulary) {
  Strings names;
  for (const auto& dependency : dependencies.children) {
    std::string_view text = dependency.key.empty() ? dependency.scalar : dependency.key;
    const std::string name = normalize_name(consume_while(text, is_name_character));
    const auto renamed = vocabulary.conda_names.find(name);
    if (!contains(text, "extra =="))
      names.push_back(renamed == vocabulary.conda_names.end() ? name : renamed->second);
  }
  return names;
}

// pip's packages are installed last, over conda's.
void claim_pip_package(const Node& record, const Node& dependencies, const Place& place, Claims& claims) {
  claims.package({.name = record["name"].scalar,
                  .version = record["version"].scalar,
                  .dependencies = dependency_names(dependencies, claims.vocabulary())},
                 Rank::list, place);
}

// `categories` are those to install besides main.
void read_conda_categories(const Node& packages, const Strings& categories, Project& project) {
  Claims& claims = project.claims();
  for (const auto& entry : packages.children) {
    const std::string& category = entry["category"].scalar;
    if (entry["platform"].scalar != project.target().conda_platform() ||
        (!category.empty() && category != "main" && !has(categories, category)))
      continue;
    if (entry["manager"].scalar == "pip") {
      claim_pip_package(entry, entry["dependencies"], project.place_of(entry), claims);
    } else {
      claims.conda_url(entry["url"].scalar, project.place_of(entry),
                       dependency_names(entry["dependencies"], claims.vocabulary()));
    }
  }
  project.finish_lock();
}

// All categories are solved together, so they only add packages.
void read_conda_lock(const Node& packages, Project& project) {
  const Target& target = project.target();
  Strings platforms;
  Strings categories;
  for (const auto& entry : packages.children) {
    add_once(platforms, entry["platform"].scalar);
    if (!entry["category"].scalar.empty()) add_once(categories, entry["category"].scalar);
  }
  if (!has(platforms, target.conda_platform())) reject_platform(packages, project, platforms);
  for (const auto& name : target.extras) {
    if (!has(categories, name)) reject_unknown_extra(name, "category", categories);
  }
  std::erase(categories, "main");
  if (!target.extras.empty()) {
    Strings named = target.extras;
    named.emplace_back("dev");
    return read_conda_categories(packages, named, project);
  }
  std::vector<Strings> sets{{}, categories};
  for (const auto& category : categories) add_once(sets, Strings{category});
  std::vector<Alternative> alternatives;
  for (const auto& set : sets) {
    Way way;
    for (const auto& category : set) way.insert({Choice::Kind::group, category});
    alternatives.push_back(
        project.alternative({way}, target, [&](Project& own) { read_conda_categories(packages, set, own); }));
    if (categories.empty() || alternatives.size() > most_variants) break;
  }
  project.claims().add_alternatives(std::move(alternatives));
}

// Its environments name packages by their addresses, and the list at its end has the details.
class PixiReader {
 public:
  PixiReader(const Node& document, Project& project) : document_(document), project_(project) {
    for (const auto& record : document["packages"].children) {
      for (const char* key : {"conda", "pypi", "url"}) {
        if (!record[key].scalar.empty()) records_.emplace(record[key].scalar, &record);
      }
    }
  }

  void read() {
    const Strings& wanted = project_.target().extras;
    Strings names;
    for (const auto& environment : document_["environments"].children) {
      names.push_back(environment.key);
      if (wanted.empty() || has(wanted, environment.key)) add_environment(environment);
    }
    for (const auto& name : wanted) {
      if (!has(names, name)) reject_unknown_extra(name, "environment", names);
    }
    if (alternatives_.empty()) reject_platform(document_["environments"], project_, subdirs_);
    project_.claims().add_alternatives(std::move(alternatives_));
  }

 private:
  // From version 7, a platform with a virtual package such as __cuda has a name of its own.
  [[nodiscard]] const Node& platform_named(const std::string& name) const {
    const auto& platforms = document_["platforms"].children;
    const auto found =
        std::ranges::find_if(platforms, [&](const Node& each) { return each["name"].scalar == name; });
    return found == platforms.end() ? document_[""] : *found;
  }

  void add_environment(const Node& environment) {
    for (const auto& packages : environment["packages"].children) {
      const Node& platform = platform_named(packages.key);
      const std::string& subdir = platform["subdir"].key.empty() ? packages.key : platform["subdir"].scalar;
      add_once(subdirs_, subdir);
      if (subdir != project_.target().conda_platform()) continue;
      std::string variety = packages.key == subdir ? "" : " on " + packages.key;
      for (const auto& virtual_package : platform["virtual-packages"].children) {
        if (std::string_view text = virtual_package.scalar; !variety.empty() && consume(text, "__cuda="))
          variety += " (CUDA " + std::string(cut(text, "=").first) + ")";
      }
      const Way way{{Choice::Kind::environment, environment.key + variety}};
      alternatives_.push_back(project_.alternative({way}, project_.target(), [&](Project& own) {
        for (const auto& entry : packages.children) read_entry(entry, own.place_of(entry), own.claims());
        own.finish_lock();
      }));
    }
  }

  void read_entry(const Node& entry, const Place& place, Claims& claims) const {
    const bool is_conda = entry["pypi"].key.empty();
    const std::string& address = entry[is_conda ? "conda" : "pypi"].scalar;
    const auto found = records_.find(address);
    const Node& record = found == records_.end() ? entry[""] : *found->second;
    if (is_conda) {
      claims.conda_url(address, place, dependency_names(record["depends"], claims.vocabulary()));
    } else if (!record["name"].scalar.empty()) {
      claim_pip_package(record, record["requires_dist"], place, claims);
    } else if (const auto file = package_in_file_name(address)) {
      claims.package(*file, Rank::list, place);
    }
  }

  const Node& document_;
  Project& project_;
  std::map<std::string_view, const Node*> records_;
  Strings subdirs_;
  std::vector<Alternative> alternatives_;
};

}  // namespace

bool read_yaml_lock(const Node& document, Project& project) {
  if (!document["environments"].children.empty()) {
    PixiReader(document, project).read();
  } else if (!document["package"].children.empty()) {
    read_conda_lock(document["package"], project);
  } else {
    return false;
  }
  return true;
}

}  // namespace tensordoctor
