"""What a user's rows and files can change of the built-in tables and checks."""

import json

import pytest
from golden_inputs import SNAPSHOTS

VARIABLES = "source: us\nrows: [{key: OUR_CLUSTER}, {key: OUR_API_TOKEN}]\n"
RULE = "id: east\ntitle: East\nseverity: warning\nwhen: [env.OUR_CLUSTER is east]\n"


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [
        ("providers", "{key: a, provider: b}", "r/providers.yaml:2:17: error: the table providers has no column"),
        ("import-names", "{key: a, pakcage: b}", "Did you mean 'package'?"),
        ("import_names", "{key: a, package: b}", "nothing reads a table named 'import_names'"),
        ("framework", "{key: a}", "Did you mean 'frameworks'?"),
    ],
)
def test_a_misspelt_table_or_column_is_an_error(shell, name, rows, message):
    shell.write(f"r/{name}.yaml", f"source: us\nrows: [{rows}]\n")
    result = shell.doctor("rules", "list", "--rules", "r")
    assert result.code == 2 and message in result.err


def test_a_column_or_table_of_ones_own_is_no_misspelling(shell):
    shell.write("r/providers.yaml", "source: us\nrows: [{key: a, providers: b, note: c}]\n")
    shell.write("r/framework.yaml", "source: us\nrows: [{key: '>=1'}]\n")
    shell.write("r/a.yaml", "id: a\ntitle: A\nseverity: note\nlookup: {table: framework, key: six}\nwhen: [six]\n")
    assert shell.doctor("rules", "list", "--rules", "r").code == 0


def test_only_the_user_may_have_more_variables_read(shell, venv):
    shell.write("r/variables.yaml", VARIABLES)
    variables = {"OUR_CLUSTER": "east", "OUR_API_TOKEN": "plain"}
    shell.write("tensordoctor.toml", 'rules = "r"')
    theirs = shell.check(**variables)
    assert theirs.fact("env.OUR_CLUSTER") is None and "cannot extend the table variables" in theirs.out
    shell.write("r/east.yaml", RULE)
    assert "no fact is named 'env.OUR_CLUSTER'" in shell.check(**variables).err
    ours = shell.check("--rules", "r", **variables)
    assert ours.findings == [("warning", "east")] and ours.fact("env.OUR_API_TOKEN") == "<redacted>"


def test_a_new_build_file_needs_only_a_row(shell, venv):
    venv.install("kit", "1.0", files={"kit/__init__.py": "CUDA = '12.4'\n"})
    rows = "- {key: kit, fact: build, value: cuda, file: kit/__init__.py, regex: CUDA}\n"
    rows += "- {key: kit, fact: cuda, file: kit/__init__.py, regex: '([\\d.]+)'}\n"
    shell.write("r/build-files.yaml", "source: us\nrows:\n" + rows)
    assert shell.check("--rules", "r").fact("kit.cuda") == "12.4"
    shell.write("tensordoctor.toml", 'rules = "r"')
    assert shell.check().fact("kit.cuda") is None


def test_a_new_hedge_needs_only_a_row(shell):
    text = "Ich nutze numpy 2.1.0 und brauche pandas 2.0.3"
    shell.write("r/hedges.yaml", "source: us\nrows: [{key: before, regex: 'brauche$'}]\n")
    assert set(shell.check("--from", "-", stdin=text).versions) == {"numpy", "pandas"}
    assert set(shell.check("--from", "-", "--rules", "r", stdin=text).versions) == {"numpy"}


def test_a_file_that_replaces_a_check_keeps_what_it_leaves_out(shell):
    head = "id: duplicate-metadata\nbuiltin: true\ntitle: Twice\nseverity: error\n"

    def check(more):
        shell.write("r/a.yaml", head + more)
        return shell.check("--from", "-", "--rules", "r", stdin=json.dumps(SNAPSHOTS["copies"]))

    first = check("").json["findings"][0]
    assert first["title"].startswith("kit is recorded twice") and first["consequences"]
    assert check("wording: {settled_title: 'Two of {package}'}").json["findings"][0]["title"] == "Two of kit"
    assert "a placeholder that the built-in wording lacks" in check("wording: {title: '{pakage}'}").err
