"""Tells which excerpts are duplicates: those with the same ops and types, whose values are special in the same ways."""

import hashlib
from typing import Any

import numpy as np

from conformance.model.arrays import Array, as_real, type_of
from conformance.sources.capture.recording.excerpt import Excerpt

_HUGE = 1e4  # from here on, an additive mask hides its element


def key_of(excerpt: Excerpt) -> str:
    tensors = [(str(type_of(array)), _traits(array)) for array in excerpt.inputs]
    results = [(str(type_of(array)), _non_finite(array)) for array in excerpt.seen]
    return digest(excerpt.script.instructions, excerpt.script.outputs, tensors, results)


def digest(*parts: Any) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _traits(array: Array) -> list[str]:
    dtype, rows = type_of(array).dtype, np.atleast_1d(array)
    if array.size == 0:
        return []
    if dtype.is_integer:
        return _true(negative=array.min() < 0)
    if not (dtype.is_float or dtype.is_complex):
        return _true(masked_row=not rows.any(axis=-1).all())
    values = _computable(rows)
    largest = values.max(axis=-1)
    return _non_finite(values) + _true(
        masked_row=np.isneginf(largest).any(),
        nearly_masked_row=(np.isfinite(largest) & (largest <= -_HUGE)).any(),
        huge=(np.isfinite(values) & (np.abs(values) >= _HUGE)).any(),
        zero=not values.any(),
    )


def _non_finite(array: Array) -> list[str]:
    values = _computable(array)
    if np.isfinite(values).all():
        return []
    return _true(nan=np.isnan(values).any(), inf=np.isposinf(values).any(), negative_inf=np.isneginf(values).any())


def _computable(array: Array) -> Array:
    return as_real(array) if array.itemsize > 2 else array.astype(np.float32)


def _true(**traits: Any) -> list[str]:
    return [name for name, present in traits.items() if present]
