"""`fix` in uv and Poetry projects, with the real tools."""

import functools
import http.server
import threading

import pytest
from world import link_tool

PROJECT = '[project]\nname = "app"\nversion = "0.1"\nrequires-python = ">=3.8"\n'


@pytest.fixture
def project(shell, world):
    """The environment becomes the project's .venv."""
    link_tool(shell, "uv")
    inside = world.venv.site.relative_to(world.venv.prefix)
    world.venv.prefix = world.venv.prefix.rename(shell.work / ".venv")
    world.venv.site = world.venv.prefix / inside
    shell.variables |= {"VIRTUAL_ENV": str(world.venv.prefix), "TENSORDOCTOR_PYTHON": str(world.venv.prefix)}
    world.clash()
    return world


def lock_with_uv(shell, world, settings):
    shell.write("uv.toml", f'no-index = true\nfind-links = ["{world.index}"]\n')
    shell.write("pyproject.toml", PROJECT + settings)
    assert shell.run("uv", "lock").code == 0
    return texts(shell)


def texts(shell):
    return {path.name: path.read_text() for path in [shell.work / "pyproject.toml", *shell.work.glob("*.lock")]}


def test_only_the_plan_is_carried_out(shell, project):
    project.offer("engine", "1.0")
    project.offer("unsynced", "1.0")
    locked = lock_with_uv(shell, project, 'dependencies = ["gadget==1.0", "widget>=2", "engine==1.0", "unsynced"]\n')
    project.venv.install("engine", "1.1+cpu")
    project.offer("gadget", "2.0")
    before = project.files()
    result = shell.doctor("fix", "--apply", "--yes")
    assert result.code == 0 and "This also edits pyproject.toml and uv.lock." in result.out
    assert project.installed == ["engine-1.1+cpu", "gadget-2.0", "widget-2.0"]
    assert "gadget==2.0" in texts(shell)["pyproject.toml"] and shell.run("uv", "lock", "--check").code == 0
    assert shell.doctor("fix", "--undo", "--yes").code == 0
    assert texts(shell) == locked and project.files().items() >= before.items()


def test_a_pin_is_changed_where_it_is_declared(shell, project):
    groups = "[dependency-groups]\ndev = [\"gadget==1.0; os_name == 'posix'\"]\n"
    lock_with_uv(shell, project, f'[project.optional-dependencies]\nall = ["gadget<2", "widget"]\n{groups}')
    project.offer("gadget", "2.0")
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    text = texts(shell)["pyproject.toml"]
    assert text.count("gadget") == text.count("gadget==2.0") == 2 and "posix" in text


def test_a_workspace_root_without_a_project_takes_the_pin_in_a_group(shell, project):
    shell.write("member/pyproject.toml", PROJECT + 'dependencies = ["gadget", "widget>=2"]\n')
    shell.write("pyproject.toml", '[tool.uv.workspace]\nmembers = ["member"]\n')
    shell.write("uv.toml", f'no-index = true\nfind-links = ["{project.index}"]\n')
    assert shell.run("uv", "lock").code == 0
    project.offer("gadget", "2.0")
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    assert "gadget==2.0" in texts(shell)["pyproject.toml"] and shell.run("uv", "lock", "--check").code == 0


@pytest.mark.parametrize(("old", "new", "code"), [('"0.1"', '"0.2"', 0), ('"gadget==2.0"', '"gadget==2.0" # mine', 2)])
def test_undo_reverts_only_our_own_edit(shell, project, old, new, code):
    locked = lock_with_uv(shell, project, 'dependencies = ["gadget==1.0", "widget>=2"]\n')
    project.offer("gadget", "2.0")
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    mine = "\n[tool.ruff]\nline-length = 120\n"
    edited = texts(shell)["pyproject.toml"].replace(old, new) + mine
    shell.write("pyproject.toml", edited)
    assert shell.doctor("fix", "--undo", "--yes").code == code
    assert texts(shell)["pyproject.toml"] == (edited if code else locked["pyproject.toml"].replace(old, new) + mine)
    assert project.installed[0] == ("gadget-2.0" if code else "gadget-1.0")


