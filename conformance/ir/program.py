"""A torch-dialect function as plain records, and the ways to walk through one and to cut parts out of it.

A loop or a branch is one op, whose blocks are programs of their own:

    prim.Loop(count, condition, *carried, *captured)    its block: (step, *carried, *captured) -> (condition, *carried)
    prim.If(condition, *captured)                       its two blocks: (*captured) -> results

A captured value belongs to the enclosing program, and has the same id inside the block.
"""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from conformance.model.tensor import DType

SYMBOL, BINDING, LITERAL = "symbolic_int", "bind_symbolic_shape", "vtensor.literal"
LOOP, BRANCH = "prim.Loop", "prim.If"
REQUIREMENT = "requirement"  # our own op: the program's behaviour is undefined unless its operand is true
FIXED_ORDER = "fixed_order"  # our own op too: the order of a sort's result is left open unless its operand is true
OWN_CHECKS = (REQUIREMENT, FIXED_ORDER)
QUANTIZED = "quantized_decomposed"  # a namespace of ops, like aten
BUFFER_VIEW = "!hal.buffer_view"  # the type of an argument that the module never looks into, so that any tensor fits
MAX_STEPS = 100_000  # the most iterations that one loop may take

ELEMENTS = {dtype.mlir: dtype for dtype in DType}
NUMBERS = {"!torch.int": DType.I64, "!torch.float": DType.F64, "!torch.bool": DType.BOOL}

_TENSOR = re.compile(r"!torch\.v?tensor<(?:\[([^\]]*)\]|\*),(complex<\w+>|\w+)>")


class ProgramError(Exception):
    """The module can't be read, or is not valid PyTorch."""

    reached = 0  # how many of the program's ops the interpreter had started when this was raised

    def at(self, line: int, op: str = "") -> "ProgramError":
        """Returns the error with the line and the op in front of its message, unless it already names a line."""
        where = f"line {line}: {op}: " if op else f"line {line}: "
        return self if str(self).startswith("line ") else type(self)(f"{where}{self}")


class Undefined(ProgramError):
    """On these inputs the module does what MLIR leaves undefined, such as reading out of bounds."""


class OpenOrder(Undefined):
    """On these inputs a sort has several right results."""


class FailedAssertion(ProgramError):
    """On these inputs one of the module's own assertions fails."""


class Value(NamedTuple):
    id: int
    type: str

    @property
    def dtype(self) -> DType | None:
        """The element type of a tensor. It is None for any other value, and where the type does not state it."""
        return _parse_type(self.type)[1]

    @property
    def shape(self) -> tuple[int | None, ...] | None:
        """The sizes of a ranked tensor, with None for each dynamic one."""
        return _parse_type(self.type)[0]

    @property
    def is_mutable(self) -> bool:
        return self.type.startswith("!torch.tensor")

    @property
    def is_float_or_complex(self) -> bool:
        return self.dtype is not None and (self.dtype.is_float or self.dtype.is_complex)

    def with_shape(self, shape: Iterable[int | None] | None) -> "Value":
        """A value that is not a tensor stays as it is."""
        return Value(self.id, tensor_type(shape, self.dtype, self.is_mutable)) if self.dtype else self


class Symbol(NamedTuple):
    """The `constant` of a symbolic size."""

    name: str
    min: int
    max: int


@dataclass(frozen=True)
class Blocks:
    """The `constant` of a loop or a branch."""

    programs: tuple["Program", ...]


@dataclass(frozen=True)
class Accumulation:
    """The `constant` of a sum or a product that may be rounded to its own type after each term, as linalg's are.

    An add with this mark takes a running sum, the total of further terms and, as its last operand, their number.
    """

    terms: int = 0  # that number, once the interpreter has evaluated the operand


class Op(NamedTuple):
    """`name` lacks the `torch.` prefix, as in `aten.add.Tensor`. A `torch.operator` goes by the op that it names."""

    name: str
    operands: tuple[Value, ...]
    results: tuple[Value, ...]
    # A constant's value, a literal's array, a binding's expression for each size (`s0 * 2`), or a record from above.
    constant: Any = None
    line: int = 0
    parameter: str = ""  # for a literal that is stored outside the IR, its name in MLIR: `"model"::"fc.weight"`
    origin: str = ""  # the op of another dialect that this op was decomposed from, such as `linalg.matmul`

    @property
    def stem(self) -> str:
        """The name without its namespace and overload: `add` for `aten.add.Tensor`."""
        return self.name.split(".")[1] if "." in self.name else self.name

    @property
    def is_aten(self) -> bool:
        """Whether this is an op of PyTorch's dispatcher, or arithmetic on numbers."""
        return self.name.startswith(("aten.", "prims.", f"{QUANTIZED}."))

    @property
    def computes(self) -> bool:
        """Whether this is an ATen op that returns tensors. An op that only moves data counts too."""
        return self.is_aten and any("tensor" in value.type for value in self.results)


