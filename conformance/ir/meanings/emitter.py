"""Writes ATen ops on tensors of any shape."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from conformance.ir.program import SCALAR_TYPES, ProgramError, Value, tensor_type
from conformance.model.dtype import DType

if TYPE_CHECKING:
    from conformance.ir.module import Reader

INT, FLOAT = "!torch.int", "!torch.float"

_Operand = Value | int | float | list[Value | int] | None


class Emitter:
    def __init__(self, reader: "Reader") -> None:
        self._reader = reader

    def items(self, value: Value) -> tuple[Value, ...] | None:
        """None unless the value is a list that is built from its items."""
        op = self._reader.writer.producer(value)
        return op.operands if op and op.name == "prim.ListConstruct" else None

    def constant(self, value: Value) -> Any:
        """None unless the value is a constant number or flag."""
        op = self._reader.writer.producer(value)
        return op.constant if op and op.name.startswith("constant.") else None

    def emit(self, name: str, type: str, *operands: _Operand) -> Value:
        return self._reader.writer.emit(name, [*map(self.value, operands)], type)

    def number(self, name: str, type: str, *operands: _Operand) -> Value:
        return self.emit(f"aten.{name}", type, *operands)

    def tensor(self, name: str, dtype: DType, *operands: _Operand) -> Value:
        return self.number(name, tensor_type(None, dtype), *operands)

    def cast(self, value: Value, dtype: DType | None) -> Value:
        if value.dtype is dtype:
            return value
        if dtype not in SCALAR_TYPES:
            raise ProgramError(f"a cast to {dtype or 'an unknown type'} can't be evaluated here")
        return self.tensor("to.dtype", dtype, value, SCALAR_TYPES[dtype], False, False, None)

    def apply(self, function: str, arguments: Sequence[Value]) -> Value:
        """Calls a function of single elements on whole tensors."""
        declared = self._reader.parameters_of(function)
        if len(declared) != len(arguments):
            raise ProgramError(f"@{function} takes {len(declared)} arguments, but is given {len(arguments)}")
        typed = [self.cast(value, like.dtype) for value, like in zip(arguments, declared, strict=True)]
        return self._reader.call(function, typed, ranked=False)[0]

    def declared(self, value: Value, type: str) -> Value:
        if (dtype := Value(-1, type).dtype) is None:
            return self.value(None)
        return self._reader.writer.emit("tensor_static_info_cast", [self.cast(value, dtype)], type)

    def value(self, operand: _Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        if isinstance(operand, list):
            return self._reader.writer.emit("prim.ListConstruct", [*map(self.value, operand)], "!torch.list<int>")
        kind = "none" if operand is None else type(operand).__name__
        return self._reader.writer.emit(f"constant.{kind}", [], f"!torch.{kind}", operand)
