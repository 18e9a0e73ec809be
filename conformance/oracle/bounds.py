"""Works out the right answers from eager's result, a float64 reference and samples with simulated errors."""

from collections.abc import Iterable, Sequence
from typing import Any

import ml_dtypes
import numpy as np

from conformance.model.case import Alternatives, Expected, bound_to_steps, steps_to_bound
from conformance.model.tensor import Array, as_real, slices
from conformance.oracle.compare import within

_MAX_INTEGER_ALTERNATIVES = 4  # with more, the samples have surely missed some, so their whole range is accepted
_NAN, _INFINITY, _NEGATIVE_INFINITY, _ZERO, _NEGATIVE_ZERO = (np.uint8(1 << bit) for bit in range(5))

_Answer = tuple[Array, Array, Array]  # further right answers: flat indices, values and bounds


class Spread:
    """How the samples of one tensor of type `dtype` vary. It takes them one by one, and keeps what a bound needs.

    Its arrays are flat, and hold a complex tensor as pairs of reals.
    """

    def __init__(self, reference: Array, dtype: np.dtype[Any], samples: Iterable[Array] = ()) -> None:
        self.reference = _flat(reference)
        self._dtype = _flat(np.empty(0, dtype)).dtype
        self.radius = np.zeros(self.reference.size)  # the largest finite distance of a sample from the reference
        self.specials = np.zeros(self.reference.size, np.uint8)  # a bit for each special value that a float took
        self.integers: list[Array] = []  # the other values that each integer took, padded with the reference's
        for sample in (reference, *samples):
            self.add(sample)

    def add(self, sample: Array) -> None:
        sample = _flat(sample)
        with np.errstate(all="ignore"):
            for chunk in slices(sample.size):
                distance = np.abs(np.subtract(sample[chunk], self.reference[chunk], dtype=np.float64))
                np.maximum(self.radius[chunk], distance, out=self.radius[chunk], where=np.isfinite(distance))
                if self._dtype.kind not in "biu":
                    self._note_specials(sample[chunk], self.specials[chunk])
        if self._dtype.kind in "biu":
            self._note_integers(sample)

    def has_opposite_zeros(self, values: Array) -> bool:
        """Whether the reference or a sample is +0 where `values` is -0, or the other way round."""
        with np.errstate(invalid="ignore"):
            zeros = np.flatnonzero((flat := _flat(values)) == 0)
        return bool((self.specials[zeros] & np.where(np.signbit(flat[zeros]), _ZERO, _NEGATIVE_ZERO)).any())

    def _note_specials(self, sample: Array, seen: Array) -> None:
        if (zeros := sample == 0).any():
            seen |= zeros * np.where(np.signbit(sample), _NEGATIVE_ZERO, _ZERO)
        if not np.abs(sample).max(initial=0) <= float(ml_dtypes.finfo(self._dtype).max):
            stored = sample.astype(self._dtype).astype(np.float64)
            seen |= np.isnan(stored) * _NAN | (stored == np.inf) * _INFINITY | (stored == -np.inf) * _NEGATIVE_INFINITY

    def _note_integers(self, sample: Array) -> None:
        new = sample != self.reference
        for known in self.integers:
            np.copyto(known, sample, where=new & (known == self.reference))
            new &= sample != known
        if new.any():
            self.integers.append(np.where(new, sample, self.reference))


def expected_from(eager: Array, spread: Spread, others: Sequence[Array] = (), centred: bool = False) -> Expected:
    """Each of `others` is one more right answer, but the values between it and eager's are not.

    A bound is centred on eager's result, so eager's own error widens it. `centred` avoids that, and takes more storage.
    """
    ours, others = _flat(eager), [*map(_flat, others)]
    typical = float(np.median(spread.radius)) if spread.radius.any() else None
    bound, found = np.empty(ours.size), []
    with np.errstate(all="ignore"):
        for chunk in slices(ours.size):
            given = ours[chunk], [other[chunk] for other in others], spread, chunk
            reach, answers = _integers(*given) if eager.dtype.kind in "biu" else _floats(*given, typical, centred)
            bound[chunk] = storable(reach)
            found.append([(index + chunk.start, values, bounds) for index, values, bounds in answers])
    by_kind = [answer for kind in zip(*found, strict=True) for answer in kind]
    index, values, bounds = (np.concatenate(part) for part in zip(*by_kind, strict=True))
    return Expected(
        eager,
        bound.reshape(as_real(eager).shape) if bound.any() else None,
        Alternatives(index, values, storable(bounds)) if index.size else None,
    )


