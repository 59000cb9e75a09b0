"""Cures without a rule, with the real uv and an index on the loopback interface that dates its files."""

import zipfile

import pytest

MAIN = ("--", "python", "main.py")


@pytest.fixture
def publish(shell, world, serve):
    server = serve()
    listed = {}
    shell.variables |= {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "PIP_INDEX_URL": server.url}
    shell.write("main.py", "import app\n")
    world.use_uv()

    def release(day, name, version, *requires, **options):
        world.offer(name, version, *requires, **options)
        wheel = f"{name}-{version}-py3-none-any.whl"
        server.pages[f"/{wheel}"] = (200, {}, (world.index / wheel).read_bytes())
        metadata = zipfile.Path(world.index / wheel, f"{name}-{version}.dist-info/METADATA").read_text()
        server.pages[f"/{wheel}.metadata"] = (200, {}, metadata)
        entry = {
            "core-metadata": True,
            "filename": wheel,
            "url": f"/{wheel}",
            "hashes": {},
            "upload-time": f"{day}T12:00:00Z",
        }
        listed.setdefault(name, []).append(entry)
        kind = {"Content-Type": "application/vnd.pypi.simple.v1+json"}
        server.pages[f"/{name}/"] = (200, kind, {"files": listed[name]})

    return release


def commit_on(shell, day):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    assert shell.run("git", "init", "-q").code == 0
    when = {"GIT_COMMITTER_DATE": f"{day}T12:00:00Z"}
    assert shell.run("git", *identity, "commit", "--allow-empty", "-m", "Start", **when).code == 0


def test_the_provider_and_what_must_follow_it_go_back_to_the_askers_release(world, publish):
    publish("2023-03-10", "app", "1.0", "gear", code="from gear import cog", installed=True)
    publish("2022-01-01", "gear", "1.0", code="cog = 1")
    publish("2023-03-10", "gear", "1.1", code="cog = 1")
    publish("2023-03-11", "gear", "1.2")
    publish("2025-01-01", "gear", "2.0", installed=True)
    publish("2023-01-01", "lever", "1.0", "gear")
    publish("2025-01-01", "lever", "2.0", "gear>=2", installed=True)
    publish("2023-01-01", "other", "1.0")
    publish("2025-01-01", "other", "2.0", installed=True)
    assert world.changes() == {"gear": "1.1", "lever": "1.0"}
    assert world.plan("--apply", "--yes", *MAIN)["ending"] == "passes"


def test_a_clash_with_a_major_package_does_not_send_the_provider_to_its_first_release(world, publish):
    publish("2023-03-10", "app", "1.0", "gear", code="from gear import cog", installed=True)
    publish("2020-01-01", "gear", "0.1")
    publish("2023-01-01", "gear", "1.0", "numpy<2", code="cog = 1")
    publish("2025-01-01", "gear", "2.0", "numpy", installed=True)
    publish("2023-01-01", "numpy", "1.24.0")
    publish("2025-01-01", "numpy", "2.2.0", installed=True)
    publish("2023-01-01", "lever", "1.0", "numpy")
    publish("2025-01-01", "lever", "2.0", "numpy>=2", installed=True)
    assert world.changes() == {"gear": "1.0", "numpy": "1.24.0", "lever": "1.0"}


def test_a_provider_that_was_split_off_later_gives_way_to_its_parent(world, publish):
    publish("2023-03-10", "app", "1.0", "gear", code="from gear import cog", installed=True)
    publish("2023-01-01", "gear", "1.0", code="cog = 1")
    world.venv.install("gear", "2.0", ["gearlib"], files={"gear-notes.txt": ""})
    world.venv.install("gearlib", "2.0", files={"gear/__init__.py": "", "gear/new.py": ""})
    publish("2025-01-01", "gearlib", "2.0")
    assert world.changes("--apply", "--yes", *MAIN) == {"gear": "1.0", "gearlib": None}
    assert not (world.venv.site / "gear/new.py").exists()


def test_two_faults_of_one_import_are_cured_in_one_round(world, publish):
    code = "from gear import cog\nfrom lever import arm"
    publish("2023-03-10", "app", "1.0", "gear", "lever", code=code, installed=True)
    for name in ("gear", "lever"):
        publish("2023-01-01", name, "1.0", code="cog = arm = 1")
        publish("2025-01-01", name, "2.0", installed=True)
    answer = world.plan("--apply", "--yes", *MAIN)
    assert len(answer["rounds"]) == 1 and "as_of" not in answer
    assert world.installed == ["app-1.0", "gear-1.0", "lever-1.0"]


def test_a_provider_that_is_too_old_moves_up_to_that_day(world, publish):
    publish("2024-06-01", "app", "1.0", "gear", code="from gear import cog", installed=True)
    publish("2022-01-01", "gear", "1.0", installed=True)
    publish("2024-01-01", "gear", "2.0", code="cog = 1")
    publish("2025-01-01", "gear", "3.0")
    assert world.changes() == {"gear": "2.0"}


@pytest.fixture
def hidden_cause(world, publish):
    """The package at fault is in no traceback."""
    code = "import gear\nif gear.teeth * 2 > 10: [].pop()"
    publish("2023-03-10", "app", "1.0", "gear", code=code, installed=True)
    publish("2023-01-01", "gear", "1.0", "oil", code="teeth = 1")
    publish("2023-06-01", "gear", "1.5", "oil", code="teeth = 2")
    publish("2025-01-01", "gear", "2.0", code="teeth = 9", installed=True)
    publish("2022-01-01", "oil", "1.0")
    publish("2025-01-01", "oil", "2.0")
    return world


def test_everything_as_of_a_date(shell, hidden_cause):
    plan = hidden_cause.plan("--as-of", "2023-06-01")
    assert plan["as_of"] == "2023-06-01" and plan["commands"][0].endswith(" gear==1.5 oil==1.0")
    assert "gear" not in hidden_cause.changes("--as-of", "2023-06-01", "--keep", "gear")
    too_early = shell.doctor("fix", "--as-of", "2020-01-01")
    assert too_early.code == 2 and "No plan as of that day: uv says" in too_early.out
    assert "not a date" in shell.doctor("fix", "--as-of", "2023-02-30").err


def test_a_series_ends_with_the_day_of_the_askers_release(shell, hidden_cause):
    result = shell.doctor("fix", "--apply", "--yes", *MAIN)
    assert result.code == 0 and "as of 2023-03-10, the day of the release of app 1.0" in result.out
    assert hidden_cause.installed == ["app-1.0", "gear-1.0", "oil-1.0"]


def test_the_projects_last_commit_is_suggested_first(shell, hidden_cause):
    commit_on(shell, "2023-07-04")
    shell.write("log", shell.run("python", "main.py").err)
    advice = "the day of the project's last commit, may cure it:\n  tensordoctor fix --as-of 2023-07-04 --log log\n"
    assert advice in shell.doctor("fix", "--log", "log").out
    assert hidden_cause.changes(*MAIN) == {"gear": "1.5", "oil": "1.0"}


def test_an_installer_that_knows_no_dates_is_named(shell, world):
    world.have("gear", "1.0")
    if int(shell.doctor("facts").versions["pip"].split(".")[0]) >= 26:
        pytest.skip("this pip knows dates")
    result = shell.doctor("fix", "--as-of", "2023-01-01")
    assert result.code == 2 and "needs uv on PATH, or pip 26.0" in " ".join(result.out.split())
