"""The simulated loader against the real one, and our ELF reader against readelf.

TENSORDOCTOR_LIBRARIES adds a folder, such as an environment full of wheels, to the files that are compared.
"""

import collections
import json
import os
import random
import re
import sysconfig
from pathlib import Path

import pytest
from conftest import BUILD
from library_graphs import Graph, Workshop, run

REAL_DLOPEN = """
import ctypes, json, os, sys
for home in sys.argv[1:]:
    if os.fork() == 0:
        try:
            if os.path.exists(home + "/first.so"):
                ctypes.CDLL(home + "/first.so", ctypes.RTLD_GLOBAL)
            ctypes.CDLL(home + "/entry.so")
            answer = sorted({line[line.find("/"):].strip() for line in open("/proc/self/maps") if "/g" in line})
        except OSError as error:
            answer = str(error)
        print(json.dumps(answer), flush=True)
        os._exit(0)
    os.wait()
"""
KINDS = {"cannot open": "library", "not found": "version", "undefined symbol": "symbol", "invalid ELF": "file"}


def add_routes(shell, venv, names):
    rows = [{"key": name, "global": [f"{name}/first.so"], "entries": [f"{name}/entry*.so"]} for name in names]
    shell.write("rules/load-routes.yaml", json.dumps({"source": "a test", "rows": rows}))
    for name in names:
        venv.install(name, "1")


def test_the_simulator_agrees_with_dlopen(shell, venv):
    workshop, on_path = Workshop(shell.folder / "workshop"), shell.folder / "generated"
    graphs = [Graph(seed, workshop, venv.site, on_path) for seed in range(int(os.environ.get("GRAPHS", 240)))]
    add_routes(shell, venv, [graph.name for graph in graphs])
    shell.variables["LD_LIBRARY_PATH"] = f"/missing;{on_path}"
    real = shell.run(venv.python, "-c", REAL_DLOPEN, *(graph.home for graph in graphs)).out.splitlines()
    result = shell.doctor("facts", "--rules", "rules")
    failures = {failure["package"]: failure for failure in result.json["load_failures"]}

    seen = collections.Counter()
    for graph, answer in zip(graphs, map(json.loads, real), strict=True):
        if isinstance(answer, list):
            ours = [path for path in answer if path.startswith(str(shell.folder))]
            assert sorted(result.fact(f"{graph.name}.loads") or [failures[graph.name]]) == ours
            seen["loads"] += 1
            continue
        kind = next(kind for text, kind in KINDS.items() if text in answer)
        assert failures.get(graph.name, {}).get("kind") == kind, answer
        assert kind != "library" or answer.startswith(failures[graph.name]["name"])
        seen[kind] += 1
    assert min(seen[kind] for kind in ["loads", *KINDS.values()]) >= 5, seen


def readelf(path):
    text = run("readelf", "-W", "--dynamic", "--segments", "--version-info", "--dyn-syms", path)
    definitions, _, needs = text.partition("Version needs section")
    return {
        **{key: "".join(re.findall(rf"Library {key}: \[(.*)\]", text)) for key in ("soname", "rpath", "runpath")},
        "needed": re.findall(r"Shared library: \[(.*)\]", text),
        "versions": re.findall(r"Cnt: \d+  Name: (\S+)", definitions),
        "version_needs": re.findall(r"  Name: (\S+)  Flags", needs),
        "undefined": re.findall(r" GLOBAL +\w+ +UND (\S+)", text),
        "executable_stack": bool(re.search(r"GNU_STACK .*E ", text)),
    }


def test_the_reader_agrees_with_readelf():
    folders = [
        Path(sysconfig.get_path("platstdlib"), "lib-dynload"),
        *filter(None, [os.environ.get("TENSORDOCTOR_LIBRARIES")]),
    ]
    paths = [path for folder in folders for path in Path(folder).rglob("*.so*") if re.search(r"\.so[\d.]*$", path.name)]
    paths += [run("c++", f"-print-file-name={name}").strip() for name in ("libstdc++.so.6", "libm.so.6")]
    for path, line in zip(paths, run(BUILD / "tests/elf-dump", *paths).splitlines(), strict=True):
        assert json.loads(line) == readelf(path), path


