"""From a stored case that fails to the failing case that a reduction starts from."""

import contextlib
import dataclasses
import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from conformance.corpus.parameters import weights_of
from conformance.engine.batching import join
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.export.exporter import quietly
from conformance.ir.generic import PrintOptions
from conformance.ir.parsing import parse_module
from conformance.ir.printer import print_options_of
from conformance.ir.program import Op, ProgramError
from conformance.model.case import ENTRY_POINT, STRICT_SHAPES, Case, is_lowered
from conformance.model.golden import Call, Golden
from conformance.oracle.compare import compare
from conformance.triage.failing_case import FailingCase, as_pair, if_alike
from conformance.triage.locate.layers import locate
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate, without_dead_code
from conformance.triage.reduce.linalg import passes as linalg
from conformance.triage.reduce.linalg.function import Function
from conformance.triage.reduce.problem import Specimen, size_of
from conformance.triage.reduce.sandbox import Sandbox
from conformance.triage.request import NothingToReduce

_MANY_OPS = 40
_MOST_WEIGHTS = 256 << 20  # bytes of parameters that are passed as inputs
_NO_SCRIPT = "iree-run-module makes one call, so there is no script to write; run --keep writes the tensors"


class Start(NamedTuple):
    failing: FailingCase
    size: str  # of the whole case
    located: Sequence[Op] = ()  # if the failing case is only a part of the case, its ops


def start_from(case: Case, golden: Golden, original: Outcome, runner: Runner, on_step: Callable[[str], None]) -> Start:
    """With the one call that fails, and with a reference that comes from the IR alone."""
    failure = original.failure
    assert failure is not None
    number = failure.mismatch.call if failure.mismatch else min(len(original.observed), len(golden.calls) - 1)
    stored, calls = golden.calls[number], golden.calls[0 if case.has_state else number : number + 1]
    try:
        if is_lowered(case.function):
            return _start_from_text(case, golden, calls, original, runner)
        program = parse_module(case.mlir, weights_of(golden)).program(*(call.function for call in calls))
        whole = Candidate(
            program, tuple(x for call in calls for x in call.inputs), print_options_of(program, case.mlir)
        )
        largest = max((math.prod(filter(None, value.shape or ())) for value in whole.values.values()), default=0)
        is_large = golden.parameters or len(whole.compute_ops) > _MANY_OPS
        if is_large and (found := locate(without_dead_code(whole), failure, runner, on_step)):
            return Start(found.failing, size_of(len(whole.compute_ops), largest), found.ops)
        for candidate in () if golden.parameters else (without_dead_code(whole), whole):
            # A stored case is safe to evaluate here, and the sandbox then inherits all that PyTorch loads on first use.
            with quietly():
                fitted = eager.fit(candidate)
                call = eager.reference(fitted.candidate)
            outcome = runner.check(*as_pair(fitted.mlir, call))
            if failing := if_alike(Specimen(fitted, call), outcome, failure):
                return Start(failing, failing.specimen.size)
    except ProgramError as error:
        raise NothingToReduce(
            f"{case.id}: eager PyTorch can't evaluate its IR, so it can't be reduced: {error}"
        ) from None
    if calls[1:]:
        raise NothingToReduce(
            f"{case.id} fails only in call {number + 1}, through the state that earlier calls leave: as one function "
            f"they pass. {_NO_SCRIPT}"
        )
    if golden.parameters or not _is_plain(case, stored):
        specimen = Specimen(eager.Fitted(whole, case.mlir, frozenset(), largest, len(whole.compute_ops)), stored)
        return Start(
            FailingCase(specimen, original, failure, as_given=True, parameters=golden.parameters), specimen.size
        )
    if _disagrees(stored, call):
        raise NothingToReduce(
            f"{case.id}: the fault lies in the export: the IR, evaluated in PyTorch, disagrees with the golden of its "
            f"source. Run regen {case.group}; if that changes nothing, file it at pytorch/pytorch or llvm/torch-mlir"
        )
    raise NothingToReduce(
        f"{case.id} fails with '{failure.signature}', but with a fresh reference and that call alone its status is "
        f"{outcome.result.status.value}. It is intermittent, hangs on an earlier call, or needs regen {case.group}"
    )


def _start_from_text(case: Case, golden: Golden, calls: Sequence[Call], original: Outcome, runner: Runner) -> Start:
    """For linalg, whose `Program` is never compiled."""
    failure, call, weights = original.failure, calls[-1], weights_of(golden)
    assert failure is not None
    if calls[1:]:
        raise NothingToReduce(
            f"{case.id} fails in call {len(calls)}, which needs the state of the others. {_NO_SCRIPT}"
        )
    whole = Candidate(parse_module(case.mlir, weights).program(call.function), call.inputs, PrintOptions(), case.mlir)
    function = Function(case.mlir, call.inputs)
    given = Specimen(eager.Fitted(whole, case.mlir, frozenset(), function.largest, function.op_count), call)
    fits = not golden.parameters or golden.parameters.stat().st_size <= _MOST_WEIGHTS
    if call.function == ENTRY_POINT and fits and not case.has_state:
        if weights:
            with Sandbox(runner.settings.limits) as sandbox, contextlib.suppress(ProgramError):
                specimen = sandbox.call(linalg.without_parameters, case.mlir, call.inputs, dict(weights))
                if failing := if_alike(specimen, runner.check(*as_pair(specimen.fitted.mlir, specimen.call)), failure):
                    return Start(failing, given.size)
        else:
            with quietly():
                specimen = linalg.specimen_of(case.mlir, call.inputs)
            if failing := if_alike(specimen, runner.check(*as_pair(case.mlir, specimen.call)), failure):
                return Start(failing, given.size)
    return Start(FailingCase(given, original, failure, as_given=True, parameters=golden.parameters), given.size)


def with_its_module(outcome: Outcome, golden: Golden) -> tuple[Case, Golden]:
    """If the failure needs other functions beside its own, the module of them all as a case that calls its own."""
    if not outcome.needed_graphs:
        return outcome.case, golden
    batch = join(outcome.needed_graphs)
    function = batch.functions[outcome.needed_graphs.index(outcome.case.mlir)]
    calls = tuple(dataclasses.replace(call, function=function) for call in golden.calls)
    return outcome.case._replace(mlir=batch.mlir), dataclasses.replace(golden, calls=calls)


def _is_plain(case: Case, call: Call) -> bool:
    """Whether a `Program` says all that the compiler sees of it."""
    if case.function.count("func.func ") > 1:
        return False
    head = case.mlir.partition("\n")[0].replace(f" attributes {{{STRICT_SHAPES}}}", "")
    return head.startswith("func.func") and not (
        re.search(r"\{.|[ (]tensor<", head) or call.scalar_inputs or call.scalar_outputs
    )


def _disagrees(stored: Call, fresh: Call) -> bool:
    arguments = [fresh.writes[n].values if n in fresh.writes else array for n, array in enumerate(fresh.inputs)]
    call = dataclasses.replace(stored, inputs=fresh.inputs)
    return compare(call, [expected.values for expected in fresh.outputs], arguments) is not None
