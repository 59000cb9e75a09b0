"""The history of names from end to end: made-up wheels, the generator, the doctor, and Python as the oracle."""

import itertools
import shutil
import sys

import pytest
from conftest import DATA

OLD = "def spin(speed, loud=False): pass\ndef mesh(): pass\nclass Wheel:\n    def oil(self): pass\n"
NEW = "def spin(speed): pass\ndef turn(): pass\nclass Wheel:\n    def wipe(self): pass\n"
LAZY = """
import importlib
def __getattr__(name):
    if name in ("spin", "turn"):
        return getattr(importlib.import_module("gears._core"), name)
    raise AttributeError(f"module 'gears' has no attribute '{name}'")
"""
CLOCKS = {
    "1.0": "from gears import mesh",
    "1.1": "import gears\ndef wind(how=gears.mesh): pass",
    "2.0": "try:\n    from gears import mesh\nexcept ImportError:\n    mesh = None",
    "2.1": "import gears.legacy",
    "2.2": "import gears\ndef wind():\n    gears.mesh()",
    "3.0": "from gears import turn, spin",
    "3.1": "import gears\ngears.mesh = None\nfrom gears import mesh",
}


@pytest.fixture
def gears(index):
    for patch in range(9):
        files = {"gears/__init__.py": OLD if patch < 5 else NEW, "gears/legacy.py": "def creak(): pass"}
        if patch >= 5:
            files["gears/tools.py"] = "def mesh(): pass"
        index.publish("gears", f"1.0.{patch}", files, yanked=patch == 5)
    index.publish(
        "gears", "2.0.0", {"gears/__init__.py": LAZY, "gears/_core.py": NEW, "gears/tools.py": "def mesh(): pass"}
    )
    index.publish(
        "gears-classic", "1.0", {"gears_classic/__init__.py": "", "gears_classic/legacy.py": "def creak(): pass"}
    )
    for version, text in CLOCKS.items():
        index.publish("clock", version, {"clock/__init__.py": text})
    index.publish("tower", "1.0", {"tower.py": "import clock"})
    index.fetched = index.generate()
    return index


def traceback(source, error, asker="/home/u/app.py"):
    return f'Traceback (most recent call last):\n  File "{asker}", line 1, in <module>\n    {source}\n{error}\n'


def advice(finding):
    return [fix.get("command") or fix["advice"] for fix in finding["fixes"]]


def test_pins_get_an_error_just_where_python_fails(gears, shell):
    outcomes = set()
    for clock, release in itertools.product(CLOCKS, ["1.0.0", "1.0.1", "1.0.4", "1.0.5", "1.0.7", "2.0.0"]):
        site = f"site-{clock}-{release}"
        for path, text in (gears.wheels["clock", clock] | gears.wheels["gears", release]).items():
            shell.write(f"{site}/{path}", text)
        real = shell.run(sys.executable, "-B", "-c", "import clock", PYTHONPATH=site)
        findings = gears.check(f"clock=={clock}\ngears=={release}\n").json["findings"]
        assert [each["severity"] for each in findings] == ["error"] * real.code, (clock, release)
        assert all(each["symptom"] in real.err for each in findings)
        outcomes.add(real.code)
    assert outcomes == {0, 1}


def test_only_the_releases_that_decide_are_fetched_and_only_once(gears):
    read = [name.removeprefix("gears-") for name in gears.fetched if name.startswith("gears-")]
    assert read == ["1.0.0", "1.0.4", "1.0.5", "1.0.6", "1.0.8", "2.0.0"]
    before = {path: path.read_bytes() for path in gears.history.iterdir()}
    shutil.rmtree(gears.shell.folder / "cache")
    assert gears.generate() == []
    assert {path: path.read_bytes() for path in gears.history.iterdir()} == before
    assert gears.check("clock==3.0\ngears==2.1.0\n").findings == []
    gears.publish("gears", "2.1.0", {"gears/__init__.py": "def spin(): pass"})
    assert gears.generate() == ["gears-2.1.0"]
    assert gears.check("clock==3.0\ngears==2.1.0\n").findings == [("error", "package-lacks-name")]


@pytest.mark.parametrize(
    "pins", ["clock==1.0\ngears==3.0.0", "clock==0.9\ngears==2.0.0", "clock==1.0\ngears==2.0.0rc1"]
)
def test_a_release_outside_the_history_is_unknown(gears, pins):
    assert gears.check(pins).findings == []


