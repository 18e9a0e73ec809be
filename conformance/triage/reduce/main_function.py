"""The main function of a module, with its inputs, open for editing. A wrong edit can crash MLIR, so use a sandbox."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from iree.compiler import ir, passmanager

from conformance.ir.constants import Weights, builtin_type
from conformance.ir.generic import PrintOptions
from conformance.ir.module import parse_error, parse_with_iree
from conformance.ir.parsing import parse
from conformance.ir.printer import canonical_text
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import block_of, ops_in, reachable_ops, symbol_name, top_level_ops, walk
from conformance.model.case import ENTRY_POINT
from conformance.model.tensor import Array, numpy_dtype
from conformance.reference import interpreter
from conformance.triage.reduce.candidate import Candidate

Shape = tuple[int | None, ...]

# These ops make a tensor for another op to write to, or only change its type. They stay or go with their users.
_SCAFFOLDING = ("tensor.empty", "linalg.fill", "tensor.cast", "flow.tensor.empty", "flow.tensor.splat", "hal.")
_INDIRECTION = ("func.call", "util.call", "flow.dispatch", "iree_tensor_ext.", "torch_c.")


class MainFunction:
    """Keep this object for as long as you use its ops and values, because those do not keep the module alive."""

    def __init__(self, mlir: str, inputs: Sequence[Array], weights: Weights | None = None) -> None:
        self.module, self.inputs, self._weights = parse_with_iree(mlir), [*inputs], weights

    def member(self, name: str) -> Any:
        return next(op for op in top_level_ops(self.module.operation) if symbol_name(op) == name)

    @property
    def op(self) -> Any:
        return self.member(ENTRY_POINT)

    @property
    def block(self) -> Any:
        return block_of(self.op)

    @property
    def ops(self) -> list[Any]:
        """The function's own ops, without its terminator."""
        return ops_in(self.block)[:-1]

    @property
    def results(self) -> list[Any]:
        return [*ops_in(self.block)[-1].operands]

    @property
    def steps(self) -> list[Any]:
        """The ops at which the function can be cut."""
        return [op for op in self.ops if _is_step(op)]

    @property
    def effects(self) -> list[Any]:
        """The ops with no result: assertions, promises about sizes, and writes to arguments."""
        return [op for op in self.ops if not len(op.results)]

    @property
    def op_count(self) -> int:
        """The number of ops that compute tensors, here and in the functions that this one calls."""
        return sum(_is_step(op) and not op.name.startswith(_INDIRECTION) for op in walk(self.module.operation))

    @property
    def is_plain(self) -> bool:
        """Whether the function takes and returns tensors, rather than the buffers of IREE's ABI."""
        return not any(str(value.type).startswith("!hal.") for value in (*self.block.arguments, *self.results))

    @property
    def largest(self) -> int:
        """The number of elements in the largest tensor, as far as the types and the inputs tell."""
        shapes = (shape_of(value) or () for op in walk(self.module.operation) for value in op.results)
        return max([0, *(array.size for array in self.inputs), *(math.prod(filter(None, shape)) for shape in shapes)])

    def set_results(self, values: Iterable[Any]) -> None:
        old = ops_in(self.block)[-1]
        ir.Operation.create(old.name, operands=[*values], ip=ir.InsertionPoint(old))
        old.erase()

    def pass_as_inputs(self, values: Sequence[Any]) -> None:
        """Replaces each value by a new argument, whose input is what eager PyTorch computes for the value."""
        if not values:
            return
        results = self.results
        self.set_results(values)
        probe = self.candidate()
        self.set_results(results)
        self.inputs += interpreter.evaluate(probe.program, probe.inputs).outputs
        for value in values:
            value.replace_all_uses_with(self.block.add_argument(value.type, ir.Location.unknown()))

    def run_passes(self, pipeline: str) -> None:
        self._update_signature()
        passmanager.PassManager.parse(f"builtin.module({pipeline})").run(self.module.operation)

    def remove_dead_code(self) -> None:
        """Removes unused ops, arguments, functions and globals."""
        erase_unused([op for op in self.ops if op.name != "hal.fence.await"])
        for position, argument in reversed([*enumerate(self.block.arguments)]):
            if not is_used(argument):
                self.block.erase_argument(position)
                del self.inputs[position]
        kept = reachable_ops(self.module.operation, [ENTRY_POINT])
        for member in top_level_ops(self.module.operation):
            if member not in kept:
                member.erase()

    def candidate(self) -> Candidate:
        self._update_signature()
        self.module.operation.verify()
        return as_candidate(canonical_text(self.module), self.inputs, self._weights)

    def _update_signature(self) -> None:
        type = ir.FunctionType.get([value.type for value in self.block.arguments], [v.type for v in self.results])
        if type != self.op.attributes["function_type"].value:
            self.op.attributes["function_type"] = ir.TypeAttr.get(type)
            delete_attributes(self.op, "arg_attrs", "res_attrs", "tied_operands", "iree.reflection")


