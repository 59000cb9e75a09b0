#include "tests/unit/reading.hpp"

namespace tensordoctor {
namespace {

void check_fact(const std::string& name, const std::vector<Reads>& cases) {
  for (const auto& [text, expected] : cases) {
    INFO(name << " in: " << text);
    CHECK(reading_of(text).snapshot.value(name) == expected);
  }
}

TEST_CASE("the lists of pip, uv and conda are read wherever they stand") {
  check_packages({
      {"It fails.\nPackage Version\n------- -------\nfoo_bar 306\ntorch   2.4.0+cu121 /src/torch",
       "foo-bar 306, torch 2.4.0+cu121"},
      {"It fails.\nfoo (1.0.2)\nnumpy (1.14.5)\nWhy?", "foo 1.0.2, numpy 1.14.5"},
      {"a 1.0\nb 2.0\nc 3.0", "a 1.0, b 2.0, c 3.0"},
      {"Ubuntu 22.04\nCUDA 11.8\nEpoch 1.5\ntorch 2.1", "torch 2.1"},
      {"Name: torch\nVersion: 2.3.0\nSummary: x\n---\nName: foo\nVersion: 1", "foo 1, torch 2.3.0"},
      {"Successfully installed foo-bar-1.0 torch-2.4.0+cpu", "foo-bar 1.0, torch 2.4.0+cpu"},
      {"`Installing collected packages: foo Successfully installed foo-1.0`", "foo 1.0"},
      {"Versions:\ntorch-1.6.0-cp36-cp36m-manylinux1_x86_64.whl", "torch 1.6.0"},
      {"Requirement already satisfied: foo>=1 in /x (from bar==2.0) (1.5)", "foo 1.5"},
      {"Uninstalled 2 packages in 3ms\nInstalled 1 package in 9ms\n - foo==1.0\n - numpy==1.26.4\n + "
       "numpy==2.0.0",
       "numpy 2.0.0"},
      {"3c3\n< numpy==1.26.4\n< foo==1\n---\n> numpy==2.0.0", "numpy 2.0.0"},
      {"foo 1.0 requires numpy<2, but you have numpy 2.1.0 which is incompatible.", "foo 1.0, numpy 2.1.0"},
      {"foo 1.0 requires bar, which is not installed.", "foo 1.0, no bar"},
      {"foo v1.0\n├── numpy v2.1.0\n└── bar [required: >=1, installed: 1.2]", "bar 1.2, numpy 2.1.0"},
      {"pytorch 2.2.2 py3.12_cuda12.1_cudnn8.9.2_0 pytorch\nfoo 1.0 pypi_0 pypi", "foo 1.0, torch 2.2.2"},
      {"# platform: linux-64\npytorch=2.2.2=cpu_0\n_mutex=0.1=main", "torch 2.2.2"},
      {"@EXPLICIT\nhttps://mirror.example/linux-64/foo-bar-1.2-py39_0.tar.bz2#ab12", "foo-bar 1.2"},
      {"[pip3] numpy==1.23.2\n[conda] numpy 1.21.5 py39h42add53_3", "numpy 1.23.2"},
      {R"([{"name": "foo", "version": "1.0"}, {"name": "bar", "ver)", "foo 1.0"},
  });
}

TEST_CASE("a list is whole only if nothing says that it was cut") {
  const std::string header = "Package Version\n------- -------\n";
  const auto is_whole = [&](const std::string& rows) {
    return reading_of(header + rows).snapshot.packages_complete;
  };
  CHECK(is_whole("numpy 2.0\npip 24.0\nwheel 0.43"));
  CHECK_FALSE(is_whole("numpy 2.0\npip 24.0\ntorch 2.4.0"));
  CHECK_FALSE(is_whole("numpy 2.0\npip 24.0\n...\nwheel 0.43"));
  CHECK_FALSE(is_whole("wrapt 1.0\npip 24.0\nwheel 0.43"));
  CHECK_FALSE(is_whole("numpy 2.0\nwheel 0.43"));
  CHECK(reading_of(test_data("h200/pip-list.txt")).snapshot.packages_complete);
  CHECK_FALSE(reading_of(test_data("h200/torch-collect-env.txt")).snapshot.packages_complete);
}

TEST_CASE("one reader takes the fields of every template and dump") {
  check_packages({
      {"- `huggingface_hub` version: 0.20.3", "huggingface-hub 0.20.3"},
      {"* **🤗 Diffusers Version (e.g. 0.1: old):** 0.32.1", "diffusers 0.32.1"},
      {"- PyTorch version (GPU?): 2.5.1+cu121 (True)\n- Jax version: not installed",
       "torch 2.5.1+cu121, no jax"},
      {"### TensorFlow version\n\ntf 2.18\n\n### Custom code\n\n1.5", "tensorflow 2.18"},
      {"### TensorFlow version\n\n### Bazel version\n\n6.1.0", ""},
      {"TensorFlow version: v2.13.0-rc2-7-g1cb1a030a62 2.13.0", "tensorflow 2.13.0"},
      {"TensorFlow version: unknown 2.0.0-dev20190428", "tensorflow 2.0.0.dev20190428"},
      {"tensorflow/tf-nightly version: tf-nightly 2.17.0.dev20240401", "tf-nightly 2.17.0.dev20240401"},
      {"| numpy | 1.26.4 |\n('PyTorch', '2.1.0a0+32f93b1'),\nJax - 0.5.2",
       "jax 0.5.2, numpy 1.26.4, torch 2.1.0a0+32f93b1"},
      {"sklearn: 1.3.0\n  foo : 2024.2\n Cython: None", "foo 2024.2, scikit-learn 1.3.0, no cython"},
      {"### System Info\n```\npip install torch==2.0.1  foo==4.5\n```", "foo 4.5, torch 2.0.1"},
      {"loss: 0.693\naccuracy: 0.5", ""},
      {"torch version: 2.1, 2.2\nnumpy version: >=1.24\nkeras version: 3.0 or later", ""},
      {">>> print(torch.__version__, np.__version__)\n2.4.0+cpu 1.26.4", "numpy 1.26.4, torch 2.4.0+cpu"},
      {"<!-- such as\ntorch: 1.0\n-->\nnumpy: 2.0.0", "numpy 2.0.0"},
  });
}

TEST_CASE("prose counts only where it says what is installed") {
  check_packages({
      {"I am on torch 2.4 with numpy-2.1.0, and TF v2.16.1 too.",
       "numpy 2.1.0, tensorflow 2.16.1, torch 2.4"},
      {"I ran `pip install foo==1.2 'torch>=2' tensorflow==2.14`, which broke.", "foo 1.2, tensorflow 2.14"},
      {"It works with torch 2.3, but fails on torch 2.4.0.", "torch 2.4.0"},
      {"It does not work with torch 2.3, sadly.", "torch 2.3"},
      {"Could you try torch 2.3? Please use numpy 1.26.", ""},
      {"torch 2.3 works; it needs numpy 1.26 or scipy 1.10+ (e.g. pandas 2.0).", ""},
      {"Seen on torch 2.3 and also on torch 2.4.", ""},
      {"This fixed it for me:\n```\ntorch==2.3.0\n```\nI have numpy 2.0.0 here.", "numpy 2.0.0"},
      {"ImportError: foo wants torch 2.1 here", ""},
      {"See /opt/torch-2.1/lib and https://docs.example/numpy/1.26/ too.", ""},
  });
  CHECK(reading_of("I am on torch 2.4.0, sadly.").snapshot.packages.at("torch").unsure);
  CHECK(reading_of("torch version: 2.4").snapshot.packages.at("torch").range == "==2.4.*");
}

TEST_CASE("a dump outranks a field, a field a path, and a path prose") {
  const std::string path = "File \"/usr/lib/python3.9/site-packages/a.py\", line 1\n";
  check_fact("python.version", {{"On Python 3.8, this:\n" + path, "3.9"},
                                {"Python version: 3.10\n" + path, "3.10"},
                                {"Python version: 3.10\nPython 3.11.2 (main, Jan 1)", "3.11.2"},
                                {"Python version: 3.10\nI have Python 3.10.4, by the way.", "3.10.4"},
                                {"Python version (e.g. 2.7, 3.5):3.6", "3.6"},
                                {"Python version: 3.10, 3.11", ""},
                                {"built for:\n  Python  3.10.13 (you have 3.10.12)", "3.10.12"},
                                {"/home/a/.pyenv/versions/3.9.7/lib/python3.9/os.py", "3.9.7"},
                                {R"(File "C:\Python311\Lib\site-packages\a.py", line 1)", "3.11"}});
  const Snapshot snapshot = reading_of("title\n\ntorch version: 2.1\n[pip3] torch==2.4.0").snapshot;
  CHECK(snapshot.packages.at("torch").label() == "torch 2.4.0");
  CHECK(snapshot.packages.at("torch").origin.text() == "line 4");
}

TEST_CASE("in a thread, somebody else's machine is not mixed with the reporter's") {
  const std::string opening = "Title\n[ann]\ntorch version: 2.4.0\n\nIt fails.\nOften.\nAlways.\n";
  check_packages({
      {opening + "[bob]\ntorch==2.3.0\ntorchvision==0.18.0", "torch 2.4.0"},
      {opening + "bob commented on Jan 3\ntorch==2.4.0\ntorchvision==0.18.0",
       "torch 2.4.0, torchvision 0.18.0"},
      {opening + "[bob]\nI have numpy 2.0.0 here.", "torch 2.4.0"},
      {opening + "[bob]\nOh.\n[ann]\ntorch version: 2.3.0\nnumpy: 2.0.0", "numpy 2.0.0, torch 2.4.0"},
  });
  CHECK_FALSE(
      contains(reading_of(opening + "[bob]\ntorch==2.3.0\nImportError: x").logs.at(0).text, "ImportError"));
}

TEST_CASE("the system is told from fields, paths and prose") {
  check_fact("os.family",
             {{"OS Platform and Distribution (e.g., Linux Ubuntu 16.04): Win10", "windows"},
              {"OS Platform and Distribution (e.g., Linux Ubuntu 16.04):\n- Mobile device: no", ""},
              {"### OS platform and distribution\n\nLinux 20.04", "linux"},
              {"OS: Windows 11 with WSL2", "linux"},
              {"Platform: macOS-15.2-arm64-arm-64bit", "macos"},
              {"File \"/Users/a/x.py\", line 1", "macos"},
              {"File \"C:/Users/a/x.py\", line 1", "windows"},
              {"It works on Linux but crashes on Windows.", "windows"},
              {"Sliding windows are slow.", ""}});
}

TEST_CASE("the recorded dumps of one machine agree") {
  const Snapshot collected = reading_of(test_data("h200/torch-collect-env.txt")).snapshot;
  const Snapshot smi = reading_of(test_data("h200/nvidia-smi.txt")).snapshot;
  CHECK(collected.value("torch.cuda") == "13.0");
  CHECK(collected.value("gpu.compute_capability") == "9.0");
  CHECK(smi.value("gpu.compute_capability") == "9.0");
  CHECK(contains(test_data("h200/proc-driver-nvidia-version.txt"), " " + smi.value("driver.version") + " "));
  CHECK(smi.value("driver.version") == collected.value("driver.version"));
  CHECK(smi.fact("driver.cuda").is_known());
  CHECK_FALSE(smi.fact("cuda.version").is_known());
  CHECK(reading_of(test_data("h200/nvcc-version.txt")).snapshot.fact("cuda.version").is_known());
  CHECK(reading_of(test_data("h200/transformers-env.txt")).snapshot.packages.at("torch").version ==
        collected.packages.at("torch").version);
  CHECK(reading_of(test_data("h200/jax-environment-info.txt")).snapshot.packages.contains("jaxlib"));
}

TEST_CASE("GPUs and builds are inferred from names and labels") {
  check_fact("gpu.compute_capability", {{"GPU: RTX3080Ti", "8.6"},
                                        {"GPU 0: NVIDIA RTX A4000\nGPU 1: Tesla T4", "8.6, 7.5"},
                                        {"GPU: NVIDIA A100-SXM4-40GB", "8.0"},
                                        {"|   0  NVIDIA GeForce RTX 30...  Off  | 0", ""},
                                        {"GPU: RTX 9990", ""}});
  check_fact("torch.cuda", {{"torch: 2.4.0+cu121", "12.1"},
                            {"torch: 1.4.0+cu92", "9.2"},
                            {"torch: 2.4.0", ""},
                            {"pytorch 2.2.2 py3.12_cuda11.8_cudnn8.7.0_0 pytorch", "11.8"}});
  check_fact("torch.build", {{"torch: 2.4.0+cpu", "cpu"},
                             {"CUDA used to build PyTorch: None", "cpu"},
                             {"CUDA used to build PyTorch: N/A", ""},
                             {"torch: 2.4.1+rocm6.1", "rocm"}});
}

TEST_CASE("quoting and log prefixes change nothing") {
  for (const std::string prefix :
       {"> ", "> > ", "    ", "[rank0]: ", "(Worker pid=12) ", "2025-01-02T03:04:05.678Z ", "#12 3.45 ",
        "ERROR 08-04 08:15:09 [core.py:12] ", "web-1  | "}) {
    INFO(prefix);
    CHECK(packages_in(replace_all("@Package Version\r\n@foo 1\r\n@\r\n@- PyTorch version: 2.4.0\r\n", "@",
                                  prefix)) == "foo 1, torch 2.4.0");
  }
}

}  // namespace
}  // namespace tensordoctor
