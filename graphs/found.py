"""What `fuzz` has found, written again as PyTorch so that a real export reaches each bug."""

import math

import torch
import torch.nn.functional as F
from torch.export import Dim

from conformance import Graph, case

aten = torch.ops.aten
ANY = Dim.DYNAMIC


def integers(shape, dtype, low=0, high=4):
    return torch.randint(low, high, shape).to(dtype)


def complexes(*shape):
    return torch.complex(torch.randn(shape), torch.randn(shape))


# Wrong results


@case(op=["abs", "max_pool2d", "prod", "sum"])
def uint8_above_127(op):
    """Values that are negative if they are read as int8."""
    x = torch.tensor([[[[1, 200], [130, 7]]]], dtype=torch.uint8)
    functions = {"abs": torch.abs, "max_pool2d": lambda x: F.max_pool2d(x, 2)}
    return Graph(functions.get(op, lambda x: getattr(x, op)(-1)), x)


@case(op=["sum", "mean", "prod"])
def reduction_of_a_fill(op):
    """Three equal terms."""
    return Graph(lambda x: getattr(aten.fill(x, 1.5), op)(-1), torch.randn(2, 3))


@case
def attention_f64():
    """Attention in float64, as a reference computation would use it."""
    return Graph(F.scaled_dot_product_attention, *(torch.randn(1, 2, 4, 8).double() for _ in range(3)))


@case
def slogdet_of_a_large_determinant():
    """The determinant is 1e60, which is what the op is for."""
    return Graph(lambda x: torch.linalg.slogdet(x)[1], torch.eye(6) * 1e10)


@case(pivot=["zero", "small"])
def det_needs_pivoting(pivot):
    """A well-conditioned matrix whose first element is no pivot."""
    corner = {"zero": 0.0, "small": 1e-6}[pivot]
    return Graph(torch.linalg.det, torch.tensor([[corner, 1.1, 2.3], [1.7, 0.3, 1.3], [2.9, 1.9, 0.7]]))


@case
def hardtanh_gradient_at_the_limits():
    """Exactly at a limit the gradient is 0. ReLU6 meets that at every zero."""
    return Graph(
        lambda g, x: aten.hardtanh_backward(g, x, 0.0, 6.0), torch.rand(5) + 1, torch.tensor([-1.0, 0, 3, 6, 7])
    )


@case(descending=[False, True])
def sort_with_nan(descending):
    """NaN sorts as the largest value."""
    return Graph(lambda x: x.sort(descending=descending).values, torch.tensor([2.0, math.nan, 1, 3, math.nan, 0]))


@case
def topk_with_nan():
    """NaN is the largest value here too."""
    return Graph(lambda x: x.topk(2).values, torch.tensor([2.0, math.nan, 1, 3, 0]))


@case
def copysign_of_integers():
    """An integer zero takes the sign of a negative number."""
    return Graph(
        torch.copysign, torch.tensor([0, 3, 0], dtype=torch.int32), torch.tensor([-5, -1, 2], dtype=torch.int32)
    )


@case
def logaddexp2_far_from_zero():
    """In the third element, the whole result comes from the smaller term."""
    return Graph(torch.logaddexp2, torch.tensor([200.0, -200, 0, 1]), torch.tensor([199.0, -201, -30, 2]))


@case(dtype=[torch.float16, torch.bfloat16])
def cumprod_in_16_bits(dtype):
    """A product of 512 factors near 1."""
    return Graph(lambda x: x.cumprod(0), (torch.rand(512) * 0.02 + 0.99).to(dtype))


@case
def silu_in_f16():
    """exp(12) is too large for f16, and the result is not too small."""
    return Graph(F.silu, torch.tensor([-12.0, -11.5, -3, 2], dtype=torch.float16))


@case
def adaptive_max_pool_with_nan():
    """The maximum of a window with a NaN is NaN."""
    return Graph(lambda x: F.adaptive_max_pool1d(x, 2), torch.tensor([[math.nan, 1, 2, 3], [4, 5, 6, 7]]))


@case
def fmax_of_a_dynamic_broadcast():
    """The second operand is the smaller, and the first is computed."""
    x, y = torch.randn(2, 1, 3, 1, 1), torch.randn(2, 1, 1, 1, 1)
    return Graph(lambda x, y: torch.fmax(F.max_pool3d(x, 1), y), x, y, dynamic_shapes=({0: ANY, 2: ANY}, {0: ANY}))


