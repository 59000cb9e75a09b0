"""Turns an installed tree into a .deb."""

import gzip
import hashlib
import os
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path

DOCS = "usr/share/doc/tensordoctor"
CONTROL = """\
Package: tensordoctor
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {size}
Depends: libc6 (>= 2.17)
Suggests: libcurl4
Section: devel
Priority: optional
Description: doctor for Python machine-learning environments
 Finds known-bad combinations of packages, Python, CUDA, driver and processor,
 and says what to type to cure them. It reads files and imports nothing, so it
 works when the import itself crashes.
"""
COPYRIGHT = """\
Copyright 2026 The tensordoctor authors

Licensed under the Apache License, Version 2.0, which is in
/usr/share/common-licenses/Apache-2.0.

The notices of the libraries that are linked in are in the folder "licenses".
"""


def maintainer() -> str:
    """As Debian's own tools have it; else whoever made the last commit."""
    if "DEBEMAIL" in os.environ:
        return f"{os.environ.get('DEBFULLNAME', 'tensordoctor')} <{os.environ['DEBEMAIL']}>"
    return subprocess.check_output(["git", "log", "-1", "--format=%an <%ae>"], text=True).strip()


def build_deb(tree: Path, root: Path, version: str, architecture: str, destination: Path) -> None:
    shutil.copytree(tree, root / "usr")
    (root / DOCS / "LICENSE").unlink()
    (root / DOCS / "copyright").write_text(COPYRIGHT)
    (root / "usr/share/zsh/site-functions").rename(root / "usr/share/zsh/vendor-completions")
    entry = f"tensordoctor ({version}) unstable; urgency=medium\n\n  * Release {version}.\n\n"
    (root / DOCS / "changelog").write_text(f"{entry} -- {maintainer()}  {formatdate(localtime=True)}\n")
    for plain in (root / DOCS / "changelog", root / "usr/share/man/man1/tensordoctor.1"):
        Path(f"{plain}.gz").write_bytes(gzip.compress(plain.read_bytes(), mtime=0))
        plain.unlink()

    files = sorted(path for path in root.rglob("*") if path.is_file())
    size = sum(path.stat().st_size for path in files) // 1024
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(
        CONTROL.format(version=version, architecture=architecture, maintainer=maintainer(), size=size)
    )
    (root / "DEBIAN/md5sums").write_text(
        "".join(f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    )
    deb = destination / f"tensordoctor_{version}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb], check=True)
