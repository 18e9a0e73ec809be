"""The one place that decides whether results agree with a golden, and says where and by how much they do not.

It checks the dtype, then the shape, then every element. Where several answers are right, such as either sign of an
eigenvector, the actual result is first aligned to the stored one.
"""

from collections.abc import Iterator, Sequence

import ml_dtypes
import numpy as np

from conformance.model.case import Call, Digest, Expected, Observed, Role, Signs, TensorRef, Ties, by_ref
from conformance.model.result import NO_TENSOR, Element, Kind, Mismatch, Span, WrongPart
from conformance.model.tensor import Array, as_real, identical, slices, type_of
from conformance.oracle.digest import elements_of, recover, wrong_tiles

_ELEMENTS_SHOWN = 3
_PICTURE_SIDE = 64
_CELLS = 256  # `wrong_parts` divides a larger tensor into this many cells, and calls a whole cell wrong or right


def compare(call: Call, outputs: Sequence[Array], arguments: Sequence[Array], number: int = 0) -> Mismatch | None:
    """Returns the most serious mismatch in call `number`. `arguments` are as the call left them."""
    if len(outputs) != len(call.outputs):
        message = f"expected {len(call.outputs)} outputs, got {len(outputs)}"
        return Mismatch(Kind.SHAPE, NO_TENSOR, "", message, number)
    tensors = [*zip((*outputs, *arguments), _expected_tensors(call).items(), strict=True)]
    for actual, (tensor, expected) in tensors:
        if (got := type_of(actual)) != (wanted := expected.type):
            kind = Kind.SHAPE if got.dtype is wanted.dtype else Kind.DTYPE
            return Mismatch(kind, str(tensor), str(wanted), f"{tensor}: expected {wanted}, got {got}", number)
    found = []
    for actual, (tensor, expected) in tensors:
        if tensor.role is Role.ARGUMENT and tensor.position not in call.writes:
            found.append(compare_bits(Kind.CLOBBERED_INPUT, tensor, actual, expected.values, number))
        elif expected.digest:
            found.append(_compare_digest(tensor, actual, expected.digest, number))
        else:
            aligned = align_to_golden(actual, expected, outputs, call.outputs)
            found.append(_compare_values(tensor, aligned, expected, number))
    return min(filter(None, found), key=lambda mismatch: [*Kind].index(mismatch.kind), default=None)


def _expected_tensors(call: Call) -> dict[TensorRef, Expected]:
    return {tensor: tensor.expected_in(call) for tensor in by_ref(call.outputs, call.inputs)}


def compare_bits(kind: Kind, tensor: TensorRef, actual: Array, expected: Array, number: int = 0) -> Mismatch | None:
    """Compares two tensors of one type that must not differ at all."""
    if identical(actual, expected):
        return None
    got, wanted = as_real(actual), as_real(expected)
    bits = np.dtype(f"u{got.itemsize}")
    wrong = (np.frombuffer(got.tobytes(), bits) != np.frombuffer(wanted.tobytes(), bits)).reshape(got.shape)
    return describe(kind, tensor, number, actual, Expected(expected), wrong)


def _compare_values(tensor: TensorRef, actual: Array, expected: Expected, number: int) -> Mismatch | None:
    if identical(actual, expected.values) or not (wrong := wrong_elements(actual, expected)).any():
        return None
    got, wanted = as_real(actual), as_real(expected.values)
    if got.dtype.kind not in "biu" and not (np.isfinite(got[wrong]).all() and np.isfinite(wanted[wrong]).all()):
        kind = Kind.NAN
    else:
        kind = Kind.VALUE if _far_off(got, wanted)[wrong].any() else Kind.PRECISION
    return describe(kind, tensor, number, actual, expected, wrong)


def _compare_digest(tensor: TensorRef, actual: Array, digest: Digest, number: int) -> Mismatch | None:
    if not (tiles := wrong_tiles(actual, digest)).any():
        return None
    flat, wanted = recover(actual, digest)
    is_close = flat.size and not _far_off(actual.flat[flat], wanted).any()
    kind = Kind.NAN if not np.isfinite(actual).all() else Kind.PRECISION if is_close else Kind.VALUE
    with np.errstate(all="ignore"):
        error = np.nan_to_num(np.abs(actual.flat[flat].astype(np.float64) - wanted.astype(np.float64)), nan=np.inf)
    worst = np.lexsort((flat, -error))[:_ELEMENTS_SHOWN]
    elements = [(_element(actual, flat[n], wanted[n], 0.0), float(error[n])) for n in worst]
    return _mismatch(kind, tensor, number, Expected(digest), tiles, elements)


