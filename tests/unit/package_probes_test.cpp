#include "probes/packages/metadata.hpp"
#include "probes/python/locate.hpp"
#include "tests/unit/fake_host.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

Snapshot packages_on(const FakeHost& host, const Strings& path) {
  Snapshot snapshot;
  snapshot.set("python.version", "3.12.1", "test");
  snapshot.set("python.prefix", "/env", "test");
  snapshot.set("python.path", Fact::list(path, "test"));
  snapshot.set("python.site_folders", Fact::list({"/site"}, "test"));
  return host.observe({probe_packages, probe_conda, probe_builds}, snapshot);
}

}  // namespace

TEST_CASE("metadata headers are read as installers read them") {
  const Headers headers(
      "NAME: a\r\nLicense: one\r\n \r\n  Version: 9\r\nstray text\r\nversion: 1.0\r\nRequires-Dist: b\r\n "
      "(>=2)\r\n\r\nRequires-Dist: c\r\n");
  CHECK(headers.first("name") == "a");
  CHECK(headers.all("version") == Strings{"1.0"});
  CHECK(headers.all("requires-dist") == Strings{"b (>=2)"});
}

TEST_CASE("an egg's requires.txt sections become markers") {
  CHECK(parse_egg_requirements("six\n\n[:os_name=='nt']\ncolorama\n[gpu:os_name=='posix']\ncupy>=9\n") ==
        Strings{"six", "colorama ; (os_name=='nt')", "cupy>=9 ; (os_name=='posix') and extra == 'gpu'"});
}

TEST_CASE("every kind of record is found, and the first on the path wins") {
  FakeHost host;
  host.files = {
      {"/site/Torch-2.4.0.dist-info/METADATA", "Name: Torch\nVersion: 2.4.0+cu121\nAuthor: caf\xE9\n"},
      {"/site/Torch-2.4.0.dist-info/INSTALLER", "uv\n"},
      {"/site/Torch-2.4.0.dist-info/RECORD",
       "torch/_C.cpython-312-x86_64-linux-gnu.so,x,1\n\"torchgen/a,b.py\",x,1\n../../bin/x.py,,\n"},
      {"/site/apt-0.23ubuntu1.egg-info", "Name: apt\nVersion: 0.23ubuntu1\n"},
      {"/site/mine-1.dist-info/METADATA", "Name: mine\nVersion: 1\n"},
      {"/site/mine-1.dist-info/direct_url.json", R"({"dir_info": {"editable": true}})"},
      {"/site/~umpy-1.0.dist-info/METADATA", "Name: numpy\nVersion: 1.0\n"},
      {"/site/emptied-1.0.dist-info/REQUESTED", ""},
      {"/src/dev.egg-info/PKG-INFO", "Name: dev\nVersion: 0.1\n"},
      {"/src/dev.egg-info/requires.txt", "six\n"},
      {"/src/torch-2.3.0.dist-info/METADATA", "Name: torch\nVersion: 2.3.0\n"},
      {"/env/conda-meta/libstdcxx-ng-13.2.0-hc0a3c3a_7.json", ""}};
  const Snapshot snapshot = packages_on(host, {"/site", "/src", "/missing"});
  Strings labels;
  for (const auto& entry : snapshot.packages) labels.push_back(entry.second.label());
  CHECK(labels == Strings{"apt 0.23ubuntu1", "dev 0.1", "mine 1", "torch 2.4.0+cu121"});
  CHECK(snapshot.packages_complete);
  CHECK(snapshot.packages.at("torch").installer == "uv");
  CHECK(snapshot.packages.at("torch").modules == Strings{"torch", "torchgen"});
  CHECK(snapshot.packages.at("mine").editable);
  CHECK(snapshot.packages.at("dev").editable);
  CHECK(snapshot.packages.at("dev").requirements == Strings{"six"});
  CHECK(snapshot.hidden_packages.at(0).label() == "torch 2.3.0");
  CHECK(snapshot.damage.size() == 2);
  CHECK(snapshot.conda_packages.at("libstdcxx-ng").version == "13.2.0");
}

TEST_CASE("an unreadable folder makes the list incomplete, and unreadable metadata keeps its package") {
  FakeHost host;
  host.files = {{"/site/six-1.16.0.dist-info/METADATA", ""}};
  host.unreadable = {"/site/six-1.16.0.dist-info/METADATA", "/secret"};
  const Snapshot snapshot = packages_on(host, {"/site", "/secret"});
  CHECK(snapshot.packages.at("six").version == "1.16.0");
  CHECK(snapshot.damage.at(0).reason == "Permission denied");
  CHECK_FALSE(snapshot.packages_complete);
  CHECK(snapshot.problems_of(Problem::Kind::failure) ==
        Strings{"/secret could not be listed: Permission denied"});
}

