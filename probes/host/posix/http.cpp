#include "probes/host/http.hpp"

#include <curl/curl.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

struct Curl {
  void* library = open_library({"libcurl.so.4", "libcurl-gnutls.so.4", "/usr/lib/libcurl.4.dylib"});

  template <typename Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(find_symbol(library, name));
  }

  decltype(curl_easy_init)* init = find<decltype(curl_easy_init)>("curl_easy_init");
  decltype(curl_easy_setopt)* set = find<decltype(curl_easy_setopt)>("curl_easy_setopt");
  decltype(curl_easy_perform)* perform = find<decltype(curl_easy_perform)>("curl_easy_perform");
  decltype(curl_easy_getinfo)* get = find<decltype(curl_easy_getinfo)>("curl_easy_getinfo");
  decltype(curl_easy_cleanup)* cleanup = find<decltype(curl_easy_cleanup)>("curl_easy_cleanup");
  decltype(curl_slist_append)* append = find<decltype(curl_slist_append)>("curl_slist_append");
  decltype(curl_slist_free_all)* free_list = find<decltype(curl_slist_free_all)>("curl_slist_free_all");
};

struct Transfer {
  HttpReply reply;
  std::size_t largest_body = 0;
  bool too_large = false;
};

std::size_t take_body(const char* data, std::size_t /*one*/, std::size_t count, void* context) {
  auto& transfer = *static_cast<Transfer*>(context);
  transfer.too_large = transfer.reply.body.size() + count > transfer.largest_body;
  if (!transfer.too_large) transfer.reply.body.append(data, count);
  return transfer.too_large ? 0 : count;
}

std::size_t take_header(const char* data, std::size_t /*one*/, std::size_t count, void* context) {
  const auto [name, value] = cut({data, count}, ":");
  static_cast<Transfer*>(context)->reply.headers[lower(name)] = trim(value);
  return count;
}

}  // namespace

Result<HttpReply> http_get(const std::string& url, const Strings& headers, std::size_t largest_body) {
  static const Curl curl;
  if (curl.init == nullptr)
    return failure("reading a URL needs libcurl; install it, or download the file yourself");
  const std::unique_ptr<CURL, void (*)(CURL*)> owner(curl.init(), curl.cleanup);
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> list(nullptr, curl.free_list);
  for (const auto& header : headers) list.reset(curl.append(list.release(), header.c_str()));

  Transfer transfer{.largest_body = largest_body};
  std::array<char, CURL_ERROR_SIZE> error{};
  CURL* handle = owner.get();
  curl.set(handle, CURLOPT_URL, url.c_str());
  curl.set(handle, CURLOPT_HTTPHEADER, list.get());
  curl.set(handle, CURLOPT_USERAGENT, "tensordoctor");
  curl.set(handle, CURLOPT_ACCEPT_ENCODING, "");
  curl.set(handle, CURLOPT_CONNECTTIMEOUT, connect_seconds);
  curl.set(handle, CURLOPT_TIMEOUT, total_seconds);
  curl.set(handle, CURLOPT_ERRORBUFFER, error.data());
  curl.set(handle, CURLOPT_WRITEFUNCTION, take_body);
  curl.set(handle, CURLOPT_WRITEDATA, &transfer);
  curl.set(handle, CURLOPT_HEADERFUNCTION, take_header);
  curl.set(handle, CURLOPT_HEADERDATA, &transfer);
  // The curl program honours these, and the library does not.
  for (const char* name : {"SSL_CERT_FILE", "CURL_CA_BUNDLE"}) {
    if (const char* bundle = std::getenv(name); bundle != nullptr && *bundle != '\0')
      curl.set(handle, CURLOPT_CAINFO, bundle);
  }

  const CURLcode code = curl.perform(handle);
  if (transfer.too_large) return body_too_large(largest_body);
  if (code != CURLE_OK) return failure(error.data());
  const char* redirect = nullptr;
  curl.get(handle, CURLINFO_RESPONSE_CODE, &transfer.reply.status);
  curl.get(handle, CURLINFO_REDIRECT_URL, &redirect);
  if (redirect != nullptr) transfer.reply.redirect = redirect;
  return std::move(transfer.reply);
}

}  // namespace tensordoctor
