"""A random project over made-up wheels, as uv, Poetry and PDM each declare it. It always has a solution."""

import hashlib
import json
import zipfile

PYTHONS = ["3.9", "3.10", "3.11", "3.12", "3.13"]
REQUIRES_PYTHON = ">=3.9,<3.14"
MARKERS = [
    "sys_platform == 'linux'",
    "sys_platform != 'darwin'",
    "os_name == 'nt'",
    "platform_system == 'Linux' and platform_machine == 'x86_64'",
    "platform_machine == 'arm64' or platform_machine == 'aarch64'",
    "python_version < '3.11'",
    "python_version >= '3.12'",
    "python_version == '3.10' or sys_platform == 'win32'",
]
FORKS = [
    ("python_version < '3.11'", "python_version >= '3.11'"),
    ("python_version < '3.13'", "python_version >= '3.13'"),
    ("sys_platform == 'darwin'", "sys_platform != 'darwin'"),
]
LIBRARIES = 24
# The first are pinned by the project: in a fork, in extras that conflict, and in an extra against a group.
FORKED, CONTESTED, CONTESTED_BY_GROUP, FIRST_FREE = 0, 1, 2, 3


def publish_wheels(folder, libraries):
    """As a static index."""
    for (name, version), requirements in libraries.items():
        wheel = folder / name / f"{name}-{version}-py3-none-any.whl"
        wheel.parent.mkdir(parents=True, exist_ok=True)
        fields = [f"Name: {name}", f"Version: {version}", "Provides-Extra: more"]
        metadata = ["Metadata-Version: 2.1", *fields, *(f"Requires-Dist: {text}" for text in requirements)]
        with zipfile.ZipFile(wheel, "w") as archive:
            record = f"{name}-{version}.dist-info"
            archive.writestr(f"{record}/METADATA", "\n".join(metadata) + "\n")
            archive.writestr(f"{record}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            archive.writestr(f"{record}/RECORD", "")
        with (wheel.parent / "index.html").open("a") as page:
            digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
            print(f'<a href="{wheel.name}#sha256={digest}">{wheel.name}</a>', file=page)


def toml_table(name, entries):
    return f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in entries.items())


class Project:
    def __init__(self, dice, asks_for_extras):
        self.dice = dice
        # Poetry's time doubles with each package that is asked for in two ways.
        self.wanted = [
            f"lib{number}" + dice.choice(["", "", "[more]" * asks_for_extras, "<2"]) for number in range(LIBRARIES)
        ]
        self.libraries = {
            (f"lib{number}", version): [
                *self.requirements(max(number + 1, FIRST_FREE), dice.randrange(3)),
                *self.requirements(max(number + 1, FIRST_FREE), 1, "extra == 'more'"),
            ]
            for number in range(LIBRARIES)
            for version in ("1.0", "2.0")
        }
        self.dependencies = [self.wanted[-1], *self.requirements(FIRST_FREE, 2)]
        self.extras = {name: self.requirements(FIRST_FREE, 2) for name in ("old", "new", "plot-3d")}
        self.groups = {name: self.requirements(FIRST_FREE, 2) for name in ("dev", "docs")}
        self.fork = [f"lib{FORKED}=={number}.0; {marker}" for number, marker in enumerate(dice.choice(FORKS), 1)]

    def requirements(self, first, count, condition=None):
        """On later libraries only, so that there is no cycle."""
        texts = []
        for number in self.dice.sample(range(first, LIBRARIES), min(count, LIBRARIES - first)):
            markers = [f"({self.dice.choice(MARKERS)})"] * (self.dice.random() < 0.4) + [condition] * bool(condition)
            texts.append("; ".join(filter(None, [self.wanted[number], " and ".join(markers)])))
        return texts

    def selections(self, count, has_conflicts):
        """Sets of extras and groups that go together."""
        together = [["old", "plot-3d"], ["new", "docs"], ["old"], ["new"], ["docs"], ["plot-3d", "new"], ["dev"]]
        return self.dice.sample(together + [["old", "new", "docs", "plot-3d"]] * (not has_conflicts), count)

    def standard_tables(self, dependencies, extras, groups, name="app"):
        project = {"name": name, "version": "0", "requires-python": REQUIRES_PYTHON, "dependencies": dependencies}
        return (
            toml_table("project", project)
            + toml_table("project.optional-dependencies", extras)
            + toml_table("dependency-groups", groups)
        )

    def with_contest(self):
        old, new = ([*self.extras[name], f"lib{CONTESTED}=={pin}"] for name, pin in (("old", "1.0"), ("new", "2.0")))
        return self.extras | {"old": old, "new": new}

    def for_uv(self, index):
        settings = f'[[tool.uv.index]]\nurl = "{index}"\ndefault = true\n[tool.uv]\n'
        if self.dice.random() < 0.5:
            settings += f'override-dependencies = ["lib{self.dice.randrange(FIRST_FREE, LIBRARIES - 1)}==2.0"]\n'
        layout = self.dice.choice(["single", "single", "workspace", "bare root"])
        member = self.standard_tables(self.requirements(FIRST_FREE, 2), {}, {}, "part")
        members = '[tool.uv.workspace]\nmembers = ["members/*"]\n'
        if layout == "bare root":
            return {
                "pyproject.toml": toml_table("dependency-groups", self.groups) + settings + members,
                "members/app/pyproject.toml": self.standard_tables(self.dependencies + self.fork, self.extras, {}),
                "members/part/pyproject.toml": member,
            }
        extras = self.with_contest()
        extras["plot-3d"] = [*extras["plot-3d"], f"lib{CONTESTED_BY_GROUP}==1.0"]
        groups = self.groups | {"docs": [*self.groups["docs"], f"lib{CONTESTED_BY_GROUP}==2.0"]}
        shared = [f"lib{number}" for number in (CONTESTED, CONTESTED_BY_GROUP) if self.dice.random() < 0.6]
        settings += 'conflicts = [[{extra = "old"}, {extra = "new"}], [{extra = "plot-3d"}, {group = "docs"}]]\n'
        root = self.standard_tables(self.dependencies + self.fork + shared, extras, groups) + settings
        if layout == "single":
            return {"pyproject.toml": root}
        return {"pyproject.toml": root + members, "members/part/pyproject.toml": member}

    def for_poetry(self, index):
        source = f'[tool.poetry]\npackage-mode = false\n[[tool.poetry.source]]\nname = "ours"\nurl = "{index}"\n'
        optional = "[tool.poetry.group.docs]\noptional = true\n"
        tables = self.standard_tables(self.dependencies + self.fork, self.extras, self.groups)
        return {"pyproject.toml": tables + source + optional}

    def for_pdm(self, index):
        """PDM locks one version of each package, so there is no fork."""
        source = f'[tool.pdm]\ndistribution = false\n[[tool.pdm.source]]\nname = "pypi"\nurl = "{index}"\n'
        return {"pyproject.toml": self.standard_tables(self.dependencies, self.extras, self.groups) + source}
