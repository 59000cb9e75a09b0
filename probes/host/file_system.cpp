#include "probes/host/file_system.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/encoding.hpp"

namespace tensordoctor {

bool FileSystem::is_folder(const std::string& path) const {
  const auto info = file_info(path);
  return info && info->is_folder;
}

bool FileSystem::is_program(const std::string& path) const {
  const auto info = file_info(path);
  return info && info->is_executable && !info->is_folder;
}

Result<std::string> FileSystem::read_text(const std::string& path) const {
  return read_file(path).map_error([](const HostError& error) { return error.reason; }).and_then(decode_text);
}

HostResult<ByteStream> open_real_stream(const std::string& path) {
  const auto last_error = [] {
    return tl::unexpected<HostError>(
        {errno == ENOENT, std::generic_category().message(errno), errno == EACCES});
  };
  std::FILE* file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) return last_error();
  const std::shared_ptr<std::FILE> stream(file,
                                          [](std::FILE* own) { return own == stdin ? 0 : std::fclose(own); });
  return [stream, last_error]() -> HostResult<std::string> {
    std::string piece(std::feof(stream.get()) == 0 ? std::size_t{1} << 16 : 0, '\0');
    piece.resize(std::fread(piece.data(), 1, piece.size(), stream.get()));
    if (std::ferror(stream.get()) != 0) return last_error();
    return piece;
  };
}

}  // namespace tensordoctor
