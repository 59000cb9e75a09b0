"""Made-up inputs that between them reach every check, and each of its wordings."""

SITE = "/env/lib/python3.12/site-packages"
USER_SITE = "/opt/local/lib/python3.12/site-packages"


def package(name, version, location=SITE, **more):
    return {"version": version, "location": location, "origin": f"{location}/{name}-{version}.dist-info", **more}


def snapshot(packages, facts=None, **members):
    known = {
        "os.family": "linux",
        "os.arch": "x86_64",
        "gpu.count": "0",
        "python.status": "ok",
        "python.version": "3.12.1",
        "python.abi": "cp312",
        "python.arch": "x86_64",
        "python.prefix": "/env",
        "python.installer": "pip",
        "python.site_folders": [SITE, USER_SITE],
        "python.user_site": USER_SITE,
        "python.extension_suffixes": [".cpython-312-x86_64-linux-gnu.so", ".abi3.so"],
        **(facts or {}),
    }
    listed = {name: package(name, it) if isinstance(it, str) else it for name, it in packages.items()}
    origins = {
        name: {"value": value, "origin": "exited with status 1" if name.endswith(".import") else "a probe"}
        for name, value in known.items()
    }
    return {"schema": 1, "facts": origins, "packages": listed, "packages_complete": True, **members}


def load_failure(kind, owner, name, **more):
    return {"kind": kind, "package": owner, "file": f"{SITE}/{owner}/_core.so", "name": name, **more}


def traceback(*frames, error):
    lines = ["Traceback (most recent call last):"]
    for path, source in frames:
        lines += [f'  File "{path if path == "train.py" else f"{SITE}/{path}"}", line 3, in <module>', f"    {source}"]
    return "\n".join([*lines, error, ""])


def through(owner, source, error):
    return traceback(("train.py", f"import {owner}"), (f"{owner}/__init__.py", source), error=error)


LIBRARY = {"provider": "/usr/lib/libkit.so.1", "found_by": "LD_LIBRARY_PATH"}
HIDDEN = {**LIBRARY, "hidden": "/env/lib/libkit.so.1"}


def import_failure(owner, kind, error, *through, **more):
    """A step that ends in .py is the user's own."""
    chain = [
        {"origin": f"{step}:3"} if step.endswith(".py") else {"origin": f"{SITE}/{step}/__init__.py:7", "package": step}
        for step in through or [owner]
    ]
    return {"kind": kind, "reach": "certain", "package": owner, "error": error, "chain": chain, **more}


NO_NAME = {"error": "ImportError: cannot import name 'zork' from 'kit' (...)", "module": "kit", "name": "zork"}
NO_MODULE = {"error": "ModuleNotFoundError: No module named 'zork'", "module": "zork"}