def storable(bound: Array) -> Array:
    return steps_to_bound(bound_to_steps(bound))


def _flat(array: Array) -> Array:
    return as_real(array).reshape(-1)


def _floats(
    eager: Array, others: list[Array], spread: Spread, chunk: slice, typical: float | None, centred: bool
) -> tuple[Array, list[_Answer]]:
    reference, radius, info = spread.reference[chunk], spread.radius[chunk], ml_dtypes.finfo(eager.dtype)
    largest, epsilon = float(info.max), float(info.eps)

    def reach(center: Array, low: Array, high: Array) -> Array:
        return np.asarray(np.nan_to_num(np.maximum(high - center, center - low), nan=0.0, posinf=0.0))

    # An output is rounded once more, so the right answers are the values of its type from `low` to `high`.
    ends = (np.clip(reference + side * radius, -largest, largest) for side in (-1, 1))
    low, high = (end.astype(eager.dtype).astype(np.float64) for end in ends)
    center = eager.astype(np.float64)
    slack = (high - low) / 2 + epsilon * np.maximum(np.abs(center), float(info.smallest_normal))
    near = (center >= low - slack) & (center <= high + slack) & np.isfinite(center) & np.isfinite(reference)
    bound = np.where(near, reach(center, low, high), _estimated_bound(eager, radius, typical))

    # Where eager is far from the reference, the reference is a second right answer.
    nearest = reference.astype(eager.dtype)
    overflowing = np.isfinite(reference) & ~np.isfinite(nearest) & (np.abs(reference) - radius <= largest)
    middle = np.where(overflowing, np.copysign(largest, reference), reference).astype(eager.dtype)
    far = np.flatnonzero(~near & ~(within(middle, eager, None) & ~np.isfinite(center)))
    answers = [(far, middle[far], reach(middle.astype(np.float64), low, high)[far])]
    if centred:
        off = np.flatnonzero(near & (np.abs(center - reference) > radius / 16 + 2 * epsilon * np.abs(center)))
        around = reach(middle.astype(np.float64), np.minimum(low, center), np.maximum(high, center))
        answers.append((off, middle[off], around[off]))
        bound[off] = np.minimum(high - center, center - low).clip(min=0)[off]

    for other in others:
        values = other.astype(eager.dtype)
        wide = values.astype(np.float64)
        new = np.flatnonzero(~within(values, eager, bound) & ~((wide >= low) & (wide <= high) & np.isfinite(reference)))
        answers.append((new, values[new], _estimated_bound(values[new], radius[new], typical)))
    # A value within its bound of an overflow, or of the edge of a domain, may be on either side.
    for special, bit in ((np.nan, _NAN), (np.inf, _INFINITY), (-np.inf, _NEGATIVE_INFINITY)):
        seen = np.flatnonzero(spread.specials[chunk] & bit)
        values = np.full(seen.size, special).astype(eager.dtype)
        new = ~within(values, eager[seen], None)
        answers.append((seen[new], values[new], np.zeros(seen.size)[new]))
    return bound, answers


def _estimated_bound(values: Array, radius: Array, typical: float | None) -> Array:
    """Errors were simulated only around the reference. A value far from it gets at least the tensor's typical error."""
    size = np.abs(values.astype(np.float64))
    if typical is None or values.itemsize == 1:
        return np.zeros(size.shape)
    estimate = np.maximum(np.maximum(radius, typical), 4 * float(ml_dtypes.finfo(values.dtype).eps) * size)
    return np.where(np.isfinite(size) & (size > 0), estimate, 0.0)


def _integers(eager: Array, others: list[Array], spread: Spread, chunk: slice) -> tuple[Array, list[_Answer]]:
    def distinct(answers: list[Array]) -> tuple[Array, Array]:
        seen = np.sort(np.stack(answers), axis=0)
        new = seen != eager
        new[1:] &= seen[1:] != seen[:-1]
        return seen, new

    samples = [each[chunk] for each in (spread.reference, *spread.integers)]
    many = distinct(samples)[1].sum(axis=0) > _MAX_INTEGER_ALTERNATIVES
    seen, new = distinct([*samples, *others])
    rows, index = np.nonzero(new & ~many)
    farthest = np.abs(np.subtract(seen, eager, dtype=np.float64)).max(axis=0)
    return np.where(many, farthest, 0.0), [(index, seen[rows, index], np.zeros(index.size))]
