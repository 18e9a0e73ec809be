"""Turns a stored case that fails into the failing case that a reduction starts from.

That case makes one call, and its golden comes from the IR alone. For a large graph it is the earliest part that fails
when it is given eager PyTorch's inputs. Each op is tried alone first, so that no error is inherited and nothing large
is compiled twice. Runs of ops follow, for the bugs that need fusion.
"""

import contextlib
import dataclasses
import math
import re
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from msgspec.structs import replace

from conformance.corpus.parameters import weights_of
from conformance.engine.batching import join
from conformance.engine.bisection import first_alike
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.export.exporter import quietly
from conformance.ir.generic import PrintOptions
from conformance.ir.parsing import parse_module
from conformance.ir.printer import print_options_of, to_mlir
from conformance.ir.program import Op, Program, ProgramError, Subgraphs, is_small
from conformance.model.case import ENTRY_POINT, STRICT_SHAPES, Call, Case, Expected, Golden, is_lowered
from conformance.model.result import Failure
from conformance.model.tensor import Array, as_real
from conformance.oracle.compare import compare
from conformance.reference import interpreter
from conformance.reference.tensors import to_numpy
from conformance.triage.failing_case import FailingCase, as_pair, fails_like, run_all
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable, Sandbox, Validated, format_size
from conformance.triage.reduce.linalg import passes as linalg
from conformance.triage.reduce.main_function import MainFunction, as_candidate
from conformance.triage.request import NothingToReduce

_MANY_OPS = 40  # a graph with more ops is searched part by part
_RUN_LENGTHS = (1, 8, 64)
_OPS_AT_ONCE = 256
_BYTES_AT_ONCE = 256 << 20
_MOST_WEIGHTS = 256 << 20  # the bytes of parameters that may be turned into inputs
_NO_SCRIPT = "iree-run-module makes one call, so there is no script to write; run --keep writes the tensors"


class Start(NamedTuple):
    failing: FailingCase
    size: str  # describes the whole case
    part: Sequence[Op] = ()  # the ops of `failing`, if it is only a part of the case


def start_from(original: Outcome, golden: Golden, runner: Runner, on_stage: Callable[[str], None]) -> Start:
    """`original` is the outcome of the stored case. Raises `NothingToReduce` if that failure can't be reproduced."""
    case, failure = original.case, original.failure
    assert failure is not None
    number = failure.mismatch.call if failure.mismatch else min(len(original.observed), len(golden.calls) - 1)
    stored, calls = golden.calls[number], golden.calls[0 if case.has_state else number : number + 1]
    if is_lowered(case.function):
        if calls[1:]:
            raise NothingToReduce(f"{case.id} fails in call {len(calls)}, which needs the others' state. {_NO_SCRIPT}")
        return _start_from_text(original, failure, golden, stored, runner)
    program = parse_module(case.mlir, weights_of(golden)).program(*(call.function for call in calls))
    whole = Candidate(program, tuple(x for call in calls for x in call.inputs), print_options_of(program, case.mlir))
    ops = len(whole.compute_ops)
    largest = max((math.prod(filter(None, value.shape or ())) for value in whole.values.values()), default=0)
    if golden.parameters or ops > _MANY_OPS:
        with contextlib.closing(_failing_parts(whole.without_dead_code(), failure, runner, on_stage)) as parts:
            if found := first_alike(parts, lambda part: fails_like(part.failing.outcome, failure)):
                return found._replace(size=format_size(ops, largest))
    for candidate in () if golden.parameters else (whole.without_dead_code(), whole):
        # A stored case is safe to evaluate here, and the sandbox then inherits all that PyTorch loads on first use.
        with quietly():
            runnable = eager.make_runnable(candidate)
        if fails_like(outcome := run_all(runner, runnable)[0], failure):
            return Start(FailingCase(runnable, outcome), runnable.size)
    if calls[1:]:
        raise NothingToReduce(
            f"{case.id} fails only in call {number + 1}, through the state that earlier calls leave: as one function "
            f"they pass. {_NO_SCRIPT}"
        )
    if golden.parameters or not _is_plain(case, stored):
        given = Runnable(Validated(whole, case.mlir, frozenset(), largest, ops), stored)
        return Start(FailingCase(given, original, as_given=True, parameters=golden.parameters), given.size)
    if _disagrees(stored, runnable.call):
        raise NothingToReduce(
            f"{case.id}: the bug is in the export: the IR, evaluated in PyTorch, disagrees with the golden of its "
            f"source. Run regen {case.group}; if that changes nothing, file it at pytorch/pytorch or llvm/torch-mlir"
        )
    raise NothingToReduce(
        f"{case.id} fails with '{failure.signature}', but with a fresh reference and that call alone its status is "
        f"{outcome.result.status.value}. It is intermittent, depends on an earlier call, or needs regen {case.group}"
    )


