"""Works out which kernels a command of MIOpen's, BOO's or Fusilli's driver computes, and makes a case of each.

The drivers share the names of commands, but not all of their meanings. A line that names no driver is read as Fusilli's
if only Fusilli accepts it. Otherwise it is read as BOO reads it, and may also use the options that only MIOpen has.
"""

import ast
import math
import re
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
import torch
from msgspec.structs import replace

from conformance.corpus.store import segment_from
from conformance.model.case import Case, Golden, Origin, Route
from conformance.model.errors import InputError, first_line, suggestion
from conformance.model.tensor import MOST_ELEMENTS, DType
from conformance.reference.exact import CONTRACTIONS
from conformance.reference.operators import ATTENTION, resolve
from conformance.reference.tensors import torch_dtype
from conformance.reference.undefined import NoGolden
from conformance.sources import driver_options
from conformance.sources.driver_options import Driver
from conformance.sources.generate import generate
from conformance.sources.kernels import (
    AtenCall,
    AtenOperand,
    Attention,
    Conv,
    Form,
    Gemm,
    Gradient,
    KernelRecord,
    Mask,
    Norm,
    Normalization,
)

_INPUT, _WEIGHT, _BIAS = Gradient
_SUFFIXES = {"": DType.F32, "fp16": DType.F16, "bfp16": DType.BF16}
# MIOpen's -F is a mask of 1 (forward), 2 and 4 (the gradients), and 0 means all. BOO gives these other meanings.
_BOO_GRADIENTS = {7: (_BIAS,), 8: (_INPUT, _BIAS), 9: (_WEIGHT, _BIAS), 10: (_INPUT, _WEIGHT, _BIAS)}
_MIOPEN_BATCH_EPSILON = 1e-3
# Options that only Fusilli has. In the other drivers, --bias takes a number, --mode a word and -t a number.
_FUSILLI_ONLY = re.compile(
    r"--device|(conv .*(--fp16|--bf16|(--bias|-b)(?! \d)|--mode \d)|layernorm .*(--type|-t \D|--layout|-l ))"
)
_MOST_PRODUCTS = 2**42  # as in a product of two matrices of the largest size
_ATEN_COMMANDS = tuple(f"aten::{op}" for op in ("mm", "bmm", "addmm", "argmax", "argmin", ATTENTION))
_PROFILER_TYPES = {"float": DType.F32, "double": DType.F64, "c10::Half": DType.F16, "c10::BFloat16": DType.BF16}
_Sizes = list[tuple[Annotated[int, msgspec.Meta(ge=1)], ...]]
_LISTS = {"sizes": _Sizes, "types": list[str], "strides": list[tuple[int, ...]], "constants": list[str]}
_GRADIENT_NAMES = {Gradient.INPUT: "dx", Gradient.WEIGHT: "dw", Gradient.BIAS: "db"}
_USUAL_EPSILON = 1e-5


class _CommandSpec(NamedTuple):
    options: driver_options.OptionTable
    kernels: Callable[[Namespace], Sequence[KernelRecord]]  # takes the options, plus `command`, `dtype` and `driver`
    dtype: DType = DType.F32


def kernels_of(line: str) -> Sequence[KernelRecord]:
    """Returns one kernel, or two if the line asks for the forward pass and for gradients."""
    driver, words = driver_options.command_in(line)
    at = next((n for n, word in enumerate(words) if word in COMMANDS), None)
    if at is None:
        raise InputError(_unknown_command(words))
    before, name, after = words[:at], words[at], words[at + 1 :]
    driver_options.parse(driver_options.BEFORE_COMMAND, before)
    if name in _ATEN_COMMANDS:
        driver_options.parse(driver_options.BEFORE_COMMAND, after[4:])
        return [_aten_call(name, after[:4])]
    driver = driver or _likely_driver(name, words)
    spec = (_FUSILLI if driver is Driver.FUSILLI else _MIOPEN_AND_BOO).get(name)
    if spec is None:
        raise InputError(f"{name} is not a command of {driver.value}")
    args = driver_options.parse(spec.options, after)
    args.command, args.dtype, args.driver = name, spec.dtype, driver
    return spec.kernels(args)


