#include "probes/readers/manifest/match_spec.hpp"
#include "rules/engine/verdict/judge.hpp"
#include "tests/unit/reading.hpp"

namespace tensordoctor {
namespace {

Target target_for(const std::string& platform, const std::string& python = "", const Strings& extras = {}) {
  Target target{.python = python, .extras = extras};
  REQUIRE(target.set_platform(platform).has_value());
  return target;
}

TEST_CASE("requirements are read as pip reads them") {
  check_packages({
      {"# note\n--extra-index-url https://x.example\nTorch[a,b] == 2.4.0 # why\nnumpy>=1.24,<2\nfoo",
       "foo, numpy >=1.24,<2, torch 2.4.0"},
      {"numpy==2.0.0 \\\n  --hash=sha256:00 \\\n  --hash=sha256:11\n  # via foo\nbar==1.*",
       "bar 1, numpy 2.0.0"},
      {"numpy>=1.24\nnumpy<2", "numpy >=1.24,<2"},
      {"foo==1; sys_platform == 'darwin'\nfoo==2; sys_platform != 'darwin'", "foo 2"},
      {"foo==1; python_version < '3.9'\nfoo==2; python_version >= '3.9'", "foo ==1|==2"},
      {"https://x.example/a/torch-2.4.0%2Bcpu-cp311-cp311-linux_x86_64.whl; platform_system == 'Linux'",
       "torch 2.4.0+cpu"},
      {"torch==2.4.0\n-e git+https://x.example/r.git@v1#egg=foo\nbar @ file:///w\n-e .",
       "bar, foo, torch 2.4.0"},
      {"$ cat requirements.txt\n```\nnumpy>=1.24\n```\n", "numpy >=1.24"},
      {"My requirements:\n> numpy>=1.24\n>\n> torch\n", "numpy >=1.24, torch"},
  });
  CHECK(packages_in("foo==1; python_version < '3.9'\nfoo==2; python_version >= '3.9'",
                    target_for("linux", "3.8")) == "foo 1");
  CHECK(packages_in("foo==1; sys_platform == 'darwin'\nbar==1; os_name == 'nt'", target_for("macos")) ==
        "foo 1");
  CHECK_FALSE(reading_of("numpy==2.0.0").snapshot.fact("os.family").is_known());
  CHECK(reading_of("numpy==2.0.0\n-r more.txt").snapshot.problems_of(Problem::Kind::unread) ==
        Strings{"line 2 includes more.txt: no file"});
}

TEST_CASE("pyproject.toml gives its dependencies, and the extras that are named") {
  const std::string standard = R"([project]
name = "app"
requires-python = ">=3.11,<3.12"
dependencies = [
  "torch==2.4.0",
]
[project.optional-dependencies]
vision = ["torchvision>=0.19"]
all = ["app[vision]", "app[all]"]
[dependency-groups]
test = ["pytest", "app[vision]"]
dev = [{include-group = "test"}]
)";
  const Snapshot snapshot = reading_of(standard).snapshot;
  CHECK(snapshot.packages.at("torch").origin.text() == "line 5");
  CHECK(snapshot.value("python.version") == "3.11");
  CHECK(reading_of(standard).variants.front().snapshot.packages.size() == 1);
  CHECK(packages_in(standard, target_for("linux", "", {"all"})) == "torch 2.4.0, torchvision >=0.19");
  CHECK(packages_in(standard, target_for("linux", "", {"dev"})) == "pytest, torch 2.4.0, torchvision >=0.19");
  CHECK(try_reading("[project]\nname = oops\n").error().starts_with("line 2: this is not valid TOML"));

  CHECK(packages_in(R"([tool.poetry.dependencies]
a = "^0.4.2"
b = "~1.2.3"
c = "1.5"
d = "*"
e = [{version = "^2", platform = "linux"}, {version = "^1", platform = "darwin"}]
)") == "a >=0.4.2,<0.5, b >=1.2.3,<1.3, c 1.5, d, e >=2,<3");
}

TEST_CASE("a stray letter of any alphabet after a TOML value is refused") {
  for (const std::string letter : {"é", "λ", "њ", "語"})
    CHECK_FALSE(try_reading("[project]\nname = \"a\"" + letter + "\n"));
}

TEST_CASE("a lock is read for one platform") {
  const std::string uv = R"(version = 1
[[package]]
name = "app"
version = "0"
source = { virtual = "." }
dependencies = [
  { name = "torch", version = "2.4.0", marker = "sys_platform == 'darwin'" },
  { name = "torch", version = "2.4.0+cu121", marker = "sys_platform != 'darwin'" },
]
[package.optional-dependencies]
a = [{ name = "foo" }]
b = []
[[package]]
name = "foo"
version = "1"
[[package]]
name = "torch"
version = "2.4.0"
[[package]]
name = "torch"
version = "2.4.0+cu121"
dependencies = [{ name = "triton", marker = "sys_platform == 'linux' and python_full_version < '3.13'" }]
[[package]]
name = "triton"
version = "3.0.0"
)";
  CHECK(packages_in(uv) == "app 0, foo 1, torch 2.4.0+cu121, triton 3.0.0");
  CHECK(packages_in(uv, target_for("linux", "3.13", {"b"})) == "app 0, torch 2.4.0+cu121");
  CHECK(packages_in(uv, target_for("osx-arm64", "", {"a"})) == "app 0, foo 1, torch 2.4.0");
  CHECK(reading_of(uv).snapshot.packages.at("torch").origin.text() == "line 20");

