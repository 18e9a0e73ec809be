"""Joins the text of several graphs into one module, a batch, and finds the graphs that a failing batch needs."""

import bisect
import itertools
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from conformance.model.case import ENTRY_POINT, STRICT_SHAPES, is_lowered

_START = re.compile(rf"(?:\s*//.*\n)*\s*(?:func\.func|util\.func public) @{ENTRY_POINT}\(")
_BLOCK = re.compile(r"\s*dialect_resources: \{\s*builtin: \{(.*)\}\s*\}\s*#-\}\s*", re.S)
_BLOB = re.compile(r'([\w.$-]+): ("0x[^"]*")')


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
    """Delta debugging: drops ever shorter runs of the graphs other than `own`, while the remaining module `fails`."""
    others = [graph for graph in graphs if graph != own]

    def module(kept: Sequence[str]) -> tuple[str, ...]:
        return tuple(graph for graph in graphs if graph == own or graph in kept)

    length = len(others)
    while length > 1 and len(others) > 1:
        length, start = (min(length, len(others)) + 1) // 2, 0
        while start < len(others):
            rest = others[:start] + others[start + length :]
            if rest and fails(module(rest)):
                others = rest
            else:
                start += length
    return module(others)
