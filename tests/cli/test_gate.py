"""Configuration, baselines, assumptions, and the formats and hooks of CI systems."""

import shutil
import xml.etree.ElementTree as ElementTree

import pytest
from conftest import BUILD, DATA, ROOT, TORCH_FOR_CUDA_12

RULE = "torchvision-built-for-other-torch"
BROKEN = "# pins\ntorch==2.4.0\ntorchvision==0.18.1\n"
IGNORE = f'[[ignore]]\nrule = "{RULE}"\nreason = "We build it ourselves."\n'


@pytest.fixture
def gate(shell):
    shell.write("requirements.txt", BROKEN)

    def run(config=None, *options, form="json", **variables):
        if config is not None:
            shell.write("tensordoctor.toml", config)
        return shell.doctor("--from", shell.work / "requirements.txt", "--format", form, *options, **variables)

    return run


def test_the_threshold_and_severities_are_configured(gate):
    lowered = f'[severity]\n{RULE} = "warning"\n'
    assert gate().code == 1
    assert (gate(lowered).code, gate().findings) == (0, [("warning", RULE)])
    assert gate('fail-on = "warning"\n' + lowered).code == 1
    assert gate(None, "--fail-on", "error").code == 0
    assert gate(None, "--no-config").findings == [("error", RULE)]


def test_pyproject_is_found_from_below_but_not_beyond_the_repository(shell, gate):
    shell.write("../pyproject.toml", "[project]\nname = 'a'\n" + IGNORE.replace("ignore", "tool.tensordoctor.ignore"))
    assert gate().code == 0
    shell.write(".git/HEAD", "")
    shell.write("pyproject.toml", "not [ toml")
    assert gate().code == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_ignore_is_shown_with_its_reason(gate, encoding):
    result = gate(IGNORE.replace("\n", "\r\n").encode(encoding), form="text")
    assert result.code == 0 and f"Ignored {RULE}: We build it ourselves." in result.out


@pytest.mark.parametrize(
    ("line", "code", "remark"),
    [
        ("expires = 2020-02-29", 1, "tensordoctor.toml:2 expired on 2020-02-29."),
        ('expires = "2999-01-01"', 0, "Ignored"),
        ('package = "numpy"', 1, "tensordoctor.toml:2 matches nothing."),
        ('package = "TorchVision"', 0, "Ignored"),
    ],
)
def test_stale_ignores_are_reported(gate, line, code, remark):
    result = gate(IGNORE + line, form="text")
    assert result.code == code and remark in result.out


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ('fail_on = "note"', "Did you mean 'fail-on'?"),
        ('fail-on = "errors"', "tensordoctor.toml:1:11: error: 'fail-on' cannot be 'errors'"),
        (IGNORE.replace("other", "othr"), f"Did you mean '{RULE}'?"),
        (f'[[ignore]]\nrule = "{RULE}"', "'reason' is missing"),
        (IGNORE + 'expires = "2026-02-30"', "YYYY-MM-DD"),
        (f'ignore = ["{RULE}"]', "must be a mapping"),
        ('probes = ["./run-me"]', "unknown key 'probes'"),
        ("version = 2", "only version 1"),
        ("assume.driver.version = 535.10", "put this value in quotes"),
    ],
)
def test_a_faulty_configuration_names_its_fault(gate, config, message):
    result = gate(config)
    assert (result.code, result.out) == (2, "") and message in result.err


def test_a_baseline_fails_only_on_new_findings(shell, gate):
    assert "writes a baseline" in gate(None, "--baseline", "old.json").err
    assert gate('baseline = "old.json"', "--output", "old.json").code == 1
    known = gate()
    assert known.code == 0 and known.json["findings"][0]["in_baseline"]
    shell.write("requirements.txt", BROKEN + "pandas==2.0.3\nnumpy==2.1.0\n")
    assert (gate().code, gate().findings[0]) == (1, ("error", "pandas-built-for-numpy-1"))


def test_the_first_configuration_and_baseline_formats_open(shell, gate):
    result = gate(None, "--config", DATA / "formats/config-1.toml")
    assert (result.code, result.findings, result.fact("driver.version")) == (0, [("warning", RULE)], "535.104")
    assert result.json["findings"][0]["in_baseline"] and result.json["ignores"][0]["rule"] == "unmet-requirement"

    shell.write("own/tensordoctor/config.toml", (DATA / "formats/user-config-1.toml").read_text())
    shell.write("own/tensordoctor/probe.sh", f"#!/bin/sh\ncat {DATA}/formats/probe-1.json", executable=True)
    shell.variables["XDG_CONFIG_HOME"] = str(shell.work / "own")
    assert any(name.startswith("ext.") for name in shell.doctor("facts").json["facts"])
    assert "own/tensordoctor/team.json" in shell.doctor("rules", "update").err


