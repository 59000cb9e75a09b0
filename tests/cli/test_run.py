"""run -- COMMAND."""

import json
import os
import pty
import select
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import DOCTOR


def run(shell, code, *options, **more):
    return shell.doctor("run", *options, "--", "python", "-c", code, **more)


def start(shell, code, **streams):
    command = [DOCTOR, "run", "--", "python", "-u", "-c", code]
    return subprocess.Popen(command, env=shell.variables, cwd=shell.work, **streams)


def first_finding(shell, code):
    result = run(shell, code, "--format", "json", "-o", "report.json")
    return result.code, json.loads((shell.work / "report.json").read_text())["findings"][0]


def test_a_command_that_works_is_left_alone(shell, venv):
    code = "import sys; print(sys.stdin.read(), sys.argv[1:], end=''); sys.stderr.write('aside')"
    result = shell.doctor("run", "--", "python", "-c", code, "--help", "[a,b]", "--", "", stdin="typed")
    assert (result.code, result.out, result.err) == (0, "typed ['--help', '[a,b]', '--', '']", "aside")


def test_a_failure_is_diagnosed_in_the_python_that_ran(shell, venv):
    venv.install("asker", "1.0", files={"asker/__init__.py": "from other_name import gone\n"})
    venv.install("lacker", "2.0", files={"other_name/__init__.py": ""})
    result = shell.doctor("run", "--", venv.python, "-c", "import asker", PATH="/usr/bin:/bin")
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith("Traceback")
    assert "asker 1.0 needs the name 'gone', which lacker 2.0 lacks" in result.err


def test_a_known_error_is_caught_although_the_status_is_0(shell, venv):
    venv.install("tensorflow", "2.16.1")
    result = run(
        shell, "import sys; sys.stderr.write('Exception ignored in: <function AtomicFunction.__del__ at 0x1>')"
    )
    assert result.code == 0
    assert "[tensorflow-atomicfunction-exit-traceback]" in result.err


@pytest.mark.parametrize(
    ("number", "rule"),
    [(signal.SIGILL, "illegal-instruction"), (signal.SIGSEGV, "process-crashed"), (signal.SIGABRT, "process-crashed")],
)
def test_a_crash_is_named_and_passed_on(shell, venv, number, rule):
    venv.install("native", "1.0", files={"native/__init__.py": f"import os; os.kill(os.getpid(), {int(number)})\n"})
    code, finding = first_finding(shell, "import native")
    assert (code, finding["rule"]) == (-number, rule)
    assert (
        first_finding(shell, "import faulthandler; faulthandler.enable(); import native")[1]["subjects"][0] == "native"
    )


def test_all_output_is_passed_on_and_its_end_is_read(shell, venv):
    result = run(shell, "for _ in range(50000): print('x' * 99)\nprint('No module named yaml'); exit(7)")
    assert (result.code, len(result.out)) == (7, 5_000_021)
    assert "[module-not-installed]" in result.err


