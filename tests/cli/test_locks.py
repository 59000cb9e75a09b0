"""Each way to install a lock is judged on its own. tests/lab/lock_oracle.py checks the package sets."""

import json

import pytest

PAIR = "pandas-built-for-numpy-1"
LINUX = ("--platform", "linux")


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def fields(entries):
    return "".join(f"{key.replace('_', '-')} = {toml(value)}\n" for key, value in entries.items())


def package(label, *dependencies, table="package", **more):
    name, version = label.split()
    needs = {"dependencies": list(dependencies)} if dependencies else {}
    return f"\n[[{table}]]\n" + fields({"name": name, "version": version} | needs | more)


def needs(label, marker=None, **more):
    return dict(zip(("name", "version"), label.split(), strict=False)) | ({"marker": marker} if marker else {}) | more


def app(*dependencies, **more):
    return package("app 0", *dependencies, source={"virtual": "."}, **more)


FOR_PANDAS = ["python-dateutil 2.9.0", "pytz 2025.2", "tzdata 2025.2"]
NUMPY_AND_PANDAS = "".join(map(package, ["numpy 1.26.4", "numpy 2.0.2", "tqdm 4.67.1", *FOR_PANDAS])) + "".join(
    package(label, *map(needs, FOR_PANDAS)) for label in ("pandas 2.0.3", "pandas 2.2.3")
)


def uv_lock(shell, *packages, **top):
    heading = fields({"version": 1, "requires_python": ">=3.9"} | top)
    return shell.write("uv.lock", heading + "".join(packages) + NUMPY_AND_PANDAS).name


def holds_for(result):
    """These small locks leave out dependencies, which is not what is tested."""
    findings = [each for each in result.json["findings"] if each["rule"] != "unmet-requirement"]
    return [(each["severity"], each["rule"], each.get("holds_for")) for each in findings]


@pytest.fixture
def forked(shell):
    old, new = "python_full_version < '3.11'", "python_full_version >= '3.11'"
    return uv_lock(shell, app(needs("numpy 2.0.2"), needs("pandas 2.0.3", old), needs("pandas 2.2.3", new)))


@pytest.fixture
def conflicting(shell):
    extras = {"old": [needs("pandas 2.0.3")], "new": [needs("pandas 2.2.3")], "bar": [needs("tqdm")]}
    shared = [needs("pandas 2.0.3", "extra == 'extra-3-app-old'"), needs("pandas 2.2.3", "extra != 'extra-3-app-old'")]
    sides = [{"package": "app", "extra": name} for name in ("old", "new")]
    return uv_lock(shell, app(needs("numpy 2.0.2"), *shared, optional_dependencies=extras), conflicts=[sides])


def test_a_fault_of_one_fork_is_said_once_with_its_pythons(shell, forked):
    result = shell.check("--from", forked, *LINUX)
    assert result.code == 1 and holds_for(result) == [("error", PAIR, "Python 3.9 and 3.10")]
    assert result.json["ways"] == ["Python 3.9", "Python 3.10", "Python 3.11+"]
    assert result.json["findings"][0]["ways"] == ["Python 3.9", "Python 3.10"]
    assert result.json["packages"]["pandas"]["range"] == "==2.0.3|==2.2.3"
    assert shell.check("--from", forked, *LINUX, "--python-version", "3.12").json["verdict"] == "clear"


@pytest.mark.parametrize("form", ["text", "markdown", "sarif", "junit", "github"])
def test_every_format_says_for_which_ways_it_holds(shell, forked, form):
    assert "Python 3.9 and 3.10" in shell.doctor("--from", forked, *LINUX, "--format", form).out.replace("\\", "")


def test_forks_that_are_each_sound_are_not_mixed(shell):
    old, new = "python_full_version < '3.11'", "python_full_version >= '3.11'"
    pins = [
        needs("numpy 1.26.4", old),
        needs("pandas 2.0.3", old),
        needs("numpy 2.0.2", new),
        needs("pandas 2.2.3", new),
    ]
    assert shell.check("--from", uv_lock(shell, app(*pins)), *LINUX).json["verdict"] == "clear"


