"""Forms of ATen ops that IREE's conversion from ONNX emits and PyTorch rejects, respelled as PyTorch takes them.

- One element, from `select` or from a number, is declared as a tensor of size 1.
- An average pool has its dilations after its strides, and may have its padding once for each end.
- `prelu` has a slope of several axes, which broadcasts.
- `aten.tensor` makes a tensor of a number.
- `ones` and `zeros` have the type that is declared for them, with no `dtype`.
"""

import re
from collections.abc import Sequence

from conformance.ir.meanings.emitter import Emitter
from conformance.ir.program import SCALAR_TYPES, Value, tensor_type
from conformance.model.dtype import DType

_FROM_NUMBER = "prim.NumToTensor.Scalar"
_AVERAGE_POOL = re.compile(r"aten\.avg_pool(\d)d")


def respelled(ops: Emitter, name: str, operands: Sequence[Value], declared: Value) -> Value | None:
    """None unless the op has one of these forms."""
    if declared.dtype is None or not operands:
        return None
    if name in ("aten.tensor.int", "aten.tensor.float", "aten.tensor.bool"):
        return ops.emit(_FROM_NUMBER, declared.type, operands[0])
    has_no_dtype = name in ("aten.ones", "aten.zeros") and operands[1].type == "!torch.none"
    if has_no_dtype and declared.dtype is not DType.F32 and declared.dtype in SCALAR_TYPES:
        return ops.emit(name, declared.type, operands[0], SCALAR_TYPES[declared.dtype], *operands[2:])
    gives_element = name == _FROM_NUMBER or (name == "aten.select.int" and len(operands[0].shape or ()) == 1)
    if gives_element and declared.shape == (1,):
        return ops.number("unsqueeze", declared.type, ops.emit(name, tensor_type((), declared.dtype), *operands), 0)
    if name == "aten.prelu" and len(operands[-1].shape or ()) > 1:
        return ops.number("_prelu_kernel", declared.type, *operands)
    if (pool := _AVERAGE_POOL.fullmatch(name)) and len(operands) > 3:
        rank = int(pool[1])
        strides, padding = ([ops.constant(item) for item in ops.items(each) or ()] for each in operands[2:4])
        if strides[rank:] == [1] * rank and padding[rank:] in ([], padding[:rank]) and None not in strides + padding:
            return ops.emit(name, declared.type, *operands[:2], strides[:rank], padding[:rank], *operands[4:])
    return None
