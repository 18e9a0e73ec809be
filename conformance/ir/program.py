"""A torch-dialect function as plain records."""

import functools
import re
from collections.abc import Iterable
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
    least: int
    most: int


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
