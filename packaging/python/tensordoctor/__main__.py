"""Runs tensordoctor on this very interpreter."""

import os
import sys


def find_program() -> str:
    """Every installation scheme puts the scripts' folder beside the site folder or one of its parents."""
    folder = os.path.dirname(os.path.abspath(__file__))
    for _ in range(5):
        folder = os.path.dirname(folder)
        for name in ("bin/tensordoctor", "Scripts/tensordoctor.exe", "bin/tensordoctor.exe"):
            if os.path.isfile(os.path.join(folder, name)):
                return os.path.join(folder, name)
    print("tensordoctor: error: the program is missing; reinstall the tensordoctor package", file=sys.stderr)
    sys.exit(2)


def main() -> None:
    command = [find_program(), *sys.argv[1:]]
    os.environ["TENSORDOCTOR_PYTHON"] = sys.executable
    if os.name == "nt":
        # There, exec starts another process and does not wait for it.
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
