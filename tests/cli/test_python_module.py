"""tensordoctor.check() and %tensordoctor, laid out in a venv as the wheel is."""

import json
import os
import re
import shutil
import textwrap

import pytest
from conftest import DOCTOR, ROOT


def install_module(prefix):
    site = next(prefix.glob("lib/python*/site-packages"))
    shutil.copytree(ROOT / "packaging/python/tensordoctor", site / "tensordoctor")
    (prefix / "bin/tensordoctor").symlink_to(DOCTOR)


@pytest.fixture
def program(shell, venv):
    """Runs a script that is not in the working folder, with no environment active."""
    install_module(venv.prefix)

    def run(code):
        script = shell.write("../app/main.py", "import sys, tensordoctor\n" + textwrap.dedent(code))
        done = shell.run(venv.python, script, PATH="/usr/bin:/bin", VIRTUAL_ENV="")
        assert (done.code, done.err) == (0, "")
        return done

    return run


def test_a_healthy_environment_is_clear_and_no_package_is_imported(venv, program):
    venv.install("torch", "2.6.0", files={"torch/__init__.py": "print('imported')\n"})
    assert program("r = tensordoctor.check(); print(r.checked, r.verdict, r.findings)").out == "True clear []\n"


def test_findings_have_the_keys_of_the_json_as_attributes(shell, venv, program):
    venv.install("numpy", "2.1.0")
    venv.install("pandas", "2.0.3")
    done = program("""
        import json
        report = tensordoctor.check(quick=True)
        first = report.findings[0]
        print(json.dumps([report.verdict, vars(first), first.fixes[0].install, str(report)]))
    """)
    verdict, finding, install, text = done.json
    expected = shell.check("--quick", "--python", venv.python, VIRTUAL_ENV="").json["findings"][0]
    assert verdict == "problems" and install == expected["fixes"][0]["install"]
    assert all(finding[key] == expected[key] for key in expected if key != "fixes")
    assert expected["title"] in text and "\x1b" not in text


def test_a_library_can_call_it_while_its_own_import_fails(venv, program):
    code = "try:\n    from lacker import gone\nexcept ImportError:\n"
    code += "    import tensordoctor\n    report = tensordoctor.check(quick=True)\n"
    venv.install("asker", "1.0", files={"asker/__init__.py": code})
    venv.install("lacker", "2.0")
    done = program("import asker; print(asker.report.findings[0].title)")
    assert done.out == "asker 1.0 needs the name 'gone', which lacker 2.0 lacks\n"


def test_the_real_import_path_counts(shell, venv, program):
    venv.install("numpy", "1.26.4")
    venv.install("pandas", "2.0.3")
    venv.install("numpy", "2.1.0", site=shell.folder / "added")
    shell.write("pandas.py", "")
    assert program("print(tensordoctor.check().verdict)").out == "clear\n"
    added = program(f"sys.path.insert(0, {str(shell.folder / 'added')!r}); print(tensordoctor.check())")
    assert "numpy 2.1.0" in added.out and "1 error" in added.out


def test_a_path_is_checked_whatever_its_name(shell, program):
    shell.write("fix/train.py", "import gadget\n")
    assert "module-not-installed" in program("print(repr(tensordoctor.check('fix')))").out


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        ("import os; os.remove(sys.prefix + '/bin/tensordoctor')", "the program is missing"),
        ("sys.frozen = True", "no Python interpreter of its own"),
        ("open('tensordoctor.toml', 'w').write('[')", "tensordoctor.toml"),
    ],
)
def test_a_check_that_cannot_be_made_raises_nothing(program, harm, reason):
    said = program(f"{harm}; r = tensordoctor.check(); print(r.checked, r.verdict, r)").out
    assert said.startswith("False inconclusive") and reason in said


def test_python_m_imports_no_file_of_the_working_folder(shell, venv):
    install_module(venv.prefix)
    for name in ("json", "typing", "subprocess"):
        shell.write(f"{name}.py", "open('ran', 'w')\n")
    assert "local-file-shadows-package" in shell.run("python", "-m", "tensordoctor").out
    assert not (shell.work / "ran").exists()


