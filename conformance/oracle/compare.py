"""The one place that decides whether results agree with a golden: dtype, then shape, then every element."""

from collections.abc import Iterator, Sequence

import ml_dtypes
import numpy as np

from conformance.model.arrays import Array, as_real, identical, slices, type_of
from conformance.model.dtype import TensorType
from conformance.model.golden import Call, Digest, Expected, Signs, Ties
from conformance.model.mismatch import NO_TENSOR, Element, Kind, Mismatch, Observed, Role, Span, TensorRef, WrongPart
from conformance.oracle.digest import elements_of, recover, wrong_tiles

_GRAVITY = {kind: rank for rank, kind in enumerate(Kind)}


def compare(call: Call, outputs: Sequence[Array], arguments: Sequence[Array], number: int = 0) -> Mismatch | None:
    """The gravest mismatch among the `outputs` of call `number` and its `arguments` as they were afterwards."""
    if len(outputs) != len(call.outputs):
        message = f"expected {len(call.outputs)} outputs, got {len(outputs)}"
        return Mismatch(Kind.SHAPE, NO_TENSOR, "", message, number)
    for position, (actual, expected) in enumerate(zip(outputs, call.outputs, strict=True)):
        if mismatch := _compare_types(TensorRef(Role.OUTPUT, position), actual, expected.type, number):
            return mismatch
    found = [
        _compare_values(
            TensorRef(Role.OUTPUT, position), align_to_golden(actual, expected, outputs, call.outputs), expected, number
        )
        for position, (actual, expected) in enumerate(zip(outputs, call.outputs, strict=True))
    ]
    for position, (before, after) in enumerate(zip(call.inputs, arguments, strict=True)):
        tensor = TensorRef(Role.ARGUMENT, position)
        if mismatch := _compare_types(tensor, after, type_of(before), number):
            return mismatch
        if position in call.writes:
            found.append(_compare_values(tensor, after, call.writes[position], number))
        else:
            found.append(compare_bits(Kind.CLOBBERED_INPUT, tensor, after, before, number))
    return min(filter(None, found), key=lambda mismatch: _GRAVITY[mismatch.kind], default=None)


def compare_bits(kind: Kind, tensor: TensorRef, actual: Array, expected: Array, number: int = 0) -> Mismatch | None:
    """For tensors of one type that must not differ at all."""
    if identical(actual, expected):
        return None
    got, wanted = as_real(actual), as_real(expected)
    bits = np.dtype(f"u{got.itemsize}")
    wrong = (np.frombuffer(got.tobytes(), bits) != np.frombuffer(wanted.tobytes(), bits)).reshape(got.shape)
    return describe(kind, tensor, number, actual, Expected(expected), wrong)


def wrong_elements(actual: Array, expected: Expected) -> Array:
    """A mask in the shape of `as_real(actual)`."""
    got, wanted = as_real(actual), as_real(expected.values)
    flat, center = got.reshape(-1), wanted.reshape(-1)
    bound = None if expected.bound is None else expected.bound.reshape(-1)
    right = np.concatenate([within(flat[n], center[n], None if bound is None else bound[n]) for n in slices(flat.size)])
    if (others := expected.alternatives) is not None:
        right[others.index[within(flat[others.index], others.values, others.bound)]] = True
    right = right.reshape(got.shape)
    if expected.signed_zeros:
        right = right & ~opposite_zeros(got, wanted)
    return np.asarray(~right)


def opposite_zeros(a: Array, b: Array) -> Array:
    """Where one real array has +0 and the other -0."""
    with np.errstate(invalid="ignore"):
        a, b = a.astype(np.float64), b.astype(np.float64)
    return np.asarray((a == 0) & (b == 0) & (np.signbit(a) != np.signbit(b)))


def within(actual: Array, center: Array, bound: Array | None) -> Array:
    """Elementwise, on real arrays of one dtype. No bound reaches a NaN or an infinity."""
    with np.errstate(all="ignore"):
        if actual.dtype.kind in "biu":
            right = np.asarray(actual == center)
            if bound is not None:
                right |= (bound > 0) & (np.abs(actual.astype(np.float64) - center.astype(np.float64)) <= bound)
            return right
        got, wanted = actual.astype(np.float64), center.astype(np.float64)
        slack = 0.0 if bound is None else bound
        right = (got == wanted) | (np.isnan(got) & np.isnan(wanted)) | (np.abs(got - wanted) <= slack)
        if actual.itemsize > 1:  # fp8 is a storage format, in which subnormals are a good part of the range
            right |= (got == 0) & (np.abs(wanted) - slack < float(ml_dtypes.finfo(actual.dtype).smallest_normal))
        return np.asarray(right)


