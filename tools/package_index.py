"""Reads a package index: a project's releases, and parts of their wheels by range requests.

The index must serve the JSON form of the simple API with sizes and upload times (PEP 691 and PEP 700).
"""

import io
import itertools
import json
import os
import re
import ssl
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass, replace

from packaging.utils import parse_wheel_filename
from packaging.version import Version

FIRST_DAY = "2020-01-01"
ATTEMPTS = 4
TIMEOUT_SECONDS = 120
TLS = ssl.create_default_context()


class IndexUnusable(Exception):
    """The index cannot give what this script needs."""


@dataclass(frozen=True)
class Wheel:
    version: Version
    url: str
    size: int
    preference: tuple[bool, bool, int, str]
    day: str
    requires_python: str
    is_yanked: bool
    python_minors: frozenset[int]  # for which it is compiled; empty if it serves any


def download(url: str, headers: dict[str, str], status: int) -> bytes:
    """Returns the body, which is left unread unless the answer has this status."""
    request = urllib.request.Request(url, headers=headers)
    for attempt in itertools.count(1):
        try:
            with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS, context=TLS) as reply:
                if reply.status != status:
                    raise IndexUnusable(f"{url}: status {reply.status}, not {status}")
                return bytes(reply.read())
        except OSError as error:
            refused = isinstance(error, urllib.error.HTTPError) and error.code < 500
            if refused or attempt == ATTEMPTS:
                raise IndexUnusable(f"{url}: {error}") from error
            time.sleep(2**attempt)
    raise AssertionError("unreachable")


class RemoteFile(io.RawIOBase):
    """A wheel on the index as a seekable file, read by range requests."""

    def __init__(self, wheel: Wheel) -> None:
        self.wheel = wheel
        self.position = 0
        self.start = 0
        self.held = b""

    def hold(self, start: int, end: int) -> None:
        """Fetches these bytes in one request, for the reads to come."""
        end = min(end, self.wheel.size)
        self.start, self.held = start, download(self.wheel.url, {"Range": f"bytes={start}-{end - 1}"}, 206)

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self.position = offset + {os.SEEK_SET: 0, os.SEEK_CUR: self.position, os.SEEK_END: self.wheel.size}[whence]
        return self.position

    def read(self, size: int = -1) -> bytes:
        end = self.wheel.size if size < 0 else min(self.position + size, self.wheel.size)
        if end <= self.position:
            return b""
        if self.position < self.start or end > self.start + len(self.held):
            self.hold(self.position, end)
        data = self.held[self.position - self.start : end - self.start]
        self.position += len(data)
        return data


def pip_index_url() -> str:
    """Asks pip, whose help shows the index that its files, its variables or its default select."""
    command = [sys.executable, "-m", "pip", "download", "--help"]
    shown = subprocess.run(command, capture_output=True, text=True, check=False, env={**os.environ, "COLUMNS": "500"})
    found = re.search(r"--index-url <url>.*?\(default (\S+?)\)", shown.stdout)
    if not found:
        raise IndexUnusable("pip did not name its index: pass --index-url")
    return found[1]


def for_all(wheels: list[Wheel]) -> Wheel:
    """The first of a release's wheels, with the day and the Pythons of them all."""
    minors = [wheel.python_minors for wheel in wheels]
    return replace(
        wheels[0],
        day=min(wheel.day for wheel in wheels),
        python_minors=frozenset().union(*minors) if all(minors) else frozenset(),
    )


def chosen_wheels(index_url: str, package: str) -> list[Wheel]:
    """Returns one wheel of each final release, oldest release first."""
    page = f"{index_url.rstrip('/')}/{package}/"
    wheels = []
    for file in json.loads(download(page, {"Accept": "application/vnd.pypi.simple.v1+json"}, 200))["files"]:
        try:
            _, version, _, tags = parse_wheel_filename(file["filename"])
        except ValueError:
            continue
        if version.is_prerelease or version.local or file["upload-time"] < FIRST_DAY:
            continue
        linux = any(tag.platform == "any" or re.fullmatch(r"manylinux.*_x86_64", tag.platform) for tag in tags)
        # Where a release's wheels differ, the one for the oldest Python 3 asks for the least.
        minors = [int(found[1] or 0) for tag in tags if (found := re.fullmatch(r"(?:cp|py)3(\d*)", tag.interpreter))]
        preference = (not linux, not minors, min(minors, default=0), file["filename"])
        is_compiled = all(tag.abi.startswith("cp") for tag in tags)
        wheels.append(
            Wheel(
                version,
                urllib.parse.urljoin(page, file["url"]),
                file["size"],
                preference,
                file["upload-time"][:10],
                (file.get("requires-python") or "").replace(" ", ""),
                bool(file.get("yanked")),
                frozenset(minors if is_compiled else ()),
            )
        )
    wheels.sort(key=lambda wheel: (wheel.version, wheel.preference))
    return [for_all(list(release)) for _, release in itertools.groupby(wheels, key=lambda wheel: wheel.version)]
