"""Installs the `mcp` package in its 1.x and 2.x, and has each call every tool of `tensordoctor mcp`.

The environment that is checked is real, and broken: pandas 2.0.3 on NumPy 2.
"""

import argparse
import asyncio
import json
import os
import subprocess
import tempfile
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

RULE = "pandas-built-for-numpy-1"
BROKEN = ["numpy==2.1.0", "pandas==2.0.3"]
# The client's release, how it connects, and the revision that must come of that.
CLIENTS = [
    ("mcp==1.*", "session", "2025-11-25"),
    ("mcp==2.*", "auto", "2026-07-28"),
    ("mcp==2.*", "2026-07-28", "2026-07-28"),
    ("mcp==2.*", "legacy", "2025-11-25"),
]


@asynccontextmanager
async def connect(mode, command):
    import mcp

    # The installer needs the user's settings, of which the client would pass on few.
    server = mcp.StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))
    if mode == "session":
        async with mcp.stdio_client(server) as streams, mcp.ClientSession(*streams) as session:
            yield session, (await session.initialize()).protocolVersion
    else:
        async with mcp.Client(server, mode=mode) as client:
            yield client, client.protocol_version


async def converse(mode, revision, command):
    async with connect(mode, command) as (client, agreed):

        async def call(name, **arguments):
            return (await client.call_tool(name, arguments)).model_dump(by_alias=True)

        assert agreed == revision, agreed
        names = [tool.name for tool in (await client.list_tools()).tools]
        assert names == ["check_environment", "diagnose", "explain", "plan_fix"], names
        (refusal,) = await asyncio.gather(call("diagnose", text="x" * (17 << 20)), return_exceptions=True)
        assert "larger than 16 MiB" in str(refusal), refusal
        checked, diagnosed, explained, planned, wrong = await asyncio.gather(
            call("check_environment"),
            call("diagnose", text="\n".join(BROKEN)),
            call("explain", rule=RULE),
            call("plan_fix"),
            call("plan_fix", apply=True),
        )
    for result in (checked, diagnosed):
        assert result["structuredContent"]["findings"][0]["rule"] == RULE, result
    assert RULE in explained["content"][0]["text"], explained
    assert planned["structuredContent"]["clears"][0]["rule"] == RULE, planned
    assert wrong["isError"], wrong
    sizes = [len(result["content"][0]["text"].encode()) for result in (checked, planned)]
    assert max(sizes) < 4000, sizes
    changes = json.dumps(planned["structuredContent"]["changes"])
    print(f"ok  mcp {version('mcp')}, {mode}: revision {agreed}; {sizes[0]} and {sizes[1]} bytes; {changes}")


def environment_with(folder, *requirements):
    if not folder.exists():
        subprocess.run(["uv", "venv", "-q", "--python", "3.11", folder], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "--python", folder, *requirements], check=True)
    return folder / "bin/python"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("doctor", type=Path)
    parser.add_argument("--as-client", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    doctor = str(options.doctor.resolve())
    if options.as_client:
        mode, revision, python = options.as_client
        asyncio.run(converse(mode, revision, [doctor, "mcp", "--python", python]))
        return
    with tempfile.TemporaryDirectory() as name:
        broken = environment_with(Path(name, "broken"), *BROKEN)
        for requirement, mode, revision in CLIENTS:
            python = environment_with(Path(name, requirement.strip(".*")), requirement)
            words = [python, Path(__file__).resolve(), doctor, "--as-client", mode, revision, broken]
            subprocess.run(words, cwd=name, check=True)


if __name__ == "__main__":
    main()
