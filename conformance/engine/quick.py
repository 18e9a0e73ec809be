"""Chooses the tenth of a selection that covers most: of ops, types, lowerings and known causes."""

import heapq
from collections.abc import Sequence

from conformance.corpus.layout import Corpus
from conformance.engine.coverage import Table, read_table
from conformance.engine.plan import efforts
from conformance.failures.known import ExpectedFailures, KnownFailure, KnownFailures
from conformance.failures.signatures import main_ops, without_overload
from conformance.iree.dispatches import is_code_path
from conformance.model.case import Case
from conformance.model.target import DEFAULT_TARGET, Config

Worth = dict[tuple[object, ...], float]  # of each thing that a case covers

_SHARE = 10
_CAUSE, _OP, _CODE_PATH, _TYPED_OP, _LOWERING = 8.0, 8.0, 8.0, 2.0, 1.0
_GLIMPSE = 0.25  # the share of an op's worth that a graph has which is not about it, since it may hide the op's errors
_LEAST_EFFORT = 0.7


def quick_tenth(cases: Sequence[Case], corpus: Corpus, config: Config) -> list[Case]:
    """Greedily, by what each case adds for its effort. The same cases and the same record give the same choice."""
    known, table = KnownFailures(corpus), Table()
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


def _worth(case: Case, sightings: Sequence[KnownFailure], table: Table) -> Worth:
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
