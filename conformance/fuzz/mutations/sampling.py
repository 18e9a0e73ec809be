"""Draws random choices and inputs. An op may accept only some values, so new ones stay in the range of the old."""

import math
from collections.abc import Sequence
from typing import TypeVar

import ml_dtypes
import numpy as np
from numpy.random import Generator

from conformance.model.tensor import Array

_T = TypeVar("_T")

_ORDINARY = 1e4  # a float of larger magnitude is there on purpose


def pick(rng: Generator, options: Sequence[_T]) -> _T:
    return options[int(rng.integers(len(options)))]


def shuffled(rng: Generator, options: Sequence[_T]) -> list[_T]:
    return [options[n] for n in rng.permutation(len(options))]


def like(rng: Generator, old: Array, shape: Sequence[int], limit: int | None = None) -> Array:
    """Draws values in the range of `old`. With a `limit`, wide integers are indices into an axis of that size."""
    if old.dtype.kind == "c":
        return np.asarray(like(rng, old.real, shape) + 1j * like(rng, old.imag, shape), old.dtype)
    if old.dtype.kind == "b":
        return np.asarray(rng.random(shape) < np.clip(old.mean() if old.size else 0.5, 0.2, 0.8))
    new = np.asarray(_integers(rng, old, shape, limit) if old.dtype.kind in "iu" else _floats(rng, old, shape))
    is_sorted = old.ndim and len(shape) and old.shape[-1] > 3 and (old[..., 1:] > old[..., :-1]).all()
    return (np.sort(new) if is_sorted else new).astype(old.dtype)


def with_special_values(rng: Generator, old: Array) -> Array:
    """Replaces a few elements by a special value, or rounds all of them so that there are ties."""
    if old.dtype.kind in "iu":
        limits = np.iinfo(old.dtype)
        special: Sequence[float] = pick(rng, [[0], [1], [limits.max, limits.max - 1], [limits.min + 1]])
    else:
        largest = float(ml_dtypes.finfo(old.dtype).max) ** 0.4
        special = pick(rng, [[0.0, -0.0], [1.0, -1.0], [0.5, 1.5, 2.5], [-np.inf], [np.inf], [np.nan], [largest], []])
    new = old.flatten()
    if not special:
        return np.round(new.astype(np.float64)).astype(old.dtype).reshape(old.shape)
    places = [0, new.size - 1, *rng.integers(new.size, size=new.size // 64)]
    new[places[int(rng.integers(2)) :]] = np.array(pick(rng, special)).astype(old.dtype)
    return new.reshape(old.shape)


def _integers(rng: Generator, old: Array, shape: Sequence[int], limit: int | None) -> Array:
    low, high = (int(old.min()), int(old.max())) if old.size else (0, 0)
    if limit and old.itemsize >= 4:
        low, high = 0, limit - 1
    count = math.prod(shape)
    if np.unique(old).size == old.size and count <= high - low + 1 < 1 << 20:  # indices that must not collide
        return (low + rng.permutation(high - low + 1)[:count]).reshape(shape)
    return np.asarray(rng.integers(low, high, shape, old.dtype, endpoint=True))


def _floats(rng: Generator, old: Array, shape: Sequence[int]) -> Array:
    values = old.astype(np.float64).ravel()
    if not (np.abs(values) < _ORDINARY).all():  # a mask, or a case that tests extreme values
        return np.asarray(rng.choice(values, shape))
    low, high = (values.min(), values.max()) if values.any() else (-1.0, 1.0)
    if values.size < 4:
        low, high = min(low, low / 2), max(high, high / 2)
    return np.asarray(rng.uniform(low, high, shape))
