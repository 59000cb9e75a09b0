"""Which rule gets a line of a log, and which of its fixes are offered."""

import json

import pytest
from golden_inputs import package, snapshot, through

HEAD = "id: ours\ntitle: Ours\nseverity: error\n"


@pytest.fixture
def judge(shell):
    def run(rule, packages, log="", facts=None):
        shell.write("r/ours.yaml", HEAD + rule)
        shell.write("env.json", json.dumps(snapshot(packages, facts)))
        return shell.check("--rules", "r", "--from", "env.json", *(["--log", "-"] if log else []), stdin=log)

    return run


def fixes(result):
    return [fix["command"].split(" -m pip ")[-1] or fix["advice"] for fix in result.json["findings"][0]["fixes"]]


@pytest.mark.parametrize(
    ("statement", "status"),
    [
        ("I have numpy 9.1.0 here.", "likely"),
        ("Successfully installed numpy-9.1.0", None),
        ("I have numpy 1.1.0.", "confirmed"),
    ],
)
def test_only_a_programs_word_on_a_version_vetoes_a_signature(shell, statement, status):
    shell.write("r/ours.yaml", HEAD + "when: [numpy <1.2]\nlog: [the gears are stuck]\nfix: [{install: numpy >=1.2}]\n")
    result = shell.check("--rules", "r", "--from", "-", stdin=f"{statement}\n\n```\nERROR: the gears are stuck\n```\n")
    found = [finding for finding in result.json["findings"] if finding["rule"] == "ours"]
    assert [finding["status"] for finding in found] == ([status] if status else [])
    assert all(finding["fixes"][0]["install"] == ["numpy>=1.2"] for finding in found)


def test_prose_still_chooses_between_rules_with_one_signature(shell):
    shell.write("r/old.yaml", HEAD + "when: [numpy <1.2]\nlog: [the gears are stuck]\n")
    shell.write("r/new.yaml", HEAD.replace("ours", "new") + "when: [numpy >=9]\nlog: [the gears are stuck]\n")
    result = shell.check("--rules", "r", "--from", "-", stdin="I have numpy 9.1.0.\n\nERROR: the gears are stuck\n")
    assert result.findings == [("error", "new")]


BY_SYSTEM = """format: 2
when: [kit]
fix:
  - {advice: Debian's, when: [os.family is linux, os.distribution is debian]}
  - {advice: Anyone's}
  - {advice: Linux's, when: [os.family is linux]}
  - {advice: Windows', when: [os.family is windows]}
"""


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"os.family": "windows"}, ["Anyone's", "Windows'"]),
        ({}, ["Linux's", "Debian's", "Anyone's"]),
        ({"os.distribution": "debian"}, ["Debian's", "Anyone's", "Linux's"]),
    ],
)
def test_facts_filter_and_order_the_fixes(judge, facts, expected):
    assert fixes(judge(BY_SYSTEM, {"kit": "1.0"}, facts=facts)) == expected


def test_a_fix_with_conditions_needs_the_format_that_has_them(judge):
    result = judge(BY_SYSTEM.replace("format: 2\n", ""), {"kit": "1.0"})
    assert result.code == 2 and "a fix's 'when' needs 'format: 2'" in result.err


def test_a_range_from_the_log_needs_the_format_that_has_it(judge):
    rule = "when: [kit]\nlog: [{regex: 'needs core (?P<wanted>.+)'}]\nfix: [{install: 'core >={log.wanted}'}]\n"
    result = judge(rule, {"kit": "1.0"})
    assert result.code == 2 and "{log.wanted} needs 'format: 2'" in result.err


def test_explain_shows_a_fixs_conditions(shell):
    shell.write("r/ours.yaml", HEAD + BY_SYSTEM)
    assert (
        "  or Windows'\n    only when\n      os.family is windows\n"
        in shell.doctor("explain", "ours", "--rules", "r").out
    )


def test_a_fix_that_is_met_already_is_not_offered(judge):
    rule = "when: [kit]\nfix: [{install: core >=2}, {remove: other}, {install: kit >=2}, "
    rule += "{install: core, reinstall: true}]\n"
    assert fixes(judge(rule, {"kit": "1.0", "core": "2.5"})) == [
        "install 'kit>=2'",
        "install --force-reinstall --no-deps core",
    ]
    assert "in place already" in fixes(judge("when: [kit]\nfix: [{install: kit <2}]\n", {"kit": "1.0"}))[0]


@pytest.mark.parametrize(("raiser", "is_claimed"), [("tensorflow", True), ("jax", False), ("kit", True)])
def test_a_rule_about_one_framework_leaves_anothers_traceback_alone(judge, raiser, is_claimed):
    rule = "needs_log: true\nsubjects: [tensorflow, cuda]\nlog: [the gears are stuck]\n"
    log = through(raiser, "start()", "RuntimeError: the gears are stuck")
    assert (("error", "ours") in judge(rule, {"kit": "1.0"}, log).findings) == is_claimed


