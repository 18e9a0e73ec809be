"""GEMMs, convolutions, attention and norms as they are deployed, at small sizes that still get their real lowerings.

GEMMs and convolutions take whole numbers, so their goldens are exact and small. benchmarks/workloads.py tells which
code paths of Llama 8B, SDXL and ResNet-50 these cases reach.
"""

import itertools

import torch
import torch.nn.functional as F

from conformance import Graph, case
from conformance.model.tensor import DType
from conformance.sources.kernels import Attention, Conv, Form, Gemm, Gradient, Mask, Norm, Normalization
from conformance.sources.seeding import integers

HALVES = ["f16", "bf16"]
TRANSPOSITIONS = ["nn", "nt", "tn", "tt"]  # a linear layer is nt
EIGHT_BITS = ["i8", "f8e4m3fnuz", "f8e4m3fn"]  # gfx942 has the first fp8, and later archs have the second


def gemm(size, layout="nt", dtype="f16", **more):
    """`size` is any batch axes, then m, n and k."""
    *batch, m, n, k = size
    transposed = tuple(letter == "t" for letter in layout)
    return Gemm(m=m, n=n, k=k, batch=tuple(batch), transposed=transposed, dtype=DType(dtype), **more).graph()


@case(size=[(128, 256, 192)], layout=TRANSPOSITIONS, dtype=[*HALVES, "f32"])
def gemm_aligned(size, layout, dtype):
    """Whole tiles of the matrix instructions."""
    return gemm(size, layout, dtype)


@case(size=[(77, 320, 200), (130, 257, 129)], layout=TRANSPOSITIONS, dtype=HALVES)
def gemm_ragged(size, layout, dtype):
    """The last tile along each axis is partial."""
    return gemm(size, layout, dtype)


@case(size=[(4, 64, 96, 128), (2, 3, 77, 40, 72)], layout=TRANSPOSITIONS, dtype=HALVES)
def gemm_batched(size, layout, dtype):
    """As attention's products are when they are not fused."""
    return gemm(size, layout, dtype, form=Form.FUSILLI if dtype == "bf16" else Form.BOO)


@case(size=[(128, 256, 256), (77, 200, 136), (4, 256, 1024)], layout=["nt", "nn"], dtype=EIGHT_BITS)
def gemm_8_bit(size, layout, dtype):
    """Operands of 8 bits, summed in 32."""
    return gemm(size, layout, dtype)


@case(m=[1, 2, 4, 8, 16], size=[(96, 4096), (250, 1000)], layout=["nt", "nn"])
def matvec(m, size, layout):
    """A decoding step of a few sequences."""
    return gemm((m, *size), layout, "bf16" if m in (2, 8) else "f16")


@case(size=[(32, 48, 14336), (16, 32, 65536), (40, 24, 10000)], layout=["nt", "tn"], dtype=HALVES)
def gemm_long(size, layout, dtype):
    """Few results of many terms, for which a sum is split among workgroups."""
    return gemm(size, layout, dtype)


def fp8(name):
    return {"dtype": name, "scale": True, "result": DType.BF16}


EPILOGUES = {
    "bias": {"dtype": "f16", "bias": True},
    "bias_relu": {"dtype": "bf16", "bias": True, "relu": True, "form": Form.FUSILLI},
    "residual": {"dtype": "bf16", "residual": True},
    "bias_residual": {"dtype": "f16", "bias": True, "residual": True},
    "dequantize": {"dtype": "i8", "scale": True, "bias": True},
    "fp8_scale": fp8("f8e4m3fnuz"),
}


@case(epilogue=list(EPILOGUES), size=[(128, 192, 256), (154, 200, 136)])
def gemm_epilogue(epilogue, size):
    """Elementwise ops that are fused into the product's kernel."""
    return gemm(size, **EPILOGUES[epilogue])


