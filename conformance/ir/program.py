"""A torch-dialect function as plain records."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from conformance.model.dtype import DType

SYMBOL, BINDING, LITERAL = "symbolic_int", "bind_symbolic_shape", "vtensor.literal"
QUANTIZED = "quantized_decomposed"  # a namespace of ops, like aten
REQUIREMENT = "requirement"  # an op that takes a condition, without which the program's behaviour is undefined
BUFFER_VIEW = "!hal.buffer_view"  # the type of an argument that the module never looks into: any tensor will do
ELEMENTS = {dtype.mlir: dtype for dtype in DType}
NUMBERS = {"!torch.int": DType.I64, "!torch.float": DType.F64, "!torch.bool": DType.BOOL}
# The numbers by which PyTorch's ops name the types.
SCALAR_TYPES = {
    DType.U8: 0,
    DType.I8: 1,
    DType.I16: 2,
    DType.I32: 3,
    DType.I64: 4,
    DType.F16: 5,
    DType.F32: 6,
    DType.F64: 7,
    DType.BOOL: 11,
    DType.BF16: 15,
    DType.F8E5M2: 23,
    DType.F8E4M3FN: 24,
    DType.F8E5M2FNUZ: 25,
    DType.F8E4M3FNUZ: 26,
    DType.U16: 27,
    DType.U32: 28,
    DType.U64: 29,
}

_TENSOR = re.compile(r"!torch\.v?tensor<(?:\[([^\]]*)\]|\*),(complex<\w+>|\w+)>")


class ProgramError(Exception):
    """The module can't be read, or is not valid PyTorch."""

    reached = 0  # how many of the program's ops an evaluation had started


class Undefined(ProgramError):
    """On these inputs the module does what MLIR leaves undefined, such as reading out of bounds."""


class Value(NamedTuple):
    id: int
    type: str

    @property
    def dtype(self) -> DType | None:
        """None unless this is a tensor of a stated type."""
        return _parse_type(self.type)[1]

    @property
    def shape(self) -> tuple[int | None, ...] | None:
        """A dynamic size is None."""
        return _parse_type(self.type)[0]

    @property
    def is_mutable(self) -> bool:
        return self.type.startswith("!torch.tensor")


class Symbol(NamedTuple):
    name: str
    min: int
    max: int


@dataclass(frozen=True)
class Accumulation:
    """The `constant` of a sum or a product that may be rounded to its own type after each term, as linalg's are.

    An add with it takes a running sum, the total of further terms and, as a last operand, how many those are.
    """

    terms: int = 0  # of such an add, once that operand is known


class Op(NamedTuple):
    """`name` lacks the `torch.` prefix, as in `aten.add.Tensor`. A `torch.operator` goes by the op that it names."""

    name: str
    operands: tuple[Value, ...]
    results: tuple[Value, ...]
    # The value of a constant, the array of a literal, a `Symbol`, or a binding's expression of each size: `s0 * 2`.
    constant: Any = None
    line: int = 0
    parameter: str = ""  # of a literal whose array lies outside the IR, as MLIR spells it: `"model"::"fc.weight"`
    origin: str = ""  # the op of another dialect that this one spells a part of, such as `linalg.matmul`

    @property
    def stem(self) -> str:
        """`add`, for `aten.add.Tensor`."""
        return _stem(self.name)

    @property
    def is_aten(self) -> bool:
        """Whether PyTorch's dispatcher has it, or it is arithmetic on numbers."""
        return self.name.startswith(("aten.", "prims.", f"{QUANTIZED}."))

    @property
    def computes(self) -> bool:
        """True of every ATen op that gives tensors, those that only move data included."""
        return self.is_aten and any("tensor" in value.type for value in self.results)


class Program(NamedTuple):
    arguments: tuple[Value, ...]
    ops: tuple[Op, ...]
    results: tuple[Value, ...]


def tensor_type(shape: Iterable[int | None] | None, dtype: DType, mutable: bool = False) -> str:
    sizes = "*" if shape is None else "[" + ",".join("?" if size is None else str(size) for size in shape) + "]"
    return f"!torch.{'tensor' if mutable else 'vtensor'}<{sizes},{dtype.mlir}>"


@functools.cache
def _stem(name: str) -> str:
    return name.split(".")[1] if "." in name else name


@functools.cache
def _parse_type(type: str) -> tuple[tuple[int | None, ...] | None, DType | None]:
    match = _TENSOR.fullmatch(type)
    if match is None:
        return None, None
    sizes, element = match.groups()
    shape = None if sizes is None else tuple(None if size == "?" else int(size) for size in sizes.split(",") if size)
    return shape, ELEMENTS.get(element)


LOOP, BRANCH = "prim.Loop", "prim.If"
MOST_STEPS = 100_000  # of one loop


@dataclass(frozen=True)
class Blocks:
    """The `constant` of a loop or a branch."""

    programs: tuple[Program, ...]


def closed(blocks: Sequence[Program]) -> tuple[Blocks, tuple[Value, ...]]:
    """The blocks with what any of them captures as further arguments, and those values."""
    captured: dict[Value, None] = {}
    for block in blocks:
        own = {*block.arguments, *(value for op in block.ops for value in op.results)}
        read = [*(value for op in block.ops for value in op.operands), *block.results]
        captured |= dict.fromkeys(value for value in read if value not in own)
    programs = tuple(block._replace(arguments=(*block.arguments, *captured)) for block in blocks)
    return Blocks(programs), tuple(captured)


def blocks_of(op: Op) -> tuple[Program, ...]:
    return op.constant.programs if isinstance(op.constant, Blocks) else ()


def captured_by(op: Op) -> tuple[Value, ...]:
    """The operands of a loop or a branch that are the last arguments of its blocks, and no operands in MLIR."""
    return op.operands[2 + len(op.results) if op.name == LOOP else 1 :]


def every_program(program: Program) -> Iterator[Program]:
    """It, and its blocks at any depth."""
    yield program
    yield from (block for op in every_op(program) for block in blocks_of(op))


def every_op(program: Program) -> Iterator[Op]:
    """With the ops inside each loop and branch, which come before it."""
    for op in program.ops:
        for block in blocks_of(op):
            yield from every_op(block)
        yield op


class Subgraphs:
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
