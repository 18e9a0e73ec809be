"""Weights that lie beside a graph, in an IREE parameter archive that is named after its checksum."""

import functools
import hashlib
import importlib
import re
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from conformance.model.arrays import Array
from conformance.model.errors import Fault, InputError, first_line
from conformance.model.golden import Golden

SUFFIX = ".irpa"
FORMATS = (SUFFIX, ".safetensors")

_DIGITS = 16


def read_index(path: Path) -> Any:
    """IREE's `ParameterIndex` of the file."""
    index = _new_index()
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    try:
        index.load(str(path), path.suffix.lower()[1:])
    except (RuntimeError, ValueError, IndexError, NotImplementedError) as error:
        raise InputError(f"{path}: not a whole {path.suffix} file: {first_line(error).split('; ', 1)[-1]}") from None
    return index


def read_parameters(path: Path, keys: Container[str] | None = None) -> dict[str, Array]:
    """The bytes of each, or of those in `keys`, mapped. Writing to them would not change the file."""
    index = read_index(path)
    whole = np.asarray(np.memmap(path, np.uint8, "c"))
    return {
        key: np.resize(np.frombuffer(entry.splat_pattern, np.uint8), entry.length)
        if entry.is_splat
        else whole[entry.file_storage[1] :][: entry.length]
        for key, entry in index.items()
        if keys is None or key in keys
    }


def weights_of(golden: Golden) -> dict[str, Array] | None:
    return read_parameters(require_whole(golden.parameters)) if golden.parameters else None


def write_parameters(weights: Mapping[str, Array], folder: Path, stem: str) -> Path:
    index, unnamed = _new_index(), folder / f"{stem}{SUFFIX}"
    for key, data in sorted(weights.items()):
        index.add_buffer(key, data)
    try:
        index.create_archive_file(str(unnamed))
    except (RuntimeError, ValueError) as error:
        raise Fault(f"{unnamed}: can't be written: {first_line(error)}") from None
    return unnamed.rename(folder / f"{stem}.{_checksum(unnamed)}{SUFFIX}")


def is_whole(path: Path) -> bool:
    return path.is_file() and path.name.endswith(f".{_checksum(path)}{SUFFIX}")


@functools.cache
def require_whole(path: Path) -> Path:
    """Damaged weights would show as a wrong result of IREE's."""
    if not path.is_file():
        raise InputError(f"{path}: the weights are missing; restore them or add the model again")
    if not is_whole(path):
        raise InputError(f"{path}: truncated or damaged; restore it or add the model again")
    return path


def archives_of(folder: Path, stem: str) -> list[Path]:
    ours = re.compile(rf"{re.escape(stem)}\.[0-9a-f]{{{_DIGITS}}}\{SUFFIX}")
    return [path for path in folder.glob(f"*{SUFFIX}") if ours.fullmatch(path.name)]


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]


def _new_index() -> Any:
    """From the extension alone: with the package around it, nanobind reports leaks when the program ends."""
    return importlib.import_module("iree._runtime_libs._runtime").ParameterIndex()
