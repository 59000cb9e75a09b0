#include "cli/render/fix_command.hpp"
#include "tests/unit/reading.hpp"

namespace tensordoctor {
namespace {

std::string frame(const std::string& path, const std::string& source,
                  const std::string& function = "<module>") {
  const std::string whole = path.starts_with('/') ? path : "/v/lib/python3.11/site-packages/" + path;
  return "  File \"" + whole + "\", line 3, in " + function + "\n    " + source + "\n";
}

std::string traceback(const std::string& frames, const std::string& error) {
  return "Traceback (most recent call last):\n" + frame("/home/a/train.py", "main()") + frames + error + "\n";
}

// "SEVERITY STATUS [SUBJECTS] TITLE => COMMAND" with no rule's help; empty if nothing is found.
std::string attributed(const std::string& text) {
  static const Catalogue checks = builtin_checks_alone();
  const Reading reading = reading_of(text);
  const Verdict verdict = judge(reading.snapshot, checks, reading.logs);
  if (verdict.findings.empty()) return "";
  const Finding& first = verdict.findings.front();
  const std::string command =
      first.fixes.empty() ? "" : fix_command(first.fixes.front(), {reading.snapshot, checks, verdict});
  return std::string(name_of(first.severity)) + " " + std::string(name_of(first.status)) + " [" +
         join(first.subjects, " ") + "] " + first.title +
         (command.empty() ? "" : " =>" + std::string(cut(command, "install").second));
}

TEST_CASE("the dates of two releases say which way to move") {
  const std::string log =
      traceback(frame("deepspeed/a.py", "from torch.x import y"),
                "ImportError: cannot import name 'y' from 'torch.x' (/v/site-packages/torch/x.py)");
  CHECK(attributed("deepspeed==0.10.0\ntorch==2.4.0\n" + log) ==
        "error confirmed [deepspeed torch] deepspeed 0.10.0 needs the name 'y', which torch 2.4.0 no longer "
        "has => 'deepspeed>0.10.0'");
  CHECK(attributed("deepspeed==0.15.0\ntorch==1.13.1\n" + log) ==
        "error confirmed [deepspeed torch] deepspeed 0.15.0 needs the name 'y', which torch 1.13.1 does not "
        "have yet => 'torch==2.4.*'");
  CHECK(attributed(log) ==
        "error confirmed [deepspeed torch] deepspeed needs the name 'y', which torch lacks");
}

TEST_CASE("each kind of lack names who asked and who lacks") {
  const std::vector<Reads> cases{
      {traceback(frame("foo/a.py", "cv2.x()", "f") + frame("cv2/__init__.py", "raise E", "__getattr__"),
                 "AttributeError: module 'cv2' has no attribute 'x'"),
       "error confirmed [foo opencv-python] foo needs the name 'cv2.x', which opencv-python lacks"},
      {traceback(frame("foo/a.py", "import sklearn.gone"),
                 "ModuleNotFoundError: No module named 'sklearn.gone'"),
       "error confirmed [foo scikit-learn] foo needs the module 'sklearn.gone', which scikit-learn lacks"},
      {traceback(frame("foo/a.py", "import yaml"), "ModuleNotFoundError: No module named 'yaml'"),
       "error confirmed [foo pyyaml] foo needs the module 'yaml', which is not installed => pyyaml"},
      {traceback(frame("foo/a.py", "import odd"), "ModuleNotFoundError: No module named 'odd'"),
       "error confirmed [foo odd] foo needs the module 'odd', which is not installed"},
      {traceback(frame("foo/a.py", "torch.load(p, new=1)", "f"),
                 "TypeError: load() got an unexpected keyword argument 'new'"),
       "error confirmed [foo torch] foo needs the argument 'new', which torch lacks"},
      {traceback(frame("foo/a.py", "from typing import New"),
                 "ImportError: cannot import name 'New' from 'typing' (/usr/lib/python3.11/typing.py)"),
       "error confirmed [foo python] foo needs the name 'New', which Python 3.11 lacks"},
      {traceback(frame("foo/a.py", "import _C"),
                 "ImportError: /v/site-packages/bar/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"),
       "error confirmed [bar torch] bar was built for another torch: it needs the symbol "
       "'c10::cuda::SetDevice'"},
      {traceback(frame("foo/a.py", "import _C"),
                 "ImportError: libodd.so.3: cannot open shared object file: No such file"),
       "error confirmed [foo os] foo needs the library 'libodd.so.3', which was not found"},
      {traceback(frame("foo/a.py", "from foo.b import c"),
                 "ImportError: cannot import name 'c' from 'foo.b' (/v/site-packages/foo/b.py)"),
       "error confirmed [foo] foo misses the name 'c', a part of itself => --force-reinstall --no-deps foo"},
      {traceback(frame("/home/a/lib.py", "import foo") + frame("foo/a.py", "bar.register()") +
                     frame("bar/b.py", "raise E", "register"),
                 "ValueError: taken"),
       "warning confirmed [foo bar] Importing foo fails inside bar"},
      {"RuntimeError: Failed to import foo.models because of the following error (look up):\nmodule 'torch' "
       "has no attribute 'x'",
       "error confirmed [foo torch] foo needs the name 'torch.x', which torch lacks"},
      {"Fatal Python error: Illegal instruction\n\nCurrent thread 0x1 (most recent call first):\n"
       "  File \"/v/site-packages/foo/a.py\", line 3 in <module>\n  File \"/v/site-packages/bar/a.py\", line "
       "3 in <module>\n",
       "error confirmed [foo cpu] The program ran an instruction that this processor lacks, in foo"},
  };
  for (const auto& [log, expected] : cases) CHECK(attributed(log) == expected);
}

TEST_CASE("tracebacks are understood however they were printed") {
  const std::string error = "AttributeError: module 'numpy' has no attribute 'x'\n";
  for (const std::string frames :
       {"File ~/v/site-packages/foo/a.py:42, in f(self)\n     41 pass\n---> 42 np.x\n",
        "c:\\v\\lib\\site-packages\\foo\\a.py in f(self)\n--> 42 np.x\n",
        "v/site-packages/foo/a.py:42: in f\n    np.x\nE   ",
        "│ /v/site-packages/foo/a.py:42 in f   │\n│ ❱ 42 np.x │\n",
        "[rank1]:   File \"/v/site-packages/foo/a.py\", line 1, in f\n[rank1]: ",
        "File \"/v/site-packages/foo/a.py\", line 1, in f np.x "}) {
    INFO(frames);
    CHECK(attributed(frames + error).starts_with("error confirmed [foo numpy]"));
  }
}

TEST_CASE("an error in the user's own code is not the environment's") {
  for (const auto& log :
       {traceback("", "AttributeError: module 'numpy' has no attribute 'arrray'"),
        traceback(
            "", "ImportError: cannot import name 'Tensr' from 'torch' (/v/site-packages/torch/__init__.py)"),
        traceback("", "ModuleNotFoundError: No module named 'my_utils'"), traceback("", "KeyError: 'x'")}) {
    INFO(log);
    CHECK(attributed(log).starts_with("note confirmed"));
  }
  for (const auto& log : {traceback(frame("torch/nn/a.py", "return F.linear(x)", "f"),
                                    "RuntimeError: shapes cannot be multiplied"),
                          traceback(frame("torch/serialization.py", "super().find_class(m, n)", "find_class"),
                                    "ModuleNotFoundError: No module named 'models'"),
                          traceback(frame("foo/a.py", "getattr(torch, name)", "f"),
                                    "AttributeError: module 'torch' has no attribute 'Adamm'"),
                          traceback(frame("foo/a.py", "return torch.load(**options)", "f"),
                                    "TypeError: load() got an unexpected keyword argument 'typo'"),
                          traceback(frame("foo/a.py", "from mine import x"),
                                    "ImportError: cannot import name 'x' from 'mine' (/home/a/mine.py)"),
                          std::string("a.py:1: UserWarning: optional part off: /v/site-packages/foo/b.so: "
                                      "undefined symbol: _ZN3c105ErrorD1Ev")}) {
    INFO(log);
    CHECK(attributed(log).empty());
  }
}

TEST_CASE("a failure between two packages turns their unmet requirement into the error") {
  const std::string list =
      "peft 0.13.0 requires transformers>=4.43, but you have transformers 4.30.0 which is incompatible.\n";
  CHECK(attributed(list).starts_with("warning predicted [peft transformers]"));
  CHECK(attributed(list + traceback(frame("peft/a.py", "from transformers import X"),
                                    "ImportError: cannot import name 'X' from 'transformers'")) ==
        "error confirmed [peft transformers] peft 0.13.0 needs transformers >=4.43, but transformers is "
        "4.30.0 => 'transformers>=4.43'");
}

TEST_CASE("of rules that share a signature, one whose package is nowhere in sight is not chosen") {
  const auto first_of = [](const std::string& text) {
    const Reading reading = reading_of(text);
    const auto findings = judge(reading.snapshot, shipped_catalogue(), reading.logs).findings;
    return counted(findings.size(), "finding") + ": " + findings.at(0).rule + " " +
           join(findings.at(0).subjects, " ");
  };
  const std::string error = "AttributeError: _ARRAY_API not found";
  CHECK(first_of(traceback(frame("foo/a.py", "import _C"), error)) ==
        "1 finding: abi-of-numpy-1-under-numpy-2 numpy foo");
  CHECK(first_of(traceback(frame("foo/a.py", "from sklearn.utils import parse_version"),
                           "ImportError: cannot import name 'parse_version' from 'sklearn.utils'")) ==
        "1 finding: package-lacks-name foo scikit-learn");
  CHECK(first_of("ERROR: No matching distribution found for Open3D==0.17") ==
        "1 finding: no-wheel-for-python python open3d");
  CHECK(first_of("pandas==2.0.3\nnumpy==2.0.0\n" + error) ==
        "1 finding: pandas-built-for-numpy-1 pandas numpy");
}

}  // namespace
}  // namespace tensordoctor