@case
def scatter_of_topk():
    """As in the gradient of `topk`, or a router's gates."""
    return Graph(lambda x: torch.zeros_like(x).scatter(-1, *reversed(x.topk(3))), torch.randn(4, 256, 16))


@case
def weighted_sum_of_short_rows():
    """All of a matrix, with one weight for each of its 20 columns."""
    return Graph(lambda x, w: (x * w).sum(), torch.rand(128, 20), torch.rand(20))


@case(side=["left", "right"])
def padding_by_itself(side):
    """With Fusilli's flags, a pad that no consumer takes in becomes a dispatch."""
    return Graph(lambda x: F.pad(x, (1, 0) if side == "left" else (0, 1)), torch.randn(2, 14, 16))


@case
def padding_of_one_row():
    """It is too small for a race, so the wrong values themselves show."""
    return Graph(lambda x, y: F.pad(x - y, (0, 0, 3, 2)).tanh(), torch.randn(2, 1, 1), torch.randn(1, 1, 1))


@case
def padding_before_a_matmul():
    """BOO's flags keep the pad for a convolution to take in, and a matmul does not."""
    x, weight = integers((1, 4, 16, 8), torch.bfloat16), integers((8, 64), torch.bfloat16)
    return Graph(lambda x, w: F.pad(x, (0, 0, 1, 2)) @ w, x, weight)


@case
def negation_of_large_integers():
    """Integers that f32 can't hold."""
    return Graph(torch.neg, torch.tensor([2**24 + 1, -(2**30) - 3, 5], dtype=torch.int32))


@case
def gather_from_a_slice():
    """Pages of a KV cache whose rows are wider than the heads."""
    cache, table = torch.randn(9, 2, 16, 88).half(), torch.randperm(9)[:6]
    return Graph(lambda cache, table: cache[..., :80].index_select(0, table), cache, table)


@case
def topk_of_uint8():
    """Values that are negative if they are read as int8."""
    return Graph(lambda x: x.topk(2).values, torch.tensor([[1, 200, 130, 7]], dtype=torch.uint8))


# Crashes, hangs and errors at run time


@case
def amax_of_dynamic_int8():
    """Over the last axis."""
    return Graph(lambda x: x.amax(-1), integers((2, 1, 9), torch.int8, -99, 99), dynamic_shapes=({0: ANY, 2: ANY},))


@case
def argmax_over_three_waves():
    """The number of waves is no power of two."""
    return Graph(torch.argmax, torch.randn(192))


@case
def min_of_int8():
    """Of all elements."""
    return Graph(torch.min, integers((5,), torch.int8, -99, 99))


@case
def matmul_of_complex_numbers():
    """A batch of matrices by one."""
    return Graph(torch.matmul, complexes(7, 10, 2), complexes(2, 2))


@case
def reshape_of_two_dynamic_axes():
    """They become one, behind an axis of size 1."""
    return Graph(lambda x: x.reshape(1, -1), torch.randn(2, 1, 3), dynamic_shapes=({0: ANY, 2: ANY},))


@case
def sum_of_complex128():
    """Of all elements."""
    return Graph(lambda x: x.sum(-1), complexes(4).to(torch.complex128))


@case
def view_of_an_empty_vector():
    """It gains an axis of size 1."""
    return Graph(lambda x: x.view(0, 1), torch.randn(0))


@case
def matmul_of_a_broadcast_copy():
    """One matrix is copied over a batch."""
    return Graph(lambda x, y, w: aten.copy(x, y) @ w, torch.randn(2, 2, 2), torch.randn(2, 2), torch.randn(2, 2))


@case(dtype=[torch.int8, torch.uint8])
def bmm_of_bytes(dtype):
    """With a result of the same type."""
    return Graph(torch.bmm, integers((2, 3, 4), dtype), integers((2, 4, 3), dtype))


@case
def uint8_times_a_number():
    """The overload that gradients and decompositions use."""
    return Graph(lambda x: aten.mul.Scalar(x, 2), integers((3,), torch.uint8, 1))


