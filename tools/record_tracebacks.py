"""Records how real tools print one failure, for tests/data/tracebacks.

Each Python that is given prints it with those of IPython, rich, pytest, loguru and structlog that it has.
"""

import argparse
import os
import subprocess
from pathlib import Path

# The paths are in the recordings, and their lengths decide where lines wrap.
ROOT = Path("/tmp/sample")
SITE = ROOT / "an-environment-with-a-long-name/lib/python3/site-packages"
IMPORT = "from betalib import make_a_rather_long_named_thing  # and a comment that makes this line too long to fit"
FILES = {
    SITE / "alphalib/__init__.py": "import os\nfrom alphalib.models.loading import load\n",
    SITE / "alphalib/models/__init__.py": "",
    SITE / "alphalib/models/loading.py": f"import sys\n\n{IMPORT}\n\nload = None\n",
    SITE / "betalib/__init__.py": "",
    ROOT / "app/job.py": "def work(size=1):\n    import alphalib\n",
    ROOT / "app/test_job.py": "from job import work\n\n\ndef test_job():\n    work()\n",
    ROOT / "app/test_top.py": "import alphalib\n",
}
CAUGHT = "import job\ntry:\n    job.work()\nexcept ImportError as error:\n    "
WORK = "import job\njob.work()\n"
SCRIPTS = {
    "python": {
        "plain": WORK,
        "colour": WORK,
        "group": CAUGHT + "raise ExceptionGroup('tasks', [ExceptionGroup('inner', [error])]) from None",
    },
    "rich": {
        "plain": "from rich.traceback import install\ninstall(show_locals=True)\n" + WORK,
        "narrow": "from rich.traceback import install\ninstall(width=50)\n" + WORK,
        "ascii": "from rich.traceback import install\ninstall()\n" + WORK,
        "group": "from rich.traceback import install\ninstall()\n"
        + CAUGHT
        + "raise ExceptionGroup('tasks', [error]) from None",
        "handler": "import logging, rich.logging\nlogging.basicConfig(handlers=[rich.logging.RichHandler()])\n"
        + CAUGHT
        + "logging.exception('it failed')",
    },
    "loguru": {
        "plain": "from loguru import logger\n" + CAUGHT + "logger.exception('it failed')",
        "json": "import sys\nfrom loguru import logger\nlogger.remove()\nlogger.add(sys.stderr, serialize=True)\n"
        + CAUGHT
        + "logger.exception('it failed')",
    },
    "structlog": {
        name: f"import structlog\nfrom structlog.processors import *\nstructlog.configure(processors=[{steps}])\n"
        + CAUGHT
        + "structlog.get_logger().exception('it failed')"
        for name, steps in {
            "json": "format_exc_info, JSONRenderer()",
            "frames": "dict_tracebacks, JSONRenderer()",
            "logfmt": "format_exc_info, LogfmtRenderer()",
            "repr": "format_exc_info, KeyValueRenderer()",
        }.items()
    },
}
VARIABLES = {"colour": {"FORCE_COLOR": "1"}, "ascii": {"PYTHONIOENCODING": "ascii"}}


def output_of(python: str, arguments: list[str], style: str = "") -> str:
    variables = {"PYTHONPATH": str(SITE), "COLUMNS": "80", "HOME": str(ROOT), "LANG": "C.UTF-8"}
    return subprocess.run(
        [python, "-B", *arguments],
        cwd=ROOT / "app",
        env=variables | VARIABLES.get(style, {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    ).stdout


def version_of(python: str, tool: str) -> str:
    """Empty if this Python lacks the tool."""
    asked = "import platform; print(platform.python_version())"
    if tool != "python":
        asked = f"import importlib.metadata as m; print(m.version({tool!r}))"
    answer = output_of(python, ["-c", asked])
    return "" if "Error" in answer else ".".join(answer.strip().split(".")[:2])


def recordings(python: str, tool: str) -> dict[str, str]:
    if tool == "ipython":
        modes = ("Context", "Plain", "Verbose")
        return {
            mode.lower(): output_of(python, ["-m", "IPython", f"--InteractiveShell.xmode={mode}", "-c", WORK])
            for mode in modes
        }
    if tool == "pytest":
        options = {style: [f"--tb={style}", "test_job.py"] for style in ("auto", "long", "short", "line", "native")}
        options |= {"no": ["--tb=no", "-vv", "test_job.py"], "locals": ["-l", "test_job.py"], "top": ["test_top.py"]}
        return {name: output_of(python, ["-m", "pytest", *words]) for name, words in options.items()}
    printed = {}
    for style, script in SCRIPTS[tool].items():
        (ROOT / "app/main.py").write_text(script + "\n")
        printed[style] = output_of(python, ["main.py"], style)
    if printed.get("colour") == printed.get("plain"):
        printed.pop("colour", None)
    return {style: text for style, text in printed.items() if "NameError" not in text}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, required=True)
    parser.add_argument("pythons", nargs="+")
    options = parser.parse_args()
    for path, text in FILES.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    for python in map(os.path.abspath, options.pythons):
        prefix = output_of(python, ["-c", "import sys; print(sys.prefix); print(sys.base_prefix)"]).split()
        for tool in (*SCRIPTS, "ipython", "pytest"):
            version = version_of(python, tool)
            for style, text in recordings(python, tool).items() if version else ():
                anywhere = text.replace(prefix[1], "/usr").replace(prefix[0], "/opt/tools")
                (options.into / f"{tool}-{version}-{style}.txt").write_text(anywhere)


if __name__ == "__main__":
    main()
