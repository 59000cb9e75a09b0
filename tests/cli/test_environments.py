"""Broken environments are named, with the command that cures them."""

import pytest


def only_finding(result):
    (finding,) = result.json["findings"]
    return finding


def test_a_healthy_environment(shell, venv):
    venv.install("app", "1.0", ["six>=1"])
    venv.install("six", "1.16.0")
    result = shell.doctor()
    assert (result.code, result.err) == (0, "")
    assert " · 2 packages" in result.out
    assert "\nNo known environment problem.\n" in result.out


def test_the_text_report(shell, venv):
    venv.install("torch", "2.4.0")
    venv.install("torchvision", "0.18.1", ["torch==2.3.1"])
    result = shell.doctor()
    assert result.code == 1
    assert (
        """
torch 2.4.0 · torchvision 0.18.1

error  torchvision 0.18.1 was built for torch 2.3, but torch is 2.4.0  [torchvision-built-for-other-torch]
       You would see  RuntimeError: operator torchvision::nms does not exist
       Found          torch 2.4.0
       Why            Each torchvision release is compiled against one torch release. Beside another
                      it imports only if its binary happens to load.
       Fix            python -m pip install 'torchvision==0.19.*'
       Or             python -m pip install 'torch==2.3.*'
       See            https://github.com/pytorch/vision#installation

1 error.
"""
        in result.out
    )


@pytest.mark.parametrize(("threshold", "code"), [("error", 0), ("warning", 1), ("note", 1), ("never", 0)])
def test_the_threshold(shell, venv, threshold, code):
    venv.install("tensorflow-cpu", "2.16.1")
    venv.install("tfds-nightly", "4.9.4.dev202404060044")
    result = shell.check("--fail-on", threshold)
    assert result.code == code
    assert result.json["findings"][0]["subjects"] == ["tensorflow-cpu", "tfds-nightly"]
    assert result.json["findings"][0]["fixes"][0]["command"] == "python -m pip install 'tensorflow-cpu>=2.17'"


def test_a_log_confirms_a_rule(shell, venv):
    venv.install("torch", "2.4.0")
    venv.install("torchvision", "0.18.1")
    log = "start\r\n\x1b[31mRuntimeError\x1b[0m: operator torchvision::nms does not exist\r\n".encode("utf-16")
    finding = only_finding(shell.check("--log", shell.write("run.log", log).name))
    assert finding["status"] == "confirmed"
    assert finding["evidence"][-1] == "RuntimeError: operator torchvision::nms does not exist (run.log:2)"


def test_a_package_for_another_python(shell, venv):
    files = {"numpy/_core.cpython-36m-x86_64-linux-gnu.so": ""}
    venv.install("numpy", "1.26.4", files=files, tag="cp36-cp36m-linux_x86_64")
    assert shell.check().findings == [("error", "wrong-wheel-tag")]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("torch.py", ["error"]),
        ("torch/__init__.py", ["error"]),
        ("torch/model.py", []),
        ("random.py", ["warning"]),
        ("datasets.py", ["note"]),
        ("tests/__init__.py", []),
    ],
)
def test_a_local_file_in_the_way(shell, venv, name, expected):
    venv.install("torch", "2.4.0")
    venv.install("datasets", "3.0.0", files={"datasets/__init__.py": "", "tests/__init__.py": ""})
    shell.write(name, "")
    assert shell.check().findings == [(severity, "local-file-shadows-package") for severity in expected]


def test_the_harm_of_a_second_record_is_folded_into_it(shell, venv):
    venv.install("jax", "0.11.0", ["opt-einsum>=3"])
    venv.install("opt-einsum", "3.4.0")
    older = venv.install("opt-einsum", "2.0.0")
    finding = only_finding(shell.check())
    assert (finding["severity"], finding["rule"]) == ("error", "duplicate-metadata")
    assert finding["title"] == "opt-einsum is recorded twice, as 2.0.0 and 3.4.0; the files on disk are 2.0.0"
    assert finding["fixes"][0]["advice"] == f"First delete {older}"
    assert finding["fixes"][0]["command"].endswith("--force-reinstall --no-deps opt-einsum==3.4.0")


