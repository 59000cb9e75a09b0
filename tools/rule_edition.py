"""Raises the serial and date of the built-in rules, if they have changed since rules/edition.cmake was written."""

import datetime
import hashlib
import re
from pathlib import Path

RULES = Path(__file__).parent.parent / "rules"
EDITION = RULES / "edition.cmake"


def digest() -> str:
    files = sorted(RULES.rglob("*.yaml"), key=Path.as_posix)
    texts = [path.read_text(encoding="utf-8").encode() for path in files]
    histories = [path.read_bytes() for path in sorted(RULES.rglob("*.zst"))]
    return hashlib.sha256(b"\0".join(texts + histories)).hexdigest()[:16]


def main() -> None:
    text = EDITION.read_text()
    if digest() not in text:
        serial = int(re.findall(r"RULES_SERIAL (\d+)", text)[0]) + 1
        EDITION.write_text(
            f"# Written by `make docs`, for the rules whose digest is {digest()}. Every report names these.\n"
            f"set(RULES_SERIAL {serial})\nset(RULES_DATE {datetime.date.today()})\n"
        )


if __name__ == "__main__":
    main()
