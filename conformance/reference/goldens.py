"""Works out the golden of a call: eager's result, and the other answers that are as right as that one.

A program that is provably exact needs one evaluation. Any other is evaluated in its declared types for eager's result,
in float64 for a reference, and then many times with simulated errors. The spread of those samples is the bound.
"""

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
from conformance.model.case import Call, Case, Expected, Golden, Observed, Provenance, Ties
from conformance.model.errors import InputError
from conformance.model.result import Kind
from conformance.model.tensor import Array, DType, as_real, identical, numpy_dtype, type_of
from conformance.oracle.bounds import Spread, expected_from, storable
from conformance.oracle.compare import align_signs, compare, opposite_zeros, reorder
from conformance.oracle.digest import digest_of
from conformance.oracle.drift import beyond_rounding, same_answers
from conformance.reference import ambiguous
from conformance.reference.bounds.simulation import Sample, Simulation, count_samples
from conformance.reference.exact import exact_call
from conformance.reference.float64 import Float64, FlushingSubnormals, UnroundedFills
from conformance.reference.interpreter import trace
from conformance.reference.revisions import Part, revisions_of
from conformance.reference.undefined import NoGolden, evaluate_well_defined, same_evaluation

OnStep = Callable[[str], None]  # receives a progress message

_Values = dict[int, Array]  # by the id of each value
_MAX_COLLIDING = 256  # values that are written to one element, each of which costs an evaluation
_MAX_STORED = 4096  # elements of an exact result; a digest takes about as much room as these
_package_version = functools.cache(metadata.version)


class Disagreement(Exception):
    """The exported program does not compute what its Python source did."""


def reference_call(
    program: Program, inputs: Sequence[Array], source: Observed | None = None, on_step: OnStep = lambda _: None
) -> Call:
    """`source` is the result of the Python code, if there is any. It must agree with the program, and is the golden.

    Raises `ProgramError` if PyTorch rejects the program, `NoGolden` if it has no right answer, or `Disagreement`.
    """
    on_step("evaluating in PyTorch")
    # A buffer view that is returned untouched has the type of its input.
    pairs = zip(program.arguments, inputs, strict=False)
    types = {value: tensor_type(*type_of(array)) for value, array in pairs if value.type == BUFFER_VIEW}
    program = program._replace(results=tuple(Value(each.id, types.get(each, each.type)) for each in program.results))
    if (exact := exact_call(program, inputs)) and not (source and compare(exact, *source)):
        return exact
    interpreted = evaluate_well_defined(program, inputs)
    evaluations = _Float64Evaluations(program, inputs, on_step)
    call = evaluations.call(interpreted, [])
    if source is None:
        return call
    mismatch = beyond_rounding(call, *source)  # even if the two are identical: both may have made an undeclared write
    # Some 16-bit kernels round at every step, where their decompositions compute in f32.
    if mismatch and not (mismatch.kind is Kind.PRECISION and mismatch.dtype in (DType.F16, DType.BF16)):
        raise Disagreement(f"the exported graph disagrees with its source: {mismatch.tensor}, {mismatch.kind.value}")
    return call if same_evaluation(source, interpreted) else evaluations.call(source, [interpreted])


def reference_calls(
    module: Module, calls: Sequence[Call], has_state: bool, on_step: OnStep = lambda _: None
) -> list[Call]:
    """Works out the results of `calls` from their functions and inputs. Raises what `reference_call` raises."""
    runs = [calls] if has_state else [[call] for call in calls]
    return [call for run in runs for call in _as_one_program(module, run, on_step)]


def _as_one_program(module: Module, calls: Sequence[Call], on_step: OnStep) -> list[Call]:
    """Evaluating the calls together lets a bound allow for the errors that earlier calls left in the state."""
    program = module.program(*(call.function for call in calls))
    whole = reference_call(program, [array for call in calls for array in call.inputs], None, on_step)
    found, argument, result = [], 0, 0
    for call in calls:
        arguments, results = module.interface(call.function)
        outputs = [
            dataclasses.replace(each, signs=each.signs and replace(each.signs, leader=each.signs.leader - result))
            for each in whole.outputs[result : result + len(results)]
        ]
        found.append(
            dataclasses.replace(
                call,
                outputs=tuple(outputs),
                writes={n - argument: e for n, e in whole.writes.items() if 0 <= n - argument < len(arguments)},
                parts=whole.parts,
                is_exact=whole.is_exact,
                scalar_inputs=frozenset(n for n, is_number in enumerate(arguments) if is_number),
                scalar_outputs=frozenset(n for n, is_number in enumerate(results) if is_number),
            )
        )
        argument, result = argument + len(arguments), result + len(results)
    return found


