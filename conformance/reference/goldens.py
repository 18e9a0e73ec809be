"""Works out the golden of one call: eager's result, and the answers that are as right as it is."""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from importlib import metadata
from typing import Any

import numpy as np
import torch
from msgspec.structs import replace

from conformance.corpus.parameters import weights_of
from conformance.ir.module import Module
from conformance.ir.parsing import parse_module
from conformance.ir.program import BUFFER_VIEW, Program, ProgramError, Value, every_op, tensor_type
from conformance.model.arrays import Array, as_real, identical, numpy_dtype, type_of
from conformance.model.case import Case
from conformance.model.dtype import DType
from conformance.model.errors import InputError
from conformance.model.golden import Call, Expected, Golden, Provenance, Ties
from conformance.model.mismatch import Kind
from conformance.oracle.bounds import Spread, expected_from, storable
from conformance.oracle.compare import align_signs, compare, opposite_zeros, reorder
from conformance.oracle.digest import digest_of
from conformance.oracle.drift import beyond_rounding, same_answers
from conformance.reference.bounds.simulation import Sample, Simulation, count_samples
from conformance.reference.choices import ANY_MAY_WIN, Freedom, Winning, combining_op, freedoms, of_open_sign, rankable
from conformance.reference.exact import exact_call
from conformance.reference.float64 import Float64, Flushing, Unrounded
from conformance.reference.interpreter import Evaluation, trace
from conformance.reference.revisions import Part, revisions_of
from conformance.reference.undefined import NoGolden, evaluate_well_defined, same_evaluation

OnStep = Callable[[str], None]  # is told what is being done

_Values = dict[int, Array]
_MOST_RIVALS = 256  # values for one element, each of which costs an evaluation


class Disagreement(Exception):
    """The program does not compute what its source did."""


def reference_call(
    program: Program, inputs: Sequence[Array], source: Evaluation | None = None, on_step: OnStep = lambda _: None
) -> Call:
    """`source` is what the Python code gave, if there is any. It is checked against the program, and is the golden.

    Raises `ProgramError` if PyTorch rejects the program, `NoGolden` if it has no right answer, or `Disagreement`.
    """
    on_step("evaluating in PyTorch")
    program = _typed(program, inputs)
    if (exact := exact_call(program, inputs)) and not (source and compare(exact, *source)):
        return exact
    interpreted = evaluate_well_defined(program, inputs)
    evidence = _Evidence(program, inputs, on_step)
    call = evidence.call(interpreted, [])
    if source is None:
        return call
    mismatch = beyond_rounding(call, *source)  # even if the two are identical: both may have made an undeclared write
    # Some 16-bit kernels round at every step, where their decompositions compute in f32.
    is_narrow = mismatch and mismatch.dtype in (DType.F16, DType.BF16)
    if mismatch and not (mismatch.kind is Kind.PRECISION and is_narrow):
        where = mismatch.tensor
        raise Disagreement(f"the exported graph disagrees with its source: {where}, {mismatch.kind.value}")
    return call if same_evaluation(source, interpreted) else evidence.call(source, [interpreted])


def _typed(program: Program, inputs: Sequence[Array]) -> Program:
    """A buffer view that is returned as it came has the type of its input."""
    pairs = zip(program.arguments, inputs, strict=False)
    types = {value: tensor_type(*type_of(array)) for value, array in pairs if value.type == BUFFER_VIEW}
    return program._replace(results=tuple(Value(each.id, types.get(each, each.type)) for each in program.results))


def with_versions(provenance: Provenance, calls: Sequence[Call]) -> Provenance:
    """With the versions that made these calls."""
    revisions = revisions_of({part for call in calls for part in call.parts})
    versions = {"torch": str(torch.__version__), "torch_mlir": _torch_mlir_version()}
    return replace(provenance, **versions, method=0, revisions=revisions)


@functools.cache
def _torch_mlir_version() -> str:
    return metadata.version("torch-mlir")


