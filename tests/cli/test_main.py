"""What all commands share: the help, colours, output that nobody reads, and paths that the locale can't decode."""

import json
import os
import pty
import re
import subprocess
import sys

import pytest

from conformance import __version__
from conformance.cli.main import COMMANDS, main
from conformance.report.json_file import write_report
from conformance.report.progress import Progress
from tests import handmade as h
from tests.made_results import MIXED


def printed(capsys, *arguments):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    return capsys.readouterr().out


def test_version_prints_the_version(capsys):
    assert printed(capsys, "--version") == f"iree-conformance {__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command, capsys):
    assert re.search(rf"^examples?:\n(.*\n)*  iree-conformance {command}\b", printed(capsys, command, "--help"), re.M)


@pytest.mark.parametrize(("variables", "plain"), [({}, False), ({"NO_COLOR": "1"}, True), ({"TERM": "dumb"}, True)])
def test_a_terminal_gets_escapes_unless_it_asks_for_none(variables, plain, tmp_path, monkeypatch):
    write_report(tmp_path / "r.json", MIXED)
    reader, writer = pty.openpty()
    with monkeypatch.context() as patch, os.fdopen(writer, "w") as terminal, os.fdopen(reader, "rb", 0) as screen:
        for name, value in ({"NO_COLOR": "", "TERM": "xterm"} | variables).items():
            patch.setenv(name, value)
        patch.setattr(sys, "stdout", terminal)
        patch.setattr(sys, "stderr", terminal)
        with Progress(1):
            pass
        assert main(["report", str(tmp_path / "r.json")]) == 0
        shown = b""
        while b"5 cases" not in shown:
            shown += screen.read(4096)
    assert (b"\x1b" not in shown) == plain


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
def test_a_closed_pipe_exits_141_except_for_help_and_bad_usage(words, code, unbuffered, unread):
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    assert subprocess.run([*PROGRAM, *words], stdout=unread, stderr=unread, env=environment).returncode == code


@pytest.mark.parametrize(
    ("redirection", "code", "said"),
    [(">&-", 0, ""), ("<&- >&- 2>&-", 0, ""), (">/dev/full", 2, "error: standard output: No space left on device\n")],
)
def test_closed_output_is_tolerated_and_a_full_disk_is_reported(redirection, code, said):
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
def test_a_path_that_the_locale_cannot_decode_works_in_run_report_and_pack(name, locale, shown, tmp_path):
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
