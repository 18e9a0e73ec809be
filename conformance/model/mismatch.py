"""What an execution gave, and how that was wrong."""

import enum
from typing import NamedTuple

import msgspec

from conformance.model.arrays import Array
from conformance.model.dtype import TensorType
from conformance.model.golden import Call, Expected


class Kind(enum.Enum):
    """From the gravest to the mildest."""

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
    """One of the tensors that a call leaves."""

    role: Role
    position: int

    def __str__(self) -> str:
        return f"{self.role.value} {self.position}"

    def expected_in(self, call: Call) -> Expected:
        if self.role is Role.OUTPUT:
            return call.outputs[self.position]
        return call.writes.get(self.position, Expected(call.inputs[self.position]))


class Observed(NamedTuple):
    """What one call gave."""

    outputs: tuple[Array, ...]
    arguments: tuple[Array, ...]

    @property
    def tensors(self) -> dict[TensorRef, Array]:
        roles = ((Role.OUTPUT, self.outputs), (Role.ARGUMENT, self.arguments))
        return {TensorRef(role, n): array for role, arrays in roles for n, array in enumerate(arrays)}


class Element(msgspec.Struct, frozen=True):
    """One wrong element. The numbers are text because JSON has no NaN."""

    index: tuple[int, ...]
    expected: str
    actual: str
    bound: float


Span = tuple[int, int]  # the start and the stop of some elements, in row-major order


class WrongPart(msgspec.Struct, frozen=True):
    tensor: str  # a name for it and its call
    size: int
    wrong: tuple[Span, ...]
    far_off: tuple[Span, ...]  # the part of `wrong` that no rounding explains
    imprecise: bool = False  # whether there is another part


class Mismatch(msgspec.Struct, frozen=True):
    kind: Kind
    tensor: TensorRef | None  # None if the number of outputs is wrong
    type: TensorType | None  # the expected one
    message: str
    call: int = 0
    wrong: int = 0
    total: int = 0
    tile: tuple[int, ...] = ()  # of a golden that is a digest; `wrong` and `total` then count tiles of this shape
    elements: tuple[Element, ...] = ()  # the worst few
    # The last axis across, the others down, shrunk to fit. A digit a cell: 0 is all right, 9 all wrong.
    picture: tuple[str, ...] = ()
    parts: tuple[WrongPart, ...] = ()  # of every tensor of every call, where the rest is about the gravest