def wrong_elements(actual: Array, expected: Expected) -> Array:
    """Returns a mask in the shape of `as_real(actual)`."""
    got, wanted = as_real(actual), as_real(expected.values)
    flat, center = got.reshape(-1), wanted.reshape(-1)
    bound = None if expected.bound is None else expected.bound.reshape(-1)
    right = np.concatenate([within(flat[n], center[n], None if bound is None else bound[n]) for n in slices(flat.size)])
    if (others := expected.alternatives) is not None:
        right[others.index[within(flat[others.index], others.values, others.bound)]] = True
    wrong = ~right.reshape(got.shape)
    return np.asarray(wrong | opposite_zeros(got, wanted) if expected.signed_zeros else wrong)


def within(actual: Array, center: Array, bound: Array | None) -> Array:
    """Compares real arrays of one dtype element by element. No bound is wide enough to reach a NaN or an infinity."""
    with np.errstate(all="ignore"):
        if actual.dtype.kind in "biu":
            right = np.asarray(actual == center)
            if bound is not None:
                right |= (bound > 0) & (np.abs(actual.astype(np.float64) - center.astype(np.float64)) <= bound)
            return right
        got, wanted = actual.astype(np.float64), center.astype(np.float64)
        slack = 0.0 if bound is None else bound
        right = (got == wanted) | (np.isnan(got) & np.isnan(wanted)) | (np.abs(got - wanted) <= slack)
        if actual.itemsize > 1:  # a subnormal may be flushed, except in fp8, where they are a good part of the range
            right |= (got == 0) & (np.abs(wanted) - slack < float(ml_dtypes.finfo(actual.dtype).smallest_normal))
        return np.asarray(right)


def opposite_zeros(a: Array, b: Array) -> Array:
    """Returns a mask of the elements where one real array has +0 and the other -0."""
    with np.errstate(invalid="ignore"):
        a, b = a.astype(np.float64), b.astype(np.float64)
    return np.asarray((a == 0) & (b == 0) & (np.signbit(a) != np.signbit(b)))


def _far_off(actual: Array, expected: Array) -> Array:
    """Grades wrong elements, and passes none. Close is within 1% of the tensor's size, or 16 ULP of a narrow type."""
    if actual.dtype.kind in "biu":
        return np.asarray(actual != expected)
    with np.errstate(all="ignore"):
        got, wanted = actual.astype(np.float64), expected.astype(np.float64)
        finite = np.abs(wanted[np.isfinite(wanted)])
        close = min(max(0.01, 16 * float(ml_dtypes.finfo(actual.dtype).eps)), 0.125)
        scale = np.maximum(np.abs(wanted), np.median(finite) if finite.size else 0.0)
        return np.asarray(~(np.isfinite(wanted) & (np.abs(got - wanted) <= close * scale)))


# Results with several right answers


def align_to_golden(actual: Array, expected: Expected, actuals: Sequence[Array], outputs: Sequence[Expected]) -> Array:
    """Turns any right answer into the stored one, and leaves a wrong answer wrong.

    `actuals` and `outputs` are all the outputs of the call, since two factors of a matrix change their signs together.
    """
    if actual.size == 0:
        return actual
    if (signs := expected.signs) is not None:
        return align_signs(actual, signs, actuals[signs.leader], outputs[signs.leader].values)
    if expected.ties is not None:
        return _align_ties(actual, expected.values, expected.ties, expected.unordered_axis is not None)
    if expected.unordered_axis is not None:
        return reorder(actual, actual, expected.values, expected.unordered_axis)
    return actual


def align_signs(actual: Array, signs: Signs, leader: Array, expected_leader: Array) -> Array:
    """Gives each vector the sign that makes its partner in `leader` point the expected way. Axes are -1 or -2."""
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
    """Moves the element with the nth smallest key to the place of the nth smallest expected key."""
    ranks = np.argsort(np.argsort(expected_keys.astype(np.float64), axis, kind="stable"), axis)
    ascending = np.take_along_axis(actual, np.argsort(keys.astype(np.float64), axis, kind="stable"), axis)
    return np.take_along_axis(ascending, ranks, axis)


def _align_ties(actual: Array, expected: Array, ties: Ties, unordered: bool) -> Array:
    """Replaces each position by the expected one, if the keys at the two positions tie."""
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


# Describing a mismatch


def tensor_name(tensor: TensorRef, number: int) -> str:
    return f"{tensor} of call {number + 1}" if number else str(tensor)


def describe(kind: Kind, tensor: TensorRef, number: int, actual: Array, expected: Expected, wrong: Array) -> Mismatch:
    """`wrong` is a mask in the shape of `as_real(actual)`."""
    bound = np.zeros(wrong.shape) if expected.bound is None else expected.bound
    with np.errstate(all="ignore"):
        error = np.abs(as_real(actual).astype(np.float64) - as_real(expected.values).astype(np.float64))
        excess = np.where(wrong, np.where(np.isnan(error), np.inf, error / np.where(bound > 0, bound, 1e-300)), -1.0)
    if actual.dtype.kind == "c":
        wrong, excess, bound, error = (part.max(-1) for part in (wrong, excess, bound, error))
    worst = np.argsort(-excess.reshape(-1), kind="stable")[: min(int(wrong.sum()), _ELEMENTS_SHOWN)]
    elements = [(_element(actual, n, expected.values.flat[n], bound.flat[n]), float(error.flat[n])) for n in worst]
    return _mismatch(kind, tensor, number, expected, wrong, elements)


