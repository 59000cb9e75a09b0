#pragma once

#include "base/json.hpp"
#include "cli/options.hpp"

namespace tensordoctor {

// The tools of `tensordoctor mcp`. Each call runs this program anew, so it sees today's packages and
// configuration, and no probe that hangs or crashes can harm the server. Safe to call from several threads.
class McpTools {
 public:
  McpTools(const Options& options, const Catalogue& catalogue) : options_(options), catalogue_(catalogue) {}

  // As tools/list gives them.
  [[nodiscard]] static Json definitions();

  // The result of tools/call, which also tells of wrong arguments. Fails only if there is no such tool.
  [[nodiscard]] Result<Json> call(const std::string& name, const Json& arguments) const;

 private:
  const Options& options_;
  const Catalogue& catalogue_;
};

}  // namespace tensordoctor
