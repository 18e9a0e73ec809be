"""Adds ops and inputs to a candidate. Their shapes are left for eager to fill in."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from numpy.random import Generator

from conformance.fuzz.mutations.sampling import fresh
from conformance.ir.program import Op, Program, Value, tensor_type
from conformance.model.tensor import Array, DType, type_of
from conformance.triage.reduce.candidate import Candidate, without_dead_code
from conformance.triage.reduce.operands import constant


class Editor:
    def __init__(self, candidate: Candidate, rng: Generator) -> None:
        self.rng = rng
        self._candidate = candidate
        self._ids = itertools.count(max(candidate.values, default=0) + 1)
        self._inputs: dict[Value, Array] = {}
        self._ops: list[Op] = []

    def input(self, array: Array) -> Value:
        self._inputs[value := Value(next(self._ids), tensor_type(*type_of(array)))] = array
        return value

    def random(self, like: Value, shape: Sequence[int], low: float = -2, high: float = 2) -> Value:
        return self.input(fresh(self.rng, shape, dtype_of(like), low, high))

    def op(self, name: str, *operands: Any, dtype: DType | None = None) -> Value:
        """Without a `dtype`, the result has that of the first tensor."""
        first = next(
            v
            for operand in operands
            for v in (operand if isinstance(operand, list) else [operand])
            if isinstance(v, Value)
        )
        return self._add(f"aten.{name}", map(self._value, operands), tensor_type((), dtype or dtype_of(first)))

    def cast(self, value: Value, dtype: DType) -> Value:
        return self.op("to.dtype", value, dtype.code, False, False, None, dtype=dtype)

    def inline(self, other: Candidate, arguments: Sequence[Value]) -> list[Value]:
        """Returns the results of `other` for those arguments."""
        renamed = dict(zip((value.id for value in other.program.arguments), arguments, strict=True))
        for op in other.program.ops:
            results = tuple(Value(next(self._ids), value.type) for value in op.results)
            self._ops.append(op._replace(operands=tuple(renamed[value.id] for value in op.operands), results=results))
            renamed |= dict(zip((value.id for value in op.results), results, strict=True))
        return [renamed[value.id] for value in other.program.results]

    def instead_of(self, argument: Value, value: Value) -> Candidate:
        """The new ops go first, and `value` takes the place of the argument."""
        old = self._candidate.with_values(lambda each: value if each.id == argument.id else each).program
        return self._finish((*self._ops, *old.ops), old.results)

    def returning(self, results: Iterable[Value]) -> Candidate:
        """The new ops go last."""
        return self._finish((*self._candidate.program.ops, *self._ops), tuple(dict.fromkeys(results)))

    def _finish(self, ops: tuple[Op, ...], results: tuple[Value, ...]) -> Candidate:
        old = self._candidate
        program = Program((*old.program.arguments, *self._inputs), ops, results)
        return without_dead_code(Candidate(program, (*old.inputs, *self._inputs.values()), old.print_options))

    def _value(self, operand: Any) -> Value:
        if isinstance(operand, Value):
            return operand
        if isinstance(operand, list):
            item = "vtensor" if operand and isinstance(operand[0], Value) else "int"
            return self._add("prim.ListConstruct", map(self._value, operand), f"!torch.list<{item}>")
        self._ops.append(constant(next(self._ids), operand))
        return self._ops[-1].results[0]

    def _add(self, name: str, operands: Iterable[Value], type: str) -> Value:
        self._ops.append(op := Op(name, tuple(operands), (Value(next(self._ids), type),)))
        return op.results[0]


def dtype_of(value: Value) -> DType:
    assert value.dtype is not None
    return value.dtype
