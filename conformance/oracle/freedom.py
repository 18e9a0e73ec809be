"""Where several answers are right, moves a right one onto the stored one. A wrong one stays wrong."""

from collections.abc import Sequence

import numpy as np

from conformance.model.arrays import Array
from conformance.model.golden import Expected, Signs, Ties


def canonical(actual: Array, expected: Expected, actuals: Sequence[Array], outputs: Sequence[Expected]) -> Array:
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
