"""Plans a regeneration, and spreads its groups over processes."""

from __future__ import annotations

import contextlib
import functools
import gc
import importlib.util
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from conformance.corpus.golden_format import GoldenFile
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import Archiver, is_whole, read_parameters
from conformance.corpus.selection import (
    groups_without_graph,
    matches,
    matching_ids,
    may_match_below,
    no_match,
    read_group,
    stored_groups,
)
from conformance.corpus.store import Stored, read_golden_file, update_group
from conformance.export.exporter import quietly
from conformance.ir.parsing import parse
from conformance.model.arrays import Array, identical
from conformance.model.case import PARAMETER, Case
from conformance.model.declaration import SEGMENT, Declaration
from conformance.model.errors import HarnessError, InputError, NewerFormatError, first_line
from conformance.model.golden import Golden, Origin, Route
from conformance.oracle.blindness import blind_spot
from conformance.oracle.drift import nearly_identical, same_answers, same_inputs
from conformance.process.pool import Lost, map_forked
from conformance.process.scratch import ScratchFolder
from conformance.process.shortages import KILLED, Shortage, raise_if_shortage, raising_shortages
from conformance.reference.revisions import has_stale_bounds
from conformance.reference.undefined import NoGolden
from conformance.sources.generate import Generated, generate, refresh
from conformance.sources.seeding import seed_everything

EXHAUSTIVE_SUITE = "exhaustive"


class Task(NamedTuple):
    group: str
    cases: int
    run: Callable[[], list[RegenResult]]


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
                renew = functools.partial(regen_sourceless, corpus, group, wanted, write)
            else:
                renew = functools.partial(
                    regen_declared, corpus, group, declared.get(group), wanted, write, None, route
                )
            tasks.append(Task(group, len(wanted), renew))
    return tasks


def run_tasks(tasks: Sequence[Task], jobs: int) -> Iterator[tuple[Task, list[RegenResult]]]:
    """Each task with its changes, as it ends."""
    torch.set_num_threads(1)  # sums would depend on the number of cores, and a thread pool does not survive a fork
    gc.freeze()  # importing torch leaves a million objects, which each full collection would walk again
    for task, renewals in map_forked(_renew, sorted(tasks, key=lambda task: -task.cases), jobs):
        if isinstance(renewals, Lost):
            if renewals.killed:
                raise Shortage(f"{task.group}: its process {KILLED}")
            renewals = [RegenResult(task.group, refusal=f"{task.group}: PyTorch or torch-mlir crashed on it")]
        yield task, renewals


def _renew(task: Task) -> list[RegenResult]:
    """A shortage ends the whole regen: it may leave a module half imported, which the next case would fail on."""
    try:
        with raising_shortages():
            return task.run()
    except Shortage as shortage:
        raise Shortage(f"{task.group}: {shortage}") from None


def _ids(corpus: Corpus, group: str, declaration: Declaration | None) -> list[str]:
    declared = [*case_ids(group.partition("/")[0], declaration)] if declaration else []
    try:
        return [*dict.fromkeys([*declared, *(case.id for case in read_group(corpus, group))])]
    except (NewerFormatError, HarnessError):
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
        if declaration is None or isinstance(error, NewerFormatError | HarnessError):
            raise
        return False
    sourceless = bool(origins - {Origin.DECLARED}) or (declaration is None and matches(EXHAUSTIVE_SUITE, group))
    if sourceless and declaration is not None:
        raise InputError(f"{corpus.graph_file(group)}: holds captured or added cases; give the function another name")
    return sourceless


# JOINED loading.py
# Imports a suite and finds the cases that it declares.


def load_suite(path: Path) -> dict[str, Declaration]:
    """By function name. A suite may import its neighbours whose names start with an underscore."""
    if not SEGMENT.fullmatch(path.stem):
        raise InputError(f"{path}: a suite's name may hold only letters, digits and _.+-")
    name = f"conformance_suite_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    seed_everything(path.stem)
    try:
        with _importing_from(path.parent), quietly():
            # From the text: cached bytecode is matched by whole seconds and size, and misses a quick edit.
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise_if_shortage(error)
        raise InputError(f"{location(error, path)}: the suite fails to import: {first_line(error)}") from error

    found: dict[str, Declaration] = {}
    for value in vars(module).values():
        if isinstance(value, Declaration):
            if not SEGMENT.fullmatch(value.name):
                raise InputError(f"{path}: '{value.name}' can't be part of an id")
            if found.setdefault(value.name.lower(), value) is not value:
                raise InputError(f"{path}: two cases are both named '{value.name}'")
    return {declaration.name: declaration for declaration in found.values()}


