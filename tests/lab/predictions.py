"""Holds predicted import failures to real ones. docs/lab.md has the format of a list of installs."""

import argparse
import csv
import datetime
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

from run import HERE
from sandbox import OFFLINE, Sandbox, SetupError
from sweep import release_as_of


def install(sandbox, row, as_of):
    """Returns what was asked for, with each NAME@DATE as the release of that day."""
    sandbox.create()
    asked = []
    for step in filter(None, (row["install"], row.get("then"))):
        words = [
            release_as_of(sandbox, name, datetime.date.fromisoformat(day)) if day else name
            for name, _, day in (word.partition("@") for word in step.split())
        ]
        try:
            sandbox.pip("install", "--exclude-newer", as_of, "--only-binary", ":all:", *words)
        except SetupError:
            sandbox.pip("install", "--exclude-newer", as_of, "--only-binary", "numpy,scipy,pandas,tokenizers", *words)
        asked += words
    return " ".join(asked)


def judge_claim(failure, real):
    """A broken package can hide a false claim, so the exception, the name and the file must all be the real ones."""
    if real.returncode == 0:
        return "false"
    file = Path(failure["chain"][-1]["origin"].rpartition(":")[0]).name
    name = (
        failure["error"][:40].rstrip(".") if failure["kind"] == "refusal" else failure.get("name") or failure["module"]
    )
    signs = [failure["error"].partition(":")[0], file]
    is_real = all(sign in real.stderr for sign in signs) and (name in real.stderr or failure["error"] in real.stderr)
    return "true" if is_real else "fails-otherwise"


def examine(sandbox, doctor, trigger):
    sandbox.launcher = OFFLINE
    (sandbox.work / "trigger.py").write_text(trigger + "\n")
    real = sandbox.run(sandbox.python, "trigger.py")
    result = {"broken": real.returncode != 0, "claims": Counter(), "error": real.stderr.strip().rpartition("\n")[2]}
    for mode, options in {"quick": ["--quick"], "plain": [], "script": ["trigger.py"]}.items():
        report = json.loads(sandbox.run(doctor, "--python", sandbox.prefix, "--format=json", *options).stdout)
        result[mode] = any(finding["severity"] == "error" for finding in report["findings"])
    for failure in report.get("import_failures", []):
        if failure["reach"] == "certain":
            shown = sandbox.run(sandbox.python, "-c", failure["statement"]) if "package" in failure else real
            result["claims"][judge_claim(failure, shown)] += 1
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installs", type=Path)
    parser.add_argument("--doctor", type=Path, default=HERE / "../../build/tensordoctor")
    parser.add_argument("--as-of", default="2026-12-28", help="the day whose dependencies are installed")
    options = parser.parse_args()
    totals = Counter()
    for row in csv.DictReader(options.installs.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        with tempfile.TemporaryDirectory(prefix="tensordoctor-lab-") as folder:
            sandbox = Sandbox(folder, row["python"])
            try:
                asked = install(sandbox, row, options.as_of)
            except SetupError:
                print(row["install"], "not installed", sep="\t", flush=True)
                continue
            result = examine(sandbox, options.doctor.resolve(), row["trigger"])
        state = "broken" if result["broken"] else "working"
        errors = [mode for mode in ("quick", "plain", "script") if result[mode]]
        totals.update([state, *(f"{state} with an error, {mode}" for mode in errors)])
        totals.update({f"claims, {verdict}": count for verdict, count in result["claims"].items()})
        last = result["error"][:160] if result["broken"] else ""
        print(asked, state, ",".join(errors), dict(result["claims"]), last, sep="\t", flush=True)
    for name, count in sorted(totals.items()):
        print(f"{name}: {count}")
    return int(totals["claims, false"] > 0)


if __name__ == "__main__":
    sys.exit(main())
