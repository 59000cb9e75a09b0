#include "facts/logs/traceback.hpp"

#include <fstream>
#include <sstream>

#include "base/encoding.hpp"
#include "facts/logs/log_condenser.hpp"
#include "facts/logs/plain_log.hpp"
#include "tests/unit/reading.hpp"

namespace tensordoctor {
namespace {

std::string recorded_traceback(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(std::string(TEST_DATA) + "/tracebacks/" + name + ".txt").rdbuf();
  return strip_escapes(text.str());
}

std::vector<Failure> failures_in(const std::string& text) {
  return find_failures(plain_log({.text = text, .is_paste = true})).failures;
}

// "MODULE FUNCTION: SOURCE" for each of the innermost frames, and then the exception.
std::string last_failure_in(const std::string& text, std::size_t frames = 3) {
  const auto failures = failures_in(text);
  if (failures.empty()) return "";
  const Failure& last = failures.back();
  std::string told;
  for (std::size_t i = last.frames.size() - std::min(frames, last.frames.size()); i < last.frames.size();
       ++i) {
    const Frame& frame = last.frames[i];
    constexpr std::size_t shown = 15;  // rich cuts long lines
    told += frame.module + " " + frame.function + ": " + frame.source.substr(0, shown) + "\n";
  }
  return told + last.line + (last.is_doubtful ? " (doubtful)" : "");
}

void check_last_failures(const std::vector<Reads>& cases) {
  for (const auto& [text, expected] : cases) CHECK(last_failure_in(text) == expected);
}

const std::string recorded_frames =
    " work: import alphalib\nalphalib.__init__ <module>: from alphalib.m\n"
    "alphalib.models.loading <module>: from betalib im\n";
const std::string recorded_error =
    "ImportError: cannot import name 'make_a_rather_long_named_thing' from 'betalib'";
const std::string recorded_failure =
    recorded_frames + recorded_error +
    " (/tmp/sample/an-environment-with-a-long-name/lib/python3/site-packages/betalib/__init__.py)";

TEST_CASE("every real tool's traceback gives the same frames, source and message") {
  for (const char* name :
       {"python-3.15-plain",    "python-3.15-colour",    "python-3.15-group",    "ipython-7.34-context",
        "ipython-9.19-context", "ipython-9.19-plain",    "ipython-9.19-verbose", "rich-15.0-plain",
        "rich-15.0-narrow",     "rich-15.0-ascii",       "rich-15.0-group",      "rich-15.0-handler",
        "rich-12.6-handler",    "pytest-9.2-auto",       "pytest-9.2-long",      "pytest-9.2-short",
        "pytest-9.2-locals",    "pytest-9.2-native",     "loguru-0.8-plain",     "loguru-0.8-json",
        "structlog-26.1-json",  "structlog-26.1-logfmt", "structlog-26.1-repr"}) {
    INFO(name);
    CHECK(last_failure_in(recorded_traceback(name)) == recorded_failure);
    CHECK(failures_in(recorded_traceback(name)).size() == (contains(name, "group") ? 2 : 1));
  }
  CHECK(last_failure_in(recorded_traceback("python-3.6-plain")) == recorded_frames + recorded_error);
}

TEST_CASE("a traceback is read at any width of terminal") {
  const std::string plain = recorded_traceback("python-3.15-plain");
  for (std::size_t width = 40; width < 180; ++width) {
    std::string wrapped;
    for (const auto line : split_lines(plain)) {
      for (std::size_t at = 0; at < line.size(); at += width)
        wrapped.append(trim_end(line.substr(at, width))) += "\n";
    }
    INFO(wrapped);
    CHECK(last_failure_in(wrapped + "someone@box:~$\n") == recorded_failure);
  }
}

TEST_CASE("any prefix is learnt from the traceback itself") {
  for (const char* name :
       {"python-3.15-group", "ipython-9.19-context", "pytest-9.2-long", "rich-15.0-plain"}) {
    for (const char* prefix :
         {"Dec  9 10:00:@ box python[12]: ", " 3: ", "build\tRun tests\t@Z ", "> > ", "# ", "[w0]", "@.5 ",
          "进程@：", "WARNING:stderr:", "@\t", "[@: WARNING/Worker-1] "}) {
      const std::string plain = recorded_traceback(name);
      std::string text;
      int count = 95;
      for (const auto line : split_lines(plain))
        text.append(replace_all(prefix, "@", std::to_string(++count))).append(line) += "\n";
      INFO(text);
      CHECK(last_failure_in(text) == recorded_failure);
    }
  }
}

TEST_CASE("tracebacks that two processes wrote at once are kept apart") {
  const auto failures = failures_in(
      "web_1 | 10:00:01 Traceback (most recent call last):\n"
      "job_1 | 10:00:01 Traceback (most recent call last):\n"
      "web_1 | 10:00:02   File \"/v/site-packages/foo/a.py\", line 1, in f\n"
      "job_1 | 10:00:02   File \"/v/site-packages/bar/a.py\", line 1, in g\n"
      "job_1 | 10:00:03 KeyError: 2\n"
      "web_1 | 10:00:04 KeyError: 1\n");
  REQUIRE(failures.size() == 2);
  for (const auto& failure : failures) REQUIRE(failure.frames.size() == 1);
  CHECK(failures[0].frames[0].module + failures[0].line + failures[0].origin.text() ==
        "foo.aKeyError: 1line 6");
  CHECK(failures[1].frames[0].module + failures[1].line + failures[1].origin.text() ==
        "bar.aKeyError: 2line 5");
}

TEST_CASE("a paste may have lost line breaks, indentation or punctuation") {
  const std::string plain = recorded_traceback("python-3.15-plain");
  const std::string ipython = recorded_traceback("ipython-9.19-context");
  for (const auto& text :
       {replace_all(plain, "\n", " "), replace_all(plain, "\n", ""), replace_all(ipython, "\n", " "),
        replace_all(plain, "\n", "\\n"), replace_all(plain, "\n", "\n\n"), replace_all(plain, "  ", ""),
        replace_all(plain, "<module>", ""), replace_all(plain, "\"", "&quot;"),
        replace_all(replace_all(plain, "File \"", "File “"), "\",", "”,")}) {
    INFO(text);
    CHECK(last_failure_in(text) == recorded_failure);
  }
}

TEST_CASE("notebooks' frames are read with their links") {
  check_last_failures({
      {"File [/v/site-packages/foo/a.py:2](http://localhost:8888/a.py#line=1), in Lazy.__getattr__(self)\n"
       "----> [2](vscode-notebook-cell:?line=2) np.x\n      3 print('OSError: no')\n\nKeyError: 1",
       "foo.a __getattr__: np.x\nKeyError: 1"},
      {"<ipython-input-1-a> in <cell line: 1>()\n----> 1 model\n\n"
       "[/v/dist-packages/IPython/f.py](https://localhost:8080/#) in __call__(self)\n--> 9 method()\n\n4 "
       "frames\n"
       "[/v/dist-packages/foo/a.py](https://localhost:8080/#) in tags(self)\n--> 5 up()\n\nKeyError: 1",
       " <module>: model\nfoo.a tags: up()\nKeyError: 1"},
      {"Cell In[1], line 1\n----> 1 import foo\n...\n--> 7 bar()\n\nKeyError: 1",
       " <module>: import foo\nKeyError: 1 (doubtful)"},
      {"I changed train.py in my folder.\nKeyError: 1", "KeyError: 1"},
  });
}

TEST_CASE("frames are read through what Markdown did to them") {
  const auto failures = failures_in(
      "File \"C:\\v\\site-packages\\foo_init_.py\", line 1, in \\<module>\nimport bar\n"
      "File \"\", line 9, in _gcd_import\nKeyError: 1");
  const std::vector<Frame>& frames = failures.at(0).frames;
  CHECK(frames.at(0).module + " " + frames.at(0).function + " " + frames.at(0).source ==
        "foo.__init__ <module> import bar");
  CHECK(frames.at(1).place == Frame::Place::standard_library);
}

TEST_CASE("an exception may have any name") {
  const std::string frames =
      "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\n    raise Oops\n";
  const auto type_in = [](const std::string& text) {
    const auto failures = failures_in(text);
    return failures.empty() ? "none" : failures.back().type;
  };
  CHECK(type_in(frames + "packaging.version.InvalidVersion: Invalid version: 'x'") == "InvalidVersion");
  CHECK(type_in(frames + "_queue.Empty") == "Empty");
  CHECK(type_in(frames + "socket.timeout: timed out") == "timeout");
  CHECK(type_in(frames + "Oops: it said ValueError: 1") == "Oops");
  CHECK(type_in(frames + "__main__.f.<locals>.Local: 1") == "Local");
  CHECK(
      type_in(
          "Timeout    Traceback (most recent call last)\nCell In[1], line 1\n----> 1 f()\n\nTimeout: 5 s") ==
      "Timeout");
  CHECK(type_in("a.py:1: in f\n    assert g()\nE   assert False") == "AssertionError");
  CHECK(type_in("packaging.version.InvalidVersion: Invalid version: 'x'") == "InvalidVersion");
  for (const auto& text : {frames + "KeyboardInterrupt", frames + "Thanks: that is all",
                           frames + "PyTorch: 2.1.0", std::string("torch.nn.Linear: 12 layers")})
    CHECK(type_in(text) == "none");
}

TEST_CASE("a message that comes before its frames gets them") {
  const std::string frame = "  File \"/v/site-packages/foo/a.py\", line 1, in f\n    g()\n\n";
  check_last_failures({
      {"- **Exception Type:** OSError\n- **Exception Message:** no luck\n## Stack Trace\n```\n" + frame +
           "```\n",
       "foo.a f: g()\nOSError: no luck"},
      {"Error occurred when executing Sampler:\n\nno luck\n\n" + frame, "foo.a f: g()\nException: no luck"},
      {"OSError: no luck\nTraceback:\n" + frame, "foo.a f: g()\nOSError: no luck"},
  });
}

TEST_CASE("a crash is seen after any progress bar") {
  for (const std::string bar :
       {" 10%|#  | 1/10 [00:01<00:02, 3it/s, loss=0.3]", "\r0%|  | 0/9 [00:00<?, ?it/s]",
        " 3/9 [==>....] - ETA: 1s - loss: 0.5", "Loading..."}) {
    const auto failures = failures_in(bar + "Segmentation fault (core dumped)");
    REQUIRE(failures.size() == 1);
    CHECK(failures[0].type == "signal");
  }
  CHECK(failures_in("it never says \"Segmentation fault (core dumped)\"").empty());
}

TEST_CASE("the last traceback of a log is kept, however much came before and after") {
  const PatternSet none;
  LogCondenser condenser(none);
  const std::string traceback = recorded_traceback("python-3.15-plain");
  for (int round = 0; round < 12; ++round) {
    condenser.add(round < 11 ? traceback : replace_all(traceback, "line 3", "line 77"));
    for (int step = 0; step < 500; ++step) condenser.add("cleaning up\n");
  }
  CHECK(contains(condenser.finish().text, "line 77"));
}

}  // namespace
}  // namespace tensordoctor
