"""`fix`, with the real pip and a folder of made-up wheels for its index."""

import json
import os
import platform
import shutil
import socket
import sys
from pathlib import Path

import pytest
from conftest import TORCH_FOR_CUDA_12


def test_a_plan_is_shown_applied_and_undone(shell, world):
    world.clash()
    world.offer("gadget", "2.1", "gizmo")
    world.offer("gadget", "3.0")
    world.offer("gizmo", "1.0")
    shell.write("pip.py", "raise SystemExit('the project has no say')")
    shown = shell.doctor("fix")
    assert shown.code == 1 and "gadget  1.0 -> 2.1" in shown.out and "clears the known rules" in shown.out
    assert "python -m pip install --no-deps gadget==2.1 gizmo==1.0" in shown.out
    assert shell.doctor("fix", "--apply").code == 1
    assert world.installed == ["gadget-1.0", "widget-2.0"]

    applied = shell.doctor("fix", "--apply", stdin="y\n")
    assert applied.code == 0 and "importing gadget" in applied.err and "Successfully" not in applied.out
    assert world.installed == ["gadget-2.1", "gizmo-1.0", "widget-2.0"]
    assert "The last one was for another" in shell.doctor("fix", "--undo", "--python", sys.executable).err
    assert shell.doctor("fix", "--constraints").out.splitlines()[1:] == ["gadget>=2  # fault-1"]

    assert shell.doctor("fix", "--undo", "--yes").code == 0
    assert world.installed == ["gadget-1.0", "widget-2.0"]
    assert "is on record" in shell.doctor("fix", "--undo").err


def test_a_stale_record_goes_too(world):
    world.have("six", "1.0")
    world.have("six", "2.0")
    world.have("app", "1.0", "six")
    assert world.plan("--apply", "--yes")["after"]["findings"] == []
    assert len(world.installed) == 2


def test_a_healthy_environment_is_left_alone(shell, world):
    world.have("gadget", "1.0")
    world.offer("gadget", "2.0")
    result = shell.doctor("fix", "--apply", "--yes")
    assert (result.code, result.err, world.installed) == (0, "", ["gadget-1.0"])


def test_the_proposal_is_judged_by_all_the_rules_again(world):
    world.clash()
    for version in ("2.0", "2.1"):
        world.offer("gadget", version)
    world.rule("gadget ==2.1.*")
    assert world.changes() == {"gadget": "2.0"}


def test_what_other_packages_require_is_kept(world):
    world.clash()
    world.have("app", "1.0", "gadget<2")
    world.offer("gadget", "2.0")
    world.offer("widget", "1.0")
    assert world.changes() == {"widget": "1.0"}


def test_a_small_package_moves_before_a_framework(world):
    world.have("torch", "2.4.0")
    world.have("addon", "1.1", "torch==2.5.0")
    world.offer("torch", "2.5.0")
    world.offer("addon", "1.0", "torch==2.4.0")
    assert world.changes() == {"addon": "1.0"}
    assert world.changes("--keep", "Addon") == {"torch": "2.5.0"}


@pytest.mark.parametrize(("needed", "release"), [("2.5.0", "1.0"), ("2.3.0", "1.2")])
def test_a_dependent_moves_toward_its_dependency_first(shell, world, needed, release):
    world.have("torch", "2.4.0")
    world.have("addon", "1.1", f"torch=={needed}")
    for version in ("1.0", "1.2"):
        world.offer("addon", version, "torch==2.4.0")
    assert world.changes() == {"addon": release}


def test_colliding_constraints_are_named(shell, world):
    world.clash()
    world.offer("gadget", "2.0", "widget>=3")
    world.offer("widget", "3.0")
    reasons = world.reasons("--keep", "widget")
    assert "gadget 2.0 depends on widget>=3" in reasons and "widget 2.0 cannot move: --keep holds it" in reasons
    assert "Did you mean 'widget'?" in shell.doctor("fix", "--keep", "wigdet").err


def test_the_build_variant_stays(world):
    world.have("torch", "2.3.0+cu118")
    world.rule("torch <2.4", fix=["install: torch >=2.4"])
    world.offer("torch", "2.4.0+cpu")
    assert "torch is a +cu118 build, and the index offers 2.4.0+cpu" in world.reasons()
    world.offer("torch", "2.4.0+cu118")
    assert world.changes() == {"torch": "2.4.0+cu118"}


