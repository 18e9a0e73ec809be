"""What a case is called with, and which answers are right."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from conformance.model.arrays import Array, map_chunks, type_of
from conformance.model.case import ENTRY_POINT
from conformance.model.dtype import TensorType


@dataclass(frozen=True)
class Alternatives:
    """Further right answers for single elements. An element may have several."""

    index: Array  # into the flattened tensor
    values: Array
    bound: Array


@dataclass(frozen=True)
class Ties:
    """The tensor holds positions along `axis` of `keys`. Distinct positions whose keys tie are equally right."""

    axis: int
    keys: Array
    key_bound: Array


class Signs(msgspec.Struct, frozen=True):
    """Each vector along `axis` may be negated, together with its partner along `leader_axis` of output `leader`."""

    axis: int
    leader: int
    leader_axis: int


class Digest(msgspec.Struct, frozen=True):
    """Stands for a large tensor that has one right value, bit for bit. See oracle/digest.py."""

    type: TensorType
    tile: tuple[int, ...]
    hashes: bytes
    sketch: bytes


@dataclass(frozen=True)
class Expected:
    """Eager's result, and how far a right answer may be from it.

    `bound` and `alternatives` treat a complex tensor as pairs of reals. No bound means exact. +0 equals -0,
    unless `signed_zeros` is set.
    """

    result: Array | Digest
    bound: Array | None = None
    alternatives: Alternatives | None = None
    ties: Ties | None = None
    signs: Signs | None = None
    unordered_axis: int | None = None
    signed_zeros: bool = False

    @property
    def digest(self) -> Digest | None:
        return self.result if isinstance(self.result, Digest) else None

    @property
    def values(self) -> Array:
        """A digest has no values. `reference.goldens.with_values` computes them again."""
        assert not isinstance(self.result, Digest), "only a digest of this result is stored"
        return self.result

    @property
    def type(self) -> TensorType:
        return self.result.type if isinstance(self.result, Digest) else type_of(self.result)


class Recipe(msgspec.Struct, frozen=True):
    """Pseudo-random values that numpy alone can replay, to the same bits on every machine.

    "integers" are whole numbers from `-scale` to `scale`, and never zero.
    """

    distribution: Literal["normal", "uniform", "integers"]
    seed: int
    scale: float = 1.0
    shift: float = 0.0


@dataclass(frozen=True)
class Call:
    """One execution. An argument that is not in `writes` must come back unchanged."""

    inputs: tuple[Array, ...]
    outputs: tuple[Expected, ...]
    writes: Mapping[int, Expected] = field(default_factory=dict)
    recipes: Mapping[int, Recipe] = field(default_factory=dict)  # inputs that need not be stored
    parts: frozenset[str] = frozenset()  # the parts of the error model that gave the bounds; see `revisions`
    is_exact: bool = False  # the results are proven exact. This is not stored
    function: str = ENTRY_POINT
    scalar_inputs: frozenset[int] = frozenset()  # the function takes these as numbers; here they have rank 0
    scalar_outputs: frozenset[int] = frozenset()

    @property
    def results(self) -> tuple[Expected, ...]:
        return (*self.outputs, *self.writes.values())

    @property
    def has_digests(self) -> bool:
        return any(expected.digest for expected in self.results)


class Origin(enum.Enum):
    DECLARED = "declared"
    CAPTURED = "captured"
    IMPORTED = "imported"


class Route(enum.Enum):
    """A way to export from PyTorch to MLIR."""

    DEFAULT = "default"  # keeps every op that the dialect has
    TORCH_MLIR = "torch-mlir"
    CORE_ATEN = "core-aten"
    TURBINE = "turbine"


class Place(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """Where an op was in a model's source."""

    module: str  # as in `transformer.h.0.attn`; empty for the model itself
    line: str  # as in `modeling_gpt2.py:312`
    rewritten: str = ""  # if this op comes from rewriting another, the op in the source

    def __str__(self) -> str:
        return f"{self.module} ({self.line})" if self.module and self.line else self.module or self.line


class Provenance(msgspec.Struct, frozen=True, omit_defaults=True):
    origin: Origin
    source: str  # the declaring function, the test or the file
    doc: str = ""
    decomposed: tuple[str, ...] = ()  # because the dialect lacks them, or by the route
    rewritten: tuple[str, ...] = ()  # a model's ops that the compiler had no lowering for
    torch: str = ""
    torch_mlir: str = ""
    method: int = 0  # what older goldens have in the place of `revisions`
    export: Route = Route.DEFAULT
    places: dict[int, Place] = msgspec.field(default_factory=dict)  # of a model's ops, by their line in the graph
    revisions: dict[str, int] = msgspec.field(default_factory=dict)  # see reference/revisions.py


@dataclass(frozen=True)
class Golden:
    calls: tuple[Call, ...]
    provenance: Provenance
    parameters: Path | None = None  # the archive of the graph's weights, which is named after its content


_STEPS_PER_OCTAVE = 4
_WITHIN_AN_OCTAVE = np.exp2(np.arange(_STEPS_PER_OCTAVE) / _STEPS_PER_OCTAVE)
_EXACT = np.iinfo(np.int16).min
_LARGEST = 1023 * _STEPS_PER_OCTAVE


def bound_to_steps(bound: Array) -> Array:
    """Rounds bounds up to quarter octaves, which compress to a few bits each."""

    def formula(chunk: Array) -> Array:
        steps = np.ceil(np.log2(chunk) * _STEPS_PER_OCTAVE - 1e-9)
        return np.where(chunk > 0, np.minimum(steps, _LARGEST), _EXACT)

    with np.errstate(divide="ignore"):
        return map_chunks(formula, bound, np.int16)


def steps_to_bound(steps: Array) -> Array:
    def formula(chunk: Array) -> Array:
        octaves = chunk // _STEPS_PER_OCTAVE
        return np.asarray(np.ldexp(_WITHIN_AN_OCTAVE.take(chunk - octaves * _STEPS_PER_OCTAVE), octaves))

    return map_chunks(formula, steps, np.float64)
