"""Finds the executable that the wheel installed."""

import os


def find_program() -> str:
    """Every installation scheme puts the scripts' folder beside the site folder or one of its parents."""
    folder = os.path.dirname(os.path.abspath(__file__))
    for _ in range(5):
        folder = os.path.dirname(folder)
        for name in ("bin/tensordoctor", "Scripts/tensordoctor.exe", "bin/tensordoctor.exe"):
            if os.path.isfile(os.path.join(folder, name)):
                return os.path.join(folder, name)
    raise FileNotFoundError("the program is missing; reinstall the tensordoctor package")
