"""Input past a stated limit is refused at once, and under caps on memory and processor time."""

import os

import pytest
from conftest import DOCTOR

pytestmark = pytest.mark.skipif("TENSORDOCTOR_SANITIZED" in os.environ, reason="ASan reserves terabytes")
ERROR = "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88\n"
ALIASES = "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 30))


def capped(shell, *arguments, megabytes=256):
    return shell.run("prlimit", f"--data={megabytes << 20}", "--cpu=30", DOCTOR, *arguments)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"schema": 1, "facts": ' + "[" * 100_000, "nested more than 64 levels"),
        ("[project]\ndependencies = " + "[" * 100_000, "nested"),
        ("dependencies: " + "[" * 100_000, "nested more than 32 levels"),
        ('{"schema": 1, "x": "' + "a" * (33 << 20), "larger than 32 MiB"),
    ],
    ids=["json", "toml", "yaml", "size"],
)
def test_documents(shell, text, message):
    done = capped(shell, "--from", shell.write("input", text))
    assert done.code == 2
    assert message in done.err


@pytest.mark.parametrize(
    "members",
    ['"a": [' + "{}," * 2_000_000 + "{}]", ",".join(f'"{n}":0' for n in range(500_000))],
    ids=["array", "object"],
)
def test_large_json_stays_under_the_cap_on_processor_time(shell, members):
    shell.write("input", '{"schema": 1, "packages": {"six": {"version": "1"}}, "x": {' + members + "}}")
    assert capped(shell, "facts", "--from", "input", megabytes=1024).versions == {"six": "1"}


def test_aliases_are_never_expanded(shell):
    done = capped(shell, "--rules", shell.write("rule.yaml", "a0: &a0 x\n" + ALIASES), "rules", "list")
    assert (done.code, "aliases are not part" in done.err) == (2, True)
    shell.write(
        "environment.yml",
        "dependencies: [numpy=2.1.0]\nx:\n"
        + ("a0: &a0 x\n" + ALIASES).replace("\na", "\n a").replace("a0:", " a0:", 1),
    )
    assert capped(shell, "facts", "--from", "environment.yml").versions == {"numpy": "2.1.0"}


@pytest.mark.parametrize(("depth", "findings"), [(3, [("warning", "unmet-requirement")]), (100_000, [])])
def test_a_marker_nested_too_deep_is_not_believed(shell, venv, depth, findings):
    venv.install("a", "1", requires=["b ; " + "(" * depth + "os_name == 'posix'" + ")" * depth])
    assert capped(shell, "--format", "json", megabytes=512).findings == findings


def test_includes_may_form_a_cycle_but_not_go_on(shell):
    shell.write("a.txt", "-r b.txt\nnumpy==2.1.0\n")
    shell.write("b.txt", "-r a.txt\npandas==2.0.3\n")
    assert capped(shell, "facts", "--from", "a.txt").versions == {"numpy": "2.1.0", "pandas": "2.0.3"}
    for number in range(200):
        shell.write(f"{number}.txt", f"-r {number + 1}.txt\nnumpy\n")
    done = capped(shell, "--from", "0.txt")
    assert (done.code, "100" in done.err) == (2, True)


def test_a_log_past_the_limit(shell):
    os.truncate(shell.write("huge.log", ""), 2 << 30)
    done = capped(shell, "--from", "huge.log")
    assert (done.code, "larger than 1 GiB" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("filler", "encoding"),
    [
        ("step 1 loss 0.5\n", "utf-8"),
        ("step 1 loss 0.5 🤗\r\n", "utf-16"),
        ("x" * 16, "utf-8"),
        ("\r 5%|#  | 1/20 it", "utf-8"),
    ],
    ids=["lines", "utf-16", "one-line", "progress-bar"],
)
def test_a_log_larger_than_memory_is_still_diagnosed(shell, filler, encoding):
    half = filler * 2_000_000 + "\n"
    shell.write("train.log", (half + ERROR + half).encode(encoding))
    done = capped(shell, "--from", "train.log", "--format", "markdown", megabytes=56)
    assert "abi-of-numpy-1-under-numpy-2" in done.out
    assert f"train.log:{half.count(chr(10)) + 1}" in capped(shell, "--from", "train.log", "--format", "json").out
    assert "Expected 96 from C header" in done.out
