"""Dockerfiles. NumPy 2 beside pandas 2.0.3 is the fault that shows whether an install was followed."""

import pytest

PYTHON = "FROM python:3.11-slim\n"
TORCH = "FROM pytorch/pytorch:2.1.2-cuda11.8-cudnn8-runtime\n"
PAIR = "numpy==2.1.0 pandas==2.0.3"
PINS = "numpy==2.1.0\npandas==2.0.3\n"
FAULT = "pandas-built-for-numpy-1"
REGISTRY = 'source = { registry = "https://example.com/simple" }'
FILES = {
    "requirements.txt": "-r deps/base.txt\n",
    "deps/base.txt": PINS,
    "install.sh": '#!/bin/sh\nset -e\npip install numpy=="$1" pandas==2.0.3\n',
    "environment.yml": "name: app\ndependencies:\n- python=3.11\n- numpy==2.1.0\n- pandas==2.0.3\n",
    "pyproject.toml": '[project]\nname = "app"\ndependencies = ["numpy==2.1.0"]\n'
    '[project.optional-dependencies]\nold = ["pandas==2.0.3"]\n',
    "uv.lock": 'version = 1\nrequires-python = ">=3.10"\n'
    '[[package]]\nname = "app"\nversion = "1"\nsource = { virtual = "." }\ndependencies = [{ name = "numpy" }]\n'
    '[package.optional-dependencies]\nold = [{ name = "pandas" }]\n'
    f'[[package]]\nname = "numpy"\nversion = "2.1.0"\n{REGISTRY}\n'
    f'[[package]]\nname = "pandas"\nversion = "2.0.3"\n{REGISTRY}\n',
}


@pytest.fixture
def check(shell):
    for name, text in FILES.items():
        shell.write(name, text)

    def run(text, *options, name="Dockerfile"):
        shell.write(name, text)
        return shell.check("--from", name, *options)

    return run


BROKEN = {
    "exec form": PYTHON + 'RUN ["python", "-m", "pip", "install", "numpy==2.1.0", "pandas==2.0.3"]',
    "arguments": "ARG PY=3.11\nARG N=2.1.0\nFROM python:${PY}\nARG N\nENV P 2.0.3-x\n"
    'RUN pip install "numpy==$N" pandas==${P%-*} ${MORE:-six}',
    "escape directive": "# escape=`\n" + PYTHON + "RUN pip install numpy==2.1.0 `\n  pandas==2.0.3",
    "as Windows saves it": f"\ufefffrom python:3.11\r\nrun pip install \\ \r\n\t{PAIR}\r\n",
    "no-break spaces": f"{PYTHON}RUN pip install {PAIR}".replace(" ", "\u00a0"),
    "fenced": f"```dockerfile\n{PYTHON}RUN pip install {PAIR}\n```",
    "renamed file": PYTHON + "WORKDIR /a\nCOPY deps/base.txt b/r.txt\nRUN cd b && pip install -qr r.txt",
    "whole context": PYTHON + "COPY . /app\nRUN pip install --requirement=/app/requirements.txt",
    "pattern": PYTHON + "COPY deps/*.txt /tmp/\nRUN uv pip sync --system /tmp/base.txt",
    "bind mount": PYTHON + "RUN --mount=type=bind,source=deps,target=/d pip install -r /d/base.txt",
    "script in a heredoc": PYTHON + f"RUN <<EOF\nset -e\npip install {PAIR}\nEOF",
    "file in a heredoc": PYTHON + f"COPY <<EOF /r.txt\n{PINS}EOF\nRUN pip install -r /r.txt",
    "script": PYTHON + "COPY install.sh /\nRUN sh /install.sh 2.1.0",
    "decided condition": PYTHON
    + f'ARG A=x\nRUN if [ "$A" = x ]; then pip install {PAIR}; else pip install numpy==1.26.4; fi',
    "case": PYTHON + f"ARG A=gpu\nRUN case $A in cpu) true;; g*) pip install {PAIR};; esac",
    "later upgrade": PYTHON + "RUN pip install numpy==1.26.4 pandas==2.0.3\nRUN pip install -U numpy==2.1.0 fastapi",
    "kept by a later install": PYTHON
    + f"RUN pip install {PAIR}\nRUN pip install numpy tqdm matplotlib==3.9.0 --no-deps",
    "parent stage": f"FROM python:3.11 AS a\nRUN pip install {PAIR}\nFROM A",
    "copied venv": "FROM python:3.11 AS a\nRUN python -m venv /v\nENV PATH=/v/bin:$PATH\n"
    f"RUN pip install {PAIR}\n{PYTHON}COPY --from=a /v /v",
    "copied prefix": f"{PYTHON}RUN pip install --prefix /i {PAIR}\n{PYTHON}COPY --from=0 /i /usr/local",
    "wheels": f"{PYTHON}RUN pip wheel -w /w {PAIR}\n{PYTHON}RUN --mount=from=0,src=/w,dst=/x pip install /x/*",
    "project": PYTHON + "WORKDIR /app\nCOPY . .\nRUN pip install -e '.[old]'",
    "uv sync": PYTHON + "WORKDIR /app\nCOPY pyproject.toml uv.lock ./\nRUN uv sync --frozen --extra old",
    "uv export": PYTHON + "COPY . .\nRUN uv export --extra old > r.txt && pip install -r r.txt",
    "conda": "FROM condaforge/miniforge3\nRUN mamba install -y -c conda-forge python=3.11 numpy=2.1 pandas=2.0.3",
    "environment.yml": "FROM mambaorg/micromamba\nCOPY environment.yml /e.yml\nRUN micromamba create -f /e.yml",
}


