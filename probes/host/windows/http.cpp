// Windows has no libcurl. WinHTTP uses the system's own proxy settings and certificates.

#include "probes/host/http.hpp"

#include "probes/host/windows/win32.hpp"
// These need windows.h first.
#include <shlwapi.h>
#include <winhttp.h>

#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

struct WinHttp {
  void* library = open_library({"winhttp.dll"});

  template <typename Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(find_symbol(library, name));
  }

  decltype(WinHttpCrackUrl)* crack = find<decltype(WinHttpCrackUrl)>("WinHttpCrackUrl");
  decltype(WinHttpOpen)* open = find<decltype(WinHttpOpen)>("WinHttpOpen");
  decltype(WinHttpSetTimeouts)* limit = find<decltype(WinHttpSetTimeouts)>("WinHttpSetTimeouts");
  decltype(WinHttpConnect)* connect = find<decltype(WinHttpConnect)>("WinHttpConnect");
  decltype(WinHttpOpenRequest)* request = find<decltype(WinHttpOpenRequest)>("WinHttpOpenRequest");
  decltype(WinHttpSetOption)* set = find<decltype(WinHttpSetOption)>("WinHttpSetOption");
  decltype(WinHttpSendRequest)* send = find<decltype(WinHttpSendRequest)>("WinHttpSendRequest");
  decltype(WinHttpReceiveResponse)* receive =
      find<decltype(WinHttpReceiveResponse)>("WinHttpReceiveResponse");
  decltype(WinHttpQueryHeaders)* query = find<decltype(WinHttpQueryHeaders)>("WinHttpQueryHeaders");
  decltype(WinHttpReadData)* read = find<decltype(WinHttpReadData)>("WinHttpReadData");
  decltype(WinHttpCloseHandle)* close = find<decltype(WinHttpCloseHandle)>("WinHttpCloseHandle");
};

tl::unexpected<std::string> http_failure() {
  const DWORD code = ::GetLastError();
  std::wstring text = path_buffer();
  text.resize(::FormatMessageW(
      FORMAT_MESSAGE_FROM_HMODULE | FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
      ::GetModuleHandleW(L"winhttp.dll"), code, 0, text.data(), static_cast<DWORD>(text.size()), nullptr));
  return failure(std::string(trim(narrow(text) + " (WinHTTP error " + std::to_string(code) + ")")));
}

Result<HttpReply> read_reply(const WinHttp& http, HINTERNET request, std::size_t largest_body) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(total_seconds);
  std::wstring head = path_buffer();
  auto size = static_cast<DWORD>(head.size() * sizeof(wchar_t));
  if (http.query(request, WINHTTP_QUERY_RAW_HEADERS_CRLF, nullptr, head.data(), &size, nullptr) == 0)
    return http_failure();
  const std::string text = narrow({head.data(), size / sizeof(wchar_t)});
  HttpReply reply{.status = static_cast<long>(parse_number(cut(text, " ").second.substr(0, 3)).value_or(0))};
  for (const auto line : split_lines(cut(text, "\n").second))
    reply.headers[lower(cut(line, ":").first)] = trim(cut(line, ":").second);

  std::vector<char> buffer(1 << 16);
  for (DWORD count = 1; count > 0; reply.body.append(buffer.data(), count)) {
    if (http.read(request, buffer.data(), static_cast<DWORD>(buffer.size()), &count) == 0)
      return http_failure();
    if (reply.body.size() + count > largest_body) return body_too_large(largest_body);
    if (std::chrono::steady_clock::now() > deadline) return failure("the download timed out");
  }
  if (parse_number(reply.header("content-length")).value_or(0) > reply.body.size())
    return failure("the download was cut off");
  return reply;
}

}  // namespace

Result<HttpReply> http_get(const std::string& url, const Strings& headers, std::size_t largest_body) {
  static const WinHttp http;
  if (http.open == nullptr) return failure("reading a URL needs winhttp.dll; download the file yourself");
  const std::wstring address = wide(cut(url, "#").first);
  URL_COMPONENTS parts{
      .dwStructSize = sizeof(URL_COMPONENTS), .dwHostNameLength = ~DWORD{}, .dwUrlPathLength = ~DWORD{}};
  if (http.crack(address.c_str(), 0, 0, &parts) == 0) return http_failure();

  const Handle session(http.open(L"tensordoctor", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr, nullptr, 0),
                       http.close);
  http.limit(session.get(), connect_seconds * 1000, connect_seconds * 1000, total_seconds * 1000,
             total_seconds * 1000);
  const std::wstring host(parts.lpszHostName, parts.dwHostNameLength);
  const Handle connection(http.connect(session.get(), host.c_str(), parts.nPort, 0), http.close);
  const Handle request(http.request(connection.get(), L"GET", parts.lpszUrlPath, nullptr, nullptr, nullptr,
                                    parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0),
                       http.close);
  DWORD redirects = WINHTTP_DISABLE_REDIRECTS;
  const std::wstring lines = wide(join(headers, "\r\n"));
  if (!request ||
      http.set(request.get(), WINHTTP_OPTION_DISABLE_FEATURE, &redirects, sizeof redirects) == 0 ||
      http.send(request.get(), lines.empty() ? nullptr : lines.c_str(), static_cast<DWORD>(lines.size()),
                nullptr, 0, 0, 0) == 0 ||
      http.receive(request.get(), nullptr) == 0)
    return http_failure();

  return read_reply(http, request.get(), largest_body).map([&](HttpReply reply) {
    std::wstring target = path_buffer();
    auto length = static_cast<DWORD>(target.size());
    if (reply.status / 100 == 3 && reply.headers.contains("location") &&
        ::UrlCombineW(address.c_str(), wide(reply.header("location")).c_str(), target.data(), &length, 0) ==
            S_OK)
      reply.redirect = narrow({target.data(), length});
    return reply;
  });
}

}  // namespace tensordoctor
