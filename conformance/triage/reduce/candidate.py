"""A program with its inputs, which is what the passes edit, and the helpers that the passes share."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from conformance.ir.generic import PrintOptions
from conformance.ir.program import BINDING, SYMBOL, Op, Program, Value, every_op, tensor_type
from conformance.model.tensor import Array, type_of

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


class Edit(NamedTuple):
    """One idea for a simpler program. Its candidates are built only when the search reaches them."""

    key: Hashable  # an edit with a given key is tried once in a round
    candidates: Callable[[], Iterable[Candidate]]
    description: str = ""  # such as "with static shapes", for the bug report to quote if the edited program passes


def edit(key: Hashable, build: Callable[..., Candidate], *arguments: object, description: str = "") -> Edit:
    return Edit(key, lambda: [build(*arguments)], description)


def is_literal(op: Op) -> bool:
    return isinstance(op.constant, np.ndarray)


def is_effect(op: Op) -> bool:
    return op.name not in (READ, BINDING) and any(value.is_mutable for value in op.operands)


def without_dead_code(candidate: Candidate) -> Candidate:
    """Removes unused ops and arguments. A `bind_symbolic_shape` does not count as a use of its tensor."""
    program = candidate.program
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
    ops = [op for n, op in enumerate(program.ops) if n in needed or (op.name == SYMBOL and op.results[0].id in live)]
    used = [n for n, value in enumerate(program.arguments) if value.id in live]
    trimmed = Program(tuple(program.arguments[n] for n in used), tuple(ops), program.results)
    literals = {op.results[0].id for op in ops if is_literal(op)}
    print_options = candidate.print_options._replace(resources=candidate.print_options.resources & literals)
    return Candidate(trimmed, tuple(candidate.inputs[n] for n in used), print_options)


def as_inputs(candidate: Candidate, arrays: Mapping[int, Array]) -> Candidate:
    """Turns the values with those ids into arguments, and removes the ops that computed them."""
    program, values = candidate.program, candidate.values
    fresh = [
        values[id] if values[id].shape is not None else Value(id, tensor_type(*type_of(array)))
        for id, array in arrays.items()
    ]
    ops = tuple(op for op in program.ops if not any(value.id in arrays for value in op.results))
    cut = Program((*program.arguments, *fresh), ops, program.results)
    typed = {value.id: value for value in fresh}
    moved = Candidate(cut, (*candidate.inputs, *arrays.values()), candidate.print_options)
    return without_dead_code(moved.with_values(lambda value: typed.get(value.id, value)))


def chunks(count: int, whole: bool = False) -> Iterator[range]:
    """`range(count)` itself if `whole`, then its halves, its quarters and so on, each size from last to first."""
    if whole and count:
        yield range(count)
    size = count
    while size > 1:
        size = (size + 1) // 2
        yield from (range(start, min(start + size, count)) for start in reversed(range(0, count, size)))
