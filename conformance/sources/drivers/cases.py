"""Names the kernels of driver lines, and makes their cases.

A name lists each parameter that differs from its usual value, so the same kernel has the same name in every file.
"""

from collections.abc import Sequence
from typing import Any

from conformance.corpus.store import segment_from
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.golden import Golden, Origin, Route
from conformance.reference.undefined import NoGolden
from conformance.sources.generate import generate
from conformance.sources.kernels import AtenCall, Attention, Conv, Form, Gemm, Gradient, KernelRecord, Mask, Norm

_GRADIENTS = {Gradient.INPUT: "dx", Gradient.WEIGHT: "dw", Gradient.BIAS: "db"}
_USUAL_EPSILON = 1e-5


def make_case(case_id: str, kernel: KernelRecord, source: str, line: str, route: Route) -> tuple[Case, Golden]:
    try:
        case, golden, _ = generate(case_id, kernel.graph, source, line, Origin.IMPORTED, route, run_source=False)
    except NoGolden as error:
        raise InputError(str(error)) from error
    if golden is None:
        raise InputError(f"can't be brought into the torch dialect: {case.export_error}")
    return case, golden


def name_of(kernel: KernelRecord) -> str:
    parts_of: dict[type, Any] = {Conv: _conv, Gemm: _gemm, Norm: _norm, Attention: _attention, AtenCall: _aten}
    is_fusilli = getattr(kernel, "form", None) is Form.FUSILLI
    return "-".join(filter(None, [*parts_of[type(kernel)](kernel), "fusilli" * is_fusilli]))


def _conv(conv: Conv) -> list[str]:
    channels_first = ("nch", "nchw", "ncdhw")[len(conv.image) - 1]
    layouts = [f"n{channels_first[2:]}c" if is_last else channels_first for is_last in conv.channels_last]
    return [
        "conv_transposed" if conv.transposed else "conv",
        str(conv.dtype),
        "_".join(_GRADIENTS[gradient] for gradient in conv.gradients) or "fwd",
        _sizes(conv.shapes[0]),
        f"k{conv.filters}",
        f"f{_sizes(conv.filter)}",
        _unless(1, "s", conv.stride),
        _unless(0, "p", conv.padding),
        _unless(0, "op", conv.output_padding),
        _unless(1, "d", conv.dilation),
        _unless(1, "g", [conv.groups]),
        layouts[0] if len(set(layouts)) == 1 else "_".join(layouts),
        "bias" * conv.bias,
    ]


def _gemm(gemm: Gemm) -> list[str]:
    result = gemm.result or gemm.product_dtype
    flips = (*gemm.transposed, *[True] * gemm.result_transposed)
    return [
        "gemm",
        "_".join(map(str, [gemm.dtype, *filter(None, [gemm.right]), *["to", result] * (result is not gemm.dtype)])),
        f"{_unless(1, 'b', gemm.batch)}m{gemm.m}n{gemm.n}k{gemm.k}",
        "".join("nt"[is_flipped] for is_flipped in flips),
        ("f32_bias" if gemm.widened else "bias") * gemm.bias,
    ]


def _norm(norm: Norm) -> list[str]:
    return [
        f"{norm.kind.value}_norm",
        "_".join(map(str, filter(None, [norm.dtype, norm.parameters]))),
        _GRADIENTS[norm.only] if norm.only else "bwd" if norm.backward else "fwd" if norm.training else "inference",
        _sizes(norm.shape),
        _unless(-1, "axis", [norm.axis]),
        f"eps{norm.eps}" * (norm.eps != _USUAL_EPSILON),
        "channels_last" * norm.channels_last,
        "affine" * norm.affine,
        "saved" * norm.saves,
        "running" * norm.updates,
    ]


def _attention(attention: Attention) -> list[str]:
    return [
        "sdpa",
        str(attention.dtype),
        _sizes((attention.batch, attention.heads, attention.queries, attention.width)),
        f"kv{attention.kv_heads}x{attention.keys}",
        {Mask.CAUSAL: "causal", Mask.LENGTH: "mask"}.get(attention.mask, ""),
    ]


def _aten(call: AtenCall) -> list[str]:
    dtypes = [str(operand.dtype) for operand in call.operands]
    return [
        call.op.replace("scaled_dot_product_attention", "aten_sdpa"),
        dtypes[0] if len(set(dtypes)) == 1 else "_".join(dtypes),
        *(_sizes(each.shape) + f"_order{''.join(map(str, each.order))}" * each.is_permuted for each in call.operands),
        *(segment_from(name if value is True else f"{name}{value}") for name, value in call.constants),
    ]


def _unless(usual: int, label: str, sizes: Sequence[int]) -> str:
    return f"{label}{_sizes(sizes)}" if any(size != usual for size in sizes) else ""


def _sizes(sizes: Sequence[int]) -> str:
    return "x".join(map(str, sizes))