def test_a_fault_of_another_platforms_fork_is_a_note(shell):
    pins = [needs("pandas 2.0.3", "sys_platform == 'win32'"), needs("pandas 2.2.3", "sys_platform != 'win32'")]
    lock = uv_lock(shell, app(needs("numpy 2.0.2"), *pins))
    result = shell.check("--from", lock)
    assert result.code == 0 and holds_for(result) == [("note", PAIR, "windows-x86_64")]
    assert result.versions["pandas"] == "2.2.3"
    assert shell.check("--from", lock, "--platform", "windows").findings == [("error", PAIR)]
    assert shell.check("--from", lock, *LINUX).findings == []


def test_a_python_that_the_installer_would_refuse_is_left_out_and_named(shell):
    old, new = "python_full_version < '3.10'", "python_full_version >= '3.10'"
    pins = [needs("pandas 2.0.3"), needs("numpy 1.26.4", old), needs("numpy 2.0.2", new), needs("engine")]
    wheels = [{"url": "https://x.example/engine-1-cp39-cp39-manylinux2014_x86_64.whl"}]
    result = shell.check("--from", uv_lock(shell, app(*pins), package("engine 1", wheels=wheels)), *LINUX)
    assert result.findings == [] and result.json["problems"] == [
        "engine 1 with Python 3.10+, for which it has no wheel"
    ]


@pytest.mark.parametrize(("tags", "left_out"), [("cp310-abi3", "3.9"), ("cp39-abi3", None), ("py3-none", None)])
def test_a_python_older_than_every_wheel_of_a_package_is_left_out_too(shell, tags, left_out):
    old, new = "python_full_version < '3.10'", "python_full_version >= '3.10'"
    pins = [needs("pandas 2.0.3"), needs("numpy 2.0.2", old), needs("numpy 1.26.4", new), needs("engine")]
    wheels = [{"url": f"https://x.example/engine-1-{tags}-manylinux2014_x86_64.whl"}]
    result = shell.check("--from", uv_lock(shell, app(*pins), package("engine 1", wheels=wheels)), *LINUX)
    assert holds_for(result) == ([] if left_out else [("error", PAIR, "Python 3.9")])
    assert result.json["problems"] == [f"engine 1 with Python {left_out}, for which it has no wheel"] * bool(left_out)


def test_extras_that_conflict_are_judged_apart(shell, conflicting):
    result = shell.check("--from", conflicting, *LINUX)
    assert holds_for(result) == [("error", PAIR, "extra old")] and result.json["problems"] == []
    assert not any("old" in way and "new" in way for way in result.json["ways"])
    assert shell.check("--from", conflicting, *LINUX, "--extra", "old").versions["pandas"] == "2.0.3"
    assert shell.check("--from", conflicting, *LINUX, "--extra", "BAR").versions["pandas"] == "2.2.3"


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["olf"], "uv.lock: there is no extra or group named 'olf'. Did you mean 'old'?"),
        (["training"], "uv.lock: there is no extra or group named 'training'. It has bar, new and old."),
        (["old", "new"], "uv.lock: extra old and extra new exclude each other; name one of them"),
    ],
)
def test_extras_that_cannot_be_installed_are_refused(shell, conflicting, names, message):
    result = shell.doctor("--from", conflicting, *(f"--extra={name}" for name in names))
    assert result.code == 2 and message in result.err


def test_a_fault_between_two_of_many_extras_is_found_and_the_bound_is_named(shell):
    extras = {f"e{number}": [needs("tqdm")] for number in range(30)}
    extras |= {"a": [needs("numpy 2.0.2")], "b": [needs("pandas 2.0.3")]}
    result = shell.check("--from", uv_lock(shell, app(optional_dependencies=extras)), *LINUX)
    assert ("error", PAIR, "extras a and b") in holds_for(result)
    assert result.json["problems"][0].startswith("some combinations of the extras and groups of uv.lock")


def test_more_sets_of_packages_than_the_limit_are_never_clear(shell):
    extras = {f"e{number}": [needs(f"tqdm 4.{number}")] for number in range(80)}
    releases = [package(f"tqdm 4.{number}") for number in range(80)]
    conflicts = [[{"package": "app", "extra": name} for name in extras]]
    lock = uv_lock(shell, app(optional_dependencies=extras), *releases, conflicts=conflicts)
    result = shell.check("--from", lock, *LINUX)
    assert result.json["verdict"] == "inconclusive" and "more than the limit" in result.json["problems"][0]


