"""Finds goldens that need no bounds: sums of whole numbers are exact in f32, in any order, below 2**24.

One evaluation in f32 gives the result, and proves on the way that every correct implementation gives the same bits.
Implementations differ in whether they round a value to its declared type before the next op takes it. So a value that
rounding would change may only be moved to a result, where it is rounded once.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.ir.program import Accumulation, Op, Program, ProgramError, Value, every_op
from conformance.model.case import Call, Expected
from conformance.model.tensor import Array, DType
from conformance.reference import op_classes, operators
from conformance.reference.interpreter import Arithmetic, trace_within_limits
from conformance.reference.revisions import Part
from conformance.reference.tensors import to_numpy, torch_dtype

_F32_WHOLE = 2**24
_MAX_FLOAT_FACTOR = 15  # every float type down to fp8 e4m3 holds the whole numbers up to this
_DEVIATIONS = 7  # no element of a result is expected to be more standard deviations from zero

# Rounding before one of these is the same as rounding after it.
_MOVES = frozenset(
    """alias broadcast_to cat clone constant_pad_nd contiguous empty empty_like expand flatten flip neg permute relu
    reshape select slice squeeze t transpose unflatten unsqueeze view _unsafe_view zeros""".split()
)
# The decompositions of linalg gather, insert, pad and clamp with these.
_LINALG_MOVES = frozenset({"index", "maximum", "minimum", "slice_scatter", "where"})
_COMPARISONS = frozenset({"eq", "ge", "gt", "le", "lt", "ne"})
# For each op, the two arguments that it multiplies and the one that it adds to their product.
_PRODUCTS = {
    "_int_mm": ("self", "mat2", None),
    "addmm": ("mat1", "mat2", "self"),
    "baddbmm": ("batch1", "batch2", "self"),
    "bmm": ("self", "mat2", None),
    "linear": ("input", "weight", "bias"),
    "matmul": ("self", "other", None),
    "mm": ("self", "mat2", None),
    "mv": ("self", "vec", None),
    **dict.fromkeys(("conv1d", "conv2d", "conv3d", "convolution"), ("input", "weight", "bias")),
}
CONTRACTIONS = frozenset({*_PRODUCTS, "convolution_backward"})
_OPS = _MOVES | CONTRACTIONS | op_classes.CASTS | op_classes.CORRECTLY_ROUNDED | {"sum"}


class _Inexact(Exception):
    """The order of a sum or the place of a rounding could change the result."""


def may_be_exact(program: Program) -> bool:
    """Whether the program has a matmul or a convolution, and only ops and types that keep whole numbers exact."""
    ops = [op for op in every_op(program) if not (_only_indexes(op) or (op.origin and op.stem in _COMPARISONS))]
    stems = {op.stem for op in ops if op.computes}
    dtypes = {value.dtype for op in ops for value in (*op.operands, *op.results) if value.dtype}
    return bool(stems & CONTRACTIONS) and stems <= _OPS and not any(d.is_complex or d is DType.F64 for d in dtypes)


def _only_indexes(op: Op) -> bool:
    """Whether the op only computes indices or moves elements for a linalg op, and so can't round."""
    floats = any(value.is_float_or_complex for value in (*op.operands, *op.results))
    is_known = op.stem in _OPS or op.stem in op_classes.SCATTERED_SUMS or op.stem.startswith("empty")
    return bool(op.origin) and not is_known and (op.stem in _LINALG_MOVES or not floats)


def exact_call(program: Program, inputs: Sequence[Array]) -> Call | None:
    """Returns None unless the program has one right result, bit for bit."""
    if not may_be_exact(program):
        return None
    try:
        values = trace_within_limits(program, inputs, _Exact())
        outputs = tuple(_rounded(result, values[result.id]) for result in program.results)
        writes = {n: _rounded(value, values[value.id]) for n, value in enumerate(program.arguments) if value.is_mutable}
    except (_Inexact, ProgramError):  # the evaluation in the declared types reports an invalid program
        return None
    return Call(tuple(inputs), outputs, writes, parts=frozenset({Part.EXACT}), is_exact=True)


def sums_in(stem: str, arguments: Mapping[str, Any]) -> list[tuple[tuple[str, ...], int]]:
    """Returns, for each sum in an op, the arguments whose product is a term, and at most how many terms it has."""
    if stem == "sum":
        return [(("self",), arguments["self"].numel())]
    if stem == "convolution_backward":
        dy, weight = arguments["grad_output"], arguments["weight"]
        channels, positions = dy.shape[1] // arguments["groups"], dy.numel() // max(dy.shape[1], 1)
        sums = [
            (("grad_output", "weight"), channels * math.prod(weight.shape[2:])),
            (("grad_output", "input"), max(positions, arguments["input"][:, :1].numel() * arguments["transposed"])),
            (("grad_output",), positions),
        ]
        return [each for each, is_wanted in zip(sums, arguments["output_mask"], strict=True) if is_wanted]
    if stem not in _PRODUCTS:
        return []
    left, right, _ = _PRODUCTS[stem]
    if not stem.startswith("conv"):
        return [((left, right), arguments[left].shape[-1])]
    weight = arguments[right]
    return [((left, right), weight.shape[0 if arguments.get("transposed") else 1] * math.prod(weight.shape[2:]))]


