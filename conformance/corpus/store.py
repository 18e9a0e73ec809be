"""Reads goldens, and changes a group's pair of files so that a reader finds it whole at every instant."""

import contextlib
from collections.abc import Sequence

from conformance.corpus.files import read_bytes, write_atomically
from conformance.corpus.golden_format import GoldenFile, encode_goldens
from conformance.corpus.graph_format import encode_graphs
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import read_group
from conformance.model.case import Case
from conformance.model.errors import Fault, InputError
from conformance.model.golden import Golden

Stored = tuple[Case, Golden | None]  # no golden for an export error


def read_golden_file(corpus: Corpus, group: str) -> GoldenFile:
    path = corpus.golden_file(group)
    if not path.exists():
        raise InputError(f"{path}: the golden is missing; restore it or run regen {group}")
    return GoldenFile(read_bytes(path), str(path))


def read_golden(corpus: Corpus, case: Case) -> Golden:
    return read_golden_file(corpus, case.group).golden(case)


def read_stored(corpus: Corpus, group: str) -> list[Stored]:
    """Every case of a group with its golden; nothing if the group does not exist."""
    if not corpus.graph_file(group).exists():
        return []
    goldens = read_golden_file(corpus, group)
    return [(case, None if case.export_error else goldens.golden(case)) for case in read_group(corpus, group)]


def write_group(corpus: Corpus, group: str, stored: Sequence[Stored]) -> None:
    """Makes `stored` the whole content of the group, which goes if that is nothing.

    Two files can't be replaced at once. A golden is looked up by the digest of its graph, so while the graphs are
    swapped the golden file serves both the old and the new ones.
    """
    graph_file, golden_file, marker = corpus.graph_file(group), corpus.golden_file(group), corpus.write_marker(group)
    write_atomically(marker, b"")
    if stored:
        new = [(case, golden) for case, golden in stored if golden]
        outgoing = _outgoing(corpus, group, {case for case, _ in new})
        write_atomically(golden_file, encode_goldens([*new, *outgoing]))
        write_atomically(graph_file, encode_graphs(case for case, _ in stored).encode())
        if outgoing:
            write_atomically(golden_file, encode_goldens(new))
    else:
        graph_file.unlink(missing_ok=True)
        golden_file.unlink(missing_ok=True)
    marker.unlink(missing_ok=True)
    if not stored:
        for folder in (graph_file.parent, golden_file.parent):
            with contextlib.suppress(OSError):
                folder.rmdir()


def _outgoing(corpus: Corpus, group: str, staying: set[Case]) -> list[tuple[Case, Golden]]:
    try:
        return [(case, golden) for case, golden in read_stored(corpus, group) if golden and case not in staying]
    except Fault:
        raise
    except InputError:  # already broken, so there is nothing to keep whole
        return []