SNAPSHOTS = {
    "which-python": snapshot(
        {"kit": "2.0", "tool": "1.0"},
        {"python.log_prefix": "/opt/old", "python.log_executable": "/opt/old/bin/python"},
        stale_imports=[{"package": "kit", "module": "kit", "version": "1.0"}, {"package": "tool", "module": "tool"}],
    ),
    "contradictions": snapshot({"kit": {"range": ">=2,<1", "origin": "requirements.txt:2"}}, basis="requirements"),
    "imports": snapshot(
        {name * 2: "1.0" for name in "abcdefghi"} | {"kit": "2.0", "top": package("top", "1.0", requires=["bb", "cc"])},
        import_failures=[
            import_failure("top", "name", NO_NAME["error"], "top", "bb", module="kit", name="zork", provider="kit"),
            import_failure("top", "module", **NO_MODULE, reach="later"),
            import_failure("cc", "module", "RuntimeError: no", cause=NO_MODULE["error"], module="zork2"),
            import_failure("dd", "refusal", "ImportError: kit is too new", provider="kit"),
            import_failure("ee", "refusal", "ImportError: get tool", provider="tool"),
            import_failure("ff", "refusal", "OSError: Windows only", provider="os"),
            import_failure("gg", "refusal", "ImportError: this was renamed", provider="gg"),
            import_failure("hh", "name", **NO_NAME, provider="kit", trial="disproved"),
        ],
    ),
    "own-code": snapshot(
        {"kit": "2.0", "tool": "1.0", "aa": "1.0"},
        code_paths=["."],
        reached_packages=["kit", "tool"],
        import_failures=[
            import_failure("", "name", NO_NAME["error"], "train.py", module="kit", name="zork", provider="kit"),
            import_failure("", "attribute", "AttributeError: no", "data.py", module="kit", name="old", provider="kit"),
            import_failure("", "keyword", "TypeError: no", "data.py", name="fast", provider="tool", reach="possible"),
            import_failure("", "attribute", "AttributeError: no", "old.py", module="os", name="old", provider="python"),
            import_failure("", "module", NO_MODULE["error"], "train.py", module="zork"),
            import_failure("aa", "name", **NO_NAME, provider="kit"),
        ],
    ),
    "requirements": snapshot(
        {
            "aa": package("aa", "1.0", requires=["kit>=2", "one", "two", "three", "four", "five"]),
            "bb": package("bb", "1.0", requires=["tool<1", "six"]),
            "cc": package("cc", "1.0", requires=["tool>=3"], requires_python=">=3.13"),
            "dd": package(
                "dd",
                "1.0",
                wheel_tags=["cp310-cp310-linux_x86_64"],
                extension_suffixes=[".cpython-310-x86_64-linux-gnu.so"],
            ),
            "kit": "1.0",
            "tool": "2.0",
        }
    ),
    "copies": snapshot(
        {
            "aa": package("aa", "1.0", requires=["kit>=2"]),
            "kit": "1.0",
            "tool": package("tool", "1.0", range="==1.0|==2.0"),
            "scipy": package("scipy", "1.14.1", USER_SITE),
            "pyarrow": package("pyarrow", "18.0.0", "/opt/modules"),
            "gizmo": "1.0",
            "gizmo-gpu": "1.1",
        },
        {"env.PYTHONPATH": "/opt/modules"},
        hidden_packages=[
            package(name, version) | {"name": name}
            for name, version in [("kit", "2.0"), ("tool", "2.0"), ("scipy", "1.15.0"), ("pyarrow", "19.0.0")]
        ],
        overlaps=[{"module": "gizmo", "packages": ["gizmo", "gizmo-gpu"], "file": "gizmo/core.py"}],
    ),
    "files": snapshot(
        {"aa": "1.0", "bb": "1.0", "cc": "1.0", "scipy": "1.14.1", "kit": "1.0"},
        shadows=[
            {"module": "scipy", "path": "scipy.py", "package": "scipy"},
            {"module": "kit", "path": "kit", "package": "kit", "in_checkout": True},
            {"module": "random", "path": "random.py"},
        ],
        damage=[
            {"kind": "missing", "package": "aa", "path": f"{SITE}/aa/__init__.py"},
            {"kind": "changed", "package": "bb", "path": f"{SITE}/bb/core.py", "reason": "2 files"},
            {"kind": "metadata", "package": "cc", "path": f"{SITE}/cc-1.0.dist-info/METADATA", "reason": "it is empty"},
            {"kind": "metadata", "path": f"{SITE}/dd-1.0.dist-info/METADATA", "reason": "Permission denied"},
            {"kind": "leftover", "path": f"{SITE}/~e-1.0.dist-info", "reason": "pip was interrupted"},
            {"kind": "pth", "path": f"{SITE}/a.pth", "reason": "it is not UTF-8"},
            {"kind": "hidden", "path": f"{SITE}/__editable__.kit-1.0.pth"},
        ],
    ),
    "pip-over-conda": snapshot(
        {"kit": package("kit", "2.0", installer="pip")},
        conda_packages={"kit": {"version": "1.0", "build": "pyhd8ed1ab_0"}},
    ),
    "loader": snapshot(
        {name * 2: "1.0" for name in "abcdefghijklm"},
        {"ll.import": "ok"},
        conda_packages={"libkit": {"version": "3.1", "build": "h0"}},
        load_failures=[
            load_failure("version", "aa", "KIT_2", **HIDDEN),
            load_failure("symbol", "bb", "kit_run", **HIDDEN | {"found_by": "LD_PRELOAD"}),
            load_failure("version", "cc", "KIT_2", **HIDDEN | {"found_by": "its RUNPATH", "after": "aa"}),
            load_failure("version", "dd", "KIT_2", **LIBRARY),
            load_failure("version", "ee", "GLIBC_2.99", provider="/lib/libc.so.6", found_by="the cache"),
            load_failure("stack", "ff", "an executable stack"),
            load_failure("file", "gg", "file too short"),
            load_failure("file", "hh", "invalid ELF header") | {"file": "/usr/lib/libkit.so.1"},
            load_failure("library", "ii", "libkit.so.3", conda_owner="libkit"),
            load_failure("library", "jj", "libkit.so.4"),
            load_failure("symbol", "kk", "kit_run"),
            load_failure("library", "ll", "libkit.so.5"),
            load_failure("symbol", "mm", "PyKit_Run"),
        ],
    ),
    "amd": snapshot(
        {"torch": "2.9.1", "jax": "0.12.0"},
        {
            "gpu.count": "1",
            "gpu.vendor": ["amd"],
            "gpu.gfx": ["gfx1031"],
            "gpu.gfx_target": ["gfx1031"],
            "torch.build": "rocm",
            "torch.architectures": ["gfx1030", "gfx1100"],
            "jax.build": "rocm",
            "jax.missing_gpu_libraries": ["libamdhip64.so.7", "librocblas.so.5"],
        },
    ),
    "override": snapshot(
        {"torch": "2.9.1"},
        {"gpu.count": "1", "gpu.gfx": ["gfx1100"], "gpu.gfx_target": ["gfx1030"], "torch.build": "rocm"},
    ),
    "builds": snapshot(
        {"aa": package("aa", "1.0", requires=["numpy"]), "bb": "1.0", "cc": "1.0", "numpy": "2.1.0", "torch": "2.6.0"},
        {
            "aa.numpy_abi": "1",
            "bb.import": "failed",
            "cc.import": "timeout",
            "gpu.count": "1",
            "gpu.compute_capability": ["6.1"],
            "torch.architectures": ["sm_80", "sm_90"],
        },
    ),
}

