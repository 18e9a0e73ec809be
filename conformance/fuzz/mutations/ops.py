"""Mutations that add ops, which IREE may fuse with the graph's own.

A producer replaces an argument by ops that give a tensor of the same type and, if possible, the same values.
A consumer adds ops after a result or an intermediate value.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from conformance.fuzz.mutations.operands import FLOATS, INTEGERS
from conformance.fuzz.mutations.sampling import like, pick, shuffled
from conformance.ir.builder import dtype_of
from conformance.ir.program import Op, Program, Value, tensor_type
from conformance.model.tensor import Array, DType, numpy_dtype, type_of
from conformance.triage.reduce.candidate import Candidate, CandidateBuilder
from conformance.triage.reduce.cuts import steps

_Shape = tuple[int, ...]
# The last argument of a producer or a consumer is an axis, drawn at random.
_Producer = Callable[["_OpBuilder", Array, int], Value]
_Consumer = Callable[["_OpBuilder", Value, _Shape, int], Value]

_GUESSES = 4
_TO_THE_END = (1 << 63) - 1


class _OpBuilder(CandidateBuilder):
    """Adds ops and inputs to a candidate. The ops' results get their shapes when eager PyTorch validates it."""

    def __init__(self, candidate: Candidate, rng: Generator) -> None:
        super().__init__(candidate)
        self.rng, self._candidate = rng, candidate
        self._inputs: dict[Value, Array] = {}

    def input(self, array: Array) -> Value:
        self._inputs[value := self.new_value(tensor_type(*type_of(array)))] = array
        return value

    def random(self, like: Value, shape: Sequence[int], low: float = -2, high: float = 2) -> Value:
        """A new input with the element type of `like`. Floats lie between `low` and `high`, and integers below 4."""
        dtype = dtype_of(like)
        if dtype is DType.BOOL or dtype.is_integer:
            values = np.asarray(self.rng.integers(0, 2 if dtype is DType.BOOL else 4, shape))
        else:
            values = np.asarray(self.rng.uniform(low, high, shape), np.float32)
        return self.input(values.astype(numpy_dtype(dtype)))

    def op(self, name: str, first: Value, *others: Any, dtype: DType | None = None) -> Value:
        """Without a `dtype`, the result has the element type of the first operand."""
        return self.aten(name, dtype or dtype_of(first), (), first, *others)

    def cat(self, parts: list[Value], axis: int) -> Value:
        return self.aten("cat", dtype_of(parts[0]), (), parts, axis)

    def convert(self, value: Value, dtype: DType) -> Value:
        """Unlike `cast`, this emits an op even if the value has that type already."""
        return self.op("to.dtype", value, dtype, False, False, None, dtype=dtype)

    def instead_of(self, argument: Value, value: Value) -> Candidate:
        """The candidate with the new ops first, and `value` in place of the argument."""
        old = self._candidate.with_values(lambda each: value if each.id == argument.id else each).program
        return self._with((*self.ops, *old.ops), old.results)

    def returning(self, results: Iterable[Value]) -> Candidate:
        """The candidate with the new ops last."""
        return self._with((*self._candidate.program.ops, *self.ops), tuple(dict.fromkeys(results)))

    def _with(self, ops: tuple[Op, ...], results: tuple[Value, ...]) -> Candidate:
        old = self._candidate
        program = Program((*old.program.arguments, *self._inputs), ops, results)
        return Candidate(program, (*old.inputs, *self._inputs.values()), old.print_options).without_dead_code()


# Producers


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
        b = _OpBuilder(candidate, rng)
        yield b.instead_of(argument, pick(rng, producers)(b, array, int(rng.integers(array.ndim))))


def _along(array: Array, axis: int, *sizes: int) -> tuple[int, ...]:
    return (*array.shape[:axis], *sizes, *array.shape[axis + 1 :])


def _permuted(b: _OpBuilder, array: Array, axis: int) -> Value:
    if array.ndim == 1:
        return _sliced(b, array, axis)
    if b.rng.random() < 0.5:
        other = (axis + 1) % array.ndim
        return b.op("transpose.int", b.input(array.swapaxes(axis, other).copy()), axis, other)
    order = shuffled(b.rng, range(array.ndim))
    return b.op("permute", b.input(array.transpose(np.argsort(order)).copy()), order)


def _sliced(b: _OpBuilder, array: Array, axis: int) -> Value:
    start, step, after = pick(b.rng, [0, 1, 3, 16]), pick(b.rng, [1, 1, 2, 3]), pick(b.rng, [0, 1, 5])
    whole = like(b.rng, array, _along(array, axis, start + array.shape[axis] * step + after))
    whole.swapaxes(0, axis)[start : whole.shape[axis] - after : step] = array.swapaxes(0, axis)
    return b.op("slice.Tensor", b.input(whole), axis, start, -after or _TO_THE_END, step)


