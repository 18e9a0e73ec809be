"""Some ops of a program as a program of their own, which takes as arguments the tensors that they read."""

from collections.abc import Callable, Iterable

from conformance.ir.program import BINDING, Op, Program, Value


class Excerpts:
    """`keeps` says of a literal whether it stays one."""

    def __init__(self, program: Program, keeps: Callable[[Op], bool]) -> None:
        self._ops, self._keeps = program.ops, keeps
        self._makers = {value.id: position for position, op in enumerate(program.ops) for value in op.results}
        self._readers: dict[int, set[int]] = {value.id: {-1} for value in program.results}
        for position, op in enumerate(program.ops):
            for value in op.operands if op.name != BINDING else ():
                self._readers.setdefault(value.id, set()).add(position)
        # The positions of the ops that an excerpt may be made of. Lists, constants and sizes come along by themselves.
        self.steps = [position for position, op in enumerate(program.ops) if self._is_step(op)]

    def of(self, steps: Iterable[int]) -> Program:
        """It returns what the rest of the program reads."""
        chosen = set(steps)
        taken, waiting, arguments = set(chosen), sorted(chosen, reverse=True), {}
        while waiting:
            for value in self._ops[waiting.pop()].operands:
                if (maker := self._makers.get(value.id)) in taken:
                    continue
                if maker is None or (_can_cross(value) and not self._is_kept(self._ops[maker])):
                    arguments[value.id] = value
                else:
                    taken.add(maker)
                    waiting.append(maker)
        made = [value for position in sorted(chosen) for value in self._ops[position].results]
        results = [value for value in made if _can_cross(value) and self._readers.get(value.id, set()) - taken]
        inputs = [value for id, value in arguments.items() if self._makers.get(id) not in taken]
        return Program(tuple(inputs), tuple(self._ops[position] for position in sorted(taken)), tuple(results))

    def _is_step(self, op: Op) -> bool:
        gives = any(_can_cross(value) and value.id in self._readers for value in op.results)
        return gives and op.stem != "literal" and not any(value.is_mutable for value in op.operands)

    def _is_kept(self, op: Op) -> bool:
        return op.stem == "literal" and self._keeps(op)


def is_small(literal: Op) -> bool:
    """Such a constant may be a size or an index, which the compiler needs to know."""
    return not literal.parameter and literal.constant.size <= 64


def _can_cross(value: Value) -> bool:
    return value.dtype is not None and value.shape is not None and not value.is_mutable
