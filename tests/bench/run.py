"""The default check beside its peers on real installs, then reports, logs and growth. docs/speed.md has the method."""

import argparse
import gzip
import subprocess
import sys
import tempfile
from pathlib import Path

from from_python import added_to_start
from growth import REPORT, write_log, write_packages, write_rules, write_source
from locks import write_uv_lock
from measure import in_turns, megabytes, milliseconds, print_table
from planning import beyond_the_installer

ROOT = Path(__file__).resolve().parent.parent.parent
LARGE = """jupyter pandas scikit-learn scipy matplotlib seaborn plotly polars pyarrow dask[complete] xarray statsmodels
mlflow optuna datasets transformers spacy nltk gradio streamlit langchain langchain-community openai boto3 sphinx
google-cloud-bigquery azure-storage-blob opencv-python-headless scikit-image lightgbm shap onnxruntime wandb
dvc prefect"""
INSTALLS = {"torch": ["torch", "transformers"], "tensorflow": ["tensorflow"], "large": LARGE.split()}
AIMS = {"One pasted report": 15, "A `uv.lock` of 2 MB": 300, "A `uv.lock` of 20 MB": 3000} | {
    f"`{option}`, 100 MB{form}": 2000 for option in ("--log", "--from") for form in ("", " in gzip")
}
AS_OF = "2026-12-20"
# Imports the top-level packages of every distribution, and lists the source files that this read.
IMPORT_ALL = """
import importlib.metadata, os, sys
listing = sys.argv.pop()
for name in sorted(importlib.metadata.packages_distributions()):
    try:
        if name.isidentifier() and not name.startswith("_") and name not in ("tests", "examples", "docs", "setup"):
            __import__(name)
    except BaseException:
        pass
paths = {getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values())}
with open(listing, "w") as file:
    print(*(path for path in paths if str(path).endswith(".py") and os.path.isfile(path)), sep="\\n", file=file)
os._exit(0)
"""


def install(prefix, packages):
    if not (prefix / "installed").exists():
        subprocess.run(["uv", "venv", "-q", "--clear", "--seed", "--python", sys.executable, prefix], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "-p", prefix, "--exclude-newer", AS_OF, *packages], check=True)
        (prefix / "installed").touch()
    return prefix


def against_peers(doctor, folder, cold):
    prefixes = {name: install(folder / name, packages) for name, packages in INSTALLS.items()}
    peer = next(install(folder / "env-doctor", ["env-doctor"]).glob("lib/*/site-packages"))
    collect_env = next(prefixes["torch"].glob("lib/*/site-packages/torch/utils/collect_env.py"))
    (folder / collect_env.name).write_text(collect_env.read_text())
    # It checks the interpreter that it runs in, and is kept from the network.
    env_doctor = f"import sys; sys.path.append({str(peer)!r}); from env_doctor.cli import main; main(['check'])"
    for name, prefix in prefixes.items():
        python = prefix / "bin/python"
        ours = [doctor, "--quick", "--python", prefix]
        uv = ["uv", "pip", "check", "-p", prefix]
        slow = [
            [python, "-m", "pip", "check"],
            ["env", f"PATH={prefix}/bin:/usr/bin:/bin", python, folder / collect_env.name],
            ["unshare", "-rn", python, "-c", env_doctor],
        ]
        yield [
            f"{name}, {len(list(prefix.glob('lib/*/site-packages/*.dist-info')))} packages",
            *in_turns(ours, uv),
            *(milliseconds(command, runs=3) for command in slow),
            *(megabytes(command) for command in (ours, uv)),
            *(milliseconds(command, runs=3, cold=True) if cold else "" for command in (ours, uv)),
        ]


def against_importing(doctor, folder, cold):
    for name, packages in INSTALLS.items():
        prefix = install(folder / name, packages)
        python = ["unshare", "-rn", "env", "PYTHONDONTWRITEBYTECODE=", prefix / "bin/python", "-c"]
        ours = [doctor, "--python", prefix]
        files = folder / f"{name}-files.txt"
        subprocess.run([*python, IMPORT_ALL, files], capture_output=True, check=True)
        asked = [[*python, f"import {', '.join(packages)}"]] if name != "large" else []
        times = in_turns(ours, ["xargs", "-a", files, "cat"], [*python, IMPORT_ALL, files], *asked, rounds=3, runs=2)
        yield [
            name,
            len(files.read_text().split()),
            *times,
            *([""] if not asked else []),
            megabytes(ours),
            milliseconds(ours, runs=3, cold=True) if cold else "",
        ]


