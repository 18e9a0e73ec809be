"""Integer instructions and intrinsics.

Where LLVM says poison or undefined, any result is right. These give what the hardware is documented to give.
"""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.emulator.instructions.meaning import elementwise, operand_type, result_type, sees_taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.values import Value, joined, parts, signed, tainted, wrapped
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine

_RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "gt", "ge", "lt", "le")}
_MODULAR: dict[str, Callable[[Array, Array], Any]] = {"add": np.add, "sub": np.subtract, "mul": np.multiply}


def _numbers(x: Array) -> Array:
    return x.astype(np.uint8) if x.dtype == bool else x


def _signed(op: Instruction, *operands: Array) -> list[Array]:
    return [signed(x, operand_type(op).bits) for x in operands]


@elementwise(*_MODULAR)
def modular(op: Instruction, a: Array, b: Array) -> Array:
    return wrapped(_MODULAR[op.name](_numbers(a), _numbers(b)), result_type(op))


@elementwise("udiv", "urem")
def unsigned_division(op: Instruction, a: Array, b: Array) -> Array:
    a, b = _numbers(a), np.maximum(_numbers(b), 1)
    return wrapped(a // b if op.name == "udiv" else a % b, result_type(op))


@elementwise("sdiv", "srem")
def signed_division(op: Instruction, a: Array, b: Array) -> Array:
    """Towards zero."""
    a, b = _signed(op, a, b)
    b = np.where(b == 0, 1, b)
    quotient = a // b + ((a % b != 0) & ((a < 0) != (b < 0))).astype(a.dtype)
    return wrapped(quotient if op.name == "sdiv" else a - quotient * b, result_type(op))


@elementwise("shl", "lshr", "ashr")
def shift(machine: "Machine", op: Instruction, a: Array, count: Array) -> Array:
    """AMD takes the low bits of a count that is too large, with no register below 16 bits. NVIDIA clamps it."""
    type, count = result_type(op), _numbers(count)
    if type.is_native and machine.lanes.launch.arch.masks_shift_counts:
        count = count & max(type.bits, 16) - 1
    elif type.dtype == object:
        count = np.minimum(count, type.bits)
    if op.name == "ashr":
        a = signed(a, type.bits)
        return wrapped(a >> np.minimum(count, type.bits - 1).astype(a.dtype), type)
    return wrapped(_numbers(a) << count if op.name == "shl" else _numbers(a) >> count, type)


@elementwise("xor")
def xor(op: Instruction, a: Array, b: Array) -> Any:
    return a ^ b


@sees_taint("and", "or")
def and_or(op: Instruction, left: Value, right: Value) -> Value:
    """A clean operand that decides the result by itself clears the other's taint."""
    (a, a_origin), (b, b_origin) = parts(left), parts(right)
    result = a & b if op.name == "and" else a | b
    if a_origin is None and b_origin is None:
        return result
    decisive = 0 if op.name == "and" else (1 << result_type(op).bits) - 1
    origin = joined([a_origin, b_origin])
    for x, own in ((a, a_origin), (b, b_origin)):
        origin = origin * ~((x == decisive) & (True if own is None else own == 0))
    return tainted(result, origin)


@elementwise("icmp")
def icmp(op: Instruction, a: Array, b: Array) -> Any:
    predicate = op.words[0]
    return _RELATIONS[predicate[-2:]](*(_signed(op, a, b) if predicate[0] == "s" else (a, b)))


@elementwise("trunc", "zext", "ptrtoint")
def resize(op: Instruction, x: Array) -> Array:
    return wrapped(x, result_type(op))


@elementwise("sext")
def sext(op: Instruction, x: Array) -> Array:
    return wrapped(signed(x, operand_type(op).bits), result_type(op))


@elementwise("llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax")
def extreme(op: Instruction, a: Array, b: Array) -> Array:
    pick = np.minimum if op.name[6:9] == "min" else np.maximum
    return wrapped(pick(*(_signed(op, a, b) if op.name[5] == "s" else (a, b))), result_type(op))


@elementwise("llvm.abs")
def absolute(op: Instruction, x: Array, _: Array) -> Array:
    return wrapped(np.abs(*_signed(op, x)), result_type(op))


@elementwise("llvm.ucmp", "llvm.scmp")
def three_way(op: Instruction, a: Array, b: Array) -> Array:
    a, b = _signed(op, a, b) if op.name[5] == "s" else (a, b)
    return wrapped((a > b).astype(np.int8) - (a < b), result_type(op))


def _exactly(op: Instruction, a: Array, b: Array) -> tuple[Array, int, int]:
    """For intrinsics such as `llvm.sadd.sat`: the result with no limit on its width, and the type's range."""
    bits, is_signed = operand_type(op).bits, op.name[5] == "s"
    a, b = (x.astype(object) for x in (_signed(op, a, b) if is_signed else (a, b)))
    low = -(1 << bits - 1) * is_signed
    return _MODULAR[op.name[6:9]](a, b), low, low + (1 << bits) - 1


@elementwise("llvm.uadd.sat", "llvm.usub.sat", "llvm.sadd.sat", "llvm.ssub.sat")
def saturating(op: Instruction, a: Array, b: Array) -> Array:
    return wrapped(np.clip(*_exactly(op, a, b)), result_type(op))


@elementwise(*(f"llvm.{sign}{name}.with.overflow" for sign in "us" for name in _MODULAR))
def with_overflow(op: Instruction, a: Array, b: Array) -> tuple[Array, Array]:
    exact, low, high = _exactly(op, a, b)
    return wrapped(exact, operand_type(op)), (exact < low) | (exact > high)


@elementwise("llvm.fshl", "llvm.fshr")
def funnel_shift(op: Instruction, high: Array, low: Array, count: Array) -> Array:
    type = result_type(op)
    wide = np.uint64 if type.bits <= 32 else object
    both, count = high.astype(wide) << type.bits | low.astype(wide), count.astype(wide) % type.bits
    return wrapped(both >> (type.bits - count if op.name[8] == "l" else count), type)


def _bits_of(op: Instruction, x: Array) -> Array:
    """Along a new last axis, from the lowest."""
    positions = np.arange(operand_type(op).bits).astype(_numbers(x).dtype)
    bits: Array = (_numbers(x)[..., None] >> positions & 1).astype(bool)
    return bits


@elementwise("llvm.ctpop")
def ctpop(op: Instruction, x: Array) -> Array:
    return wrapped(_bits_of(op, x).sum(axis=-1), result_type(op))


@elementwise("llvm.ctlz", "llvm.cttz")
def count_zeros(op: Instruction, x: Array, _: Array) -> Array:
    bits = _bits_of(op, x)[..., :: -1 if op.name[7] == "l" else 1]
    return wrapped(np.where(x == 0, bits.shape[-1], bits.argmax(axis=-1)), result_type(op))


@elementwise("llvm.bitreverse")
def bitreverse(op: Instruction, x: Array) -> Array:
    bits = _bits_of(op, x).astype(_numbers(x).dtype)
    positions = np.arange(bits.shape[-1]).astype(bits.dtype)
    return wrapped(np.bitwise_or.reduce(bits << positions[::-1], axis=-1), result_type(op))


@elementwise("llvm.bswap")
def bswap(op: Instruction, x: Array) -> Array:
    return wrapped(x.byteswap() >> x.itemsize * 8 - result_type(op).bits, result_type(op))


_REDUCTIONS: dict[str, np.ufunc] = {
    **{"add": np.add, "mul": np.multiply, "and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
    **{"umin": np.minimum, "umax": np.maximum, "smin": np.minimum, "smax": np.maximum},
}


@elementwise(*(f"llvm.vector.reduce.{name}" for name in _REDUCTIONS))
def reduce(op: Instruction, x: Array) -> Array:
    name = op.name.split(".")[3]
    x = _signed(op, x)[0] if name[0] == "s" else _numbers(x)
    return wrapped(_REDUCTIONS[name].reduce(x, axis=1, keepdims=True, dtype=x.dtype), result_type(op))
