"""A loader's message names the right package, and gets its own system's advice on any machine."""

import pytest

MAC = "/Users/a/env/lib/python3.11/site-packages"
WINDOWS = r"C:\env\Lib\site-packages"


def traceback(*frames, error):
    lines = [f'  File "{path}", line 1, in {function}\n    {source}\n' for path, function, source in frames]
    return "Traceback (most recent call last):\n" + "".join(lines) + error + "\n"


def on_mac(error):
    dlopen = f"ImportError: dlopen({MAC}/foo/_C.cpython-311-darwin.so, 0x0002): "
    return traceback((f"{MAC}/outer/a.py", "<module>", "import foo._C"), error=dlopen + error)


def on_windows(package, error, *inner):
    return traceback((rf"{WINDOWS}\{package}\__init__.py", "<module>", "from . import _C"), *inner, error=error)


CTYPES = (r"C:\Python311\Lib\ctypes\__init__.py", "__init__", "self._handle = _dlopen(self._name, mode)")
LOAD_LIBRARY = (rf"{WINDOWS}\torch\_ops.py", "load_library", "ctypes.CDLL(path)")
NO_PROCEDURE = "The specified procedure could not be found."
CASES = {
    "other-package": (
        on_mac(
            f"Symbol not found: _odd\n  Referenced from: <A-1> {MAC}/foo/_C.so\n  Expected in:  <B-2> {MAC}/bar/b.dylib"
        ),
        {"foo", "bar"},
        "a build of foo made for your bar",
    ),
    "flat": (on_mac("symbol not found in flat namespace '__ZN3c105ErrorD1Ev'"), {"foo", "torch"}, "your torch"),
    "unknown-symbol": (on_mac("Symbol not found: _odd\n  Expected in: flat namespace"), {"foo"}, "DYLD_LIBRARY_PATH"),
    "system": (on_mac("Symbol not found: _odd\n  Expected in: /usr/lib/libc++.1.dylib"), {"foo", "os"}, "Update macOS"),
    "newer": (
        on_mac("Symbol not found: _odd\n  Referenced from: a.so (which was built for Mac OS X 13.0)"),
        {"foo", "os"},
        "Update macOS",
    ),
    "brew": (on_mac("Library not loaded: /opt/homebrew/opt/hdf5/lib/a.dylib"), {"foo", "os"}, "brew install hdf5,"),
    "rpath": (on_mac("Library not loaded: '@rpath/libodd.3.dylib'"), {"foo", "os"}, "Homebrew or conda"),
    "rosetta": (
        on_mac("tried: 'a.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"),
        {"foo", "python", "cpu"},
        "arm64",
    ),
    "dll": (on_windows("foo", "ImportError: DLL load failed while importing _C: ?"), {"foo", "os"}, "Visual C++"),
    "torch-extension": (
        on_windows("sageattention", f"ImportError: DLL load failed while importing _C: {NO_PROCEDURE}"),
        {"sageattention", "torch"},
        "made for your torch",
    ),
    "126": (
        on_windows("foo", "OSError: [WinError 126] 找不到指定的模块。", CTYPES),
        {"foo", "os"},
        "add_dll_directory",
    ),
    "127": (
        on_windows("foo", f"OSError: [WinError 127] {NO_PROCEDURE}", LOAD_LIBRARY, CTYPES),
        {"foo", "torch"},
        "torch",
    ),
    "193": (on_windows("foo", "OSError: [WinError 193] %1 is not valid", CTYPES), {"foo", "python"}, "architecture"),
    "1114": (
        on_windows(
            "outer", rf'OSError: [WinError 1114] Error loading "{WINDOWS}\foo\a.dll" or one of its dependencies.'
        ),
        {"foo", "os"},
        "before all other packages",
    ),
    "lone-module": (
        traceback(
            ("/v/site-packages/librosa/a.py", "<module>", "import fused_ops"),
            error="ImportError: /v/site-packages/fused_ops.cpython-311.so: undefined symbol: _ZN3c105ErrorD1Ev",
        ),
        {"librosa", "torch"},
        "your torch",
    ),
    "editable": (
        "OSError: /src/pandas/_libs/a.so: undefined symbol: _ZN5arrow3FooEv",
        {"pandas", "pyarrow"},
        "pyarrow",
    ),
}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("option", ["--log", "--from"])
def test_the_package_and_the_advice(shell, venv, option, name):
    log, subjects, advice = CASES[name]
    (finding,) = shell.check(option, shell.write("log", log)).json["findings"]
    assert (finding["severity"], set(finding["subjects"])) == ("error", subjects)
    assert advice in str(finding["fixes"]) and " LD_LIBRARY_PATH" not in str(finding["fixes"])


def test_a_missing_library_is_laid_to_the_only_package_that_uses_it(shell):
    report = "Could not load library libcudnn_adv_train.so.8\n\nctranslate2==4.1.0\n"
    first = shell.check("--from", "-", stdin=report).json["findings"][0]
    assert set(first["subjects"]) == {"ctranslate2", "cudnn"} and "LD_LIBRARY_PATH" in str(first["fixes"])


@pytest.mark.parametrize(
    "log",
    [
        on_windows("foo", "OSError: [WinError 193] %1 is not valid", (r"C:\P\Lib\subprocess.py", "run", "start()")),
        "Optional kernels are off: DLL load failed while importing _C: " + NO_PROCEDURE,
        f"a.py:1: UserWarning: no images: 'dlopen({MAC}/foo/a.so, 0x0006): Symbol not found: _odd",
    ],
    ids=["a-program", "done-without", "warning"],
)
def test_what_is_no_failure_to_load(shell, venv, log):
    assert "error" not in dict(shell.check("--log", shell.write("log", log)).findings)
