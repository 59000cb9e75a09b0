#include "cli/render/fix_command.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

Snapshot environment_of(const std::vector<Package>& packages) {
  Snapshot snapshot{.packages_complete = true};
  snapshot.set("python.version", "3.11.7", "test");
  snapshot.set("os.family", "linux", "test");
  snapshot.set("cuda.version", Fact::absent("test"));
  for (const auto& package : packages) snapshot.packages[package.name] = package;
  return snapshot;
}

// "SEVERITY: TITLE => COMMAND" for each finding of the built-in checks.
Strings check_findings(const Snapshot& snapshot) {
  static const Catalogue checks = builtin_checks_alone();
  const Verdict verdict = judge(snapshot, checks);
  Strings lines;
  for (const auto& finding : verdict.findings) {
    lines.push_back(std::string(name_of(finding.severity)) + ": " + finding.title + " => " +
                    fix_command(finding.fixes.at(0), {snapshot, checks, verdict}));
  }
  return lines;
}

std::string severity_with(const Package& requirer, const Package& dependency) {
  const Strings findings = check_findings(environment_of({requirer, dependency}));
  return findings.empty() ? "nothing" : std::string(cut(findings.at(0), ":").first);
}

}  // namespace

TEST_CASE("the fix for an unmet requirement suits every package that needs it") {
  CHECK(check_findings(
            environment_of({{.name = "app",
                             .version = "1",
                             .requirements = {"six>=1.16", "gone; os_name=='nt'", "x; extra == 'x'"}},
                            {.name = "lib", .version = "1", .requirements = {"six<2"}},
                            {.name = "six", .version = "1.10"}})) ==
        Strings{"warning: app 1 needs six >=1.16, but six is 1.10 => python -m pip install 'six>=1.16,<2'"});
}

TEST_CASE("requirements that exclude each other are one finding") {
  CHECK(check_findings(environment_of({{.name = "app", .version = "1", .requirements = {"six>=2"}},
                                       {.name = "lib", .version = "1", .requirements = {"six<2"}},
                                       {.name = "six", .version = "1.10"}})) ==
        Strings{"warning: app 1 needs six >=2, but lib 1 needs six <2; 1.10 is installed => python -m pip "
                "install app lib"});
}

TEST_CASE("only a framework's missing or too old dependency is an error") {
  const Package framework{
      .name = "tensorflow-cpu", .version = "2.16.1", .requirements = {"protobuf>=3.20.3,<5"}};
  CHECK(severity_with(framework, {.name = "protobuf", .version = "3.19.6"}) == "error");
  CHECK(severity_with(framework, {.name = "other", .version = "1"}) == "error");
  CHECK(severity_with(framework, {.name = "protobuf", .version = "5.1"}) == "warning");
  CHECK(severity_with({.name = "torch", .version = "2", .requirements = {"triton==3"}}, {.name = "other"}) ==
        "warning");
  CHECK(severity_with({.name = "app", .version = "1", .installer = "system", .requirements = {"six"}},
                      {.name = "other"}) == "note");
}

TEST_CASE("healthy oddities meet their requirements") {
  const auto needing = [](const char* text) {
    return Package{.name = "app", .version = "1", .requirements = {text}};
  };
  CHECK(severity_with(needing("torch>=2.3.0"), {.name = "torch", .version = "2.3.0a0+40ec155e58.nv24.3"}) ==
        "nothing");
  CHECK(severity_with(needing("torch==2.4.0+cu121"), {.name = "torch", .version = "2.4.0"}) == "nothing");
  CHECK(severity_with(needing("opencv-python-headless>=4"), {.name = "opencv-python", .version = "4.9"}) ==
        "nothing");
  CHECK(severity_with(needing("apt>=1"), {.name = "apt", .version = "0.23ubuntu1"}) == "nothing");
  CHECK(severity_with(needing("six>=2.1.*"), {.name = "six", .version = "1"}) == "nothing");

  Snapshot snapshot = environment_of({needing("PyYAML")});
  snapshot.set("python.unlisted_modules", Fact::list({"yaml"}, "test"));
  CHECK(check_findings(snapshot).empty());
  snapshot = environment_of({needing("six")});
  snapshot.packages_complete = false;
  CHECK(check_findings(snapshot).empty());
}

TEST_CASE("an extra that another package asks for counts as that package's need") {
  CHECK(check_findings(environment_of(
            {{.name = "torch", .version = "2.16.0", .requirements = {"cuda-toolkit[cufile]"}},
             {.name = "cuda-toolkit",
              .version = "13",
              .requirements = {"nvidia-cufile==1.17.*; extra == 'cufile'", "x; extra == 'x'"}}})) ==
        Strings{"error: torch 2.16.0 needs nvidia-cufile, which is not installed => python -m pip install "
                "'nvidia-cufile==1.17.*'"});
}

