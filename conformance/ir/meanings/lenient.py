"""Forms of ATen ops that IREE compiles and PyTorch rejects, respelled as PyTorch takes them. Fusilli emits all three.

- A convolution that is not transposed has an empty `output_padding`.
- The weight and the bias of a layer norm or an RMS norm have leading axes of size 1.
- `prims.prod` is declared to keep the axes that it reduces.
"""

from collections.abc import Sequence

from conformance.ir.meanings.emitter import Emitter
from conformance.ir.program import Value, tensor_type

# The position of `output_padding`, which follows `transposed`.
_CONVOLUTIONS = {"aten.convolution": 7, "aten._convolution": 7, "aten.convolution_backward": 8}
_NORMS = ("aten.layer_norm", "aten.native_layer_norm", "aten.rms_norm")
PRODUCT = "prims.prod"


def respelled_operands(ops: Emitter, name: str, operands: Sequence[Value]) -> list[Value]:
    """The same operands, unless the op has one of these forms."""
    result = [*operands]
    if (at := _CONVOLUTIONS.get(name)) and len(operands) > at:
        rank = len(operands[0].shape or ())
        if ops.items(operands[at]) == () and ops.constant(operands[at - 1]) is False and rank > 2:
            result[at] = ops.value([0] * (rank - 2))
    elif name in _NORMS and len(operands) > 2 and (normalized := ops.items(operands[1])):
        result[2:4] = [_without_leading_ones(ops, operand, len(normalized)) for operand in operands[2:4]]
    return result


def product_keeping_axes(ops: Emitter, operands: Sequence[Value], declared: Value) -> Value | None:
    """None unless the result is declared with the operand's rank."""
    shape, dtype = declared.shape, declared.dtype
    if len(operands) < 2 or not shape or dtype is None or len(shape) != len(operands[0].shape or ()):
        return None
    given = [ops.constant(item) for item in ops.items(operands[1]) or ()]
    if not given or None in given:
        return None
    axes = sorted(axis % len(shape) for axis in given)

    def without(missing: Sequence[int]) -> str:
        return tensor_type((size for axis, size in enumerate(shape) if axis not in missing), dtype)

    result = ops.emit(PRODUCT, without(axes), *operands)
    for done, axis in enumerate(axes, 1):
        result = ops.number("unsqueeze", without(axes[done:]), result, axis)
    return result


def _without_leading_ones(ops: Emitter, tensor: Value, rank: int) -> Value:
    while tensor.dtype and tensor.shape and len(tensor.shape) > rank and tensor.shape[0] == 1:
        tensor = ops.number("squeeze.dim", tensor_type(tensor.shape[1:], tensor.dtype), tensor, 0)
    return tensor
