"""Runs pytest with the plugin, and then exports each spooled excerpt as a case.

A case is kept only if its MLIR reproduces the values that the test saw.
"""

import itertools
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence

import torch
from msgspec.structs import replace

from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import Archiver, read_parameters
from conformance.corpus.selection import groups_without_graph, stored_groups
from conformance.corpus.store import Stored, read_sourceless, update_group
from conformance.export.exporter import export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.export.locations import located
from conformance.ir.constants import MAX_INLINE_BYTES
from conformance.ir.parsing import parse
from conformance.ir.program import ProgramError
from conformance.model.case import Case, Golden, Observed, Origin, Provenance, Route
from conformance.model.declaration import Graph
from conformance.model.errors import HarnessError, first_line
from conformance.oracle.blindness import blind_spot
from conformance.process.pool import Lost, map_forked
from conformance.process.shortages import KILLED, raise_if_shortage, raising_shortages
from conformance.reference.goldens import Disagreement, reference_call, with_versions
from conformance.reference.tensors import to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.capture.ops import run_excerpt
from conformance.sources.capture.spool import VARIABLE, Capture, CaptureStatus, Excerpt, LeftOut, Spool


def stored_keys(corpus: Corpus, suite: str) -> frozenset[str]:
    """Reads the whole suite, so a damaged one is reported before the tests run."""
    groups = [*stored_groups(corpus, [suite]), *groups_without_graph(corpus, [suite])]
    return frozenset(case.id.rpartition("-")[2] for group in groups for case, _ in read_sourceless(corpus, group))


def run_tests(spool: Spool, arguments: Sequence[str]) -> int:
    """Returns pytest's exit status. Ctrl-C stops only the tests, so that what they captured is still stored."""
    command = [sys.executable, "-m", "pytest", "-p", f"{__package__}.plugin", *arguments]
    with subprocess.Popen(command, env={**os.environ, VARIABLE: str(spool.folder)}) as tests:
        try:
            return tests.wait()
        except KeyboardInterrupt:
            tests.wait()
            return -signal.SIGINT


def distinct(entries: Sequence[Capture]) -> list[Capture]:
    """Keeps one entry for each key. An entry with an excerpt is preferred to one that was over its test's limit."""
    first: dict[str, Capture] = {}
    for entry in sorted(entries, key=lambda entry: entry.status is not None):
        first.setdefault(entry.key, entry)
    return list(first.values())


def store(
    spool: Spool, entries: Sequence[Capture], corpus: Corpus, suite: str, jobs: int, route: Route
) -> Iterator[Capture]:
    """Yields each entry with its final status. A group is written as soon as all of its entries are exported."""

    def export(entry: Capture) -> tuple[Capture, Stored | None]:
        try:
            with raising_shortages():
                archiver = Archiver(corpus, spool.folder / entry.key)
                stored = make_case(entry.case_id(suite), entry, spool.excerpt(entry.key), route, archiver)
        except LeftOut as reason:
            return replace(entry, status=reason.status, detail=str(reason)), None
        except HarnessError as error:
            return replace(entry, status=CaptureStatus.SHORTAGE, detail=str(error)), None
        except Exception as error:  # one odd graph must not cost the others
            return replace(entry, status=CaptureStatus.CRASHED, detail=first_line(error)), None
        return replace(entry, status=CaptureStatus.ADDED, blind=blind_spot(stored[1].calls)), stored

    torch.set_num_threads(1)  # a thread pool does not survive a fork
    results = map_forked(export, sorted(entries, key=lambda entry: entry.group), jobs, ordered=True)
    for name, of_group in itertools.groupby(results, lambda pair: pair[0].group):
        new = {}
        for entry, result in of_group:
            if not isinstance(result, Lost):
                if stored := result[1]:
                    new[stored[0].id] = stored
                yield result[0]
            elif result.killed:
                yield replace(entry, status=CaptureStatus.SHORTAGE, detail=f"its export {KILLED}")
            else:
                yield replace(entry, status=CaptureStatus.CRASHED)
        if new:
            _extend(corpus, f"{suite}/{name}", new)


def make_case(case_id: str, entry: Capture, excerpt: Excerpt, route: Route, archiver: Archiver) -> tuple[Case, Golden]:
    """Raises `LeftOut`. A module's weights become inputs, unless they are large enough for an archive of parameters."""
    arrays = excerpt.inputs
    is_large = sum(arrays[slot].nbytes for slot in excerpt.weights) > MAX_INLINE_BYTES
    weights = {slot: to_torch(arrays[slot]) for slot in excerpt.weights if is_large}
    inputs = tuple(array for slot, array in enumerate(arrays) if slot not in weights)

    def function(*tensors: torch.Tensor) -> list[torch.Tensor]:
        given = iter(tensors)
        return run_excerpt(excerpt, [weights[n] if n in weights else next(given) for n in range(len(arrays))])

    try:
        exported = export_source(FlatFunction(Graph(function, *map(to_torch, inputs))), route, as_model=is_large)
    except Exception as error:
        raise_if_shortage(error)
        raise LeftOut(CaptureStatus.NOT_EXPORTABLE, first_line(error)) from error
    case, archive = archiver.archived(Case(case_id, exported.mlir), exported.weights)
    try:
        with quietly():
            program = parse(case.mlir, weights=read_parameters(archive) if archive else None)
            call = reference_call(program, inputs, Observed(tuple(excerpt.seen), inputs))
    except (Disagreement, ProgramError) as error:
        raise LeftOut(CaptureStatus.NOT_REPRODUCED, str(error)) from error
    except NoGolden as error:
        raise LeftOut(CaptureStatus.NO_GOLDEN, located(error, exported.places)) from error
    doc = f"Captured at line {entry.line}." if entry.line else ""
    provenance = Provenance(Origin.CAPTURED, entry.test, doc, exported.decomposed, export=route)
    return case, Golden((call,), with_versions(provenance, [call]), archive)


def _extend(corpus: Corpus, group: str, new: dict[str, Stored]) -> None:
    def extended() -> tuple[None, list[Stored]]:
        old = {stored[0].id: stored for stored in read_sourceless(corpus, group)}
        return None, list((old | new | old).values())  # a stored case keeps its position and its content

    update_group(corpus, group, extended)
