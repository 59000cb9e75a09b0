"""`fix` in projects with a lock, with the real tools."""

import functools
import http.server
import sys
import threading

import pytest
from world import link_tool

PROJECT = '[project]\nname = "app"\nversion = "0.1"\nrequires-python = ">=3.8"\n'


@pytest.fixture
def project(shell, world):
    link_tool(shell, "uv")
    world.move_into_project()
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
    assert result.code == 0 and "pyproject.toml:5  gadget==1.0 -> gadget>=2,<3" in result.out
    assert project.installed == ["engine-1.1+cpu", "gadget-2.0", "widget-2.0"]
    assert "gadget>=2,<3" in texts(shell)["pyproject.toml"] and shell.run("uv", "lock", "--check").code == 0
    assert shell.doctor("fix", "--undo", "--yes").code == 0
    assert texts(shell) == locked and project.files().items() >= before.items()


def test_a_project_that_only_a_variable_joins_to_the_environment_is_left_alone(shell, world):
    link_tool(shell, "uv")
    world.clash()
    locked = lock_with_uv(shell, world, 'dependencies = ["gadget==1.0", "widget>=2"]\n')
    world.offer("gadget", "2.0")
    claim = {"UV_PROJECT_ENVIRONMENT": world.venv.prefix, "UV_CONFIG_FILE": shell.work / "uv.toml"}
    assert shell.doctor("fix", "--apply", "--yes", **claim).code == 0 and texts(shell) == locked
    assert shell.doctor("fix", "--undo", "--yes").code == 0
    assert shell.doctor("fix", "--apply", "--yes", "--project", ".", **claim).code == 0
    assert "gadget>=2" in texts(shell)["pyproject.toml"]


def test_a_pin_is_changed_where_it_is_declared(shell, project):
    groups = "[dependency-groups]\ndev = [\"gadget==1.0; os_name == 'posix'\"]\n"
    lock_with_uv(shell, project, f'[project.optional-dependencies]\nall = ["gadget<2", "widget"]\n{groups}')
    project.offer("gadget", "2.0")
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    text = texts(shell)["pyproject.toml"]
    assert text.count("gadget") == text.count("gadget>=2,<3") == 2 and "posix" in text


def test_in_a_workspace_the_member_that_declares_it_is_edited(shell, project):
    shell.write("member/pyproject.toml", PROJECT + 'dependencies = ["gadget", "widget>=2"]\n')
    shell.write("pyproject.toml", '[tool.uv.workspace]\nmembers = ["member"]\n')
    shell.write("uv.toml", f'no-index = true\nfind-links = ["{project.index}"]\n')
    assert shell.run("uv", "lock").code == 0
    project.offer("gadget", "2.0")
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    assert '["gadget>=2", "widget>=2"]' in (shell.work / "member/pyproject.toml").read_text()
    assert "gadget" not in texts(shell)["pyproject.toml"] and shell.run("uv", "lock", "--check").code == 0


def test_older_pythons_keep_their_range_if_the_new_release_drops_them(shell, project):
    locked = lock_with_uv(shell, project, 'dependencies = [\n  "gadget==1.0",  # why\n  "widget>=2",\n]\n')
    project.offer("gadget", "2.0", python=">=3.9")
    python = "{}.{}".format(*sys.version_info)
    older, newer = f"gadget==1.0; python_version < '{python}'", f"gadget>=2,<3; python_version >= '{python}'"
    assert project.plan()["project"]["edits"][0]["to"] == newer and texts(shell) == locked
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    assert f'[\n  "{older}",\n  "{newer}",  # why\n' in texts(shell)["pyproject.toml"]
    assert shell.run("uv", "sync", "--locked", "--inexact").code == 0 and project.installed[0] == "gadget-2.0"


def test_a_package_that_only_a_group_needs_is_bounded_in_that_group(shell, project):
    project.have("tool", "1.0", "gadget")
    lock_with_uv(shell, project, 'dependencies = ["widget>=2"]\n[dependency-groups]\ndev = ["tool"]\n')
    project.offer("gadget", "2.0")
    assert shell.doctor("fix", "--apply", "--yes").code == 0
    assert texts(shell)["pyproject.toml"].endswith('dev = ["gadget>=2", "tool"]\n')


@pytest.mark.parametrize(("old", "new", "code"), [('"0.1"', '"0.2"', 0), ("gadget>=2,<3", "gadget>=2,<4", 2)])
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
    assert result.code == 2 and "the lock would also move six 1.0 to 2.0" in result.err
    assert texts(shell) == locked and project.installed == ["gadget-1.0", "six-1.0", "widget-2.0"]
    assert shell.doctor("fix", "--apply", "--yes", "--no-project").code == 0 and texts(shell) == locked


def test_a_plan_that_the_lock_cannot_follow_gives_way_to_another(shell, project):
    lock_with_uv(shell, project, 'dependencies = ["gadget", "widget"]\n')
    project.offer("gadget", "2.0", "nowhere; sys_platform == 'win32'")
    assert project.plan()["project"]["status"] == "refused"
    project.offer("widget", "1.5")
    assert project.changes() == {"widget": "1.5"}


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
    assert texts(shell)["pyproject.toml"] == locked["pyproject.toml"].replace('"1.0"', '">=2,<3"')
    assert shell.doctor("fix", "--undo", "--yes").code == 0 and texts(shell) == locked


def test_a_poetry_environment_is_changed_only_through_its_own_project(shell, world):
    link_tool(shell, "poetry")
    shell.write("pyproject.toml", '[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\ngadget = "^1"\n')
    shell.write("poetry.lock", "")
    world.clash()
    world.offer("gadget", "2.0")
    outside = {"VIRTUAL_ENV": "", "PATH": f"/usr/bin:/bin:{shell.folder}/tools", "VIRTUALENV_NO_PERIODIC_UPDATE": 1}
    assert shell.run("poetry", "env", "use", "python3", **outside).code == 0
    (made,) = (shell.folder / "home/.cache/pypoetry/virtualenvs").glob("*-py*")
    made.rename(shell.folder / "unused")
    own = world.venv.prefix.rename(made)
    (shell.folder / "tools/poetry").unlink()
    assert "poetry manages this environment" in shell.doctor("fix", "--python", own).out
    other = own.rename(own.with_name("other-AAAAAAAA-py3.11"))
    assert "manages" not in shell.doctor("fix", "--python", other).out


def test_without_its_tool_a_project_is_told_how_to_make_the_cure_last(shell, project):
    project.offer("gadget", "2.0")
    shell.write("pyproject.toml", PROJECT + 'dependencies = ["gadget"]\n')
    shell.write("pdm.lock", "")
    shown = " ".join(shell.doctor("fix").out.split())
    assert "its next install will undo the plan" in shown and "It needs gadget>=2." in shown
