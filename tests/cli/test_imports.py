"""Failing imports of installed packages, predicted from their source. Each is held to a real import."""

import json
import os
import shutil
import sysconfig

import pytest

SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")


def install(venv, asker, lacker=None, version="2.0"):
    lacker = lacker if isinstance(lacker, dict) else {"__init__.py": lacker or "here = 1\n"}
    venv.install("lacker", version, files={f"lacker/{path}": text for path, text in lacker.items()})
    venv.install("asker", "1.0", requires=["lacker"], files={"asker/__init__.py": asker})


def real_error(shell, venv, statement="import asker"):
    done = shell.run(venv.python, "-Bc", statement)
    return done.err.splitlines()[-1] if done.code else ""


def predicted(shell, package="asker"):
    failures = shell.doctor("facts", "--no-redact").json.get("import_failures", [])
    return [each for each in failures if each.get("package") == package]


LAZY_CLASS = """\
import importlib, sys, types
class Lazy(types.ModuleType):
    def __init__(self, name, structure):
        super().__init__(name)
        self.__path__ = __path__
        self._owners = {each: module for module, names in structure.items() for each in names}
    def __getattr__(self, name):
        if name not in self._owners:
            raise AttributeError(f"module {self.__name__} has no attribute {name}")
        try:
            return getattr(importlib.import_module("." + self._owners[name], self.__name__), name)
        except Exception as error:
            raise RuntimeError(f"Failed to import {name}") from error
structure = {"fine": [], "broken": ["Broken"]}
if hasattr(sys, "path") and sys.argv:
    structure["fine"] = ["Fine"]
sys.modules[__name__] = Lazy(__name__, structure)
"""
LAZY = {"__init__.py": LAZY_CLASS, "fine.py": "class Fine: pass\n", "broken.py": "import absent\n"}
COMPUTED_ALL = {
    "__init__.py": "from ._api import *\n",
    "_api.py": "from ._core import *\n__all__ = [name for name in dir() if not name.startswith('_')]\n",
    "_core.py": "def here(): pass\n",
}
HOOK = """\
import importlib.machinery, sys
class Finder:
    def find_spec(self, name, path, target=None):
        if name != "lacker.served":
            return None
        return importlib.machinery.ModuleSpec(name, self)
    def create_module(self, spec): pass
    def exec_module(self, module): pass
sys.meta_path.append(Finder())
"""
FAILING = {
    "module": ("import absent", None),
    "submodule": ("import lacker.absent", None),
    "name": ("from lacker import gone", None),
    "attribute": ("import lacker\nclass Model(lacker.Gone): pass", None),
    "decorator": ("import lacker\n@lacker.gone\ndef run(): pass", None),
    "annotation": ("import lacker\ndef run(size: lacker.Gone): pass", None),
    "standard-library": ("from collections import Mapping", None),
    "called-function": ("def set_up():\n    import absent\nset_up()", None),
    "handler-that-raises": ("try:\n    import absent\nexcept ImportError:\n    raise RuntimeError('get it')", None),
    "wrong-handler": ("import lacker\ntry:\n    lacker.gone\nexcept ImportError:\n    pass", None),
    "flag": ("try:\n    import absent\n    ok = True\nexcept ImportError:\n    ok = False\nassert ok, 'no'", None),
    "function-keyword": ("import lacker\nlacker.run(fast=1)", "def run(size=1): pass"),
    "class-keyword": ("import lacker\nlacker.B(fast=1)", "class A:\n    def __init__(self): pass\nclass B(A): pass"),
    "dataclass": ("import lacker\nlacker.A(b=1)", "import dataclasses\n@dataclasses.dataclass\nclass A:\n    a: int"),
    "version-check": (
        "import importlib.metadata\nif int(importlib.metadata.version('lacker').split('.')[0]) >= 2:\n"
        "    raise ImportError('lacker is too new')",
        None,
    ),
    "attribute-hook": (
        "import lacker\nlacker.gone",
        "_moved = {'old': 1}\ndef __getattr__(name):\n    if name in _moved:\n        return _moved[name]\n"
        "    raise AttributeError(f'{name} was removed')",
    ),
    "computed-all": ("from lacker import gone", COMPUTED_ALL),
    "lazy-name": ("from lacker import Fine, Gone", LAZY),
    "behind-lazy-name": ("from lacker import Broken", LAZY),
    "hook-that-says-no": ("import lacker.served, lacker.absent", HOOK),
    "crlf-and-bom": ("\ufeff# a comment\r\nimport lacker\r\nlacker.gone\r\n", None),
}
WORKING = {
    "handled": ("try:\n    import absent\nexcept ImportError:\n    absent = None", None),
    "type-checking": ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import absent", None),
    "postponed": ("from __future__ import annotations\nimport lacker\ndef run(size: lacker.Gone): pass", None),
    "other-system": ("import sys\nif sys.platform == 'win32':\n    import winreg", None),
    "undecidable": ("import os\nif os.getpid() < 0:\n    import absent", None),
    "uncalled": ("def later():\n    import absent", None),
    "suppressed": ("import contextlib\nwith contextlib.suppress(ImportError):\n    import absent", None),
    "patched": ("import lacker\nlacker.gone = 1\nfrom lacker import gone", None),
    "patched-in-a-method": (
        "import lacker\nclass Patch:\n    def apply(self):\n        lacker.gone = 1\nPatch().apply()\nlacker.gone",
        None,
    ),
    "written-globals": ("from lacker import gone", "globals()['enog'[::-1]] = 1"),
    "exported-enum": ("from re import DOTALL", None),
    "registered": ("import lacker.alias", "import os, sys\nsys.modules[__name__ + '.alias'] = os"),
    "renamed-class": (
        "import lacker.io",
        "import sys\nclass io: pass\nio.__name__ = __name__ + '.io'\nsys.modules[io.__name__] = io",
    ),
    "exporting-decorator": (
        "from lacker import made",
        "import sys\nclass Base:\n    @staticmethod\n    def export(cls):\n"
        "        setattr(sys.modules[cls.__module__], 'made', 1)\n@Base.export\nclass Backend: pass",
    ),
    "hook": ("import lacker.served", HOOK),
    "hook-behind-a-handler": (
        "from lacker import served",
        "class Setup:\n    def run(self):\n        import sys\n        sys.modules['extra'] = sys\nSetup().run()\n"
        "try:\n    import extra as served\nexcept ImportError:\n    pass",
    ),
    "declared-in-a-stub": (
        "import lacker\ngetattr(lacker, '__tcid__'[::-1])['evitan'[::-1]] = 1\nlacker.native",
        {"__init__.py": "", "__init__.pyi": "def native() -> None: ..."},
    ),
    "other-suffix": (
        "import lacker.part",
        {
            "__init__.py": "import importlib.machinery, sys\nimportlib.machinery.SOURCE_SUFFIXES.insert(0, '.hy')\n"
            "loader = (importlib.machinery.SourceFileLoader, ['.hy'])\n"
            "sys.path_importer_cache[__path__[0]] = importlib.machinery.FileFinder(__path__[0], loader)",
            "part.hy": "",
        },
    ),
    "maybe-registered": (
        "from lacker.real import here",
        {
            "__init__.py": "import os, sys\nfrom . import fake\nif os.getpid() < 0:\n"
            "    sys.modules['lacker.real'] = fake",
            "fake.py": "",
            "real.py": "here = 1",
        },
    ),
    "frozen": ("import zipimport, _frozen_importlib, os.path", None),
    "computed-all": ("from lacker import here", COMPUTED_ALL),
    "lazy": ("from lacker import Fine", LAZY),
    "wrapper-takes-more": (
        "import lacker\nlacker.run(old=1)",
        "def allow(f):\n    def wrapper(**more):\n        more.pop('old')\n        return f(**more)\n"
        "    return wrapper\n@allow\ndef run(): pass",
    ),
    "metaclass": (
        "import lacker\nlacker.A(b=1)",
        "class M(type):\n    def __call__(cls, **more): pass\nclass A(metaclass=M):\n    def __init__(self): pass",
    ),
    "vendored": (
        "import lacker, inner",
        {"__init__.py": "import sys\nsys.path.append(__file__[:-11][::1] + 'vendor')", "vendor/inner.py": ""},
    ),
}


