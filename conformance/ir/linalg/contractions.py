"""A sum of products as PyTorch's own `convolution` or `bmm`, whatever the order of its loops and operands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from conformance.ir.linalg.builder import dtype_of
from conformance.ir.linalg.indices import Size
from conformance.ir.linalg.nests import Evaluation, Nest, Space
from conformance.ir.program import Accumulation, Value
from conformance.model.dtype import DType

_MOST_WINDOWS = 3  # PyTorch has no convolution of more axes


class _Window(NamedTuple):
    """An axis of an image that is read at `stride * output + dilation * kernel` and a constant."""

    output: int
    kernel: int
    stride: int
    dilation: int


def contract(nest: Nest, factors: Sequence[Any], reduced: Sequence[int]) -> Value | None:
    """The sum of the factors' products over the `reduced` loops. None if a factor would take too much memory."""
    left, right = factors
    if total := _convolve(nest, left, right, reduced) or _convolve(nest, right, left, reduced):
        return total
    ours, theirs = (nest.loops_of(nest.body.needs(factor)) for factor in factors)
    if any(loops >= ours | theirs and not nest.fits(loops) for loops in (ours, theirs)):
        return None
    b, sizes, values = nest.b, nest.sizes, nest.within(nest.whole)
    batch, rows, columns = (sorted(loops - {*reduced}) for loops in (ours & theirs, ours - theirs, theirs - ours))
    first = b.merge(values[left], [batch, rows, reduced], sizes)
    second = b.merge(values[right], [batch, reduced, columns], sizes)
    shape = [*map(nest.count, (batch, rows, columns))]
    total = b.aten("bmm", dtype_of(first), shape, first, second, constant=Accumulation())
    return b.split(total, [batch, rows, columns], sizes)


def _convolve(nest: Nest, image: Any, filter: Any, reduced: Sequence[int]) -> Value | None:
    """None unless `image` is computed from single elements of one operand, over which `filter` slides."""
    b, body, sizes = nest.b, nest.body, nest.sizes
    needs, theirs = body.needs(image), nest.loops_of(body.needs(filter))
    varying = [n for n in needs.operands if nest.maps[n].results]
    if needs.loops or len(varying) != 1:
        return None
    results = nest.maps[varying[0]].results
    axes = [found for found in map(nest.whole.coefficients, results) if found is not None]
    ours = [loop for found in axes for loop in found]
    if len(axes) < len(results) or len(ours) != len({*ours}) or not {*reduced} <= {*ours}:
        return None
    windows: dict[int, _Window] = {}
    for axis, found in enumerate(axes):
        kernels, outputs = [loop for loop in found if loop in reduced], [loop for loop in found if loop not in reduced]
        if len(kernels) == len(outputs) == 1 and outputs[0] not in theirs and found[outputs[0]] > 0:
            windows[axis] = _Window(outputs[0], kernels[0], found[outputs[0]], found[kernels[0]])
        elif len(found) > 1 or min(found.values(), default=1) < 0:
            return None
    if not 0 < len(windows) <= _MOST_WINDOWS:
        return None

    # The part of the image that is read. A kernel that runs backwards is turned round.
    offsets: list[Size] = [result.offset for result in results]
    lengths = [nest.count(found) for found in axes]
    steps = [1 if axis in windows else max(found.values(), default=1) for axis, found in enumerate(axes)]
    for axis, (output, kernel, stride, dilation) in windows.items():
        offsets[axis] += min(dilation, 0) * (sizes[kernel] - 1)
        lengths[axis] = (sizes[output] - 1) * stride + (sizes[kernel] - 1) * abs(dilation) + 1
    part = b.slice(nest.operands[varying[0]], offsets, lengths, steps)
    pixels = Evaluation(b, body, Space(b, lengths), lambda n: part if n in varying else nest.operands[n])[image]
    weights = b.expand(nest.within(nest.whole)[filter], [s if n in theirs else 1 for n, s in enumerate(sizes)])
    if backwards := [window.kernel for window in windows.values() if window.dilation < 0]:
        weights = b.pointwise("flip", weights, backwards)

    axis_of = {loop: axis for axis, found in enumerate(axes) if axis not in windows for loop in found}
    channels = [loop for loop in axis_of if loop in reduced]
    groups = [loop for loop in axis_of if loop in theirs and loop not in reduced]
    batch = [loop for loop in axis_of if loop not in (*channels, *groups)]
    features = sorted(theirs - {*ours})
    outputs, kernels, strides, dilations = ([*each] for each in zip(*windows.values(), strict=True))
    image_axes = [[axis_of[loop] for loop in loops] for loops in (batch, groups + channels)]
    pixels = b.merge(pixels, [*image_axes, *([axis] for axis in windows)], lengths)
    weights = b.merge(weights, [groups + features, channels, *([loop] for loop in kernels)], sizes)

    dtype, dilations, zeros = dtype_of(pixels), [*map(abs, dilations)], [0] * len(windows)
    wide = DType.I64 if dtype.is_integer and max(dilations) > 1 else dtype  # PyTorch dilates no other integers
    layout = [batch, groups + features, *([loop] for loop in outputs)]
    operands = b.cast(pixels, wide), b.cast(weights, wide), None, strides, zeros, dilations, False, zeros
    shape = [*map(nest.count, layout)]
    total = b.aten("convolution", wide, shape, *operands, nest.count(groups), constant=Accumulation())
    return b.split(b.cast(total, dtype), layout, sizes)