def _prefix(b: _OpBuilder, array: Array, axis: int) -> Value:
    """Unlike `_sliced`, this always starts at 0 with a step of 1, and counts its end from the front."""
    rest = like(b.rng, array, _along(array, axis, pick(b.rng, [8, 16, 28])))
    return b.op("slice.Tensor", b.input(np.concatenate([array, rest], axis)), axis, 0, array.shape[axis], 1)


def _broadcast(b: _OpBuilder, array: Array, axis: int) -> Value:
    sizes = [size if n == axis else -1 for n, size in enumerate(array.shape)]
    return b.op("expand", b.input(array.take([0], axis)), sizes, False)


def _merged(b: _OpBuilder, array: Array, axis: int) -> Value:
    inner = pick(b.rng, [n for n in (1, 2, 3, 4, 5, 8, 16, 32) if array.shape[axis] % n == 0][-2:])
    split = array.reshape(_along(array, axis, -1, inner))
    if b.rng.random() < 0.5:
        return b.op("flatten.using_ints", b.input(split), axis, axis + 1)
    heads = b.op("transpose.int", b.input(split.swapaxes(axis, axis + 1).copy()), axis, axis + 1)
    return b.op("flatten.using_ints", heads, axis, axis + 1)


def _selected(b: _OpBuilder, array: Array, axis: int) -> Value:
    place = int(b.rng.integers(array.ndim + 1))
    pair = np.stack([like(b.rng, array, array.shape), array], place)
    return b.op("select.int", b.input(pair), place, pick(b.rng, [1, -1]))


def _flipped(b: _OpBuilder, array: Array, axis: int) -> Value:
    return b.op("flip", b.input(np.flip(array, axis).copy()), [axis])


