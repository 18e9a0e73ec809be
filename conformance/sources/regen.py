"""Brings the stored cases up to date with the suites in `graphs/*.py`, with one task for each group.

A stored case is kept byte for byte if its replacement would differ only by rounding. A case without Python source, such
as a captured one, gets a fresh golden from its stored MLIR and inputs.
"""

import gc
import importlib.util
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import torch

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
from conformance.model.case import PARAMETER, Case, Golden, Origin, Route
from conformance.model.declaration import SEGMENT, Declaration
from conformance.model.errors import HarnessError, InputError, NewerFormatError, first_line
from conformance.model.tensor import Array, identical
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

_LITERAL = re.compile(r"literal\(dense\w*<.*?> : ")
_NOT_DAMAGE = (NewerFormatError, HarnessError)  # any other InputError from reading a group means that it is damaged


class RegenResult(NamedTuple):
    """What regen found for one case. The case is up to date if nothing `changed` and there is no `refusal`."""

    id: str
    changed: tuple[str, ...] = ()  # "new" or "removed", or any of "graph", "inputs", "values", "bounds", "provenance"
    export_error: str | None = None
    refusal: str | None = None
    left_out: str | None = None  # why a variant of an optional declaration has no case
    blind: str | None = None


class Task(NamedTuple):
    group: str
    cases: int
    run: Callable[[], list[RegenResult]]


_Update = tuple[list[RegenResult], list[Stored] | None]  # with the group's new content, or None to leave it as it is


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
    ids = {group: _known_ids(corpus, group, declared.get(group)) for group in sorted(groups)}
    everything = [case_id for found in ids.values() for case_id in found]
    chosen = matching_ids(selectors, everything)
    for selector, found in chosen.items():
        if not found:
            raise no_match(selector, [*corpus.declared_suites(), *declared, *stored_groups(corpus), *everything])
    if not everything:
        raise InputError(f"{corpus.graphs}: no suite here declares a case")
    selected = set().union(*chosen.values()) if selectors else set(everything)

    tasks = []
    for group, found in ids.items():
        if wanted := selected.intersection(found):
            run: Callable[[], Any] = partial(regen_declared, corpus, group, declared.get(group), wanted, write, route)
            if _is_sourceless(corpus, group, declared.get(group)):
                run = partial(update_group, corpus, group, partial(_update_sourceless, corpus, group, wanted, write))
            tasks.append(Task(group, len(wanted), run))
    return tasks


def run_tasks(tasks: Sequence[Task], jobs: int) -> Iterator[tuple[Task, list[RegenResult]]]:
    """Yields each task with its results as soon as the task ends."""
    torch.set_num_threads(1)  # sums would depend on the number of cores, and a thread pool does not survive a fork
    gc.freeze()  # importing torch leaves a million objects, which each full collection would walk again
    for task, results in map_forked(_run_task, sorted(tasks, key=lambda task: -task.cases), jobs):
        if isinstance(results, Lost):
            if results.killed:
                raise Shortage(f"{task.group}: its process {KILLED}")
            results = [RegenResult(task.group, refusal=f"{task.group}: PyTorch or torch-mlir crashed on it")]
        yield task, results


def _run_task(task: Task) -> list[RegenResult]:
    """A shortage ends the whole regen, since it may leave a half-imported module that would fail the next case."""
    try:
        with raising_shortages():
            return task.run()
    except Shortage as shortage:
        raise Shortage(f"{task.group}: {shortage}") from None


def load_suite(path: Path) -> dict[str, Declaration]:
    """Returns the declarations by name. A suite may import its neighbours whose names start with an underscore."""
    if not SEGMENT.fullmatch(path.stem):
        raise InputError(f"{path}: a suite's name may hold only letters, digits and _.+-")
    spec = importlib.util.spec_from_file_location(f"conformance_suite_{path.stem}", path)
    assert spec is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    seed_everything(path.stem)
    sys.path.append(str(path.parent))
    try:
        with mock.patch.object(sys, "dont_write_bytecode", True), quietly():  # `regen --check` writes nothing
            # Cached bytecode is matched by size and by whole seconds, so it would miss a quick edit.
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise_if_shortage(error)
        raise InputError(f"{_line_in(path, error)}: the suite fails to import: {first_line(error)}") from error
    finally:
        sys.path.remove(str(path.parent))

    found: dict[str, Declaration] = {}
    for value in vars(module).values():
        if isinstance(value, Declaration):
            if not SEGMENT.fullmatch(value.name):
                raise InputError(f"{path}: '{value.name}' can't be part of an id")
            if found.setdefault(value.name.lower(), value) is not value:
                raise InputError(f"{path}: two cases are both named '{value.name}'")
    return {declaration.name: declaration for declaration in found.values()}


