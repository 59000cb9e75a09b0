"""The fixed list of the packages that have a history."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class PackageList:
    providers: list[str]
    dependents: list[str]
    split: list[str] = field(default_factory=list)
    helpers: list[str] = field(default_factory=list)
    successors: dict[str, list[str]] = field(default_factory=dict)
    backports: dict[str, list[str]] = field(default_factory=dict)
    entries: dict[str, list[str]] = field(default_factory=dict)


def read_package_list(path: Path) -> PackageList:
    return PackageList(**tomllib.loads(path.read_text(encoding="utf-8")))
