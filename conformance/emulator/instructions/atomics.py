"""Atomic read-modify-write instructions. Lanes take turns, the lowest first, and so do waves and workgroups."""

import functools
from collections.abc import Callable

from conformance.emulator.code.builder import Node
from conformance.emulator.instructions import access
from conformance.emulator.instructions.access import Kind
from conformance.emulator.instructions.meaning import Context, meaning_of, operand_type, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value, each_node, from_bits, made_of, nodes_of

_OPERATIONS = {
    **{name: name for name in ("add", "sub", "and", "or", "xor", "fadd", "fsub")},
    **{"max": "llvm.smax", "min": "llvm.smin", "umax": "llvm.umax", "umin": "llvm.umin"},
    **{"fmax": "llvm.maxnum", "fmin": "llvm.minnum", "fmaximum": "llvm.maximum", "fminimum": "llvm.minimum"},
}


@whole("atomicrmw")
def read_modify_write(b: Context, op: Instruction, pointer: Value, value: Value) -> Value:
    """IREE stores an element narrower than a byte with `and` and `or`, so these two make an unwritten byte written."""
    if (kind := op.words[0]) == "xchg":
        return _update(b, op, pointer, lambda old, turn: (value, turn))
    if kind not in _OPERATIONS:
        raise not_modelled(f"atomicrmw {kind}")
    operation = Instruction(_OPERATIONS[kind], op.type, op.operands[1:] * 2)

    def new(old: Value, turn: Node) -> tuple[Value, Node]:
        old = each_node(b.untainted, old) if kind in ("and", "or") else old
        return meaning_of(operation.name)(b, operation, old, value), turn

    return _update(b, op, pointer, new)


@whole("cmpxchg")
def compare_exchange(b: Context, op: Instruction, pointer: Value, expected: Value, value: Value) -> Value:
    def is_expected(old: Value) -> Node:
        pairs = zip(nodes_of(old), nodes_of(expected), strict=True)
        return functools.reduce(Node.__and__, (b.compare("eq", *pair) for pair in pairs))

    def new(old: Value, turn: Node) -> tuple[Value, Node]:
        for node in nodes_of(old):  # a loop around it may be writing only some bits, and taint is kept by the byte
            b.require(~b.is_tainted(node), "cmpxchg on memory that was never written")
        return value, turn & is_expected(old)

    old = _update(b, op, pointer, new)
    return [old, [is_expected(old)]]


def _update(b: Context, op: Instruction, pointer: Value, new: Callable[[Value, Node], tuple[Value, Node]]) -> Value:
    """Returns what each lane found in memory. `new` takes that and whose turn it is, and says what is stored and if."""
    type = access.storable(op.operands[1].type)
    access.note_atomic(b, operand_type(op))
    found = made_of(type, b.variable)
    with b.repeat() as go_on_if:
        turn = b.compare("eq", b.lane, b.first_active_lane())
        old = from_bits(b, access.read_bytes(b, pointer[0], type.stored_size, turn, Kind.ATOMIC), type)
        value, is_stored = new(old, turn)
        access.write_bytes(b, pointer[0], [*nodes_of(value)], is_stored, Kind.ATOMIC)
        for variable, node in zip(nodes_of(found), nodes_of(old), strict=True):
            b.assign(variable, node)
        go_on_if(~turn)
    return found