class Program(NamedTuple):
    arguments: tuple[Value, ...]
    ops: tuple[Op, ...]
    results: tuple[Value, ...]


def tensor_type(shape: Iterable[int | None] | None, dtype: DType, mutable: bool = False) -> str:
    sizes = "*" if shape is None else "[" + ",".join("?" if size is None else str(size) for size in shape) + "]"
    return f"!torch.{'tensor' if mutable else 'vtensor'}<{sizes},{dtype.mlir}>"


@functools.cache
def _parse_type(type: str) -> tuple[tuple[int | None, ...] | None, DType | None]:
    if (match := _TENSOR.fullmatch(type)) is None:
        return None, None
    sizes, element = match.groups()
    shape = None if sizes is None else tuple(None if size == "?" else int(size) for size in sizes.split(",") if size)
    return shape, ELEMENTS.get(element)


def blocks_of(op: Op) -> tuple[Program, ...]:
    return op.constant.programs if isinstance(op.constant, Blocks) else ()


def captured_by(op: Op) -> tuple[Value, ...]:
    """Returns the outer values that the blocks of a loop or a branch read. In MLIR these are not operands."""
    return op.operands[2 + len(op.results) if op.name == LOOP else 1 :]


def every_program(program: Program) -> list[Program]:
    """Returns the program and its blocks at any depth."""
    return [program, *(block for op in every_op(program) for block in blocks_of(op))]


def every_op(program: Program) -> Iterator[Op]:
    """Yields the ops at any depth. A loop or a branch comes after the ops inside it."""
    for op in program.ops:
        for block in blocks_of(op):
            yield from every_op(block)
        yield op


def needed_ops(ops: Sequence[Op], values: Iterable[Value], keeps: Callable[[Op], bool] | None = None) -> tuple[Op, ...]:
    """Removes dead code: returns the ops that `keeps` holds for, and all that those ops and `values` depend on."""
    needed, found = {value.id for value in values}, []
    for op in reversed(ops):
        if (keeps and keeps(op)) or any(value.id in needed for value in op.results):
            needed.update(value.id for value in op.operands)
            found.append(op)
    return tuple(reversed(found))


class Subgraphs:
    """Makes a program of some ops of another one. The tensors that those ops read become its arguments.

    `steps` has the positions of the ops to choose from. A chosen op brings along its lists, constants and sizes.
    A literal stays a literal if `keeps` holds for it, and otherwise becomes an argument too.
    """

    def __init__(self, program: Program, keeps: Callable[[Op], bool]) -> None:
        self._ops, self._keeps = program.ops, keeps
        self._producers = {value.id: position for position, op in enumerate(program.ops) for value in op.results}
        self._users: dict[int, set[int]] = {value.id: {-1} for value in program.results}
        for position, op in enumerate(program.ops):
            for value in op.operands if op.name != BINDING else ():
                self._users.setdefault(value.id, set()).add(position)
        self.steps = [position for position, op in enumerate(program.ops) if self._is_step(op)]

    def of(self, steps: Iterable[int]) -> Program:
        """Returns a program of these steps. Its results are the tensors that the rest of the old program uses."""
        chosen = set(steps)
        taken, waiting, arguments = set(chosen), sorted(chosen, reverse=True), {}
        while waiting:
            for value in self._ops[waiting.pop()].operands:
                if (producer := self._producers.get(value.id)) in taken:
                    continue
                if producer is None or (_can_be_passed(value) and not self._is_kept(self._ops[producer])):
                    arguments[value.id] = value
                else:
                    taken.add(producer)
                    waiting.append(producer)
        made = [value for position in sorted(chosen) for value in self._ops[position].results]
        results = [value for value in made if _can_be_passed(value) and self._users.get(value.id, set()) - taken]
        inputs = [value for id, value in arguments.items() if self._producers.get(id) not in taken]
        return Program(tuple(inputs), tuple(self._ops[position] for position in sorted(taken)), tuple(results))

    def _is_step(self, op: Op) -> bool:
        is_used = any(_can_be_passed(value) and value.id in self._users for value in op.results)
        return is_used and op.stem != "literal" and not any(value.is_mutable for value in op.operands)

    def _is_kept(self, op: Op) -> bool:
        return op.stem == "literal" and self._keeps(op)


def is_small(literal: Op) -> bool:
    """A small literal may hold sizes or indices, which the compiler needs to know."""
    return not literal.parameter and literal.constant.size <= 64


def _can_be_passed(value: Value) -> bool:
    return value.dtype is not None and value.shape is not None and not value.is_mutable
