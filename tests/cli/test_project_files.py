"""--from with the files in which a project declares its dependencies, and with its folder."""

import pytest

PAIR = "numpy==2.1.0\npandas==2.0.3\n"
LISTED = '["numpy==2.1.0", "pandas==2.0.3"]'
RULE = ("error", "pandas-built-for-numpy-1")
POETRY_LOCK = '[[package]]\nname = "numpy"\nversion = "1.26.4"\n[[package]]\nname = "pandas"\nversion = "2.0.3"\n'
HATCH = "[tool.hatch.metadata.hooks.requirements_txt]\n"


def project(name="app", dependencies="[]", more=""):
    return f'[project]\nname = "{name}"\nversion = "1"\ndependencies = {dependencies}\n{more}\n'


def check(shell, files, *arguments):
    """Reads the first of the files, unless the arguments name another."""
    for name, text in files.items():
        shell.write(name, text)
    source = [] if "--from" in arguments else ["--from", next(iter(files))]
    return shell.check(*source, "--platform", "linux", *arguments)


def asked(result):
    return {name: entry.get("range") or entry.get("version", "") for name, entry in result.json["packages"].items()}


HOLD_THE_PAIR = {
    "TOML 1.1": {"pyproject.toml": project(dependencies=LISTED, more='license = {\n text = "MIT\\e",\n}')},
    "TOML under any name": {"saved": '["tool".black]\nline-length = 100\n' + project(dependencies=LISTED)},
    "setuptools' files": {
        "pyproject.toml": '[project]\nname = "app"\ndynamic = ["dependencies"]\n'
        '[tool.setuptools.dynamic]\ndependencies = {file = ["a.txt", "b/c.txt"]}',
        "a.txt": "numpy==2.1.0",
        "b/c.txt": "pandas==2.0.3",
    },
    "Hatch's plugin": {
        "pyproject.toml": f'[project]\nname = "app"\ndynamic = ["dependencies"]\n{HATCH}files = ["a.txt"]',
        "a.txt": PAIR,
    },
    "uv-dynamic-versioning": {
        "pyproject.toml": '[project]\nname = "app"\ndynamic = ["dependencies"]\n'
        "[tool.hatch.metadata.hooks.uv-dynamic-versioning]\n"
        'dependencies = ["lib=={{ version }}", "numpy==2.1.0", "pandas==2.0.3"]'
    },
    "setup.cfg": {
        "setup.cfg": "[metadata]\nname = app\n[options]\ninstall_requires =\n  numpy==2.1.0  # why\n\n  pandas==2.0.3"
    },
    "setup.cfg on a line": {"setup.cfg": "[options]\ninstall_requires: numpy==2.1.0; pandas==2.0.3"},
    "setup.cfg's file": {"setup.cfg": "[options]\ninstall_requires = file: a.txt", "a.txt": PAIR},
    "setup.cfg beside": {
        "pyproject.toml": '[build-system]\nrequires = ["setuptools"]',
        "setup.py": "from setuptools import setup\nsetup()",
        "setup.cfg": "[options]\ninstall_requires = file: a.txt",
        "a.txt": PAIR,
    },
    "setup.py": {"setup.py": "BASE = ['numpy==2.1.0']\nsetuptools.setup(install_requires=BASE + ['pandas' '==2.0.3'])"},
    "setup.py that only reads its list": {
        "setup.py": "N = 'numpy==2.1.0'\nlog(N)\nR = [N, 'pandas==2.0.3']\nprint(R)\nsetup(install_requires=R)"
    },
    "script": {"train.py": f"#!/bin/python\n# /// script\n# dependencies = {LISTED}\n# ///\nraise ValueError('x')"},
    "Pipfile": {"Pipfile": '[[source]]\nname = "a"\n[packages]\nnumpy = "==2.1.0"\npandas = {version = "==2.0.3"}'},
    "pixi.toml": {
        "pixi.toml": '[workspace]\nchannels = []\n[dependencies]\nnumpy = "1.26"\n'
        '[target.linux.dependencies]\nnumpy = "==2.1.0"\n[pypi-dependencies]\npandas = "==2.0.3"'
    },
    "two specs for one conda package": {"environment.yml": "dependencies:\n- numpy\n- numpy>=2\n- pandas=2.0.3\n"},
    "an include after another option": {"requirements.txt": "six\n--pre -r a.txt\n", "a.txt": PAIR},
    "a pin with a short option": {"requirements.txt": "numpy==2.1.0 -f wheels\npandas==2.0.3\n"},
    "Poetry's platforms": {
        "pyproject.toml": '[tool.poetry.dependencies]\nnumpy = {version = "2.1.0", platform = "!=darwin"}\n'
        'pandas = {version = "2.0.3", platform = "darwin || linux"}'
    },
    "setup.cfg's interpolation": {
        "setup.cfg": "[options]\nbase =\n  numpy==2.1.0\ninstall_requires =\n  %(base)s\n  pandas==2.0.3\n"
    },
    "pip after conda": {
        "environment.yml": "prefix: /x\ndependencies:\n- conda-forge::numpy ==1.26.4\n- pip:\n  - -r a.txt  # all\n",
        "a.txt": PAIR,
    },
    "the project itself": {"requirements/dev.txt": "-e .[data]\n", "pyproject.toml": project(
        dependencies='["numpy==2.1.0"]', more='optional-dependencies.data = ["pandas==2.0.3"]')},
    "a workspace's member": {
        "pyproject.toml": project(
            dependencies='["numpy==2.1.0", "lib"]',
            more='[tool.uv]\nworkspace.members = ["packages/*"]\nsources.lib.workspace = true',
        ),
        "packages/one/pyproject.toml": project("lib", '["pandas==2.0.3"]'),
    },
    "a workspace's override": {
        "packages/one/pyproject.toml": project("lib", '["numpy<2", "pandas==2.0.3"]'),
        "pyproject.toml": '[tool.uv]\nworkspace.members = ["packages/*"]\noverride-dependencies = ["numpy==2.1.0"]',
    },
    "a workspace without a project": {
        "pyproject.toml": '[tool.uv.workspace]\nmembers = ["a", "b"]',
        "a/pyproject.toml": project("a", '["numpy==2.1.0"]'),
        "b/pyproject.toml": project("b", '["pandas==2.0.3"]'),
    },
    "uv's sources": {
        "pyproject.toml": project(
            dependencies='["numpy", "lib"]',
            more='[tool.uv.sources]\nlib = {path = "lib"}\nnumpy = {url = "https://x.example/numpy-2.1.0-py3-none-any.whl"}',
        ),
        "lib/pyproject.toml": project("lib", '["pandas==2.0.3"]'),
    },
    "one marker on every line": {"requirements.txt": PAIR.replace("\n", ' ; python_version >= "3.10"\n')},
    "a blank line ends a continuation": {"requirements.txt": "numpy==2.1.0 \\\n\npandas==2.0.3"},
}  # fmt: skip


