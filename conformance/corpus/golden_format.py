"""Reads and writes the golden file of a group, which is a safetensors file in a checksummed zstd frame.

Tensors are stored as raw bytes under a hash of their content, because safetensors' own types lack fp8 and complex128.
One metadata key holds the JSON that describes them. A random input is stored as a recipe, without its bytes.

Only the newest format is written. Each format has only added fields, so their defaults migrate an older file. Format 2
added signed zeros, scalars, functions other than main, and parameters. Format 3 added digests and recipes of integers.
"""

import contextlib
import hashlib
import math
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
import safetensors.numpy
import zstandard

from conformance.model.case import (
    ENTRY_POINT,
    Alternatives,
    Call,
    Case,
    Digest,
    Expected,
    Golden,
    Provenance,
    Recipe,
    Signs,
    Ties,
    bound_to_steps,
    steps_to_bound,
)
from conformance.model.errors import InputError, NewerFormatError
from conformance.model.tensor import Array, DType, TensorType, from_bytes, numpy_dtype, type_of
from conformance.process.shortages import raise_if_shortage
from conformance.process.streams import encodable

FORMAT = 3
_HIGHEST_RATIO = 1 << 15  # zstd can store a block of 128 KiB in four bytes
_KEY = "conformance"
# zstd's level 15 takes a second for this many bytes, and saves only a few percent of a large tensor of floats.
_LARGE_FILE, _LARGE_FILE_LEVEL = 4 << 20, 3
_TERMS = 8  # a recipe sums this many uniform values into a nearly normal one, whose tails end at 4.9


class _Tensor(msgspec.Struct, omit_defaults=True):
    dtype: DType
    shape: tuple[int, ...]
    sha: str
    recipe: Recipe | None = None


class _Expected(msgspec.Struct, omit_defaults=True):
    values: _Tensor | None = None
    bound: _Tensor | None = None
    alternatives: tuple[_Tensor, _Tensor, _Tensor] | None = None
    ties: tuple[int, _Tensor, _Tensor] | None = None
    signs: Signs | None = None
    unordered_axis: int | None = None
    signed_zeros: bool = False
    digest: Digest | None = None  # replaces `values`


class _Call(msgspec.Struct, omit_defaults=True):
    inputs: list[_Tensor]
    outputs: list[_Expected]
    writes: dict[int, _Expected] = {}
    function: Annotated[str, msgspec.Meta(pattern=r"\A.*\Z")] = ENTRY_POINT  # one line, as scripts quote it
    scalar_inputs: tuple[int, ...] = ()
    scalar_outputs: tuple[int, ...] = ()


class _Golden(msgspec.Struct, omit_defaults=True):
    id: str
    graph: str
    calls: list[_Call]
    provenance: Provenance
    parameters: Annotated[str, msgspec.Meta(pattern=r"^[\w.+-]*$")] = ""  # a file beside this one


class _GoldenVersion(msgspec.Struct):
    format: int


class _Index(_GoldenVersion):
    cases: list[_Golden]


def encode_goldens(goldens: Iterable[tuple[Case, Golden]], level: int = 15) -> bytes:
    blobs: dict[str, Array] = {}

    def tensor(array: Array, recipe: Recipe | None = None) -> _Tensor:
        data, type = array.tobytes(), type_of(array)
        sha = _sha(data, type.dtype)
        if recipe is None:
            # All first bytes, then all second bytes: signs and exponents compress once they are side by side.
            blobs[sha] = np.frombuffer(data, np.uint8).reshape(-1, type.dtype.itemsize).T.flatten()
        return _Tensor(type.dtype, type.shape, sha, recipe)

    def bound(array: Array) -> _Tensor:
        return tensor(bound_to_steps(array))

    def expected(e: Expected) -> _Expected:
        if e.digest:
            return _Expected(digest=e.digest)
        others, ties = e.alternatives, e.ties
        return _Expected(
            tensor(e.values),
            None if e.bound is None else bound(e.bound),
            None if others is None else (tensor(others.index), tensor(others.values), bound(others.bound)),
            None if ties is None else (ties.axis, tensor(ties.keys), bound(ties.key_bound)),
            e.signs,
            e.unordered_axis,
            e.signed_zeros,
        )

    def call(c: Call) -> _Call:
        inputs = [tensor(array, c.recipes.get(position)) for position, array in enumerate(c.inputs)]
        writes = {key: expected(e) for key, e in c.writes.items()}
        scalars = tuple(sorted(c.scalar_inputs)), tuple(sorted(c.scalar_outputs))
        return _Call(inputs, [*map(expected, c.outputs)], writes, c.function, *scalars)

    entries = [
        _Golden(case.id, case.digest, [*map(call, g.calls)], g.provenance, g.parameters.name if g.parameters else "")
        for case, g in goldens
    ]
    index = msgspec.json.encode(encodable(_Index(FORMAT, entries))).decode()
    plain = safetensors.numpy.save(blobs, {_KEY: index})
    level = level if len(plain) <= _LARGE_FILE else min(level, _LARGE_FILE_LEVEL)
    return zstandard.ZstdCompressor(level, write_checksum=True).compress(plain)


