"""`tensordoctor PATH`: scripts, notebooks and projects, read against the environment and never run."""

import json

import pytest

KIT = "__version__ = '2.0'\nhere = 1\ndef run(size=1): pass\n"


@pytest.fixture(autouse=True)
def kit(venv):
    venv.install("kit", "2.0", files={"kit/__init__.py": KIT})


def places(result):
    return [
        (finding["severity"] if place["reached"] else "possible", f"{place['file']}:{place['line']}")
        for finding in result.json["findings"]
        for place in finding.get("places", [])
    ]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("from kit import gone", 1),
        ("import kit as k\n\nk.gone", 3),
        ("import kit\nkit.run(\n    fast=True)", 3),
        ("import kit\ndef main():\n    kit.gone\nif __name__ == '__main__':\n    main()", 3),
        ("import kit, os\nfor name in os.listdir('/'):\n    print(f'{kit.gone}')", 3),
        ("import kit\nclass Job:\n    def run(self):\n        kit.gone\nJob().run()", 4),
        ("import kit\ntry:\n    print(1)\n    kit.gone\nexcept KeyboardInterrupt:\n    pass", 4),
        ("import asyncio, kit\nasync def main():\n    kit.gone\nasyncio.run(main())", 3),
        ("import absent", 1),
    ],
)
def test_a_line_that_is_reached_is_an_error(shell, venv, code, line):
    shell.write("train.py", code)
    assert shell.run(venv.python, "-B", "train.py").code == 1
    result = shell.check("train.py")
    assert (result.code, places(result)) == (1, [("error", f"train.py:{line}")])


@pytest.mark.parametrize(
    "code",
    [
        "import kit\ntry:\n    kit.gone\nexcept AttributeError:\n    pass",
        "import kit\nif hasattr(kit, 'gone'):\n    kit.gone",
        "import kit\ndef old():\n    kit.gone\nif kit.__version__ < '2':\n    old()",
        "import kit\nif float(kit.__version__) < 2:\n    kit.gone",
        "import kit\ndef use(kit):\n    return kit.real\nuse(1)",
        "import kit\nkit = 1\nkit.real",
        "import kit\nif 'gone' in dir(kit) or 'gone' in kit.__dict__:\n    kit.gone",
        "import inspect, kit\nif 'fast' in inspect.signature(kit.run).parameters:\n    kit.run(fast=1)",
        "import kit, sys\nif float(kit.__version__) >= 2:\n    sys.exit(0)\nkit.gone",
        "import kit\ndef get():\n    try:\n        return abs(1)\n    except AttributeError:\n"
        "        pass\n    return kit.gone\nget()",
        "import kit\ndef safe(f):\n    def call():\n        try:\n            f()\n        except Exception:\n"
        "            pass\n    return call\n@safe\ndef old():\n    kit.gone\nold()",
        "import kit, unittest\n@unittest.skipIf(True, '')\nclass Old:\n    def test(self):\n        kit.gone",
        "open('made.py', 'w').close()\nimport made",
        "import sys\nsys.path.append('lib')\nimport helper",
        "import kit\nkit.gone = 1\nkit.gone",
        "import contextlib, kit\nwith contextlib.suppress(AttributeError):\n    kit.gone",
        "import kit\ndef old():\n    kit.gone\ntry:\n    old()\nexcept Exception:\n    pass",
        "import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), 'lib'))\nimport helper",
    ],
)
def test_guards_and_rebinding_are_respected(shell, venv, code):
    shell.write("train.py", code)
    shell.write("lib/helper.py", "")
    assert shell.run(venv.python, "-B", "train.py").code == 0
    assert shell.check("train.py").findings == []


def test_code_that_may_never_run_gets_a_warning_or_a_note(shell):
    shell.write("train.py", "import kit, sys\ndef unused():\n    kit.gone\nif sys.argv[1:]:\n    import absent")
    result = shell.check("train.py")
    assert (result.code, result.findings) == (
        0,
        [("warning", "code-needs-missing-name"), ("note", "module-not-installed")],
    )


def test_the_code_is_never_run_even_under_deep(shell):
    shell.write("train.py", "open('ran', 'w')\nimport kit\ngetattr(kit, \"x; open('../ran', 'w')\")\nkit.gone")
    assert shell.check("train.py", "--deep").code == 1
    assert not list(shell.folder.rglob("ran"))


def test_every_line_gets_its_own_alert(shell):
    shell.write("train.py", "import kit\nkit.gone\nkit.lost\n")
    assert len(shell.check("train.py").findings) == 1
    results = shell.doctor("train.py", "--format", "sarif").json["runs"][0]["results"]
    assert [each["locations"][0]["physicalLocation"] for each in results] == [
        {"artifactLocation": {"uri": "train.py"}, "region": {"startLine": line}} for line in (2, 3)
    ]
    lines = shell.doctor("train.py", "--format", "github").out.splitlines()
    assert [line.split(",title")[0] for line in lines[:2]] == [f"::error file=train.py,line={line}" for line in (2, 3)]


