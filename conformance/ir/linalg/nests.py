"""A structured op as a nest of loops: their sizes, what each operand holds in each iteration, and the body."""

from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.linalg.builder import Builder, Shape
from conformance.ir.linalg.context import Context
from conformance.ir.linalg.indices import Expression, Map, Size, product
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import producer_of, walk

MOST_AT_ONCE = 1 << 21  # iterations of a reduction, unless an operand is as large


class Needs(NamedTuple):
    """What a value of a body is computed from."""

    operands: frozenset[int] = frozenset()
    loops: frozenset[int] = frozenset()  # those whose index it reads
    ops: frozenset[int] = frozenset()  # positions in the body


class Body:
    def __init__(self, block: Any) -> None:
        *self.ops, terminator = (view.operation for view in block)
        self.arguments, self.yielded = [*block.arguments], [*terminator.operands]
        self.checks: list[Needs] = []  # of the ops that give nothing, such as assertions
        self._needs = {argument: Needs(frozenset({n})) for n, argument in enumerate(self.arguments)}
        for position, op in enumerate(self.ops):
            inner = [*walk(op)]
            loops = frozenset(each.attributes["dim"].value for each in inner if each.name == "linalg.index")
            own = Needs(loops=loops, ops=frozenset({position}))
            needs = joined([own, *(self.needs(value) for each in inner for value in each.operands)])
            self._needs.update(dict.fromkeys(op.results, needs))
            if not len(op.results):
                self.checks.append(needs)

    def needs(self, value: Any) -> Needs:
        return self._needs.get(value, Needs())

    def producer(self, value: Any) -> Any:
        """None unless an op of the body gives the value."""
        return producer_of(value) if self.needs(value).ops else None


def joined(needs: Sequence[Needs]) -> Needs:
    return Needs(*(frozenset().union(*sets) for sets in zip(Needs(), *needs, strict=True)))


def loop_sizes(b: Builder, operands: Sequence[Value], maps: Sequence[Map]) -> tuple[list[Size], list[Value]]:
    """And the operands, which have to agree on them."""
    found: dict[int | None, Size] = {}
    for operand, map in zip(operands, maps, strict=True):
        for result, size in zip(map.results, b.shape(operand), strict=True):
            if result.loop is not None and not isinstance(found.get(result.loop), int):
                found[result.loop] = size if isinstance(size, int) else found.get(result.loop, size)
    if len(found) != maps[0].rank:
        raise ProgramError("no operand gives the size of one of its loops")
    pairs = zip(operands, maps, strict=True)
    agreeing = [
        b.assume_shape(b.tensor(each), [found.get(result.loop) for result in map.results]) for each, map in pairs
    ]
    return [found[loop] for loop in range(len(found))], agreeing


class View(NamedTuple):
    """The slice of an operand that a map reads, each element once."""

    offsets: list[Size]
    strides: list[Size]
    loops: list[list[int]]  # for each axis of the operand, one loop or none


class Space:
    """Iterations, laid out with an axis for each loop. Some loops may be `given` indices, and then share an axis."""

    def __init__(self, b: Builder, shape: Shape, given: Mapping[int, Size] | None = None) -> None:
        self._b, self.shape, self._given = b, shape, given or {}

    def index(self, loop: int) -> Size:
        return self._given[loop] if loop in self._given else self._b.iota(self.shape[loop], loop, len(self.shape))

    def varying(self, loops: Collection[int]) -> list[int]:
        return sorted(loop for loop in loops if self.shape[loop] != 1 or loop in self._given)

    def coefficients(self, result: Expression) -> dict[int, int] | None:
        """Without the loops that have one iteration."""
        if result.coefficients is None:
            return None
        return {loop: result.coefficients[loop] for loop in self.varying(result.loops) if result.coefficients[loop]}

    def view(self, map: Map) -> View | None:
        view = View([], [], [])
        for result in map.results:
            if (found := self.coefficients(result)) is None or len(found) > 1 or [*found] in filter(None, view.loops):
                return None
            if any(step < 0 or loop in self._given for loop, step in found.items()):
                return None
            view.offsets.append(result.offset)
            view.strides.append(next(iter(found.values()), 1))
            view.loops.append([*found])
        return view

    def read(self, operand: Value, map: Map) -> Value:
        b = self._b
        if not map.results:
            return operand
        if (view := self.view(map)) is None:
            return b.gather(operand, [result.at(self.index) for result in map.results])
        sizes = [product([self.shape[loop] for loop in loops]) for loops in view.loops]
        return b.split(b.slice(operand, view.offsets, sizes, view.strides), view.loops, self.shape)

    def write(self, value: Value, operand: Value, view: View) -> Value:
        return self._b.insert(self._b.merge(value, view.loops, self.shape), operand, view.offsets, view.strides)


class Nest:
    """The last operands are the outs. An operand is named by its position among them all."""

    def __init__(self, b: Context, block: Any, operands: Sequence[Value], maps: Sequence[Map], outs: int) -> None:
        self.b, self.body, self.maps = b, Body(block), maps
        self.sizes, self.operands = loop_sizes(b, operands, maps)
        self.whole = Space(b, self.sizes)
        self.yields = dict(zip(range(len(operands) - outs, len(operands)), self.body.yielded, strict=True))

    def loops_of(self, needs: Needs) -> set[int]:
        """Those along which a value varies."""
        return {*self.whole.varying(needs.loops.union(*(self.maps[n].loops for n in needs.operands)))}

    def reduced(self, out: int) -> list[int]:
        return self.whole.varying({*range(len(self.sizes))} - self.maps[out].loops)

    def count(self, loops: Collection[int]) -> Size:
        return product([self.sizes[loop] for loop in loops])

    def fits(self, loops: Collection[int]) -> bool:
        """Whether a value that varies along these loops may be held whole."""
        is_small = isinstance(count := self.count(loops), int) and count <= MOST_AT_ONCE
        return is_small or any({*loops} <= {result.loop for result in map.results} for map in self.maps)

    def within(self, space: Space) -> "Evaluation":
        return Evaluation(self.b, self.body, space, lambda n: space.read(self.operands[n], self.maps[n]))


class Evaluation:
    """Writes those ops of a body that the values asked for need. `scope` may be given some values beforehand."""

    def __init__(self, b: Context, body: Body, space: Space, read: Callable[[int], Value]) -> None:
        self._b, self._body, self._read, self.space = b, body, read, space
        self.scope = ChainMap[Any, Value]({}, b.source.scope)

    def __getitem__(self, value: Any) -> Value:
        if value not in self.scope:
            self.run(self._body.needs(value))
        return self._b.tensor(self.scope[value])

    def run(self, needs: Needs) -> None:
        for n in sorted(needs.operands):
            if self._body.arguments[n] not in self.scope:
                self.scope[self._body.arguments[n]] = self._read(n)
        with self._b.iterating(self.space.shape, self.space.index):
            for op in (self._body.ops[position] for position in sorted(needs.ops)):
                if not len(op.results) or op.results[0] not in self.scope:
                    self._b.source.read_op(op, self.scope)
