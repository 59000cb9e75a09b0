"""`report`, redaction, and other people's text in each format."""

import base64
import json
import os
import pty
import re
import socket
import xml.etree.ElementTree as ElementTree
from urllib.parse import parse_qs, urlsplit

import pytest
from conftest import DATA, DOCTOR

ERROR = "RuntimeError: operator torchvision::nms does not exist"
TRACEBACK = [
    "Traceback (most recent call last):",
    '  File "/srv/train.py", line 1, in <module>',
    "    import torchvision",
    '  File "/srv/env/lib/python3.11/site-packages/torchvision/__init__.py", line 6, in <module>',
    "    register()",
    ERROR,
]
SHAREABLE = [["facts"], ["report"], ["report", "--template", "tfds"]] + [
    ["--verbose", "--format", form] for form in ("text", "markdown", "json", "sarif", "junit", "github")
]


@pytest.fixture
def broken(shell, venv):
    venv.install("torch", "2.4.0")
    venv.install("torchvision", "0.18.1")
    ranks = [f"[rank{rank}]: {line}" for line in TRACEBACK for rank in range(9)]
    shell.write("train.log", "\n".join(["epoch 1"] * 500 + ranks))
    return venv


def html_of(shell, markdown):
    return shell.run("cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", stdin=markdown).out


def test_the_error_is_included_once(shell, broken):
    result = shell.doctor("report", "--log", "train.log")
    assert result.code == 0 and "\n".join(TRACEBACK) in result.out
    assert (result.out.count(ERROR), result.out.count("epoch")) == (1, 0)


@pytest.mark.parametrize("template", [None, "tensorflow", "tfds", "pytorch", "jax", "transformers"])
def test_a_report_reads_back_with_the_same_findings(shell, broken, template):
    broken.install("app", "1.0", requires=["gone>=1"])
    broken.install("numpy", "1.26.4", tag="cp27-cp27m-win32")
    shell.write("torch.py", "")
    report = shell.doctor("report", "--log", "train.log", *(["--template", template] if template else [])).out
    issue = "I also tried tensorflow==2.4.0.\r\n\r\n" + report.replace("\n", "\r\n")

    def told(result):
        return [(f["rule"], f["severity"], f["status"], f["subjects"]) for f in result.json["findings"]]

    live = told(shell.check("--log", "train.log"))
    assert len(live) == 4 and told(shell.check("--from", "-", stdin=issue)) == live


def test_the_first_report_format_reads_back(shell):
    result = shell.check("--from", DATA / "formats/report-1.md")
    assert result.findings == [("error", "torchvision-built-for-other-torch"), ("warning", "unmet-requirement")]


def test_the_names_of_instruction_sets_are_no_secret(shell):
    names = ["avx2", "avx512vpopcntdq", "avx512_4vnniw", "avx512_4vbmi2"]
    snapshot = shell.doctor("facts", "--from", "-", stdin="six==1.16.0\n").json
    snapshot["facts"]["cpu.features"] = {"value": names}
    assert shell.check("--from", "-", stdin=json.dumps(snapshot)).fact("cpu.features") == names


def test_a_known_upstream_issue_comes_first(shell):
    report = shell.doctor("report", "--from", "-", stdin="tensorflow==2.16.1\ntensorflow-datasets==4.9.4\n").out
    assert "Already reported upstream:** <https://github.com/tensorflow/datasets/issues/5355>" in report.splitlines()[2]


def test_an_unexplained_failure_is_not_called_already_reported(shell):
    pins = shell.write("requirements.txt", "tensorflow==2.16.1\ntensorflow-datasets==4.9.4\n")
    report = shell.doctor("report", "--from", pins, "--log", "-", stdin="Killed\n").out
    assert "issues/5355" in report and "Already reported" not in report


@pytest.mark.parametrize("count", [600, 5000])
def test_a_report_fits_an_issue(shell, broken, count):
    pins = "".join(f"a-package-with-a-long-name-{n}==1.0.{n}\n" for n in range(count))
    shell.write("pins.txt", pins + "torch==2.4.0\ntorchvision==0.18.1\n")
    shell.write("long.log", "\n".join([TRACEBACK[0], *["  " + "x" * 900] * 300, *TRACEBACK[1:]]))
    report = shell.doctor("report", "--from", "pins.txt", "--log", "long.log").out
    assert len(report) < 65536 and report.count("\n|") <= 25 and ERROR in report
    assert shell.check("--from", "-", stdin=report).json["findings"][0]["status"] == "confirmed"


