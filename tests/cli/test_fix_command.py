"""`fix -- COMMAND` and `fix PATH`, with the real uv and a folder of made-up wheels for its index."""

import os
import shlex
import signal
import subprocess

import pytest
from conftest import DOCTOR

CURE = ("fix", "--apply", "--yes")
MAIN = ("--", "python", "main.py")


@pytest.fixture
def app(shell, world):
    """main.py meets one fault, and behind it another. Only its output shows them."""
    world.use_uv()
    for name in ("gear", "lever"):
        world.have(name, "1.0", code=f"def go(): raise OSError('{name} is stuck')", more={f"{name}/old.py": ""})
        world.offer(name, "2.0", code="def go(): pass", more={f"{name}/new.py": ""})
        known_error(shell, name, f"{name} is stuck", f"{name} >=2,<3")
    shell.write("main.py", "import gear, lever\ngear.go()\nlever.go()\nprint('done')\n")
    return world


def known_error(shell, package, message, *installs):
    fixes = "".join(f"  - install: {install}\n" for install in installs)
    name = message.replace(" ", "-")
    text = f"id: {name}\ntitle: Stuck {package}\nseverity: error\nwhen: [{package}]\nneeds_log: true\n"
    shell.write(f"rules/{name}.yaml", f"{text}log: ['{message}']\nfix:\n{fixes}")


def effects(answer):
    return [(entry["effect"], entry["kept"]) for entry in answer["rounds"]]


def test_it_goes_on_until_the_command_passes_and_one_undo_takes_all_back(shell, app):
    before = app.files()
    result = shell.doctor(*CURE, *MAIN)
    assert result.code == 0 and app.installed == ["gear-2.0", "lever-2.0"], result.err
    assert result.err.startswith("The command will be run now, and again after each of up to 8 rounds.")
    assert "Round 2 of at most 8" in result.err and "done\n" in result.err
    assert "  gear  1.0 -> 2.0\n  for error  Stuck gear" in result.out and "The command passes." in result.out
    assert shell.doctor("fix", "--undo", "--yes").code == 0 and app.files() == before
    assert "is on record" in shell.doctor("fix", "--undo").err


def test_a_package_that_moves_twice_comes_back_as_it_first_was(shell, app):
    app.offer("gear", "2.0", code="def go(): raise OSError('gear is loose')", more={"gear/new.py": ""})
    app.offer("gear", "3.0", code="def go(): pass")
    known_error(shell, "gear", "gear is loose", "gear >=3")
    before = app.files()
    answer = app.plan("--apply", "--yes", *MAIN)
    assert (answer["ending"], answer["status"], len(answer["rounds"])) == ("passes", "applied", 3)
    assert answer["changes"][0] == {"package": "gear", "from": "1.0", "to": "3.0"}
    assert shell.doctor("fix", "--undo", answer["undo_file"], "--yes").code == 0 and app.files() == before


def test_without_apply_it_runs_once_and_prints_the_command_that_cures(shell, app):
    planned = shell.doctor("fix", *MAIN)
    assert planned.code == 1 and "gear  1.0 -> 2.0" in planned.out and app.installed == ["gear-1.0", "lever-1.0"]
    command = "tensordoctor fix --apply -- python main.py\n"
    assert planned.out.endswith(command) and command in shell.doctor("run", *MAIN).err
    assert shell.doctor(*shlex.split(command)[1:], stdin="y\ny\n").code == 0


def test_a_secret_among_the_arguments_is_not_printed(shell, app):
    report = shell.doctor("run", *MAIN, "--password", "hunter2-is-mine").err
    assert "tensordoctor fix --apply -- COMMAND\n" in report and "hunter2" not in report


def test_the_python_that_ran_is_the_one_that_is_cured(shell, app):
    script = f"{app.venv.python} main.py"
    result = shell.doctor(*CURE, "--", "sh", "-c", script, VIRTUAL_ENV="", PATH=f"/usr/bin:/bin:{shell.folder}/tools")
    assert result.code == 0 and app.installed == ["gear-2.0", "lever-2.0"]


def test_a_plan_that_does_not_help_is_taken_back_and_the_next_is_tried(shell, app):
    app.have("oil", "1.0")
    app.offer("oil", "2.0")
    known_error(shell, "gear", "gear is stuck", "oil >=2", "gear >=2")
    answer = app.plan("--apply", "--yes", *MAIN)
    assert effects(answer) == [("fails-as-before", False), ("fails-otherwise", True), ("passes", True)]
    assert app.installed == ["gear-2.0", "lever-2.0", "oil-1.0"]


def test_what_the_command_does_not_meet_is_left_alone(shell, app):
    app.clash()
    app.offer("gadget", "2.0")
    assert "does not meet: 1 error." in shell.doctor(*CURE, *MAIN).out and "gadget-1.0" in app.installed


