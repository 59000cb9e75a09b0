"""`tensordoctor mcp`, spoken to line by line. tests/lab/mcp_clients.py has the real clients."""

import json

import pytest
from test_fix_projects import lock_with_uv
from test_trust import offer_source_package
from world import link_tool

PAIR = "numpy==2.1.0\npandas==2.0.3\n"
REVISION = "io.modelcontextprotocol/protocolVersion"
META = {REVISION: "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}
TOOLS = ["check_environment", "diagnose", "explain", "plan_fix"]


def request(number, method, **params):
    return {"jsonrpc": "2.0", "id": number, "method": method, "params": params}


def call(number, name, **arguments):
    return request(number, "tools/call", name=name, arguments=arguments, _meta=META)


def talk(shell, *messages, options=(), **variables):
    """The answers, in the order in which they came. Every line of the output must be one."""
    lines = [message if isinstance(message, bytes) else json.dumps(message).encode() for message in messages]
    done = shell.doctor("mcp", *options, stdin=b"\n".join(lines) + b"\n", **variables)
    assert (done.code, done.err) == (0, "")
    return [json.loads(line) for line in done.out.splitlines()]


def use(shell, name, options=(), **arguments):
    (answer,) = talk(shell, call(1, name, **arguments), options=options)
    return answer["result"]


def report_of(result):
    assert not result["isError"], result
    assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
    return result["structuredContent"]


def complaint_of(result):
    assert result["isError"], result
    return result["content"][0]["text"]


def test_a_client_of_2026_needs_no_handshake(shell):
    discovered, listed = talk(shell, request("a", "server/discover", _meta=META), request(2, "tools/list", _meta=META))
    assert discovered["id"] == "a" and discovered["result"]["supportedVersions"][0] == "2026-07-28"
    assert discovered["result"]["capabilities"] == {"tools": {}}
    for result in (discovered["result"], listed["result"]):
        assert (result["resultType"], result["cacheScope"]) == ("complete", "public") and result["ttlMs"] > 0
        assert result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "tensordoctor"
    assert [tool["name"] for tool in listed["result"]["tools"] if tool["annotations"]["readOnlyHint"]] == TOOLS
    assert listed["result"]["tools"][1]["inputSchema"]["required"] == ["text"]


@pytest.mark.parametrize(
    ("asked", "agreed"), [("2024-11-05", "2024-11-05"), ("2025-06-18", "2025-06-18"), ("2026-07-28", "2025-11-25")]
)
def test_an_older_client_shakes_hands(shell, asked, agreed):
    greeted, listed, pinged = talk(
        shell,
        request(0, "initialize", protocolVersion=asked, capabilities={}, clientInfo={"name": "a", "version": "1"}),
        {"jsonrpc": "2.0", "method": "notifications/initialized"},
        {"jsonrpc": "2.0", "id": 1, "method": "tools/list"},
        request(2, "ping"),
    )
    assert greeted["result"]["protocolVersion"] == agreed and greeted["result"]["serverInfo"]["name"] == "tensordoctor"
    assert list(listed["result"]) == ["tools"] and pinged == {"jsonrpc": "2.0", "id": 2, "result": {}}


def test_batches_are_for_the_one_revision_that_has_them(shell):
    batch = [request(1, "ping"), {"jsonrpc": "2.0", "method": "notifications/initialized"}, request(2, "ping")]
    refused, _, answers = talk(shell, batch, request(0, "initialize", protocolVersion="2025-03-26"), batch)
    assert refused["error"]["code"] == -32600 and [answer["id"] for answer in answers] == [1, 2]


def test_a_bad_request_gets_an_error_and_the_server_goes_on(shell):
    faults = [
        (b'{"jsonrpc": "2.0", "id": 1, "meth', None, -32700),
        (b"\xff\xfe\x00", None, -32700),
        (b"[" * 10000, None, -32700),
        ([], None, -32600),
        (7, None, -32600),
        (request(None, "ping"), None, -32600),
        ({"id": 2, "method": "ping"}, 2, -32600),
        ({"jsonrpc": "2.0", "id": 3, "method": 5}, 3, -32600),
        (request(4, "resources/list"), 4, -32601),
        (request(5, "tools/list", _meta={REVISION: "2026-07-28"}), 5, -32602),
        (request(6, "tools/list", _meta=META | {REVISION: "2099-01-01"}), 6, -32022),
    ]
    *errors, last = talk(shell, *(message for message, _, _ in faults), b"\r", request(7, "ping"))
    assert [(error["id"], error["error"]["code"]) for error in errors] == [fault[1:] for fault in faults]
    assert errors[-1]["error"]["data"]["requested"] == "2099-01-01"
    assert "2026-07-28" in errors[-1]["error"]["data"]["supported"] and last["result"] == {}
    calls = [call(1, "apply_fix"), request(2, "tools/call"), request(3, "tools/call", name="explain", arguments=[])]
    assert [answer["error"]["code"] for answer in talk(shell, *calls)] == [-32602] * 3


def test_an_oversized_request_is_refused_by_its_id(shell):
    first = call(1, "diagnose", text='{"id": 9}' + "x" * (16 << 20))
    last = {key: value for key, value in first.items() if key != "id"} | {"id": "two"}
    *errors, pinged = talk(shell, first, last, request(3, "ping"))
    assert [error["id"] for error in errors] == [1, "two"] and pinged["result"] == {}
    assert "larger than 16 MiB" in errors[0]["error"]["message"]


def test_a_slow_call_holds_up_nothing_and_can_be_cancelled(shell, venv):
    slow = shell.write("slow", "#!/bin/sh\nsleep 0.5\n", executable=True)
    cancel = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 2}}
    calls = [call(1, "check_environment"), call(2, "check_environment"), cancel, request(3, "ping")]
    assert [answer["id"] for answer in talk(shell, *calls, options=["--probe", slow])] == [3, 1]


