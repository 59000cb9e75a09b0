"""One package's history, and the file that holds it. docs/history.md describes the format."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import zstandard
from packaging.version import Version

from history.timeline import Timeline

FORMAT = 1
LEVEL = 19


@dataclass
class Release:
    day: str
    pythons: str
    is_yanked: bool = False


@dataclass
class History:
    package: str
    releases: dict[Version, Release] = field(default_factory=dict)
    needs: Timeline = field(default_factory=Timeline)  # "root, kind, path"; with no kind, an import name
    names: Timeline = field(default_factory=Timeline)  # "module, name, detail"


def changed_words(history: History) -> list[str]:
    """The functions and classes, and after a dot their parameters and members, that differ between releases."""
    masks: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for line, mask in history.names.masks().items():
        _, name, detail = line.split("\t")
        if not name.endswith(("()", "{}")):
            continue
        for word in ["", *detail.split(",")]:
            masks[name][word] |= mask
        owner, _, method = name[:-2].partition(".")
        if method:
            masks[owner + "{}"][method] |= mask
    words = set()
    for name, own in masks.items():
        if changed := [f".{word}" for word, mask in own.items() if mask != own[""]]:
            words.update([name[:-2].partition(".")[0], *changed])
    return sorted(words)


def write_history(history: History, conclusions: list[str], path: Path) -> None:
    places = {version: str(place) for place, version in enumerate(sorted(history.releases))}
    head = [f"history\t{FORMAT}"]
    for version in places:
        release = history.releases[version]
        flags = "r" * (version in history.needs.changes) + "y" * release.is_yanked
        head.append(f"release\t{version}\t{release.day}\t{release.pythons}\t{flags}")
    head += [*conclusions, "\t".join(["changed", *changed_words(history), ""])]
    body = [
        f"?{line}\t{','.join(map(places.__getitem__, turns))}" for line, turns in sorted(history.needs.turns().items())
    ]
    last = None
    for line, turns in sorted(history.names.turns().items()):
        module, _, rest = line.partition("\t")
        if module != last:
            body.append(f"@{module}")
        last = module
        body.append(f"{rest}\t{','.join(map(places.__getitem__, turns))}")
    packer = zstandard.ZstdCompressor(level=LEVEL, write_checksum=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(b"".join(packer.compress("\n".join(["", *part, ""]).encode()) for part in (head, body)))
    partial.replace(path)


def read_history(path: Path) -> History:
    history = History(path.stem)
    first_frame = zstandard.ZstdDecompressor().decompressobj()
    for line in first_frame.decompress(path.read_bytes()).decode().splitlines():
        if line.startswith("release\t"):
            _, number, day, pythons, flags = line.split("\t")
            history.releases[Version(number)] = Release(day, pythons, "y" in flags)
            if "r" in flags:
                history.needs.changes[Version(number)] = set()
    versions = list(history.releases)
    module = ""
    for line in zstandard.decompress(first_frame.unused_data).decode().splitlines()[1:]:
        if line.startswith("@"):
            module = line[1:]
            history.names.changes = history.names.changes or {version: set() for version in history.needs.changes}
            continue
        text, _, turns = line.rpartition("\t")
        timeline, text = (history.needs, text[1:]) if line.startswith("?") else (history.names, f"{module}\t{text}")
        for place in turns.split(","):
            timeline.changes[versions[int(place)]].add(text)
    return history
