"""Building, signing and installing packs, with the real minisign and a real HTTPS server."""

import json
import shutil

import pytest
from conftest import DATA

RULE = """id: team-six
title: six {six} is banned
severity: error
when:
  - six <%s
examples:
  - {expect: predicted, given: {six: 0.1.0}}
  - {expect: quiet, given: {six: absent}}
"""


class Publisher:
    def __init__(self, shell):
        self.shell = shell
        for name in ("team", "other"):
            assert shell.run("minisign", "-G", "-W", "-p", f"{name}.pub", "-s", f"{name}.key").code == 0
        self.key = (shell.work / "team.pub").read_text().splitlines()[1]
        self.pack = shell.work / "team.json"

    def sign(self, *options, key="team.key"):
        assert self.shell.run("minisign", "-S", "-s", key, "-m", self.pack, *options).code == 0

    def publish(self, serial, bound=2):
        self.shell.write("rules/six.yaml", RULE % bound)
        options = f"--rules rules --name team --serial {serial} --date 2026-01-02 -o team.json"
        assert self.shell.doctor("rules", "build", *options.split()).code == 0
        self.sign()

    def pages(self):
        return {f"/{path.name}": (200, {}, path.read_bytes()) for path in self.shell.work.glob("team.json*")}

    def update(self, source="team.json", **variables):
        return self.shell.doctor("rules", "update", source, "--key", self.key, **variables)


@pytest.fixture
def team(shell):
    publisher = Publisher(shell)
    publisher.publish(5)
    return publisher


def check(shell, *options):
    return shell.doctor("--from", "-", *options, stdin="six==1.16.0\n")


def test_a_configured_pack_is_fetched_only_on_request_and_named_in_every_report(shell, team, secure_server):
    server, certificate = secure_server
    server.pages = team.pages()
    settings = f'version = 1\nrules-url = "{server.url}/team.json"\nrules-key = "{shell.work}/team.pub"\n'
    shell.write("../home/.config/tensordoctor/config.toml", settings)
    assert (check(shell).code, server.requests) == (0, [])
    assert "certificate" in shell.doctor("rules", "update").err
    assert shell.doctor("rules", "update", SSL_CERT_FILE=certificate).out.startswith("Installed team 5 (2026-01-02)")
    assert check(shell).code == 1
    for form in ("text", "markdown", "sarif", "junit", "github"):
        assert "team 5 (2026-01-02)" in check(shell, "--format", form).out
    assert check(shell, "--format", "json").json["rules"][1] == {"name": "team", "serial": 5, "date": "2026-01-02"}


def test_a_proxy_is_used(team, serve):
    origin, proxy = serve(), serve()
    proxy.pages = {origin.url + path: page for path, page in team.pages().items()}
    assert team.update(f"{origin.url}/team.json", http_proxy=proxy.url).code == 0
    assert origin.requests == []


def test_a_higher_serial_replaces_the_pack(shell, team):
    assert team.update().code == 0
    assert "already installed" in team.update().out
    team.publish(6, bound=1)
    team.sign("-l")
    assert team.update().code == 0
    assert check(shell).code == 0


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda team: team.publish(4, bound=1), "not above that of the installed team 5"),
        (lambda team: team.publish(5, bound=1), "not above"),
        (lambda team: edit(team.pack, "<1", "<0.5"), "signature does not match"),
        (lambda team: team.pack.write_bytes(team.pack.read_bytes()[:-20]), "signature does not match"),
        (lambda team: edit(team.pack.with_suffix(".json.minisig"), "timestamp", "forged"), "does not match"),
        (lambda team: team.sign(key="other.key"), "another key"),
        (lambda team: team.pack.with_suffix(".json.minisig").unlink(), "cannot read its .minisig"),
        (lambda team: team.pack.write_bytes(b" " * (17 << 20)), "larger than 16 MiB"),
        (lambda team: (edit(team.pack, '"team"', '"../team"'), team.sign()), "a pack's name"),
        (lambda team: (edit(team.pack, '"when"', '"wehn"'), team.sign()), "unknown key 'wehn'"),
        (lambda team: (edit(team.pack, '"when"', '"log":[{"regex":"("}],"when"'), team.sign()), "missing )"),
        (lambda team: (edit(team.pack, '"pack":"1"', '"pack":"2"'), team.sign()), "needs a newer tensordoctor"),
    ],
)
def test_a_bad_update_keeps_the_last_good_pack(shell, team, serve, spoil, message):
    assert team.update().code == 0
    team.publish(6, bound=1)
    spoil(team)
    server = serve()
    server.pages = team.pages()
    for source in ("team.json", f"{server.url}/team.json"):
        result = team.update(source)
        assert result.code == 2 and message in result.err
    assert check(shell).code == 1


def test_a_download_that_is_cut_off_is_refused(team, serve):
    server = serve()
    whole = team.pack.read_bytes()
    server.pages = team.pages() | {"/team.json": (200, {"Content-Length": len(whole)}, whole[:50])}
    result = team.update(f"{server.url}/team.json")
    assert result.code == 2 and "bytes" in result.err


def test_rules_for_a_newer_engine_are_skipped_and_counted(shell, team):
    shell.write("rules/later.yaml", "format: 4\nid: later\nnew-key: 1\n")
    team.publish(6)
    assert "Skipped 1 file" in team.update().out
    assert "Skipped 1 rule file" in check(shell).out


def test_a_rule_that_fails_its_examples_is_not_built(shell):
    shell.write("rules/six.yaml", RULE % "0.1")
    result = shell.doctor("rules", "build", "--rules", "rules", "--name", "team", "--serial", "1")
    assert (result.code, result.out) == (2, "")


def test_there_is_no_default_source(shell):
    result = shell.doctor("rules", "update")
    assert result.code == 2 and "rules-url" in result.err


def test_a_damaged_pack_is_named_and_can_be_replaced(shell, team):
    shell.write("../home/.local/share/tensordoctor/packs/team.json", "{")
    assert check(shell).code == 2 and "packs/team.json" in check(shell).err
    assert team.update().code == 0
    assert check(shell).code == 1


def test_the_first_pack_format_opens(shell, team):
    shutil.copy(DATA / "formats/pack-1.json", team.pack)
    team.sign()
    assert team.update().code == 0
    listed = {rule["id"] for rule in shell.doctor("rules", "list", "--format", "json").json}
    assert json.loads(team.pack.read_text())["pack"] == "1" and "gadget-needs-widget" in listed