@pytest.mark.parametrize("name", FAILING)
def test_the_real_exception_is_predicted(shell, venv, name):
    install(venv, *FAILING[name])
    real = real_error(shell, venv).split(" (")[0].split(". Did you")[0]
    assert real
    assert predicted(shell)[0]["error"].split(" (")[0] == real
    assert shell.check().code == 1


@pytest.mark.parametrize("name", WORKING)
def test_what_works_is_not_accused(shell, venv, name):
    install(venv, *WORKING[name])
    assert real_error(shell, venv) == ""
    assert shell.check().findings == []


def test_a_finding_shows_the_exception_the_chain_and_both_parties(shell, venv):
    venv.install("lacker", "2.0")
    venv.install(
        "middle", "1.5", files={"middle/__init__.py": "\nfrom . import core", "middle/core.py": "import lacker.old"}
    )
    venv.install("asker", "1.0", requires=["middle", "lacker"], files={"asker/__init__.py": "import middle"})
    text = shell.doctor().out
    assert "error  middle 1.5 needs the module 'lacker.old', which lacker 2.0 lacks" in text
    assert "You would see  ModuleNotFoundError: No module named 'lacker.old'" in text
    assert "asker/__init__.py:1\n" + " " * 22 + "middle/__init__.py:2\n" + " " * 22 + "middle/core.py:1\n" in text
    (finding,) = shell.check().json["findings"]
    assert (finding["subjects"], finding["status"]) == (["middle", "lacker"], "predicted")
    assert [step["line"] for step in finding["chain"]] == [1, 2, 1]


