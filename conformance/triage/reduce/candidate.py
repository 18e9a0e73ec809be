"""A program with its inputs, and the ways in which the reducer and the fuzzer edit one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from conformance.ir.builder import Builder
from conformance.ir.generic import PrintOptions
from conformance.ir.program import BINDING, SYMBOL, Op, Program, Value, every_op, tensor_type
from conformance.model.tensor import Array, DType, type_of

READ, WRITE = "copy.to_vtensor", "overwrite.tensor.contents"


class Candidate(NamedTuple):
    program: Program
    inputs: tuple[Array, ...]
    print_options: PrintOptions
    # The MLIR of a module that has linalg in it. This text is edited and compiled, and `program` only gives the golden.
    text: str | None = None

    @property
    def sources(self) -> dict[int, Array]:
        """The inputs and the weights, by the id of their value."""
        arguments = {value.id: array for value, array in zip(self.program.arguments, self.inputs, strict=True)}
        if self.text is not None:
            return arguments
        return arguments | {op.results[0].id: op.constant for op in self.program.ops if is_literal(op)}

    @property
    def values(self) -> dict[int, Value]:
        results = [value for op in self.program.ops for value in op.results]
        return {value.id: value for value in (*self.program.arguments, *results)}

    @property
    def used(self) -> set[int]:
        """The ids of the values that an op takes or that the program returns."""
        operands = (value for op in self.program.ops for value in op.operands)
        return {value.id for value in (*operands, *self.program.results)}

    @property
    def compute_ops(self) -> list[Op]:
        return [op for op in every_op(self.program) if op.computes]

    @property
    def is_dynamic(self) -> bool:
        return any(None in (value.shape or ()) for value in self.program.arguments)

    def with_sources(self, arrays: Mapping[int, Array]) -> "Candidate":
        """Replaces inputs and weights. The types stay as they were until `eager.validate` infers them again."""
        ops = [
            op._replace(constant=arrays.get(op.results[0].id, op.constant)) if is_literal(op) else op
            for op in self.program.ops
        ]
        inputs = [arrays.get(value.id, old) for value, old in zip(self.program.arguments, self.inputs, strict=True)]
        return self.with_ops(ops)._replace(inputs=tuple(inputs))

    def with_ops(self, ops: Iterable[Op], results: Iterable[Value] | None = None) -> "Candidate":
        outputs = self.program.results if results is None else tuple(results)
        return self._replace(program=Program(self.program.arguments, tuple(ops), outputs))

    def with_values(self, change: Callable[[Value], Value]) -> "Candidate":
        """Applies `change` to each value, wherever the value is defined or used."""
        arguments, ops, results = self.program
        ops = tuple(
            op._replace(operands=tuple(map(change, op.operands)), results=tuple(map(change, op.results))) for op in ops
        )
        return self._replace(program=Program(tuple(map(change, arguments)), ops, tuple(map(change, results))))

    def with_dtype(self, old: DType, new: DType) -> "Candidate":
        """Changes the element type of the values, but not that of the inputs' and the weights' arrays."""
        return self.with_values(lambda v: Value(v.id, tensor_type(v.shape, new, v.is_mutable)) if v.dtype is old else v)

    def without_dead_code(self) -> "Candidate":
        """Removes unused ops and arguments. A `bind_symbolic_shape` does not count as a use of its tensor."""
        program = self.program
        live = {value.id for value in program.results}
        needed = set()
        for position, op in reversed(list(enumerate(program.ops))):
            if is_effect(op) or any(value.id in live for value in op.results):
                needed.add(position)
                live.update(value.id for value in op.operands)
        for position, op in enumerate(program.ops):
            if op.name == BINDING and op.operands[0].id in live:
                needed.add(position)
                live.update(value.id for value in op.operands)
        needed |= {n for n, op in enumerate(program.ops) if op.name == SYMBOL and op.results[0].id in live}
        ops = [op for n, op in enumerate(program.ops) if n in needed]
        used = [n for n, value in enumerate(program.arguments) if value.id in live]
        trimmed = Program(tuple(program.arguments[n] for n in used), tuple(ops), program.results)
        literals = {op.results[0].id for op in ops if is_literal(op)}
        print_options = self.print_options._replace(resources=self.print_options.resources & literals)
        return Candidate(trimmed, tuple(self.inputs[n] for n in used), print_options)

    def without_bindings(self) -> "Candidate":
        return self.with_ops(op for op in self.program.ops if op.name != BINDING).without_dead_code()

    def as_inputs(self, arrays: Mapping[int, Array]) -> "Candidate":
        """Turns the values with those ids into arguments, and removes the ops that computed them."""
        program, values = self.program, self.values
        fresh = [
            values[id] if values[id].shape is not None else Value(id, tensor_type(*type_of(array)))
            for id, array in arrays.items()
        ]
        ops = tuple(op for op in program.ops if not any(value.id in arrays for value in op.results))
        cut = Program((*program.arguments, *fresh), ops, program.results)
        typed = {value.id: value for value in fresh}
        moved = Candidate(cut, (*self.inputs, *arrays.values()), self.print_options)
        return moved.with_values(lambda value: typed.get(value.id, value)).without_dead_code()


class CandidateBuilder(Builder):
    """Emits ops for a candidate, whose own values keep their ids."""

    def __init__(self, candidate: Candidate) -> None:
        super().__init__()
        self._next_id = max(candidate.values, default=0) + 1
        self.ops = self._ops

    def inline(self, program: Program, arguments: Sequence[Value]) -> list[Value]:
        """Emits a copy of `program` that computes on `arguments`, and returns the copy's results."""
        renamed = {old.id: new for old, new in zip(program.arguments, arguments, strict=True)}
        for op in (op for op in program.ops if op.name != BINDING):
            renamed |= {value.id: self.new_value(value.type) for value in op.results}
            operands, results = (tuple(renamed[value.id] for value in values) for values in (op.operands, op.results))
            self.ops.append(op._replace(operands=operands, results=results))
        return [renamed[value.id] for value in program.results]


def is_literal(op: Op) -> bool:
    return isinstance(op.constant, np.ndarray)


def is_effect(op: Op) -> bool:
    return op.name not in (READ, BINDING) and any(value.is_mutable for value in op.operands)
