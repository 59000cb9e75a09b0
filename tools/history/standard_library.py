"""The history of Python's own modules, from one real interpreter of each minor version."""

import json
import subprocess
from typing import Any

from packaging.version import Version

from history.history_file import History, Release

# It runs on Python 3.6. A module that will not import on this machine is there, with unknown names.
QUERY = """
import json, os, pkgutil, sys, warnings
warnings.simplefilter("ignore")
questions, answers = json.load(sys.stdin), {}
skipped = ("antigravity", "this", "idlelib", "turtledemo", "test", "tests", "xxlimited", "xxlimited_35", "xxsubtype")
def origin(module, name, value):
    if isinstance(value, type(sys)):
        return "=" + value.__name__
    if not isinstance(value, (type, type(origin))) or value.__name__ != name:
        return ""
    return "." if value.__module__ == module else value.__module__
def visit(name):
    last = name.rpartition(".")[2]
    if name.startswith("_") or last.startswith("__") or last in skipped or not last.isidentifier():
        return
    try:
        __import__(name)
    except Exception:
        answers[name] = {"*": "", ".*": ""}
        return
    module = sys.modules[name]
    names = set(dir(module) + questions.get(name, []))
    names = [each for each in names if not each.startswith("__") and hasattr(module, each)]
    answers[name] = {each: origin(name, each, getattr(module, each)) for each in names}
    for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
        visit(name + "." + child[1])
folder = os.path.dirname(os.__file__)
tops = [module[1] for module in pkgutil.iter_modules([folder, folder + "/lib-dynload"])]
for name in tops + list(sys.builtin_module_names):
    visit(name)
for name in list(sys.modules):
    if name not in answers and name.rpartition(".")[0] in answers:
        visit(name)
print(json.dumps([sys.version_info[1], answers]))
"""


def ask(python: str, questions: dict[str, list[str]]) -> Any:
    answer = subprocess.check_output([python, "-I", "-S", "-B", "-c", QUERY], input=json.dumps(questions).encode())
    return json.loads(answer)


def standard_library(pythons: list[str]) -> History:
    # A deprecated name may be there without being listed, so each Python is asked for the names of all.
    questions: dict[str, list[str]] = {}
    for python in pythons:
        for module, names in ask(python, {})[1].items():
            questions.setdefault(module, []).extend(names)
    history = History("python")
    for python in pythons:
        minor, answers = ask(python, questions)
        version = Version(f"3.{minor}")
        history.releases[version] = Release("", "")
        history.needs.insert(version, set())
        lines = {f"{module}\t\t" for module in answers}
        for module, names in answers.items():
            lines |= {f"{module}\t{name}\t{home}" for name, home in names.items() if f"{module}.{name}" not in answers}
        history.names.insert(version, lines)
    return history
