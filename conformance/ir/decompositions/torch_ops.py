"""The dialects `torch` and `torch_c`. Most of their ops are ATen ops already, and are copied as they are.

The others are control flow, flex_attention, and forms of ATen ops that IREE compiles but PyTorch rejects.
"""

import functools
import math
import re
from collections.abc import Sequence
from typing import Any

from conformance.ir.builder import FLOAT, BlockSpec, OperandLike
from conformance.ir.program import BINDING, BRANCH, LOOP, NUMBERS, SYMBOL, ProgramError, Symbol, Value, tensor_type
from conformance.ir.reader import Reader, decomposition
from conformance.ir.syntax import SIGNED, attribute_text, attribute_value
from conformance.model.tensor import DType

_FROM_NUMBER = "prim.NumToTensor.Scalar"
# The position of `output_padding`, which follows `transposed`.
_OUTPUT_PADDING = {"aten.convolution": 7, "aten._convolution": 7, "aten.convolution_backward": 8}
_NORMS = ("aten.layer_norm", "aten.native_layer_norm", "aten.rms_norm")


@decomposition("torch.operator")
def _torch_op(b: Reader, op: Any, *operands: Value) -> Value | Sequence[Value]:
    types = [str(result.type) for result in op.results]
    if op.name.startswith("torch_c."):
        return _from_builtin(b, operands[0], types[0]) if ".from_" in op.name else operands[0]
    if len(op.regions):
        if (name := op.name.removeprefix("torch.")) not in (LOOP, BRANCH):
            raise ProgramError(f"{op.name}: its regions can't be evaluated")
        return b.control_flow(name, types, operands, [_block_spec(b, region.blocks[0]) for region in op.regions])
    name = op.attributes["name"].value if op.name == "torch.operator" else op.name
    if not name.startswith("torch."):
        raise ProgramError(f"{name} is not a plain op of the torch dialect")
    name, declared = name.removeprefix("torch."), Value(-1, types[0] if len(types) == 1 else "")
    if result := _prod_keeping_axes(b, name, operands, declared) or _from_onnx(b, name, operands, declared):
        return result
    types = [type if b.is_ranked else re.sub(r"<\[[^\]]*\],", "<*,", type) for type in types]
    return b.add_op(name, types, *_from_fusilli(b, name, operands), constant=_constant_of(b, name, op))


def _block_spec(b: Reader, block: Any) -> BlockSpec:
    return [str(argument.type) for argument in block.arguments], functools.partial(b.read_block, block)


def _constant_of(b: Reader, name: str, op: Any) -> Any:
    if name.endswith("tensor.literal"):
        return b.read_dense(attribute_text(op, "value"))
    if name == SYMBOL:
        return Symbol(*(attribute_value(op, key) for key in ("symbol_name", "min_val", "max_val")))
    if name == BINDING and (sizes := re.search(r"-> \((.*)\)>", attribute_text(op, "shape_expressions"))):
        return tuple(filter(None, sizes[1].split(", ")))
    if name == "runtime.assert":
        return attribute_value(op, "message")
    return attribute_value(op, "value") if name.startswith("constant.") else None


def _from_builtin(b: Reader, value: Value, type: str) -> Value:
    if type in NUMBERS:
        return b.number(value)
    dtype = Value(-1, type).dtype
    if value.dtype and dtype and SIGNED.get(value.dtype, value.dtype) is SIGNED.get(dtype, dtype):
        value = b.bitcast(value, dtype)
    if value.dtype != dtype:
        raise ProgramError(f"a {value.type} is read again as a {type}")
    return value if value.type == type else b.emit("tensor_static_info_cast", type, value)


def _from_onnx(b: Reader, name: str, operands: Sequence[Value], declared: Value) -> Value | None:
    """Rewrites an op that IREE's conversion from ONNX emits and PyTorch rejects. Returns None for any other op."""
    if declared.dtype is None or not operands:
        return None
    if name in ("aten.tensor.int", "aten.tensor.float", "aten.tensor.bool"):
        return b.emit(_FROM_NUMBER, declared.type, operands[0])
    lacks_dtype = name in ("aten.ones", "aten.zeros") and operands[1].type == "!torch.none"
    if lacks_dtype and declared.dtype is not DType.F32 and not declared.dtype.is_complex:
        return b.emit(name, declared.type, operands[0], declared.dtype, *operands[2:])
    gives_element = name == _FROM_NUMBER or (name == "aten.select.int" and len(operands[0].shape or ()) == 1)
    if gives_element and declared.shape == (1,):
        return b.emit("aten.unsqueeze", declared.type, b.emit(name, tensor_type((), declared.dtype), *operands), 0)
    if name == "aten.prelu" and len(operands[-1].shape or ()) > 1:  # a slope of several axes, which broadcasts
        return b.emit("aten._prelu_kernel", declared.type, *operands)
    if (pool := re.fullmatch(r"aten\.avg_pool(\d)d", name)) and len(operands) > 3:
        # The dilations follow the strides, and the padding may be given for each end.
        rank, (strides, padding) = int(pool[1]), (b.known_items(each) or [] for each in operands[2:4])
        if strides[rank:] == [1] * rank and padding[rank:] in ([], padding[:rank]) and None not in strides + padding:
            return b.emit(name, declared.type, *operands[:2], strides[:rank], padding[:rank], *operands[4:])
    return None


