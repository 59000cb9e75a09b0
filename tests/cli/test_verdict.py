"""Only `clear` may say that there is no known problem."""

import json

import pytest

CLEAR = "No known environment problem"
PAIR = "numpy==2.1.0\npandas==2.0.3\n"
HEADING = 'Traceback (most recent call last):\n  File "/srv/app/train.py", line 3, in <module>\n'
IN_PACKAGE = (
    HEADING + '    run()\n  File "/srv/env/lib/python3.12/site-packages/kit/core.py", line 12, in run\n    go()\n'
)
PIN_WITH_HASHES = "six==1.16.0" + " \\\n --hash=sha256:aaaaaaaa" * 200 + "\n"
FORMATS = ["text", "markdown", "json", "sarif", "junit", "github"]


def verdict_of(shell, *options, **more):
    """Also holds the text report to the JSON."""
    answer = shell.check(*options, **more).json
    assert (CLEAR in shell.doctor(*options, **more).out) == (answer["verdict"] == "clear")
    return answer


@pytest.mark.parametrize(
    ("log", "quoted"),
    [
        ("epoch 1\nKilled\n", "Killed"),
        ("job.sh: line 4: 811 Killed                  python train.py\n", "811 Killed"),
        ("Bus error (core dumped)\n", "Bus error"),
        ("Segmentation fault (core dumped)\n", "Segmentation fault"),
        ("\r 10%|#  | 1/10 [00:01<00:02, 3it/s]Killed\n", "Killed"),
        (IN_PACKAGE + "ValueError: odd\n", "ValueError: odd"),
        (IN_PACKAGE + "kit.errors.BadShape: odd\n", "BadShape: odd"),
        (IN_PACKAGE + "AssertionError\n", "AssertionError"),
        (HEADING + "    x = a @ b\nRuntimeError: the device said no\n", "the device said no"),
        (HEADING, "Traceback"),
        ("".join(f"[10:00: WARNING/Pool-1] {line}\n" for line in (IN_PACKAGE + "OSError: odd").split("\n")), "odd"),
        ("ERROR: the job could not start\n", "could not start"),
        ("zsh: segmentation fault  python app.py\n", "segmentation fault"),
        ("zsh: abort      python app.py\n", "abort"),
        ('{"level":"error","msg":"shutting down"}\n', "level"),
        ("load_model: error loading model: odd\n", "error loading"),
        (IN_PACKAGE + "ray.exceptions.RayTaskError(ValueError): odd\n", "RayTaskError"),
        (HEADING + "    assert torch.cuda.is_available()\nAssertionError\n", "AssertionError"),
        (HEADING + "    raise RuntimeError(words)\nRuntimeError: No GPU found\n", "No GPU"),
        ("step 1\n" * 700_000 + "Killed\n" + "step 2\n" * 1000, "Killed"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_failure_that_nothing_explains_is_quoted(shell, venv, log, quoted):
    venv.install("kit", "1.0")
    answer = verdict_of(shell, "--log", shell.write("train.log", log))
    assert answer["verdict"] == "inconclusive" and quoted in answer["unexplained"]["error"] and answer["question"]


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_says_where_it_was_raised(shell, venv, form):
    result = shell.doctor("--log", shell.write("train.log", IN_PACKAGE + "ValueError: odd\n"), "--format", form)
    assert result.code == 0 and "inconclusive" in result.out.lower() and "kit/core.py:12, in run" in result.out


@pytest.mark.parametrize(
    "log",
    [
        "epoch 1\ndone\n",
        HEADING + "    prnt(1)\nNameError: name 'prnt' is not defined\n",
        "mean error 0.5\n",
        "Test Error: \n Accuracy: 91.2%\nTrain Error: 0.12, loss: 3\n",
    ],
)
def test_a_log_without_a_fault_of_the_environment_is_clear(shell, venv, log):
    assert verdict_of(shell, "--log", shell.write("train.log", log))["verdict"] == "clear"


def test_an_empty_log_is_no_all_clear(shell, venv):
    answer = verdict_of(shell, "--log", shell.write("train.log", ""))
    assert answer["verdict"] == "inconclusive" and "train.log, which is empty" in answer["problems"][0]


def test_pinned_requirements_need_not_pin_small_dependencies(shell):
    pins = "numpy==1.26.4\npandas==2.2.2\nscikit-learn==1.5.1\nscipy==1.13.1\ntorch==2.4.0\n"
    assert verdict_of(shell, "--from", shell.write("requirements.txt", pins))["verdict"] == "clear"


def test_a_failure_is_quoted_beside_a_problem_that_does_not_explain_it(shell):
    answer = verdict_of(shell, "--from", "-", "--log", shell.write("log", "Killed\n"), stdin=PAIR)
    assert (answer["verdict"], answer["unexplained"]["error"]) == ("problems", "Killed")


def test_problems_end_with_the_next_command(shell, venv):
    venv.install("numpy", "2.1.0")
    venv.install("pandas", "2.0.3")
    assert "1 error.\n  Next           tensordoctor fix --python ../venv\n" in shell.doctor("--python", "../venv").out
    assert "tensordoctor explain pandas-built-for-numpy-1" in shell.doctor("--from", "-", stdin=PAIR).out


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("It hangs with torch 2.4.0, please help.", "Add the output of 'pip list'"),
        ("pandas==2.0.3\n", "no exact version of numpy"),
        (HEADING + "    a[1]\nKeyError: 1\n", "Add the output of 'pip list'"),
        ("torch>=2\ntorchvision>=0.15\n", "leave the version of torch"),
    ],
)
def test_too_little_gets_one_question(shell, text, question):
    answer = verdict_of(shell, "--from", "-", stdin=text)
    assert answer["verdict"] == "inconclusive" and question in answer["question"]
    assert "could not be decided" not in shell.doctor("--from", "-", stdin=text).out


@pytest.mark.parametrize(
    ("name", "text"),
    [("requirements.txt", "ours\ntheirs>=2\n"), ("Dockerfile", "FROM python:3.12\nRUN pip install ours theirs\n")],
)
def test_unknown_packages_at_any_version_are_not_clear(shell, name, text):
    answer = verdict_of(shell, "--from", shell.write(name, text))
    assert answer["verdict"] == "inconclusive" and "leave every version open" in answer["question"]


def test_sound_pins_are_clear(shell):
    assert verdict_of(shell, "--from", "-", stdin="numpy==1.26.4\npandas==2.2.2\n")["verdict"] == "clear"


@pytest.mark.parametrize(
    ("name", "text", "missed"),
    [
        ("requirements.txt", "-r base.txt\npandas==2.0.3\n", "base.txt"),
        ("requirements.txt", "-r base.txt\n", "base.txt"),
        ("requirements.txt", "numpy==2.1.0 and more\npandas==2.0.3\nsix\n", "requirements.txt:1"),
        ("environment.yml", "dependencies:\n- numpy=2.1.0\n- pip:\n  - -r base.txt\n", "base.txt"),
        ("pyproject.toml", '[project]\nrequires-python = "==3.11.*"\ndynamic = ["dependencies"]\n', "to the build"),
        ("pyproject.toml", '[project]\nrequires-python = "==3.11.*"\n', "gave no packages"),
        ("Dockerfile", "FROM python:3.12-slim\nRUN pip install -r base.txt\n", "base.txt"),
        ("Dockerfile", "FROM python:3.12-slim\nRUN pip install six==1.16.0 && uv sync\n", "uv.lock"),
    ],
)
def test_a_gate_that_did_not_read_its_input_exits_2(shell, name, text, missed):
    result = shell.doctor("--from", shell.write(name, text))
    assert result.code == 2 and missed in result.err and CLEAR not in result.out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", '[project]\ndynamic = ["dependencies"]\n'
 '[tool.setuptools.dynamic]\ndependencies.file = "a.txt"'),
        ("pyproject.toml", '[ project ]\ndependencies = ["numpy==2.1.0", "pandas==2.0.3"]'),
        ("pyproject.toml", 'project.dependencies = ["numpy==2.1.0", "pandas==2.0.3"]'),
        ("pyproject.toml", '[project]\ndependencies = ["numpy<2", "pandas==2.0.3"]\n'
 '[tool.uv]\noverride-dependencies = ["numpy==2.1.0"]'),
        ("environment.yml", "dependencies:\n- pip:\n  - -r a.txt\n"),
        ("requirements.txt", "numpy==2.1.0\u00a0\npandas==2.0.3\t--hash=sha256:aa\n"),
        ("requirements.txt", "numpy==2.1.0\n" + PIN_WITH_HASHES * 900 + "pandas==2.0.3"),
    ],
    ids=range(7),
)  # fmt: skip
def test_what_an_installer_reads_is_read(shell, name, text):
    shell.write("a.txt", PAIR)
    assert shell.check("--from", shell.write(name, text)).findings == [("error", "pandas-built-for-numpy-1")]


