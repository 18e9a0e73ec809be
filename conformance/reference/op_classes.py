"""Classifies ATen ops by the kind of error that a correct implementation makes. Each is named by its stem."""

import re


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Each element of a result is a copy of one operand's element, or a constant.
MOVES = _names("""
    alias as_strided atleast_1d atleast_2d atleast_3d broadcast_in_dim broadcast_tensors broadcast_to cat chunk clone
    collapse column_stack complex constant_pad_nd contiguous detach diag diag_embed diagflat diagonal diagonal_backward
    diagonal_scatter embedding empty empty_like empty_permuted empty_strided expand expand_as eye fill flatten flip full
    full_like gather hstack im2col imag index index_fill index_select lift_fresh lift_fresh_copy masked_fill
    masked_scatter masked_select max_unpool2d max_unpool3d meshgrid movedim narrow new_empty new_empty_strided new_full
    new_ones new_zeros ones ones_like pad permute pixel_shuffle pixel_unshuffle real reflection_pad1d reflection_pad2d
    reflection_pad3d repeat repeat_interleave replication_pad1d replication_pad2d replication_pad3d reshape rev roll
    rot90 scalar_tensor select select_backward select_scatter slice slice_backward slice_scatter split split_dim
    split_with_sizes squeeze stack t take tile transpose tril triu unbind unflatten unfold _unsafe_view unsqueeze
    upsample_nearest1d upsample_nearest2d upsample_nearest3d _upsample_nearest_exact1d _upsample_nearest_exact2d
    _upsample_nearest_exact3d view view_as_complex view_as_real view_of where zero zeros zeros_like
""")

SIGN_BIT = _names("abs conj _conj conj_physical _conj_physical copysign neg")

# Each result is one of the operands' values, or follows from one without rounding.
_UNROUNDED = _names("""
    adaptive_max_pool1d adaptive_max_pool2d adaptive_max_pool3d amax amin aminmax ceil clamp clamp_max clamp_min cummax
    cummin floor fmax fmin frac frexp hardshrink hardshrink_backward hardtanh hardtanh_backward heaviside kthvalue max
    max_pool1d max_pool1d_with_indices max_pool2d max_pool2d_with_indices max_pool3d max_pool3d_with_indices maximum
    median min minimum mode nan_to_num nanmedian nextafter relu relu6 round sign sort threshold threshold_backward topk
    trunc
""")

EXACT = MOVES | SIGN_BIT | _UNROUNDED

CASTS = _names("_to_copy convert_element_type copy to type_as")

# IEEE 754 fixes the result.
CORRECTLY_ROUNDED = _names("add mul rsub sub")

# An implementation is good to a few ULP.
ELEMENTARY = _names("""
    acos acosh angle asin asinh atan atan2 atanh cbrt cos cosh div erf exp exp2 expm1 hypot log log10 log1p log2 pow
    reciprocal rsqrt sigmoid sin sinh sqrt tan tanh
""")

RANGE_REDUCED = _names("cos cosh exp exp2 expm1 sigmoid sin sinh tan")

# Each result is a sum of products of the operands, taken in any order.
SUMS = _names("""
    _adaptive_avg_pool2d _adaptive_avg_pool2d_backward _adaptive_avg_pool3d _adaptive_avg_pool3d_backward _trilinear
    adaptive_max_pool2d_backward avg_pool2d avg_pool2d_backward avg_pool3d avg_pool3d_backward bmm col2im convolution
    convolution_backward cumsum dot embedding_dense_backward max_pool2d_with_indices_backward
    max_pool3d_with_indices_backward mean mm mv nansum reflection_pad1d_backward reflection_pad2d_backward
    replication_pad1d_backward replication_pad2d_backward sum trace unfold_backward upsample_nearest1d_backward
    upsample_nearest2d_backward vdot
""")

# These add into the tensor itself, so they round to its type at every step, as eager does.
SCATTERED_SUMS = _names("_index_put_impl index_add index_put put scatter_add")

PRODUCTS = _names("cumprod prod")

# Their decompositions compute coordinates in floats, which an implementation may not round to the tensor's type.
SAMPLERS = _names("""
    affine_grid_generator arange grid_sampler_2d grid_sampler_3d linspace logspace upsample_bicubic2d
    upsample_bilinear2d upsample_linear1d upsample_trilinear3d _upsample_bicubic2d_aa _upsample_bilinear2d_aa
""")

# The result is a float that can jump when an operand moves by a rounding error.
DISCONTINUOUS = _names("""
    ceil copysign floor floor_divide fmod frac hardshrink heaviside quantize_per_channel quantize_per_tensor remainder
    round sgn sign threshold trunc
""")

# Transforms and factorizations. Where a NaN or an Inf in an operand ends up depends on the algorithm.
ANY_ALGORITHM = re.compile(r"_?(fft_(?!i?fftshift)|i?stft|linalg_(det|slogdet|inv|solve|lu|cholesky|eig|svd|qr|pinv))")

# The result depends on the bits or the limits of the declared type.
TYPE_BOUND = _names("nan_to_num nextafter")

UNINITIALIZED = _names("empty empty_like empty_permuted empty_strided new_empty new_empty_strided")