class GoldenFile:
    """Decodes goldens on demand. `name` is the file's path, or another name for error messages to use."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        try:
            plain = zstandard.ZstdDecompressor().decompress(data, allow_extra_data=False)
            (length,) = struct.unpack_from("<Q", plain)
            index = msgspec.json.decode(plain[8 : 8 + length])["__metadata__"][_KEY]
            version = msgspec.json.decode(index, type=_GoldenVersion).format
            if version > FORMAT:
                raise NewerFormatError.of(name, version)
            self._entries = {(entry.id, entry.graph): entry for entry in msgspec.json.decode(index, type=_Index).cases}
            self._blobs = safetensors.numpy.load(plain)
        except (
            zstandard.ZstdError,
            safetensors.SafetensorError,
            msgspec.DecodeError,
            struct.error,
            KeyError,
            TypeError,
            MemoryError,
        ) as error:
            with contextlib.suppress(zstandard.ZstdError):  # a damaged header may ask for any amount of memory
                if zstandard.frame_content_size(data) <= len(data) * _HIGHEST_RATIO:
                    raise_if_shortage(error)
            raise self._damaged(error) from None

    def __contains__(self, case: Case) -> bool:
        return (case.id, case.digest) in self._entries

    def provenances(self) -> Iterator[tuple[str, Provenance]]:
        return ((entry.id, entry.provenance) for entry in self._entries.values())

    def require(self, case: Case) -> None:
        """Raises unless the file holds a golden that was computed for exactly this graph."""
        if case not in self:
            stale = any(case_id == case.id for case_id, _ in self._entries)
            cause = f"the golden of {case.id} no longer matches its graph" if stale else f"has no golden for {case.id}"
            raise InputError(f"{self._name}: {cause}; run regen {case.id}")

    def golden(self, case: Case) -> Golden:
        self.require(case)
        return self._golden(self._entries[case.id, case.digest])

    def golden_of_any_graph(self, case_id: str) -> Golden | None:
        """regen uses this to keep the inputs of a case whose graph was edited."""
        return next((self._golden(entry) for entry in self._entries.values() if entry.id == case_id), None)

    def parameters(self, case: Case) -> Path | None:
        return self._parameters(self._entries[case.id, case.digest])

    def _parameters(self, entry: _Golden) -> Path | None:
        return Path(self._name).with_name(entry.parameters) if entry.parameters else None

    def _golden(self, entry: _Golden) -> Golden:
        try:
            return Golden(tuple(map(self._call, entry.calls)), entry.provenance, self._parameters(entry))
        except (KeyError, ValueError) as error:
            raise self._damaged(error) from None

    def _call(self, call: _Call) -> Call:
        return Call(
            tuple(map(self._tensor, call.inputs)),
            tuple(map(self._expected, call.outputs)),
            {position: self._expected(e) for position, e in call.writes.items()},
            {position: tensor.recipe for position, tensor in enumerate(call.inputs) if tensor.recipe},
            function=call.function,
            scalar_inputs=frozenset(call.scalar_inputs),
            scalar_outputs=frozenset(call.scalar_outputs),
        )

    def _expected(self, e: _Expected) -> Expected:
        if e.digest:
            return Expected(e.digest)
        if e.values is None:
            raise ValueError("a result has neither values nor a digest")
        others, ties = e.alternatives, e.ties
        return Expected(
            self._tensor(e.values),
            None if e.bound is None else self._bound(e.bound),
            others and Alternatives(self._tensor(others[0]), self._tensor(others[1]), self._bound(others[2])),
            ties and Ties(ties[0], self._tensor(ties[1]), self._bound(ties[2])),
            e.signs,
            e.unordered_axis,
            e.signed_zeros,
        )

    def _bound(self, tensor: _Tensor) -> Array:
        return steps_to_bound(self._tensor(tensor))

    def _tensor(self, tensor: _Tensor) -> Array:
        type = TensorType(tensor.shape, tensor.dtype)
        if tensor.recipe is None:
            data = self._blobs[tensor.sha].reshape(type.dtype.itemsize, type.size).T.tobytes()
        else:
            data = replay(tensor.recipe, type).tobytes()
        if _sha(data, type.dtype) != tensor.sha:
            raise ValueError(f"a {type} tensor fails its checksum")
        return from_bytes(data, type)

    def _damaged(self, error: Exception) -> InputError:
        return InputError(f"{self._name}: truncated or damaged ({error}); restore it, run regen, or add the case again")


def replay(recipe: Recipe, type: TensorType) -> Array:
    """Computes the input that `recipe` stands for. It must give the same bits on every machine and in every release.

    numpy keeps the raw PCG64 stream stable but not its distributions, and libm differs between machines. So the values
    come only from integer sums and single IEEE operations.
    """
    stream = np.random.PCG64(recipe.seed)
    if recipe.distribution == "integers":
        sizes = np.arange(1, int(recipe.scale) + 1)
        choices = np.resize(np.stack([sizes, -sizes], axis=1), 256).astype(np.float32).astype(numpy_dtype(type.dtype))
        picks = stream.random_raw(-(-type.size // 8)).astype("<u8").view(np.uint8)
        return choices[picks[: type.size]].reshape(type.shape)
    if recipe.distribution == "uniform":
        unit = (stream.random_raw(type.size) >> np.uint64(40)) * 2.0**-24
    else:
        total = np.zeros(type.size, np.uint64)
        for _ in range(_TERMS // 2):
            words = stream.random_raw(type.size)
            total += (words >> np.uint64(32)) + (words & np.uint64(0xFFFFFFFF))
        unit = (total * 2.0**-32 - _TERMS / 2) * math.sqrt(12 / _TERMS)
    values = unit * recipe.scale + recipe.shift
    if type.dtype is not DType.F64:
        values = values.astype(np.float32)  # as in torch.randn(...).to(dtype)
    return values.astype(numpy_dtype(type.dtype)).reshape(type.shape)


def _sha(data: bytes, dtype: DType) -> str:
    return hashlib.sha256(bytes([dtype.itemsize]) + data).hexdigest()[:12]