def as_candidate(mlir: str, inputs: Sequence[Array], weights: Weights | None = None) -> Candidate:
    """An integer gets its sign from the cast that reads it, so an edit can change an input's dtype but not its bits."""
    program = parse(mlir, weights=weights)
    pairs = zip(program.arguments, inputs, strict=True)
    typed = tuple(array.view(numpy_dtype(value.dtype)) if value.dtype else array for value, array in pairs)
    return Candidate(program, typed, PrintOptions(), mlir)


def edited(
    mlir: str, inputs: Sequence[Array], change: Callable[..., None], *arguments: object, weights: Weights | None = None
) -> Candidate:
    """Calls `change(function, *arguments)`. Raises `ProgramError` if that fails or leaves an invalid module."""
    function = MainFunction(mlir, inputs, weights)
    try:
        with function.module.context, ir.Location.unknown():
            change(function, *arguments)
            function.remove_dead_code()
            return function.candidate()
    except ir.MLIRError as error:
        raise parse_error(error) from None


def shape_of(value: Any) -> Shape | None:
    """The shape of a ranked builtin or torch tensor that could be an argument or a result. Any other value has None."""
    if (type := str(value.type)).startswith("!torch.vtensor"):
        return Value(-1, type).shape if Value(-1, type).dtype else None
    return found[0] if "index" not in type and (found := builtin_type(type)) else None


def is_used(value: Any) -> bool:
    return any(True for _ in value.uses)


def has_uses(op: Any) -> bool:
    return any(map(is_used, op.results))


def erase_unused(ops: Sequence[Any]) -> None:
    """An op with no result is there for its effect, and stays."""
    for op in reversed(ops):
        if len(op.results) and not has_uses(op):
            op.erase()


def operands_within(op: Any) -> list[Any]:
    return [value for inner in walk(op) for value in inner.operands]


def replace_op(op: Any, values: Iterable[Any]) -> None:
    """Erases the op, and uses those values in place of its results."""
    for old, new in zip(op.results, values, strict=True):
        old.replace_all_uses_with(new)
    op.erase()


def create(name: str, type: Any, operands: Sequence[Any], before: Any, **attributes: Any) -> Any:
    return ir.Operation.create(name, [type], [*operands], attributes, ip=ir.InsertionPoint(before)).result


def delete_attributes(op: Any, *names: str) -> None:
    for name in names:
        if name in op.attributes:
            del op.attributes[name]


def is_splat(op: Any) -> bool:
    """Whether the op is a constant tensor whose elements are all equal."""
    if op.name != "arith.constant" or "complex" in str(op.result.type):
        return False
    return isinstance(value := op.attributes["value"], ir.DenseElementsAttr) and value.is_splat


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ProgramError(otherwise)


def _is_step(op: Any) -> bool:
    gives_tensors = len(op.results) and all(shape_of(value) is not None for value in op.results)
    return bool(gives_tensors) and not op.name.startswith(_SCAFFOLDING) and not is_splat(op)
