#pragma once

#include <optional>

#include "cli/commands/mcp/tools.hpp"

// The messages of the Model Context Protocol. From its revision 2026-07-28 each request names the revision
// that it is in; before that, a client began with `initialize`. Both are answered.

namespace tensordoctor {

enum class RpcError {
  not_json = -32700,
  invalid_request = -32600,
  unknown_method = -32601,
  invalid_params = -32602,
  internal = -32603,
  unsupported_revision = -32022
};

// `id` is null if the request's could not be read.
Json rpc_error(const Json& id, RpcError code, const std::string& message);

// Nothing for a notification, or for a response.
std::optional<Json> answer_mcp_message(const Json& message, const McpTools& tools);

// Whether this answer to `initialize` settles on the one revision in which a line may be a list of messages.
bool agrees_to_batches(const Json& answer);

}  // namespace tensordoctor
