"""SARIF against the standard. SARIF_SCHEMA may name a copy of OASIS's sarif-schema-2.1.0.json."""

import json
import os
from pathlib import Path

import attr
import jsonschema
import pytest
import sarif_om
from golden_inputs import PROJECT, SNAPSHOTS

# The class of each property that holds objects. sarif_om's classes are generated from the schema.
CLASSES = {
    "runs": sarif_om.Run,
    "tool": sarif_om.Tool,
    "driver": sarif_om.ToolComponent,
    "rules": sarif_om.ReportingDescriptor,
    "defaultConfiguration": sarif_om.ReportingConfiguration,
    "invocations": sarif_om.Invocation,
    "toolExecutionNotifications": sarif_om.Notification,
    "results": sarif_om.Result,
    "message": sarif_om.Message,
    "physicalLocation": sarif_om.PhysicalLocation,
    "artifactLocation": sarif_om.ArtifactLocation,
    "region": sarif_om.Region,
    "logicalLocations": sarif_om.LogicalLocation,
    **dict.fromkeys(["locations", "relatedLocations"], sarif_om.Location),
    **dict.fromkeys(["shortDescription", "fullDescription", "help"], sarif_om.MultiformatMessageString),
}


def build(kind, value):
    """Raises if a property is unknown, or a required one is missing."""
    names = {field.metadata["schema_property_name"]: field.name for field in attr.fields(kind)}
    for key, member in value.items():
        for item in member if isinstance(member, list) else [member]:
            if isinstance(item, dict) and key not in ("properties", "partialFingerprints"):
                build(CLASSES[key], item)
    return kind(**{names[key]: member for key, member in value.items()})


@pytest.fixture(params=["project", "known", "installed"])
def log(shell, request):
    shell.write("input", json.dumps(SNAPSHOTS["loader"]) if request.param == "installed" else PROJECT)
    shell.check("--from", "input", "-o", "baseline.json")
    shell.write("tensordoctor.toml", 'baseline = "baseline.json"' if request.param == "known" else "")
    return shell.doctor("--from", "input", "--format", "sarif").json


def test_it_has_the_properties_of_the_schema(log):
    assert build(sarif_om.SarifLog, log).runs[0]["results"]
    del log["runs"][0]["results"][0]["message"]
    with pytest.raises(TypeError):
        build(sarif_om.SarifLog, log)


@pytest.mark.parametrize(("files", "place"), [([], "environment"), (["pyproject.toml", "uv.lock"], "uv.lock")])
def test_a_finding_in_an_installed_environment_is_placed_in_a_file(shell, venv, files, place):
    venv.install("numpy", "2.1.0")
    venv.install("pandas", "2.0.3")
    for name in files:
        shell.write(name, "")
    (result,) = shell.doctor("--format", "sarif").json["runs"][0]["results"]
    location = result["locations"][0]["physicalLocation"]
    assert location == {"artifactLocation": {"uri": place}, "region": {"startLine": 1}}


def test_a_file_in_the_home_folder_is_relative_to_it(shell):
    lock = Path(shell.variables["HOME"], "app/requirements.txt")
    lock.parent.mkdir(parents=True)
    lock.write_text("numpy==2.1.0\npandas==2.0.3\n")
    (result,) = shell.doctor("--from", lock, "--format", "sarif").json["runs"][0]["results"]
    location = result["locations"][0]["physicalLocation"]["artifactLocation"]
    assert location == {"uri": "app/requirements.txt", "uriBaseId": "HOME"}


@pytest.mark.skipif("SARIF_SCHEMA" not in os.environ, reason="SARIF_SCHEMA is not set")
def test_it_fits_the_whole_schema(log):
    jsonschema.validate(log, json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text()))
