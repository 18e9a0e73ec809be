"""Which of IREE's codegen choices the cases reach, and `--quick`, which picks the tenth of them that covers most."""

import heapq
import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from conformance.corpus.files import read_bytes
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.engine.batching import estimated_costs
from conformance.engine.runner import Runner
from conformance.failures.known import ExpectedFailures, KnownFailures
from conformance.failures.record import KnownFailure
from conformance.failures.signatures import main_ops, without_overload
from conformance.iree.dispatches import is_code_path
from conformance.model.case import Case, Golden, Origin, Provenance
from conformance.model.target import DEFAULT_TARGET, Config
from conformance.targets.settings import Settings

_Weights = dict[tuple[object, ...], float]  # of the features that a case covers

_CAUSE, _OP, _CODE_PATH, _TYPED_OP, _OTHER_CHOICE = 8.0, 8.0, 8.0, 2.0, 1.0
_MINOR_OP = 0.25  # scales the weight of an op that is not among a graph's main ones, which may hide its errors
_BLIND = 0.01  # scales the weights of a case that would let a gross error through
_MIN_COST = 0.7


class CoverageTable(msgspec.Struct, frozen=True):
    """What the built-in cases reach on one target. scripts/measure_coverage.py writes it."""

    format: int = 1
    config: str = ""
    iree: str = ""
    codegen_choices: tuple[str, ...] = msgspec.field(default=(), name="lowerings")
    cases: dict[str, tuple[int, ...]] = {}  # positions in `codegen_choices`
    blind: frozenset[str] = frozenset()  # the cases that would let a gross error through

    def of(self, case_id: str) -> list[str]:
        return [self.codegen_choices[position] for position in self.cases.get(case_id, ())]


def table_file(target: str) -> Path:
    return builtin_corpus().runners / "coverage" / f"{target}.json"


def read_table(target: str) -> CoverageTable:
    """The table is empty for a target that has not been measured."""
    path = table_file(target)
    return msgspec.json.decode(read_bytes(path), type=CoverageTable) if path.is_file() else CoverageTable()


def reached(config: Config, graphs: Iterable[str]) -> dict[str, frozenset[str]]:
    """Compiles the graphs, and returns the codegen choices of each. A graph that does not compile has none."""
    unused = Golden((), Provenance(Origin.IMPORTED, ""))
    with Runner(config, Settings(compile_only=True)) as runner:
        outcomes = runner.run([Case("coverage", graph) for graph in dict.fromkeys(graphs)], lambda _: unused)
        return {o.case.mlir: o.executable.codegen_choices if o.executable else frozenset() for o in outcomes}


def quick_tenth(cases: Sequence[Case], corpus: Corpus, config: Config) -> list[Case]:
    """Greedily picks the cases that add most for their cost, of ops, types, codegen choices and known causes.

    The same cases and the same record give the same choice.
    """
    known, table = KnownFailures(corpus), CoverageTable()
    if corpus.is_builtin:
        table = own if (own := read_table(config.target.name)).cases else read_table(DEFAULT_TARGET)
    costs = estimated_costs(cases, ExpectedFailures.of(known, config.key, cases))
    features = [_features(case, known.failures_of(case.id, config.key), table) for case in cases]
    covered: _Weights = {}

    def gain(n: int) -> float:
        added = sum(max(weight - covered.get(feature, 0.0), 0.0) for feature, weight in features[n].items())
        return added / max(costs[cases[n].id], _MIN_COST)

    heapq.heapify(best := [(-gain(n), n) for n in range(len(cases))])
    chosen: set[int] = set()
    while len(chosen) < math.ceil(len(cases) / 10):
        _, n = heapq.heappop(best)
        if best and (now := (-gain(n), n)) > best[0]:  # gains only fall, so the others need not be computed again
            heapq.heappush(best, now)
            continue
        chosen.add(n)
        covered |= {feature: max(weight, covered.get(feature, 0.0)) for feature, weight in features[n].items()}
    export_errors = {case.id for case in known.new_export_errors(cases)}  # they cost nothing, and fail a full run
    return [case for n, case in enumerate(cases) if n in chosen or case.id in export_errors]


def _features(case: Case, failures: Sequence[KnownFailure], table: CoverageTable) -> _Weights:
    """A case that is known to fail covers only the causes of its failure, since it proves nothing about its ops."""
    if case.export_error:
        return {}
    if failures:
        return {("cause", failure.cause.name): _CAUSE for failure in failures if failure.cause}
    main, dtypes, is_dynamic = main_ops(case), case.dtypes[:1], "?" in case.function
    scale = _BLIND if case.id in table.blind else 1.0
    weights: _Weights = {
        ("choice", name): (_CODE_PATH if is_code_path(name) else _OTHER_CHOICE) * scale for name in table.of(case.id)
    }
    for op in case.ops:
        share = scale * (1.0 if without_overload(op) in main else _MINOR_OP)
        weights |= {("op", op): _OP * share, ("typed", op, *dtypes): _TYPED_OP * share}
        weights |= {("dynamic", op): _TYPED_OP * share} if is_dynamic else {}
    return weights
