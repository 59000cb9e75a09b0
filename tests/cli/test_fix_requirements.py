"""`fix` in projects without a lock: their pins hold, and their files are edited only on request."""

import pytest


@pytest.fixture
def project(shell, world):
    world.use_uv()
    world.move_into_project()
    world.clash()
    world.offer("gadget", "2.0")
    return world


def test_a_file_is_edited_only_on_request_and_undo_takes_that_back(shell, project):
    before = (
        b"\xef\xbb\xbf# caf\xc3\xa9\r\nGadget[x] == 1.0 ; os_name == 'posix'  # why\r\ngadget==1.0; os_name == 'nt'"
    )
    file = shell.write("deps/base.txt", before)
    shell.write("requirements.txt", "-r deps/base.txt\n")
    assert "--save also edits:\n  deps/base.txt:2  Gadget[x] == 1.0 -> Gadget[x] >=2,<3\n" in shell.doctor("fix").out
    for options, answers, is_edited in [
        (["--yes"], "", False),
        ([], "y\nn\n", False),
        ([], "y\ny\n", True),
        (["--yes", "--save"], "", True),
    ]:
        result = shell.doctor("fix", "--apply", "--format", "json", *options, stdin=answers)
        assert result.code == 0 and result.json["project"]["status"] == ("planned" if is_edited else "offered")
        assert file.read_bytes() == (before.replace(b"== 1.0", b">=2,<3") if is_edited else before)
        assert shell.doctor("fix", "--undo", "--yes").code == 0 and file.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("requirements.txt", "gadget\n", "gadget>=2\n"),
        (
            "requirements.txt",
            "gadget>=0.5,!=2.1,<9 \\\n  ; os_name != 'nt'",
            "gadget>=2,!=2.1,<9 \\\n  ; os_name != 'nt'",
        ),
        ("requirements.txt", "six\r\ntool\r\n", "six\r\ngadget>=2\r\ntool\r\n"),
        ("constraints.txt", "gadget~=1.0\n", "gadget>=2,<3\n"),
        (
            "pyproject.toml",
            "[project]\ndependencies = ['é', 'gadget (<2)']",
            "[project]\ndependencies = ['é', 'gadget >=2,<3']",
        ),
        (
            "pyproject.toml",
            '[tool.poetry.dependencies]\ntool = "*"',
            '[tool.poetry.dependencies]\ngadget = ">=2"\ntool = "*"',
        ),
        (
            "environment.yml",
            "dependencies:\n- conda-forge::gadget=1.0 # x",
            "dependencies:\n- conda-forge::gadget>=2,<3 # x",
        ),
        ("environment.yml", "dependencies:\n- pip:\n  - tool\n", "dependencies:\n- pip:\n  - gadget>=2\n  - tool\n"),
        ("environment.yml", "dependencies: [six, gadget=1.0]", 'dependencies: [six, "gadget>=2,<3"]'),
    ],
)
def test_a_bound_is_written_in_the_style_of_the_file(shell, project, name, before, after):
    project.have("tool", "1.0", "gadget")
    file = shell.write(name, before)
    assert shell.doctor("fix", "--apply", "--yes", "--save").code == 0
    assert file.read_bytes().decode() == after


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        ("gadget==1.0 \\\n    --hash=sha256:00\n", "has hashes, so it is not edited. It needs gadget>=2,<3, with new"),
        ("gadget==1.0\r\n".encode("utf-16"), "is not plain UTF-8"),
        ("gadget @ file:///gadget-1.0-py3-none-any.whl\n", "does not give a range of versions"),
        ("gadget \\\n  ==1.0\n", "does not give a range of versions"),
        ("-r ../other.txt\n", "lies outside the project"),
    ],
)
def test_what_cannot_be_edited_is_named(shell, project, content, remark):
    shell.write("../other.txt", "gadget==1.0\n")
    shell.write("requirements.txt", content)
    shown = " ".join(shell.doctor("fix", "--save").out.split())
    assert remark in shown and "gadget 1.0 -> 2.0" in shown and "edits:" not in shown


