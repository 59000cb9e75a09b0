#include "probes/python/import_path.hpp"

#include "tests/unit/fake_host.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("a .pth file with the hidden flag is skipped and reported, if this Python skips it") {
  FakeHost host;
  host.files = {{"/site/__editable__.kit.pth", "/src\n"},
                {"/site/_virtualenv.pth", "import _virtualenv"},
                {"/src/kit.py", ""}};
  host.hidden = {"/site/__editable__.kit.pth", "/site/_virtualenv.pth"};
  const ImportPath path =
      build_import_path(host, {.version = "3.13.0", .venv_sites = {"/site"}, .skips_hidden_pth = true});
  CHECK(path.entries == Strings{"/site"});
  CHECK(path.damage ==
        std::vector<Damage>{{.kind = Damage::Kind::hidden, .path = "/site/__editable__.kit.pth"}});
  CHECK(build_import_path(host, {.version = "3.11.7", .venv_sites = {"/site"}}).entries ==
        Strings{"/site", "/src"});
}

TEST_CASE("a .start file makes the import path approximate from Python 3.15") {
  FakeHost host;
  host.files = {{"/site/kit.start", "kit:extend_path\n"},
                {"/site/distutils-precedence.start", "hack:add_shim\n"}};
  CHECK(build_import_path(host, {.version = "3.15.1", .venv_sites = {"/site"}}).caveats ==
        Strings{"/site/kit.start"});
  CHECK(build_import_path(host, {.version = "3.14.0", .venv_sites = {"/site"}}).caveats.empty());
}

}  // namespace tensordoctor
