"""Describes this process to the program, and reads its answer."""

import json
import os
import subprocess
import sys

from tensordoctor._changed_modules import changed_modules
from tensordoctor._program import find_program
from tensordoctor._report import Report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def traceback_text(error: "BaseException | None") -> str:
    if error is None:
        return ""
    import traceback

    return "".join(traceback.format_exception(type(error), error, error.__traceback__))


def as_operand(path: "str | os.PathLike[str]") -> str:
    """A bare name could be taken for a command or an option."""
    return os.path.join(os.curdir, path)


def run_check(
    options: "list[str]", paths: "Sequence[str | os.PathLike[str]]", error: "BaseException | None", timeout: float
) -> Report:
    # In a frozen application sys.executable is the application, which would start again.
    if not sys.executable or getattr(sys, "frozen", False):
        raise RuntimeError("this program has no Python interpreter of its own")
    description = {
        "path": [os.path.abspath(entry).replace(os.sep, "/") for entry in sys.path if isinstance(entry, str)],
        "error": traceback_text(error),
        "modules": changed_modules(error),
    }
    done = subprocess.run(
        [find_program(), "--caller", "-", "--python", sys.executable, *options, *map(as_operand, paths)],
        input=json.dumps(description, ensure_ascii=False).encode(errors="replace"),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        timeout=timeout,
        check=False,
    )
    if not done.stdout:
        return Report.unchecked(
            done.stderr.decode(errors="replace") or f"tensordoctor ended with status {done.returncode}"
        )
    return Report(json.loads(done.stdout.decode()))