def test_a_lock_that_would_move_more_than_the_plan_stops_it(shell, project):
    project.have("six", "1.0")
    locked = lock_with_uv(shell, project, 'dependencies = ["gadget==1.0", "widget>=2", "six"]\n')
    project.offer("six", "2.0")
    project.offer("gadget", "2.0", "six>=2; sys_platform == 'win32'")
    result = shell.doctor("fix", "--apply", "--yes")
    assert result.code == 2 and "uv.lock would also move six 1.0 to 2.0" in result.err
    assert texts(shell) == locked and project.installed == ["gadget-1.0", "six-1.0", "widget-2.0"]


def test_a_package_with_a_source_of_its_own_is_not_looked_for_elsewhere(shell, project):
    wheel = project.index / "gadget-1.0-py3-none-any.whl"
    lock_with_uv(shell, project, f'dependencies = ["gadget"]\n[tool.uv.sources]\ngadget = {{ path = "{wheel}" }}\n')
    project.offer("gadget", "2.0")
    assert "the project takes it from a source of its own" in project.reasons()


@pytest.fixture
def simple_index(project):
    class Pages(http.server.SimpleHTTPRequestHandler):
        def translate_path(self, path):
            name = path.rpartition("/")[2]
            if not name:
                links = (f'<a href="{p.name}">{p.name}</a>' for p in project.index.glob(f"{path.strip('/')}-*"))
                (project.index / (name := "page.html")).write_text("".join(links))
            return str(project.index / name)

    server = http.server.HTTPServer(("127.0.0.1", 0), Pages)
    threading.Thread(target=functools.partial(server.serve_forever, 0.05), daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


def test_poetry_edits_its_files_and_installs_nothing(shell, project, simple_index):
    link_tool(shell, "poetry")
    project.offer("unsynced", "1.0")
    source = f'[[tool.poetry.source]]\nname = "ours"\nurl = "{simple_index}"\n'
    tables = '[tool.poetry.dependencies]\nunsynced = "*"\n[tool.poetry.group.ml.dependencies]\ngadget = "1.0"\n'
    shell.write("pyproject.toml", f"[tool.poetry]\npackage-mode = false\n{source}{tables}")
    shell.variables |= {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "POETRY_KEYRING_ENABLED": "false"}
    assert shell.run("poetry", "lock").code == 0
    locked = texts(shell)
    project.offer("gadget", "2.0")
    result = shell.doctor("fix", "--apply", "--yes")
    assert result.code == 0 and project.installed == ["gadget-2.0", "widget-2.0"], result.err
    assert texts(shell)["pyproject.toml"] == locked["pyproject.toml"].replace('"1.0"', '"2.0"')
    assert shell.doctor("fix", "--undo", "--yes").code == 0 and texts(shell) == locked


def test_a_poetry_environment_is_changed_only_through_its_own_project(shell, world):
    link_tool(shell, "poetry")
    shell.write("pyproject.toml", "[tool.poetry]\npackage-mode = false\n")
    shell.write("poetry.lock", "")
    world.clash()
    world.offer("gadget", "2.0")
    outside = {"VIRTUAL_ENV": "", "PATH": f"/usr/bin:/bin:{shell.folder}/tools", "VIRTUALENV_NO_PERIODIC_UPDATE": 1}
    assert shell.run("poetry", "env", "use", "python3", **outside).code == 0
    (made,) = (shell.folder / "home/.cache/pypoetry/virtualenvs").glob("*-py*")
    made.rename(shell.folder / "unused")
    own = world.venv.prefix.rename(made)
    assert world.plan("--python", own)["commands"][0] == "poetry add --lock gadget==2.0"
    other = own.rename(own.with_name("other-AAAAAAAA-py3.11"))
    assert "poetry add" not in " ".join(world.plan("--python", other)["commands"])


def test_a_pdm_project_is_told_how_to_make_the_cure_last(shell, project):
    project.offer("gadget", "2.0")
    shell.write("pdm.lock", "")
    shown = " ".join(shell.doctor("fix").out.split())
    assert "its next install will undo the plan" in shown and 'pdm add "gadget>=2"' in shown
