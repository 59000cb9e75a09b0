"""What a call of tensordoctor.check(quick=True) adds to a program's start, with the import of the module."""

import compileall
import shutil
import subprocess
import tempfile
from pathlib import Path

from measure import in_turns

MODULE = Path(__file__).resolve().parent.parent.parent / "packaging/python/tensordoctor"
CALL = "import tensordoctor; assert tensordoctor.check(quick=True).checked"
AIM_MS = 100


def added_to_start(doctor, prefixes):
    with tempfile.TemporaryDirectory() as folder:
        # As `pip install --target` lays the wheel out, so that the installs stay as they are.
        compileall.compile_dir(shutil.copytree(MODULE, Path(folder, "tensordoctor")), quiet=1)
        Path(folder, "bin").mkdir()
        Path(folder, "bin/tensordoctor").symlink_to(doctor)
        for name, prefix in prefixes.items():
            python = ["env", f"PYTHONPATH={folder}", prefix / "bin/python", "-c"]
            subprocess.run([*python, CALL], check=True)
            bare, checking = in_turns([*python, "pass"], [*python, CALL])
            yield name, bare, checking, checking - bare, AIM_MS
