#include "tests/unit/fake_host.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

// The least that the loader accepts: a header, and segments for loading, linking, the stack and the
// interpreter.
std::string small_elf(const std::string& interpreter, bool executable_stack) {
  std::string bytes(512, '\0');
  const auto put = [&](std::size_t at, std::uint64_t value) {
    for (; value != 0; value >>= 8) bytes[at++] = static_cast<char>(value & 0xff);
  };
  const auto segment = [&](std::size_t index, std::uint64_t type, std::uint64_t offset, std::uint64_t size) {
    for (const auto& [at, value] : {std::pair{0U, type}, {8U, offset}, {16U, offset}, {32U, size}})
      put(64 + 56 * index + at, value);
  };
  bytes.replace(0, 6, "\177ELF\2\1").replace(400, interpreter.size(), interpreter);
  put(32, 64);
  put(56, 4);
  segment(0, 1, 0, bytes.size());
  segment(1, 2, 320, 16);
  segment(2, 3, 400, interpreter.size());
  segment(3, executable_stack ? 0x16474e551 : 0x6474e551, 0, 0);
  return bytes;
}

Snapshot simulate(const std::string& interpreter, const std::string& glibc) {
  FakeHost host;
  host.system_info.glibc = glibc;
  host.files = {{"/bin/python", small_elf(interpreter, false)}, {"/site/a/b.so", small_elf("", true)}};
  Snapshot snapshot{.packages = {{"a", {.name = "a", .location = "/site"}}}};
  snapshot.set("python.status", "ok", "");
  snapshot.set("python.executable", "/bin/python", "");
  const Tables tables{{"load-routes", ready_future(Table{.rows = {{{"key", "a"}, {"entries", "a/*.so"}}}})}};
  probe_library_loading(host, {.tables = std::make_shared<Tables>(tables)}, snapshot, snapshot);
  return snapshot;
}

TEST_CASE("an executable stack is refused from glibc 2.41") {
  CHECK(simulate("/lib64/ld-linux-x86-64.so.2", "2.40").value("a.loads") == "/site/a/b.so");
  CHECK(simulate("/lib64/ld-linux-x86-64.so.2", "2.41").load_failures ==
        std::vector<LoadFailure>{{.kind = LoadFailure::Kind::stack, .package = "a", .file = "/site/a/b.so"}});
}

TEST_CASE("musl's and Nix's loaders are not analysed") {
  for (const char* interpreter :
       {"/lib/ld-musl-x86_64.so.1", "/nix/store/abc-glibc/lib/ld-linux-x86-64.so.2"}) {
    const Snapshot snapshot = simulate(interpreter, "2.41");
    CHECK(snapshot.fact("loader.status").reason.starts_with("not analysed"));
    CHECK(snapshot.load_failures.empty());
  }
}

}  // namespace
}  // namespace tensordoctor
