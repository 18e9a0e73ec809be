"""Divides cases into chunks: what one job compiles as one module and then executes."""

from collections.abc import Iterable

from conformance.model.case import Case

Chunk = list[Case]

# Beyond this the fixed cost of a module no longer shows, while a failure wastes more.
_GRAPHS = 48
_LINES = 4000
_BYTES = 16 << 20


def by_graph(cases: Iterable[Case]) -> dict[str, list[Case]]:
    graphs: dict[str, list[Case]] = {}
    for case in cases:
        graphs.setdefault(case.mlir, []).append(case)
    return graphs


def chunks(cases: Iterable[Case], jobs: int, batch: bool = True) -> list[Chunk]:
    """Cases with one graph stay together, and chunks come in equal rounds so that the jobs end together."""
    graphs = by_graph(cases)
    if not batch or not graphs:
        return list(graphs.values())
    weights = [max(1 / _GRAPHS, graph.count("\n") / _LINES, len(graph) / _BYTES) for graph in graphs]
    total = sum(weights)
    share = total / (jobs * (int(total / jobs - 1e-9) + 1))
    planned: dict[int, Chunk] = {}
    filled = 0.0
    for weight, same in zip(weights, graphs.values(), strict=True):
        planned.setdefault(int((filled + weight / 2) / share), []).extend(same)
        filled += weight
    return list(planned.values())
