"""Failed installs. tests/data/installs holds what real installers printed for made-up packages."""

import re
import shlex
import tarfile
import textwrap

import pytest
from conftest import DATA
from golden_inputs import through

CONFLICT = ("install-conflict", ["server-kit", "corelib"])
ISOLATION = ("build-lacks-module", ["fastattn", "torch"])
EXPECTED = {
    "conflict": CONFLICT,
    "conflict-many-releases": CONFLICT,
    "conflict-with-constraint": CONFLICT,
    "conflict-in-extra": ("install-conflict", ["extra-kit", "corelib"]),
    "conflict-of-dependencies": ("install-conflict", ["server-kit", "corelib", "oldkit"]),
    "two-pins": ("install-conflict", ["corelib"]),
    "no-such-version": ("no-such-release", ["corelib"]),
    "range-too-new": ("no-such-release", ["corelib", "python", "os"]),
    "dependency-not-offered": ("no-such-release", ["corelib", "python", "os", "wants-ghost"]),
    "no-such-package": ("no-such-release", ["nothing-here", "python", "os"]),
    "no-connection": ("index-unreachable", ["corelib"]),
    "no-wheel-for-python": ("no-wheel-fits", ["oldwheel", "python"]),
    "old-glibc": ("no-wheel-fits", ["newglibc", "glibc", "os"]),
    "other-system": ("no-wheel-fits", ["maconly", "os"]),
    "other-python": ("release-needs-other-python", ["future", "python"]),
    "other-python.micromamba2": ("install-conflict", ["python", "numpy"]),
    "isolation": ISOLATION,
    "isolation.uv0.13-sync": ("build-lacks-module", ["fastattn", "torch", "demo"]),
    "setup-imports": ("build-lacks-module", ["legacyattn", "numpy"]),
    "header": ("build-lacks-file", ["needs-header", "os", "compiler"]),
    "no-compiler": ("compiler-missing", ["plain-c", "compiler", "python"]),
    "compile-error": ("build-failed", ["bad-c", "python", "compiler"]),
}
SAMPLES = sorted(path.stem for path in (DATA / "installs").iterdir() if not path.stem.startswith("went-through"))
FORMS = {
    "plain": lambda text: text,
    "quoted": lambda text: "It will not install.\n\n" + textwrap.indent(text, "> "),
    "docker": lambda text: textwrap.indent(text, "#8 12.34 ", lambda _: True),
    "any prefix": lambda text: textwrap.indent(text, "71.90 ", lambda _: True),
    "ci": lambda text: textwrap.indent(text, "2026-01-02T03:04:05.6789012Z ", lambda _: True),
    "one line": lambda text: " ".join(text.split()) + "\n",
    "wrapped": lambda text: "".join(
        textwrap.fill(line, 72, break_long_words=False) + "\n" for line in text.split("\n")
    ),
    "no backticks": lambda text: text.replace("`", ""),
}


def sample(name):
    return (DATA / "installs" / f"{name}.log").read_text()


def read(shell, text):
    return shell.check("--from", "-", stdin=text)


def first(shell, text):
    return read(shell, text).json["findings"][0]


def commands(finding):
    return [fix["command"] for fix in finding["fixes"]]


@pytest.mark.parametrize("name", SAMPLES)
def test_each_failure_in_each_form_gives_one_finding(shell, name):
    expected = EXPECTED.get(name) or EXPECTED[name.split(".")[0]]
    for form, change in FORMS.items():
        findings = read(shell, change(sample(name))).json["findings"]
        errors = [(found["rule"], found["subjects"]) for found in findings if found["severity"] == "error"]
        assert errors == [expected], form
        assert findings[0]["fixes"]


@pytest.mark.parametrize("name", SAMPLES)
def test_what_an_installer_only_considered_is_not_installed(shell, name):
    result = read(shell, sample(name))
    finding = result.json["findings"][0]
    # The one release whose own install failed is what the report is about.
    tried = [] if finding["rule"] in ("install-conflict", "no-such-release") else finding["subjects"][:1]
    assert list(result.versions) in ([], tried)