@pytest.mark.parametrize("text", BROKEN.values(), ids=BROKEN)
def test_an_install_is_followed(check, text):
    result = check(text)
    assert ("error", FAULT) in result.findings and result.code == 1


HEALTHY = {
    "downgraded": f"{PYTHON}RUN pip install {PAIR}\nRUN pip install 'numpy<2'",
    "uninstalled": f"{PYTHON}RUN pip install {PAIR} && pip uninstall -y pandas",
    "replaced by a dependency": f"{PYTHON}RUN pip install {PAIR}\nRUN pip install tensorflow==2.15.0",
    "replaced from source": f"{PYTHON}RUN pip install {PAIR}\nRUN pip install git+https://example.com/a/pandas.git",
    "only in a builder": f"{PYTHON}RUN pip install {PAIR}\n{PYTHON}RUN pip install numpy==2.1.0",
    "in two environments": PYTHON
    + "RUN pip install numpy==2.1.0 && python -m venv /v && /v/bin/pip install pandas==2.0.3",
    "branch not taken": f'{PYTHON}ARG A\nRUN pip install six; [ -n "$A" ] && pip install {PAIR}',
    "only printed": f"{PYTHON}RUN pip install six && echo 'pip install {PAIR}' # pip install {PAIR}",
    "edited file": PYTHON + "COPY deps/base.txt .\nRUN sed -i /numpy/d base.txt && pip install six -r base.txt",
    "extra not asked for": PYTHON + "COPY . .\nRUN pip install .",
    "mended in conda's": "FROM condaforge/miniforge3\nCOPY environment.yml .\nRUN conda env create\n"
    'SHELL ["conda", "run", "-n", "app", "bash", "-c"]\nRUN pip install numpy==1.26.4',
    "mended after a login": "FROM condaforge/miniforge3\nCOPY environment.yml .\n"
    "RUN conda env create && echo 'conda activate app' >> ~/.bashrc\n"
    'SHELL ["bash", "--login", "-c"]\nRUN pip install numpy==1.26.4',
    "the base's NumPy stays": TORCH + "RUN pip install numpy pillow",
}


@pytest.mark.parametrize("text", HEALTHY.values(), ids=HEALTHY)
def test_what_the_image_does_not_hold_is_no_error(check, text):
    result = check(text)
    assert result.code == 0 and ("warning", "torch-built-for-numpy-1") not in result.findings
    assert ("error", FAULT) not in result.findings


@pytest.mark.parametrize(
    "later", ["pip install some-package", "./unknown.sh", "if [ -f /x ]; then pip uninstall -y pandas; fi"]
)
def test_what_a_later_command_may_have_changed_is_a_warning(check, later):
    assert check(f"{PYTHON}RUN pip install {PAIR}\nRUN {later}").findings == [("warning", FAULT)]


def test_a_development_group_counts_only_if_it_is_installed(shell, check):
    shell.write("uv.lock", FILES["uv.lock"].replace("optional-dependencies]\nold", "dev-dependencies]\ndev"))
    assert ("error", FAULT) in check(PYTHON + "COPY . .\nRUN uv sync").findings
    assert check(PYTHON + "COPY . .\nRUN uv sync --no-dev").findings == []


