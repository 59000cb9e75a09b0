"""Holds cures to the truth, on the broken rows of a list of installs. docs/lab.md has its format."""

import argparse
import csv
import json
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from cure import use_pip
from predictions import install
from run import HERE
from sandbox import OFFLINE, Sandbox, SetupError


def type_first_fix(sandbox, doctor, trigger):
    findings = sandbox.findings([doctor], sandbox.trigger(trigger)[1])
    command = findings[0]["fixes"][0]["command"] if findings and findings[0]["fixes"] else ""
    sandbox.run("sh", "-c", command)
    return command.partition(" --python")[0] or "no command"


def fix_until_it_runs(sandbox, doctor, _trigger):
    options = ["--python", sandbox.prefix, "--apply", "--yes", "--format=json"]
    done = sandbox.run(doctor, "fix", *options, "--", *OFFLINE, sandbox.python, "trigger.py")
    if done.returncode not in (0, 1):
        return done.stderr.strip().rpartition("\n")[2]
    answer = json.loads(done.stdout)
    changes = " ".join(f"{change['package']}=={change['to']}" for change in answer["changes"])
    return f"{answer['ending']} after {len(answer['rounds'])}: {changes}"


def fix_with_pip(sandbox, doctor, trigger):
    use_pip(sandbox)
    return fix_until_it_runs(sandbox, doctor, trigger)


WAYS = {"first-fix": type_first_fix, "uv": fix_until_it_runs, "pip": fix_with_pip}


def try_way(way, row, folder, options):
    """How it ended, and what was done."""
    sandbox = Sandbox(folder, row["python"])
    try:
        install(sandbox, row, options.as_of)
        if sandbox.trigger(row["trigger"])[0] == 0:
            return "working", ""
        start = time.monotonic()
        story = WAYS[way](sandbox, options.doctor.resolve(), row["trigger"])
        story = f"{time.monotonic() - start:.0f} s\t{story}"
        status, log = sandbox.trigger(row["trigger"])
        return ("cured", story) if status == 0 else ("broken", f"{story}\t{log.strip().splitlines()[-1][:160]}")
    except SetupError:
        return "not installed", ""
    finally:
        shutil.rmtree(sandbox.folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installs", type=Path)
    parser.add_argument("--way", action="append", choices=WAYS, help="default: each")
    parser.add_argument("--doctor", type=Path, default=HERE / "../../build/tensordoctor")
    parser.add_argument("--as-of", default="2026-12-28", help="the day whose dependencies are installed")
    options = parser.parse_args()
    totals = Counter()
    with tempfile.TemporaryDirectory(prefix="tensordoctor-lab-") as folder:
        for row in csv.DictReader(options.installs.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
            for way in options.way or WAYS:
                ending, story = try_way(way, row, folder, options)
                print(row["install"], way, ending, story, sep="\t", flush=True)
                totals[f"{way}, {ending}"] += 1
                if ending in ("working", "not installed"):
                    break
    for name, count in sorted(totals.items()):
        print(f"{name}: {count}")
    return int(any(name.endswith("broken") for name in totals))


if __name__ == "__main__":
    sys.exit(main())
