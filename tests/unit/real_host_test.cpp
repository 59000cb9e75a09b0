#include "probes/host/real_host.hpp"

#include "probes/host/scratch.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("a file read in runs of lines arrives whole, and no line is cut") {
  const ScratchFolder folder;
  for (const std::size_t line_length : {1U, 97U, 65535U, 65536U, 200000U}) {
    for (const char* ending : {"", "a last line without an end"}) {
      std::string text;
      while (text.size() < 500000) text.append(line_length, 'x').push_back('\n');
      text += ending;

      std::string arrived;
      real_host()->read_lines(folder.write("RECORD", text), [&](std::string_view lines) {
        CHECK((arrived.empty() || arrived.back() == '\n'));
        arrived += lines;
      });

      CHECK((arrived == text));
    }
  }
}

}  // namespace tensordoctor
