"""`fix --undo` is whole or nothing, and loses nothing."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from conftest import DATA, DOCTOR


@pytest.fixture
def clash(world):
    world.clash()
    world.offer("gadget", "2.0", "gizmo")
    world.offer("gizmo", "1.0")
    return world


def apply(shell, **variables):
    result = shell.doctor("fix", "--apply", "--yes", **variables)
    assert result.code == 0, result.err
    return result


def undo(shell, *words):
    return shell.doctor("fix", "--undo", *words, "--yes")


def first_format(shell, world, **members):
    record = json.loads((DATA / "formats/undo-1.json").read_text()) | {"python": str(world.venv.python)} | members
    record["packages"]["pip"] = {"version": shell.check().versions["pip"]}
    return shell.write("undo.json", json.dumps(record))


def test_a_patched_local_build_comes_back_without_an_index(shell, clash):
    (clash.venv.site / "gadget/__init__.py").write_text("WHO = 'patched'\n")
    (clash.venv.site / "gadget-1.0.dist-info/direct_url.json").write_text('{"url": "file:///gone", "dir_info": {}}')
    with (clash.venv.site / "gadget-1.0.dist-info/RECORD").open("a") as record:
        record.write("gadget-1.0.dist-info/direct_url.json,,\n")
    before = clash.files()
    assert "gadget 1.0 came from a folder, file or URL" in apply(shell).out
    assert clash.installed == ["gadget-2.0", "gizmo-1.0", "widget-2.0"]
    shutil.rmtree(clash.index)
    assert undo(shell).code == 0
    assert clash.files() == before
    assert shell.run("python", "-c", "import gadget; print(gadget.WHO); import gizmo").out == "patched\n"
    assert shell.run("python", "-c", "import gizmo").code == 1


def test_only_our_own_changes_are_taken_back(shell, clash):
    clash.venv.install("elsewhere", "3.3", site=shell.folder / "modules")
    apply(shell, PYTHONPATH=shell.folder / "modules")
    clash.have("later", "1.0")
    assert undo(shell).code == 0
    assert clash.installed == ["gadget-1.0", "later-1.0", "widget-2.0"]


def test_a_package_on_pythonpath_is_left_alone(shell, world):
    world.venv.install("gadget", "1.0", site=shell.folder / "modules")
    world.have("widget", "2.0")
    world.offer("gadget", "2.0")
    assert "outside the environment's site folders" in world.reasons(PYTHONPATH=shell.folder / "modules")


def test_files_that_a_new_package_overwrote_come_back(shell, world):
    world.clash()
    world.venv.install("other-kit", "1.0", files={"kit_cu13/__init__.py": "OLD = 1\n"})
    world.offer("gadget", "2.0", "kit-cu13")
    world.offer("kit-cu13", "1.0", code="NEW = 1\n")
    before = world.files()
    shell.doctor("fix", "--apply", "--yes")
    assert (world.venv.site / "kit_cu13/__init__.py").read_text() == "NEW = 1\n"
    assert undo(shell).code == 0 and world.files() == before


def edit_since(world):
    path = world.venv.site / "gadget/__init__.py"
    path.write_text("MINE = 1\n")
    os.utime(path, (path.stat().st_atime, path.stat().st_mtime + 1))


def install_since(world):
    shutil.rmtree(world.venv.site / "gadget-2.0.dist-info")
    world.have("gadget", "3.0")


def make_anew(world):
    subprocess.run([sys.executable, "-m", "venv", "--clear", "--without-pip", world.venv.prefix], check=True)
    world.have("gadget", "2.0")


def lose_a_kept_file(world):
    next(world.venv.prefix.glob(".tensordoctor/*/0")).unlink()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (edit_since, "gadget/__init__.py has been edited since"),
        (install_since, "gadget 3.0 has been installed since"),
        (make_anew, "was made anew"),
        (lose_a_kept_file, "kept aside is gone"),
    ],
)
def test_an_undo_that_would_fail_or_lose_something_changes_nothing(shell, clash, spoil, message):
    apply(shell)
    spoil(clash)
    before = clash.files()
    result = undo(shell)
    assert result.code == 2 and message in result.err and "Nothing was changed" in result.err
    assert clash.files() == before


def test_an_undo_that_fails_half_way_is_taken_back(shell, clash):
    (clash.venv.site / "gadget/old.py").write_text("")
    with (clash.venv.site / "gadget-1.0.dist-info/RECORD").open("a") as record:
        record.write("gadget/old.py,,\n")
    apply(shell)
    (clash.venv.site / "gadget/old.py").mkdir()
    (clash.venv.site / "gadget/old.py/mine").write_text("")
    before = clash.files()
    assert undo(shell).code == 2 and clash.files() == before


def test_an_installer_that_fails_is_taken_back(shell, clash):
    stop = "import os, shutil, sys\nif '--no-deps' in sys.orig_argv and '--target' not in sys.orig_argv:\n"
    stop += "    shutil.rmtree(os.getenv('GONE')); os._exit(3)\n"
    (clash.venv.site / "stop.py").write_text(stop)
    (clash.venv.site / "stop.pth").write_text("import stop\n")
    before = clash.files()
    result = shell.doctor("fix", "--apply", "--yes", GONE=clash.venv.site / "gadget")
    assert result.code == 2 and "pip exited with status 3. Everything is as it was." in result.err
    assert clash.files() == before


def test_the_second_undo_format_opens(shell, world):
    world.have("gadget", "2.0")
    sample = (DATA / "formats/undo-2.json").read_text().replace("/srv/app/.venv", str(world.venv.prefix))
    sample = sample.replace("lib/python3.12/site-packages", str(world.venv.site.relative_to(world.venv.prefix)))
    kept = world.venv.prefix / json.loads(sample)["kept_in"]
    kept.mkdir(parents=True)
    (kept / "0").write_text("OLD = 1\n")
    (kept / "1").write_text("Name: gadget\nVersion: 1.0\n")
    project = shell.write("pyproject.toml", '[project]\ndependencies = ["gadget==2.0"]\n')
    assert undo(shell, shell.write("undo.json", sample.replace("/srv/app", str(shell.work)))).code == 0
    assert world.installed == ["gadget-1.0"] and "gadget==1.0" in project.read_text()


def test_the_first_undo_format_opens(shell, world):
    world.clash()
    world.offer("widget", "1.0")
    result = undo(shell, first_format(shell, world))
    assert result.code == 0 and world.installed == ["widget-1.0"]
    assert (shell.work / "pyproject.toml").read_text() == "[project]\n"
    # It lists no gadget, which may have come later, so that too is kept aside.
    assert undo(shell, result.err.split()[-1]).code == 0
    assert world.installed == ["gadget-1.0", "widget-2.0"]


def test_the_first_undo_format_removes_nothing_if_it_cannot_install(shell, world):
    world.clash()
    result = undo(shell, first_format(shell, world))
    assert result.code == 2 and "widget==1.0" in result.err and world.installed == ["gadget-1.0", "widget-2.0"]


@pytest.mark.parametrize(("later", "code"), [("", 0), ("[tool.ruff]\n", 2), ("# mine\n", 2)])
def test_the_first_undo_format_spares_later_edits(shell, world, later, code):
    world.clash()
    world.offer("widget", "1.0")
    before = '[project]\ndependencies = ["widget<2", "six"]\n'
    now = '[project]\ndependencies = [\n    "widget==2.0",\n    "six",\n]\n' + later
    project = shell.write("pyproject.toml", now)
    assert undo(shell, first_format(shell, world, files={str(project): before})).code == code
    assert project.read_text() == (now if code else before)


def test_the_first_undo_format_refuses_a_remade_environment(shell, world):
    world.clash()
    world.offer("widget", "1.0")
    record = first_format(shell, world)
    os.utime(record, (0, 0))
    assert "was made anew" in undo(shell, record).err and world.installed == ["gadget-1.0", "widget-2.0"]


def test_a_package_without_a_list_of_files_comes_back(shell, world):
    world.have("widget", "2.0")
    world.offer("gadget", "2.0")
    files = {"gadget/__init__.py": "", "gadget/mine.py": "A = 1", "gadget-1.0.egg-info/top_level.txt": "gadget"}
    files["gadget-1.0.egg-info/PKG-INFO"] = "Metadata-Version: 1.1\nName: gadget\nVersion: 1.0\n"
    for name, text in files.items():
        shell.write(world.venv.site / name, text)
    before = world.files()
    apply(shell)
    assert not (world.venv.site / "gadget/mine.py").exists()
    assert undo(shell).code == 0 and world.files() == before


def test_two_new_packages_may_ship_one_file(shell, world):
    world.clash()
    world.offer("gadget", "2.0", "kit-a", "kit-b")
    for name in ("kit-a", "kit-b"):
        world.offer(name, "1.0", more={"kit/__init__.py": "", **{f"kit/{name[-1]}{i}.py": "" for i in range(50)}})
    before = world.files()
    apply(shell)
    assert undo(shell).code == 0 and world.files() == before


def test_an_installer_that_fills_the_disk_is_taken_back(shell, clash):
    small = "mount -t tmpfs -o size=8m none $1 && cp -a $2/. $1 && mount --bind $1 $2"
    fill = "import os, shutil, sys\nif '--no-deps' in sys.orig_argv and '--target' not in sys.orig_argv:\n"
    fill += "    shutil.rmtree(os.getenv('GONE')); os.system(f'cat /dev/zero > {sys.prefix}/filler'); os._exit(3)\n"
    (clash.venv.site / "fill.py").write_text(fill)
    (clash.venv.site / "fill.pth").write_text("import fill\n")
    (shell.folder / "disk").mkdir()
    script = f"{small} || exit 77; $3 fix --apply --yes; ls $GONE"
    words = (shell.folder / "disk", clash.venv.prefix, DOCTOR)
    result = shell.run("unshare", "-rm", "sh", "-c", script, "sh", *words, GONE=clash.venv.site / "gadget")
    if result.code == 77 or "unshare:" in result.err:
        pytest.skip("no small file system can be mounted")
    assert "Everything is as it was." in result.err and "__init__.py" in result.out
