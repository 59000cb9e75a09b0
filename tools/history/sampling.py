"""Which releases are read. One that lies between two that agree is taken to agree with them."""

import itertools
from datetime import date, timedelta

from package_index import Wheel
from packaging.version import Version

LONGEST_GAP = timedelta(days=45)


def first_samples(wheels: list[Wheel]) -> list[Wheel]:
    """The first and the last of each minor series, and more where a series runs for long."""
    chosen: list[Wheel] = []
    for _, group in itertools.groupby(wheels, key=lambda wheel: wheel.version.release[:2]):
        series = list(group)
        for wheel in series:
            is_end = wheel in (series[0], series[-1])
            if is_end or date.fromisoformat(wheel.day) - date.fromisoformat(chosen[-1].day) > LONGEST_GAP:
                chosen.append(wheel)
    return chosen


def halfway(wheels: list[Wheel], edges: set[tuple[Version, Version]]) -> list[Wheel]:
    """The middle one of the releases that lie between each pair."""
    gaps = [[wheel for wheel in wheels if older < wheel.version < newer] for older, newer in sorted(edges)]
    return [gap[len(gap) // 2] for gap in gaps if gap]
