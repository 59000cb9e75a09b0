"""`diff`, of two inputs and of many."""

import json

import pytest
from conftest import TORCH_FOR_CUDA_12


def differences(result, group=1):
    return [(d["name"], d["first"], d["this"]) for d in result.json["groups"][group]["differences"]]


def test_what_changes_a_finding_comes_first(shell, venv):
    for name, version in [("attrs", "23.1.0"), ("numpy", "1.26.4"), ("torch", "2.4.0"), ("torchvision", "0.18.1")]:
        venv.install(name, version)
    shell.write("theirs.txt", "attrs==24.1.0\nnumpy==2.0.0\ntorch==2.4.0\ntorchvision==0.19.0\nsix==1.16.0\n")
    result = shell.doctor("diff", venv.prefix, "theirs.txt", "--format", "json")
    assert result.code == 1
    assert [row[0] for row in differences(result)] == ["torchvision", "numpy", "attrs", "six"]
    assert [f["rule"] for f in result.json["groups"][1]["only_in_first"]] == ["torchvision-built-for-other-torch"]
    assert "0.19.0      <- torchvision-built-for-other-torch" in shell.doctor("diff", "python", "theirs.txt").out


def test_unknown_is_not_different(shell, venv):
    venv.install("torch", "2.4.0+cu121")
    venv.install("six", "1.16.0")
    python = shell.doctor("facts").fact("python.version").rpartition(".")[0]
    result = shell.doctor("diff", venv.python, "-", stdin=f"Python version: {python}\nPyTorch version: 2.4.0\n")
    assert result.code == 0 and result.out.startswith("No known difference")


@pytest.mark.parametrize("count", [6, 60])
def test_the_odd_machines_are_named(shell, venv, count):
    venv.install("torch", "2.4.0", requires=["six; extra == 'x'"], files={"torch/version.py": TORCH_FOR_CUDA_12})
    usual = shell.doctor("facts", "--assume", "driver.version=550.54", "--assume", "gpu=A100").out
    for n in range(count):
        snapshot = json.loads(usual)
        snapshot["facts"]["os.memory"]["value"] = str(n)
        if n == 0:
            snapshot["facts"]["driver.version"]["value"] = "470.82"
        if n in (2, 3):
            snapshot["packages"]["torch"]["version"] = "2.4.1"
        if n == 4:
            snapshot["facts"]["driver.version"] = {"unknown": "no answer"}
        shell.write(f"node{n:02}.json", json.dumps(snapshot, indent=2))
    names = sorted(path.name for path in shell.work.iterdir())
    result = shell.doctor("diff", *names, "--format", "json")
    groups = result.json["groups"]
    assert [len(group["inputs"]) for group in groups] == [count - 3, 2, 1]
    assert (differences(result, 1), groups[2]["inputs"]) == ([("torch", "2.4.0", "2.4.1")], ["node00.json"])
    assert groups[2]["differences"][0]["rules"] == ["torch-cuda-needs-newer-driver"]
    assert "Odd out: node02.json and node03.json" in shell.doctor("diff", *names).out


def test_an_input_that_cannot_be_read_is_named(shell, venv):
    result = shell.doctor("diff", venv.prefix, "nowhere.json")
    assert (result.code, result.out) == (2, "") and "nowhere.json" in result.err


def test_equal_versions_with_different_findings_differ(shell, venv):
    info = venv.install("gadget", "1.0")
    shell.write("sound.json", shell.doctor("facts").out)
    (info / "WHEEL").write_text("Tag: cp27-cp27m-win32\n")
    shell.write("broken.json", shell.doctor("facts").out)
    result = shell.doctor("diff", "sound.json", "broken.json", "--format", "json")
    assert result.code == 1 and [f["rule"] for f in result.json["groups"][1]["only_in_this"]] == ["wrong-wheel-tag"]


def test_any_number_of_inputs_is_redacted(shell):
    for n in range(60):
        facts = {"env.PYTHONPATH": {"value": f"/home/marguerite/a{n}"}}
        shell.write(
            f"{n}.json", json.dumps({"schema": 1, "facts": facts, "packages": {"a": {"version": str(n)}}}, indent=2)
        )
    result = shell.doctor("diff", "--verbose", *(f"{n}.json" for n in range(60)))
    assert result.out.count("Odd out") == 59 and "marguerite" not in result.out
