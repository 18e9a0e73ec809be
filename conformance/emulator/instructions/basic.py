"""LLVM's own instructions and intrinsics on integers, vectors and aggregates.

Where LLVM gives poison or an undefined value, any result is right. These handlers then give what the hardware is
documented to give.
"""

import functools

from conformance.emulator.builder import Node, OpBuilder
from conformance.emulator.instructions.handlers import broadcast, elementwise, handles
from conformance.emulator.llvm_ir import NATIVE_WIDTHS, Instruction
from conformance.emulator.values import (
    Element,
    Value,
    as_element,
    as_number,
    from_bits,
    make_value,
    map_element,
    map_nodes,
    widths,
)

_REGION_SHIFT = 44  # ptrtoint puts a pointer's region above its offset, from this bit on


@elementwise("add")
def add(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return x + y


@elementwise("mul")
def mul(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return x * y


@elementwise("sub", "udiv", "llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax")
def primitive(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return b.integer(op.name.removeprefix("llvm.")[:4], x, y)


@handles("and", "or", "xor")
def bitwise(b: OpBuilder, op: Instruction, x: Value, y: Value) -> Value:
    return map_nodes(functools.partial(b.integer, op.name), x, y)


@elementwise("urem")
def urem(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return x - b.integer("udiv", x, y) * b.integer("umax", y, 1)


def _sign_mask(b: OpBuilder, x: Node) -> Node:
    return b.integer("ashr", x, x.bits - 1)


def _negated_if(x: Node, mask: Node) -> Node:
    return (x ^ mask) - mask


@elementwise("llvm.abs")
def absolute(b: OpBuilder, op: Instruction, x: Node, *_: Node) -> Node:
    return _negated_if(x, _sign_mask(b, x))


@elementwise("sdiv")
def sdiv(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return _negated_if(b.integer("udiv", absolute(b, op, x), absolute(b, op, y)), _sign_mask(b, x ^ y))


@elementwise("srem")
def srem(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    return _negated_if(urem(b, op, absolute(b, op, x), absolute(b, op, y)), _sign_mask(b, x))


@handles("shl", "lshr", "ashr")
def shift(b: OpBuilder, op: Instruction, values: Value, counts: Value) -> Value:
    """For a count that is too large, AMD takes the low bits, with registers of 16 bits or more. NVIDIA clamps it."""
    type = op.result_type
    is_masked = b.arch.masks_shift_counts and type.bits in NATIVE_WIDTHS

    def shifted(x: Element, count: Element) -> Element:
        if type.bits > 64 and op.name != "ashr" and all(part.value is not None for part in count):
            distance = min(type.bits, sum(part.value << 32 * n for n, part in enumerate(count)))
            pieces, skip = ([b.constant(distance, 0), *x], 0) if op.name == "shl" else (x, distance)
            return tuple(b.regroup(pieces, widths(type), skip))
        x, count = as_number(b, x), as_number(b, count)
        if is_masked and (count.value is None or count.value >= type.bits):
            count &= max(type.bits, 16) - 1
        return as_element(b, b.integer(op.name, x, count))

    return [shifted(*pair) for pair in zip(values, counts, strict=True)]


@handles("icmp")
def icmp(b: OpBuilder, op: Instruction, xs: Value, ys: Value) -> Value:
    relation = op.words[0]

    def compared(x: Element, y: Element) -> Node:
        if isinstance(x, Node):
            return b.compare(relation, x, y)
        if op.operand_type().space is not None:
            return b.compare(relation, _address(b, x), _address(b, y))
        if relation in ("eq", "ne"):
            parts = [b.compare(relation, *pair) for pair in zip(x, y, strict=True)]
            return functools.reduce(Node.__and__ if relation == "eq" else Node.__or__, parts)
        return b.compare(relation, as_number(b, x), as_number(b, y))

    return [compared(*pair) for pair in zip(xs, ys, strict=True)]


def _address(b: OpBuilder, pointer: Element) -> Node:
    offset, region, *_ = pointer
    return (b.resize(region, 64) << _REGION_SHIFT) + b.resize(offset, 64, is_signed=True)


@handles("ptrtoint")
def ptrtoint(b: OpBuilder, op: Instruction, pointers: Value) -> Value:
    return [as_element(b, b.resize(_address(b, pointer), op.result_type.bits)) for pointer in pointers]


@handles("trunc", "zext")
def resize(b: OpBuilder, op: Instruction, values: Value) -> Value:
    type = op.result_type
    if max(type.bits, op.operand_type().bits) <= 64:
        return [b.resize(x, type.bits) for x in values]
    return [from_bits(b, [x], type.element)[0] for x in values]


@elementwise("sext")
def sext(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return as_number(b, (b.resize(x, op.result_type.bits, is_signed=True),))  # which refuses over 128 bits


@elementwise("llvm.ucmp", "llvm.scmp")
def three_way(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    above, below = (b.resize(b.compare(op.name[5] + side, x, y), op.result_type.bits) for side in ("gt", "lt"))
    return above - below


@elementwise(*(f"llvm.{sign}{name}.with.overflow" for sign in "us" for name in ("add", "sub", "mul")))
def with_overflow(b: OpBuilder, op: Instruction, x: Node, y: Node) -> tuple[Node, Node]:
    is_signed, name = op.name[5] == "s", op.name[6:9]
    result = b.integer(name, x, y)
    if name == "mul":  # after an overflow, dividing does not undo the product, except for INT_MIN * -1
        is_lost = b.compare("ne", sdiv(b, op, result, y) if is_signed else b.integer("udiv", result, y), x)
        if is_signed:
            is_lost |= b.compare("eq", x, 1 << x.bits - 1) & b.compare("eq", y, -1)
        return result, is_lost & b.compare("ne", y, 0)
    if not is_signed:
        return result, b.compare("ult", result, x) if name == "add" else b.compare("ult", x, y)
    return result, b.compare("slt", (x ^ result) & (y ^ result if name == "add" else x ^ y), 0)


@elementwise("llvm.uadd.sat", "llvm.usub.sat", "llvm.sadd.sat", "llvm.ssub.sat")
def saturating(b: OpBuilder, op: Instruction, x: Node, y: Node) -> Node:
    result, overflows = with_overflow(b, op, x, y)
    if op.name[5] == "s":
        return b.select(overflows, _sign_mask(b, x) ^ (1 << x.bits - 1) - 1, result)
    return b.select(overflows, b.constant(x.bits, -1 if "add" in op.name else 0), result)


@elementwise("llvm.fshl", "llvm.fshr")
def funnel_shift(b: OpBuilder, op: Instruction, high: Node, low: Node, count: Node) -> Node:
    width = b.constant(high.bits, high.bits)
    count = count & high.bits - 1 if high.bits.bit_count() == 1 else urem(b, op, count, width)
    return high << count | low >> width - count if op.name[8] == "l" else high << width - count | low >> count


@elementwise("llvm.ctpop", "llvm.ctlz")
def count_bits(b: OpBuilder, op: Instruction, x: Node, *_: Node) -> Node:
    return b.integer(op.name.split(".")[1], x, 0)


@elementwise("llvm.cttz")
def cttz(b: OpBuilder, op: Instruction, x: Node, _: Node) -> Node:
    return b.count_trailing_zeros(x)


@elementwise("llvm.bitreverse", "llvm.bswap")
def reverse(b: OpBuilder, op: Instruction, x: Node) -> Node:
    return b.join(b.split([x], 8 if "bswap" in op.name else 1)[::-1])


@handles(*(f"llvm.vector.reduce.{name}" for name in "add mul and or xor umin umax smin smax".split()))
def reduce(b: OpBuilder, op: Instruction, vector: Value) -> Value:
    combine = functools.partial(b.integer, op.name.split(".")[3])
    return [as_element(b, functools.reduce(combine, (as_number(b, x) for x in vector)))]


@handles(
    *("llvm.lifetime.*", "llvm.experimental.noalias.scope.decl", "llvm.amdgcn.sched.*"),
    *("llvm.amdgcn.s.setprio", "llvm.amdgcn.iglp.opt", "llvm.amdgcn.wave.barrier", "llvm.nvvm.bar.warp.sync"),
)
def no_op(b: OpBuilder, op: Instruction, *_: Value) -> None:
    """These have no effect that the emulator can observe."""


@handles("llvm.assume")
def assume(b: OpBuilder, op: Instruction, condition: Value) -> None:
    if condition[0].value != 1:
        b.effect("assume", condition[0], x=b.block.number)


@handles("freeze")
def freeze(b: OpBuilder, op: Instruction, x: Value) -> Value:
    return x


@handles("select")
def select(b: OpBuilder, op: Instruction, condition: Value, yes: Value, no: Value) -> Value:
    return [map_element(functools.partial(b.select, each), *pair) for each, *pair in broadcast([condition, yes, no])]


@handles("bitcast")
def bitcast(b: OpBuilder, op: Instruction, x: Value) -> Value:
    return x if op.operand_type().bits == op.result_type.bits else from_bits(b, x, op.result_type)


@handles("llvm.stepvector")
def stepvector(b: OpBuilder, op: Instruction) -> Value:
    return [b.constant(op.result_type.bits, n) for n in range(op.result_type.count)]


@handles("shufflevector")
def shufflevector(b: OpBuilder, op: Instruction, first: Value, second: Value, mask: Value) -> Value:
    both, poison = first + second, make_value(op.result_type.element, b.undefined)[0]
    return [both[index.value] if index.value < len(both) else poison for index in mask]


@handles("extractelement")
def extractelement(b: OpBuilder, op: Instruction, vector: Value, index: Value) -> Value:
    if (known := index[0].value) is not None:
        return [vector[known]] if known < len(vector) else make_value(op.type, b.undefined)
    element, position = vector[-1:], b.resize(index[0], max(index[0].bits, 32))
    for n, candidate in enumerate(vector[:-1]):
        element = select(b, op, [b.compare("eq", position, n)], [candidate], element)
    return element


@handles("insertelement")
def insertelement(b: OpBuilder, op: Instruction, vector: Value, element: Value, index: Value) -> Value:
    if (known := index[0].value) is not None:
        return vector[:known] + element + vector[known + 1 :] if known < len(vector) else vector
    position = b.resize(index[0], max(index[0].bits, 32))
    return select(b, op, [b.compare("eq", position, n) for n in range(len(vector))], element, vector)


@handles("aggregate")
def aggregate(b: OpBuilder, op: Instruction, *members: Value) -> Value:
    """The parser makes this instruction from a constant struct or array, whose members may be addresses."""
    return list(members)


@handles("extractvalue")
def extractvalue(b: OpBuilder, op: Instruction, aggregate: Value) -> Value:
    for index in op.words:
        aggregate = aggregate[int(index)]
    return aggregate


@handles("insertvalue")
def insertvalue(b: OpBuilder, op: Instruction, aggregate: Value, member: Value) -> Value:
    def inserted(within: Value, indices: tuple[str, ...]) -> Value:
        if not indices:
            return member
        n = int(indices[0])
        return [*within[:n], inserted(within[n], indices[1:]), *within[n + 1 :]]

    return inserted(aggregate, op.words)