def test_the_driver_stays(world):
    world.have("torch", "2.3.0")
    (world.venv.site / "torch/version.py").write_text(TORCH_FOR_CUDA_12)
    world.rule("torch <2.4", fix=["install: torch >=2.4,<3"])
    for torch, runtime, cuda in [
        ("2.8.0", "nvidia-cuda-runtime-cu12", "12.8"),
        ("2.9.0", "nvidia-cuda-runtime", "13.0"),
    ]:
        world.offer("torch", torch, runtime)
        world.offer(runtime, cuda)
    assert world.changes("--assume", "gpu=A100", "--assume", "driver.version=580.65")["torch"] == "2.9.0"
    assert world.changes("--assume", "gpu=A100", "--assume", "driver.version=570.26")["torch"] == "2.8.0"


def test_without_an_index_the_advice_is_marked_unresolved(shell, world):
    world.clash()
    with socket.socket() as unanswering:
        unanswering.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{unanswering.getsockname()[1]}/simple"
        result = shell.doctor("fix", "--apply", "--yes", PIP_NO_INDEX="0", PIP_INDEX_URL=index)
    assert result.code == 1 and result.out.startswith("Unresolved.")
    assert "pip could not reach its package index" in result.out and "python -m pip install 'gadget>=2'" in result.out


def test_a_change_for_the_worse_is_undone(world):
    world.clash()
    world.offer("gadget", "2.0", code="raise ImportError('broken')")
    assert world.plan("--apply", "--yes")["status"] == "undone"
    assert world.installed == ["gadget-1.0", "widget-2.0"]


def test_an_interrupted_run_is_taken_back_and_a_killed_one_leaves_the_undo_file(shell, world):
    world.clash()
    world.offer("gadget", "2.0")
    stop = "import os, sys\nif '--no-deps' in sys.orig_argv and '--target' not in sys.orig_argv:\n"
    stop += "    os.kill(os.getppid(), int(os.environ['STOP']))\n"
    (world.venv.site / "stop.py").write_text(stop)
    (world.venv.site / "stop.pth").write_text("import stop\n")
    result = shell.doctor("fix", "--apply", "--yes", STOP=15)
    assert result.code == 2 and "pip was interrupted. Everything is as it was." in result.err
    result = shell.doctor("fix", "--apply", "--yes", STOP=9)
    shutil.rmtree(world.venv.site / "gadget-1.0.dist-info")
    assert shell.doctor("fix", "--undo", result.err.split()[-1], "--yes").code == 0
    assert world.installed == ["gadget-1.0", "widget-2.0"]


def test_an_externally_managed_python_is_refused(shell):
    if not shell.doctor("facts").fact("python.externally_managed"):
        pytest.skip("this system does not mark its Python")
    result = shell.doctor("fix", "--apply", "--yes")
    assert result.code == 2 and "the system manages this Python" in result.err


@pytest.mark.parametrize("install", ["--index-url=x", "a ===1;rm", "a @ file:///x", "a >=1 --pre", "a[x;y]", "-r x"])
def test_a_rule_cannot_add_an_option_or_a_command(shell, world, install):
    world.have("six", "1.0")
    world.rule("six", fix=[f"install: '{install}'"])
    result = shell.doctor("fix")
    assert result.code == 2 and "'install' takes a package" in result.err


