"""Reads constant tensors from their printed form, the one view that MLIR's bindings give of every element type."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.ir.program import ELEMENTS, ProgramError
from conformance.model.arrays import Array, numpy_dtype
from conformance.model.dtype import MOST_INSIDE, DType, TensorType

BLOB = re.compile(r'^(\s*)"?([^\s":]+)"?: "0x([0-9A-Fa-f]*)"', re.MULTILINE)
ALIGNMENT_BYTES = 4  # a blob starts with its alignment

_DENSE = re.compile(r"dense(?P<resource>_resource)?<(?P<text>[^>]*)> : (?P<type>tensor<.*>)")
_BUILTIN = re.compile(r"tensor<((?:(?:\d+|\?)x)*)(complex<\w+>|\w+)>")

Weights = Mapping[str, Array]  # the bytes of each, by name


def builtin_type(type: str) -> tuple[tuple[int | None, ...], DType] | None:
    """Of a builtin `tensor`. An integer with no sign counts as signed."""
    match = _BUILTIN.fullmatch(type)
    dtype = match and (ELEMENTS.get(match[2]) or ELEMENTS.get(f"s{match[2]}"))
    if match is None or dtype is None:
        return None
    return tuple(None if size == "?" else int(size) for size in match[1].split("x")[:-1]), dtype


def spell_builtin(type: TensorType, signless: bool = False) -> str:
    element = type.dtype.mlir.lstrip("su") if signless and type.dtype.is_integer else type.dtype.mlir
    return f"tensor<{'x'.join([*map(str, type.shape), element])}>"


def static_type(type: str) -> TensorType:
    found = builtin_type(type)
    if found is None or None in found[0]:
        raise ProgramError(f"only constants of a fixed shape and of PyTorch's element types can be read, not {type}")
    return TensorType(tuple(size or 0 for size in found[0]), found[1])


def resources(printed: str) -> dict[str, Array]:
    return {
        name: np.frombuffer(bytes.fromhex(data), np.uint8)[ALIGNMENT_BYTES:] for _, name, data in BLOB.findall(printed)
    }


def weight(weights: Weights, name: str, type: TensorType) -> Array:
    """A view of its bytes."""
    if name not in weights or weights[name].size != type.size * type.dtype.itemsize:
        raise ProgramError(f"the weights '{name}' are elided or are not a {type}")
    return weights[name].view(numpy_dtype(type.dtype)).reshape(type.shape)


def read_dense(attribute: str, blobs: Weights) -> Array:
    if (match := _DENSE.fullmatch(attribute)) is None:
        raise ProgramError("only dense literals can be read")
    type, text = static_type(match["type"]), match["text"]
    dtype = numpy_dtype(type.dtype)
    if type.size > MOST_INSIDE:
        raise ProgramError(f"a {type} literal is over the limit of {MOST_INSIDE:,} elements")
    if type.size == 0:
        return np.empty(type.shape, dtype)
    if match["resource"]:
        return weight(blobs, text.strip('"'), type).copy()
    if text.startswith('"0x'):
        flat = np.frombuffer(bytes.fromhex(text[3:-1]), dtype)
    else:
        part = np.empty(0, dtype).real.dtype if type.dtype.is_complex else dtype
        flat = np.array([_number(word, part) for word in re.findall(r"[\w.+-]+", text)], part).view(dtype)
    if flat.size not in (1, type.size):
        raise ProgramError(f"can't read this {type} literal")
    if flat.size == type.size:
        return flat.reshape(type.shape).copy()
    return np.broadcast_to(flat[0], type.shape)  # a splat takes no memory until it is used


def _number(word: str, dtype: np.dtype[Any]) -> Any:
    if dtype.kind == "b":
        return word == "true"
    if dtype.kind in "iu":
        return int(word)
    return np.array(int(word, 16), f"u{dtype.itemsize}").view(dtype) if word.startswith("0x") else float(word)
