"""Adds random errors of a given size to float64 tensors that stand for a narrower type."""

import collections
import functools
import itertools
import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

import numpy as np
import torch

from conformance.model.tensor import Array
from conformance.reference.revisions import Part
from conformance.reference.tensors import Formula, chunks

# Simulated errors are this many times the largest real ones, so that the largest of a few samples is a safe bound:
# with 16 samples of a normal sum, a real implementation that makes every error exceeds it in 1 of 10^7 elements.
AMPLITUDE = 2.5
UNBIASED = 0.9  # the share of a biased error that differs from element to element

# A math function or a constant has the same error each time that it is used, so n uses can add up to n errors. Errors
# that are drawn afresh add up to √n, which AMPLITUDE makes up for only while n is small.
_MAX_INDEPENDENT_USES = 8

_SIGN, _LEADING_BITS, _ALL_BITS = 0x80000000, 0xFFFF0000, 0xFFFFFFFF  # of an f32
_HALF = np.float32(0.5).view(np.uint32)
_MIX = np.uint32(0x9E3779B1), np.uint32(0x85EBCA6B), np.uint32(0xC2B2AE35)


class RandomErrors:
    """The stream of errors of one sample. All samples of a call share `parts` and `sum_errors`."""

    def __init__(self, seed: int, parts: set[str], sum_errors: dict[Any, Any]) -> None:
        self.random = np.random.Generator(np.random.PCG64(seed))
        self.changed_a_value = False
        self.parts = parts  # collects the parts of the error model that are used
        self.sum_errors = sum_errors  # caches the size of each sum's error, which costs more than the sum itself
        self.sum_numbers = itertools.count()
        self._uses = collections.Counter[Hashable]()
        self._repeated_keys: dict[str, Array] = {}
        self._constants: dict[Hashable, torch.Tensor] = {}

    def perturb(
        self, exact: torch.Tensor, error: torch.Tensor | Formula, *operands: torch.Tensor, biased: bool = False
    ) -> torch.Tensor:
        """Adds errors of about `error`, with either sign. Part of a `biased` error has one sign over the whole tensor.

        If `error` is a formula, it gets the values of `exact` and of `operands`.
        """
        if isinstance(error, torch.Tensor):
            return self.perturb(exact, lambda _, size: size, error, biased=biased)

        def draw() -> Formula:
            keys = [self._keys() for _ in range(1 + exact.is_complex())]
            noise = functools.partial(_by_component, _hashed, keys)
            if not biased:
                return noise
            bias = self.bias()
            return lambda values: UNBIASED * noise(values) + bias

        return self._add(exact, error, operands, draw)

    def bias(self) -> np.float64:
        """Draws the share of a biased error that all elements of a tensor have in common."""
        return np.float64(self.random.choice((-0.3, 0.3)))

    def repeat(self, function: str, result: torch.Tensor, error: Formula, *operands: torch.Tensor) -> torch.Tensor:
        """Adds errors of about `error` that are the same at every call of `function`.

        One half of each error is shared by all results of one sign, and the other by results within 1% of each other.
        """
        if function not in self._repeated_keys:
            self._repeated_keys[function] = self._keys()
        keys = [self._repeated_keys[function]] * 2
        return self._add(result, error, operands, lambda: functools.partial(_by_component, _shared, keys))

    def is_repeated(self, what: Hashable) -> bool:
        """Counts one more use of a function or a constant, and tells whether its errors must now add up."""
        self._uses[what] += 1
        if is_repeated := self._uses[what] > _MAX_INDEPENDENT_USES:
            self.parts.add(Part.REPEATED_ERRORS)
        return is_repeated

    def round(self, exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        return self.perturb(exact, lambda values: rounding_error(values, dtype))

    def constant(self, exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        """A single number may be rounded to the type of the tensor that it is combined with."""
        if (rounded := self.round(exact, dtype)) is exact:
            return exact
        key = exact.item(), dtype
        first = self._constants.setdefault(key, rounded)
        return first if self.is_repeated(key) else rounded

    def scalar(self, value: float, dtype: torch.dtype) -> float:
        return float(self.constant(torch.tensor(value, dtype=torch.float64), dtype.to_real()))

    def replays(self, count: int) -> Iterator[int]:
        """Like `range`, but restores the present state before each number, so the tiles of one op count as one use."""
        state, uses, keys = self.random.bit_generator.state, self._uses, self._repeated_keys
        for number in range(count):
            self.random.bit_generator.state, self._uses, self._repeated_keys = state, uses.copy(), keys.copy()
            yield number

    def _keys(self) -> Array:
        return self.random.integers(2**32, size=len(_MIX), dtype=np.uint32)

    def _add(
        self, exact: torch.Tensor, error: Formula, operands: Sequence[torch.Tensor], draw: Callable[[], Formula]
    ) -> torch.Tensor:
        """`draw` gives the noise. If every error is zero, `draw` is not called and `exact` itself is returned."""
        result, noise = torch.empty_like(exact), None  # composite ops view their intermediates: keep the strides
        with np.errstate(all="ignore"):
            for values, *others, out in chunks(exact, *operands, out=result):
                size = error(values, *others)
                if not (largest := size.max()) < math.inf:
                    largest = (size := np.where(size < math.inf, size, 0)).max()
                if largest > 0:
                    noise = noise or draw()
                    np.multiply(noise(values) * AMPLITUDE, size, out=out)
                    np.subtract(values, np.subtract(0, out, out=out), out=out)  # adding 0 would turn -0 into +0
                else:
                    out[...] = values
        self.changed_a_value |= noise is not None
        return result if noise else exact


def _by_component(noise: Formula, keys: Sequence[Array], values: Array) -> Array:
    if values.dtype.kind == "c":
        return noise(values.real, keys[0]) + 1j * noise(values.imag, keys[1])
    return noise(values, keys[0])


def _shared(values: Array, keys: Array) -> Array:
    return np.asarray((_hashed(values, keys, _SIGN) + _hashed(values, keys, _LEADING_BITS)) / 2)


def _hashed(values: Array, keys: Array, bits: int = _ALL_BITS) -> Array:
    """Returns noise of magnitude 0.5 to 1.5. It is a hash of each value's `bits`, since equal values round alike."""
    state = values.astype(np.float32).view(np.uint32)
    if bits != _ALL_BITS:
        state &= np.uint32(bits)
    for factor, key in zip(_MIX, keys, strict=True):
        state += key
        state ^= state >> 16
        state *= factor
    signed = state.view(np.int32).astype(np.float32)
    signed *= 2.0**-31
    state &= np.uint32(_SIGN)
    state |= _HALF
    signed += state.view(np.float32)  # np.copysign would take a third of the time
    return signed


@functools.cache
def roundoff(dtype: torch.dtype) -> float:
    """Returns the largest relative error of one rounding."""
    return float(torch.finfo(dtype).eps) / 2


def accumulator(dtype: torch.dtype) -> torch.dtype:
    """Returns the narrowest type that may hold a running sum."""
    return dtype if dtype.to_real().itemsize >= 4 else torch.float32


def spacing_error(exact: Array, dtype: torch.dtype) -> Array:
    """Returns how far rounding can move each value. A subnormal may be lost altogether, except in f16 and fp8."""
    size, tiny = np.abs(exact), torch.finfo(dtype).smallest_normal
    error: Array = size * roundoff(dtype)
    if size.min() >= tiny:
        return error
    floor = np.minimum(size, tiny * roundoff(dtype)) if tiny > 1e-10 else size * (size < tiny)
    return np.asarray(np.maximum(error, floor))


def rounding_error(exact: Array, dtype: torch.dtype) -> Array:
    """Like `spacing_error`, but zero for a value that both the type and f32 hold exactly."""
    error, is_complex = spacing_error(exact, dtype), exact.dtype.kind == "c"
    narrowed = exact.astype(np.complex64 if is_complex else np.float32)
    if not (held := narrowed == exact).any():
        return error
    if dtype.to_real().itemsize < 4 and dtype.is_complex == is_complex:
        tensor = torch.from_numpy(narrowed)
        held &= tensor.to(dtype).to(tensor.dtype).numpy() == narrowed
    return np.asarray(error * ~held)
