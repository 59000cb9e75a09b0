"""Holds the readers of requirements files and pyproject.toml to pip itself.

Each seed makes a project over made-up wheels. The packages that the doctor reads must be those that pip would
install, each at a version that the doctor allows. It needs no index: docs/lab.md says how to run it.
"""

import argparse
import json
import platform
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from pip._vendor.packaging.specifiers import SpecifierSet
from pip._vendor.packaging.utils import canonicalize_name

NAMES = [f"made-up-{letter}" for letter in "abcdefghijklmn"]
VERSIONS = ["1.0", "1.5.0", "2.0"]
# All admit 1.5.0, so that any choice of them can be installed.
SPECIFIERS = ["", "", "==1.5.0", " == 1.5", ">=1", "<2", " (>1.0,<2)", "~=1.0", "==1.*", "!=2.0, >=1.0", "==v1.5.0"]
MARKERS = [
    "sys_platform == 'linux'",
    'sys_platform=="win32"',
    "os_name != 'nt' and python_version >= '3.9'",
    "python_version < '3.10' or platform_system == 'Darwin'",
    "(python_version > '3.8' or os_name == 'nt') and 'x86' in platform_machine",
    "'3.12' <= python_version",
    "python_full_version >= '3.11.2'",
    "implementation_name == 'pypy'",
    "platform_system not in 'Windows Darwin'",
]
EXTRAS = ["gpu", "dev-tools", "all"]


def write_wheels(folder):
    for name in NAMES:
        for version in VERSIONS:
            stem = f"{name.replace('-', '_')}-{version}"
            with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as wheel:
                metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nProvides-Extra: x\n"
                wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
                wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")


class MadeUpFiles:
    def __init__(self, seed, folder, wheels):
        self.dice = random.Random(seed)
        self.folder = folder
        self.wheels = wheels
        self.count = 0

    def spelling(self, name):
        name = name.replace("-", self.dice.choice("-_."))
        return self.dice.choice([name, name.upper(), name.title()])

    def marker(self, separators=(";", " ; ", "; ")):
        return self.dice.choice(separators) + self.dice.choice(MARKERS) if self.dice.random() < 0.4 else ""

    def requirement(self, extras=("", "", "[x]", " [ X ]")):
        name = self.spelling(self.dice.choice(NAMES))
        return name + self.dice.choice(extras) + self.dice.choice(SPECIFIERS) + self.marker()

    def requirements(self):
        return [self.requirement() for _ in range(self.dice.randint(1, 3))]

    def line(self, path, depth):
        roll = self.dice.random()
        if roll < 0.15 and depth < 3:
            option = self.dice.choice(["-r ", "-r", "--requirement ", "--requirement="])
            return option + self.requirements_file(path.parent, depth + 1)
        if roll < 0.22:
            self.count += 1
            name = f"limits{self.count}.txt"
            (path.parent / name).write_text(self.requirement(extras=[""]) + "\n")
            return self.dice.choice(["-c ", "--constraint="]) + name
        if roll < 0.28:
            name = self.dice.choice(NAMES)
            wheel = self.wheels / f"{name.replace('-', '_')}-1.5.0-py3-none-any.whl"
            return self.dice.choice([str(wheel), wheel.as_uri(), f"{name}@{wheel.as_uri()}"]) + self.marker([" ; "])
        if roll < 0.38:
            return self.dice.choice(["", "  ", f"# {self.requirement()}", "# note \\", "--prefer-binary"])
        text = self.requirement()
        cut = self.dice.randrange(1, len(text))
        if self.dice.random() < 0.2 and " " not in text[cut - 1 : cut + 1]:
            text = f"{text[:cut]}\\\n{text[cut:]}"
        endings = ["", "", " ", "\t# why", " # via x; y", " \\\n", " \\\n  # via z", " # swallows \\\nmade-up-a"]
        return self.dice.choice(["", "", "  ", "\t"]) + text + self.dice.choice(endings)

    def requirements_file(self, folder, depth=0):
        """Returns its path from that folder."""
        self.count += 1
        name = f"{self.dice.choice(['', 'more/']) if depth else ''}requirements{self.count}.txt"
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        lines = [self.line(path, depth) for _ in range(self.dice.randint(1, 6))]
        text = "\n".join([*lines, NAMES[0]]) + self.dice.choice(["", "\n"])
        text = text.replace("\n", self.dice.choice(["\n", "\r\n"]))
        path.write_bytes(text.encode(self.dice.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))
        return name

    def listed(self, requirements, as_file):
        if not as_file:
            return json.dumps(requirements)
        self.count += 1
        (self.folder / f"list{self.count}.txt").write_text("# note\n" + "\n".join(requirements))
        return f'{{file = "list{self.count}.txt"}}'

    def pyproject(self):
        is_dynamic = self.dice.random() < 0.4
        lines = ["[project]", 'name = "the-app"', 'version = "1"']
        if is_dynamic:
            lines += ['dynamic = ["dependencies", "optional-dependencies"]', "[tool.setuptools.dynamic]"]
        lines.append(f"dependencies = {self.listed([NAMES[0], *self.requirements()], is_dynamic)}")
        for index, extra in enumerate(EXTRAS):
            own = self.requirements()
            if index > 0 and self.dice.random() < 0.6:
                own.append(f"{self.spelling('the-app')}[{self.dice.choice(EXTRAS[:index])}]{self.marker()}")
            lines.append(f"optional-dependencies.{extra} = {self.listed(own, is_dynamic)}")
        (self.folder / "pyproject.toml").write_text("\n".join([*lines, "[tool.setuptools]", "packages = []"]))

    def make(self):
        """Returns pip's arguments and the doctor's."""
        if self.dice.random() < 0.6:
            name = self.requirements_file(self.folder)
            return ["--no-deps", "-r", name], ["--from", name]
        # With --no-deps pip would list only the project. The made-up wheels need nothing themselves.
        self.pyproject()
        extras = self.dice.sample(EXTRAS, self.dice.randint(1, 2))
        if self.dice.random() < 0.5:
            options = [word for extra in extras for word in ("--extra", self.spelling(extra))]
            return [f".[{','.join(extras)}]"], ["--from", "pyproject.toml", *options]
        (self.folder / "requirements.txt").write_text(f".[{','.join(extras)}]\n{self.requirement()}\n")
        return ["-r", "requirements.txt"], ["--from", "requirements.txt"]


