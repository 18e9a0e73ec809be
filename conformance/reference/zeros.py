"""Which zeros have a sign that the program defines. That of `0 * -1 + 0` or `max(-0.0, 0.0)` is left open."""

from collections.abc import Mapping
from typing import Any

from conformance.ir.control_flow import blocks_of
from conformance.ir.program import Op, Program
from conformance.reference import op_classes

_DEFINING = op_classes.MOVES | op_classes.CASTS | op_classes.SIGN_BIT


def of_open_sign(program: Program, values: Mapping[int, Any]) -> set[int]:
    """The ids of the values that hang on some other op than data movement, casts and those on the sign bit."""
    found: set[int] = set()
    for op in program.ops:
        computes = bool(blocks_of(op)) or (op.is_aten and not _defines_sign(op, values))
        if computes and any(operand.is_mutable for operand in op.operands):  # it may write through any view
            return set(values)
        floats = any(value.dtype and (value.dtype.is_float or value.dtype.is_complex) for value in op.results)
        operands = {"abs": (), "copysign": op.operands[1:]}.get(op.stem, op.operands)
        if (computes and (floats or _gives_list(op))) or any(operand.id in found for operand in operands):
            found.update(value.id for value in op.results)
            found.update(value.id for value in op.operands if value.is_mutable)
    return found


def _gives_list(op: Op) -> bool:
    return any("list<" in result.type and "tensor" in result.type for result in op.results)


def _defines_sign(op: Op, values: Mapping[int, Any]) -> bool:
    if op.stem in ("index_put", "put"):
        return not values[op.operands[3].id]  # accumulate
    if op.stem == "scatter":
        return "reduce" not in op.name
    return op.stem in _DEFINING or op.stem.removesuffix("_copy") in _DEFINING