def _element(actual: Array, flat: int, expected: Array, bound: float) -> Element:
    def text(value: Array) -> str:
        return str(value) if value.dtype.kind in "biuc" or value.itemsize >= 4 else f"{float(value):.5g}"

    index = tuple(map(int, np.unravel_index(flat, actual.shape)))
    return Element(index, text(expected), text(actual[index]), float(bound))


def _mismatch(
    kind: Kind, tensor: TensorRef, number: int, expected: Expected, counted: Array, worst: list[tuple[Element, float]]
) -> Mismatch:
    """`counted` is a mask of the wrong elements, or of a digest's wrong tiles. `worst` has elements and errors."""
    type, digest = expected.type, expected.digest
    wrong, tile = (elements_of(counted, digest), digest.tile) if digest else (counted, ())
    count, units = int(counted.sum()), f"tiles of {'x'.join(map(str, tile))}" if tile else "elements"
    verb = "changed" if kind is Kind.CLOBBERED_INPUT else "differ"
    lines = [f"{tensor_name(tensor, number)} ({type}): {count:,} of {counted.size:,} {units} {verb}{_extent(wrong)}"]
    lines += [_element_line(element, error) for element, error in worst]
    if tile and not worst:
        lines.append("  the golden is a digest, and gives no single element here; reduce computes them all")
    message, elements = "\n".join(lines), tuple(element for element, _ in worst)
    return Mismatch(kind, str(tensor), str(type), message, number, count, counted.size, tile, elements, _picture(wrong))


def _element_line(element: Element, error: float) -> str:
    line = f"  at {list(element.index)}: expected {element.expected}, got {element.actual}"
    if (bound := element.bound) == 0:
        return f"{line} (must be exact)"
    if not np.isfinite(error):
        return f"{line} (the bound is {bound:.2g})"
    return f"{line} (off by {error:.2g}, {error / bound:.3g} times the bound of {bound:.2g})"


def _extent(wrong: Array) -> str:
    """Formats the smallest box around the wrong elements as a Python index."""
    if wrong.all():
        return ""
    ranges = []
    for axis, size in enumerate(wrong.shape):
        hit = np.flatnonzero(wrong.any(tuple(other for other in range(wrong.ndim) if other != axis)))
        first, last = hit[0], hit[-1]
        ranges.append(str(first) if first == last else ":" if last - first + 1 == size else f"{first}:{last + 1}")
    return f", within [{', '.join(ranges)}]"


def _picture(wrong: Array) -> tuple[str, ...]:
    share = wrong.reshape(-1, wrong.shape[-1] if wrong.ndim else 1)
    for axis, size in enumerate(share.shape):
        starts = np.arange(0, size, -(-size // _PICTURE_SIDE))
        share = np.add.reduceat(share, starts, axis, float) / np.expand_dims(np.diff(starts, append=size), 1 - axis)
    return tuple("".join(map(str, row)) for row in np.ceil(share * 9).astype(int))


def wrong_parts(call: Call, observed: Observed | None, number: int) -> Iterator[WrongPart]:
    """Says which parts of a call's tensors are wrong, finely enough to tell when a known failure gets worse.

    If a tensor is missing or has another type, every tensor of the call counts as wrong throughout.
    """
    given = observed.tensors if observed else {}
    wanted = _expected_tensors(call)
    fits = [*map(type_of, given.values())] == [expected.type for expected in wanted.values()]
    for tensor, expected in wanted.items():
        name, size = tensor_name(tensor, number), expected.type.size
        if not (observed and fits):
            whole = ((0, max(size, 1)),)
            yield WrongPart(name, size, whole, whole)
            continue
        actual = align_to_golden(given[tensor], expected, observed.outputs, call.outputs)
        if expected.digest:
            if spans := _spans(elements_of(wrong_tiles(actual, expected.digest), expected.digest), size):
                yield WrongPart(name, size, spans, spans)
        elif (wrong := wrong_elements(actual, expected)).any():
            gross = wrong & _far_off(as_real(actual), as_real(expected.values))
            yield WrongPart(name, size, _spans(wrong, size), _spans(gross, size), bool((wrong != gross).any()))


def _spans(mask: Array, size: int) -> tuple[Span, ...]:
    cell = -(-size // _CELLS)
    cells = np.logical_or.reduceat(mask.reshape(size, -1).any(1), np.arange(0, size, cell))
    edges = np.minimum(np.flatnonzero(np.diff(cells, prepend=False, append=False)) * cell, size).tolist()
    return tuple(zip(edges[::2], edges[1::2], strict=True))