# Each is named for what its size alone gets it.
THRESHOLDS = {
    "ukernel_f16": ((1024, 1024, 512), {}),
    "ukernel_bf16": ((1024, 1024, 512), {"dtype": "bf16"}),
    "data_tiled_ukernel_f8e4m3fnuz": ((512, 2048, 512), fp8("f8e4m3fnuz")),
    "data_tiled_ukernel_f8e4m3fn": ((2048, 8192, 256), fp8("f8e4m3fn")),
    "widest_fp8_instruction": ((128, 256, 512), fp8("f8e4m3fn")),
    "compute_bound": ((1536, 1536, 1536), {}),
    "split_matvec": ((4, 256, 4096), {}),
    "unsplit_matvec": ((4, 4096, 512), {}),
}


@case(path=list(THRESHOLDS))
def gemm_threshold(path):
    """Just past a size at which IREE chooses another lowering, for some arch or preset."""
    size, options = THRESHOLDS[path]
    return gemm(size, **options)


@case(dtype=[*HALVES, "f8e4m3fnuz"])
def linear_dynamic_tokens(dtype):
    """A prefill as a server compiles it: for any number of tokens that is a multiple of 256."""
    x, weight = (integers(shape, DType(dtype), 1) for shape in [(1, 512, 512), (1024, 512)])
    tokens = 256 * torch.export.Dim("blocks", max=512)
    linear = F.linear if x.itemsize > 1 else lambda x, weight: x.flatten(0, 1).float().mm(weight.t().float())
    return Graph(linear, x, weight, dynamic_shapes=({1: tokens}, None))


@case(tokens=[128, 77], dtype=HALVES)
def qkv_projection(tokens, dtype):
    """Three linear layers of one input, which horizontal fusion makes one kernel."""
    x, *weights = (integers(shape, DType(dtype), 2) for shape in [(2, tokens, 192), *[(128, 192)] * 3])
    return Graph(lambda x, *weights: [F.linear(x, weight) for weight in weights], x, *weights)


GATES = {
    "swiglu": lambda x, gate, up: F.silu(F.linear(x, gate)) * F.linear(x, up),
    "geglu": lambda x, gate, up: F.gelu(F.linear(x, gate)) * F.linear(x, up),
}


@case(gate=list(GATES), dtype=[torch.float16, torch.bfloat16])
def gated_mlp(gate, dtype):
    """The first half of a feed-forward block, on real numbers."""
    weights = (torch.empty(128, 256, dtype=dtype).normal_(0, 1 / 16) for _ in range(2))
    return Graph(GATES[gate], torch.randn(64, 256, dtype=dtype), *weights)


@case(size=[(64, 64, 2048), (1, 256, 4096)], dtype=[torch.float16, torch.bfloat16])
def gemm_rounding(size, dtype):
    """On real numbers, since small whole ones would also be exact in a sum that is kept in 16 bits."""
    m, n, k = size
    return Graph(F.linear, torch.randn(m, k, dtype=dtype), torch.randn(n, k, dtype=dtype))


DIRECTIONS = {"forward": (), "input": (Gradient.INPUT,), "weight": (Gradient.WEIGHT,)}
LAYOUTS = ["_".join(each) for each in itertools.product(["nchw", "nhwc"], repeat=3)]  # input, filter, output
# Each style is how a library writes the kernel, its layouts and its type.
STYLES = {
    "fusilli": (Form.FUSILLI, "nhwc_nhwc_nhwc", "bf16"),
    "boo": (Form.BOO, "nhwc_nhwc_nhwc", "bf16"),
    "nchw": (Form.BOO, "nchw_nchw_nchw", "f16"),
}


def conv(shape, direction, form, layout, dtype, **more):
    """`shape` is a row of the tables below. One number stands for the same along each spatial axis."""
    batch, channels, filters, image, *spatial, groups = shape
    filter, stride, padding, dilation = ((each,) * len(image) if isinstance(each, int) else each for each in spatial)
    return Conv(
        batch=batch,
        channels=channels,
        filters=filters,
        image=image,
        filter=filter,
        stride=stride,
        padding=padding,
        dilation=dilation,
        groups=groups,
        dtype=DType(dtype),
        channels_last=tuple(each == "nhwc" for each in layout.split("_")),
        gradients=DIRECTIONS.get(direction, tuple(Gradient)),
        form=form,
        **more,
    ).graph()


