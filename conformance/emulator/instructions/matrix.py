"""Matrix instructions: D = A x B + C, with the elements of each spread over the lanes of a wave.

`layouts.py` says where the elements are. native/matrix.c does the arithmetic for all of them: products and sums in
double, rounded once.
"""

import re
from typing import Any

import ml_dtypes
import numpy as np

from conformance.emulator.code import bits
from conformance.emulator.code.builder import Node, Taint
from conformance.emulator.instructions import floats, layouts
from conformance.emulator.instructions.floats import DOUBLE
from conformance.emulator.instructions.layouts import Layout, Places
from conformance.emulator.instructions.meaning import Context, number, operand_type, result_type, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Simple, simple_type
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value, from_bits

_HALF, _BFLOAT, _FLOAT, _DOUBLE, _INT32 = range(5)  # the formats of native/matrix.c
_WIDE = {"f16": (_HALF, "half"), "bf16": (_BFLOAT, "bfloat"), "f32": (_FLOAT, "float"), "f64": (_DOUBLE, "double")}
_NARROW = {
    **{"i8": np.int8, "s8": np.int8, "u8": np.uint8, "e4m3": ml_dtypes.float8_e4m3fn, "e5m2": ml_dtypes.float8_e5m2},
    **{"e2m3": ml_dtypes.float6_e2m3fn, "e3m2": ml_dtypes.float6_e3m2fn, "e2m1": ml_dtypes.float4_e2m1fn},
}
_BITS = {"f16": 16, "bf16": 16, "f32": 32, "tf32": 32, "f64": 64, "e2m3": 6, "e3m2": 6, "e2m1": 4}  # or else 8
_SCALED_FORMATS = ("e4m3", "e5m2", "e2m3", "e3m2", "e2m1")
_SCALED_BLOCK = 32  # elements along K that share a scale

_FP8 = "[fb][pf]8"
_MFMA = re.compile(
    rf"llvm\.amdgcn\.(?:mfma|smfmac)\.(\w+)\.(4|16|32)x\2x(\d+)\.?(f16|bf16|f32|f64|i8|{_FP8})(?:\.1k|\.({_FP8}))?"
)
_SCALED_MFMA = re.compile(r"llvm\.amdgcn\.mfma\.scale\.f32\.(16|32)x\1x(\d+)\.f8f6f4\.v\di32\.v\di32")
_WMMA = re.compile(rf"llvm\.amdgcn\.wmma\.(\w+)\.16x16x(\d+)\.(f16|bf16|f32|iu8|{_FP8})(?:\.({_FP8}))?(?:\.v\w+)*")
_MMA = re.compile(
    r"llvm\.nvvm\.mma\.m16n8k(?P<k>\d+)\.row\.col\."
    r"(?:(?P<sum>f16|f32)\.(?:(?P<a>e4m3|e5m2)\.(?P<b>e4m3|e5m2)\.)?(?P=sum)|(?P<both>bf16|tf32|s8|u8))"
)


def _width(name: str) -> int:
    return _BITS.get(name, 8)


def _parsed(pattern: re.Pattern[str], op: Instruction) -> re.Match[str]:
    if not (found := pattern.fullmatch(op.name)):
        raise not_modelled(op.name)
    return found


# CDNA


def _mfma_form(op: Instruction) -> tuple[Layout, str, str, str]:
    """With the formats of A, B and D. The number of elements that a lane has of D tells how many blocks there are."""
    sums, size, k, a_format, b_format = _parsed(_MFMA, op).groups()
    blocks = 64 * result_type(op).count // int(size) ** 2
    layout = layouts.cdna(blocks, int(size), int(k), _width(a_format), _width(a_format), "smfmac" in op.name)
    return layout, a_format, b_format or a_format, sums


@whole("llvm.amdgcn.mfma.*")
def mfma(b: Context, op: Instruction, x: Value, y: Value, c: Value, *modifiers: Value) -> Value:
    if any(map(number, modifiers)):
        raise not_modelled(op.name)
    layout, x_format, y_format, sums = _mfma_form(op)
    flushes = b.arch.mfma_flushes_16_bits and _width(x_format) == 16
    if flushes:
        x, y = ([_flushed(b, each, x_format) for each in bits.split(b, factor, 16)] for factor in (x, y))
    d = _multiply_add(
        b, op, layout, _factor(b, op, layout.a, x, x_format), _factor(b, op, layout.b, y, y_format), c, sums
    )
    return [*map(b.flush, d)] if flushes else d


