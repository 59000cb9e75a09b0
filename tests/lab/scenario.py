"""A lab scenario: what to install, what to run, and what the doctor must say. docs/lab.md has the format."""

import dataclasses
from pathlib import Path

import yaml


@dataclasses.dataclass
class Scenario:
    name: str
    python: str
    trigger: str
    install: list[str] = dataclasses.field(default_factory=list)
    conda: list[str] = dataclasses.field(default_factory=list)
    as_of: str = ""
    then: list[dict] = dataclasses.field(default_factory=list)
    files: dict[str, str] = dataclasses.field(default_factory=dict)
    variables: dict[str, str] = dataclasses.field(default_factory=dict)
    cpu: str = ""
    fails_with: str = ""
    expect: str = ""
    with_log: str = ""
    incurable: str = ""
    needs_log: bool = False
    needs_index: bool = False
    deep: bool = False
    quiet: bool = False
    light: bool = False

    def __post_init__(self):
        if bool(self.fails_with) != bool(self.expect):
            raise ValueError(f"{self.name}: a broken scenario has both fails_with and expect")
        self.as_of = str(self.as_of)


def load_scenarios(paths):
    files = sorted(file for path in map(Path, paths) for file in (path.rglob("*.yaml") if path.is_dir() else [path]))
    return [Scenario(name=file.stem, **yaml.safe_load(file.read_text())) for file in files]
