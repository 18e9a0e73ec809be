"""Divides cases into chunks: what one job compiles as one module and then executes."""

import itertools
from collections.abc import Iterable, Sequence

from conformance.failures.known import ExpectedFailures
from conformance.model.case import Case, has_weights
from conformance.model.result import Status

Chunk = list[Case]

# Beyond this the fixed cost of a module no longer shows, while a failure wastes more.
_GRAPHS = 48
_LINES = 4000
_BYTES = 16 << 20
_ATTENTION = 4  # counts as this many graphs
_SMALLEST = 1 / 6  # of a full chunk
# In small graphs that compile in a batch.
_EFFORTS = {Status.UNSUPPORTED: 0.05, Status.COMPILE_ERROR: 0.7, Status.CRASH: 1.5, Status.TIMEOUT: 40.0}


def by_graph(cases: Iterable[Case]) -> dict[str, list[Case]]:
    graphs: dict[str, list[Case]] = {}
    for case in cases:
        graphs.setdefault(case.mlir, []).append(case)
    return graphs


def set_apart(cases: Iterable[Case], expected_failures: ExpectedFailures) -> tuple[list[Chunk], list[Case]]:
    """The chunks of the cases that are known not to compile, hangs first, and the other cases."""
    hangs, rejected, rest = [], [], []
    for alike in by_graph(cases).values():
        if any(map(expected_failures.hangs, alike)):
            hangs.append(alike)
        elif any(map(expected_failures.rejection, alike)):
            rejected.append(alike)
        else:
            rest += alike
    count = -(-len(rejected) // _GRAPHS)  # dealt out in turn, since the slow ones are neighbours
    return [*hangs, *([*itertools.chain(*rejected[n::count])] for n in range(count))], rest


def efforts(cases: Sequence[Case], expected_failures: ExpectedFailures) -> dict[str, float]:
    """How long each case is likely to take, by id and in no particular unit."""

    def effort(case: Case) -> float:
        if rejection := expected_failures.rejection(case):
            return _EFFORTS[rejection]
        return 0.0 if case.export_error else _size(case.mlir) * _GRAPHS

    return {case.id: effort(case) / len(alike) for alike in by_graph(cases).values() for case in alike}


def chunks(cases: Iterable[Case], jobs: int, batch: bool = True) -> list[Chunk]:
    """Cases with one graph stay together. Chunks shrink towards the end, so that the jobs end together."""
    graphs = by_graph(cases)
    if not batch:
        return list(graphs.values())
    left = sum(map(_size, graphs))
    smallest = min(_SMALLEST, left / jobs)
    planned: list[Chunk] = []
    for _, alike in itertools.groupby(sorted(graphs, key=_kind), _kind):
        room = 0.0
        for graph in alike:
            size = _size(graph)
            if size > room + 1e-9:
                planned.append([])
                room = min(1.0, max(smallest, left / (2 * jobs)))
            planned[-1] += graphs[graph]
            room, left = room - size, left - size
    return planned


def _size(graph: str) -> float:
    """As a part of a full chunk."""
    count = _ATTENTION if "attention" in graph else 1
    return max(count / _GRAPHS, graph.count("\n") / _LINES, len(graph) / _BYTES)


def _kind(graph: str) -> tuple[bool, bool]:
    """The slow kinds sort first. One attention kernel can cost as much as a hundred others; weights slow a batch."""
    return "attention" not in graph, not has_weights(graph)
