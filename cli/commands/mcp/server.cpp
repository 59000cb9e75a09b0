// `tensordoctor mcp`: one message on each line of standard input, and one answer on each of standard output.

#include <fmt/core.h>

#include <future>
#include <list>
#include <mutex>
#include <set>

#include "base/pattern.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/mcp/protocol.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t longest_request = std::size_t{16} << 20;
constexpr std::size_t most_calls_at_once = 8;

struct RequestLine {
  std::string text;
  bool is_too_long = false;  // then `text` has only its start and its end
};

// Nothing at the end of the input.
std::optional<RequestLine> read_request_line() {
  constexpr std::size_t kept = 1024;
  RequestLine line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.text.empty() ? std::nullopt : std::optional(line);
    line.text.push_back(static_cast<char>(byte));
    if (line.text.size() <= longest_request) continue;
    line.text.erase(kept, line.text.size() - 2 * kept);
    line.is_too_long = true;
  }
  return line;
}

// A client waits for ever for an answer that lacks its id, which stands before or after the long params.
Json id_at_either_end(std::string_view text) {
  static const Pattern before(R"(^\s*\{[^{}\[\]]*"id"\s*:\s*(-?\d+|"[^"\\]*"))");
  static const Pattern after(R"("id"\s*:\s*(-?\d+|"[^"\\]*")[^{}\[\]]*\}\s*$)");
  Views found = before.match(text);
  if (found.empty()) found = after.match(text);
  return found.empty() ? Json() : parse_json(found[1]).value_or(Json());
}

// Tools run on threads, so that a slow plan holds up neither a ping nor another call.
class McpServer {
 public:
  McpServer(const Options& options, const Catalogue& catalogue) : tools_(options, catalogue) {}

  void take(const RequestLine& line) {
    if (line.is_too_long) {
      return send(rpc_error(id_at_either_end(line.text), RpcError::invalid_request,
                            fmt::format("The request is larger than {} MiB. Of a long log, send the end.",
                                        longest_request >> 20)));
    }
    if (trim(line.text).empty()) return;
    auto message = parse_json(line.text);
    if (!message)
      return send(rpc_error({}, RpcError::not_json, "The line is not JSON, or is nested too deeply"));
    if (takes_batches_ && message->is_array() && !message->empty()) return take_batch(*message);
    const std::string method = text_in(*message, "/method");
    if (method == "tools/call" && message->contains("id")) return start_call(std::move(*message));
    if (const Json::json_pointer id("/params/requestId");
        method == "notifications/cancelled" && message->contains(id))
      stop_awaiting(message->at(id));
    const auto answer = answer_mcp_message(*message, tools_);
    if (!answer) return;
    if (method == "initialize") takes_batches_ = agrees_to_batches(*answer);
    send(*answer);
  }

 private:
  void take_batch(const Json& messages) {
    Json answers;
    for (const Json& message : messages) {
      if (const auto answer = answer_mcp_message(message, tools_)) answers.push_back(*answer);
    }
    if (!answers.empty()) send(answers);
  }

  void start_call(Json message) {
    calls_.remove_if([](const std::future<void>& call) {
      return call.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    if (calls_.size() == most_calls_at_once) calls_.pop_front();  // which waits for it
    {
      const std::scoped_lock lock(mutex_);
      awaited_.insert(json_line(message["id"]));
    }
    calls_.push_back(std::async(std::launch::async, [this, request = std::move(message)] {
      const auto answer = answer_mcp_message(request, tools_);
      if (stop_awaiting(request["id"]) && answer) send(*answer);
    }));
  }

  // False if the client has cancelled the call.
  bool stop_awaiting(const Json& id) {
    const std::scoped_lock lock(mutex_);
    const auto found = awaited_.find(json_line(id));
    if (found == awaited_.end()) return false;
    awaited_.erase(found);
    return true;
  }

  void send(const Json& answer) {
    const std::scoped_lock lock(mutex_);
    (void)write_output("", json_line(answer)).map_error(print_error);
  }

  McpTools tools_;
  bool takes_batches_ = false;
  std::mutex mutex_;                    // for standard output and `awaited_`
  std::multiset<std::string> awaited_;  // the ids of calls, as JSON
  std::list<std::future<void>>
      calls_;  // last, so that the server waits for them before the rest is destroyed
};

}  // namespace

Result<ExitCode> run_mcp(const Options& options, const Catalogue& catalogue) {
  McpServer server(options, catalogue);
  while (const auto line = read_request_line()) server.take(*line);
  return exit_clear;
}

}  // namespace tensordoctor
