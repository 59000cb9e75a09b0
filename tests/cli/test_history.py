"""The built-in history of names, on changes for which there is no rule."""

import tomllib

import pytest
from conftest import ROOT

LISTED = tomllib.loads((ROOT / "tools/history/packages.toml").read_text())


def first_finding(shell, text):
    return shell.check("--from", "-", stdin=text).json["findings"][0]


def traceback(error, source="run()", asker="/home/u/app.py"):
    return f'Traceback (most recent call last):\n  File "{asker}", line 1, in <module>\n    {source}\n{error}\n'


def test_every_listed_package_has_a_history():
    files = {path.stem for path in (ROOT / "rules/generated/history").iterdir()}
    assert files == {"python", *LISTED["providers"], *LISTED["dependents"]}


@pytest.mark.parametrize(
    ("error", "dated", "first_fix"),
    [
        (
            "ModuleNotFoundError: No module named 'langchain.text_splitter'",
            "removed in langchain 1.0",
            "now in langchain_text_splitters:",
        ),
        (
            "ImportError: cannot import name 'AgentExecutor' from 'langchain.agents'",
            "removed in langchain 1.0",
            "now in langchain_classic.agents:",
        ),
        (
            "ModuleNotFoundError: No module named 'llama_index.llms.ollama'",
            "removed in llama-index 0.10",
            "several packages",
        ),
        (
            "ImportError: cannot import name 'greycomatrix' from 'skimage.feature'",
            "removed in scikit-image 0.20",
            "scikit-image<0.20",
        ),
        (
            "TypeError: OneHotEncoder.__init__() got an unexpected keyword argument 'sparse_output'",
            "new in scikit-learn 1.2",
            "scikit-learn>=1.2",
        ),
        ("AttributeError: 'DataFrame' object has no attribute 'map'", "new in pandas 2.1", "pandas>=2.1"),
        (
            "ImportError: cannot import name 'batched' from 'itertools'",
            "new in Python 3.12",
            "Use Python 3.12 or newer",
        ),
        ("AttributeError: module 'torch' has no attribute 'tensr'", "it is a typo", "Did you mean 'tensor'?"),
    ],
)
def test_a_missing_name_is_dated(shell, error, dated, first_fix):
    finding = first_finding(shell, traceback(error))
    assert finding["title"].endswith(dated)
    assert first_fix in str(finding["fixes"][0])


@pytest.mark.parametrize(
    "error",
    [
        "AttributeError: 'DataFrame' object has no attribute 'price'",
        "AttributeError: 'Trainer' object has no attribute 'model'",
        "AttributeError: module 'matplotlib' has no attribute 'pyplot'",
        "TypeError: Model.__init__() got an unexpected keyword argument 'name'",
        "ModuleNotFoundError: No module named 'agents.planner'",
    ],
)
def test_ones_own_mistake_is_not_blamed_on_a_release(shell, error):
    assert {severity for severity, _ in shell.check("--from", "-", stdin=traceback(error)).findings} <= {"note"}


def test_a_namesake_in_another_package_is_not_dated(shell):
    hook = '  File "/v/site-packages/pyspark/sql/dataframe.py", line 9, in __getattr__\n    raise AttributeError(\n'
    text = traceback(hook + "AttributeError: 'DataFrame' object has no attribute 'map'")
    assert shell.check("--from", "-", stdin=text).findings == []


def test_python_36_leaves_the_module_to_the_line_of_source(shell):
    text = traceback("ImportError: cannot import name 'comb'", "from math import comb", "/v/site-packages/gadget/a.py")
    assert first_finding(shell, text)["title"] == "gadget needs the name 'comb', which is new in Python 3.8"


def test_a_rule_gets_the_release_of_the_asker_that_works(shell):
    error = "AttributeError: module 'torchaudio' has no attribute 'AudioMetaData'"
    finding = first_finding(shell, traceback(error, asker="/v/site-packages/pyannote/audio/core/io.py"))
    assert finding["fixes"][0]["command"] == "python -m pip install 'pyannote-audio>=4.0'"


def test_no_command_names_a_release_without_a_wheel_for_this_python(shell):
    error = traceback("ImportError: cannot import name 'greycomatrix' from 'skimage.feature'")
    fixes = first_finding(shell, f"Python 3.13.0\nscikit-image==0.25.0\n{error}")["fixes"]
    assert fixes[0]["advice"] == "scikit-image<0.20 has it, but has no wheel for this Python."


@pytest.mark.parametrize(
    ("pins", "severities"),
    [
        ("xarray==2026.9.0\npandas==1.5.3\n", ["error"]),
        ("xarray==2026.9.0\npandas==2.1.0\n", []),
        ("xarray==2026.9.0\npandas>=1.5\n", []),
        ("xarray==2026.9.0\npandas==1.5.3\n" + traceback("KeyError: 'time'"), ["warning"]),
    ],
)
def test_pins_predict_only_what_is_certain(shell, pins, severities):
    findings = shell.check("--from", "-", stdin=pins).findings
    assert [severity for severity, rule in findings if rule == "package-lacks-name"] == severities


@pytest.mark.parametrize(
    ("pins", "module", "error", "asker"),
    [
        (
            "setuptools==82.0.0 librosa==0.9.2 wandb==0.13.0",
            "wandb",
            "ModuleNotFoundError: No module named 'pkg_resources'",
            "wandb",
        ),
        (
            "setuptools==82.0.0 librosa==0.9.2 gadget==1.0",
            "gadget",
            "ModuleNotFoundError: No module named 'pkg_resources'",
            "gadget",
        ),
        (
            "huggingface-hub==0.30.0 diffusers==0.25.0 sentence-transformers==2.2.2",
            "sentence_transformers",
            "ImportError: cannot import name 'cached_download' from 'huggingface_hub'",
            "sentence-transformers",
        ),
        (
            "jax==0.6.0 flax==0.7.0 chex==0.1.7 dm-haiku==0.0.9",
            "haiku",
            "AttributeError: module 'jax.random' has no attribute 'KeyArray'",
            "dm-haiku",
        ),
    ],
)
def test_of_packages_that_break_alike_a_traceback_confirms_its_own(shell, pins, module, error, asker):
    text = "\n".join([*pins.split(), traceback(error, asker=f"/v/site-packages/{module}/util.py")])
    first, *others = shell.check("--from", "-", stdin=text).json["findings"]
    assert first["status"] != "predicted" and asker in first["subjects"]
    assert {finding["status"] for finding in others} == {"predicted"}


def test_a_pickle_from_another_release_is_not_the_codes_fault(shell):
    text = traceback("ModuleNotFoundError: No module named 'skimage.future.graph'", "data = pickle.load(file)")
    finding = first_finding(shell, text)
    assert (finding["severity"], finding["title"][:18]) == ("error", "A saved file needs")
    assert "scikit-image<" in finding["fixes"][0]["command"]
