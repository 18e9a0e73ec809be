"""Brings one group up to date, keeping every stored byte whose replacement would differ by rounding alone."""

import functools
import inspect
import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from conformance.corpus.golden_format import GoldenFile
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import is_whole, read_parameters
from conformance.corpus.selection import read_group
from conformance.corpus.sharing import Archiver
from conformance.corpus.store import Stored, read_golden_file, update_group
from conformance.ir.parsing import parse
from conformance.model.arrays import Array, identical
from conformance.model.case import PARAMETER, Case
from conformance.model.declaration import Declaration
from conformance.model.errors import Fault, InputError, NewerFormatError
from conformance.model.golden import Golden, Origin, Route
from conformance.oracle.blindness import blind_spot
from conformance.oracle.drift import nearly_identical, same_answers, same_inputs
from conformance.process.scratch import ScratchFolder
from conformance.reference.determinacy import NoGolden
from conformance.reference.revisions import has_stale_bounds
from conformance.sources.suites.generate import Generated, generate, refresh
from conformance.sources.suites.loading import case_ids, location

_LITERAL = re.compile(r"literal\(dense\w*<.*?> : ")


class Renewal(NamedTuple):
    """What regen found for one case. No `moved` and no `refusal` means that it is up to date."""

    id: str
    moved: tuple[str, ...] = ()  # "new" or "removed", or any of "graph", "inputs", "values", "bounds", "provenance"
    export_error: str | None = None
    refusal: str | None = None
    left_out: str | None = None
    blind: str | None = None


def renew_declared(
    corpus: Corpus,
    group: str,
    declaration: Declaration | None,
    wanted: Collection[str],
    write: bool,
    source: tuple[Origin, str] | None = None,
    route: Route | None = None,
) -> list[Renewal]:
    """Generates the `wanted` ids that are declared, and drops those that no longer are.

    Without a `route` a case keeps its own. One that has no golden takes that of its function's other variants.
    """
    with ScratchFolder() as scratch:
        archiver = Archiver(corpus, scratch)
        return update_group(
            corpus, group, lambda: _declared(archiver, group, declaration, wanted, write, source, route)
        )


def renew_sourceless(corpus: Corpus, group: str, wanted: Collection[str], write: bool) -> list[Renewal]:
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
) -> tuple[list[Renewal], list[Stored] | None]:
    corpus, suite = archiver.corpus, group.partition("/")[0]
    declared = case_ids(suite, declaration) if declaration else {}
    stored, broken = _salvage(corpus, group)
    if declaration is None and any(old and old.provenance.origin is not Origin.DECLARED for _, old in stored.values()):
        return [], None  # it was being added when regen made its plan
    if broken:  # the file can't be written again without the variants that were not asked for
        wanted = {*wanted, *declared, *stored}
    changes = [Renewal(case_id, ("removed",)) for case_id in stored if case_id in wanted and case_id not in declared]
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
                changes.append(Renewal(case_id, ("removed",) * bool(stored.pop(case_id, None)), left_out=str(refusal)))
                continue
            where = location(refusal.__cause__ or refusal, corpus.suite_file(suite))
            changes.append(Renewal(case_id, refusal=f"{where}: {case_id}: {refusal}"))
            continue
        if moved:
            stored[case_id] = fresh.case, fresh.golden
        kept = stored[case_id][1]
        changes.append(Renewal(case_id, moved, fresh.case.export_error, blind=blind_spot(kept.calls) if kept else None))
    if write and (declaration is None or any(change.moved for change in changes)):
        order = {case_id: number for number, case_id in enumerate(declared)}
        return changes, sorted(stored.values(), key=lambda pair: order.get(pair[0].id, len(order)))
    return changes, None


def _sourceless(
    corpus: Corpus, group: str, wanted: Collection[str], write: bool
) -> tuple[list[Renewal], list[Stored] | None]:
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
                changes.append(Renewal(case.id, refusal=f"{corpus.graph_file(group)}: {case.id}: {refusal}"))
                write &= not edited
            else:
                moved = ("graph",) * edited + _moved_answers(golden, fresh)
                golden = fresh if moved else golden
                changes.append(Renewal(case.id, moved, blind=blind_spot(golden.calls)))
        stored.append((case, golden))
    return changes, stored if write and any(change.moved for change in changes) else None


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
    except (NewerFormatError, Fault):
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
