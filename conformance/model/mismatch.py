"""How an executed case was wrong."""

import enum

import msgspec


class Kind(enum.Enum):
    """From the gravest to the mildest."""

    DTYPE = "dtype"
    SHAPE = "shape"
    NAN = "nan"
    VALUE = "value"
    PRECISION = "precision"
    CLOBBERED_INPUT = "clobbered-input"
    UNSTABLE = "unstable"


class Element(msgspec.Struct, frozen=True):
    """One wrong element. The numbers are text because JSON has no NaN."""

    index: tuple[int, ...]
    expected: str
    actual: str
    bound: float


class Mismatch(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Kind
    tensor: str  # "output 0" or "argument 1"
    type: str  # the expected one
    message: str
    call: int = 0
    wrong: int = 0
    total: int = 0
    elements: tuple[Element, ...] = ()  # the worst few
    # The last axis across, the others down, shrunk to fit. A digit a cell: 0 is all right, 9 all wrong.
    picture: tuple[str, ...] = ()