# batch, channels, filters, image, filter, stride, padding, dilation, groups
CONVS_2D = {
    "3x3": (2, 64, 64, (8, 8), 3, 1, 1, 1, 1),
    "3x3_unpadded": (2, 32, 64, (10, 18), 3, 1, 0, 1, 1),
    "3x3_ragged": (3, 20, 40, (9, 13), 3, 1, 1, 1, 1),
    "3x3_stride2": (2, 32, 64, (14, 18), 3, 2, 1, 1, 1),
    "3x3_stride2x1": (2, 16, 32, (13, 10), 3, (2, 1), 1, 1, 1),
    "3x3_dilated": (2, 32, 48, (12, 16), 3, 1, 2, 2, 1),
    "3x3_grouped": (2, 64, 128, (8, 12), 3, 1, 1, 1, 4),
    "3x3_narrow_groups": (2, 32, 32, (10, 14), 3, 2, 1, 1, 8),
    "3x3_depthwise": (2, 48, 48, (10, 14), 3, 1, 1, 1, 48),
    "5x5_depthwise_stride2": (2, 16, 32, (13, 16), 5, 2, 2, 1, 16),
    "1x1": (2, 64, 128, (8, 12), 1, 1, 0, 1, 1),
    "1x1_stride2": (2, 64, 96, (14, 10), 1, 2, 0, 1, 1),
    "1x1_1024_channels": (2, 1024, 64, (7, 7), 1, 1, 0, 1, 1),
    "1x7": (2, 32, 48, (9, 17), (1, 7), 1, (0, 3), 1, 1),
    "3x2_dilated2x1": (2, 16, 32, (12, 9), (3, 2), 1, (2, 0), (2, 1), 1),
    "7x7_3_channels": (2, 3, 32, (24, 32), 7, 2, 3, 1, 1),
    "4x4_patches": (2, 3, 48, (24, 32), 4, 4, 0, 1, 1),
}
CONVS_3D = {
    "3x3x3": (1, 16, 32, (4, 6, 8), 3, 1, 1, 1, 1),
    "1x3x3_stride2": (2, 16, 32, (3, 9, 12), (1, 3, 3), (1, 2, 2), (0, 1, 1), 1, 1),
    "3x1x1_dilated": (2, 24, 16, (7, 4, 6), (3, 1, 1), 1, (2, 0, 0), (2, 1, 1), 1),
    "2x3x3_grouped": (1, 32, 32, (4, 6, 8), (2, 3, 3), 1, (0, 1, 1), 1, 2),
}


@case(shape=list(CONVS_2D), direction=list(DIRECTIONS), style=["fusilli", "nchw"])
def conv2d(shape, direction, style):
    """Forward, or the gradient of the input or of the weight."""
    return conv(CONVS_2D[shape], direction, *STYLES[style])


@case(shape=["3x3", "3x3_stride2", "3x3_grouped", "3x3_depthwise", "1x1", "1x7"], direction=[*DIRECTIONS, "all"])
def conv2d_boo(shape, direction):
    """Channels last, returning its results. `all` is the three gradients from one op, as training asks for them."""
    return conv(CONVS_2D[shape], direction, *STYLES["boo"])


@case(layout=LAYOUTS, direction=list(DIRECTIONS))
def conv2d_layouts(layout, direction):
    """Each layout of the input, the filter and the output."""
    return conv((2, 32, 48, (8, 12), 3, 1, 1, 1, 1), direction, Form.BOO, layout, "f16")


@case(shape=["3x3", "3x3_stride2"], direction=list(DIRECTIONS))
def conv2d_f32(shape, direction):
    """f32 has matrix instructions of its own, or none."""
    return conv(CONVS_2D[shape], direction, Form.FUSILLI, "nhwc_nhwc_nhwc", "f32")