def make_case(case_id: str, kernel: KernelRecord, source: str, line: str, route: Route) -> tuple[Case, Golden]:
    try:
        case, golden, _ = generate(case_id, kernel.graph, source, line, Origin.IMPORTED, route, run_source=False)
    except NoGolden as error:
        raise InputError(str(error)) from error
    if golden is None:
        raise InputError(f"can't be brought into the torch dialect: {case.export_error}")
    return case, golden


def _likely_driver(name: str, words: Sequence[str]) -> Driver:
    is_fusilli = name not in _MIOPEN_AND_BOO or (name in _FUSILLI and _FUSILLI_ONLY.search(" ".join(words)))
    return Driver.FUSILLI if is_fusilli else Driver.BOO


def _unknown_command(words: Sequence[str]) -> str:
    pairs = zip(["", *words], words, strict=False)
    name = next((word for last, word in pairs if not last.startswith("-") and not word.startswith("-")), None)
    if name is None:
        return "has no command, such as conv, gemm or layernorm"
    return f"'{name[:40]}' is not a supported command{suggestion(name[:40], COMMANDS)}"


def _conv(args: Namespace) -> list[Conv]:
    layouts = {f"--{name}": getattr(args, name) for name in ("in_layout", "fil_layout", "out_layout")}
    rank = args.spatial_dim or next((len(layout) - 2 for layout in layouts.values() if layout), 2)
    x_last, w_last, y_last = (_is_channels_last(flag, layout, rank + 2) for flag, layout in layouts.items())

    def along_axes(name: str) -> tuple[int, ...]:
        return tuple(getattr(args, f"{name}_{axis}") for axis in ("h", "hw", "dhw")[rank - 1])

    is_transposed = getattr(args, "mode", "") == "trans"
    conv = Conv(
        batch=args.batchsize,
        channels=args.in_channels,
        filters=args.out_channels,
        image=along_axes("in"),
        filter=along_axes("fil"),
        stride=along_axes("conv_stride"),
        padding=along_axes("pad"),
        dilation=along_axes("dilation"),
        groups=args.group_count,
        transposed=is_transposed,
        output_padding=along_axes("trans_output_pad") if is_transposed else (),
        dtype=args.dtype,
        channels_last=(x_last, w_last, y_last),
        form=Form.FUSILLI if args.driver is Driver.FUSILLI else Form.BOO,
    )
    _check_conv(conv)
    is_forward, gradients = _directions(args)
    forward, backward = replace(conv, bias=bool(args.bias)), replace(conv, gradients=gradients)
    return [forward] * is_forward + [backward] * bool(gradients)


def _fusilli_conv(args: Namespace) -> list[Conv]:
    if args.fp16 and args.bf16:
        raise InputError("--fp16 and --bf16 exclude each other")
    args.dtype = DType.F16 if args.fp16 else DType.BF16 if args.bf16 else DType.F32
    return _conv(args)


def _directions(args: Namespace) -> tuple[bool, tuple[Gradient, ...]]:
    """Returns whether a convolution's forward pass is wanted, and which of its gradients are."""
    mask = int(args.driver is not Driver.MIOPEN) if args.forw is None else args.forw
    if mask in _BOO_GRADIENTS and args.driver is Driver.BOO:
        return False, _BOO_GRADIENTS[mask]
    if mask > 7:
        raise InputError(f"--forw/-F: {args.driver.value} takes 0 to 7, not {mask}")
    mask = mask or 7
    with_bias = {Driver.MIOPEN: mask & 4, Driver.FUSILLI: mask & 6, Driver.BOO: 0}[args.driver] * args.bias
    wanted = zip(Gradient, (mask & 2, mask & 4, with_bias), strict=True)
    return bool(mask & 1), tuple(gradient for gradient, is_wanted in wanted if is_wanted)


