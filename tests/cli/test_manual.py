"""The man page and the completions, tried in the real programs."""

import pytest
from conftest import BUILD

ASKS = {
    "bash": 'source ./script; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _tensordoctor; echo "${{COMPREPLY[@]}}"',  # noqa: E501
    # Outside its line editor zsh has no compadd, so this one prints what it is offered.
    "zsh": "compadd() {{ print -l -- ${{(M)@:#${{words[-1]}}*}} }}; f() {{ source ./script }}; words=({words}); CURRENT=$#words; f",  # noqa: E501
    "fish": "source ./script; complete -C '{words}' | cut -f1",
}


@pytest.mark.parametrize("name", ASKS)
@pytest.mark.parametrize(
    ("words", "offers"),
    [
        ("ru", {"run", "rules"}),
        ("rules u", {"update"}),
        ("fix --un", {"--undo"}),
        ("--format j", {"json", "junit"}),
        ("rules list --format j", {"json"}),
        ("explain pandas-built-for-nu", {"pandas-built-for-numpy-1"}),
    ],
)
def test_completions(shell, name, words, offers):
    shell.write("script", shell.doctor("generate", name).out)
    done = shell.run(name, "-c", ASKS[name].format(words=f"tensordoctor {words}"), PATH=f"{BUILD}:/usr/bin:/bin")
    assert set(done.out.split()) == offers


def test_man_page(shell):
    done = shell.run("groff", "-man", "-Tascii", "-ww", "-P-cbou", stdin=shell.doctor("generate", "man").out)
    assert done.err == ""
    for words in ("rules update", "--keep PACKAGE", "--fail-on error|warning|note|never", "explain RULE"):
        assert words in done.out


def test_help_leads_with_the_commands_and_examples(shell):
    text = shell.doctor("--help").out.replace("OPTIONS:", "Options:")  # as newer CLI11 has it
    assert text.index("Commands:") < text.index("  fix ") < text.index("Examples:") < text.index("Options:")
