"""Mutations of element types, attributes and input values."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from conformance.fuzz.mutations.sampling import pick, shuffled, with_special_values
from conformance.ir.program import Value, tensor_type
from conformance.model.tensor import DType, numpy_dtype, type_of
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.operands import Attribute, attributes, with_attributes

FLOATS = (DType.F32, DType.F32, DType.F16, DType.BF16, DType.F64)
INTEGERS = (DType.I32, DType.I64, DType.I8, DType.U8, DType.I16)

_GUESSES = 8
# Eager does not check these attributes, or they make the result random.
_LEFT_ALONE = ("train", "training", "dropout_p", "p", "output_mask", "non_blocking", "pin_memory", "copy", "implicit")


def retype(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Gives all tensors of one element type another type."""
    sources = candidate.sources
    present = [dtype for a in sources.values() if (dtype := type_of(a).dtype) in (*FLOATS, *INTEGERS)]
    for old in dict.fromkeys(present[:2]):
        others = FLOATS * 3 + INTEGERS if old in FLOATS else INTEGERS
        for new in shuffled(rng, [dtype for dtype in others if dtype is not old])[:2]:
            arrays = {id: _cast(array, new) for id, array in sources.items() if type_of(array).dtype is old}
            yield retyped(candidate.with_sources(arrays), old, new)


def change_attribute(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    found = [one for one in attributes(candidate) if not (one.is_enum or one.name in _LEFT_ALONE)]
    options = [(one, _another(one, rng)) for one in found * 3 if "backward" not in one.op.stem]
    for attribute, value in shuffled(rng, [option for option in options if option[1] != option[0].value])[:_GUESSES]:
        yield with_attributes(candidate, [(attribute, value)])


def special_values(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    for id, array in shuffled(rng, [*candidate.sources.items()])[:_GUESSES]:
        if array.size > 4 and type_of(array).dtype in (*FLOATS, *INTEGERS):
            yield candidate.with_sources({id: with_special_values(rng, array)})


def retyped(candidate: Candidate, old: DType, new: DType) -> Candidate:
    return candidate.with_values(
        lambda v: Value(v.id, tensor_type(v.shape, new, v.is_mutable)) if v.dtype is old else v
    )


def _cast(array: Any, dtype: DType) -> Any:
    if dtype.is_integer and array.dtype.kind not in "iu":
        array = np.clip(np.nan_to_num(array.astype(np.float64)) * 4, -100, 100).astype(np.int64)
    return array.astype(numpy_dtype(dtype))


def _another(attribute: Attribute, rng: Generator) -> Any:
    value, rank = attribute.value, len(attribute.op.operands[0].shape or ())
    is_list = isinstance(value, list) and all(type(item) is int for item in value)
    if attribute.is_axis and rank and is_list:
        axes = shuffled(rng, range(rank))
        return axes if len(value) == rank and attribute.op.stem == "permute" else axes[: pick(rng, [1, 1, 2, 3])]
    if attribute.is_axis and rank and type(value) is int:
        return int(rng.integers(-rank, rank))
    if is_list:
        return [_near(item, rng) if rng.random() < 0.6 else item for item in value]
    if type(value) is float and np.isfinite(value):
        return value * pick(rng, [0.5, 3.0, 0.1]) or 0.25
    return _near(value, rng) if type(value) is int else not value if type(value) is bool else value


def _near(number: int, rng: Generator) -> int:
    return (
        pick(rng, [number + 1, number + 1, max(number - 1, 0), 2 * number, 1, 2, 3, 7])
        if 0 <= number < 1 << 20
        else number
    )
