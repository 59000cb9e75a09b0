#include "pipeline/remote.hpp"

#include <fmt/core.h>

#include <ctime>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/pattern.hpp"
#include "probes/host/http.hpp"

namespace tensordoctor {
namespace {

constexpr int most_redirects = 10;
constexpr int most_pages = 50;

// The token goes to URLs under `api`, and to no other.
struct GitHub {
  std::string api;
  std::string token;
};

Result<HttpReply> get_following(std::string url, const GitHub& github, std::size_t largest) {
  static const Pattern allowed(
      R"((?i)^(?:https://|http://(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(?:/|$)))");
  for (int hop = 0; hop <= most_redirects; ++hop) {
    if (!allowed.found_in(url))
      return failure(hop == 0 ? "only https is read" : "it leads to a URL that is not https");
    Strings headers;
    if (!github.api.empty() && url.starts_with(github.api + "/")) {
      headers = {"Accept: application/vnd.github+json"};
      if (!github.token.empty()) headers.push_back("Authorization: Bearer " + github.token);
    }
    auto reply = http_get(url, headers, largest);
    if (!reply || reply->redirect.empty()) return reply;
    url = reply->redirect;
  }
  return failure("it redirects more than " + std::to_string(most_redirects) + " times");
}

Result<HttpReply> get_whole(const std::string& url, std::size_t largest) {
  auto reply = get_following(url, {}, largest);
  if (reply && reply->status != 200)
    return failure(fmt::format("the server answered with status {}", reply->status));
  return reply;
}

// GitHub may ban those who try again too early, so we only say when.
std::string describe_refusal(const HttpReply& reply, const GitHub& github) {
  const auto retry_after = parse_number(reply.header("retry-after"));
  const bool is_spent = reply.header("x-ratelimit-remaining") == "0";
  if (reply.status == 429 ||
      (reply.status == 403 && (retry_after || is_spent || contains(reply.body, "rate limit")))) {
    const auto now = static_cast<std::uint64_t>(std::time(nullptr));
    const auto reset = std::max(parse_number(reply.header("x-ratelimit-reset")).value_or(0), now);
    const std::uint64_t seconds = retry_after.value_or(is_spent ? reset - now : 60);
    return fmt::format("GitHub's rate limit is reached; try again in {}{}",
                       counted(std::max<std::size_t>((seconds + 59) / 60, 1), "minute"),
                       github.token.empty() ? ", or set GITHUB_TOKEN" : "");
  }
  if (reply.status == 401) return "GitHub rejects the token in GH_TOKEN or GITHUB_TOKEN";
  if (reply.status == 404) return "there is no such issue; a private one needs GITHUB_TOKEN";
  return fmt::format("GitHub answered with status {}", reply.status);
}

std::string post_text(const Json& post) {
  const std::string author = text_in(post, "/user/login");
  std::string body = text_in(post, "/body");
  // GitHub ends an open fence with its post.
  if (Pattern("(?m)^ *```[^`\n]*$").match_all(body).size() % 2 == 1) body += "\n```";
  return fmt::format("[{}]\n{}\n\n", author.empty() ? "ghost" : replace_all(author, "[bot]", ""), body);
}

Result<std::string> fetch_issue(const GitHub& github, const std::string& issue_url, std::size_t largest) {
  static const Pattern next_link(R"re(<([^>]+)>; *rel="next")re");
  std::string thread;
  std::string url = issue_url;
  for (int page = 0; !url.empty(); ++page) {
    if (page > most_pages || thread.size() > largest)
      return failure(
          fmt::format("the thread has more than {} pages of comments, or {} MiB", most_pages, largest >> 20));
    const auto reply = get_following(url, github, largest);
    if (!reply) return failure(reply.error());
    if (reply->status != 200) return failure(describe_refusal(*reply, github));
    const auto document = parse_json(reply->body);
    if (!document || document->is_array() == (page == 0))
      return failure("the answer is not what GitHub's API gives");
    if (page == 0) {
      thread = text_in(*document, "/title") + "\n" + post_text(*document);
      const std::string comments = text_in(*document, "/comments_url");
      url = (comments.empty() ? issue_url + "/comments" : comments) + "?per_page=100";
      if (document->contains("comments") && document->at("comments") == 0) break;
      continue;
    }
    for (const auto& comment : *document) thread += post_text(comment);
    const std::string links = reply->header("link");
    const Views next = next_link.match(links);
    url = next.empty() ? "" : next[1];
  }
  return thread;
}

}  // namespace

bool is_url(std::string_view source) {
  const std::string start = lower(source.substr(0, 8));
  return start.starts_with("https://") || start.starts_with("http://");
}

Result<std::string> fetch_text(const Host& host, const std::string& url, std::size_t largest) {
  static const Pattern issue(R"(^(.*)/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)(?:$|[/?#]))");
  static const Pattern file_page(R"(^https://github\.com/[^/]+/[^/]+/(blob)/)");
  // GitHub Actions sets these two, for an Enterprise server too.
  const auto setting = [&](const char* name, const std::string& otherwise) {
    const std::string value(trim(host.setting(name), "/ \r\n"));
    return value.empty() ? otherwise : value;
  };
  const std::string server = setting("GITHUB_SERVER_URL", "https://github.com");
  if (const Views found = issue.match(url); !found.empty()) {
    const std::string site = replace_all(lower(found[1]), "//www.", "//");
    GitHub github{"https://api.github.com"};
    if (site == lower(server))
      github = {setting("GITHUB_API_URL", site == "https://github.com" ? github.api : server + "/api/v3"),
                setting("GH_TOKEN", setting("GITHUB_TOKEN", ""))};
    if (site == lower(server) || site == "https://github.com")
      return fetch_issue(github, fmt::format("{}/repos/{}/issues/{}", github.api, found[2], found[3]),
                         largest)
          .map(strip_escapes);
  }

  std::string address = url;
  if (const Views found = file_page.match(url); !found.empty())
    address.replace(offset_in(url, found[1]), found[1].size(), "raw");
  auto reply = get_whole(address, largest);
  if (!reply) return failure(reply.error());
  if (reply->header("content-type").starts_with("text/html"))
    return failure("it is a web page; give the URL of the raw text, or paste the text to --from -");
  return decode_text(std::move(reply->body)).map(strip_escapes);
}

Result<std::string> fetch_bytes(const std::string& url, std::size_t largest) {
  return get_whole(url, largest).map([](const HttpReply& reply) { return reply.body; });
}

std::string url_for_messages(std::string_view url) {
  std::string name(cut(cut(url, "?").first, "#").first);
  const std::size_t start = name.find("//") + 2;
  if (const std::size_t at = name.substr(0, name.find('/', start)).rfind('@'); at != std::string::npos)
    name.erase(start, at + 1 - start);
  return name;
}

}  // namespace tensordoctor
