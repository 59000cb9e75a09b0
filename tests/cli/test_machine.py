"""An emulated old processor, and outside probes."""

import os
import platform

import pytest
from conftest import DATA, DOCTOR


@pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 build")
@pytest.mark.skipif("TENSORDOCTOR_SANITIZED" in os.environ, reason="ASan's shadow memory does not fit in qemu")
@pytest.mark.parametrize(
    ("model", "level", "expected"), [("Nehalem", "2", [("error", "tensorflow-needs-avx")]), ("Haswell", "3", [])]
)
def test_the_processor_is_asked_itself(shell, venv, model, level, expected):
    venv.install("tensorflow", "2.17.0")
    result = shell.run("qemu-x86_64", "-cpu", model, DOCTOR, "--format", "json")
    assert result.fact("cpu.level") == level
    assert model in result.fact("cpu.model")
    assert result.findings == expected


def test_an_outside_probe_feeds_a_rule(shell, venv):
    shell.write("probe", f"#!/bin/sh\ncat '{DATA}/formats/probe-1.json'", executable=True)
    when = "[ext.fabric >=2.9, ext.mounts has data, no ext.mig]"
    shell.write("rules/a.yaml", f"id: a\ntitle: On {{ext.cluster}}\nseverity: note\nwhen: {when}")
    result = shell.check("--probe", "./probe", "--rules", "rules")
    assert result.json["findings"][0]["title"] == "On east"
    assert result.json["facts"]["ext.quota"] == {"unknown": "no answer"}


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo no luck >&2; exit 3", "exited with status 3: no luck"),
        ("echo hello", "did not print JSON"),
        (
            """echo '{"python.version": "2"}'""",
            "printed the fact 'python.version', but its facts must be named ext.NAME",
        ),
        ("yes", "printed more than 1 MiB"),
    ],
)
def test_a_faulty_outside_probe_is_named_and_loses_nothing_else(shell, venv, script, cause):
    shell.write("bad", f"#!/bin/sh\n{script}", executable=True)
    shell.write("good", """#!/bin/sh\necho '{"ext.a": 1}'""", executable=True)
    result = shell.check("--probe", "./bad", "--probe", "./good")
    assert result.json["problems"][0].startswith(f"the probe ./bad {cause}")
    assert (result.code, result.fact("ext.a"), result.fact("python.status")) == (0, "1", "ok")


def test_only_listed_variables_are_read(shell, venv):
    result = shell.doctor("facts", HF_TOKEN="hf_secret", CUDA_SECRET="hush", CUDA_HOME="/opt/cuda")
    assert result.fact("env.CUDA_HOME") == "/opt/cuda"
    assert "hf_secret" not in result.out and "hush" not in result.out
