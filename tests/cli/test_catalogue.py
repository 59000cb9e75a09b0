"""The catalogue's claims about itself."""

import json
import re

import pytest
import yaml
from conftest import DATA, ROOT

RULES = [yaml.load(path.read_text(), yaml.CSafeLoader) for path in (ROOT / "rules/catalogue").rglob("*.yaml")]
SCENARIOS = [yaml.safe_load(path.read_text()) for path in (ROOT / "tests/lab/scenarios").rglob("*.yaml")]


def test_a_rule_is_marked_reproduced_exactly_if_a_scenario_expects_it(shell):
    rules = shell.doctor("rules", "list", "--format", "json").json
    expected = {scenario[key] for scenario in SCENARIOS for key in ("expect", "with_log") if key in scenario}
    assert {rule["id"] for rule in rules if rule["reproduced"]} == expected - {r["id"] for r in rules if r["builtin"]}


def pins_of(scenario):
    """The versions that it names, as they are when its last step is done."""
    pins = {}
    for step in [scenario, *scenario.get("then", [])]:
        for word in [*step.get("conda", []), *step.get("install", []), *step.get("force", [])]:
            if found := re.fullmatch(r"([\w.-]+)(?:\[.*\])?(?:==([\w.]+)|([<>=].*))?", word):
                pins[found[1].lower().replace("_", "-")] = found[2] or "present"
        pins |= dict.fromkeys(step.get("uninstall", []), "absent")
    return pins | {"python.version": scenario["python"]} if "python" in scenario else pins


def test_no_rule_has_been_narrowed_past_the_scenario_that_reproduces_it(shell):
    """Only the lab can run a scenario. This holds each rule to the versions that its scenarios install."""
    rules = {rule["id"]: rule for rule in RULES if rule.get("reproduced") and "when" in rule}
    cases = [(rules[it[key]], it) for it in SCENARIOS for key in ("expect", "with_log") if it.get(key) in rules]
    for number, (rule, scenario) in enumerate(cases):
        bare = {key: rule[key] for key in ("severity", "when", "lookup") if key in rule}
        example = {"expect": "quiet", "given": pins_of(scenario)}
        copy = {"id": f"{rule['id']}-{number}", "title": "A", **bare, "examples": [example]}
        shell.write(f"rules/{number}.yaml", json.dumps(copy))
    outcome = shell.doctor("rules", "test", "--rules", "rules").out
    assert len(cases) > 100 and outcome.count("expects quiet, but the rule is") == len(cases), outcome


def test_text_that_is_printed_as_written_has_no_placeholder():
    texts = [rule.get(key, "") for rule in RULES for key in ("why", "symptom", "summary")]
    assert [text for text in texts if re.search(r"\{[\w.:-]+\}", text)] == []


def test_every_claim_has_a_source(shell):
    claims = [rule for rule in RULES if "log" in rule or any(c in str(rule.get("when")) for c in "<=>")]
    assert [rule["id"] for rule in claims if not any(map(rule.get, ["refs", "builtin", "reproduced"]))] == []


@pytest.mark.parametrize("version", [2, 3])
def test_a_rule_file_of_each_later_format_still_opens(shell, version):
    result = shell.doctor("rules", "test", "--rules", DATA / f"formats/rules-{version}")
    assert result.code == 0 and "1 passed" in result.out
