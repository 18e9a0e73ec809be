"""Finds the command, runs it and turns bad input into exit status 2.

A command is a module with `configure(parser)` and `execute(args) -> int`. Its docstring is its help.
Only the chosen one is imported, so that a quick command starts quickly.
"""

import argparse
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from conformance import __version__
from conformance.model.errors import InputError, suggestion
from conformance.process.shortages import raising_shortages
from conformance.process.streams import tolerate_write_errors

# By folder, which is also the heading in the help.
_COMMANDS = {
    "execution": {
        "run": "compile, execute and compare cases",
        "doctor": "check the installation and each target's device",
        "emulate": "run a stock IREE tool on the emulated GPU",
        "pack": "compile cases into one file, to execute elsewhere",
    },
    "cases": {
        "list": "print the ids of cases",
        "show": "print one case's IR, tensors and provenance",
        "regen": "export graphs and compute goldens with eager PyTorch",
        "capture": "make cases from unmodified PyTorch tests",
        "add": "make cases from MLIR, .pt2 archives, repros or driver lines",
    },
    "results": {
        "report": "render JSON results as HTML, JUnit XML or Markdown",
        "merge": "join the JSON results of shards",
        "diff": "list what broke, was fixed or changed between two runs",
    },
    "triage": {
        "fuzz": "search for bugs that no case shows, by varying those that pass",
        "reduce": "shrink a failure to a repro, and draft the bug report",
        "bisect": "find the release in which a case broke or was fixed",
        "export": "write cases for the stock tools and iree-test-suites",
    },
}
_FOLDERS = {name: folder for folder, commands in _COMMANDS.items() for name in commands}
_PROGRAM = "iree-conformance"


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str | None, usage: str | None = None) -> None:
        # No abbreviations: each one that worked would break when a later flag shared its prefix.
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, usage, description, formatter_class=formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")  # its kernels' advice passes Python's warning filters by
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # or PyTorch's other threads spin while numpy works
    output = tolerate_write_errors()
    status = _status_of(list(sys.argv[1:] if argv is None else argv))
    sys.stdout.flush()
    if output is None or output.error is None or status == 2:
        return status
    if output.is_pipe_closed:
        return 128 + signal.SIGPIPE
    return _refuse(f"standard output: {output.error.strerror}")


def _status_of(argv: list[str]) -> int:
    try:
        with raising_shortages():
            return _dispatch(argv)
    except InputError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except OSError as error:
        return _refuse((f"{error.filename}: " if error.filename else "") + str(error.strerror or error))
    except UnicodeEncodeError as error:  # a path from a UTF-8 file has no name in an ASCII locale
        return _refuse(f"{error.object[:200]!r} can't be written in {error.encoding}; set PYTHONUTF8=1")


def _refuse(message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 2


def _dispatch(argv: list[str]) -> int:
    if not argv or argv[0].startswith("-"):
        about = "Checks that IREE computes what eager PyTorch computes.\n"
        for folder, commands in _COMMANDS.items():
            about += f"\n{folder}:\n" + "".join(f"  {name:<9}{summary}\n" for name, summary in commands.items())
        parser = _Parser(_PROGRAM, about, "%(prog)s COMMAND [--help] ...")
        parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
        parser.parse_args(argv)
        parser.error("name a command")
    name, *rest = argv
    if name not in _FOLDERS:
        raise InputError(f"unknown command '{name}'{suggestion(name, _FOLDERS)}")
    command = importlib.import_module(f"conformance.cli.{name}")
    parser = _Parser(f"{_PROGRAM} {name}", command.__doc__)
    command.configure(parser)
    args = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
    args.typed = [_PROGRAM, *argv]
    return int(command.execute(args))