@pytest.mark.parametrize("case", HOLD_THE_PAIR)
def test_what_an_installer_would_read_is_read(shell, case):
    result = check(shell, HOLD_THE_PAIR[case])
    assert (result.code, result.findings, result.json["problems"]) == (1, [RULE], [])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"setup.py": "setup(\n install_requires=['six', *read()])"}, "setup.py:2 computes dependencies"),
        ({"setup.py": "R = ['six']\nR.remove('six')\nsetup(install_requires=R)"}, "setup.py:3 computes"),
        ({"setup.py": "R = ['six']\nadjust(R)\nsetup(install_requires=R)"}, "setup.py:3 computes"),
        ({"setup.py": "E = {'a': ['six']}\nadjust(to=E['a'])\nsetup(install_requires=E['a'])"}, "setup.py:3 computes"),
        ({"setup.py": "R = ['six']\nS = R\nT = S\nT.pop()\nsetup(install_requires=R)"}, "setup.py:5 computes"),
        ({"setup.py": "R = ['six']\nif x:\n R = []\nsetup(install_requires=R)"}, "setup.py:4 computes"),
        ({"requirements.txt": "six\n-e .", "setup.py": "from a import B\nsetup(**B)"}, "setup.py:2 leaves the dep"),
        (
            {"pyproject.toml": project(dependencies=LISTED, more="[tool.uv]\nenvironments = [\"os_name == 'nt'\"]")},
            "'environments' leave out linux-x86_64",
        ),
        ({"setup.py": "print 'x' y"}, "setup.py:1: this is not Python 3"),
        ({"a.py": "# /// script\n# dependencies = ['six']\nimport six"}, "a.py:1: no line '# ///' closes"),
        ({"a.py": "\n# /// script\n# dependencies = [six]\n# ///"}, "a.py:3: this is not valid TOML"),
        ({"pyproject.toml": project(dependencies='"six"')}, "pyproject.toml:4: 'dependencies' must be a list"),
        ({"pyproject.toml": project(dependencies='["six", "numpy=2"]')}, "pyproject.toml:4 is not a requirement"),
        ({"pyproject.toml": "[tool.ruff]\ntarget-version = 'py311'"}, "found no versions"),
        ({"pyproject.toml": "[dependency-groups]\na = ['six', {include-group = 'b'}]"}, "includes the group b"),
        (
            {"pyproject.toml": project(dependencies='["six", "lib"]', more="[tool.uv.sources]\nlib.workspace = true")},
            "needs lib from its workspace",
        ),
        ({"requirements.txt": "six\n./lib", "lib/pyproject.toml": "\n["}, "lib/pyproject.toml:2: this is not valid"),
        ({"environment.yml": "name: a\ndependencies:\n- six\n - [\n- : }"}, "environment.yml:5"),
    ],
)
def test_what_cannot_be_read_is_named(shell, files, cause):
    result = check(shell, files)
    assert result.code == 2 and cause in result.err


