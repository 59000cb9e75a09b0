"""Reads one release with survey-release, which runs none of its code."""

import difflib
import subprocess
import sysconfig
import zlib
from dataclasses import dataclass
from pathlib import Path

import zstandard

TIMEOUT_SECONDS = 300
NOT_FOR_IMPORT = {"test", "tests", "doc", "docs", "examples", "scripts", "benchmarks", "tools", "build", "src"}


def import_names_in(site: Path, depth: int = 2) -> list[str]:
    """A namespace, such as google, stands for the packages in it."""
    names = []
    for path in sorted(site.iterdir()):
        if path.name.startswith("_") or path.name in NOT_FOR_IMPORT or not path.stem.isidentifier():
            continue
        if path.suffix == ".py" or (path / "__init__.py").exists():
            names.append(path.stem)
        elif path.is_dir() and depth > 1:
            names += [f"{path.name}.{name}" for name in import_names_in(path, depth - 1)]
    return names


@dataclass(frozen=True)
class Surveyor:
    program: Path
    helpers: Path

    def run(self, job: str, site: Path, questions: list[str]) -> set[str]:
        """The answer is kept beside the source, so that a run that was stopped goes on where it was."""
        text = "\n".join(sorted(questions)).encode()
        kept = site.with_name(f"{site.name}-{job}-{zlib.crc32(text):08x}.zst")
        if not kept.exists() or kept.stat().st_mtime < self.program.stat().st_mtime:
            command: list[str | Path] = [self.program, job, site, self.helpers, sysconfig.get_path("stdlib")]
            done = subprocess.run(command, input=text, stdout=subprocess.PIPE, check=True, timeout=TIMEOUT_SECONDS)
            kept.with_suffix(".partial").write_bytes(zstandard.compress(done.stdout))
            kept.with_suffix(".partial").replace(kept)
        return set(zstandard.decompress(kept.read_bytes()).decode().splitlines())

    def needs(self, package: str, site: Path, entries: list[str]) -> set[str]:
        """Its import names, and what the one most like its own name needs, and each of `entries`."""
        names = import_names_in(site)
        main = difflib.get_close_matches(package.replace("-", "_"), names, n=1, cutoff=0)
        return self.run("needs", site, entries + main) | {f"{name}\t\t" for name in names}

    def names(self, site: Path, earlier: set[str], needed: set[str]) -> set[str]:
        """Lazy modules are asked for the names of an earlier release, and for the paths that others need."""
        tops = tuple(f"{path.stem}." for path in site.iterdir())
        questions = [line.rpartition("\t")[0].replace("\t!", "\t") for line in earlier]
        questions += ["\t".join(path.rsplit(".", 1)) for path in needed if path.startswith(tops)]
        return self.run("names", site, questions)