def case_ids(suite: str, declaration: Declaration) -> dict[str, str]:
    """Maps the id of each variant to the variant's name."""
    return {f"{suite}/{declaration.name}/{variant}".rstrip("/"): variant for variant in declaration.variants}


def _line_in(suite: Path, error: BaseException) -> str:
    """The suite's path, with its line that is nearest to where the error was raised."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(suite)]
    if isinstance(error, SyntaxError) and error.filename == str(suite):
        lines.append(error.lineno)
    return f"{suite}:{lines[-1]}" if lines else str(suite)


def _known_ids(corpus: Corpus, group: str, declaration: Declaration | None) -> list[str]:
    declared = [*case_ids(group.partition("/")[0], declaration)] if declaration else []
    try:
        return [*dict.fromkeys([*declared, *(case.id for case in read_group(corpus, group))])]
    except InputError as error:
        if isinstance(error, _NOT_DAMAGE) or (declaration is None and corpus.graph_file(group).exists()):
            raise
        return declared or [group]


def _is_sourceless(corpus: Corpus, group: str, declaration: Declaration | None) -> bool:
    """Captured and imported cases can't be made again, so any doubt about them is an error."""
    if corpus.write_marker(group).exists() and not corpus.graph_file(group).exists():
        return False
    try:
        origins = {provenance.origin for _, provenance in read_golden_file(corpus, group).provenances()}
    except InputError as error:
        if isinstance(error, _NOT_DAMAGE) or declaration is None:
            raise
        return False
    sourceless = bool(origins - {Origin.DECLARED}) or (declaration is None and matches(EXHAUSTIVE_SUITE, group))
    if sourceless and declaration is not None:
        raise InputError(f"{corpus.graph_file(group)}: holds captured or added cases; give the function another name")
    return sourceless


def regen_declared(
    corpus: Corpus,
    group: str,
    declaration: Declaration | None,
    selected: Collection[str],
    write: bool,
    route: Route | None = None,
    imported_from: str = "",
) -> list[RegenResult]:
    """Generates the `selected` ids that are declared, and removes those that no longer are.

    Without a `route`, each case keeps its own, and a new case takes the route of its function's other variants.
    """
    suite = group.partition("/")[0]
    declared = case_ids(suite, declaration) if declaration else {}

    def regen_case(case_id: str, stored: dict[str, Stored], route: Route) -> RegenResult:
        assert declaration is not None
        build = partial(declaration.build, **declaration.variants[declared[case_id]])
        source = imported_from or f"graphs/{suite}.py:{declaration.name}"
        origin = Origin.IMPORTED if imported_from else Origin.DECLARED
        doc = inspect.cleandoc(declaration.build.__doc__ or "")
        try:
            fresh = generate(case_id, build, source, doc, origin, route, archiver=Archiver(corpus, scratch))
            changed = _differences(stored[case_id], fresh) if case_id in stored else ("new",)
        except NoGolden as refusal:
            if declaration.optional:
                return RegenResult(case_id, ("removed",) * bool(stored.pop(case_id, None)), left_out=str(refusal))
            where = _line_in(corpus.suite_file(suite), refusal.__cause__ or refusal)
            return RegenResult(case_id, refusal=f"{where}: {case_id}: {refusal}")
        if changed:
            stored[case_id] = fresh.case, fresh.golden
        kept = stored[case_id][1]
        return RegenResult(case_id, changed, fresh.case.export_error, blind=blind_spot(kept.calls) if kept else None)

    def update() -> _Update:
        stored, is_damaged = _intact_cases(corpus, group)
        origins = {old.provenance.origin for _, old in stored.values() if old}
        if declaration is None and origins - {Origin.DECLARED}:
            return [], None  # `add` was writing this group when regen made its plan
        # A damaged file can't be written again without the variants that were not selected.
        wanted = {*selected, *declared, *stored} if is_damaged else selected
        results = [RegenResult(each, ("removed",)) for each in stored if each in wanted and each not in declared]
        for result in results:
            del stored[result.id]
        routes = {case_id: old.provenance.export for case_id, (_, old) in stored.items() if old}
        usual = next(iter(routes.values()), Route.DEFAULT)
        results += [regen_case(each, stored, route or routes.get(each, usual)) for each in declared if each in wanted]
        if not (write and (declaration is None or any(result.changed for result in results))):
            return results, None
        order = {case_id: number for number, case_id in enumerate(declared)}
        return results, sorted(stored.values(), key=lambda pair: order.get(pair[0].id, len(order)))

    with ScratchFolder() as scratch:
        return update_group(corpus, group, update)