def far_off(actual: Array, expected: Array) -> Array:
    """Only grades what is wrong anyway: "close" is within 1% of the tensor's magnitude, or 16 ULP of a narrow type."""
    if actual.dtype.kind in "biu":
        return np.asarray(actual != expected)
    with np.errstate(all="ignore"):
        got, wanted = actual.astype(np.float64), expected.astype(np.float64)
        finite = np.abs(wanted[np.isfinite(wanted)])
        close = min(max(0.01, 16 * float(ml_dtypes.finfo(actual.dtype).eps)), 0.125)
        scale = np.maximum(np.abs(wanted), np.median(finite) if finite.size else 0.0)
        return np.asarray(~(np.isfinite(wanted) & (np.abs(got - wanted) <= close * scale)))


def _compare_types(tensor: TensorRef, actual: Array, wanted: TensorType, number: int) -> Mismatch | None:
    if (got := type_of(actual)) == wanted:
        return None
    kind = Kind.SHAPE if got.dtype is wanted.dtype else Kind.DTYPE
    return Mismatch(kind, str(tensor), str(wanted), f"{tensor}: expected {wanted}, got {got}", number)


def _compare_values(tensor: TensorRef, actual: Array, expected: Expected, number: int) -> Mismatch | None:
    if expected.digest:
        return _compare_digest(tensor, actual, expected.digest, number)
    if identical(actual, expected.values):
        return None
    wrong = wrong_elements(actual, expected)
    if not wrong.any():
        return None
    return describe(_kind(as_real(actual), as_real(expected.values), wrong), tensor, number, actual, expected, wrong)


def _compare_digest(tensor: TensorRef, actual: Array, digest: Digest, number: int) -> Mismatch | None:
    if not (tiles := wrong_tiles(actual, digest)).any():
        return None
    flat, wanted = sample = recover(actual, digest)
    is_close = flat.size and not far_off(actual.flat[flat], wanted).any()
    kind = Kind.NAN if not np.isfinite(actual).all() else Kind.PRECISION if is_close else Kind.VALUE
    return describe_tiles(kind, tensor, number, actual, digest, tiles, sample)


def _kind(actual: Array, expected: Array, wrong: Array) -> Kind:
    if actual.dtype.kind not in "biu" and not (np.isfinite(actual[wrong]).all() and np.isfinite(expected[wrong]).all()):
        return Kind.NAN
    return Kind.VALUE if far_off(actual, expected)[wrong].any() else Kind.PRECISION


def align_to_golden(actual: Array, expected: Expected, actuals: Sequence[Array], outputs: Sequence[Expected]) -> Array:
    """`actuals` and `outputs` are all the results of the call, since the signs of two factors go together."""
    if actual.size == 0:
        return actual
    if expected.signs is not None:
        leader = expected.signs.leader
        return align_signs(actual, expected.signs, actuals[leader], outputs[leader].values)
    if expected.ties is not None:
        return _break_ties(actual, expected.values, expected.ties, expected.unordered_axis is not None)
    if expected.unordered_axis is not None:
        return reorder(actual, actual, expected.values, expected.unordered_axis)
    return actual


def align_signs(actual: Array, signs: Signs, leader: Array, expected_leader: Array) -> Array:
    """Turns each vector the way that makes its leader point along the expected one. Axes are -1 or -2."""
    overlap = np.sum(np.conj(expected_leader) * leader, axis=signs.leader_axis)
    with np.errstate(invalid="ignore", divide="ignore"):
        phase = np.nan_to_num(overlap / np.abs(overlap), nan=1.0)
    if signs.axis == signs.leader_axis:
        phase = np.conj(phase)
    count = actual.shape[-3 - signs.axis]
    factors = np.ones((*phase.shape[:-1], count), actual.dtype)
    shared = min(count, phase.shape[-1])
    factors[..., :shared] = phase[..., :shared]
    return np.asarray(actual * np.expand_dims(factors, signs.axis))