@pytest.mark.parametrize(
    ("name", "title", "command"),
    [
        (
            "conflict.pip26",
            "server-kit 0.5.4 needs corelib==2.4.0, but corelib==1.5 was asked for",
            "python -m pip install corelib==2.4.0",
        ),
        ("conflict.poetry2", "server-kit 0.5.4 needs corelib==2.4.0, but corelib==1.5 was asked for", ""),
        ("no-such-version.pip26", "The index has no corelib 1.7", "python -m pip install corelib==2.0"),
        ("old-glibc.uv0.13-sync", "newglibc 1.2 needs glibc 2.39 or newer, but this system has 2.36", ""),
        ("no-wheel-for-python.uv0.13", "oldwheel 1.0 has no wheel for Python 3.12, only for 3.6 and 3.7", ""),
        ("other-python.pip26", "future needs Python >=3.14, but this is 3.12.1", ""),
        ("other-python.uv0.13-sync", "future 2.0 needs Python >=3.14, but the project allows >=3.9", ""),
        (
            "isolation.uv0.4",
            "fastattn 2.8.2 imports torch while it is built, and the build has none",
            "uv pip install torch setuptools wheel && uv pip install --no-build-isolation fastattn==2.8.2",
        ),
    ],
)
def test_the_constraint_and_the_cure(shell, name, title, command):
    finding = first(shell, sample(name))
    assert (finding["title"], commands(finding)[0]) == (title, command)


def test_a_build_that_cannot_see_the_installed_torch_is_not_told_to_install_it(shell, venv):
    for name in ("torch", "setuptools", "wheel"):
        venv.install(name, "2.9.0")
    finding = shell.check("--quick", "--log", "-", stdin=sample("isolation.pip23")).json["findings"][0]
    assert finding["title"].endswith("cannot see the installed torch 2.9.0")
    assert commands(finding)[0].endswith("-m pip install --no-build-isolation fastattn==2.8.2")
    assert "torch" not in commands(finding)[0]


def test_no_command_fetches_a_name_that_may_be_private(shell):
    local = sample("isolation.pip23").replace("Processing ./idx/fastattn-2.8.2.tar.gz", "Obtaining file:///src/ours")
    assert commands(first(shell, local)) == ["python -m pip install torch setuptools wheel"]
    assert set(commands(first(shell, sample("isolation.pip23").replace("'torch'", "'our_helpers'")))) == {""}


def test_a_known_release_of_the_asker_keeps_the_users_pin(shell):
    text = "The conflict is caused by:\n  The user requested torch==2.1.2\n  vllm 0.5.4 depends on torch==2.4.0\n"
    assert re.fullmatch(r"python -m pip install vllm==0\.4\.\S+ torch==2\.1\.2", commands(first(shell, text))[1])


def test_two_attempts_are_not_one_conflict(shell):
    attempt = "The conflict is caused by:\n  The user requested core=={}\n  kit 1.0 depends on core==9\n"
    finding = first(shell, attempt.format(1) + attempt.format(2))
    assert finding["title"] == "kit 1.0 needs core==9, but core==1 was asked for"


