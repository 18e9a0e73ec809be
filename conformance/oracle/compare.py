"""The one place that decides whether results agree with a golden: dtype, then shape, then every element."""

from collections.abc import Sequence

import ml_dtypes
import numpy as np

from conformance.model.arrays import Array, as_real, identical, slices, type_of
from conformance.model.dtype import TensorType
from conformance.model.golden import Call, Digest, Expected
from conformance.model.mismatch import Kind, Mismatch, Role, TensorRef
from conformance.oracle.describe import describe, describe_tiles
from conformance.oracle.digest import recover, wrong_tiles
from conformance.oracle.freedom import canonical

_GRAVITY = {kind: rank for rank, kind in enumerate(Kind)}


def compare(call: Call, outputs: Sequence[Array], arguments: Sequence[Array], number: int = 0) -> Mismatch | None:
    """The gravest mismatch among the `outputs` of call `number` and its `arguments` as they were afterwards."""
    if len(outputs) != len(call.outputs):
        message = f"expected {len(call.outputs)} outputs, got {len(outputs)}"
        return Mismatch(Kind.SHAPE, None, None, message, number)
    for position, (actual, expected) in enumerate(zip(outputs, call.outputs, strict=True)):
        if mismatch := _compare_types(TensorRef(Role.OUTPUT, position), actual, expected.type, number):
            return mismatch
    found = [
        _compare_values(
            TensorRef(Role.OUTPUT, position), canonical(actual, expected, outputs, call.outputs), expected, number
        )
        for position, (actual, expected) in enumerate(zip(outputs, call.outputs, strict=True))
    ]
    for position, (before, after) in enumerate(zip(call.inputs, arguments, strict=True)):
        tensor = TensorRef(Role.ARGUMENT, position)
        if mismatch := _compare_types(tensor, after, type_of(before), number):
            return mismatch
        if position in call.writes:
            found.append(_compare_values(tensor, after, call.writes[position], number))
        else:
            found.append(compare_bits(Kind.CLOBBERED_INPUT, tensor, after, before, number))
    return min(filter(None, found), key=lambda mismatch: _GRAVITY[mismatch.kind], default=None)


def compare_bits(kind: Kind, tensor: TensorRef, actual: Array, expected: Array, number: int = 0) -> Mismatch | None:
    """For tensors of one type that must not differ at all."""
    if identical(actual, expected):
        return None
    got, wanted = as_real(actual), as_real(expected)
    bits = np.dtype(f"u{got.itemsize}")
    wrong = (np.frombuffer(got.tobytes(), bits) != np.frombuffer(wanted.tobytes(), bits)).reshape(got.shape)
    return describe(kind, tensor, number, actual, Expected(expected), wrong)


def wrong_elements(actual: Array, expected: Expected) -> Array:
    """A mask in the shape of `as_real(actual)`."""
    got, wanted = as_real(actual), as_real(expected.values)
    flat, center = got.reshape(-1), wanted.reshape(-1)
    bound = None if expected.bound is None else expected.bound.reshape(-1)
    right = np.concatenate([within(flat[n], center[n], None if bound is None else bound[n]) for n in slices(flat.size)])
    if (others := expected.alternatives) is not None:
        right[others.index[within(flat[others.index], others.values, others.bound)]] = True
    right = right.reshape(got.shape)
    if expected.signed_zeros:
        right = right & ~opposite_zeros(got, wanted)
    return np.asarray(~right)


def opposite_zeros(a: Array, b: Array) -> Array:
    """Where one real array has +0 and the other -0."""
    with np.errstate(invalid="ignore"):
        a, b = a.astype(np.float64), b.astype(np.float64)
    return np.asarray((a == 0) & (b == 0) & (np.signbit(a) != np.signbit(b)))


def within(actual: Array, center: Array, bound: Array | None) -> Array:
    """Elementwise, on real arrays of one dtype. No bound reaches a NaN or an infinity."""
    with np.errstate(all="ignore"):
        if actual.dtype.kind in "biu":
            right = np.asarray(actual == center)
            if bound is not None:
                right |= (bound > 0) & (np.abs(actual.astype(np.float64) - center.astype(np.float64)) <= bound)
            return right
        got, wanted = actual.astype(np.float64), center.astype(np.float64)
        slack = 0.0 if bound is None else bound
        right = (got == wanted) | (np.isnan(got) & np.isnan(wanted)) | (np.abs(got - wanted) <= slack)
        if actual.itemsize > 1:  # fp8 is a storage format, in which subnormals are a good part of the range
            right |= (got == 0) & (np.abs(wanted) - slack < float(ml_dtypes.finfo(actual.dtype).smallest_normal))
        return np.asarray(right)


def far_off(actual: Array, expected: Array) -> Array:
    """Only grades what is wrong anyway: "close" is within 1% of the tensor's magnitude, or 16 ULP of a narrow type."""
    if actual.dtype.kind in "biu":
        return np.asarray(actual != expected)
    with np.errstate(all="ignore"):
        got, wanted = actual.astype(np.float64), expected.astype(np.float64)
        finite = np.abs(wanted[np.isfinite(wanted)])
        close = min(max(0.01, 16 * float(ml_dtypes.finfo(actual.dtype).eps)), 0.125)
        scale = np.maximum(np.abs(wanted), np.median(finite) if finite.size else 0.0)
        return np.asarray(~(np.isfinite(wanted) & (np.abs(got - wanted) <= close * scale)))


def _compare_types(tensor: TensorRef, actual: Array, wanted: TensorType, number: int) -> Mismatch | None:
    if (got := type_of(actual)) == wanted:
        return None
    kind = Kind.SHAPE if got.dtype is wanted.dtype else Kind.DTYPE
    return Mismatch(kind, tensor, wanted, f"{tensor}: expected {wanted}, got {got}", number)


def _compare_values(tensor: TensorRef, actual: Array, expected: Expected, number: int) -> Mismatch | None:
    if expected.digest:
        return _compare_digest(tensor, actual, expected.digest, number)
    if identical(actual, expected.values):
        return None
    wrong = wrong_elements(actual, expected)
    if not wrong.any():
        return None
    return describe(_kind(as_real(actual), as_real(expected.values), wrong), tensor, number, actual, expected, wrong)


def _compare_digest(tensor: TensorRef, actual: Array, digest: Digest, number: int) -> Mismatch | None:
    if not (tiles := wrong_tiles(actual, digest)).any():
        return None
    flat, wanted = sample = recover(actual, digest)
    is_close = flat.size and not far_off(actual.flat[flat], wanted).any()
    kind = Kind.NAN if not np.isfinite(actual).all() else Kind.PRECISION if is_close else Kind.VALUE
    return describe_tiles(kind, tensor, number, actual, digest, tiles, sample)


def _kind(actual: Array, expected: Array, wrong: Array) -> Kind:
    if actual.dtype.kind not in "biu" and not (np.isfinite(actual[wrong]).all() and np.isfinite(expected[wrong]).all()):
        return Kind.NAN
    return Kind.VALUE if far_off(actual, expected)[wrong].any() else Kind.PRECISION