class _Evidence:
    """The program in float64: as it stands, with subnormals flushed, with other winners, and with rounding errors."""

    def __init__(self, program: Program, inputs: Sequence[Array], on_step: OnStep) -> None:
        self._program, self._inputs = program, tuple(inputs)
        on_step("evaluating in float64")
        wide = Float64()
        self._weights = wide.weights
        values = trace(program, inputs, wide, keep=rankable(program))
        self._freedoms = freedoms(program, values)
        self._written = {n: argument for n, argument in enumerate(program.arguments) if argument.is_mutable}
        ranked = [freedom.ranked for freedom in self._freedoms if freedom.ranked]
        self._watched = [*program.results, *self._written.values(), *ranked]
        self._reference = self._keep(values)
        self._flushed = self._attempt(Flushing()) if wide.saw_subnormal else []
        self._unrounded = [*filter(self._differs, self._attempt(Unrounded()))] if wide.saw_rounded_fill else []
        self._winners = self._other_winners()
        self._open_signs = of_open_sign(program, values)
        self._scatters = {
            value.id: Spread(self._reference[value.id], numpy_dtype(value.dtype))
            for value in self._watched
            if value.dtype
        }
        # Whole samples are kept only of results that have to be brought into line with eager's first.
        pairs = zip(program.results, self._freedoms, strict=True)
        self._unaligned = [value.id for value, freedom in pairs if freedom.signs or freedom.unordered]
        self._samples: list[_Values] = []
        self._simulation = simulation = Simulation(program, wide.steps)
        count = count_samples(program, inputs)
        for seed in range(count):
            on_step(f"working out bounds, sample {seed + 1} of {count}")
            sample = Sample(simulation, seed)
            self._take(self._attempt(sample))
            if self._samples and not sample.rounding.used:
                return
        if len(self._samples) < count // 2:
            raise NoGolden(f"no bound can be worked out: with rounding errors, {self._failure}")

    def call(self, eager: Evaluation, others: Sequence[Evaluation]) -> Call:
        outputs = tuple(
            self._output(position, eager, others, freedom) for position, freedom in enumerate(self._freedoms)
        )
        writes = {
            n: self._expected(value, eager.arguments[n], [other.arguments[n] for other in others])
            for n, value in self._written.items()
        }
        needed = {
            Part.COLLISIONS: self._winners,
            Part.ROUNDED_FILLS: self._unrounded,
            Part.SIGNED_ZEROS: any(expected.signed_zeros for expected in (*outputs, *writes.values())),
            Part.TRANSPOSED_VECTORS: any(freedom.transposed for freedom in self._freedoms),
        }
        parts = self._simulation.parts | {part for part, is_needed in needed.items() if is_needed}
        return Call(self._inputs, outputs, writes, parts=frozenset(parts))

    def _differs(self, values: _Values) -> bool:
        """From the reference, once both have the declared types."""
        types = {value.id: numpy_dtype(value.dtype) for value in self._watched if value.dtype}
        with np.errstate(all="ignore"):
            return not all(identical(values[id].astype(t), self._reference[id].astype(t)) for id, t in types.items())

    def _take(self, samples: list[_Values]) -> None:
        for sample in samples:
            for id, scatter in self._scatters.items():
                scatter.add(sample[id])
            self._samples.append({id: sample[id] for id in self._unaligned})

    def _other_winners(self) -> list[_Values]:
        """Where an index repeats, the results with the first value winning, with the second, and so on."""
        if not any(op.stem in ANY_MAY_WIN for op in every_op(self._program)):
            return []
        trace(self._program, self._inputs, first := Winning(0), keep=())
        reason = "the result is undefined: different values are written to one element"
        if op := combining_op(self._program, first.contested):
            raise NoGolden(f"{reason}, and {op.name} goes on with whichever wins")
        if first.rivals > _MOST_RIVALS:
            raise NoGolden(f"{reason}, {first.rivals:,} of them")
        return [values for rank in range(first.rivals) for values in self._attempt(Winning(rank))]

    def _output(self, position: int, eager: Evaluation, others: Sequence[Evaluation], freedom: Freedom) -> Expected:
        value, ours = self._program.results[position], eager.outputs[position]
        axis = freedom.axis if freedom.unordered else None
        if freedom.ranked:
            keys = self._reference[freedom.ranked.id]
            slack = storable(self._scatters[freedom.ranked.id].radius).reshape(keys.shape)
            return Expected(ours, ties=Ties(freedom.axis, keys, slack), unordered_axis=axis)
        if not (freedom.signs or freedom.unordered):
            return self._expected(value, ours, [other.outputs[position] for other in others])

        def aligned(values: _Values) -> Array:
            if (signs := freedom.signs) is None:
                return reorder(values[value.id], values[value.id], ours, freedom.axis)
            leader = values[self._program.results[signs.leader].id]
            return align_signs(values[value.id], signs, leader, eager.outputs[signs.leader])

        expected = expected_from(ours, Spread(aligned(self._reference), ours.dtype, map(aligned, self._samples)))
        return dataclasses.replace(expected, signs=freedom.signs, unordered_axis=axis)

    def _expected(self, value: Value, eager: Array, others: list[Array]) -> Expected:
        if self._reference[value.id].shape != eager.shape:
            raise NoGolden("the shape of the result hangs on a rounding error")
        scatter = self._scatters[value.id]
        others = [*others, *(values[value.id] for values in (*self._flushed, *self._unrounded, *self._winners))]
        expected = expected_from(eager, scatter, others, centred=Part.LONG_SUMS in self._simulation.parts)
        if value.id in self._open_signs or expected.bound is not None or eager.dtype.kind in "biu":
            return expected
        ours = as_real(eager)
        with np.errstate(invalid="ignore"):
            has_zeros = (ours == 0).any()
        opposed = scatter.has_opposite_zeros(eager) or any(opposite_zeros(ours, as_real(x)).any() for x in others)
        return dataclasses.replace(expected, signed_zeros=bool(has_zeros and not opposed))

    def _keep(self, values: dict[int, Any]) -> _Values:
        return {value.id: values[value.id].contiguous().numpy(force=True) for value in self._watched}

    def _attempt(self, arithmetic: Float64) -> list[_Values]:
        """Nothing, if the errors made the program invalid or changed a shape."""
        arithmetic.weights = self._weights
        try:
            values = self._keep(trace(self._program, self._inputs, arithmetic, keep=self._reference.keys()))
        except ProgramError as error:
            self._failure = str(error)
            return []
        if any(values[key].shape != array.shape for key, array in self._reference.items()):
            self._failure = "the shape of the result changes"
            return []
        return [values]


