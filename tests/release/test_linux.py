import os
import re
import shutil

import pytest
from conftest import (
    BROKEN,
    BUILD,
    FAULT,
    ROOT,
    TOOLS,
    built,
    conda_environment,
    make_venv,
    report,
    rules_in,
    run,
    unpacked,
)

MACHINE = os.uname().machine
FREEZE = "\n".join(BROKEN)


@pytest.fixture
def wheel():
    return built(f"*manylinux2014_{MACHINE}*.whl")


@pytest.fixture
def program(tmp_path):
    return unpacked(f"*linux-{MACHINE}.tar.gz", tmp_path)


def test_checksums():
    assert "OK" in run("sha256sum", "--check", built("SHA256SUMS"), cwd=ROOT / "dist").stdout


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_auditwheel_confirms_the_tag(machine):
    said = " ".join(run(TOOLS / "auditwheel", "show", built(f"*manylinux2014_{machine}*.whl")).stdout.split())
    assert f'consistent with the following platform tag: "manylinux_2_17_{machine}"' in said


def test_pip_install_adds_nothing_else_and_checks_that_environment(wheel, tmp_path):
    prefix = make_venv(tmp_path / "env", *BROKEN)
    assert "Successfully installed tensordoctor-" in run(prefix / "bin/pip", "install", "--no-index", wheel).stdout
    assert next(prefix.glob("lib/*/site-packages/tensordoctor-*/licenses/re2.txt"))
    for command in ([prefix / "bin/python", "-m", "tensordoctor"], [prefix / "bin/tensordoctor"]):
        assert rules_in(report(*command)) == [FAULT]
    assert run(prefix / "bin/python", "-m", "tensordoctor", check=False).returncode == 1


def test_as_a_tool_it_checks_the_users_environment(wheel, broken, tmp_path):
    places = {"UV_TOOL_DIR": tmp_path / "uv", "UV_TOOL_BIN_DIR": tmp_path / "a", "PIPX_BIN_DIR": tmp_path / "b"}
    places |= {"PIPX_HOME": tmp_path / "pipx", "PIPX_MAN_DIR": tmp_path / "man", "PATH": f"{broken}/bin:/usr/bin:/bin"}
    run(TOOLS / "uv", "tool", "install", wheel, **places)
    run(TOOLS / "pipx", "install", wheel, **places)
    for command in (
        [tmp_path / "a/tensordoctor"],
        [tmp_path / "b/tensordoctor"],
        [TOOLS / "uvx", "--from", wheel, "tensordoctor"],
    ):
        assert rules_in(report(*command, **places)) == [FAULT]


def test_deb(broken, tmp_path):
    deb = built(f"*_{run('dpkg', '--print-architecture').stdout.strip()}.deb")
    run("lintian", "--fail-on", "error,warning", deb)
    run("dpkg-deb", "--extract", deb, tmp_path)
    assert rules_in(report(tmp_path / "usr/bin/tensordoctor", "--python", broken)) == [FAULT]


def test_needs_only_glibc_and_ignores_a_broken_libstdcxx(program, broken, tmp_path):
    needed = re.findall(r"Shared library: \[(\w+|ld-linux)\b", run("readelf", "-d", program).stdout)
    assert set(needed) <= {"libc", "libm", "libdl", "libpthread", "ld"}
    for name in ("libstdc++.so.6", "libgcc_s.so.1"):
        (tmp_path / name).write_text("not a library")
    assert FAULT in str(report(program, "--python", broken, LD_LIBRARY_PATH=tmp_path)["findings"])


def test_in_a_root_with_glibc_2_17_and_no_python_or_libcurl(program, tmp_path):
    if MACHINE != "x86_64" or run("unshare", "-r", "true", check=False).returncode != 0:
        pytest.skip("needs x86-64, and user namespaces")
    root = conda_environment(tmp_path / "old", "linux-64", "sysroot_linux-64=2.17") / "x86_64-conda-linux-gnu/sysroot"
    shutil.copy(program, root)
    inside = ["unshare", "-r", f"--root={root}", "/tensordoctor"]
    assert rules_in(report(*inside, "--from", "-", stdin=FREEZE)) == [FAULT]
    done = run(*inside, "facts", check=False)
    assert done.returncode == 2
    assert "neither python nor python3 is on PATH" in done.stderr
    assert re.search(r'"glibc.version": {\s+"value": "2.17"', done.stdout)
    assert "needs libcurl" in run(*inside, "--from", "https://example.invalid/log", check=False).stderr


def test_arm_under_emulation(tmp_path):
    if MACHINE == "aarch64":
        pytest.skip("the other tests run it natively")
    emulator = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
    program = unpacked("*linux-aarch64.tar.gz", tmp_path)
    run("cmake", "--build", BUILD / "release/linux-aarch64", "--target", "unit-tests")
    run(*emulator, BUILD / "release/linux-aarch64/tests/unit-tests")
    document = report(*emulator, program, "--python", make_venv(tmp_path / "env", *BROKEN))
    assert document["facts"]["cpu.arch"]["value"] == "aarch64"
    assert "neon" in document["facts"]["cpu.features"]["value"]
    assert rules_in(document) == [FAULT]


@pytest.mark.skipif("FROM_SOURCE" not in os.environ, reason="each compiles it all again; set FROM_SOURCE")
@pytest.mark.parametrize("kind", ["git", "sdist"])
def test_from_source(kind, broken, tmp_path):
    prefix = make_venv(tmp_path / "env")
    run(
        prefix / "bin/pip",
        "install",
        f"git+file://{ROOT}" if kind == "git" else built("tensordoctor-*[0-9].[0-9].tar.gz"),
    )
    assert rules_in(report(prefix / "bin/tensordoctor", "--python", broken)) == [FAULT]
