"""The files that `run` and `report` can render results into."""

import argparse
import importlib
from collections.abc import Mapping
from pathlib import Path

from conformance.corpus.files import require_writable, write_atomically
from conformance.model.errors import InputError
from conformance.model.report import Report
from conformance.process.os_text import legible
from conformance.report.columns import columns

# Each is a flag, a module of conformance.report and the function in it.
FORMATS = {
    "html": "write a report that opens offline, in one file",
    "junit": "write JUnit XML",
    "markdown": "write a summary for a CI job",
}


def add_reports(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reports")
    for name, summary in FORMATS.items():
        group.add_argument(f"--{name}", type=Path, metavar="FILE", help=summary)


def check_reports(args: argparse.Namespace, *results: Path | None) -> None:
    """Refuses a file that can't be written, or that would replace another report or the JSON in `results`."""
    taken = {path.resolve() for path in results if path}
    for name in FORMATS:
        if path := getattr(args, name):
            require_writable(path)
            if path.resolve() in taken and (path.is_file() or not path.exists()):
                raise InputError(f"{path}: --{name} would overwrite it; give each file a name of its own")
            taken.add(path.resolve())


def write_reports(args: argparse.Namespace, runs: Mapping[str, Report]) -> None:
    for name in FORMATS:
        if path := getattr(args, name):
            render = getattr(importlib.import_module(f"conformance.report.{name}"), name)
            write_atomically(path, render(columns(legible(dict(runs)))).encode())
