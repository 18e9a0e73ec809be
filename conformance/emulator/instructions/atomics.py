"""Atomic read-modify-write instructions. Lanes that share an address take turns, the lowest first."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from conformance.emulator.instructions import access
from conformance.emulator.instructions.meaning import meaning_of, operand_type, sees_taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Tainted, Value, choose, parts, tainted

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine

_OPERATIONS = {
    **{name: name for name in ("add", "sub", "and", "or", "xor", "fadd", "fsub")},
    **{"max": "llvm.smax", "min": "llvm.smin", "umax": "llvm.umax", "umin": "llvm.umin"},
    **{"fmax": "llvm.maxnum", "fmin": "llvm.minnum", "fmaximum": "llvm.maximum", "fminimum": "llvm.minimum"},
}


@sees_taint("atomicrmw")
def read_modify_write(machine: "Machine", op: Instruction, pointer: Value, value: Value) -> Value:
    """IREE stores an element narrower than a byte with `and` and `or`, so these two make an unwritten byte written."""
    if (kind := op.words[0]) == "xchg":
        return _update(machine, op, pointer, lambda _: value)
    if kind not in _OPERATIONS:
        raise not_modelled(f"atomicrmw {kind}")
    _, compute = meaning_of(_OPERATIONS[kind]).bind(Instruction(_OPERATIONS[kind], op.type, op.operands[1:] * 2))
    return _update(
        machine, op, pointer, lambda old: compute(machine, parts(old).data if kind in ("and", "or") else old, value)
    )


@sees_taint("cmpxchg")
def compare_exchange(machine: "Machine", op: Instruction, pointer: Value, expected: Value, value: Value) -> Value:
    wanted, origin = parts(expected)

    def exchanged(old: Value) -> Value:
        if isinstance(old, Tainted):  # a loop around it may be writing only some bits, and taint is kept by the byte
            raise not_modelled("cmpxchg on memory that was never written")
        return tainted(choose(parts(old).data == wanted, value, old), origin)

    old = _update(machine, op, pointer, exchanged)
    return old, tainted(parts(old).data == wanted, origin)


def _update(machine: "Machine", op: Instruction, pointer: Value, new: Callable[[Value], Value]) -> Value:
    """Returns what each lane found in memory."""
    type, found = operand_type(op, 1), None
    with machine.memory.atomically():
        for turn in machine.memory.turns(parts(pointer).data):
            with machine.lanes.only(turn):
                old = access.read(machine, type, pointer)
                access.write(machine, type, pointer, new(old))
            found = old if found is None else choose(turn[:, None], old, found)
    assert found is not None
    return found
