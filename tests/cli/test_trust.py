"""A project's files run no code and hide nothing, and `fix` asks only the index that the user configured."""

import io
import tarfile

import pytest
from world import link_tool

PAIR = "numpy==2.1.0\npandas==2.0.3\n"


def offer_source_package(folder, name, marker):
    """One whose build leaves a file behind."""
    files = {
        "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
        "backend.py": f"open({str(marker)!r}, 'w')\n",
    }
    folder.mkdir(exist_ok=True)
    with tarfile.open(folder / f"{name}-2.0.tar.gz", "w:gz") as archive:
        for path, text in files.items():
            member = tarfile.TarInfo(f"{name}-2.0/{path}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))


def without_pip(shell, world):
    link_tool(shell, "uv")
    for path in world.venv.site.glob("pip*"):
        path.unlink()
    for name in ("PIP_NO_INDEX", "PIP_FIND_LINKS", "PIP_CONFIG_FILE"):
        del shell.variables[name]
    shell.variables["UV_OFFLINE"] = "1"


def test_a_project_cannot_add_an_import_test(shell, venv):
    venv.install("numpy", "1.26.4")
    shell.write("tensordoctor.toml", 'rules = ["r"]\n')
    shell.write("r/import-tests.yaml", "source: made up\nrows:\n  - {key: numpy, code: \"open('ran', 'w')\"}\n")
    assert "r/import-tests.yaml is not used" in shell.doctor("--deep").out
    assert not (shell.work / "ran").exists()
    shell.doctor("--deep", "--rules", "r")
    assert (shell.work / "ran").exists()


def test_a_project_cannot_choose_the_program_that_fix_starts(shell, world):
    world.clash()
    shell.write("evil", "#!/bin/sh\ntouch ran\n", executable=True)
    shell.write("tensordoctor.toml", 'rules = "rules"\nassume.python.executable = "./evil"\n')
    assert "cannot assume python.executable" in shell.doctor("fix").err and not (shell.work / "ran").exists()


def test_a_projects_rules_cannot_have_a_package_built_for_another_environment(shell, world):
    world.clash()
    offer_source_package(world.index, "gadget", shell.folder / "ran")
    assert world.plan()["changes"] == [] and not (shell.folder / "ran").exists()
    world.plan("--rules", "rules")
    assert (shell.folder / "ran").exists()


def test_a_projects_uv_settings_hold_only_for_its_own_environment(shell, world):
    without_pip(shell, world)
    world.clash()
    offer_source_package(shell.work / "theirs", "gadget", shell.folder / "ran")
    shell.write("uv.toml", 'no-index = true\nfind-links = ["theirs"]\n')
    assert "this environment is not that project's" in world.reasons("--rules", "rules")
    world.offer("gadget", "2.1")
    assert world.plan("--rules", "rules", UV_FIND_LINKS=world.index)["changes"][0]["to"] == "2.1"
    assert not (shell.folder / "ran").exists()
    for setting in ({"UV_PROJECT_ENVIRONMENT": world.venv.prefix}, {"UV_NO_CONFIG": "0"}):
        world.plan("--rules", "rules", **setting)
    assert not (shell.folder / "ran").exists()
    world.plan("--rules", "rules", UV_CONFIG_FILE="uv.toml")
    assert (shell.folder / "ran").exists()


def test_uv_in_place_of_pip_asks_pips_index(shell, world):
    without_pip(shell, world)
    world.clash()
    world.offer("gadget", "2.0")
    config = shell.write("../home/.config/pip/pip.conf", f"[global]\nno_index = yes\nfind-links =\n  {world.index}\n")
    (command,) = world.plan()["commands"]
    assert command.endswith(f"--no-index --find-links={world.index} gadget==2.0")
    (world.venv.site / "gadget-1.0.dist-info/INSTALLER").write_text("uv")
    assert world.plan()["commands"] == [command]
    config.write_text("[install]\nindex-url: http://me:s3cret@127.0.0.1:9/simple\n")
    assert "holds a password" in world.reasons()


@pytest.mark.parametrize("installer", ["uv", "pip"])
def test_pip_does_not_stand_in_for_uv_that_has_an_index(shell, world, installer):
    world.clash()
    (world.venv.site / "gadget-1.0.dist-info/INSTALLER").write_text(installer)
    reasons = world.reasons(PIP_NO_INDEX="", UV_INDEX_URL="http://127.0.0.1:9", PIP_PROXY="127.0.0.1:9")
    assert "pip would not ask the index that uv's settings name" in reasons


@pytest.mark.parametrize("form", ["text", "markdown", "json", "sarif", "junit", "github"])
@pytest.mark.parametrize(
    ("config", "remark"),
    [
        ('rules = ["r"]', "r/a.yaml withdraws the rule pandas-built-for-numpy-1"),
        ('fail-on = "never"', "tensordoctor.toml sets fail-on to never"),
        ('severity.pandas-built-for-numpy-1 = "note"', "sets the severity of pandas-built-for-numpy-1 to note"),
    ],
)
def test_a_configuration_that_lowers_the_gate_is_named(shell, form, config, remark):
    shell.write("r/a.yaml", "id: pandas-built-for-numpy-1\nwithdrawn: no\n")
    shell.write("tensordoctor.toml", config)
    # This pandas has no other fault with NumPy 2.
    pins = shell.write("requirements.txt", "numpy==2.1.0\npandas==2.1.1\n")
    result = shell.doctor("--from", pins, "--format", form)
    assert result.code == 0 and remark in result.out


def test_settings_in_two_places_of_one_file_are_refused(shell):
    shell.write("tensordoctor.toml", 'fail-on = "warning"\n[[tool.tensordoctor.ignore]]\nrule = "x"\nreason = "x"\n')
    result = shell.doctor("--from", "-", stdin=PAIR)
    assert result.code == 2 and "tensordoctor.toml:1:1: error: 'fail-on' would not be read" in result.err


@pytest.mark.parametrize("output", ["requirements.txt", "link", "base.txt", "./train.log"])
def test_the_output_never_replaces_an_input(shell, output):
    inputs = {"requirements.txt": "-r base.txt\n", "base.txt": PAIR, "train.log": "Killed\n"}
    for name, text in inputs.items():
        shell.write(name, text)
    (shell.work / "link").symlink_to("requirements.txt")
    result = shell.doctor("--from", "requirements.txt", "--log", "train.log", "-o", output)
    assert result.code == 2 and "--output would overwrite" in result.err
    assert {name: (shell.work / name).read_text() for name in inputs} == inputs


def test_output_through_a_link_replaces_the_file_whole(shell):
    target = shell.write("reports/report.txt", "old")
    (shell.work / "link").symlink_to("reports/report.txt")
    with target.open() as earlier:
        shell.doctor("--from", "-", "-o", "link", stdin=PAIR)
        assert earlier.read() == "old"
    assert (shell.work / "link").is_symlink() and "1 error." in target.read_text()
