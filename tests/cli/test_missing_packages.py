"""Packages that a log misses, in Python's words or in a library's own."""

import pytest


def subjects(shell, text):
    findings = shell.check("--from", "-", stdin=text).json["findings"]
    return [finding["subjects"] for finding in findings if finding["severity"] != "note"]


@pytest.mark.parametrize(
    ("line", "package"),
    [
        ("ImportError: Missing optional dependency 'openpyxl'.  Use pip or conda to install openpyxl.", "openpyxl"),
        ("ImportError: scipy is required to plot a density", "scipy"),
        ("ImportError: This loader requires `PIL` to be installed", "pillow"),
        ("ImportError: Could not import it. Please install it with `pip install tiktoken`.", "tiktoken"),
        ("importlib.metadata.PackageNotFoundError: No package metadata was found for gadget_kit", "gadget-kit"),
        ("ModuleNotFoundError: No module named 'ultralytics'", "ultralytics"),
        ("ModuleNotFoundError: No module named 'smolagents'", "smolagents"),
        ("ModuleNotFoundError: No module named 'dotenv'", "python-dotenv"),
    ],
)
def test_a_missing_package_is_named(shell, line, package):
    assert subjects(shell, line) == [[package]]


@pytest.mark.parametrize(
    "text",
    [
        "ImportError: a token is required to go on",
        "ValueError: scipy is required to plot a density",
        "scipy==1.14.0\nImportError: scipy is required to plot a density",
        "ModuleNotFoundError: No module named 'my_helpers'",
    ],
)
def test_other_words_name_none(shell, text):
    assert subjects(shell, text) == []


def test_an_unknown_name_is_never_put_in_a_command(shell):
    line = "importlib.metadata.PackageNotFoundError: No package metadata was found for gadget_kit"
    [finding] = shell.check("--from", "-", stdin=line).json["findings"]
    assert [fix["command"] for fix in finding["fixes"]] == [""]


def test_a_shortened_path_is_still_a_packages(shell):
    frames = "".join(
        f'  File ".../gadget/{name}.py", line 1, in <module>\n    import x\n' for name in ("__init__", "a")
    )
    error = "ImportError: cannot import name 'greycomatrix' from 'skimage.feature'"
    assert subjects(shell, f"Traceback (most recent call last):\n{frames}{error}") == [["gadget", "scikit-image"]]


@pytest.mark.parametrize(
    "path", ["(/v/site-packages/gadget/a.py", "(C:\\Files (x86)\\site-packages\\gadget\\a.py). Did you mean: 'b'?"]
)
def test_a_path_that_is_cut_off_or_has_brackets_shows_whose_module_it_is(shell, path):
    assert subjects(shell, f"ImportError: cannot import name 'spin' from 'gadget.a' {path}") == [["gadget"]]
