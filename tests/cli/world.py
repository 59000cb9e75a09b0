"""An environment with the real pip, a folder of made-up wheels for its index, and a rule to break."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest


def link_tool(shell, name):
    """Puts a program of this machine on the user's PATH, or skips the test."""
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    (shell.folder / "tools").mkdir(exist_ok=True)
    (shell.folder / "tools" / name).symlink_to(shutil.which(name))
    shell.variables |= {"PATH": f"{shell.variables['PATH']}:{shell.folder}/tools", "UV_PYTHON_DOWNLOADS": "never"}


@pytest.fixture(scope="session")
def pip_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pip")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return list(folder.glob("lib/python*/site-packages/pip*"))


class World:
    def __init__(self, shell, venv):
        self.shell, self.venv = shell, venv
        self.index = shell.folder / "index"
        self.index.mkdir()
        self.rules = 0
        shell.variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(self.index), "PIP_CONFIG_FILE": "/dev/null"}
        shell.write("tensordoctor.toml", 'rules = "rules"\n')
        self.rule("gadget ==1.0", "widget >=2", fix=["install: gadget >=2", "install: widget <2"])

    def rule(self, *when, fix=(), severity="error"):
        self.rules += 1
        text = f"id: fault-{self.rules}\ntitle: Fault {self.rules}\nseverity: {severity}\nwhen: {json.dumps(when)}\n"
        fixes = "".join(f"  - {way}\n" for way in fix)
        self.shell.write(f"rules/{self.rules}.yaml", text + (f"fix:\n{fixes}" if fix else ""))

    def offer(self, name, version, *requires, code="", more=None, python="", installed=False):
        module = name.replace("-", "_")
        info = f"{module}-{version}.dist-info"
        lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        lines += [f"Requires-Python: {python}"] if python else []
        files = {
            f"{module}/__init__.py": code,
            **(more or {}),
            f"{info}/METADATA": "\n".join(lines + [f"Requires-Dist: {text}" for text in requires]) + "\n",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
        with zipfile.ZipFile(self.index / f"{module}-{version}-py3-none-any.whl", "w") as wheel:
            for path, text in files.items():
                wheel.writestr(path, text)
            if installed:
                wheel.extractall(self.venv.site)

    def have(self, *release, **options):
        self.offer(*release, **options, installed=True)

    def use_uv(self):
        """In place of pip."""
        link_tool(self.shell, "uv")
        for link in self.venv.site.glob("pip*"):
            link.unlink()
        (self.venv.prefix / ".lock").touch()

    def move_into_project(self):
        """The environment becomes the working folder's .venv."""
        inside = self.venv.site.relative_to(self.venv.prefix)
        self.venv.prefix = self.venv.prefix.rename(self.shell.work / ".venv")
        self.venv.site = self.venv.prefix / inside
        self.shell.variables |= {"VIRTUAL_ENV": str(self.venv.prefix), "TENSORDOCTOR_PYTHON": str(self.venv.prefix)}

    def clash(self):
        self.have("gadget", "1.0")
        self.have("widget", "2.0")

    def plan(self, *options, **variables):
        return self.shell.doctor("fix", "--format", "json", *options, **variables).json

    def changes(self, *options):
        return {change["package"]: change["to"] for change in self.plan(*options)["changes"]}

    def reasons(self, *options, **variables):
        plan = self.plan(*options, **variables)
        assert plan["changes"] == []
        return " ".join(plan["unresolved"][0]["reasons"])

    def files(self):
        """All that the environment holds, but for bytecode and the room that is set aside for undoing."""
        paths = (path for path in self.venv.prefix.rglob("*") if not {"__pycache__", "spare-room"} & set(path.parts))
        return {path: path.is_file() and path.read_bytes() for path in paths}

    @property
    def installed(self):
        return sorted(path.name[:-10] for path in self.venv.site.glob("*.dist-info") if path.name[:4] != "pip-")


@pytest.fixture
def world(shell, venv, pip_files):
    for path in pip_files:
        (venv.site / path.name).symlink_to(path)
    return World(shell, venv)