@pytest.mark.parametrize(
    ("assumed", "rules"),
    [
        ([], []),
        (["driver.version=535", "gpu=A100"], []),
        (["driver.version=470"], ["torch-cuda-needs-newer-driver"]),
        (["gpu.name=RTX 5090", "driver.version=580"], ["gpu-too-new-for-torch"]),
        (["gpu.compute_capability=12.0"], ["gpu-too-new-for-torch"]),
    ],
)
def test_a_runner_without_a_gpu_judges_for_one(shell, venv, assumed, rules):
    venv.install("torch", "2.4.0", files={"torch/version.py": TORCH_FOR_CUDA_12})
    result = shell.check(*(f"--assume={fact}" for fact in assumed))
    assert [rule for severity, rule in result.findings if severity == "error"] == rules


@pytest.mark.parametrize(
    ("assumed", "message"),
    [("driver.verison=1", "Did you mean 'driver.version'?"), ("gpu=Z9", "not known"), ("driver.version", "FACT=VALUE")],
)
def test_a_faulty_assumption_is_refused(gate, assumed, message):
    result = gate(None, "--assume", assumed)
    assert result.code == 2 and message in result.err


def test_sarif_is_located_at_the_files_lines(gate):
    (run,) = gate(form="sarif").json["runs"]
    (result,) = run["results"]
    place = {"artifactLocation": {"uri": "requirements.txt"}, "region": {"startLine": 3}}
    assert (result["ruleId"], result["level"], result["locations"]) == (RULE, "error", [{"physicalLocation": place}])
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == [RULE]


def test_an_ignored_finding_raises_no_alert(gate):
    (run,) = gate(IGNORE, form="sarif").json["runs"]
    assert run["results"] == []
    assert RULE in run["invocations"][0]["toolExecutionNotifications"][-1]["message"]["text"]


@pytest.mark.parametrize(
    ("config", "element"), [("", "failure"), (IGNORE, "skipped"), ('fail-on="never"', "system-out")]
)
def test_junit_fails_as_the_exit_status_does(gate, config, element):
    result = gate(config, form="junit")
    (suite,) = ElementTree.fromstring(result.out)
    assert (suite.get("tests"), int(suite.get("failures")), suite[1][0].tag) == ("2", result.code, element)


def test_the_actions_step_annotates_summarises_and_fails(shell, gate):
    summary = shell.write("summary.md", "Earlier\n")
    inputs = {"INPUT_FROM": "requirements.txt", "INPUT_ASSUME": "gpu=RTX 4090\n", "INPUT_SARIF": "out.sarif"}
    path = f"{BUILD}:/usr/bin:/bin"
    result = shell.run(ROOT / "packaging/action/check.sh", PATH=path, GITHUB_STEP_SUMMARY=summary, **inputs)
    assert result.code == 1 and result.out.startswith(f"::error file=requirements.txt,line=3,title={RULE}::")
    assert summary.read_text().startswith("Earlier\n### tensordoctor: 1 error.")
    assert RULE in (shell.work / "out.sarif").read_text()


@pytest.mark.parametrize(
    ("platform", "python", "extra", "code"),
    [
        ("windows", "3.11", "new", 1),
        ("linux", "3.11", "new", 0),
        ("windows", "3.9", "new", 0),
        ("windows", "3.11", "old", 0),
    ],
)
def test_the_actions_inputs_choose_a_way_to_install(shell, platform, python, extra, code):
    shell.write(
        "pyproject.toml",
        '[project]\nname = "app"\ndependencies = ["pandas==2.0.3"]\n[project.optional-dependencies]\nold = []\n'
        "new = [\"numpy==2.1.0; os_name == 'nt' and python_version > '3.9'\", \"numpy<2; os_name != 'nt'\"]\n",
    )
    inputs = {"INPUT_PLATFORM": platform, "INPUT_PYTHON_VERSION": python, "INPUT_EXTRA": extra}
    script = ROOT / "packaging/action/check.sh"
    assert shell.run(script, PATH=f"{BUILD}:/usr/bin:/bin", INPUT_FROM="pyproject.toml", **inputs).code == code


def test_the_pre_commit_hook(shell, gate):
    hooks = shell.folder / "hooks"
    (hooks / "packaging").mkdir(parents=True)
    for name in (".pre-commit-hooks.yaml", "packaging/pre-commit.sh"):
        shutil.copy(ROOT / name, hooks / name)
    shell.write("docs/requirements.txt", "# nothing yet\n")
    shell.write("old/requirements.txt", "torch==2.3.1\n")
    commit = "git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm a"
    assert shell.run("sh", "-c", f"{commit} && cd {hooks} && {commit}").code == 0

    def run():
        return shell.run("pre-commit", "try-repo", hooks, "--all-files", PATH=f"{BUILD}:/usr/bin:/bin")

    failed = run()
    assert failed.code == 1 and RULE in failed.out
    shell.write("requirements.txt", BROKEN.replace("0.18.1", "0.19.0"))
    assert run().code == 0
