"""From eager's result, a float64 reference and simulated evaluations to the set of right answers."""

from collections.abc import Iterable, Sequence
from typing import Any

import ml_dtypes
import numpy as np

from conformance.model.arrays import Array, as_real, slices
from conformance.model.golden import Alternatives, Expected, bound_to_steps, steps_to_bound
from conformance.oracle.compare import within

_MOST_INTEGER_ALTERNATIVES = 4  # past this, the samples have surely missed some, and their range stands in
_NAN, _INFINITY, _NEGATIVE_INFINITY, _ZERO, _NEGATIVE_ZERO = (np.uint8(1 << bit) for bit in range(5))

_Answer = tuple[Array, Array, Array]  # flat indices, values, bounds


class Spread:
    """What samples show of one tensor of type `dtype`. It takes them one by one, and keeps only what a bound needs.

    Its arrays are flat, and hold a complex tensor as pairs of reals.
    """

    def __init__(self, reference: Array, dtype: np.dtype[Any], samples: Iterable[Array] = ()) -> None:
        self.reference = _flat(reference)
        self._dtype = _flat(np.empty(0, dtype)).dtype
        self.radius = np.zeros(self.reference.size)  # the largest finite distance of any sample
        self.specials = np.zeros(self.reference.size, np.uint8)  # a bit for each special value that a float took
        self.integers: list[Array] = []  # each other value that an integer took, with the reference's as filling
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


def expected_from(eager: Array, scatter: Spread, others: Sequence[Array] = (), centred: bool = False) -> Expected:
    """Each of `others` is one more right answer, with nothing between.

    A bound lies around eager's result, so eager's own error widens it. `centred` spends storage to avoid that.
    """
    ours, others = _flat(eager), [*map(_flat, others)]
    # Far from the reference, errors were not simulated. Those of the tensor at large stand in.
    typical = float(np.median(scatter.radius)) if scatter.radius.any() else None
    bound, found = np.empty(ours.size), []
    with np.errstate(all="ignore"):
        for chunk in slices(ours.size):
            given = ours[chunk], scatter.reference[chunk], [other[chunk] for other in others]
            if eager.dtype.kind in "biu":
                reach, answers = _integers(*given, [known[chunk] for known in scatter.integers])
            else:
                reach, answers = _floats(*given, scatter.radius[chunk], scatter.specials[chunk], typical, centred)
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
    eager: Array,
    reference: Array,
    others: list[Array],
    radius: Array,
    specials: Array,
    typical: float | None,
    centred: bool,
) -> tuple[Array, list[_Answer]]:
    info = ml_dtypes.finfo(eager.dtype)
    largest, epsilon = float(info.max), float(info.eps)

    def rounded(values: Array) -> Array:
        return values.astype(eager.dtype).astype(np.float64)

    def reach(center: Array, low: Array, high: Array) -> Array:
        return np.asarray(np.nan_to_num(np.maximum(high - center, center - low), nan=0.0, posinf=0.0))

    # An output is rounded once more, so the right answers are the values of its type from `low` to `high`.
    low, high = (rounded(np.clip(reference + side * radius, -largest, largest)) for side in (-1, 1))
    center = eager.astype(np.float64)
    slack = (high - low) / 2 + epsilon * np.maximum(np.abs(center), float(info.smallest_normal))
    near = (center >= low - slack) & (center <= high + slack) & np.isfinite(center) & np.isfinite(reference)

    def apart(values: Array) -> Array:
        size = np.abs(values.astype(np.float64))
        if typical is None or eager.itemsize == 1:
            return np.zeros(size.shape)
        guess = np.maximum(np.maximum(radius, typical), 4 * epsilon * size)
        return np.where(np.isfinite(size) & (size > 0), guess, 0.0)

    bound = np.where(near, reach(center, low, high), apart(eager))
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
        answers.append((new, values[new], apart(values)[new]))
    # A value within its bound of an overflow, or of the edge of a domain, may be on either side.
    for special, bit in ((np.nan, _NAN), (np.inf, _INFINITY), (-np.inf, _NEGATIVE_INFINITY)):
        seen = np.flatnonzero(specials & bit)
        values = np.full(seen.size, special).astype(eager.dtype)
        new = ~within(values, eager[seen], None)
        answers.append((seen[new], values[new], np.zeros(seen.size)[new]))
    return bound, answers


def _integers(eager: Array, reference: Array, others: list[Array], samples: list[Array]) -> tuple[Array, list[_Answer]]:
    def distinct(answers: list[Array]) -> tuple[Array, Array]:
        seen = np.sort(np.stack(answers), axis=0)
        new = seen != eager
        new[1:] &= seen[1:] != seen[:-1]
        return seen, new

    many = distinct([reference, *samples])[1].sum(axis=0) > _MOST_INTEGER_ALTERNATIVES
    seen, new = distinct([reference, *samples, *others])
    rows, index = np.nonzero(new & ~many)
    farthest = np.abs(np.subtract(seen, eager, dtype=np.float64)).max(axis=0)
    return np.where(many, farthest, 0.0), [(index, seen[rows, index], np.zeros(index.size))]
