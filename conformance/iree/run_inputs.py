"""Reads iree-run-module's `--input` syntax, and the flag file of a case for the stock tools."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from conformance.corpus.files import read_bytes, read_text
from conformance.model.errors import InputError
from conformance.model.tensor import (
    MOST_ELEMENTS,
    Array,
    DType,
    TensorType,
    dtype_named,
    from_bytes,
    numpy_dtype,
    type_of,
)

_LARGEST_FILE = MOST_ELEMENTS * 16 + 2**16

_TYPE = re.compile(r"((?:\d{1,18}x)*)([a-z]\w*)")
_NUMBER = re.compile(r"-?(\d+\.?\d*(e[-+]?\d+)?|inf|nan)")
_FILE = re.compile(r"@|\+(?![\d.]|inf|nan)")  # a plus may also be the sign of a number
_SEPARATORS = re.compile(r"[\s,\[\]]+")
_COMPLEX = {"cf64": DType.C64, "cf128": DType.C128}


class RunInput(NamedTuple):
    """One parsed input. If its type was written as `i8`, not `si8` or `ui8`, the argument decides its sign."""

    array: Array
    signless: bool = False
    untyped: bool = False  # a bare number

    def as_dtype(self, dtype: DType | None) -> Array:
        """Converts the input if the same bits or the same number can stand for `dtype`. Otherwise leaves it as is."""
        if self.untyped and dtype is not None:
            with np.errstate(all="ignore"):
                cast = self.array.astype(numpy_dtype(dtype))
            return cast if dtype.is_float or cast == self.array else self.array
        if not self.signless or dtype is None or dtype.itemsize != self.array.itemsize:
            return self.array
        if dtype is DType.BOOL:
            return np.asarray(self.array != 0)
        return self.array.view(numpy_dtype(dtype)) if dtype.is_integer else self.array


class FlagFile(NamedTuple):
    function: str | None
    inputs: tuple[str, ...]
    parameters: tuple[str, ...] = ()


def read_flags(path: Path) -> FlagFile:
    """Skips the expected outputs and the thresholds, since the golden is computed afresh."""
    function, inputs, parameters = None, [], []
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if not line or line.startswith(("#", "//")):
            continue
        flag, equals, value = line.partition("=")
        if not re.fullmatch(r"--[\w-]+", flag) or (flag in ("--input", "--function") and not equals):
            raise InputError(f"{path}:{number}: expected one flag a line, such as --input=3x4xf32=@input_0.bin")
        if flag == "--input":
            inputs.append(value)
        elif flag == "--function":
            function = _unquoted(value)
        elif flag == "--parameters":
            parameters.append(_unquoted(value))
    return FlagFile(function, tuple(inputs), tuple(parameters))


def read_inputs(specs: Iterable[str], folder: Path = Path()) -> list[RunInput]:
    """Paths are relative to `folder`. `@file` reads from the start, `+file` reads on, and `*file.npy` reads all."""
    streams: dict[Path, io.BytesIO] = {}

    def stream(reference: str) -> io.BytesIO:
        path = folder / reference[1:]
        if path not in streams:
            if path.exists() and (not path.is_file() or path.stat().st_size > _LARGEST_FILE):
                raise InputError(f"{path} is not a file of at most {_LARGEST_FILE >> 20} MiB")
            streams[path] = io.BytesIO(read_bytes(path))
        if reference[0] == "@":
            streams[path].seek(0)
        return streams[path]

    found: list[RunInput] = []
    for spec in map(_unquoted, specs):
        if spec.startswith("&"):  # a bare buffer is IREE's scratch memory, and not an argument of the graph
            continue
        try:
            if spec.startswith(("@", "+", "*")):
                if not spec.lower().endswith(".npy"):
                    raise InputError("only a .npy file has its own type; give raw bytes as 2x3xf32=@file")
                found += _arrays(stream(spec), everything=spec[0] == "*")
            elif _NUMBER.fullmatch(spec):
                type = TensorType((), DType.I64 if spec.lstrip("-").isdecimal() else DType.F64)
                found.append(RunInput(_inline(spec, type, signless=False), untyped=True))
            else:
                head, _, contents = spec.partition("=")
                type, signless = _type(head.strip())
                array = _raw(stream(contents), type) if _FILE.match(contents) else _inline(contents, type, signless)
                found.append(RunInput(array, signless))
        except InputError as error:
            raise InputError(f"--input {spec[:60]}{'...' * (len(spec) > 60)}: {error}") from None
    for path, opened in streams.items():
        if path.suffix.lower() != ".npy" and (rest := len(opened.read())):
            raise InputError(f"{path}: {rest:,} bytes are left over; check the shape and the type of its input")
    return found


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text


def _type(text: str) -> tuple[TensorType, bool]:
    match = _TYPE.fullmatch(text)
    if match is None:
        raise InputError("expected a shape and a type first, as in 2x3xf32=1.5")
    shape = tuple(int(size) for size in match[1].split("x") if size)
    type = TensorType(shape, _COMPLEX.get(match[2]) or dtype_named(match[2]))
    if max((type.size, *shape)) > MOST_ELEMENTS or len(shape) > 32:
        raise InputError(f"the limit is {MOST_ELEMENTS:,} elements in 32 dimensions")
    return type, re.fullmatch(r"i(8|16|32|64)", match[2]) is not None


def _raw(stream: io.BytesIO, type: TensorType) -> Array:
    wanted = type.size * type.dtype.itemsize
    data = stream.read(wanted)
    if data.startswith(np.lib.format.MAGIC_PREFIX):
        raise InputError("this is a .npy file; give it without a type, as @file.npy")
    if len(data) < wanted:
        raise InputError(f"the file has {len(data):,} bytes, but a {type} takes {wanted:,}")
    if type.dtype is DType.BOOL:
        return np.frombuffer(data, np.uint8).astype(bool).reshape(type.shape)
    return from_bytes(data, type)


def _arrays(stream: io.BytesIO, everything: bool) -> Iterator[RunInput]:
    while True:
        try:
            array = np.lib.format.read_array(stream, allow_pickle=False)
            array = array.astype(array.dtype.newbyteorder("="), order="C")
            size = type_of(array).size
        except (ValueError, KeyError, MemoryError) as error:
            raise InputError(f"not a .npy array of numbers ({error})") from None
        if size > MOST_ELEMENTS:
            raise InputError(f"the limit is {MOST_ELEMENTS:,} elements")
        yield RunInput(array)
        if not everything or stream.tell() == len(stream.getbuffer()):
            return


def _inline(contents: str, type: TensorType, signless: bool) -> Array:
    dtype = numpy_dtype(type.dtype)
    words = [word for word in _SEPARATORS.split(contents) if word]
    if not words:
        return np.zeros(type.shape, dtype)
    if len(words) not in (1, type.size):
        raise InputError(f"a {type} takes {type.size:,} values or one, not {len(words):,}")
    with np.errstate(over="ignore"):
        values = np.array([_element(word, type.dtype, signless) for word in words], dtype)
    return np.resize(values, type.shape)


def _element(word: str, dtype: DType, signless: bool) -> bool | int | float | complex:
    try:
        if dtype is DType.BOOL:
            return {"0": False, "00": False, "false": False, "1": True, "01": True, "true": True}[word.lower()]
        if dtype.is_complex:  # iree-run-module takes the bytes in hexadecimal
            if len(word) == 2 * dtype.itemsize and re.fullmatch("[0-9A-Fa-f]+", word):
                return complex(from_bytes(bytes.fromhex(word), TensorType((), dtype)))
            return complex(word)
        if dtype.is_float:
            return float.fromhex(word) if "0x" in word.lower() else float(word)
        value, limits = int(word, 16 if "0x" in word.lower() else 10), np.iinfo(numpy_dtype(dtype))
    except (ValueError, KeyError, OverflowError):
        raise InputError(f"'{word[:30]}' is not a value of type {dtype}") from None
    if signless and limits.max < value < 2**limits.bits:
        return value - (1 << limits.bits)
    if not limits.min <= value <= limits.max:
        raise InputError(f"{word[:30]} is out of range for {dtype}")
    return value
