"""Times a command with hyperfine, and takes its own peak memory."""

import json
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path

DROP_CACHES = Path("/proc/sys/vm/drop_caches")


def milliseconds(command, runs, cold=False):
    """The median. A check that finds something exits with 1, so the status is not judged."""
    with tempfile.NamedTemporaryFile() as results:
        start = ["--prepare", f"sh -c 'sync; echo 3 >{DROP_CACHES}'"] if cold else ["--warmup", str(1 + runs // 10)]
        options = ["-N", "--ignore-failure", "--runs", str(runs), *start, "--export-json", results.name]
        subprocess.run(["hyperfine", *options, shlex.join(map(str, command))], check=True, capture_output=True)
        return 1000 * json.load(results)["results"][0]["median"]


def in_turns(*commands, rounds=7, runs=15):
    """Their medians over several rounds, so that a busy moment of the machine does not fall on one alone."""
    results = [[milliseconds(command, runs) for command in commands] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*results, strict=True)]


def megabytes(command):
    """Of the largest process: the command's own, unless a child of it is larger still."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True, check=False)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def print_table(heading, rows):
    print(f"\n| {' | '.join(heading)} |\n|{'---|' * len(heading)}")
    for row in rows:
        cells = (f"{cell:.{1 if cell < 100 else 0}f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
