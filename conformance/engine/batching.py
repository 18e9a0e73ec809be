"""Decides which graphs are compiled together, and joins their text into one module, a batch.

A chunk is the cases that one job compiles as a batch and then executes.
"""

import bisect
import itertools
import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from conformance.engine.bisection import needed
from conformance.failures.known import ExpectedFailures
from conformance.model.case import ENTRY_POINT, STRICT_SHAPES, Case, has_weights, is_lowered
from conformance.model.result import Status

Chunk = list[Case]

# The limits of a full chunk. Beyond them the fixed cost of a module no longer shows, while a failure wastes more.
_MAX_GRAPHS, _MAX_LINES, _MAX_BYTES = 48, 4000, 16 << 20
_ATTENTION_WEIGHT = 4  # a graph with attention counts as this many graphs
_SMALLEST_CHUNK = 1 / 6  # of a full chunk
# What a known failure to compile costs, where a small graph in a batch costs 1.
_FAILURE_COSTS = {Status.UNSUPPORTED: 0.05, Status.COMPILE_ERROR: 0.7, Status.CRASH: 1.5, Status.TIMEOUT: 40.0}

_START = re.compile(rf"(?:\s*//.*\n)*\s*(?:func\.func|util\.func public) @{ENTRY_POINT}\(")
_BLOCK = re.compile(r"\s*dialect_resources: \{\s*builtin: \{(.*)\}\s*\}\s*#-\}\s*", re.S)
_BLOB = re.compile(r'([\w.$-]+): ("0x[^"]*")')


def chunks(cases: Iterable[Case], jobs: int, batch: bool = True) -> list[Chunk]:
    """Cases with the same graph stay together. Chunks shrink towards the end, so that the jobs finish together."""
    graphs = by_graph(cases)
    if not batch:
        return list(graphs.values())
    left = sum(map(_size, graphs))
    smallest = min(_SMALLEST_CHUNK, left / jobs)
    planned: list[Chunk] = []
    for _, similar in itertools.groupby(sorted(graphs, key=_slow_first), _slow_first):
        room = 0.0
        for graph in similar:
            size = _size(graph)
            if size > room + 1e-9:
                planned.append([])
                room = min(1.0, max(smallest, left / (2 * jobs)))
            planned[-1] += graphs[graph]
            room, left = room - size, left - size
    return planned


def split_off_failing(cases: Iterable[Case], expected: ExpectedFailures) -> tuple[list[Chunk], list[Case]]:
    """Returns chunks of the cases that are known not to compile, with the hangs first, and then the other cases."""
    hangs, rejected, others = [], [], []
    for same_graph in by_graph(cases).values():
        if any(map(expected.hangs, same_graph)):
            hangs.append(same_graph)
        elif any(map(expected.rejection, same_graph)):
            rejected.append(same_graph)
        else:
            others += same_graph
    count = math.ceil(len(rejected) / _MAX_GRAPHS)  # they are dealt out in turn, since the slow ones are neighbours
    return [*hangs, *([*itertools.chain(*rejected[n::count])] for n in range(count))], others


def estimated_costs(cases: Sequence[Case], expected: ExpectedFailures) -> dict[str, float]:
    """How long each case is likely to take, by id, where a small graph in a batch takes 1."""

    def cost(case: Case) -> float:
        if rejection := expected.rejection(case):
            return _FAILURE_COSTS[rejection]
        return 0.0 if case.export_error else _size(case.mlir) * _MAX_GRAPHS

    return {case.id: cost(case) / len(same_graph) for same_graph in by_graph(cases).values() for case in same_graph}


def by_graph(cases: Iterable[Case]) -> dict[str, list[Case]]:
    graphs: dict[str, list[Case]] = {}
    for case in cases:
        graphs.setdefault(case.mlir, []).append(case)
    return graphs


def _size(graph: str) -> float:
    """The share of a full chunk that the graph takes."""
    count = _ATTENTION_WEIGHT if "attention" in graph else 1
    return max(count / _MAX_GRAPHS, graph.count("\n") / _MAX_LINES, len(graph) / _MAX_BYTES)


def _slow_first(graph: str) -> tuple[bool, bool]:
    """One attention kernel can cost as much as a hundred others, and weights slow down their whole batch."""
    return "attention" not in graph, not has_weights(graph)


class BatchModule(NamedTuple):
    mlir: str
    graphs: tuple[str, ...]
    functions: list[str]
    first_lines: list[int]

    def graph_at(self, line: int) -> int:
        return bisect.bisect_right(self.first_lines, line) - 1


def can_join(graph: str) -> bool:
    """Whether it is one function that names no other symbol, and has no attribute that could affect its neighbours."""
    function, found, block = graph.partition("\n{-#")
    plain = _START.match(function) is not None and function.count("@") == 1 and "// -----" not in function
    plain = plain and " attributes {" not in function.replace(f" attributes {{{STRICT_SHAPES}}}", "")
    plain = plain and not ("!torch." in function and is_lowered(function))  # torch and linalg are batched apart
    return plain and 'dense_resource<"' not in function and (not found or _BLOCK.fullmatch(block) is not None)


def join(graphs: Sequence[str]) -> BatchModule:
    """Each graph's resources get a prefix of their own: MLIR would silently merge two blobs of one name."""
    names = [f"case{number}" for number in range(len(graphs))]
    functions, blobs = [], []
    for name, graph in zip(names, graphs, strict=True):
        function, _, block = graph.partition("\n{-#")
        function = function.replace(f"@{ENTRY_POINT}(", f"@{name}(")
        functions.append(function.replace("dense_resource<", f"dense_resource<{name}_").rstrip() + "\n")
        blobs += [f"{name}_{key}: {data}" for key, data in _BLOB.findall(block)]
    resources = "{-#\ndialect_resources: {\nbuiltin: {\n" + ",\n".join(blobs) + "\n}\n}\n#-}\n" if blobs else ""
    first_lines = itertools.accumulate((function.count("\n") for function in functions[:-1]), initial=1)
    return BatchModule("".join(functions) + resources, tuple(graphs), names, list(first_lines))


def needed_graphs(graphs: Sequence[str], own: str, fails: Callable[[Sequence[str]], bool]) -> tuple[str, ...]:
    """The graphs that a module needs in order to fail, in their order. `own` is one of them, and is right alone."""

    def module(others: Sequence[str]) -> tuple[str, ...]:
        return tuple(graph for graph in graphs if graph == own or graph in others)

    return module(needed([graph for graph in graphs if graph != own], lambda kept: bool(kept) and fails(module(kept))))