_MOST_STORED = 4096  # elements of an exact result; a digest takes about as much room as these


def reference_calls(
    module: Module, calls: Sequence[Call], has_state: bool, on_step: OnStep = lambda _: None
) -> list[Call]:
    """Of `calls` only the functions, the inputs and their recipes count. Raises what `reference_call` does."""
    runs = [calls] if has_state else [[call] for call in calls]
    return [call for run in runs for call in _in_a_row(module, run, on_step)]


def with_digests(call: Call) -> Call:
    """As it is stored: where every input is drawn as integers and every result is exact, a large result is a digest."""
    drawn = [recipe for recipe in call.recipes.values() if recipe.distribution == "integers"]
    if not (call.is_exact and len(drawn) == len(call.inputs) > 0):
        return call

    def stored(expected: Expected) -> Expected:
        values = expected.values
        is_large = values.size > _MOST_STORED and values.itemsize <= 4 and values.any()
        return Expected(digest_of(values)) if is_large else expected

    writes = {position: stored(expected) for position, expected in call.writes.items()}
    return dataclasses.replace(call, outputs=tuple(map(stored, call.outputs)), writes=writes)


def with_values(case: Case, golden: Golden) -> Golden:
    """With the results that digests stand for, computed again."""
    if not any(call.has_digests for call in golden.calls):
        return golden
    calls = reference_calls(parse_module(case.mlir, weights_of(golden)), golden.calls, case.has_state)
    if not all(map(same_answers, golden.calls, map(with_digests, calls))):
        raise InputError(f"{case.id}: PyTorch no longer gives the stored golden; run regen {case.id}")
    return dataclasses.replace(golden, calls=tuple(calls))


def _in_a_row(module: Module, calls: Sequence[Call], on_step: OnStep) -> list[Call]:
    """As one program, so that a bound allows for the errors that earlier calls left in the state."""
    program = module.program(*(call.function for call in calls))
    whole = reference_call(program, [array for call in calls for array in call.inputs], None, on_step)
    parts, argument, result = [], 0, 0
    for call in calls:
        arguments, results = module.interface(call.function)
        parts.append(
            dataclasses.replace(
                call,
                outputs=tuple(_shifted(expected, result) for expected in whole.outputs[result:][: len(results)]),
                writes={n - argument: e for n, e in whole.writes.items() if 0 <= n - argument < len(arguments)},
                parts=whole.parts,
                is_exact=whole.is_exact,
                scalar_inputs=frozenset(n for n, is_number in enumerate(arguments) if is_number),
                scalar_outputs=frozenset(n for n, is_number in enumerate(results) if is_number),
            )
        )
        argument, result = argument + len(arguments), result + len(results)
    return parts


def _shifted(expected: Expected, by: int) -> Expected:
    signs = expected.signs
    return dataclasses.replace(expected, signs=signs and replace(signs, leader=signs.leader - by))
