"""What binaries were built for, lost files, and --deep."""

import json

import pytest
from library_graphs import run

C_API = "module compiled against ABI version 0x%x"


def compile_with(path, *strings):
    source = path.with_suffix(".c")
    texts = ", ".join(map(json.dumps, strings))
    source.write_text(
        f"void* PyCapsule_GetPointer(); extern int PyCapsule_Type; const char* t[] = {{{texts}}};"
        "int f() { PyCapsule_GetPointer(); return PyCapsule_Type; }"
    )
    run("cc", "-shared", "-fPIC", source, "-o", path)


@pytest.mark.parametrize(
    ("numpy", "strings", "findings"),
    [
        ("2.1.0", [C_API], [("error", "extension-built-for-numpy-1")]),
        ("1.26.4", [C_API], []),
        ("2.1.0", [C_API, "numpy._core._multiarray_umath"], []),
        ("2.1.0", ["numpy.core.multiarray"], []),
        # Rust's bindings choose between the two names as they run.
        ("2.1.0", [C_API, "numpy.corenumpy._core"], []),
    ],
)
def test_the_numpy_abi_of_a_package_that_we_never_heard_of(shell, venv, numpy, strings, findings):
    venv.install("numpy", numpy)
    venv.install("obscure", "1.0", ["numpy"], {"obscure/fast.abi3.so": ""})
    compile_with(venv.site / "obscure/fast.abi3.so", *strings)
    assert shell.check().findings == findings


@pytest.mark.parametrize(
    ("architectures", "capabilities", "severity"),
    [
        ("sm_75 sm_86", ["8.9"], None),
        ("sm_75 sm_86", ["8.0"], "error"),
        ("sm_75 sm_90", ["12.0"], "error"),
        ("sm_75 sm_90 compute_90", ["12.0"], None),
        ("sm_100a", ["10.3"], "error"),
        ("sm_75 compute_75", ["6.1", "8.6"], "warning"),
    ],
)
def test_torchs_architectures_against_the_gpus(shell, venv, architectures, capabilities, severity):
    files = {"torch/version.py": "__version__ = '9.0+own'\ncuda = '12.8'\n", "torch/lib/libtorch_python.so": ""}
    venv.install("torch", "9.0+own", files=files)
    compile_with(venv.site / "torch/lib/libtorch_python.so", "sm_", architectures, "other")
    snapshot = shell.doctor("facts").json
    assert snapshot["facts"]["torch.architectures"]["value"] == architectures.split()
    snapshot["facts"]["gpu.compute_capability"] = {"value": capabilities}
    findings = shell.check("--from", "-", stdin=json.dumps(snapshot)).findings
    assert findings == ([(severity, "gpu-architecture-not-compiled")] if severity else [])


def test_lost_key_files(shell, venv):
    venv.install(
        "numpy",
        "2.1.0",
        files={"numpy/__init__.py": "#", "numpy/_core/_multiarray_umath.abi3.so": "", "tests/__init__.py": "#"},
    )
    for path in ("numpy/__init__.py", "numpy/_core/_multiarray_umath.abi3.so", "tests/__init__.py"):
        (venv.site / path).unlink()
    assert [finding["title"] for finding in shell.check().json["findings"]] == [
        "numpy 2.1.0 has lost numpy/__init__.py",
        "numpy 2.1.0 has lost numpy/_core/_multiarray_umath.abi3.so",
    ]


def deep(shell, venv, code, *options):
    venv.install("tokenizers", "9.0", files={"tokenizers/__init__.py": code})
    assert shell.check().findings == []
    return shell.check("--deep", *options)


def test_deep_reports_progress_and_what_was_loaded(shell, venv):
    shell.write("colorsys.py", "raise SystemExit('the working folder is not on the path')")
    result = deep(shell, venv, "import colorsys, _ctypes; print('noise')")
    assert (result.code, result.findings, result.err) == (0, [], "[1/1] importing tokenizers\n")
    assert any("_ctypes" in path for path in result.fact("tokenizers.loads"))
    assert not list(venv.site.rglob("*.pyc"))


@pytest.mark.parametrize(
    ("code", "outcome", "first"),
    [
        ("import os\nif os.getpid():\n    import yaml", "failed", "module-not-installed"),
        ("int('odd')", "failed", "import-test-fails"),
        ("import os; os.kill(os.getpid(), 4)", "crashed", "illegal-instruction"),
        ("import os; os.abort()", "crashed", "import-test-fails"),
    ],
)
def test_deep_turns_a_failure_into_an_error(shell, venv, code, outcome, first):
    result = deep(shell, venv, code)
    assert (result.code, result.fact("tokenizers.import")) == (1, outcome)
    assert result.json["findings"][0]["rule"] == first
    assert "tokenizers" in result.json["findings"][0]["subjects"]


def test_deep_gives_up_on_an_import_that_hangs(shell, venv):
    result = deep(shell, venv, "import time; time.sleep(600)", "--timeout", "5")
    assert result.findings == [("warning", "import-test-fails")]


def test_deep_checks_every_recorded_file(shell, venv):
    venv.install("plain", "1", files={"plain/a.py": "whole", "plain/b.py": "whole"})
    (venv.site / "plain/a.py").write_text("cut")
    (venv.site / "plain/b.py").unlink()
    assert shell.check().findings == []
    (finding,) = shell.check("--deep").json["findings"]
    assert finding["title"] == "plain 1 has 2 files missing or changed, such as plain/a.py"


def test_a_real_import_overrules_a_prediction(shell, venv):
    venv.install("tokenizers", "9.0", files={"tokenizers/__init__.py": "", "tokenizers/tokenizers.abi3.so": "unused"})
    assert shell.check().findings == [("error", "damaged-binary")]
    (finding,) = shell.check("--deep").json["findings"]
    assert finding["severity"] == "note"
    assert finding["title"].startswith("A real import works")


def test_a_log_confirms_only_the_extension_that_it_passed_through(shell, venv):
    venv.install("numpy", "2.1.0")
    for name in ("bystander", "culprit"):
        venv.install(name, "1.0", ["numpy"], {f"{name}/fast.abi3.so": ""})
        compile_with(venv.site / name / "fast.abi3.so", C_API)
    log = f'''Traceback (most recent call last):
  File "{venv.site}/culprit/__init__.py", line 1, in <module>
ImportError: numpy.core.multiarray failed to import'''
    findings = shell.check("--log", "-", stdin=log).json["findings"]
    statuses = {f["subjects"][0]: f["status"] for f in findings if f["rule"] == "extension-built-for-numpy-1"}
    assert statuses == {"culprit": "confirmed", "bystander": "predicted"}
