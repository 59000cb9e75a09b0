"""The %tensordoctor magic."""

import argparse
import shlex
import sys
from typing import Any

from tensordoctor import Report, check
from tensordoctor._changed_modules import note_imports


def last_error() -> "BaseException | None":
    """The one that IPython last showed, unless it missed a module that has been imported since."""
    error: BaseException | None = getattr(sys, "last_value", None)
    return None if isinstance(error, ModuleNotFoundError) and sys.modules.get(error.name or "") else error


def magic(line: str) -> "Report | None":
    """Diagnose the last error, and this kernel's environment.

    Usage: %tensordoctor [--quick] [--verbose] [PATH ...]
    """
    parser = argparse.ArgumentParser(
        "%tensordoctor", description="Diagnose the last error, and this kernel's environment."
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help="also check this script, notebook or project folder")
    parser.add_argument("--quick", action="store_true", help="read no Python source")
    parser.add_argument("-v", "--verbose", action="store_true", help="tell every finding in full")
    try:
        options = parser.parse_args(shlex.split(line.replace("\\", "\\\\"), comments=True))
    except SystemExit:  # the help or the mistake has been printed
        return None
    return check(*options.paths, error=last_error(), quick=options.quick, verbose=options.verbose)


def load(shell: Any) -> None:
    shell.register_magic_function(magic, magic_name="tensordoctor")
    shell.events.register("pre_run_cell", note_imports)
    note_imports()


def unload(shell: Any) -> None:
    shell.events.unregister("pre_run_cell", note_imports)
    del shell.magics_manager.magics["line"]["tensordoctor"]