TEST_CASE("of two records in one folder, the one that fits the files wins") {
  FakeHost host;
  for (const std::string version : {"1.26.4", "2.1.0"}) {
    host.files["/site/numpy-" + version + ".dist-info/METADATA"] = "Name: numpy\nVersion: " + version;
    host.files["/site/numpy-" + version + ".dist-info/RECORD"] =
        "numpy/core.py,hash," + std::to_string(version.size());
  }
  CHECK(packages_on(host, {"/site"}).packages.at("numpy").range == "==1.26.4|==2.1.0");
  host.files["/site/numpy/core.py"] = "12345";
  CHECK(packages_on(host, {"/site"}).packages.at("numpy").version == "2.1.0");
  host.files["/site/numpy/version.py"] = "version = \"1.26.4\"\n";
  CHECK(packages_on(host, {"/site"}).packages.at("numpy").version == "1.26.4");
}

TEST_CASE("what a framework was built for is read from its files") {
  FakeHost host;
  host.files = {{"/site/torch-2.dist-info/METADATA", "Name: torch\nVersion: 2.5.1+rocm6.2\n"},
                {"/site/torch/version.py",
                 "__version__ = '2.5.1+rocm6.2'\ncuda: Optional[str] = None\nhip: Optional[str] = "
                 "'6.2.41133-dd7f95766'\n"},
                {"/site/tf_nightly-2.dist-info/METADATA",
                 "Name: tf_nightly\nVersion: 2.22.0\nRequires-Dist: nvidia-cuda-runtime-cu12<13,>=12.5.82; "
                 "extra == 'and-cuda'\n"},
                {"/site/tf_nightly-2.dist-info/top_level.txt", "tensorflow\n"},
                {"/site/jaxlib-0.dist-info/METADATA", "Name: jaxlib\nVersion: 0.4.20+cuda11.cudnn86\n"}};
  const auto with_build_info = [&](const std::string& text) {
    host.files["/site/tensorflow/python/platform/build_info.py"] = text;
    return packages_on(host, {"/site"});
  };
  const Snapshot snapshot = with_build_info(
      "OrderedDict([('cuda_version', '12.3'), ('cudnn_version', '8'), ('is_cuda_build', True)])");
  CHECK(snapshot.value("torch.build") == "rocm");
  CHECK(snapshot.value("torch.rocm") == "6.2.41133");
  CHECK(snapshot.fact("torch.cuda").is_absent());
  CHECK(snapshot.value("jax.cuda") == "11");
  CHECK(snapshot.value("tf-nightly.cuda") == "12.3");
  CHECK(snapshot.value("tf-nightly.cudnn") == "8");
  CHECK(with_build_info("OrderedDict([('is_cuda_build', True)])").value("tf-nightly.cuda") == "12");
  CHECK(with_build_info("OrderedDict([('is_cuda_build', False)])").value("tf-nightly.build") == "cpu");
  CHECK(with_build_info("").fact("tf-nightly.build").state == Fact::State::unknown);
}

TEST_CASE("a pyenv shim is passed by only when its choice is certain") {
  FakeHost host;
  host.variables["PATH"] = "/pyenv/shims";
  host.programs = {{"/pyenv/shims/python", {}},
                   {"/pyenv/versions/3.11.7/bin/python", {}},
                   {"/pyenv/versions/3.12.1/bin/python", {}}};
  host.files = {{"/pyenv/shims/python", "export PYENV_ROOT=/pyenv"}, {"/pyenv/version", "3.11.7\n"}};
  CHECK(locate_interpreter(host, "")->path == "/pyenv/versions/3.11.7/bin/python");
  host.files["/.python-version"] = "3.12.1\n";
  CHECK(locate_interpreter(host, "")->path == "/pyenv/versions/3.12.1/bin/python");
  for (const char* doubtful : {"3.12", "3.11.7:3.12.1", "../versions/3.12.1", "system"}) {
    host.variables["PYENV_VERSION"] = doubtful;
    CHECK(locate_interpreter(host, "")->path == "/pyenv/shims/python");
  }
}

}  // namespace tensordoctor