@pytest.mark.parametrize("program", ["sh", "bash", "zsh", "fish", "tcsh"])
def test_commands_are_quoted_for_the_users_shell(shell, world, program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    world.clash()
    odd = world.venv.prefix.rename(shell.folder / "it's \\'; $(touch x) `a` !b")
    command = shell.check("--python", odd, SHELL=f"/bin/{program}").json["findings"][0]["fixes"][0]["command"]
    words = shell.run(program, "-c", f"printf '%s\\n' {command}").out.splitlines()
    assert words == [f"{odd}/bin/python", "-m", "pip", "install", "gadget>=2"]


def test_yes_does_not_accept_a_new_warning(world):
    world.use_uv()
    world.clash()
    world.offer("gadget", "2.0")
    world.rule("gadget >=2", severity="warning")
    assert "--allow-warnings accepts: Fault 2" in world.reasons("--apply", "--yes")
    assert world.plan("--apply", "--yes", "--allow-warnings")["brings"][0]["rule"] == "fault-2"
    assert "gadget-2.0" in world.installed


def test_the_runtime_wheels_of_a_replaced_framework_go_with_it(shell, world):
    world.use_uv()
    world.have("torch", "2.9.0", "runtime-new", "shared", "template")
    world.offer("torch", "2.5.0", "runtime-old", "shared")
    world.offer("runtime-old", "1.0")
    world.have("template", "1.0")
    for name in ("runtime-new", "shared"):
        world.offer(name, "1.0")
        world.venv.install(name, "1.0", tag="py3-none-manylinux2014_" + platform.machine())
    world.rule("torch >=2.9", fix=["install: torch <2.6"])
    assert world.changes() == {"torch": "2.5.0", "runtime-old": "1.0", "runtime-new": None}
    assert "runtime-new" not in world.changes("--keep", "runtime-new")


def test_an_orphan_that_would_stand_in_the_way_goes(world):
    world.use_uv()
    world.have("suite", "2.0", "core>=2", "plugin", "bystander")
    world.have("plugin", "1.0", "core>=2")
    world.have("core", "2.0")
    world.have("bystander", "1.0")
    world.offer("suite", "1.0", "core<2")
    world.offer("core", "1.0")
    world.rule("suite >=2", fix=["install: suite <2"])
    assert world.changes() == {"suite": "1.0", "core": "1.0", "plugin": None}


def test_intact_files_are_not_installed_again(shell, world):
    world.use_uv()
    files = {"gear/__init__.py": "from gear.parts import cog\n", "gear/parts.py": "wheel = 1\n"}
    world.offer("gear", "1.0")
    world.venv.install("gear", "1.0", files=files)
    assert world.changes() == {}
    (world.venv.site / "gear/parts.py").write_text("")
    assert world.changes() == {"gear": "1.0"}


def test_a_temporary_folder_may_have_a_space(shell, world):
    world.use_uv()
    world.clash()
    world.offer("gadget", "2.0", "widget>=3")
    world.offer("widget", "3.0")
    folder = shell.write("John Smith/empty", "").parent
    assert "widget==2.0" in world.reasons("--keep", "widget", TMPDIR=folder)


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("tools/conda", "conda install 'gear>=2' -p "),
        ("tools/micromamba", "micromamba install 'gear>=2' -p "),
        ("env/conda-meta/pixi", "pixi add 'gear>=2'"),
    ],
)
def test_a_conda_fix_names_the_tool_at_hand(shell, program, command):
    # A Python without pyvenv.cfg takes the folder above it for its prefix, if the standard library is there.
    library = Path(os.__file__).parent
    python = shell.write("env/bin/python", Path(sys.executable).read_bytes(), executable=True)
    shell.write(f"env/lib/{library.name}/os.py", Path(os.__file__).read_bytes())
    for entry in set(library.iterdir()) - {Path(os.__file__)}:
        (shell.work / "env/lib" / library.name / entry.name).symlink_to(entry)
    shell.write("env/conda-meta/history", "")
    shell.write("site/gear-1.0.dist-info/METADATA", "Name: gear\nVersion: 1.0\n")
    shell.write("site/gear-1.0.dist-info/INSTALLER", "conda\n")
    shell.write(program, "", executable=True)
    shell.write("rules/old.yaml", "id: old\ntitle: Old\nseverity: error\nwhen: [gear <2]\nfix: [install: gear >=2]\n")
    variables = {"PATH": str(shell.work / "tools"), "PYTHONPATH": "site"}
    (finding,) = shell.check("--python", python, "--rules", "rules", "--quick", **variables).json["findings"]
    assert finding["fixes"][0]["command"].startswith(command)


def test_conda_is_asked_about_the_channels_that_the_environment_came_from(shell, venv):
    (venv.install("gear", "1.0") / "INSTALLER").write_text("conda\n")
    for name, channel in [("gear", "small"), ("oil", "large"), ("tin", "large")]:
        url = f"https://example.com/{channel}/noarch/{name}-1.0-0.conda"
        shell.write(venv.prefix / f"conda-meta/{name}-1.0-0.json", json.dumps({"url": url}))
    answer = json.dumps({"actions": {"LINK": [{"name": "gear", "version": "2.0", "build_string": "0"}]}})
    conda = shell.write("conda", f"#!/bin/sh\necho '{answer}'\n", executable=True)
    shell.write("rules/old.yaml", "id: old\ntitle: Old\nseverity: error\nwhen: [gear <2]\nfix: [install: gear >=2]\n")
    (command,) = shell.doctor("fix", "--rules", "rules", "--format", "json", CONDA_EXE=conda).json["commands"]
    assert command.endswith("--channel=https://example.com/large --channel=https://example.com/small gear=2.0=0")
