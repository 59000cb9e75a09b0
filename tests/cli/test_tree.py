"""The source tree keeps to docs/architecture.md, and its generated files are current."""

import re
import runpy
import sys

import pytest
from conftest import ROOT

MAY_USE = {
    "base": set(),
    "facts": {"base"},
    "probes": {"base", "facts"},
    "rules": {"base", "facts"},
    "pipeline": {"base", "facts", "probes", "rules"},
    "cli": {"base", "facts", "probes", "rules", "pipeline"},
}
PRINTS_OR_EXITS = r"\b(?:stdout|stderr|std::cout|std::cerr|printf|fmt::print|exit|_Exit|setenv|real_host)\b[(,) ]"
OPENS_FILES = r"\b(?:fopen|[io]?fstream|directory_iterator|getenv)\b"


def sources_in(folder):
    paths = sorted((ROOT / folder).rglob("*.[ch]pp"))
    assert paths
    return {str(path.relative_to(ROOT)): re.sub(r"//.*", "", path.read_text()) for path in paths}


@pytest.mark.parametrize("folder", MAY_USE)
def test_includes_follow_the_arrows(folder):
    used = {(name, top) for name, text in sources_in(folder).items() for top in re.findall(r'#include "([^/"]*)', text)}
    assert {(name, top) for name, top in used if top not in MAY_USE[folder] | {folder}} == set()


@pytest.mark.parametrize("folder", ["base", "facts", "rules", "pipeline"])
def test_these_reach_the_machine_only_through_a_host(folder):
    code = {name: re.sub(r'"(?:[^"\\\n]|\\.)*"', "", text) for name, text in sources_in(folder).items()}
    assert [name for name, text in code.items() if re.search(f"{PRINTS_OR_EXITS}|{OPENS_FILES}", text)] == []


def test_the_code_of_rules_is_all_in_engine():
    assert [name for name in sources_in("rules") if not name.startswith("rules/engine/")] == []


def test_generated_files_are_current(shell):
    rules = shell.doctor("rules", "list", "--format", "json").out
    index = shell.run(sys.executable, ROOT / "tools/rule_index.py", stdin=rules).out
    digest = runpy.run_path(ROOT / "tools/rule_edition.py")["digest"]()
    assert index == (ROOT / "docs/rules.md").read_text(), "run `make docs`"
    assert digest in (ROOT / "rules/edition.cmake").read_text(), "run `make docs`"
