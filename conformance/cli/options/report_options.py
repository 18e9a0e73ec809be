"""The files that `run` and `report` can render results into."""

import argparse
from collections.abc import Mapping
from pathlib import Path

from conformance.corpus.files import require_writable, write_atomically
from conformance.model.errors import InputError
from conformance.model.result import Report
from conformance.process.streams import encodable
from conformance.report.grouping import columns

# Each is a flag, and the name of the function that renders the report.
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
            from conformance.report import ci, html  # most runs write no report

            render = {"html": html.html, "junit": ci.junit, "markdown": ci.markdown}[name]
            write_atomically(path, render(columns(encodable(dict(runs)))).encode())
