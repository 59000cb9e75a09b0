"""Adds new releases to the history of names in rules/generated/history. docs/history.md says how to run it."""

import argparse
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from history.clashes import ClashFinder
from history.history_file import History, Release, read_history, write_history
from history.package_list import PackageList, read_package_list
from history.sampling import first_samples, halfway
from history.standard_library import standard_library
from history.surveyor import Surveyor
from history.wheel_source import unpack_source
from package_index import IndexUnusable, Wheel, chosen_wheels, pip_index_url

TOOLS = Path(__file__).parent


def pythons_of(wheel: Wheel) -> str:
    """Those for which it has a wheel."""
    if not wheel.python_minors:
        return wheel.requires_python
    return f">=3.{min(wheel.python_minors)},<3.{max(wheel.python_minors) + 1}"


class Generator:
    def __init__(self, options: argparse.Namespace, packages: PackageList) -> None:
        self.packages = packages
        self.folder: Path = options.output
        self.cache: Path = options.cache
        self.index_url: str = options.index_url or pip_index_url()
        self.surveyor = Surveyor(options.survey, self.cache / "helpers")
        self.listed = packages.providers + packages.dependents
        self.histories = {name: History(name) for name in self.listed}
        for name in [*self.listed, "python"]:
            if (path := self.folder / f"{name}.zst").exists():
                self.histories[name] = read_history(path)
        if options.python:
            self.histories["python"] = standard_library(options.python)
        self.wheels: dict[str, list[Wheel]] = {}
        self.failures = 0

    def for_each(self, work: Callable[[str], None], names: Iterable[str]) -> None:
        with ThreadPoolExecutor(max_workers=(os.cpu_count() or 1) + 1) as pool:
            list(pool.map(work, names))

    def list_releases(self, package: str) -> None:
        self.wheels[package] = chosen_wheels(self.index_url, package)
        for wheel in self.wheels[package]:
            self.histories[package].releases[wheel.version] = Release(wheel.day, pythons_of(wheel), wheel.is_yanked)

    def unpack_helpers(self) -> None:
        self.surveyor.helpers.mkdir(parents=True, exist_ok=True)
        for package in self.packages.helpers:
            site = unpack_source(chosen_wheels(self.index_url, package)[-1], self.cache / package)
            shutil.copytree(site, self.surveyor.helpers, dirs_exist_ok=True)

    def read(self, chosen: dict[str, list[Wheel]]) -> None:
        """Reads the needs first, since they say what to ask the providers."""
        sites: dict[Wheel, Path] = {}

        def read_needs(package: str) -> None:
            for wheel in chosen[package]:
                try:
                    sites[wheel] = unpack_source(wheel, self.cache / package)
                except (IndexUnusable, zipfile.BadZipFile) as error:
                    print(f"{package} {wheel.version} is left unread: {error}", file=sys.stderr)
                    self.wheels[package].remove(wheel)
                    self.failures += 1
                    continue
                lines = self.surveyor.needs(package, sites[wheel], self.packages.entries.get(package, []))
                self.histories[package].needs.insert(wheel.version, lines)

        def read_names(package: str) -> None:
            names = self.histories[package].names
            for wheel in filter(sites.__contains__, chosen[package]):
                names.insert(wheel.version, self.surveyor.names(sites[wheel], names.before(wheel.version), needed))
            names.latest = None

        print(f"Reading {sum(map(len, chosen.values()))} releases", file=sys.stderr)
        self.for_each(read_needs, chosen)
        needed = {line.rpartition("\t")[2] for each in self.histories.values() for line in each.needs.masks()}
        # The largest first, so that no core waits for it at the end.
        sizes = {
            name: sum(wheel.size for wheel in chosen[name] if not wheel.python_minors)
            for name in self.packages.providers
        }
        self.for_each(read_names, sorted(sizes, key=sizes.__getitem__, reverse=True))

    def update(self) -> None:
        self.unpack_helpers()
        self.for_each(self.list_releases, self.listed)
        chosen = {
            name: [wheel for wheel in first_samples(wheels) if wheel.version not in self.histories[name].needs.changes]
            for name, wheels in self.wheels.items()
        }
        while True:
            self.read(chosen)
            finder = ClashFinder(self.histories, self.packages)
            edges = finder.edges()
            chosen = {name: halfway(wheels, edges[name]) for name, wheels in self.wheels.items()}
            if not any(chosen.values()):
                break
        self.folder.mkdir(parents=True, exist_ok=True)
        self.for_each(
            lambda name: write_history(self.histories[name], finder.conclusions(name), self.folder / f"{name}.zst"),
            self.histories,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--survey", type=Path, required=True, help="the program survey-release")
    parser.add_argument("--cache", type=Path, required=True, help="where the releases' source is kept")
    parser.add_argument("--packages", type=Path, default=TOOLS / "history/packages.toml")
    parser.add_argument("--output", type=Path, default=TOOLS.parent / "rules/generated/history")
    parser.add_argument("--index-url", help="default: the index that pip uses")
    parser.add_argument("--python", nargs="+", help="one CPython of each minor version, to read the standard library")
    options = parser.parse_args()
    try:
        generator = Generator(options, read_package_list(options.packages))
        generator.update()
    except (IndexUnusable, subprocess.SubprocessError) as error:
        sys.exit(f"name_history.py: {error}")
    if generator.failures:
        sys.exit(f"name_history.py: {generator.failures} releases could not be fetched; the next run tries again")


if __name__ == "__main__":
    main()
