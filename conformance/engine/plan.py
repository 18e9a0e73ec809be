"""Divides cases into chunks: what one job compiles as one module and then executes."""

import itertools
from collections.abc import Iterable

from conformance.model.case import Case, has_weights

Chunk = list[Case]

# Beyond this the fixed cost of a module no longer shows, while a failure wastes more.
_GRAPHS = 48
_LINES = 4000
_BYTES = 16 << 20
_ATTENTION = 4  # counts as this many graphs
_SMALLEST = 1 / 6  # of a full chunk


def by_graph(cases: Iterable[Case]) -> dict[str, list[Case]]:
    graphs: dict[str, list[Case]] = {}
    for case in cases:
        graphs.setdefault(case.mlir, []).append(case)
    return graphs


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
