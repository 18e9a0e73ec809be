"""Finds the cases in which a pass proves little, because their values or their bounds would let a gross error pass."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from conformance.model.case import Call, Expected, Role, TensorRef
from conformance.model.tensor import Array, as_real, slices

_GROSS_ERROR = 0.05  # as a share of the tensor's root mean square


def blind_spot(calls: Sequence[Call]) -> str | None:
    """Says in one sentence which gross error would pass in every call, or returns None if none would."""
    results: dict[TensorRef, list[Expected]] = {}
    for call in calls:
        for role, found in ((Role.OUTPUT, enumerate(call.outputs)), (Role.ARGUMENT, call.writes.items())):
            for position, expected in found:
                results.setdefault(TensorRef(role, position), []).append(expected)
    if reason := _why_trivial(calls):
        return reason
    for tensor, each in results.items():
        if (share := _tightest_bound(each)) >= _GROSS_ERROR:
            size = f"{share:.0%} of" if share < 1 else "more than"
            return f"An error of {size} the typical value would pass in half of {tensor}."
    return None


def has_loose_bounds(calls: Sequence[Call]) -> bool:
    """Whether the bounds of some result would let a gross error pass in every call."""
    return any(_tightest_bound(each) >= _GROSS_ERROR for each in zip(*(call.results for call in calls), strict=False))


@np.errstate(all="ignore")
def _why_trivial(calls: Sequence[Call]) -> str | None:
    results = [expected for call in calls for expected in call.results]
    if any(expected.digest for expected in results):  # a result that is all zeros is never stored as a digest
        return None
    if any(_is_ordinary(chunk).any() for expected in results for chunk in _chunks(expected.values)):
        return None
    tensors = [as_real(expected.values).astype(np.float64) for expected in results]
    if not any(values.size for values in tensors):
        return "Every result is empty, so any values would pass."
    if not all(np.isfinite(values).all() for values in tensors):
        return "Every result is NaN, infinite or zero, so wrong arithmetic on ordinary numbers would pass."
    clears_input = any(chunk.any() for call in calls for n in call.writes for chunk in _chunks(call.inputs[n]))
    if clears_input or any(e.signed_zeros and np.signbit(v).any() for e, v in zip(results, tensors, strict=True)):
        return None
    return "Every result is zero, so a kernel that computes nothing could pass."


def _tightest_bound(results: Iterable[Expected]) -> float:
    return min((share for share in map(relative_bound, results) if share is not None), default=0.0)


@np.errstate(all="ignore")
def relative_bound(expected: Expected) -> float | None:
    """Divides the median bound of the finite, nonzero elements by their root mean square, if there are any."""
    if expected.digest:
        return 0.0
    ordinary = np.concatenate([*map(_is_ordinary, _chunks(expected.values))])
    if not (count := int(np.count_nonzero(ordinary))):
        return None
    if expected.bound is None and expected.alternatives is None:
        return 0.0
    widest = np.zeros(ordinary.size) if expected.bound is None else expected.bound.flatten()
    if others := expected.alternatives:
        np.maximum.at(widest, others.index, others.bound)
    widest[~ordinary] = np.inf  # so that they sort last
    widest.partition(middle := (count - 1) // 2)
    # The elements are scaled by the largest one, since their squares may overflow.
    largest = max(np.abs(chunk[_is_ordinary(chunk)]).max(initial=0) for chunk in _chunks(expected.values))
    squares = sum(np.square(chunk[_is_ordinary(chunk)] / largest).sum() for chunk in _chunks(expected.values))
    return float(widest[middle] / (largest * np.sqrt(squares / count)))


def _is_ordinary(values: Array) -> Array:
    return np.asarray(np.isfinite(values) & (values != 0))


def _chunks(array: Array) -> Iterator[Array]:
    flat = as_real(array).reshape(-1)
    return (flat[chunk].astype(np.float64) for chunk in slices(flat.size))
