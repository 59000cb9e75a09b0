"""What the release workflow asks of each system, on that system."""

import subprocess
import sys

from conftest import BROKEN, FAULT, ROOT, make_venv, report, rules_in, run

FROM_PYTHON = """
import os, tensordoctor
try:
    import pandas
except ValueError:
    report = tensordoctor.check()
is_typed = os.path.exists(os.path.join(tensordoctor.__path__[0], "py.typed"))
print(report.verdict, report.findings[0].rule, report.findings[0].status, is_typed)
"""


def test_the_wheel_diagnoses_a_broken_environment_and_fixes_it(tmp_path):
    prefix = make_venv(tmp_path / "env", *BROKEN)
    python = prefix / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    run(
        python,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--only-binary=:all:",
        "--find-links",
        ROOT / "dist",
        "tensordoctor",
    )
    assert rules_in(report(python, "-m", "tensordoctor")) == [FAULT]
    assert run(python, "-c", FROM_PYTHON).stdout.split() == ["problems", FAULT, "confirmed", "True"]
    run(python, "-m", "tensordoctor", "fix", "--apply", "--yes", XDG_DATA_HOME=tmp_path)
    assert subprocess.call([python, "-c", "import pandas"]) == 0
