"""Which Python is checked: the one that ran, a project's own, and the others on this machine."""

import json
import subprocess
import sys

import pytest
from conftest import DOCTOR, Venv
from world import link_tool

# It outlives a look on the busiest machine, and its traceback passes through no environment.
FAILING = "import time; time.sleep(0.2); import gadget\n"


class OtherVenv(Venv):
    """One that is not activated."""

    def __init__(self, prefix):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", prefix], check=True)
        self.prefix = prefix
        self.python = prefix / "bin/python"
        self.site = next(prefix.glob("lib/python*/site-packages"))


@pytest.fixture
def other(shell):
    return OtherVenv(shell.folder / "deep/other")


@pytest.fixture
def own(shell):
    """A project's venv, whose interpreter leaves a file behind if it is started."""
    venv = OtherVenv(shell.work / "project/.venv")
    venv.python.unlink()
    shell.write(
        venv.python, f'#!/bin/sh\ntouch {shell.work}/started\nexec {venv.prefix}/bin/real "$@"\n', executable=True
    )
    (venv.prefix / "bin/real").symlink_to(sys.executable)
    venv.install("asker", "1.0", files={"asker/__init__.py": "import _io, math, posix\nfrom lacker import gone\n"})
    venv.install("lacker", "2.0")
    shell.write("project/train.py", "import sys, subprocess, time\nimport asker\n")
    return venv


def report_of(shell, *command, **variables):
    shell.write("train.py", FAILING)
    shell.doctor("run", "--format", "json", "--no-redact", "-o", "report.json", "--", *command, **variables)
    return json.loads((shell.work / "report.json").read_text())


def prefix_checked(shell, *command, **variables):
    return report_of(shell, *command, **variables)["facts"]["python.prefix"]["value"]


@pytest.mark.parametrize(
    "script",
    [
        "exec env PATH=OTHER/bin:/usr/bin python train.py",
        ". OTHER/bin/activate; python train.py; exit 1",
        "cd OTHER && bin/python WORK/train.py",
        "python -c 'import time; time.sleep(0.2)' && OTHER/bin/python train.py",
        "OTHER/bin/python train.py; python -c 'import time; time.sleep(0.2)'; exit 1",
        "PATH=OTHER/bin:$PATH ./with-env",
        "./torchrun train.py",
        "./conda",
        "./calls-a-tool",
    ],
)
def test_the_python_that_ran_is_checked(shell, venv, other, script):
    def start(python, *arguments):
        return f"import subprocess, sys; sys.exit(subprocess.call({[str(python), *arguments]}))\n"

    shell.write("with-env", f"#!/usr/bin/env python\n{FAILING}", executable=True)
    shell.write("torchrun", f"#!{other.python}\n" + start(other.python, "-u", "train.py"), executable=True)
    shell.write("conda", f"#!{venv.python}\n" + start(other.python, "-c", FAILING), executable=True)
    tool = start(venv.python, "-c", "import time; time.sleep(0.2); exit(1)")
    shell.write("calls-a-tool", f"#!{other.python}\n{tool}", executable=True)
    script = script.replace("OTHER", str(other.prefix)).replace("WORK", str(shell.work))
    shell.write("job.sh", f"#!/bin/sh\n{script}\n", executable=True)
    assert prefix_checked(shell, "./job.sh") == str(other.prefix)


def test_watching_leaves_the_variables_alone(shell, venv):
    assert shell.doctor("run", "--", "env").out == shell.run("env").out


def test_what_the_command_set_for_its_python_counts(shell, venv):
    venv.install("extra", "1.0", site=shell.work / "sub/more")
    report = report_of(shell, "sh", "-c", "cd sub; PYTHONPATH=more KERAS_BACKEND=jax python ../train.py")
    assert report["packages"]["extra"]["version"] == "1.0"
    assert report["facts"]["env.KERAS_BACKEND"]["value"] == "jax"


@pytest.mark.parametrize("tool", ["uv", "poetry"])
def test_behind_a_real_launcher(shell, tool):
    link_tool(shell, tool)
    project = OtherVenv(shell.work / ".venv")
    shell.write("pyproject.toml", '[project]\nname = "a"\nversion = "1"\n[tool.poetry]\npackage-mode = false\n')
    report = report_of(shell, tool, "run", "python", "train.py", UV_OFFLINE=1)
    assert report["facts"]["python.prefix"]["value"] == str(project.prefix)
    assert report["facts"]["python.ran"]["value"] == "command"