def with_versions(provenance: Provenance, calls: Sequence[Call]) -> Provenance:
    """Records the versions of PyTorch, torch-mlir and the error model that made these calls."""
    revisions = revisions_of({part for call in calls for part in call.parts})
    versions = {"torch": str(torch.__version__), "torch_mlir": _package_version("torch-mlir")}
    return replace(provenance, **versions, method=0, revisions=revisions)


def with_digests(call: Call) -> Call:
    """Replaces large results by digests, if every result is exact and every input is drawn as integers."""
    drawn = [recipe for recipe in call.recipes.values() if recipe.distribution == "integers"]
    if not (call.is_exact and len(drawn) == len(call.inputs) > 0):
        return call

    def stored(expected: Expected) -> Expected:
        values = expected.values
        is_large = values.size > _MAX_STORED and values.itemsize <= 4 and values.any()
        return Expected(digest_of(values)) if is_large else expected

    writes = {position: stored(expected) for position, expected in call.writes.items()}
    return dataclasses.replace(call, outputs=tuple(map(stored, call.outputs)), writes=writes)


def with_values(case: Case, golden: Golden) -> Golden:
    """Computes the results again that the golden's digests stand for."""
    if not any(call.has_digests for call in golden.calls):
        return golden
    calls = reference_calls(parse_module(case.mlir, weights_of(golden)), golden.calls, case.has_state)
    if not all(map(same_answers, golden.calls, map(with_digests, calls))):
        raise InputError(f"{case.id}: PyTorch no longer gives the stored golden; run regen {case.id}")
    return dataclasses.replace(golden, calls=tuple(calls))


