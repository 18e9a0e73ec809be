"""Random errors of a given size, on float64 tensors that stand for a narrower type."""

import collections
import functools
from collections.abc import Callable, Hashable

import numpy as np
import torch

from conformance.model.arrays import Array
from conformance.reference.revisions import Part

# Simulated errors are this many times the largest real ones, so that the largest of a few samples is a safe bound:
# with 16 samples of a normal sum, a real implementation that makes every error exceeds it in 1 of 10^7 elements.
AMPLITUDE = 2.5

# A math function or a constant has the same error each time that it is used, so n uses can add up to n errors. Errors
# that are drawn afresh add up to √n, which AMPLITUDE makes up for only while n is small.
_MOST_INDEPENDENT_USES = 8

_SIGN, _LEADING_BITS, _ALL_BITS = 0x80000000, 0xFFFF0000, 0xFFFFFFFF  # of an f32
_MIX = np.uint32(0x9E3779B1), np.uint32(0x85EBCA6B), np.uint32(0xC2B2AE35)


class Rounding:
    """One sample's stream of errors. `used` tells whether any tensor has been changed.

    `parts` collects the parts of the error model that the sample depends on.
    """

    def __init__(self, seed: int, parts: set[str]) -> None:
        self.random = np.random.Generator(np.random.PCG64(seed))
        self.used = False
        self.parts = parts
        self._uses = collections.Counter[Hashable]()
        self._leans: dict[str, Array] = {}
        self._constants: dict[Hashable, torch.Tensor] = {}

    def disturb(self, exact: torch.Tensor, error: torch.Tensor, biased: bool = False) -> torch.Tensor:
        """Adds errors of about `error`, with either sign. A `biased` error leans one way over the whole tensor."""

        def noise(values: Array) -> Array:
            found = _by_component(lambda reals: _hashed(reals, self._keys()), values)
            return 0.9 * found + self.random.choice((-0.3, 0.3)) if biased else found

        return self._add(exact, error, noise)

    def lean(self, function: str, result: torch.Tensor, error: torch.Tensor) -> torch.Tensor:
        """Adds errors of about `error` that are the same at every call of `function`.

        One half is shared by all results of one sign, and the other by results that are within 1% of each other.
        """
        if function not in self._leans:
            self._leans[function] = self._keys()
        keys = self._leans[function]

        def noise(reals: Array) -> Array:
            return np.asarray((_hashed(reals, keys, _SIGN) + _hashed(reals, keys, _LEADING_BITS)) / 2)

        return self._add(result, error, functools.partial(_by_component, noise))

    def is_repeated(self, what: Hashable) -> bool:
        """Counts one more use of a function or a constant, and tells whether its errors must now add up."""
        self._uses[what] += 1
        if is_repeated := self._uses[what] > _MOST_INDEPENDENT_USES:
            self.parts.add(Part.REPEATED_ERRORS)
        return is_repeated

    def round(self, exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        return self.disturb(exact, rounding_error(exact, dtype))

    def constant(self, exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        """One number may be held in the type of the tensor that it meets."""
        if (rounded := self.round(exact, dtype)) is exact:
            return exact
        key = exact.item(), dtype
        first = self._constants.setdefault(key, rounded)
        return first if self.is_repeated(key) else rounded

    def scalar(self, value: float, dtype: torch.dtype) -> float:
        return float(self.constant(torch.tensor(value, dtype=torch.float64), dtype.to_real()))

    def _keys(self) -> Array:
        return self.random.integers(2**32, size=len(_MIX), dtype=np.uint32)

    def _add(self, exact: torch.Tensor, error: torch.Tensor, noise: Callable[[Array], Array]) -> torch.Tensor:
        size = error.nan_to_num(nan=0.0, posinf=0.0).numpy()
        if not size.any():
            return exact
        self.used = True
        result = exact.resolve_conj().resolve_neg().clone()  # composite ops view their intermediates: keep the strides
        values = result.numpy()
        with np.errstate(all="ignore"):
            np.add(values, noise(values) * AMPLITUDE * size, out=values, where=size > 0)
        return result


def _by_component(noise: Callable[[Array], Array], values: Array) -> Array:
    return noise(values.real) + 1j * noise(values.imag) if values.dtype.kind == "c" else noise(values)


def _hashed(values: Array, keys: Array, bits: int = _ALL_BITS) -> Array:
    """Of magnitude 0.5 to 1.5. Equal values round alike, and such errors add up, so this is a hash of their `bits`."""
    state = values.astype(np.float32).view(np.uint32)
    if bits != _ALL_BITS:
        state &= np.uint32(bits)
    for factor, key in zip(_MIX, keys, strict=True):
        state += key
        state ^= state >> 16
        state *= factor
    signed = state.view(np.int32).astype(np.float32)
    signed *= 2.0**-31
    signed += np.copysign(np.float32(0.5), signed)
    return signed


def roundoff(dtype: torch.dtype) -> float:
    """The largest relative error of one rounding."""
    return float(torch.finfo(dtype).eps) / 2


def accumulator(dtype: torch.dtype) -> torch.dtype:
    """The narrowest type that may hold a running sum."""
    return dtype if dtype.to_real().itemsize >= 4 else torch.float32


def spacing_error(exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """How far rounding can move a value of this size. A subnormal may be lost altogether, except in f16 and fp8."""
    size, tiny = exact.abs(), torch.finfo(dtype).smallest_normal
    floor = size.clamp(max=tiny * roundoff(dtype)) if tiny > 1e-10 else torch.where(size < tiny, size, 0.0)
    return torch.maximum(size.mul_(roundoff(dtype)), floor, out=floor)


def rounding_error(exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Like `spacing_error`, but none for a value that the type holds exactly."""
    probe = {torch.float64: torch.float32, torch.complex128: torch.complex64}.get(dtype, dtype)
    if exact.is_complex() != probe.is_complex:
        probe = torch.complex64 if exact.is_complex() else torch.float32
    return torch.where(exact.to(probe).to(exact.dtype) == exact, 0.0, spacing_error(exact, dtype))
