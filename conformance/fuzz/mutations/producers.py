"""Mutations that replace an argument by ops that give a tensor of its type and, if they can, its values."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.random import Generator

from conformance.fuzz.mutations.details import FLOATS, INTEGERS
from conformance.fuzz.mutations.editor import Editor
from conformance.fuzz.mutations.sampling import like, pick, shuffled
from conformance.ir.program import Value
from conformance.model.tensor import Array, DType, numpy_dtype, type_of
from conformance.triage.reduce.candidate import Candidate

_Producer = Callable[[Editor, Array, int], Value]  # the last is an axis, drawn at random

_GUESSES = 4
_TO_THE_END = (1 << 63) - 1


def change_layout(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    views = [_permuted, _permuted, _sliced, _sliced, _broadcast, _broadcast, _merged, _selected, _flipped]
    return _produce(candidate, rng, views)


def take_slice(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Makes an operand the start of a larger buffer, as the filled part of a cache is."""
    return _produce(candidate, rng, [_prefix])


def add_producer(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    fused = [_joined, _padded, _gathered, _cast, _cast, _dequantized, _negated, _scaled, _summed, _maximum, _product]
    return _produce(candidate, rng, fused)


def _produce(candidate: Candidate, rng: Generator, producers: Sequence[_Producer]) -> Iterator[Candidate]:
    pairs = zip(candidate.program.arguments, candidate.inputs, strict=True)
    usable = [(value, array) for value, array in pairs if array.ndim and array.size and not value.is_mutable]
    for argument, array in shuffled(rng, usable * _GUESSES)[:_GUESSES]:
        editor = Editor(candidate, rng)
        yield editor.instead_of(argument, pick(rng, producers)(editor, array, int(rng.integers(array.ndim))))


def _along(array: Array, axis: int, *sizes: int) -> tuple[int, ...]:
    return (*array.shape[:axis], *sizes, *array.shape[axis + 1 :])


def _permuted(e: Editor, array: Array, axis: int) -> Value:
    if array.ndim == 1:
        return _sliced(e, array, axis)
    if e.rng.random() < 0.5:
        other = (axis + 1) % array.ndim
        return e.op("transpose.int", e.input(array.swapaxes(axis, other).copy()), axis, other)
    order = shuffled(e.rng, range(array.ndim))
    return e.op("permute", e.input(array.transpose(np.argsort(order)).copy()), order)


def _sliced(e: Editor, array: Array, axis: int) -> Value:
    start, step, after = pick(e.rng, [0, 1, 3, 16]), pick(e.rng, [1, 1, 2, 3]), pick(e.rng, [0, 1, 5])
    whole = like(e.rng, array, _along(array, axis, start + array.shape[axis] * step + after))
    whole.swapaxes(0, axis)[start : whole.shape[axis] - after : step] = array.swapaxes(0, axis)
    return e.op("slice.Tensor", e.input(whole), axis, start, -after or _TO_THE_END, step)


def _prefix(e: Editor, array: Array, axis: int) -> Value:
    rest = like(e.rng, array, _along(array, axis, pick(e.rng, [8, 16, 28])))
    return e.op("slice.Tensor", e.input(np.concatenate([array, rest], axis)), axis, 0, array.shape[axis], 1)


def _broadcast(e: Editor, array: Array, axis: int) -> Value:
    sizes = [size if n == axis else -1 for n, size in enumerate(array.shape)]
    return e.op("expand", e.input(array.take([0], axis)), sizes, False)


def _merged(e: Editor, array: Array, axis: int) -> Value:
    inner = pick(e.rng, [n for n in (1, 2, 3, 4, 5, 8, 16, 32) if array.shape[axis] % n == 0][-2:])
    split = array.reshape(_along(array, axis, -1, inner))
    if e.rng.random() < 0.5:
        return e.op("flatten.using_ints", e.input(split), axis, axis + 1)
    heads = e.op("transpose.int", e.input(split.swapaxes(axis, axis + 1).copy()), axis, axis + 1)
    return e.op("flatten.using_ints", heads, axis, axis + 1)


def _selected(e: Editor, array: Array, axis: int) -> Value:
    place = int(e.rng.integers(array.ndim + 1))
    return e.op(
        "select.int", e.input(np.stack([like(e.rng, array, array.shape), array], place)), place, pick(e.rng, [1, -1])
    )


def _flipped(e: Editor, array: Array, axis: int) -> Value:
    return e.op("flip", e.input(np.flip(array, axis).copy()), [axis])


def _joined(e: Editor, array: Array, axis: int) -> Value:
    size = array.shape[axis]
    cuts = sorted({pick(e.rng, [size // 2, 1, size - 1, size // 3]) for _ in range(2)})
    return e.op("cat", [e.input(part.copy()) for part in np.split(array, cuts, axis)], axis)


def _padded(e: Editor, array: Array, axis: int) -> Value:
    before, after = (min(pick(e.rng, [0, 1, 3]), (array.shape[axis] - 1) // 2) for _ in range(2))
    inner = array.take(range(before, array.shape[axis] - after), axis)
    return e.op(
        "constant_pad_nd", e.input(inner), [0, 0] * (array.ndim - 1 - axis) + [before, after], pick(e.rng, [0, 1])
    )


def _gathered(e: Editor, array: Array, axis: int) -> Value:
    order = e.rng.permutation(array.shape[axis])
    return e.op("index_select", e.input(array.take(np.argsort(order), axis)), axis, e.input(order))


def _cast(e: Editor, array: Array, axis: int) -> Value:
    if (dtype := type_of(array).dtype) not in (*FLOATS, *INTEGERS):
        return _flipped(e, array, axis)
    source = pick(e.rng, [*FLOATS, DType.I8, DType.U8, DType.I32] if dtype in FLOATS else [*INTEGERS, DType.BOOL])
    given = np.clip(np.nan_to_num(array.astype(np.float64)), -100, 100) if source.is_integer else array
    return e.cast(e.input((given.astype(np.int64) if source.is_integer else given).astype(numpy_dtype(source))), dtype)


def _dequantized(e: Editor, array: Array, axis: int) -> Value:
    """From int8, with one scale for the tensor or one for each index of the axis."""
    if (dtype := type_of(array).dtype) not in FLOATS:
        return _cast(e, array, axis)
    widened = e.cast(e.input(e.rng.integers(-16, 16, array.shape, np.int8)), dtype)
    shape = pick(e.rng, [(), (array.shape[axis], *[1] * (array.ndim - 1 - axis))])
    return e.op("mul.Tensor", widened, e.random(widened, shape, 0.05, 0.1))


def _negated(e: Editor, array: Array, axis: int) -> Value:
    return e.op("logical_not", e.input(~array)) if array.dtype == np.bool_ else e.op("neg", e.input(-array))


def _scaled(e: Editor, array: Array, axis: int) -> Value:
    value, shape = e.input(array), (array.shape[axis], *[1] * (array.ndim - 1 - axis))
    if e.rng.random() < 0.5:
        return e.op("mul.Tensor", value, e.random(value, shape, 0.5, 1))
    return e.op("add.Tensor", value, e.random(value, shape, 0, 0.1), 1)


def _summed(e: Editor, array: Array, axis: int) -> Value:
    terms = like(e.rng, array, _along(array, axis, pick(e.rng, [2, 3, 16, 33]), array.shape[axis]))
    return e.op(pick(e.rng, ["sum.dim_IntList", "mean.dim"]), e.input(terms), [axis], False, None)


def _maximum(e: Editor, array: Array, axis: int) -> Value:
    return e.op("amax", e.input(like(e.rng, array, (*array.shape, pick(e.rng, [2, 5, 16])))), [-1], False)


def _product(e: Editor, array: Array, axis: int) -> Value:
    inner = pick(e.rng, [1, 3, 16, 32, 65])
    left = e.input(like(e.rng, array, (*array.shape[:-1], inner)))
    return e.op("matmul", left, e.random(left, (inner, array.shape[-1]), 0, 2 / inner))