def _check_conv(conv: Conv) -> None:
    if conv.channels % conv.groups or conv.filters % conv.groups:
        raise InputError(f"{conv.groups} groups do not divide {conv.channels} channels and {conv.filters} filters")
    if min(conv.output_image) < 1:
        cause = "the padding crops all of it" if conv.transposed else "the filter is larger than the padded input"
        raise InputError(f"the output is empty: {cause}")
    if any(more >= max(pair) for more, *pair in zip(conv.output_padding, conv.stride, conv.dilation, strict=False)):
        raise InputError("the output padding must be less than the stride or the dilation")
    x, w, y = conv.shapes
    padded = (*x[:2], *(size + 2 * more for size, more in zip(conv.image, conv.padding, strict=True)))
    products = math.prod(x if conv.transposed else y) * math.prod(w[1:])
    _check_limits({"the input": x, "the filter": w, "the output": y, "the padded input": padded}, products)


def _is_channels_last(flag: str, layout: str | None, rank: int) -> bool:
    if layout and len(layout) != rank:
        raise InputError(f"{flag} {layout} is for {len(layout)} axes, but the tensor has {rank}")
    return rank > 2 and layout is not None and layout.endswith("C")


def _gemm(args: Namespace) -> list[Gemm]:
    # BOO takes the width of A for the number of its rows.
    m, k = (args.a_h, args.a_w) if args.driver is Driver.MIOPEN else (args.a_w, args.a_h)
    n, flip_a, flip_b = args.b_w, bool(args.transA), bool(args.transB)
    if args.forw > 1 and (args.driver is Driver.MIOPEN or args.isColMajor):
        raise InputError(f"--forw/-F: MIOpen's gemm has no gradients, so {args.forw} is not supported")
    if args.isColMajor:  # the same memory holds the transposed product, row by row
        gemm = Gemm(m=n, n=m, k=k, transposed=(flip_b, flip_a))
    elif args.forw == 2:  # the gradient of A
        gemm = Gemm(m=m, n=k, k=n, transposed=(False, not flip_b), result_transposed=flip_a)
    elif args.forw == 3:  # the gradient of B
        gemm = Gemm(m=k, n=n, k=m, transposed=(not flip_a, False), result_transposed=flip_b)
    else:
        gemm = Gemm(m=m, n=n, k=k, transposed=(flip_a, flip_b))
    return [_batched(replace(gemm, dtype=args.dtype), args.batch_count)]


def _matmul(args: Namespace) -> list[Gemm]:
    if args.bias and not args.bias_type:
        raise InputError("--bias needs --bias_type")
    is_mixed = len({args.a_type, args.b_type, args.bias_type if args.bias else args.out_type}) > 1
    if args.bias and is_mixed and args.bias_type is not DType.F32:
        raise InputError(f"--bias_type: {args.bias_type} is supported only if both operands have that type")
    gemm = Gemm(
        m=args.m,
        n=args.n,
        k=args.k,
        transposed=(args.transA, args.transB),
        dtype=args.a_type,
        right=None if args.b_type is args.a_type else args.b_type,
        widened=is_mixed,
        bias=args.bias,
        form=Form.FUSILLI,
    )
    return [_batched(replace(gemm, result=None if args.out_type is gemm.product_dtype else args.out_type), args.b)]


def _batched(gemm: Gemm, count: int) -> Gemm:
    batch, m, n, k = (count,) * (count > 1), gemm.m, gemm.n, gemm.k
    _check_limits({"A": (*batch, m, k), "B": (*batch, k, n), "the result": (*batch, m, n)}, count * m * n * k)
    return replace(gemm, batch=batch)


def _norm(kind: Normalization, shape: tuple[int, ...], dtype: DType, axis: int = -1) -> Norm:
    _check_limits({"the input": shape})
    if axis >= len(shape):
        raise InputError(f"it normalizes from axis {axis} on, but the input has {len(shape)} axes")
    return Norm(kind=kind, shape=shape, dtype=dtype, axis=-1 if axis == len(shape) - 1 else axis)


def _layer_norm(args: Namespace) -> list[Norm]:
    norm = _norm(Normalization.LAYER, args.input, args.dtype, args.normalized_dim)
    norm = replace(norm, affine=bool(args.mode), eps=args.eps)
    only = {2: None if args.driver is Driver.MIOPEN else _INPUT, 4: _WEIGHT, 8: _BIAS}.get(args.forw)
    forward, backward = replace(norm, saves=True), replace(norm, backward=True, only=only)
    return [forward] * (args.forw <= 1) + [backward] * (args.forw != 1)