class _Exact(Arithmetic):
    """Holds every float as an f32 and never rounds it. Raises `_Inexact` where another implementation could differ."""

    _largest_sum = 0.0  # an upper bound on every partial sum of the latest sum

    def dtype(self, declared: torch.dtype) -> torch.dtype:
        return torch.float32 if declared.is_floating_point else declared

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        declared = {name: value.dtype for name, value in zip(arguments, op.operands, strict=False) if value.dtype}
        widened = {name: self.dtype(v) if isinstance(v, torch.dtype) else v for name, v in arguments.items()}
        target = next((value.dtype for value in op.results if value.dtype), None)
        if op.stem.startswith("empty"):  # a gradient has an operand that it does not read; NaN shows if it does
            _require(target is not None and target.is_float)
            return operators.call(function, widened).fill_(math.nan)
        source = "src" if op.stem == "copy" else next(iter(arguments))
        if op.name == "aten.view.dtype":
            _require(not any(each.is_float for each in (*declared.values(), target) if each))
        if op.stem in _MOVES or _only_indexes(op) or (op.stem in op_classes.CASTS and declared.get(source) is target):
            return operators.call(function, widened)

        if op.stem in _COMPARISONS:
            for name, dtype in declared.items():
                _largest(arguments[name], {dtype})
            return operators.call(function, widened)

        sums = sums_in(op.stem, arguments)
        addend = _PRODUCTS[op.stem][2] if op.stem in _PRODUCTS else None
        is_cast, summed = op.stem in op_classes.CASTS, {name for factors, _ in sums for name in factors}
        read = [source] if is_cast else [name for name in declared if not sums or name in (*summed, addend)]
        _require(all(arguments.get(name, 1) == 1 for name in ("alpha", "beta")))
        if target is None or not target.is_float:
            _require(not any(declared[name].is_float for name in read))
            return operators.call(function, widened)

        # An operand may be converted to the result's type first, as type promotion does.
        tensors = {name: arguments[name] for name in read}
        if op.stem in op_classes.CORRECTLY_ROUNDED and "other" not in tensors:
            tensors["other"] = torch.tensor(arguments["other"], dtype=torch.float64)
        largest = {
            name: _largest(tensor, {declared.get(name, target), DType.F32 if is_cast else target})
            for name, tensor in tensors.items()
        }
        for factors, terms in sums:
            self._largest_sum = math.prod(largest[name] for name in factors) * terms
            _require(self._largest_sum < _F32_WHOLE)
        if isinstance(op.constant, Accumulation):
            _require(self._largest_sum + (0 if sums else largest["self"]) <= whole_numbers_up_to(target))
        result = operators.call(function, widened)
        for tensor in result if isinstance(result, tuple) else [result]:
            if tensor is not None and addend in largest:  # the product may be rounded before the addend joins it
                _require(_largest(tensor, set()) + largest[addend] <= whole_numbers_up_to(target))
            elif tensor is not None and not sums:
                _largest(tensor, set())
        return result


def whole_numbers_up_to(dtype: DType) -> int:
    """Returns the magnitude up to which the type holds every whole number."""
    if dtype.is_float:
        return round(2 / torch.finfo(torch_dtype(dtype)).eps)
    return torch.iinfo(torch_dtype(dtype)).max


def largest_factor(terms: int, operand: DType, result: DType) -> int:
    """Returns how large whole factors may be, for `result` to hold a sum of `terms` random products unrounded.

    A dropped term then changes the stored result. Where even 1 is too large, it still changes most elements.
    """
    limit = min(whole_numbers_up_to(operand), _MAX_FLOAT_FACTOR if operand.is_float else 127)
    room = min(whole_numbers_up_to(result), _F32_WHOLE)

    def fits(size: int) -> bool:
        deviation = math.sqrt(terms) * (size + 1) * (2 * size + 1) / 6
        return _DEVIATIONS * deviation <= room and (result.is_integer or size * size * terms < _F32_WHOLE)

    return max(filter(fits, range(1, limit + 1)), default=1)


def _largest(tensor: torch.Tensor, types: set[DType]) -> float:
    """Returns a tensor's largest magnitude. Requires whole numbers that f32 and each of `types` hold exactly."""
    if not tensor.numel():
        return 0.0
    wide = tensor if tensor.is_floating_point() else tensor.double()
    low, high = map(float, wide.aminmax())
    largest = max(-low, high)
    _require(largest < _F32_WHOLE and torch.equal(wide, wide.round()))
    for dtype in types:
        if dtype.is_float and largest > whole_numbers_up_to(dtype):
            _require(torch.equal(wide, wide.to(torch_dtype(dtype)).to(wide.dtype)))
    return largest


def _rounded(declared: Value, tensor: torch.Tensor) -> Expected:
    assert declared.dtype is not None
    dtype = torch_dtype(declared.dtype)
    if dtype.is_floating_point:
        _require(_largest(tensor, set()) <= torch.finfo(dtype).max)
    return Expected(to_numpy(tensor.to(dtype)))


def _require(condition: bool) -> None:
    if not condition:
        raise _Inexact
