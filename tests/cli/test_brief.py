"""`--format json --brief` says the same as the whole report, in little room."""

import json

import jsonschema
import pytest
from conftest import ROOT
from golden_inputs import SNAPSHOTS
from test_schemas import closed

BRIEF = closed(json.loads((ROOT / "docs/schemas/brief.schema.json").read_text()))
PAIR = "numpy==2.1.0\npandas==2.0.3\n"
SIZE_CHANGED = (
    "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88"
)


def brief(shell, *options, **more):
    result = shell.check("--brief", *options, **more)
    jsonschema.validate(result.json, BRIEF)
    return result


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_it_agrees_with_the_whole_report(shell, name):
    shell.write("snapshot.json", json.dumps(SNAPSHOTS[name]))
    short, whole = brief(shell, "--from", "snapshot.json"), shell.check("--from", "snapshot.json")
    assert (short.code, short.json["verdict"], short.findings) == (whole.code, whole.json["verdict"], whole.findings)
    assert short.versions.items() <= whole.versions.items()


def test_an_ordinary_fault_takes_under_4_kb(shell, venv):
    for number in range(200):
        venv.install(f"filler{number}", "1.0")
    venv.install("numpy", "2.1.0")
    venv.install("pandas", "2.0.3")
    result = brief(shell, "--log", shell.write("log", f"{SIZE_CHANGED} {'and more ' * 400}\n"))
    assert len(result.out.encode()) < 4000 and result.code == 1
    assert result.versions == {"numpy": "2.1.0", "pandas": "2.0.3"}
    assert result.fact("python.executable") == str(venv.python)
    assert result.json["next"].startswith("tensordoctor fix")
    (finding,) = result.json["findings"]
    assert finding["why"] and "pandas>=2.2.2" in finding["fixes"][0]["command"]
    assert finding["evidence"][-1].startswith(SIZE_CHANGED) and finding["evidence"][-1].endswith("(log:1)")


def test_findings_past_twenty_are_counted(shell, venv):
    for number in range(23):
        shell.write(f"rules/{number}.yaml", f"id: r{number}\ntitle: T\nseverity: error\nwhen: [kit{number}]\nwhy: W\n")
        venv.install(f"kit{number}", "1.0")
    report = brief(shell, "--rules", "rules").json
    assert (report["summary"], report["left_out"]) == ("23 errors.", {"findings": 3})
    assert ["why" in finding for finding in report["findings"]] == [True] * 2 + [False] * 18


def test_what_was_not_judged_is_still_said(shell, venv):
    unexplained = brief(shell, "--log", "-", stdin="Killed\n").json
    assert unexplained["verdict"] == "inconclusive" and unexplained["unexplained"]["error"] == "Killed"
    unread = brief(shell, "--from", shell.write("requirements.txt", "six==1.16.0\n-r missing.txt\n"))
    assert unread.code == 2 and not unread.json["checked"] and "missing.txt" in unread.json["problems"][0]
    shell.write("tensordoctor.toml", '[[ignore]]\nrule = "pandas-built-for-numpy-1"\nreason = "a"\n')
    assert brief(shell, "--from", "-", stdin=PAIR).json["left_out"] == {"ignored": 1}


@pytest.mark.parametrize("start", ["", "a", "aa"])
def test_a_long_line_is_cut_between_characters(shell, start):
    log = f'Traceback (most recent call last):\n  File "a.py", line 1, in f\nRuntimeError: {start}{"漢" * 300}\n'
    error = brief(shell, "--from", "-", "--no-redact", stdin=log).json["unexplained"]["error"]
    assert "漢...漢" in error and "\ufffd" not in error


def test_a_brief_plan_has_the_same_commands(shell, world):
    world.clash()
    world.offer("gadget", "2.0")
    short, whole = world.plan("--brief"), world.plan()
    assert short["commands"] == whole["commands"] != [] and short["changes"] == whole["changes"]
    assert short["clears"][0]["rule"] == "fault-1" and "refs" not in short["clears"][0]


@pytest.mark.parametrize("words", ["--brief", "--format sarif --brief", "fix --format json --brief -- true"])
def test_it_is_refused_where_it_would_do_nothing(shell, words):
    result = shell.doctor(*words.split())
    assert result.code == 2 and "--brief goes with --format json" in result.err
