#include "base/gzip.hpp"

#include <zlib.h>

#include <new>

namespace tensordoctor {

GzipReader::GzipReader(std::string first_piece, Source source)
    : stream_(new z_stream{},
              [](z_stream* stream) {
                inflateEnd(stream);
                delete stream;
              }),
      source_(std::move(source)),
      packed_(std::move(first_piece)) {
  constexpr int with_gzip_header = 16;
  if (inflateInit2(stream_.get(), MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
}

Result<std::string> GzipReader::next() {
  constexpr uInt piece_size = 256U << 10;
  std::string piece(piece_size, '\0');
  z_stream& stream = *stream_;
  stream.next_out = reinterpret_cast<Bytef*>(piece.data());
  stream.avail_out = piece_size;
  while (stream.avail_out > 0 && !packed_.empty()) {
    // "cat a.gz b.gz" is gzip too, and a tape or a block device pads it with zeros.
    if (is_between_members_) used_ = std::min(packed_.find_first_not_of('\0', used_), packed_.size());
    if (used_ == packed_.size()) {
      auto more = source_();
      if (!more) return more;
      packed_ = std::move(*more);
      used_ = 0;
      if (packed_.empty() && !is_between_members_) return failure("its gzip data is cut short");
      continue;
    }
    stream.next_in = reinterpret_cast<Bytef*>(packed_.data() + used_);
    stream.avail_in = static_cast<uInt>(packed_.size() - used_);
    const int status = inflate(&stream, Z_NO_FLUSH);
    used_ = packed_.size() - stream.avail_in;
    is_between_members_ = status == Z_STREAM_END;
    if (is_between_members_) inflateReset(&stream);
    if (status != Z_OK && !is_between_members_)
      return failure(std::string("its gzip data is damaged: ") +
                     (stream.msg == nullptr ? zError(status) : stream.msg));
  }
  piece.resize(piece_size - stream.avail_out);
  return piece;
}

}  // namespace tensordoctor