@pytest.fixture
def library(shell, venv):
    """Builds `NAME/entry.so` for a package with a route, which needs version V2 of `libneeded.so`."""
    workshop = Workshop(shell.folder / "workshop")
    good, entry = venv.site / "pkg/lib/libneeded.so", venv.site / "pkg/entry.so"
    add_routes(shell, venv, ["pkg"])
    workshop.link(good, ["define0"], ["-soname", good.name], "new")
    workshop.link(entry, ["strong0", "define1"], [good, "--enable-new-dtags", "-rpath", "$ORIGIN/lib"])
    workshop.link(shell.folder / "old/libneeded.so", ["define0"], [], "old")
    assert shell.check("--rules", "rules").findings == []
    return good


def test_a_shadowing_library_is_named_with_what_it_hides(shell, library):
    (finding,) = shell.check("--rules", "rules", LD_LIBRARY_PATH=shell.folder / "old").json["findings"]
    assert (finding["rule"], finding["subjects"]) == ("library-shadowed", ["pkg", "env:LD_LIBRARY_PATH"])
    assert finding["evidence"][:2] == [
        f"{shell.folder}/old/libneeded.so wins, through LD_LIBRARY_PATH",
        f"it hides {library}",
    ]


def test_a_library_that_is_too_old_or_gone(shell, library):
    (shell.folder / "old/libneeded.so").replace(library)
    assert shell.check("--rules", "rules").findings == [("error", "symbol-version-missing")]
    # The package may preload it from there.
    library.replace(library.parent.parent / library.name)
    assert shell.check("--rules", "rules").findings == []
    (library.parent.parent / library.name).unlink()
    assert shell.check("--rules", "rules").findings == [("error", "missing-library")]
    shell.variables["LD_PRELOAD"] = "absent.so"
    assert shell.check("--rules", "rules").findings == [("error", "missing-library")]


def test_the_conda_package_that_lost_a_library_is_named(shell, venv, library):
    library.unlink()
    for record, file in (("needed-devel-1.0-h0_0", "lib/libneeded.so.a"), ("the-lib-3.9-h1_0", "lib/libneeded.so")):
        shell.write(venv.prefix / f"conda-meta/{record}.json", json.dumps({"files": [file]}))
    (finding,) = shell.check("--rules", "rules").json["findings"]
    assert finding["title"] == "pkg 1 needs libneeded.so, which the conda package the-lib 3.9 has lost"
    assert "--force-reinstall" in finding["fixes"][0]["command"]
    assert "the-lib==3.9" in finding["fixes"][0]["command"]
    # It is not lost, but out of the loader's way.
    shell.write(venv.prefix / "lib/libneeded.so", "")
    assert shell.check("--rules", "rules").findings == [("error", "missing-library")]


def test_a_truncated_library_is_a_finding_about_it(shell, library):
    for size in (1000, 10, 0):
        library.write_bytes(library.read_bytes()[:size])
        (finding,) = shell.check("--rules", "rules").json["findings"]
        assert finding["rule"] == "damaged-binary"
        assert "libneeded.so" in finding["title"]


def test_damaged_libraries_never_crash_us(shell, venv, library):
    names = [f"bad{seed}" for seed in range(300)]
    add_routes(shell, venv, names)
    original = (library.parent.parent / "entry.so").read_bytes()
    used = [i for i, byte in enumerate(original) if byte]
    for name in names:
        content, choose = bytearray(original), random.Random(name)
        for _ in range(12):
            content[min(choose.choice(used) + choose.randrange(8), len(content) - 1)] = choose.choice([0, 1, 127, 255])
        (venv.site / name / "entry.so").write_bytes(content)
    result = shell.check("--rules", "rules", LD_LIBRARY_PATH=library.parent)
    assert (result.code, result.json["problems"]) == (1, [])
    assert ("error", "damaged-binary") in result.findings


@pytest.mark.parametrize("token", ["$LIB", "${LIB}", "$PLATFORM"])
def test_a_token_in_the_library_path_gives_no_false_error(shell, venv, library, token):
    folders = {"LD_LIBRARY_PATH": f"{shell.folder}/opt/{token}"}
    # The real loader says where it looks.
    searched = shell.run("true", LD_DEBUG="libs", **folders).err.partition("search path=")[2].split()[0]
    folder = Path(searched.split(":")[-1])
    folder.mkdir(parents=True)
    library.replace(folder / library.name)
    assert shell.run("python", "-c", f"import ctypes; ctypes.CDLL('{venv.site}/pkg/entry.so')", **folders).code == 0
    result = shell.check("--rules", "rules", **folders)
    assert result.findings == [] and (result.fact("loader.status") == "analysed") == ("LIB" in token)
    assert shell.check("--rules", "rules").findings == [("error", "missing-library")]
