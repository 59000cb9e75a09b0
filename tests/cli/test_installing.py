"""What someone who builds from source is told, and that docs/installing.md says the same."""

import re

import pytest
from conftest import ROOT

GUIDE = (ROOT / "docs/installing.md").read_text()


def test_one_message_names_each_library_that_is_missing_or_too_old(shell):
    shell.write("old/zlib.pc", "Name: zlib\nDescription: old\nVersion: 1.2.11\n")
    words = ["cmake", "-S", ROOT, "-B", "build", "-G", "Ninja", "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON"]
    done = shell.run(*words, PKG_CONFIG_PATH=shell.work / "old")
    assert done.code == 1 and done.err.count("CMake Error") == 1
    assert re.findall(r"\S+ \S+ or later: .*", done.err) == [
        "fmt 9.1.0 or later: not found",
        "zlib 1.2.13 or later: found 1.2.11",
    ]
    assert "conda env create -f packaging/environment.yml" in done.err


def test_the_guide_has_each_minimum():
    script = (ROOT / "packaging/cmake/dependencies.cmake").read_text()
    minimums = re.findall(r"(?m)^require_(?:package|module)\(.* ([\d.]+)\)$", script)
    assert len(minimums) > 10 and [minimum for minimum in minimums if f"| {minimum} |" not in GUIDE] == []


@pytest.mark.parametrize(("system", "manager"), [("Linux", "dnf"), ("Darwin", "brew")])
def test_another_system_is_told_the_guides_command(shell, system, manager):
    shell.write("bin/uname", f"#!/bin/sh\necho {system}\n", executable=True)
    shell.write(f"bin/{manager}", "", executable=True)
    done = shell.run("/bin/sh", ROOT / "packaging/setup.sh", "--advise", PATH=shell.work / "bin")
    (command,) = (line.strip() for line in done.err.splitlines() if f"{manager} install" in line)
    assert done.code == 1 and f"`{command}`" in GUIDE