def _fusilli_layer_norm(args: Namespace) -> list[Norm]:
    norm = _norm(Normalization.LAYER, args.input, args.type, axis=1)
    is_last = _is_channels_last("--layout", args.layout, len(args.input))
    affine = args.elementwise_affine
    return [replace(norm, affine=affine, eps=args.eps, channels_last=is_last, saves=True, form=Form.FUSILLI)]


def _rms_norm(args: Namespace) -> list[Norm]:
    norm = replace(_norm(Normalization.RMS, args.input, args.dtype), affine=args.mode == 6, eps=args.eps)
    return [norm] * (args.forw != 2) + [replace(norm, backward=True)] * (args.forw != 1)


def _batch_norm(args: Namespace) -> list[Norm]:
    shape = (args.batchsize, args.in_channels, *[args.in_d] * bool(args.in_d), args.in_h, args.in_w)
    is_last = _is_channels_last("--layout", args.layout, len(shape))
    if args.driver is Driver.MIOPEN and args.mode == 0:  # each activation has statistics of its own; BOO's 0 is spatial
        shape, is_last = (shape[0], math.prod(shape[1:])), False
    has_f32_parameters = args.dtype is not DType.F32 and not args.command.endswith("fp32")
    norm = replace(_norm(Normalization.BATCH, shape, args.dtype), parameters=DType.F32 if has_f32_parameters else None)
    norm = replace(norm, channels_last=is_last, eps=_MIOPEN_BATCH_EPSILON if args.driver is Driver.MIOPEN else norm.eps)
    if args.forw == 2:  # without running statistics, inference takes the batch's own
        forward = replace(norm, training=not args.run)
    else:
        forward = replace(norm, saves=bool(args.save), updates=bool(args.run))
    if forward.training and math.prod(shape) == shape[1]:
        raise InputError("training needs more than one value for each channel")
    return [forward] * bool(args.forw or not args.back) + [replace(norm, backward=True)] * args.back


def _attention(args: Namespace) -> list[Attention]:
    if args.scale is not None and not math.isclose(args.scale, args.head_dim**-0.5, rel_tol=1e-5):
        raise InputError(f"--scale/-s: only the default is supported, which is {args.head_dim**-0.5:g}")
    if args.heads_q % args.heads_kv if args.gqa else args.heads_q != args.heads_kv:
        raise InputError("--heads_q must equal --heads_kv or, with --gqa, be a multiple of it")
    if args.mask and args.causal:
        raise InputError("--mask and --causal exclude each other")
    scores = (args.batch, args.heads_q, args.seq_q, args.seq_kv)
    query, key = (*scores[:3], args.head_dim), (args.batch, args.heads_kv, args.seq_kv, args.head_dim)
    _check_limits({"the query": query, "the key": key, "the matrix of scores": scores})
    sizes = {"heads": args.heads_q, "kv_heads": args.heads_kv, "queries": args.seq_q, "keys": args.seq_kv}
    mask = Mask.LENGTH if args.mask else Mask.CAUSAL if args.causal else Mask.NONE
    return [Attention(batch=args.batch, width=args.head_dim, dtype=args.type, mask=mask, **sizes)]


def _aten_call(command: str, words: Sequence[str]) -> AtenCall:
    """Reads BOO's line for an ATen op: its sizes, types, strides and constants, as PyTorch's profiler lists them."""
    if len(words) < len(_LISTS):
        raise InputError(f"{command} takes four quoted lists: {', '.join(_LISTS)}")
    op, lists = command.removeprefix("aten::"), [*map(_literal, _LISTS, _LISTS.values(), words)]
    defaults = {argument.name: argument.default_value for argument in resolve(f"aten.{op}")._schema.arguments}
    if any(len(each) != len(defaults) for each in lists):
        raise InputError(f"each list needs an entry for each of {', '.join(defaults)}")
    operands, constants = [], []
    for name, shape, type, strides, constant in zip(defaults, *lists, strict=True):
        if constant:
            if (value := _literal(name, bool | int | float | None, constant)) != defaults[name]:
                constants.append((name, value))
        elif type in _PROFILER_TYPES:
            operands.append(AtenOperand(name, shape, _PROFILER_TYPES[type], _axis_order(name, shape, strides)))
        elif type not in ("", "Scalar"):  # the profiler leaves both empty for None
            raise InputError(f"{name}: the type '{type}' is not supported, only {', '.join(_PROFILER_TYPES)}")
    call = AtenCall(op=op, operands=tuple(operands), constants=tuple(constants))
    _check_aten_call(call)
    return call


