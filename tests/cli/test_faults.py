"""The machine misbehaves, and the report still finishes and says what happened."""

import os
import re
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest
from conftest import DOCTOR
from library_graphs import run

FAULT = ("error", "pandas-built-for-numpy-1")
# Root reads anything, so it gives that up.
WITHOUT_PRIVILEGE = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []


@pytest.fixture
def broken(venv):
    venv.install("numpy", "2.1.0")
    venv.install("pandas", "2.0.3")
    return venv


def test_an_unreadable_folder_leaves_the_check_open(shell, broken):
    broken.site.chmod(0o300)
    done = shell.run(*WITHOUT_PRIVILEGE, DOCTOR)
    assert done.code == 2
    assert "could not be listed: Permission denied" in " ".join(done.out.split())


def test_unreadable_metadata_is_named(shell, broken):
    (broken.install("other", "1.0") / "METADATA").chmod(0)
    done = shell.run(*WITHOUT_PRIVILEGE, DOCTOR, "--format", "json")
    assert FAULT in done.findings
    assert "Permission denied" in done.out


@pytest.mark.parametrize("home", ["", "/nonexistent", "/proc"])
def test_no_usable_home(shell, broken, home):
    assert shell.check(HOME=home).findings == [FAULT]


@pytest.mark.parametrize("name", ["METADATA", "RECORD", ""])
@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to(path.name)], ids=["fifo", "loop"])
def test_a_fifo_or_a_link_loop_for_metadata(shell, broken, name, make):
    path = broken.install("other", "1.0") / name
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    make(path)
    done = shell.check()
    assert [finding for finding in done.findings if finding[0] == "error"] == [FAULT]
    assert name == "RECORD" or re.search("Not a (regular file|directory)|Too many levels", done.out)


def test_packages_removed_during_the_scan(shell, broken):
    stop = threading.Event()

    def churn():
        while not stop.is_set():
            for info in [broken.install(f"p{number}", "1.0") for number in range(20)]:
                shutil.rmtree(info)

    thread = threading.Thread(target=churn)
    thread.start()
    try:
        assert all(FAULT in shell.check().findings for _ in range(10))
    finally:
        stop.set()
        thread.join()


def test_a_closed_pipe_ends_it_quietly(shell):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [DOCTOR, "rules", "list"], stdout=writer, stderr=subprocess.PIPE, env=shell.variables, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")


def test_a_full_disk_keeps_the_old_output(shell, broken):
    old = shell.write("report.json", "old")
    done = shell.run("sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "-", DOCTOR, "--format", "json", "-o", old)
    assert (done.code, "cannot write" in done.err) == (2, True)
    assert [path.read_text() for path in shell.work.iterdir()] == ["old"]
    assert "No space left on device" in shell.doctor("-o", "/dev/full").err


def is_running(number):
    try:
        return ") Z" not in Path(f"/proc/{number}/stat").read_text()
    except OSError:
        return False


def wait_until(test):
    deadline = time.monotonic() + 60
    while not test():
        assert time.monotonic() < deadline
        time.sleep(0.01)


SLOW_SPAWN = """
#include <dlfcn.h>
#include <unistd.h>
typedef int Spawn(void*, void*, void*, void*, void*, void*);
int posix_spawn(void* a, void* b, void* c, void* d, void* e, void* f) {
  int error = ((Spawn*)dlsym(RTLD_NEXT, "posix_spawn"))(a, b, c, d, e, f);
  for (int i = 0; i < 10; ++i) usleep(100000);
  return error;
}
"""


@pytest.mark.parametrize("moment", ["any", "before the child's id is known"])
def test_interruption_leaves_no_child(shell, broken, moment):
    if moment != "any":
        library = shell.work / "slow_spawn.so"
        source = shell.write("slow_spawn.c", SLOW_SPAWN)
        run("cc", "-D_GNU_SOURCE", "-shared", "-fPIC", "-o", library, source, "-ldl")
        shell.variables["LD_PRELOAD"] = str(library)
    probe = shell.write(
        "probe", "#!/bin/sh\nsleep 600 &\necho $$ $! >pids.new; mv pids.new pids; wait\n", executable=True
    )
    doctor = subprocess.Popen(
        [DOCTOR, "--timeout", "600", "--probe", probe],
        cwd=shell.work,
        env=shell.variables,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until((shell.work / "pids").exists)
    doctor.send_signal(signal.SIGINT)
    assert doctor.wait() == -signal.SIGINT
    wait_until(lambda: not any(map(is_running, (shell.work / "pids").read_text().split())))


def test_the_locale_changes_nothing(shell, broken):
    broken.install("other", "1.0", site=shell.work / "données")
    reports = [shell.check(PYTHONPATH=shell.work / "données", LC_ALL=name) for name in ("C", "C.UTF-8", "xx_YY")]
    assert "other" in reports[0].versions
    assert reports[0].out == reports[1].out == reports[2].out


def test_a_check_writes_nothing_and_opens_no_socket(shell, broken):
    trace = shell.folder / "trace"
    assert shell.run("strace", "-f", "-o", trace, "-e", "trace=%file,%network", DOCTOR).code == 1
    calls = trace.read_text().splitlines()
    assert any("pandas-2.0.3.dist-info/METADATA" in call for call in calls)
    changes = re.compile(
        r"O_WRONLY|O_RDWR|O_CREAT|^\d+ +(mkdir|rename|unlink|link|symlink|\w*chmod|utime|trunc|socket\(AF_INET)"
    )
    assert [call for call in calls if changes.search(call) and '"/dev/null"' not in call] == []