TEST_CASE("Requires-Python is checked") {
  CHECK(check_findings(environment_of({{.name = "new", .version = "1", .requires_python = ">=3.12"},
                                       {.name = "old", .version = "1", .requires_python = ">=3.6.*"}})) ==
        Strings{"warning: new 1 needs Python >=3.12, but this is 3.11.7 => python -m pip install "
                "--force-reinstall --no-deps new"});
}

TEST_CASE("a wheel's tag is an error only when its extension modules prove it") {
  const auto severity = [](const char* tag, const Strings& suffixes, const char* abi = "cp311") {
    Snapshot snapshot = environment_of(
        {{.name = "gadget", .version = "1", .wheel_tags = {tag}, .extension_suffixes = suffixes}});
    snapshot.set("python.abi", abi, "test");
    snapshot.set("python.arch", "x86_64", "test");
    snapshot.set("python.extension_suffixes",
                 Fact::list({".cpython-311-x86_64-linux-gnu.so", ".abi3.so", ".so"}, "test"));
    return std::string(cut(join(check_findings(snapshot), ""), ":").first);
  };
  CHECK(severity("cp310-cp310-manylinux2014_x86_64", {".cpython-310-x86_64-linux-gnu.so"}) == "error");
  CHECK(severity("cp311-cp311-macosx_11_0_arm64", {".cpython-311-darwin.so"}) == "error");
  CHECK(severity("cp36-cp36m-manylinux2010_x86_64", {}) == "note");
  CHECK(severity("cp37-abi3-manylinux2014_x86_64", {".abi3.so"}).empty());
  CHECK(severity("cp37-abi3-manylinux2014_x86_64", {".abi3.so"}, "cp311t") == "error");
  CHECK(severity("cp37-abi3.abi3t-manylinux2014_x86_64", {".abi3t.so"}, "cp311t").empty());
  CHECK(severity("py3-none-manylinux2014_sbsa", {}).empty());
}

TEST_CASE("commands are in the installer's own words, and quoted for the shell") {
  Snapshot snapshot = environment_of(
      {{.name = "torch", .version = "2.4.0", .installer = "conda"}, {.name = "six", .installer = "uv"}});
  snapshot.set("python.prefix", "~/it's here", "test");
  const Verdict verdict;
  const Report report{snapshot, shipped_catalogue(), verdict};
  CHECK(fix_command({.install = {{"torch", "==2.3.*"}}}, report) ==
        R"(conda install 'pytorch=2.3.*' -p ~/'it'\''s here')");
  snapshot.set("env.VIRTUAL_ENV", "~/it's here", "test");
  CHECK(fix_command({.remove = {"six"}, .unset = {"CC"}}, report) == "unset CC && uv pip uninstall six");
  CHECK(fix_command({.install = {{"--pre", ""}}}, report).empty());
  snapshot.set("os.family", "windows", "test");
  CHECK(fix_command({.install = {{"numpy", "<2"}}}, report) == R"(python -m pip install "numpy<2")");
}

TEST_CASE("a check that throws is one result, and the others still run") {
  Catalogue catalogue = builtin_checks_alone();
  std::vector<Rule> rules = catalogue.rules.get();
  std::erase_if(rules, [](const Rule& rule) { return rule.id == "interrupted-install"; });
  catalogue.rules = ready_future(std::move(rules));
  Snapshot snapshot = environment_of({{.name = "app", .version = "1", .requirements = {"gone"}}});
  snapshot.damage = {{.kind = Damage::Kind::leftover, .path = "/site/~umpy"}};
  const Verdict verdict = judge(snapshot, catalogue);
  CHECK(verdict.findings.at(0).rule == "unmet-requirement");
  CHECK(verdict.problems ==
        std::vector<Problem>{{Problem::Kind::failure,
                              "the damage check failed: the catalogue lacks the check interrupted-install"}});
}

TEST_CASE("only a requirement of NumPy itself makes an old extension an error") {
  for (const auto& [requirement, severity] : {std::pair{"NumPy>=1; os_name == 'posix'", "error"},
                                              {"numpydoc", "warning"},
                                              {"numpy; extra == 'fast'", "warning"}}) {
    Snapshot snapshot = environment_of({{.name = "kit", .version = "1", .requirements = {requirement}},
                                        {.name = "numpy", .version = "2.1.0"},
                                        {.name = "numpydoc", .version = "1"}});
    snapshot.set("kit.numpy_abi", "1", "kit.so");
    CHECK(cut(check_findings(snapshot).at(0), ":").first == severity);
  }
}

}  // namespace tensordoctor