def test_nor_does_it_claim_a_log_that_speaks_only_of_another(judge):
    rule = "needs_log: true\nsubjects: [tensorflow]\nlog: [the gears are stuck]\n"
    assert judge(rule, {}, "jaxlib is starting\nE0102 the gears are stuck\n").findings == []


def test_a_rule_with_only_prose_keeps_the_command_of_the_requirement_that_it_folds(judge):
    rule = "needs_log: true\nsubjects: [kit, core]\nlog: [the gears are stuck]\nfix: [{advice: Oil them.}]\n"
    packages = {"kit": package("kit", "1.0", requires=["core>=2"]), "core": "1.0"}
    assert fixes(judge(rule, packages)) == ["install 'core>=2'"]
    assert fixes(judge(rule, packages, "the gears are stuck")) == ["install 'core>=2'", "Oil them."]


@pytest.mark.parametrize(
    "wanted",
    [">=4.56.0,!=5.4.*,!=5.5.0", ">=4.56.0,!=5.3.*,!=5.4.*,!=5.5.0", "!=4.*,!=5.0.*,!=5.1.*,!=5.2.*,!=5.3.*,!=5.4.*"],
)
def test_a_range_is_printed_whole(judge, wanted):
    packages = {"kit": package("kit", "1.0", requires=["core" + wanted]), "core": "5.4.1"}
    assert fixes(judge("when: [absent-kit]\n", packages)) == [f"install 'core{wanted}'"]


@pytest.mark.parametrize(("family", "word"), [("windows", "embedded Python"), ("linux", "python3-dev")])
def test_a_built_in_rule_gives_only_this_systems_advice(judge, family, word):
    log = "fatal error: Python.h: No such file or directory"
    (advice,) = fixes(judge("when: [absent-kit]\n", {}, log, {"os.family": family}))
    assert word in advice


@pytest.mark.parametrize(
    ("words", "rule"),
    [("It fails.", "alone"), ("I use Accelerate.", "pair"), ("I made an AcceleratorState.", "pair")],
)
def test_a_package_that_the_report_names_chooses_the_rule(shell, words, rule):
    stuck = "needs_log: true\nlog: [the gears are stuck]\n"
    shell.write("r/alone.yaml", HEAD.replace("ours", "alone") + stuck + "when: [numpy >=2]\n")
    shell.write("r/pair.yaml", HEAD.replace("ours", "pair") + stuck + "when: [accelerate <1, numpy >=2]\n")
    text = words + "\n\n" + through("numpy", "turn()", "RuntimeError: the gears are stuck")
    assert shell.check("--rules", "r", "--from", "-", stdin=text).findings == [("error", rule)]


@pytest.mark.parametrize("framework", ["jax", "tensorflow"])
def test_each_framework_has_its_own_rule_for_a_line_that_both_print(shell, framework):
    text = (
        f"import {framework}\nE cuda_dnn.cc:4] Loaded runtime CuDNN library: 9.1.0 but source was compiled with: 9.3\n"
    )
    assert shell.check("--from", "-", stdin=text).findings == [("error", f"{framework}-loads-older-cudnn")]


ON_WINDOWS = "OS: Windows 10\nTensorFlow version: 2.14.0\n"


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (ON_WINDOWS + "Unable to detect the GPU.", ["tensorflow-windows-has-no-gpu"]),
        (ON_WINDOWS + "Num GPUs Available:  0", ["tensorflow-windows-has-no-gpu"]),
        ("OS: Ubuntu\nTensorFlow version: 2.16.1\nIt doesn't see my GPU.", ["tensorflow-overlooks-cuda-wheels"]),
        ("torch 2.0.0+cpu\n`torch.cuda.is_available()` returns False", ["torch-cpu-build-on-gpu-machine"]),
        (ON_WINDOWS + "I am not using a GPU.", []),
        (ON_WINDOWS + "No GPU found.\nValueError: shapes differ", []),
        (ON_WINDOWS + "PyTorch cannot find the GPU.", []),
        ("TensorFlow version: 2.14.0\nUnable to detect the GPU.", []),
        ("PyTorch version: 2.0.0+cpu\nIs CUDA available: False", []),
        ("torch 2.0.0+cpu\nif torch.cuda.is_available() is False:", []),
    ],
)
def test_a_complaint_makes_a_rule_likely_if_the_versions_fit(shell, text, rules):
    findings = shell.check("--from", "-", stdin=text).json["findings"]
    assert [(found["rule"], found["status"]) for found in findings] == [(rule, "likely") for rule in rules]
