"""A case as it is stored: an id and MLIR."""

import hashlib
import re
from typing import NamedTuple

from conformance.model.dtype import DType

ENTRY_POINT = "main"
STRICT_SHAPES = "torch.assume_strict_symbolic_shapes"
PARAMETER = re.compile(r'#\w+\.parameter\.named<(?P<name>(?:"(?P<scope>[^"\n]*)"::)?"(?P<key>[^"]*)")')

_OP = re.compile(r"\btorch\.((?:aten|prims|quantized_decomposed)\.[\w.]+|hop_flex_attention)")
_ONNX_OP = re.compile(r'torch\.operator "(onnx\.(?!Constant")\w+)')
# Constants, casts and arithmetic on sizes are left out: iree-turbine's torch modules have those too.
_LOWERED_OP = re.compile(
    r'= "?(?!arith\.constant|tensor\.(?:cast|dim)\b|arith\..*: (?:index|i64)\n)'
    r"((?:linalg|iree_linalg_ext|tm_tensor|tensor|arith|math|complex)\.[\w.]+)"
)
_BUILTIN_ELEMENT = re.compile(r"(?<![\w.])tensor<(?:[\d?]+x)*(complex<\w+>|\w+)")
_INITIALIZER = re.compile(r"^( *)util\.initializer\b.*?^\1\}", re.MULTILINE | re.DOTALL)
_ELEMENT = re.compile(r"!torch\.v?tensor<\[[^\]]*\],\s*(complex<\w+>|\w+)")


class Case(NamedTuple):
    """`mlir` is one `func.func @main`, then its `dense_resource` block, if any, with blobs named by content.

    It is a whole module where the function needs globals or other functions.
    A case that could not be exported has an `export_error` instead, and no golden.
    """

    id: str
    mlir: str
    export_error: str | None = None

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]

    @property
    def group(self) -> str:
        return group_of(self.id)

    @property
    def digest(self) -> str:
        """Ties a golden to the graph that it was computed for."""
        return hashlib.sha256(self.mlir.encode()).hexdigest()[:16]

    @property
    def function(self) -> str:
        """The IR without its weights."""
        return self.mlir.partition("\n{-#")[0]

    @property
    def has_state(self) -> bool:
        """Whether a call writes globals, so that each call depends on the calls before it."""
        return "util.global.store " in self.function and "util.global.store " in _INITIALIZER.sub("", self.function)

    @property
    def scopes(self) -> tuple[str, ...]:
        """The scopes in which it looks up its parameters."""
        return tuple(dict.fromkeys(match["scope"] or "" for match in PARAMETER.finditer(self.function)))

    @property
    def ops(self) -> tuple[str, ...]:
        """Each op once, as in `aten.add.Tensor`, `onnx.Relu` or `linalg.matmul`, by kind and then by appearance."""
        function = self.function
        return tuple(dict.fromkeys(op for kind in (_OP, _ONNX_OP, _LOWERED_OP) for op in kind.findall(function)))

    @property
    def dtypes(self) -> tuple[DType, ...]:
        """Each element type once, in order of appearance."""
        known = {dtype.mlir: dtype for dtype in DType}
        names = _ELEMENT.findall(self.function)
        if is_lowered(self.function):  # an integer with no sign counts as signed
            names += [name if name in known else f"s{name}" for name in _BUILTIN_ELEMENT.findall(self.function)]
        return tuple(known[name] for name in dict.fromkeys(names) if name in known)


def is_lowered(mlir: str) -> bool:
    """Whether it has linalg, or other ops that torch ops are lowered to. It may have torch ops as well."""
    return _LOWERED_OP.search(mlir) is not None


def has_weights(mlir: str) -> bool:
    return "dense_resource<" in mlir


def group_of(case_id: str) -> str:
    """`suite/function`: the variants of one function share a pair of files."""
    return "/".join(case_id.split("/")[:2])
