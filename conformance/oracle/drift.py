"""Whether two evaluations differ by more than rounding, as on two CPUs or before and after an export."""

import dataclasses
from collections.abc import Sequence

import ml_dtypes
import numpy as np

from conformance.model.arrays import Array, as_real, identical
from conformance.model.golden import Call, Expected
from conformance.model.mismatch import Mismatch
from conformance.oracle.compare import compare

# Eager's own kernels are not held to the error model: on some CPUs they accumulate in f16.
_LEEWAY = 8


def beyond_rounding(call: Call, outputs: Sequence[Array], arguments: Sequence[Array]) -> Mismatch | None:
    """Like `compare`, for another eager result instead of a target's."""
    loose = dataclasses.replace(
        call,
        outputs=tuple(map(_loosened, call.outputs)),
        writes={position: _loosened(expected) for position, expected in call.writes.items()},
    )
    return compare(loose, outputs, arguments)


def same_answers(stored: Call, fresh: Call) -> bool:
    """For two calls with the same inputs: each accepts the other's eager result."""

    def accepts(judge: Call, other: Call) -> bool:
        after = [other.writes[n].values if n in other.writes else array for n, array in enumerate(other.inputs)]
        return beyond_rounding(judge, [expected.values for expected in other.outputs], after) is None

    def alike(ours: Expected, theirs: Expected) -> bool:
        if ours.digest or theirs.digest:
            return ours.digest == theirs.digest
        return identical(ours.values, theirs.values)

    if stored.writes.keys() != fresh.writes.keys():
        return False
    if stored.has_digests or fresh.has_digests:  # then every result is exact
        return len(stored.results) == len(fresh.results) and all(map(alike, stored.results, fresh.results))
    return accepts(stored, fresh) and accepts(fresh, stored)


def nearly_identical(a: Array, b: Array) -> bool:
    """For inputs and weights that were computed with math functions or sums."""
    if identical(a, b) or a.dtype != b.dtype or a.shape != b.shape or a.dtype.kind in "biu":
        return identical(a, b)
    x, y = as_real(a).astype(np.float64), as_real(b).astype(np.float64)
    ulps = 1 if a.itemsize <= 2 else 64
    scale = np.abs(x[np.isfinite(x)]).max(initial=0.0) * float(ml_dtypes.finfo(a.dtype).eps)
    return bool(np.allclose(x, y, rtol=0, atol=ulps * scale, equal_nan=True))


def _loosened(expected: Expected) -> Expected:
    values, expected = as_real(expected.values), dataclasses.replace(expected, signed_zeros=False)
    if values.dtype.kind in "biu" or values.itemsize == 1 or values.size == 0:
        return expected
    with np.errstate(all="ignore"):
        bound = np.abs(values.astype(np.float64)) * 2 * float(ml_dtypes.finfo(values.dtype).eps)
        if expected.bound is not None:
            bound = bound + np.maximum(expected.bound, np.median(expected.bound)) * _LEEWAY
    return dataclasses.replace(expected, bound=np.nan_to_num(bound, nan=0.0, posinf=0.0))
