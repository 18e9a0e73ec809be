"""What several commands print and write: warnings, the results of a run, and updates of the known failures."""

import argparse
import shlex
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.corpus.files import require_writable, write_atomically
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.failures.known_files import known_folder
from conformance.failures.known_update import update_known
from conformance.model.errors import InputError
from conformance.model.result import Report
from conformance.process.streams import encodable
from conformance.report.grouping import columns
from conformance.report.json_file import write_report
from conformance.report.progress import wants_plain_text
from conformance.report.summary import summary
from conformance.report.wording import plural

if TYPE_CHECKING:  # the commands that only read results do not import the engine
    from conformance.engine.run import RunRequest, RunState

REPORT_FORMATS = {
    "html": "write a report that opens offline, as one file",
    "junit": "write JUnit XML",
    "markdown": "write a summary for a CI job",
}
BLIND_SPOTS_SHOWN = 10


def wants_colour() -> bool:
    return sys.stdout.isatty() and not wants_plain_text()


def warn(*warnings: str) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def warn_of_blind_spots(spots: Mapping[str, str | None], limit: int | None = BLIND_SPOTS_SHOWN) -> None:
    """Warns of cases that would let a gross error pass. `spots` is by id, and cases beyond `limit` are only counted."""
    blind = sorted((case_id, spot) for case_id, spot in spots.items() if spot)
    named = blind[:limit]
    warn(*(f"a pass of {case_id} proves little. {spot}" for case_id, spot in named))
    if rest := len(blind) - len(named):
        warn(f"a pass of {plural(rest, 'more case' if named else 'case')} proves little (--verbose says why)")


def emulation_hint(args: argparse.Namespace) -> str:
    """Offers the user's own command line, with --emulate in the place of any --device."""
    pairs = zip(["", *args.argv], args.argv, strict=False)
    words = [word for before, word in pairs if "--device" not in (before, word.partition("=")[0])]
    words.insert(words.index("--") if "--" in words else len(words), "--emulate")
    return f"to execute without a GPU: {shlex.join(words)}"


def add_reports(parser: argparse.ArgumentParser, json: bool = True) -> None:
    add = parser.add_argument_group("reports").add_argument
    add("-v", "--verbose", action="store_true", help="show every known failure, id, GPU kernel and dispatch")
    if json:
        add("--json", type=Path, metavar="FILE", help="write every result, for report, merge, diff and reduce --from")
    for name, meaning in REPORT_FORMATS.items():
        add(f"--{name}", type=Path, metavar="FILE", help=meaning)


def check_reports(args: argparse.Namespace, *json_files: Path | None) -> None:
    """Refuses a report file that can't be written, or that would replace another report or one of `json_files`."""
    if json := getattr(args, "json", None):
        require_writable(json)
    taken = {path.resolve() for path in (json, *json_files) if path}
    for name in REPORT_FORMATS:
        if path := getattr(args, name):
            require_writable(path)
            if path.resolve() in taken and (path.is_file() or not path.exists()):  # /dev/null can be shared
                raise InputError(f"{path}: --{name} would overwrite it; give each file a name of its own")
            taken.add(path.resolve())


def write_reports(args: argparse.Namespace, runs: Mapping[str, Report]) -> None:
    for name in REPORT_FORMATS:
        if path := getattr(args, name):
            from conformance.report import ci, html  # most runs write no report

            render = {"html": html.html, "junit": ci.junit, "markdown": ci.markdown}[name]
            write_atomically(path, render(columns(encodable(dict(runs)))).encode())


def show_results(args: argparse.Namespace, name: str, report: Report) -> None:
    """Writes the files of a run that has just ended. Its summary is printed even if the disk is full."""
    try:
        if args.json:
            write_report(args.json, report)
        write_reports(args, {name: report})
    finally:
        print(summary(report, args.verbose, wants_colour()))


def finish_run(args: argparse.Namespace, request: "RunRequest", state: "RunState", report: Report) -> int:
    """Prints the last lines of a run. Returns its exit status, or raises what ended it early."""
    started = zip(report.configs, request.configs, strict=False)
    if not request.pack and any(setup.no_device and config.can_be_emulated for setup, config in started):
        print(emulation_hint(args))
    warn(*state.warnings)
    if state.stopped_by:
        raise state.stopped_by
    return report.exit_status


def record_as_known(corpus: Corpus, reports: Sequence[Report]) -> None:
    """Carries out --update-known, and prints what changed."""
    ids = {case.id for case in select(corpus)}
    reported = {result.id for report in reports for result in report.results}
    if foreign := reported - ids:
        example = min(foreign)
        if foreign == reported:
            raise InputError(f"{corpus.root} has none of these cases, such as {example}; name theirs with --corpus")
        warn(f"{plural(len(foreign), 'case')} left out for not being in the corpus, such as {example}")
    added, changed, removed, unseen, unexplained = update_known(corpus, reports, ids.__contains__)
    print(f"{known_folder(corpus)}: {len(added)} entries added, {len(changed)} changed, {len(removed)} removed")
    for signature in removed:
        print(f"  removed '{signature}'")
    for signature in unexplained:
        print(f"  no cause covers '{signature}'")
    for cause in unseen:
        print(f"  the cause '{cause.name}' is kept, but has no case left: {cause.reason} {cause.upstream}".rstrip())
