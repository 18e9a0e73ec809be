"""Finds the wrong pass and the wrong dispatch, by evaluating the compiler's IR dumps in the interpreter.

The dumps are bisected for the first that gives the wrong result. A dispatch is compiled and run by itself, on the
inputs that it should get. A dump can hold anything, so it is only parsed and evaluated in the sandbox.
"""

import contextlib
import functools
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from conformance.engine.bisection import bisect, first_alike
from conformance.engine.outcome import Outcome
from conformance.ir.parsing import parse, parse_module
from conformance.ir.program import FailedAssertion, OpenOrder, Program, ProgramError, Value
from conformance.iree.dumps import ADAPTOR, Dump, ModuleDump
from conformance.model.case import Call, Observed
from conformance.model.result import Failure, Kind, Mismatch, Status
from conformance.model.target import Config
from conformance.model.tensor import Array, numpy_dtype
from conformance.oracle.compare import compare
from conformance.reference import interpreter
from conformance.reference.goldens import reference_call
from conformance.reference.tensors import to_numpy
from conformance.reference.undefined import NoGolden, evaluate_well_defined
from conformance.triage.failing_case import FailingCase, Prober, fails_like
from conformance.triage.locate import standalone
from conformance.triage.locate.flags import NO_CONST_EVAL, with_switch

LARGEST_MODULE = 1 << 20  # in bytes. The compiler dumps a module about a hundred times
_LONGEST_RUN = 4  # the most passes of code generation that are named together as the culprit


class IrCheck(NamedTuple):
    # True if the IR allows IREE's wrong result, and False if it gives the right one. None if the interpreter can't
    # evaluate the IR, if the IR has no result, or if a second bug makes it wrong in another way.
    is_wrong: bool | None
    undefined: str = ""  # why the IR has no result: its behaviour is undefined, or an assertion fails
    has_second_bug: bool = False


class PassSearch(NamedTuple):
    is_wrong: bool | None  # for the last IR. None if that can't be judged and no earlier IR is wrong
    passes: tuple[str, ...] = ()  # the passes between the last right IR and the first wrong IR
    last_right: str = ""
    undefined: str = ""  # why the first wrong IR has no result, if it has none
    cleared: frozenset[str] = frozenset()


class FailingDispatch(NamedTuple):
    """A dispatch that fails by itself, as a standalone function."""

    name: str
    function: standalone.Standalone
    call: Call  # empty if the function fails to compile
    config: Config
    outcome: Outcome
    failure: Failure


class DispatchSearch(NamedTuple):
    wrong: FailingDispatch | None
    right: int
    total: int


def search_before_dispatches(
    modules: Sequence[ModuleDump], call: Call, outcome: Outcome, prober: Prober, is_minimal: bool
) -> PassSearch:
    """An undefined result explains any failure, but in a graph that is not minimal it may be a second bug."""
    names = [module.pass_name for module in modules]
    check = functools.cache(lambda position: _check(lambda: modules[position].ir, call, outcome, prober, quick=False))
    last = check(len(modules) - 1)
    if last.is_wrong is False or last.has_second_bug or (last.undefined and not is_minimal):
        return PassSearch(last.is_wrong, cleared=frozenset(names if last.is_wrong is False else ()))
    good, bad = bisect(len(names), lambda n: True if is_minimal and check(n).undefined else check(n).is_wrong)
    return _between(names, good, bad, "" if bad is None else check(bad).undefined)


