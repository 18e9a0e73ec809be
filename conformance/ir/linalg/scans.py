"""The scan and the FFT of `iree_linalg_ext`."""

import math
from typing import Any

from conformance.ir.linalg.builder import dtype_of, unpromoted
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import Size, product
from conformance.ir.linalg.nests import Body
from conformance.ir.linalg.reductions import Kind, combiner_of, running_extreme
from conformance.ir.program import Accumulation, ProgramError, Value
from conformance.ir.syntax import attribute, block_of

MEANINGS = Meanings()


@MEANINGS.of("iree_linalg_ext.scan", "tm_tensor.scan")
def _scan(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    terms, output, accumulator = operands
    axis, shape, dtype = attribute(op, "dimension").value, b.shape(terms), dtype_of(terms)
    if 0 in shape:
        return [output, accumulator]
    if not attribute(op, "inclusive").value:  # only then is the accumulator read
        first = b.reshape(accumulator, [1 if n == axis else size for n, size in enumerate(shape)])
        terms = b.narrow(b.concatenate([first, terms], axis), axis, 0, shape[axis])
    body = Body(block := block_of(op))
    combiner = combiner_of(body, 0, body.yielded[0])
    kind = combiner.kind if combiner and combiner.terms == (body.arguments[1],) and not combiner.skips_nan else None
    if kind in (Kind.SUM, Kind.PRODUCT):
        name = "cumsum" if kind is Kind.SUM else "cumprod"
        scanned = b.aten(name, dtype, shape, terms, axis, unpromoted(terms), constant=Accumulation())
    elif combiner and kind in (Kind.MAX, Kind.MIN):
        scanned = running_extreme(b, combiner, terms, axis)
    else:

        def step(number: Size, running: list[Value]) -> list[Value]:
            previous, term = (b.narrow(running[0], axis, number + n, 1) for n in (0, 1))
            combined = b.expand(b.apply(block, [previous, term])[0], b.shape(term))
            return [b.insert(combined, running[0], [number + 1 if n == axis else 0 for n in range(len(shape))])]

        (scanned,) = b.loop(shape[axis] - 1, [terms], step)
    return [scanned, b.reshape(b.narrow(scanned, axis, shape[axis] - 1, 1), b.shape(accumulator))]


@MEANINGS.of("iree_linalg_ext.fft")
def _fft(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """One stage of butterflies along the last axis."""
    given, *twiddles, real, imaginary = operands
    if not isinstance(stage := b.size(given), int) or not 0 < stage < 32:
        raise ProgramError("only a stage that is a constant from 1 to 31 can be evaluated")
    shape, half = b.shape(real), 2 ** (stage - 1)
    if not twiddles:
        angles = b.pointwise("mul.Scalar", b.cast(b.tensor(b.iota(half, 0, 1)), dtype_of(real)), -math.pi / half)
        twiddles = [b.pointwise(name, angles) for name in ("cos", "sin")]
    cosine, sine = (b.reshape(each, [1, 1, half]) for each in twiddles)
    pairs = [b.reshape(each, [product(shape) // (2 * half), 2, half]) for each in (real, imaginary)]
    x, y = (b.narrow(each, 1, 1, 1) for each in pairs)
    turned = [
        b.pointwise("sub.Tensor", b.pointwise("mul.Tensor", cosine, x), b.pointwise("mul.Tensor", sine, y)),
        b.pointwise("add.Tensor", b.pointwise("mul.Tensor", cosine, y), b.pointwise("mul.Tensor", sine, x)),
    ]
    halves = [
        [b.pointwise(name, b.narrow(pair, 1, 0, 1), other) for name in ("add.Tensor", "sub.Tensor")]
        for pair, other in zip(pairs, turned, strict=True)
    ]
    return [b.reshape(b.concatenate(each, 1), shape) for each in halves]
