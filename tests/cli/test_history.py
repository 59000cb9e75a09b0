"""The built-in history of names, on changes for which there is no rule."""

import tomllib

import pytest
from conftest import ROOT

LISTED = tomllib.loads((ROOT / "tools/history/packages.toml").read_text())


def first_finding(shell, text):
    return shell.check("--from", "-", stdin=text).json["findings"][0]


def traceback(error, source="run()", asker="/home/u/app.py"):
    return f'Traceback (most recent call last):\n  File "{asker}", line 1, in <module>\n    {source}\n{error}\n'


def test_every_listed_package_has_a_history():
    files = {path.stem for path in (ROOT / "rules/generated/history").iterdir()}
    assert files == {"python", *LISTED["providers"], *LISTED["dependents"]}
