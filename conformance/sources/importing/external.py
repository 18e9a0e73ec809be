"""Reads the files that `--parameters` names, and holds each weight to the type that the module gives it."""

import json
import math
import re
from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

import safetensors

from conformance.corpus.parameters import SUFFIX, read_index, read_parameters
from conformance.ir.program import Program, Value
from conformance.model.arrays import Array
from conformance.model.case import PARAMETER
from conformance.model.errors import InputError, first_line

_TURBINE = b"PYTORCH:"  # what iree-turbine puts before the JSON that describes a tensor
_KINDS = {"F": "float", "BF": "bfloat", "I": "int", "U": "uint", "C": "complex"}


class _Stated(NamedTuple):
    """What a file says of a weight. An .irpa need not say anything but its length."""

    path: Path
    length: int
    shape: tuple[int, ...] | None = None
    dtype: str | None = None  # as PyTorch names it


def external_weights(program: Program, files: Sequence[Path], keys: Container[str]) -> dict[str, Array]:
    """The bytes of those in `keys`. Of weights with one name, that in the last file counts."""
    stated = {key: each for path in files for key, each in _contents(path).items()}
    for op in program.ops:
        if (match := PARAMETER.match(f"#flow.parameter.named<{op.parameter}")) and (key := match["key"]) in stated:
            _require_fit(key, stated[key], op.results[0])
    return {key: data for path in files for key, data in read_parameters(path, keys).items()}


def _contents(path: Path) -> dict[str, _Stated]:
    entries = dict(read_index(path).items())
    try:
        if path.suffix.lower() == SUFFIX:
            return {key: _Stated(path, entry.length, *_from_turbine(entry.metadata)) for key, entry in entries.items()}
        with safetensors.safe_open(path, "numpy") as file:
            slices = {key: file.get_slice(key) for key in entries}
            return {
                key: _Stated(path, entries[key].length, tuple(each.get_shape()), _long_name(each.get_dtype()))
                for key, each in slices.items()
            }
    except (safetensors.SafetensorError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: the types of its weights can't be read: {first_line(error)}") from None


def _from_turbine(metadata: bytes) -> tuple[tuple[int, ...] | None, str | None]:
    if not metadata.startswith(_TURBINE):
        return None, None
    described = json.loads(metadata.removeprefix(_TURBINE))
    return tuple(described["shape"]), None if described["dtype"] == "unknown" else described["dtype"]


def _long_name(dtype: str) -> str:
    name = re.sub(r"^(BF|[FIUC])(?=\d)", lambda kind: _KINDS[kind[0]], dtype).lower()
    return f"{name}fn" if name == "float8_e4m3" else name


def _require_fit(key: str, stated: _Stated, wanted: Value) -> None:
    if wanted.dtype is None or wanted.shape is None or None in wanted.shape:
        return
    shape, dtype = tuple(size or 0 for size in wanted.shape), wanted.dtype.long_name
    length = math.prod(shape) * wanted.dtype.itemsize
    if stated.length != length or stated.shape not in (None, shape) or stated.dtype not in (None, dtype):
        found = f"{stated.length:,} bytes" if stated.shape is None else f"{[*stated.shape]} {stated.dtype}"
        raise InputError(f"{stated.path}: '{key}' is {found}, but the module takes {[*shape]} {dtype}")
