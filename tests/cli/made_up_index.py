"""A package index of made-up wheels on the loopback interface, and the history that is generated from it."""

import io
import sys
import zipfile

import pytest

PACKAGE_LIST = """
providers = ["gears", "gears-classic"]
dependents = ["clock", "tower"]
[successors]
gears = ["gears-classic"]
"""


class Index:
    def __init__(self, shell, server):
        self.shell = shell
        self.server = server
        self.wheels = {}
        self.files = {name: [] for name in ("gears", "gears-classic", "clock", "tower")}
        self.history = shell.work / "history"

    def publish(self, package, version, files, tag="py3-none-any", yanked=False):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text)
        name = f"{package.replace('-', '_')}-{version}-{tag}.whl"
        self.wheels[package, version] = files
        self.server.pages[f"/{name}"] = (200, {}, packed.getvalue())
        size = len(packed.getvalue())
        self.files[package].append(
            {"filename": name, "url": f"/{name}", "size": size, "upload-time": "2024-01-01T00:00:00Z", "yanked": yanked}
        )

    def generate(self):
        """Returns the wheels that it fetched."""
        from conftest import BUILD, ROOT

        for package, files in self.files.items():
            self.server.pages[f"/{package}/"] = (200, {}, {"files": files})
        self.server.requests.clear()
        options = {
            "--survey": BUILD / "rules/survey-release",
            "--cache": self.shell.folder / "cache",
            "--packages": self.shell.write("packages.toml", PACKAGE_LIST),
            "--output": self.history,
            "--index-url": self.server.url,
        }
        words = [word for pair in options.items() for word in pair]
        done = self.shell.run(sys.executable, "-B", ROOT / "tools/name_history.py", *words)
        assert done.code == 0, done.err
        return sorted({path.strip("/").rpartition("-py3")[0] for path, _ in self.server.requests if ".whl" in path})

    def check(self, text, *options):
        return self.shell.check("--rules", self.history, "--from", "-", *options, stdin=text)


@pytest.fixture
def index(shell, serve):
    return Index(shell, serve())