CONDA = "dependencies:\n- python=3.10\n"
SOUND = {
    "Poetry's exclusive extras": {
        "pyproject.toml": project(
            dependencies="[\"numpy==1.26.4; extra != 'new'\"]", more='optional-dependencies.new = ["numpy==2.1.0"]'
        )
    },
    "Poetry narrows only where the project asks": {
        "pyproject.toml": project(
            dependencies='["pandas==2.0.3", "numpy<2; os_name != \'nt\'", "scipy; os_name == \'nt\'"]',
            more='[tool.poetry.dependencies]\nscipy = "1.0.0"',
        )
    },
    "an extra and a group of one name that conflict": {
        "pyproject.toml": project(
            more='optional-dependencies.dev = ["numpy==2.1.0"]\n[dependency-groups]\n'
            'dev = ["pandas==2.0.3", "six"]\n[tool.uv]\nconflicts = [[{extra = "dev"}, {group = "dev"}]]'
        )
    },
    "a group that pip installs alone": {
        "pyproject.toml": project(dependencies='["numpy==2.1.0"]', more='[dependency-groups]\nold = ["numpy==1.26.4"]')
    },
    "conda-lock's selectors": {
        "environment.yml": CONDA + "- pandas=2.0.3\n- numpy=2.0.2  # [win]\n- numpy=1.26  # [linux]\n"
    },
    "pip replaces what its packages refuse": {
        "environment.yml": CONDA + "- numpy>=2\n- pip:\n  - tensorflow==2.15.0\n"
    },
}


@pytest.mark.parametrize("case", SOUND)
def test_what_installs_and_works_gets_no_error(shell, case):
    result = check(shell, SOUND[case])
    assert result.code == 0 and "error" not in dict(result.findings)


def test_conda_specs_that_contradict_each_other_are_an_error(shell):
    result = check(shell, {"environment.yml": CONDA + "- numpy=1.26.4\n- numpy=2.0.2\n"})
    assert result.findings == [("error", "contradictory-requirements")]


def test_pip_may_upgrade_what_conda_pins(shell):
    result = check(shell, {"environment.yml": CONDA + "- numpy=1.26.4\n- pip:\n  - numpy\n  - pandas==2.0.3\n"})
    assert result.findings == [("warning", RULE[1])]


@pytest.mark.parametrize(
    ("files", "gap"),
    [
        ({"requirements.txt": "six==1.16.0\nkit==2.3.1+cpu\nkit==2.3.1+cu118\n"}, "no build of kit is +cpu and +cu118"),
        (
            {
                "pyproject.toml": project(
                    dependencies='["six==1.16.0", "a==1"]', more='[tool.uv.workspace]\nmembers = ["b/**"]'
                )
            },
            "only * and ? are followed in b/**",
        ),
    ],
)
def test_what_was_not_judged_is_not_clear(shell, files, gap):
    answer = check(shell, files).json
    assert answer["verdict"] == "inconclusive" and gap in answer["problems"][0]


def test_setup_py_is_never_run(shell):
    result = check(shell, {"setup.py": f"open('ran', 'w')\nsetup(install_requires={LISTED})"})
    assert result.findings == [RULE] and not (shell.work / "ran").exists()


EXTRAS = """[project.optional-dependencies]
old = ["pandas==2.0.3"]
new = ["numpy==2.1.0"]
both = ["app[old,new]; sys_platform == 'darwin'"]
"""


def test_extras_are_not_merged_unless_they_are_named_or_locked_together(shell):
    files = {"pyproject.toml": project(dependencies='["six"]', more=EXTRAS)}
    assert RULE not in check(shell, files).findings
    assert check(shell, files, "--extra", "old", "--extra", "NEW").findings == [RULE]
    files["pyproject.toml"] += "[tool.uv]\n"
    assert RULE in check(shell, files).findings
    files["pyproject.toml"] += 'conflicts = [[{extra = "old"}, {extra = "new"}]]'
    assert RULE not in check(shell, files).findings
    assert "new and old are declared to conflict" in check(shell, files, "--extra", "old", "--extra", "new").err


