"""`plan`, with real installers, made-up wheels, and a server on the loopback interface in place of PyTorch's index."""

import shlex

import pytest
from world import link_tool

# It passes for torch when it is imported for real.
ANYTHING = "import sys, unittest.mock; sys.modules[__name__] = unittest.mock.MagicMock()"
PASCAL = ("--assume", "gpu=GTX 1080", "--assume", "driver.version=580")
NEW_DRIVER = ("--assume", "gpu=A100", "--assume", "driver.version=580")
AMD = ("--assume", "gpu.gfx=gfx1100")


class Planner:
    def __init__(self, world, server):
        self.world, self.server = world, server

    def publish(self, label, name, version, *requires):
        """On the stand-in for PyTorch's index, and not on the default one."""
        self.world.offer(name, version, *requires, code=ANYTHING)
        wheel = self.world.index / f"{name.replace('-', '_')}-{version}-py3-none-any.whl"
        self.server.pages[f"/files/{wheel.name.replace('+', '%2B')}"] = (200, {}, wheel.read_bytes())
        wheel.unlink()
        earlier = self.server.pages.get(f"/{label}/{name}/", (200, {}, "<!DOCTYPE html>"))[2]
        link = f'<a href="/files/{wheel.name.replace("+", "%2B")}">{wheel.name}</a>'
        self.server.pages[f"/{label}/{name}/"] = (200, {"Content-Type": "text/html"}, earlier + link)

    def run(self, *words, **options):
        return self.world.shell.doctor("plan", "--torch-index", self.server.url, *words, **options)

    def json(self, *words):
        return self.run("--format", "json", *words).json

    def changes(self, *words):
        plan = self.json(*words)
        assert plan["unresolved"] == []
        return {change["package"]: change["to"] for change in plan["changes"]}

    def refusal(self, *words):
        result = self.run("--format", "json", *words)
        assert (result.code, result.json["verdict"], result.json["changes"]) == (1, "problems", [])
        return " ".join(result.json["unresolved"][0]["reasons"])


@pytest.fixture
def with_pip(world, serve):
    for version in ("2.7.1", "2.14.1", "2.16.0"):
        world.offer("torch", version)
    return Planner(world, serve())


@pytest.fixture
def with_uv(with_pip):
    with_pip.world.use_uv()
    return with_pip


@pytest.fixture(params=["with_pip", "with_uv"])
def with_either(request):
    return request.getfixturevalue(request.param)


def test_an_old_gpu_gets_the_last_build_with_its_kernels_and_that_can_be_undone(shell, world, with_either):
    with_either.publish("cu126", "torch", "2.14.1+cu126")
    applied = with_either.run("torch", *PASCAL, "--apply", "--yes", "--format", "json")
    assert (applied.json["status"], world.installed) == ("applied", ["torch-2.14.1+cu126"])
    assert applied.json["builds"][0]["index_url"] == f"{with_either.server.url}/cu126"
    assert shell.doctor("fix", "--undo", "--yes").code == 0
    assert world.installed == []


def test_the_printed_command_does_what_the_plan_says(shell, world, with_uv):
    with_uv.publish("rocm7.2", "torch", "2.14.1+rocm7.2", "triton-rocm", "gizmo")
    with_uv.publish("rocm7.2", "triton-rocm", "3.8.0")
    with_uv.publish("rocm7.2", "gizmo", "9.0")
    world.offer("gizmo", "1.0")
    [command] = with_uv.json("torch", *AMD)["commands"]
    assert world.installed == []
    assert shell.run(*shlex.split(command)).code == 0
    assert world.installed == ["gizmo-1.0", "torch-2.14.1+rocm7.2", "triton_rocm-3.8.0"]


def test_the_default_index_is_enough_where_its_build_fits(with_uv):
    assert with_uv.changes("torch", *NEW_DRIVER) == {"torch": "2.16.0"}
    assert with_uv.server.requests == []


def test_a_framework_that_is_only_needed_is_chosen_too_with_its_companions(world, with_uv):
    world.offer("app", "1.0", "torchvision")
    for version in ("0.29.1", "0.29.2"):
        world.offer("torchvision", version, "torch>=2.14")
    with_uv.publish("cu126", "torch", "2.14.1+cu126")
    with_uv.publish("cu126", "torchvision", "0.29.1+cu126", "torch>=2.14")
    assert with_uv.changes("app", *PASCAL) == {"app": "1.0", "torch": "2.14.1+cu126", "torchvision": "0.29.1+cu126"}