def test_a_template_with_ids_gets_a_prefilled_link(shell, broken):
    broken.install("tensorflow", "2.17.0")

    def link(project):
        (url,) = re.findall(r"https://\S+/issues/new\S+", shell.doctor("report", "--log=train.log", project).out)
        assert len(url) <= 8000
        return {name: values[0] for name, values in parse_qs(urlsplit(url).query).items()}

    fields = link("--template=tensorflow")
    assert (fields["tfversion"], fields["logs"]) == ("2.17.0", "\n".join(TRACEBACK))
    assert "* `tensorflow`/`tf-nightly` version: tensorflow 2.17.0" in link("--template=tfds")["body"]
    assert link("--template=pytorch") == {"template": "bug-report.yml"}
    assert "It is one of: tensorflow" in shell.doctor("report", "--template", "torch").err


def test_copy_uses_the_clipboard_program(shell, broken):
    shell.write("bin/pbcopy", "#!/bin/sh\ncat >copied", executable=True)
    result = shell.doctor("report", "--copy", PATH=f"{shell.work}/bin:{shell.variables['PATH']}")
    assert result.code == 0 and (shell.work / "copied").read_text() == result.out


def test_copy_over_ssh_asks_the_terminal(shell, broken):
    child, terminal = pty.fork()
    if child == 0:
        os.chdir(shell.work)
        os.execve(DOCTOR, [DOCTOR, "report", "--copy", "-o", "report.md"], shell.variables | {"SSH_TTY": "x"})
    shown = b""
    while b"\a" not in shown:
        shown += os.read(terminal, 65536)
    assert os.waitpid(child, 0)[1] == 0
    assert base64.b64decode(re.search(rb"\x1b]52;c;(.*)\a", shown)[1]) == (shell.work / "report.md").read_bytes()


SECRETS = [
    "https://MARK:p@MARK@example.com/simple/",
    "git+https://MARK@github.com/a/b.git",
    "https://github.com/a.whl?X-Amz-Signature=MARK&b=1",
    "https://MARK.example.com/t/MARK/linux-64",
    "ghp_" + "MARK" * 9,
    "hf_" + "MARK" * 9,
    "WANDB_API_KEY=MARKMARK",
    "Authorization: Bearer MARKMARKMARK1",
    "GPU-deadbeef-0000-1111-2222-333344445555",
    "/home/MARKa/x /Users/MARKb/x /mnt/c/Users/MARKc/x",
    r"C:\Users\MARKd MARKe\x C:\\Users\\MARKf\\x file:%2Fhome%2FMARKg%2Fx",
    "/scratch/MARKuser/x /tmp/torchinductor_MARKa",
    "Linux MARKh 5.15.0-1-generic #1 SMP",
    "MARKi@MARKj:~/work$ python",
    "hostname=MARKk 10.20.30.40:29500",
]


@pytest.mark.parametrize("command", SHAREABLE, ids=" ".join)
def test_markers_planted_in_every_source_are_gone(shell, venv, command):
    secrets = " ".join([*SECRETS, f"node@{socket.gethostname()}:~"])
    venv.install("app", "1.0", requires=["gone", f"private @ {SECRETS[0]}", f"other @ {SECRETS[2]}"])
    prefix = shell.folder / "MARKhome/env"
    prefix.parent.mkdir()
    venv.prefix.rename(prefix)
    shell.write("log", "\n".join([*TRACEBACK[:-1], f"ValueError: {secrets}"]))
    escaped = secrets.replace("\\", "\\\\")
    shell.write("probe", f"""#!/bin/sh\ncat <<'END'\n{{"facts": {{"ext.a": "{escaped}"}}}}\nEND\n""", executable=True)
    variables = {"HOME": prefix.parent, "USER": "MARKuser", "XLA_FLAGS": secrets, "LD_LIBRARY_PATH": SECRETS[9]}
    options = [*command, "--python", prefix, "--log", "log", "--probe", "./probe"]
    result = shell.doctor(*options, GITHUB_STEP_SUMMARY="summary", **variables)
    shared = result.out + "".join(path.read_text() for path in shell.work.glob("summary"))
    assert result.code in (0, 1) and re.findall(r"\S*(?:MARK|deadbeef|10\.20|node@)\S*", shared) == []
    assert "MARK" in shell.doctor(*options, "--no-redact", **variables).out


