// Systems and versions of Python that the tests of the program cannot run.

#include <catch2/catch.hpp>

#include "tests/unit/made_up_python.hpp"

namespace tensordoctor {
namespace {

std::string first_error(const std::string& code, const std::string& family,
                        const std::string& version = "3.12.1") {
  const auto failures = simulate_kit({{"kit/__init__.py", code},
                                      {"kit/fast.cp312-win_amd64.pyd", ""},
                                      {"kit/Mac.cpython-312-darwin.so", ""}},
                                     family, version);
  return failures.empty() ? "" : failures.front().error;
}

TEST_CASE("an import is simulated for the system that it would run on") {
  const std::string by_system =
      "import os, sys\nif os.name == 'nt':\n  import winreg\n  from .fast import anything\n"
      "elif sys.platform == 'darwin':\n  import posix\n  from .Mac import anything\nelse:\n  import absent\n";
  CHECK(first_error(by_system, "windows").empty());
  CHECK(first_error(by_system, "macos").empty());
  CHECK(first_error(by_system, "linux") == "ModuleNotFoundError: No module named 'absent'");
  CHECK(first_error("import posix", "windows") == "ModuleNotFoundError: No module named 'posix'");
  CHECK(first_error("import kit.fast", "macos") == "ModuleNotFoundError: No module named 'kit.fast'");
  CHECK(first_error("import kit.mac", "macos") == "ModuleNotFoundError: No module named 'kit.mac'");
  CHECK(first_error("import sys\nif sys.platform != 'linux':\n  raise OSError('Linux only')", "windows") ==
        "OSError: Linux only");
}

TEST_CASE("an import is simulated for the version of Python that it would run on") {
  const std::string annotated = "import os\ndef run(size: os.Gone): pass\n";
  CHECK(first_error(annotated, "linux", "3.13.0") == "AttributeError: module 'os' has no attribute 'Gone'");
  CHECK(first_error(annotated, "linux", "3.14.0").empty());
  CHECK(first_error("lazy import absent\n", "linux", "3.15.0").empty());
  CHECK(first_error("__lazy_modules__ = ['absent']\nimport absent\n", "linux", "3.15.0").empty());
  CHECK(first_error("async = 1\nfrom os import gone\n", "linux", "3.6.15") ==
        "ImportError: cannot import name 'gone'");
  CHECK(first_error("import absent\n", "linux", "2.7.18").empty());
}

TEST_CASE("the newest syntax is read") {
  const std::string code =
      "type Pair[T] = tuple[T, T]\ndef first[T, *Ts](pair: Pair[T], /) -> T:\n  return "
      "f'{pair['a']!r:>{9}}'\n"
      "text = t'{first}'\nmatch text:\n  case [1, *rest] | {'a': rest} if rest: pass\n"
      "try: pass\nexcept* OSError, ValueError: pass\nflat = [*each for each in ()]\nimport absent\n";
  CHECK(first_error(code, "linux", "3.15.0") == "ModuleNotFoundError: No module named 'absent'");
}

}  // namespace
}  // namespace tensordoctor
