"""Computes the parts of a signature, which stay the same when one bug meets other shapes, paths and addresses.

The parts are an error message without its particulars, the function in which the compiler crashed, and the ops that a
graph is mainly about. Signatures are stored, so a change here makes known failures look new.
"""

import itertools
import re
from collections.abc import Sequence

from conformance.model.case import Case
from conformance.model.result import Failure

_LENGTH = 160
_SUBSTITUTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r':? (%\S+ = )?"[\w.]+"\(.*', ""),  # the printed op
        (r"\b(main|case\d+)(\$async)?(_dispatch\w*)?", "main"),
        (r"(?<![\w.])(/[\w.+@-]+){2,}(:\d+)*", "PATH"),
        (r"\b0x[0-9a-fA-F]{4,}\b", "N"),
        (r"(tensor|vector|memref)<([^<>]|<([^<>]|<[^<>]*>)*>)*>", r"\1"),
        (r"FakeTensor\(.*", "FakeTensor"),
        (r"\{u\d+(, u\d+)*\}", "{N}"),  # PyTorch's sizes that depend on data
        (r"\bi1\b", "bool"),
        (r"\b[su]?i(8|16|32|64)\b", "int"),
        (r"\b(bf16|f16|f32|f64)\b", "float"),
        (r"%[\w#]+", "%N"),
        (r"(?<![\w.])-?\d+(\.\d+)?(e[+-]?\d+)?(x(\d+|\?))*(?!\w)", "N"),
        (r"[\[(](N|\?)(, ?(N|\?))*[\])]", "[N]"),
        (r"\s+", " "),
    ]
]

# These frames only say how the process died, or belong to utilities that every pass calls.
_UNINFORMATIVE = re.compile(
    r"(llvm::(sys::|report_|llvm_unreachable|Small|Dense|function_ref|detail::|cast|dyn_cast|isa)|std::|operator"
    r"|SignalHandler|_*(GI_)?_*(abort|raise|assert|pthread|restore_rt|libc_|mem|cxa|gnu_cxx))"
)
# MLIR's own accessors and drivers crash because of what a pass handed them.
_GENERIC = re.compile(
    r"mlir::(?!iree_compiler|torch|\w+::\w+Op::|.*::(matchAndRewrite|runOnOperation)$)|Operation\w+::"
    r"|Greedy|\w*PatternRewriteDriver|llvm::ilist"
)
_PASS_MANAGER = "mlir::detail::OpToOpPassAdaptor"

_DATA_MOVEMENT = frozenset(
    """
    alias arange broadcast_to clone contiguous convert_element_type copy detach empty empty_like empty_strided expand
    expand_as fill flatten full full_like lift_fresh_copy movedim new_empty new_full new_ones new_zeros ones ones_like
    permute reshape scalar_tensor select slice squeeze t to to_copy transpose type_as unflatten unsafe_view unsqueeze
    view zeros zeros_like assert_scalar assert_tensor_metadata size sym_size sym_constrain_range_for_size
    bitcast broadcast collapse_shape expand_shape extract_slice index_cast index_castui
    """.split()
)
_SIMPLE = frozenset(
    """
    abs add bitwise_and bitwise_not bitwise_or cat clamp div eq ge gt le logical_and logical_not logical_or lt
    masked_fill mul ne neg reciprocal relu rsub split split_with_sizes stack sub unbind where
    """.split()
)
_FEW = 3
_SCALAR_OP = re.compile(r"aten\.(\w+\.(int|float)(_int|_float)?|(Int|Float|Bool)\.\w+)$")
# The overload of these tensor ops is called `int`, as that of an op on scalars is.
_NOT_SCALAR = (
    "select transpose transpose_copy unbind unbind_copy unflatten repeat_interleave softmax log_softmax".split()
)
_FLEX_ATTENTION = "hop_flex_attention"
_FLEX_CALLBACK = re.compile(r"\b(?:score|mask)_mod_fn = (@[\w$.]+)")


def generalize(message: str) -> str:
    """Removes the shapes, numbers, paths and addresses from an error message."""
    for pattern, replacement in _SUBSTITUTIONS:
        message = pattern.sub(replacement, message)
    return message.strip(" :;.")[:_LENGTH].rstrip()


def crash_site(stack: Sequence[str]) -> tuple[str | None, bool]:
    """Returns the innermost function that belongs to a pass, and True. Without one, the innermost of all, and False."""
    names = [name for name in map(_function_name, stack) if name and not _UNINFORMATIVE.match(name)]
    in_pass = itertools.takewhile(lambda name: not name.startswith(_PASS_MANAGER), names)
    specific = next((name for name in in_pass if not _GENERIC.match(name)), None)
    site = specific or next(iter(names), None)
    return site and re.sub(r"^(mlir::)?(iree_compiler::)?", "", site), specific is not None


def _function_name(symbol: str) -> str:
    """Strips a demangled symbol of its return type, its template arguments and its parameters."""
    symbol = re.sub(r"\(anonymous namespace\)::|\[abi:\w+\]", "", symbol)
    if callback := re.search(r"::callback_fn<(.*)", symbol):  # a lambda is named after the function that holds it
        symbol = callback[1]
    outside, depth = [], 0
    for character in symbol:
        if character == "(" and depth == 0:
            break
        depth += character == "<"
        outside.append("" if depth else character)
        depth -= character == ">" and depth > 0
    name = "".join(outside).rpartition(" ")[2].partition("::$_")[0]
    owner, _, method = name.rpartition("::")
    op = re.search(rf"{re.escape(owner)}<(?:\w+::)*(\w+Op)\b", symbol)  # one template serves the patterns of many ops
    return f"{owner}<{op[1]}>::{method}" if owner and op else name


def tensor_ops(case: Case) -> frozenset[str]:
    """The graph's ops without their overloads, except for arithmetic on sizes."""
    return frozenset(without_overload(op) for op in case.ops if not _SCALAR_OP.match(op) or _bare(op) in _NOT_SCALAR)


def main_ops(case: Case) -> tuple[str, ...]:
    """Data movement counts only if the graph has nothing else, and simple arithmetic only if the graph has few ops."""
    ops = set(tensor_ops(case))
    compute = {op for op in ops if _bare(op) not in _DATA_MOVEMENT and op != "linalg.index"} or ops
    if len(compute) > _FEW:
        compute = {op for op in compute if _bare(op) not in _SIMPLE and not op.startswith("arith.")} or compute
    return tuple(sorted(compute))


def blamed_ops(case: Case, failure: Failure) -> tuple[str, ...]:
    """The ops that a report counts the failure against: the op that did not convert, or else the main ops."""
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
    return tuple(op for op in main_ops(Case(case.id, "".join(others))) if _bare(op) not in _SIMPLE)


def without_overload(op: str) -> str:
    return ".".join(op.split(".")[:2])


def _bare(op: str) -> str:
    return op.split(".")[:2][-1].strip("_")
