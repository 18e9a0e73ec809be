"""Mutations that keep the ops, and change their operands: sizes, ranks, element types, attributes and values.

New sizes lie near the edges of vectors, waves and tiles.
"""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.random import Generator

from conformance.fuzz.mutations.sampling import like, pick, shuffled, with_special_values
from conformance.ir.program import ProgramError, Value
from conformance.model.tensor import DType, numpy_dtype, type_of
from conformance.reference import interpreter
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.operands import Attribute, attributes, with_attributes
from conformance.triage.reduce.shapes import with_sizes

MOST_ELEMENTS = 1 << 17  # of one tensor
FLOATS = (DType.F32, DType.F32, DType.F16, DType.BF16, DType.F64)
INTEGERS = (DType.I32, DType.I64, DType.I8, DType.U8, DType.I16)

_EDGES = [size + step for size in (8, 16, 32, 64, 128, 256, 512, 1024) for step in (-1, 0, 1)]
_PRIMES = [3, 5, 13, 37, 67, 131, 251, 521, 1031, 2053, 4099, 8209]
SIZES = (0, 1, 1, 2, 4, 12, 24, 48, 100, 320, 1000, 2048, 3000, 4096, 16384, *_EDGES, *_PRIMES)
_ALIGNED = (16, 16, 32, 32, 48, 64, 64, 96, 128, 128, 192, 256, 384, 512, 1024, 2048, 4096)
_SIZE_GUESSES, _GUESSES = 6, 8
# The sizes at which a dynamic axis is tried, each as a factor and an addend. The last is far away, since only a large
# change alters the number of windows that have a long stride.
_GROWTHS = ((1, 1), (1, 2), (2, 7))
# Eager PyTorch does not check these attributes, or they make the result random.
_LEFT_ALONE = ("train", "training", "dropout_p", "p", "output_mask", "non_blocking", "pin_memory", "copy", "implicit")

_Axis = tuple[int, int]  # the id of an input or a weight, and a position counted from the right