def _start_from_text(original: Outcome, failure: Failure, golden: Golden, call: Call, runner: Runner) -> Start:
    """Starts from a case with linalg in it, whose `Program` is never compiled."""
    mlir, weights, runnable = original.case.mlir, weights_of(golden), None
    whole = Candidate(parse_module(mlir, weights).program(call.function), call.inputs, PrintOptions(), mlir)
    function = MainFunction(mlir, call.inputs)
    given = Runnable(Validated(whole, mlir, frozenset(), function.largest, function.op_count), call)
    fits = not golden.parameters or golden.parameters.stat().st_size <= _MOST_WEIGHTS
    if call.function == ENTRY_POINT and fits and not original.case.has_state:
        if weights:
            with Sandbox(runner.settings.limits) as sandbox, contextlib.suppress(ProgramError):
                runnable = sandbox.call(linalg.without_parameters, mlir, call.inputs, dict(weights))
        else:
            with quietly():
                runnable = eager.make_runnable(as_candidate(mlir, call.inputs))
    if runnable and fails_like(outcome := run_all(runner, runnable)[0], failure):
        return Start(FailingCase(runnable, outcome), given.size)
    return Start(FailingCase(given, original, as_given=True, parameters=golden.parameters), given.size)


def with_its_module(outcome: Outcome, golden: Golden) -> tuple[Case, Golden]:
    """If a failure shows only beside other functions, makes one case of their module that calls the failing one."""
    if not outcome.needed_graphs:
        return outcome.case, golden
    batch = join(outcome.needed_graphs)
    function = batch.functions[outcome.needed_graphs.index(outcome.case.mlir)]
    calls = tuple(dataclasses.replace(call, function=function) for call in golden.calls)
    return outcome.case._replace(mlir=batch.mlir), dataclasses.replace(golden, calls=calls)


def _is_plain(case: Case, call: Call) -> bool:
    """Whether a `Program` can express everything that the compiler sees of the case."""
    if case.function.count("func.func ") > 1 or call.scalar_inputs or call.scalar_outputs:
        return False
    head = case.mlir.partition("\n")[0].replace(f" attributes {{{STRICT_SHAPES}}}", "")
    return head.startswith("func.func") and not re.search(r"\{.|[ (]tensor<", head)


def _disagrees(stored: Call, fresh: Call) -> bool:
    arguments = [fresh.writes[n].values if n in fresh.writes else array for n, array in enumerate(fresh.inputs)]
    call = dataclasses.replace(stored, inputs=fresh.inputs)
    return compare(call, [expected.values for expected in fresh.outputs], arguments) is not None


def _failing_parts(
    whole: Candidate, failure: Failure, alone: Runner, on_stage: Callable[[str], None]
) -> Generator[Start, None, None]:
    """Yields each part that fails like `failure`. If that is a wrong result, any wrong result counts."""
    subgraphs = Subgraphs(whole.program, is_small)
    with quietly():
        values = interpreter.trace(whole.program, whole.inputs)
    with Runner(alone.config, replace(alone.settings, batch=True), alone.toolchain, scratch_cache=True) as batching:
        for length in (length for length in _RUN_LENGTHS if length < len(subgraphs.steps)):
            starts = range(0, len(subgraphs.steps) - length // 2, max(length // 2, 1))
            parts = (subgraphs.of(subgraphs.steps[start : start + length]) for start in starts)
            done, what = 0, "each op" if length == 1 else f"runs of {length} ops"
            for batch in _batches(parts, whole, values):
                on_stage(f"trying {what} alone, {done:,} of {len(starts):,}")
                done += len(batch)
                outcomes = batching.check_all([_with_rough_golden(part, values) for part in batch])
                for part, outcome in zip(batch, outcomes, strict=True):
                    both_wrong = outcome.result.mismatch and failure.mismatch
                    if outcome.failure and (both_wrong or fails_like(outcome, failure)):
                        yield from _confirmed(part, outcome.failure, alone)


def _batches(parts: Iterator[Program], whole: Candidate, values: Mapping[int, Any]) -> Iterator[list[Candidate]]:
    batch: list[Candidate] = []
    ops = size = 0
    for part in parts:
        inputs = tuple(to_numpy(values[value.id]) for value in part.arguments)
        batch.append(Candidate(part, inputs, whole.print_options))
        ops, size = ops + sum(op.computes for op in part.ops), size + sum(array.nbytes for array in inputs)
        if ops >= _OPS_AT_ONCE or size >= _BYTES_AT_ONCE:
            yield batch
            batch, ops, size = [], 0, 0
    yield from [batch] if batch else []


def _with_rough_golden(part: Candidate, values: Mapping[int, Any]) -> tuple[Case, Golden]:
    """A real bound costs dozens of evaluations. A rough one picks out the parts that are worth those."""
    outputs = tuple(_roughly(to_numpy(values[value.id])) for value in part.program.results)
    return as_pair(to_mlir(part.program, part.print_options), Call(part.inputs, outputs))


def _roughly(array: Array) -> Expected:
    if array.dtype.kind in "biu" or array.size == 0:
        return Expected(array)
    real = as_real(array)
    size = np.nan_to_num(np.abs(real.astype(np.float64)), posinf=0.0)
    ulps = 2 if real.itemsize <= 2 else 64
    return Expected(array, (size + np.median(size)) * ulps * float(ml_dtypes.finfo(real.dtype).eps))


def _confirmed(part: Candidate, seen: Failure, runner: Runner) -> Iterator[Start]:
    """Yields the part if it also fails alone and with real bounds."""
    try:
        with quietly():
            runnable = eager.make_runnable(part)
    except ProgramError:  # an op such as `empty` has no right answer
        return
    (outcome,) = run_all(runner, runnable)
    if outcome.result.mismatch or fails_like(outcome, seen):
        yield Start(FailingCase(runnable, outcome), runnable.size, part.compute_ops)
