#pragma once

#include <fstream>
#include <string>

#include "base/file_path.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {

// A private folder for the files that another program takes or gives. Throws if it cannot be made.
class ScratchFolder {
 public:
  ScratchFolder()
      : path_(make_private_folder(
            (std::filesystem::temp_directory_path() / "tensordoctor-").generic_string())) {}
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(as_path(path_), ignored);
  }

  [[nodiscard]] std::string path_of(const std::string& name) const { return path_ + "/" + name; }

  [[nodiscard]] std::string write(const std::string& name, const std::string& text) const {
    if (!(std::ofstream(path_of(name), std::ios::binary) << text << std::flush))
      throw std::system_error(errno, std::generic_category(), path_of(name));
    return path_of(name);
  }

 private:
  std::string path_;
};

}  // namespace tensordoctor