NOT_FOUND = "ERROR: Could not find a version that satisfies the requirement {} (from versions: {})\n"
SKIPPED = "ERROR: Ignored the following versions that require a different python version: {} Requires-Python >=3.10\n"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (SKIPPED.format("2.1") + NOT_FOUND.format("kit==2.1", "1.0"), "kit 2.1 needs Python >=3.10"),
        # The list of skipped versions is another package's.
        (SKIPPED.format("1.21") + NOT_FOUND.format("kit>=1", "none"), "No release of kit is on offer"),
        ("Python 3.8.10 (main)\n" + NOT_FOUND.format("numpy==2.1.0", "1.24.4"), "numpy 2.1.0 needs Python >=3.10"),
        (NOT_FOUND.format("kit==1.0", "2.0, 3.0"), "the releases start at 2.0"),
        (NOT_FOUND.format("cv2", "none"), "the package to install is opencv-python"),
        (NOT_FOUND.format("tkinter", "none"), "tkinter is a part of Python"),
        ("ERROR: Ignored the following yanked versions: 1.1\n" + NOT_FOUND.format("kit==1.1", "1.0"), "was withdrawn"),
        (
            "WARNING: Ignoring version 1.0 of kit since it has invalid metadata:\n"
            + NOT_FOUND.format("kit==1.0", "1.0"),
            "pip 24.1 and later refuse the invalid metadata of kit 1.0",
        ),
        (
            "The conflict is caused by:\n  app 1.0 depends on kit\n  tool 2.0 depends on kit~=2.15.0\n",
            "pip found no release of kit for this Python and system",
        ),
        (
            "UnsatisfiableError: no\nSpecifications:\n\n  - kit==2.4.0 -> python[version='>=3.13']\n\n"
            "Your python: python==3.10.9\n",
            "kit==2.4.0 and python==3.10.9 cannot be installed together",
        ),
        ("`pip install kit` ends in No matching distribution found.", "kit is not on offer"),
        (
            "Encountered problems while solving:\n - nothing provides __glibc >=2.28 needed by kit-1.0-h1_0\n",
            "kit 1.0 needs a machine with glibc>=2.28",
        ),
        (
            "Encountered problems while solving:\n"
            + "".join(f" - nothing provides requested {n} ==1.0 h1_0\n" for n in "abcd"),
            "no a==1.0 for this system, nor 3 more",
        ),
    ],
)
def test_why_a_release_is_not_on_offer(shell, text, title):
    assert title in first(shell, text)["title"]


def test_a_rule_leads_until_the_installer_states_the_constraint(shell):
    vague = first(shell, NOT_FOUND.format("torch==1.13.1", "2.2.0"))
    assert vague["rule"] == "torch-no-wheel-for-python" and "python -m pip install torch==2.2.0" in commands(vague)
    exact = read(shell, sample("old-glibc.uv0.13-sync").replace("newglibc", "onnxruntime"))
    assert exact.findings == [("error", "no-wheel-fits")]


def test_the_cause_is_the_inner_build_when_build_requirements_fail(shell):
    outer = "Collecting app\n Using cached app-1.0.tar.gz\n Installing build dependencies ... error\n"
    outer += " error: subprocess-exited-with-error\n"
    outer += " pip subprocess to install build dependencies did not run successfully.\n"
    findings = read(shell, outer + sample("header.pip26")).json["findings"]
    assert [finding["subjects"] for finding in findings] == [["needs-header", "os", "compiler", "app"]]


BUILD_FAILS = "  error: subprocess-exited-with-error\n  [3 lines of output]\n  error: can't find Rust compiler\n"


@pytest.mark.parametrize(
    ("start", "subjects"),
    [
        ("Collecting kit<2 (from app)\n Using cached kit-1.0.tar.gz\n", ["kit", "compiler", "python", "app"]),
        ("Collecting https://code.example/us/Kit/archive/0123.zip\n", ["kit", "compiler"]),
        # The last package to be fetched is not the one that is being built.
        ("Collecting other\n Using cached other-1.0.tar.gz\nProcessing ./.\n", ["compiler"]),
        ("Using cached other-1.0.tar.gz\nBuilding wheels for collected packages: a, b\n", ["compiler"]),
        ("  - Installing kit (1.0): Failed\n\n  ChefBuildError\n", ["kit", "compiler", "python"]),
    ],
)
def test_which_package_was_being_built(shell, start, subjects):
    assert first(shell, start + BUILD_FAILS)["subjects"] == subjects


def build_output(text):
    return f"Collecting kit\n Using cached kit-1.0.tar.gz\n  [9 lines of output]\n{text}\n  [end of output]\n"


