"""Small programs shaped after public bug reports.

Each docstring ends with the right verdict on llvm-cpu with IREE 3.14.0 (x86-64, AVX-512).
A link names the report that suggested the case; "after" marks a variation on it.
"""

import torch
import torch.nn.functional as F
from torch import nn
from torch.export import Dim

from conformance import Graph, case

sdpa = F.scaled_dot_product_attention
conv_backward = torch.ops.aten.convolution_backward
BF16, F16 = torch.bfloat16, torch.float16


def randn(*shapes, dtype=torch.float32):
    return [torch.randn(shape).to(dtype) for shape in shapes]


def unpool(indices):
    return Graph(lambda x, i: F.max_unpool2d(x, i, 2), torch.arange(1.0, 5).view(1, 1, 2, 2), torch.tensor([[indices]]))


@case
def masked_row_additive():
    """One query sees no key; eager gives zeros (iree-org/iree#24175). mismatch: nan"""
    mask = torch.zeros(1, 2, 4, 4, dtype=BF16)
    mask[:, :, 1] = -torch.inf
    return Graph(sdpa, *randn(*[(1, 2, 4, 8)] * 3, dtype=BF16), mask)


@case
def masked_row_bool():
    """The same with a boolean mask, in f32. mismatch: nan"""
    mask = torch.ones(1, 2, 4, 4, dtype=torch.bool)
    mask[:, :, 1] = False
    return Graph(sdpa, *randn(*[(1, 2, 4, 8)] * 3), mask)


@case
def masked_row_finfo_min():
    """The mask that Hugging Face models build: finite, so eager's row is finite too. mismatch: nan"""
    mask = torch.zeros(1, 2, 4, 4)
    mask[:, :, 1] = torch.finfo(torch.float32).min
    return Graph(sdpa, *randn(*[(1, 2, 4, 8)] * 3), mask)


@case
def masked_rank2_mask():
    """An all-False mask of rank 2 under rank-4 operands. compile-error"""
    return Graph(sdpa, *randn(*[(1, 1, 1, 2)] * 3, dtype=BF16), torch.zeros(1, 1, dtype=torch.bool))


@case
def masked_row_in_block():
    """The masked row buried in a decoder block: the reducer's starting point. mismatch: nan"""

    class Block(nn.Module):
        def __init__(self):
            super().__init__()
            self.norm1, self.norm2 = nn.LayerNorm(64), nn.LayerNorm(64)
            self.qkv, self.out = nn.Linear(64, 192), nn.Linear(64, 64)
            self.mlp = nn.Sequential(nn.Linear(64, 128), nn.GELU(), nn.Linear(128, 64))

        def forward(self, x, mask):
            q, k, v = self.qkv(self.norm1(x)).view(2, 24, 3, 4, 16).permute(2, 0, 3, 1, 4).unbind()
            x = x + self.out(sdpa(q, k, v, mask).transpose(1, 2).reshape(2, 24, 64))
            return x + self.mlp(self.norm2(x))

    mask = torch.ones(2, 4, 24, 24, dtype=torch.bool).tril()
    mask[1, :, :, :5] = False  # left padding: the first five queries see nothing
    return Graph(Block().eval(), torch.randn(2, 24, 64), mask)


@case
def mha_dynamic():
    """Dynamic batch and length; static shapes pass (llvm/torch-mlir#4743). fails"""

    class SelfAttention(nn.Module):
        def __init__(self):
            super().__init__()
            self.attention = nn.MultiheadAttention(32, 4, batch_first=True)

        def forward(self, x):
            return self.attention(x, x, x, need_weights=False)[0]

    dims = {0: Dim("batch", min=2, max=16), 1: Dim("length", min=2, max=64)}
    return Graph(SelfAttention().eval(), torch.randn(3, 5, 32), dynamic_shapes=(dims,))


@case
def index_put_out_of_place():
    """The result is right but the caller's x is overwritten (after iree-org/iree#16168). mismatch: clobbered-input"""
    x, value = randn((4, 5), ())
    rows, columns = torch.tensor([3, 0, 2]), torch.tensor([1, 4, 4])
    return Graph(lambda x, r, c, v: x.index_put((r, c), v), x, rows, columns, value)


@case
def index_put_negative():
    """Index -1 writes out of bounds, usually SIGSEGV (after llvm/torch-mlir#3582). fails"""
    x, values = randn((5, 3), (2, 3))
    return Graph(lambda x, i, v: x.index_put((i,), v), x, torch.tensor([-1, 1]), values)


@case
def copy_before_update():
    """A clone taken before add_ keeps the old values; broke in 3.12 (after iree-org/iree#16168). mismatch: value"""

    def update(x):
        before = x.clone()
        x.add_(10)
        return before

    return Graph(update, torch.arange(4.0))