def test_a_named_extra_keeps_the_default_groups(shell):
    groups = {"dev": [needs("pandas 2.0.3")], "lint": [needs("tqdm")]}
    lock = uv_lock(shell, app(needs("numpy 2.0.2"), optional_dependencies={"x": []}, dev_dependencies=groups))
    assert holds_for(shell.check("--from", lock, *LINUX)) == [("error", PAIR, "group dev")]
    assert shell.check("--from", lock, *LINUX, "--extra", "x").findings == [("error", PAIR)]
    shell.write("pyproject.toml", '[tool.uv]\ndefault-groups = ["lint"]\n')
    assert shell.check("--from", lock, *LINUX, "--extra", "x").versions.keys() == {"app", "numpy", "tqdm"}


def test_the_groups_of_a_workspace_root_without_a_project_are_read(shell):
    pins = [{"name": "numpy", "specifier": ">=2"}, {"name": "pandas", "specifier": "<2.1"}]
    manifest = {"members": ["part"], "dependency-groups": {"dev": pins}}
    lock = uv_lock(shell, package("part 0", source={"editable": "part"}), manifest=manifest)
    assert holds_for(shell.check("--from", lock, *LINUX)) == [("error", PAIR, "group dev")]


def test_a_member_is_a_way_and_a_folder_that_is_no_member_has_no_extras(shell):
    pair = [needs("numpy 2.0.2"), needs("pandas 2.0.3")]
    part = package("part 0", *pair, source={"editable": "part"})
    other = package("other 0", source={"editable": "../other"}, optional_dependencies={"all": pair})
    lock = uv_lock(shell, app(needs("other")), part, other, manifest={"members": ["app", "part"]})
    assert holds_for(shell.check("--from", lock, *LINUX)) == [("error", PAIR, "member part")]


def test_an_override_is_a_note_unless_it_breaks_something(shell):
    releases = [package("transformers 4.44.2"), package("tokenizers 0.15.0")]
    pins = [needs(label) for label in ("transformers", "tokenizers", "numpy 2.0.2", "pandas 2.0.3")]
    manifest = {"overrides": [{"name": "tokenizers"}, {"name": "numpy"}]}
    findings = shell.check("--from", uv_lock(shell, app(*pins), *releases, manifest=manifest), *LINUX).json["findings"]
    severities = {each["title"]: each["severity"] for each in findings}
    assert severities["transformers 4.44.2 needs tokenizers ==0.19.*, but tokenizers is 0.15.0"] == "note"
    assert (findings[0]["severity"], findings[0]["rule"]) == ("error", PAIR)


def test_a_pylock_with_extras_and_groups(shell):
    heading = fields({"lock_version": "1.0", "extras": ["old", "new"], "default_groups": ["default"]})
    entries = {
        "numpy 2.0.2": "'default' in dependency_groups",
        "pandas 2.0.3": "'old' in extras and 'new' not in extras",
        "pandas 2.2.3": "'new' in extras",
        "tqdm 4.67.1": "'docs' in dependency_groups",
    }
    packages = "".join(package(label, table="packages", marker=marker) for label, marker in entries.items())
    lock = shell.write("pylock.toml", heading + 'dependency-groups = ["docs"]\n' + packages)
    assert holds_for(shell.check("--from", lock, *LINUX)) == [("error", PAIR, "extra old")]
    named = shell.check("--from", lock, *LINUX, "--extra", "new", "--extra", "docs")
    assert named.versions == {"numpy": "2.0.2", "pandas": "2.2.3", "tqdm": "4.67.1"}


def test_poetrys_markers_are_each_groups_own(shell):
    markers = {"main": 'python_version >= "3.11"', "test": 'python_version < "3.11"'}
    lock = package("numpy 2.0.2", groups=["main"]) + package("pandas 2.0.3", groups=["main", "test"], markers=markers)
    shell.write("poetry.lock", lock + '[metadata]\nlock-version = "2.1"\npython-versions = ">=3.10,<3.12"\n')
    assert holds_for(shell.check("--from", "poetry.lock", *LINUX)) == [("error", PAIR, "Python 3.11; group test")]


def test_an_older_poetry_lock_gives_each_python_the_newest_release_that_fits(shell):
    lock = package("numpy 1.24.4", python_versions=">=3.8") + package("numpy 2.0.2", python_versions=">=3.9")
    lock += package("pandas 2.0.3", python_versions=">=3.8")
    shell.write("poetry.lock", lock + '[metadata]\nlock-version = "2.0"\npython-versions = ">=3.8,<3.10"\n')
    assert shell.check("--from", "poetry.lock", *LINUX, "--python-version", "3.8").versions["numpy"] == "1.24.4"
    # pyproject.toml may hold NumPy back, which this lock would not show.
    assert holds_for(shell.check("--from", "poetry.lock", *LINUX)) == [("warning", PAIR, "Python 3.9")]


