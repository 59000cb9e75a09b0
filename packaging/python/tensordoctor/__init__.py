"""Finds what is wrong with the environment of the running Python, without importing any of its packages.

    try:
        import torch
    except ImportError:
        print(tensordoctor.check(), file=sys.stderr)
        raise

In IPython, `%load_ext tensordoctor` adds `%tensordoctor`.
"""

# `python -m tensordoctor` imports this in a folder whose own typing.py or json.py may be the fault. So nothing of the
# standard library is imported before it is used.
from tensordoctor._report import Finding, Fix, Report

__all__ = ["Finding", "Fix", "Report", "check"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from typing import Any


def check(
    *paths: "str | os.PathLike[str]",
    error: "BaseException | None" = None,
    quick: bool = False,
    verbose: bool = False,
    timeout: float = 120,
) -> Report:
    """Checks this interpreter, with its present sys.path. It prints nothing.

    Args:
        paths: Scripts, notebooks or project folders to check as well. They are read, and never run.
        error: An exception to diagnose. By default, the one that is being handled, if any.
        quick: Read no Python source, and so predict no import from it.
        verbose: Tell every finding in full in the report's text.
        timeout: The seconds after which to give up.

    Returns:
        The report. If the check could not be made, nothing is raised, so that the caller's own error is not hidden:
        `checked` is false, the verdict is "inconclusive", and the text says why.
    """
    import sys

    error = sys.exc_info()[1] if error is None else error
    options = [option for option, is_on in (("--quick", quick), ("--verbose", verbose)) if is_on]
    try:
        from tensordoctor._caller import run_check

        return run_check(options, paths, error, timeout)
    except Exception as obstacle:
        return Report.unchecked(f"tensordoctor could not check: {obstacle}\n")


def load_ipython_extension(shell: "Any") -> None:
    from tensordoctor._ipython import load

    load(shell)


def unload_ipython_extension(shell: "Any") -> None:
    from tensordoctor._ipython import unload

    unload(shell)
