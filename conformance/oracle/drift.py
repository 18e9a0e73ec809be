"""Tells whether two eager evaluations differ by more than rounding: on two CPUs, or before and after an export."""

import dataclasses
from collections.abc import Callable, Sequence

import ml_dtypes
import numpy as np

from conformance.model.case import Call, Expected
from conformance.model.result import Mismatch
from conformance.model.tensor import Array, as_real, identical
from conformance.oracle.compare import compare, opposite_zeros, within

# Eager's own kernels are not held to the error model: on some CPUs they accumulate in f16.
_LEEWAY = 8
_GAP = 10  # elements whose magnitudes are separated by more empty octaves than this are in different groups
_INPUT_ULPS = 64
_CANCELLATION = 2**10  # an input is assumed to be at most this many times smaller than the terms that gave it


def beyond_rounding(call: Call, outputs: Sequence[Array], arguments: Sequence[Array]) -> Mismatch | None:
    """Like `compare`, with the looser bounds that suit another eager result."""
    if compare(call, outputs, arguments) is None:  # the usual case, and far cheaper than loosening large bounds
        return None
    writes = {position: _loosened(expected) for position, expected in call.writes.items()}
    loose = dataclasses.replace(call, outputs=tuple(map(_loosened, call.outputs)), writes=writes)
    return compare(loose, outputs, arguments)


def same_answers(stored: Call, fresh: Call) -> bool:
    """Whether each of two calls with the same inputs accepts the other's eager result."""

    def accepts(judge: Call, other: Call) -> bool:
        after = [other.writes[n].values if n in other.writes else array for n, array in enumerate(other.inputs)]
        outputs = tuple(map(leeway, judge.outputs, other.outputs))
        writes = {n: leeway(expected, other.writes[n]) for n, expected in judge.writes.items()}
        loose = dataclasses.replace(judge, outputs=outputs, writes=writes)
        return compare(loose, [expected.values for expected in other.outputs], after) is None

    def leeway(ours: Expected, theirs: Expected) -> Expected:
        """A result that is exact in both calls gets no leeway."""
        if ours.bound is None and theirs.bound is None:
            return dataclasses.replace(ours, signed_zeros=ours.signed_zeros and theirs.signed_zeros)
        return _loosened(ours)

    def alike(ours: Expected, theirs: Expected) -> bool:
        if ours.digest or theirs.digest:
            return ours.digest == theirs.digest
        return identical(ours.values, theirs.values)

    if stored.writes.keys() != fresh.writes.keys() or len(stored.outputs) != len(fresh.outputs):
        return False
    if stored.has_digests or fresh.has_digests:  # then every result is exact
        return all(map(alike, stored.results, fresh.results))
    return accepts(stored, fresh) and accepts(fresh, stored)


def same_bounds(stored: Call, fresh: Call) -> bool:
    """Compares the bounds only at the elements where eager's results agree, since a bound is centred on that result."""

    def allowed(expected: Expected, where: Array) -> object:
        bound = np.zeros(where.shape) if expected.bound is None else expected.bound.reshape(-1)
        others = expected.alternatives
        listed = [part[where[others.index]].tobytes() for part in (others.index, others.values)] if others else []
        return bound[where].tobytes(), b"".join(listed), expected.signed_zeros, expected.signs, expected.unordered_axis

    def alike(ours: Expected, theirs: Expected) -> bool:
        if ours.digest or theirs.digest:
            return ours.digest == theirs.digest
        where = within(as_real(ours.values), as_real(theirs.values), None).reshape(-1)
        return allowed(ours, where) == allowed(theirs, where)

    return all(map(alike, stored.results, fresh.results))


def same_inputs(stored: Sequence[Call], fresh: Sequence[Call], same: Callable[[Array, Array], bool]) -> bool:
    """Compares the inputs with `same`. An input that the previous call wrote is skipped, since it is a result."""

    def is_given(calls: Sequence[Call], number: int, position: int) -> bool:
        written = calls[number - 1].writes.get(position) if number else None
        return not (written and not written.digest and identical(written.values, calls[number].inputs[position]))

    if [len(call.inputs) for call in stored] != [len(call.inputs) for call in fresh]:
        return False
    return all(
        same(ours, fresh[number].inputs[position])
        for number, call in enumerate(stored)
        for position, ours in enumerate(call.inputs)
        if is_given(stored, number, position) or is_given(fresh, number, position)
    )


def nearly_identical(a: Array, b: Array) -> bool:
    """Compares inputs or weights that came from math functions or sums, each element relative to its own size."""
    if identical(a, b) or a.dtype != b.dtype or a.shape != b.shape or a.dtype.kind in "biu":
        return identical(a, b)
    with np.errstate(all="ignore"):
        x, y = as_real(a).astype(np.float64), as_real(b).astype(np.float64)
        size = np.nan_to_num(np.abs(x), nan=0.0, posinf=0.0)
        epsilon, scale, sizes = float(ml_dtypes.finfo(a.dtype).eps), np.zeros(size.shape), size[size > 0]
        if sizes.size:
            scale[size > 0] = np.clip(_typical(sizes, sizes), sizes, sizes * _CANCELLATION)
        # A narrow type is computed in f32, and then rounded to either side.
        close = np.abs(x - y) <= _INPUT_ULPS * min(epsilon, float(np.finfo(np.float32).eps)) * scale + epsilon * size
    return bool(((close | (x == y) | (np.isnan(x) & np.isnan(y))) & ~opposite_zeros(x, y)).all())


def _loosened(expected: Expected) -> Expected:
    values, expected = as_real(expected.values), dataclasses.replace(expected, signed_zeros=False)
    if values.dtype.kind in "biu" or values.itemsize == 1 or values.size == 0:
        return expected
    with np.errstate(all="ignore"):
        size = np.nan_to_num(np.abs(values.astype(np.float64)), nan=0.0, posinf=0.0)
        bound = size * (2 * float(ml_dtypes.finfo(values.dtype).eps))
        if expected.bound is not None:
            bound = bound + np.maximum(expected.bound, _typical(expected.bound, size)) * _LEEWAY
    return dataclasses.replace(expected, bound=np.nan_to_num(bound, nan=0.0, posinf=0.0))


def _typical(quantity: Array, size: Array) -> Array:
    """Returns for each element the median `quantity` of the tensor, or of elements of a similar `size` if that is less.

    An element in which terms cancel has as large an error as its neighbours, but a mask's huge values must not count.
    """
    octaves = np.frexp(size)[1]
    present = np.unique(octaves[size > 0])
    starts = present[1:][np.diff(present) > _GAP]
    groups = np.where(size > 0, np.searchsorted(starts, octaves, "right"), 0)
    medians = np.array([np.median(quantity[groups == group]) for group in range(len(starts) + 1)])
    return np.asarray(np.minimum(medians, np.median(quantity))[groups])
