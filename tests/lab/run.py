"""Installs each scenario for real, runs its trigger for the truth, and compares the doctor's answer."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from cure import cure_fault, use_pip
from sandbox import Sandbox, SetupError
from scenario import load_scenarios

HERE = Path(__file__).parent
LARGEST_SCENARIO_GB = 10


def build(scenario, sandbox):
    sandbox.create(scenario.conda)
    if scenario.install:
        sandbox.pip("install", *scenario.install, *(["--exclude-newer", scenario.as_of] if scenario.as_of else []))
    for step in scenario.then:
        ((verb, argument),) = step.items()
        if verb == "shell":
            sandbox.step("bash", "-euc", sandbox.expand(argument))
        elif verb == "force":
            sandbox.pip("install", "--no-deps", *argument)
        else:
            sandbox.pip(verb, *argument)
    for name, text in scenario.files.items():
        (sandbox.work / name).parent.mkdir(parents=True, exist_ok=True)
        (sandbox.work / name).write_text(text)
    sandbox.variables |= {name: sandbox.expand(value) for name, value in scenario.variables.items()}
    if scenario.cpu:
        sandbox.launcher = [shutil.which("qemu-x86_64") or "qemu-x86_64", "-cpu", scenario.cpu]


def rule_ids(findings):
    return [rule for finding in findings for rule in (finding["rule"], *rule_ids(finding["consequences"]))]


def describe(findings):
    return "".join(f"\n    {f['severity']} {f['status']} [{f['rule']}] {f['title']}" for f in findings) or " nothing"


def fault_of(scenario, sandbox, doctor, status, log):
    """What is wrong with the scenario or with the doctor's answer, if anything."""
    before = sandbox.findings([*doctor, "--deep"] if scenario.deep else doctor)
    after = sandbox.findings(doctor, log)
    if not scenario.expect:
        if status != 0:
            return f"the trigger should pass, but exited with {status}:\n{log[-1500:]}"
        alarms = [
            f for f in before + after if f["severity"] == "error" or (scenario.quiet and f["severity"] == "warning")
        ]
        return f"a working environment got{describe(alarms)}" if alarms else None
    if scenario.fails_with not in log:
        return f"the trigger did not print {scenario.fails_with!r}; it exited with {status}:\n{log[-1500:]}"
    if not scenario.needs_log and scenario.expect not in rule_ids(before):
        return f"expected {scenario.expect} without the log, got{describe(before)}\n{log[-600:]}"
    first = scenario.with_log or scenario.expect
    if first not in rule_ids(after[:1]):
        return f"expected {first} first with the log, got{describe(after)}\n{log[-600:]}"
    return None


@contextmanager
def installed(scenario, folder):
    sandbox = Sandbox(folder, scenario.python)
    try:
        build(scenario, sandbox)
        yield sandbox
    finally:
        shutil.rmtree(sandbox.folder)


def faults_of(scenario, doctor, installers, folder):
    """By stage: the diagnosis, and each installer's cure if a change of packages can be one."""
    with installed(scenario, folder) as sandbox:
        status, log = sandbox.trigger(scenario.trigger, offline=not scenario.needs_index)
        yield "lab", fault_of(scenario, sandbox, doctor, status, log)
        if installers and not scenario.expect:
            yield "untouched", cure_fault(scenario, sandbox, doctor, status, log)
    for installer in installers if scenario.expect and not scenario.incurable else []:
        with installed(scenario, folder) as sandbox:
            if installer == "pip":
                use_pip(sandbox)
            yield f"cured-by-{installer}", cure_fault(scenario, sandbox, doctor, status, log)


def results_of(scenario, doctor, installers, folder):
    try:
        yield from faults_of(scenario, doctor, installers, folder)
    except SetupError as error:
        yield "lab", f"could not be set up: {error}"


def trim_cache(limit_gb):
    cache = subprocess.check_output(["uv", "cache", "dir"], text=True).strip()
    if Path(cache).exists() and int(subprocess.check_output(["du", "-sm", cache]).split()[0]) > limit_gb * 1024:
        subprocess.run(["uv", "cache", "clean", "-q"], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=[HERE / "scenarios"], help="files or folders")
    parser.add_argument("--doctor", type=Path, default=HERE / "../../build/tensordoctor")
    parser.add_argument("--rules", action="append", default=[], type=Path, help="passed on to the doctor")
    parser.add_argument("--light", action="store_true", help="only those with small downloads")
    parser.add_argument("--fix", action="append", default=[], choices=["uv", "pip"], help="also cure with this")
    parser.add_argument("--cache-limit", type=int, metavar="GB", help="empty uv's cache whenever it passes this size")
    options = parser.parse_args()
    doctor = [options.doctor.resolve(), *(f"--rules={folder.resolve()}" for folder in options.rules)]

    results = defaultdict(list)
    with tempfile.TemporaryDirectory(prefix="tensordoctor-lab-") as folder:
        for scenario in load_scenarios(options.scenarios):
            if options.light and not scenario.light:
                continue
            if not scenario.light and shutil.disk_usage(folder).free < LARGEST_SCENARIO_GB << 30:
                sys.exit(
                    f"Under {LARGEST_SCENARIO_GB} GB are free. --cache-limit keeps uv's cache from filling the disk."
                )
            for stage, fault in results_of(scenario, doctor, options.fix, folder):
                print(
                    f"FAIL {stage} {scenario.name}: {fault}" if fault else f"ok   {stage} {scenario.name}", flush=True
                )
                results[stage].append(not fault)
            if options.cache_limit:
                trim_cache(options.cache_limit)
    for stage, passes in results.items():
        print(f"{stage}: {sum(passes)} passed, {passes.count(False)} failed")
    return 0 if results and all(map(all, results.values())) else 1


if __name__ == "__main__":
    sys.exit(main())