def search_code_generation(kernels: Sequence[Dump], dispatch: FailingDispatch, prober: Prober) -> PassSearch:
    """Late kernels can't be evaluated, so this bisects for the last right one, and then checks the next few."""

    @functools.cache
    def check(position: int) -> IrCheck:
        function = functools.partial(prober.evaluate, standalone.of_kernel, kernels[position].ir, dispatch.function)
        return _check(function, dispatch.call, dispatch.outcome, prober, quick=True)  # tiled loops are slow

    def is_wrong(position: int) -> bool:
        """An undefined result counts only before tiling, since a tile may reach out of bounds and be masked later."""
        return bool(check(position).is_wrong or (check(position).undefined and "scf.for" not in kernels[position].ir))

    on_tensors = len([*itertools.takewhile(lambda kernel: "tensor<" in kernel.ir, kernels)])
    good, after = bisect(on_tensors, lambda position: check(position).is_wrong is not False)
    bad = next(filter(is_wrong, range(after, min(after + _LONGEST_RUN, on_tensors))), None) if after else None
    return _between([kernel.pass_name for kernel in kernels], good, bad, "" if bad is None else check(bad).undefined)


def search_passes_alone(kernels: Sequence[Dump], target: str, dispatch: FailingDispatch, prober: Prober) -> PassSearch:
    """Finds the first pass that, applied alone to the dispatch's function, gives that function IREE's wrong result.

    This finds a pass that only rewrites arithmetic but runs on buffers, which is too late for bisection.
    """
    for name, options in dict.fromkeys((kernel.pass_name, kernel.options) for kernel in kernels):
        after = functools.partial(standalone.after_pass, dispatch.function.mlir, name + options, target)
        check = _check(functools.partial(prober.evaluate, after), dispatch.call, dispatch.outcome, prober, quick=True)
        if check.is_wrong or check.undefined:
            return PassSearch(True, (name,), undefined=check.undefined)
    return PassSearch(None)


def _between(names: Sequence[str], good: int | None, bad: int | None, undefined: str) -> PassSearch:
    if bad is None:
        right = [] if good is None else names[good::-1]
        last_right = next((name for name in right if name != ADAPTOR), "")
        return PassSearch(None, last_right=last_right, cleared=frozenset(right).difference(names[len(right) :]))
    # If no IR is right, the bug may come before the first of these passes.
    passes = [] if good is None else names[good + 1 : bad + 1]
    return PassSearch(True, tuple(name for name in passes if name != ADAPTOR), undefined=undefined)


def check_flow(failing: FailingCase, prober: Prober) -> IrCheck:
    """Checks the last IR before code generation."""
    if len(failing.mlir) > LARGEST_MODULE:
        return IrCheck(None)
    flow = functools.partial(prober.flow, with_switch(prober.runner.config, NO_CONST_EVAL), failing.mlir)
    return _check(flow, failing.call, failing.outcome, prober, quick=False)


def _check(ir: Callable[[], str | None], call: Call, outcome: Outcome, prober: Prober, quick: bool) -> IrCheck:
    kind = outcome.result.kind
    observed = outcome.observed[0] if outcome.observed and kind not in (None, Kind.UNSTABLE) else None
    try:
        return prober.evaluate(_evaluate_ir, mlir, call, observed, kind, quick) if (mlir := ir()) else IrCheck(None)
    except ProgramError:
        return IrCheck(None)


def search_dispatches(flow: str, call: Call, failure: Failure, config: Config, prober: Prober) -> DispatchSearch:
    """Runs each dispatch of `flow` by itself. Raises `ProgramError` if `flow` can't be evaluated."""
    launches = prober.evaluate(_launches, flow, call)
    right, goldens = set[int](), dict[int, Call]()

    def wrong_dispatches() -> Iterator[FailingDispatch]:
        # A function with no region is the better repro, but IREE may form other dispatches from it than the original.
        for as_region, (position, (name, operands)) in itertools.product((False, True), enumerate(launches)):
            try:
                function = prober.evaluate(standalone.of_dispatch, flow, name, operands, as_region)
                if position not in goldens:
                    goldens[position] = prober.evaluate(_golden_of, function.mlir, function.inputs)
            except ProgramError:
                continue
            outcome = prober.run(config, function.mlir, goldens[position])
            # A dispatch may write in place, because it is the module that decides which buffer the dispatch gets.
            if outcome and (outcome.result.status is Status.PASS or outcome.result.kind is Kind.CLOBBERED_INPUT):
                right.add(position)
            elif outcome and outcome.failure and outcome.failure.stage is failure.stage:
                yield FailingDispatch(name, function, goldens[position], config, outcome, outcome.failure)

    wrong = first_alike(wrong_dispatches(), lambda dispatch: fails_like(dispatch.outcome, failure))
    return DispatchSearch(wrong, len(right), len(launches))


