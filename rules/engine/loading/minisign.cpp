#include "rules/engine/loading/minisign.hpp"

#include <sodium.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor {
namespace {

using Bytes = std::vector<unsigned char>;

// Keys and signatures both start with two letters for the algorithm, and the key's id.
constexpr std::ptrdiff_t id_start = 2;
constexpr std::ptrdiff_t header_size = 10;

// Empty unless it is base64 for just that many bytes.
Bytes from_base64(std::string_view text, std::size_t size) {
  Bytes bytes(size);
  std::size_t length = 0;
  const int fault = sodium_base642bin(bytes.data(), size, text.data(), text.size(), " \r", &length, nullptr,
                                      sodium_base64_VARIANT_ORIGINAL);
  return fault == 0 && length == size ? bytes : Bytes{};
}

bool signs(const unsigned char* signature, const Bytes& message, const Bytes& key) {
  return crypto_sign_verify_detached(signature, message.data(), message.size(), &key[header_size]) == 0;
}

}  // namespace

Result<void> verify_minisign(std::string_view bytes, std::string_view signature, std::string_view key) {
  if (sodium_init() < 0) return failure("libsodium could not start");
  const Views key_lines = split_lines(trim(key));
  const Bytes public_key =
      from_base64(key_lines.empty() ? "" : key_lines.back(), header_size + crypto_sign_PUBLICKEYBYTES);
  if (public_key.empty())
    return failure("the key is neither a minisign public key nor a file that holds one");

  Views lines = split_lines(signature);
  lines.resize(4);
  const Bytes stamp = from_base64(lines[1], header_size + crypto_sign_BYTES);
  const Bytes comment_stamp = from_base64(lines[3], crypto_sign_BYTES);
  std::string_view comment = trim(lines[2], "\r");
  if (stamp.empty() || comment_stamp.empty() || !consume(comment, "trusted comment: "))
    return failure("its .minisig file is not a minisign signature");
  if (!std::equal(stamp.begin() + id_start, stamp.begin() + header_size, public_key.begin() + id_start))
    return failure("it is signed with another key");

  Bytes message(bytes.begin(), bytes.end());
  // "ED" signs the file's BLAKE2b hash, and the older "Ed" the file itself.
  if (stamp[1] == 'D') {
    Bytes hash(crypto_generichash_BYTES_MAX);
    crypto_generichash(hash.data(), hash.size(), message.data(), message.size(), nullptr, 0);
    message = hash;
  }
  Bytes commented(stamp.begin() + header_size, stamp.end());
  commented.insert(commented.end(), comment.begin(), comment.end());
  if (!signs(&stamp[header_size], message, public_key) || !signs(comment_stamp.data(), commented, public_key))
    return failure("its signature does not match, so it was changed or cut off");
  return {};
}

}  // namespace tensordoctor
