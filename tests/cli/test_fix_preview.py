"""Plans that are held to their own wheels before anything is installed."""

import tarfile

import pytest


@pytest.fixture(params=["pip", "uv"])
def any_world(request, world):
    if request.param == "uv":
        world.use_uv()
    return world


@pytest.fixture
def uv_world(world):
    world.use_uv()
    return world


def offer_gears(world, installed, having):
    for version in ("0.1", "0.4", "0.9", "1.0", "1.1", "1.1.3", "1.1.4", "1.2", "1.7", "2.0", "2.3", "3.0"):
        world.offer("gear", version, code="cog = 1" if version in having else "", installed=version == installed)


def test_a_release_that_would_break_another_import_is_passed_over(any_world):
    any_world.clash()
    any_world.have("app", "1.0", "gadget", code="from gadget import dial")
    (any_world.venv.site / "gadget/__init__.py").write_text("dial = 1")
    any_world.offer("gadget", "2.0")
    any_world.offer("widget", "1.0")
    before = any_world.files()
    assert any_world.changes() == {"widget": "1.0"}
    assert any_world.changes("--quick") == {"gadget": "2.0"}
    assert any_world.files() == before


def test_a_fault_of_the_new_release_is_cured_in_the_same_plan(uv_world):
    uv_world.clash()
    uv_world.offer("gadget", "2.0", "gear", code="from gear import cog")
    offer_gears(uv_world, "3.0", having=["1.7", "2.0"])
    assert uv_world.changes() == {"gadget": "2.0", "gear": "2.0"}


def test_a_module_that_the_new_release_drops_is_not_seen_through_its_old_folder(uv_world):
    uv_world.have("gadget", "1.0", more={"gadget/old/__init__.py": ""})
    (uv_world.venv.site / "gadget/old/__pycache__").mkdir()
    uv_world.have("widget", "2.0")
    uv_world.have("app", "1.0", "gadget", code="import gadget.old")
    uv_world.offer("gadget", "2.0")
    assert "brings another fault: app 1.0 needs the module 'gadget.old'" in uv_world.reasons()


def test_wheels_are_read_and_never_run(uv_world, tmp_path):
    uv_world.clash()
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    uv_world.offer("gadget", "2.0", code=code, more={"gadget.pth": f"import os; {code}\n"})
    assert uv_world.changes() == {"gadget": "2.0"}
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("installed", "having", "nearest"),
    [
        ("3.0", ["0.9", "1.0", "1.1", "1.1.3"], "1.1.3"),
        ("3.0", ["2.3"], "2.3"),
        ("1.1.4", ["1.1.3"], "1.1.3"),
        ("0.1", ["1.2", "1.7", "2.0", "2.3", "3.0"], "1.2"),
    ],
)
def test_the_nearest_release_that_has_the_name_is_found_without_a_history(uv_world, installed, having, nearest):
    uv_world.have("app", "1.0", "gear", code="from gear import cog")
    offer_gears(uv_world, installed, having)
    assert uv_world.changes() == {"gear": nearest}


def test_or_else_the_nearest_release_that_does_without_it(uv_world):
    uv_world.have("gear", "1.0")
    for version in ("1.0", "1.1", "1.5", "2.0", "4.0"):
        code = "from gear import cog" if version < "1.5" else "import gear"
        uv_world.offer("app", version, "gear", code=code, installed=version == "1.0")
    assert uv_world.changes() == {"app": "1.5"}


def test_a_commands_script_is_read_for_the_search(shell, uv_world):
    uv_world.have("app", "1.0", "gear", more={"app/extra.py": "from gear import cog"})
    offer_gears(uv_world, "3.0", having=["1.7"])
    shell.write("main.py", "import app.extra\n")
    answer = uv_world.plan("--apply", "--yes", "--", "python", "main.py")
    assert (answer["ending"], len(answer["rounds"])) == ("passes", 1)
    assert uv_world.installed == ["app-1.0", "gear-1.7"]


def test_a_fault_that_was_hidden_and_has_no_cure_does_not_block_the_first_cure(uv_world):
    uv_world.have("app", "1.0", "gear", code="from gear import cog\nimport nowhere_to_be_had")
    offer_gears(uv_world, "3.0", having=["2.3"])
    plan = uv_world.plan()
    assert [change["to"] for change in plan["changes"]] == ["2.3"]
    assert "nowhere_to_be_had" in plan["unresolved"][0]["title"]