def test_a_snapshot_carries_the_prediction_and_a_patched_file_is_judged_as_it_is(shell, venv):
    install(venv, "from lacker import gone")
    shell.write("saved.json", shell.doctor("facts").out)
    (venv.site / "lacker/__init__.py").write_text("gone = 1")
    assert shell.check().findings == []
    assert shell.check("--from", "saved.json").findings == [("error", "package-lacks-name")]


def test_a_rule_that_waits_for_a_log_becomes_the_prediction(shell, venv):
    install(venv, "from lacker import gone")
    rule = "id: known\ntitle: Known\nseverity: error\nneeds_log: true\nwhen: [lacker >=2]\nlog: [\"name 'gone'\"]\n"
    shell.write("rules/known.yaml", rule + "fix:\n  - advice: Upgrade the last package in the traceback.\n")
    (finding,) = shell.check("--rules", "rules").json["findings"]
    assert (finding["rule"], finding["status"], finding["subjects"]) == ("known", "predicted", ["lacker", "asker"])
    assert finding["fixes"][0]["install"] == ["asker>1.0"]


def test_one_fault_is_one_finding_whatever_else_tells_of_it(shell, venv):
    venv.install("lacker", "2.0")
    venv.install("asker", "1.0", requires=["lacker<2"], files={"asker/__init__.py": "from lacker import gone"})
    shell.write("log.txt", shell.run(venv.python, "-Bc", "import asker").err)
    assert shell.check().findings == [("error", "unmet-requirement")]
    (finding,) = shell.check("--log", "log.txt").json["findings"]
    assert finding["status"] == "confirmed"


