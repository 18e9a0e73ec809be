"""What cases reach in the compiler: measured for any graph, and stored for the built-in corpus."""

import itertools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from conformance.corpus.files import read_bytes
from conformance.corpus.layout import builtin_corpus
from conformance.engine.build.batch_module import can_join, join
from conformance.iree.compiler import Compiler
from conformance.iree.dispatches import CONFIGURED_PHASE, codegen_choices_by_function
from conformance.model.case import ENTRY_POINT

FORMAT = 1

_GRAPHS = 48  # to a module


class Table(msgspec.Struct, frozen=True):
    """Written by scripts/measure_coverage.py."""

    format: int = FORMAT
    config: str = ""
    iree: str = ""
    lowerings: tuple[str, ...] = ()
    cases: dict[str, tuple[int, ...]] = {}  # positions in `lowerings`
    blind: frozenset[str] = frozenset()  # the cases that prove little

    def of(self, case_id: str) -> list[str]:
        return [self.lowerings[position] for position in self.cases.get(case_id, ())]


def table_file(target: str) -> Path:
    return builtin_corpus().runners / "coverage" / f"{target}.json"


def read_table(target: str) -> Table:
    """Empty, for a target that has not been measured."""
    path = table_file(target)
    return msgspec.json.decode(read_bytes(path), type=Table) if path.is_file() else Table()


def reached(compiler: Compiler, graphs: Sequence[str], jobs: int) -> dict[str, frozenset[str]]:
    """The lowerings of each graph. It should compile: one that does not has none, and is slow to find."""

    def observe(part: Sequence[str]) -> list[tuple[str, frozenset[str]]]:
        mlir, functions = join(part)[:2] if part[1:] else (part[0], [ENTRY_POINT])
        ir = compiler.text_at(CONFIGURED_PHASE, mlir, len(part))
        if ir is None and part[1:]:
            return observe(part[::2]) + observe(part[1::2])
        found = codegen_choices_by_function(ir or "")
        return [(graph, found.get(function, frozenset())) for graph, function in zip(part, functions, strict=True)]

    joinable = [graph for graph in dict.fromkeys(graphs) if can_join(graph)]
    count = min(len(joinable), max(jobs, -(-len(joinable) // _GRAPHS)))
    parts = [joinable[n::count] for n in range(count)] + [[graph] for graph in graphs if not can_join(graph)]
    threads = ThreadPoolExecutor(jobs)
    try:
        return dict(itertools.chain(*threads.map(observe, parts)))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)  # after Ctrl-C, the compilers' owner ends them