  check_packages({
      {"[[package]]\nname = 'a'\nversion = '1'\nmarkers = {main = \"os_name == 'nt'\"}\n[[package]]\nname = "
       "'b'\nversion = '2'\n",
       "b 2"},
      {"lock-version = '1.0'\n[[packages]]\nname = 'a'\nversion = '1'\nmarker = \"sys_platform == "
       "'linux'\"\n",
       "a 1"},
      {R"({"_meta": {}, "default": {"a": {"version": "==1"}, "b": {"version": "==2", "markers": "os_name == 'nt'"}}})",
       "a 1"},
      {R"({"version": "1", "installed": [{"metadata": {"name": "A_b", "version": "1"}}]})", "a-b 1"},
  });
}

TEST_CASE("a match spec means what it does to conda") {
  const std::vector<Reads> cases{
      {"a", "a  "},
      {"a=1.2", "a ==1.2.* "},
      {"a 1.2", "a 1.2 "},
      {"a=1.2=py_0", "a 1.2 py_0"},
      {"a ==1.2.3 py*", "a 1.2.3 py*"},
      {"a=1.2*", "a ==1.2.* "},
      {"a=*=*mkl", "a  *mkl"},
      {"a=1.11|1.12", "a ==1.11.*|==1.12 "},
      {"a >=1.0 , < 2.0.* py34_0", "a >=1.0,<2.0 py34_0"},
      {"a!=1.5.*,~=1.2", "a !=1.5.*,~=1.2 "},
      {"conda-forge/linux-64::a>=1  # why", "a >=1 "},
      {"https://x.example/label/main::a=1", "a ==1.* "},
      {"a=1[version='>=2,<3', build=h0]", "a >=2,<3 h0"},
      {"https://x.example/linux-64/a-b-1.2-h0.conda", "a-b 1.2 h0"},
      {"a=1.1.1w=h0", "a 1.1.1w h0"},
      {"a=2!1.0", "a ==2!1.0.* "},
  };
  for (const auto& [text, expected] : cases) {
    INFO(text);
    const MatchSpec spec = MatchSpec::parse(text).value_or(MatchSpec{});
    CHECK(spec.name + " " + (spec.range.empty() ? spec.version : spec.range) + " " + spec.build == expected);
  }
  CHECK_FALSE(MatchSpec::parse("two words"));
}

TEST_CASE("conda's files use conda's names and syntax") {
  check_packages({
      {"name: x\nchannels: [a]\ndependencies:\n- python=3.10\n- pytorch::pytorch=2.1\n- numpy>=1.20\n- "
       "foo=1.0=h0\n- pip:\n  - foo==2.0\n",
       "foo 2.0, numpy >=1.20, torch 2.1"},
      {"version: 1\nmetadata: {}\npackage:\n- {name: a, platform: linux-64, manager: conda, url: "
       "/c/a-1-0.conda, hash: &h x}\n"
       "- {name: a, platform: win-64, manager: conda, url: /c/a-2-0.conda}\n- {name: b, version: '3', "
       "platform: linux-64, manager: pip, hash: *h}\n",
       "a 1, b 3"},
  });
  const std::string pixi = R"(version: 6
environments:
  old:
    packages:
      linux-64: [{conda: /c/a-1-0.conda}, {conda: /c/b-1-0.conda}, {pypi: /p/c-3-py3-none-any.whl}]
  new:
    packages:
      linux-64: [{conda: /c/a-1-1.conda}, {conda: /c/b-2-0.conda}]
)";
  CHECK(packages_in(pixi) == "a 1, b ==1|==2, c 3");
  CHECK(packages_in(pixi, target_for("linux", "", {"new"})) == "a 1, b 2");
  CHECK(contains(try_reading(pixi, target_for("windows")).error(), "nothing is locked for win-64"));
}

Strings verdict_on(const std::string& text, const Target& target = linux_target()) {
  Strings lines;
  for (const auto& finding : judge(reading_of(text, target).snapshot, shipped_catalogue()).findings)
    lines.push_back(std::string(name_of(finding.severity)) + ": " + finding.title);
  return lines;
}

TEST_CASE("an open range is a warning about what a fresh install may pick") {
  for (const char* text : {"tensorflow==2.14", "tensorflow==2.14\nnumpy", "tensorflow==2.14\nnumpy>=1.24"})
    CHECK(verdict_on(text).at(0).starts_with("warning: A fresh install may pick numpy 2."));
  CHECK(verdict_on("tensorflow==2.14\nnumpy==2.0.0").at(0).starts_with("error: "));
  CHECK(verdict_on("tensorflow==2.14\nnumpy<2").empty());
  // Its own metadata caps NumPy, and torchvision's picks the right release.
  CHECK(verdict_on("tensorflow==2.14.1\nnumpy").empty());
  CHECK(verdict_on("torch==2.5.1\ntorchvision").empty());
}

TEST_CASE("a report that shows CUDA working disproves a driver that looks too old") {
  const std::string report =
      "PyTorch version: 2.9.0+cu130\nNvidia driver version: 535.104.05\nIs CUDA available: ";
  CHECK(verdict_on(report + "False").at(0).starts_with("error: torch 2.9.0+cu130 was built for CUDA 13.0"));
  CHECK(verdict_on(report + "True").empty());
}

TEST_CASE("a paste is held to what the major packages declare") {
  CHECK(verdict_on("transformers==4.44.2\ntokenizers==0.15.0") ==
        Strings{"warning: transformers 4.44.2 needs tokenizers ==0.19.*, but tokenizers is 0.15.0"});
  CHECK(verdict_on("transformers 4.44.2 pyhd8ed1ab_0 conda-forge\ntokenizers 0.15.0 py_0").empty());
}

}  // namespace
}  // namespace tensordoctor
