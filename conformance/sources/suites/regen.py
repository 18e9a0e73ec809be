"""Plans a regeneration, and spreads its groups over processes."""

import functools
import gc
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import torch

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import (
    groups_without_graph,
    matches,
    matching_ids,
    may_match_below,
    no_match,
    read_group,
    stored_groups,
)
from conformance.corpus.store import read_golden_file
from conformance.model.declaration import Declaration
from conformance.model.errors import Fault, InputError, NewerFormatError
from conformance.model.golden import Origin, Route
from conformance.process.pool import Lost, spread
from conformance.process.shortages import KILLED, Shortage, as_faults
from conformance.sources.suites.loading import case_ids, load_suite
from conformance.sources.suites.renewal import Renewal, renew_declared, renew_sourceless

EXHAUSTIVE_SUITE = "exhaustive"


class Task(NamedTuple):
    group: str
    cases: int
    renew: Callable[[], list[Renewal]]


def plan(corpus: Corpus, selectors: Sequence[str], write: bool, route: Route | None = None) -> list[Task]:
    """Imports every suite first, so that a broken one stops regen before anything is written."""
    suites = [suite for suite in corpus.declared_suites() if may_match_below(selectors, suite)]
    declared = {
        f"{suite}/{name}": declaration
        for suite in suites
        for name, declaration in load_suite(corpus.suite_file(suite)).items()
    }
    groups = {*stored_groups(corpus, selectors), *groups_without_graph(corpus, selectors)}
    groups |= {group for group in declared if may_match_below(selectors, group)}
    ids = {group: _ids(corpus, group, declared.get(group)) for group in sorted(groups)}
    everything = [case_id for found in ids.values() for case_id in found]
    chosen = matching_ids(selectors, everything)
    for selector, found in chosen.items():
        if not found:
            known = [*corpus.declared_suites(), *declared, *stored_groups(corpus), *everything]
            raise no_match(selector, known)
    if not everything:
        raise InputError(f"{corpus.graphs}: no suite here declares a case")
    selected = set().union(*chosen.values()) if selectors else set(everything)

    tasks = []
    for group, found in ids.items():
        if wanted := selected.intersection(found):
            if _is_sourceless(corpus, group, declared.get(group)):
                renew = functools.partial(renew_sourceless, corpus, group, wanted, write)
            else:
                renew = functools.partial(
                    renew_declared, corpus, group, declared.get(group), wanted, write, None, route
                )
            tasks.append(Task(group, len(wanted), renew))
    return tasks


def perform(tasks: Sequence[Task], jobs: int) -> Iterator[tuple[Task, list[Renewal]]]:
    """Each task with its changes, as it ends."""
    torch.set_num_threads(1)  # sums would depend on the number of cores, and a thread pool does not survive a fork
    gc.freeze()  # importing torch leaves a million objects, which each full collection would walk again
    for task, renewals in spread(_renew, sorted(tasks, key=lambda task: -task.cases), jobs):
        if isinstance(renewals, Lost):
            if renewals.killed:
                raise Shortage(f"{task.group}: its process {KILLED}")
            renewals = [Renewal(task.group, refusal=f"{task.group}: PyTorch or torch-mlir crashed on it")]
        yield task, renewals


def _renew(task: Task) -> list[Renewal]:
    """A shortage ends the whole regen: it may leave a module half imported, which the next case would fail on."""
    try:
        with as_faults():
            return task.renew()
    except Shortage as shortage:
        raise Shortage(f"{task.group}: {shortage}") from None


def _ids(corpus: Corpus, group: str, declaration: Declaration | None) -> list[str]:
    declared = [*case_ids(group.partition("/")[0], declaration)] if declaration else []
    try:
        return [*dict.fromkeys([*declared, *(case.id for case in read_group(corpus, group))])]
    except (NewerFormatError, Fault):
        raise
    except InputError:
        if declaration is None and corpus.graph_file(group).exists():
            raise
        return declared or [group]


def _is_sourceless(corpus: Corpus, group: str, declaration: Declaration | None) -> bool:
    """Captured and imported cases can't be made again, so any doubt about them is an error."""
    if corpus.write_marker(group).exists() and not corpus.graph_file(group).exists():
        return False
    try:
        origins = {provenance.origin for _, provenance in read_golden_file(corpus, group).provenances()}
    except InputError as error:
        if declaration is None or isinstance(error, NewerFormatError | Fault):
            raise
        return False
    sourceless = bool(origins - {Origin.DECLARED}) or (declaration is None and matches(EXHAUSTIVE_SUITE, group))
    if sourceless and declaration is not None:
        raise InputError(f"{corpus.graph_file(group)}: holds captured or added cases; give the function another name")
    return sourceless