def test_a_hidden_copy_matters_only_when_it_does_harm(shell, venv):
    venv.install("six", "1.16.0")
    venv.install("six", "1.10.0", site=shell.work / "extra")
    assert shell.check(PYTHONPATH="extra").findings == []
    venv.install("app", "1.0", ["six>=1.16"])
    finding = only_finding(shell.check(PYTHONPATH="extra"))
    assert (finding["severity"], finding["rule"]) == ("warning", "hidden-copy")
    assert finding["fixes"][0]["command"] == "unset PYTHONPATH"


def test_rivals_are_told_from_namespace_packages(shell, venv):
    venv.install("ns-one", "1", files={"ns/__init__.py": "# one", "ns/one.py": ""})
    venv.install("ns-two", "1", files={"ns/__init__.py": "# two", "ns/two.py": ""})
    assert shell.check().findings == []
    venv.install("gadget", "1", files={"gadget/core.py": "cpu"})
    venv.install("gadget-gpu", "1", files={"gadget/core.py": "gpu"})
    assert only_finding(shell.check())["title"] == "gadget 1 and gadget-gpu 1 overwrite each other's files in 'gadget'"


def test_malformed_metadata_is_named_and_loses_nothing_else(shell, venv):
    (venv.install("broken", "1.0") / "METADATA").write_bytes(b"\x00\xff\xfe")
    venv.install("six", "1.16.0")
    result = shell.check()
    assert result.versions == {"broken": "1.0", "six": "1.16.0"}
    assert only_finding(result)["title"].endswith(
        "broken-1.0.dist-info/METADATA cannot be used: it has no valid Version field"
    )


@pytest.mark.parametrize("by_name", [False, True])
def test_a_dead_venv(shell, venv, by_name):
    venv.install("six", "1.16.0")
    venv.python.unlink()
    venv.python.symlink_to("/gone/bin/python3")
    result = shell.check(*(["--python", venv.prefix] if by_name else []))
    assert (result.code, result.findings) == (1, [("error", "dead-venv")])
    assert "links to /gone/bin/python3, which does not exist" in result.out
    assert result.versions == {"six": "1.16.0"}


def test_a_wrong_pythonhome(shell, venv):
    assert only_finding(shell.check(PYTHONHOME=shell.work))["fixes"][0]["command"] == "unset PYTHONHOME"


def test_an_interpreter_that_fails(shell):
    python = shell.write("python", "#!/bin/sh\necho 'libpython3.so: cannot open' >&2; exit 127", executable=True)
    title = only_finding(shell.check("--python", python))["title"]
    assert title == f"Python does not start: {python} exited with status 127: libpython3.so: cannot open"


def test_an_interpreter_that_hangs(shell):
    python = shell.write("python", "#!/bin/sh\nsleep 600", executable=True)
    result = shell.check("--python", python, "--timeout", "0.5")
    assert result.code == 2
    assert result.err == f"tensordoctor: error: {python} did not answer in 0.5 s; --timeout allows it longer\n"
    assert result.fact("os.family") == "linux"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/nowhere", "there is no Python interpreter at /nowhere"),
        ("/bin/true", "/bin/true runs, but it is not a Python interpreter"),
    ],
)
def test_no_such_interpreter(shell, path, cause):
    result = shell.doctor("--python", path)
    assert (result.code, result.out) == (2, "")
    assert result.err == f"tensordoctor: error: {cause}. --python takes an interpreter or an environment's folder.\n"


def test_no_python_at_all_is_never_all_clear(shell):
    result = shell.doctor(PATH="/nowhere")
    assert result.code == 2
    assert "Could not check: neither python nor python3 is on PATH" in result.out
    assert "No known" not in result.out


def test_a_projects_venv_is_named_but_not_run(shell, venv):
    shell.write(".venv/pyvenv.cfg", "")
    shell.write(".venv/bin/python", "#!/bin/sh\ntouch ran", executable=True)
    assert shell.check().findings == [("note", "nearby-venv-not-active")]
    assert not (shell.work / "ran").exists()