class _Float64Evaluations:
    """Evaluates a program in float64: plainly for the reference, in each other right way, and with simulated errors."""

    def __init__(self, program: Program, inputs: Sequence[Array], on_step: OnStep) -> None:
        self._program, self._inputs, self._plain = program, tuple(inputs), Float64()
        on_step("evaluating in float64")
        values = trace(program, inputs, self._plain, keep=ambiguous.sort_keys(program))
        self._ambiguities = ambiguous.of_results(program, values)
        self._open_signs = ambiguous.zeros_of_either_sign(program, values)
        self._written = {n: argument for n, argument in enumerate(program.arguments) if argument.is_mutable}
        keys = [each.keys for each in self._ambiguities if each.keys]
        self._watched = [*program.results, *self._written.values(), *keys]
        self._dtypes = {value.id: numpy_dtype(value.dtype) for value in self._watched if value.dtype}
        self._reference = self._arrays(values)

        flushed = self._evaluate(FlushingSubnormals()) if self._plain.saw_subnormal else []
        unrounded = [*filter(self._differs, self._evaluate(UnroundedFills()))] if self._plain.saw_rounded_fill else []
        collisions = self._collision_orders()
        self._others = [*flushed, *unrounded, *collisions]

        self._spreads = {id: Spread(self._reference[id], dtype) for id, dtype in self._dtypes.items()}
        self._samples: list[_Values] = []
        used = {
            Part.COLLISIONS: collisions,
            Part.ROUNDED_FILLS: unrounded,
            Part.TRANSPOSED_VECTORS: any(each.transposed for each in self._ambiguities),
        }
        self._parts = self._simulate(on_step) | {part for part, is_used in used.items() if is_used}

    def call(self, eager: Observed, others: Sequence[Observed]) -> Call:
        """Builds the golden around `eager`. Each of `others` is a further right answer."""
        outputs = tuple(self._output(position, eager, others) for position in range(len(self._ambiguities)))
        writes = {
            n: self._expected(value, eager.arguments[n], [other.arguments[n] for other in others])
            for n, value in self._written.items()
        }
        signed = {Part.SIGNED_ZEROS for expected in (*outputs, *writes.values()) if expected.signed_zeros}
        return Call(self._inputs, outputs, writes, parts=frozenset(self._parts | signed))

    def _simulate(self, on_step: OnStep) -> set[str]:
        """Adds samples to the spreads, and returns the parts of the error model that they used."""
        simulation, count = Simulation(self._program, self._plain.steps), count_samples(self._program, self._inputs)
        # Whole samples are kept only of the results that have to be aligned to eager's before they are compared.
        pairs = zip(self._program.results, self._ambiguities, strict=True)
        unaligned = [value.id for value, ambiguity in pairs if ambiguity.signs or ambiguity.unordered]
        for seed in range(count):
            on_step(f"working out bounds, sample {seed + 1} of {count}")
            for values in self._evaluate(sample := Sample(simulation, seed)):
                for id, spread in self._spreads.items():
                    spread.add(values[id])
                self._samples.append({id: values[id] for id in unaligned})
                del values  # so that two samples are never in memory at once
            if self._samples and not sample.errors.changed_a_value:
                return simulation.parts
        if len(self._samples) < count // 2:
            raise NoGolden(f"no bound can be worked out: with rounding errors, {self._failure}")
        return simulation.parts

    def _collision_orders(self) -> list[_Values]:
        """Where a scatter's index repeats, evaluates with the first value winning, with the second, and so on."""
        if not any(op.stem in ambiguous.ANY_MAY_WIN for op in every_op(self._program)):
            return []
        trace(self._program, self._inputs, first := ambiguous.NthWriteWins(0), keep=())
        reason = "the result is undefined: different values are written to one element"
        if op := ambiguous.first_op_to_combine(self._program, first.collided):
            raise NoGolden(f"{reason}, and {op.name} goes on with whichever wins")
        if first.max_writes > _MAX_COLLIDING:
            raise NoGolden(f"{reason}, {first.max_writes:,} of them")
        return [values for n in range(first.max_writes) for values in self._evaluate(ambiguous.NthWriteWins(n))]

    def _evaluate(self, arithmetic: Float64) -> list[_Values]:
        """Returns a list of one evaluation, or of none if the program became invalid or a shape changed."""
        arithmetic.weights = self._plain.weights
        try:
            values = self._arrays(trace(self._program, self._inputs, arithmetic, keep=self._reference.keys()))
        except ProgramError as error:
            self._failure = str(error)
            return []
        if any(values[id].shape != array.shape for id, array in self._reference.items()):
            self._failure = "the shape of the result changes"
            return []
        return [values]

    def _arrays(self, values: dict[int, Any]) -> _Values:
        return {value.id: values[value.id].contiguous().numpy(force=True) for value in self._watched}

    @np.errstate(all="ignore")
    def _differs(self, values: _Values) -> bool:
        """Whether the values differ from the reference even when both are rounded to the declared types."""
        return not all(identical(values[n].astype(t), self._reference[n].astype(t)) for n, t in self._dtypes.items())

    def _output(self, position: int, eager: Observed, others: Sequence[Observed]) -> Expected:
        value, ours, ambiguity = self._program.results[position], eager.outputs[position], self._ambiguities[position]
        axis = ambiguity.axis if ambiguity.unordered else None
        if ambiguity.keys:
            keys = self._reference[ambiguity.keys.id]
            bound = storable(self._spreads[ambiguity.keys.id].radius).reshape(keys.shape)
            return Expected(ours, ties=Ties(ambiguity.axis, keys, bound), unordered_axis=axis)
        if not (ambiguity.signs or ambiguity.unordered):
            return self._expected(value, ours, [other.outputs[position] for other in others])

        def aligned(values: _Values) -> Array:
            if (signs := ambiguity.signs) is None:
                return reorder(values[value.id], values[value.id], ours, ambiguity.axis)
            leader = values[self._program.results[signs.leader].id]
            return align_signs(values[value.id], signs, leader, eager.outputs[signs.leader])

        expected = expected_from(ours, Spread(aligned(self._reference), ours.dtype, map(aligned, self._samples)))
        return dataclasses.replace(expected, signs=ambiguity.signs, unordered_axis=axis)

    def _expected(self, value: Value, eager: Array, others: list[Array]) -> Expected:
        if self._reference[value.id].shape != eager.shape:
            raise NoGolden("the shape of the result depends on a rounding error")
        spread, others = self._spreads[value.id], [*others, *(values[value.id] for values in self._others)]
        expected = expected_from(eager, spread, others, centred=Part.LONG_SUMS in self._parts)
        if value.id in self._open_signs or expected.bound is not None or eager.dtype.kind in "biu":
            return expected
        ours = as_real(eager)
        with np.errstate(invalid="ignore"):
            has_zeros = (ours == 0).any()
        opposed = spread.has_opposite_zeros(eager) or any(opposite_zeros(ours, as_real(x)).any() for x in others)
        return dataclasses.replace(expected, signed_zeros=bool(has_zeros and not opposed))
