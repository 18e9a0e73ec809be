"""Draws convolutions, GEMMs, attention and norms as the suite `workloads` writes them, with any of their parameters.

The sizes reach whole and partial tiles of the matrix instructions. Products get whole numbers, and so exact goldens.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from numpy.random import Generator, default_rng

from conformance.export.exporter import export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.fuzz.mutations.sampling import pick, shuffled
from conformance.ir.printer import parse_with_options
from conformance.ir.program import ProgramError
from conformance.model.case import Case, Route
from conformance.model.declaration import Graph
from conformance.model.tensor import DType
from conformance.reference.tensors import to_numpy, torch_dtype
from conformance.sources.kernels import Attention, Conv, Form, Gemm, Gradient, Mask, Norm, Normalization
from conformance.sources.seeding import integers, seeded
from conformance.triage.reduce.candidate import Candidate

SUITE = "workloads"

_MOST_ELEMENTS = 1 << 20  # of one tensor
_MOST_PRODUCTS = 1 << 27
_MOST_ROUNDED = 1 << 17  # elements of a tensor whose golden needs bounds
_LONGEST_SUMMED = 64  # each size of a `SummedProduct`, whose terms eager PyTorch holds all at once
_MOST_DRAWS = 100
_REDRAWN = 2  # how many parameters each seed after the first draws again


class Residual(NamedTuple):
    """The sum with which a block of a network begins."""

    shape: tuple[int, ...]
    dtype: DType

    def graph(self) -> Graph:
        return Graph(torch.add, *(torch.randn(self.shape, dtype=torch_dtype(self.dtype)) for _ in range(2)))


class SummedProduct(NamedTuple):
    """A matrix product written as a multiplication and a sum. Unlike `matmul`, it is accumulated in its own type."""

    m: int
    n: int
    k: int
    dtype: DType

    def graph(self) -> Graph:
        left, right = (integers(shape, self.dtype, 1) for shape in ((self.m, 1, self.k), (self.n, self.k)))
        return Graph(lambda a, b: (a * b).sum(-1), left, right)


_Kernel = Conv | Gemm | SummedProduct | Attention | Norm | Residual
_FLOATS = [DType.F16, DType.F16, DType.BF16, DType.BF16, DType.F32]
_EITHER, _SELDOM = [False, True], [False, False, False, True]
_CHANNELS = [1, 3, 8, 16, 16, 20, 32, 32, 40, 48, 64, 64, 96, 128, 256]
_MATRIX = [1, 2, 4, 8, 16, 24, 32, 48, 64, 64, 77, 96, 128, 128, 130, 192, 200, 256, 257, 320, 512, 1024]
# A drawn kernel has its sizes and types already, so its mutations only add ops. Each is listed with its chance.
_FUSING = [
    *[("slice", 0.3), ("layout", 0.1), ("producer", 0.15), ("consumer", 0.3), ("consumer", 0.1)],
    *[("share", 0.1), ("dynamic", 0.1)],
]
_CHAIN = [
    *[("layout", 0.2), ("producer", 0.3), ("consumer", 1.0), ("consumer", 1.0), ("consumer", 0.7), ("consumer", 0.4)],
    *[("share", 0.5), ("dynamic", 0.3)],
]


class _Space(NamedTuple):
    ops: tuple[str, ...]  # a case of `workloads` lies in the space if an op's name contains one of these
    parameters: Mapping[str, Sequence[Any]]  # a value that is listed twice is twice as likely
    kernel: Callable[[dict[str, Any]], _Kernel | None]  # None if the parameters are not valid together, or too large
    mutations: Sequence[tuple[str, float]] = _FUSING


def _conv(p: dict[str, Any]) -> Conv | None:
    rank, groups = p["rank"], p["groups"] or p["channels"]

    def along(name: str) -> tuple[int, ...]:
        return (p[name],) * rank if p["square"] else (p[name], p[f"other_{name}"], p[name])[:rank]

    reach = zip(along("filter"), along("dilation"), strict=True)
    conv = Conv(
        batch=p["batch"],
        channels=p["channels"],
        filters=p["filters"] if p["groups"] else p["channels"],
        image=(p["depth"], p["height"], p["width"])[-rank:],
        filter=along("filter"),
        stride=along("stride"),
        padding=tuple(taps // 2 * gap * p["padded"] for taps, gap in reach),
        dilation=along("dilation"),
        groups=groups,
        dtype=p["dtype"],
        channels_last=p["layout"],
        gradients=p["gradients"],
        bias=p["bias"] and not p["gradients"],
        relu=p["relu"] and not p["gradients"],
        form=p["form"],
    )
    if conv.channels % groups or conv.filters % groups or min(conv.output_image) < 1:
        return None
    _, weight, output = conv.shapes
    return conv if _fits(conv.shapes, math.prod(output) * math.prod(weight[1:])) else None


def _gemm(p: dict[str, Any]) -> Gemm | SummedProduct | None:
    if p.pop("summed"):
        m, n, k = (min(p[size], _LONGEST_SUMMED) for size in "mnk")
        return SummedProduct(m, n, k, p["dtype"])
    gemm = Gemm(**p)
    batch, m, n, k = math.prod(gemm.batch), gemm.m, gemm.n, gemm.k
    return gemm if _fits([(batch, m, k), (batch, k, n), (batch, m, n)], batch * m * n * k) else None


def _attention(p: dict[str, Any]) -> Attention | None:
    group = p.pop("group")
    attention = Attention(**p, heads=p["kv_heads"] * group)
    largest = max(attention.queries, attention.width) * max(attention.keys, attention.width)
    is_valid = attention.queries <= attention.keys and not attention.keys % (attention.page or 1)
    return attention if is_valid and attention.batch * attention.heads * largest <= _MOST_ROUNDED else None


def _norm(p: dict[str, Any]) -> Norm | None:
    rows, width, image = p.pop("rows"), p.pop("width"), p.pop("image")
    is_batch = p["kind"] is Normalization.BATCH
    shape = (*image[:1], min(width, 256), *image[1:]) if is_batch else (*rows, width)
    p["channels_last"] &= is_batch
    return Norm(**p, shape=shape) if math.prod(shape) <= _MOST_ROUNDED else None


def _residual(p: dict[str, Any]) -> Residual | None:
    shape = (*p["batch"], p["rows"], p["width"])
    return Residual(shape, p["dtype"]) if math.prod(shape) <= _MOST_ROUNDED // 4 else None


def _fits(shapes: Sequence[Sequence[int]], products: int) -> bool:
    return max(map(math.prod, shapes)) <= _MOST_ELEMENTS and products <= _MOST_PRODUCTS


_WINDOW = {"filter": [1, 1, 2, 3, 3, 3, 5, 7], "stride": [1, 1, 1, 2, 2, 3], "dilation": [1, 1, 1, 2]}
_LAYOUTS = [(x, w, y) for x in _EITHER for w in _EITHER for y in _EITHER] + [(False,) * 3, (True,) * 3] * 4
SPACES = {
    "drawn/conv": _Space(
        ("conv",),
        {
            "rank": [1, 2, 2, 2, 2, 3],
            "batch": [1, 2, 2, 3, 4, 8],
            "channels": _CHANNELS,
            "filters": _CHANNELS,
            "groups": [1, 1, 1, 1, 2, 4, 0],  # 0 is depthwise
            "depth": [2, 3, 4, 7],
            "height": [5, 7, 8, 9, 12, 14, 16, 28],
            "width": [6, 7, 8, 13, 14, 16, 17, 32],
            **_WINDOW,
            **{f"other_{name}": values for name, values in _WINDOW.items()},
            "square": [True, True, False],
            "padded": [True, True, False],
            "dtype": _FLOATS,
            "layout": _LAYOUTS,
            "gradients": [(), (), (), (Gradient.INPUT,), (Gradient.INPUT,), (Gradient.WEIGHT,), tuple(Gradient)],
            "bias": _SELDOM,
            "relu": _SELDOM,
            "form": list(Form),
        },
        _conv,
    ),
    "drawn/gemm": _Space(
        ("mm", "matmul", "linear"),
        {
            "m": _MATRIX,
            "n": _MATRIX,
            "k": [*_MATRIX, 1000, 2048, 4096, 14336, 24576, 32768],
            "batch": [(), (), (), (2,), (4,), (2, 3)],
            "transposed": [(a, b) for a in _SELDOM for b in _EITHER],
            "dtype": [*_FLOATS, DType.I8],
            **dict.fromkeys(["scale", "bias", "relu", "residual", "result_transposed"], _SELDOM),
            "summed": [False] * 5 + [True],
            "form": [Form.BOO, Form.BOO, Form.FUSILLI],
        },
        _gemm,
    ),
    "drawn/attention": _Space(
        ("attention",),
        {
            "batch": [1, 1, 2],
            "kv_heads": [1, 2, 3],
            "group": [1, 1, 2, 4],
            "queries": [1, 1, 4, 16, 32, 33, 64, 77, 128],
            "keys": [1, 16, 32, 64, 77, 96, 128, 256, 333, 512],
            "width": [1, 16, 32, 40, 64, 64, 80, 128, 128],
            "dtype": _FLOATS,
            "mask": [Mask.NONE, Mask.NONE, Mask.CAUSAL, Mask.LENGTH],
            "page": [0, 0, 0, 16, 32],
        },
        _attention,
    ),
    "drawn/norm": _Space(
        ("norm", "mean"),
        {
            "kind": list(Normalization),
            "rows": [(1,), (2,), (7,), (32,), (2, 16), (2, 77)],
            "width": [1, 24, 64, 100, 128, 320, 768, 1000, 1280, 4096],
            "image": [(2, 7, 7), (4, 8, 8), (8, 14, 14), (3, 5, 9)],
            "dtype": _FLOATS,
            "affine": [True, True, False],
            "channels_last": _EITHER,
            "backward": _SELDOM,
        },
        _norm,
    ),
    "drawn/block": _Space(  # its kernels are only the start of a chain of ops
        (),
        {
            "batch": [(), (), (2,), (3,), (1, 4), (2, 16)],
            "rows": [1, 4, 7, 16, 32, 64, 77, 128],
            "width": [3, 8, 16, 40, 64, 64, 128, 128, 200, 256, 1024],
            "dtype": [*_FLOATS, DType.F32, DType.F32],
        },
        _residual,
        _CHAIN,
    ),
}


def spaces_of(cases: Sequence[Case]) -> list[str]:
    """The spaces in which the selected cases of `workloads` lie. Blocks need a case of every other space."""
    ops = {op for case in cases if case.suite == SUITE for op in case.ops if "convert" not in op}
    found = [name for name, space in SPACES.items() if any(part in op for part in space.ops for op in ops)]
    return [*SPACES] if all(name in found for name, space in SPACES.items() if space.ops) else found


def kernel_in(space: str, seeds: Sequence[int]) -> _Kernel | None:
    """The first seed draws every parameter. Each other seed draws a few again, and so gives a kernel nearby."""
    _, parameters, kernel, _ = SPACES[space]
    drawn: dict[str, Any] = {}
    for rng in map(default_rng, seeds):
        names = shuffled(rng, list(parameters))[: _REDRAWN if drawn else None]
        drawn |= {name: pick(rng, parameters[name]) for name in names}
    return kernel(drawn)


def next_seed(space: str, seeds: Sequence[int], rng: Generator) -> int:
    """A seed that gives a valid kernel after `seeds`, so that a space with many invalid draws still gets its share."""
    draws = (int(rng.integers(1 << 32)) for _ in range(_MOST_DRAWS))
    return next((seed for seed in draws if kernel_in(space, [*seeds, seed])), 0)


def exported(space: str, seeds: Sequence[int]) -> Candidate:
    if (kernel := kernel_in(space, seeds)) is None:
        raise ProgramError("these parameters give no kernel")
    with quietly():
        with seeded(repr(kernel)):
            function = FlatFunction(kernel.graph())
        inputs = tuple(map(to_numpy, function.calls[0]))
        program, print_options = parse_with_options(export_source(function, Route.DEFAULT).mlir)
    return Candidate(program, inputs, print_options)