def test_severity_follows_reach(shell, venv):
    venv.install("asker", "1.0", files={"asker/__init__.py": "from kit import gone"})
    shell.write("spared.py", "import kit")
    shell.write("hit.py", "import asker")
    assert shell.check("spared.py").findings == [("warning", "package-lacks-name")]
    result = shell.check("hit.py")
    assert (result.findings, places(result)) == ([("error", "package-lacks-name")], [("error", "hit.py:1")])


def test_a_project_is_followed_through_its_own_imports(shell):
    shell.write("main.py", "from app import model\n")
    shell.write("src/app/__init__.py", "")
    shell.write("src/app/model.py", "from . import kit as own\nown.anything\nimport kit\nkit.gone\n")
    shell.write("src/app/kit.py", "")
    shell.write("src/app/backend.py", "import kit\nkit.lost\n")
    shell.write("docs/conf.py", "import absent\n")
    shell.write("env/pyvenv.cfg", "")
    shell.write("env/skipped.py", "import kit\nkit.other\n")
    assert places(shell.check(".")) == [
        ("error", "src/app/model.py:4"),
        ("possible", "src/app/backend.py:2"),
        ("possible", "docs/conf.py:1"),
    ]


def test_a_patch_in_one_file_serves_the_others(shell):
    shell.write("legacy.py", "import kit\nkit.gone")
    shell.write("main.py", "import kit\nkit.gone = 1\nimport legacy")
    assert shell.check(".").findings == []


def test_a_test_that_skips_itself_is_not_accused(shell, venv):
    venv.install("pytest", "9.0", files={"pytest.py": "def importorskip(name):\n    return abs(name)"})
    shell.write("test_it.py", "import pytest\npytest.importorskip('absent')\nimport absent.part")
    assert shell.check("test_it.py").findings == []


def notebook(*cells):
    listed = [{"cell_type": kind, "metadata": {}, "source": text.splitlines(keepends=True)} for kind, text in cells]
    return json.dumps({"cells": listed, "nbformat": 4}, indent=1)


def test_a_notebook_is_read_past_its_magics(shell):
    text = notebook(
        ("markdown", "import absent"),
        ("code", "%matplotlib inline\nimport kit\nfiles = !ls\nkit.run?"),
        ("code", "%%bash\nimport absent"),
        ("code", "%%time\nkit.here\nkit.gone"),
    )
    shell.write("study.ipynb", text)
    result = shell.check("study.ipynb")
    line = next(number for number, each in enumerate(text.splitlines(), 1) if "kit.gone" in each)
    assert places(result) == [("error", f"study.ipynb:{line}")]
    assert result.json["findings"][0]["chain"][0]["within"] == "code cell 3, line 3"


@pytest.mark.parametrize("magic", ["%pip install absent", "%cd checkout", "%run prepare"])
def test_a_notebook_that_may_bring_a_module_gets_no_error(shell, magic):
    shell.write("study.ipynb", notebook(("code", magic + "\nimport absent")))
    assert shell.check("study.ipynb").findings == [("note", "module-not-installed")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_script_is_read_as_people_save_it(shell, encoding):
    shell.write("my train.PY", "# coding: latin-1, é\r\nimport kit\r\nif 1:\r\n\tkit.gone".encode(encoding))
    assert places(shell.check("my train.PY")) == [("error", "my train.PY:4")]


@pytest.mark.parametrize("line", ["print 'hello'", "import kit\u00a0as\u00a0k"])
def test_a_script_that_cannot_be_parsed_is_no_fault_and_is_not_clear(shell, line):
    shell.write("old.py", f"import kit\n{line}\n")
    report = shell.check("old.py").json
    assert (report["findings"], report["verdict"]) == ([], "inconclusive")
    assert report["problems"] == ["old.py, since line 2 is not Python 3 as we know it"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chek"], "there is no file, folder or command 'chek'. Did you mean 'check'?"),
        (["uv.lock"], "uv.lock is not a Python script or a notebook"),
        (["../venv"], "is an environment, not a project"),
        (["empty"], "there is no Python file or notebook in empty"),
        (["train.py", "--quick"], "a PATH does not go with --quick"),
    ],
)
def test_a_path_that_cannot_be_checked_exits_with_2(shell, arguments, message):
    for name in ("uv.lock", "train.py", "empty/README"):
        shell.write(name, "")
    result = shell.doctor(*arguments)
    assert result.code == 2
    assert message in result.err
