"""How much a case can see: the gross error, if any, that its values or its bounds would let through."""

from collections.abc import Iterator, Sequence

import numpy as np

from conformance.model.arrays import Array, as_real, slices
from conformance.model.golden import Call, Expected
from conformance.model.mismatch import Role, TensorRef

GROSS = 0.05  # of a tensor's root mean square


def blind_spot(calls: Sequence[Call]) -> str | None:
    """One sentence, or None for a case that a grossly wrong kernel would fail. What one call sees, the case sees."""
    results: dict[TensorRef, list[Expected]] = {}
    for call in calls:
        for role, found in ((Role.OUTPUT, enumerate(call.outputs)), (Role.ARGUMENT, call.writes.items())):
            for position, expected in found:
                results.setdefault(TensorRef(role, position), []).append(expected)
    with np.errstate(all="ignore"):
        if trivial := _trivial([expected for each in results.values() for expected in each], calls):
            return trivial
        for tensor, each in results.items():
            slack = min((slack for slack in map(_slack, each) if slack is not None), default=0.0)
            if slack >= GROSS:
                size = f"{slack:.0%} of" if slack < 1 else "more than"
                return f"An error of {size} the typical value would pass in half of {tensor}."
    return None


def has_loose_bounds(calls: Sequence[Call]) -> bool:
    """Whether a gross error would pass in some result because of its bounds, at every call."""
    with np.errstate(all="ignore"):
        slacks = zip(*([_slack(expected) for expected in call.results] for call in calls), strict=False)
        return any(min((slack for slack in each if slack is not None), default=0.0) >= GROSS for each in slacks)


def _trivial(results: Sequence[Expected], calls: Sequence[Call]) -> str | None:
    if any(expected.digest for expected in results):  # a result that is all zeros is stored whole
        return None
    if any(_ordinary(chunk).any() for expected in results for chunk in _chunks(expected.values)):
        return None
    tensors = [_wide(expected.values) for expected in results]
    if not any(values.size for values in tensors):
        return "Every result is empty, so any values would pass."
    if not all(np.isfinite(values).all() for values in tensors):
        return "Every result is NaN, infinite or zero, so wrong arithmetic on ordinary numbers would pass."
    clears = any(_wide(call.inputs[position]).any() for call in calls for position in call.writes)
    if clears or any(e.signed_zeros and np.signbit(v).any() for e, v in zip(results, tensors, strict=True)):
        return None
    return "Every result is zero, so a kernel that computes nothing could pass."


def _slack(expected: Expected) -> float | None:
    """The median bound over the root mean square, of the ordinary elements. None if there are none."""
    if expected.digest:
        return 0.0
    ordinary = np.concatenate([*map(_ordinary, _chunks(expected.values))])
    if not ordinary.any():
        return None
    if expected.bound is None and expected.alternatives is None:
        return 0.0
    widest = np.zeros(ordinary.size) if expected.bound is None else expected.bound.flatten()
    if others := expected.alternatives:
        np.maximum.at(widest, others.index, others.bound)
    count = int(np.count_nonzero(ordinary))
    widest[~ordinary] = np.inf  # so that they sort last
    widest.partition(middle := (count - 1) // 2)
    return float(widest[middle] / _root_mean_square(expected.values, count))


def _root_mean_square(array: Array, count: int) -> float:
    """Of the `count` ordinary elements. Their squares may overflow."""
    largest = max(np.abs(chunk[_ordinary(chunk)]).max(initial=0) for chunk in _chunks(array))
    squares = sum(np.square(chunk[_ordinary(chunk)] / largest).sum() for chunk in _chunks(array))
    return float(largest * np.sqrt(squares / count))


def _ordinary(values: Array) -> Array:
    return np.asarray(np.isfinite(values) & (values != 0))


def _chunks(array: Array) -> Iterator[Array]:
    flat = as_real(array).reshape(-1)
    return (_wide(flat[chunk]) for chunk in slices(flat.size))


def _wide(array: Array) -> Array:
    return as_real(array).astype(np.float64)
