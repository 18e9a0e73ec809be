"""Takes large weights out of a module's text, and makes parameters of them. MLIR never has to hold them."""

import re
from collections.abc import Collection

import numpy as np

from conformance.ir.literals import ALIGNMENT_BYTES, builtin_type, spell_builtin, static_type
from conformance.model.arrays import Array

SCOPE = "model"
MOST_INLINE = 8 << 20  # bytes of weights that a module keeps in its text
SMALLEST_PARAMETER = 1 << 10  # bytes; what is smaller stays a constant, which the compiler may need to know

_HEX = re.compile(rf'"0x([0-9A-Fa-f]{{{2 * SMALLEST_PARAMETER},}})"')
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


def take_out(text: str) -> tuple[str, dict[str, Array]]:
    """The text with the same lines, in which each large weight is a resource that has no data, and their bytes."""
    found = list(_HEX.finditer(text))
    if sum(match.end(1) - match.start(1) for match in found) <= 2 * MOST_INLINE:
        return text, {}
    parts, weights, done = [], {}, 0
    for match in found:
        start, end = match.span()
        before = text[max(done, start - 500) : start]
        if (blob := _BLOB_NAME.search(before)) and len(match[1]) % 2 == 0:
            weights[blob[1]] = np.frombuffer(bytes.fromhex(match[1]), np.uint8)[ALIGNMENT_BYTES:]
            parts += [text[done : start - len(blob[0])], f'unused_{len(weights)}: "0x04000000"']
            done = end
        elif before.endswith("dense<") and _is_whole(_DENSE_TYPE.match(text, end), end - start - len('"0x"')):
            weights[name := f"dense_{len(weights)}"] = np.frombuffer(bytes.fromhex(match[1]), np.uint8)
            parts += [text[done : start - len("dense<")], f"dense_resource<{name}"]
            done = end
    return "".join([*parts, text[done:]]), weights


def as_parameters(mlir: str, names: Collection[str]) -> tuple[str, list[int]]:
    """Those resources of a printed module as IREE's parameters. For each line, also the line that it came from."""
    lines: list[tuple[str, int]] = []
    declared: dict[tuple[str, str], str] = {}
    for number, line in enumerate(mlir.rstrip("\n").split("\n"), 1):
        match = _GLOBAL.match(line) or next(filter(None, (form.match(line) for form in _LITERALS)), None)
        if match is None or match["key"] not in names:
            lines.append((line, number))
            continue
        type = spell_builtin(static_type(match["type"]), signless=True)
        if match.re is _GLOBAL:
            lines.append((match["head"] + _attribute(_name(match["key"]), type), number))
        else:
            symbol = declared.setdefault((match["key"], type), f"__weight{len(declared)}")
            lines += [(match["indent"] + each, number) for each in load(match["value"], symbol, type, match["torch"])]
    first = int(mlir.startswith("module"))
    indent = "  " * first
    lines[first:first] = [
        (indent + declaration(symbol, _name(key), type), 0) for (key, type), symbol in declared.items()
    ]
    return "".join(f"{line}\n" for line, _ in lines), [number for _, number in lines]


def declaration(symbol: str, parameter: str, type: str) -> str:
    return f"util.global private @{symbol} = {_attribute(parameter, type)}"


def load(value: str, symbol: str, type: str, torch_type: str) -> list[str]:
    """With no `torch_type`, the value is a builtin tensor."""
    if not torch_type:
        return [f"{value} = util.global.load @{symbol} : {type}"]
    builtin = f"%loaded_{value[1:]}"
    return [
        f"{builtin} = util.global.load @{symbol} : {type}",
        f"{value} = torch_c.from_builtin_tensor {builtin} : {type} -> {torch_type}",
    ]


def _name(key: str) -> str:
    return f'"{SCOPE}"::"{key}"'


def _attribute(parameter: str, type: str) -> str:
    return f"#flow.parameter.named<{parameter}> : {type}"


def _is_whole(type: re.Match[str] | None, digits: int) -> bool:
    """Whether the digits are each element's bytes. Releases of MLIR differ in how they pack booleans."""
    if type is None or type[1].endswith("i1>") or builtin_type(type[1]) is None:
        return False
    found = static_type(type[1])
    return digits == 2 * found.size * found.dtype.itemsize
