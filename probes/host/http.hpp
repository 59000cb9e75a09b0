#pragma once

#include <string>

#include "base/result.hpp"
#include "facts/snapshot.hpp"

namespace tensordoctor {

constexpr long connect_seconds = 15;
constexpr long total_seconds = 120;

struct HttpReply {
  long status = 0;
  ByName<std::string> headers;  // by lower-case name
  std::string body;
  std::string redirect;  // the absolute URL that it points on to

  [[nodiscard]] std::string header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
};

inline tl::unexpected<std::string> body_too_large(std::size_t largest_body) {
  return failure("it is larger than " + std::to_string(largest_body >> 20) + " MiB");
}

// One GET, which follows no redirect. libcurl or WinHTTP is loaded on the first call, since linking it would
// slow every run.
Result<HttpReply> http_get(const std::string& url, const Strings& headers, std::size_t largest_body);

}  // namespace tensordoctor