def replacing(venv, version, code):
    """Python that installs this release of gadget in place of any other."""
    files = {
        "gadget/__init__.py": code,
        f"gadget-{version}.dist-info/METADATA": f"Name: gadget\nVersion: {version}\n",
        f"gadget-{version}.dist-info/RECORD": "gadget/__init__.py,,\n",
    }
    return (
        f"import importlib, pathlib, shutil, time; time.sleep(0.05); site = pathlib.Path({str(venv.site)!r})\n"
        "for old in site.glob('gadget*'): shutil.rmtree(old)\n"
        f"for name, text in {files!r}.items():\n"
        "    (site / name).parent.mkdir(exist_ok=True); (site / name).write_text(text)\n"
        "importlib.invalidate_caches()\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "use", "title"),
    [
        ("__version__ = '1.0'", "__version__ = '2.0'", "pass", "gadget 1.0 is still in memory, but 2.0 has since"),
        ("", "def new(): pass", "from gadget import new", "gadget changed on disk after it was imported"),
    ],
)
def test_a_package_that_changed_after_its_import_asks_for_a_restart(venv, program, old, new, use, title):
    venv.install("gadget", "1.0", files={"gadget/__init__.py": old})
    show = "print([finding.title for finding in tensordoctor.check().findings])"
    said = program(f"import gadget\n{replacing(venv, '2.0', new)}try: {use}\nexcept ImportError: {show}\nelse: {show}")
    assert re.fullmatch(rf"\['{title}[^']*'\]\n", said.out)


@pytest.mark.parametrize("code", ["__version__ = '2.0'", "__version__ = '0.1'", "__version__ = '.'.join('200')"])
def test_installing_and_then_importing_needs_no_restart(venv, program, code):
    assert program(f"{replacing(venv, '2.0', code)}import gadget\nprint(tensordoctor.check().verdict)").out == "clear\n"


@pytest.mark.parametrize("python", [path for path in os.environ.get("TENSORDOCTOR_PYTHONS", "").split(":") if path])
def test_on_other_pythons(shell, python):
    if shell.run(python, "-m", "venv", "--without-pip", "env").code != 0:
        pytest.skip("it has no venv")
    install_module(shell.work / "env")
    code = "import tensordoctor\ntry: import seaborn\nexcept ImportError: print(repr(tensordoctor.check()))"
    assert "module-not-installed" in shell.run("env/bin/python", "-c", code).out


@pytest.fixture
def cell(shell, venv):
    """Runs a cell in a real kernel of the venv, and gives all that it shows, by MIME type."""
    ipykernel = pytest.importorskip("ipykernel")
    manager_module = pytest.importorskip("jupyter_client.manager")
    kernelspec = pytest.importorskip("jupyter_client.kernelspec")
    install_module(venv.prefix)
    # The kernel's own packages come from this Python, and leave the import path once it runs.
    borrowed = os.path.dirname(os.path.dirname(ipykernel.__file__))
    start = (
        f"import sys; sys.path.append({borrowed!r}); from ipykernel import kernelapp; kernelapp.launch_new_instance()"
    )
    spec = {
        "argv": [str(venv.python), "-c", start, "-f", "{connection_file}"],
        "display_name": "a",
        "language": "python",
    }
    shell.write("../kernels/venv/kernel.json", json.dumps(spec))
    specs = kernelspec.KernelSpecManager(kernel_dirs=[str(shell.folder / "kernels")])
    manager = manager_module.KernelManager(kernel_name="venv", kernel_spec_manager=specs)
    manager.start_kernel(cwd=shell.work, env=shell.variables)
    client = manager.client()
    client.start_channels()

    def run(code):
        shown = {}

        def keep(message):
            content = message["content"]
            shown.update(content.get("data", {}), **{key: content[key] for key in ("text", "ename") if key in content})

        client.execute_interactive(code, output_hook=keep, timeout=60)
        return shown

    try:
        client.wait_for_ready(timeout=60)
        run(f"%load_ext tensordoctor\nimport sys; sys.path.remove({borrowed!r})")
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_the_magic_in_a_real_kernel(venv, cell):
    assert "No known environment problem" in cell("%tensordoctor")["text/plain"]

    assert cell("raise OSError('<script>alert(1)</script>')")["ename"] == "OSError"
    shown = cell("%tensordoctor --quick")
    assert list(shown) == ["text/plain"] and "<script>alert(1)</script>" in shown["text/plain"]

    assert cell("import seaborn")["ename"] == "ModuleNotFoundError"
    assert "[module-not-installed]" in cell("%tensordoctor")["text/plain"]
    assert "unrecognized arguments" in cell("%tensordoctor --bad")["text"]

    cell("import gadget")
    cell(replacing(venv, "1.0", ""))
    assert "run it again" in cell("%tensordoctor")["text/plain"]
    cell("import gadget")
    assert "No known environment problem" in cell("%tensordoctor")["text/plain"]

    cell(replacing(venv, "2.0", "new = 1"))
    told = cell("%tensordoctor")["text/plain"]
    assert "gadget changed on disk after it was imported" in told and "Restart the kernel" in told