def resize(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    return _resized(candidate, rng, SIZES)


def align(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Resizes axes to sizes that suit matrix instructions, small axes first."""
    return _resized(candidate, rng, _ALIGNED)


def add_axis(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    sources = {id: array for id, array in candidate.sources.items() if array.size}
    rank = max((array.ndim for array in sources.values()), default=0)
    highest = [id for id, array in sources.items() if array.ndim == rank]
    for ids in (highest, highest[:1]) if highest and rank < 5 else ():
        size = pick(rng, [1, *(size for size in SIZES if 0 < size * sources[ids[0]].size <= MOST_ELEMENTS // 16)])
        yield candidate.with_sources({id: like(rng, sources[id], (size, *sources[id].shape)) for id in ids})


def make_static(candidate: Candidate) -> Candidate:
    """Removes the dynamic sizes. Eager PyTorch fills in the shapes."""
    return candidate.without_bindings().with_values(lambda value: value.with_shape(()))


def make_dynamic(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Makes some axes of the inputs dynamic, if the graph stays valid while those axes grow."""
    arguments = {value.id for value in candidate.program.arguments}
    groups = [group for group in _groups(candidate, rng) if all(id in arguments for id, _ in group)]
    # An export makes no size of 0 or 1 dynamic.
    groups = [group for group in groups if _size(candidate, group[0]) > 1]
    for chosen in [groups[: int(rng.integers(2, 5))], *([group] for group in groups[:_SIZE_GUESSES])] if groups else ():
        sizes = {axis: _size(candidate, axis) for group in chosen for axis in group}
        grown = [{axis: times * size + more for axis, size in sizes.items()} for times, more in _GROWTHS]
        with contextlib.suppress(ProgramError):
            yield _with_varying_sizes_dynamic(candidate, [_with_axes(candidate, rng, each) for each in grown])


def _with_varying_sizes_dynamic(candidate: Candidate, others: Sequence[Candidate]) -> Candidate:
    """`others` are the same graph with inputs of other sizes."""
    unshaped = candidate.with_values(lambda value: value.with_shape(None)).program
    traces = [interpreter.trace(unshaped, other.inputs) for other in others]

    def retype(value: Value) -> Value:
        tensors, shape = [trace[value.id] for trace in traces], value.shape
        if shape is None or not all(isinstance(t, torch.Tensor) and t.dim() == len(shape) for t in tensors):
            return value
        sizes = [size if all(t.shape[n] == size for t in tensors) else None for n, size in enumerate(shape)]
        return value.with_shape(sizes)

    return candidate.with_values(retype)


def _resized(candidate: Candidate, rng: Generator, sizes: Sequence[int]) -> Iterator[Candidate]:
    sources = candidate.sources
    groups = sorted(_groups(candidate, rng), key=lambda group: _size(candidate, group[0]) >= 16 and rng.random() < 0.8)
    for group in groups[:_SIZE_GUESSES]:
        old = _size(candidate, group[0])
        rests = [(sources[id].size // max(old, 1) ** n, n) for id, _ in group if (n := [a[0] for a in group].count(id))]
        fitting = [size for size in sizes if size != old and all(r * size**n <= MOST_ELEMENTS // 2 for r, n in rests)]
        if fitting:
            new = pick(rng, fitting)
            for limit in shuffled(rng, [None, new]) if any(a.dtype.kind == "i" for a in sources.values()) else [None]:
                resized = _with_axes(candidate, rng, dict.fromkeys(group, new), limit)
                yield from shuffled(rng, [resized, with_sizes(resized, {old: new})]) if old > 1 else [resized]


def _groups(candidate: Candidate, rng: Generator) -> list[list[_Axis]]:
    """Guesses which axes of equal size must change together: those at one position, all of them, or a random few."""
    axes = [(id, n - array.ndim) for id, array in candidate.sources.items() for n in range(array.ndim)]
    groups: dict[tuple[_Axis, ...], None] = {}
    for axis in shuffled(rng, axes):
        equal = [other for other in axes if _size(candidate, other) == _size(candidate, axis)]
        aligned = [other for other in equal if other[1] == axis[1]]
        some = [other for other in equal if other == axis or rng.random() < 0.4]
        groups |= dict.fromkeys(map(tuple, [aligned, *shuffled(rng, [equal, some])]))
    return [*map(list, groups)]


def _size(candidate: Candidate, axis: _Axis) -> int:
    return int(candidate.sources[axis[0]].shape[axis[1]])


def _with_axes(candidate: Candidate, rng: Generator, sizes: Mapping[_Axis, int], limit: int | None = None) -> Candidate:
    arrays = {}
    for id, old in candidate.sources.items():
        shape = tuple(sizes.get((id, n - old.ndim), size) for n, size in enumerate(old.shape))
        if shape != old.shape or (limit and old.dtype.kind == "i"):
            arrays[id] = like(rng, old, shape, limit)
    return candidate.with_sources(arrays)


def retype(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Gives all tensors of one element type another type."""
    sources = candidate.sources
    present = [dtype for a in sources.values() if (dtype := type_of(a).dtype) in (*FLOATS, *INTEGERS)]
    for old in dict.fromkeys(present[:2]):
        others = FLOATS * 3 + INTEGERS if old in FLOATS else INTEGERS
        for new in shuffled(rng, [dtype for dtype in others if dtype is not old])[:2]:
            arrays = {id: _cast(array, new) for id, array in sources.items() if type_of(array).dtype is old}
            yield candidate.with_sources(arrays).with_dtype(old, new)


def change_attribute(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    found = [one for one in attributes(candidate) if not (one.is_enum or one.name in _LEFT_ALONE)]
    options = [(one, _another(one, rng)) for one in found * 3 if "backward" not in one.op.stem]
    for attribute, value in shuffled(rng, [option for option in options if option[1] != option[0].value])[:_GUESSES]:
        yield with_attributes(candidate, [(attribute, value)])


def special_values(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    for id, array in shuffled(rng, [*candidate.sources.items()])[:_GUESSES]:
        if array.size > 4 and type_of(array).dtype in (*FLOATS, *INTEGERS):
            yield candidate.with_sources({id: with_special_values(rng, array)})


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
    nearby = [number + 1, number + 1, max(number - 1, 0), 2 * number, 1, 2, 3, 7]
    return pick(rng, nearby) if 0 <= number < 1 << 20 else number
