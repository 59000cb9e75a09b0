"""Fuzzes each parser, from seeds out of the project's own tests. A finding is saved beside the fuzzer."""

import argparse
import json
import os
import re
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
DATA = ROOT / "tests/data"
GOLDEN = runpy.run_path(ROOT / "tests/cli/golden_inputs.py")
METADATA = """Name: torch\nVersion: 2.4.0\nRequires-Python: >=3.8\nRequires-Dist: b[x] (>=1) ; extra == 'y'
Tag: cp312-cp312-linux_x86_64\n\n[x:os_name == 'nt']\ntorch/__init__.py,sha256=a,10\n"a,b/_C.abi3.so",,\n"""


def cells(name):
    return [cell for line in (DATA / "vectors" / name).read_text().splitlines()[::10] for cell in line.split("\t")]


def samples_in(*tests):
    """The raw strings, and the runs of plain ones, in unit tests."""
    source = "".join((ROOT / "tests/unit" / name).read_text() for name in tests)
    runs = re.findall(r'(?:"(?:[^"\\\n]|\\.)*"\s*)+', source)
    plain = ["".join(re.findall(r'"((?:[^"\\]|\\.)*)"', run)).replace("\\n", "\n").replace('\\"', '"') for run in runs]
    return [text for _, text in re.findall(r'R"(\w*)\((.*?)\)\1"', source, re.DOTALL)] + [
        t for t in plain if len(t) > 30
    ]


def small_libraries():
    source = b'int puts(const char*); int f(void) { return puts("text"); }'
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "map").write_text("V1 { f; };")
        for style in ("gnu", "sysv"):
            flags = f"-Wl,--hash-style={style},--version-script=map,-rpath,$ORIGIN,-z,noseparate-code,-z,norelro"
            subprocess.run(["cc", "-xc", "-", "-shared", "-fPIC", "-s", flags], input=source, cwd=folder, check=True)
            yield Path(folder, "a.out").read_bytes()


def small_cache():
    entry = b"".join(number.to_bytes(4, "little") for number in (0x303, 72, 82, 0, 0, 0))
    return b"glibc-ld.so.cache1.1\1".ljust(48, b"\0") + entry + b"libc.so.6\0/lib/libc.so.6\0"


def python_sources():
    """Made-up packages that use only what the fuzzed standard library has."""
    pair = runpy.run_path(ROOT / "tests/cli/package_graphs.py")["Pair"]
    for seed in range(60):
        files = pair(seed, opaque=seed % 2).files
        text = files[f"library{seed}/__init__.py"] + "#---\n" + files[f"library{seed}/one.py"]
        yield re.sub(r"import contextlib.*", "import importlib, os, re, sys, types", text).replace(
            f"library{seed}", "kit"
        )
    yield from samples_in("import_simulation_test.cpp")
    yield json.dumps({"cells": [{"cell_type": "code", "source": ["%time x\n", "y = !ls"]}]})


def project_files():
    manifests = runpy.run_path(ROOT / "tests/cli/test_project_files.py")
    for files in [*manifests["HOLD_THE_PAIR"].values(), *manifests["SOUND"].values()]:
        yield from files.values()
    locks = runpy.run_path(ROOT / "tests/cli/test_locks.py")
    package, needs = locks["package"], locks["needs"]
    old = "python_full_version < '3.11'"
    extras = {"a": [needs("pandas 2.0.3", old)], "b": [needs("pandas 2.2.3", "extra != 'extra-3-app-a'")]}
    conflicts = [[{"package": "app", "extra": name} for name in extras]]
    heading = locks["fields"]({"version": 1, "requires_python": ">=3.9", "conflicts": conflicts})
    yield heading + locks["app"](needs("numpy 2.0.2"), optional_dependencies=extras) + locks["NUMPY_AND_PANDAS"]
    poetry = package("a 1", groups=["main"], markers={"main": old}, python_versions=">=3.9") + package("a 2")
    yield from (f'{poetry}[metadata]\nlock-version = "{each}"\npython-versions = ">=3.8"' for each in ("2.0", "2.1"))
    yield '[metadata]\nlock_version = "4.5.0"\n' + package("a 1", "b>=1", groups=["default"], marker=old)
    yield 'lock-version = "1.0"\nextras = ["x"]\n' + package("a 1", table="packages", marker="'x' in extras")
    yield locks["PIXI"]


def recorded(*folders):
    return [path.read_bytes() for folder in folders for path in sorted((DATA / folder).iterdir())]


SEEDS = {
    "python-syntax": python_sources,
    "python-imports": python_sources,
    "versions": lambda: cells("versions.tsv") + cells("specifiers.tsv"),
    "markers": lambda: cells("markers.tsv") + cells("real_requirements.txt"),
    "metadata": lambda: [METADATA],
    "paste": lambda: samples_in("paste_test.cpp", "attribution_test.cpp") + recorded("h200", "installs", "tracebacks"),
    "reports": lambda: [*SEEDS["paste"](), *GOLDEN["LOGS"].values(), *map(json.dumps, GOLDEN["SNAPSHOTS"].values())],
    "packs": lambda: [(DATA / "formats/pack-1.json").read_text()],
    "requirements": lambda: [*samples_in("project_files_test.cpp"), (DATA / "formats/snapshot-1.json").read_text()],
    "projects": project_files,
    "dockerfiles": lambda: runpy.run_path(ROOT / "tests/cli/test_dockerfiles.py")["BROKEN"].values(),
    "conditions": lambda: [path.read_text() for path in sorted(ROOT.glob("rules/catalogue/*/*.yaml"))[::5]],
    "patterns": lambda: [r"(?i)\bno (?:module|file)s? [^ ]+\.(?P<a>\w{1,3})|\x41+$" + "\nNo module a.py"],
    "elf": lambda: list(small_libraries()),
    "ld-cache": lambda: [small_cache()],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fuzzer", type=Path)
    parser.add_argument("targets", nargs="*", default=SEEDS, help=", ".join(SEEDS))
    parser.add_argument("--seconds", type=int, default=300)
    options = parser.parse_args()
    failed = False
    for target in options.targets:
        corpus = options.fuzzer.parent / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(SEEDS[target]()):
            (corpus / f"seed-{number}").write_bytes(seed.encode() if isinstance(seed, str) else seed)
        flags = [f"-max_total_time={options.seconds}", "-timeout=20", f"-artifact_prefix={corpus}-"]
        # Readers go line by line, so many short texts find more than a few long ones.
        # With this many features, libFuzzer's entropic schedule takes 40% of the time.
        flags += ["-max_len=1024", "-entropic=0"] if target == "paste" else []
        done = subprocess.run(
            [options.fuzzer, *flags, corpus],
            env={**os.environ, "FUZZ_TARGET": target},
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        failed = failed or done.returncode != 0
        print(f"{target}: {done.stderr[-6000:] if done.returncode else done.stderr.splitlines()[-1]}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
