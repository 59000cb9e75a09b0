"""Whole outputs, held to tests/data/golden. `make golden` rewrites those; read the diff before you commit it."""

import json
import re

import pytest
from conftest import DATA
from golden_inputs import INSTALLED, LOGS, PROJECT, PROJECT_CONFIG, PROJECT_LOG, SNAPSHOTS


def without_catalogue_details(text):
    """Takes out what changes with every release or new rule."""
    text = re.sub(r"built-in \d+ \([\d-]+\)", "built-in N (DATE)", text)
    text = re.sub(r'"serial": \d+,(\s+)"date": "[\d-]+"', r'"serial": 0,\1"date": "DATE"', text)
    text = re.sub(r'(tensordoctor |"tensordoctor": ?"|"tensordoctor",\s+"version": ")\d+\.\d+\.\d+', r"\1VERSION", text)
    text = re.sub(r'"undecided": \[\n.*?\n  \]', '"undecided": []', text, flags=re.DOTALL)
    text = re.sub(r"(?m)^\d+ rules? could not be decided.*\n", "", text)
    return re.sub(r"(?m)(^tensordoctor VERSION, rules.*\n)(  .*\n)+", r"\1", text)


@pytest.fixture
def golden(request):
    def compare(name, text):
        path = DATA / "golden" / name
        if request.config.getoption("--update-golden"):
            path.write_text(without_catalogue_details(text))
        assert without_catalogue_details(text) == path.read_text()

    return compare


@pytest.fixture
def project(shell):
    shell.write("requirements.txt", PROJECT)
    shell.write("tensordoctor.toml", PROJECT_CONFIG)
    shell.write("train.log", PROJECT_LOG)
    return ["--from", "requirements.txt", "--log", "train.log", "--platform", "linux-x86_64"]


@pytest.mark.parametrize("form", ["text", "markdown", "json", "sarif", "junit", "github"])
def test_each_format(shell, golden, project, form):
    golden(f"format-{form}.txt", shell.doctor(*project, "--format", form).out)


def test_an_issue_template(shell, golden, project):
    golden("report-pytorch.txt", shell.doctor("report", *project, "--template", "pytorch").out.split("https://")[0])


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_the_checks(shell, golden, name):
    golden(f"checks-{name}.txt", shell.doctor("--from", "-", "--verbose", stdin=json.dumps(SNAPSHOTS[name])).out)


def test_tracebacks_that_no_rule_knows(shell, golden):
    shell.write("env.json", json.dumps(INSTALLED))
    reports = [shell.doctor("--from", "env.json", "--log", "-", "--verbose", stdin=log).out for log in LOGS.values()]
    golden("tracebacks.txt", "".join(f"== {name}\n{text}" for name, text in zip(LOGS, reports, strict=True)))


def test_failed_installs(shell, golden):
    names = ["conflict.pip26", "no-such-version.pip26", "no-connection.pip26", "other-python.pip26"]
    names += ["old-glibc.uv0.13", "isolation.uv0.13", "header.pip26", "no-compiler.uv0.13", "compile-error.pip26"]
    logs = {name: (DATA / "installs" / f"{name}.log").read_text() for name in names}
    logs["recovered"] = logs["header.pip26"] + "Successfully installed needs-header-0.9\n"
    reports = {name: shell.doctor("--from", "-", "--verbose", stdin=log).out for name, log in logs.items()}
    reports["ids"] = " ".join(f"[{rule}]" for _, rule in shell.check("--from", "-", stdin=logs["recovered"]).findings)
    golden("installs.txt", "".join(f"== {name}\n{text}" for name, text in reports.items()))


@pytest.mark.parametrize("form", ["text", "json"])
def test_diff(shell, golden, form):
    shell.write("good.txt", "numpy==1.26.4\npandas==2.0.3\nkit==1.0\n")
    shell.write("bad.txt", "numpy==2.1.0\npandas==2.0.3\nkit==1.1\n")
    golden(f"diff-{form}.txt", shell.doctor("diff", "good.txt", "bad.txt", "--format", form).out)


def test_explain(shell, golden):
    golden("explain.txt", shell.doctor("explain", "pandas-built-for-numpy-1").out)


def test_every_check_is_in_a_golden_file(shell):
    text = "".join(path.read_text() for path in (DATA / "golden").iterdir())
    checks = [rule["id"] for rule in shell.doctor("rules", "list", "--format", "json").json if rule["builtin"]]
    assert checks and [name for name in checks if f"[{name}]" not in text] == []
