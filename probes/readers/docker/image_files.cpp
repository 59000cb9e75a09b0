#include "probes/readers/docker/image_files.hpp"

#include <map>

#include "base/wildcards.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/docker/shell_words.hpp"

namespace tensordoctor::docker {
namespace {

// Which files could have become `path`, since COPY does not say whether a source is a folder.
Strings sources_of(const std::string& path, const std::string& source, const std::string& target) {
  const auto rest = path_under(target, path);
  if (!rest) return {};
  if (rest->empty()) return {source};
  Strings sources{join_path(source, *rest)};
  if (!contains(*rest, "/") && matches_wildcards(file_name(source), *rest))
    sources.push_back(join_path(parent_path(source), *rest));
  return sources;
}

}  // namespace

BuildContext::BuildContext(const Project& project, const Strings& copied) : project_(project), folders_{"."} {
  constexpr std::size_t most_folders = 5;
  const auto is_top_of_repository = [&](const std::string& folder) {
    return open_beside_dockerfile(folder + "/.git/HEAD") != nullptr ||
           open_beside_dockerfile(folder + "/.git") != nullptr;
  };
  while (folders_.size() < most_folders && !is_top_of_repository(folders_.back()))
    folders_.push_back(folders_.back() + "/..");
  std::map<std::string, std::ptrdiff_t> held;
  for (const auto& folder : folders_) {
    held[folder] = std::ranges::count_if(
        copied, [&](const std::string& path) { return open_beside_dockerfile(folder + path) != nullptr; });
  }
  std::ranges::stable_sort(folders_, [&](const auto& a, const auto& b) { return held[a] > held[b]; });
}

const Log* BuildContext::open(const std::string& path) {
  for (const auto& folder : folders_) {
    if (const Log* file = open_beside_dockerfile(folder + path)) return file;
  }
  return nullptr;
}

const Log* BuildContext::open_beside_dockerfile(const std::string& name) {
  constexpr std::size_t steps_to_open = 100;
  const auto [entry, is_new] = opened_.try_emplace(name);
  if (is_new) {
    spend(steps_to_open);
    if (auto file = project_.open(project_.file(), name)) entry->second = std::move(*file);
  }
  return entry->second ? &*entry->second : nullptr;
}

void BuildContext::spend(std::size_t steps) {
  constexpr std::size_t most_steps = 2'000'000;
  spent_ += steps;
  if (spent_ > most_steps) throw SourceError({}, 0, "it has too many commands and files to follow");
}

void ImageFiles::copy_from_context(std::string source, std::string target) {
  add({.kind = Layer::Kind::context, .target = std::move(target), .source = std::move(source)});
}

void ImageFiles::copy_from(const ImageFiles& other, std::string source, std::string target) {
  add({Layer::Kind::image, std::move(target), std::move(source), other.top_});
}

void ImageFiles::write(std::string path, Log text) {
  add({.kind = Layer::Kind::text, .target = std::move(path), .text = std::move(text)});
}

void ImageFiles::mark_made_by_build(std::string path) {
  add({.kind = Layer::Kind::made_by_build, .target = std::move(path)});
}

void ImageFiles::add(Layer layer) {
  layer.below = top_;
  top_ = std::make_shared<const Layer>(std::move(layer));
}

ImageFiles::Found ImageFiles::find(const std::string& path, BuildContext& context) const {
  std::vector<std::pair<const Layer*, std::string>> pending{{top_.get(), path}};
  bool may_be_from_build = false;
  while (!pending.empty()) {
    const auto [layer, wanted] = std::move(pending.back());
    pending.pop_back();
    if (layer == nullptr) continue;
    context.spend(1);
    pending.emplace_back(layer->below.get(), wanted);
    if (layer->kind == Layer::Kind::text && wanted == layer->target) return {layer->text};
    if (layer->kind == Layer::Kind::made_by_build && path_under(layer->target, wanted))
      return {.is_made_by_build = true};
    for (auto& source :
         layer->source.empty() ? Strings() : sources_of(wanted, layer->source, layer->target)) {
      if (layer->kind == Layer::Kind::image) {
        may_be_from_build = true;
        pending.emplace_back(layer->source_files.get(), std::move(source));
      } else if (const Log* file = context.open(source)) {
        return {*file};
      }
    }
  }
  return {.is_made_by_build = may_be_from_build};
}

std::optional<std::string_view> path_under(std::string_view folder, std::string_view path) {
  if (!consume(path, folder)) return std::nullopt;
  return path.empty() || folder == "/" || consume(path, "/") ? std::optional(path) : std::nullopt;
}

}  // namespace tensordoctor::docker
