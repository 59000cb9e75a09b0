#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "probes/binaries/elf.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

struct LibraryFile {
  MappedFile mapping;
  std::string real_path;
  std::uint32_t platform = 0;  // 0 if it is no ELF file at all
  std::optional<Elf> elf;
  std::string fault;  // why there is no `elf`
};

// A file as one process loaded it.
struct Loaded {
  std::string path;      // as opened, which is what $ORIGIN means
  std::string found_by;  // "RPATH", "LD_LIBRARY_PATH" and so on
  const LibraryFile* file = nullptr;
  const Loaded* loader = nullptr;
  Strings names;  // under which it was asked for
  std::vector<const Loaded*> dependencies;
};

// The paths that an ld.so.cache gives for a name.
Strings cached_libraries(const std::string& cache, std::string_view name);

// Where glibc's loader looks, in its order. Each file is opened once, however many processes are simulated.
class LibrarySearch {
 public:
  LibrarySearch(const Host& host, const std::string& executable, std::uint64_t cpu_level);

  // Null if there is no such file.
  const LibraryFile* file_at(const std::string& path);

  // The first `most` files that the name could mean for this requester. Files for another machine are
  // skipped.
  std::vector<Loaded> find(std::string_view name, const Loaded& requester, std::size_t most);

  // Whether a search met $PLATFORM, whose value the loader chooses by processor and by its own version.
  [[nodiscard]] bool skipped_a_folder() const { return skipped_a_folder_; }

 private:
  using Places = std::vector<std::pair<std::string, const char*>>;

  std::string resolved(const std::string& path);
  bool is_folder(const std::string& path);
  const Strings& existing_folders(std::string_view list, std::string_view origin);
  void add_folders(Places& places, std::string_view name, std::string_view list, const Loaded& owner,
                   const char* how);
  const Host& host_;
  Strings hardware_folders_;  // the best first
  std::string cache_;
  std::string lib_token_;  // $LIB: the folder that holds the loader itself, such as lib64
  bool skipped_a_folder_ = false;
  std::uint32_t platform_ = 0;
  std::map<std::string, std::shared_ptr<LibraryFile>> files_;
  std::map<std::string, bool> is_folder_;
  std::map<std::pair<std::string, std::string>, Strings> folder_lists_;  // by origin and list
  std::map<std::string, std::string> real_folders_;
};

}  // namespace tensordoctor
