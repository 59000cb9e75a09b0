"""The JSON Schemas in docs/schemas describe what the program reads and writes."""

import json
import re

import jsonschema
import pytest
import yaml
from conftest import DATA, ROOT
from golden_inputs import LOGS, PROJECT, PROJECT_LOG, SNAPSHOTS

RULE = json.loads((ROOT / "docs/schemas/rule.schema.json").read_text())
REPORT = json.loads((ROOT / "docs/schemas/report.schema.json").read_text())


def closed(schema):
    """A later release may add keys, but this one must have none that the schema leaves out."""
    if not isinstance(schema, dict):
        return schema
    return {key: closed(value) for key, value in schema.items()} | (
        {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    )


def test_every_rule_fits():
    validator = jsonschema.Draft7Validator(RULE)
    for path in [*(ROOT / "rules/catalogue").rglob("*.yaml"), DATA / "formats/rules-1/gadget-needs-widget.yaml"]:
        validator.validate(yaml.load(path.read_text(), yaml.CSafeLoader))
    assert not validator.is_valid({"id": "a", "title": "A", "severity": "fatal", "when": ["six"]})


def test_the_rule_schema_has_the_keys_of_the_parser(shell):
    error = shell.doctor("rules", "list", "--rules", shell.write("a.yaml", "id: a\nzzzzzzzzzzzz: b\n")).err
    assert set(re.search(r"The keys here are: (.*)\.", error)[1].split(", ")) == set(RULE["properties"])


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_the_report_of_a_snapshot_fits(shell, name):
    jsonschema.validate(shell.check("--from", "-", stdin=json.dumps(SNAPSHOTS[name])).json, closed(REPORT))


def test_other_reports_fit(shell, venv):
    venv.install("kit", "1.0", requires=["tool"])
    shell.write("requirements.txt", PROJECT + "-r missing.txt\n")
    shell.check("-o", "baseline.json")
    shell.write("tensordoctor.toml", 'fail-on = "note"\n[[ignore]]\nrule = "pandas-built-for-numpy-1"\nreason = "a"\n')
    for options, log in [
        (["--baseline", "baseline.json"], "Killed"),
        ([], LOGS["undated"]),
        (["--from", "requirements.txt"], PROJECT_LOG),
        (["--from", DATA / "formats/snapshot-1.json"], "done"),
    ]:
        jsonschema.validate(shell.check(*options, "--log", "-", stdin=log).json, closed(REPORT))