def _flushed(b: Context, x: Node, format: str) -> Node:
    return b.select(b.compare("eq", x & (0x7C00 if format == "f16" else 0x7F80), 0), x & 0x8000, x)


@whole("llvm.amdgcn.mfma.scale.*")
def scaled_mfma(b: Context, op: Instruction, x: Value, y: Value, c: Value, *modifiers: Value) -> Value:
    """The modifiers are the two formats, then for each factor the byte of its scale operand to take, and that operand.

    With the constant 0 for both scales, LLVM selects the instruction without scales.
    """
    size, k = map(int, _parsed(_SCALED_MFMA, op).groups())
    formats = [_SCALED_FORMATS[number(each)] for each in modifiers[:2]]
    layout = layouts.cdna(1, size, k, *map(_width, formats))
    is_scaled = any(scale[0].value != 0 for scale in modifiers[3::2])

    def factor(places: Places, packed: Value, format: str, byte: Value, scale: Value) -> Node:
        elements = _doubles(b, bits.split(b, packed, _width(format))[: places.per_lane], format)
        if is_scaled:
            scales = floats.from_small(
                b, b.field(scale[0], 8 * number(byte), 8), np.dtype(ml_dtypes.float8_e8m0fnu), DOUBLE
            )
            for n, steps in enumerate(places.steps):  # lane `size * block + i` has the scale of that block of row i
                source = b.by_lane(32, lambda lane: steps[lane] // _SCALED_BLOCK * size + lane % size)  # noqa: B023
                elements[n] = floats.primitive(b, "fmul", elements[n], b.shuffle(scales, source, 0))
        return _factor(b, op, places, elements, "f64")

    a_factor, b_factor = (
        factor(layout.a, x, formats[0], *modifiers[2:4]),
        factor(layout.b, y, formats[1], *modifiers[4:]),
    )
    return _multiply_add(b, op, layout, a_factor, b_factor, c, "f32")


@whole("llvm.amdgcn.smfmac.*")
def sparse_mfma(
    b: Context, op: Instruction, x: Value, y: Value, c: Value, indices: Value, cbsz: Value, abid: Value
) -> Value:
    """A holds two of every four elements along K, and two bits of `indices` say which each is.

    A register has room for several sets of indices, of which ABID selects one if CBSZ is 0.
    """
    layout, x_format, y_format, sums = _mfma_form(op)
    count = layout.a.per_lane
    if number(cbsz) or number(abid) >= 16 // count:
        raise not_modelled(op.name)
    chosen = bits.split(b, indices, 2)[count * number(abid) :][:count]
    positions = _factor(b, op, layout.a, [floats.from_integer(b, each, False, DOUBLE) for each in chosen], "f64")
    factors = _factor(b, op, layout.a, x, x_format), _factor(b, op, layout.b, y, y_format)
    return _multiply_add(b, op, layout, *factors, c, sums, positions)


# RDNA and gfx1250


@whole("llvm.amdgcn.wmma.*")
def wmma(b: Context, op: Instruction, *operands: Value) -> Value:
    """The vectors among the operands are A, B and C, and the rest are modifiers.

    One before an integer factor says that it is signed. On RDNA 3 a result of 16 bits takes one half of each register,
    and the last says which. On gfx1250, the two after C are hints. No other modifier is modelled.
    """
    sums, k, x_format, y_format = _parsed(_WMMA, op).groups()
    at = [n for n in range(len(operands)) if operand_type(op, n).count > 1]
    (x, y, c), formats = (operands[n] for n in at), [x_format, y_format or x_format]
    modifiers = {n: number(operand) for n, operand in enumerate(operands) if n not in at}
    if x_format == "iu8":
        formats = ["s8" if modifiers.pop(n - 1) else "u8" for n in at[:2]]
    if b.arch.wmma_version == 3:
        layout = layouts.rdna3(b.wave_size)
    elif b.arch.wmma_version > 3 and b.wave_size == 32:
        layout = layouts.rdna4(int(k), (64 if b.arch.wmma_version == 4 else 128) // _width(formats[0]))
    else:
        raise not_modelled(f"{op.name} in a wave of {b.wave_size} on this arch")
    used = slice(modifiers.pop(at[2] + 1), None, 2) if len(c) == 2 * layout.d.per_lane else slice(None)
    hints = (at[2] + 1, at[2] + 2) if b.arch.wmma_version > 4 else ()
    if any(value for n, value in modifiers.items() if n not in hints):
        raise not_modelled(f"{op.name} with modifiers")
    d = list(c)
    factors = _factor(b, op, layout.a, x, formats[0]), _factor(b, op, layout.b, y, formats[1])
    d[used] = _multiply_add(b, op, layout, *factors, c[used], sums)
    return d


# NVIDIA


@whole("llvm.nvvm.mma.*")
def mma(b: Context, op: Instruction, *registers: Value) -> Value:
    """Each operand is one register of 32 bits."""
    found = _parsed(_MMA, op)
    x_format, y_format = (found[name] or found["both"] or "f16" for name in "ab")
    sums = found["sum"] or ("i32" if x_format in ("s8", "u8") else "f32")
    layout = layouts.nvidia(int(found["k"]), 32 // _width(x_format))
    steps = int(found["k"]) * _width(x_format) // 128
    parts = registers[: 2 * steps], registers[2 * steps : 3 * steps], registers[3 * steps :]
    x, y, c = ([node for register in part for node in register] for part in parts)
    if x_format == "tf32":
        x, y, x_format, y_format = [each & 0xFFFFE000 for each in x], [each & 0xFFFFE000 for each in y], "f32", "f32"
    d = _multiply_add(
        b, op, layout, _factor(b, op, layout.a, x, x_format), _factor(b, op, layout.b, y, y_format), c, sums
    )
    return [from_bits(b, [word], operand_type(op, -1)) for word in bits.split(b, d, 32)]


# The arithmetic


def _doubles(b: Context, elements: list[Node], format: str) -> list[Node]:
    dtype: np.dtype[Any] = np.dtype(_NARROW[format]) if format in _NARROW else b.arch.fp8_type(format)
    return [floats.from_small(b, each, dtype, DOUBLE) for each in elements]


def _factor(b: Context, op: Instruction, places: Places, packed: Value, format: str) -> Node:
    """One wide register with all of A or B."""
    elements = bits.split(b, packed, _width(format))
    if len(elements) != places.per_lane or places.lanes != b.wave_size:
        raise not_modelled(op.name)
    if format not in _WIDE:
        elements, format = _doubles(b, elements, format), "f64"
    # The C reads a half of a dword where it is.
    sources = [
        (x.args[0], x.x)
        if x.taint is Taint.FIELD and x.bits == 16 and x.args[0].bits == 32 and x.x in (0, 16)
        else (x, 0)
        for x in elements
    ]
    head = _WIDE[format][0], len(places.table), places.has_runs, places.table.ctypes.data
    details = (*head, *(each for source in sources for each in source))
    return b.detailed("factor", 64 * len(places.table) // b.wave_size, details)


def _multiply_add(
    b: Context, op: Instruction, layout: Layout, x: Node, y: Node, c: Value, format: str, positions: Node | None = None
) -> Value:
    b.require_whole_wave(op.name)
    if len(c) != layout.d.per_lane:
        raise not_modelled(op.name)
    narrow: Simple | None = simple_type(_WIDE[format][1]) if _width(format) == 16 else None
    if narrow:
        c, format = [floats.to_double(b, each, narrow) for each in c], "f64"
    node = b.effect("multiply", x, y, positions or b.constant(32, 0), *c)
    node.results = d = [b.result_of(each.bits) for each in c]
    node.details = [
        *(*layout.sizes, positions is not None, _WIDE[format][0] if format in _WIDE else _INT32),
        *(layout.d.has_runs, len(c), layout.d.table.ctypes.data),
        *(each for pair in zip(c, d, strict=True) for each in pair),
    ]
    return [floats.rounded(b, each, narrow) for each in d] if narrow else d