def test_a_finding_says_for_which_extra_it_holds(shell):
    result = check(shell, {"pyproject.toml": project(dependencies='["numpy==2.1.0"]', more=EXTRAS)})
    assert (result.findings, result.json["findings"][0]["ways"]) == ([RULE], ["extra old"])


@pytest.mark.parametrize(("name", "hint"), [("neew", "Did you mean 'new'?"), ("gpu", "It has both, new and old.")])
def test_an_unknown_extra_is_refused_with_a_suggestion(shell, name, hint):
    result = check(shell, {"pyproject.toml": project(more=EXTRAS)}, "--extra", name)
    assert result.code == 2 and f"pyproject.toml: there is no extra or group named '{name}'. {hint}\n" in result.err


@pytest.mark.parametrize(
    "files",
    [
        {"pyproject.toml": "[dependency-groups]\nDev = [{include-group = 'a_b'}]\n'a.b' = " + LISTED},
        {"pyproject.toml": project(more=f"[tool.uv]\ndev-dependencies = {LISTED}")},
        {"pyproject.toml": project(more=f"[tool.pdm.dev-dependencies]\ndev = {LISTED}")},
        {"pyproject.toml": "[tool.poetry.dependencies]\nnumpy = '2.1.0'\n"
         "[tool.poetry.dev-dependencies]\npandas = '2.0.3'"},
        {"pyproject.toml": "[tool.poetry.group.a.dependencies]\nnumpy = '2.1.0'\npandas = '2.0.3'\n"
         "[tool.poetry.group.dev]\ninclude-groups = ['a']"},
        {"pyproject.toml": f'[project]\ndynamic = ["optional-dependencies"]\n{HATCH}optional-dependencies.dev = ["a"]',
         "a": PAIR},
        {"pyproject.toml": project(more=f"[dependency-groups]\na = {LISTED}\n"
                                        "[tool.pixi]\nworkspace.channels = []\nenvironments.dev = ['a']")},
        {"setup.cfg": "[options.extras_require]\ndev =\n\tnumpy==2.1.0\n\tpandas==2.0.3"},
        {"setup.py": "e = {'a': ['numpy==2.1.0']}\ne['dev'] = e['a'] + ['pandas==2.0.3']\nsetup(extras_require=e)"},
        {"setup.py": f"setup(extras_require={{'dev': {LISTED}, 'all': compute()}})"},
        {"Pipfile": "[packages]\nnumpy = '==2.1.0'\n[dev-packages]\npandas = '==2.0.3'"},
    ],
)  # fmt: skip
def test_each_tools_groups_can_be_named(shell, files):
    assert check(shell, files, "--extra", "dev").findings == [RULE]


def test_the_python_of_an_environment_decides_pips_markers(shell):
    text = "dependencies:\n- python=3.11\n- pip:\n  - a==1; python_version<'3.10'\n  - b==2; python_version>='3.10'\n"
    assert asked(check(shell, {"environment.yml": text})) == {"b": "2"}


def test_a_folder_is_read_from_its_lock_and_says_so(shell):
    files = {"pyproject.toml": project(dependencies=LISTED), "poetry.lock": POETRY_LOCK, "setup.cfg": "[flake8]\n"}
    result = check(shell, files, "--from", ".")
    assert (result.code, result.json["project_files"]) == (0, ["poetry.lock"])
    assert result.json["problems"] == ["pyproject.toml, since poetry.lock was made from it"]
    assert shell.doctor("--from", ".").out.startswith("Read poetry.lock\n")


def test_a_folders_alternative_files_are_judged_apart(shell):
    files = {
        "app/requirements/base.txt": "six==1.16.0\n-c constraints.txt\n",
        "app/requirements/constraints.txt": "scipy<2\n",
        "app/requirements/cpu.txt": "-r base.txt\nnumpy==1.26.4\npandas==2.0.3\n",
        "app/requirements/gpu.in": "numpy\n",
        "app/requirements/gpu.txt": "-r base.txt\nnumpy==2.1.0\npandas==2.2.3\n",
    }
    result = check(shell, files, "--from", "app")
    assert result.findings == []
    assert result.json["project_files"] == [f"app/requirements/{name}.txt" for name in ("base", "cpu", "gpu")]
    result = check(shell, {"app/requirements/old.txt": PAIR + "six"}, "--from", "app/")
    assert (result.findings, result.json["findings"][0]["ways"]) == ([RULE], ["app/requirements/old.txt"])


