#include "facts/logs/log.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {

std::string_view bare_line(std::string_view line) {
  static const Pattern prefix(
      R"(^(?:\s|\xC2\xA0|>|\xE2\x94\x82|E   |(?:stderr|stdout|remote):)"
      R"(|\[(?:rank|default)\d+\]:)"
      R"(|\([^()]*pid=\d[^()]*\))"
      R"(|\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: -| \||:)?)"
      R"(|(?:ERROR|WARNING|INFO|CRITICAL) \d\d-\d\d [\d:.]+ \[?[\w./]+:\d+\])"
      R"(|#\d+ \d+\.\d+ )"       // docker build
      R"(|[\w.-]+[-_]\d+ +\| )"  // docker compose
      R"()+)");
  const Views found = prefix.match(line);
  return trim_end(found.empty() ? line : after(line, found[0])).substr(0, longest_read_line);
}

}  // namespace tensordoctor