def test_of_a_compiled_file_the_source_is_edited(shell, project):
    shell.write("requirements.in", "gadget<2\n")
    assert (
        shell.run(
            "uv", "pip", "compile", "--no-index", "-f", project.index, "requirements.in", "-o", "requirements.txt"
        ).code
        == 0
    )
    shown = " ".join(shell.doctor("fix").out.split())
    assert "requirements.in:1 gadget<2 -> gadget>=2,<3" in shown and "requirements.txt:" not in shown
    assert "Generate it again; its heading says: uv pip compile" in shown


def test_a_pin_holds_while_another_cure_is_left(shell, project):
    project.offer("widget", "1.5")
    shell.write("requirements.txt", "gadget==1.0\nwidget\n")
    assert project.changes() == {"widget": "1.5"} and project.changes("--no-project") == {"gadget": "2.0"}
    shell.write("requirements.txt", "gadget<=1.0\nwidget==2.0\n")
    assert project.changes() == {"gadget": "2.0"}


def test_a_pin_that_is_not_at_fault_never_gives_way(shell, project):
    project.have("six", "1.0")
    project.offer("six", "2.0")
    project.offer("gadget", "2.0", "six>=2")
    shell.write("requirements.txt", "gadget\nsix==1.0\n")
    assert "requirements.txt:2 holds six==1.0" in project.reasons()


def test_only_the_environments_own_project_or_a_named_one_counts(shell, world):
    world.clash()
    world.offer("gadget", "2.0")
    shell.write("requirements.txt", "gadget==1.0\n")
    assert "project" not in world.plan()
    assert world.plan("--project", "requirements.txt")["project"]["edits"] == [
        {"file": "requirements.txt", "line": 1, "from": "gadget==1.0", "to": "gadget>=2,<3"}
    ]
    assert "--project names rules: no declared packages" in shell.doctor("fix", "--project", "rules").err


def test_a_series_saves_its_cure_and_one_undo_takes_it_back(shell, project):
    project.have("gadget", "1.0", code="from widget import old")
    file = shell.write("requirements.txt", "gadget==1.0\nwidget==2.0\n")
    command = [project.venv.prefix / "bin/python", "-c", "import gadget"]
    assert shell.doctor("fix", "--apply", "--yes", "--save", "--", *command).code == 0
    assert file.read_text() == "gadget>=2,<3\nwidget==2.0\n"
    assert shell.doctor("fix", "--undo", "--yes").code == 0 and file.read_text() == "gadget==1.0\nwidget==2.0\n"


@pytest.mark.parametrize(("record", "is_noted"), [("1.0-pyh1_0", True), ("2.0-pyh1_0", False), ("1.0-h1_0", False)])
def test_a_conda_package_that_pip_replaced_is_noted(shell, venv, record, is_noted):
    venv.install("gear", "2.0")
    shell.write(venv.prefix / f"conda-meta/gear-{record}.json", "{}")
    assert shell.check().findings == [("note", "conda-package-overwritten")] * is_noted


def test_only_what_the_plan_touches_is_imported(shell, project):
    project.have("pandas", "2.2.2")
    project.have("scipy", "1.13.0", "gadget", more={f"scipy/{name}.py": "" for name in ("linalg", "optimize")})
    said = shell.doctor("fix", "--apply", "--yes").err
    assert "importing gadget" in said and "importing scipy" in said and "importing pandas" not in said


def test_an_entry_is_added_before_one_that_is_rewritten(shell, project):
    project.have("tool", "1.0", "gadget")
    project.offer("tool", "2.0", "gadget")
    project.rule("tool ==1.0", fix=["install: tool >=2"])
    file = shell.write("environment.yml", "dependencies:\n- pip: [tool==1.0, six]\n")
    assert shell.doctor("fix", "--apply", "--yes", "--save").code == 0
    assert file.read_text() == 'dependencies:\n- pip: ["gadget>=2", "tool>=2,<3", six]\n'