def _literal(name: str, type: Any, text: str) -> Any:
    try:
        return msgspec.convert(ast.literal_eval(text), type)
    except msgspec.ValidationError as error:
        raise InputError(f"{name}: {error}") from None
    except (ValueError, SyntaxError, TypeError, RecursionError):
        raise InputError(f"{name}: {text[:60]} is not a Python literal") from None


def _axis_order(name: str, shape: Sequence[int], strides: Sequence[int]) -> tuple[int, ...]:
    """The axes from outermost to innermost. An axis of size 1 stays in its place, since its stride means nothing."""
    if len(shape) == len(strides):
        long = sorted((axis for axis, size in enumerate(shape) if size > 1), key=lambda axis: -strides[axis])
        if all(strides[axis] == math.prod(shape[inner] for inner in long[n + 1 :]) for n, axis in enumerate(long)):
            return tuple(long.pop(0) if size > 1 else axis for axis, size in enumerate(shape))
    raise InputError(f"{name}: the strides {[*strides]} are not those of a dense tensor of sizes {[*shape]}")


def _check_aten_call(call: AtenCall) -> None:
    shapes = {operand.name: operand.shape for operand in call.operands}
    _check_limits(shapes)
    stored = [torch.empty(each.stored_shape, dtype=torch_dtype(each.dtype), device="meta") for each in call.operands]
    try:
        result = call.kernel(*stored)
    except (RuntimeError, IndexError, TypeError, ValueError, AssertionError) as error:
        raise InputError(f"PyTorch rejects it: {first_line(error)}") from None
    if call.op == ATTENTION:
        _check_limits({"the matrix of scores": (*result.shape[:-1], shapes["key"][-2])})
    terms = call.operands[-1].shape[-2] if call.op in CONTRACTIONS else 0
    _check_limits({"the result": result.shape}, result.numel() * terms)


def _check_limits(shapes: Mapping[str, Sequence[int]], products: int = 0) -> None:
    """Refuses a kernel that has too large a tensor, or too many multiplications."""
    for name, shape in shapes.items():
        if math.prod(shape) > MOST_ELEMENTS:
            raise InputError(f"{name}, {_joined(shape)}, is over the limit of {MOST_ELEMENTS:,} elements")
    if products > _MOST_PRODUCTS:
        raise InputError(f"its {products:,} multiplications are over the limit of {_MOST_PRODUCTS:,}")


_MIOPEN_AND_BOO = {
    name + suffix: _CommandSpec(table, kernels, dtype)
    for name, table, kernels in (
        ("conv", driver_options.CONV, _conv),
        ("gemm", driver_options.GEMM, _gemm),
        ("layernorm", driver_options.LAYER_NORM, _layer_norm),
        ("t5layernorm", driver_options.RMS_NORM, _rms_norm),
        ("bnorm", driver_options.BATCH_NORM, _batch_norm),
    )
    for suffix, dtype in _SUFFIXES.items()
}
# Despite its name, the suffix fp32 gives the weight and the bias 16 bits.
_MIOPEN_AND_BOO |= {f"{name}fp32": _MIOPEN_AND_BOO[name] for name in ("bnormfp16", "bnormbfp16")}
_FUSILLI = {
    "conv": _CommandSpec(driver_options.FUSILLI_CONV, _fusilli_conv),
    "matmul": _CommandSpec(driver_options.FUSILLI_MATMUL, _matmul),
    "layernorm": _CommandSpec(driver_options.FUSILLI_LAYER_NORM, _fusilli_layer_norm),
    "sdpa": _CommandSpec(driver_options.FUSILLI_ATTENTION, _attention),
}
COMMANDS = frozenset({*_MIOPEN_AND_BOO, *_FUSILLI, *_ATEN_COMMANDS})


