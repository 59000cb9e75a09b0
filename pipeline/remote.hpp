#pragma once

#include <string>

#include "base/result.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

bool is_url(std::string_view source);

// The text at an https URL. For a GitHub issue, its title, body and comments, each under "[author]".
Result<std::string> fetch_text(const Host& host, const std::string& url, std::size_t largest);

Result<std::string> fetch_bytes(const std::string& url, std::size_t largest);

// Without its secrets: a signed query, and a password before the host.
std::string url_for_messages(std::string_view url);

}  // namespace tensordoctor
