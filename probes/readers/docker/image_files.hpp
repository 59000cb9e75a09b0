#pragma once

#include <memory>
#include <optional>

#include "probes/readers/project/project.hpp"

namespace tensordoctor::docker {

// The folder that "docker build" is given. The Dockerfile does not name it, so it is looked for from there
// upward.
class BuildContext {
 public:
  // `copied` are paths in it that the Dockerfile names.
  BuildContext(const Project& project, const Strings& copied);

  // Null if it is not there.
  const Log* open(const std::string& path);

  // Counts work, and throws SourceError once there has been more than any real Dockerfile needs.
  void spend(std::size_t steps);
  // Layers are freed by recursion, so there must not be very many.
  static constexpr std::size_t steps_to_add_layer = 100;

 private:
  const Log* open_beside_dockerfile(const std::string& name);

  const Project& project_;
  Strings folders_;  // from the Dockerfile's own, the likeliest first
  ByName<std::optional<Log>> opened_;
  std::size_t spent_ = 0;
};

// Where the files of an image came from. Cheap to copy. Paths are absolute, and in the context start at its
// top.
class ImageFiles {
 public:
  struct Found {
    std::optional<Log> file;
    bool is_made_by_build = false;  // downloaded, generated or edited, so its text is not known
  };

  // As COPY does. The source may be a file, a folder or a pattern.
  void copy_from_context(std::string source, std::string target);
  void copy_from(const ImageFiles& other, std::string source, std::string target);
  void write(std::string path, Log text);
  void mark_made_by_build(std::string path);

  [[nodiscard]] Found find(const std::string& path, BuildContext& context) const;

 private:
  struct Layer {
    enum class Kind { context, image, text, made_by_build };

    Kind kind = Kind::context;
    std::string target;
    std::string source;
    std::shared_ptr<const Layer> source_files;
    Log text;
    std::shared_ptr<const Layer> below;
  };

  void add(Layer layer);

  std::shared_ptr<const Layer> top_;
};

// "b/c" for "/a/b/c" under "/a", and "" for the folder itself.
std::optional<std::string_view> path_under(std::string_view folder, std::string_view path);

}  // namespace tensordoctor::docker