def test_a_known_clash_of_the_same_packages_keeps_its_own_symptom(shell, venv):
    install(venv, "from lacker import gone")
    shell.write(
        "rules/abi.yaml", "id: abi\ntitle: ABI\nseverity: error\nwhen: [asker, lacker >=2]\nlog: [size changed]\n"
    )
    assert [(each["rule"], each["symptom"]) for each in shell.check("--rules", "rules").json["findings"]] == [
        ("abi", "size changed")
    ]


def test_independent_faults_are_reported_at_once(shell, venv):
    install(venv, "from lacker import gone\nimport absent")
    venv.install("other", "1.0", files={"other.py": "import missing"})
    assert [(each["severity"], each["subjects"]) for each in shell.check().json["findings"]] == [
        ("error", ["asker", "lacker"]),
        ("error", ["other", "missing"]),
        ("warning", ["asker", "absent"]),
    ]


def test_a_side_package_gets_a_note_unless_it_was_asked_for(shell, venv):
    install(venv, "", "import absent")
    assert shell.check().findings == [("note", "module-not-installed")]
    (venv.site / "lacker-2.0.dist-info/REQUESTED").touch()
    assert shell.check().findings == [("error", "module-not-installed")]


def test_what_one_import_does_to_the_path_hides_nothing_from_another(shell, venv):
    vendoring = "import os, sys\nsys.path.append(os.path.join(__path__[0], 'vendor'))"
    venv.install("aaa", "1.0", files={"aaa/__init__.py": vendoring, "aaa/vendor/inner.py": ""})
    venv.install("helped", "1.0", files={"helped.py": "import aaa, inner"})
    venv.install("lone", "1.0", files={"lone.py": "import inner"})
    assert (real_error(shell, venv, "import helped"), real_error(shell, venv, "import lone")[:14]) == (
        "",
        "ModuleNotFound",
    )
    assert [each["package"] for each in shell.check().json["import_failures"]] == ["lone"]


def test_namespace_packages_name_the_right_member(shell, venv):
    venv.install("space-api", "2.0", files={"space/api/__init__.py": ""})
    venv.install("space-sdk", "1.0", files={"space/sdk/__init__.py": "from space.api import gone"})
    (finding,) = shell.check().json["findings"]
    assert finding["subjects"] == ["space-sdk", "space-api"]


def test_an_editable_install_is_followed_through_its_finder_and_never_run(shell, venv):
    source = shell.write("checkout/lib/__init__.py", "open('ran', 'w')\nimport absent").parent
    finder = f"MAPPING: dict[str, str] = {{'project': {str(source)!r}}}\n"
    info = venv.install("project", "1.0", files={"__editable___project_1_0_finder.py": finder})
    (info / "direct_url.json").write_text(json.dumps({"dir_info": {"editable": True}}))
    assert predicted(shell, "project")[0]["chain"][0]["origin"] == f"{source}/__init__.py:2"
    assert shell.check("--deep").findings == [("error", "module-not-installed")]
    assert not (shell.work / "ran").exists()


def test_sitecustomize_may_be_a_package(shell, venv):
    install(venv, "import absent")
    folder = shell.write("custom/sitecustomize/__init__.py", HOOK.replace("lacker.served", "absent")).parent.parent
    shell.variables["PYTHONPATH"] = str(folder)
    assert real_error(shell, venv) == ""
    assert shell.check().findings == []


def test_a_start_up_hook_may_serve_any_module(shell, venv):
    install(venv, "import absent")
    (venv.site / "hook.py").write_text(HOOK.replace("lacker.served", "absent"))
    (venv.site / "hook.pth").write_text("import hook\n")
    assert real_error(shell, venv) == ""
    assert shell.check().findings == []


