"""The parts of a signature: what stays the same when one bug meets other shapes, paths and addresses."""

import itertools
import re
from collections.abc import Sequence

from conformance.model.dtype import DType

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
# Frames that say how the process died, or that any pass might be in.
_UNINFORMATIVE = re.compile(
    r"(llvm::(sys::|report_|llvm_unreachable|Small|Dense|function_ref|detail::|cast|dyn_cast|isa)|std::|operator"
    r"|SignalHandler|_*(GI_)?_*(abort|raise|assert|pthread|restore_rt|libc_|mem|cxa|gnu_cxx))"
)
# MLIR's own accessors and drivers, which die of what a pass handed them.
_GENERIC = re.compile(
    r"mlir::(?!iree_compiler|torch|\w+::\w+Op::|.*::(matchAndRewrite|runOnOperation)$)|Operation\w+::"
    r"|Greedy|\w*PatternRewriteDriver|llvm::ilist"
)
_PASS_MANAGER = "mlir::detail::OpToOpPassAdaptor"


def generalize(message: str) -> str:
    for pattern, replacement in _SUBSTITUTIONS:
        message = pattern.sub(replacement, message)
    return message.strip(" :;.")[:_LENGTH].rstrip()


def dtype_class(dtype: DType) -> str:
    return "complex" if dtype.is_complex else "float" if dtype.is_float else "int" if dtype.is_integer else "bool"


def crash_site(stack: Sequence[str]) -> tuple[str | None, bool]:
    """The innermost function that belongs to a pass, or else just the innermost, and whether it is the former."""
    names = [name for name in map(_function_name, stack) if name and not _UNINFORMATIVE.match(name)]
    in_pass = itertools.takewhile(lambda name: not name.startswith(_PASS_MANAGER), names)
    specific = next((name for name in in_pass if not _GENERIC.match(name)), None)
    site = specific or next(iter(names), None)
    return site and re.sub(r"^(mlir::)?(iree_compiler::)?", "", site), specific is not None


def _function_name(symbol: str) -> str:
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
