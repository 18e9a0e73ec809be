"""Tries each dispatch of a module by itself, on the inputs that it should get."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conformance.engine.outcome import Outcome
from conformance.ir.program import ProgramError
from conformance.model.failure import Failure
from conformance.model.golden import Call
from conformance.model.mismatch import Kind
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.triage.locate import evaluation, plain
from conformance.triage.locate.search import first_alike
from conformance.triage.locate.trials import Trials


class Dispatch(NamedTuple):
    """One that fails by itself, as a plain function."""

    name: str
    function: plain.Plain
    call: Call  # empty if it fails to compile
    config: Config
    outcome: Outcome
    failure: Failure


class Tried(NamedTuple):
    wrong: Dispatch | None
    right: int
    total: int


def first_wrong(flow: str, call: Call, failure: Failure, config: Config, trials: Trials) -> Tried:
    """Raises `ProgramError` if `flow` can't be evaluated."""
    launches = trials.evaluate(evaluation.launches, flow, call)
    right, goldens = set[int](), dict[int, Call]()

    def wrong_dispatches() -> Iterator[Dispatch]:
        # A plain function makes the better repro, but IREE may form other dispatches of it than the one it came from.
        for as_region in (False, True):
            for position, launch in enumerate(launches):
                try:
                    function = trials.evaluate(plain.of_dispatch, flow, launch.dispatch, launch.operands, as_region)
                    if position not in goldens:
                        goldens[position] = trials.evaluate(evaluation.golden_of, function.mlir, function.inputs)
                except ProgramError:
                    continue
                outcome = trials.run(config, function.mlir, goldens[position])
                own = outcome and outcome.failure
                # Writing in place is no fault of a dispatch's: the module decides whose buffer it gets.
                if outcome and (outcome.result.status is Status.PASS or (own and own.kind is Kind.CLOBBERED_INPUT)):
                    right.add(position)
                elif outcome and own and own.stage is failure.stage:
                    yield Dispatch(launch.dispatch, function, goldens[position], config, outcome, own)

    wrong = first_alike(wrong_dispatches(), lambda dispatch: dispatch.failure.mode == failure.mode)
    return Tried(wrong, len(right), len(launches))


def first_rejected(
    flow: str, names: Sequence[str], failure: Failure, config: Config, trials: Trials
) -> Dispatch | None:
    """The first of those dispatches on which the compiler fails as it does on the whole module."""
    nothing = Call((), ())
    for as_region in (False, True):
        for name in names:
            try:
                function = trials.evaluate(plain.of_dispatch, flow, name, None, as_region)
            except ProgramError:
                continue
            outcome = trials.run(config, function.mlir, nothing, compile_only=True)
            if outcome and outcome.failure and outcome.failure.mode == failure.mode:
                return Dispatch(name, function, nothing, config, outcome, outcome.failure)
    return None
