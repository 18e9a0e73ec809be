"""Finds the meaning of an op, and holds it to the types that the op declares."""

from typing import Any

from conformance.ir.linalg import attention, loops, runtime, scalars, scans, scatters, sorts, structured, tensors
from conformance.ir.linalg.context import Context, Meaning
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import SIGNED, type_of
from conformance.model.errors import first_line

_FILES = (attention, loops, runtime, scalars, scans, scatters, sorts, structured, tensors)
_MEANINGS = {name: meaning for file in _FILES for name, meaning in file.MEANINGS.items()}


def spell(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """Writes the ATen ops that `op` stands for, and gives its results."""
    meaning = _meaning_of(op)
    declared = [str(value.type) for value in (*op.operands, *op.results)]
    if meaning is None:
        raise ProgramError("it can't be evaluated")
    if other := next((type for type in declared if type.startswith(("memref<", "vector<"))), None):
        raise ProgramError(f"a value of type {other} can't be evaluated")
    made = [result for result in op.results if str(result.type).startswith("tensor<")]
    # Inside a body, a tensor of no dimensions is held as the scalar in it. flex_attention's functions have those.
    if b.iterations and operands and any(type_of(result).shape for result in made):
        raise ProgramError("a tensor that is made inside the body of another op can't be evaluated")
    held = [
        b.bitcast(value, SIGNED[value.dtype]) if value.dtype in SIGNED and type[0] != "!" else value
        for value, type in zip(operands, declared, strict=False)
    ]
    if made and op.name.startswith(("arith.", "math.")) and not b.iterations:  # PyTorch would broadcast a size of 1
        shape = next((b.shape(value) for value in reversed(held) if value.shape), [])
        held = [b.assume_shape(value, shape) if value.shape else value for value in held]
    try:
        found = meaning(b, op, held)
    except (ValueError, LookupError) as error:  # another release of IREE may give an op other operands
        raise ProgramError(f"this form of it can't be evaluated ({first_line(error)})") from None
    pairs = zip([found] if isinstance(found, Value) else found, op.results, strict=True)
    return [
        b.assume_shape(b.tensor(value), type_of(result).shape) if result in made and not b.iterations else value
        for value, result in pairs
    ]


def _meaning_of(op: Any) -> Meaning | None:
    is_structured = op.name.startswith("linalg.") and len(op.regions) == 1
    return _MEANINGS.get(op.name, structured.structured if is_structured else None)
