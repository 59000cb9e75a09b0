"""Scores the doctor on a corpus that is kept outside the project, and fails if it does worse than docs/accuracy.md."""

import argparse
import runpy
import sys
from pathlib import Path

AT_LEAST = {
    "threads": {"diagnosed": 3, "read": 22},
    "files": {"read": 251},
    "reports": {"diagnosed": 56, "read": 326},
    "unsolved": {"diagnosed": 15, "read": 42},
}
# One requirements file includes another that the corpus lacks, and a gate must exit 2 for that.
AT_MOST = {"files": {"refused": 1}}
FAULTS = ("false_alarms", "refused", "misread")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("doctor")
    parser.add_argument("corpus", type=Path, help="the folder that holds score.py and cases/")
    options = parser.parse_args()
    scorer = runpy.run_path(str(options.corpus / "score.py"))

    regressions = []
    for folder, floors in AT_LEAST.items():
        counts = scorer["score"](options.doctor, options.corpus / "cases" / folder)
        print(f"{folder}: {scorer['summary'](counts)}")
        regressions += [f"{folder}: {name} is below {floor}" for name, floor in floors.items() if counts[name] < floor]
        regressions += [
            f"{folder}: too many {name}" for name in FAULTS if counts[name] > AT_MOST.get(folder, {}).get(name, 0)
        ]
    return "\n".join(regressions) or 0


if __name__ == "__main__":
    sys.exit(main())
