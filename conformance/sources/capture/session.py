"""Runs pytest with the plugin, then turns its spool into cases."""

import functools
import itertools
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence

import msgspec
import torch

from conformance.corpus.additions import read_sourceless
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import groups_without_graph, stored_groups
from conformance.corpus.sharing import Archiver
from conformance.corpus.store import Stored, update_group
from conformance.model.errors import Fault, first_line
from conformance.model.golden import Route
from conformance.oracle.blindness import blind_spot
from conformance.process.pool import Lost, spread
from conformance.process.shortages import KILLED, as_faults
from conformance.sources.capture.replay import make_case
from conformance.sources.capture.spool import VARIABLE, Capture, Fate, LeftOut, Spool

_Converted = tuple[Capture, Stored | None]


def stored_keys(corpus: Corpus, suite: str) -> frozenset[str]:
    """Raises now, and not after the tests, if the suite is damaged."""
    groups = [*stored_groups(corpus, [suite]), *groups_without_graph(corpus, [suite])]
    return frozenset(case.id.rpartition("-")[2] for group in groups for case, _ in read_sourceless(corpus, group))


def run_tests(spool: Spool, arguments: Sequence[str]) -> int:
    """pytest's exit status. Ctrl-C stops the tests alone, so that what they captured is still stored."""
    command = [sys.executable, "-m", "pytest", "-p", f"{__package__}.recording.plugin", *arguments]
    with subprocess.Popen(command, env={**os.environ, VARIABLE: str(spool.folder)}) as tests:
        try:
            return tests.wait()
        except KeyboardInterrupt:
            tests.wait()
            return -signal.SIGINT


def distinct(entries: Sequence[Capture]) -> list[Capture]:
    """The first entry of each key, but one that was spooled rather than one that was over its test's limit."""
    first: dict[str, Capture] = {}
    for entry in sorted(entries, key=lambda entry: entry.fate is not None):
        first.setdefault(entry.key, entry)
    return list(first.values())


def store(
    spool: Spool, entries: Sequence[Capture], corpus: Corpus, suite: str, jobs: int, route: Route
) -> Iterator[Capture]:
    """Gives each entry with its fate. A group is written as soon as it is complete."""
    ordered = sorted(entries, key=lambda entry: entry.group)
    for name, results in itertools.groupby(
        _convert_all(spool, ordered, corpus, suite, jobs, route), lambda result: result[0].group
    ):
        new = {}
        for entry, stored in results:
            if stored:
                new[stored[0].id] = stored
            yield entry
        if new:
            _extend(corpus, f"{suite}/{name}", new)


def _extend(corpus: Corpus, group: str, new: dict[str, Stored]) -> None:
    def extended() -> tuple[None, list[Stored]]:
        old = {stored[0].id: stored for stored in read_sourceless(corpus, group)}
        return None, list((old | new | old).values())

    update_group(corpus, group, extended)


def _convert_all(
    spool: Spool, entries: Sequence[Capture], corpus: Corpus, suite: str, jobs: int, route: Route
) -> Iterator[_Converted]:
    torch.set_num_threads(1)  # a thread pool does not survive a fork
    convert = functools.partial(_convert, spool, corpus, suite, route)
    for entry, converted in spread(convert, entries, jobs, ordered=True):
        if isinstance(converted, Lost) and converted.killed:
            yield msgspec.structs.replace(entry, fate=Fate.SHORTAGE, detail=f"its export {KILLED}"), None
        elif isinstance(converted, Lost):
            yield msgspec.structs.replace(entry, fate=Fate.CRASHED), None
        else:
            yield converted


def _convert(spool: Spool, corpus: Corpus, suite: str, route: Route, entry: Capture) -> _Converted:
    try:
        with as_faults():
            archiver = Archiver(corpus, spool.folder / entry.key)
            stored = make_case(entry.case_id(suite), entry, spool.item(entry.key), route, archiver)
    except LeftOut as reason:
        return msgspec.structs.replace(entry, fate=reason.fate, detail=str(reason)), None
    except Fault as fault:
        return msgspec.structs.replace(entry, fate=Fate.SHORTAGE, detail=str(fault)), None
    except Exception as error:  # one odd graph must not cost the others
        return msgspec.structs.replace(entry, fate=Fate.CRASHED, detail=first_line(error)), None
    return msgspec.structs.replace(entry, fate=Fate.ADDED, blind=blind_spot(stored[1].calls)), stored
