"""Further calls of a model whose sizes are dynamic: at the smallest sizes, and at odd ones above its example's."""

import contextlib
import itertools
from collections.abc import Sequence

import numpy as np

from conformance.export.sizes import DynamicSizes
from conformance.export.source import FlatFunction
from conformance.ir.program import Program, ProgramError
from conformance.model.arrays import Array, type_of
from conformance.model.golden import Call
from conformance.process.shortages import raise_if_shortage
from conformance.reference.answers import Disagreement, OnStep, reference_call
from conformance.reference.determinacy import NoGolden
from conformance.reference.interpreter import Evaluation
from conformance.reference.tensors import to_torch

Trial = tuple[tuple[Array, ...], Evaluation]  # inputs, and what eager PyTorch gives for them

_MOST_TRIED = 8


def at_other_sizes(source: FlatFunction, sizes: DynamicSizes | None, calls: Sequence[Sequence[Array]]) -> list[Trial]:
    """With inputs that are made of the first call's, and whose shapes none of `calls` has."""
    if sizes is None:
        return []
    found, taken = [], [[array.shape for array in inputs] for inputs in calls]
    for candidates in (sizes.smaller(taken[0]), sizes.larger(taken[0])):
        for shapes in itertools.islice(candidates, _MOST_TRIED):
            if shapes in taken:
                break
            try:
                inputs = tuple(map(resized, calls[0], shapes))
                found.append((inputs, source.outcome(tuple(map(to_torch, inputs)))))
            except Exception as error:  # a model may reject a size in any way
                raise_if_shortage(error)
                continue
            taken.append([*shapes])
            break
    return found


def calls_of(program: Program, trials: Sequence[Trial], on_step: OnStep = lambda _: None) -> list[Call]:
    """Nobody asked for these inputs, so it is no error if they have no golden, or Python takes another branch."""
    calls = []
    for inputs, seen in trials:
        with contextlib.suppress(NoGolden, ProgramError, Disagreement):
            calls.append(reference_call(program, inputs, seen, lambda step: on_step(f"at other sizes, {step}")))
    return calls


def resized(array: Array, shape: tuple[int, ...]) -> Array:
    """Cut, or continued with its own values, so that tokens stay in the vocabulary and a mask stays a mask."""
    if array.shape == shape:
        return array
    repeated: Array = array[np.ix_(*(np.arange(new) % old for new, old in zip(shape, array.shape, strict=True)))]
    if type_of(array).dtype.is_float and len(np.unique(array.astype(np.float64))) > 2:
        # Repeated rows would hide a kernel that reads the wrong one.
        is_new = np.ones(shape, bool)
        is_new[tuple(map(slice, array.shape))] = False
        repeated[is_new] = np.random.Generator(np.random.PCG64(0)).choice(array.ravel(), int(is_new.sum()))
    return repeated