@case
def adaptive_max_pool_of_uneven_windows():
    """16 rows into 7."""
    return Graph(lambda x: F.adaptive_max_pool2d(x, (7, 1)), torch.randn(1, 1, 16, 1))


@case
def cumsum_of_a_column():
    """There is one sum, so all threads but one have no work."""
    return Graph(lambda x: x.cumsum(0), integers((64, 1), torch.int64))


@case
def gemm_with_a_long_sum():
    """On gfx950 its operands are loaded straight into shared memory, by two workgroups."""
    return Graph(lambda a, b: a @ b.T, *(integers((rows, 2048), torch.bfloat16, -1, 2) for rows in (64, 128)))


@case
def transposed_stft():
    """It is lowered to a loop over the frames, which carries the result from one step to the next."""
    return Graph(lambda x: torch.stft(x, 16, 4, center=False, return_complex=True).permute(2, 1, 0), torch.randn(4, 28))


# Rejections


@case(op=["asin", "erf", "log2", "tanh"])
def math_in_f64(op):
    """A function that has no polynomial for float64."""
    return Graph(getattr(torch, op), torch.rand(5).double())


@case(op=["div", "exp", "sigmoid", "sub", "to"])
def complex_operand(op):
    """An elementwise op on complex numbers."""
    functions = {"div": lambda x: x / x.flip(0), "sub": lambda x: x - x.flip(0), "to": lambda x: x.to(torch.float32)}
    return Graph(functions.get(op) or getattr(torch, op), complexes(4))


@case
def fill_of_int8():
    """With a number."""
    return Graph(lambda x: aten.fill(x, 1) + x, integers((3,), torch.int8))


@case
def update_of_an_integer_argument():
    """A slice of it is written in place, as in a cache of token ids."""

    def function(cache, ids):
        cache[2:4] = ids
        return cache + 1

    return Graph(function, integers((8,), torch.int16), integers((2,), torch.int16, 5, 9))


@case
def log_softmax_of_a_dynamic_sum():
    """Both the sum and its softmax are returned."""

    def function(x, bias):
        return (y := x + bias), y.log_softmax(1)

    return Graph(
        function, torch.randn(1, 5, 1, 6, 1), torch.randn(1, 1, 1, 1, 1), dynamic_shapes=({1: ANY, 3: ANY}, None)
    )


@case
def argsort_of_a_dynamic_axis():
    """The axis is not the last."""
    return Graph(lambda x: x.argsort(-2), torch.randn(5, 3, 64), dynamic_shapes=({1: ANY},))


@case
def squeeze_of_a_dynamic_axis():
    """Its size is not 1, so nothing changes."""
    return Graph(lambda x, y: x.squeeze(1) + y, torch.randn(2, 3), torch.randn(3), dynamic_shapes=({1: ANY}, {0: ANY}))


@case
def max_pool_indices_alone():
    """The maxima themselves are not used."""
    return Graph(lambda x: F.max_pool2d(x, 2, 1, return_indices=True)[1], torch.randn(1, 2, 3, 3))


@case
def max_pool3d_indices_alone():
    """The same, with a tile too large for a vector."""
    return Graph(lambda x: F.max_pool3d(x, 2, 1, return_indices=True)[1], torch.randn(1, 16, 32, 4, 4))


@case
def max_pool3d_of_a_dynamic_batch():
    """With its indices."""
    x = torch.randn(1, 3, 1, 1, 1).double()
    return Graph(lambda x: F.max_pool3d(x, 2, 1, 1, return_indices=True), x, dynamic_shapes=({1: ANY},))


@case
def adaptive_max_pool_upwards():
    """The output is larger than the input."""
    return Graph(lambda x: F.adaptive_max_pool2d(x, (2, 2)), torch.randn(1, 2, 1, 1))


@case
def adaptive_max_pool_transposed():
    """A transpose of one of an op's two results."""

    def function(x):
        values, indices = F.adaptive_max_pool1d(x, 2, return_indices=True)
        return values.permute(1, 0), indices

    return Graph(function, torch.randn(2, 3))


@case
def index_with_int32():
    """With an index for each of two axes."""
    return Graph(lambda x, i, j: aten.index(x, [i, j]), torch.randn(2, 3), *integers((2, 4), torch.int32, 0, 2))


