"""Finds the command, runs it, and turns whatever ends it into an exit status.

A command is a module with `configure(parser)` and `execute(args) -> int`, and the module's docstring is its help. Only
the chosen command is imported, so that a quick one starts quickly. A command that needs torch imports it in `execute`,
so that its help and its usage errors need no torch.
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
from conformance.process.current import Interrupted
from conformance.process.shortages import raising_shortages
from conformance.process.streams import tolerate_write_errors

_PROGRAM = "iree-conformance"
_SECTIONS = {
    "running cases": {
        "run": "compile and execute cases, and compare their results with PyTorch's",
        "doctor": "check the installation and each target's device",
        "emulate": "run a stock IREE tool on the emulated GPU",
        "pack": "compile cases into one file, to execute on another machine",
    },
    "viewing and making cases": {
        "list": "print the ids of cases",
        "show": "print one case's origin, tensors and IR",
        "regen": "export the cases that are declared in Python, and compute their goldens",
        "capture": "make cases from unmodified PyTorch tests",
        "add": "make cases from MLIR, .pt2 archives, repros or driver lines",
    },
    "reading results": {
        "report": "render JSON results as HTML, JUnit XML or Markdown",
        "merge": "join the JSON results of shards",
        "diff": "list what broke, was fixed or changed between two runs",
    },
    "finding and filing bugs": {
        "fuzz": "search for new bugs with generated cases",
        "reduce": "shrink a failure to a repro, and draft the bug report",
        "bisect": "find the release in which a case broke or was fixed",
        "export": "write cases for the stock tools and iree-test-suites",
    },
}
COMMANDS = [name for section in _SECTIONS.values() for name in section]


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")  # warnings from C++ bypass Python's warning filters
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")  # otherwise PyTorch's idle threads spin while numpy works
    stdout = tolerate_write_errors()
    status = _exit_status(list(sys.argv[1:] if argv is None else argv))
    sys.stdout.flush()
    if stdout is None or stdout.error is None or status == 2:
        return status
    return 128 + signal.SIGPIPE if stdout.is_pipe_closed else _fail(f"standard output: {stdout.error.strerror}")


def _exit_status(argv: list[str]) -> int:
    try:
        with raising_shortages():
            return _run_command(argv)
    except KeyboardInterrupt as error:
        return 128 + (error.signal if isinstance(error, Interrupted) else signal.SIGINT)
    except InputError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail((f"{error.filename}: " if error.filename else "") + str(error.strerror or error))
    except UnicodeEncodeError as error:  # in an ASCII locale, a path that was read from a UTF-8 file can't be opened
        return _fail(f"{error.object[:200]!r} can't be written in {error.encoding}; set PYTHONUTF8=1")


def _fail(message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 2


def _run_command(argv: list[str]) -> int:
    if not argv or argv[0].startswith("-"):
        about = "Checks that IREE computes what eager PyTorch computes.\n"
        for heading, commands in _SECTIONS.items():
            about += f"\n{heading}:\n" + "".join(f"  {name:<9}{summary}\n" for name, summary in commands.items())
        parser = _Parser(_PROGRAM, about, "%(prog)s COMMAND [--help] ...")
        parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
        parser.parse_args(argv)
        parser.error("name a command")
    name, *rest = argv
    if name not in COMMANDS:
        raise InputError(f"unknown command '{name}'{suggestion(name, COMMANDS)}")
    command = importlib.import_module(f"conformance.cli.{name}")
    parser = _Parser(f"{_PROGRAM} {name}", command.__doc__)
    command.configure(parser)
    args = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
    args.argv = [_PROGRAM, *argv]
    return int(command.execute(args))


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str | None, usage: str | None = None) -> None:
        # An abbreviated flag would stop working as soon as a later release added a flag with the same prefix.
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, usage, description, formatter_class=formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")
