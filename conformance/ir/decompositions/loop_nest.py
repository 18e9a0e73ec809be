"""A structured op as a nest of loops: their sizes, what each operand holds in each iteration, and the body."""

from collections import ChainMap
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from conformance.ir.builder import Builder
from conformance.ir.indices import AffineMap, Size, product
from conformance.ir.program import ProgramError, Value
from conformance.ir.reader import IterationSpace, Reader
from conformance.ir.syntax import ops_in, walk


class Dependencies(NamedTuple):
    """What a value of a body is computed from."""

    operands: frozenset[int] = frozenset()  # positions among the body's arguments
    loops: frozenset[int] = frozenset()  # the loops whose index it reads with `linalg.index`
    ops: frozenset[int] = frozenset()  # positions among the body's ops


class Body:
    """The block of a structured op, with what each of its values is computed from."""

    def __init__(self, block: Any) -> None:
        *self.ops, terminator = ops_in(block)
        self.arguments, self.yielded = [*block.arguments], [*terminator.operands]
        self.assertions: list[Dependencies] = []  # for each op that has no results
        self._needs = {argument: Dependencies(frozenset({n})) for n, argument in enumerate(self.arguments)}
        for position, op in enumerate(self.ops):
            inner = [*walk(op)]
            loops = {each.attributes["dim"].value for each in inner if each.name == "linalg.index"}
            needs = self.needs(*(value for each in inner for value in each.operands))
            needs = needs._replace(loops=needs.loops | loops, ops=needs.ops | {position})
            self._needs.update(dict.fromkeys(op.results, needs))
            if not len(op.results):
                self.assertions.append(needs)

    def needs(self, *values: Any) -> Dependencies:
        each = [self._needs[value] for value in values if value in self._needs]
        return Dependencies(*(frozenset().union(*sets) for sets in zip(*each, strict=True)))

    def producer(self, value: Any) -> Any:
        """Returns the op of the body that gives an MLIR value, or None for an argument or a value from outside."""
        return value.owner.operation if self.needs(value).ops else None


def loop_sizes(b: Builder, operands: Sequence[Value], maps: Sequence[AffineMap]) -> tuple[list[Size], list[Value]]:
    """Returns the size of each loop, and the operands, which are required to agree on those sizes."""
    found: dict[int | None, Size] = {}
    pairs = [*zip(operands, maps, strict=True)]
    for operand, map in pairs:
        for result, size in zip(map.results, b.shape(operand), strict=True):
            if result.loop is not None and not isinstance(found.get(result.loop), int):
                found[result.loop] = size if isinstance(size, int) else found.get(result.loop, size)
    if len(found) != maps[0].rank:
        raise ProgramError("no operand gives the size of one of its loops")
    checked = [b.assume_shape(b.tensor(x), [found.get(result.loop) for result in map.results]) for x, map in pairs]
    return [found[loop] for loop in range(len(found))], checked


class BodyValues:
    """Maps the MLIR values of a body to tensors over some iterations, and emits their ops only when they are needed.

    `read` gives the tensor for an argument of the body. A value that is put in `scope` beforehand is not computed.
    """

    def __init__(self, b: Reader, body: Body, space: IterationSpace, read: Callable[[int], Value]) -> None:
        self._b, self._body, self._read, self.space = b, body, read, space
        self.scope = ChainMap[Any, Value]({}, b.scope)

    def __getitem__(self, value: Any) -> Value:
        if value not in self.scope:
            self.emit(self._body.needs(value))
        return self._b.tensor(self.scope[value])

    def emit(self, needs: Dependencies) -> None:
        for n in sorted(needs.operands):
            if self._body.arguments[n] not in self.scope:
                self.scope[self._body.arguments[n]] = self._read(n)
        with self._b.iterating(self.space):
            for op in (self._body.ops[position] for position in sorted(needs.ops)):
                if not len(op.results) or op.results[0] not in self.scope:
                    self._b.read_op(op, self.scope)


class LoopNest:
    """The last `outs` operands are the outs. Every operand, outs included, is named by its position among them all."""

    def __init__(self, b: Reader, block: Any, operands: Sequence[Value], maps: Sequence[AffineMap], outs: int) -> None:
        self.b, self.body, self.maps = b, Body(block), maps
        self.sizes, self.operands = loop_sizes(b, operands, maps)
        self.space = IterationSpace(b, self.sizes)
        self.yields = dict(zip(range(len(operands) - outs, len(operands)), self.body.yielded, strict=True))

    def loops_of(self, *values: Any) -> set[int]:
        """Returns the loops along which any of these MLIR values varies."""
        needs = self.body.needs(*values)
        return {*self.space.varying(needs.loops.union(*(self.maps[n].loops for n in needs.operands)))}

    def reduced_loops(self, out: int) -> list[int]:
        return self.space.varying({*range(len(self.sizes))} - self.maps[out].loops)

    def count(self, loops: Collection[int]) -> Size:
        return product(self.sizes, loops)

    def values(self, space: IterationSpace | None = None) -> BodyValues:
        chosen = space or self.space
        return BodyValues(self.b, self.body, chosen, lambda n: chosen.read(self.operands[n], self.maps[n]))