def test_an_interruption_leaves_no_wheels_behind(shell, world):
    world.clash()
    world.offer("gadget", "2.0")
    stop = "import atexit, os, sys; '--target' in sys.orig_argv and atexit.register(os.kill, os.getppid(), 2)\n"
    (world.venv.site / "stop.pth").write_text(stop)
    (shell.folder / "tmp").mkdir()
    result = shell.doctor("fix", TMPDIR=shell.folder / "tmp")
    assert result.code == 2 and "interrupted" in result.err
    assert not list((shell.folder / "tmp").glob("tensordoctor-*"))


def test_the_size_of_the_download_is_shown(shell, world, serve):
    world.clash()
    world.offer("gadget", "2.0")
    wheel = "gadget-2.0-py3-none-any.whl"
    server = serve()
    server.pages[f"/{wheel}.metadata"] = (200, {}, "Metadata-Version: 2.1\nName: gadget\nVersion: 2.0\n")
    entry = {
        "filename": wheel,
        "url": f"/{wheel}",
        "hashes": {"sha256": "0" * 64},
        "core-metadata": True,
        "size": 250_000_000,
    }
    kind = {"Content-Type": "application/vnd.pypi.simple.v1+json"}
    server.pages |= {"/gadget/": (200, kind, {"files": [entry]}), "/widget/": (200, kind, {"files": []})}
    shell.variables |= {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "PIP_INDEX_URL": server.url}
    world.use_uv()
    said = " ".join(shell.doctor("fix").out.split())
    assert "The download is 250 MB" in said and "No wheel of gadget 2.0 was read" in said
    assert world.plan()["changes"][0]["download_bytes"] == 250_000_000


def test_a_plan_leaves_the_output_file_of_uvs_settings_alone(shell, uv_world):
    uv_world.clash()
    uv_world.offer("gadget", "2.0")
    lock = shell.write("pylock.toml", "# mine\n")
    plan = uv_world.plan(UV_CONFIG_FILE=shell.write("uv.toml", '[pip]\noutput-file = "pylock.toml"\n'))
    assert plan["changes"] and lock.read_text() == "# mine\n"


def test_a_new_package_without_a_wheel_may_have_any_module(shell, uv_world):
    uv_world.clash()
    uv_world.offer("gadget", "2.0", "gear", code="import cogs")
    with tarfile.open(uv_world.index / "gear-1.0.tar.gz", "w:gz") as source:
        source.add(shell.write("PKG-INFO", "Metadata-Version: 2.2\nName: gear\nVersion: 1.0\n"), "gear-1.0/PKG-INFO")
        source.add(shell.write("build.toml", '[project]\nname = "gear"\nversion = "1.0"\n'), "gear-1.0/pyproject.toml")
    plan = uv_world.plan("--no-config", "--rules", "rules")
    assert [change["package"] for change in plan["changes"]] == ["gadget", "gear"]
    assert "No wheel of gear 1.0 was read" in plan["remarks"][0]


def test_plan_holds_back_what_would_stop_the_import(shell, uv_world):
    uv_world.offer("app", "1.0", "gear", code="from gear import cog")
    offer_gears(uv_world, None, having=["1.7", "2.0"])
    changes = shell.doctor("plan", "app", "--format", "json").json["changes"]
    assert {change["package"]: change["to"] for change in changes} == {"app": "1.0", "gear": "2.0"}


def test_a_package_that_refuses_the_cure_goes_back_one_major_version(uv_world):
    uv_world.clash()
    uv_world.offer("widget", "1.0")
    uv_world.have("lever", "5.1", "widget>=2")
    uv_world.offer("lever", "4.9", "widget")
    uv_world.offer("lever", "1.0")
    assert uv_world.changes() == {"widget": "1.0", "lever": "4.9"}


def test_in_a_large_environment_plan_goes_by_the_history_of_names(shell, uv_world):
    for number in range(101):
        uv_world.venv.install(f"filler{number}", "1.0")
    uv_world.offer("pydantic-ai-slim", "0.2.0", "opentelemetry-api")
    for version in ("1.43.0", "1.44.0"):
        uv_world.offer("opentelemetry-api", version)
    result = shell.doctor("plan", "pydantic-ai-slim==0.2.0", "--format", "json")
    assert result.json["changes"][0]["to"] == "1.43.0" and "Reading" not in result.err