def reorder(actual: Array, keys: Array, expected_keys: Array, axis: int) -> Array:
    """Puts the element with the nth smallest key where the expected tensor has its own."""
    ranks = np.argsort(np.argsort(expected_keys.astype(np.float64), axis, kind="stable"), axis)
    ascending = np.take_along_axis(actual, np.argsort(keys.astype(np.float64), axis, kind="stable"), axis)
    return np.take_along_axis(ascending, ranks, axis)


def _break_ties(actual: Array, expected: Array, ties: Ties, unordered: bool) -> Array:
    axis, shape = ties.axis, actual.shape
    if actual.ndim < ties.keys.ndim:  # a reduction without keepdim
        actual, expected = np.expand_dims(actual, axis), np.expand_dims(expected, axis)

    def at(table: Array, positions: Array) -> Array:
        return np.take_along_axis(table, np.clip(positions, 0, table.shape[axis] - 1), axis)

    if unordered:
        actual = reorder(actual, at(ties.keys, actual), at(ties.keys, expected), axis)
    got, wanted = at(ties.keys, actual), at(ties.keys, expected)
    tied = (got == wanted) | ((got != got) & (wanted != wanted))
    slack = at(ties.key_bound, actual) + at(ties.key_bound, expected)
    with np.errstate(invalid="ignore"):
        tied |= (slack > 0) & (np.abs(got.astype(np.float64) - wanted.astype(np.float64)) <= slack)
    in_range = (actual >= 0) & (actual < ties.keys.shape[axis])
    distinct = np.all(np.diff(np.sort(actual, axis), axis=axis) != 0, axis, keepdims=True)
    return np.where(tied & in_range & distinct, expected, actual).reshape(shape)


_ELEMENTS_SHOWN = 3
_PICTURE_SIDE = 64


def describe(kind: Kind, tensor: TensorRef, number: int, actual: Array, expected: Expected, wrong: Array) -> Mismatch:
    """`wrong` is a mask in the shape of `as_real(actual)`."""
    bound = np.zeros(wrong.shape) if expected.bound is None else expected.bound
    with np.errstate(all="ignore"):
        error = np.abs(as_real(actual).astype(np.float64) - as_real(expected.values).astype(np.float64))
        excess = np.where(wrong, np.where(np.isnan(error), np.inf, error / np.where(bound > 0, bound, 1e-300)), -1.0)
    if actual.dtype.kind == "c":
        wrong, excess, bound, error = (part.max(-1) for part in (wrong, excess, bound, error))

    type, count = type_of(expected.values), int(wrong.sum())
    verb = "changed" if kind is Kind.CLOBBERED_INPUT else "differ"
    lines = [f"{tensor_name(tensor, number)} ({type}): {count:,} of {wrong.size:,} elements {verb}{_extent(wrong)}"]
    elements = []
    for flat in np.argsort(-excess.reshape(-1), kind="stable")[: min(count, _ELEMENTS_SHOWN)]:
        index = tuple(map(int, np.unravel_index(flat, wrong.shape)))
        element = Element(index, _number(expected.values[index]), _number(actual[index]), float(bound[index]))
        elements.append(element)
        lines.append(_line(element, float(error[index])))
    message = "\n".join(lines)
    return Mismatch(
        kind, str(tensor), str(type), message, number, count, wrong.size, (), tuple(elements), _picture(wrong)
    )


def describe_tiles(
    kind: Kind, tensor: TensorRef, number: int, actual: Array, digest: Digest, tiles: Array, sample: tuple[Array, Array]
) -> Mismatch:
    """`tiles` is a mask of the wrong ones. `sample` has the flat indices and expected values of some wrong elements."""
    (flat, wanted), wrong, count = sample, elements_of(tiles, digest), int(tiles.sum())
    name, side = tensor_name(tensor, number), "x".join(map(str, digest.tile))
    lines = [f"{name} ({digest.type}): {count:,} of {tiles.size:,} tiles of {side} differ{_extent(wrong)}"]
    with np.errstate(all="ignore"):
        error = np.nan_to_num(np.abs(actual.flat[flat].astype(np.float64) - wanted.astype(np.float64)), nan=np.inf)
    elements = []
    for n in np.lexsort((flat, -error))[:_ELEMENTS_SHOWN]:
        index = tuple(map(int, np.unravel_index(flat[n], actual.shape)))
        elements.append(Element(index, _number(wanted[n]), _number(actual[index]), 0.0))
        lines.append(_line(elements[-1], float(error[n])))
    if not elements:
        lines.append("  the golden is a digest, and gives no single element here; reduce computes them all")
    message, picture = "\n".join(lines), _picture(wrong)
    return Mismatch(
        kind, str(tensor), str(digest.type), message, number, count, tiles.size, digest.tile, (*elements,), picture
    )


