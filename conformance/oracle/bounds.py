"""From eager's result, a float64 reference and simulated evaluations to the set of right answers."""

import functools
from collections.abc import Sequence

import ml_dtypes
import numpy as np

from conformance.model.arrays import Array, as_real
from conformance.model.golden import Alternatives, Expected, bound_to_steps, steps_to_bound
from conformance.oracle.compare import within

_MOST_INTEGER_ALTERNATIVES = 4  # past this, the samples have surely missed some, and their range stands in

_Answer = tuple[Array, Array, Array]  # flat indices, values, bounds


def expectation(
    eager: Array, reference: Array, samples: Sequence[Array], others: Sequence[Array] = (), centred: bool = False
) -> Expected:
    """`samples` scatter around `reference`. Each of `others` is one more right answer, with nothing between.

    A bound lies around eager's result, so eager's own error widens it. `centred` spends storage to avoid that.
    """
    flat = [as_real(array).reshape(-1) for array in (eager, reference, *samples, *others)]
    derive = _integers if eager.dtype.kind in "biu" else functools.partial(_floats, centred=centred)
    with np.errstate(all="ignore"):
        bound, answers = derive(flat[0], flat[1], flat[2 : 2 + len(samples)], flat[2 + len(samples) :])
    index, values, bounds = (np.concatenate(part) for part in zip(*answers, strict=True))
    return Expected(
        eager,
        storable(bound).reshape(as_real(eager).shape) if bound.any() else None,
        Alternatives(index, values, storable(bounds)) if index.size else None,
    )


def spread(reference: Array, samples: Sequence[Array]) -> Array:
    """The largest finite distance of any sample, for each element."""
    largest = np.zeros(reference.shape)
    with np.errstate(all="ignore"):
        for sample in samples:
            distance = np.abs(sample.astype(np.float64) - reference.astype(np.float64))
            largest = np.maximum(largest, np.where(np.isfinite(distance), distance, 0.0))
    return np.asarray(largest)


def extremes(reference: Array, samples: Sequence[Array]) -> list[Array]:
    """A few float samples that reach as far as these do, and are NaN or infinite wherever one of these is."""
    finite = [
        sample if np.isfinite(sample).all() else np.where(np.isfinite(sample), sample, reference) for sample in samples
    ]
    found = [functools.reduce(pick, finite) for pick in (np.fmin, np.fmax)]
    if any(ours is not theirs for ours, theirs in zip(finite, samples, strict=True)):
        found += [functools.reduce(pick, samples) for pick in (np.fmin, np.fmax, np.maximum)]
    return found


def storable(bound: Array) -> Array:
    return steps_to_bound(bound_to_steps(bound))


def _floats(
    eager: Array, reference: Array, samples: list[Array], others: list[Array], centred: bool
) -> tuple[Array, list[_Answer]]:
    info = ml_dtypes.finfo(eager.dtype)
    largest, epsilon = float(info.max), float(info.eps)

    def rounded(values: Array) -> Array:
        return values.astype(eager.dtype).astype(np.float64)

    def reach(center: Array, low: Array, high: Array) -> Array:
        return np.asarray(np.nan_to_num(np.maximum(high - center, center - low), nan=0.0, posinf=0.0))

    # An output is rounded once more, so the right answers are the values of its type from `low` to `high`.
    radius = spread(reference, samples)
    low, high = (rounded(np.clip(reference + side * radius, -largest, largest)) for side in (-1, 1))
    center = eager.astype(np.float64)
    slack = (high - low) / 2 + epsilon * np.maximum(np.abs(center), float(info.smallest_normal))
    near = (center >= low - slack) & (center <= high + slack) & np.isfinite(center) & np.isfinite(reference)

    # Far from the reference, errors were not simulated. Those of the tensor at large stand in.
    typical = np.median(radius) if radius.size else 0.0

    def apart(values: Array) -> Array:
        size = np.abs(values.astype(np.float64))
        guess = np.maximum(np.maximum(radius, typical), 4 * epsilon * size) * (radius.any() and eager.itemsize > 1)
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
    narrowed = (sample.astype(eager.dtype) for sample in (reference, *samples))
    edges = [edge.astype(np.float64) for edge in narrowed if not np.isfinite(edge).all()]
    for special in (np.nan, np.inf, -np.inf):
        seen = np.zeros(eager.shape, bool)
        for edge in edges:
            seen |= np.isnan(edge) if np.isnan(special) else edge == special
        values = np.full(eager.shape, special).astype(eager.dtype)
        new = np.flatnonzero(seen & ~within(values, eager, None))
        answers.append((new, values[new], np.zeros(new.size)))
    return bound, answers


def _integers(eager: Array, reference: Array, samples: list[Array], others: list[Array]) -> tuple[Array, list[_Answer]]:
    def distinct(answers: list[Array]) -> tuple[Array, Array]:
        seen = np.sort(np.stack(answers), axis=0)
        new = seen != eager
        new[1:] &= seen[1:] != seen[:-1]
        return seen, new

    many = distinct([reference, *samples])[1].sum(axis=0) > _MOST_INTEGER_ALTERNATIVES
    seen, new = distinct([reference, *samples, *others])
    rows, index = np.nonzero(new & ~many)
    return np.where(many, spread(eager, list(seen)), 0.0), [(index, seen[rows, index], np.zeros(index.size))]
