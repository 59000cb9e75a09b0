"""Versions in lists of unknown names, in warnings, and in the story of an upgrade."""

import json

import pytest

REPORT = {
    "pip_version": "25.0",
    "install": [{"metadata": {"name": "six", "version": "1.16.0", "summary": "torch 2.0"}}],
}
CASES = [
    ("- oddlib: 2025.9.9\n- Python: 3.11\n- trl: 0.27.0", {"oddlib": "2025.9.9", "trl": "0.27.0"}),
    ("oddlib 1.2.3\ntorch 2.4.0", {"oddlib": "1.2.3", "torch": "2.4.0"}),
    ("I run oddlib 1.2.3, torch 2.4.0 and rare-one==0.3", {"oddlib": "1.2.3", "torch": "2.4.0", "rare-one": "0.3"}),
    ("loss: 0.25\n\nIt then stops.\ntorch: 2.4.0", {"torch": "2.4.0"}),
    ("I run ubuntu 22.04.3, torch 2.4.0 and Docker 24.0.1", {"torch": "2.4.0"}),
    (
        "numpy      ✅ 1.26.4<=2.1.1,>=1.23.0\ntorch      ❌ 1.7.1+cpu>=1.8.0\npy-cpuinfo ✅ 9.0.0",
        {"numpy": "1.26.4", "torch": "1.7.1+cpu", "py-cpuinfo": "9.0.0"},
    ),
    ("Requirement already satisfied: six in /v (from torch==2.4.0) (1.16.0)", {"six": "1.16.0"}),
    ("Project name: Kit\nProject version: 2.0.2\ntorch version: 2.4.0", {"torch": "2.4.0"}),
    (json.dumps(REPORT, indent=2), {"six": "1.16.0"}),
    ("a.py:1: UserWarning: needs numpy 2.0, but you have numpy 1.26.4", {"numpy": "1.26.4"}),
    ("UserWarning: You are using torch version 2.4.0. If you have torch 2.6.0, this is faster", {"torch": "2.4.0"}),
    ("UserWarning: The installed version of scipy is 1.10.1, and your cup is 2.0", {"scipy": "1.10.1"}),
    ("WARNING: Please upgrade to torch >= 2.11.0 (found 2.9.1+cu130).", {"torch": "2.9.1+cu130"}),
    ("UserWarning: Pandas requires version '2.8.4' or newer of 'numexpr' (version '2.7.3' currently installed).",
     {"numexpr": "2.7.3"}),
    ("I upgraded numpy to 2.1.0. Do not set torch to 2.0.1", {"numpy": "2.1.0"}),
    ("It worked with pandas 2.0.3 and numpy 1.26.4.\nAfter upgrading to numpy 2.1.0 it stops.",
     {"pandas": "2.0.3", "numpy": "2.1.0"}),
    ("It works with pandas 2.0.3.\nGoing up to numpy 2.1.0 breaks it.", {"pandas": "2.0.3", "numpy": "2.1.0"}),
    ("I have pandas 2.0.3. Try upgrading to numpy 2.1.0, or upgrading torch to 2.4.0", {"pandas": "2.0.3"}),
    ("It works with pandas 2.0.3 elsewhere.\nHere I have numpy 2.1.0.", {"numpy": "2.1.0"}),
    ("It worked with pandas 2.0.3.\nAfter upgrading to Python 3.13, numpy 2.1.0 stops.", {"numpy": "2.1.0"}),
]  # fmt: skip


@pytest.mark.parametrize(("text", "versions"), CASES)
def test_versions(shell, text, versions):
    assert shell.doctor("facts", "--from", "-", stdin=text).versions == versions
