"""Unpacks the Python source of a wheel, fetching only the members that no earlier release had."""

import os
import re
import shutil
import zipfile
from pathlib import Path

from package_index import RemoteFile, Wheel

DIRECTORY_GUESS = 1 << 18
# Fetching this much that is not wanted is quicker than another request.
WIDEST_GAP = 1 << 20
LONGEST_HEADER = 1024
SOURCE = re.compile(r"(?:[^/]+\.data/p(?:ure|lat)lib/)?((?:[\w-]+/)*[\w-]+)(?:(\.pyi?)|(?:\.[\w-]+)?\.(?:so|pyd))")


def fetch_members(file: RemoteFile, archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], blobs: Path) -> None:
    runs: list[list[tuple[str, zipfile.ZipInfo]]] = []
    end = -WIDEST_GAP
    for blob, member in sorted(members.items(), key=lambda entry: entry[1].header_offset):
        if member.header_offset - end >= WIDEST_GAP:
            runs.append([])
        runs[-1].append((blob, member))
        end = member.header_offset + member.compress_size
    for run in runs:
        last = run[-1][1]
        file.hold(run[0][1].header_offset, last.header_offset + LONGEST_HEADER + last.compress_size)
        for blob, member in run:
            (blobs / "partial").write_bytes(archive.read(member))
            (blobs / "partial").rename(blobs / blob)


def unpack_source(wheel: Wheel, cache: Path) -> Path:
    """Returns a site folder with the wheel's source and stubs, and an empty file for each extension."""
    site = cache / str(wheel.version)
    if (site / "complete").exists():
        return site
    blobs = cache / "blobs"
    blobs.mkdir(parents=True, exist_ok=True)
    held = set(os.listdir(blobs))
    file = RemoteFile(wheel)
    file.hold(max(0, wheel.size - DIRECTORY_GUESS), wheel.size)
    # Plain strings, since a large wheel has ten thousand members.
    links: dict[str, str] = {}
    with zipfile.ZipFile(file) as archive:
        wanted = {}
        for member in archive.infolist():
            found = SOURCE.fullmatch(member.filename)
            if not found or ("/tests/" in member.filename and not member.filename.endswith("/tests/__init__.py")):
                continue
            blob = f"{member.CRC:08x}-{member.file_size}" if found[2] and member.file_size else ""
            links[found[1] + (found[2] or ".so")] = blob
            if blob and blob not in held:
                wanted[blob] = member
        fetch_members(file, archive, wanted, blobs)
    shutil.rmtree(site, ignore_errors=True)
    for folder in {"", *map(os.path.dirname, links)}:
        (site / folder).mkdir(parents=True, exist_ok=True)
    for path, blob in links.items():
        if blob:
            os.link(f"{blobs}/{blob}", f"{site}/{path}")
        else:
            (site / path).touch()
    (site / "complete").touch()
    return site
