"""The files that `run` and `report` can render results into."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance.cli.options import warn
from conformance.corpus.files import require_writable, write_atomically
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.failures.known_files import known_folder
from conformance.failures.known_update import update_known
from conformance.model.errors import InputError
from conformance.model.result import Report
from conformance.process.streams import encodable
from conformance.report.grouping import columns
from conformance.report.wording import plural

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


# JOINED recording.py
# What `--update-known` does and prints, for `run` and for `merge`.


def record_reports(corpus: Corpus, reports: Sequence[Report]) -> None:
    ids = {case.id for case in select(corpus)}
    reported = {result.id for report in reports for result in report.results}
    if foreign := reported - ids:
        if foreign == reported:
            raise InputError(
                f"{corpus.root} has none of these cases, such as {min(foreign)}; name theirs with --corpus"
            )
        warn([f"{plural(len(foreign), 'case')} left out for not being in the corpus, such as {min(foreign)}"])
    added, changed, removed, unseen, unexplained = update_known(corpus, reports, ids.__contains__)
    print(f"{known_folder(corpus)}: {len(added)} entries added, {len(changed)} changed, {len(removed)} removed")
    for signature in removed:
        print(f"  removed '{signature}'")
    for signature in unexplained:
        print(f"  no cause covers '{signature}'")
    for cause in unseen:
        print(f"  the cause '{cause.name}' is kept, but has no case left: {cause.reason} {cause.upstream}".rstrip())


# JOINED blind_spots.py
# Warns of cases that would let a gross error through.

SHOWN = 10


def warn_of(spots: Mapping[str, str | None], shown: int | None = SHOWN) -> None:
    """`spots` has each case's blind spot, if any, by its id. The first `shown` are named, and None names all."""
    blind = sorted((case_id, spot) for case_id, spot in spots.items() if spot)
    named = blind[:shown]
    for case_id, spot in named:
        print(f"warning: a pass of {case_id} proves little. {spot}", file=sys.stderr)
    if rest := len(blind) - len(named):
        cases = f"{rest:,} {'more ' * bool(named)}case{'s' * (rest > 1)}"
        print(f"warning: a pass of {cases} proves little (--verbose says why)", file=sys.stderr)
