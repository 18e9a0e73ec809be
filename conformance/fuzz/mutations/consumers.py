"""Mutations that add ops after a result, or add a result that shares work with the others."""

from collections.abc import Callable, Iterator

from numpy.random import Generator

from conformance.fuzz.mutations.details import FLOATS, INTEGERS, retyped
from conformance.fuzz.mutations.editor import Editor, dtype_of
from conformance.fuzz.mutations.sampling import like, pick, shuffled
from conformance.ir.program import Value
from conformance.model.tensor import DType, numpy_dtype
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.cuts import steps

_Shape = tuple[int, ...]
_Consumer = Callable[[Editor, Value, _Shape, int], Value]  # the last is an axis, drawn at random

_GUESSES = 4


def add_consumer(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    results = candidate.program.results
    for result in shuffled(rng, _usable(results) * _GUESSES)[:_GUESSES]:
        editor = Editor(candidate, rng)
        new = _consume(editor, result)
        yield editor.returning(new if value == result else value for value in results)


def share_work(candidate: Candidate, rng: Generator) -> Iterator[Candidate]:
    """Adds a result: an intermediate value, or a new consumer of an intermediate value or an argument."""
    program = candidate.program
    used = {value for op in program.ops for value in op.operands} | set(program.results)
    inner = [value for op in steps(candidate) if "empty" not in op.stem for value in op.results if value in used]
    for value in shuffled(rng, _usable((*inner, *inner, *program.arguments)) * _GUESSES)[:_GUESSES]:
        editor = Editor(candidate, rng)
        is_hidden = value in inner and value not in program.results
        yield editor.returning(
            [*program.results, value if is_hidden and rng.random() < 0.5 else _consume(editor, value)]
        )


def graft(candidate: Candidate, rng: Generator, other: Candidate) -> Iterator[Candidate]:
    """Appends the case `other`, with a result of the candidate as its first argument."""
    results, first = candidate.program.results, other.program.arguments[:1]
    for result in _usable(results)[:2] if first and not any(v.is_mutable for v in other.program.arguments) else ():
        editor, old, new = Editor(candidate, rng), dtype_of(first[0]), dtype_of(result)
        arrays = [a.astype(numpy_dtype(new)) if a.dtype == numpy_dtype(old) else a for a in other.inputs[1:]]
        arrays = [like(rng, a, _shape(result)) if a.shape == first[0].shape else a for a in arrays]
        outputs = editor.inline(retyped(other, old, new), [result, *map(editor.input, arrays)])
        yield editor.returning([*outputs, *(value for value in results if value != result)])


def _usable(values: tuple[Value, ...]) -> list[Value]:
    return [value for value in values if value.dtype and value.shape and not value.is_mutable]


def _shape(value: Value) -> _Shape:
    return tuple(size or 0 for size in value.shape or ())


def _consume(editor: Editor, value: Value) -> Value:
    shape = _shape(value)
    return pick(editor.rng, _CONSUMERS)(editor, value, shape, int(editor.rng.integers(len(shape))))


def _activation(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    return e.op(pick(e.rng, ["relu", "neg", "abs", "tanh", "sigmoid", "silu", "exp", "erf"]), x)


def _binary(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    other = e.random(x, pick(e.rng, [shape, shape[-1:], (shape[axis], *[1] * (len(shape) - 1 - axis))]))
    name = pick(e.rng, ["add.Tensor", "sub.Tensor", "mul.Tensor", "maximum"])
    return e.op(name, x, other, *[1] * (name in ("add.Tensor", "sub.Tensor")))


def _masked(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    mask = e.input(e.rng.random(shape[axis:]) < 0.7)
    return e.op("where.self", mask, x, e.random(x, shape[-1:]), dtype=x.dtype)


def _cast(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    return e.cast(x, pick(e.rng, FLOATS + INTEGERS if x.dtype in (*INTEGERS, DType.BOOL) else FLOATS))


def _reduction(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    axes, keeps = sorted({axis, pick(e.rng, [axis, axis, 0, len(shape) - 1])}), e.rng.random() < 0.4
    name = pick(e.rng, ["sum.dim_IntList", "sum.dim_IntList", "mean.dim", "amax", "amin"])
    if name.startswith("a"):
        return e.op(name, x, axes, keeps)
    return e.op(name, x, axes, keeps, None, dtype=x.dtype if x.dtype in FLOATS else DType.I64)


def _position(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    return e.op(pick(e.rng, ["argmax", "argmin"]), x, axis, False, dtype=DType.I64)


def _normalized(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    match pick(e.rng, ["softmax.int", "log_softmax.int", "centred", "layer_norm", "rms"]):
        case "centred":
            return e.op("sub.Tensor", x, e.op("amax", x, [axis], True), 1)
        case "rms":
            squares = e.op("mean.dim", e.op("mul.Tensor", x, x), [axis], True, None)
            return e.op("mul.Tensor", x, e.op("rsqrt", e.op("add.Scalar", squares, 1e-3, 1)))
        case "layer_norm":
            return e.op("layer_norm", x, [shape[-1]], e.random(x, shape[-1:]), e.random(x, shape[-1:]), 1e-5, False)
        case name:
            return e.op(name, x, axis, None)


def _running_sum(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    return e.op("cumsum", x, axis, None, dtype=x.dtype if x.dtype in FLOATS else DType.I64)


def _product(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    width, scale = pick(e.rng, [1, 2, 7, 16, 32, 33, 64, 128]), max(shape[-1], 1) ** -0.5
    if e.rng.random() < 0.5:
        return e.op("matmul", x, e.random(x, (shape[-1], width), -scale, scale))
    return e.op("linear", x, e.random(x, (width, shape[-1]), -scale, scale), e.random(x, (width,)))


def _gated(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    """Two products of one operand, which IREE may fuse horizontally."""
    width, scale = pick(e.rng, [16, 40, 64, 128]), max(shape[-1], 1) ** -0.5
    gate, up = (e.op("linear", x, e.random(x, (width, shape[-1]), -scale, scale), None) for _ in range(2))
    return e.op("mul.Tensor", e.op("silu", gate), up)


def _windowed(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    if len(shape) != 4:
        return _product(e, x, shape, axis)
    size, stride = pick(e.rng, [1, 2, 3, 3]), [pick(e.rng, [1, 1, 2])] * 2
    if e.rng.random() < 0.3:
        return e.op("max_pool2d", x, [size] * 2, stride, [size // 2] * 2, [1, 1], False)
    scale = max(shape[1] * size**2, 1) ** -0.5
    weight = e.random(x, (pick(e.rng, [3, 16, 32]), shape[1], size, size), -scale, scale)
    return e.op("conv2d", x, weight, None, stride, [size // 2] * 2, [1, 1], 1)


def _gathered(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    indices = e.rng.integers(max(shape[axis], 1), size=pick(e.rng, [1, 5, 32, 100]))
    return e.op("index_select", x, axis, e.input(indices))


def _inserted(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    """Writes `x` into a larger tensor, as a KV cache is updated.

    The larger tensor is computed, since IREE is known to overwrite one that is an argument.
    """
    if e.rng.random() < 0.3:
        slots = pick(e.rng, [1, 2, 4])
        whole = e.op("neg", e.random(x, (*shape[:axis], slots, *shape[axis:])))
        return e.op("select_scatter", whole, x, axis, slots - 1)
    start, step = pick(e.rng, [0, 0, 1, 16]), pick(e.rng, [1, 1, 2])
    end = start + shape[axis] * step
    whole = e.random(x, (*shape[:axis], end + pick(e.rng, [0, 3, 16]), *shape[axis + 1 :]))
    return e.op("slice_scatter", e.op("neg", whole), x, axis, start, end, step)


def _normalized_and_moved(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    """A reduction's consumer whose loops are in another order than the reduction's."""
    return e.op("permute", _normalized(e, x, shape, axis), shuffled(e.rng, range(len(shape))))


def _moved(e: Editor, x: Value, shape: _Shape, axis: int) -> Value:
    last = len(shape) - 1
    match pick(e.rng, ["permute", "permute", "slice", "flatten", "pad", "cat", "flip", "split"]):
        case "permute":
            return e.op("permute", x, shuffled(e.rng, range(len(shape))))
        case "slice":
            return e.op("slice.Tensor", x, axis, pick(e.rng, [0, 1, 2]), -1, pick(e.rng, [1, 2]))
        case "flatten":
            return e.op("flatten.using_ints", x, min(axis, max(last - 1, 0)), last)
        case "pad":
            return e.op("constant_pad_nd", x, [0, 0] * (last - axis) + [pick(e.rng, [0, 1, 3]), 2], 0)
        case "cat":
            return e.op("cat", shuffled(e.rng, [x, pick(e.rng, [x, e.random(x, shape)])]), axis)
        case "split":
            return e.op(
                "unflatten.int", x, axis, [-1, pick(e.rng, [n for n in (1, 2, 3, 4, 8) if shape[axis] % n == 0])]
            )
        case _:
            return e.op("flip", x, [axis])


_CONSUMERS: tuple[_Consumer, ...] = (
    *(_activation, _binary, _reduction, _normalized, _product, _moved, _moved, _reduction) * 2,
    *(_masked, _cast, _cast, _position, _running_sum),
    *(_gated, _windowed, _gathered, _inserted, _inserted, _normalized_and_moved),
)
