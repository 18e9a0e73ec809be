"""What every command shows of itself."""

import os
import pty
import re
import sys

import pytest

from conformance import __version__
from conformance.cli.main import COMMANDS, main
from conformance.report.json_file import write_report
from conformance.report.progress import Progress
from tests.made_results import MIXED


def printed(capsys, *arguments):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    return capsys.readouterr().out


def test_the_version(capsys):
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
