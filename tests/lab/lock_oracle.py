"""Locks made-up projects with uv, Poetry and PDM, and holds the doctor's package sets equal to their exports."""

import argparse
import functools
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from made_up_project import PYTHONS, Project, publish_wheels
from packaging.requirements import Requirement

HERE = Path(__file__).parent
SKIPPED = "Poetry did not finish locking"
PLATFORMS = {
    "linux-x86_64": ("linux", "Linux", "posix", "x86_64"),
    "linux-aarch64": ("linux", "Linux", "posix", "aarch64"),
    "macos-aarch64": ("darwin", "Darwin", "posix", "arm64"),
    "windows-x86_64": ("win32", "Windows", "nt", "AMD64"),
}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class ToolError(Exception):
    pass


@dataclass
class Case:
    """One project in its folder."""

    project: Project
    folder: Path
    index: str

    def run(self, *command, **variables):
        # The tools get no settings but the project's, and so ask no index but ours.
        home = {"PATH": os.environ["PATH"], "HOME": str(self.folder / "home"), "UV_PYTHON": sys.executable}
        quiet = {"PDM_CHECK_UPDATE": "false", "POETRY_KEYRING_ENABLED": "false", "POETRY_VIRTUALENVS_CREATE": "false"}
        environment = home | quiet | {"PDM_PYTHON": sys.executable, "PDM_USE_VENV": "false"} | variables
        done = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False, timeout=60
        )
        if done.returncode:
            raise ToolError(f"{' '.join(map(str, command))}: {done.stdout}{done.stderr}")
        return done.stdout

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def options(self, names, extra, group):
        return [word for name in names for word in (extra if name in self.project.extras else group, name)]


def with_uv(case):
    case.write(case.project.for_uv(case.index))
    case.run("uv", "lock")
    export = ["uv", "export", "--frozen", "--no-hashes", "--no-emit-workspace"]
    return "uv.lock", lambda names: case.run(*export, *case.options(names, "--extra", "--group"))


def with_poetry(case):
    case.write(case.project.for_poetry(case.index))
    case.run("poetry", "lock")
    export = ["poetry", "export", "--without-hashes", "--without-urls", "--with", "dev"]
    return "poetry.lock", lambda names: case.run(*export, *case.options(names, "--extras", "--with"))


def with_pdm(case, lock="pdm.lock", **variables):
    case.write(case.project.for_pdm(case.index))
    case.run("pdm", "lock", "--group", ":all", **variables)

    def export(names):
        # pylock.toml names its own default groups, where PDM would add all of the project's.
        left_out = [f"--without={name}" for name in case.project.groups if name not in names and lock != "pdm.lock"]
        options = [*case.options(names, "--group", "--group"), *left_out]
        return case.run("pdm", "export", "--no-hashes", "--no-extras", *options, **variables)

    return lock, export


TOOLS = {
    "uv": with_uv,
    "poetry": with_poetry,
    "pdm": with_pdm,
    "pylock": functools.partial(with_pdm, lock="pylock.toml", PDM_LOCK_FORMAT="pylock"),
}


def pins_for(export, platform, python):
    variables = ("sys_platform", "platform_system", "os_name", "platform_machine")
    environment = dict(zip(variables, PLATFORMS[platform], strict=True))
    environment |= {"python_version": python, "python_full_version": python + ".5"}
    lines = [Requirement(line) for line in export.splitlines() if line[:1].isalpha()]
    return {
        line.name: str(line.specifier).removeprefix("==")
        for line in lines
        if not line.marker or line.marker.evaluate(environment)
    }


def differences(case, tool, doctor, selections):
    lock, export = TOOLS[tool](case)
    for names in case.project.selections(selections, has_conflicts=tool == "uv"):
        exported = export(names)
        for platform, python in itertools.product(PLATFORMS, PYTHONS):
            target = ["--platform", platform, "--python-version", python, *(f"--extra={name}" for name in names)]
            packages = json.loads(case.run(doctor, "facts", "--from", lock, *target))["packages"]
            ours = {name: each.get("version") for name, each in packages.items() if name.startswith("lib")}
            theirs = pins_for(exported, platform, python)
            if ours != theirs:
                yield f"{' '.join(target)}: we have {sorted(ours.items() - theirs.items())}, and {tool} " + str(
                    sorted(theirs.items() - ours.items())
                )


def fault_of(tool, seed, root, address, options):
    # Poetry 2.5 never finishes locking some projects whose dependencies have extras.
    project = Project(random.Random(seed), asks_for_extras=tool != "poetry")
    publish_wheels(root / f"index/{tool}-{seed}", project.libraries)
    case = Case(project, root / f"{tool}-{seed}", f"{address}/{tool}-{seed}")
    try:
        return next(differences(case, tool, options.doctor.resolve(), 2 if options.light else 6), None)
    except subprocess.TimeoutExpired as error:
        # Poetry hangs on a few projects even so, which leaves nothing to compare with.
        return SKIPPED if error.cmd == ("poetry", "lock") else str(error)
    except ToolError as error:
        return str(error)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doctor", type=Path, default=HERE / "../../build/tensordoctor")
    parser.add_argument("--light", action="store_true", help="only a few projects")
    parser.add_argument("--seeds", type=int, nargs=2, metavar=("FIRST", "END"), default=(0, 10))
    parser.add_argument("--tool", action="append", choices=TOOLS, help="default: all")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the projects here")
    options = parser.parse_args()
    light = {tool: range(4 if tool == "uv" else 1) for tool in TOOLS}
    cases = [
        (tool, seed)
        for tool in options.tool or TOOLS
        for seed in (light[tool] if options.light else range(*options.seeds))
    ]
    with tempfile.TemporaryDirectory(prefix="tensordoctor-locks-") as scratch:
        root = (options.keep or Path(scratch)).resolve()
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=root / "index"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        counts = Counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            faults = pool.map(lambda case: fault_of(*case, root, address, options), cases)
            for (tool, seed), fault in zip(cases, faults, strict=True):
                outcome = {None: "ok", SKIPPED: "skip"}.get(fault, "FAIL")
                print(f"{outcome:4} {tool}, seed {seed}" + (f": {fault}" if fault else ""), flush=True)
                counts[outcome] += 1
    print(f"locks: {counts['ok']} passed, {counts['FAIL']} failed, {counts['skip']} skipped")
    return 0 if counts["ok"] and not counts["FAIL"] else 1


if __name__ == "__main__":
    sys.exit(main())