@pytest.mark.parametrize("is_old", [False, True])
def test_a_snapshot_of_a_failed_check_is_no_all_clear(shell, is_old):
    hang = shell.write("hang", "#!/bin/sh\nsleep 5\n", executable=True)
    snapshot = shell.doctor("facts", "--python", hang, "--timeout", "0.3").json
    if is_old:
        snapshot |= {"problems": [], "problem_kinds": []}
    result = shell.doctor("--from", "-", stdin=json.dumps(snapshot))
    assert result.code == 2 and "did not answer" in result.err and CLEAR not in result.out


def test_a_probe_that_failed_leaves_it_inconclusive(shell, venv):
    assert verdict_of(shell, "--probe", "false")["verdict"] == "inconclusive"


def test_fix_gives_no_all_clear_either(shell, venv):
    assert "Nothing to fix. Inconclusive" in shell.doctor("fix", "--log", shell.write("log", "Killed\n")).out


def test_deep_imports_what_the_user_asked_for(shell, venv):
    venv.install("webkit", "1.0", requires=["helper"], files={"webkit/__init__.py": "raise ValueError('broken')"})
    venv.install("helper", "1.0")
    answer = verdict_of(shell, "--deep")
    assert (answer["verdict"], answer["findings"][0]["subjects"]) == ("problems", ["webkit"])
    assert answer["problems"] == ["--deep did not import 1 of the 2 packages, other than through the rest"]


def test_reaching_a_limit_is_said(shell, venv):
    many = "".join(f"ValueError: number {n}\n" for n in range(300)) + IN_PACKAGE + "OSError: the last\n"
    answer = verdict_of(shell, "--log", shell.write("many.log", many))
    assert answer["problems"] == ["101 exceptions in the middle of many.log, past the limit of 200"]
    assert answer["unexplained"]["error"] == "OSError: the last"
    assert "the log is long" in shell.doctor("--log", shell.write("long.log", "step 1\n" * 700_000)).out
    assert "between its first 256 KiB" in shell.doctor("run", "--", "sh", "-c", "seq 600000; exit 3").err