INSTALLED = snapshot({"kit": "1.0", "tool": "1.0", "scipy": "1.9.0", "pandas": "2.2.0", "torch": "2.6.0"})
LACKS = "ImportError: cannot import name 'zork' from '{0}' (" + SITE + "/{0}/__init__.py)"

LOGS = {
    "undated": through("kit", "from tool import zork", LACKS.format("tool")),
    "too-old": through("pandas", "from scipy import zork", LACKS.format("scipy")),
    "too-new": through("scipy", "from pandas import zork", LACKS.format("pandas")),
    "itself": through("kit", "from kit import zork", LACKS.format("kit")),
    "own-code": traceback(("train.py", "from kit import zork"), error=LACKS.format("kit")),
    "no-traceback": LACKS.format("kit"),
    "python-name": through("kit", "json.zork", "AttributeError: module 'json' has no attribute 'zork'"),
    "removed-module": through("kit", "import asyncore", "ModuleNotFoundError: No module named 'asyncore'"),
    "own-removed-module": traceback(("train.py", "import smtpd"), error="ModuleNotFoundError: No module named 'smtpd'"),
    "new-module": through("kit", "import annotationlib", "ModuleNotFoundError: No module named 'annotationlib'"),
    "foreign-module": through("kit", "import winreg", "ModuleNotFoundError: No module named 'winreg'"),
    "known-package": through("kit", "import sklearn", "ModuleNotFoundError: No module named 'sklearn'"),
    "unknown-package": through("kit", "import zork", "ModuleNotFoundError: No module named 'zork'"),
    "other-python": traceback(("train.py", "import pandas"), error="ModuleNotFoundError: No module named 'pandas'"),
    "symbol": through("kit", "import _core", "ImportError: kit/_core.so: undefined symbol: _ZN3c104zorkEv"),
    "lone-symbol": "ImportError: undefined symbol: zork",
    "import-fails": through("kit", "run()", "OSError: odd"),
    "import-fails-inside": traceback(
        ("train.py", "import kit"),
        ("kit/__init__.py", "import tool"),
        ("tool/__init__.py", "run()"),
        error="OSError: a",
    ),
    "own-mistake": traceback(("train.py", "prnt()"), error="NameError: name 'prnt' is not defined"),
    "crash": "Segmentation fault (core dumped)",
    "illegal": f'Fatal Python error: Illegal instruction\n  File "{SITE}/kit/__init__.py", line 3 in <module>',
}

PROJECT = "numpy==2.1.0\npandas==2.0.3\nkit>=1\n"
PROJECT_CONFIG = '[[ignore]]\nrule = "hidden-copy"\nreason = "on purpose"\n'
PROJECT_LOG = "epoch 1\n" + through(
    "pandas", "import _libs", "ValueError: numpy.dtype size changed, may indicate binary incompatibility."
)