def first_rejected(
    flow: str, names: Sequence[str], failure: Failure, config: Config, prober: Prober
) -> FailingDispatch | None:
    """The first of those dispatches on which the compiler fails as it does on the whole module."""
    for as_region, name in itertools.product((False, True), names):
        with contextlib.suppress(ProgramError):
            function = prober.evaluate(standalone.of_dispatch, flow, name, None, as_region)
            outcome = prober.run(config, function.mlir, Call((), ()), compile_only=True)
            if outcome and outcome.failure and fails_like(outcome, failure):
                return FailingDispatch(name, function, Call((), ()), config, outcome, outcome.failure)
    return None


def _evaluate_ir(mlir: str, golden: Call, observed: Observed | None, kind: Kind | None, quick: bool) -> IrCheck:
    """`observed` is the wrong result that IREE gave, if it gave one, and `kind` is the way in which that is wrong.

    IR can give the right result here and still allow the wrong one, as a sum in f16 does. Seeing that takes dozens of
    evaluations, which `quick` skips.
    """
    program = parse(mlir, golden.function)
    inputs = _inputs(program, golden)
    try:
        outputs, arguments = evaluate_well_defined(program, inputs)
    except (NoGolden, FailedAssertion) as error:  # any other `ProgramError` is a limit of the interpreter
        if isinstance(error.__cause__, OpenOrder):  # this is no bug, since PyTorch leaves the order of ties open too
            return IrCheck(None)
        return IrCheck(None, re.sub(r"^line \d+: ", "", str(error)))
    is_right = _mismatch(golden, Observed(tuple(outputs), tuple(arguments))) is None
    if observed is not None and not (quick and is_right):
        gap = _mismatch(reference_call(program, inputs), observed)
        # A later stage may add a milder bug to a result that is wrong already: a small error or an overwritten input.
        if gap is None or (not is_right and gap.kind in {Kind.PRECISION, Kind.CLOBBERED_INPUT} - {kind}):
            return IrCheck(True)
    return IrCheck(False) if is_right else IrCheck(None, has_second_bug=True)


def _launches(flow: str, call: Call) -> list[tuple[str, tuple[Array, ...]]]:
    """The name and the right operands of each dispatch, in the order of execution."""
    program, dispatches = parse_module(flow).dispatches(call.function)
    values = interpreter.trace(program, _inputs(program, call))

    def array(value: Value) -> Array:
        found = values[value.id]
        return np.asarray(found) if isinstance(found, int | float) else to_numpy(found)

    return [(dispatch.function, tuple(map(array, dispatch.operands))) for dispatch in dispatches]


def _golden_of(mlir: str, inputs: Sequence[Array]) -> Call:
    return reference_call(parse(mlir), inputs)


def _inputs(program: Program, call: Call) -> list[Array]:
    types = [numpy_dtype(value.dtype) if value.dtype else None for value in program.arguments]
    return [*map(_with_sign_of, call.inputs, types)]


def _mismatch(call: Call, seen: Observed) -> Mismatch | None:
    outputs = [*map(_with_sign_of, seen.outputs, (each.values.dtype for each in call.outputs))]
    return compare(call, outputs, [*map(_with_sign_of, seen.arguments, (each.dtype for each in call.inputs))])


def _with_sign_of(array: Array, dtype: np.dtype[np.generic] | None) -> Array:
    """Outside the torch dialect, integers have no sign and a kernel keeps its booleans in bytes."""
    if dtype is None or array.itemsize != dtype.itemsize or not {array.dtype.kind, dtype.kind} <= set("biu"):
        return array
    return array.view(dtype)