def test_more_calls_than_run_at_once_are_all_answered(shell):
    answers = talk(shell, *(call(number, "explain", rule="pandas-built-for-numpy-1") for number in range(10)))
    assert sorted(answer["id"] for answer in answers) == list(range(10))
    assert {answer["result"]["content"][0]["text"] for answer in answers} == {
        shell.doctor("explain", "pandas-built-for-numpy-1").out
    }


def test_diagnose_reads_only_its_text(shell):
    assert report_of(use(shell, "diagnose", text=PAIR)) == shell.check("--brief", "--from", "-", stdin=PAIR).json
    shell.write("theirs.txt", PAIR)
    for text in ("theirs.txt", "-r theirs.txt"):
        assert "pandas" not in complaint_of(use(shell, "diagnose", text=text))


def test_check_environment_takes_code_and_a_log_and_runs_neither(shell, venv):
    venv.install("kit", "1.0")
    shell.write("--deep", "#!/usr/bin/env python\nopen('ran', 'w')\nfrom kit import gone\n")
    report = report_of(use(shell, "check_environment", paths=["--deep"], log=None))
    assert report["findings"][0]["places"][0]["line"] == 3 and not (shell.work / "ran").exists()
    assert report_of(use(shell, "check_environment", log="Killed", quick=True))["verdict"] == "inconclusive"


def test_a_strangers_python_is_never_started(shell, venv):
    shell.write("clone/.venv/pyvenv.cfg", (venv.prefix / "pyvenv.cfg").read_text())
    shell.write("clone/.venv/bin/python", f"#!/bin/sh\ntouch {shell.folder}/ran\n", executable=True)
    shell.write("clone/main.py", "import os\n")
    paths = ["clone", "clone/.venv", "clone/.venv/bin/python"]
    calls = [call(tool + path, tool, paths=[path]) for tool in ("check_environment", "plan_fix") for path in paths]
    assert len(talk(shell, *calls)) == len(calls) and not (shell.folder / "ran").exists()
    use(shell, "check_environment", options=["--python", "clone/.venv"])
    assert (shell.folder / "ran").exists()


def test_the_servers_options_choose_the_python(shell, venv):
    venv.install("numpy", "2.1.0")
    shell.variables = {"PATH": "/usr/bin:/bin"}
    assert report_of(use(shell, "check_environment", options=["--python", venv.prefix]))["packages"] == {
        "numpy": {"version": "2.1.0"}
    }


