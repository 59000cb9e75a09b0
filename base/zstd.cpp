#include "base/zstd.hpp"

#include <zstd.h>

namespace tensordoctor {

Result<std::string> take_zstd_frame(std::string_view& packed, std::size_t largest) {
  const std::size_t length = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
  if (ZSTD_isError(length) != 0) return failure(ZSTD_getErrorName(length));
  const auto size = ZSTD_getFrameContentSize(packed.data(), length);
  if (size > largest) return failure("it may unpack to more than " + std::to_string(largest >> 20) + " MiB");
  std::string bytes(static_cast<std::size_t>(size), '\0');
  const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), length);
  if (ZSTD_isError(result) != 0) return failure(ZSTD_getErrorName(result));
  packed.remove_prefix(length);
  return bytes;
}

}  // namespace tensordoctor