@case
def index_put_with_int32():
    """The index is for the second axis."""
    index = torch.tensor([2, 0], dtype=torch.int32)
    return Graph(lambda x, i, v: aten.index_put(x + 1, [None, i], v), torch.randn(2, 3), index, torch.randn(2, 2))


@case
def convolution_with_same_padding():
    """The kernel is even along one axis only."""
    return Graph(lambda x, w: F.conv3d(x, w, padding="same"), torch.randn(1, 1, 3, 4, 5), torch.randn(1, 1, 1, 2, 1))


@case
def grouped_convolution_of_int16():
    """With two groups."""
    x, weight = integers((1, 4, 2, 2, 2), torch.int16), integers((2, 2, 1, 1, 1), torch.int16)
    return Graph(lambda x, w: F.conv3d(x, w, groups=2), x, weight)


@case
def logit_of_f64():
    """With a clamp."""
    return Graph(lambda x: torch.logit(x, 0.2), torch.rand(5).double())


@case
def det_with_two_batch_axes():
    """A batch of batches."""
    return Graph(torch.linalg.det, torch.randn(2, 2, 3, 3))


@case(op=["cat", "view", "index_put"])
def empty_operand(op):
    """A batch of no rows."""
    function = {
        "cat": lambda x: torch.cat([x, x]),
        "view": lambda x: x.view(0, 4),
        "index_put": lambda x: aten.index_put(x, [None, torch.tensor([1])], x[:, :1]),
    }[op]
    return Graph(function, torch.randn(0, 2, 1) if op == "view" else torch.randn(0, 2))


@case(length=[64, 512])
def argmax_of_long_rows(length):
    """As over a vocabulary. On a GPU, one row takes a wave or several."""
    return Graph(lambda x: x.argmax(1), torch.randn(4, length))


@case
def argmax_of_a_dynamic_vector():
    """Over all elements."""
    return Graph(torch.argmax, torch.randn(100), dynamic_shapes=({0: ANY},))


@case
def transposed_convolution_with_a_large_kernel():
    """Its tiles need more shared memory than an AMD GPU has."""
    x, weight = torch.randn(2, 4, 3, 4, 5).bfloat16(), torch.randn(4, 5, 3, 16, 48).bfloat16()
    return Graph(lambda x, w: F.conv_transpose3d(x, w, dilation=(2, 2, 1)), x, weight)


@case
def product_as_a_sum():
    """A matmul that is written as a broadcast product and a sum."""
    a, b = integers((64, 1, 64), torch.float16, -1, 2), integers((64, 64), torch.float16, -1, 2)
    return Graph(lambda a, b: (a * b).sum(-1), a, b)


@case
def strided_convolution_of_one_pixel():
    """All its sizes are 1, but for the filter's height."""
    return Graph(lambda x, w: F.conv2d(x, w, stride=2, padding=1), torch.randn(1, 1, 1, 1), torch.randn(1, 1, 2, 1))


@case
def dynamic_matvec_of_flipped_rows():
    """The flip is a gather, which is fused into the product."""
    x, weight = torch.randn(3, 1, 24).half(), torch.randn(1, 24).half()
    return Graph(lambda x, w: F.linear(x.flip(0), w), x, weight, dynamic_shapes=({2: ANY}, {1: ANY}))


@case
def grouped_convolution_with_a_sliced_filter():
    """The filter is the start of a larger tensor."""
    x, weight = integers((1, 16, 7, 9, 17), torch.float16, -1, 2), integers((16, 8, 13, 1, 5), torch.float16, -1, 2)
    return Graph(lambda x, w: F.conv3d(x, w[:, :, :5], stride=(2, 1, 2), padding=(2, 0, 2), groups=2), x, weight)


@case
def determinants_of_a_batch():
    """Each step of the elimination has a smaller temporary than the one before."""
    return Graph(torch.linalg.det, torch.randn(3, 4, 4) / 4 + torch.eye(4) * 2)


@case
def minimum_after_a_dynamic_maximum():
    """Two reductions over one dynamic axis, of which the second needs the first's result."""

    def function(x, y):
        total = x + y
        return (total - total.amax(1, keepdim=True)).permute(2, 3, 1, 0).amin(2)

    return Graph(function, torch.randn(1, 4, 77, 16), torch.randn(1, 4, 77, 16), dynamic_shapes=({1: ANY}, {1: ANY}))