def test_a_companion_follows_the_installed_build(world, with_uv):
    world.have("torch", "2.7.1+cu118")
    world.offer("torchvision", "0.22.1", "torch==2.7.1")
    with_uv.publish("cu118", "torchvision", "0.22.1+cu118", "torch==2.7.1")
    assert with_uv.changes("torchvision", *NEW_DRIVER) == {"torchvision": "0.22.1+cu118"}
    assert "Nothing to install" in with_uv.run("torch", *NEW_DRIVER).out


def test_an_installed_build_that_does_not_fit_is_replaced_with_its_companions(world, with_either):
    world.have("torch", "2.7.1+cpu")
    world.have("torchvision", "0.22.1+cpu", "torch==2.7.1")
    world.offer("torchvision", "0.22.1", "torch==2.7.1")
    assert with_either.changes("torch", *NEW_DRIVER) == {"torch": "2.7.1", "torchvision": "0.22.1"}


def test_without_the_projects_index_the_default_one_serves_if_it_can(with_either):
    plan = with_either.json("torch", *PASCAL)
    assert plan["changes"] == [{"package": "torch", "from": None, "to": "2.7.1"}]
    assert plan["advice"][0]["command"].endswith(f"--index-url {with_either.server.url}/cu126")


def test_without_the_projects_index_a_gpu_is_not_given_the_wrong_build(world, with_uv):
    world.offer("app", "1.0", "torch")
    assert "could not get it there" in with_uv.refusal("torch", *AMD)
    assert "could not get it there" in with_uv.refusal("app", *AMD)


def test_a_dropped_gpu_is_named_also_where_another_package_asks(world, with_uv):
    world.offer("app", "1.0", "torch>=2.16")
    assert "dropped in 2.15" in with_uv.refusal("torch==2.16.0", *PASCAL)
    assert "Only torch>=1.13,<2.15 has builds for this machine" in with_uv.refusal("app", *PASCAL)


def test_a_build_may_be_an_extra_or_another_distribution(world, with_uv):
    world.offer("jax", "0.8.0", 'plugin12; extra == "cuda12"', 'plugin13; extra == "cuda13"')
    for name in ("plugin12", "plugin13"):
        world.offer(name, "1.0")
    world.have("onnxruntime", "1.26.0")
    world.offer("onnxruntime-gpu", "1.26.0")
    world.offer("onnxruntime-gpu", "1.30.0")
    changes = with_uv.changes("jax", "onnxruntime", "--assume", "gpu=A100", "--assume", "driver.version=535")
    assert changes == {"jax": "0.8.0", "plugin12": "1.0", "onnxruntime": None, "onnxruntime-gpu": "1.26.0"}


def test_a_release_with_no_build_for_a_lesser_gpu_runs_on_the_cpu(world, with_uv):
    world.offer("app", "1.0", "tensorflow>=2.21")
    world.offer("tensorflow", "2.21.0")
    plan = with_uv.json("app", "--assume", "os.family=macos", "--assume", "os.arch=arm64")
    assert [(build["version"], build["build"]) for build in plan["builds"]] == [("2.21.0", "cpu")]
    assert plan["advice"][0]["text"].endswith("It will run on the CPU.")


def test_two_frameworks_get_one_cuda(world, with_uv):
    world.offer("tensorflow", "2.22.0")
    with_uv.publish("cu126", "torch", "2.14.1+cu126")
    assert with_uv.changes("torch", "tensorflow", *NEW_DRIVER) == {"tensorflow": "2.22.0", "torch": "2.14.1+cu126"}


def test_what_is_newer_than_the_tables_is_said_to_be(world, with_uv):
    world.offer("torch", "2.99.0")
    assert "torch 2.99.0 is newer than the tables" in with_uv.run("torch", *NEW_DRIVER).out


def test_a_known_fault_is_steered_round_and_what_would_be_replaced_is_shown(world, with_uv):
    world.have("gadget", "1.0")
    world.offer("gadget", "2.0")
    for version in ("1.5", "2.0"):
        world.offer("widget", version)
    world.offer("app", "1.0", "widget")
    assert "gadget  1.0 -> 2.0" in with_uv.run("app").out
    assert with_uv.changes("app", "--keep", "gadget") == {"app": "1.0", "widget": "1.5"}
    assert "brings another fault: Fault 1" in with_uv.refusal("gadget==1.0", "widget>=2")


