"""The Windows build under Wine, on conda-forge's Windows Python."""

import http.server
import shutil
import threading

import pytest
from conftest import BROKEN, BUILD, FAULT, TOOLS, built, conda_environment, report, rules_in, run


def spelled(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {"WINEPREFIX": folder / "prefix", "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        self.work = folder / "Zoë's 数据"
        self.conda = conda_environment(folder / "conda", "win-64", "python=3.11", "pip")
        self.venv = self.work / ".venv"
        self.python = self.venv / "Scripts/python.exe"
        self.doctor = self.venv / "Scripts/tensordoctor.exe"
        self.work.mkdir()
        self.run("winecfg", "-v", "win10")
        self.run(self.conda / "python.exe", "-m", "venv", spelled(self.venv))
        self.run(self.python, "-m", "pip", "install", "--no-index", spelled(built("*win_amd64.whl")))
        target = [
            "--python-platform",
            "windows",
            "--python-version",
            "3.11",
            "--target",
            self.venv / "Lib/site-packages",
        ]
        run(TOOLS / "uv", "pip", "install", "--link-mode=copy", *target, *BROKEN)

    def run(self, *command, **options):
        return run("wine", *command, cwd=self.work, **self.variables | options)

    def report(self, *command, **options):
        return report("wine", *command, cwd=self.work, **self.variables | options)


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    built("*win_amd64.whl")
    machine = Wine(tmp_path_factory.mktemp("wine"))
    yield machine
    run("wineserver", "--kill", check=False, **machine.variables)
    shutil.rmtree(machine.folder)


def test_unit_tests_and_rules(wine):
    run("cmake", "--build", BUILD / "release/windows-x86_64", "--target", "unit-tests")
    assert "All tests passed" in wine.run(BUILD / "release/windows-x86_64/tests/unit-tests.exe").stdout
    assert " 0 failed" in wine.run(wine.doctor, "rules", "test").stdout


def test_a_broken_venv_however_it_is_named(wine):
    for command in ([wine.doctor], [wine.doctor, "--python", spelled(wine.venv)], [wine.python, "-m", "tensordoctor"]):
        document = wine.report(*command)
        assert rules_in(document) == [FAULT]
        assert document["facts"]["os.family"]["value"] == "windows"
        assert document["facts"]["python.prefix"]["value"].endswith("/Zoë's 数据/.venv")
    assert document["problems"] == ["compiled libraries were not analysed, since only those of Linux can be read"]


def test_the_import_path_is_pythons_own(wine):
    for python in (wine.python, wine.conda / "python.exe"):
        truth = wine.run(python, "-Xutf8", "-c", "import sys; print(*sys.path[1:], sep=chr(10))").stdout
        facts = wine.report(wine.doctor, "--no-redact", "--python", spelled(python))["facts"]
        assert facts["python.path"]["value"] == truth.replace("\\", "/").splitlines()


def test_a_healthy_conda_environment_on_path(wine):
    outside = shutil.copy(wine.doctor, wine.folder)
    # Wine would put its own DLL, which has no version, in place of Microsoft's.
    document = wine.report(outside, WINEPATH=spelled(wine.conda), WINEDLLOVERRIDES="msvcp140=n")
    assert rules_in(document) == ["nearby-venv-not-active"]
    assert document["facts"]["python.environment"]["value"] == "conda"
    assert document["facts"]["os.vc_runtime"]["value"].startswith("14.")
    assert document["facts"]["os.version"]["value"] == "10"
    assert document["facts"]["driver.status"]["value"] == "no-hardware"


def test_a_venv_whose_base_is_gone(wine):
    dead = wine.folder / "dead"
    wine.run(wine.conda / "python.exe", "-m", "venv", "--without-pip", spelled(dead))
    (dead / "pyvenv.cfg").write_text("home = C:\\Gone\nversion = 3.11.0\n")
    assert wine.report(wine.doctor, "--python", spelled(dead))["facts"]["python.status"]["value"] == "dead-venv"


def test_run_passes_arguments_and_the_status_on(wine):
    words = ['a "b" c\\', "", "é&|", 'x\\"y']
    code = "import sys; print(ascii(sys.argv[1:])); sys.exit(7)"
    done = wine.run(wine.doctor, "run", "--", spelled(wine.python), "-c", code, *words, check=False)
    assert (done.returncode, done.stdout.strip()) == (7, ascii(words))
    assert FAULT in done.stderr


def test_files_with_any_name_are_read_and_replaced(wine):
    (wine.work / "列表.txt").write_text("\r\n".join(BROKEN), encoding="utf-16")
    for _ in range(2):
        assert wine.run(wine.doctor, "--from", "列表.txt", "-o", "résumé.txt", check=False).returncode == 1
    assert FAULT in (wine.work / "résumé.txt").read_text()


def test_a_url_is_read_through_a_redirect(wine):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/list?x=1" else 302)
            self.send_header("Location", "/list?x=1")
            self.end_headers()
            self.wfile.write("\n".join(BROKEN).encode())

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        document = wine.report(wine.doctor, "--from", f"http://127.0.0.1:{server.server_port}/moved")
        server.shutdown()
    assert rules_in(document) == [FAULT]
