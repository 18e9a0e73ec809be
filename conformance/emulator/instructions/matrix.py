"""Matrix instructions: D = A x B + C, with the elements of each matrix spread over the lanes of a wave.

A handler parses the intrinsic's name into formats and a layout, which says where each element is. native/matrix.c then
does the arithmetic for all vendors, with products and sums in double, rounded once.
"""

import functools
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import ml_dtypes
import numpy as np

from conformance.emulator.builder import Node, OpBuilder, TaintRule
from conformance.emulator.errors import not_modelled
from conformance.emulator.instructions import floats
from conformance.emulator.instructions.floats import DOUBLE
from conformance.emulator.instructions.handlers import handles, immediate
from conformance.emulator.llvm_ir import Instruction, SimpleType
from conformance.emulator.values import Value, from_bits, nodes_of
from conformance.model.tensor import Array

_HALF, _BFLOAT, _FLOAT, _DOUBLE, _INT32 = range(5)  # the formats of native/matrix.c
_WIDE = {"f16": (_HALF, "half"), "bf16": (_BFLOAT, "bfloat"), "f32": (_FLOAT, "float"), "f64": (_DOUBLE, "double")}
_NARROW: dict[str, type] = {
    **{"i8": np.int8, "s8": np.int8, "u8": np.uint8, "e4m3": ml_dtypes.float8_e4m3fn, "e5m2": ml_dtypes.float8_e5m2},
    **{"e2m3": ml_dtypes.float6_e2m3fn, "e3m2": ml_dtypes.float6_e3m2fn, "e2m1": ml_dtypes.float4_e2m1fn},
}
_BITS = {"f16": 16, "bf16": 16, "f32": 32, "tf32": 32, "f64": 64, "e2m3": 6, "e3m2": 6, "e2m1": 4}  # the rest have 8
_SCALED_FORMATS = ("e4m3", "e5m2", "e2m3", "e3m2", "e2m1")
_MAX_LANES, _RUN = 64, 8  # as in native/matrix.c
_SCALED_BLOCK = 32  # the number of elements along K that share a scale

_FP8 = "fp8|bf8"
_MFMA = re.compile(
    rf"llvm\.amdgcn\.(?:mfma|smfmac)\.(\w+)\.(4|16|32)x\2x(\d+)\.?(f16|bf16|f32|f64|i8|{_FP8})(?:\.1k|\.({_FP8}))?"
)
_SCALED_MFMA = re.compile(r"llvm\.amdgcn\.mfma\.scale\.f32\.(16|32)x\1x(\d+)\.f8f6f4\.v\di32\.v\di32")
_WMMA = re.compile(rf"llvm\.amdgcn\.wmma\.(\w+)\.16x16x(\d+)\.(f16|bf16|f32|iu8|{_FP8})(?:\.({_FP8}))?(?:\.v\w+)*")
_MMA = re.compile(
    r"llvm\.nvvm\.mma\.m16n8k(?P<k>\d+)\.row\.col\."
    r"(?:(?P<sum>f16|f32)\.(?:(?P<a>e4m3|e5m2)\.(?P<b>e4m3|e5m2)\.)?(?P=sum)|(?P<both>bf16|tf32|s8|u8))"
)


class OperandLayout(NamedTuple):
    """Where the elements of one matrix are. `Factor` and `Product` in native/matrix.c explain the table."""

    table: Array
    has_runs: bool
    per_lane: int  # the number of elements in a lane
    lanes: int
    steps: list[list[int]]  # for A or B: the position along K, by element and lane


class MatrixLayout(NamedTuple):
    sizes: tuple[int, int, int, int]  # the number of blocks that a wave multiplies, then M, N and K
    a: OperandLayout
    b: OperandLayout
    d: OperandLayout


def _width(name: str) -> int:
    return _BITS.get(name, 8)


def _parse_name(pattern: re.Pattern[str], op: Instruction) -> re.Match[str]:
    if not (found := pattern.fullmatch(op.name)):
        raise not_modelled(op.name)
    return found


# CDNA


def _parse_mfma(op: Instruction) -> tuple[MatrixLayout, str, str, str]:
    """Gives the layout and the formats of A, B and D. The length of the result tells the number of blocks."""
    sums, size, k, a_format, b_format = _parse_name(_MFMA, op).groups()
    blocks = 64 * op.result_type.count // int(size) ** 2
    layout = _cdna_layout(blocks, int(size), int(k), _width(a_format), _width(a_format), "smfmac" in op.name)
    return layout, a_format, b_format or a_format, sums


