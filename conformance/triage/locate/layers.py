"""Finds the earliest part of a large graph that fails when it is given eager PyTorch's own inputs.

Each op is tried by itself first, so no error is inherited and nothing large is compiled twice. Runs of ops follow, for
what goes wrong only when they are fused.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from msgspec.structs import replace

from conformance.engine.runner import Runner
from conformance.export.exporter import quietly
from conformance.ir.printer import to_mlir
from conformance.ir.program import Op, Program, ProgramError, Subgraphs, is_small
from conformance.model.arrays import Array, as_real
from conformance.model.failure import Failure
from conformance.model.golden import Call, Expected
from conformance.reference import interpreter
from conformance.reference.tensors import to_numpy
from conformance.triage.failing_case import FailingCase, as_pair, if_alike
from conformance.triage.locate.search import first_alike
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.problem import Specimen

_RUNS = (1, 8, 64)  # ops
_OPS_AT_ONCE = 256
_BYTES_AT_ONCE = 256 << 20


class Located(NamedTuple):
    failing: FailingCase
    ops: Sequence[Op]  # of the whole graph


def locate(whole: Candidate, failure: Failure, alone: Runner, on_step: Callable[[str], None]) -> Located | None:
    """A part that fails as `failure` does. For a wrong result, one that is wrong in another way is second best."""
    with Runner(alone.config, replace(alone.settings, batch=True), alone.toolchain, scratch_cache=True) as batching:
        parts = _failing_parts(whole, failure, batching, alone, on_step)
        return first_alike(parts, lambda part: part.failing.failure.mode == failure.mode)


def _failing_parts(
    whole: Candidate, failure: Failure, runner: Runner, alone: Runner, on_step: Callable[[str], None]
) -> Iterator[Located]:
    subgraphs = Subgraphs(whole.program, is_small)
    with quietly():
        values = interpreter.trace(whole.program, whole.inputs)
    for length in (length for length in _RUNS if length < len(subgraphs.steps)):
        starts = range(0, len(subgraphs.steps) - length // 2, max(length // 2, 1))
        parts = (subgraphs.of(subgraphs.steps[start : start + length]) for start in starts)
        done = 0
        for batch in _batches(parts, whole, values):
            on_step(
                f"trying {'each op' if length == 1 else f'runs of {length} ops'} alone, {done:,} of {len(starts):,}"
            )
            done += len(batch)
            pairs = [as_pair(to_mlir(part.program, part.print_options), _rough_call(part, values)) for part in batch]
            for part, outcome in zip(batch, runner.check_all(pairs), strict=True):
                is_wrong = outcome.failure and outcome.failure.mismatch and failure.mismatch
                if outcome.failure and (is_wrong or outcome.failure.mode == failure.mode):
                    found = _confirmed(part, outcome.failure, alone)
                    yield from [found] if found else []


def _batches(parts: Iterator[Program], whole: Candidate, values: Mapping[int, Any]) -> Iterator[list[Candidate]]:
    batch: list[Candidate] = []
    ops = size = 0
    for part in parts:
        batch.append(
            Candidate(part, tuple(to_numpy(values[value.id]) for value in part.arguments), whole.print_options)
        )
        ops, size = ops + sum(op.computes for op in part.ops), size + sum(array.nbytes for array in batch[-1].inputs)
        if ops >= _OPS_AT_ONCE or size >= _BYTES_AT_ONCE:
            yield batch
            batch, ops, size = [], 0, 0
    yield from [batch] if batch else []


def _rough_call(part: Candidate, values: Mapping[int, Any]) -> Call:
    """A real bound costs dozens of evaluations. This one only picks out the parts that are worth it."""
    return Call(part.inputs, tuple(_roughly(to_numpy(values[value.id])) for value in part.program.results))


def _roughly(array: Array) -> Expected:
    if array.dtype.kind in "biu" or array.size == 0:
        return Expected(array)
    real = as_real(array)
    size = np.nan_to_num(np.abs(real.astype(np.float64)), posinf=0.0)
    ulps = 2 if real.itemsize <= 2 else 64
    return Expected(array, (size + np.median(size)) * ulps * float(ml_dtypes.finfo(real.dtype).eps))


def _confirmed(part: Candidate, seen: Failure, runner: Runner) -> Located | None:
    try:
        with quietly():
            fitted = eager.fit(part)
            specimen = Specimen(fitted, eager.reference(fitted.candidate))
    except ProgramError:  # such as `empty`, which has no right answer
        return None
    outcome = runner.check(*as_pair(fitted.mlir, specimen.call))
    failing = if_alike(specimen, outcome, outcome.failure if outcome.failure and outcome.failure.mismatch else seen)
    return failing and Located(failing, part.compute_ops)