@pytest.mark.parametrize(
    ("code", "files"),
    [
        (
            "from pdb import extra",
            {"hook.pth": "import sys; sys.path.insert(0, sys.path[-1] + '/' + 'ahead')", "ahead/pdb.py": "extra = 1"},
        ),
        (
            "import space.keyword",
            {
                "space-nspkg.pth": "import os, sys, types; "
                "sys.modules.setdefault('space', types.ModuleType('space')).__path__ = [os.path.dirname(os.__file__)]",
                "space/__init__.py": "import absent",
            },
        ),
    ],
)
def test_start_up_code_may_change_what_an_import_finds(shell, venv, code, files):
    install(venv, code)
    venv.install("hooks", "1.0", files=files)
    assert real_error(shell, venv) == ""
    assert shell.check().findings == []


@pytest.mark.parametrize(
    ("binary", "expected"),
    [("first_name second_name", 1), ("compressed", 0), ("first_name second_name _cython_3_2", 0), (None, 0)],
)
def test_a_stub_closes_an_extension_only_if_the_binary_bears_it_out(shell, venv, binary, expected):
    files = {"__init__.py": "from ._core import *", f"_core{SUFFIX}": binary or "first_name second_name"}
    stub = {"_core.pyi": "def first_name() -> int: ...\nclass second_name: ...\n"} if binary else {}
    install(venv, "from lacker import first_name, gone", files | stub)
    assert [each["name"] for each in predicted(shell)] == ["gone"] * expected


@pytest.mark.parametrize(
    "text",
    [
        "print 'Python 2'",
        "x = " + "(" * 5000 + ")" * 5000,
        "x = 1" + " + 1" * 100_000,
        "if x: pass\n" + "elif x: pass\n" * 50_000,
        "x = [" + "0," * 1_100_000 + "]",
        "#" * (17 << 20),
        "def spin():\n    [0 for a in range(30) for b in range(30) for c in range(30) for d in range(30)]\nspin()",
        "x = [1]\n" + "x = x + x\n" * 200 + "for a in x:\n    for b in x:\n        pass",
    ],
    ids=range(8),
)
def test_a_file_that_is_beyond_the_parser_or_a_limit_is_open(shell, venv, text):
    install(venv, "from lacker import gone", text)
    result = shell.check()
    assert (result.code, result.findings) == (0, [])


def test_quick_reads_no_source_and_says_so(shell, venv):
    install(venv, "import absent")
    result = shell.check("--quick")
    assert (result.findings, result.json["problems"]) == ([], ["the packages' source, since --quick was given"])


@pytest.mark.skipif(bool(os.environ.get("TENSORDOCTOR_SANITIZED")) or not shutil.which("cc"), reason="needs LD_PRELOAD")
def test_on_slow_storage_progress_is_shown_and_the_deadline_names_what_is_left(shell, venv):
    slow = """#include <stdarg.h>\n#include <string.h>\n#include <sys/syscall.h>\n#include <unistd.h>
    int open(const char* path, int flags, int mode) {
      if (strstr(path, "/slow") && strstr(path, ".py")) usleep(500000);
      return syscall(SYS_openat, -100, path, flags, mode);
    }"""
    assert shell.run("cc", "-shared", "-fPIC", "-xc", "-", "-o", "slow.so", stdin=slow).code == 0
    for number in range(60):
        venv.install(f"slow{number:02}", "1.0")
    result = shell.check("--timeout", "3", LD_PRELOAD=shell.work / "slow.so")
    assert "Reading source: slow" in result.err
    assert (result.code, result.json["verdict"]) == (0, "inconclusive")
    assert result.json["problems"][0].endswith(" more, since 3 s had passed; --timeout allows it longer")


def test_deep_confirms_an_accusation(shell, venv):
    install(venv, "", "import absent")
    (finding,) = shell.check("--deep").json["findings"]
    assert (finding["severity"], finding["status"]) == ("note", "confirmed")


def test_what_deep_observes_wins(shell, venv):
    modules = "getattr(__import__('sys'[::-1]), 'seludom'[::-1])"
    install(venv, modules + "['tnesba'[::-1]] = 1\nimport absent")
    assert shell.check().code == 1
    result = shell.check("--deep")
    assert result.code == 0
    assert result.json["findings"][0]["title"].startswith("A real import works")