@handles("llvm.amdgcn.mfma.*")
def mfma(b: OpBuilder, op: Instruction, x: Value, y: Value, c: Value, *modifiers: Value) -> Value:
    if any(map(immediate, modifiers)):
        raise not_modelled(op.name)
    layout, x_format, y_format, sums = _parse_mfma(op)
    flushes = b.arch.mfma_flushes_16_bits and _width(x_format) == 16
    if flushes:
        x, y = ([_flushed(b, each, x_format) for each in b.split(factor, 16)] for factor in (x, y))
    factors = _factor(b, op, layout.a, x, x_format), _factor(b, op, layout.b, y, y_format)
    d = _multiply_add(b, op, layout, factors, c, sums)
    return [*map(b.flush, d)] if flushes else d


def _flushed(b: OpBuilder, x: Node, format: str) -> Node:
    return b.select(b.compare("eq", x & (0x7C00 if format == "f16" else 0x7F80), 0), x & 0x8000, x)


@handles("llvm.amdgcn.mfma.scale.*")
def scaled_mfma(b: OpBuilder, op: Instruction, x: Value, y: Value, c: Value, *modifiers: Value) -> Value:
    """The modifiers are the two formats, and then, for A and for B, a byte index and the scales that it indexes.

    If both scales are the constant 0, LLVM selects the instruction without scales.
    """
    size, k = map(int, _parse_name(_SCALED_MFMA, op).groups())
    formats = [_SCALED_FORMATS[immediate(each)] for each in modifiers[:2]]
    layout = _cdna_layout(1, size, k, *map(_width, formats))
    is_scaled = any(scale[0].value != 0 for scale in modifiers[3::2])

    def factor(operand: OperandLayout, packed: Value, format: str, byte: Value, scale: Value) -> Node:
        elements = _doubles(b, b.split(packed, _width(format))[: operand.per_lane], format)
        if is_scaled:
            exponent = b.field(scale[0], 8 * immediate(byte), 8)
            scales = floats.from_narrow_float(b, exponent, ml_dtypes.float8_e8m0fnu, DOUBLE)
            for n, steps in enumerate(operand.steps):  # lane `size * block + i` has the scale for that block of row i
                source = b.lane_constant(32, lambda lane: steps[lane] // _SCALED_BLOCK * size + lane % size)  # noqa: B023
                elements[n] = floats.primitive(b, "fmul", elements[n], b.shuffle(scales, source, 0))
        return _factor(b, op, operand, elements, "f64")

    factors = factor(layout.a, x, formats[0], *modifiers[2:4]), factor(layout.b, y, formats[1], *modifiers[4:])
    return _multiply_add(b, op, layout, factors, c, "f32")


@handles("llvm.amdgcn.smfmac.*")
def sparse_mfma(
    b: OpBuilder, op: Instruction, x: Value, y: Value, c: Value, indices: Value, cbsz: Value, abid: Value
) -> Value:
    """A holds two of every four elements along K, and two bits of `indices` give the position of each.

    `indices` has room for several sets of positions. `abid` selects one of them if `cbsz` is 0.
    """
    layout, x_format, y_format, sums = _parse_mfma(op)
    count = layout.a.per_lane
    if immediate(cbsz) or immediate(abid) >= 16 // count:
        raise not_modelled(op.name)
    chosen = b.split(indices, 2)[count * immediate(abid) :][:count]
    positions = _factor(b, op, layout.a, [floats.from_integer(b, each, False, DOUBLE) for each in chosen], "f64")
    factors = _factor(b, op, layout.a, x, x_format), _factor(b, op, layout.b, y, y_format)
    return _multiply_add(b, op, layout, (*factors, positions), c, sums)


# RDNA and gfx1250


@handles("llvm.amdgcn.wmma.*")
def wmma(b: OpBuilder, op: Instruction, *operands: Value) -> Value:
    """The vectors among the operands are A, B and C. The other operands are modifiers.

    A modifier before an integer factor says that the factor is signed. On RDNA 3, a 16-bit result takes one half of
    each register, and the last modifier says which half. On gfx1250, the two modifiers after C are hints. No other
    modifier is modelled.
    """
    sums, k, x_format, y_format = _parse_name(_WMMA, op).groups()
    at = [n for n in range(len(operands)) if op.operand_type(n).count > 1]
    (x, y, c), formats = (operands[n] for n in at), [x_format, y_format or x_format]
    modifiers = {n: immediate(operand) for n, operand in enumerate(operands) if n not in at}
    if x_format == "iu8":
        formats = ["s8" if modifiers.pop(n - 1) else "u8" for n in at[:2]]
    if b.arch.wmma_version == 3:
        layout = _rdna3_layout(b.wave_size)
    elif b.arch.wmma_version > 3 and b.wave_size == 32:
        layout = _rdna4_layout(int(k), (64 if b.arch.wmma_version == 4 else 128) // _width(formats[0]))
    else:
        raise not_modelled(f"{op.name} in a wave of {b.wave_size} on this arch")
    used = slice(modifiers.pop(at[2] + 1), None, 2) if len(c) == 2 * layout.d.per_lane else slice(None)
    hints = (at[2] + 1, at[2] + 2) if b.arch.wmma_version > 4 else ()
    if any(value for n, value in modifiers.items() if n not in hints):
        raise not_modelled(f"{op.name} with modifiers")
    d = list(c)
    factors = _factor(b, op, layout.a, x, formats[0]), _factor(b, op, layout.b, y, formats[1])
    d[used] = _multiply_add(b, op, layout, factors, c[used], sums)
    return d


# NVIDIA


@handles("llvm.nvvm.mma.*")
def mma(b: OpBuilder, op: Instruction, *registers: Value) -> Value:
    """Each operand is one register of 32 bits."""
    found = _parse_name(_MMA, op)
    x_format, y_format = (found[name] or found["both"] or "f16" for name in "ab")
    sums = found["sum"] or ("i32" if x_format in ("s8", "u8") else "f32")
    layout = _nvidia_layout(int(found["k"]), 32 // _width(x_format))
    steps = int(found["k"]) * _width(x_format) // 128
    parts = registers[: 2 * steps], registers[2 * steps : 3 * steps], registers[3 * steps :]
    x, y, c = (nodes_of(part) for part in parts)
    if x_format == "tf32":
        x, y, x_format, y_format = [each & 0xFFFFE000 for each in x], [each & 0xFFFFE000 for each in y], "f32", "f32"
    factors = _factor(b, op, layout.a, x, x_format), _factor(b, op, layout.b, y, y_format)
    d = _multiply_add(b, op, layout, factors, c, sums)
    return [from_bits(b, [word], op.operand_type(-1)) for word in b.split(d, 32)]


# The arithmetic


def _doubles(b: OpBuilder, elements: list[Node], format: str) -> list[Node]:
    dtype = _NARROW.get(format) or b.arch.fp8_types[format]
    return [floats.from_narrow_float(b, each, dtype, DOUBLE) for each in elements]


def _factor(b: OpBuilder, op: Instruction, operand: OperandLayout, packed: Value, format: str) -> Node:
    """Gathers all of A or B into one wide register."""
    elements = b.split(packed, _width(format))
    if len(elements) != operand.per_lane or operand.lanes != b.wave_size:
        raise not_modelled(op.name)
    if format not in _WIDE:
        elements, format = _doubles(b, elements, format), "f64"
    head = _WIDE[format][0], len(operand.table), operand.has_runs, operand.table.ctypes.data
    details = (*head, *(each for x in elements for each in _register_and_shift(x)))
    return b.detailed("factor", 64 * len(operand.table) // b.wave_size, details)


def _register_and_shift(x: Node) -> tuple[Node, int]:
    """The engine reads half of a dword in place, which saves extracting it."""
    is_half = x.taint is TaintRule.FIELD and x.bits == 16 and x.args[0].bits == 32 and x.x in (0, 16)
    return (x.args[0], x.x) if is_half else (x, 0)


def _multiply_add(
    b: OpBuilder, op: Instruction, layout: MatrixLayout, factors: Sequence[Node], c: Value, format: str
) -> Value:
    """`factors` come from `_factor`. They are A and B, and for a sparse A also the positions of its elements."""
    b.require_whole_wave(op.name)
    if len(c) != layout.d.per_lane:
        raise not_modelled(op.name)
    narrow = SimpleType(16, format=_WIDE[format][1]) if _width(format) == 16 else None
    if narrow:
        c, format = [floats.to_double(b, each, narrow) for each in c], "f64"
    x, y, *positions = factors
    node = b.effect("multiply", x, y, *(positions or [b.constant(32, 0)]), *c)
    node.results = d = [b.result_of(each.bits) for each in c]
    node.details = [  # the fields of `Product` in native/matrix.c
        *(*layout.sizes, bool(positions), _WIDE[format][0] if format in _WIDE else _INT32),
        *(layout.d.has_runs, len(c), layout.d.table.ctypes.data),
        *(each for pair in zip(c, d, strict=True) for each in pair),
    ]
    return [floats.round_to(b, each, narrow) for each in d] if narrow else d


# Layouts, from the vendors' manuals. The engine is given the addresses of their tables, so they are cached for good.


# Maps a block, a row of A or a column of B, and a position along K to a lane and an element of that lane. For D, the
# last two arguments are the row and the column.
_Locator = Callable[[Array, Array, Array], tuple[Array, Array]]


def _layout(
    lanes: int, sizes: tuple[int, int, int, int], a: _Locator, b: _Locator, d: _Locator, is_sparse: bool = False
) -> MatrixLayout:
    blocks, m, n, k = sizes

    def operand(table: Array, element: Array, steps: list[list[int]]) -> OperandLayout:
        has_runs = bool((np.diff(table.reshape(-1, _RUN)) == 1).all())
        return OperandLayout(np.ascontiguousarray(table, np.int32), has_runs, int(element.max()) + 1, lanes, steps)

    def of_factor(locate: _Locator, size: int, length: int) -> OperandLayout:
        block, step, index = np.indices((blocks, length, size))
        lane, element = locate(block, index, step)
        steps = np.zeros((element.max() + 1, lanes), int)
        steps[element, lane] = step
        return operand((element * _MAX_LANES + lane).ravel(), element, steps.tolist())

    lane, element = d(*np.indices((blocks, m, n)))
    of_result = operand(np.argsort(element * lanes + lane, axis=None), element, [])
    return MatrixLayout(sizes, of_factor(a, m, k // 2 if is_sparse else k), of_factor(b, n, k), of_result)


def _deal(index: Array, groups: int, run: int) -> tuple[Array, Array]:
    """Deals indices out to groups of lanes, `run` at a time. Returns the group, and the element within a lane."""
    return index // run % groups, index // (run * groups) * run + index % run


@functools.cache
def _cdna_layout(blocks: int, size: int, k: int, a_bits: int, b_bits: int, is_sparse: bool = False) -> MatrixLayout:
    """A lane holds runs of up to 16 bytes along K, from one row of A and one column of B, and runs of a column of D.

    Elements of fewer than 8 bits are in one run of 32. The blocks of A and B lie side by side in the lanes. The blocks
    of D follow each other in the registers, unless they are too small to fill the lanes.
    """
    groups, d_blocks = 64 // (size * blocks), blocks if size == 4 else 1

    def factor(length: int, bits: int, block: Array, index: Array, step: Array) -> tuple[Array, Array]:
        group, element = _deal(step, groups, min(length // groups, 128 // bits if bits >= 8 else 32))
        return (group * blocks + block) * size + index, element

    def result(block: Array, i: Array, j: Array) -> tuple[Array, Array]:
        group, element = _deal(i, 64 // (size * d_blocks), 1 if a_bits == 64 else 4)
        return (group * d_blocks + block % d_blocks) * size + j, block // d_blocks * (size * size // 64) + element

    a, b = functools.partial(factor, k // 2 if is_sparse else k, a_bits), functools.partial(factor, k, b_bits)
    return _layout(64, (blocks, size, size, k), a, b, result, is_sparse)


@functools.cache
def _rdna3_layout(wave_size: int) -> MatrixLayout:
    """Every 16 lanes hold all of A and B, one row or column per lane. The rows of D alternate between such groups."""
    copies = wave_size // 16
    return _layout(
        *(wave_size, (copies, 16 // copies, 16, 16)),
        lambda copy, i, k: (16 * copy + copies * i + copy, k),
        lambda copy, j, k: (16 * copy + j, k),
        lambda copy, i, j: (16 * copy + j, i),
    )


@functools.cache
def _rdna4_layout(k: int, run: int) -> MatrixLayout:
    """Each half of a wave of 32 holds half of K, in runs of up to `run` elements, and half of the rows of D."""

    def locate(run: int, block: Array, index: Array, step: Array) -> tuple[Array, Array]:
        half, element = _deal(step, 2, run)
        return 16 * half + index, element

    factor = functools.partial(locate, min(run, k // 2))
    return _layout(32, (1, 16, 16, k), factor, factor, lambda block, i, j: locate(8, block, j, i))


@functools.cache
def _nvidia_layout(k: int, packed: int) -> MatrixLayout:
    """Four lanes share a row of A or D, or a column of B. Registers go down by 8 rows first, then along K.

    A register has `packed` elements of A or B.
    """
    return _layout(
        *(32, (1, 16, 8, k)),
        lambda _, i, k: (i % 8 * 4 + k // packed % 4, (k // (4 * packed) * 2 + i // 8) * packed + k % packed),
        lambda _, j, k: (j * 4 + k // packed % 4, k // (4 * packed) * packed + k % packed),
        lambda _, i, j: (i % 8 * 4 + j // 2, i // 8 * 2 + j % 2),
    )