def test_each_word_keeps_its_line(check):
    result = check(PYTHON + "RUN true \\\n  # why\n\n && pip install numpy==2.1.0 \\\n pandas==2.0.3\n")
    assert [result.json["packages"][name]["origin"] for name in ("numpy", "pandas")] == ["Dockerfile:5", "Dockerfile:6"]


def test_the_context_may_be_a_folder_above(check):
    text = PYTHON + "COPY deps/base.txt .\nRUN pip install -r base.txt"
    assert check(text, name="docker/gpu.Dockerfile").json["packages"]["numpy"]["origin"] == "deps/base.txt:1"


def test_a_new_torch_leaves_the_bases_torchvision_behind(check):
    findings = check(TORCH + "RUN pip install torch==2.4.0").findings
    assert ("warning", "torchvision-operators-built-for-other-torch") in findings
    assert check(TORCH + "RUN pip install torchvision==0.19.0").versions["torch"] == "2.4.0"


@pytest.mark.parametrize(
    ("image", "facts", "versions"),
    [
        ("docker.io/library/python:3.12.4-slim@sha256:00", {"python.version": "3.12.4"}, {}),
        (
            "nvidia/cuda:11.8.0-cudnn8-runtime-ubuntu22.04",
            {"python.version": "3.10", "cuda.version": "11.8.0", "cudnn.version": "8"},
            {},
        ),
        (TORCH.split()[1], {"torch.cuda": "11.8", "cuda.version": None}, {"torch": "2.1.2", "torchvision": "0.16.2"}),
        ("tensorflow/tensorflow:2.16.1-gpu", {"python.version": "3.11"}, {"tensorflow": "2.16.1"}),
        ("nvcr.io/nvidia/pytorch:24.12-py3", {"cuda.version": "12.6"}, {"torch": "2.6.0a0+df5bbc09d1"}),
    ],
)
def test_a_tag_says_what_the_base_holds(check, image, facts, versions):
    result = check(f"FROM {image}\nRUN apt-get install -y python3-pip && pip install six")
    assert {name: result.fact(name) for name in facts} == facts and versions.items() <= result.versions.items()


def test_an_index_gives_torchs_build(check):
    result = check(PYTHON + "ARG CU=12.1\nRUN pip install torch==2.4.0 -i https://example.com/whl/cu${CU//./}")
    assert result.fact("torch.cuda") == "12.1"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("FROM team/base:1\nRUN pip install six==1.16.0 tqdm==4.66.0", "team/base:1"),
        (PYTHON + "RUN pip install six==1.16.0 tqdm==4.66.0 $(cat list)", "Dockerfile:2 installs $(...)"),
        (PYTHON + "RUN git clone https://example.com/a && pip install six -r a/r.txt", "which the build fetches"),
    ],
)
def test_what_was_not_read_is_named_and_never_clear(check, text, named):
    result = check(text)
    assert (result.code, result.json["verdict"]) == (0, "inconclusive") and named in result.out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PYTHON + "RUN pip install six\n  tqdm", "Dockerfile:3: this is no instruction"),
        (PYTHON + "RUN <<EOF\npip install six", "Dockerfile:2: this heredoc has no end"),
        (PYTHON + "ENV A=aa\n" + "ENV A=$A$A\n" * 40, "expands to more than 1 MiB"),
        (PYTHON + "RUN " + "(" * 100, "nested more than 32"),
        ("FROM nginx\nCOPY . /srv", "gave no packages"),
    ],
)
def test_a_file_that_cannot_be_judged_is_refused(check, text, message):
    result = check(text)
    assert result.code == 2 and message in result.err


def test_a_copy_of_very_many_files_is_refused(shell):
    result = shell.doctor("--from", shell.write("Dockerfile", f"FROM python:3.12\nCOPY {'a ' * 400_000}/x/\n"))
    assert result.code == 2 and "too many commands and files" in result.err


@pytest.mark.parametrize("form", ["{}", "```dockerfile\n{}```\n"])
def test_a_project_file_that_holds_a_dockerfile_is_not_followed(check, shell, form):
    text = PYTHON + "COPY . .\nRUN uv sync\n"
    for name in ("uv.lock", "pyproject.toml"):
        shell.write(name, form.format(text))
    result = check(text)
    assert result.json["verdict"] == "inconclusive" and "uv.lock" in str(result.json["problems"])
