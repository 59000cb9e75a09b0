"""Sound inputs that once gave an error, and odd ones that once crashed."""

import json
import os

import pytest
from conftest import DOCTOR

SNAPSHOT = {"schema": 1, "packages": {"numpy": {"version": "1.26.4"}}, "packages_complete": True}


def test_poetrys_marker_for_one_group_leaves_the_others_alone(shell):
    entry = '[[package]]\nname = "{}"\nversion = "1.0"\ngroups = {}\nmarkers = {{test = "os_name == \'nt\'"}}\n'
    lock = entry.format("both", '["main", "test"]') + entry.format("tests-only", '["test"]')
    assert shell.check("--from", shell.write("poetry.lock", lock), "--platform", "linux").versions == {"both": "1.0"}


@pytest.mark.parametrize(("pinned", "chosen"), [("2.1.0", "1.26.4"), ("1.26.4", "1.23.0")])
def test_an_override_replaces_what_is_asked(shell, pinned, chosen):
    text = f'[project]\ndependencies = ["numpy=={pinned}", "tensorflow==2.15.0"]\n'
    assert shell.check("--from", "-", stdin=text).code == (1 if pinned == "2.1.0" else 0)
    result = shell.check("--from", "-", stdin=f'{text}[tool.uv]\noverride-dependencies = ["numpy=={chosen}"]\n')
    assert (result.code, result.versions["numpy"]) == (0, chosen)


@pytest.mark.parametrize(("cuda", "code"), [("12.3", 0), ("11.4", 1)])
def test_forward_compatibility_shows_in_nvidia_smi(shell, cuda, code):
    smi = f"| NVIDIA-SMI 470.182.03   Driver Version: 470.182.03   CUDA Version: {cuda}     |\n"
    assert shell.check("--from", "-", "--from", shell.write("pins", "torch==2.2.0+cu121"), stdin=smi).code == code


@pytest.mark.parametrize("form", ["text", "markdown", "json", "sarif", "junit", "github"])
def test_a_record_about_packages_that_are_not_listed(shell, form):
    snapshot = SNAPSHOT | {"overlaps": [{"module": "cv2", "packages": ["a", "b"], "file": "x"}]}
    assert shell.doctor("--from", "-", "--format", form, stdin=json.dumps(snapshot)).code == 0


@pytest.mark.parametrize("key", ["load_failures", "damage"])
def test_a_later_releases_record_is_neither_an_error_nor_healthy(shell, key):
    result = shell.check("--from", "-", stdin=json.dumps(SNAPSHOT | {key: [{"kind": "later", "package": "numpy"}]}))
    assert (result.findings, result.json["verdict"]) == ([], "inconclusive")


@pytest.mark.skipif("TENSORDOCTOR_SANITIZED" in os.environ, reason="ASan reserves terabytes")
def test_a_check_needs_no_threads(shell, venv):
    for number in range(40):
        venv.install(f"filler{number}", "1.0")
    venv.install("numpy", "2.1.0")
    venv.install("pandas", "2.0.3")
    result = shell.run("prlimit", f"--stack={4 << 30}", f"--as={3 << 30}", DOCTOR, "--format", "json")
    assert result.findings == [("error", "pandas-built-for-numpy-1")]


def test_any_table_can_be_looked_up_in_any_run(shell, venv):
    shell.write("r/a.yaml", "id: a\ntitle: A\nseverity: note\nlookup: {table: numpy, key: numpy}\nwhen: [numpy]\n")
    assert shell.check("--rules", "r").code == 0


@pytest.mark.parametrize(
    ("python", "module", "words"),
    [
        ("3.13.1", "asyncore", "was removed in Python 3.12"),
        ("3.10.4", "tomllib", "is new in Python 3.11"),
        ("3.12.1", "winreg", "this Python lacks"),
    ],
)
def test_a_standard_module_is_never_a_package_to_install(shell, python, module, words):
    log = (
        f'Python version: {python}\nTraceback (most recent call last):\n  File "/e/site-packages/kit/a.py", line 1, '
        f"in <module>\n    import {module}\nModuleNotFoundError: No module named '{module}'\n"
    )
    (finding,) = shell.check("--from", "-", stdin=log).json["findings"]
    assert finding["title"] == f"kit needs the module '{module}', which {words}"
    assert "provides it" not in json.dumps(finding)
