"""Holds `tensordoctor fix` to the truth: the trigger must pass after it, and undo must restore the packages."""

import json
import os
import shutil


def use_pip(sandbox):
    """Makes it the environment of someone who has pip and no uv."""
    if not (sandbox.site / "pip").exists():
        sandbox.pip("install", "pip")
    tools = sandbox.folder / "tools"
    tools.mkdir()
    if micromamba := shutil.which("micromamba"):
        (tools / "micromamba").symlink_to(micromamba)
    others = [folder for folder in os.get_exec_path() if not shutil.which("uv", path=folder)]
    sandbox.variables |= {"PATH": os.pathsep.join([str(tools), *others]), "PIP_COMPILE": "0", "PIP_NO_CACHE_DIR": "1"}


def package_list(sandbox):
    records = [*sandbox.site.glob("*.dist-info"), *sandbox.prefix.glob("conda-meta/*.json")]
    return {path.name.lower() for path in records}


def describe(answer):
    changes = ", ".join(f"{c['package']} {c['from']} -> {c['to']}" for c in answer["changes"]) or "no plan"
    left = "".join(f"\n    unresolved [{f['rule']}] {'; '.join(f['reasons'])}" for f in answer["unresolved"])
    return f"{changes} ({answer.get('status', 'not applied')}){left}"


def cure_fault(scenario, sandbox, doctor, first_status, log):
    """What is wrong with the cure, if anything. A working environment is planned for, but not changed."""
    fix = [*doctor, "fix", "--python", sandbox.prefix, "--timeout", "120"]
    options = ["--apply", "--yes", "--allow-warnings"] if scenario.expect else []
    if scenario.needs_log:
        options += sandbox.log_options(log)
    before = package_list(sandbox)
    done = sandbox.run(*fix, "--format", "json", *options)
    if done.returncode not in (0, 1):
        return f"fix exited with {done.returncode}:\n{done.stderr[-1500:]}"
    answer = json.loads(done.stdout)
    if not scenario.expect:
        return f"a working environment got the plan {describe(answer)}" if answer["changes"] else None
    status, log = sandbox.trigger(scenario.trigger)
    # Some faults show only in what is printed.
    if status != 0 or (first_status == 0 and scenario.fails_with in log):
        return f"{describe(answer)}\n{log[-500:]}"
    undone = sandbox.run(*fix, "--undo", "--yes")
    after = package_list(sandbox)
    # Of two records of one package, undo restores only the one that was in use.
    if after - before or {name.split("-")[0] for name in before} - {name.split("-")[0] for name in after}:
        return f"undo left {after ^ before}:\n{undone.stderr[-800:]}"
    return None
