"""What a call returned, and how that differs from the golden."""

import enum
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import msgspec

from conformance.model.arrays import Array
from conformance.model.dtype import DType
from conformance.model.golden import Call, Expected

NO_TENSOR = "outputs"  # the `tensor` of a mismatch that is not about one tensor, such as a wrong number of outputs
_T = TypeVar("_T")


class Kind(enum.Enum):
    """The kinds of mismatch, from the gravest to the mildest."""

    DTYPE = "dtype"
    SHAPE = "shape"
    NAN = "nan"
    VALUE = "value"
    PRECISION = "precision"
    CLOBBERED_INPUT = "clobbered-input"
    UNSTABLE = "unstable"


class Role(enum.Enum):
    OUTPUT = "output"
    ARGUMENT = "argument"  # as it is after the call


class TensorRef(NamedTuple):
    """Names one of the tensors that are checked after a call."""

    role: Role
    position: int

    def __str__(self) -> str:
        return f"{self.role.value} {self.position}"

    def expected_in(self, call: Call) -> Expected:
        if self.role is Role.OUTPUT:
            return call.outputs[self.position]
        return call.writes.get(self.position, Expected(call.inputs[self.position]))


class Observed(NamedTuple):
    outputs: tuple[Array, ...]
    arguments: tuple[Array, ...]

    @property
    def tensors(self) -> dict[TensorRef, Array]:
        return by_ref(self.outputs, self.arguments)


def by_ref(outputs: Sequence[_T], arguments: Sequence[_T]) -> dict[TensorRef, _T]:
    roles = ((Role.OUTPUT, outputs), (Role.ARGUMENT, arguments))
    return {TensorRef(role, n): tensor for role, tensors in roles for n, tensor in enumerate(tensors)}


class Element(msgspec.Struct, frozen=True):
    """One wrong element. The numbers are text because JSON has no NaN."""

    index: tuple[int, ...]
    expected: str
    actual: str
    bound: float


Span = tuple[int, int]  # the start and the stop of some elements, in row-major order


class WrongPart(msgspec.Struct, frozen=True):
    tensor: str  # such as `output 0 of call 2`
    size: int
    wrong: tuple[Span, ...]
    far_off: tuple[Span, ...]  # the part of `wrong` that no rounding explains
    imprecise: bool = False  # whether some of `wrong` is not far off


class Mismatch(msgspec.Struct, frozen=True, omit_defaults=True):
    """Describes the gravest difference. `parts` alone covers every wrong tensor of every call."""

    kind: Kind
    tensor: str  # a `TensorRef` as text, or NO_TENSOR
    type: str  # the expected `TensorType` as text, or empty
    message: str
    call: int = 0
    wrong: int = 0
    total: int = 0
    tile: tuple[int, ...] = ()  # if the golden is a digest, `wrong` and `total` count tiles of this shape
    elements: tuple[Element, ...] = ()  # the worst few
    # The last axis goes across and the others down, shrunk to fit. Each cell is a digit: 0 is all right, 9 all wrong.
    picture: tuple[str, ...] = ()
    parts: tuple[WrongPart, ...] = ()

    @property
    def tensor_ref(self) -> TensorRef | None:
        role, _, position = self.tensor.partition(" ")
        return TensorRef(Role(role), int(position)) if position else None

    @property
    def dtype(self) -> DType | None:
        return DType(self.type.rpartition("x")[2]) if self.type else None