def disagreement(seed, doctor, wheels):
    with tempfile.TemporaryDirectory() as folder:
        for_pip, for_doctor = MadeUpFiles(seed, Path(folder), wheels).make()
        pip = [sys.executable, "-m", "pip", "--isolated", "install", "--quiet", "--dry-run", "--ignore-installed"]
        pip += ["--no-index", "--find-links", wheels, "--no-build-isolation", "--report", "-"]
        theirs = subprocess.run([*pip, *for_pip], cwd=folder, capture_output=True, text=True)
        if theirs.returncode != 0:
            return f"pip failed: {theirs.stderr}"
        command = [doctor, "--format", "json", "--python-version", platform.python_version(), *for_doctor]
        ours = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if ours.returncode != 0 or json.loads(ours.stdout)["problems"]:
        return f"not read whole: {ours.stderr or json.loads(ours.stdout)['problems']}"
    entries = [entry["metadata"] for entry in json.loads(theirs.stdout)["install"]]
    installed = {canonicalize_name(entry["name"]): entry["version"] for entry in entries}
    installed.pop("the-app", None)
    packages = json.loads(ours.stdout)["packages"]
    if packages.keys() != installed.keys():
        return f"only one side has {sorted(packages.keys() ^ installed.keys())}"
    for name, package in packages.items():
        allowed = package.get("range") or (f"=={package['version']}" if package.get("version") else "")
        # pip takes the newest that is allowed, so a range that is too wide shows too.
        if max(SpecifierSet(allowed).filter(VERSIONS), default=None) != installed[name]:
            return f"pip takes {name} {installed[name]}, and we read '{allowed}'"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doctor", type=lambda path: Path(path).resolve(), default="build/tensordoctor")
    parser.add_argument("--seeds", type=int, nargs=2, default=[0, 100], metavar=("FIRST", "END"))
    options = parser.parse_args()
    seeds = range(*options.seeds)
    faults = 0
    with tempfile.TemporaryDirectory() as wheels:
        write_wheels(Path(wheels))
        for seed in seeds:
            if fault := disagreement(seed, options.doctor, Path(wheels)):
                print(f"seed {seed}: {fault}", flush=True)
                faults += 1
    print(f"{len(seeds) - faults} of {len(seeds)} projects agree with pip")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
