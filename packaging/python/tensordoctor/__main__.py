"""Runs tensordoctor on this very interpreter."""

import os
import sys

from tensordoctor._program import find_program


def main() -> None:
    try:
        command = [find_program(), *sys.argv[1:]]
    except FileNotFoundError as error:
        print(f"tensordoctor: error: {error}", file=sys.stderr)
        sys.exit(2)
    os.environ["TENSORDOCTOR_PYTHON"] = sys.executable
    if os.name == "nt":
        # There, exec starts another process and does not wait for it.
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
