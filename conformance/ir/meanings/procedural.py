"""The ops with which iree-turbine's procedural functions count, slice and update a cache."""

from collections.abc import Sequence

from conformance.ir.meanings.emitter import INT, Emitter
from conformance.ir.program import ProgramError, Value

_ARITHMETIC = {"arith.addi": "add.int", "arith.subi": "sub.int", "arith.muli": "mul.int"}

OPS = (*_ARITHMETIC, "tensor.cast", "tensor.dim", "flow.tensor.reshape", "flow.tensor.slice", "flow.tensor.update")


def expand(ops: Emitter, name: str, operands: Sequence[Value], result: Value) -> Value:
    """`result` has the type to give."""
    first, *rest = operands
    if name in _ARITHMETIC and result.type == INT:
        return ops.number(_ARITHMETIC[name], INT, *operands)
    if first.dtype is None or first.shape is None:
        raise ProgramError(f"{name} can't be evaluated on a {first.type}")
    if name == "tensor.dim":
        return ops.number("size.int", INT, *operands)
    dtype, rank = first.dtype, len(first.shape)
    rest = rest[first.shape.count(None) :]  # each dynamic size is an operand too
    if name == "flow.tensor.reshape":
        first = ops.tensor(
            "reshape", dtype, first, [rest.pop(0) if size is None else size for size in result.shape or ()]
        )
    elif name == "flow.tensor.slice":
        for axis in range(rank):
            first = ops.tensor("narrow", dtype, first, axis, rest[axis], rest[rank + axis])
    elif name == "flow.tensor.update":
        update, outer = rest[rank], []
        for axis, start in enumerate(rest[:rank]):
            size = ops.number("size.int", INT, update, axis)
            outer.append((first, axis, start, ops.number("add.int", INT, start, size)))
            first = ops.tensor("narrow", dtype, first, axis, start, size)
        first = update
        for whole, axis, start, end in reversed(outer):
            first = ops.tensor("slice_scatter", dtype, whole, first, axis, start, end, 1)
    return ops.declared(first, result.type)