def _update_sourceless(corpus: Corpus, group: str, wanted: Collection[str], write: bool) -> _Update:
    """A case whose graph was edited gets a new golden, even if it is not `wanted`."""
    goldens, results = read_golden_file(corpus, group), []
    stored: list[Stored] = []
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
                results.append(RegenResult(case.id, refusal=f"{corpus.graph_file(group)}: {case.id}: {refusal}"))
                write &= not edited  # or the edited graph would be stored with its old golden
            else:
                changed = ("graph",) * edited + _changed_answers(golden, fresh)
                golden = fresh if changed else golden
                results.append(RegenResult(case.id, changed, blind=blind_spot(golden.calls)))
        stored.append((case, golden))
    return results, stored if write and any(result.changed for result in results) else None


def _intact_cases(corpus: Corpus, group: str) -> tuple[dict[str, Stored], bool]:
    """Returns the stored cases that can be read, and whether any other case is damaged."""
    stored: dict[str, Stored] = {}
    if not corpus.graph_file(group).exists():
        return stored, False
    try:
        goldens, cases = read_golden_file(corpus, group), read_group(corpus, group)
        for case in cases:
            if case.export_error or case in goldens:
                stored[case.id] = case, None if case.export_error else goldens.golden(case)
    except _NOT_DAMAGE:
        raise
    except InputError:
        return stored, True
    return stored, len(stored) < len(cases)


def _differences(stored: Stored, fresh: Generated) -> tuple[str, ...]:
    (case, old), new = stored, fresh.golden
    if old is None or new is None:
        return () if case == fresh.case else ("graph",)
    if old.parameters and not is_whole(old.parameters):
        return ("graph",)
    same = identical if fresh.portable else nearly_identical
    archives = {golden.parameters and golden.parameters.name for golden in (old, new)}
    is_identical = case == fresh.case and len(archives) == 1
    changed: tuple[str, ...] = ("graph",) * (not (is_identical or _same_graph((case, old), (fresh.case, new), same)))
    changed += ("inputs",) * (not same_inputs(old.calls, new.calls, same))
    # If this CPU rounded the inputs or the weights differently, the answers are computed from the stored ones.
    inputs = ([array for call in golden.calls for array in call.inputs] for golden in (old, new))
    is_rounded_differently = not changed and not (is_identical and all(map(identical, *inputs)))
    changed += _changed_answers(old, refresh(case, old) if is_rounded_differently else new)
    described = [(p.source, p.doc, p.decomposed, p.export) for p in (old.provenance, new.provenance)]
    return changed or ("provenance",) * (described[0] != described[1])


def _changed_answers(old: Golden, new: Golden) -> tuple[str, ...]:
    if len(old.calls) != len(new.calls) or not all(map(same_answers, old.calls, new.calls)):
        return ("values",)
    return ("bounds",) * has_stale_bounds(old, new)


def _same_graph(old: tuple[Case, Golden], new: tuple[Case, Golden], same: Callable[[Array, Array], bool]) -> bool:
    """Weights are compared by value, whether they are literals or parameters."""

    def weights(case: Case, golden: Golden) -> list[Array]:
        program = parse(case.mlir, weights=read_parameters(golden.parameters) if golden.parameters else None)
        return [op.constant for op in program.ops if op.stem == "literal"]

    before, after = (PARAMETER.sub("", _LITERAL.sub("", case.function)) for case, _ in (old, new))
    return before == after and all(map(same, weights(*old), weights(*new)))