def _joined(b: _OpBuilder, array: Array, axis: int) -> Value:
    size = array.shape[axis]
    cuts = sorted({pick(b.rng, [size // 2, 1, size - 1, size // 3]) for _ in range(2)})
    return b.cat([b.input(part.copy()) for part in np.split(array, cuts, axis)], axis)


def _padded(b: _OpBuilder, array: Array, axis: int) -> Value:
    before, after = (min(pick(b.rng, [0, 1, 3]), (array.shape[axis] - 1) // 2) for _ in range(2))
    inner = array.take(range(before, array.shape[axis] - after), axis)
    widths = [0, 0] * (array.ndim - 1 - axis) + [before, after]
    return b.op("constant_pad_nd", b.input(inner), widths, pick(b.rng, [0, 1]))


def _gathered(b: _OpBuilder, array: Array, axis: int) -> Value:
    order = b.rng.permutation(array.shape[axis])
    return b.op("index_select", b.input(array.take(np.argsort(order), axis)), axis, b.input(order))


def _cast(b: _OpBuilder, array: Array, axis: int) -> Value:
    if (dtype := type_of(array).dtype) not in (*FLOATS, *INTEGERS):
        return _flipped(b, array, axis)
    source = pick(b.rng, [*FLOATS, DType.I8, DType.U8, DType.I32] if dtype in FLOATS else [*INTEGERS, DType.BOOL])
    if source.is_integer:
        array = np.clip(np.nan_to_num(array.astype(np.float64)), -100, 100).astype(np.int64)
    return b.convert(b.input(array.astype(numpy_dtype(source))), dtype)


def _dequantized(b: _OpBuilder, array: Array, axis: int) -> Value:
    """Dequantizes int8, with one scale for the whole tensor or one for each index along the axis."""
    if (dtype := type_of(array).dtype) not in FLOATS:
        return _cast(b, array, axis)
    widened = b.convert(b.input(b.rng.integers(-16, 16, array.shape, np.int8)), dtype)
    shape = pick(b.rng, [(), (array.shape[axis], *[1] * (array.ndim - 1 - axis))])
    return b.op("mul.Tensor", widened, b.random(widened, shape, 0.05, 0.1))


def _negated(b: _OpBuilder, array: Array, axis: int) -> Value:
    if array.dtype.kind in "biu":  # IREE's `neg` is known to round a large integer
        return b.op("logical_not" if array.dtype == np.bool_ else "bitwise_not", b.input(~array))
    return b.op("neg", b.input(-array))


def _scaled(b: _OpBuilder, array: Array, axis: int) -> Value:
    value, shape = b.input(array), (array.shape[axis], *[1] * (array.ndim - 1 - axis))
    if b.rng.random() < 0.5:
        return b.op("mul.Tensor", value, b.random(value, shape, 0.5, 1))
    return b.op("add.Tensor", value, b.random(value, shape, 0, 0.1), 1)


def _summed(b: _OpBuilder, array: Array, axis: int) -> Value:
    terms = like(b.rng, array, _along(array, axis, pick(b.rng, [2, 3, 16, 33]), array.shape[axis]))
    return b.op(pick(b.rng, ["sum.dim_IntList", "mean.dim"]), b.input(terms), [axis], False, None)


def _maximum(b: _OpBuilder, array: Array, axis: int) -> Value:
    return b.op("amax", b.input(like(b.rng, array, (*array.shape, pick(b.rng, [2, 5, 16])))), [-1], False)


def _product(b: _OpBuilder, array: Array, axis: int) -> Value:
    inner = pick(b.rng, [1, 3, 16, 32, 65])
    left = b.input(like(b.rng, array, (*array.shape[:-1], inner)))
    return b.op("matmul", left, b.random(left, (inner, array.shape[-1]), 0, 2 / inner))


# Consumers


def add_consumer(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    results = candidate.program.results
    for result in shuffled(rng, _usable(results) * _GUESSES)[:_GUESSES]:
        b = _OpBuilder(candidate, rng)
        new = _consume(b, result)
        yield b.returning(new if value == result else value for value in results)


def share_work(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Adds a result: an intermediate value, or a new consumer of an intermediate value or an argument."""
    program = candidate.program
    used = {value for op in program.ops for value in op.operands} | set(program.results)
    inner = [value for op in steps(candidate) if "empty" not in op.stem for value in op.results if value in used]
    for value in shuffled(rng, _usable((*inner, *inner, *program.arguments)) * _GUESSES)[:_GUESSES]:
        b = _OpBuilder(candidate, rng)
        is_hidden = value in inner and value not in program.results
        new = value if is_hidden and rng.random() < 0.5 else _consume(b, value)
        yield b.returning([*program.results, new])


def graft(candidate: Candidate, rng: Generator, other: Candidate) -> Iterator[Candidate]:
    """Appends the case `other`, with a result of the candidate as its first argument."""
    results, first = candidate.program.results, other.program.arguments[:1]
    for result in _usable(results)[:2] if first and not any(v.is_mutable for v in other.program.arguments) else ():
        b, old, new = _OpBuilder(candidate, rng), dtype_of(first[0]), dtype_of(result)
        arrays = [a.astype(numpy_dtype(new)) if a.dtype == numpy_dtype(old) else a for a in other.inputs[1:]]
        arrays = [like(rng, a, _shape(result)) if a.shape == first[0].shape else a for a in arrays]
        outputs = b.inline(other.with_dtype(old, new).program, [result, *map(b.input, arrays)])
        yield b.returning([*outputs, *(value for value in results if value != result)])


def _usable(values: tuple[Value, ...]) -> list[Value]:
    return [value for value in values if value.dtype and value.shape and not value.is_mutable]


def _shape(value: Value) -> _Shape:
    return tuple(size or 0 for size in value.shape or ())


def _consume(b: _OpBuilder, value: Value) -> Value:
    shape = _shape(value)
    return pick(b.rng, _CONSUMERS)(b, value, shape, int(b.rng.integers(len(shape))))


def _activation(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    return b.op(pick(b.rng, ["relu", "neg", "abs", "tanh", "sigmoid", "silu", "exp", "erf"]), x)


def _binary(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    other = b.random(x, pick(b.rng, [shape, shape[-1:], (shape[axis], *[1] * (len(shape) - 1 - axis))]))
    name = pick(b.rng, ["add.Tensor", "sub.Tensor", "mul.Tensor", "maximum"])
    return b.op(name, x, other, *[1] * (name in ("add.Tensor", "sub.Tensor")))


def _masked(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    mask = b.input(b.rng.random(shape[axis:]) < 0.7)
    return b.op("where.self", mask, x, b.random(x, shape[-1:]), dtype=x.dtype)


def _converted(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    return b.convert(x, pick(b.rng, FLOATS + INTEGERS if x.dtype in (*INTEGERS, DType.BOOL) else FLOATS))


def _reduction(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    axes, keeps = sorted({axis, pick(b.rng, [axis, axis, 0, len(shape) - 1])}), b.rng.random() < 0.4
    name = pick(b.rng, ["sum.dim_IntList", "sum.dim_IntList", "mean.dim", "amax", "amin"])
    if name.startswith("a"):
        return b.op(name, x, axes, keeps)
    return b.op(name, x, axes, keeps, None, dtype=x.dtype if x.dtype in FLOATS else DType.I64)


def _position(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    return b.op(pick(b.rng, ["argmax", "argmin"]), x, axis, False, dtype=DType.I64)


def _normalized(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    match pick(b.rng, ["softmax.int", "log_softmax.int", "centred", "layer_norm", "rms"]):
        case "centred":
            return b.op("sub.Tensor", x, b.op("amax", x, [axis], True), 1)
        case "rms":
            squares = b.op("mean.dim", b.op("mul.Tensor", x, x), [axis], True, None)
            return b.op("mul.Tensor", x, b.op("rsqrt", b.op("add.Scalar", squares, 1e-3, 1)))
        case "layer_norm":
            return b.op("layer_norm", x, [shape[-1]], b.random(x, shape[-1:]), b.random(x, shape[-1:]), 1e-5, False)
        case name:
            return b.op(name, x, axis, None)


def _running_sum(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    return b.op("cumsum", x, axis, None, dtype=x.dtype if x.dtype in FLOATS else DType.I64)


def _multiplied(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    width, scale = pick(b.rng, [1, 2, 7, 16, 32, 33, 64, 128]), max(shape[-1], 1) ** -0.5
    if b.rng.random() < 0.5:
        return b.op("matmul", x, b.random(x, (shape[-1], width), -scale, scale))
    return b.op("linear", x, b.random(x, (width, shape[-1]), -scale, scale), b.random(x, (width,)))


def _gated(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    """Multiplies `x` by two matrices, in products that IREE may fuse horizontally."""
    width, scale = pick(b.rng, [16, 40, 64, 128]), max(shape[-1], 1) ** -0.5
    gate, up = (b.op("linear", x, b.random(x, (width, shape[-1]), -scale, scale), None) for _ in range(2))
    return b.op("mul.Tensor", b.op("silu", gate), up)


def _windowed(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    if len(shape) != 4:
        return _multiplied(b, x, shape, axis)
    size, stride = pick(b.rng, [1, 2, 3, 3]), [pick(b.rng, [1, 1, 2])] * 2
    if b.rng.random() < 0.3:
        return b.op("max_pool2d", x, [size] * 2, stride, [size // 2] * 2, [1, 1], False)
    scale = max(shape[1] * size**2, 1) ** -0.5
    weight = b.random(x, (pick(b.rng, [3, 16, 32]), shape[1], size, size), -scale, scale)
    return b.op("conv2d", x, weight, None, stride, [size // 2] * 2, [1, 1], 1)


def _looked_up(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    indices = b.rng.integers(max(shape[axis], 1), size=pick(b.rng, [1, 5, 32, 100]))
    return b.op("index_select", x, axis, b.input(indices))


def _inserted(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    """Writes `x` into a larger tensor, as a KV cache is updated.

    The larger tensor is computed, since IREE is known to overwrite one that is an argument.
    """
    if b.rng.random() < 0.3:
        slots = pick(b.rng, [1, 2, 4])
        whole = b.op("neg", b.random(x, (*shape[:axis], slots, *shape[axis:])))
        return b.op("select_scatter", whole, x, axis, slots - 1)
    start, step = pick(b.rng, [0, 0, 1, 16]), pick(b.rng, [1, 1, 2])
    end = start + shape[axis] * step
    whole = b.random(x, (*shape[:axis], end + pick(b.rng, [0, 3, 16]), *shape[axis + 1 :]))
    return b.op("slice_scatter", b.op("neg", whole), x, axis, start, end, step)


def _normalized_and_moved(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    """Gives a reduction a consumer whose loops are in a different order."""
    return b.op("permute", _normalized(b, x, shape, axis), shuffled(b.rng, range(len(shape))))


def _moved(b: _OpBuilder, x: Value, shape: _Shape, axis: int) -> Value:
    last = len(shape) - 1
    match pick(b.rng, ["permute", "permute", "slice", "flatten", "pad", "cat", "flip", "split"]):
        case "permute":
            return b.op("permute", x, shuffled(b.rng, range(len(shape))))
        case "slice":
            return b.op("slice.Tensor", x, axis, pick(b.rng, [0, 1, 2]), -1, pick(b.rng, [1, 2]))
        case "flatten":
            return b.op("flatten.using_ints", x, min(axis, max(last - 1, 0)), last)
        case "pad":
            return b.op("constant_pad_nd", x, [0, 0] * (last - axis) + [pick(b.rng, [0, 1, 3]), 2], 0)
        case "cat":
            return b.cat(shuffled(b.rng, [x, pick(b.rng, [x, b.random(x, shape)])]), axis)
        case "split":
            inner = pick(b.rng, [n for n in (1, 2, 3, 4, 8) if shape[axis] % n == 0])
            return b.op("unflatten.int", x, axis, [-1, inner])
        case _:
            return b.op("flip", x, [axis])


_CONSUMERS: tuple[_Consumer, ...] = (
    *(_activation, _binary, _reduction, _normalized, _multiplied, _moved, _moved, _reduction) * 2,
    *(_masked, _converted, _converted, _position, _running_sum),
    *(_gated, _windowed, _looked_up, _inserted, _inserted, _normalized_and_moved),
)
