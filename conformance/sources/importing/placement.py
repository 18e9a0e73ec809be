"""Decides what `add` stores under an id that is in use, and repairs a case whose files are damaged."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import TypeVar

from conformance.corpus.files import read_bytes
from conformance.corpus.graph_format import encode_graphs
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import archives_of, is_whole
from conformance.corpus.selection import read_group
from conformance.corpus.store import Placement, Stored, read_golden_file, read_stored, update_group
from conformance.ir.parsing import parse_module
from conformance.ir.program import ProgramError
from conformance.model.case import Case, Golden, Origin
from conformance.model.errors import HarnessError, InputError, NewerFormatError
from conformance.model.tensor import type_of

_T = TypeVar("_T")
_CONFLICT = "another graph or other inputs; use --replace, or --name to keep both"


def require_replaceable(corpus: Corpus, group: str) -> None:
    """Raises if the readable files of the group hold cases that `add` did not make."""
    goldens = _unless_damaged(lambda: read_golden_file(corpus, group))
    origins = {provenance.origin for _, provenance in goldens.provenances()} if goldens else set()
    cases = _unless_damaged(lambda: read_group(corpus, group)) or []
    if Origin.DECLARED in origins or any(case.export_error for case in cases):
        raise InputError(f"{corpus.graph_file(group)}: holds declared cases, which only regen may change")
    if Origin.CAPTURED in origins:
        raise InputError(f"{group} holds captured cases; choose another id with --name")


def add_cases(corpus: Corpus, new: Sequence[tuple[Case, Golden]], replace: bool) -> Placement:
    """Stores the cases of one group."""
    return update_group(corpus, new[0][0].group, lambda: _place(corpus, new, replace))


def _place(
    corpus: Corpus, new: Sequence[tuple[Case, Golden]], replace: bool
) -> tuple[Placement, Sequence[Stored] | None]:
    """Returns what happens to the group of the `new` cases, with its new content, or with None to leave it as it is."""
    group = new[0][0].group
    require_replaceable(corpus, group)
    stored = _unless_damaged(lambda: read_stored(corpus, group))
    if stored is None or (not stored and corpus.golden_file(group).exists()):
        return _over_damaged(corpus, new, replace), new
    old = [(case, golden) for case, golden in stored if golden]
    old_content, new_content = [*map(_content, old)], [*map(_content, new)]
    if all(each in old_content for each in new_content) and not (replace and old_content != new_content):
        archives = {golden.parameters.name: golden.parameters for _, golden in new if golden.parameters}
        if all(is_whole(corpus.golden_file(group).with_name(name)) for name in archives):
            return Placement.ALREADY_THERE, None
        return Placement.REPAIRED, [
            (case, dataclasses.replace(g, parameters=g.parameters and archives.get(g.parameters.name, g.parameters)))
            for case, g in old
        ]
    if all(each in new_content for each in old_content):
        return Placement.ADDED, new
    if not replace:
        raise InputError(f"{group} exists with {_CONFLICT}")
    return Placement.REPLACED, new


def _over_damaged(corpus: Corpus, new: Sequence[tuple[Case, Golden]], replace: bool) -> Placement:
    """Writing `new` over a damaged group is a repair if `new` has everything that can still be read of the group."""
    group, by_id = new[0][0].group, {case.id: (case, golden) for case, golden in new}
    graph_file = corpus.graph_file(group)
    text = read_bytes(graph_file) if graph_file.exists() else b""
    is_truncated = encode_graphs(case for case, _ in new).encode().startswith(text)
    if not is_truncated and not corpus.golden_file(group).exists():
        read_group(corpus, group)  # raises for a file of the user's own, which is never overwritten
    cases = [] if is_truncated else _unless_damaged(lambda: read_group(corpus, group)) or []
    differs = any(case.id not in by_id or (case != by_id[case.id][0] and _is_valid(case)) for case in cases)
    archives = {golden.parameters.name for _, golden in new if golden.parameters}
    stored_archives = archives_of(corpus.golden_file(group).parent, group.partition("/")[2])
    differs |= any(path.name not in archives for path in stored_archives)
    if goldens := _unless_damaged(lambda: read_golden_file(corpus, group)):
        differs |= any(case_id not in by_id or by_id[case_id][0] not in goldens for case_id, _ in goldens.provenances())
        kept = _unless_damaged(lambda: [(case, goldens.golden(case)) for case, _ in new if case in goldens]) or []
        differs |= any(_content(each) != _content(by_id[each[0].id]) for each in kept)
    if differs and not replace:
        raise InputError(f"{group} is damaged or was edited, and has {_CONFLICT}")
    return Placement.REPLACED if differs else Placement.REPAIRED


def _is_valid(case: Case) -> bool:
    """A graph that differs from the new one but still parses may have been edited by the user, and is not damage."""
    try:
        parse_module(case.mlir)
    except ProgramError:
        return False
    return True


def _unless_damaged(read: Callable[[], _T]) -> _T | None:
    try:
        return read()
    except (HarnessError, NewerFormatError):
        raise
    except InputError:
        return None


def _content(stored: tuple[Case, Golden]) -> object:
    case, golden = stored
    calls = [(call.function, [(type_of(array), array.tobytes()) for array in call.inputs]) for call in golden.calls]
    return case, calls, golden.parameters and golden.parameters.name