@pytest.mark.parametrize(
    ("command", "place"),
    [
        ("uv run train.py", "work/.venv"),
        ("pixi run train", "work/.pixi/envs/default"),
        ("pixi run -e gpu train", "work/.pixi/envs/gpu"),
        ("conda run -n ml python", "home/miniforge3/envs/ml"),
        ("micromamba run -p ../env python", "env"),
    ],
)
def test_a_launchers_words_tell_where_no_python_was_seen(shell, venv, command, place):
    meant = OtherVenv(shell.folder / place)
    shell.write("bin/" + command.split()[0], "#!/bin/sh\nexit 1\n", executable=True)
    assert prefix_checked(shell, *f"bin/{command}".split()) == str(meant.prefix)


def test_an_environment_that_is_gone_is_named(shell, venv, other):
    report = report_of(
        shell, "sh", "-c", f"PATH={other.prefix}/bin:$PATH python train.py; rm -r {other.prefix}; exit 1"
    )
    assert any(f"{other.python} is gone" in problem for problem in report["problems"])
    assert "python.ran" not in report["facts"]


def test_a_folder_brings_its_venv_which_is_not_started(shell, venv, own):
    read = shell.check("project")
    assert read.findings == [("error", "package-lacks-name")] and read.fact("python.unstarted") == "project/.venv"
    assert "tensordoctor fix project --python project/.venv" in shell.doctor("project").out
    assert "add --python project/.venv" in shell.doctor("project", "--deep").err
    assert "add --python project/.venv" in shell.doctor("fix", "project", "--apply", "--yes").err
    assert not (shell.work / "started").exists()

    started = shell.check("project", "--python", own.prefix)
    assert (shell.work / "started").exists() and started.json["findings"] == read.json["findings"]
    for name in ("version", "abi", "arch", "extension_suffixes", "site_folders"):
        assert started.fact(f"python.{name}") == read.fact(f"python.{name}")


def test_a_projects_venv_is_started_if_it_is_activated(shell, own):
    result = shell.check("project", PATH=f"{own.prefix}/bin:/usr/bin", VIRTUAL_ENV=own.prefix)
    assert result.fact("python.unstarted") is None and (shell.work / "started").exists()


def test_a_named_python_wins_over_the_projects(shell, venv, own):
    assert shell.check("project", "--python", venv.prefix).fact("python.prefix") == str(venv.prefix)


def test_a_projects_venv_from_another_machine_is_dead(shell, own):
    own.python.unlink()
    own.python.symlink_to("/nowhere/python3")
    assert shell.check("project").findings[0] == ("error", "dead-venv")


def log_from(shell, venv):
    venv.install("asker", "1.0", files={"asker/__init__.py": "import gadget\n"})
    return shell.run(venv.python, "-c", "import asker").err


def test_a_log_from_another_environment_is_said_first(shell, venv, other):
    venv.install("needy", "1.0", files={"needy/__init__.py": "import lacking\n"})
    log = log_from(shell, other)
    first = shell.check("--log", "-", stdin=log).json["findings"][0]
    assert first["rule"] == "log-from-other-environment" and f"--python {other.python}" in first["fixes"][0]["advice"]
    (shell.work / "link").symlink_to(other.prefix)
    assert shell.check("--log", "-", "--python", "link", stdin=log).fact("python.log_prefix") is None


def test_a_log_from_another_machine_is_only_named(shell, venv):
    log = log_from(shell, venv).replace(str(venv.prefix), "/opt/ci")
    result = shell.check("--log", "-", "--no-redact", stdin=log)
    assert result.findings == [("error", "module-not-installed")] and result.fact("python.log_prefix") == "/opt/ci"
    assert shell.doctor("--log", "-", stdin=log).out.startswith("The log is from /opt/<dir-")