def case_ids(suite: str, declaration: Declaration) -> dict[str, str]:
    """The id of each variant, with that variant's name."""
    return {f"{suite}/{declaration.name}/{variant}".rstrip("/"): variant for variant in declaration.variants}


def location(error: BaseException, path: Path) -> str:
    """The suite, and its line nearest to where the error arose."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines.append(error.lineno)
    return f"{path}:{lines[-1]}" if lines else str(path)


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    before = sys.dont_write_bytecode
    sys.dont_write_bytecode = True  # `regen --check` writes nothing
    sys.path.append(str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        sys.dont_write_bytecode = before


# JOINED renewal.py
# Brings one group up to date, keeping every stored byte whose replacement would differ by rounding alone.

_LITERAL = re.compile(r"literal\(dense\w*<.*?> : ")


class RegenResult(NamedTuple):
    """What regen found for one case. No `moved` and no `refusal` means that it is up to date."""

    id: str
    changed: tuple[str, ...] = ()  # "new" or "removed", or any of "graph", "inputs", "values", "bounds", "provenance"
    export_error: str | None = None
    refusal: str | None = None
    left_out: str | None = None
    blind: str | None = None


def regen_declared(
    corpus: Corpus,
    group: str,
    declaration: Declaration | None,
    wanted: Collection[str],
    write: bool,
    source: tuple[Origin, str] | None = None,
    route: Route | None = None,
) -> list[RegenResult]:
    """Generates the `wanted` ids that are declared, and drops those that no longer are.

    Without a `route` a case keeps its own. One that has no golden takes that of its function's other variants.
    """
    with ScratchFolder() as scratch:
        archiver = Archiver(corpus, scratch)
        return update_group(
            corpus, group, lambda: _declared(archiver, group, declaration, wanted, write, source, route)
        )


def regen_sourceless(corpus: Corpus, group: str, wanted: Collection[str], write: bool) -> list[RegenResult]:
    """The stored graph and inputs are the source. An edited graph gets a new golden."""
    return update_group(corpus, group, lambda: _sourceless(corpus, group, wanted, write))


def _declared(
    archiver: Archiver,
    group: str,
    declaration: Declaration | None,
    wanted: Collection[str],
    write: bool,
    source: tuple[Origin, str] | None,
    route: Route | None,
) -> tuple[list[RegenResult], list[Stored] | None]:
    corpus, suite = archiver.corpus, group.partition("/")[0]
    declared = case_ids(suite, declaration) if declaration else {}
    stored, broken = _salvage(corpus, group)
    if declaration is None and any(old and old.provenance.origin is not Origin.DECLARED for _, old in stored.values()):
        return [], None  # it was being added when regen made its plan
    if broken:  # the file can't be written again without the variants that were not asked for
        wanted = {*wanted, *declared, *stored}
    changes = [
        RegenResult(case_id, ("removed",)) for case_id in stored if case_id in wanted and case_id not in declared
    ]
    for change in changes:
        del stored[change.id]
    routes = {case_id: old.provenance.export for case_id, (_, old) in stored.items() if old}
    for case_id in filter(wanted.__contains__, declared):
        assert declaration is not None
        build = functools.partial(declaration.build, **declaration.variants[declared[case_id]])
        origin, name = source or (Origin.DECLARED, f"graphs/{suite}.py:{declaration.name}")
        taken = route or routes.get(case_id) or next(iter(routes.values()), Route.DEFAULT)
        try:
            doc = inspect.cleandoc(declaration.build.__doc__ or "")
            fresh = generate(case_id, build, name, doc, origin, taken, archiver=archiver)
            moved = _differences(stored[case_id], fresh) if case_id in stored else ("new",)
        except NoGolden as refusal:
            if declaration.optional:
                changes.append(
                    RegenResult(case_id, ("removed",) * bool(stored.pop(case_id, None)), left_out=str(refusal))
                )
                continue
            where = location(refusal.__cause__ or refusal, corpus.suite_file(suite))
            changes.append(RegenResult(case_id, refusal=f"{where}: {case_id}: {refusal}"))
            continue
        if moved:
            stored[case_id] = fresh.case, fresh.golden
        kept = stored[case_id][1]
        changes.append(
            RegenResult(case_id, moved, fresh.case.export_error, blind=blind_spot(kept.calls) if kept else None)
        )
    if write and (declaration is None or any(change.changed for change in changes)):
        order = {case_id: number for number, case_id in enumerate(declared)}
        return changes, sorted(stored.values(), key=lambda pair: order.get(pair[0].id, len(order)))
    return changes, None


def _sourceless(
    corpus: Corpus, group: str, wanted: Collection[str], write: bool
) -> tuple[list[RegenResult], list[Stored] | None]:
    goldens = read_golden_file(corpus, group)
    stored: list[Stored] = []
    changes = []
    for case in read_group(corpus, group):
        if case.export_error:
            stored.append((case, None))
            continue
        edited = case not in goldens
        golden = goldens.golden_of_any_graph(case.id) if edited else goldens.golden(case)
        if golden is None:
            raise InputError(f"{corpus.golden_file(group)}: has no inputs for {case.id}, which has no source either")
        if edited or case.id in wanted:
            try:
                fresh = refresh(case, golden)
            except NoGolden as refusal:
                changes.append(RegenResult(case.id, refusal=f"{corpus.graph_file(group)}: {case.id}: {refusal}"))
                write &= not edited
            else:
                moved = ("graph",) * edited + _moved_answers(golden, fresh)
                golden = fresh if moved else golden
                changes.append(RegenResult(case.id, moved, blind=blind_spot(golden.calls)))
        stored.append((case, golden))
    return changes, stored if write and any(change.changed for change in changes) else None


def _salvage(corpus: Corpus, group: str) -> tuple[dict[str, Stored], bool]:
    """The cases that are whole, and whether any are not. A newer format is not damage, and is never overwritten."""
    if not corpus.graph_file(group).exists():
        return {}, False
    stored: dict[str, Stored] = {}
    try:
        goldens: GoldenFile = read_golden_file(corpus, group)
        cases = read_group(corpus, group)
        for case in cases:
            if case.export_error or case in goldens:
                stored[case.id] = case, None if case.export_error else goldens.golden(case)
    except (NewerFormatError, HarnessError):
        raise
    except InputError:
        return stored, True
    return stored, len(stored) < len(cases)


def _differences(stored: Stored, fresh: Generated) -> tuple[str, ...]:
    case, old = stored
    new = fresh.golden
    if old is None or new is None:
        return () if case == fresh.case else ("graph",)
    same = identical if fresh.portable else nearly_identical
    if old.parameters and not is_whole(old.parameters):
        return ("graph",)
    is_identical = case == fresh.case and _archive_name(old) == _archive_name(new)
    moved: tuple[str, ...] = ("graph",) * (not (is_identical or _same_graph((case, old), (fresh.case, new), same)))
    moved += ("inputs",) * (not same_inputs(old.calls, new.calls, same))
    if not moved and not (is_identical and all(map(identical, _inputs(old), _inputs(new)))):
        new_answers = refresh(case, old)  # this CPU rounded the inputs differently, so judge by the stored ones
    else:
        new_answers = new
    moved += _moved_answers(old, new_answers)
    described = [(p.source, p.doc, p.decomposed, p.export) for p in (old.provenance, new.provenance)]
    return moved or ("provenance",) * (described[0] != described[1])


def _moved_answers(old: Golden, new: Golden) -> tuple[str, ...]:
    if len(old.calls) != len(new.calls) or not all(map(same_answers, old.calls, new.calls)):
        return ("values",)
    return ("bounds",) * has_stale_bounds(old, new)


def _inputs(golden: Golden) -> list[Array]:
    return [array for call in golden.calls for array in call.inputs]


def _archive_name(golden: Golden) -> str | None:
    return golden.parameters.name if golden.parameters else None


def _same_graph(old: tuple[Case, Golden], new: tuple[Case, Golden], same: Callable[[Array, Array], bool]) -> bool:
    """Its weights count by their values, be they literals or parameters."""

    def weights(case: Case, golden: Golden) -> list[Array]:
        program = parse(case.mlir, weights=read_parameters(golden.parameters) if golden.parameters else None)
        return [op.constant for op in program.ops if op.stem == "literal"]

    ours, theirs = (PARAMETER.sub("", _LITERAL.sub("", case.function)) for case, _ in (old, new))
    return ours == theirs and all(map(same, weights(*old), weights(*new)))
