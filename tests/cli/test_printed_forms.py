"""One failure gets one answer, however it was printed, stored or packed."""

import bz2
import gzip
import io
import json
import lzma
import os
import tarfile

import pytest
from conftest import DATA, DOCTOR

RECORDED = DATA / "tracebacks"
PLAIN = (RECORDED / "python-3.15-plain.txt").read_text()
ANSWER = ("error", "confirmed", "package-lacks-name", ["alphalib", "betalib"])
ABI_ERROR = (
    "ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88"
)


@pytest.fixture
def pair(venv):
    venv.install("alphalib", "1.0")
    venv.install("betalib", "2.0")


def answers(result):
    return [(f["severity"], f["status"], f["rule"], f["subjects"]) for f in result.json["findings"]]


def docker_json(text):
    return "".join(json.dumps({"log": line, "stream": "stderr"}) + "\n" for line in text.splitlines(keepends=True))


def notebook(*outputs, source=""):
    cells = [{"cell_type": "code", "source": [source], "outputs": [output]} for output in outputs]
    return json.dumps(
        {"cells": cells, "metadata": {"language_info": {"name": "python", "version": "3.11.7"}}}, indent=1
    )


# With --tb=no pytest prints no frames.
@pytest.mark.parametrize("path", sorted(set(RECORDED.iterdir()) - set(RECORDED.glob("*-no.txt"))), ids=lambda p: p.stem)
def test_each_real_tool_gets_the_plain_answer(shell, pair, path):
    assert answers(shell.check("--log", path)) == [ANSWER]


def test_pytest_without_tracebacks_still_names_the_package_that_lacks(shell, pair):
    assert [found[3] for found in answers(shell.check("--log", RECORDED / "pytest-9.2-no.txt"))] == [["betalib"]]


FORMS = {
    "docker": docker_json(PLAIN),
    "json-in-docker": docker_json((RECORDED / "structlog-26.1-json.txt").read_text()),
    "any-field": "".join(json.dumps({"level": "info", "said": line}) + "\n" for line in PLAIN.splitlines()),
    "after-a-prefix": "10:00:00 stderr F " + json.dumps({"exc": PLAIN}),
    "indented-json": json.dumps([{"payload": PLAIN}], indent=2),
    "notebook": notebook({"traceback": (RECORDED / "ipython-9.19-context.txt").read_text().split("\n\n")}),
    "long-json": docker_json("step 1\n") * 120_000 + docker_json(PLAIN),
    "after-many": "".join(f"skipping: OSError: bad file {n}\n" for n in range(500)) + PLAIN,
    "gzip": gzip.compress(PLAIN.encode()),
    "gzip-members": gzip.compress(PLAIN[:99].encode()) + gzip.compress(PLAIN[99:].encode()) + bytes(512),
    "gzip-utf-16": gzip.compress(("step 1\n" * 400_000 + PLAIN).encode("utf-16")),
    "hole": bytes(5000) + b"\n" + PLAIN.encode(),
    "stray-byte": b"caf\xe9\n" + PLAIN.encode(),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("option", ["--log", "--from"])
def test_each_container_gets_the_plain_answer(shell, pair, option, form):
    assert answers(shell.check(option, shell.write("input", FORMS[form]))) == [ANSWER]


def test_run_reads_the_same_forms(shell, pair):
    done = shell.doctor("run", "--", "sh", "-c", f"cat {RECORDED}/rich-15.0-narrow.txt >&2; exit 1")
    assert "alphalib 1.0 needs the name 'make_a_rather_long_named_thing'" in done.err


def test_a_signature_sees_the_unwrapped_line_and_names_its_place_in_the_file(shell):
    frame = '  File "/opt/env/lib/python3.11/site-packages/foo/a.py", line 1, in f'
    lines = ["Traceback (most recent call last):", frame, "    g()", ABI_ERROR]
    wrapped = "".join(line[at : at + 40] + "\n" for line in lines for at in range(0, len(line), 40))
    result = shell.check("--from", shell.write("log", wrapped))
    assert result.findings == [("error", "abi-of-numpy-1-under-numpy-2")]
    assert f"{ABI_ERROR} (log:5)" in result.json["findings"][0]["evidence"]


def test_a_notebook_gives_its_outputs_and_not_its_code(shell):
    listed = {"output_type": "stream", "text": ["numpy==2.1.0\n", "pandas==2.2.3\n"]}
    result = shell.check("--from", shell.write("a.ipynb", notebook(listed, source=f"print('{ABI_ERROR}')")))
    assert (result.versions, result.findings) == ({"numpy": "2.1.0", "pandas": "2.2.3"}, [])
    assert result.fact("python.version") == "3.11.7"


def test_a_report_shows_the_traceback_and_not_its_container(shell, pair):
    for form in ("gzip", "docker", "after-a-prefix"):
        out = shell.doctor("report", "--log", shell.write("input", FORMS[form])).out
        assert 'site-packages/alphalib/models/loading.py", line 3, in <module>\n' in out


def test_a_message_quoted_in_a_sentence_is_matched_as_printed(shell):
    result = shell.check("--from", "-", stdin="It ends with: **Found no NVIDIA driver on your system. Please check**")
    assert result.findings == [("error", "cuda-finds-no-gpu")]


def tar_of(text):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        member = tarfile.TarInfo("a.log")
        member.size = len(text)
        archive.addfile(member, io.BytesIO(text))
    return packed.getvalue()


REFUSALS = {
    "cut": (FORMS["gzip"][:-20], "its gzip data is cut short"),
    "checksum": (FORMS["gzip"][:-8] + bytes(8), "its gzip data is damaged: incorrect data check"),
    "xz": (lzma.compress(b"Killed"), "it is an archive, or compressed with something other than gzip"),
    "bzip2": (bz2.compress(b"Killed", 1), "it is an archive"),
    "tar": (tar_of(b"Killed"), "it is an archive"),
    "utf-16": (PLAIN.encode("utf-16-le"), "it has the zero bytes of UTF-16 or UTF-32, but no byte order mark"),
    "utf-32": (PLAIN.encode("utf-32"), "it is UTF-32; save it as UTF-8"),
    "binary": (bytes(range(256)) * 9, "it is not text"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_what_cannot_be_decoded_is_refused_with_the_cause(shell, name):
    content, cause = REFUSALS[name]
    result = shell.doctor("--from", shell.write("input", content).name)
    assert (result.code, result.out) == (2, "") and f"cannot read input: {cause}" in result.err


@pytest.mark.skipif("TENSORDOCTOR_SANITIZED" in os.environ, reason="ASan reserves terabytes")
def test_gzip_is_never_unpacked_whole(shell):
    shell.write(
        "a.gz", gzip.compress(b"x" * 999 + b"\n") + gzip.compress((b"x" * 999 + b"\n") * 1000) * 80 + FORMS["gzip"]
    )
    done = shell.run("prlimit", f"--data={56 << 20}", DOCTOR, "--format", "json", "--from", "a.gz")
    assert answers(done) == [ANSWER]


def test_streamlits_hidden_message_is_read_from_the_import(shell):
    text = "ModuleNotFoundError: This app has encountered an error. The original error message is redacted.\n"
    text += 'Traceback:\nFile "/mount/src/app/app.py", line 4, in <module>\n    from transformers import pipeline\n'
    assert [found[2:] for found in answers(shell.check("--from", "-", stdin=text))] == [
        ("module-not-installed", ["transformers"])
    ]