def made_up_inputs(doctor, folder):
    report = folder / "report.md"
    report.write_text(REPORT)
    cases = {"One pasted report": ["--from", report]}
    # Only a name that no rule knows makes it unpack a package's history, and torch's is among the largest.
    (folder / "typo.md").write_text("AttributeError: module 'torch.nn' has no attribute 'Linnear'\n")
    cases["A report that needs torch's history"] = ["--from", folder / "typo.md"]
    for size in (10, 100):
        log = write_log(folder / f"{size}.log", size)
        cases[f"`--log`, {size} MB"] = ["--python", sys.executable, "--log", log]
        cases[f"`--from`, {size} MB"] = ["--from", log]
    packed = folder / "100.log.gz"
    packed.write_bytes(gzip.compress(log.read_bytes(), compresslevel=6))
    cases["`--log`, 100 MB in gzip"] = ["--python", sys.executable, "--log", packed]
    cases["`--from`, 100 MB in gzip"] = ["--from", packed]
    # Below 4 MiB a log is not condensed, so every line goes through every reader.
    cases["`--from`, 4 MB"] = ["--from", write_log(folder / "4.log", 4)]
    for name, text in {"one line of 4 MB": "word " * 800_000, "a million short lines": "ab\n" * 1_000_000}.items():
        (folder / name).write_text(text + REPORT)
        cases[f"`--from`, {name}"] = ["--from", folder / name]
    for size in (2, 20):
        cases[f"A `uv.lock` of {size} MB"] = ["--from", write_uv_lock(folder / f"{size}.lock", size)]
    for count in (100, 1000):
        steps = "".join(f"RUN cd /app && pip install p{number}==1.0 numpy==2.1.0\n" for number in range(count))
        (folder / f"{count}.Dockerfile").write_text(f"FROM python:3.12\n{steps}")
        cases[f"A Dockerfile with {count} installs"] = ["--from", folder / f"{count}.Dockerfile"]
    for count in (400, 4000):
        cases[f"{count} packages"] = ["--python", write_packages(folder / f"env{count}", count)]
    for size in (10, 100):
        cases[f"{size} MB of source"] = ["--python", write_source(folder / f"source{size}", size)]
    for count in (700, 7000):
        cases[f"{count} more rules, from YAML"] = [
            "--from",
            report,
            "--rules",
            write_rules(folder / f"r{count}", count),
        ]
    for name, options in cases.items():
        if subprocess.run([doctor, *options], capture_output=True, check=False).returncode > 1:
            raise SystemExit(f"could not check: {name}")
        taken = milliseconds([doctor, *options], runs=300 if "report" in name else 3)
        yield name, taken, AIMS.get(name, ""), megabytes([doctor, *options])


def with_a_pack(doctor, folder):
    """The built-in rules once more, as an installed pack."""
    packs = folder / "data/tensordoctor/packs"
    packs.mkdir(parents=True)
    rules = [word for name in ("catalogue", "tables/lookups") for word in ("--rules", ROOT / "rules" / name)]
    subprocess.run([doctor, "rules", "build", *rules, "--name=all", "--serial=1", "-o", packs / "all.json"], check=True)
    for name, options in {
        "A check": ["--python", sys.executable],
        "A report": ["--from", folder / "report.md"],
    }.items():
        yield (
            name,
            *in_turns(*(["env", f"XDG_DATA_HOME={folder / data}", doctor, *options] for data in ("none", "data"))),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doctor", type=Path, required=True)
    parser.add_argument("--folder", type=Path, required=True, help="where the installs are kept; about 12 GB")
    parser.add_argument("--cold", action="store_true", help="also with the page cache dropped, which needs root")
    options = parser.parse_args()
    doctor = options.doctor.resolve()
    print(f"The program is {doctor.stat().st_size / 1e6:.1f} MB; the aim is under 20.")
    print_table(
        ["Install", "Files", "Check, ms", "`cat`", "Importing all", "Importing those asked for", "MB", "Cold, ms"],
        against_importing(doctor, options.folder.resolve(), options.cold),
    )
    times = ["`--quick`", "`uv pip check`", "`pip check`", "`collect_env`", "env-doctor"]
    print_table(
        ["Install", *(f"{name}, ms" for name in times), "Our MB", "uv's MB", "Ours cold, ms", "uv cold, ms"],
        against_peers(doctor, options.folder.resolve(), options.cold),
    )
    print_table(
        ["Install", "A bare start, ms", "With `check(quick=True)`", "Added", "Aim"],
        added_to_start(doctor, {name: install(options.folder.resolve() / name, it) for name, it in INSTALLS.items()}),
    )
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Input", "ms", "Aim, ms", "MB"], made_up_inputs(doctor, Path(folder)))
        print_table(["Input", "Without a pack, ms", "With one, ms"], with_a_pack(doctor, Path(folder)))
        plans = beyond_the_installer(doctor, Path(folder) / "plans", options.folder.resolve() / "large")
        print_table(["Plan", "Calls of uv", "uv, ms", "Beyond that, ms", "Aim, ms"], plans)


if __name__ == "__main__":
    main()
