"""Holds a seeded sample of the history of names to real imports."""

import argparse
import json
import random
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from packaging.specifiers import SpecifierSet
from run import HERE
from sandbox import Sandbox, SetupError

sys.path.insert(0, str(HERE / "../../tools"))
from history.clashes import ClashFinder, Provider
from history.history_file import read_history
from history.package_list import read_package_list

PYTHONS = ("3.11", "3.12", "3.10", "3.9", "3.13", "3.8")
NAMES_A_RELEASE = 300
ASK = """
import importlib, json, sys, warnings
warnings.simplefilter("ignore")
def has(module, name):
    try:
        holder = importlib.import_module(module)
    except BaseException:
        return None
    try:
        exec(f"from {module} import {name}")
    except ImportError as error:
        return False if name in str(error) else None
    except BaseException:
        return None
    return True
print("\\n" + json.dumps([has(*pair) for pair in json.load(open(sys.argv[1]))]))
"""


def pick(chance, history, mask):
    return chance.choice([each for place, each in enumerate(history.needs.versions()) if mask >> place & 1])


def install(folder, releases):
    """The first release with the dependencies of its day, and then the others over them."""
    specifiers = [SpecifierSet(history.releases[version].pythons) for history, version in releases]
    python = next((each for each in PYTHONS if all(f"{each}.9" in fits for fits in specifiers)), None)
    if python is None:
        raise SetupError("no Python suits them")
    sandbox = Sandbox(folder, python)
    sandbox.create()
    for history, version in releases:
        day = f"{history.releases[version].day}T23:59:59Z"
        sandbox.pip("install", "--only-binary", ":all:", "--exclude-newer", day, f"{history.package}=={version}")
    sandbox.launcher = ["unshare", "-rn"]
    return sandbox


def try_names(chance, history, folder):
    """Asks one release for names that come or go at some time."""
    provider = Provider(history, is_split=False)
    version = pick(chance, history, provider.every)
    bit = 1 << history.names.versions().index(version)
    claims = defaultdict(list)
    for key, mask in sorted(provider.masks.items()):
        module, name = key.split("\t")
        is_plain = name.isidentifier() and module.count(".") <= 2 and "test" not in module
        if not is_plain or mask == provider.every or not provider.having(module) & bit:
            continue
        if mask & bit or provider.lacking_name(module, name, is_attribute=False) & bit:
            claims[bool(mask & bit)].append((module, name))
    asked = [
        (claim, pair)
        for claim, pairs in claims.items()
        for pair in chance.sample(pairs, min(len(pairs), NAMES_A_RELEASE))
    ]
    sandbox = install(folder, [(history, version)])
    (sandbox.work / "asked.json").write_text(json.dumps([pair for _, pair in asked]))
    answers = json.loads(sandbox.run(sandbox.python, "-c", ASK, "asked.json").stdout.splitlines()[-1])
    counts = Counter()
    for (claim, pair), answer in zip(asked, answers, strict=True):
        if answer is not None:
            counts[f"said to {'have' if claim else 'lack'} a name", "true" if answer == claim else "false"] += 1
        if answer and not claim:
            print(f"  {history.package} {version} has {'.'.join(pair)}")
    print(history.package, version, dict(counts), flush=True)
    return counts


def try_clash(chance, histories, package, clash, folder):
    releases = [
        (histories[name], pick(chance, histories[name], mask))
        for name, mask in ((package, clash.asking), (clash.provider, clash.lacking))
    ]
    sandbox = install(folder, releases)
    real = sandbox.run(sandbox.python, "-c", f"import {clash.root}")
    outcome = "true" if (clash.name or clash.module) in real.stderr else "fails otherwise"
    outcome = outcome if real.returncode else "false"
    print(
        *(f"{history.package}=={version}" for history, version in releases),
        clash.module,
        clash.name,
        outcome,
        flush=True,
    )
    return Counter({("said to clash", outcome): 1})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", help="those that may be installed")
    parser.add_argument("--clashes", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    folder = HERE / "../../rules/generated/history"
    histories = {name: read_history(folder / f"{name}.zst") for name in options.packages}
    finder = ClashFinder(histories, read_package_list(Path(HERE / "../../tools/history/packages.toml")))
    clashes = [(name, clash) for name in histories for clash in finder.clashes(name)]
    trials = [(try_names, history) for history in histories.values() if history.names.changes]
    trials += [(try_clash, histories, *each) for each in chance.sample(clashes, min(options.clashes, len(clashes)))]
    totals = Counter()
    for trial, *arguments in trials:
        with tempfile.TemporaryDirectory(prefix="tensordoctor-lab-") as temporary:
            try:
                totals += trial(chance, *arguments, temporary)
            except SetupError:
                totals["not installed", ""] += 1
    for (claim, outcome), count in sorted(totals.items()):
        print(count, claim, outcome, sep="\t")
    return 1 if totals["said to clash", "false"] or totals["said to lack a name", "false"] else 0


if __name__ == "__main__":
    sys.exit(main())
