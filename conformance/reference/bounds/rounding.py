"""Random errors of a given size, on float64 tensors that stand for a narrower type."""

import numpy as np
import torch

from conformance.model.arrays import Array

# Simulated errors are this many times the largest real ones, so that the largest of a few samples is a safe bound:
# with 16 samples of a normal sum, a real implementation that makes every error exceeds it in 1 of 10^7 elements.
AMPLITUDE = 2.5

_MIX = np.uint32(0x9E3779B1), np.uint32(0x85EBCA6B), np.uint32(0xC2B2AE35)


class Rounding:
    """One sample's stream of errors. `used` tells whether any tensor has been changed."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.Generator(np.random.PCG64(seed))
        self.used = False

    def disturb(self, exact: torch.Tensor, error: torch.Tensor, biased: bool = False) -> torch.Tensor:
        """Adds errors of about `error`, with either sign. A `biased` error leans one way over the whole tensor."""
        size = error.nan_to_num(nan=0.0, posinf=0.0).numpy()
        if not size.any():
            return exact
        self.used = True
        result = exact.resolve_conj().resolve_neg().clone()  # composite ops view their intermediates: keep the strides
        values = result.numpy()
        with np.errstate(all="ignore"):
            noise = self._unit(values.real)
            if exact.is_complex():
                noise = noise + 1j * self._unit(values.imag)
            if biased:
                noise = 0.9 * noise + self.random.choice((-0.3, 0.3))
            np.add(values, noise * AMPLITUDE * size, out=values, where=size > 0)
        return result

    def round(self, exact: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        return self.disturb(exact, rounding_error(exact, dtype))

    def scalar(self, value: float, dtype: torch.dtype) -> float:
        """A constant may be held in the tensor's type."""
        return float(self.round(torch.tensor(value, dtype=torch.float64), dtype.to_real()))

    def _unit(self, values: Array) -> Array:
        """Of magnitude 0.5 to 1.5. Equal values round alike, and such errors add up, so this is a hash of the value."""
        state = values.astype(np.float32).view(np.uint32)
        for factor, key in zip(_MIX, self.random.integers(2**32, size=len(_MIX), dtype=np.uint32), strict=True):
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
