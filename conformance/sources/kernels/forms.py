"""What kernels of every kind share: the layout of an operand, and how a library hands back the results."""

import enum
from collections.abc import Callable, Sequence

from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import TensorType
from conformance.sources.suites.seeding import integers


class Form(enum.Enum):
    BOO = "boo"  # the function returns its results
    FUSILLI = "fusilli"  # the function writes its results to its first arguments


def stored_shape(shape: Sequence[int], channels_last: bool) -> tuple[int, ...]:
    """`shape` is in PyTorch's order, with the channels second."""
    return (shape[0], *shape[2:], shape[1]) if channels_last else tuple(shape)


def from_stored(tensor: Tensor, channels_last: bool) -> Tensor:
    return tensor.permute(0, tensor.ndim - 1, *range(1, tensor.ndim - 1)) if channels_last else tensor


def to_stored(tensor: Tensor, channels_last: bool) -> Tensor:
    return tensor.permute(0, *range(2, tensor.ndim), 1) if channels_last else tensor


def graph_in(
    form: Form, kernel: Callable[..., Sequence[Tensor]], operands: Sequence[Tensor], results: Sequence[TensorType]
) -> Graph:
    if form is Form.BOO:
        return Graph(kernel, *operands)

    def writing(*tensors: Tensor) -> None:
        for target, result in zip(tensors, kernel(*tensors[len(results) :]), strict=False):
            target.copy_(result)

    # They start as noise, so that a kernel which adds to them, or leaves a part, is wrong.
    targets = [integers(shape, dtype, 7) for shape, dtype in results]
    return Graph(writing, *targets, *operands)