@pytest.mark.parametrize(
    ("text", "lacks"),
    [
        ("error: [Errno 2] No such file or directory: 'x86_64-linux-gnu-gcc-12'", ": A C or C++ compiler is needed"),
        ("/bin/sh: 1: swig: not found", " without swig"),
        (
            "  raise child_exception_type(errno_num, err_msg, err_filename)\n"
            "FileNotFoundError: [Errno 2] No such file or directory: 'protoc'",
            " without protoc",
        ),
        ("/usr/bin/ld: cannot find -lsnappy: No such file or directory", " without libsnappy"),
        ("meson.build:1:0: ERROR: Unknown compiler(s): [['gfortran'], ['flang-new'], ['flang']]", " without gfortran"),
        ('meson.build:2:0: ERROR: Dependency "OpenBLAS" not found (tried pkg-config and cmake)', " without OpenBLAS"),
        ("CMake Error at Find.cmake:230 (message):\n  Could NOT find SWIG (missing: SWIG_DIR)", " without SWIG"),
    ],
)
def test_what_a_build_lacks(shell, text, lacks):
    assert first(shell, build_output(text))["title"].startswith("kit 1.0 cannot be built" + lacks)


@pytest.mark.parametrize(
    "text",
    [
        "sh: 1: git: not found\na.c:1:2: error: expected ';'",
        "FileNotFoundError: [Errno 2] No such file or directory: 'requirements.txt'",
    ],
)
def test_not_all_that_a_build_misses_is_a_program_that_it_needs(shell, text):
    assert first(shell, build_output(text))["rule"] == "build-failed"


def test_a_quote_is_not_cut_inside_a_literal(shell):
    text = build_output("ValueError: " + "word " * 33 + "bad 'hunter2horse " + "more " * 30 + "'")
    result = read(shell, text)
    assert result.findings == [("error", "build-failed")] and "hunter2horse" not in result.out


UV_FAILS = "error: No solution found when resolving dependencies\n  cause: Because "


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (
            "kit==4.0 depends on one of:\n    core>=1,<2\n    core>2,<3\nand you require kit==4.0, we can conclude "
            "that you require one of:\n    core>=1,<2\n    core>2,<3\n\nAnd because you require core==9.1, we can",
            "kit 4.0 needs core>=1,<3, but core==9.1 was asked for",
        ),
        ("kit==1.1 has no usable wheels and you require kit==1.1, we can", "kit 1.1 has no wheel for this Python"),
        (
            "kit<=1.4 has no wheels with a matching Python ABI tag (e.g., `cp311`), we can conclude that it cannot "
            "be used.\nAnd because kit>=1.5 has no wheels with a matching platform tag (e.g., `musllinux_1_2_x86_64`)\n"
            "hint: Wheels are available for `kit` (v2.0) on the following platforms: `manylinux_2_28_x86_64`\n",
            "kit 2.0 has no wheel for musl Linux x86_64",
        ),
    ],
)
def test_more_of_uvs_reasons(shell, text, title):
    assert first(shell, UV_FAILS + text)["title"].startswith(title)


def test_a_wheel_file_says_what_it_is_for_and_nothing_of_this_machine(shell):
    result = read(shell, "ERROR: kit-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.\n")
    assert result.findings == [("error", "wheel-not-for-this-platform")]
    assert "kit 1.0 is for Python 3.10 on Windows x86_64" in result.out and "os.family" not in result.json["facts"]
    text = "error: Failed to determine installation plan\n"
    text += "  Caused by: A URL dependency is incompatible with the current platform: https://code.example/"
    finding = first(shell, text + "kit-2.0%2Bcu12-cp39-abi3-linux_x86_64.whl\n")
    assert finding["title"] == "The wheel file of kit 2.0 is for Python 3.9 or newer on Linux x86_64"


@pytest.mark.parametrize("fence", ["```\n", ""])
def test_a_report_may_open_with_its_project_file(shell, fence):
    project = '[project]\nname = "demo"\ndependencies = ["corelib==1.5"]\n'
    text = f"# It will not sync\n{fence}{project}{fence}But then I get this:\n" + sample("conflict.uv0.13")
    assert read(shell, text).findings[0] == ("error", "install-conflict")
    shell.write("pyproject.toml", text)
    for result in (shell.doctor("--from", "pyproject.toml"), shell.doctor("--from", "-", stdin=project + "a b\n")):
        assert result.code == 2 and "not valid TOML" in result.err