@pytest.mark.parametrize(
    ("pins", "title", "commands"),
    [
        ("clock==1.0\ngears==2.0.0", "removed in gears 1.0.5", ["clock>=2.0,<2.1", "gears<1.0.5"]),
        ("clock==3.0\ngears==1.0.2", "new in gears 1.0.5", ["gears>=1.0.6", "clock<3.0"]),
    ],
)
def test_advice_names_the_nearest_releases_that_work_and_none_that_is_yanked(gears, pins, title, commands):
    [finding] = gears.check(pins).json["findings"]
    assert finding["title"].endswith(title)
    assert advice(finding) == [f"python -m pip install '{each}'" for each in commands]


def test_what_imports_a_failing_package_fails_with_it(gears):
    [finding] = gears.check("tower==1.0\nclock==1.0\ngears==2.0.0").json["findings"]
    assert "these releases cannot run 'import clock' and 'import tower'" in finding["evidence"]


@pytest.mark.parametrize(
    ("source", "error", "title", "first"),
    [
        (
            "gears.mesh()",
            "AttributeError: module 'gears' has no attribute 'mesh'",
            "removed in gears 1.0.5",
            "now in gears.tools",
        ),
        (
            "import gears.legacy",
            "ModuleNotFoundError: No module named 'gears.legacy'",
            "removed in gears 2.0",
            "now in gears_classic.legacy",
        ),
        (
            "spin(1, loud=True)",
            "TypeError: spin() got an unexpected keyword argument 'loud'",
            "removed in gears 1.0.5",
            "gears<1.0.5",
        ),
        ("w.oil()", "AttributeError: 'Wheel' object has no attribute 'oil'", "removed in gears 1.0.5", "gears<1.0.5"),
        (
            "gears.turn()",
            "AttributeError: module 'gears' has no attribute 'turn'",
            "new in gears 1.0.5",
            "gears>=1.0.6",
        ),
    ],
)
def test_a_traceback_of_ones_own_code_is_dated_with_no_version_given(gears, source, error, title, first):
    [finding] = gears.check(traceback(source, error)).json["findings"]
    assert (finding["severity"], finding["subjects"]) == ("error", ["gears"])
    assert finding["title"].endswith(title)
    assert first in advice(finding)[0]


def test_a_name_that_never_existed_is_a_typo(gears):
    result = gears.check(
        traceback("gears.tools.meshh()", "AttributeError: module 'gears.tools' has no attribute 'meshh'")
    )
    [finding] = result.json["findings"]
    assert (finding["severity"], advice(finding)) == ("note", ["Did you mean 'mesh'?"])
    assert finding["title"].endswith("it is a typo")


def test_a_name_that_the_stated_release_has_is_not_blamed_on_its_version(gears):
    error = traceback(
        "gears.spin()", "AttributeError: module 'gears' has no attribute 'spin'", "/v/site-packages/clock/a.py"
    )
    [finding] = gears.check(f"gears==1.0.7\n{error}").json["findings"]
    assert finding["title"].endswith("although gears 1.0.7 as published has it")


def test_installed_code_is_dated_too(gears, venv, shell):
    venv.install("gears", "2.0.0", files=gears.wheels["gears", "2.0.0"])
    script = shell.write("app.py", "from gears import mesh\n")
    [finding] = shell.check("--rules", gears.history, script).json["findings"]
    assert finding["title"] == "app.py needs the name 'mesh', which was removed in gears 1.0.5"
    assert advice(finding)[0] == "mesh is now in gears.tools: import it from there."


def test_a_pack_carries_histories(gears, shell):
    assert shell.run("minisign", "-G", "-W", "-p", "key.pub", "-s", "key").code == 0
    assert (
        shell.doctor("rules", "build", "--rules", gears.history, "--name=team", "--serial=1", "-o", "team.json").code
        == 0
    )
    assert shell.run("minisign", "-S", "-s", "key", "-m", "team.json").code == 0
    assert shell.doctor("rules", "update", "team.json", "--key", "key.pub").code == 0
    # The second run reads the compiled cache.
    for _ in range(2):
        result = shell.check("--from", "-", stdin="clock==1.0\ngears==2.0.0\ngradio==4.19.2\nhuggingface-hub==1.0.0\n")
        assert {"clock", "gradio"} <= {name for each in result.json["findings"] for name in each["subjects"]}


def test_the_first_history_format_opens(shell):
    result = shell.check("--rules", DATA / "formats/history-1", "--from", "-", stdin="clock==1.0\ngears==2.0.0\n")
    assert result.json["findings"][0]["title"] == "clock 1.0 needs the name 'mesh', which was removed in gears 1.0.5"


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: b"", lambda data: b"release\t1.0\n"])
def test_a_damaged_history_is_named(shell, spoil):
    path = shell.write("rules/gears.zst", spoil((DATA / "formats/history-1/gears.zst").read_bytes()))
    result = shell.doctor("--rules", path.parent, "--from", "-", stdin="gears==2.0.0\n")
    assert result.code == 2
    assert "gears.zst: error: this is no history of names" in result.err
