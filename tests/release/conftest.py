"""Tests of what `make package` left in dist/. They need a package index, and those for Windows micromamba."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
BUILD = ROOT / os.environ.get("TENSORDOCTOR_BUILD", "build")
TOOLS = Path(sys.executable).parent
BROKEN = ["pandas==2.0.3", "numpy==2.1.0"]
FAULT = "pandas-built-for-numpy-1"


def built(pattern):
    found = sorted((ROOT / "dist").glob(pattern))
    if not found:
        pytest.skip(f"dist/{pattern} was not built")
    return found[-1]


def run(*command, cwd=None, check=True, stdin="", **variables):
    inherited = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "CONDA_PREFIX")}
    done = subprocess.run(
        [str(word) for word in command],
        env=inherited | {name: str(value) for name, value in variables.items()},
        cwd=cwd or Path.home(),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


def report(*command, **options):
    done = run(*command, "--format", "json", check=False, **options)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def rules_in(document):
    return [finding["rule"] for finding in document["findings"]]


def make_venv(prefix, *packages):
    run(sys.executable, "-m", "uv", "venv", "--seed", "--python", sys.executable, prefix)
    if packages:
        run(sys.executable, "-m", "uv", "pip", "install", "--python", prefix, *packages)
    return prefix


def conda_environment(prefix, platform, *packages):
    if not shutil.which("micromamba"):
        pytest.skip("needs micromamba")
    run("micromamba", "create", "-qy", "-p", prefix, "--platform", platform, "-c", "conda-forge", *packages)
    return prefix


def unpacked(pattern, folder):
    with tarfile.open(built(pattern)) as archive:
        archive.extractall(folder)
    return next(folder.glob("*/bin/tensordoctor"))


@pytest.fixture(scope="session")
def broken(tmp_path_factory):
    prefix = make_venv(tmp_path_factory.mktemp("broken") / "env", *BROKEN)
    assert "numpy.dtype size changed" in run(prefix / "bin/python", "-c", "import pandas", check=False).stderr
    return prefix
