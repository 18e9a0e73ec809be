"""Constant tensors in MLIR text: reading their values, and turning large ones into IREE parameters.

Values are read from the printed form, which is the only view that MLIR's bindings give of every element type. Large
weights are cut out of the text before it is parsed, so that MLIR never has to hold them.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from conformance.ir.program import ELEMENTS, ProgramError
from conformance.model.tensor import MOST_INSIDE, Array, DType, TensorType, numpy_dtype

MAX_INLINE_BYTES = 8 << 20  # a module with more weights than this keeps them as parameters
MIN_PARAMETER_BYTES = 1 << 10  # a smaller tensor stays a constant, since the compiler may need to know its values
BLOB = re.compile(r'^\s*"?([^\s":]+)"?: "0x([0-9A-Fa-f]*)"', re.MULTILINE)  # a resource's name and its data

Weights = Mapping[str, Array]  # the bytes of each tensor, by name

_DENSE = re.compile(r"dense(?P<resource>_resource)?<(?P<text>[^>]*)> : (?P<type>tensor<.*>)")
_BUILTIN = re.compile(r"tensor<((?:(?:\d+|\?)x)*)(complex<\w+>|\w+)>")
_LARGE_HEX = re.compile(rf'"0x([0-9A-Fa-f]{{{2 * MIN_PARAMETER_BYTES},}})"')
_BLOB_NAME = re.compile(r'"?([^\s":{,]+)"?: ?$')
_DENSE_TYPE = re.compile(r">\s*:\s*(tensor<[\w<]+>+)")
_RESOURCE = r'dense_resource<"?(?P<key>[^>"]+)"?> : (?P<type>tensor<[\w<]+>+)'
_GLOBAL = re.compile(rf"^(?P<head> *util\.global .* = ){_RESOURCE}", re.M)
_DEFINITION = r"^(?P<indent> *)(?P<value>%\w+) = "
_LITERALS = [
    re.compile(rf"{_DEFINITION}torch\.vtensor\.literal\({_RESOURCE}\) : (?P<torch>.*)$"),
    re.compile(rf'{_DEFINITION}torch\.operator "onnx\.Constant"\(\) \{{\S+ = {_RESOURCE}\}} : \(\) -> (?P<torch>\S+)'),
    re.compile(rf"{_DEFINITION}(?:arith|flow\.tensor)\.constant {_RESOURCE}(?P<torch>)$"),
]


def builtin_type(type: str) -> tuple[tuple[int | None, ...], DType] | None:
    """Parses a `tensor` of an element type that PyTorch has, or returns None. A signless integer counts as signed."""
    match = _BUILTIN.fullmatch(type)
    dtype = match and (ELEMENTS.get(match[2]) or ELEMENTS.get(f"s{match[2]}"))
    if match is None or dtype is None:
        return None
    return tuple(None if size == "?" else int(size) for size in match[1].split("x")[:-1]), dtype


def static_type(type: str) -> TensorType:
    found = builtin_type(type)
    if found is None or None in found[0]:
        raise ProgramError(f"only constants of a fixed shape and of PyTorch's element types can be read, not {type}")
    return TensorType(tuple(size or 0 for size in found[0]), found[1])


def format_builtin_type(type: TensorType, signless: bool = False) -> str:
    element = type.dtype.mlir.lstrip("su") if signless and type.dtype.is_integer else type.dtype.mlir
    return f"tensor<{'x'.join([*map(str, type.shape), element])}>"


def blob_bytes(digits: str) -> Array:
    """Decodes a resource's data, and drops the four bytes at its start that give its alignment."""
    return np.frombuffer(bytes.fromhex(digits), np.uint8)[4:]


def view_weight(weights: Weights, name: str, type: TensorType) -> Array:
    if name not in weights or weights[name].size != type.size * type.dtype.itemsize:
        raise ProgramError(f"the weights '{name}' are elided or are not a {type}")
    return weights[name].view(numpy_dtype(type.dtype)).reshape(type.shape)


