"""Runs inside the interpreter being checked, under -S, on 2.7 and later.

It answers only what distributors patch, and must import nothing of the user's.
"""

import sys

sys.path[:] = [entry for entry in sys.path if entry]

import os

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def constants(code):
    # type: (Any) -> list[Any]
    own = getattr(getattr(code, "__code__", code), "co_consts", ())
    # A comprehension has code of its own.
    return list(own) + [inner for constant in own for inner in constants(constant)]


def python2_sites():
    # type: () -> list[tuple[str, str]]
    # Importing site here would run the .pth files.
    import imp  # type: ignore[import-not-found, unused-ignore]

    library = "Lib" if os.name == "nt" else "lib/python%d.%d" % sys.version_info[:2]
    home = os.path.dirname(os.__file__)
    with open(os.path.join(home, "site.py")) as source:
        text = source.read()
    sites = [library + "/site-packages"]
    if "dist-packages" in text and "orig-prefix" not in text:
        sites = ["local/" + library + "/dist-packages", library + "/dist-packages"]
    user = os.environ.get("PYTHONUSERBASE") or os.path.expanduser("~/.local")
    return (
        [("base_site", os.path.join(sys.prefix, site)) for site in sites]
        + [("user_site", os.path.join(user, library, "site-packages"))]
        + [("suffix", entry[0]) for entry in imp.get_suffixes() if entry[2] == imp.C_EXTENSION]
    )


def python3_sites():
    # type: () -> list[tuple[str, str]]
    import _imp
    import site

    answers = [("suffix", suffix) for suffix in _imp.extension_suffixes()]
    # The other frozen modules are on disk too.
    frozen = ["__main__", "_frozen_importlib", "_frozen_importlib_external", "__hello__", "__phello__"]
    answers += [("builtin", name) for name in list(sys.builtin_module_names) + frozen]
    folder = os.path.dirname(os.path.abspath(sys.executable))
    top = os.path.dirname(folder)
    for place in (folder, top):
        if os.path.isfile(os.path.join(place, "pyvenv.cfg")):
            # Under -S nothing has done this yet, and Debian's site.py looks at it.
            sys.prefix = sys.exec_prefix = top
            answers.append(("venv_config", os.path.join(place, "pyvenv.cfg")))
            answers += [("venv_site", path) for path in site.getsitepackages([top])]
            break
    answers.append(("user_site", site.getusersitepackages() or ""))
    answers += [("base_site", path) for path in site.getsitepackages([sys.base_prefix, sys.base_exec_prefix])]
    # These changed in patch releases, so the code is a better witness than the version.
    if "." in constants(site.addsitedir) or sys.version_info >= (3, 13):
        answers.append(("skips_hidden_pth", "1"))
    if "utf-8-sig" in constants(site.addpackage) or sys.version_info >= (3, 13):
        answers.append(("accepts_pth_bom", "1"))
    return answers


def machine(multiarch):
    # type: (str) -> str
    if os.name == "nt":
        # The compiler's note, as in "[MSC v.1929 64 bit (AMD64)]".
        return "i686" if sys.maxsize < 2**32 else "arm64" if "ARM64" in sys.version else "amd64"
    # On macOS it is just "darwin", and uname answers for this process, under Rosetta too.
    return multiarch.split("-")[0] if "-" in multiarch else os.uname()[4]


def main():
    # type: () -> None
    answers = [("stdlib", entry) for entry in sys.path]
    answers += python2_sites() if sys.version_info < (3,) else python3_sites()
    implementation = getattr(sys, "implementation", None)
    answers += [
        ("version", sys.version.split()[0].rstrip("+")),
        ("executable", sys.executable),
        ("prefix", sys.prefix),
        ("implementation", getattr(implementation, "name", "pypy" if "PyPy" in sys.version else "cpython")),
        ("abiflags", getattr(sys, "abiflags", "t" if "free-threading" in sys.version else "")),
        ("machine", machine(getattr(implementation, "_multiarch", ""))),
    ]
    answers = [(key, value.replace(os.sep, "/")) for key, value in answers]
    encode = getattr(os, "fsencode", str)  # type: Any
    os.write(1, b"".join(b"\0" + encode(key + "=" + value) for key, value in answers))
    # Tidying up would take a tenth of the time.
    os._exit(0)


main()
