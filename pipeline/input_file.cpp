#include "pipeline/input_file.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/gzip.hpp"
#include "facts/logs/log_condenser.hpp"
#include "probes/readers/readers.hpp"
#include "rules/engine/language/log_matcher.hpp"
#include "rules/engine/verdict/conclusion.hpp"

namespace tensordoctor {
namespace {

// The first bytes of zip, xz, zstd, bzip2 and 7z.
bool is_compressed(std::string_view bytes) {
  const Views marks{"PK\x03\x04", "\xFD\x37\x7A\x58\x5A", "\x28\xB5\x2F\xFD", "7z\xBC\xAF"};
  return std::any_of(marks.begin(), marks.end(),
                     [&](std::string_view mark) { return bytes.starts_with(mark); }) ||
         (bytes.starts_with("BZh") && contains(bytes.substr(0, 8), "1AY&"));
}

bool is_tar_archive(std::string_view bytes) {
  constexpr std::size_t mark_at = 257;
  return bytes.size() > mark_at && bytes[mark_at - 1] == '\0' && bytes.substr(mark_at).starts_with("ustar");
}

class InputFile {
 public:
  InputFile(const Host& host, const std::string& path)
      : host_(host), path_(path), stream_(host.open_stream(path)) {}

  // Appends until `bytes` is longer than `size`, or the input ends.
  Result<void> read_past(std::size_t size, std::string& bytes) {
    while (bytes.size() <= size && !has_ended_) {
      const auto piece = next_piece();
      if (!piece) return unreadable(piece.error());
      has_ended_ = piece->empty();
      bytes += *piece;
    }
    return {};
  }

  Result<Log> whole(std::string bytes) {
    if (const auto read = read_past(largest_document, bytes); !read) return failure(read.error());
    if (bytes.size() > largest_document)
      return failure(
          fmt::format("{} is larger than {} MiB, the most for such a file", name(), largest_document >> 20));
    auto text = decode_text(std::move(bytes));
    if (!text) return unreadable(text.error());
    return Log{log_name(), strip_escapes(std::move(*text))};
  }

  Result<Log> condensed(std::string bytes, const PatternSet& signatures) {
    LogCondenser condenser(signatures);
    TextDecoder decoder;
    const std::uint64_t known_size = host_.file_info(path_).value_or(FileInfo{}).size;
    for (std::uint64_t total = bytes.size(); !bytes.empty(); total += bytes.size()) {
      if (std::max(total, known_size) > largest_log)
        return failure(fmt::format("{} is larger than {} GiB; pass the end of it, as from 'tail -n 10000'",
                                   name(), largest_log >> 30));
      const auto text = decoder.decode(std::exchange(bytes, ""));
      if (!text) return unreadable(text.error());
      condenser.add(*text);
      if (const auto read = read_past(0, bytes); !read) return failure(read.error());
    }
    Log log = condenser.finish();
    log.name = log_name();
    log.text = decode_text(std::move(log.text)).value_or("");
    return log;
  }

  [[nodiscard]] bool has_ended() const { return has_ended_; }
  [[nodiscard]] tl::unexpected<std::string> unreadable(const std::string& reason) const {
    return failure("cannot read " + name() + ": " + reason);
  }

 private:
  Result<std::string> next_stored_piece() {
    auto piece = stream_.and_then([](const ByteStream& next) { return next(); });
    if (!piece) return failure(piece.error().reason);
    stored_size_ += piece->size();
    // Empty gzip members could go on for ever and give nothing.
    if (gzip_ && stored_size_ > largest_log)
      return failure(fmt::format("it is larger than {} GiB", largest_log >> 30));
    return std::move(*piece);
  }

  Result<std::string> next_piece() {
    if (gzip_) return gzip_->next();
    const bool is_first = stored_size_ == 0;
    auto piece = next_stored_piece();
    if (!piece || !is_first || !is_gzip(*piece)) return piece;
    gzip_.emplace(std::move(*piece), [this] { return next_stored_piece(); });
    return gzip_->next();
  }

  [[nodiscard]] std::string name() const { return path_ == "-" ? "standard input" : path_; }
  [[nodiscard]] std::string log_name() const { return path_ == "-" ? "" : host_.short_path(path_); }

  const Host& host_;
  std::string path_;
  HostResult<ByteStream> stream_;
  std::optional<GzipReader> gzip_;
  std::uint64_t stored_size_ = 0;
  bool has_ended_ = false;
};

}  // namespace

Result<Log> read_whole(const Host& host, const std::string& path) { return InputFile(host, path).whole(""); }

Result<Log> read_input(const Host& host, const std::string& path, const Catalogue& catalogue) {
  InputFile file(host, path);
  // One pin with its hashes can be 20 kB.
  constexpr std::size_t recognised_by = std::size_t{128} << 10;
  std::string start;
  if (const auto read = file.read_past(longest_whole_log, start); !read) return failure(read.error());
  if (is_compressed(start) || is_tar_archive(start))
    return file.unreadable("it is an archive, or compressed with something other than gzip. Unpack it first");
  if (const auto text = check_is_text(start); !text) return file.unreadable(text.error());
  if (file.has_ended() || opens_document(TextDecoder().decode(start.substr(0, recognised_by)).value_or("")))
    return file.whole(std::move(start));
  PatternSet signatures;
  for (const auto& rule : catalogue.rules.get()) {
    for (const auto& signature : rule.signatures) add_signature(signatures, signature);
  }
  add_failure_signs(signatures, catalogue);
  return file.condensed(std::move(start), signatures);
}

}  // namespace tensordoctor
