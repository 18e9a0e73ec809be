"""Bisects the IR between passes for the first that gives the wrong result."""

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from conformance.engine.outcome import Outcome
from conformance.ir.program import ProgramError
from conformance.iree.dumps import ADAPTOR, Dump, ModuleDump
from conformance.model.golden import Call
from conformance.model.mismatch import Kind
from conformance.triage.failing_case import FailingCase
from conformance.triage.locate import evaluation, plain
from conformance.triage.locate.dispatches import Dispatch
from conformance.triage.locate.evaluation import Judgement
from conformance.triage.locate.search import bisect
from conformance.triage.locate.switches import NO_CONST_EVAL
from conformance.triage.locate.trials import Trials

LARGEST_MODULE = 1 << 20  # bytes. The compiler prints it about a hundred times
_LONGEST_RUN = 4  # of passes in code generation that are named together


class Verdict(NamedTuple):
    is_wrong: bool | None  # at the end. None if the last IR can't be judged, and none before it is wrong
    passes: tuple[str, ...] = ()  # from the last IR that is right to the first that is wrong
    last_right: str = ""
    undefined: str = ""  # why the result of the first wrong IR is, if it is
    cleared: frozenset[str] = frozenset()


def before_dispatches(
    modules: Sequence[ModuleDump], call: Call, outcome: Outcome, trials: Trials, is_minimal: bool
) -> Verdict:
    """An undefined result explains any failure, but in a graph that is not minimal it may be a second bug."""
    names = [module.pass_name for module in modules]
    judge = functools.cache(lambda position: _judged(lambda: modules[position].ir, call, outcome, trials, quick=False))
    last = judge(len(modules) - 1)
    if last.is_wrong is False or last.has_second_bug or (last.undefined and not is_minimal):
        return Verdict(last.is_wrong, cleared=frozenset(names if last.is_wrong is False else ()))
    good, bad = bisect(len(names), lambda n: True if is_minimal and judge(n).undefined else judge(n).is_wrong)
    return _between(names, good, bad, "" if bad is None else judge(bad).undefined)


def judge_flow(failing: FailingCase, trials: Trials) -> Judgement:
    """Of the last IR before code is generated."""
    if len(failing.mlir) > LARGEST_MODULE:
        return Judgement(None)
    flow = functools.partial(trials.flow, NO_CONST_EVAL.applied_to(trials.runner.config), failing.mlir)
    return _judged(flow, failing.call, failing.outcome, trials, quick=False)


def in_code_generation(kernels: Sequence[Dump], dispatch: Dispatch, trials: Trials) -> Verdict:
    """Sooner or later a kernel is beyond the evaluator for good, so this looks for the end of the IR that is right."""

    @functools.cache
    def judge(position: int) -> Judgement:
        function = functools.partial(trials.evaluate, plain.of_kernel, kernels[position].ir, dispatch.function)
        return _judged(function, dispatch.call, dispatch.outcome, trials, quick=True)  # tiled loops are slow

    def is_wrong(position: int) -> bool:
        """A tile may reach out of bounds, and be masked later."""
        return bool(judge(position).is_wrong or (judge(position).undefined and "scf.for" not in kernels[position].ir))

    on_tensors = len([*itertools.takewhile(lambda kernel: "tensor<" in kernel.ir, kernels)])
    good, after = bisect(on_tensors, lambda position: judge(position).is_wrong is not False)
    bad = next(filter(is_wrong, range(after, min(after + _LONGEST_RUN, on_tensors))), None) if after else None
    return _between([kernel.pass_name for kernel in kernels], good, bad, "" if bad is None else judge(bad).undefined)


def wrong_alone(kernels: Sequence[Dump], target: str, dispatch: Dispatch, trials: Trials) -> Verdict:
    """The first of these passes that, applied by itself to the dispatch's function, gives it IREE's wrong result.

    That finds one which runs on buffers, too late for bisection, but only rewrites arithmetic.
    """
    for name, options in dict.fromkeys((kernel.pass_name, kernel.options) for kernel in kernels):
        function = functools.partial(trials.evaluate, plain.after_pass, dispatch.function.mlir, name + options, target)
        judgement = _judged(function, dispatch.call, dispatch.outcome, trials, quick=True)
        if judgement.is_wrong or judgement.undefined:
            return Verdict(True, (name,), undefined=judgement.undefined)
    return Verdict(None)


def _judged(ir: Callable[[], str | None], call: Call, outcome: Outcome, trials: Trials, quick: bool) -> Judgement:
    kind = outcome.result.kind
    observed = outcome.observed[0] if outcome.observed and kind not in (None, Kind.UNSTABLE) else None
    try:
        return (
            trials.evaluate(evaluation.judge, mlir, call, observed, kind, quick) if (mlir := ir()) else Judgement(None)
        )
    except ProgramError:
        return Judgement(None)


def _between(names: Sequence[str], good: int | None, bad: int | None, undefined: str) -> Verdict:
    if bad is None:
        right = [] if good is None else names[good::-1]
        last_right = next((name for name in right if name != ADAPTOR), "")
        return Verdict(None, last_right=last_right, cleared=frozenset(right).difference(names[len(right) :]))
    # With no IR that is right, the fault may be older than the first of these passes.
    passes = [] if good is None else names[good + 1 : bad + 1]
    return Verdict(True, tuple(name for name in passes if name != ADAPTOR), undefined=undefined)
