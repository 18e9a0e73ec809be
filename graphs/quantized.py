"""fp8, in its OCP forms and AMD's fnuz forms, and int8: casts and scaled matmuls."""

import math

import torch
import torch.nn.functional as F

from conformance import Graph, case

FP8 = [torch.float8_e4m3fn, torch.float8_e5m2, torch.float8_e4m3fnuz, torch.float8_e5m2fnuz]
FLOATS = [torch.float32, torch.float16, torch.bfloat16]


def every_code(fp8):
    return torch.arange(256).to(torch.uint8).view(fp8)


def finite_values(fp8):
    values = every_code(fp8).float()
    return values[values.isfinite()].sort().values


def int8(*shape):
    return torch.randint(-128, 128, shape, dtype=torch.int8)


@case(fp8=FP8, dtype=FLOATS)
def widen(fp8, dtype):
    """All 256 codes, subnormals and NaN among them."""
    return Graph(lambda x: x.to(dtype), every_code(fp8))


@case(fp8=FP8, dtype=FLOATS)
def narrow(fp8, dtype):
    """Every finite value, each midpoint (which rounds to even), and a point on either side of it."""
    values = finite_values(fp8)
    between = [values[:-1] + (values[1:] - values[:-1]) * share for share in (0.25, 0.5, 0.75)]
    return Graph(lambda x: x.to(fp8), torch.cat([values, *between]).to(dtype))


@case(fp8=FP8)
def saturate(fp8):
    """Formats differ on overflow, so quantizers clamp first. NaN passes through."""
    largest = torch.finfo(fp8).max
    values = torch.tensor([largest * 1.01, largest * 4, math.inf, -largest * 4, -math.inf, math.nan, 1e-9, -0.0])
    return Graph(lambda x: x.clamp(-largest, largest).to(fp8), values)


@case(fp8=FP8, dtype=FLOATS)
def quantize_dequantize(fp8, dtype):
    """The round trip must not be optimized away."""
    return Graph(lambda x: (x * 16).to(fp8).to(dtype) / 16, torch.randn(8, 33).to(dtype))


@case(fp8=FP8, dtype=[torch.float32, torch.bfloat16], scales=["tensor", "row"])
def scaled_mm(fp8, dtype, scales):
    """torch._scaled_mm, whose second operand is column-major."""
    shapes = [(), ()] if scales == "tensor" else [(32, 1), (1, 16)]
    a, b = torch.randn(32, 64).to(fp8), torch.randn(16, 64).to(fp8)
    factors = [torch.rand(shape) + 0.5 for shape in shapes]
    return Graph(lambda a, b, s, t: torch._scaled_mm(a, b.T, s, t, out_dtype=dtype), a, b, *factors)


@case(fp8=FP8, size=[(5, 7, 3), (32, 64, 32), (64, 128, 64)])
def widened_matmul(fp8, size):
    """The form from which IREE picks fp8 matrix-core instructions."""
    m, k, n = size
    a, b = torch.randn(m, k).to(fp8), torch.randn(n, k).to(fp8)
    return Graph(lambda a, b, scale: (a.float() @ b.float().T) * scale, a, b, torch.rand(n) + 0.5)


@case(integer=[torch.int8, torch.uint8], dtype=FLOATS)
def int_quantize(integer, dtype):
    """Halves round to even, and both ends clamp."""
    info = torch.iinfo(integer)
    values = (torch.arange(-300, 600) / 8).to(dtype)
    return Graph(lambda x: (x * 4).round().clamp(info.min, info.max).to(integer), values)


@case(integer=[torch.int8, torch.uint8], dtype=FLOATS)
def int_dequantize(integer, dtype):
    """All 256 codes, with a zero point and a scale for each row."""
    codes = torch.arange(256).to(torch.uint8).view(integer).reshape(8, 32)
    return Graph(
        lambda q, zero, scale: (q.to(dtype) - zero) * scale, codes, int8(8, 1).to(dtype), torch.rand(8, 1).to(dtype)
    )


@case(form=["int_mm", "widened"], size=[(5, 7, 3), (32, 64, 32), (64, 512, 64)])
def int8_matmul(form, size):
    """Exact in int32, then scaled."""
    m, k, n = size

    def scaled(a, b, scale):
        product = torch._int_mm(a, b) if form == "int_mm" else a.int() @ b.int()
        return product, product * scale

    return Graph(scaled, int8(m, k), int8(k, n), torch.rand(n))


@case(dtype=FLOATS)
def int8_weights(dtype):
    """Weight-only quantization, with a scale for each group of 16."""

    def linear(x, weights, scales):
        return F.linear(x, (weights.to(dtype) * scales).flatten(1))

    return Graph(linear, torch.randn(4, 64).to(dtype), int8(24, 4, 16), (torch.rand(24, 4, 1) / 64).to(dtype))


@case(per=["tensor", "channel"])
def fake_quantize(per):
    """As quantization-aware training does it."""
    x = torch.randn(4, 33) * 4
    if per == "tensor":
        return Graph(lambda x: torch.fake_quantize_per_tensor_affine(x, 0.0625, 3, -128, 127), x)
    operands = x, 2.0 ** -torch.arange(3, 7), torch.tensor([0, 3, -5, 10], dtype=torch.int32)
    return Graph(lambda x, s, z: torch.fake_quantize_per_channel_affine(x, s, z, 0, -128, 127), *operands)
