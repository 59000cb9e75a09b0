"""Which releases of two packages cannot be imported together. Sets of releases are a Timeline's masks."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from packaging.version import Version

from history.history_file import History
from history.package_list import PackageList


@dataclass(frozen=True)
class Clash:
    root: str
    kind: str
    provider: str
    module: str
    name: str
    asking: int
    lacking: int

    def covers(self, other: "Clash") -> bool:
        is_as_sure = self.kind != "annotation" or other.kind == "annotation"
        return is_as_sure and not other.asking & ~self.asking and not other.lacking & ~self.lacking


class Provider:
    def __init__(self, history: History, is_split: bool) -> None:
        self.package = history.package
        self.is_split = is_split
        self.every = (1 << len(history.names.changes)) - 1
        self.masks: dict[str, int] = defaultdict(int)
        for line, mask in history.names.masks().items():
            self.masks[line.rpartition("\t")[0]] |= mask

    def modules(self) -> list[str]:
        return [key[:-1] for key in self.masks if key.endswith("\t")]

    def having(self, module: str, name: str = "") -> int:
        return self.masks.get(f"{module}\t{name}", 0)

    def lacking_module(self, module: str) -> int:
        """The releases in which this is the first part of its path that is missing."""
        parent = module.rpartition(".")[0]
        if self.is_split and "." not in parent:
            return 0
        closed = self.having(parent) & ~self.having(parent, ".*") if parent else self.every
        return closed & ~self.having(module)

    def lacking_name(self, module: str, name: str, is_attribute: bool) -> int:
        as_module = self.having(f"{module}.{name}")
        having = self.having(module, name) | as_module
        # What no release is seen to have may be made in a way that we do not see.
        if not having:
            return 0
        closed = self.having(module) & ~self.having(module, "*") | self.having(module, f"!{name}")
        if as_module:
            closed &= ~self.having(module, ".*")
        # A function may bear its module's name, and then the attribute is the function's.
        parent, _, last = module.rpartition(".")
        return closed & ~having & ~(self.having(parent, last) if is_attribute else 0)


class ClashFinder:
    def __init__(self, histories: dict[str, History], packages: PackageList) -> None:
        self.histories = histories
        self.packages = packages
        self.owners: dict[str, list[Provider]] = defaultdict(list)
        self.import_names: dict[str, list[str]] = defaultdict(list)
        for package, history in histories.items():
            provider = Provider(history, package in packages.split)
            for module in provider.modules():
                self.owners[module].append(provider)
            for name in import_names(history):
                self.import_names[name].append(package)

    def needs(self, package: str) -> Iterator[tuple[str, str, str, int]]:
        for line, mask in sorted(self.histories[package].needs.masks().items()):
            root, kind, path = line.split("\t")
            if kind:
                yield root, kind, path, mask

    def all_clashes(self, package: str) -> Iterator[Clash]:
        for root, kind, path, asking in self.needs(package):
            module, name = (path, "") if kind == "module" else path.rpartition(".")[::2]
            for provider in self.owners.get(module, ()):
                if provider.package == package:
                    continue
                if name:
                    lacking = provider.lacking_name(module, name, kind != "name")
                    yield Clash(root, kind, provider.package, module, name, asking, lacking)
                    continue
                for part in itertools.accumulate(module.split("."), "{}.{}".format):
                    yield Clash(root, kind, provider.package, part, "", asking, provider.lacking_module(part))

    def clashes(self, package: str) -> list[Clash]:
        """Without those that another makes plain already."""
        kept: dict[tuple[str, str, str], list[Clash]] = defaultdict(list)
        found = [clash for clash in self.all_clashes(package) if clash.lacking]
        for clash in sorted(found, key=lambda each: -each.asking.bit_count() * each.lacking.bit_count()):
            # A backport may supply one module and not the next.
            others = kept[clash.root, clash.provider, ",".join(self.stand_ins(clash))]
            if not any(other.covers(clash) for other in others):
                others.append(clash)
        return [clash for _, group in sorted(kept.items()) for clash in group]

    def stand_ins(self, clash: Clash) -> list[str]:
        if clash.name or "." in clash.module:
            return []
        name = clash.module.replace("_", "-").lower()
        usual = [name, f"standard-{name}"] if clash.provider == "python" else []
        return usual + self.packages.backports.get(clash.module, [])

    def imports(self, package: str) -> dict[tuple[str, str, str], int]:
        """For each root, listed package and import name of it, the releases that import it."""
        masks: dict[tuple[str, str, str], int] = defaultdict(int)
        for root, kind, path, asking in self.needs(package):
            for part in itertools.accumulate(path.split(".")[:2], "{}.{}".format) if kind == "module" else ():
                owners = self.import_names.get(part, [])
                if len(owners) == 1 and owners[0] != package:
                    masks[root, owners[0], part] |= asking
        return masks

    def range_of(self, package: str, mask: int) -> str:
        versions = self.histories[package].needs.versions()
        runs = itertools.groupby(enumerate(versions), key=lambda entry: mask >> entry[0] & 1)
        spans = [[version for _, version in run] for is_set, run in runs if is_set]
        return "|".join(f">={span[0]},<={span[-1]}" for span in spans)

    def conclusions(self, package: str) -> list[str]:
        """The lines of the file's head that follow from the other packages."""
        lines = [f"module\t{name}" for name in import_names(self.histories[package])]
        lines += [f"successor\t{name}" for name in self.packages.successors.get(package, [])]
        lines += ["split\t"] * (package in self.packages.split)
        for (root, provider, module), mask in sorted(self.imports(package).items()):
            lines.append(f"imports\t{root}\t{self.range_of(package, mask)}\t{provider}\t{module}")
        for clash in self.clashes(package):
            asker = [clash.root, self.range_of(package, clash.asking)]
            lack = [clash.provider, clash.module, clash.name, clash.kind, self.range_of(clash.provider, clash.lacking)]
            lines.append("\t".join(["clash", *asker, *lack, ",".join(self.stand_ins(clash))]))
        return lines

    def edges(self) -> dict[str, set[tuple[Version, Version]]]:
        """The neighbours among the releases read between which a needed name, or the need, comes or goes."""
        masks: dict[str, set[int]] = defaultdict(set)
        for package in self.histories:
            masks[package].update(clash.asking for clash in self.clashes(package))
            for clash in self.all_clashes(package):
                masks[clash.provider].add(clash.lacking)
        edges = {}
        for package, history in self.histories.items():
            turns = 0
            for mask in masks[package]:
                turns |= mask ^ mask >> 1
            pairs = itertools.pairwise(history.needs.versions())
            edges[package] = {pair for place, pair in enumerate(pairs) if turns >> place & 1}
        return edges


def import_names(history: History) -> list[str]:
    return sorted(line[:-2] for line in history.needs.masks() if line.endswith("\t\t"))
