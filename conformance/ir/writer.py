"""Collects the ops of a `Program`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from conformance.ir.program import Op, Program, Value, closed

Block = tuple[Sequence[str], Callable[[list[Value]], Sequence[Value]]]  # its arguments' types, and what writes its ops


class Writer:
    """Each op gets the `line` and the `origin` that are set when it is written."""

    def __init__(self) -> None:
        self.line, self.origin = 0, ""
        self.depth = 0  # of loops and branches
        self._ops: list[Op] = []
        self._producers: dict[int, Op] = {}
        self._count = 0

    def new(self, type: str) -> Value:
        self._count += 1
        return Value(self._count - 1, type)

    def write(
        self, name: str, operands: Iterable[Value], types: Iterable[str], constant: Any = None, parameter: str = ""
    ) -> tuple[Value, ...]:
        op = Op(name, tuple(operands), tuple(map(self.new, types)), constant, self.line, parameter, self.origin)
        self._ops.append(op)
        self._producers.update((value.id, op) for value in op.results)
        return op.results

    def emit(self, name: str, operands: Iterable[Value], type: str, constant: Any = None, parameter: str = "") -> Value:
        return self.write(name, operands, [type], constant, parameter)[0]

    def producer(self, value: Value) -> Op | None:
        """None for an argument."""
        return self._producers.get(value.id)

    def control_flow(
        self, name: str, operands: Sequence[Value], blocks: Sequence[Block], types: Iterable[str]
    ) -> tuple[Value, ...]:
        """Writes a loop or a branch. Its blocks may read any earlier value."""
        outer, programs = self._ops, []
        self.depth += 1
        for argument_types, write in blocks:
            self._ops, arguments = [], [*map(self.new, argument_types)]
            programs.append(self.program(arguments, write(arguments)))
        self._ops, self.depth = outer, self.depth - 1
        constant, captured = closed(programs)
        return self.write(name, [*operands, *captured], types, constant)

    def program(self, arguments: Sequence[Value], results: Sequence[Value], kept: Iterable[Value] = ()) -> Program:
        """An op that spells part of another is left out, unless a result, a check or a `kept` value needs it."""
        needed, ops = {value.id for value in (*results, *kept)}, []
        for op in reversed(self._ops):
            if not op.origin or not op.results or any(value.id in needed for value in op.results):
                needed.update(value.id for value in op.operands)
                ops.append(op)
        return Program(tuple(arguments), tuple(reversed(ops)), tuple(results))
