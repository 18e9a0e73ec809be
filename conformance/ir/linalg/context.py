"""What the meaning of an op is given: a builder, the reader's place in the module, and the state of the program."""

import contextlib
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from typing import Any, NamedTuple, Protocol

from conformance.ir.linalg.builder import Builder, Shape
from conformance.ir.linalg.indices import Size
from conformance.ir.program import Value
from conformance.ir.writer import Writer

Scope = MutableMapping[Any, Value]  # by MLIR value


class Dispatch(NamedTuple):
    """One execution of a `flow.dispatch`. Its operands are tensors and numbers, without the workload."""

    function: str
    line: int
    operands: tuple[Value, ...]
    results: tuple[Value, ...]


class Iterations(NamedTuple):
    """Those that a body is being written for."""

    shape: Shape
    index_of: Callable[[int], Size]  # takes a loop


class Source(Protocol):
    scope: Scope
    globals: dict[str, Value]

    def read_op(self, op: Any, scope: Scope) -> None:
        """Writes one op, and puts its results in the scope."""

    def read_block(self, block: Any, arguments: Sequence[Value]) -> list[Value]:
        """Writes a block that sees the current scope. Gives the operands of its terminator."""

    def symbol(self, name: str) -> Any: ...

    def stated(self, op: Any, attribute: str) -> Value:
        """The constant that an attribute holds, as the op's result."""


class Context(Builder):
    def __init__(self, writer: Writer, source: Source) -> None:
        super().__init__(writer)
        self.source = source
        self.iterations: Iterations | None = None
        self.bindings: dict[int, Value] = {}  # what each binding of a dispatch holds
        self.dispatches: list[Dispatch] = []
        self.hides_dispatches = False  # some are in a loop or a branch, so their values are not the program's

    @contextlib.contextmanager
    def iterating(self, shape: Shape, index: Callable[[int], Size]) -> Iterator[None]:
        outer, self.iterations = self.iterations, Iterations(shape, index)
        yield
        self.iterations = outer

    def apply(self, block: Any, arguments: Sequence["Value | Size"], shape: Shape | None = None) -> list[Value]:
        """A block of scalars, for all elements of its arguments at once."""
        tensors = [*map(self.tensor, arguments)]
        sizes = self.broadcast(tensors) if shape is None else shape
        with self.iterating(sizes, lambda axis: self.iota(sizes[axis], axis, len(sizes))):
            return [*map(self.tensor, self.source.read_block(block, tensors))]


Meaning = Callable[[Context, Any, list[Value]], "Value | list[Value]"]  # takes the op, and its operands' values


class Meanings(dict[str, Meaning]):
    """By the name of the op."""

    def of(self, *names: str) -> Callable[[Meaning], Meaning]:
        def register(meaning: Meaning) -> Meaning:
            self.update(dict.fromkeys(names, meaning))
            return meaning

        return register
