"""Finds what would run code in the JSON that describes a `.pt2`'s program.

PyTorch puts names from it into Python source, evaluates its expressions of sizes, and looks its ops up as attributes
of any depth. So every string in it must have a form that is known to be harmless where it stands.
"""

import ast
import re
from collections.abc import Iterator
from typing import Any

from conformance.ir.program import ProgramError
from conformance.reference import operators

_WORD = re.compile(r"-?\w*")  # a name, or a float such as -Infinity
_WEIGHT_FIELDS = ("parameter_name", "buffer_name", "tensor_constant_name")
_WEIGHT_NAME = re.compile(r"""(?!(.*\.)?__)[^"'\\]*""")  # it is put between quotes, and its parts become attributes
_TEXT_FIELDS = ("as_string", "as_strings", "stack_trace", "nn_module_stack")  # never read as code

_TENSOR_OP = re.compile(r"torch\.ops\.((?:aten|prims)\.\w+)(?:\.default|(\.\w+))", re.ASCII)
_OTHER_OP = re.compile(
    r"""torch\.ops\.quantized_decomposed\.\w+\.\w+
    | torch\.ops\.higher_order\.(
        cond|while_loop|map_impl|scan|associative_scan|flex_attention|out_dtype|invoke_subgraph|hints_wrapper
        |auto_functionalized(_v2)?|wrap_with_(set_grad_enabled|autocast))
    | _operator\.(getitem|add|sub|mul|truediv|floordiv|mod|pow|neg|pos|abs|eq|ne|lt|le|gt|ge|and_|or_|not_|[lr]shift)
    | math\.(trunc|ceil|floor)
    | torch\._?sym_(int|float|ite|max|min|not|sqrt|sum)
    | torch\._functorch\.predispatch\.(_(add|remove)_batch_dim|_vmap_(in|de)crement_nesting|lazy_load_decompositions)
    """,
    re.ASCII | re.VERBOSE,
)

_SYMBOL = re.compile(r"[a-z]{1,2}\d+")
_DECIMAL = re.compile(r"-?\d+\.?\d*(e[-+]?\d+)?")
_EXPRESSION = re.compile(r"[\w(),'=<>&|~*/%+. -]*", re.ASCII)
_CONSTANTS = ("true", "false", "oo", "int_oo")
_FUNCTIONS = frozenset(
    """Symbol Integer Rational Float Add Mul Pow Abs Max Min Mod floor ceiling And Or Not Eq Ne Equality Unequality
    LessThan GreaterThan StrictLessThan StrictGreaterThan Piecewise ExprCondPair FloorDiv ModularIndexing Where
    PythonMod CleanDiv CeilToInt FloorToInt CeilDiv LShift RShift PowByNatural FloatPow FloatTrueDiv IntTrueDiv
    IsNonOverlappingAndDenseIndicator TruncToFloat TruncToInt RoundToInt RoundDecimal ToFloat Identity
    OpaqueUnaryFn_sqrt""".split()
)


class NeedsTrust(Exception):
    """The archive can't be loaded without letting it run code. The message says which part of it."""


def drop_unused(program: dict[str, Any]) -> None:
    """Removes guard code, and all that describes the library that exported the program."""
    for field in ("guards_code", "torch_version"):
        program.pop(field, None)
    module = program["graph_module"]
    module.update(module_call_graph=[], metadata={}, treespec_namedtuple_fields={})
    for node in nodes_in(module):
        node["metadata"] = {key: text for key, text in node["metadata"].items() if key in _TEXT_FIELDS}


def nodes_in(module: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Those of subgraphs too."""
    for node in module["graph"]["nodes"]:
        yield node
        for argument in node["inputs"]:
            if subgraph := argument["arg"].get("as_graph"):
                yield from nodes_in(subgraph)


def require_harmless(program: dict[str, Any]) -> None:
    """Raises `NeedsTrust`."""
    ranges = [*program["range_constraints"].values()]  # their keys are expressions, but are only looked up
    for field, text in _strings("", program | {"range_constraints": ranges}):
        if field in ("target", "as_operator"):
            if not _is_computation(text):
                raise NeedsTrust(f"it calls {text[:80]!r}, which may do more than compute")
        elif field == "expr_str":
            if not _is_arithmetic(text):
                raise NeedsTrust(f"PyTorch would evaluate its size {text[:80]!r} as Python")
        elif field not in _TEXT_FIELDS:
            form = _WEIGHT_NAME if field in _WEIGHT_FIELDS else _WORD
            if not (text.isprintable() and form.fullmatch(text)):
                raise NeedsTrust(f"PyTorch would put its name {text[:80]!r} into Python code")


def _strings(field: str, value: Any) -> Iterator[tuple[str, str]]:
    """Each with the field that holds it. A key has no field."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(field, item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield "", key
            yield from _strings(key, item)


def _is_computation(target: str) -> bool:
    if (match := _TENSOR_OP.fullmatch(target)) is None:
        return _OTHER_OP.fullmatch(target) is not None
    try:
        operators.resolve(match[1] + (match[2] or ""))
    except ProgramError:
        return False
    return True


def _is_arithmetic(expression: str) -> bool:
    try:
        return _EXPRESSION.fullmatch(expression) is not None and _is_term(ast.parse(expression, mode="eval").body)
    except SyntaxError:
        return False


def _is_term(node: ast.expr) -> bool:
    match node:
        case ast.Constant(str(text)):  # SymPy evaluates a string too, wherever it expects a number
            return bool(_SYMBOL.fullmatch(text) or _DECIMAL.fullmatch(text))
        case ast.Constant():
            return True
        case ast.Name(name):
            return name in _CONSTANTS or _SYMBOL.fullmatch(name) is not None
        case ast.Call(ast.Name(name), arguments, keywords):
            return name in _FUNCTIONS and all(map(_is_term, [*arguments, *(each.value for each in keywords)]))
        case ast.BinOp() | ast.UnaryOp() | ast.Compare():
            return all(_is_term(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    return False