def read_dense(attribute: str, resources: Weights) -> Array:
    if (match := _DENSE.fullmatch(attribute)) is None:
        raise ProgramError("only dense literals can be read")
    type, text = static_type(match["type"]), match["text"]
    dtype = numpy_dtype(type.dtype)
    if type.size > MOST_INSIDE:
        raise ProgramError(f"a {type} literal is over the limit of {MOST_INSIDE:,} elements")
    if type.size == 0:
        return np.empty(type.shape, dtype)
    if match["resource"]:
        return view_weight(resources, text.strip('"'), type).copy()
    if text.startswith('"0x'):
        flat = np.frombuffer(bytes.fromhex(text[3:-1]), dtype)
    else:
        part = np.empty(0, dtype).real.dtype if type.dtype.is_complex else dtype
        flat = np.array([_parse_number(word, part) for word in re.findall(r"[\w.+-]+", text)], part).view(dtype)
    if flat.size == type.size:
        return flat.reshape(type.shape).copy()
    if flat.size == 1:
        return np.broadcast_to(flat[0], type.shape)  # a splat takes no memory until it is used
    raise ProgramError(f"can't read this {type} literal")


def _parse_number(word: str, dtype: np.dtype[Any]) -> Any:
    if dtype.kind in "biu":
        return word == "true" if dtype.kind == "b" else int(word)
    return np.array(int(word, 16), f"u{dtype.itemsize}").view(dtype) if word.startswith("0x") else float(word)


def extract_weights(text: str) -> tuple[str, dict[str, Array]]:
    """Replaces each large weight by a resource with no data. Returns the text, with its lines kept, and the weights."""
    found = list(_LARGE_HEX.finditer(text))
    if sum(match.end(1) - match.start(1) for match in found) <= 2 * MAX_INLINE_BYTES:
        return text, {}
    parts, weights, done = [], {}, 0
    for match in found:
        start, end = match.span()
        before = text[max(done, start - 500) : start]
        if (blob := _BLOB_NAME.search(before)) and len(match[1]) % 2 == 0:
            weights[blob[1]] = blob_bytes(match[1])
            parts += [text[done : start - len(blob[0])], f'unused_{len(weights)}: "0x04000000"']
            done = end
        elif before.endswith("dense<") and _is_raw_data(_DENSE_TYPE.match(text, end), end - start - len('"0x"')):
            weights[name := f"dense_{len(weights)}"] = np.frombuffer(bytes.fromhex(match[1]), np.uint8)
            parts += [text[done : start - len("dense<")], f"dense_resource<{name}"]
            done = end
    return "".join([*parts, text[done:]]), weights


def _is_raw_data(type: re.Match[str] | None, digits: int) -> bool:
    """Whether the hex digits are the bytes of every element. Releases of MLIR differ in how they pack booleans."""
    if type is None or type[1].endswith("i1>") or builtin_type(type[1]) is None:
        return False
    found = static_type(type[1])
    return digits == 2 * found.size * found.dtype.itemsize


def as_parameters(mlir: str, names: Collection[str]) -> tuple[str, list[int]]:
    """Turns the resources `names` into parameters. Also returns, for each new line, the line that it came from."""
    lines: list[tuple[str, int]] = []
    symbols: dict[tuple[str, str], str] = {}
    for number, line in enumerate(mlir.rstrip("\n").split("\n"), 1):
        match = _GLOBAL.match(line) or next(filter(None, (form.match(line) for form in _LITERALS)), None)
        if match is None or match["key"] not in names:
            lines.append((line, number))
            continue
        parameter, type = f'"model"::"{match["key"]}"', format_builtin_type(static_type(match["type"]), signless=True)
        if match.re is _GLOBAL:
            lines.append((f"{match['head']}#flow.parameter.named<{parameter}> : {type}", number))
        else:
            symbol = symbols.setdefault((parameter, type), f"__weight{len(symbols)}")
            loads = load_global(match["value"], symbol, type, match["torch"])
            lines += [(match["indent"] + load, number) for load in loads]
    first = int(mlir.startswith("module"))
    lines[first:first] = [("  " * first + declare_global(symbol, *key), 0) for key, symbol in symbols.items()]
    return "".join(f"{line}\n" for line, _ in lines), [number for _, number in lines]


def declare_global(symbol: str, parameter: str, type: str) -> str:
    return f"util.global private @{symbol} = #flow.parameter.named<{parameter}> : {type}"


def load_global(value: str, symbol: str, type: str, torch_type: str) -> list[str]:
    """Returns the lines that define `value`. With no `torch_type`, the value stays a builtin tensor."""
    builtin = f"%loaded_{value[1:]}" if torch_type else value
    load = f"{builtin} = util.global.load @{symbol} : {type}"
    return [load, f"{value} = torch_c.from_builtin_tensor {builtin} : {type} -> {torch_type}"] if torch_type else [load]