def name_of(kernel: KernelRecord) -> str:
    """Lists each parameter that differs from its usual value, so a kernel has the same name in every file."""
    parts_of: Any = {Conv: _conv_name, Gemm: _gemm_name, Norm: _norm_name, Attention: _sdpa_name, AtenCall: _aten_name}
    parts = parts_of[type(kernel)](kernel)
    is_fusilli = getattr(kernel, "form", None) is Form.FUSILLI
    return "-".join(filter(None, [*parts, "fusilli" * is_fusilli]))


def _conv_name(conv: Conv) -> list[str]:
    channels_first = ("nch", "nchw", "ncdhw")[len(conv.image) - 1]
    layouts = [f"n{channels_first[2:]}c" if is_last else channels_first for is_last in conv.channels_last]
    return [
        "conv_transposed" if conv.transposed else "conv",
        str(conv.dtype),
        "_".join(_GRADIENT_NAMES[gradient] for gradient in conv.gradients) or "fwd",
        _joined(conv.shapes[0]),
        f"k{conv.filters}",
        f"f{_joined(conv.filter)}",
        _unless(1, "s", conv.stride),
        _unless(0, "p", conv.padding),
        _unless(0, "op", conv.output_padding),
        _unless(1, "d", conv.dilation),
        _unless(1, "g", [conv.groups]),
        layouts[0] if len(set(layouts)) == 1 else "_".join(layouts),
        "bias" * conv.bias,
    ]


def _gemm_name(gemm: Gemm) -> list[str]:
    result = gemm.result or gemm.product_dtype
    flips = (*gemm.transposed, *[True] * gemm.result_transposed)
    return [
        "gemm",
        "_".join(map(str, [gemm.dtype, *filter(None, [gemm.right]), *["to", result] * (result is not gemm.dtype)])),
        f"{_unless(1, 'b', gemm.batch)}m{gemm.m}n{gemm.n}k{gemm.k}",
        "".join("nt"[is_flipped] for is_flipped in flips),
        ("f32_bias" if gemm.widened else "bias") * gemm.bias,
    ]


def _norm_name(norm: Norm) -> list[str]:
    direction = "bwd" if norm.backward else "fwd" if norm.training else "inference"
    return [
        f"{norm.kind.value}_norm",
        "_".join(map(str, filter(None, [norm.dtype, norm.parameters]))),
        _GRADIENT_NAMES[norm.only] if norm.only else direction,
        _joined(norm.shape),
        _unless(-1, "axis", [norm.axis]),
        f"eps{norm.eps}" * (norm.eps != _USUAL_EPSILON),
        "channels_last" * norm.channels_last,
        "affine" * norm.affine,
        "saved" * norm.saves,
        "running" * norm.updates,
    ]


def _sdpa_name(attention: Attention) -> list[str]:
    return [
        "sdpa",
        str(attention.dtype),
        _joined((attention.batch, attention.heads, attention.queries, attention.width)),
        f"kv{attention.kv_heads}x{attention.keys}",
        {Mask.CAUSAL: "causal", Mask.LENGTH: "mask"}.get(attention.mask, ""),
    ]


def _aten_name(call: AtenCall) -> list[str]:
    dtypes = [str(operand.dtype) for operand in call.operands]
    return [
        call.op.replace(ATTENTION, "aten_sdpa"),
        dtypes[0] if len(set(dtypes)) == 1 else "_".join(dtypes),
        *(_joined(each.shape) + f"_order{''.join(map(str, each.order))}" * each.is_permuted for each in call.operands),
        *(segment_from(name if value is True else f"{name}{value}") for name, value in call.constants),
    ]


def _unless(usual: int, label: str, sizes: Sequence[int]) -> str:
    return f"{label}{_joined(sizes)}" if any(size != usual for size in sizes) else ""


def _joined(sizes: Sequence[int]) -> str:
    return "x".join(map(str, sizes))