@case
def argmax_nan():
    """Eager points at the first NaN (after iree-org/iree#24503). mismatch: value"""
    nan = torch.nan
    return Graph(lambda x: x.argmax(1), torch.tensor([[1, nan, 6, 2], [nan, 0, 3, 1], [4, 1, 0, nan]]))


@case
def pow_negative_base():
    """Whole-number exponents in a tensor (after iree-org/iree#19996). mismatch: nan"""
    return Graph(torch.pow, torch.tensor([-2.0, -0.5, 3.0, -1.5]), torch.tensor([3.0, 2.0, 2.0, 5.0]))


@case
def long_sum_bf16():
    """Accumulated in bf16: over ten times eager's own error against float64. mismatch"""
    return Graph(lambda x: x.sum(-1), *randn((32, 16384), dtype=BF16))


@case
def conv_transpose_depthwise():
    """One group per channel (llvm/torch-mlir#4621). compile-error"""
    return Graph(lambda x, w: F.conv_transpose2d(x, w, stride=2, groups=3), *randn((1, 3, 4, 4), (3, 1, 3, 3)))


@case
def addmm_empty_inner():
    """An inner dimension of zero kills the compiler. crash"""
    return Graph(lambda c, a, b: torch.addmm(c, a, b, beta=0.2, alpha=0.6), *randn((5, 10), (5, 0), (0, 10)))


@case
def conv_weight_grad_grouped():
    """Wrong only after torch-mlir's own backend pipeline (after iree-org/iree#23786). pass"""

    def weight_grad(dy, x, w):
        wanted = [False, True, False]
        return conv_backward(dy, x, w, None, [2, 2], [1, 1], [1, 1], False, [0, 0], 2, wanted)[1]

    return Graph(weight_grad, *randn((2, 8, 4, 3), (2, 8, 8, 6), (8, 4, 3, 3)))


@case
def right_shift_negative():
    """The sign is kept; fixed in 3.13 (llvm/torch-mlir#4676). pass"""
    return Graph(lambda x: x >> 2, torch.tensor([-16, -1, 37], dtype=torch.int32))


@case
def float64_arithmetic():
    """Fails only if float64 is demoted (iree-org/iree#24180). pass"""
    return Graph(lambda x: x * x + 1, torch.tensor([1.0, 2.0, 3.0, 4.0], dtype=torch.float64))


@case
def uint8_result():
    """The runtime hands 200 back as the signless -56 (iree-org/iree#16674). pass"""
    return Graph(lambda x: x + 1, torch.tensor([0, 127, 199], dtype=torch.uint8))


@case
def signed_zeros_moved():
    """Data movement and operations on the sign bit keep -0 apart from +0. pass"""

    def move(x, rows):
        moved = x.T, x[rows], F.pad(x, (1, 1)), x.tril(), torch.cat([x, x]), torch.where(x > 1, -x, x)
        return *moved, -x, x.abs(), x.half()

    return Graph(move, torch.tensor([[-0.0, -1.0, 0.0], [0.0, -0.0, -2.0], [-0.0, 3.0, -0.0]]), torch.tensor([2, 0]))


@case
def unpool_repeated_index():
    """Three values go to element 5, and any of them may win. pass"""
    return unpool([[5, 5], [12, 5]])


@case
def unpool_dropped_value():
    """The same, but the value for element 10, which has no rival, is lost. mismatch: value"""
    return unpool([[5, 5], [10, 5]])


@case
def sum_f32_long():
    """A million terms of one sign, whose bound is tight enough to show one dropped tile. pass"""
    return Graph(torch.sum, torch.rand(1 << 20))


@case
def matmul_f32_long():
    """A legitimate f32 summation order, several times eager's error. pass"""
    return Graph(torch.matmul, *randn((24, 2048), (2048, 24)))


@case
def matmul_f32_constant():
    """Equal terms, so rounding errors add up instead of cancelling. pass"""
    return Graph(torch.matmul, torch.full((8, 2048), 0.1), torch.full((2048, 8), 0.1))


@case
def gqa_f16():
    """Up to four times eager's rounding error; torch.testing.assert_close rejects it. pass"""
    operands = randn((2, 8, 64, 32), (2, 2, 64, 32), (2, 2, 64, 32), dtype=F16)
    return Graph(lambda q, k, v: sdpa(q, k, v, enable_gqa=True), *operands)


@case
def conv_input_grad_f16():
    """Closer to float64 than eager is; torch.testing.assert_close rejects it. pass"""

    def input_grad(*nhwc):
        dy, x, w = (t.permute(0, 3, 1, 2) for t in nhwc)
        wanted = [True, False, False]
        dx = conv_backward(dy, x, w, None, [1, 1], [1, 1], [1, 1], False, [0, 0], 1, wanted)[0]
        return dx.permute(0, 2, 3, 1)

    return Graph(input_grad, *randn((4, 7, 7, 64), (4, 7, 7, 64), (64, 3, 3, 64), dtype=F16))
