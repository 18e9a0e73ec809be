"""Reads and writes a group's graph file and golden file together.

Commands may write to one corpus at the same time, and may be killed. A write therefore proceeds in steps after each of
which the two files agree, and it starts again if another command has changed the group in the meantime.
"""

import contextlib
import enum
import functools
import itertools
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from conformance.corpus.files import link_atomically, locked, read_bytes, sweep, write_atomically
from conformance.corpus.golden_format import GoldenFile, encode_goldens
from conformance.corpus.graph_format import encode_graphs
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import archives_of, identical_archive, require_whole
from conformance.corpus.selection import read_group
from conformance.model.case import Case, Golden, Origin
from conformance.model.declaration import SEGMENT
from conformance.model.errors import HarnessError, InputError

Stored = tuple[Case, Golden | None]  # no golden for an export error

_Step = tuple[Path, bytes | Path | None]  # a file, and its new content or a file to copy. None removes the file
_T = TypeVar("_T")
_FILES_HELD = 32
_LONGEST_SEGMENT = 120


class Placement(enum.StrEnum):
    """What `add` did with a case, as it is printed."""

    ADDED = "added"
    ALREADY_THERE = "already there"
    REPAIRED = "repaired"
    REPLACED = "replaced"


class Goldens:
    """Returns the golden of a case when it is called, and keeps only a few files in memory."""

    def __init__(self, corpus: Corpus) -> None:
        self._file = functools.lru_cache(_FILES_HELD)(functools.partial(read_golden_file, corpus))

    def require(self, cases: Sequence[Case]) -> None:
        """Finds a missing, damaged or stale golden before any time is spent on compiling."""
        exported = [case for case in reversed(cases) if not case.export_error]  # the first files stay in memory
        for group, members in itertools.groupby(exported, lambda case: case.group):
            file = self._file(group)
            for case in members:
                file.require(case)
                if parameters := file.parameters(case):
                    require_whole(parameters)

    def __call__(self, case: Case) -> Golden:
        return self._file(case.group).golden(case)


def read_golden_file(corpus: Corpus, group: str) -> GoldenFile:
    path = corpus.golden_file(group)
    if not path.exists():
        raise InputError(f"{path}: the golden is missing; restore it, run regen {group}, or add the case again")
    return GoldenFile(read_bytes(path), str(path))


def read_golden(corpus: Corpus, case: Case) -> Golden:
    return read_golden_file(corpus, case.group).golden(case)


def read_stored(corpus: Corpus, group: str) -> list[Stored]:
    """Every case of a group with its golden. The list is empty if the group does not exist."""
    if not corpus.graph_file(group).exists():
        return []
    goldens = read_golden_file(corpus, group)
    return [(case, None if case.export_error else goldens.golden(case)) for case in read_group(corpus, group)]


def read_sourceless(corpus: Corpus, group: str) -> list[Stored]:
    """Reads a group that `add` or `capture` is about to change. Raises if it is damaged or has Python source."""
    graph_file = corpus.graph_file(group)
    if not graph_file.exists() and corpus.golden_file(group).exists() and not corpus.write_marker(group).exists():
        raise InputError(f"{graph_file}: missing, though its golden exists; restore it or delete the golden")
    stored = read_stored(corpus, group)
    if any(golden is None or golden.provenance.origin is Origin.DECLARED for _, golden in stored):
        raise InputError(f"{graph_file}: holds declared cases, which only regen may change")
    return stored


def segment_from(text: str) -> str:
    """Makes `text` fit to be a segment of an id."""
    return re.sub(r"[^A-Za-z0-9_.+-]+", "_", text).strip("_.+-")[:_LONGEST_SEGMENT] or "unnamed"


def check_segment(flag: str, name: str) -> str:
    if not SEGMENT.fullmatch(name) or name.startswith("_"):
        raise InputError(f"{flag} '{name}': a name starts with a letter or a digit, and may go on with those or _.+-")
    return name


