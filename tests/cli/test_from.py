"""--from with files and pipes."""

import json

import pytest
from conftest import DATA

MISMATCH = "numpy==1.26.4\ntorch==2.4.0\ntorchvision==0.18.1\n"
RULE = ("error", "torchvision-built-for-other-torch")


def test_a_paste_never_consults_this_machine(shell, venv):
    venv.install("numpy", "2.0.0")
    shell.write("more.txt", "scipy==1.0.0\n")
    result = shell.check("--from", "-", stdin="torch==2.4.0\n-r more.txt\n")
    assert result.versions == {"torch": "2.4.0"}
    assert result.fact("python.version") is None
    assert result.fact("os.family") is None
    assert "includes more.txt" in result.json["problems"][0]


@pytest.mark.parametrize(
    "content",
    [
        MISMATCH.replace("\n", "\r\n").encode("utf-16"),
        MISMATCH.encode("utf-8-sig"),
        MISMATCH.replace("\n", "\r"),
        MISMATCH.replace("torch", "\x1b[1mtorch\x1b[0m"),
        f"PS C:\\> pip freeze\n{MISMATCH}PS C:\\>",
    ],
)
def test_files_as_people_save_them(shell, content):
    result = shell.check("--from", shell.write("saved", content))
    assert result.versions == {"numpy": "1.26.4", "torch": "2.4.0", "torchvision": "0.18.1"}
    assert (result.code, result.findings) == (1, [RULE])


def test_findings_point_at_the_included_file_and_line(shell):
    shell.write("a/requirements.txt", "-r ../b/base.txt\ntorchvision==0.18.1\n-c limits.txt\nnumpy\n")
    shell.write("a/limits.txt", "numpy<2\nscipy<1\n")
    shell.write("b/base.txt", "-r ../a/requirements.txt\n\ntorch==2.4.0\n")
    result = shell.check("--from", "a/requirements.txt")
    assert result.json["packages"]["numpy"]["range"] == "<2"
    assert "scipy" not in result.versions
    assert result.json["findings"][0]["evidence"] == [
        "torchvision 0.18.1 (a/requirements.txt:2)",
        "torch 2.4.0 (b/base.txt:3)",
    ]


def test_several_inputs_are_one_environment(shell):
    shell.write(
        "log",
        'File "/v/lib/python3.11/site-packages/torch/a.py"\nRuntimeError: operator torchvision::nms does not exist\n',
    )
    shell.write("wanted", "torch>=2\n")
    result = shell.check(
        "--from", "log", "--from", "wanted", "--from", "-", "--from", DATA / "h200/nvidia-smi.txt", stdin=MISMATCH
    )
    assert result.json["findings"][0]["status"] == "confirmed"
    assert result.findings == [RULE]
    assert result.fact("python.version") == "3.11"
    assert result.fact("gpu.name") == ["NVIDIA H200"]


@pytest.mark.parametrize("output", [["facts"], ["--format", "json"], ["--format", "markdown"]])
def test_our_own_output_reads_back(shell, venv, output):
    for name, version in [("torch", "2.4.0"), ("torchvision", "0.18.1"), ("typing_extensions", "4.12.0")]:
        venv.install(name, version)
    live = shell.check()
    again = shell.check("--from", "-", stdin=shell.doctor(*output).out)
    assert again.versions == live.versions
    assert again.fact("python.version") == live.fact("python.version")
    assert [(f["rule"], f["status"]) for f in again.json["findings"]] == [(RULE[1], "predicted")]


def test_the_first_snapshot_format_opens(shell):
    sample = DATA / "formats/snapshot-1.json"
    stored = json.loads(sample.read_text())
    assert shell.doctor("facts", "--from", sample).json == stored
    assert shell.doctor("facts", "--from", "-", stdin="// sorted\n" + json.dumps(stored, sort_keys=True)).json == stored


@pytest.mark.parametrize(
    "text",
    ["", "\n\n", "hello", "It is broken on Windows, please help.", b"\x89PNG\x00\x01", "{}", "[project]\nname = 'a'\n"],
)
def test_input_with_nothing_in_it_is_never_all_clear(shell, text):
    result = shell.doctor("--from", "-", stdin=text)
    assert (result.code, result.out) == (2, "")
    assert "--from understands" in result.err


def test_an_error_without_versions_is_enough(shell):
    result = shell.check("--from", "-", stdin="RuntimeError: operator torchvision::nms does not exist")
    assert (result.code, result.findings) == (0, [RULE])


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (["--from", "missing.txt"], "", "cannot read missing.txt"),
        (["--from", "."], "", "found no lock file"),
        (["--from", "-", "--log", "-"], "", "only once"),
        (["--from", "-", "--python", "x"], "", "does not go with"),
        (["--platform", "linux"], "", "go with --from"),
        (["--from", "-", "--platform", "amiga"], MISMATCH, "--platform is"),
        (["--from", "-", "--python-version", "new"], MISMATCH, "such as 3.12"),
        (["--from", "-"], '[{"name": "a b", "version": "1"}]', "not a package's name"),
        (["--from", "-"], '{"schema": 99}', "newer tensordoctor"),
        (["--from", "-"], '{"_meta": {}, "default": {"a": 1}}', "standard input: "),
        (["--from", "-"], 'version = 1\n[[package]]\nname = "cut', "line 3: this is not valid TOML"),
    ],
)
def test_refusals_name_the_cause(shell, arguments, text, message):
    result = shell.doctor(*arguments, stdin=text)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize("header", ["[=]", "[[=]]", "[\\"])
def test_a_toml_header_without_a_key_is_refused(shell, header):
    done = shell.doctor("--from", "-", stdin=f"[project]\n{header}\n")
    assert (done.code, "line 2: this is not valid TOML" in done.err) == (2, True)
