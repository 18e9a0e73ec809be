"""Integer instructions and intrinsics.

Where LLVM says poison or undefined, any result is right. These give what the hardware is documented to give.
"""

import functools

from conformance.emulator.code import bits
from conformance.emulator.code.builder import Node
from conformance.emulator.instructions.meaning import Context, elementwise, operand_type, result_type, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.values import Element, Value, as_element, as_number, each_node, nodes_of, widths

_REGION_SHIFT = 44  # of a pointer that is turned into an integer


@elementwise("add")
def add(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return x + y


@elementwise("mul")
def mul(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return x * y


@elementwise("sub", "udiv", "llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax")
def primitive(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return b.integer(op.name.removeprefix("llvm.")[:4], x, y)


@whole("and", "or", "xor")
def bitwise(b: Context, op: Instruction, x: Value, y: Value) -> Value:
    result: Value = each_node(functools.partial(b.integer, op.name), x, y)
    return result


@elementwise("urem")
def urem(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return x - b.integer("udiv", x, y) * b.integer("umax", y, 1)


def _sign_mask(b: Context, x: Node) -> Node:
    return b.integer("ashr", x, x.bits - 1)


def _negated_if(x: Node, mask: Node) -> Node:
    return (x ^ mask) - mask


@elementwise("llvm.abs")
def absolute(b: Context, op: Instruction, x: Node, *_: Node) -> Node:
    return _negated_if(x, _sign_mask(b, x))


@elementwise("sdiv")
def sdiv(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    """Towards zero."""
    return _negated_if(b.integer("udiv", absolute(b, op, x), absolute(b, op, y)), _sign_mask(b, x ^ y))


@elementwise("srem")
def srem(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    return _negated_if(urem(b, op, absolute(b, op, x), absolute(b, op, y)), _sign_mask(b, x))


@whole("shl", "lshr", "ashr")
def shift(b: Context, op: Instruction, values: Value, counts: Value) -> Value:
    """AMD takes the low bits of a count that is too large, with no register below 16 bits. NVIDIA clamps it."""
    type = result_type(op)

    def shifted(x: Element, count: Element) -> Element:
        if type.bits > 64 and op.name != "ashr" and all(part.value is not None for part in count):
            distance = min(type.bits, sum(part.value << 32 * n for n, part in enumerate(count)))
            pieces, skip = ([b.constant(distance, 0), *x], 0) if op.name == "shl" else (x, distance)
            return tuple(bits.regrouped(b, pieces, widths(type), skip))
        x, count = as_number(b, x), as_number(b, count)
        if type.is_native and b.arch.masks_shift_counts and (count.value is None or count.value >= type.bits):
            count &= max(type.bits, 16) - 1
        return as_element(b, b.integer(op.name, x, count))

    return [shifted(*pair) for pair in zip(values, counts, strict=True)]


@whole("icmp")
def icmp(b: Context, op: Instruction, xs: Value, ys: Value) -> Value:
    relation = op.words[0]

    def compared(x: Element, y: Element) -> Node:
        if isinstance(x, Node):
            return b.compare(relation, x, y)
        if operand_type(op).space is not None:
            return b.compare(relation, _address(b, x), _address(b, y))
        if relation in ("eq", "ne"):
            parts = [b.compare(relation, *pair) for pair in zip(x, y, strict=True)]
            return functools.reduce(Node.__and__ if relation == "eq" else Node.__or__, parts)
        return b.compare(relation, as_number(b, x), as_number(b, y))

    return [compared(*pair) for pair in zip(xs, ys, strict=True)]


def _address(b: Context, pointer: Element) -> Node:
    offset, region, *_ = pointer
    return (b.resize(region, 64) << _REGION_SHIFT) + b.resize(offset, 64, is_signed=True)


@whole("ptrtoint")
def ptrtoint(b: Context, op: Instruction, pointers: Value) -> Value:
    return [as_element(b, b.resize(_address(b, pointer), result_type(op).bits)) for pointer in pointers]


@whole("trunc", "zext")
def resize(b: Context, op: Instruction, values: Value) -> Value:
    type = result_type(op)
    if max(type.bits, operand_type(op).bits) <= 64:
        return [b.resize(x, type.bits) for x in values]
    parts = [bits.regrouped(b, [*nodes_of(x)], widths(type)) for x in values]
    return [each[0] if len(each) == 1 else tuple(each) for each in parts]


@elementwise("sext")
def sext(b: Context, op: Instruction, x: Node) -> Node:
    return as_number(b, (b.resize(x, result_type(op).bits, is_signed=True),))


@elementwise("llvm.ucmp", "llvm.scmp")
def three_way(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    above, below = (b.resize(b.compare(op.name[5] + side, x, y), result_type(op).bits) for side in ("gt", "lt"))
    return above - below


@elementwise(*(f"llvm.{sign}{name}.with.overflow" for sign in "us" for name in ("add", "sub", "mul")))
def with_overflow(b: Context, op: Instruction, x: Node, y: Node) -> tuple[Node, Node]:
    is_signed, name = op.name[5] == "s", op.name[6:9]
    result = b.integer(name, x, y)
    if name == "mul":  # then dividing does not undo it. The least number times -1 is the one exception
        is_lost = b.compare("ne", sdiv(b, op, result, y) if is_signed else b.integer("udiv", result, y), x)
        if is_signed:
            is_lost |= b.compare("eq", x, 1 << x.bits - 1) & b.compare("eq", y, -1)
        return result, is_lost & b.compare("ne", y, 0)
    if not is_signed:
        return result, b.compare("ult", result, x) if name == "add" else b.compare("ult", x, y)
    return result, b.compare("slt", (x ^ result) & (y ^ result if name == "add" else x ^ y), 0)


@elementwise("llvm.uadd.sat", "llvm.usub.sat", "llvm.sadd.sat", "llvm.ssub.sat")
def saturating(b: Context, op: Instruction, x: Node, y: Node) -> Node:
    result, overflows = with_overflow(b, op, x, y)
    if op.name[5] == "s":
        return b.select(overflows, _sign_mask(b, x) ^ (1 << x.bits - 1) - 1, result)
    return b.select(overflows, b.constant(x.bits, -1 if "add" in op.name else 0), result)


@elementwise("llvm.fshl", "llvm.fshr")
def funnel_shift(b: Context, op: Instruction, high: Node, low: Node, count: Node) -> Node:
    width = b.constant(high.bits, high.bits)
    count = count & high.bits - 1 if high.bits.bit_count() == 1 else urem(b, op, count, width)
    return high << count | low >> width - count if op.name[8] == "l" else high << width - count | low >> count


@elementwise("llvm.ctpop", "llvm.ctlz")
def count_bits(b: Context, op: Instruction, x: Node, *_: Node) -> Node:
    return b.integer(op.name.split(".")[1], x, 0)


@elementwise("llvm.cttz")
def cttz(b: Context, op: Instruction, x: Node, _: Node) -> Node:
    return b.count_trailing_zeros(x)


@elementwise("llvm.bitreverse", "llvm.bswap")
def reverse(b: Context, op: Instruction, x: Node) -> Node:
    return bits.joined(b, bits.split(b, [x], 8 if "bswap" in op.name else 1)[::-1])


@whole(*(f"llvm.vector.reduce.{name}" for name in "add mul and or xor umin umax smin smax".split()))
def reduce(b: Context, op: Instruction, vector: Value) -> Value:
    combine = functools.partial(b.integer, op.name.split(".")[3])
    return [as_element(b, functools.reduce(combine, (as_number(b, x) for x in vector)))]