def check_suite(corpus: Corpus, suite: str) -> str:
    """Raises unless cases without Python source can be written to `suite`. They must not displace declared cases."""
    if corpus.suite_file(check_segment("--suite", suite)).exists():
        raise InputError(f"{corpus.suite_file(suite)}: declares the suite '{suite}'; choose another with --suite")
    for folder in (corpus.graphs / suite, corpus.golden / suite):  # fail now, and not after an hour of capturing
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise InputError(f"{nearest}: not a folder that can be written")
    return suite


def update_group(corpus: Corpus, group: str, change: Callable[[], tuple[_T, Sequence[Stored] | None]]) -> _T:
    """`change` reads the group. It returns a result, and the group's new content or None for no change.

    `change` is called again if the group changed meanwhile, so that nobody's work is lost. Only writing takes the lock.
    """
    while True:
        before = _contents(corpus, group)
        try:
            result, stored = change()
        except InputError as error:  # `change` may have read one file before a write and the other after it
            if isinstance(error, HarnessError) or _contents(corpus, group) == before:
                raise
            continue
        if stored is None:
            return result
        steps = _steps(corpus, group, stored)
        with locked(corpus.root):
            if _contents(corpus, group) == before:
                _apply(corpus, group, steps)
                return result


def write_group(corpus: Corpus, group: str, stored: Sequence[Stored]) -> None:
    """Makes `stored` the whole content of the group, and removes the group if `stored` is empty."""
    update_group(corpus, group, lambda: (None, stored))


def recover(corpus: Corpus) -> None:
    """Finishes or undoes the writes of killed commands, and removes what they left."""
    if not corpus.golden.is_dir():
        return
    with locked(corpus.root):
        for folder in (*corpus.graphs.glob("*/"), *corpus.golden.glob("*/")):
            sweep(folder)
        for group in corpus.marked_groups():
            with contextlib.suppress(InputError):  # whoever reads the group reports it
                _apply(corpus, group, _steps(corpus, group, read_stored(corpus, group)))


def _contents(corpus: Corpus, group: str) -> list[bytes | None]:
    paths = corpus.graph_file(group), corpus.golden_file(group)
    return [read_bytes(path) if path.exists() else None for path in paths]


def _steps(corpus: Corpus, group: str, stored: Sequence[Stored]) -> list[_Step]:
    """The writes that make `stored` the content of the group.

    Two files can't be replaced at once. A golden is looked up by the digest of its graph, so the golden file holds both
    the old and the new goldens while the graph file is replaced.
    """
    graph_file, golden_file = corpus.graph_file(group), corpus.golden_file(group)
    new = [(case, golden) for case, golden in stored if golden]
    archives = {golden_file.with_name(g.parameters.name): g.parameters for _, g in new if g.parameters}
    copies: list[_Step] = [(path, source) for path, source in archives.items() if path != source]
    old = archives_of(golden_file.parent, group.partition("/")[2])
    removals: list[_Step] = [(path, None) for path in old if path not in archives]
    if not stored:
        return [(graph_file, None), (golden_file, None), *removals]
    replaced = _replaced_goldens(corpus, group, {case for case, _ in new})
    graphs = encode_graphs(case for case, _ in stored).encode()
    steps = [*copies, (golden_file, encode_goldens([*new, *replaced])), (graph_file, graphs)]
    return [*steps, *([(golden_file, encode_goldens(new))] if replaced else []), *removals]


def _apply(corpus: Corpus, group: str, steps: Sequence[_Step]) -> None:
    marker = corpus.write_marker(group)
    for path, data in [(marker, b""), *steps, (marker, None)]:
        if data is None:
            path.unlink(missing_ok=True)
        elif not (isinstance(data, Path) and (same := identical_archive(corpus, path)) and link_atomically(path, same)):
            write_atomically(path, data)
    for path, _ in steps:
        with contextlib.suppress(OSError):  # this succeeds only after the last group of a suite was removed
            path.parent.rmdir()


def _replaced_goldens(corpus: Corpus, group: str, staying: set[Case]) -> list[tuple[Case, Golden]]:
    try:
        return [(case, golden) for case, golden in read_stored(corpus, group) if golden and case not in staying]
    except HarnessError:
        raise
    except InputError:  # the group is already damaged, so there is nothing to preserve
        return []