def test_in_an_older_poetry_lock_a_release_that_is_passed_over_has_no_say(shell):
    lock = package("engine 1") + package("engine 2")
    for number in (1, 2):
        lock += package(f"tool {number}") + f'[package.dependencies]\nengine = "^{number}"\n'
    assert shell.check("--from", shell.write("poetry.lock", lock)).versions == {"engine": "2", "tool": "2"}


def test_an_older_poetry_lock_passes_over_a_release_whose_needs_it_lacks(shell):
    lock = package("engine 1") + package("tool 1") + '[package.dependencies]\nengine = "^1"\n'
    lock += package("tool 2") + '[package.dependencies]\nengine = "^2"\n'
    assert shell.check("--from", shell.write("poetry.lock", lock)).versions == {"engine": "1", "tool": "1"}


def test_a_package_is_held_to_the_dependencies_that_the_lock_gives_it(shell):
    torch = package("torch 2.7.1+cpu", needs("setuptools"), needs("typing-extensions"))
    torch += package("setuptools 80.9.0") + package("typing-extensions 4.14.0")
    assert shell.check("--from", uv_lock(shell, app(needs("torch")), torch), *LINUX).findings == []


def test_pdm_installs_all_its_groups_unless_one_is_named(shell):
    lock = "".join(package(f"for-{name} 1", groups=[name]) for name in ("default", "gpu", "docs", "lint"))
    shell.write("pdm.lock", '[metadata]\nlock_version = "4.5.0"\n' + lock)
    shell.write("pyproject.toml", "[project.optional-dependencies]\ngpu = []\n")
    assert len(shell.check("--from", "pdm.lock", "--extra", "gpu").versions) == 4
    assert shell.check("--from", "pdm.lock", "--extra", "docs").versions.keys() == {"for-default", "for-docs"}


PIXI = """version: 7
platforms:
- {name: linux-64}
- {name: p1, subdir: linux-64, virtual-packages: [__cuda=12]}
- {name: p2, subdir: osx-arm64}
environments:
  default:
    packages:
      linux-64: [{pypi: /p/numpy-2.0.2-py3-none-any.whl}, {pypi: /p/pandas-2.2.3-py3-none-any.whl}]
      p1: [{pypi: /p/numpy-2.0.2-py3-none-any.whl}, {pypi: /p/pandas-2.0.3-py3-none-any.whl}]
      p2: [{conda: /c/numpy-1.26.4-0.conda}, {pypi: "git+https://x.example/tool#0e9d"}]
  docs:
    packages:
      linux-64: [{pypi: /p/numpy-1.26.4-py3-none-any.whl}, {pypi: /p/pandas-2.0.3-py3-none-any.whl}]
packages:
- {pypi: "git+https://x.example/tool#0e9d", name: tool, version: "3"}
"""


def test_pixis_environments_and_named_platforms(shell):
    lock = shell.write("pixi.lock", PIXI)
    assert holds_for(shell.check("--from", lock, *LINUX)) == [("error", PAIR, "environment default on p1 (CUDA 12)")]
    assert shell.check("--from", lock, "--platform", "macos").versions == {"numpy": "1.26.4", "tool": "3"}
    assert holds_for(shell.check("--from", lock, *LINUX, "--extra", "docs")) == []
    assert "Did you mean 'docs'?" in shell.doctor("--from", lock, "--extra", "doc").err


@pytest.mark.parametrize(
    ("declared", "code", "severity"),
    [
        ("shapely", None, "error"),
        ("maps", None, "warning"),
        ("shapely", "import tqdm\n", "warning"),
        ("maps", "import os, maps.draw as draw\n", "error"),
        ("maps", "def main():\n    from shapely import Point\n", "error"),
    ],
)
def test_severity_follows_reach_through_the_graph(shell, declared, code, severity):
    graph = package("maps 1", needs("shapely")) + package("shapely 2.0.2", needs("numpy 2.0.2"))
    lock = uv_lock(shell, app(needs(declared), needs("numpy 2.0.2"), needs("tqdm")), graph)
    paths = [shell.write("src/main.py", code).parent] if code else []
    assert [each for each, _ in shell.check(*paths, "--from", lock, *LINUX).findings] == [severity]
