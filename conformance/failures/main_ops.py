"""Which of a graph's ops it is about, and which of them a failure counts against."""

import re

from conformance.model.case import Case
from conformance.model.failure import Failure

_PLUMBING = frozenset(
    """
    alias arange broadcast_to clone contiguous convert_element_type copy detach empty empty_like empty_strided expand
    expand_as fill flatten full full_like lift_fresh_copy movedim new_empty new_full new_ones new_zeros ones ones_like
    permute reshape scalar_tensor select slice squeeze t to to_copy transpose type_as unflatten unsafe_view unsqueeze
    view zeros zeros_like assert_scalar assert_tensor_metadata size sym_size sym_constrain_range_for_size
    bitcast broadcast collapse_shape expand_shape extract_slice index_cast index_castui
    """.split()
)
_GLUE = frozenset(
    """
    abs add bitwise_and bitwise_not bitwise_or cat clamp div eq ge gt le logical_and logical_not logical_or lt
    masked_fill mul ne neg reciprocal relu rsub split split_with_sizes stack sub unbind where
    """.split()
)
_FEW = 3
_SCALAR_OP = re.compile(r"aten\.(\w+\.(int|float)(_int|_float)?|(Int|Float|Bool)\.\w+)$")
_TENSOR_OPS_NAMED_INT = ("select", "transpose", "unbind", "unflatten", "repeat_interleave", "softmax", "log_softmax")
_FLEX_ATTENTION = "hop_flex_attention"
_FLEX_CALLBACK = re.compile(r"\b(?:score|mask)_mod_fn = (@[\w$.]+)")


def tensor_ops(case: Case) -> frozenset[str]:
    """All but arithmetic on sizes, without overloads."""
    return frozenset(
        without_overload(op) for op in case.ops if not _SCALAR_OP.match(op) or _bare(op) in _TENSOR_OPS_NAMED_INT
    )


def main_ops(case: Case) -> tuple[str, ...]:
    """Sorted and without overloads. Data movement counts only if there is nothing else, and arithmetic if little."""
    ops = set(tensor_ops(case))
    compute = {op for op in ops if _bare(op) not in _PLUMBING and op != "linalg.index"} or ops
    if len(compute) > _FEW:
        compute = {op for op in compute if _bare(op) not in _GLUE and not op.startswith("arith.")} or compute
    return tuple(sorted(compute))


def blamed_ops(case: Case, failure: Failure) -> tuple[str, ...]:
    """The op that the compiler could not convert, if there is one. Otherwise any of the main ops may be at fault."""
    named = [without_overload(op) for op in failure.named_ops]
    if without_overload(failure.signature.place or "") in named:
        # An op that a decomposition made is not in the graph. The op that it came from is named after it.
        present = {without_overload(op) for op in case.ops}
        if rejected := next((op for op in named if op in present), None):
            return (rejected,)
    if _FLEX_ATTENTION not in case.ops:
        return main_ops(case)
    # One call of flex_attention is exported as the op, a function for each callback, and arithmetic on its results.
    callbacks = tuple(f"private {name}(" for name in _FLEX_CALLBACK.findall(case.function))
    others = [function for function in case.function.split("func.func ") if not function.startswith(callbacks)]
    return tuple(op for op in main_ops(Case(case.id, "".join(others))) if _bare(op) not in _GLUE)


def without_overload(op: str) -> str:
    return ".".join(op.split(".")[:2])


def _bare(op: str) -> str:
    return op.split(".")[:2][-1].strip("_")