def test_a_floor_is_no_reason_to_take_an_old_release(world, with_uv):
    for version in ("1.0", "3.0"):
        world.offer("gizmo", version)
    assert with_uv.changes("gizmo>=1") == {"gizmo": "3.0"}


def test_a_missing_wheel_is_named_with_the_nearest_release_that_has_one(world, with_either):
    for version, tag in {"1.0": "cp27-none", "1.1": "py3-none", "2.0": "py3-none"}.items():
        world.offer("gizmo", version)
        wheel = world.index / f"gizmo-{version}-py3-none-any.whl"
        wheel.rename(wheel.with_name(f"gizmo-{version}-{tag}-any.whl"))
    reasons = with_either.refusal("gizmo==1.0")
    assert "gizmo==1.0 has no wheel for Python 3." in reasons and "The nearest release that has one is 1.1." in reasons


def test_requirements_files_are_followed(shell, world, with_uv):
    for name, version in (("gizmo", "1.0"), ("gizmo", "2.0"), ("app", "1.0")):
        world.offer(name, version)
    shell.write("needs/all.txt", "-r base.txt\n-c ../limits.txt\nabsent; python_version < '3'\n")
    shell.write("needs/base.txt", "gizmo  # any\n-r all.txt\n")
    shell.write("limits.txt", "gizmo<2\napp==1.0\n")
    assert with_uv.changes("-r", "needs/all.txt") == {"gizmo": "1.0"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--extra-index-url https://example.org/simple", "names an index"),
        ("-e .", "names a folder, file or URL"),
        ("gizmo @ https://example.org/gizmo-1.0-py3-none-any.whl", "names a folder, file or URL"),
        ("gizmo=1.0", "is not a requirement"),
    ],
)
def test_a_line_that_cannot_be_followed_is_refused(shell, with_pip, line, message):
    result = with_pip.run("-r", shell.write("requirements.txt", f"gadget\n{line}\n"))
    assert result.code == 2 and f"requirements.txt:2 {message}" in result.err


def test_a_new_environment_is_made_only_on_apply(shell, world, with_pip):
    link_tool(shell, "uv")
    world.have("gizmo", "1.0")
    made = shell.work / "fresh"
    commands = with_pip.json("gizmo", "--new", "fresh")["commands"]
    assert commands[0].endswith(str(made)) and commands[1] == f"uv pip install --no-deps --python {made} " + (
        f"--no-index --find-links={world.index} gizmo==1.0"
    )
    assert with_pip.run("gizmo", "--new", "fresh", "--apply", stdin="n\n").code == 1 and not made.exists()
    assert with_pip.run("gizmo", "--new", "fresh", "--apply", "--yes").code == 0
    assert shell.run(made / "bin/python", "-c", "import gizmo").code == 0
    assert "fresh exists" in with_pip.run("gizmo", "--new", "fresh").err


def test_another_system_is_resolved_for_and_not_applied(world, with_uv):
    world.offer("app", "1.0", 'gizmo; sys_platform == "win32"')
    world.offer("gizmo", "1.0")
    assert with_uv.changes("app", "--assume", "os.family=windows") == {"app": "1.0", "gizmo": "1.0"}
    assert "cannot be applied here" in with_uv.run("app", "--assume", "os.family=windows", "--apply").err


@pytest.mark.parametrize(
    ("listed", "machine", "command"),
    [
        (
            "torch==2.14.1+cu130\ntorchvision==0.29.1+cu130",
            PASCAL,
            "install torch==2.14.1 torchvision --index-url https://download.pytorch.org/whl/cu126",
        ),
        (
            "torch==2.7.1+cpu",
            ("--platform", "windows", *NEW_DRIVER),
            "install torch==2.7.1 --index-url https://download.pytorch.org/whl/cu128",
        ),
        (
            "torch",
            ("--assume", "driver.version=535"),
            "install 'torch>=2.6,<2.15' --index-url https://download.pytorch.org/whl/cu126",
        ),
    ],
)
def test_a_finding_about_the_wrong_build_gives_the_command(shell, listed, machine, command):
    [finding] = shell.check("--from", shell.write("requirements.txt", listed + "\n"), *machine).json["findings"]
    assert any(fix["command"].replace('"', "'").endswith(command) for fix in finding["fixes"])
