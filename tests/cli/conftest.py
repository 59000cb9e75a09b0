"""Tests of the program itself. TENSORDOCTOR_BUILD names the build folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from made_up_index import index  # noqa: F401
from servers import secure_server, serve  # noqa: F401
from world import pip_files, world  # noqa: F401

ROOT = Path(__file__).parent.parent.parent
BUILD = ROOT / os.environ.get("TENSORDOCTOR_BUILD", "build")
DOCTOR = BUILD / "tensordoctor"
DATA = ROOT / "tests/data"
TORCH_FOR_CUDA_12 = "__version__ = '2.4.0+cu121'\ncuda = '12.1'\n"


class Result:
    def __init__(self, done):
        self.code = done.returncode
        self.out = done.stdout.decode()
        self.err = done.stderr.decode(errors="replace")

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def findings(self):
        return [(finding["severity"], finding["rule"]) for finding in self.json["findings"]]

    def fact(self, name):
        return self.json["facts"].get(name, {}).get("value")

    @property
    def versions(self):
        return {name: package.get("version") for name, package in self.json["packages"].items()}


class Shell:
    """A user's shell: an empty home, a working folder, and few variables."""

    def __init__(self, folder):
        self.folder = folder
        self.work = folder / "work"
        self.work.mkdir()
        self.variables = {"PATH": "/usr/bin:/bin", "HOME": str(folder / "home")}

    def run(self, *command, stdin=b"", **variables):
        environment = {**self.variables, **{name: str(value) for name, value in variables.items()}}
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        command = [str(word) for word in command]
        return Result(
            subprocess.run(command, cwd=self.work, env=environment, input=stdin, capture_output=True, timeout=120)
        )

    def doctor(self, *arguments, **options):
        return self.run(DOCTOR, *arguments, **options)

    def check(self, *arguments, **options):
        return self.doctor("--format", "json", *arguments, **options)

    def write(self, name, content, executable=False):
        path = self.work / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if executable:
            path.chmod(0o755)
        return path


class Venv:
    """A real virtual environment, activated, into which tests put small made-up packages."""

    def __init__(self, shell):
        self.prefix = shell.folder / "venv"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.prefix], check=True)
        self.python = self.prefix / "bin/python"
        self.site = next(self.prefix.glob("lib/python*/site-packages"))
        self.user_site = shell.folder / "home/.local" / self.site.relative_to(self.prefix)
        shell.variables |= {"PATH": f"{self.prefix}/bin:/usr/bin:/bin", "VIRTUAL_ENV": str(self.prefix)}

    def install(self, name, version, requires=(), files=None, tag="py3-none-any", site=None):
        site = site or self.site
        info = site / f"{name.replace('-', '_')}-{version}.dist-info"
        info.mkdir(parents=True)
        lines = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {text}" for text in requires)]
        (info / "METADATA").write_text("\n".join(lines) + "\n")
        (info / "WHEEL").write_text(f"Tag: {tag}\n")
        (info / "INSTALLER").write_text("pip\n")
        files = files or {f"{name.replace('-', '_')}/__init__.py": f"__version__ = '{version}'\n"}
        for path, text in files.items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(text)
        (info / "RECORD").write_text("".join(f"{path},{hash(text)},{len(text)}\n" for path, text in files.items()))
        return info


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite tests/data/golden with today's output")


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
def venv(shell):
    return Venv(shell)