def test_a_fault_comes_before_the_install_that_failed_to_cure_it(shell):
    result = read(shell, "error: externally-managed-environment\n\nI tried this:\n" + sample("no-such-version.pip26"))
    assert [rule for _, rule in result.findings] == ["externally-managed-environment", "no-such-release"]


def test_a_failed_install_comes_before_the_import_that_fails_for_want_of_it(shell):
    later = through("app", "import numpy", "ModuleNotFoundError: No module named 'numpy'")
    assert read(shell, sample("conflict.pip26") + later).findings[0] == ("error", "install-conflict")
    assert read(shell, sample("header.pip26") + later).findings[0] == ("error", "build-lacks-file")


def test_windows_gets_no_debian_package(shell):
    text = sample("header.pip26")
    assert "portaudio19-dev" in read(shell, text).out
    assert "Debian" not in shell.check("--from", "-", "--assume", "os.family=windows", stdin=text).out


@pytest.mark.parametrize("name", ["isolation.pip20", "no-compiler.uv0.13", "conflict.pip26"])
def test_an_install_that_succeeds_in_the_end_is_no_fault(shell, name):
    result = read(shell, sample(name) + "Successfully installed fastattn-2.7 plain_c-0.9 corelib-2.4.0\n")
    assert result.code == 0 and result.findings == [("note", "install-recovered")]


def test_pips_notice_of_conflicts_is_no_failed_install(shell):
    result = read(shell, sample("went-through.pip26"))
    assert result.findings == [("warning", "unmet-requirement"), ("note", "pip-resolver-notice")]


@pytest.mark.parametrize(
    "text",
    [
        "Failed to build the image. My code depends on numpy 1.26.4 and we can conclude that it is fine.",
        # A project's own mistake.
        sample("compile-error.pip26").replace("Processing ./idx/bad-c-0.3.tar.gz", "Processing /src/bad-c"),
    ],
)
def test_other_failures_are_not_blamed_on_the_environment(shell, text):
    assert [found for found in read(shell, text).findings if found[0] != "note"] == []


def test_a_resolver_that_lists_thousands_of_needs_is_read(shell):
    needs = "".join(f"  kit 1.{n} depends on core=={n}.1\n" for n in range(8000))
    result = read(shell, f"The conflict is caused by:\n  The user requested core==0.0.1\n{needs}")
    assert result.findings[0] == ("error", "install-conflict")


def test_the_printed_cure_works_with_the_real_pip(world):
    """The build backend is in the archive, so that nothing else is fetched."""
    shell = world.shell
    world.offer("fastkit", "1.0")
    wheel = (world.index / "fastkit-1.0-py3-none-any.whl").rename(shell.folder / "fastkit-1.0-py3-none-any.whl")
    backend = "import shutil, numpy\ndef build_wheel(folder, *more, **named):\n"
    backend += f"    shutil.copy({str(wheel)!r}, folder)\n    return {wheel.name!r}\n"
    shell.write("fastkit-1.0/backend.py", backend)
    shell.write(
        "fastkit-1.0/pyproject.toml", '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    with tarfile.open(world.index / "fastkit-1.0.tar.gz", "w:gz") as archive:
        archive.add(shell.work / "fastkit-1.0", "fastkit-1.0")
    for name in ("numpy", "setuptools", "wheel"):
        world.have(name, "1.26.4")

    failed = shell.run("sh", "-c", f"{shlex.quote(str(world.venv.python))} -m pip install fastkit 2>&1")
    finding = shell.check("--quick", "--log", "-", stdin=failed.out).json["findings"][0]
    assert failed.code != 0 and finding["subjects"] == ["fastkit", "numpy"]
    assert shell.run("sh", "-c", commands(finding)[0]).code == 0 and "fastkit-1.0" in world.installed
