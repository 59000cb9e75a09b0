"""The GitHub Action's scripts, with a server of our own in GitHub's place."""

import json
import re
import sys

import pytest
from conftest import BUILD, ROOT

ACTION = ROOT / "packaging/action"
COMMENTS = "/repos/team/project/issues/7/comments"
VERSIONS = "```\nnumpy==2.1.0\npandas==2.0.3\n```\n"
ERROR = "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88\n"
HEADING = 'Traceback (most recent call last):\n  File "app.py", line 1, in <module>\n    import kit\n'
NO_VERSIONS = HEADING + "ModuleNotFoundError: No module named 'seaborn'\n"
OWN_BUG = (
    f"kit==1.2.0\nnumpy==2.1.0\n{HEADING}"
    '  File "/v/lib/python3.11/site-packages/kit/__init__.py", line 3, in <module>\n    A = confg["a"]\n'
    "NameError: name 'confg' is not defined\n"
)


@pytest.fixture
def github(serve):
    server = serve()
    server.pages = {COMMENTS: (201, {}, {}), f"{COMMENTS}?per_page=100": (200, {}, [{"body": "Me too."}])}
    return server


@pytest.fixture
def open_issue(shell, github):
    def run(body, programs=BUILD):
        event = shell.write("event.json", json.dumps({"issue": {"number": 7, "title": "It fails", "body": body}}))
        variables = {"GITHUB_API_URL": github.url, "GITHUB_REPOSITORY": "team/project", "GITHUB_TOKEN": "made-up"}
        script = ACTION / "comment_on_issue.py"
        return shell.run(sys.executable, script, PATH=f"{programs}:/usr/bin:/bin", GITHUB_EVENT_PATH=event, **variables)

    return run


def test_a_firm_finding_gets_one_comment(shell, github, open_issue):
    assert open_issue(VERSIONS + ERROR + "$(touch ran) `touch ran`").code == 0
    (comment,) = github.posted
    assert "pandas 2.0.3 was built for NumPy 1" in comment["body"] and "'numpy<2'" in comment["body"]
    assert github.requests[-1] == (COMMENTS, "Bearer made-up") and not (shell.work / "ran").exists()

    github.pages[f"{COMMENTS}?per_page=100"] = (200, {}, [comment])
    assert open_issue(VERSIONS + ERROR).code == 0 and len(github.posted) == 1


@pytest.mark.parametrize("body", [None, "Please add a dark theme.", VERSIONS, ERROR, NO_VERSIONS, OWN_BUG])
def test_anything_less_gets_none(github, open_issue, body):
    assert open_issue(body).code == 0 and github.requests == []


def test_what_the_diagnosis_quotes_stays_text(shell, github, open_issue):
    quoted = "@someone #1 [a](https://example.com) <img src=x>\n````\n# heading"
    finding = {"status": "confirmed", "severity": "error", "title": quoted, "why": "```", "fixes": []}
    finding |= {"rule": "ours", "evidence": ["an error", "kit 1.0"]}
    shell.write("report.json", json.dumps({"findings": [finding]}))
    program = shell.write("bin/tensordoctor", "#!/bin/sh\ncat report.json\n", executable=True)
    open_issue("anything", program.parent)
    prose, fence, code = re.fullmatch(r"(?s)([^`]*)\n(`+)text\n(.*)\n\2", github.posted[0]["body"]).groups()
    assert "@someone" in code and fence not in code and not re.search(r"[@#\[]|<img", prose)


def test_a_refusal_names_the_permission(github, open_issue):
    github.pages[COMMENTS] = (403, {}, {})
    result = open_issue(VERSIONS + ERROR)
    assert result.code == 1 and "issues: write" in result.err


@pytest.mark.parametrize(
    ("system", "program", "code", "says"),
    [
        ("Linux", "apt-get", 0, "cache-key=tensordoctor-X64-"),
        ("macOS", "brew", 1, "On this macOS runner, put tensordoctor on PATH"),
        ("Windows", "tensordoctor", 0, ""),
    ],
)
def test_each_runner_builds_uses_the_installed_program_or_says_why_not(shell, system, program, code, says):
    programs = shell.write(f"bin/{program}", "", executable=True).parent
    output = shell.write("output", "")
    runner = {"RUNNER_OS": system, "RUNNER_ARCH": "X64", "GITHUB_OUTPUT": output}
    result = shell.run(ACTION / "prepare.sh", PATH=f"{programs}:/usr/bin:/bin", **runner)
    said = result.out + output.read_text()
    assert result.code == code and says in said and bool(said) == bool(says)
