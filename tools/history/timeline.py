"""Lines of text that come and go from release to release."""

from collections import defaultdict

from packaging.version import Version


class Timeline:
    """Holds, for each release that was read, the lines that differ from the release before it."""

    def __init__(self) -> None:
        self.changes: dict[Version, set[str]] = {}
        self.latest: tuple[Version, set[str]] | None = None

    def versions(self) -> list[Version]:
        return sorted(self.changes)

    def before(self, version: Version) -> set[str]:
        """The lines of the nearest older release."""
        older = [each for each in self.versions() if each < version]
        if self.latest and older[-1:] == [self.latest[0]]:
            return self.latest[1]
        lines: set[str] = set()
        for each in older:
            lines ^= self.changes[each]
        return lines

    def insert(self, version: Version, lines: set[str]) -> None:
        changed = self.before(version) ^ lines
        if newer := [each for each in self.versions() if each > version]:
            self.changes[newer[0]] ^= changed
        self.changes[version] = changed
        self.latest = version, lines

    def turns(self) -> dict[str, list[Version]]:
        """For each line, the releases in which it comes, goes, comes again and so on."""
        turns = defaultdict(list)
        for version in self.versions():
            for line in self.changes[version]:
                turns[line].append(version)
        return turns

    def masks(self) -> dict[str, int]:
        """For each line, a bit for each release that has it. The lowest is the oldest."""
        masks: dict[str, int] = defaultdict(int)
        every = (1 << len(self.changes)) - 1
        for place, version in enumerate(self.versions()):
            onwards = every >> place << place
            for line in self.changes[version]:
                masks[line] ^= onwards
        return masks
