#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"

struct z_stream_s;

namespace tensordoctor {

constexpr bool is_gzip(std::string_view start) { return start.starts_with("\x1F\x8B"); }

// Unpacks gzip a piece at a time, so that memory does not depend on how far the data expands.
class GzipReader {
 public:
  // Gives the next piece of the packed data, and an empty one at its end.
  using Source = std::function<Result<std::string>()>;

  GzipReader(std::string first_piece, Source source);

  // Empty at the end. All pieces but the last have the same, even length.
  Result<std::string> next();

 private:
  std::shared_ptr<z_stream_s> stream_;
  Source source_;
  std::string packed_;
  std::size_t used_ = 0;  // of `packed_`
  bool is_between_members_ = false;
};

}  // namespace tensordoctor
