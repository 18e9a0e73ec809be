"""What `flex_attention` means, in ATen ops. Its two functions are written for one score, and get all at once."""

import math
from collections.abc import Sequence

from conformance.ir.meanings.emitter import FLOAT, INT, Emitter
from conformance.ir.program import ProgramError, Value
from conformance.model.dtype import DType

OP = "torch.hop_flex_attention"
FUNCTIONS = ("score_mod_fn", "mask_mod_fn")


def expand(
    ops: Emitter, operands: Sequence[Value], types: Sequence[str], score_mod: str | None, mask_mod: str | None
) -> list[Value]:
    """The output, the log-sum-exp of each row and its largest score. The last two are in base 2, as in PyTorch."""
    query, key, value, scale, *_ = operands
    if query.dtype is None or not query.dtype.is_float or len(query.shape or ()) != 4:
        raise ProgramError(f"flex_attention takes float tensors of four dimensions, not {query.type}")
    narrow, wide = query.dtype, DType.F64 if query.dtype is DType.F64 else DType.F32
    sizes = [ops.number("size.int", INT, query, axis) for axis in range(4)]
    group = ops.number("floordiv.int", INT, sizes[1], ops.number("size.int", INT, key, 1))
    key, value = (ops.tensor("repeat_interleave.self_int", narrow, each, group, 1, None) for each in (key, value))
    if scale.type == "!torch.none":
        scale = ops.number("div.float", FLOAT, 1.0, ops.number("sqrt.int", FLOAT, sizes[3]))
    scaled = ops.cast(ops.tensor("mul.Scalar", narrow, query, scale), wide)
    scores = ops.tensor("matmul", wide, scaled, ops.cast(ops.tensor("transpose.int", narrow, key, 2, 3), wide))

    counts = [*sizes[:3], ops.number("size.int", INT, key, 2)]
    ranges = [ops.tensor("arange", DType.I64, count, None, None, None, None) for count in counts]
    indices = [ops.tensor("view", DType.I64, each, [-1, *[1] * (3 - axis)]) for axis, each in enumerate(ranges)]
    if score_mod:
        modified = ops.cast(ops.apply(score_mod, [scores, *indices]), wide)
        scores = ops.tensor("expand_as", wide, modified, scores)
    if mask_mod:
        scores = ops.tensor("where.ScalarOther", wide, ops.apply(mask_mod, indices), scores, -math.inf)

    weights = ops.cast(ops.tensor("_safe_softmax", wide, scores, -1, None), narrow)
    results = [ops.tensor("matmul", narrow, weights, value)]
    results += [
        ops.tensor("div.Scalar", wide, ops.tensor(name, wide, scores, [-1], False), math.log(2))
        for name in ("logsumexp", "amax")
    ]
    return [ops.declared(result, type) for result, type in zip(results, types, strict=False)]
