"""Every deterministic entry of PyTorch's `op_db`, on a few of its samples.

A variant is named by its dtype and then: a number for the nth most varied sample, `plain` for the one with the fewest
options, `grad` for gradients, `nonfinite` for NaN and Inf, `extreme` for the ends of the type's range, `telling`
for inputs of our own.
"""

import itertools
import math

import torch
from _variety import by_variety, small_enough, tensors_in
from torch.testing._internal.opinfo.core import BinaryUfuncInfo, ReductionOpInfo, UnaryUfuncInfo
from torch.utils._pytree import tree_leaves

from conformance.model.declaration import Declaration, Graph
from conformance.model.tensor import dtype_named
from conformance.reference.undefined import NoGolden
from conformance.sources.opinfo import ENTRIES, LEFT_OUT, graph_of, samples_of

# Beyond elementwise ops and reductions. Elsewhere, as in a padded convolution, how far a NaN spreads is left open.
DEFINED_ON_NONFINITE = """
    adaptive_max_pool2d aminmax argsort bmm clamp cummax cummin cumprod cumsum dot flip gather index_select kthvalue
    layer_norm log_softmax logcumsumexp logsumexp masked_fill matmul max.reduction_no_dim max.reduction_with_dim
    max_pool1d max_pool2d max_pool3d median min.reduction_no_dim min.reduction_with_dim mm msort mv nanmedian outer
    softmax _safe_softmax.default sort topk tril triu where"""

NONFINITE = [math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 0.5, -2.5]
LARGEST_SAMPLE, SAMPLES_CONSIDERED, MANY_SAMPLES = 1000, 100, 10


def every_other_row(values):
    values[::2] = 0
    return values


def cleared(zeros):
    """Fresh memory tends to be zero already, so these zeros go over part of an argument."""

    def clear(x):
        x[1:3] = zeros(x[1:3])

    return Graph(clear, torch.randn(4, 5))


# The samples chosen for these entries, or those that IREE compiles, give nothing but zeros or empty tensors.
TELLING = {
    "linalg.norm": lambda op: Graph(lambda x: op(x, "fro"), torch.randn(5, 5)),
    "linalg.norm.subgradients_at_zero": lambda op: Graph(
        lambda x: op(x, "fro", (1, 2)), every_other_row(torch.randn(4, 3, 5))
    ),
    "new_zeros": lambda op: cleared(lambda x: op(x, x.shape)),
    "nonzero": lambda op: Graph(op, every_other_row(torch.randn(4, 5))),
    "unique_consecutive": lambda op: Graph(op, torch.tensor([1.5, 1.5, -2.0, 1.5, 3.0, 3.0])),
    "zero_": cleared,
    "zeros": lambda op: cleared(lambda x: op(x.shape)),
    "zeros_like": cleared,
}


def extremes(dtype):
    if dtype.is_floating_point:
        info = torch.finfo(dtype)
        sizes = [
            info.max,
            info.max**0.5 * 2,
            100.0,
            20.0,
            1.0,
            1e-3,
            info.smallest_normal**0.5 / 2,
            info.smallest_normal,
        ]
        return [*sizes, *(-size for size in sizes)]
    info = torch.iinfo(dtype)
    return [info.min + 1, -7, -1, 1, 2, 7, 2**24 + 1, info.max]


def operands(sample):
    return sample.input, sample.args, sample.kwargs


def is_random(entry, sample):
    draws_windows = "fractional" in entry.name and sample.kwargs.get("_random_samples") is None
    varies = sample.kwargs.get("driver") == "gelsy"  # it varies so rarely that calling it twice would not show it
    return draws_windows or varies or bool(sample.kwargs.get("dropout_p"))


def usable_samples(entry, dtype):
    first = itertools.islice(samples_of(entry, dtype), SAMPLES_CONSIDERED)
    dense = (sample for sample in first if all(x.layout is torch.strided for x in tensors_in(operands(sample))))
    return small_enough([sample for sample in dense if not is_random(entry, sample)], operands, LARGEST_SAMPLE)