@case(shape=list(CONVS_3D), direction=list(DIRECTIONS), style=["fusilli", "nchw"])
def conv3d(shape, direction, style):
    """Forward, or the gradient of the input or of the weight."""
    return conv(CONVS_3D[shape], direction, *STYLES[style])


UNEVEN = {
    "downsample": ((2, 32, 64, (12, 16), 3, 2, 0, 1, 1), (1, 1)),  # as in SDXL's VAE
    "even_filter": ((2, 16, 32, (9, 12), (2, 4), 1, (0, 1), 1, 1), (1, 2)),
    "causal_3d": ((1, 16, 32, (4, 6, 8), 3, 1, (2, 1, 1), 1, 1), (0, 1, 1)),
}


@case(shape=list(UNEVEN), style=["boo", "nchw"])
def conv_uneven_padding(shape, style):
    """The padding after each axis differs from that before it, so it is an op of its own."""
    row, after = UNEVEN[shape]
    return conv(row, "forward", *STYLES[style], padding_after=after)


@case(shape=["3x3_stride2", "1x1"], style=list(STYLES))
def conv_bias_relu(shape, style):
    """With the epilogue of an inference engine."""
    return conv(CONVS_2D[shape], "forward", *STYLES[style], bias=True, relu=True)


CONV_THRESHOLDS = {
    "compute_bound": ((2, 160, 1280, (32, 32), 3, 1, 1, 1, 1), "forward", "nchw"),
    "1x1_narrowing": ((2, 256, 64, (56, 56), 1, 1, 0, 1, 1), "forward", "boo"),
    "1x1_widening": ((4, 64, 256, (56, 56), 1, 1, 0, 1, 1), "forward", "boo"),
    "1x1_large_tiles": ((8, 128, 512, (28, 28), 1, 1, 0, 1, 1), "forward", "boo"),
    "1x1_long_weight_sum": ((32, 128, 256, (28, 28), 1, 1, 0, 1, 1), "weight", "boo"),
    "stem_input": ((2, 3, 32, (32, 32), 7, 2, 3, 1, 1), "input", "boo"),
}


@case(path=list(CONV_THRESHOLDS))
def conv_threshold(path):
    """Just past a size at which IREE chooses another lowering, for some arch or preset."""
    shape, direction, style = CONV_THRESHOLDS[path]
    return conv(shape, direction, *STYLES[style])


def attention(shape, mask, dtype="f16", page=0):
    """`shape` is the batch, the heads, the KV heads, the queries, the keys and the width of a head."""
    sizes = dict(zip(("batch", "heads", "kv_heads", "queries", "keys", "width"), shape, strict=True))
    return Attention(**sizes, dtype=DType(dtype), mask=Mask(mask), page=page).graph()


PREFILLS = {"mha": (1, 2, 2, 128, 128, 64), "gqa": (1, 4, 2, 64, 64, 128), "ragged": (1, 2, 1, 77, 77, 64)}
DECODES = {"gqa": (2, 8, 2, 1, 512, 128), "mha_ragged": (1, 4, 4, 1, 333, 64)}


@case(shape=list(PREFILLS), mask=["none", "causal"], dtype=HALVES)
def attention_prefill(shape, mask, dtype):
    """Every token at once."""
    return attention(PREFILLS[shape], mask, dtype)


@case(shape=list(DECODES), mask=["none", "length"], dtype=HALVES)
def attention_decode(shape, mask, dtype):
    """One new token, against a cache."""
    return attention(DECODES[shape], mask, dtype)


@case(queries=[1, 32], dtype=HALVES)
def attention_paged(queries, dtype):
    """The keys and values are gathered from pages of 32 tokens."""
    return attention((2, 4, 2, queries, 256, 64), "length", dtype, page=32)


