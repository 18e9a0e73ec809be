"""Converts a golden's bounds, one for each element, to iree-run-module's thresholds, one for each float type.

Every answer within the bounds is within the thresholds. The reverse does not hold, and `Thresholds.gaps` says why.
"""

import math
from typing import NamedTuple

import ml_dtypes
import numpy as np

from conformance.model.case import Call, Expected
from conformance.model.tensor import Array, DType, as_real, type_of

_COMPARED_BY_VALUE = (DType.F16, DType.BF16, DType.F32, DType.F64)  # the others are compared byte by byte
_LOOSE_FACTOR = 16


class Thresholds(NamedTuple):
    flags: tuple[str, ...]
    ignored: frozenset[int]  # the positions of the outputs that are not compared
    gaps: frozenset[str]  # the ways in which the tool checks less than the golden does


def thresholds(call: Call, relative: bool, margin: float = 1.0) -> Thresholds:
    """With `relative`, also sets `--expected_rtol`. Older releases lack that flag, and newer ones default to 1e-5."""
    ignored, gaps = set(), set()
    needs: dict[DType, list[tuple[Array, Array]]] = {}
    for position, expected in enumerate(call.outputs):
        dtype = type_of(expected.values).dtype
        if reason := "that are numbers" if position in call.scalar_outputs else _why_incomparable(expected):
            ignored.add(position)
            gaps.add(f"outputs {reason} are not compared")
        elif dtype in _COMPARED_BY_VALUE:
            needs.setdefault(dtype, []).append(_tolerances(expected))
    joined = {dtype: tuple(map(np.concatenate, zip(*parts, strict=True))) for dtype, parts in needs.items()}
    rtol = _best_rtol(list(joined.values())) if relative else 0.0
    flags = []
    for dtype, (size, slack) in joined.items():
        atol = _atol_for(size, slack, rtol)
        flags.append(f"--expected_{dtype}_threshold={_round_up(atol * margin):g}")
        if slack.any() and np.mean((atol + rtol * size > _LOOSE_FACTOR * slack)[slack > 0]) > 0.5:
            gaps.add(f"one threshold for each type is over {_LOOSE_FACTOR} times the bound of most elements")
    if relative and flags:
        flags.append(f"--expected_rtol={_round_up(rtol * margin):g}")
    if any(expected.signed_zeros for expected in call.outputs):
        gaps.add("the sign of a zero is not compared")
    if call.writes:
        gaps.add("what is written to an argument is not compared")
    return Thresholds(tuple(flags), frozenset(ignored), frozenset(gaps))


def _why_incomparable(expected: Expected) -> str | None:
    dtype, others = type_of(expected.values).dtype, expected.alternatives
    if expected.ties or expected.signs or expected.unordered_axis is not None:
        return "whose order, signs or ties are free" if _has_several_answers(expected) else None
    if dtype in _COMPARED_BY_VALUE:
        with np.errstate(invalid="ignore"):
            pairs = (others.values, expected.values.reshape(-1)[others.index]) if others else ()
            finite = all(np.isfinite(values.astype(np.float64)).all() for values in pairs)
        return None if finite else "that may be either finite or not"
    if dtype.is_complex or dtype.is_float:
        wide = as_real(expected.values).astype(np.float64)
        if expected.bound is not None or others or (wide == 0).any() or np.isnan(wide).any():
            return "of complex or 8-bit floats, which would have to match bit for bit,"
    return "of integers that depend on a rounding error" if expected.bound is not None or others else None


def _has_several_answers(expected: Expected) -> bool:
    if expected.signs or expected.unordered_axis is not None or expected.ties is None:
        return expected.values.size > 1 or expected.signs is not None
    ties = expected.ties
    if ties.keys.size == 0 or ties.keys.ndim == 0:
        return False
    keys = np.moveaxis(ties.keys.astype(np.float64), ties.axis, -1)
    with np.errstate(invalid="ignore"):
        ordered = np.sort(keys, axis=-1)
        apart = np.diff(ordered, axis=-1) > 2 * ties.key_bound.max()
    return not (apart | (np.isnan(ordered[..., 1:]) & ~np.isnan(ordered[..., :-1]))).all()


def _tolerances(expected: Expected) -> tuple[Array, Array]:
    """The magnitude of each finite element, and its distance to the farthest right answer."""
    with np.errstate(invalid="ignore"):
        values = expected.values.reshape(-1).astype(np.float64)
    size = np.abs(values)
    slack = np.zeros(size.shape) if expected.bound is None else expected.bound.reshape(-1).astype(np.float64)
    flushed = size - slack < float(ml_dtypes.finfo(expected.values.dtype).smallest_normal)
    slack = np.where(flushed, np.maximum(slack, size), slack)
    if others := expected.alternatives:
        reach = np.abs(others.values.astype(np.float64) - values[others.index]) + others.bound
        np.maximum.at(slack, others.index, reach)
    return size[np.isfinite(size)], slack[np.isfinite(size)]


def _atol_for(size: Array, slack: Array, rtol: float) -> float:
    return float((slack - rtol * size).max(initial=0.0))


def _best_rtol(needs: list[tuple[Array, ...]]) -> float:
    """The relative tolerance that minimizes the geometric mean of the elements' tolerances."""

    def looseness(rtol: float) -> float:
        return sum(float(np.log(_atol_for(size, slack, rtol) + rtol * size + 1e-300).sum()) for size, slack in needs)

    return min([0.0, *(2.0**-exponent for exponent in range(52, 2, -2))], key=looseness)


def _round_up(number: float) -> float:
    """Rounds up to two digits, with a margin, since the flags are read as float32."""
    if number == 0:
        return 0.0
    unit = 10.0 ** max(math.floor(math.log10(number)) - 1, -300)
    return math.ceil(number * 1.001 / unit) * unit