@pytest.mark.parametrize("user", ["ubuntu", "torch", "max"])
def test_what_only_looks_secret_survives(shell, broken, user):
    plain = "8.9.2.26 10.3.2.106 ghp_import 2.4.0+40ec155e58 ubuntu torch.max(x) token=token max_tokens=1000000"
    plain += " https://pytorch.org/docs/ /e/site-packages/torch/max.py hf_hub_download"
    assert shell.doctor("facts", USER=user, XLA_FLAGS=plain).fact("env.XLA_FLAGS") == plain


def test_redacting_twice_changes_nothing(shell, broken):
    once = shell.doctor("facts", XLA_FLAGS=" ".join(SECRETS)).out
    assert shell.doctor("facts", "--from", "-", stdin=once).out == once


def test_a_redacted_command_still_works(shell, broken):
    prefix = broken.prefix.rename(shell.folder / "my zelda9 env")
    command = shell.check("--python", prefix, USER="zelda9").json["findings"][0]["fixes"][0]["command"]
    assert "zelda9" not in command
    assert shell.run("sh", "-c", f"printf '%s\\n' {command}", USER="zelda9").out.startswith(f"{prefix}/bin/python\n")


@pytest.mark.parametrize("command", SHAREABLE, ids=" ".join)
def test_other_peoples_text_stays_text(shell, venv, command):
    hostile = (
        "</details> ]]> <b>x</b> @someone #12 ``` \x1b[2J \x07 \uffff ##[error]x ##vso[task] " + "::error::x " * 20
    )
    (venv.install("numpy", "1") / "METADATA").write_text(f"Name: numpy\nVersion: {hostile}\nRequires-Dist: gone\n")
    shell.write("log", "\n".join([*TRACEBACK[:3], "```", "  ::error::x", "````", f"ValueError: {hostile}"]))
    text = shell.doctor(*command, "--log", "log").out
    assert re.findall(r"\x1b|\x07|##\[|##vso\[|(?m:^\s*::error::x)", text) == []
    if "junit" in command:
        assert ElementTree.fromstring(text).findall(".//b") == []
    if "report" in command:
        outside_code = re.sub(r"(?s)<code.*?</code>|<!--.*?-->", "", html_of(shell, text))
        assert re.findall(r"<b>|@someone|#12", outside_code) == []
        assert outside_code.count("<details>") == outside_code.count("</details>") == 2


@pytest.mark.parametrize("command", [["facts"], ["--format", "json"], ["report"]])
def test_folders_that_nobody_must_act_on_are_masked(shell, venv, command):
    paths = "/gpfs/projects/okonkwolab/lib:/opt/bwojcik/lib:/usr/local/cuda/lib64"
    text = shell.doctor(*command, LD_LIBRARY_PATH=paths, PYTHONPATH=paths).out
    assert "okonkwolab" not in text and "bwojcik" not in text and "/usr/local/cuda/lib64" in text


@pytest.mark.parametrize(
    ("message", "secret"),
    [
        ("API key must be 40 characters long, yours was 13: cobaltfinch42", "cobaltfinch"),
        ("timed out while trying to connect to (osprey, 29500).", "osprey"),
        ("could not resolve scott/Tigerlily@oraprod:1521/orcl", "Tigerlily"),
        ("malformed: Protocol=https;AccountName=contoso;Suffix=x", "contoso"),
    ],
)
def test_secrets_in_the_words_of_libraries(shell, venv, message, secret):
    text = shell.doctor("report", "--log", "-", stdin="ValueError: " + message).out
    assert message[:9] in text and secret not in text
