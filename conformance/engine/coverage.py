"""What cases reach in the compiler: measured for any graph, and stored for the built-in corpus."""

import heapq
import itertools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from conformance.corpus.files import read_bytes
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.engine.batching import can_join, join
from conformance.engine.plan import efforts
from conformance.failures.known import ExpectedFailures, KnownFailures
from conformance.failures.record import KnownFailure
from conformance.failures.signatures import main_ops, without_overload
from conformance.iree.compiler import Compiler
from conformance.iree.dispatches import CONFIGURED_PHASE, codegen_choices_by_function, is_code_path
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.target import DEFAULT_TARGET, Config

FORMAT = 1

_GRAPHS = 48  # to a module


class CoverageTable(msgspec.Struct, frozen=True):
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


def read_table(target: str) -> CoverageTable:
    """Empty, for a target that has not been measured."""
    path = table_file(target)
    return msgspec.json.decode(read_bytes(path), type=CoverageTable) if path.is_file() else CoverageTable()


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


# JOINED quick.py
# Chooses the tenth of a selection that covers most: of ops, types, lowerings and known causes.

Worth = dict[tuple[object, ...], float]  # of each thing that a case covers

_SHARE = 10
_CAUSE, _OP, _CODE_PATH, _TYPED_OP, _LOWERING = 8.0, 8.0, 8.0, 2.0, 1.0
_GLIMPSE = 0.25  # the share of an op's worth that a graph has which is not about it, since it may hide the op's errors
_LEAST_EFFORT = 0.7


def quick_tenth(cases: Sequence[Case], corpus: Corpus, config: Config) -> list[Case]:
    """Greedily, by what each case adds for its effort. The same cases and the same record give the same choice."""
    known, table = KnownFailures(corpus), CoverageTable()
    if corpus.is_builtin:
        table = own if (own := read_table(config.target.name)).cases else read_table(DEFAULT_TARGET)
    effort = efforts(cases, ExpectedFailures.of(known, config.key, cases))
    worths = [_worth(case, known.failures_of(case.id, config.key), table) for case in cases]
    covered: Worth = {}

    def gain(n: int) -> float:
        added = sum(max(worth - covered.get(thing, 0.0), 0.0) for thing, worth in worths[n].items())
        return added / max(effort[cases[n].id], _LEAST_EFFORT)

    heapq.heapify(best := [(-gain(n), n) for n in range(len(cases))])
    chosen: list[int] = []
    while len(chosen) < -(-len(cases) // _SHARE):
        _, n = heapq.heappop(best)
        if best and (now := (-gain(n), n)) > best[0]:  # gains only fall, so the others need no second look
            heapq.heappush(best, now)
            continue
        chosen.append(n)
        covered |= {thing: max(worth, covered.get(thing, 0.0)) for thing, worth in worths[n].items()}
    free = set(known.new_export_errors(cases))  # they take no time, and would fail the whole run
    return [cases[n] for n in sorted({*chosen, *(n for n, case in enumerate(cases) if free and case in free)})]


def _worth(case: Case, sightings: Sequence[KnownFailure], table: CoverageTable) -> Worth:
    """A case that is known to fail vouches for no op."""
    if case.export_error:
        return {}
    if sightings:
        return {("cause", s.cause.name): _CAUSE for s in sightings if s.cause}
    main, dtypes, is_dynamic = main_ops(case), case.dtypes[:1], "?" in case.function
    sight = 0.01 if case.id in table.blind else 1.0
    worth: Worth = {
        ("lowering", name): (_CODE_PATH if is_code_path(name) else _LOWERING) * sight for name in table.of(case.id)
    }
    for op in case.ops:
        share = sight * (1.0 if without_overload(op) in main else _GLIMPSE)
        worth |= {("op", op): _OP * share, ("typed", op, *dtypes): _TYPED_OP * share}
        worth |= {("dynamic", op): _TYPED_OP * share} if is_dynamic else {}
    return worth