@pytest.mark.parametrize(("options", "ending"), [((), "nothing-to-try"), (("--rounds", "1"), "rounds-spent")])
def test_if_it_ends_no_better_all_is_restored(app, options, ending):
    app.offer("gear", "2.0", code="raise ValueError('worse')")
    before = app.files()
    answer = app.plan("--apply", "--yes", *options, *MAIN)
    assert (answer["ending"], answer["status"], answer["changes"]) == (ending, "undone", [])
    assert answer["error"] == "OSError: gear is stuck" and app.files() == before


def test_a_command_that_fails_for_its_own_reasons(shell, app):
    app.clash()
    app.offer("gadget", "2.0")
    shell.write("main.py", "misspelt\n")
    result = shell.doctor(*CURE, *MAIN)
    assert result.code == 1 and "NameError" in result.out and "Nothing was changed." in result.out
    shell.write("main.py", "import gear\ngear.go()\nmisspelt\n")
    result = shell.doctor(*CURE, *MAIN)
    assert result.code == 1 and "It gets further than before" in result.out and "gear-2.0" in app.installed


def test_a_command_that_hangs_is_stopped_with_all_that_it_started(shell, app):
    hang = "import gear, subprocess\ngear.go()\nsubprocess.run('sleep 500; true', shell=True)\n"
    shell.write("main.py", hang)
    before = app.files()
    reader, writer = os.pipe()
    words = [DOCTOR, *CURE, "--timeout", "2", *MAIN]
    done = subprocess.run(words, cwd=shell.work, env=shell.variables, stdin=writer, capture_output=True, text=True)
    os.close(writer)
    assert done.returncode == 1 and "did not end in time" in done.stdout and app.files() == before
    # Whatever still ran would hold the pipe open.
    assert os.read(reader, 1) == b""
    os.close(reader)


@pytest.mark.parametrize("moment", ["*--dry-run*lever*", "*--no-deps*lever*", "*third"])
def test_an_interruption_in_any_round_restores_all(shell, app, moment):
    """In the second round's dry run, install and rerun."""
    stop = f'case "$*" in {moment}) kill -INT $PPID $$;; esac\n'
    uv = shell.folder / "tools/uv"
    real = uv.resolve()
    uv.unlink()
    shell.write(uv, f'#!/bin/sh\n{stop}exec {real} "$@"\n', executable=True)
    shell.write("job", f"#!/bin/sh\npython main.py || exit\nset -- third\n{stop}", executable=True)
    before = app.files()
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    result = shell.doctor(*CURE, "--", "./job")
    signal.signal(signal.SIGINT, earlier)
    assert result.code == 2 and result.err.endswith("interrupted. Everything is as it was.\n")
    assert app.files() == before


def test_a_failing_installer_and_no_index(shell, app):
    app.offer("gear", "2.0", more={"gear-2.0.data/nonsense/file": ""})
    before = app.files()
    result = shell.doctor(*CURE, *MAIN)
    assert result.code == 1 and "It could not be installed: uv exited" in result.out and app.files() == before
    result = shell.doctor(*CURE, *MAIN, PIP_NO_INDEX="0", PIP_FIND_LINKS="", UV_OFFLINE="1")
    assert result.code == 1 and "could not reach its package index" in result.out and app.files() == before


def test_a_full_disk(shell, app):
    if shell.run("unshare", "-rm", "true").code != 0:
        pytest.skip("no mount namespace can be made")
    app.offer("gear", "2.0", code="def go(): pass", more={f"gear/{n}.py": "#" * 4000 for n in range(1500)})
    script = f"""
        mv "$VIRTUAL_ENV" whole && mkdir "$VIRTUAL_ENV" && mount -t tmpfs -o size=2m none "$VIRTUAL_ENV" || exit 77
        cp -a whole/. "$VIRTUAL_ENV"
        {DOCTOR} fix --apply --yes -- python -B main.py
        diff -rq whole "$VIRTUAL_ENV"
    """
    result = shell.run("unshare", "-rm", "sh", "-c", script)
    if result.code == 77:
        pytest.skip("no file system can be mounted")
    assert "No space left" in result.err and "Everything is as it was." in result.out and result.code == 0, result.out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--"], "name a command"),
        (["--", "./absent"], "cannot run ./absent"),
        (["--undo", "--", "true"], "does not go with --undo"),
        (["--rounds", "0", "--", "true"], "--rounds"),
    ],
)
def test_usage_errors(shell, words, message):
    result = shell.doctor("fix", *words)
    assert result.code == 2 and message in result.err


def test_a_path_is_cured_of_what_its_code_would_meet(shell, app):
    app.have("addon", "1.0", more={"addon/extra.py": "from gear import absent\n"})
    app.offer("gear", "2.0", code="absent = 1")
    known_error(shell, "gear", "absent", "gear >=2")
    shell.write("main.py", "import addon.extra\n")
    assert app.changes() == {}
    assert "tensordoctor fix main.py\n" in shell.doctor("main.py").out
    assert shell.doctor(*CURE, "main.py").code == 0 and shell.run("python", "main.py").code == 0