def test_a_missing_module_is_looked_for_in_other_environments(shell, venv, other):
    home = shell.folder / "home"
    other.install("gadget", "2.1")
    kernel = {"argv": [str(other.python), "-m", "ipykernel_launcher"], "display_name": "Python (ml)"}
    shell.write(home / ".local/share/jupyter/kernels/ml/kernel.json", json.dumps(kernel))
    shell.write(home / ".local/share/jupyter/kernels/damaged/kernel.json", "{")
    OtherVenv(home / ".virtualenvs/old").install("gadget", "1.0")
    OtherVenv(home / ".virtualenvs/without").install("widget", "1.0")
    shell.write("train.py", FAILING)
    told = " ".join(shell.doctor("run", "--", "python", "train.py").err.split())
    assert "[module-not-installed]" in told
    assert f"{venv.python} ran it; the module is in 2 other environments" in told
    assert f'The Jupyter kernel "Python (ml)" ({other.python}) has gadget 2.1.' in told
    assert "~/.virtualenvs/old/bin/python has gadget 1.0." in told
    assert len(shell.check("train.py").json["other_copies"]) == 2


def test_no_other_environment_is_read_unless_a_module_is_missing(shell, venv):
    OtherVenv(shell.folder / "home/.virtualenvs/old").install("gadget", "1.0", files={"gadget/part.py": ""})
    venv.install("gadget", "2.0")
    log = shell.run("python", "-c", "import gadget.part").err
    assert "other_copies" not in shell.check("--log", "-", stdin=log).json
    shell.run("strace", "-f", "-o", "calls", "-e", "trace=%file", DOCTOR)
    calls = (shell.work / "calls").read_text()
    assert "gadget-2.0.dist-info" in calls and ".virtualenvs" not in calls


def test_a_script_names_the_venv_beside_it(shell, venv, own):
    (note,) = [each for each in shell.check("project/train.py").json["findings"] if each["severity"] == "note"]
    assert note["rule"] == "nearby-venv-not-active" and "project/.venv" in note["title"]
    assert not (shell.work / "started").exists()


def break_werkzeug(environment):
    environment.install("flask", "2.0.3", files={"flask/__init__.py": "from werkzeug.urls import url_quote\n"})
    environment.install("werkzeug", "3.0.1", files={"werkzeug/__init__.py": "", "werkzeug/urls.py": ""})


def test_an_environment_in_uvs_cache_is_never_changed(shell, venv):
    cached = OtherVenv(shell.folder / "cache/archive-v0/a1b2")
    shell.write(shell.folder / "cache/CACHEDIR.TAG", "")
    with (cached.prefix / "pyvenv.cfg").open("a") as config:
        config.write("uv = 0.9.0\n")
    break_werkzeug(cached)
    fix = shell.check("--python", cached.prefix).json["findings"][0]["fixes"][0]
    assert fix["command"] == "" and "--with 'werkzeug<3'" in fix["advice"]
    result = shell.doctor("fix", "--apply", "--yes", "--", cached.python, "-c", "import flask")
    assert result.code == 1 and "in its cache" in result.out and "No plan could be made" in result.out
    assert "Asking" not in result.err


def test_a_log_from_another_environment_leads_to_that_one(shell, venv, other):
    break_werkzeug(other)
    log = shell.write("run.log", shell.run(other.python, "-c", "import flask").err)
    options = ["--python", venv.prefix, "--log", log, "--no-redact"]
    next_command = shell.check(*options, "--brief").json["next"]
    assert f"--python {other.python}" in next_command and next_command.count("--python") == 1
    result = shell.doctor("fix", "--format", "json", *options)
    assert result.json["changes"] == [] and "Asking" not in result.err


def test_a_package_that_was_not_found_confirms_no_other_fault_of_it(shell, venv):
    break_werkzeug(venv)
    log = 'Traceback (most recent call last):\n  File "app.py", line 1, in <module>\n    import flask\n'
    findings = shell.check("--log", "-", stdin=log + "ModuleNotFoundError: No module named 'flask'\n").json["findings"]
    assert {each["rule"]: each["status"] for each in findings} == {
        "module-not-installed": "confirmed",
        "werkzeug-3-url-functions-removed": "predicted",
    }


def test_a_fix_says_if_the_package_is_outside_the_environment(shell, venv, other):
    break_werkzeug(other)
    fix = shell.check("--no-redact", PYTHONPATH=str(other.site)).json["findings"][0]["fixes"][0]
    assert f"werkzeug is imported from {other.site}, which this command does not change" in fix["advice"]


def test_a_command_that_redaction_would_change_is_not_printed(shell, venv):
    break_werkzeug(venv)
    home = shell.variables["HOME"]
    result = shell.doctor("run", "--", "python", "-c", "import flask", f"--data={home}/a.txt")
    assert "tensordoctor fix --apply -- COMMAND" in result.err