def oddness(sample):
    """The sample nearest to common use has no degenerate tensor, then the fewest options, then the lowest ranks."""
    tensors, options = tensors_in(operands(sample)), tree_leaves((sample.args, sample.kwargs))
    is_degenerate = any(tensor.numel() < 2 for tensor in tensors[:1])
    return is_degenerate, sum(option is not None for option in options), sum(tensor.ndim for tensor in tensors)


def pick(entry, dtype, number):
    """Other dtypes go on down the list of samples, and start it again when it ends."""
    usable = usable_samples(entry, dtype)
    found = by_variety(usable, operands)
    if number == "plain":
        sample = min(usable, key=oddness)
        if len(found) <= 4 or any(sample is other for other in found[:2]):
            raise NoGolden("the other variants cover its samples")
        return sample
    if number in (4, 5) and len(found) < MANY_SAMPLES:
        raise NoGolden("the other variants cover its samples")
    if not found or (dtype is torch.float32 and number >= len(found)):
        raise NoGolden("there is no further sample that differs")
    return found[number % len(found)]


def with_values(entry, sample, values):
    """An elementwise op gets every value, or every pair of them. Any other gets them scattered over its input."""
    values = torch.tensor(values, dtype=sample.input.dtype)
    if isinstance(entry, BinaryUfuncInfo):
        sample.input, second = torch.cartesian_prod(values, values).T.contiguous()
        sample.args = (second, *sample.args[1:])
    elif isinstance(entry, UnaryUfuncInfo):
        sample.input = values
        sample.kwargs.pop("memory_format", None)
    else:
        flat = sample.input.flatten().clone()
        places = torch.randperm(len(flat))[: min(3, len(flat) // 2)]
        flat[places] = values[: len(places)]
        sample.input = flat.reshape(sample.input.shape)
    return sample


def declare(name, entry):
    def build(dtype, flavour):
        if flavour == "telling":
            return TELLING[name](entry.op)
        sample = pick(entry, dtype, 0 if flavour in ("grad", "nonfinite", "extreme") else flavour)
        if flavour in ("nonfinite", "extreme"):
            sample = with_values(entry, sample, NONFINITE if flavour == "nonfinite" else extremes(dtype))
        return graph_of(entry, sample, backward=flavour == "grad")

    supported = entry.supported_dtypes("cpu")
    elementwise = isinstance(entry, UnaryUfuncInfo | BinaryUfuncInfo)
    if "polynomial" in name:  # an extreme or infinite degree is a loop of that length
        elementwise = False
    integer = torch.int32 if torch.int32 in supported else torch.int64
    wanted = [
        (torch.float32, 0),
        (torch.float32, 1),
        (torch.float16, 2),
        (torch.bfloat16, 0),
        (integer, 3),
        (torch.bool, 0),
    ]
    if not isinstance(entry, UnaryUfuncInfo | BinaryUfuncInfo):
        wanted += [(torch.float32, "plain"), (torch.float32, 4), (torch.float32, 5)]
    if entry.supports_autograd:
        wanted.append((torch.float32, "grad"))
    if elementwise or isinstance(entry, ReductionOpInfo) or name in DEFINED_ON_NONFINITE.split():
        wanted.append((torch.float32, "nonfinite"))
    if elementwise:
        wanted.append((torch.float32, "extreme"))
    if elementwise and isinstance(entry, BinaryUfuncInfo):
        wanted += [(torch.uint8, 0), (integer, "extreme")]
    if name in TELLING:
        wanted.append((torch.float32, "telling"))
    wanted = [pair for pair in wanted if pair[0] in supported] or [(min(supported, key=str), 0)]
    variants = {
        f"{dtype_named(str(dtype))}-{flavour}": {"dtype": dtype, "flavour": flavour} for dtype, flavour in wanted
    }
    return Declaration(name, build, variants, optional=True)


globals().update({f"op_{name}": declare(name, entry) for name, entry in ENTRIES.items() if name not in LEFT_OUT})
