"""The parser is held to Python's own `ast`, and the evaluator to the real interpreter."""

import json
import os
import sysconfig
from pathlib import Path

from conftest import BUILD
from package_graphs import TRUTH, Pair
from syntax_oracle import differences

SEEDS = range(*map(int, os.environ.get("TENSORDOCTOR_SEEDS", "0 400").split()))


def test_the_parser_agrees_with_ast_on_the_standard_library():
    files = sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))
    assert len(files) > 100
    assert list(differences(BUILD / "tests/syntax-dump", files)) == []


def predictions_and_truth(shell, venv, opaque):
    pairs = [Pair(seed, opaque) for seed in SEEDS]
    for pair in pairs:
        venv.install(pair.library, "2.4", files=pair.files)
        venv.install(pair.user, "1.0", files=pair.user_files)
    names = [name for pair in pairs for name in (pair.library, pair.user)]
    truth = dict(map(json.loads, shell.run(venv.python, "-Bc", TRUTH, *names).out.splitlines()))
    assert list(truth) == names
    facts = shell.doctor("facts", "--no-redact", "--timeout", "100").json
    assert facts["problems"] == []
    return {each["package"]: each for each in facts["import_failures"] if each["reach"] == "certain"}, truth


def is_same(predicted, real):
    return (
        real is not None
        and predicted["error"].startswith(real["type"] + ":")
        and predicted["chain"][-1]["origin"] == real["place"]
        and predicted.get("name", predicted.get("module", "") if predicted["kind"] == "module" else "")
        in real["message"]
    )


def test_in_decidable_code_each_predicted_exception_is_the_real_one(shell, venv):
    predicted, truth = predictions_and_truth(shell, venv, opaque=False)
    assert [name for name in predicted if truth[name] is None] == []
    # Where the first fault is beyond us, we name the next.
    assert sum(is_same(each, truth[name]) for name, each in predicted.items()) >= 0.99 * len(predicted)
    failing = [name for name, real in truth.items() if real]
    assert len(truth) / 5 < len(failing) < len(truth) * 4 / 5
    assert len(predicted) >= 0.95 * len(failing)


def test_in_code_that_hides_its_names_nothing_that_works_is_accused(shell, venv):
    predicted, truth = predictions_and_truth(shell, venv, opaque=True)
    assert {name: each for name, each in predicted.items() if truth[name] is None} == {}
    assert len(predicted) > len(truth) / 20
