"""Every command with nobody to read its output, and with paths that the locale can't decode."""

import json
import os
import subprocess
import sys

import pytest

from tests import handmade as h

PROGRAM = [sys.executable, "-m", "conformance"]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def unread():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("words", "code"), [(["list", "reported"], 141), (["--help"], 0), (["misspelt"], 2)])
def test_a_closed_pipe(words, code, unbuffered, unread):
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    assert subprocess.run([*PROGRAM, *words], stdout=unread, stderr=unread, env=environment).returncode == code


@pytest.mark.parametrize(
    ("redirection", "code", "said"),
    [(">&-", 0, ""), ("<&- >&- 2>&-", 0, ""), (">/dev/full", 2, "error: standard output: No space left on device\n")],
)
def test_no_output_at_all(redirection, code, said):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh"]
    done = subprocess.run([*shell, *PROGRAM, "list", "reported"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (code, said)


def test_a_closed_pipe_cuts_no_work_short(tmp_path, unread):
    corpus = h.write_corpus(tmp_path, h.unsupported())
    command = [*PROGRAM, "run", "--corpus", corpus.root, "--update-known", "--json", tmp_path / "r.json"]
    done = subprocess.run(command, stdout=unread, stderr=subprocess.PIPE, env={**os.environ, "PYTHONUNBUFFERED": "1"})
    assert (done.returncode, done.stderr) == (141, b"")
    assert json.loads((tmp_path / "r.json").read_text())["results"][0]["known"]


@pytest.mark.parametrize(("name", "locale", "shown"), [("é".encode(), ASCII, "é"), (b"\xe9", {}, "\\xe9")])
def test_a_path_that_the_locale_cannot_decode(name, locale, shown, tmp_path):
    home = tmp_path / os.fsdecode(name)
    h.write_corpus(home, h.unsupported())
    (home / "flags").touch()

    def command(*words):
        environment = {**os.environ, **locale, "TMPDIR": str(home)}
        done = subprocess.run([*PROGRAM, *words], capture_output=True, env=environment, cwd=home)
        assert done.returncode < 2 and not done.stderr
        return done.stdout

    options = ["--corpus", home, f"--compile-flag=@{home}/flags"]
    assert bytes(home) in command("run", *options, "--json", home / "r.json", "--keep", "kept", "--junit", "r.xml")
    assert f"{tmp_path}/{shown}" in json.loads((home / "r.json").read_bytes())["results"][0]["command"]
    assert bytes(home) in (home / "kept/s/unsupported/commands.sh").read_bytes()
    command("report", home / "r.json", "--markdown", "r.md", "--html", "r.html")
    command("pack", *options, "-o", "r.pack")
