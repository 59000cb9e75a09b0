"""Builds the release packages of each target into dist/: a wheel, an archive and, for Linux, a .deb."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from debian import DOCS, build_deb
from targets import TARGETS, Target, cmake_settings, runtime_licenses

ROOT = Path(__file__).resolve().parent.parent.parent
MANUALS = {
    "man": "share/man/man1/tensordoctor.1",
    "bash": "share/bash-completion/completions/tensordoctor",
    "zsh": "share/zsh/site-functions/_tensordoctor",
    "fish": "share/fish/vendor_completions.d/tensordoctor.fish",
}


def run_module(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", *words], check=True)


def build_wheel(target: Target, folder: Path, settings: dict[str, str], scratch: Path) -> Path:
    options = [f"-Ccmake.define.{name}={value}" for name, value in settings.items()]
    options += [f"-Cbuild-dir={folder}", "-Cinstall.strip=false", "-Ccmake.args=-GNinja"]
    run_module("build", "--wheel", "--no-isolation", "--outdir", scratch, *options, ROOT)
    run_module("wheel", "tags", "--remove", "--platform-tag", target.wheel_tag, *scratch.glob("*.whl"))
    return next(scratch.glob("*.whl"))


def lay_out(tree: Path, program: Path, runnable: Path) -> None:
    """As it would lie under /usr/local."""
    docs = tree / DOCS.removeprefix("usr/")
    shutil.copytree(program.parent / "licenses", docs / "licenses", copy_function=shutil.copyfile)
    shutil.copyfile(ROOT / "LICENSE", docs / "LICENSE")
    (tree / "bin").mkdir()
    shutil.copy(program, tree / "bin")
    for kind, name in MANUALS.items():
        (tree / name).parent.mkdir(parents=True)
        (tree / name).write_bytes(subprocess.check_output([runnable, "generate", kind]))


def package(target: Target, build: Path, dist: Path) -> None:
    folder = build / "release" / target.name
    sources = build / "release/sources"
    shutil.copytree(sources / "licenses", folder / "licenses", dirs_exist_ok=True)
    for name, path in runtime_licenses(target).items():
        shutil.copyfile(path, folder / "licenses" / name)
    settings = cmake_settings(target, folder) | {"TENSORDOCTOR_SOURCES": sources.as_posix(), "TENSORDOCTOR_TESTS": "ON"}
    if not target.is_native:
        settings["TENSORDOCTOR_RULE_COMPILER"] = (build / "rules/compile-rules").as_posix()

    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        wheel = build_wheel(target, folder, settings, scratch)
        shutil.copy(wheel, dist)
        version = wheel.name.split("-")[1]
        tree = scratch / f"tensordoctor-{version}-{target.name}"
        program = folder / target.program
        lay_out(tree, program, program if target.is_native else build / "tensordoctor")
        kind = "zip" if target.system == "Windows" else "gztar"
        shutil.make_archive(str(dist / tree.name), kind, scratch, tree.name, owner="root", group="root")
        if target.debian:
            build_deb(tree, scratch / "deb", version, target.debian, dist)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "targets", nargs="*", metavar="TARGET", help=f"all, or of {', '.join(TARGETS)}; default: this one"
    )
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="with a native build, for the others")
    options = parser.parse_args()
    native = [name for name, target in TARGETS.items() if target.is_native]
    names = list(TARGETS) if options.targets == ["all"] else options.targets or native
    if unknown := set(names) - set(TARGETS):
        parser.error(f"no target is named {unknown.pop()}")

    os.umask(0o022)
    dist = ROOT / "dist"
    dist.mkdir(exist_ok=True)
    for name in names:
        package(TARGETS[name], options.build.resolve(), dist)
    run_module("build", "--sdist", "--no-isolation", "--outdir", dist, ROOT)
    (dist / "SHA256SUMS").write_text(
        "".join(
            f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
            for path in sorted(dist.glob("tensordoctor*"))
        )
    )


if __name__ == "__main__":
    main()