def _from_fusilli(b: Reader, name: str, given: Sequence[Value]) -> list[Value]:
    """Fills in a convolution's empty `output_padding`, and drops leading axes of size 1 from a norm's parameters."""
    operands = [*given]
    if (at := _OUTPUT_PADDING.get(name)) and len(operands) > at:
        rank = len(operands[0].shape or ())
        if b.known_items(operands[at]) == [] and b.known(operands[at - 1]) is False and rank > 2:
            operands[at] = b.operand([0] * (rank - 2))
    elif name in _NORMS and len(operands) > 2 and (normalized := b.known_items(operands[1])):
        for n, tensor in enumerate(operands[2:4], 2):
            while tensor.dtype and tensor.shape and len(tensor.shape) > len(normalized) and tensor.shape[0] == 1:
                squeezed = tensor_type(tensor.shape[1:], tensor.dtype)
                operands[n] = tensor = b.emit("aten.squeeze.dim", squeezed, tensor, 0)
    return operands


def _prod_keeping_axes(b: Reader, name: str, operands: Sequence[Value], declared: Value) -> Value | None:
    """Rewrites a `prims.prod` that is declared to keep its axes, as Fusilli's is. Returns None for any other op."""
    shape, dtype = declared.shape, declared.dtype
    if name != "prims.prod" or len(operands) < 2 or not shape or dtype is None:
        return None
    if len(shape) != len(operands[0].shape or ()) or not (given := b.known_items(operands[1])) or None in given:
        return None
    axes = sorted(axis % len(shape) for axis in given)

    def without(missing: Sequence[int]) -> str:
        return tensor_type((size for axis, size in enumerate(shape) if axis not in missing), dtype)

    result = b.emit(name, without(axes), *operands)
    for done, axis in enumerate(axes, 1):
        result = b.emit("aten.unsqueeze", without(axes[done:]), result, axis)
    return result


@decomposition("torch.hop_flex_attention")
def _flex_attention(b: Reader, op: Any, query: Value, key: Value, value: Value, scale: Value, *_: Value) -> list[Value]:
    """Returns the output, and each row's log-sum-exp and largest score. The last two are in base 2, as in PyTorch."""
    if query.dtype is None or not query.dtype.is_float or len(query.shape or ()) != 4:
        raise ProgramError(f"flex_attention takes float tensors of four dimensions, not {query.type}")

    def aten(name: str, dtype: DType, *operands: OperandLike) -> Value:
        return b.emit(f"aten.{name}", tensor_type(None, dtype), *operands)

    def cast(tensor: Value, dtype: DType | None) -> Value:
        if dtype is None:
            raise ProgramError("a cast to an unknown type can't be evaluated")
        return tensor if tensor.dtype is dtype else aten("to.dtype", dtype, tensor, dtype, False, False, None)

    def call(function: str, arguments: Sequence[Value]) -> Value:
        """The function is written for one score, and gets all of them at once."""
        dtypes = [Value(-1, str(argument.type)).dtype for argument in b.function_body(function).arguments]
        if len(dtypes) != len(arguments):
            raise ProgramError(f"@{function} takes {len(dtypes)} arguments, but is given {len(arguments)}")
        return b.call(function, [*map(cast, arguments, dtypes)], ranked=False)[0]

    narrow, wide = query.dtype, DType.F64 if query.dtype is DType.F64 else DType.F32
    sizes = [b.dimension(query, axis) for axis in range(4)]
    group = sizes[1] // b.dimension(key, 1)
    key, value = (aten("repeat_interleave.self_int", narrow, each, group, 1, None) for each in (key, value))
    if scale.type == "!torch.none":
        scale = b.emit("aten.div.float", FLOAT, 1.0, b.emit("aten.sqrt.int", FLOAT, sizes[3]))
    scaled = cast(aten("mul.Scalar", narrow, query, scale), wide)
    scores = aten("matmul", wide, scaled, cast(aten("transpose.int", narrow, key, 2, 3), wide))

    ranges = [aten("arange", DType.I64, count, None, None, None, None) for count in (*sizes[:3], b.dimension(key, 2))]
    indices = [aten("view", DType.I64, each, [-1, *[1] * (3 - axis)]) for axis, each in enumerate(ranges)]
    if score_mod := attribute_value(op, "score_mod_fn"):
        scores = aten("expand_as", wide, cast(call(score_mod, [scores, *indices]), wide), scores)
    if mask_mod := attribute_value(op, "mask_mod_fn"):
        scores = aten("where.ScalarOther", wide, call(mask_mod, indices), scores, -math.inf)

    results = [aten("matmul", narrow, cast(aten("_safe_softmax", wide, scores, -1, None), narrow), value)]
    for name in ("logsumexp", "amax"):
        results.append(aten("div.Scalar", wide, aten(name, wide, scores, [-1], False), math.log(2)))
    return [
        b.emit("tensor_static_info_cast", like.type, cast(result, like.dtype)) if like.dtype else b.operand(None)
        for result, like in zip(results, (Value(-1, str(each.type)) for each in op.results), strict=False)
    ]
