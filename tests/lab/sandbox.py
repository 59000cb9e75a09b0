"""A real environment in a temporary folder, built with uv or micromamba."""

import json
import os
import subprocess
from pathlib import Path

# Some packages report home when they are imported.
OFFLINE = ["unshare", "--map-root-user", "--net"]


class SetupError(Exception):
    pass


def find_python(version):
    """uv does not look inside pyenv's folder, and may not be able to download an interpreter."""
    root = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    return str(next(iter(sorted(root.glob(f"versions/{version}.*/bin/python"))), version))


class Sandbox:
    def __init__(self, folder, python):
        self.folder = Path(folder) / "sandbox"
        self.folder.mkdir()
        self.version = python
        self.prefix = self.folder / "env"
        self.work = self.folder / "work"
        self.work.mkdir()
        self.python = self.prefix / "bin/python"
        self.site = self.prefix / f"lib/python{python}/site-packages"
        self.variables = {"PYTHONUSERBASE": str(self.folder / "user"), "XDG_DATA_HOME": str(self.folder / "data")}
        # uv links its files into each environment, so at one path they compile to the same bytecode.
        self.variables |= {"PYTHONPYCACHEPREFIX": str(Path(folder) / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
        self.launcher = []

    def expand(self, text):
        places = {"$SITE": self.site, "$PREFIX": self.prefix, "$TMP": self.folder, "$PYTHON": self.python}
        for name, path in places.items():
            text = text.replace(name, str(path))
        return text

    def step(self, *command):
        done = subprocess.run(
            [str(word) for word in command], cwd=self.work, capture_output=True, text=True, check=False
        )
        if done.returncode != 0:
            raise SetupError(f"{' '.join(map(str, command))}\n{done.stderr[-1500:]}")
        return done.stdout

    def create(self, conda=()):
        if conda:
            self.step(
                "micromamba", "create", "-qy", "-p", self.prefix, "-c", "conda-forge", f"python={self.version}", *conda
            )
        else:
            self.step("uv", "venv", "-q", "--python", find_python(self.version), self.prefix)

    def pip(self, verb, *arguments):
        return self.step("uv", "pip", verb, "-q", "--python", self.python, *(self.expand(word) for word in arguments))

    def run(self, *command, offline=False):
        """As the user would: in the working folder, with the scenario's variables and processor."""
        return subprocess.run(
            [*(OFFLINE if offline else []), *self.launcher, *map(str, command)],
            cwd=self.work,
            env={**os.environ, **self.variables},
            capture_output=True,
            text=True,
            errors="replace",
            timeout=1800,
            check=False,
        )

    def trigger(self, code, offline=True):
        """The exit status and all that was printed."""
        script = self.work / "trigger.py"
        script.write_text(code)
        try:
            done = self.run(self.python, script, offline=offline)
        except OSError as error:
            return 127, str(error)
        return done.returncode, done.stdout + done.stderr + (
            f"\nkilled by signal {-done.returncode}" if done.returncode < 0 else ""
        )

    def log_options(self, log):
        path = self.folder / "log.txt"
        path.write_text(log)
        return ["--log", path]

    def findings(self, doctor, log=None):
        options = [] if log is None else self.log_options(log)
        done = self.run(*doctor, "--python", self.prefix, "--format", "json", "--timeout", "60", *options)
        if done.returncode not in (0, 1):
            raise SetupError(done.stderr)
        return json.loads(done.stdout)["findings"]
