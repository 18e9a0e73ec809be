"""A case, which is an id and MLIR, and its golden, which says what the case is called with and what it must return."""

import enum
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec
import numpy as np

from conformance.model.tensor import Array, DType, TensorType, map_chunks, type_of

ENTRY_POINT = "main"
STRICT_SHAPES = "torch.assume_strict_symbolic_shapes"
PARAMETER = re.compile(r'#\w+\.parameter\.named<(?P<name>(?:"(?P<scope>[^"\n]*)"::)?"(?P<key>[^"]*)")')

_OP = re.compile(r"\btorch\.((?:aten|prims|quantized_decomposed)\.[\w.]+|hop_flex_attention)")
_ONNX_OP = re.compile(r'torch\.operator "(onnx\.(?!Constant")\w+)')
# Constants, casts and arithmetic on sizes are left out: iree-turbine's torch modules have those too.
_LOWERED_OP = re.compile(
    r'= "?(?!arith\.constant|tensor\.(?:cast|dim)\b|arith\..*: (?:index|i64)\n)'
    r"((?:linalg|iree_linalg_ext|tm_tensor|tensor|arith|math|complex)\.[\w.]+)"
)
_BUILTIN_ELEMENT = re.compile(r"(?<![\w.])tensor<(?:[\d?]+x)*(complex<\w+>|\w+)")
_INITIALIZER = re.compile(r"^( *)util\.initializer\b.*?^\1\}", re.MULTILINE | re.DOTALL)
_ELEMENT = re.compile(r"!torch\.v?tensor<\[[^\]]*\],\s*(complex<\w+>|\w+)")

_T = TypeVar("_T")
_STEPS_PER_OCTAVE = 4
_WITHIN_AN_OCTAVE = np.exp2(np.arange(_STEPS_PER_OCTAVE) / _STEPS_PER_OCTAVE)
_EXACT = np.iinfo(np.int16).min
_LARGEST = 1023 * _STEPS_PER_OCTAVE


class Case(NamedTuple):
    """`mlir` is one `func.func @main`, then its `dense_resource` block, if any, with blobs named by content.

    It is a whole module where the function needs globals or other functions.
    A case that could not be exported has an `export_error` instead, and no golden.
    """

    id: str
    mlir: str
    export_error: str | None = None

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]

    @property
    def group(self) -> str:
        return group_of(self.id)

    @property
    def digest(self) -> str:
        """Ties a golden to the graph that it was computed for."""
        return hashlib.sha256(self.mlir.encode()).hexdigest()[:16]

    @property
    def function(self) -> str:
        """The IR without its weights."""
        return self.mlir.partition("\n{-#")[0]

    @property
    def has_state(self) -> bool:
        """Whether a call writes globals, so that each call depends on the calls before it."""
        return "util.global.store " in self.function and "util.global.store " in _INITIALIZER.sub("", self.function)

    @property
    def scopes(self) -> tuple[str, ...]:
        """The scopes in which it looks up its parameters."""
        return tuple(dict.fromkeys(match["scope"] or "" for match in PARAMETER.finditer(self.function)))

    @property
    def ops(self) -> tuple[str, ...]:
        """Each op once, as in `aten.add.Tensor`, `onnx.Relu` or `linalg.matmul`, by kind and then by appearance."""
        function = self.function
        return tuple(dict.fromkeys(op for kind in (_OP, _ONNX_OP, _LOWERED_OP) for op in kind.findall(function)))

    @property
    def dtypes(self) -> tuple[DType, ...]:
        """Each element type once, in order of appearance."""
        known = {dtype.mlir: dtype for dtype in DType}
        names = _ELEMENT.findall(self.function)
        if is_lowered(self.function):  # an integer with no sign counts as signed
            names += [name if name in known else f"s{name}" for name in _BUILTIN_ELEMENT.findall(self.function)]
        return tuple(known[name] for name in dict.fromkeys(names) if name in known)


def is_lowered(mlir: str) -> bool:
    """Whether it has linalg, or other ops that torch ops are lowered to. It may have torch ops as well."""
    return _LOWERED_OP.search(mlir) is not None


def has_weights(mlir: str) -> bool:
    return "dense_resource<" in mlir


def group_of(case_id: str) -> str:
    """`suite/function`: the variants of one function share a pair of files."""
    return "/".join(case_id.split("/")[:2])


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