def tensor_name(tensor: TensorRef, number: int) -> str:
    return f"{tensor} of call {number + 1}" if number else str(tensor)


def _line(element: Element, error: float) -> str:
    distance = _distance(error, element.bound)
    return f"  at {list(element.index)}: expected {element.expected}, got {element.actual}{distance}"


def _number(value: Array) -> str:
    if value.dtype.kind in "biuc" or value.itemsize >= 4:
        return str(value)
    return f"{float(value):.5g}"


def _distance(error: float, bound: float) -> str:
    if bound == 0:
        return " (must be exact)"
    if not np.isfinite(error):
        return f" (the bound is {bound:.2g})"
    return f" (off by {error:.2g}, {error / bound:.3g} times the bound of {bound:.2g})"


def _extent(wrong: Array) -> str:
    """The smallest box around the wrong elements, as a Python index."""
    if wrong.all():
        return ""
    slices = []
    for axis, size in enumerate(wrong.shape):
        hit = np.flatnonzero(wrong.any(tuple(other for other in range(wrong.ndim) if other != axis)))
        first, last = hit[0], hit[-1]
        slices.append(str(first) if first == last else ":" if last - first + 1 == size else f"{first}:{last + 1}")
    return f", within [{', '.join(slices)}]"


def _picture(wrong: Array) -> tuple[str, ...]:
    share = wrong.reshape(-1, wrong.shape[-1] if wrong.ndim else 1)
    for axis, size in enumerate(share.shape):
        starts = np.arange(0, size, -(-size // _PICTURE_SIDE))
        share = np.add.reduceat(share, starts, axis, float) / np.expand_dims(np.diff(starts, append=size), 1 - axis)
    return tuple("".join(map(str, row)) for row in np.ceil(share * 9).astype(int))


_CELLS = 256  # a larger tensor is wrong or right in whole cells, which only its size decides


def wrong_parts(call: Call, observed: Observed | None, number: int) -> Iterator[WrongPart]:
    """A tensor that is missing, or has another type, is wrong throughout."""
    given = observed.tensors if observed else {}
    roles = ((Role.OUTPUT, call.outputs), (Role.ARGUMENT, call.inputs))
    wanted = {
        ref: ref.expected_in(call) for role, each in roles for ref in (TensorRef(role, n) for n in range(len(each)))
    }
    fits = [*map(type_of, given.values())] == [expected.type for expected in wanted.values()]
    for tensor, expected in wanted.items():
        name, size = tensor_name(tensor, number), expected.type.size
        if not (observed and fits):
            whole = ((0, max(size, 1)),)
            yield WrongPart(name, size, whole, whole)
            continue
        actual = given[tensor]
        if tensor.role is Role.OUTPUT:
            actual = align_to_golden(actual, expected, observed.outputs, call.outputs)
        if expected.digest:
            if spans := _spans(elements_of(wrong_tiles(actual, expected.digest), expected.digest), size):
                yield WrongPart(name, size, spans, spans)
        elif (wrong := wrong_elements(actual, expected)).any():
            gross = wrong & far_off(as_real(actual), as_real(expected.values))
            yield WrongPart(name, size, _spans(wrong, size), _spans(gross, size), bool((wrong != gross).any()))


def _spans(mask: Array, size: int) -> tuple[Span, ...]:
    cell = -(-size // _CELLS)
    cells = np.logical_or.reduceat(mask.reshape(size, -1).any(1), np.arange(0, size, cell))
    edges = np.minimum(np.flatnonzero(np.diff(cells, prepend=False, append=False)) * cell, size).tolist()
    return tuple(zip(edges[::2], edges[1::2], strict=True))