def test_wrong_arguments_are_explained(shell):
    cases = [
        ("diagnose", {}, "'text' is required."),
        ("diagnose", {"text": 5}, "'text' must be a string."),
        ("check_environment", {"deep": True}, "has no argument 'deep'"),
        ("check_environment", {"quick": "yes"}, "'quick' must be true or false."),
        ("check_environment", {"paths": "."}, "'paths' must be a list of strings."),
        ("check_environment", {"paths": ["gone.py"]}, "'paths' names gone.py: No such file"),
        ("plan_fix", {"apply": True}, "has no argument 'apply'"),
        ("plan_fix", {"keep": ["--apply"]}, "'keep' cannot be '--apply'."),
        ("plan_fix", {"as_of": "yesterday"}, "it is not a date"),
        ("explain", {"rule": "pandas-built-for-numpy1"}, "Did you mean 'pandas-built-for-numpy-1'?"),
    ]
    answers = talk(shell, *(call(number, name, **arguments) for number, (name, arguments, _) in enumerate(cases)))
    assert len(answers) == len(cases)
    for answer in answers:
        assert cases[answer["id"]][2] in complaint_of(answer["result"])


def test_reports_and_messages_are_redacted(shell):
    token, home = "hf_" + "aB3dE5gH7j" * 3 + "kLmN", shell.variables["HOME"]
    log = f'Traceback (most recent call last):\n  File "{home}/a.py", line 1, in f\nOSError: refused {token}\n'
    shell.write("../home/team/rules.yaml", f"id: a\ntitel: {token}\n")
    texts = [json.dumps(report_of(use(shell, "diagnose", text=PAIR.replace("2.0.3", "2.2.3") + log)))]
    shell.write("tensordoctor.toml", f'rules = "{home}/team"\n')
    texts.append(complaint_of(use(shell, "diagnose", text=PAIR)))
    assert "OSError: refused" in texts[0] and "titel" in texts[1]
    for text in texts:
        assert token not in text and home not in text and "~/" in text


def test_a_plan_changes_nothing(shell, world):
    world.clash()
    world.offer("gadget", "2.0")
    world.offer("widget", "1.0")
    shell.variables["HOME"] = str(shell.folder)
    world.use_uv()
    before = world.files()
    plan = report_of(use(shell, "plan_fix", keep=["gadget"]))
    assert plan["changes"] == [{"package": "widget", "from": "2.0", "to": "1.0"}] and world.files() == before
    assert "--python ~/venv" in plan["commands"][0] and str(shell.folder) not in plan["commands"][0]


@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_a_plan_builds_no_source_package(shell, world, installer):
    if installer == "uv":
        world.use_uv()
    world.clash()
    offer_source_package(world.index, "gadget", shell.folder / "ran")
    assert report_of(use(shell, "plan_fix", options=["--rules", "rules"]))["changes"] == []
    assert not (shell.folder / "ran").exists()
    world.plan("--rules", "rules")
    assert (shell.folder / "ran").exists()


def test_pip_builds_nothing_that_a_package_requires_by_its_url(shell, world):
    offer_source_package(shell.work / "vendor", "extra", shell.folder / "ran")
    world.have("app", "1.0", "kit>=2", f"extra @ {(shell.work / 'vendor/extra-2.0.tar.gz').as_uri()}")
    world.have("kit", "1.0")
    world.offer("kit", "2.0")
    plan = report_of(use(shell, "plan_fix", options=["--no-config"]))
    assert "a source package would have to be built" in plan["unresolved"][0]["reasons"][0]
    assert not (shell.folder / "ran").exists()


def test_a_plan_does_not_lock_the_project(shell, world):
    link_tool(shell, "uv")
    world.move_into_project()
    world.clash()
    lock_with_uv(shell, world, 'dependencies = ["gadget==1.0", "widget>=2"]\n')
    world.offer("gadget", "2.0")
    offer_source_package(world.index, "extra", shell.folder / "ran")
    manifest = shell.work / "pyproject.toml"
    manifest.write_text(manifest.read_text().replace('"widget>=2"', '"widget>=2", "extra"'))
    assert report_of(use(shell, "plan_fix"))["project"]["edits"][0]["to"].startswith("gadget>=2")
    assert not (shell.folder / "ran").exists()
    world.plan()
    assert (shell.folder / "ran").exists()