@case(queries=[1, 32], dtype=HALVES)
def attention_hidden_rows(queries, dtype):
    """Some queries see none of 2,048 keys, and give zeros (iree-org/iree#24175)."""
    return attention((2, 2, 2, queries, 2048, 64), "hidden_rows", dtype)


@case(dtype=HALVES)
def attention_cross(dtype):
    """An image's positions attend to the 77 tokens of a prompt."""
    return attention((1, 2, 2, 128, 77, 64), "none", dtype)


@case(kind=["layer", "rms"], size=[(2, 4096), (12, 640)], dtype=[*HALVES, "f32"], backward=[False, True])
def row_norm(kind, size, dtype, backward):
    """Over the hidden size of a language model, and over that of a diffusion model."""
    return Norm(kind=Normalization(kind), shape=size, dtype=DType(dtype), backward=backward).graph()


BATCH_NORMS = {"training": {}, "inference": {"training": False}, "backward": {"backward": True}}


@case(mode=list(BATCH_NORMS), layout=["nchw", "nhwc"], dtype=["bf16", "f32"])
def batch_norm(mode, layout, dtype):
    """The channels are the outermost axis that is kept, or the innermost."""
    options = {"dtype": DType(dtype), "channels_last": layout == "nhwc", **BATCH_NORMS[mode]}
    return Norm(kind=Normalization.BATCH, shape=(4, 16, 8, 16), **options).graph()


RESNET_NORM = {"kind": Normalization.BATCH, "dtype": DType.BF16, "channels_last": True}
NORM_THRESHOLDS = {
    "rms_one_token": Norm(kind=Normalization.RMS, shape=(1, 4096), dtype=DType.F16),
    "batch_split": Norm(shape=(8, 64, 14, 14), **RESNET_NORM),
    "batch_split_backward": Norm(shape=(8, 64, 14, 14), backward=True, **RESNET_NORM),
    "batch_transposed_backward": Norm(shape=(32, 64, 4, 8), backward=True, **RESNET_NORM),
}


@case(path=list(NORM_THRESHOLDS))
def norm_threshold(path):
    """Large enough for its sums to be split among workgroups, or its transposition to go through shared memory."""
    return NORM_THRESHOLDS[path].graph()


FULL_SIZE = {
    "llama_kv_prefill": lambda: gemm((128, 1024, 4096)),
    "llama_kv_prefill_fp8": lambda: gemm((128, 1024, 4096), **EPILOGUES["fp8_scale"]),
    "llama_kv_decode": lambda: gemm((1, 1024, 4096)),
    "llama_attention_decode": lambda: attention((1, 32, 8, 1, 512, 128), "length", page=32),
    "sdxl_cross_projection": lambda: gemm((154, 640, 2048)),
    "sdxl_projection": lambda: gemm((1024, 1280, 1280), bias=True),
    "sdxl_conv_out": lambda: conv((1, 320, 4, (128, 128), 3, 1, 1, 1, 1), "forward", *STYLES["nchw"], bias=True),
    "resnet_stem": lambda: conv((1, 3, 64, (224, 224), 7, 2, 3, 1, 1), "forward", *STYLES["boo"]),
    "resnet_1x1": lambda: conv((4, 1024, 256, (14, 14), 1, 1, 0, 1, 1), "forward", *STYLES["fusilli"]),
    "resnet_3x3": lambda: conv((2, 64, 64, (56, 56), 3, 1, 1, 1, 1), "forward", *STYLES["boo"]),
    "resnet_3x3_input": lambda: conv((2, 64, 64, (56, 56), 3, 1, 1, 1, 1), "input", *STYLES["boo"]),
    "resnet_3x3_weight": lambda: conv((2, 64, 64, (56, 56), 3, 1, 1, 1, 1), "weight", *STYLES["boo"]),
}


@case(layer=list(FULL_SIZE))
def full_size(layer):
    """A layer of Llama 8B, SDXL or ResNet-50 at its own size, on a small batch."""
    return FULL_SIZE[layer]()