def test_a_file_of_other_packages_is_installed_with_the_main_one(shell):
    result = check(shell, {"requirements.txt": "numpy==2.1.0", "dev-requirements.txt": "pandas==2.0.3"}, "--from", ".")
    assert (result.findings, result.json["findings"][0]["ways"]) == (
        [RULE],
        ["requirements.txt + dev-requirements.txt"],
    )


def test_a_computed_setup_py_fails_a_folder_only_if_nothing_stands_in(shell):
    assert check(shell, {"setup.py": "setup(install_requires=read())"}, "--from", ".").code == 2
    result = check(shell, {"requirements.txt": "six==1.16.0"}, "--from", ".")
    assert result.code == 0 and "only running setup.py" in result.json["problems"][0]


def test_a_broken_file_in_a_folder_hides_no_finding(shell):
    result = check(shell, {"pyproject.toml": "[project", "requirements.txt": PAIR}, "--from", ".")
    assert (result.code, result.findings) == (2, [RULE]) and "pyproject.toml:1" in result.err


def test_a_folder_without_a_project_points_at_those_below(shell):
    result = check(shell, {"api/requirements.txt": PAIR, "pyproject.toml": "[tool.ruff]"}, "--from", ".")
    assert result.code == 2 and "There are some in api" in result.err


def test_a_report_does_not_overwrite_a_file_that_was_found(shell):
    result = check(shell, {"requirements.txt": PAIR}, "--from", ".", "--output", "requirements.txt")
    assert result.code == 2 and (shell.work / "requirements.txt").read_text() == PAIR


def test_a_report_that_quotes_a_script_is_still_a_report(shell):
    text = "It fails here:\n# /// script\n# dependencies = ['six']\n# ///\nand pip freeze says:\n" + PAIR
    assert check(shell, {"issue.md": text}).findings == [RULE]


def test_pins_that_contradict_each_other_are_an_error(shell):
    result = check(shell, {"requirements.txt": "numpy==1.26.4\n" + PAIR})
    assert (result.code, result.findings) == (1, [("error", "contradictory-requirements")])


def test_extras_that_contradict_each_other_are_not_put_together(shell):
    extras = 'optional-dependencies = {a = ["six==1.15.0"], b = ["six==1.16.0"]}\n[tool.uv]'
    result = check(shell, {"pyproject.toml": project(more=extras)})
    assert (result.code, result.findings) == (0, [])


def test_a_clash_with_what_an_imported_package_needs_stays_an_error(shell):
    shell.write("requirements.txt", "numpy==2.1.0\npandas==2.0.3\n")
    shell.write("main.py", "import pandas\n")
    assert shell.check("--from", ".").findings[0] == ("error", "pandas-built-for-numpy-1")
    shell.write("main.py", "import numpy\n")
    assert shell.check("--from", ".").findings[0] == ("warning", "pandas-built-for-numpy-1")


def test_a_folders_dockerfile_is_judged_only_if_nothing_else_is_there(shell):
    shell.write("Dockerfile", "FROM python:3.11\nRUN pip install numpy==2.1.0 pandas==2.0.3\n")
    assert shell.check("--from", ".").findings[0] == ("error", "pandas-built-for-numpy-1")
    shell.write("requirements.txt", "numpy==1.26.4\npandas==2.0.3\n")
    result = shell.check("--from", ".")
    assert result.code == 0 and "Dockerfile, which is judged only if" in " ".join(result.json["problems"])


@pytest.mark.parametrize(
    ("extra_pin", "path", "code"),
    [
        ("seaborn==0.13.2", "app.py", "import seaborn"),
        ("gadget==1.0", "app.py", "import gadget"),
        ("", "docs/conf.py", ""),
    ],
)
def test_code_lowers_no_error_that_it_may_reach(shell, extra_pin, path, code):
    shell.write("requirements.txt", f"numpy==2.1.0\npandas==2.0.3\n{extra_pin}\n")
    shell.write(path, code)
    assert shell.check("--from", ".").code == 1


def test_an_extra_does_not_excuse_a_broken_file_in_the_folder(shell):
    shell.write("uv.lock", "version = 1\n<<<<<<< HEAD\n[[package]]\n")
    shell.write("setup.py", "from setuptools import setup\nsetup(name='a', extras_require={'gpu': ['six==1.16.0']})\n")
    assert shell.check("--from", ".", "--extra", "gpu").code == 2


def test_a_file_that_is_taken_for_constraints_is_named(shell):
    shell.write("requirements.txt", "six==1.16.0\n")
    shell.write("requirements-no-constraints.txt", "numpy==2.1.0\n")
    assert "requirements-no-constraints.txt, which is taken" in " ".join(shell.check("--from", ".").json["problems"])