def test_signals_reach_the_command(shell, venv):
    code = "import signal, time; signal.signal(signal.SIGTERM, lambda *_: exit(9)); print('ready'); time.sleep(60)"
    with start(shell, code, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout.readline() == b"ready\n"
        process.terminate()
        assert process.wait(60) == 9


def test_a_closed_pipe_reaches_the_command(shell, venv):
    code = "import signal; signal.signal(signal.SIGPIPE, signal.SIG_DFL)\nwhile True: print('y')"
    with start(shell, code, stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.wait(60) == -signal.SIGPIPE


def test_a_terminal_stays_a_terminal(shell, venv):
    ours, theirs = pty.openpty()
    assert (
        start(
            shell,
            "import os; os.write(1, b'%d %d\\n' % (os.isatty(1), os.isatty(2)))",
            stdout=theirs,
            stderr=subprocess.DEVNULL,
        ).wait(60)
        == 0
    )
    assert os.read(ours, 100) == b"1 0\r\n"


def test_a_process_left_behind_does_not_hold_us_up(shell, venv):
    reader, writer = os.pipe()
    process = start(shell, "import subprocess; subprocess.Popen('cat')", stdin=reader)
    assert process.wait(60) == 0
    os.close(writer)


def test_a_command_that_cannot_run(shell):
    assert shell.doctor("run", "--", "no-such-command").code == 127
    assert shell.doctor("run", "--", shell.write("plain", "")).code == 126
    assert "name a command" in shell.doctor("run").err
    assert "Put -- before" in shell.doctor("run", "python", "x.py").err


def in_bash(shell, script):
    return shell.run("bash", "-c", f'run() {{ "{DOCTOR}" run -- "$@"; }}; {script}')


def test_a_failed_write_fails(shell, venv):
    assert in_bash(shell, "run seq 1000 >/dev/full").code == 1
    assert in_bash(shell, "ulimit -f 1; run seq 10000 >out").code == 128 + signal.SIGXFSZ


@pytest.mark.parametrize("sink", ["> out 2>&1", ">> out 2>> out", "2>&1 | cat > out"])
def test_two_streams_to_one_place_keep_their_order_and_are_read(shell, venv, sink):
    code = "import os\nfor n in range(2000): os.write(1 + n % 2, b'%d\\n' % n)\nimport yaml"
    in_bash(shell, f"run python {shell.write('job.py', code)} {sink}")
    text = (shell.work / "out").read_text()
    assert text.split()[:2000] == [str(n) for n in range(2000)] and "[module-not-installed]" in text


def test_what_a_file_held_before_is_not_diagnosed(shell, venv):
    shell.write("out", "ModuleNotFoundError: No module named 'yaml'\n")
    in_bash(shell, "run true >> out 2>&1")
    assert "tensordoctor" not in (shell.work / "out").read_text()


@pytest.mark.parametrize("sink", [">&3", "| cat >&3"])
def test_background_writers_live(shell, venv, sink):
    os.mkfifo(shell.work / "go")
    job = "sh -c '(read line < go; echo late; echo done > go) &'"
    assert in_bash(shell, f"exec 3> out; {{ run {job}; echo > go; cat go >&2; }} {sink}").err == "done\n"
    assert (shell.work / "out").read_text() == "late\n"


@pytest.mark.parametrize(
    "number", [signal.SIGALRM, signal.SIGXCPU, signal.SIGUSR2, signal.SIGABRT, signal.SIGPIPE, signal.SIGRTMIN + 1]
)
def test_every_signal_is_passed_on(shell, venv, number):
    code = f"import signal, time; signal.signal({int(number)}, lambda *_: exit(9)); print('ready'); time.sleep(60)"
    with start(shell, code, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout.readline() == b"ready\n"
        process.send_signal(number)
        assert process.wait(60) == 9


@pytest.mark.parametrize("send", [os.killpg, os.kill])
def test_a_signal_arrives_once(shell, venv, send):
    code = """import os, signal
reader, writer = os.pipe()
os.set_blocking(writer, False)
signal.set_wakeup_fd(writer)
for number in (signal.SIGINT, signal.SIGRTMIN, signal.SIGRTMAX):
    signal.signal(number, lambda *_: None)
print('ready', flush=True)
while (number := os.read(reader, 1)[0]) != signal.SIGRTMAX:
    print(number, flush=True)
"""
    with start(shell, code, stdout=subprocess.PIPE, process_group=0) as process:
        process.stdout.readline()
        # A real-time signal is queued, so a second one cannot merge with the first.
        for number in (signal.SIGINT, signal.SIGRTMIN):
            send(process.pid, number)
            assert int(process.stdout.readline()) == number
        process.send_signal(signal.SIGRTMAX)
        assert process.stdout.read() == b""


def test_a_command_that_outlives_its_reader_keeps_its_status(shell, venv):
    script = "run sh -c 'trap \"\" PIPE; while echo a; do :; done; exit 0' | head -1; echo ${PIPESTATUS[0]}"
    assert in_bash(shell, script).out == "a\n0\n"


def test_a_stalled_reader_holds_no_signal_up(shell, venv):
    with start(shell, "while True: print('y' * 99999)", stdout=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.terminate()
        assert process.wait(60) == -signal.SIGTERM


def test_killing_us_kills_the_command(shell, venv):
    reader, writer = os.pipe()
    with start(shell, "import time; print(); time.sleep(600)", stdout=subprocess.PIPE, pass_fds=[writer]) as process:
        os.close(writer)
        process.stdout.readline()
        process.kill()
        assert select.select([reader], [], [], 60)[0] == [reader]


def test_suspending_us_suspends_the_command(shell, venv):
    code = "import os; print(os.getpid()); input()"
    with start(shell, code, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0) as process:
        status = Path(f"/proc/{int(process.stdout.readline())}/status")
        process.send_signal(signal.SIGTSTP)
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1]) and "(stopped)" in status.read_text()
        process.send_signal(signal.SIGCONT)
        process.communicate(b"\n", timeout=60)
        assert process.returncode == 0


def test_a_closed_or_ignored_thing_stays_so(shell, venv):
    assert in_bash(shell, "run sh -c 'echo a' >&-").code == in_bash(shell, "sh -c 'echo a' >&-").code != 0
    assert in_bash(shell, "trap '' HUP; run sh -c 'kill -HUP $$; echo alive'").out == "alive\n"


@pytest.mark.parametrize(
    ("name", "text"), [("tensordoctor.toml", "fail_on = 1"), ("../home/.local/share/tensordoctor/packs/a.json", "{")]
)
def test_a_fault_of_ours_never_stops_the_job(shell, venv, name, text):
    shell.write(name, text)
    result = run(shell, "print('ran'); import yaml")
    assert (
        (result.code, result.out) == (1, "ran\n") and "error" in result.err and "[module-not-installed]" in result.err
    )


@pytest.mark.parametrize(
    ("code", "words"), [("exit(3)", "exited with status 3"), ("import os; os.kill(os.getpid(), 9)", "Killed")]
)
def test_a_silent_failure_is_no_all_clear(shell, venv, code, words):
    assert f"Not explained  {'' if words == 'Killed' else 'The command '}{words}" in run(shell, code).err
